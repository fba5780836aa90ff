//! A level as islands, and the links that can be found between them.

use glam::Vec3;

use super::islands::{Island, Islands};
use super::moves::Move;
use super::places::{Place, Places};
use super::room::Room;
use super::{floors, holds};
use crate::content::level::{EntityKind, Level};
use crate::math::Bounds;

/// Places are sought this far beyond the outermost entity.
const OUTSKIRTS: f32 = 40.0;
/// A move is tried to the nearest place in each of eight directions, from each of these distances on.
const RINGS: [f32; 2] = [0.35, 1.5];
const FURTHEST_FALL_TO_START: f32 = 1000.0;

pub struct Survey<'a> {
    pub room: Room<'a>,
    pub places: Places,
    pub islands: Islands,
}

/// One way from a place to another.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub by: Move,
}

impl<'a> Survey<'a> {
    pub fn new(level: &Level, spawn: Vec3, room: Room<'a>) -> Self {
        let mut places = Places::within(extent(level, spawn));
        floors::add(&mut places, level, &room);
        holds::add(&mut places, level, &room);
        let islands = Islands::gather(&mut places, spawn + Vec3::Y * 0.5, &room);
        Self { room, places, islands }
    }

    /// The nearest place to where a player who starts at `spawn` lands.
    pub fn landing(&self, spawn: Vec3) -> Option<usize> {
        let above = spawn + Vec3::Y * self.room.tuning.walk.step_height;
        let floor = self.room.solids.ray(above, Vec3::NEG_Y, FURTHEST_FALL_TO_START)?;
        let knees = floor.point + Vec3::Y * self.room.radius();
        let gap = |&place: &usize| self.places.all[place].waist.distance(knees);
        let is_open = |place: &usize| {
            let there = &self.places.all[*place];
            !there.is_hold()
                && gap(place) < 2.5 * self.places.spacing
                && self.room.solids.is_clear(knees, there.waist)
        };
        self.places.near(knees, 0.5).filter(is_open).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Tries a move from the rim of one island, and to the rim of the other.
    pub fn link(&self, [start, end]: [usize; 2], by: Move, scope: Bounds) -> Option<Link> {
        let (all, tuning) = (&self.places.all, self.room.tuning);
        let [here, there] = [start, end].map(|island| &self.islands.all[island]);
        let starts = self.marks_in(here, widened(there.bounds, -scope.max, -scope.min));
        let ends = self.marks_in(there, widened(here.bounds, scope.min, scope.max));
        let tried = |from: usize, to: usize| {
            by.is_clear(&all[from], &all[to], &self.room).then_some(Link { from, to, by })
        };
        let outward = starts.iter().filter(|&&from| all[from].is_rim).find_map(|&from| {
            let spans = |to: &Place| by.spans(&all[from], to, tuning);
            self.partners(from, end, &ends, spans).find_map(|to| tried(from, to))
        });
        outward.or_else(|| {
            ends.iter().filter(|&&to| all[to].is_rim).find_map(|&to| {
                let spans = |from: &Place| by.spans(from, &all[to], tuning);
                self.partners(to, start, &starts, spans).find_map(|from| tried(from, to))
            })
        })
    }

    fn marks_in(&self, island: &Island, bounds: Bounds) -> Vec<usize> {
        let is_inside = |&place: &usize| {
            let waist = self.places.all[place].waist;
            waist.cmpge(bounds.min).all() && waist.cmple(bounds.max).all()
        };
        island.marks.iter().copied().filter(is_inside).collect()
    }

    /// The few places of an island that are worth trying, among its marks and those close by.
    fn partners(
        &self,
        place: usize,
        island: usize,
        marks: &[usize],
        spans: impl Fn(&Place) -> bool,
    ) -> impl Iterator<Item = usize> {
        let here = &self.places.all[place];
        let mut nearest = [(f32::INFINITY, None); 8 * RINGS.len() + 1];
        let mut consider = |other: usize| {
            let offset = self.places.all[other].waist - here.waist;
            let (slot, gap) = (&mut nearest[slot_of(offset)], offset.length_squared());
            if gap < slot.0 && spans(&self.places.all[other]) {
                *slot = (gap, Some(other));
            }
        };
        marks.iter().copied().for_each(&mut consider);
        if self.islands.all[island].marks.len() > 8 {
            let close = self.places.around(here.cell, 2);
            close.filter(|&other| self.islands.of[other] == island).for_each(consider);
        }
        nearest.into_iter().filter_map(|(_, other)| other)
    }
}

/// Slot 0 is for what is nearer than the first ring. Each ring then has one for each direction.
fn slot_of(Vec3 { x, z, .. }: Vec3) -> usize {
    let squared = x * x + z * z;
    if squared < RINGS[0] * RINGS[0] {
        return 0;
    }
    // The sectors lie about the axes and the diagonals, so that going straight out is always tried.
    let side = |along: f32, across: f32| match along.abs() < 0.41 * across.abs() {
        true => 1,
        false => 2 * usize::from(along > 0.0),
    };
    // A cell of a grid of three by three, whose middle, 4, never comes up.
    let sector = 3 * side(x, z) + side(z, x);
    1 + (sector - usize::from(sector > 4)) + 8 * usize::from(squared >= RINGS[1] * RINGS[1])
}

pub fn widened(bounds: Bounds, min: Vec3, max: Vec3) -> Bounds {
    Bounds { min: bounds.min + min, max: bounds.max + max }
}

fn extent(level: &Level, spawn: Vec3) -> Bounds {
    let placed = level
        .entities
        .iter()
        .filter(|entity| !matches!(entity.kind, EntityKind::Lamp(_) | EntityKind::Mission(_)));
    let here = Bounds { min: spawn, max: spawn };
    let used =
        Bounds::of(placed.map(|entity| entity.pose.position)).unwrap_or(here).grown(OUTSKIRTS);
    // An odd margin, so that the columns' middles do not lie on walls at round numbers.
    let solid = level.bounds().unwrap_or(here).grown(1.013);
    let min = used.min.max(solid.min);
    Bounds { min, max: used.max.min(solid.max).max(min) }
}
