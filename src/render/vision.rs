//! What the eyes may see, worked out once for both.

use std::sync::Arc;

use glam::Vec3;

use super::rooms::{Rooms, Sight};
use crate::math::Bounds;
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
        self.sight.look_from(left.joined(right), |it| frusta.iter().any(|eye| eye.meets(it)));
    }

    /// Whether it would be seen if there were no walls.
    #[inline]
    pub fn faces(&self, bounds: Bounds) -> bool {
        self.frusta.iter().any(|frustum| frustum.meets(bounds))
    }

    pub fn distance(&self, bounds: Bounds) -> f32 {
        bounds.distance(self.eye)
    }
}
