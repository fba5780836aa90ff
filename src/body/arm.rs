//! Shoulders, elbows and wrists.

use glam::Vec3;

use super::limb::Limb;
use super::{Joints, Tracked, catch_up, repaired};
use crate::math::{Pose, Side, progress};

const COLLARBONE: f32 = 0.12;
/// The upper arm, and the forearm.
const BONE: f32 = 0.18;
/// How far the shoulder follows a hand at full stretch.
const SHRUG: f32 = 0.03;
/// From the grip. The forearm leaves a grip pose along +Y and a pointing pose along +Z.
const WRIST: Vec3 = Vec3::new(0.0, 0.041, 0.013);
/// Where a right elbow likes to point, from the chest: out, down and back.
const RESTING_BEND: Vec3 = Vec3::new(0.49, -0.19, 0.34);
/// How strongly the elbow lines up behind the hand instead.
const STRAIGHT_WRIST: f32 = 1.1;
/// Where an untracked right wrist hangs, from the neck, and how slowly it gets there.
const HANGING: Vec3 = Vec3::new(0.15, -0.33, -0.05);
const HANGING_LAG: f32 = 0.4;

#[derive(Clone, Debug, Default)]
pub struct Arm {
    /// From the neck and the hips' yaw, so that a lost hand travels with the body.
    wrist: Vec3,
}

impl Arm {
    pub fn pose(
        &mut self,
        side: Side,
        joints: &mut Joints,
        before: &Joints,
        tracked: &Tracked,
        seconds: f32,
    ) {
        let height = tracked.eye_height;
        let mirror = Vec3::new(side.sign(), 1.0, 1.0);
        let world_from_body = Pose::turned(joints.neck, joints.hips_yaw);
        let mut goal = joints.chest.rotation * (RESTING_BEND * mirror);
        if let Some(grip) = tracked.grips[side] {
            self.wrist = world_from_body.inverse() * (grip * (WRIST * height));
            goal += grip.rotation * WRIST.normalize() * STRAIGHT_WRIST;
        } else {
            self.wrist = self.wrist.lerp(HANGING * mirror * height, catch_up(seconds, HANGING_LAG));
        }
        let arm = joints.arm_to(side, world_from_body * self.wrist, height);
        let elbow = arm.follow(before.arm(side), before.elbows[side], BONE * height, goal, seconds);
        joints.set_arm(side, arm, elbow);
    }
}

impl Joints {
    /// Solves one arm again for a newer grip pose, keeping the elbow's swivel.
    pub fn reach(&mut self, side: Side, grip: Pose, eye_height: f32) {
        let Some(grip) = repaired(grip, self.chest.rotation) else { return };
        let arm = self.arm_to(side, grip * (WRIST * eye_height), eye_height);
        let bend = self.arm(side).bend(self.elbows[side]);
        self.set_arm(side, arm, arm.joint(BONE * eye_height, bend));
    }

    fn arm(&self, side: Side) -> Limb {
        Limb { root: self.shoulders[side], end: self.wrists[side] }
    }

    fn arm_to(&self, side: Side, wrist: Vec3, height: f32) -> Limb {
        let collarbone = self.chest.right() * side.sign() * COLLARBONE;
        let to_wrist = (wrist - self.neck) / height - collarbone;
        let strain = progress(to_wrist.length() / (2.0 * BONE), 0.7, 1.2);
        let pull = to_wrist.normalize_or_zero() * strain * SHRUG;
        // Shoulders rise and swing, but a hanging arm does not drag them down.
        let pull = pull - self.chest.up() * pull.dot(self.chest.up()).min(0.0);
        Limb { root: self.neck + (collarbone + pull).normalize() * COLLARBONE * height, end: wrist }
    }

    fn set_arm(&mut self, side: Side, arm: Limb, elbow: Vec3) {
        self.shoulders[side] = arm.root;
        self.elbows[side] = elbow;
        self.wrists[side] = arm.end;
    }
}
