//! Pointing something out to friends.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::game::event::{EventKind, Log};
use crate::game::{Stage, State};
use crate::input::count_down;
use crate::math::{Pose, Side};

const FURTHEST: f32 = 60.0;
/// A ray that passes this near a guard's chest means the guard.
const NEAR_MISS: f32 = 0.8;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Marker {
    pub at: Vec3,
    pub is_danger: bool,
    /// How much longer it shows.
    pub seconds: f32,
}

/// An empty hand that is squeezed points, and its trigger sets the marker. Call it once all else
/// that these buttons can mean has had its turn.
pub fn point(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    for side in Side::BOTH {
        let player = &state.players[index];
        let (controls, hand) = (&player.controls, &player.hands[side]);
        let trigger = controls.trigger[side];
        let points = controls.squeeze[side].is_unspent() && hand.item.is_none();
        // Both triggers together are the start of a jump.
        let is_alone = !controls.trigger[side.other()].is_down();
        if points && is_alone && trigger.was_pressed() && trigger.is_unspent() {
            set(hand.aim, state, index, stage, log);
        }
    }
}

pub fn set(ray: Pose, state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    let hit =
        stage.solids.ray_where(ray.position, ray.forward(), FURTHEST, |hit| !hit.surface.glass);
    let end = hit.map_or(ray * (Vec3::NEG_Z * FURTHEST), |hit| hit.point);
    let guards =
        state.guards.iter().filter(|guard| guard.is_alive() && !state.party.defends(index));
    let opponents = state
        .players
        .iter()
        .filter(|other| other.is_alive() && state.party.are_opponents(index, other.seat));
    let heads = guards.map(|guard| guard.eye()).chain(opponents.map(|other| other.neck()));
    let danger = heads.into_iter().find(|&head| {
        let chest = head - Vec3::Y * 0.4;
        crate::math::nearest_on_segment(chest, ray.position, end).distance(chest) < NEAR_MISS
            && stage.solids.is_in_view(ray.position, head)
    });
    let (at, seconds) = (danger.unwrap_or(end), stage.rules.tuning.marker.seconds);
    if let Some(seat) = state.party.seats.get_mut(index) {
        seat.marker = Some(Marker { at, is_danger: danger.is_some(), seconds });
        log.push(EventKind::Point { at }, at);
    }
}

pub fn fade(state: &mut State) {
    for seat in &mut state.party.seats {
        seat.marker.take_if(|marker| count_down(&mut marker.seconds));
    }
}
