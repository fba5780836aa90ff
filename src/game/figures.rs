//! Poses each player's body. Play never depends on it.

use glam::Vec3;

use super::{Stage, State};
use crate::body::{Figure, Tracked};
use crate::input::STEP_SECONDS;
use crate::math::Sides;

/// A foot finds the floor from this far above or below the body's own.
const FOOTING: f32 = 0.6;

#[derive(Clone, Debug, Default)]
pub struct Posed {
    pub figure: Figure,
    cuts: Option<u32>,
}

pub fn pose(state: &mut State, index: usize, stage: &Stage) {
    let (player, posed) = (&state.players[index], &mut state.bodies[index]);
    let (world_from_play, floor) = (player.world_from_play(), player.body.feet.y);
    let tracked = Tracked {
        head: player.head(),
        grips: Sides::from_fn(|side| {
            player.tracking.hands[side].seen.then_some(player.hands[side].grip)
        }),
        waist: player.tracking.waist.map(|waist| world_from_play * waist),
        feet: Sides::from_fn(|side| player.tracking.feet[side].map(|foot| world_from_play * foot)),
        floor,
        is_grounded: player.body.grounded && player.hands.iter().all(|hand| hand.hold.is_none()),
        stride: if player.velocity == Vec3::ZERO { Vec3::ZERO } else { player.stride },
        heading: player.pace.heading.map(|yaw| yaw + player.rig_yaw),
        eye_height: stage.rules.settings.player.eye_height,
        is_cut: posed.cuts.replace(player.cuts) != Some(player.cuts),
    };
    posed.figure.update(&tracked, STEP_SECONDS, |point| {
        let hit = stage.solids.ray(point.with_y(floor + FOOTING), Vec3::NEG_Y, 2.0 * FOOTING)?;
        Some(hit.point.y).filter(|_| !hit.is_exit || hit.point.y <= floor + 0.01)
    });
}
