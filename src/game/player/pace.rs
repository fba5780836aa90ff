//! Where the wish to walk comes from: one source at a time.

use glam::{Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::Player;
use crate::content::rules::Rules;
use crate::input::InputFrame;
use crate::input::marching::{Limbs, Marching};
use crate::math::{Sides, heading, level, progress, yaw_toward};
use crate::settings::WalkSource;

/// Steps are quietest up to this share of the top speed: enough to catch up with a patrol.
const SNEAKING: f32 = 0.6;
/// In m/s, for a player's own legs, which cannot keep to a share of anything.
const SNEAKING_ON_FOOT: f32 = 1.0;
const RUNNING_HASTE: f32 = 0.7;
/// Of the top speed.
const MARCHING_LIMIT: f32 = 1.2;
const SLOWEST_HEADING: f32 = 0.2;
/// The cosine from the gaze beyond which a walk is backward, and says nothing of the hips.
const BACKWARD: f32 = -0.5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pace {
    has_treadmill: bool,
    /// The player's own legs make it, on a treadmill or in place.
    pub is_on_foot: bool,
    /// The yaw of the body in play space, where a tracker or a treadmill gives it.
    pub heading: Option<f32>,
    pub(super) marching: Marching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    Sneak,
    Walk,
    Run,
}

impl Player {
    /// From 0, sneaking, to 1, running.
    pub fn haste(&self, rules: &Rules) -> f32 {
        let top = rules.tuning.walk.speed;
        let sneaking = if self.pace.is_on_foot {
            SNEAKING_ON_FOOT.min(SNEAKING * top)
        } else {
            SNEAKING * top
        };
        progress(level(self.velocity).length(), sneaking + 1e-3, top)
    }

    pub(super) fn gait(&self, rules: &Rules) -> Gait {
        match self.haste(rules) {
            haste if haste > RUNNING_HASTE => Gait::Run,
            haste if haste > 0.0 => Gait::Walk,
            _ => Gait::Sneak,
        }
    }

    pub(super) fn walking_velocity(&mut self, input: &InputFrame, rules: &Rules) -> Vec3 {
        let (pace, tracking, gaze) = (&mut self.pace, &self.tracking, self.tracking.head.yaw());
        // A treadmill that has never moved is only a column of zeros, and leaves the stick working.
        pace.has_treadmill =
            input.treadmill.is_some_and(|belt| pace.has_treadmill || belt != Vec2::ZERO);
        let belt = input.treadmill.map(|belt| Vec3::new(belt.x, 0.0, belt.y));
        let on_foot = match rules.settings.locomotion.source {
            WalkSource::Auto => belt.filter(|_| pace.has_treadmill),
            // One that gives no velocity works by moving the stick.
            WalkSource::Treadmill => belt,
            WalkSource::Stick => None,
            WalkSource::WalkInPlace => {
                let hands = Sides::from_fn(|side| input.hands[side].grip.map(|grip| grip.position));
                let limbs =
                    Limbs { head: input.head, hands, waist: tracking.waist, feet: tracking.feet };
                if self.controls.recentre.is_down() || self.climbing.is_some() {
                    pace.marching = Marching::default();
                }
                let way = pace.marching.update(&limbs, rules.settings.locomotion.ease);
                Some(
                    (way * rules.settings.treadmill.gain)
                        .clamp_length_max(MARCHING_LIMIT * rules.tuning.walk.speed),
                )
            }
        };
        let is_forward = |way: &Vec3| {
            way.length() > SLOWEST_HEADING && way.normalize().dot(heading(gaze)) > BACKWARD
        };
        let of_treadmill = on_foot
            .and_then(|way| input.treadmill_yaw.or(Some(way).filter(is_forward).map(yaw_toward)));
        let is_marching = rules.settings.locomotion.source == WalkSource::WalkInPlace;
        let of_marching = pace.marching.heading().filter(|_| is_marching);
        pace.heading = tracking.waist.map(|waist| waist.yaw()).or(of_treadmill).or(of_marching);
        pace.is_on_foot = on_foot.is_some();

        let is_pushed = input.walk.length() > rules.tuning.walk.dead_zone;
        let stick =
            input.walk.clamp_length_max(1.0) * rules.tuning.walk.speed * f32::from(is_pushed);
        let by_stick = || Quat::from_rotation_y(gaze) * Vec3::new(stick.x, 0.0, -stick.y);
        Quat::from_rotation_y(self.rig_yaw) * on_foot.unwrap_or_else(by_stick)
    }
}
