//! A page of tiles, and where it hangs. The drone's panel and the menus are both made of these.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::game::solids::Solids;
use crate::math::Pose;
use crate::scene::{GRID, Style, Tile};

const MARGIN: u8 = 4;
const GAP: u8 = 2;
/// A board is never brought nearer than this fraction of its usual distance.
const NEAREST: f32 = 0.4;
const WALL_CLEARANCE: f32 = 0.03;

/// `C` is what its buttons choose.
#[derive(Clone, Debug)]
pub struct Sheet<C> {
    pub tiles: Vec<(Tile, Option<C>)>,
}

/// A rectangle of the [`GRID`]'s shape, readable from its +Z side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub pose: Pose,
    pub width: f32,
}

/// One of `count` equal places across a sheet.
pub fn cell(column: u8, count: u8, top: u8, height: u8) -> [u8; 4] {
    let pitch = (GRID[0] - 2 * MARGIN + GAP) / count;
    let left = (GRID[0] + GAP - pitch * count) / 2;
    [left + column * pitch, top, pitch - GAP, height]
}

impl<C> Default for Sheet<C> {
    fn default() -> Self {
        Self { tiles: Vec::new() }
    }
}

impl<C: Copy> Sheet<C> {
    /// Returns the tile, for a note or another style.
    pub fn button(&mut self, area: [u8; 4], label: impl Into<String>, choice: C) -> &mut Tile {
        self.add(area, Style::Button, label.into(), Some(choice))
    }

    /// Right across the sheet.
    pub fn write(&mut self, [top, height]: [u8; 2], style: Style, words: impl Into<String>) {
        self.add(cell(0, 1, top, height), style, words.into(), None);
    }

    fn add(&mut self, area: [u8; 4], style: Style, label: String, choice: Option<C>) -> &mut Tile {
        &mut self.tiles.push_mut((Tile::new(area, style, label), choice)).0
    }

    pub fn button_at(&self, point: Vec2) -> Option<(&Tile, C)> {
        self.buttons().find(|(tile, _)| tile.contains(point))
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&Tile, C)> {
        self.tiles.iter().filter_map(|(tile, choice)| Some((tile, (*choice)?)))
    }
}

impl Board {
    /// Square on to `eye`, at `distance`, or nearer and smaller where a wall is in the way.
    pub fn before(eye: Pose, distance: f32, width: f32, solids: &Solids) -> Self {
        let usual = Self { pose: eye * Pose::at(Vec3::NEG_Z * distance), width };
        let points = [0.0, 0.5, 1.0]
            .into_iter()
            .flat_map(|x| [0.0, 0.5, 1.0].map(|y| usual.point(Vec2::new(x, y) * grid())));
        let room = |point: Vec3| {
            solids.reach(eye.position, point, WALL_CLEARANCE).distance(eye.position)
                / point.distance(eye.position)
        };
        let scale = points.map(room).fold(1.0, f32::min).max(NEAREST);
        Self { pose: eye * Pose::at(Vec3::NEG_Z * distance * scale), width: width * scale }
    }

    pub fn size(&self) -> Vec2 {
        grid() * self.unit()
    }

    /// From a place on the grid.
    pub fn point(&self, place: Vec2) -> Vec3 {
        self.pose * ((place - grid() / 2.0) * Vec2::new(1.0, -1.0) * self.unit()).extend(0.0)
    }

    /// The place on the grid that a point is over, and how far in front of it the point is.
    pub fn under(&self, point: Vec3) -> Option<(Vec2, f32)> {
        let local = self.pose.inverse() * point;
        let place = Vec2::new(local.x, -local.y) / self.unit() + grid() / 2.0;
        (place.cmpge(Vec2::ZERO).all() && place.cmple(grid()).all()).then_some((place, local.z))
    }

    /// Where a ray meets its face.
    pub fn meet(&self, ray: Pose) -> Option<Vec2> {
        let local = self.pose.inverse() * ray;
        let distance = -local.position.z / local.forward().z;
        let hit = (local.position.z > 0.0 && distance > 0.0 && distance.is_finite())
            .then(|| ray * (Vec3::NEG_Z * distance));
        Some(self.under(hit?)?.0)
    }

    fn unit(&self) -> f32 {
        self.width / grid().x
    }
}

fn grid() -> Vec2 {
    GRID.map(f32::from).into()
}
