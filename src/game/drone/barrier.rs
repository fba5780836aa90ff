//! The barrier, which hides and shields a player who stays in it and holds fire.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Job, Request, refuse};
use crate::game::event::{Event, EventKind, Log};
use crate::game::{Stage, State};
use crate::input::count_down;

/// Of its middle, over the feet.
const HEIGHT: f32 = 0.9;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Barrier {
    pub centre: Vec3,
    pub radius: f32,
    /// How much longer it lasts.
    pub seconds: f32,
}

pub(super) fn raise(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    let (drone, player, tuning) =
        (&mut state.drones[index], &state.players[index], &stage.rules.tuning.drone);
    if !drone.is_with(player, stage) {
        return;
    }
    drone.job = Job::Escort;
    if let Err(denial) = drone.pay(Request::Barrier, stage, log) {
        return refuse(Request::Barrier, denial, state, index, log);
    }
    let centre = player.body.feet + Vec3::Y * HEIGHT;
    drone.barrier =
        Some(Barrier { centre, radius: tuning.barrier_radius, seconds: tuning.barrier_seconds });
    log.push(EventKind::BarrierUp, centre);
}

/// The player's own events of this step begin at `first`.
pub fn wear(state: &mut State, index: usize, first: usize, log: &mut Log<'_>) {
    let Some(barrier) = &mut state.drones[index].barrier else { return };
    let attacks =
        |event: &Event| matches!(event.kind, EventKind::Shot { .. } | EventKind::Stab { .. });
    let middle = state.players[index].body.feet + Vec3::Y * HEIGHT;
    let reason = if log.events[first..].iter().any(attacks) {
        "fired"
    } else if middle.distance(barrier.centre) > barrier.radius {
        "left"
    } else if count_down(&mut barrier.seconds) {
        "spent"
    } else {
        return;
    };
    log.push(EventKind::BarrierDown { reason }, barrier.centre);
    state.drones[index].barrier = None;
}
