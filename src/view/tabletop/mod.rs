//! The debrief's replay, on a miniature of the level.

mod callouts;
mod cast;
mod facets;
mod framing;

use std::sync::Arc;

use glam::Quat;

use super::holograms::{Double, Projection};
use super::{palette, ring};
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
}

impl Tabletop {
    pub fn new(story: &Story, game: &Game) -> Self {
        let level = &game.stage.level;
        Self {
            facets: facets::of(level),
            extent: Extent::of(story, level),
            player: Double::default(),
        }
    }

    pub fn draw(&mut self, scene: &mut Scene, story: &Story, game: &Game, showing: &Showing) {
        let (stage, table) = (&game.stage, showing.table);
        let framing = Framing::new(story, self.extent, showing);
        let mut washes = Vec::new();
        if let Some(now) = story.at(showing.seconds) {
            cast::draw_path(scene, story, &framing, &now);
            washes = cast::draw_watchers(scene, stage, &framing, &now);
            self.draw_player(scene, story, game, &framing, showing);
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

    fn draw_player(
        &mut self,
        scene: &mut Scene,
        story: &Story,
        game: &Game,
        framing: &Framing,
        &Showing { table, seconds, .. }: &Showing,
    ) {
        let eye_height = game.stage.rules.settings.player.eye_height;
        let now = self.player.follow(|at| story.player_at(at), seconds, eye_height);
        let Some(feet) = now.map(|now| now.feet).filter(|&feet| framing.holds(feet)) else {
            return;
        };
        let projection = Projection {
            world_from_level: framing.figure(feet),
            colour: palette::GO * cast::BRIGHT,
        };
        cast::through_walls(scene, |scene| self.player.draw(scene, projection, eye_height));
        let (at, colour) = (framing.place(feet), palette::GO.extend(0.8));
        scene.on_top(|scene| {
            ring(scene, at, table.right() * HALO_RADIUS, table.up(), 1.0, 0.0015, colour)
        });
    }
}
