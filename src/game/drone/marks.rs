//! Marking guards: by a moment's gaze, or by the parked drone's own eye.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::mirror::Quarry;
use crate::game::event::{EventKind, Log};
use crate::game::guards::Guard;
use crate::game::{Stage, State};
use crate::input::{STEP_SECONDS, count_down};

const RANGE: f32 = 40.0;
/// The gaze may miss by this much, and by this much more for each metre.
const SLACK: (f32, f32) = (0.45, 0.07);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    /// By the guard's number, how much longer each lasts.
    pub guards: BTreeMap<usize, f32>,
    /// The guard that is being looked at, and for how long it has been.
    pub(super) gaze: Option<(usize, f32)>,
}

pub(super) fn advance(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    let (head, tuning) = (state.players[index].head(), &stage.rules.tuning.drone);
    let head_from_world = head.inverse();
    let miss = |guard: &Guard| {
        let local = head_from_world * guard.eye().lerp(guard.legs.feet, 0.2);
        let (ahead, aside) = (-local.z, local.truncate().length());
        (guard.is_alive() && (0.0..RANGE).contains(&ahead) && aside <= SLACK.0 + SLACK.1 * ahead)
            .then_some(aside / ahead)
    };
    let near_gaze =
        state.guards.iter().enumerate().filter_map(|(number, guard)| Some((miss(guard)?, number)));
    let mut near_gaze: SmallVec<[_; 8]> = near_gaze.collect();
    near_gaze.sort_by(|a, b| a.0.total_cmp(&b.0));
    let eyes = || state.players[index].eyes(&stage.solids);
    let mut numbers = near_gaze.into_iter().map(|(_, number)| number);
    let looked_at =
        numbers.find(|&number| stage.solids.is_in_view(eyes(), state.guards[number].eye()));

    let drone = &state.drones[index];
    let gaze = looked_at.filter(|_| !drone.is_down()).map(|number| {
        let before = drone.marks.gaze.filter(|&(same, _)| same == number);
        (number, before.map_or(0.0, |(_, seconds)| seconds) + STEP_SECONDS)
    });
    let watched = drone
        .mirror
        .into_iter()
        .flat_map(|mirror| Quarry::all_seen_from(mirror.centre, state, stage));
    let watched = watched.filter_map(|(_, quarry)| match quarry {
        Quarry::Guard(number) => Some(number),
        Quarry::Point(_) => None,
    });
    let stared_at =
        gaze.filter(|&(_, seconds)| seconds >= tuning.gaze_seconds).map(|(number, _)| number);
    let seen: SmallVec<[_; 32]> = watched.chain(stared_at).collect();

    let marks = &mut state.drones[index].marks;
    marks.gaze = gaze;
    marks.guards.retain(|&number, seconds| state.guards[number].is_alive() && !count_down(seconds));
    for number in seen {
        if marks.guards.insert(number, tuning.mark_seconds).is_none() {
            let guard = &state.guards[number];
            let (name, distance) =
                (stage.level.name(guard.entity), guard.eye().distance(head.position));
            log.push(EventKind::Mark { guard: name, distance }, head.position);
        }
    }
}
