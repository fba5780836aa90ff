//! A set of directions, as a rectangle on each face of a cube round the viewer. The cube is square to
//! the world, like the openings, so however the head is turned these fit them closely.

use std::array::from_fn;

use glam::{Vec3, Vec3Swizzles};
use wide::{f32x4, f32x8};

use crate::math::{Bounds, Quartet};

/// A box that reaches behind a face is taken to begin this far ahead.
const NEAREST: f32 = 1e-6;

/// Slopes, along each face's two sides. The faces are +x, +y and +z, then -x, -y and -z, with a spare
/// lane after each three.
#[derive(Clone, Copy, PartialEq)]
pub struct Windows {
    min: [f32x8; 2],
    max: [f32x8; 2],
}

impl Windows {
    pub const SHUT: Self = Self::all(f32::INFINITY, f32::NEG_INFINITY);
    pub const WIDE_OPEN: Self = Self::all(-1.0, 1.0);

    const fn all(min: f32, max: f32) -> Self {
        Self { min: [f32x8::from_array([min; 8]); 2], max: [f32x8::from_array([max; 8]); 2] }
    }

    pub fn joined(&self, other: &Self) -> Self {
        Self {
            min: from_fn(|side| self.min[side].fast_min(other.min[side])),
            max: from_fn(|side| self.max[side].fast_max(other.max[side])),
        }
    }

    /// Whether any looks into a box of offsets from the viewer.
    pub fn look_into(&self, offsets: Bounds) -> bool {
        self.overlap(offsets).1.any()
    }

    /// The same for four boxes. Culling spends most of its time here, where few faces are open.
    #[inline(always)]
    pub fn look_into_each(&self, offsets: &Quartet) -> u32 {
        let open = self.min[0].simd_lt(self.max[0]).to_bitmask();
        let along_x = self.look_through::<0>(open, offsets) | self.look_through::<4>(open, offsets);
        let along_y = self.look_through::<1>(open, offsets) | self.look_through::<5>(open, offsets);
        let along_z = self.look_through::<2>(open, offsets) | self.look_through::<6>(open, offsets);
        along_x | along_y | along_z
    }

    /// `open` has a bit for each face that is.
    #[inline(always)]
    fn look_through<const FACE: usize>(&self, open: u32, Quartet { min, max }: &Quartet) -> u32 {
        if open & 1 << FACE == 0 {
            return 0;
        }
        let axis = FACE % 4;
        let (near, far) = if FACE < 4 { (min[axis], max[axis]) } else { (-max[axis], -min[axis]) };
        let (near, mut are_within) = (near.fast_max(NEAREST.into()), far.simd_gt(f32x4::ZERO));
        for side in 0..2 {
            let (low, high) = (self.min[side].as_array()[FACE], self.max[side].as_array()[FACE]);
            let across = (axis + 1 + side) % 3;
            are_within &= min[across].simd_lt((near * high).fast_max(far * high))
                & max[across].simd_gt((near * low).fast_min(far * low));
        }
        are_within.to_bitmask()
    }

    /// The parts that look into one.
    pub fn narrowed(&self, offsets: Bounds) -> Self {
        let (Self { min, max }, is_open) = self.overlap(offsets);
        Self {
            min: min.map(|slopes| is_open.select(slopes, Self::SHUT.min[0])),
            max: max.map(|slopes| is_open.select(slopes, Self::SHUT.max[0])),
        }
    }

    /// The slopes mean something only on the faces that the mask says are open.
    #[inline(always)]
    fn overlap(&self, Bounds { min, max }: Bounds) -> (Self, f32x8) {
        let (near, far) = (faces(min, -max), faces(max, -min));
        let across = |corner: Vec3| [corner.yzx(), corner.zxy()].map(|side| faces(side, side));
        let (most, least) = (f32x8::ONE / near.fast_max(NEAREST.into()), f32x8::ONE / far);
        let (mut shared, mut is_open) = (*self, far.simd_gt(f32x8::ZERO));
        for (side, (low, high)) in across(min).into_iter().zip(across(max)).enumerate() {
            shared.min[side] = (low * most).fast_min(low * least).fast_max(self.min[side]);
            shared.max[side] = (high * most).fast_max(high * least).fast_min(self.max[side]);
            is_open &= shared.min[side].simd_lt(shared.max[side]);
        }
        (shared, is_open)
    }
}

fn faces(positive: Vec3, negative: Vec3) -> f32x8 {
    [positive.x, positive.y, positive.z, 0.0, negative.x, negative.y, negative.z, 0.0].into()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::Strategy;

    use super::*;
    use crate::testing::check;

    #[test]
    fn four_boxes_at_once_are_judged_as_each_is_alone() {
        let bounds = || {
            let middle_and_reach = ([-6.0f32..6.0, -6.0..6.0, -6.0..6.0], 0.1f32..3.0);
            middle_and_reach.prop_map(|(middle, reach)| Bounds::at(middle.into()).grown(reach))
        };
        check(2000, (bounds(), [(); 4].map(|()| bounds())), |(opening, boxes)| {
            let (windows, boxes) = (Windows::WIDE_OPEN.narrowed(opening), Quartet::of(boxes));
            assert_eq!(windows.look_into_each(&boxes), boxes.each(|it| windows.look_into(it)));
        });
    }
}
