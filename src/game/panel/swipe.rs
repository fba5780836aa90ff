//! The swipe that opens the panel, and the opposite one that closes it.

use std::collections::VecDeque;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::content::tuning;
use crate::game::player::Player;
use crate::input::{STEP_SECONDS, STEPS_PER_SECOND, count_down};
use crate::math::{Pose, Side};

/// Fitted poses and rounding leave a stroke of exactly the stated length this much short.
const SLACK: f32 = 0.005;
/// A stroke may stray from the sideways by this much of its length.
const SLANT: f32 = 1.0;
/// The hand must also cross this much of that length in the head's own frame, or turning round and
/// stepping aside would be swipes.
const OWN_SHARE: f32 = 0.25;
/// The hand comes back after a swipe, and with the trigger still held that is not another.
const RECOVERY_SECONDS: f32 = 0.5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Swipe {
    /// For each step, the hand in play space, and how far to the right of the head it was.
    trail: VecDeque<(Vec3, f32)>,
    recovering: f32,
}

fn is_free_to_swipe(player: &Player, side: Side) -> bool {
    let (hand, other) = (&player.hands[side], &player.hands[side.other()]);
    // Both triggers, in empty hands, are for jumping.
    let may_jump = other.item.is_none() && player.controls.trigger[side.other()].is_down();
    player.controls.trigger[side].is_free_or_captured()
        && player.tracking.hands[side].motion.is_continuous()
        && hand.item.is_none()
        && !hand.is_holding_on()
        && other.hold.is_none()
        && !may_jump
}

impl Swipe {
    /// Returns whether a swipe has just ended. It goes `toward` a side of the head.
    pub fn update(
        &mut self,
        player: &Player,
        side: Side,
        toward: Side,
        tuning: &tuning::Swipe,
    ) -> bool {
        self.recovering *= f32::from(player.controls.trigger[side].is_really_down());
        if !count_down(&mut self.recovering) || !is_free_to_swipe(player, side) {
            self.trail.clear();
            return false;
        }
        let (head, hand) = (player.tracking.head, player.tracking.hands[side].grip.position);
        let right = Pose::turned(Vec3::ZERO, head.yaw()).right();
        let aside = (hand - head.position).dot(right);
        let is_swipe = |&(before, aside_before): &(Vec3, f32)| {
            let along = (hand - before).dot(right) * toward.sign();
            along >= tuning.length - SLACK
                && (hand - before).reject_from_normalized(right).length() <= SLANT * along
                && (aside - aside_before) * toward.sign() >= OWN_SHARE * tuning.length
        };
        if self.trail.iter().any(is_swipe) {
            self.recovering = RECOVERY_SECONDS;
            return true;
        }
        self.trail.reserve((STEPS_PER_SECOND as usize).saturating_sub(self.trail.len()));
        self.trail.push_back((hand, aside));
        if self.trail.len() as f32 > (tuning.length / tuning.speed / STEP_SECONDS).round() {
            self.trail.pop_front();
        }
        false
    }
}
