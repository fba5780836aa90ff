use glam::{Mat4, Vec3, Vec4};
use wide::f32x4;

use crate::math::{Bounds, Pose, Quartet};

pub const NEAR_METRES: f32 = 0.02;

#[derive(Clone, Copy, Debug)]
pub struct Eye {
    pub pose: Pose,
    pub fov: Fov,
}

/// The four angles from straight ahead, in radians, as OpenXR gives them: left and down are
/// negative.
#[derive(Clone, Copy, Debug)]
pub struct Fov {
    pub left: f32,
    pub right: f32,
    pub up: f32,
    pub down: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Frustum {
    origin: Vec3,
    /// The x, y and z of the normals of its four sides, so that all four are tested at once.
    inward: [f32x4; 3],
}

impl Fov {
    pub fn centred(vertical_degrees: f32, [width, height]: [u32; 2]) -> Self {
        let up = vertical_degrees.to_radians() / 2.0;
        let right = (up.tan() * width as f32 / height.max(1) as f32).atan();
        Self { left: -right, right, up, down: -up }
    }

    /// Left, right, down and up.
    pub fn tangents(self) -> [f32; 4] {
        [self.left, self.right, self.down, self.up].map(f32::tan)
    }
}

impl Eye {
    /// A pair of eyes like those of a usual headset.
    pub fn pair(head: Pose) -> [Self; 2] {
        const HALF_SEPARATION: f32 = 0.032;
        let fov = Fov::centred(100.0, [9, 10]);
        [-HALF_SEPARATION, HALF_SEPARATION]
            .map(|x| Self { pose: head * Pose::at(Vec3::X * x), fov })
    }

    /// Depth runs from 1 at the near plane to 0 at infinity, where floats have precision to spare.
    pub fn clip_from_world(&self) -> Mat4 {
        let [left, right, down, up] = self.fov.tangents();
        let (width, height) = (right - left, up - down);
        let clip_from_eye = Mat4::from_cols(
            Vec4::X * 2.0 / width,
            Vec4::Y * 2.0 / height,
            Vec4::new((right + left) / width, (up + down) / height, 0.0, -1.0),
            Vec4::Z * NEAR_METRES,
        );
        clip_from_eye * self.pose.inverse().matrix()
    }

    pub fn frustum(&self) -> Frustum {
        let [left, right, down, up] = self.fov.tangents();
        let inward = [[1.0, 0.0, left], [-1.0, 0.0, -right], [0.0, 1.0, down], [0.0, -1.0, -up]];
        let inward = inward.map(|normal| self.pose.rotation * Vec3::from(normal));
        let inward = [0, 1, 2].map(|axis| inward.map(|normal| normal[axis]).into());
        Frustum { origin: self.pose.position, inward }
    }
}

impl Frustum {
    /// Whether any of a box may be within it.
    #[inline]
    pub fn meets(&self, bounds: Bounds) -> bool {
        let [min, max] = [bounds.min, bounds.max].map(|corner| corner - self.origin);
        let deepest =
            |axis: usize| (self.inward[axis] * min[axis]).fast_max(self.inward[axis] * max[axis]);
        (deepest(0) + deepest(1) + deepest(2)).simd_ge(f32x4::ZERO).all()
    }

    #[inline(always)]
    pub fn meets_each(&self, boxes: &Quartet) -> u32 {
        let Quartet { min, max } = boxes.offsets_from(Bounds::at(self.origin));
        let mut least = f32x4::ZERO;
        for side in 0..4 {
            let deepest = |axis: usize| {
                let inward = self.inward[axis].as_array()[side];
                (min[axis] * inward).fast_max(max[axis] * inward)
            };
            least = least.fast_min(deepest(0) + deepest(1) + deepest(2));
        }
        least.simd_ge(f32x4::ZERO).to_bitmask()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_canted_lopsided_eye_is_projected_and_culled_by_its_own_pose_and_angles() {
        let fov = Fov { left: -1.1, right: 0.6, up: 0.9, down: -0.7 };
        let eye = Eye { pose: Pose::turned(Vec3::new(1.0, 2.0, 3.0), 0.3), fov };
        let [left, right, down, up] = fov.tangents();
        for (x, y, corner) in [(left, down, -1.0), (right, up, 1.0)] {
            let at = |scale: f32| eye.pose * (Vec3::new(x * scale, y * scale, -1.0) * 5.0);
            let clip = eye.clip_from_world().project_point3(at(1.0));
            assert!(clip.truncate().abs_diff_eq(glam::Vec2::splat(corner), 1e-4), "{clip}");
            let sees = |point| eye.frustum().meets(Bounds::at(point));
            assert!(sees(at(0.99)) && !sees(at(1.01)));
            let four = Quartet::of([0.5, 1.01, 0.99, 2.0].map(|scale| Bounds::at(at(scale))));
            assert_eq!(eye.frustum().meets_each(&four), 0b0101);
        }
    }
}
