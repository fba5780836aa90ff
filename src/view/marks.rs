//! What the drone shows of guards: marks with their distance, and sonar's fields of view.

use std::fmt::Display;
use std::sync::Arc;

use glam::Vec3;

use super::overlay::draw_slice;
use super::palette::{self, ink};
use crate::game::Game;
use crate::game::guards::Guard;
use crate::math::{Pose, facing, progress};
use crate::scene::{Card, Face, Panel, Scene};

const LABEL_PIXELS: [u32; 2] = [192, 96];
/// In radians, so that it reads alike at any distance.
const LABEL_WIDTH: f32 = 0.085;
const NAME_HEIGHT: f32 = 0.036;

/// From 0 to 1. The ping spreads out at first, and fades at the end.
fn sonar_on(guard: &Guard, game: &Game, player: usize) -> f32 {
    let (drone, tuning) = (&game.state.drones[player], &game.stage.rules.tuning.drone);
    let reach = tuning.sonar_range * progress(tuning.sonar_seconds - drone.sonar, 0.0, 1.0);
    let is_reached = guard.is_alive() && guard.eye().distance(drone.flight.position) <= reach;
    f32::from(is_reached) * progress(drone.sonar, 0.0, 1.5)
}

/// What a friend's drone finds is shown too.
fn sonar_of_side(guard: &Guard, game: &Game, player: usize) -> f32 {
    game.state.side_of(player).map(|it| sonar_on(guard, game, it)).fold(0.0, f32::max)
}

/// How much longer a guard is marked.
fn mark_of_side(number: usize, game: &Game, player: usize) -> Option<f32> {
    let marks = game.state.side_of(player).map(|it| &game.state.drones[it].marks.guards);
    marks.filter_map(|marks| marks.get(&number).copied()).reduce(f32::max)
}

/// How brightly a guard shows through walls.
pub fn revealed(number: usize, game: &Game, player: usize) -> f32 {
    let mark = mark_of_side(number, game, player);
    sonar_of_side(&game.state.guards[number], game, player)
        .max(mark.map_or(0.0, |seconds| 0.6 * progress(seconds, 0.0, 1.5)))
}

pub fn draw(scene: &mut Scene, game: &Game, player: usize) {
    for (number, guard) in game.state.guards.iter().enumerate() {
        let (colour, watcher) =
            (palette::ALERTNESS[guard.mind.alertness as usize], guard.watcher(&game.stage));
        let sonar = sonar_of_side(guard, game, player);
        if sonar > 0.0 {
            let slice = [watcher.field, watcher.lit_range / 3.0];
            scene.on_top(|scene| {
                draw_slice(scene, game, watcher, slice, colour.extend(0.55 * sonar))
            });
        }
        if mark_of_side(number, game, player).is_some() {
            let sign = ["", " ?", " ??", " !"][guard.mind.alertness as usize];
            let distance = guard.eye().distance(scene.head.position);
            let width = LABEL_WIDTH * distance.max(2.0);
            draw_label(
                scene,
                format_args!("{distance:.0} m{sign}"),
                guard.eye() + Vec3::Y * (0.25 + 0.3 * width),
                width,
            );
        }
    }
}

pub fn draw_label(scene: &mut Scene, words: impl Display, place: Vec3, width: f32) {
    let card = scene.press.print(&words, LABEL_PIXELS, || Card {
        face: Face::Label(words.to_string()),
        accent: ink::HOLD,
        pixels: LABEL_PIXELS,
    });
    hang(scene, card, place, width);
}

/// A label that is as long as its words, and stands on `foot`.
pub fn draw_name(scene: &mut Scene, words: impl Display, foot: Vec3, accent: [u8; 3]) {
    let height = NAME_HEIGHT * foot.distance(scene.head.position).max(2.5);
    let card = scene.press.print(&words, accent, || {
        let words = words.to_string();
        let pixels = [48 + 26 * words.chars().count() as u32, 64];
        Card { face: Face::Label(words), accent, pixels }
    });
    let width = height * card.pixels[0] as f32 / card.pixels[1] as f32;
    hang(scene, card, foot + Vec3::Y * 0.7 * height, width);
}

fn hang(scene: &mut Scene, card: Arc<Card>, place: Vec3, width: f32) {
    let size = card.size(width);
    let pose = Pose::new(place, facing(place - scene.head.position));
    scene.panels.push(Panel { card, pose, size, on_top: true });
}
