//! What the drone shows of guards: marks with their distance, and sonar's fields of view.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::overlay::draw_slice;
use super::palette::{self, ink};
use crate::game::Game;
use crate::game::guards::Guard;
use crate::math::{Pose, facing, progress};
use crate::scene::{Card, Face, Panel, Scene};

const LABEL_PIXELS: [u32; 2] = [192, 96];
/// In radians, so that it reads alike at any distance.
const LABEL_WIDTH: f32 = 0.085;

/// From 0 to 1. The ping spreads out at first, and fades at the end.
fn sonar_on(guard: &Guard, game: &Game, player: usize) -> f32 {
    let (drone, tuning) = (&game.state.drones[player], &game.stage.rules.tuning.drone);
    let reach = tuning.sonar_range * progress(tuning.sonar_seconds - drone.sonar, 0.0, 1.0);
    let is_reached = guard.is_alive() && guard.eye().distance(drone.flight.position) <= reach;
    f32::from(is_reached) * progress(drone.sonar, 0.0, 1.5)
}

/// How brightly a guard shows through walls.
pub fn revealed(number: usize, game: &Game, player: usize) -> f32 {
    let mark = game.state.drones[player].marks.guards.get(&number);
    sonar_on(&game.state.guards[number], game, player)
        .max(mark.map_or(0.0, |&seconds| 0.6 * progress(seconds, 0.0, 1.5)))
}

pub fn draw(scene: &mut Scene, game: &Game, player: usize) {
    for (number, guard) in game.state.guards.iter().enumerate() {
        let (colour, watcher) =
            (palette::ALERTNESS[guard.mind.alertness as usize], guard.watcher(&game.stage));
        let sonar = sonar_on(guard, game, player);
        if sonar > 0.0 {
            let slice = [watcher.field, watcher.lit_range / 3.0];
            scene.on_top(|scene| {
                draw_slice(scene, game, watcher, slice, colour.extend(0.55 * sonar))
            });
        }
        if game.state.drones[player].marks.guards.contains_key(&number) {
            let sign = ["", " ?", " ??", " !"][guard.mind.alertness as usize];
            let distance = guard.eye().distance(scene.head.position);
            let width = LABEL_WIDTH * distance.max(2.0);
            draw_label(
                scene,
                format!("{distance:.0} m{sign}"),
                guard.eye() + Vec3::Y * (0.25 + 0.3 * width),
                width,
            );
        }
    }
}

pub fn draw_label(scene: &mut Scene, words: String, place: Vec3, width: f32) {
    let card = Card { face: Face::Label(words), accent: ink::HOLD, pixels: LABEL_PIXELS };
    let pose = Pose::new(place, facing(place - scene.head.position));
    scene.panels.push(Panel {
        card: Arc::new(card),
        pose,
        size: Vec2::new(width, width / 2.0),
        on_top: true,
    });
}
