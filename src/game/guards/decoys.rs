//! How guards come to see through a decoy. Until then it is one more figure to their senses.

use glam::Vec3;

use super::exposure::Exposure;
use super::{Guard, World, living};
use crate::game::drone::decoy::{Decoy, switch_off};
use crate::game::drone::{Drone, call_back};
use crate::game::event::{Event, EventKind, Log};
use crate::game::{Stage, State};
use crate::math::nearest_on_segment;

/// A guard this near puts a hand through it.
const ARMS_LENGTH: f32 = 1.2;
/// A shot that passes this near its spine goes through it.
const GIRTH: f32 = 0.28;
/// Fractions of the way from its feet to its head.
const SPINE: [f32; 5] = [0.2, 0.4, 0.6, 0.8, 1.0];

pub(super) fn on_show(drones: &[Drone], world: &mut World<'_>) -> Vec<Exposure> {
    let decoys = drones.iter().filter_map(|drone| drone.decoy.as_ref());
    let mut shown = std::mem::take(&mut world.squad.decoys);
    shown.resize_with(decoys.clone().count(), Exposure::default);
    shown.iter_mut().zip(decoys).for_each(|(exposure, decoy)| exposure.show_decoy(decoy, world));
    shown
}

/// Ends each decoy that has been touched, or hit by a shot since event `first`.
pub(super) fn see_through(state: &mut State, stage: &Stage, events: &mut Vec<Event>, first: usize) {
    for index in 0..state.drones.len() {
        let Some(decoy) = &state.drones[index].decoy else { continue };
        let reason = if events[first..].iter().any(|event| hits(event, decoy)) {
            "shot"
        } else if state.guards.iter().any(|guard| guard.touches(decoy, stage)) {
            "touched"
        } else {
            continue;
        };
        let log = &mut Log { events, player: Some(index) };
        switch_off(&mut state.drones[index].decoy, reason, log);
        call_back(state, index, stage, log);
        let (guards, mut world) = state.split_for_guards(stage, events);
        living(guards).for_each(|guard| guard.come_to_its_senses(&mut world));
    }
}

fn spine(decoy: &Decoy) -> [Vec3; 5] {
    let shown = decoy.shown.likeness;
    SPINE.map(|height| shown.feet.lerp(shown.head.position, height))
}

fn hits(event: &Event, decoy: &Decoy) -> bool {
    let EventKind::GuardShot { path, .. } = &event.kind else { return false };
    path.array_windows().any(|&[from, to]| {
        spine(decoy)
            .into_iter()
            .any(|bone| nearest_on_segment(bone, from, to).distance(bone) < GIRTH)
    })
}

impl Guard {
    fn touches(&self, decoy: &Decoy, stage: &Stage) -> bool {
        let shown = decoy.shown.likeness;
        self.is_alive()
            && self.legs.feet.distance(shown.feet) < ARMS_LENGTH
            && stage.solids.is_clear(self.eye(), shown.head.position)
    }
}
