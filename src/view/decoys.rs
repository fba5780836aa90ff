//! The decoy as it is acted out, placed and played.

use glam::{FloatExt, Mat4, Vec3};

use super::holograms::{Double, Projection};
use super::shapes::{dial, ring};
use super::{marks, palette};
use crate::game::Game;
use crate::game::drone::Request;
use crate::game::likeness::Likeness;
use crate::game::panel::aiming::{Aiming, Question};
use crate::input::{STEP_SECONDS, seconds_at};
use crate::math::progress;
use crate::scene::Scene;

/// It takes this long to form, each time that its act begins.
const FORMING_SECONDS: f32 = 0.25;
/// A shorter act would flash.
const FEWEST_BEATS_TO_FORM: usize = 10;
/// It is dimmer where guards will find it harder to see.
const IN_THE_DARK: f32 = 0.5;
const PREVIEW: f32 = 0.35;
const LIFT: Vec3 = Vec3::new(0.0, 0.03, 0.0);
/// The countdown hangs here in the view, since the hands are busy.
const COUNTDOWN: Vec3 = Vec3::new(0.0, -0.16, -0.7);
const COUNTDOWN_RADIUS: f32 = 0.03;

#[derive(Default)]
pub struct Decoys {
    /// For each drone: the figure, and how far its feet went in the last step.
    figures: Vec<(Double, Vec3)>,
    preview: Double,
    steps: u64,
}

fn eye_height_of(seat: usize, game: &Game) -> f32 {
    game.stage.rules_of(seat).settings.player.eye_height
}

impl Decoys {
    pub fn after_step(&mut self, game: &Game) {
        self.steps += 1;
        self.figures.resize_with(game.state.drones.len(), Default::default);
        for (seat, ((double, moved), drone)) in
            self.figures.iter_mut().zip(&game.state.drones).enumerate()
        {
            let Some(decoy) = &drone.decoy else { continue };
            let (now, before) = (decoy.shown.likeness, double.feet().filter(|_| decoy.steps > 0));
            *moved = before.map_or(Vec3::ZERO, |before| now.feet - before);
            double.follow(|_| Some(now), seconds_at(self.steps) as f32, eye_height_of(seat, game));
        }
    }

    pub fn draw(&self, scene: &mut Scene, game: &Game, blend: f32) {
        for (seat, ((double, moved), drone)) in
            self.figures.iter().zip(&game.state.drones).enumerate()
        {
            let Some(decoy) = &drone.decoy else { continue };
            let is_whole = drone.act.beats.len() < FEWEST_BEATS_TO_FORM;
            let formed = progress(decoy.steps as f32 * STEP_SECONDS, -0.05, FORMING_SECONDS)
                .max(is_whole.into());
            let (lag, shown) = (*moved * (blend - 1.0), decoy.shown.likeness);
            let formed = formed
                * IN_THE_DARK
                    .lerp(1.0, game.state.fixtures.light_at(shown.head.position, &game.stage));
            let projection = Projection {
                world_from_level: Mat4::from_translation(lag),
                colour: palette::DECOY * formed,
            };
            double.draw(scene, projection, eye_height_of(seat, game));
            ring(
                scene,
                shown.feet + lag + LIFT,
                Vec3::X * 0.4,
                Vec3::Y,
                1.0,
                0.01,
                palette::DECOY.extend(0.5 * formed),
            );
            for end in shown.extremities().into_iter().chain([shown.feet]) {
                scene.line(
                    drone.flight.position,
                    end + lag,
                    0.012,
                    palette::DECOY.extend(0.1 * formed),
                );
            }
        }
    }

    /// While it is acted, the time that is left; while it is placed, how it would stand and go.
    pub fn draw_order(&mut self, scene: &mut Scene, game: &Game, player: usize, aiming: &Aiming) {
        let (beats, rules) = (&game.state.panels[player].act.beats, &game.stage.rules);
        let Some(first) = beats.first().map(|beat| beat.likeness) else { return };
        let (start, colour) = match aiming.answer {
            _ if aiming.question == Question::Act => {
                draw_countdown(scene, aiming.seconds / rules.tuning.drone.act_seconds);
                (first.feet, palette::STOP)
            }
            Ok(Request::Decoy { feet, .. }) => {
                self.draw_preview(scene, first, feet, rules.settings.player.eye_height);
                draw_verdict(scene, game, first.standing_at(feet).head.position);
                (feet, palette::DECOY)
            }
            _ => return,
        };
        for beat in beats {
            let at = start + (beat.likeness.feet - first.feet).with_y(0.0);
            scene.dot(at + LIFT, 0.035, colour.extend(0.7));
        }
    }

    fn draw_preview(&mut self, scene: &mut Scene, first: Likeness, feet: Vec3, eye_height: f32) {
        self.preview.follow(|_| Some(first), seconds_at(self.steps) as f32, eye_height);
        let world_from_level = Mat4::from_translation(feet - first.feet);
        self.preview.draw(
            scene,
            Projection { world_from_level, colour: palette::DECOY * PREVIEW },
            eye_height,
        );
    }
}

/// Says whether a guard would see a head that was there now.
fn draw_verdict(scene: &mut Scene, game: &Game, head: Vec3) {
    let (stage, light) = (&game.stage, game.state.fixtures.light_at(head, &game.stage));
    let mut living = game.state.guards.iter().filter(|guard| guard.is_alive());
    if living.any(|guard| guard.watcher(stage).clarity(head, light, stage) > 0.0) {
        let distance = head.distance(scene.head.position);
        let over = head + Vec3::Y * (0.25 + 0.03 * distance);
        marks::draw_label(scene, "In view", over, 0.11 * distance);
    }
}

fn draw_countdown(scene: &mut Scene, left: f32) {
    let (middle, head) = (scene.head * COUNTDOWN, scene.head);
    let (top, toward) = (head.up() * COUNTDOWN_RADIUS, -head.forward());
    scene.on_top(|scene| {
        scene.dot(middle, 0.5 * COUNTDOWN_RADIUS, palette::STOP.extend(1.0));
        dial(scene, middle, top, toward, left, [0.0015, 0.004], palette::STOP);
    });
}
