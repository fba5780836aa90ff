//! The moment at which the others are shown: far enough back that there is a snapshot on each side
//! of it even when one is lost.

use std::collections::VecDeque;

use crate::game::Game;
use crate::game::snapshot::{Portraits, Snapshot};
use crate::input::STEP_SECONDS;
use crate::net::{BETWEEN_SNAPSHOTS, KEPT_SNAPSHOTS};

/// In steps.
const DELAY: u32 = 2 * BETWEEN_SNAPSHOTS + 1;
const FURTHEST_ADRIFT: f64 = 45.0;
/// The share of its error that the clock makes up in a step. Jitter averages out over that.
const STEERING: f64 = 0.03;

#[derive(Default)]
pub struct Timeline {
    /// Each with its step, in order.
    snapshots: VecDeque<(u32, Portraits)>,
    since_newest: u32,
    /// In the host's steps.
    shown: f64,
    restarts: u32,
}

impl Timeline {
    pub fn shown(&self) -> u32 {
        let oldest = self.snapshots.front().map_or(0, |&(step, _)| step);
        oldest.max(self.shown.round() as u32)
    }

    /// Returns whether it is the newest.
    pub fn add(&mut self, step: u32, snapshot: &Snapshot) -> bool {
        let place = self.snapshots.partition_point(|&(other, _)| other <= step);
        let is_newest = place == self.snapshots.len();
        if is_newest && std::mem::replace(&mut self.restarts, snapshot.restarts()) != self.restarts
        {
            self.snapshots.clear();
        }
        if snapshot.restarts() == self.restarts {
            let place = place.min(self.snapshots.len());
            self.snapshots.insert(place, (step, snapshot.portraits.clone()));
        }
        if self.snapshots.len() > KEPT_SNAPSHOTS {
            self.snapshots.pop_front();
        }
        if is_newest {
            self.since_newest = 0;
        }
        is_newest
    }

    pub fn advance(&mut self) {
        let Some(newest) = self.snapshots.back().map(|&(step, _)| f64::from(step)) else { return };
        self.since_newest = (self.since_newest + 1).min(DELAY);
        let error = newest - f64::from(DELAY - self.since_newest) - (self.shown + 1.0);
        let steered =
            if error.abs() > FURTHEST_ADRIFT { error } else { (error * STEERING).max(-1.0) };
        self.shown = (self.shown + 1.0 + steered).min(newest);
        while self.snapshots.get(1).is_some_and(|&(step, _)| f64::from(step) < self.shown) {
            self.snapshots.pop_front();
        }
    }

    pub fn show(&self, game: &mut Game) {
        let Some(from @ (begins, earlier)) = self.snapshots.front() else { return };
        let (ends, later) = self.snapshots.get(1).unwrap_or(from);
        let steps = f64::from((ends - begins).max(1));
        let fraction = ((self.shown - f64::from(*begins)) / steps).clamp(0.0, 1.0);
        game.resemble([earlier, later], fraction as f32, steps as f32 * STEP_SECONDS);
    }
}
