//! An earlier run, to race against.

use glam::Mat4;

use super::holograms::{Double, Projection};
use super::palette;
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::game::story::Ghost;
use crate::input::{STEP_SECONDS, seconds_at};
use crate::math::{nearest_on_segment, progress};
use crate::scene::Scene;

/// It is gone this near the eyes, and whole from this far.
const FADE_METRES: [f32; 2] = [0.6, 2.0];
const BRIGHTNESS: f32 = 0.45;

pub struct Rival {
    ghost: Ghost,
    double: Double,
}

impl Rival {
    pub fn new(ghost: Ghost) -> Self {
        Self { ghost, double: Double::default() }
    }

    pub fn draw(&mut self, scene: &mut Scene, game: &Game, blend: f32) {
        let (mission, eye_height) =
            (&game.state.mission, game.stage.rules.settings.player.eye_height);
        if mission.outcome != Outcome::Unfinished {
            return;
        }
        let lag = if game.player().is_suspended() { 0.0 } else { 1.0 - blend };
        let seconds = seconds_at(mission.steps) as f32 - lag * STEP_SECONDS;
        let Some(now) = self.double.follow(|at| self.ghost.at(at), seconds, eye_height) else {
            return;
        };
        let eyes = scene.head.position;
        let distance = nearest_on_segment(eyes, now.feet, now.head.position).distance(eyes);
        let shown = progress(distance, FADE_METRES[0], FADE_METRES[1]);
        if shown > 0.0 {
            let colour = palette::NEUTRAL * BRIGHTNESS * shown;
            self.double.draw(
                scene,
                Projection { world_from_level: Mat4::IDENTITY, colour },
                eye_height,
            );
        }
    }
}
