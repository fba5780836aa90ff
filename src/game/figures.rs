//! Poses each player's body. Play never depends on it.

use glam::Vec3;

use super::player::Form;
use super::{Stage, State};
use crate::body::{Figure, Tracked};
use crate::input::STEP_SECONDS;
use crate::math::{Pose, Sides, approach, ease, yaw_pitch};

/// A foot finds the floor from this far above or below the body's own.
const FOOTING: f32 = 0.6;
const SLUMP_SECONDS: f32 = 0.5;
/// From the feet, as shares of the height of the eyes.
const SLUMPED_HEAD: Vec3 = Vec3::new(0.0, 0.46, -0.12);
const SLUMPED_HAND: Vec3 = Vec3::new(0.15, 0.06, -0.2);

#[derive(Clone, Debug, Default)]
pub struct Posed {
    pub figure: Figure,
    /// As others see them, which is slumped while the player is down.
    pub head: Pose,
    pub grips: Sides<Option<Pose>>,
    slump: f32,
    cuts: Option<u32>,
}

pub fn pose(state: &mut State, index: usize, stage: &Stage) {
    let (player, posed) = (&state.players[index], &mut state.bodies[index]);
    if player.form != Form::Body {
        posed.cuts = None;
        return;
    }
    let (world_from_play, floor) = (player.world_from_play(), player.body.feet.y);
    let mut tracked = Tracked {
        head: player.head(),
        grips: Sides::from_fn(|side| {
            player.tracking.hands[side].seen.then_some(player.hands[side].grip)
        }),
        waist: player.tracking.waist.map(|waist| world_from_play * waist),
        feet: Sides::from_fn(|side| player.tracking.feet[side].map(|foot| world_from_play * foot)),
        floor,
        is_grounded: player.is_on_feet(),
        stride: if player.velocity == Vec3::ZERO { Vec3::ZERO } else { player.stride },
        heading: player.pace.heading.map(|yaw| yaw + player.rig_yaw),
        eye_height: stage.rules_of(index).settings.player.eye_height,
        is_cut: posed.cuts.replace(player.cuts) != Some(player.cuts),
    };
    let is_down = state.party.is_open() && !player.is_alive();
    posed.slump = approach(posed.slump, is_down.into(), STEP_SECONDS / SLUMP_SECONDS);
    if posed.slump > 0.0 {
        slump(&mut tracked, player.body.feet, ease(posed.slump));
    }
    (posed.head, posed.grips) = (tracked.head, tracked.grips);
    posed.figure.update(&tracked, STEP_SECONDS, |point| {
        let hit = stage.solids.ray(point.with_y(floor + FOOTING), Vec3::NEG_Y, 2.0 * FOOTING)?;
        Some(hit.point.y).filter(|_| !hit.is_exit || hit.point.y <= floor + 0.01)
    });
}

/// Takes a body `share` of the way down on to its haunches, with its hands on the floor.
fn slump(tracked: &mut Tracked, feet: Vec3, share: f32) {
    let (yaw, size) = (tracked.head.yaw(), tracked.eye_height);
    let posed = |place: Vec3, pitch| {
        Pose::new(Pose::turned(feet, yaw) * (place * size), yaw_pitch(yaw, pitch))
    };
    tracked.head = tracked.head.lerp(posed(SLUMPED_HEAD, -0.7), share);
    tracked.grips = Sides::from_fn(|side| {
        let fallen = posed(SLUMPED_HAND.with_x(SLUMPED_HAND.x * side.sign()), 0.6);
        Some(tracked.grips[side].unwrap_or(fallen).lerp(fallen, share))
    });
    (tracked.waist, tracked.feet) = Default::default();
}
