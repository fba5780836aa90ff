//! The orders that take the drone somewhere: hack, distract, mirror and decoy.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::flight::{Headway, Route};
use super::{Denial, Drone, Job, Request, call_back, decoy, hacking, mirror, refuse};
use crate::game::event::{EventKind, Log};
use crate::game::{Stage, State};
use crate::input::STEP_SECONDS;

const CHIRP_SECONDS: f32 = 1.2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Errand {
    pub request: Request,
    pub(super) route: Route,
    /// It is paid for once a way there has been found.
    pub(super) is_paid: bool,
    /// How long it has been there.
    pub worked: Option<f32>,
}

impl Drone {
    /// Where it is parked as a mirror, or is going to be.
    pub fn perch(&self) -> Option<Vec3> {
        let Job::Errand(Errand { request: Request::Mirror(place), .. }) = self.job else {
            return None;
        };
        Some(place)
    }

    /// For an errand that is given up before it has done any good.
    pub(super) fn refund(&mut self, stage: &Stage) {
        let Job::Errand(Errand { request, is_paid: true, worked, .. }) = self.job else { return };
        if worked.is_none() || matches!(request, Request::Hack { .. }) {
            self.job = Job::Escort;
            self.battery =
                (self.battery + request.cost(self, stage)).min(stage.rules.tuning.drone.battery);
        }
    }
}

pub(super) fn advance(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    let Job::Errand(mut errand) = std::mem::replace(&mut state.drones[index].job, Job::Escort)
    else {
        return;
    };
    let goes_on = match errand.worked {
        None => travel(&mut errand, state, index, stage, log)
            .inspect_err(|&denial| refuse(errand.request, denial, state, index, log))
            .is_ok(),
        Some(seconds) => {
            errand.worked = Some(seconds + STEP_SECONDS);
            work(errand.request, seconds, state, index, stage, log)
        }
    };
    if goes_on {
        state.drones[index].job = Job::Errand(errand);
    } else {
        call_back(state, index, stage, log);
    }
}

fn travel(
    errand: &mut Errand,
    state: &mut State,
    index: usize,
    stage: &Stage,
    log: &mut Log<'_>,
) -> Result<(), Denial> {
    let drone = &mut state.drones[index];
    let headway = drone.flight.follow(&mut errand.route, &mut state.fixtures.doors, stage);
    if headway == Headway::NoWay {
        // A door may have been locked in its face.
        drone.job = Job::Errand(errand.clone());
        return Err(Denial::NoPath);
    }
    if headway != Headway::Searching && !std::mem::replace(&mut errand.is_paid, true) {
        drone.pay(errand.request, stage, log)?;
    }
    errand.worked = (headway == Headway::Arrived).then_some(0.0);
    Ok(())
}

/// Returns whether there is more to do.
fn work(
    request: Request,
    seconds: f32,
    state: &mut State,
    index: usize,
    stage: &Stage,
    log: &mut Log<'_>,
) -> bool {
    let (tuning, flight) = (&stage.rules.tuning.drone, &mut state.drones[index].flight);
    flight.move_to(flight.position, stage);
    let at = flight.position;
    match request {
        Request::Hack { entity, .. } if seconds >= tuning.hack_seconds - STEP_SECONDS / 2.0 => {
            hacking::finish(entity, state, stage, log);
            false
        }
        Request::Distract(_) => {
            if seconds % CHIRP_SECONDS < STEP_SECONDS {
                log.push(EventKind::Chirp { at }, at);
            }
            seconds < tuning.distract_seconds
        }
        Request::Mirror(_) => {
            if seconds == 0.0 {
                log.push(EventKind::MirrorPark { at }, at);
            }
            mirror::turn(state, index);
            seconds < tuning.mirror_seconds
        }
        Request::Decoy { feet, .. } => decoy::project(feet, seconds, state, index, stage, log),
        _ => true,
    }
}
