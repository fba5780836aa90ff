//! Where a guard can walk: convex polygons over the level's floors and stairs, and through its
//! doorways.

mod bake;
mod flood;
mod polygon;
mod prebaked;
mod route;

use glam::Vec3;
use rapier3d::parry::bounding_volume::Aabb;
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::math::{Bounds, level, nearest_on_plan, plan_distance};

pub use flood::Flood;
pub use polygon::Polygon;

/// The stride in which a straight line is tried. Well under the width of any wall with its margins.
const TRIAL_STRIDE: f32 = 0.3;
const MOST_POLYGONS_IN_A_SLIDE: usize = 24;

#[derive(Default)]
pub struct NavMesh {
    pub polygons: Vec<Polygon>,
    tree: Bvh,
    searchable: polyanya::Mesh,
}

/// A place on the mesh.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub polygon: usize,
    pub point: Vec3,
}

impl NavMesh {
    fn of(mut polygons: Vec<Polygon>, searchable: polyanya::Mesh) -> Self {
        number_islands(&mut polygons);
        let boxes = polygons.iter().map(|polygon| {
            Aabb::from_points(
                polygon.surface.as_flattened().iter().chain(&polygon.corners).copied(),
            )
        });
        let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes.collect::<Vec<_>>());
        Self { polygons, tree, searchable }
    }

    /// The nearest spot of each polygon that may meet `bounds`, nearest to `point` first.
    pub fn spots_near(&self, point: Vec3, bounds: Bounds) -> SmallVec<[Spot; 64]> {
        let around = Aabb::new(bounds.min, bounds.max);
        let near =
            self.tree.intersect_aabb(&around).map(|index| self.nearest_in(index as usize, point));
        let mut spots = SmallVec::from_iter(near.filter(|spot| bounds.distance(spot.point) == 0.0));
        let gap = |spot: &Spot| spot.point.distance_squared(point);
        spots.sort_unstable_by(|a, b| gap(a).total_cmp(&gap(b)).then(a.polygon.cmp(&b.polygon)));
        spots
    }

    pub fn nearest_in(&self, polygon: usize, point: Vec3) -> Spot {
        Spot { polygon, point: self.polygons[polygon].nearest(point) }
    }

    pub fn middle_of(&self, polygon: usize) -> Spot {
        self.nearest_in(polygon, self.polygons[polygon].middle())
    }

    pub fn are_joined(&self, from: Spot, to: Spot) -> bool {
        self.polygons[from.polygon].island == self.polygons[to.polygon].island
    }

    /// Moves a short way, along any wall that is met. It never leaves the mesh.
    pub fn slide(&self, from: Spot, by: Vec3) -> Spot {
        let goal = from.point + level(by);
        let (middle, radius) = (from.point.midpoint(goal), level(by).length() / 2.0 + 1e-3);
        let mut reached = [from.polygon; MOST_POLYGONS_IN_A_SLIDE];
        let (mut count, mut next, mut best) = (1, 0, from);
        while next < count {
            let index = reached[next];
            next += 1;
            if self.polygons[index].contains(goal) {
                return self.nearest_in(index, goal);
            }
            for ([a, b], beyond) in self.polygons[index].edges() {
                let point = nearest_on_plan(goal, a, b);
                if plan_distance(point, goal) < plan_distance(best.point, goal) {
                    best = Spot { polygon: index, point };
                }
                if let Some(beyond) = beyond.filter(|beyond| !reached.contains(beyond))
                    && count < reached.len()
                    && plan_distance(nearest_on_plan(middle, a, b), middle) <= radius
                {
                    reached[count] = beyond;
                    count += 1;
                }
            }
        }
        self.nearest_in(best.polygon, best.point)
    }

    /// As far toward `goal` as a straight line on the floor plan stays on the mesh.
    pub fn walk_straight(&self, mut at: Spot, goal: Vec3) -> Spot {
        let strides = (plan_distance(at.point, goal) / TRIAL_STRIDE).ceil();
        let stride = level(goal - at.point) / strides;
        for _ in 0..strides as u32 {
            let next = self.slide(at, stride);
            if plan_distance(next.point, at.point + stride) > 0.005 {
                break;
            }
            at = next;
        }
        at
    }

    /// Only the start of a way is tried, where the rest lies beside one that is known to be clear.
    pub fn starts_straight(&self, from: Spot, to: Vec3) -> bool {
        let ahead = from.point + level(to - from.point).clamp_length_max(2.5);
        plan_distance(self.walk_straight(from, ahead).point, ahead) < 0.05
    }

    pub fn is_straight(&self, from: Spot, to: Vec3) -> bool {
        let end = self.walk_straight(from, to).point;
        plan_distance(end, to) < 0.05 && (end.y - to.y).abs() < 1.0
    }
}

fn number_islands(polygons: &mut [Polygon]) {
    let mut is_numbered = vec![false; polygons.len()];
    for island in 0..polygons.len() {
        let mut waiting = vec![island];
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut is_numbered[index], true) {
                polygons[index].island = island;
                waiting.extend(polygons[index].neighbours.iter().flatten());
            }
        }
    }
}
