//! What a guest is sent of a drone, and the checks on it.

use glam::Vec3;

use super::flight::{Flight, Route};
use super::mirror::Quarry;
use super::{Drone, Job, Request};
use crate::game::{Stage, State};

/// Marks only fade in their last moments, so until then their time is sent in whole seconds.
const FADING_SECONDS: f32 = 2.0;

impl Drone {
    /// Where one is put that a guest may not see.
    pub const NOWHERE: Vec3 = Vec3::new(0.0, -10_000.0, 0.0);

    /// Without its place, its routes, or whatever else changes at each step and is never shown.
    pub fn outline(&self) -> Self {
        let mut job = self.job.clone();
        if let Job::Errand(errand) = &mut job {
            errand.route = Route::default();
        }
        let mut marks = self.marks.clone();
        marks.gaze = None;
        let lasting = marks.guards.values_mut().filter(|seconds| **seconds > FADING_SECONDS);
        lasting.for_each(|seconds| *seconds = seconds.ceil());
        Self {
            job,
            marks,
            battery: self.battery.floor(),
            sonar: self.sonar,
            barrier: self.barrier,
            mirror: self.mirror,
            quarry: self.quarry,
            act: self.act.clone(),
            decoy: self.decoy.clone(),
            ..Self::at(Flight::default(), 0.0)
        }
    }

    pub fn hidden() -> Self {
        Self::at(Flight::at(Self::NOWHERE), 0.0)
    }

    /// Whether all that it names by number exists.
    pub fn fits(&self, items: usize, state: &State, stage: &Stage) -> bool {
        let job_fits = match &self.job {
            Job::Offering { item, .. } => *item < items,
            Job::Errand(errand) => errand.request.fits(state, stage),
            _ => true,
        };
        job_fits
            && self.quarry.is_none_or(|quarry| Request::Turn(quarry).fits(state, stage))
            && self.marks.guards.keys().all(|&guard| guard < state.guards.len())
    }
}

impl Request {
    pub fn fits(self, state: &State, stage: &Stage) -> bool {
        match self {
            Self::Hack { entity, .. } => entity < stage.level.entities.len(),
            Self::Turn(Quarry::Guard(guard)) => guard < state.guards.len(),
            _ => true,
        }
    }
}
