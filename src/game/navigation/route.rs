//! The shortest way between two spots, with polyanya.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3, Vec3Swizzles};
use polyanya::{Coords, Mesh, MeshError, Vertex};

use super::{NavMesh, Spot};
use crate::math::{level, plan_distance};

/// Routes keep this much further from a corner than the mesh does, where there is room.
const CORNER_ROOM: f32 = 0.25;
const LONGEST_TRIAL: f32 = 12.0;

/// polyanya works on the floor plan, with its polygons wound the other way.
pub fn searchable(vertices: &[Vec3], rings: &[Vec<u32>]) -> Result<Mesh, MeshError> {
    // It tells corners apart by position alone, so none may lie exactly over another.
    let mut taken = BTreeSet::new();
    let mut corners = Vec::with_capacity(vertices.len());
    for mut point in vertices.iter().map(|vertex| vertex.xz()) {
        while !taken.insert(point.to_array().map(f32::to_bits)) {
            point.x = (point.x + 1e-6).next_up();
        }
        corners.push(Vertex::new(point, Vec::new()));
    }
    for (polygon, ring) in (0..).zip(rings) {
        ring.iter().for_each(|&corner| corners[corner as usize].polygons.push(polygon));
    }
    let reversed =
        |ring: &Vec<u32>| polyanya::Polygon::new(ring.iter().rev().copied().collect(), false);
    let mut mesh = Mesh::new(corners, rings.iter().map(reversed).collect())?;
    mesh.reorder_neighbors_ccw_and_fix_corners();
    mesh.update_is_one_way();
    Ok(mesh)
}

impl NavMesh {
    /// The corners to walk by, ending with the goal.
    pub fn route(&self, from: Spot, to: Spot) -> Option<Vec<Vec3>> {
        if !self.are_joined(from, to) {
            return None;
        }
        if from.point.distance(to.point) < LONGEST_TRIAL && self.is_straight(from, to.point) {
            return Some(vec![to.point]);
        }
        // polyanya gives up after a set number of steps, which a long way upstairs can exceed.
        let corners = self.shortest(from, to).or_else(|| {
            let flood = self.flood(from, f32::MAX, |_, _| 0.0);
            Some(flood.way_to(to, |_, _| 0.0)?.1[1..].to_vec())
        })?;
        Some(self.with_room(from, &corners))
    }

    fn shortest(&self, from: Spot, to: Spot) -> Option<Vec<Spot>> {
        let path = self.searchable.path(self.coords(from)?, self.coords(to)?)?;
        let crossed = path.polygons();
        let mut crossed =
            crossed.iter().map(|&(_, polygon)| polygon as usize).chain([to.polygon]).peekable();
        // Its corners have no height: each lies on the next of the crossed polygons that it touches.
        let mut lift = |corner: &Vec2| loop {
            let point = Vec3::new(corner.x, 0.0, corner.y);
            let spot = self.nearest_in(*crossed.peek()?, point);
            if plan_distance(spot.point, point) < 0.02 {
                return Some(spot);
            }
            crossed.next();
        };
        path.path.split_last()?.1.iter().map(&mut lift).chain([Some(to)]).collect()
    }

    fn coords(&self, spot: Spot) -> Option<Coords> {
        let inside = spot.point.move_towards(self.polygons[spot.polygon].middle(), 0.02);
        let floors = self.searchable.get_closest_points(inside.xz());
        floors.into_iter().find(|coords| coords.polygon() as usize == spot.polygon)
    }

    fn with_room(&self, from: Spot, corners: &[Spot]) -> Vec<Vec3> {
        let mut last = from;
        let turns = corners.array_windows().map(|&[corner, next]| {
            let away = |other: Spot| level(corner.point - other.point).normalize_or_zero();
            let outward = (away(last) + away(next)).normalize_or_zero();
            // Halfway to the far side, in a gap too narrow for more.
            let room =
                plan_distance(self.slide(corner, outward * 2.0 * CORNER_ROOM).point, corner.point)
                    / 2.0;
            let mut moved =
                [room, room / 3.0].into_iter().map(|room| self.slide(corner, outward * room));
            let is_clear = |&spot: &Spot| {
                [last, next].iter().all(|other| self.starts_straight(spot, other.point))
            };
            last = moved.find(is_clear).unwrap_or(corner);
            last.point
        });
        turns.chain(corners.last().map(|goal| goal.point)).collect()
    }
}
