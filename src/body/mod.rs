//! Full-body IK: tracked poses in, joints out. Constant lengths are fractions of the eye height.

mod arm;
mod bearing;
mod foot;
mod legs;
mod limb;
mod posture;
mod spine;
#[cfg(test)]
mod tests;

use glam::{Quat, Vec3};

use crate::math::{Pose, Side, Sides};
use arm::Arm;
use bearing::Bearing;
use legs::Legs;
use spine::Spine;

/// All in the world. +Y is up, -Z is forward, and positive yaw turns left.
#[derive(Clone, Copy, Debug)]
pub struct Tracked {
    pub head: Pose,
    pub grips: Sides<Option<Pose>>,
    /// A calibrated tracker: the pelvis.
    pub waist: Option<Pose>,
    /// Calibrated trackers: the ankles.
    pub feet: Sides<Option<Pose>>,
    /// The height of the ground under the player, or of the bottom of the body in the air.
    pub floor: f32,
    /// False while climbing, jumping or falling in the game: the legs hang.
    pub is_grounded: bool,
    /// The artificial walking velocity, from a stick or a treadmill.
    pub stride: Vec3,
    /// The body's yaw, where a treadmill gives it.
    pub heading: Option<f32>,
    /// Standing.
    pub eye_height: f32,
    /// A teleport, snap turn or respawn happened: the pose is carried along without a step.
    pub is_cut: bool,
}

/// In the world. Poses face -Z when upright.
#[derive(Clone, Copy, Debug, Default)]
pub struct Joints {
    pub hips_yaw: f32,
    pub pelvis: Pose,
    pub chest: Pose,
    pub neck: Vec3,
    pub shoulders: Sides<Vec3>,
    pub elbows: Sides<Vec3>,
    pub wrists: Sides<Vec3>,
    pub hips: Sides<Vec3>,
    pub knees: Sides<Vec3>,
    pub ankles: Sides<Pose>,
}

#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub joints: Joints,
    last_head: Option<Pose>,
    bearing: Bearing,
    spine: Spine,
    legs: Legs,
    arms: Sides<Arm>,
}

impl Figure {
    /// `floor_at` gives the ground's height near a point, and is asked about twice a step.
    /// The first call snaps.
    pub fn update(
        &mut self,
        tracked: &Tracked,
        seconds: f32,
        floor_at: impl Fn(Vec3) -> Option<f32>,
    ) {
        let Some(tracked) = &tracked.repaired(self.last_head) else { return };
        let is_first = self.last_head.replace(tracked.head).is_none();
        // In unlimited time, everything that eases arrives.
        let seconds = if is_first { f32::INFINITY } else { seconds.max(1e-4) };
        if is_first {
            self.bearing = Bearing::new(tracked);
        } else if tracked.is_cut {
            let new_from_old = self.bearing.cut(tracked);
            self.legs.carry(new_from_old, tracked, &floor_at);
            self.joints.carry_limbs(new_from_old);
        }
        self.bearing.update(tracked, seconds);

        let before = self.joints;
        let joints = &mut self.joints;
        joints.hips_yaw = self.bearing.hips_yaw;
        let support = (!is_first && tracked.is_grounded).then(|| self.legs.support());
        self.spine.pose(joints, support, tracked, &self.bearing, seconds);
        self.legs.step(joints, tracked, &self.bearing, seconds, &floor_at);
        self.spine.sink(joints, self.legs.shortfall(joints, tracked), tracked, seconds);
        for side in Side::BOTH {
            self.legs.pose(side, joints, &before, tracked, seconds);
            self.arms[side].pose(side, joints, &before, tracked, seconds);
        }
    }
}

impl Joints {
    /// The rest is posed afresh, but elbows and knees remember which way they bent.
    fn carry_limbs(&mut self, new_from_old: Pose) {
        let Self { shoulders, elbows, wrists, hips, knees, ankles, .. } = self;
        let points = [shoulders, elbows, wrists, hips, knees].into_iter().flat_map(Sides::iter_mut);
        points.for_each(|point| *point = new_from_old * *point);
        ankles.iter_mut().for_each(|ankle| *ankle = new_from_old * *ankle);
    }
}

impl Tracked {
    /// Runtimes report zero quaternions and NaN while they look for a device.
    fn repaired(&self, last_head: Option<Pose>) -> Option<Self> {
        let head = repaired(self.head, last_head.unwrap_or_default().rotation).or(last_head)?;
        let tracker = |pose: Option<Pose>| {
            pose.filter(|pose| has_rotation(*pose) && pose.position.is_finite())
                .map(Pose::normalized)
        };
        Some(Self {
            head,
            grips: Sides::from_fn(|side| repaired(self.grips[side]?, head.rotation)),
            waist: tracker(self.waist),
            feet: Sides::from_fn(|side| tracker(self.feet[side])),
            heading: self.heading.filter(|yaw| yaw.is_finite()),
            eye_height: self.eye_height.max(0.5),
            ..*self
        })
    }
}

fn has_rotation(pose: Pose) -> bool {
    pose.rotation.is_finite() && pose.rotation.length_squared() > 0.01
}

fn repaired(pose: Pose, fallback: Quat) -> Option<Pose> {
    let rotation = if has_rotation(pose) { pose.rotation.normalize() } else { fallback };
    pose.position.is_finite().then_some(Pose::new(pose.position, rotation))
}

/// How much of the way to its goal something that lags by `lag` seconds comes in `seconds`.
fn catch_up(seconds: f32, lag: f32) -> f32 {
    1.0 - libm::expf(-seconds / lag)
}
