//! What a guest is sent of players: its own exactly, and of the others just enough to draw them.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Body, Form, Player};
use crate::input::marching::Marching;
use crate::input::{InputFrame, Motion};
use crate::math::coarse::{CoarseNumber, CoarsePoint, CoarsePose};
use crate::math::{Pose, Side, Sides, level};
use crate::settings::Settings;

/// Feet that go further than this at once are shown to cut there, not to move.
const LEAP_METRES: f32 = 0.5;

/// The bulk of a player, which follows from their input alone, so that they need not be sent it.
#[derive(Clone, Debug, Default)]
pub struct Recollection(Sides<Motion>, Marching);

/// Poses are from the feet.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Portrait {
    form: Form,
    feet: CoarsePoint,
    head: CoarsePose,
    hands: Sides<Option<HandPortrait>>,
    waist: Option<CoarsePose>,
    ankles: Sides<Option<CoarsePose>>,
    stride: CoarsePoint,
    belt_yaw: CoarseNumber,
    heading: Option<CoarseNumber>,
    height: CoarseNumber,
    health: u16,
    cuts: u8,
    is_grounded: bool,
    is_paused: bool,
    is_tracked: bool,
    eye_height: CoarseNumber,
    is_left_handed: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct HandPortrait {
    grip: CoarsePose,
    grip_from_aim: CoarsePose,
    trigger: bool,
    squeeze: bool,
}

fn between(from: Option<CoarsePose>, to: Option<CoarsePose>, fraction: f32) -> Option<Pose> {
    from.map(|from| from.lerp(to.unwrap_or(from), fraction))
}

impl Player {
    pub fn recollection(&self) -> Recollection {
        let motions = Sides::from_fn(|side| self.tracking.hands[side].motion.clone());
        Recollection(motions, self.pace.marching.clone())
    }

    pub fn recalling(&self, Recollection(motions, marching): Recollection) -> Self {
        let mut player = self.clone();
        (player.tracking.hands.left.motion, player.tracking.hands.right.motion) =
            (motions.left, motions.right);
        player.pace.marching = marching;
        player
    }

    pub fn portrait(&self, settings: &Settings) -> Portrait {
        let from_feet = |pose: Pose| CoarsePose::from(pose.moved(-self.body.feet));
        let tracker =
            |pose: Option<Pose>| pose.map(|pose| from_feet(self.world_from_play() * pose));
        let hand = |side: Side| {
            let hand = &self.hands[side];
            self.tracking.hands[side].seen.then(|| HandPortrait {
                grip: from_feet(hand.grip),
                grip_from_aim: (hand.grip.inverse() * hand.aim).into(),
                trigger: self.controls.trigger[side].is_down() || hand.is_holding_on(),
                squeeze: self.controls.squeeze[side].is_down(),
            })
        };
        Portrait {
            form: self.form,
            feet: self.body.feet.into(),
            head: from_feet(self.head()),
            hands: Sides::from_fn(hand),
            waist: tracker(self.tracking.waist),
            ankles: Sides::from_fn(|side| tracker(self.tracking.feet[side])),
            stride: (self.stride * f32::from(self.velocity != Vec3::ZERO)).into(),
            belt_yaw: (self.belt_yaw + self.rig_yaw).into(),
            heading: self.pace.heading.map(|yaw| (yaw + self.rig_yaw).into()),
            height: self.body.height.into(),
            health: self.health.ceil() as u16,
            cuts: self.cuts as u8,
            is_grounded: self.body.grounded && self.climbing.is_none(),
            is_paused: self.is_suspended(),
            is_tracked: self.tracking.head_seen,
            eye_height: settings.player.eye_height.into(),
            is_left_handed: settings.player.left_handed,
        }
    }

    /// Takes the pose that lies `fraction` of the way from one portrait to the next.
    pub fn resemble(&mut self, [from, to]: [&Portrait; 2], fraction: f32, settings: &mut Settings) {
        // A snap turn is a cut too, but only a move is worth showing as one.
        let has_leapt =
            from.cuts != to.cuts && from.feet.get().distance(to.feet.get()) > LEAP_METRES;
        let fraction = if has_leapt { 0.0 } else { fraction };
        let (feet, head) = (from.feet.lerp(to.feet, fraction), from.head.lerp(to.head, fraction));
        if feet.distance(self.body.feet) > LEAP_METRES {
            self.cuts = self.cuts.wrapping_add(1);
        }
        let height = from.height.lerp(to.height, fraction);
        self.body = Body { feet, height, grounded: from.is_grounded };
        (self.form, self.health, self.paused) = (from.form, from.health.into(), from.is_paused);
        (self.lean, self.rig_yaw) = (level(head.position), 0.0);
        (self.stride, self.velocity) = (from.stride.get(), from.stride.get());
        self.belt_yaw = from.belt_yaw.turn(to.belt_yaw, fraction);
        self.pace.heading = from.heading.map(|yaw| yaw.turn(to.heading.unwrap_or(yaw), fraction));
        settings.player.eye_height = from.eye_height.get().clamp(0.8, 2.3);
        settings.player.left_handed = from.is_left_handed;

        let (lean, tracking, mut input) = (self.lean, &mut self.tracking, InputFrame::idle());
        let in_play_space = |pose: Pose| pose.moved(-lean);
        (tracking.head, tracking.head_seen) = (in_play_space(head), from.is_tracked);
        tracking.waist = between(from.waist, to.waist, fraction).map(in_play_space);
        for side in Side::BOTH {
            tracking.feet[side] =
                between(from.ankles[side], to.ankles[side], fraction).map(in_play_space);
            tracking.hands[side].seen = from.hands[side].is_some();
            let Some(shown) = from.hands[side] else { continue };
            let next = to.hands[side].unwrap_or(shown);
            let (hand, grip_from_aim) = (&mut self.hands[side], shown.grip_from_aim.get());
            hand.grip = shown.grip.lerp(next.grip, fraction).moved(feet);
            (hand.aim, tracking.hands[side].grip_from_aim) =
                (hand.grip * grip_from_aim, grip_from_aim);
            (input.hands[side].trigger, input.hands[side].squeeze) =
                (shown.trigger.into(), shown.squeeze.into());
        }
        self.controls.update(&input);
    }
}
