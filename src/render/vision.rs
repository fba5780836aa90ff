//! What the eyes may see, worked out once for both.

use std::sync::Arc;

use glam::Vec3;

use super::rooms::{Rooms, Sight};
use crate::math::{Bounds, Quartet};
use crate::scene::{Eye, Frustum};

pub struct Vision {
    pub sight: Sight,
    frusta: [Frustum; 2],
    eye: Vec3,
}

impl Vision {
    pub fn new(rooms: &Arc<Rooms>) -> Self {
        Self { sight: Sight::new(rooms), frusta: Default::default(), eye: Vec3::ZERO }
    }

    /// Through one eye, or two.
    pub fn look(&mut self, eyes: &[Eye]) {
        let eyes = [eyes[0], eyes[eyes.len() - 1]];
        let [left, right] = eyes.map(|eye| Bounds::at(eye.pose.position));
        (self.frusta, self.eye) = (eyes.map(|eye| eye.frustum()), left.min);
        let frusta = &self.frusta;
        self.sight.look_from(left.joined(right), |boxes| either_meets(frusta, boxes));
    }

    /// Whether it would be seen if there were no walls.
    #[inline]
    pub fn faces(&self, bounds: Bounds) -> bool {
        self.frusta.iter().any(|frustum| frustum.meets(bounds))
    }

    #[inline]
    pub fn faces_each(&self, boxes: &Quartet) -> u32 {
        either_meets(&self.frusta, boxes)
    }

    pub fn distance(&self, bounds: Bounds) -> f32 {
        bounds.distance(self.eye)
    }
}

#[inline(always)]
fn either_meets([left, right]: &[Frustum; 2], boxes: &Quartet) -> u32 {
    match left.meets_each(boxes) {
        all @ 0b1111 => all,
        some => some | right.meets_each(boxes),
    }
}
