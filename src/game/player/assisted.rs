//! Climbing with one hand and no pulling: the hand takes hold by pointing, the stick moves the body
//! over the holds, and the jump button leaps.

use glam::Vec3;

use super::holds::{Purchase, hold_near};
use super::{Player, Surroundings};
use crate::content::tuning::Climb;
use crate::input::STEP_SECONDS;
use crate::math::{Side, heading};

const SPEED: f32 = 1.3;
pub const LEAP_SPEED: f32 = 4.8;
/// How far from a hold the ray, or the hand that feels its way up, may be.
const SLACK: f32 = 0.25;
/// From the hand to a hold that it points at: on a wall, and underfoot.
const WALL_RANGE: f32 = 1.0;
const UNDERFOOT_RANGE: f32 = 2.0;
/// The eyes go no further than this from the last hold.
const ARM: f32 = 1.0;
const WALL_DISTANCE: f32 = 0.38;
const PULL_IN: f32 = 0.5;

fn near(point: Vec3, around: Surroundings<'_>) -> Option<Purchase> {
    hold_near(point, around.solids, &Climb { reach: SLACK, ..around.rules.tuning.climb.clone() })
}

impl Player {
    fn is_underfoot(&self, hold: Vec3) -> bool {
        hold.y < self.body.feet.y + 0.15
    }

    /// It always has a way into its wall.
    pub(super) fn hold_pointed_at(&self, side: Side, around: Surroundings<'_>) -> Option<Purchase> {
        let (hand, gaze) = (&self.hands[side], heading(self.head().yaw()));
        let from = hand.grip.position;
        let end = around.solids.reach(from, from + hand.aim.forward() * UNDERFOOT_RANGE, 0.03);
        let strides = (from.distance(end) / SLACK).ceil().max(1.0);
        let mut points =
            (0..=strides as u8).rev().map(|stride| from.lerp(end, f32::from(stride) / strides));
        let is_in_range = |hold: &Purchase| {
            hold.point.distance(from) <= WALL_RANGE
                || (self.body.grounded && self.is_underfoot(hold.point))
        };
        let Purchase { point, inward } =
            points.find_map(|point| near(point, around).filter(is_in_range))?;
        let usual = if self.is_underfoot(point) { -gaze } else { gaze };
        Some(Purchase {
            point,
            inward: inward.filter(|inward| inward.dot(usual) > 0.0).or(Some(usual)),
        })
    }

    /// Returns how hard it is asking to get on to a ledge.
    pub(super) fn climb_by_stick(&mut self, side: Side, around: Surroundings<'_>) -> Vec3 {
        let (stick, head) = (self.controls.walk, self.head());
        let is_asked = around.rules.settings.uses_buttons()
            && stick.length() > around.rules.tuning.walk.dead_zone;
        let Some(hold) = self.hands[side].hold.filter(|_| is_asked) else { return Vec3::ZERO };
        let inward = hold.inward.unwrap_or(heading(head.yaw()));
        let along = inward.cross(Vec3::Y);
        let gap = (hold.place - self.body.feet).dot(inward) - WALL_DISTANCE;
        let way = if self.is_underfoot(hold.place) && gap < -0.05 {
            // Out over the edge first.
            inward * stick.y.min(0.0)
        } else {
            let sideways = along * stick.x * along.dot(head.right()).signum();
            (Vec3::Y * stick.y + sideways).clamp_length_max(1.0)
                + inward * (2.0 * gap).clamp(-0.5, 0.5)
        };
        let by = way * SPEED * STEP_SECONDS;
        let feeler =
            around.solids.reach(head.position, head.position + inward * 2.0 * WALL_DISTANCE, 0.04);
        let feeler = if feeler.distance(head.position) < 1.9 * WALL_DISTANCE {
            feeler
        } else {
            head.position + inward * WALL_DISTANCE
        };
        let place = near(feeler, around).map_or(hold.place, |next| next.point - inward * 0.04);
        let [before, after] = [head.position, head.position + by].map(|eyes| eyes.distance(place));
        if after <= ARM.max(before) || self.is_underfoot(place) {
            self.body.fly(by, Vec3::ZERO, around.terrain());
        }
        self.hands[side].hold.iter_mut().for_each(|hold| hold.place = place);
        self.anchor_holds_anew();
        inward * PULL_IN * f32::from(stick.y > 0.0)
    }
}
