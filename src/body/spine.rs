//! Hangs the neck, chest and pelvis from the head.

use glam::{Quat, Vec3};

use super::bearing::Bearing;
use super::limb::Limb;
use super::posture::{LOWEST_PELVIS, Posture};
use super::{Joints, Tracked};
use crate::math::{Pose, approach, level};

/// What the head turns about, from the eyes.
const SKULL_BASE: Vec3 = Vec3::new(0.0, -0.045, 0.052);
const NECK: f32 = 0.045;
/// The share of the head's tilt that the neck takes.
const NECK_FLEX: f32 = 0.35;
/// From the neck to the pelvis, standing.
const BACK: f32 = 0.33;
/// Each half of the back, which is never quite straight.
const BACK_BONE: f32 = BACK * 0.503;
/// How much of its length the back loses by curling when it is level.
const CURL: f32 = 0.1;
/// The chest stays this far under the eyes, out of the view.
const CHEST_CLEARANCE: f32 = 0.03;
/// The torso sinks this far to keep the heels down, and rises by this much a second.
const DEEPEST_SINK: f32 = 0.013;
const RISE_SPEED: f32 = 0.05;
const TRACKER_FADE_SECONDS: f32 = 0.4;

#[derive(Clone, Debug, Default)]
pub struct Spine {
    posture: Posture,
    sunk: f32,
    /// The tracker's last pose, from the skull's base and the hips' yaw, and its share.
    waist: Pose,
    waist_weight: f32,
}

impl Spine {
    pub fn pose(
        &mut self,
        joints: &mut Joints,
        support: Option<Vec3>,
        tracked: &Tracked,
        bearing: &Bearing,
        seconds: f32,
    ) {
        let height = tracked.eye_height;
        let skull = Pose::turned(tracked.head * (SKULL_BASE * height), bearing.hips_yaw);
        if let Some(waist) = tracked.waist {
            self.waist = skull.inverse() * waist;
        }
        let weight = f32::from(tracked.waist.is_some());
        self.waist_weight = approach(self.waist_weight, weight, seconds / TRACKER_FADE_SECONDS);
        let waist = skull * self.waist;

        let guessed_up = self.posture.update(skull, support, tracked, bearing, seconds);
        let tracked_up = (skull.position - waist.position).normalize_or(Vec3::Y);
        let up = guessed_up.lerp(tracked_up, self.waist_weight);
        joints.neck = skull.position - up.lerp(tracked.head.up(), NECK_FLEX) * NECK * height;

        let length = BACK * (1.0 - CURL * level(guessed_up).length()) * height;
        let tilt = Quat::from_rotation_arc(Vec3::Y, guessed_up.midpoint(Vec3::Y).normalize());
        let guess = Pose::new(joints.neck - guessed_up * length, tilt * skull.rotation);
        joints.pelvis = guess.lerp(waist, self.waist_weight);

        // Half of a guessed twist makes up for hips that lag, and tracked hips do not.
        let twist = self.posture.twist * (1.0 - self.waist_weight / 2.0);
        joints.chest = chest(joints, bearing.hips_yaw + twist, height);
    }

    /// Lowers an untracked torso toward feet that the legs fall short of, and out of the view.
    pub fn sink(&mut self, joints: &mut Joints, shortfall: f32, tracked: &Tracked, seconds: f32) {
        let height = tracked.eye_height;
        // Rising slowly keeps the shoulders from bobbing with every step.
        let held = (self.sunk - RISE_SPEED * height * seconds).max(0.0);
        self.sunk = shortfall.min(DEEPEST_SINK * height).max(held);
        let in_view = joints.chest.position.y + CHEST_CLEARANCE * height - tracked.head.position.y;
        let room = joints.pelvis.position.y - tracked.floor - LOWEST_PELVIS * height;
        let drop = self.sunk.max(in_view.min(room)) * (1.0 - self.waist_weight);
        for point in [&mut joints.neck, &mut joints.chest.position, &mut joints.pelvis.position] {
            point.y -= drop;
        }
    }
}

fn chest(joints: &Joints, yaw: f32, height: f32) -> Pose {
    let back = Limb { root: joints.pelvis.position, end: joints.neck };
    let along_back = Quat::from_rotation_arc(Vec3::Y, back.axis()) * Quat::from_rotation_y(yaw);
    let position = back.joint(BACK_BONE * height, along_back * Vec3::Z);
    let curl = Quat::from_rotation_arc(back.axis(), (joints.neck - position).normalize());
    Pose::new(position, curl * along_back)
}
