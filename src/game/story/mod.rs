//! What has happened in a run, kept for the debrief. Play never depends on it.

mod ghost;
mod incident;

use glam::{FloatExt, Vec3};

use super::Game;
use super::event::Event;
use super::guards::Guard;
use super::guards::cameras::Camera;
use super::guards::mind::Alertness;
use super::likeness::Likeness;
use crate::input::seconds_at;
use crate::math::{plan_distance, progress, wrap_angle};

pub use ghost::Ghost;
pub use incident::{Incident, Twist};

const STEPS_BETWEEN_FRAMES: u64 = 9;

/// Times are the mission's, in seconds. A run that was resumed does not begin at zero.
#[derive(Clone, Debug, Default)]
pub struct Story {
    pub frames: Vec<Frame>,
    pub incidents: Vec<Incident>,
    /// The mission's steps, when it was last told of them.
    steps: u64,
}

#[derive(Clone, Debug)]
pub struct Frame {
    pub seconds: f32,
    pub player: Likeness,
    pub decoy: Option<Likeness>,
    pub guards: Vec<Sentry>,
    pub cameras: Vec<Lens>,
}

/// A guard, at one time.
#[derive(Clone, Copy, Debug)]
pub struct Sentry {
    pub feet: Vec3,
    pub body_yaw: f32,
    pub gaze_yaw: f32,
    /// None of the dead.
    pub alertness: Option<Alertness>,
    /// In metres, since the story began.
    pub walked: f32,
    pub speed: f32,
}

/// A camera, at one time.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub eye: Vec3,
    pub gaze: Vec3,
    /// None while it is out of order.
    pub awareness: Option<f32>,
}

impl Story {
    /// Call it after every step, with that step's events.
    pub fn note(&mut self, game: &Game, events: &[Event]) {
        let steps = game.state.mission.steps;
        let (before, seconds) =
            (std::mem::replace(&mut self.steps, steps), seconds_at(steps) as f32);
        if steps == before {
            return;
        }
        if steps < before {
            self.frames.retain(|frame| frame.seconds < seconds);
            self.incidents.retain(|incident| incident.seconds <= seconds);
            return self.add_frame(game, seconds);
        }
        if steps > before + 1 {
            *self = Self { steps, ..Self::default() };
        }
        let known = self.incidents.len();
        self.incidents.extend(events.iter().filter_map(|event| Incident::of(event, game, seconds)));
        let is_due = steps.is_multiple_of(STEPS_BETWEEN_FRAMES) || self.frames.is_empty();
        if is_due || self.incidents.len() > known {
            self.add_frame(game, seconds);
        }
    }

    fn add_frame(&mut self, Game { state, stage, .. }: &Game, seconds: f32) {
        let before = |number: usize| self.frames.last()?.guards.get(number);
        let guards = state.guards.iter().enumerate();
        let guards = guards.map(|(number, guard)| Sentry::of(guard, before(number))).collect();
        let lens = |camera: &Camera| {
            let watcher = camera.watcher(stage);
            let awareness = state.fixtures.is_working(camera.entity).then_some(camera.awareness);
            Lens { eye: watcher.eye, gaze: watcher.gaze, awareness }
        };
        let cameras = state.cameras.iter().map(lens).collect();
        self.frames.push(Frame {
            seconds,
            player: Likeness::of(&state.players[stage.local]),
            decoy: state.drones[stage.local].decoy.as_ref().map(|decoy| decoy.shown.likeness),
            guards,
            cameras,
        });
    }

    /// When it begins and ends.
    pub fn span(&self) -> [f32; 2] {
        [self.frames.first(), self.frames.last()].map(|end| end.map_or(0.0, |end| end.seconds))
    }

    /// The frames on either side of a time, and how far it is from one to the other.
    fn around(&self, seconds: f32) -> Option<(&Frame, &Frame, f32)> {
        let next = self.frames.partition_point(|frame| frame.seconds <= seconds);
        let from = self.frames.get(next.saturating_sub(1))?;
        let to = self.frames.get(next).unwrap_or(from);
        Some((from, to, progress(seconds, from.seconds, to.seconds)))
    }

    pub fn player_at(&self, seconds: f32) -> Option<Likeness> {
        self.around(seconds).map(|(from, to, fraction)| from.player.lerp(to.player, fraction))
    }

    pub fn decoy_at(&self, seconds: f32) -> Option<Likeness> {
        let (from, to, fraction) = self.around(seconds)?;
        Some(from.decoy?.lerp(to.decoy?, fraction))
    }

    pub fn at(&self, seconds: f32) -> Option<Frame> {
        let (from, to, fraction) = self.around(seconds)?;
        let guards = from.guards.iter().zip(&to.guards).map(|(from, to)| from.lerp(to, fraction));
        let cameras = from.cameras.iter().zip(&to.cameras);
        let cameras =
            cameras.map(|(from, to)| Lens { gaze: from.gaze.lerp(to.gaze, fraction), ..*from });
        Some(Frame {
            seconds,
            player: from.player.lerp(to.player, fraction),
            decoy: self.decoy_at(seconds),
            guards: guards.collect(),
            cameras: cameras.collect(),
        })
    }
}

impl Sentry {
    fn of(guard: &Guard, before: Option<&Self>) -> Self {
        let feet = guard.ragdoll.as_ref().map_or(guard.legs.feet, |body| body.middle_of(0));
        Self {
            feet,
            body_yaw: guard.gaze.body_yaw,
            gaze_yaw: guard.gaze.yaw,
            alertness: guard.is_alive().then_some(guard.mind.alertness),
            walked: before.map_or(0.0, |before| before.walked + plan_distance(before.feet, feet)),
            speed: guard.legs.velocity.length(),
        }
    }

    fn lerp(&self, next: &Self, fraction: f32) -> Self {
        let turned = |from: f32, to: f32| from + wrap_angle(to - from) * fraction;
        Self {
            feet: self.feet.lerp(next.feet, fraction),
            body_yaw: turned(self.body_yaw, next.body_yaw),
            gaze_yaw: turned(self.gaze_yaw, next.gaze_yaw),
            walked: self.walked.lerp(next.walked, fraction),
            speed: self.speed.lerp(next.speed, fraction),
            ..*self
        }
    }
}

#[cfg(test)]
mod tests;
