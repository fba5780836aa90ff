use std::ops::Mul;

use glam::{Mat4, Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::{level, progress, yaw_toward};

/// A position and a rotation. Name one for both its spaces: `world_from_play * play_from_hand`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub position: Vec3,
    pub rotation: Quat,
}

impl Pose {
    #[cfg(test)]
    pub const IDENTITY: Self = Self::at(Vec3::ZERO);

    pub const fn new(position: Vec3, rotation: Quat) -> Self {
        Self { position, rotation }
    }

    pub const fn at(position: Vec3) -> Self {
        Self::new(position, Quat::IDENTITY)
    }

    pub fn turned(position: Vec3, yaw: f32) -> Self {
        Self::new(position, Quat::from_rotation_y(yaw))
    }

    pub fn inverse(self) -> Self {
        let rotation = self.rotation.inverse();
        Self::new(rotation * -self.position, rotation)
    }

    pub fn normalized(self) -> Self {
        Self::new(self.position, self.rotation.normalize())
    }

    pub fn moved(self, by: Vec3) -> Self {
        Self::new(self.position + by, self.rotation)
    }

    pub fn forward(self) -> Vec3 {
        self.rotation * Vec3::NEG_Z
    }

    pub fn right(self) -> Vec3 {
        self.rotation * Vec3::X
    }

    pub fn up(self) -> Vec3 {
        self.rotation * Vec3::Y
    }

    /// The heading. Looking straight down the gaze has none, so the crown's takes over.
    pub fn yaw(self) -> f32 {
        let forward = self.forward();
        let steepness = progress(forward.y.abs(), 0.85, 0.98);
        yaw_toward(level(forward) - level(self.up()) * steepness * forward.y.signum())
    }

    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        let position = self.position.lerp(other.position, fraction);
        Self::new(position, self.rotation.normalize().slerp(other.rotation.normalize(), fraction))
    }

    pub fn matrix(self) -> Mat4 {
        Mat4::from_rotation_translation(self.rotation, self.position)
    }
}

impl Mul for Pose {
    type Output = Self;

    fn mul(self, inner: Self) -> Self {
        Self::new(self * inner.position, self.rotation * inner.rotation)
    }
}

impl Mul<Vec3> for Pose {
    type Output = Vec3;

    fn mul(self, point: Vec3) -> Vec3 {
        self.position + self.rotation * point
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::yaw_pitch;

    #[test]
    fn yaw_survives_any_pitch_even_past_the_vertical() {
        for pitch in [-100.0_f32, -90.0, -70.0, 0.0, 45.0, 90.0, 100.0] {
            let pose = Pose::new(Vec3::ZERO, yaw_pitch(1.0, pitch.to_radians()));
            assert!((pose.yaw() - 1.0).abs() < 1e-4, "pitch {pitch}");
        }
    }

    #[test]
    fn a_pose_undoes_its_inverse() {
        let pose = Pose::new(Vec3::new(1.0, 2.0, 3.0), yaw_pitch(0.7, -0.3));
        assert!((pose * (pose.inverse() * Vec3::X)).abs_diff_eq(Vec3::X, 1e-5));
    }
}
