//! Numbers to the nearest thousandth, which pack small and are always finite.

use glam::{IVec3, Quat, Vec3, Vec4};
use serde::{Deserialize, Serialize};

use super::Pose;

const PARTS: f32 = 1000.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct CoarseNumber(i32);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct CoarsePoint(IVec3);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CoarsePose(CoarsePoint, [i16; 4]);

impl From<f32> for CoarseNumber {
    fn from(number: f32) -> Self {
        Self((number * PARTS).round() as i32)
    }
}

impl From<Vec3> for CoarsePoint {
    fn from(point: Vec3) -> Self {
        Self((point * PARTS).round().as_ivec3())
    }
}

impl From<Pose> for CoarsePose {
    fn from(Pose { position, rotation }: Pose) -> Self {
        Self(position.into(), rotation.to_array().map(|part| (part * PARTS).round() as i16))
    }
}

impl CoarseNumber {
    pub fn get(self) -> f32 {
        self.0 as f32 / PARTS
    }

    pub fn lerp(self, to: Self, fraction: f32) -> f32 {
        self.get() + (to.get() - self.get()) * fraction
    }

    /// As angles, by the shorter way round.
    pub fn turn(self, to: Self, fraction: f32) -> f32 {
        self.get() + super::wrap_angle(to.get() - self.get()) * fraction
    }
}

impl CoarsePoint {
    pub fn get(self) -> Vec3 {
        self.0.as_vec3() / PARTS
    }

    pub fn lerp(self, to: Self, fraction: f32) -> Vec3 {
        self.get().lerp(to.get(), fraction)
    }
}

impl CoarsePose {
    pub fn get(self) -> Pose {
        let rotation = Vec4::from(self.1.map(f32::from)).normalize_or(Vec4::W);
        Pose::new(self.0.get(), Quat::from_vec4(rotation))
    }

    pub fn lerp(self, to: Self, fraction: f32) -> Pose {
        self.get().lerp(to.get(), fraction)
    }
}
