//! Triangles in rapier's bounding-volume tree.

use glam::Vec3;
use rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy};
use rapier3d::parry::query::details::closest_points_segment_segment_with_locations_nD as closest_locations;
use rapier3d::parry::query::{PointQuery, Ray};
use rapier3d::parry::shape::{Segment, Triangle};

use crate::content::level::{Solid, Surface};
use crate::content::model::face_normal;
use crate::math::Bounds;

/// Rays see each triangle this much larger, so that none slips through a seam or a corner.
const SEAM_METRES: f64 = 2e-5;

pub struct SolidMesh {
    faces: Vec<Face>,
    tree: Bvh,
}

#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub corners: [Vec3; 3],
    pub normal: Vec3,
    pub surface: Surface,
}

impl SolidMesh {
    pub fn new<'a>(solids: impl Iterator<Item = &'a Solid>) -> Self {
        let faces = solids.flat_map(|solid| {
            let face = |corners: &_| Face {
                corners: *corners,
                normal: face_normal(corners),
                surface: solid.surface,
            };
            solid.triangles.iter().map(face)
        });
        let faces: Vec<_> = faces.collect();
        let boxes: Vec<_> =
            faces.iter().map(|face| Aabb::from_points(face.corners).loosened(1e-3)).collect();
        Self { tree: Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes), faces }
    }

    pub fn ray(
        &self,
        origin: Vec3,
        direction: Vec3,
        range: f32,
        counts: impl Fn(&Face, f32) -> bool,
    ) -> Option<(&Face, f32)> {
        let (index, distance) =
            self.tree.cast_ray(&Ray::new(origin, direction), range, |index, nearest| {
                let face = &self.faces[index as usize];
                face.ray(origin, direction)
                    .filter(|&distance| distance <= nearest && counts(face, distance))
            })?;
        Some((&self.faces[index as usize], distance))
    }

    pub fn visit(&self, bounds: Bounds, mut visit: impl FnMut(&Face)) {
        for index in self.tree.intersect_aabb(&Aabb::new(bounds.min, bounds.max)) {
            visit(&self.faces[index as usize]);
        }
    }
}

impl Face {
    pub fn edges(&self) -> [[Vec3; 2]; 3] {
        let [a, b, c] = self.corners;
        [[a, b], [b, c], [c, a]]
    }

    pub fn nearest(&self, point: Vec3) -> Vec3 {
        // Working about the point keeps precision on a floor hundreds of metres wide.
        let [a, b, c] = self.corners.map(|corner| corner - point);
        let inside = self.ray(point, self.normal * a.dot(self.normal).signum());
        match inside {
            Some(_) => point + self.normal * a.dot(self.normal),
            None => point + Triangle::new(a, b, c).project_local_point(Vec3::ZERO, true).point,
        }
    }

    /// The direction from this face to a segment, and the distance between them.
    pub fn separation(&self, [from, to]: [Vec3; 2]) -> (Vec3, f32) {
        let mut gap = from - self.nearest(from);
        if from != to {
            let (direction, length) = (to - from).normalize_and_length();
            if self.ray(from, direction).is_some_and(|distance| distance <= length) {
                return (self.normal, 0.0);
            }
            let to_edges = self.edges().map(|[a, b]| {
                let (on_segment, on_edge) = closest_locations((&from, &to), (&a, &b));
                Segment::new(from, to).point_at(&on_segment) - Segment::new(a, b).point_at(&on_edge)
            });
            for other in to_edges.into_iter().chain([to - self.nearest(to)]) {
                if other.length_squared() < gap.length_squared() {
                    gap = other;
                }
            }
        }
        (gap.normalize_or(self.normal), gap.length())
    }

    /// In double precision: rapier's own test lets a ray through between two triangles.
    fn ray(&self, origin: Vec3, direction: Vec3) -> Option<f32> {
        let [a, b, c] = self.corners.map(|corner| corner.as_dvec3() - origin.as_dvec3());
        let normal = (b - a).cross(c - a).normalize_or_zero();
        let distance = a.dot(normal) / direction.as_dvec3().dot(normal);
        if !(0.0..f64::INFINITY).contains(&distance) {
            return None;
        }
        let point = direction.as_dvec3() * distance;
        let within = [(a, b), (b, c), (c, a)].into_iter().all(|(from, to)| {
            (to - from).cross(point - from).dot(normal) >= -SEAM_METRES * (to - from).length()
        });
        within.then_some(distance as f32)
    }
}
