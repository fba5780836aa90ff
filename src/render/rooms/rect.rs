//! A rectangle across one of the world's axes.

use glam::{Vec2, Vec3};

use crate::math::Bounds;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

/// The two parts of a point that lie across an axis.
pub fn across(point: Vec3, axis: usize) -> Vec2 {
    Vec2::new(point[(axis + 1) % 3], point[(axis + 2) % 3])
}

impl Rect {
    pub const EMPTY: Self = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

    pub fn of(bounds: Bounds, axis: usize) -> Self {
        Self { min: across(bounds.min, axis), max: across(bounds.max, axis) }
    }

    /// As a flat box, `at` along `axis`.
    pub fn placed(self, axis: usize, at: f32) -> Bounds {
        let point = |corner: Vec2| {
            let mut point = Vec3::splat(at);
            (point[(axis + 1) % 3], point[(axis + 2) % 3]) = corner.into();
            point
        };
        Bounds { min: point(self.min), max: point(self.max) }
    }

    pub fn is_empty(self) -> bool {
        !self.min.cmplt(self.max).all()
    }

    pub fn area(self) -> f32 {
        (self.max - self.min).max(Vec2::ZERO).element_product()
    }

    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn within(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// The least that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// What is left round a hole, in up to four pieces.
    pub fn without(self, hole: Self) -> impl Iterator<Item = Self> {
        let (Self { min, max }, hole) = (self, hole.within(self));
        let pieces = match hole.is_empty() {
            true => [self, Self::EMPTY, Self::EMPTY, Self::EMPTY],
            false => [
                Self { min, max: max.with_x(hole.min.x) },
                Self { min: min.with_x(hole.max.x), max },
                Self { min: hole.min.with_y(min.y), max: hole.max.with_y(hole.min.y) },
                Self { min: hole.min.with_y(hole.max.y), max: hole.max.with_y(max.y) },
            ],
        };
        pieces.into_iter().filter(|piece| !piece.is_empty())
    }
}
