//! The debrief's replay, on a miniature of the level.

mod callouts;
mod cast;
mod facets;
mod framing;

use std::sync::Arc;

use glam::{Quat, Vec3};

use super::holograms::{Double, Projection};
use super::palette;
use super::shapes::ring;
use crate::game::Game;
use crate::game::story::Story;
use crate::math::Pose;
use crate::scene::{Corner, Miniature, Scene};
use framing::Framing;

pub use callouts::colours;
pub use framing::Extent;

pub const RADIUS: f32 = 0.6;
const HALO_RADIUS: f32 = 0.018;

/// How the tabletop is to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Showing {
    /// The middle of its top, and how far below that the floor is.
    pub table: Pose,
    pub height: f32,
    /// How words are turned, to be read.
    pub reading: Quat,
    /// The mission's time.
    pub seconds: f32,
    /// In radians.
    pub turn: f32,
    /// At 1, the whole level fits.
    pub zoom: f32,
}

pub struct Tabletop {
    facets: Arc<[Corner]>,
    extent: Extent,
    player: Double,
    decoy: Double,
}

impl Tabletop {
    pub fn new(story: &Story, game: &Game) -> Self {
        let level = &game.stage.level;
        Self {
            facets: facets::of(level),
            extent: Extent::of(story, level),
            player: Double::default(),
            decoy: Double::default(),
        }
    }

    pub fn draw(&mut self, scene: &mut Scene, story: &Story, game: &Game, showing: &Showing) {
        let (stage, table) = (&game.stage, showing.table);
        let framing = Framing::new(story, self.extent, showing);
        let mut washes = Vec::new();
        if let Some(now) = story.at(showing.seconds) {
            cast::draw_path(scene, story, &framing, &now);
            washes = cast::draw_watchers(scene, stage, &framing, &now);
            let eye_height = stage.rules.settings.player.eye_height;
            self.player.follow(|at| story.player_at(at), now.seconds, eye_height);
            draw_double(scene, &self.player, palette::GO, &framing, table, eye_height);
            if now.decoy.is_some() {
                self.decoy.follow(|at| story.decoy_at(at), now.seconds, eye_height);
                draw_double(scene, &self.decoy, palette::DECOY, &framing, table, eye_height);
            }
        }
        callouts::draw_goals(scene, &stage.level, &framing, table);
        callouts::draw_incidents(scene, story, &framing, showing);
        scene.miniature = Some(Miniature {
            facets: self.facets.clone(),
            washes,
            table,
            radius: RADIUS,
            height: showing.height,
            table_from_level: framing.table_from_level,
            cut: framing.cut,
        });
    }
}

fn draw_double(
    scene: &mut Scene,
    double: &Double,
    colour: Vec3,
    framing: &Framing,
    table: Pose,
    eye_height: f32,
) {
    let Some(feet) = double.feet().filter(|&feet| framing.holds(feet)) else { return };
    let projection =
        Projection { world_from_level: framing.figure(feet), colour: colour * cast::BRIGHT };
    cast::through_walls(scene, |scene| double.draw(scene, projection, eye_height));
    let (at, start) = (framing.place(feet), table.right() * HALO_RADIUS);
    scene.on_top(|scene| ring(scene, at, start, table.up(), 1.0, 0.0015, colour.extend(0.8)));
}
