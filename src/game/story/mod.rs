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

const STEPS_BETWEEN_SAMPLES: u64 = 9;
/// At this many, every other one is dropped, and they are taken half as often from then on.
const MOST_SAMPLES: usize = 9000;

/// Times are the mission's, in seconds. A run that was resumed does not begin at zero.
#[derive(Clone, Debug, Default)]
pub struct Story {
    pub trail: Vec<Sample>,
    pub incidents: Vec<Incident>,
    /// For each sample in turn, all of them.
    guards: Vec<Sentry>,
    cameras: Vec<Lens>,
    times_thinned: u32,
    /// The mission's steps, when it was last told of them.
    steps: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub seconds: f32,
    pub player: Likeness,
    decoy: Option<Likeness>,
}

/// Everyone, at one time.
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
            let kept = self.trail.partition_point(|sample| sample.seconds < seconds);
            self.keep(|sample| sample < kept);
            if kept < MOST_SAMPLES / 4 {
                self.times_thinned = 0;
            }
            self.incidents.retain(|incident| incident.seconds <= seconds);
            return self.add_sample(game, seconds);
        }
        if steps > before + 1 {
            *self = Self { steps, ..Self::default() };
        }
        let known = self.incidents.len();
        self.incidents.extend(events.iter().filter_map(|event| Incident::of(event, game, seconds)));
        let is_due = steps.is_multiple_of(STEPS_BETWEEN_SAMPLES << self.times_thinned)
            || self.trail.is_empty();
        if is_due || self.incidents.len() > known {
            self.add_sample(game, seconds);
        }
    }

    fn add_sample(&mut self, Game { state, stage, .. }: &Game, seconds: f32) {
        if self.trail.len() == MOST_SAMPLES {
            self.keep(|sample| sample.is_multiple_of(2));
            self.times_thinned = (self.times_thinned + 1).min(u32::BITS);
        }
        if self.trail.is_empty() {
            self.trail.reserve(MOST_SAMPLES);
            self.guards.reserve(MOST_SAMPLES * state.guards.len());
            self.cameras.reserve(MOST_SAMPLES * state.cameras.len());
        }
        for guard in &state.guards {
            let before = self.guards.len().checked_sub(state.guards.len());
            self.guards.push(Sentry::of(guard, before.map(|before| &self.guards[before])));
        }
        let lens = |camera: &Camera| {
            let watcher = camera.watcher(stage);
            let awareness = state.fixtures.is_working(camera.entity).then_some(camera.awareness);
            Lens { eye: watcher.eye, gaze: watcher.gaze, awareness }
        };
        self.cameras.extend(state.cameras.iter().map(lens));
        self.trail.push(Sample {
            seconds,
            player: Likeness::of(&state.players[stage.local]),
            decoy: state.drones[stage.local].decoy.as_ref().map(|decoy| decoy.shown.likeness),
        });
    }

    /// Samples are chosen by their numbers.
    fn keep(&mut self, is_kept: impl Fn(usize) -> bool) {
        fn keep_rows<T>(list: &mut Vec<T>, rows: usize, is_kept: impl Fn(usize) -> bool) {
            let (width, mut places) = (list.len() / rows.max(1), 0..);
            list.retain(|_| places.next().is_some_and(|place| is_kept(place / width)));
        }
        let rows = self.trail.len();
        keep_rows(&mut self.guards, rows, &is_kept);
        keep_rows(&mut self.cameras, rows, &is_kept);
        keep_rows(&mut self.trail, rows, &is_kept);
    }

    /// When it begins and ends.
    pub fn span(&self) -> [f32; 2] {
        [self.trail.first(), self.trail.last()].map(|end| end.map_or(0.0, |end| end.seconds))
    }

    /// The numbers of the samples on either side of a time, and how far it is from one to the other.
    fn around(&self, seconds: f32) -> Option<([usize; 2], f32)> {
        let next = self.trail.partition_point(|sample| sample.seconds <= seconds);
        let both = [next.saturating_sub(1), next.min(self.trail.len().checked_sub(1)?)];
        Some((both, progress(seconds, self.trail[both[0]].seconds, self.trail[both[1]].seconds)))
    }

    /// Each guard or camera, in two samples.
    fn pairs<'a, T>(
        &self,
        list: &'a [T],
        both: [usize; 2],
    ) -> impl Iterator<Item = (&'a T, &'a T)> {
        let width = list.len() / self.trail.len();
        let [from, to] = both.map(|sample| &list[sample * width..][..width]);
        from.iter().zip(to)
    }

    pub fn player_at(&self, seconds: f32) -> Option<Likeness> {
        let ([from, to], fraction) = self.around(seconds)?;
        Some(self.trail[from].player.lerp(self.trail[to].player, fraction))
    }

    pub fn decoy_at(&self, seconds: f32) -> Option<Likeness> {
        let ([from, to], fraction) = self.around(seconds)?;
        Some(self.trail[from].decoy?.lerp(self.trail[to].decoy?, fraction))
    }

    pub fn at(&self, seconds: f32) -> Option<Frame> {
        let (both, fraction) = self.around(seconds)?;
        let guards = self.pairs(&self.guards, both).map(|(from, to)| from.lerp(to, fraction));
        let cameras = self.pairs(&self.cameras, both);
        let cameras =
            cameras.map(|(from, to)| Lens { gaze: from.gaze.lerp(to.gaze, fraction), ..*from });
        Some(Frame {
            seconds,
            player: self.player_at(seconds)?,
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
