//! One convex piece of the mesh.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::math::{leftness, nearest_on_plan, plan_distance};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Polygon {
    /// Anticlockwise, seen from above.
    pub corners: Vec<Vec3>,
    /// Beyond the edge that starts at each corner.
    pub(super) neighbours: Vec<Option<usize>>,
    /// Its true heights: one polygon may cover both a floor and the foot of a stair.
    pub(super) surface: Vec<[Vec3; 3]>,
    /// The same for all polygons that can be walked between.
    pub(super) island: usize,
}

impl Polygon {
    /// Each edge, with the polygon beyond it.
    pub fn edges(&self) -> impl Iterator<Item = ([Vec3; 2], Option<usize>)> {
        let ends = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        ends.zip(&self.neighbours).map(|((&from, &to), &beyond)| ([from, to], beyond))
    }

    pub fn middle(&self) -> Vec3 {
        self.corners.iter().sum::<Vec3>() / self.corners.len() as f32
    }

    /// On the floor plan.
    pub fn contains(&self, point: Vec3) -> bool {
        self.edges().all(|([from, to], _)| leftness(point, from, to) >= 0.0)
    }

    /// The point of its surface that is nearest on the floor plan.
    pub fn nearest(&self, point: Vec3) -> Vec3 {
        let on_rim = || {
            let points = self.edges().map(|([from, to], _)| nearest_on_plan(point, from, to));
            points.min_by(|&a, &b| plan_distance(a, point).total_cmp(&plan_distance(b, point)))
        };
        let inside = if self.contains(point) { point } else { on_rim().unwrap_or(point) };
        inside.with_y(self.height_at(inside))
    }

    fn height_at(&self, point: Vec3) -> f32 {
        let (mut most_inside, mut height) = (f32::MIN, self.corners[0].y);
        for &[a, b, c] in &self.surface {
            let areas =
                Vec3::new(leftness(point, b, c), leftness(point, c, a), leftness(point, a, b));
            let weights = areas / leftness(a, b, c);
            if weights.is_finite() && weights.min_element() > most_inside {
                let clamped = weights.max(Vec3::ZERO);
                most_inside = weights.min_element();
                height = clamped.dot(Vec3::new(a.y, b.y, c.y)) / clamped.element_sum();
            }
            if most_inside >= 0.0 {
                break;
            }
        }
        height
    }
}
