//! A drone that a player flies. It scouts, marks, hacks and distracts, on its own battery.

use super::errands::Errand;
use super::flight::Route;
use super::{Denial, Job, Request, hacking, marks, order, recharge, refuse, vet};
use crate::game::event::{EventKind, Log};
use crate::game::party::markers;
use crate::game::{Stage, State};
use crate::input::{STEP_SECONDS, count_down};

const HACKING_REACH: f32 = 2.0;
/// The cosine of how far the gaze may be off what it hacks.
const FACING: f32 = 0.85;
/// A chirp is one of the many that an errand would make, so it costs this share of one.
const CHIRP_SHARE: f32 = 0.5;

/// What the pilot would hack by holding the trigger now.
pub fn hack_in_reach(state: &State, index: usize, stage: &Stage) -> Option<Request> {
    let head = state.players[index].head();
    hacking::marks(state, head.position, stage).find_map(|(point, request)| {
        let (way, distance) = (point - head.position).normalize_and_length();
        let is_seen = || stage.solids.is_clear(head.position, point - way * 0.3);
        (distance <= HACKING_REACH && way.dot(head.forward()) >= FACING && is_seen())
            .then_some(request)
    })
}

pub fn advance(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    recharge(state, index, stage);
    let State { drones, players, fixtures, panels, .. } = state;
    let (drone, pilot) = (&mut drones[index], &mut players[index]);
    (drone.flight.position, drone.flight.velocity) = (pilot.head().position, pilot.velocity);
    drone.flight.open_doors(drone.flight.position + pilot.stride, &mut fixtures.doors);
    panels[index].remark.take_if(|(_, seconds)| count_down(seconds));
    if let Job::Down { seconds } = &mut drone.job
        && count_down(seconds)
    {
        drone.job = Job::Escort;
        log.push(EventKind::DroneUp, drone.flight.position);
    }
    pilot.health = if drone.is_down() { 0.0 } else { stage.rules.tuning.health.full };
    if pilot.is_acting() {
        obey(state, index, stage, log);
    }
    marks::advance(state, index, stage, log);
}

fn obey(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    let (head, controls) = (state.players[index].head(), state.players[index].controls.clone());
    if controls.reload.was_pressed() {
        order(Request::Sonar, state, index, stage, log);
    }
    if controls.dash.was_pressed()
        && let Err(denial) = chirp(state, index, stage, log)
    {
        refuse(Request::Distract(head.position), denial, state, index, log);
    }
    let trigger = controls.trigger.right;
    let hack = hack_in_reach(state, index, stage).filter(|_| trigger.is_down());
    let job = std::mem::replace(&mut state.drones[index].job, Job::Escort);
    let (request, worked) = match (hack, job) {
        (Some(request), Job::Errand(errand)) if errand.request == request => {
            (request, errand.worked.unwrap_or(0.0) + STEP_SECONDS)
        }
        (Some(request), _) if trigger.was_pressed() => match vet(request, state, index, stage) {
            Ok(()) => (request, 0.0),
            Err(denial) => return refuse(request, denial, state, index, log),
        },
        _ if trigger.was_pressed() => return markers::set(head, state, index, stage, log),
        _ => return,
    };
    let drone = &mut state.drones[index];
    if worked < stage.rules.tuning.drone.hack_seconds {
        let (route, worked) = (Route::default(), Some(worked));
        drone.job = Job::Errand(Errand { request, route, is_paid: false, worked });
    } else if let Err(denial) = drone.pay(request, stage, log) {
        refuse(request, denial, state, index, log);
    } else if let Request::Hack { entity, .. } = request {
        hacking::finish(entity, state, stage, log);
    }
}

fn chirp(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) -> Result<(), Denial> {
    let at = state.drones[index].flight.position;
    vet(Request::Distract(at), state, index, stage)?;
    state.drones[index].battery -= CHIRP_SHARE * stage.rules.tuning.cost.distract;
    log.push(EventKind::Chirp { at }, at);
    Ok(())
}
