//! Guesses how the back leans and twists, which head and hands only hint at.

use glam::{FloatExt, Vec3};

use super::bearing::Bearing;
use super::{Tracked, catch_up};
use crate::math::{Pose, heading, level, progress, wrap_angle};

/// Standing: the height of the skull's base, and from there down to the pelvis.
const SKULL_HEIGHT: f32 = 0.95;
const TORSO: f32 = 0.37;
pub const LOWEST_PELVIS: f32 = 0.08;
/// Radians of lean for looking straight down, and for each eye height that the head has dropped:
/// looking ahead, which is a squat, and more for looking down, which is a stoop.
const NOD_LEAN: f32 = 0.056;
const SQUAT_LEAN: f32 = 2.0;
const STOOP_LEAN: f32 = 4.3;
/// The sine of the deepest lean.
const DEEPEST_TILT: f32 = 0.93;
/// Low hands hang beside the pelvis, and each draws it this share of the way.
const HAND_PULL: f32 = 0.19;
/// The share of the way that the feet draw the pelvis over themselves, standing.
const FOOT_PULL: f32 = 0.91;
/// The tilt by which it sits behind them, for each eye height that the head has dropped.
const SIT_BACK: f32 = 0.64;
/// How far they may tilt the back of someone upright, and how that grows as the head drops.
const SWAY: f32 = 0.025;
const SWAY_GROWTH: f32 = 1.5;
/// The share of the head's turn that the chest takes, and radians for one hand leading the other.
const GAZE_TWIST: f32 = 0.7;
const HAND_TWIST: f32 = 1.3;
const FURTHEST_TWIST: f32 = 1.1;
const LAG: f32 = 0.065;

#[derive(Clone, Debug, Default)]
pub struct Posture {
    /// The chest's yaw from the hips'.
    pub twist: f32,
    /// The sine of the gaze's angle under the horizon.
    nod: f32,
    /// What the hands and feet add to the tilt.
    pull: Vec3,
}

impl Posture {
    /// Gives the back's direction. `skull` has the hips' yaw, and `support` is between the feet.
    pub fn update(
        &mut self,
        skull: Pose,
        support: Option<Vec3>,
        tracked: &Tracked,
        bearing: &Bearing,
        seconds: f32,
    ) -> Vec3 {
        let share = catch_up(seconds, LAG);
        self.nod = self.nod.lerp(-tracked.head.forward().y, share);
        self.twist = self.twist.lerp(wanted_twist(tracked, bearing), share);

        // A tilt is the level part of the back's direction, from the hips' yaw.
        let from_skull = |point: Vec3| skull.inverse() * point / tracked.eye_height;
        let tilt_over = |point: Vec3| -level(from_skull(point)) / TORSO;
        let skull_height = (skull.position.y - tracked.floor) / tracked.eye_height;
        let drop = (SKULL_HEIGHT - skull_height).max(0.0);
        let lean = NOD_LEAN * self.nod + drop * (SQUAT_LEAN + STOOP_LEAN * self.nod).max(0.0);
        let usual = heading(self.twist) * libm::sinf(lean.min(libm::asinf(DEEPEST_TILT)));

        let mut pull = Vec3::ZERO;
        for grip in tracked.grips.iter().flatten() {
            let lowness = progress(-from_skull(grip.position).y, 0.7 * TORSO, TORSO);
            pull += tilt_over(grip.position).clamp_length_max(1.0) * lowness * HAND_PULL;
        }
        if let Some(support) = support {
            let to_feet = tilt_over(support) - Vec3::Z * SIT_BACK * drop - usual - pull;
            let to_feet = to_feet.clamp_length_max(SWAY + SWAY_GROWTH * drop);
            pull += to_feet * FOOT_PULL * (1.0 - bearing.gait);
        }
        self.pull = self.pull.lerp(pull, share);

        let tilt = above_ground((usual + self.pull).clamp_length_max(DEEPEST_TILT), skull_height);
        skull.rotation * tilt.with_y((1.0 - tilt.length_squared()).max(0.0).sqrt())
    }
}

/// Near the ground the body lies down rather than go through it.
fn above_ground(tilt: Vec3, skull_height: f32) -> Vec3 {
    let room = progress(skull_height - LOWEST_PELVIS, 0.0, TORSO);
    let least_squared = 1.0 - room * room;
    if tilt.length_squared() >= least_squared {
        return tilt;
    }
    tilt.with_z(-(least_squared - tilt.x * tilt.x).sqrt())
}

fn wanted_twist(tracked: &Tracked, bearing: &Bearing) -> f32 {
    let gaze = GAZE_TWIST * wrap_angle(bearing.gaze_yaw - bearing.hips_yaw);
    let hands = tracked.grips.left.zip(tracked.grips.right).map_or(0.0, |(left, right)| {
        let right_lead = (right.position - left.position).dot(heading(bearing.hips_yaw + gaze));
        HAND_TWIST * right_lead / tracked.eye_height
    });
    (gaze + hands).clamp(-FURTHEST_TWIST, FURTHEST_TWIST)
}
