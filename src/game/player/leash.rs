//! Holds a guest's input to what a body can do.

use glam::Vec3;

use super::Player;
use crate::content::rules::Rules;
use crate::input::{InputFrame, STEP_SECONDS};
use crate::math::Pose;

const HEAD_HEIGHTS: [f32; 2] = [0.05, 2.5];
/// From the head.
const LONGEST_ARM: f32 = 1.5;
const LONGEST_LEG: f32 = 2.5;
/// From a grip to its aim.
const LONGEST_CONTROLLER: f32 = 0.3;
/// Real steps go no faster than this for long, but may lunge this far at any speed.
const FASTEST_STEPS: f32 = 3.0;
pub const LONGEST_LUNGE: f32 = 0.8;
/// Of the top speed.
const FASTEST_TREADMILL: f32 = 2.0;

fn tether(pose: &mut Option<Pose>, to: Vec3, length: f32) {
    if let Some(pose) = pose.as_mut().filter(|pose| pose.position.distance(to) > length) {
        pose.position = to.move_towards(pose.position, length);
    }
}

impl Player {
    pub fn plausible(&self, input: &InputFrame, rules: &Rules) -> InputFrame {
        let mut input = *input;
        if self.leash.is_none() {
            return input;
        }
        if let Some(head) = &mut input.head {
            head.position.y = head.position.y.clamp(HEAD_HEIGHTS[0], HEAD_HEIGHTS[1]);
        }
        let head = input.head.unwrap_or(self.tracking.head).position;
        for hand in input.hands.iter_mut() {
            tether(&mut hand.grip, head, LONGEST_ARM);
            tether(&mut hand.aim, hand.grip.map_or(head, |grip| grip.position), LONGEST_CONTROLLER);
        }
        let trackers = input.feet.iter_mut().chain([&mut input.waist]);
        trackers.for_each(|tracker| tether(tracker, head, LONGEST_LEG));
        let fastest = FASTEST_TREADMILL * rules.tuning.walk.speed;
        InputFrame {
            treadmill: input.treadmill.map(|belt| belt.clamp_length_max(fastest)),
            ..input
        }
    }

    /// As much of a real step as is believed. The rest only moves play space.
    pub(super) fn believed(&mut self, step: Vec3) -> Vec3 {
        let Some(slack) = &mut self.leash else { return step };
        *slack = (*slack + FASTEST_STEPS * STEP_SECONDS).min(LONGEST_LUNGE);
        let step = step.clamp_length_max(*slack);
        *slack = (*slack - step.length()).max(0.0);
        step
    }

    /// A hand that is not tracked stays where it was in play space, which a leap leaves behind.
    pub(super) fn gather_hands(&mut self) {
        let head = self.tracking.head.position;
        for hand in self.tracking.hands.iter_mut().filter(|_| self.leash.is_some()) {
            if hand.grip.position.distance(head) > LONGEST_ARM + 0.01 {
                hand.grip.position = head.move_towards(hand.grip.position, LONGEST_ARM);
            }
        }
    }
}
