//! A set of directions, as a rectangle on each face of a cube round the viewer. The cube is square to
//! the world, like the openings, so however the head is turned these fit them closely.

use std::array::from_fn;

use glam::{Vec3, Vec3Swizzles};

use crate::math::Bounds;

/// A number for each face: +x, +y and +z, then -x, -y and -z, with a spare after each three. Culling
/// spends most of its time here, and so all are worked out at once, with no branches.
type Faces = [f32; 8];

/// Slopes, along each face's two sides.
#[derive(Clone, Copy, PartialEq)]
pub struct Windows {
    min: [Faces; 2],
    max: [Faces; 2],
}

impl Windows {
    pub const SHUT: Self = Self { min: [[f32::INFINITY; 8]; 2], max: [[f32::NEG_INFINITY; 8]; 2] };
    pub const WIDE_OPEN: Self = Self { min: [[-1.0; 8]; 2], max: [[1.0; 8]; 2] };

    pub fn joined(&self, other: &Self) -> Self {
        Self {
            min: from_fn(|side| {
                from_fn(|face| lesser(self.min[side][face], other.min[side][face]))
            }),
            max: from_fn(|side| {
                from_fn(|face| greater(self.max[side][face], other.max[side][face]))
            }),
        }
    }

    /// Whether any looks into a box of offsets from the viewer.
    #[inline]
    pub fn look_into(&self, offsets: Bounds) -> bool {
        self.overlap(offsets).1.into_iter().fold(false, |any, is_open| any | is_open)
    }

    /// The parts that do.
    pub fn narrowed(&self, offsets: Bounds) -> Self {
        let (Self { min, max }, is_open) = self.overlap(offsets);
        let or =
            |slopes: Faces, shut| from_fn(|face| if is_open[face] { slopes[face] } else { shut });
        Self {
            min: min.map(|it| or(it, f32::INFINITY)),
            max: max.map(|it| or(it, f32::NEG_INFINITY)),
        }
    }

    /// The slopes mean something only on the faces that are said to be open.
    #[inline(always)]
    fn overlap(&self, Bounds { min, max }: Bounds) -> (Self, [bool; 8]) {
        let (near, far) = (faces(min, -max), faces(max, -min));
        let across = |corner: Vec3| [corner.yzx(), corner.zxy()].map(|side| faces(side, side));
        let (lows, highs) = (across(min), across(max));
        let most: Faces = from_fn(|face| greater(near[face], 1e-6).recip());
        let least: Faces = from_fn(|face| far[face].recip());
        let (mut shared, mut is_open) = (*self, from_fn(|face| far[face] > 0.0));
        for side in 0..2 {
            for face in 0..8 {
                let (low, high) = (lows[side][face], highs[side][face]);
                let low =
                    greater(lesser(low * most[face], low * least[face]), self.min[side][face]);
                let high =
                    lesser(greater(high * most[face], high * least[face]), self.max[side][face]);
                (shared.min[side][face], shared.max[side][face]) = (low, high);
                is_open[face] &= low < high;
            }
        }
        (shared, is_open)
    }
}

fn faces(positive: Vec3, negative: Vec3) -> Faces {
    [positive.x, positive.y, positive.z, 0.0, negative.x, negative.y, negative.z, 0.0]
}

// Each of these is one instruction, which `f32::min` and `f32::max`, with their care for NaN, are not.
fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

fn greater(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
