//! Four boxes, laid out to be tested at once.

use std::array::from_fn;

use glam::Vec3;
use wide::f32x4;

use super::Bounds;

/// For each axis, a lane for each box. A test of one gives a bit for each box, the first lowest.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Quartet {
    pub min: [f32x4; 3],
    pub max: [f32x4; 3],
}

impl Quartet {
    pub fn of(boxes: [Bounds; 4]) -> Self {
        Self {
            min: from_fn(|axis| boxes.map(|bounds| bounds.min[axis]).into()),
            max: from_fn(|axis| boxes.map(|bounds| bounds.max[axis]).into()),
        }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Bounds {
        let corner = |axes: &[f32x4; 3]| Vec3::from(from_fn(|axis| axes[axis].as_array()[lane]));
        Bounds { min: corner(&self.min), max: corner(&self.max) }
    }

    /// A test of all four, made of a test of one.
    pub fn each(&self, passes: impl Fn(Bounds) -> bool) -> u32 {
        (0..4).map(|lane| u32::from(passes(self.get(lane))) << lane).sum()
    }

    /// From anywhere in `origin`, to anywhere in each.
    #[inline(always)]
    pub fn offsets_from(&self, origin: Bounds) -> Self {
        Self {
            min: from_fn(|axis| self.min[axis] - origin.max[axis]),
            max: from_fn(|axis| self.max[axis] - origin.min[axis]),
        }
    }
}
