//! Finds what can hide a room: opaque rectangles that lie square to the world's axes.

use std::collections::{BTreeMap, HashSet};

use glam::Vec3;

use super::rect::{Rect, across};
use crate::content::model::{Mesh, Model, Opacity, face_normal};
use crate::math::Bounds;

/// Corners and planes that are this close are the same.
const TOLERANCE: f32 = 0.001;
/// Slats and railings hide nothing.
const NARROWEST: f32 = 0.15;

/// A wall with bevelled edges is taken to be this much larger, which closes the grooves between blocks.
pub const BEVEL: f32 = 0.035;

/// A floor or a ceiling is a wall too.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    pub axis: usize,
    pub at: f32,
    pub rect: Rect,
    /// How far beyond that it is taken to reach.
    pub seam: f32,
    /// Whether it is seen from further along its axis. From behind, it is not drawn.
    pub faces_high: bool,
}

impl Wall {
    /// Equal for walls that lie in one plane.
    pub fn plane(&self) -> (usize, i32) {
        (self.axis, rounded(self.at))
    }
}

/// In the order of their planes.
pub fn find(level: &Model) -> Vec<Wall> {
    let hides = |mesh: &&Mesh| {
        mesh.part.is_none()
            && mesh.casts_shadow
            && level.materials[mesh.material].opacity == Opacity::Opaque
    };
    let triangles = level.meshes.iter().filter(hides).flat_map(Mesh::triangles);
    let slanting = triangles.filter(|corners| face_normal(corners).abs().max_element() < 0.95);
    let key = |corner: Vec3| corner.to_array().map(rounded);
    let bevelled: HashSet<_> = slanting.flatten().map(key).collect();
    let mut halves = BTreeMap::new();
    for mesh in level.meshes.iter().filter(hides) {
        for corners in mesh.triangles() {
            let Some((wall, missing_corner)) = half_of_a_wall(corners) else { continue };
            let is_bevelled = corners.iter().any(|&corner| bevelled.contains(&key(corner)));
            let back = Wall { faces_high: !wall.faces_high, ..wall };
            let back = level.materials[mesh.material].double_sided.then_some(back);
            for wall in back.into_iter().chain([wall]) {
                let corners = [wall.rect.min, wall.rect.max].map(|it| it.to_array().map(rounded));
                let key = (wall.plane(), wall.faces_high, corners);
                let (whole, missing) = halves.entry(key).or_insert((wall, [false; 4]));
                missing[missing_corner] = true;
                if is_bevelled {
                    whole.seam = BEVEL;
                }
            }
        }
    }
    let is_whole = |[a, b, c, d]: [bool; 4]| (a && d) || (b && c);
    halves.into_values().filter(|(_, missing)| is_whole(*missing)).map(|(wall, _)| wall).collect()
}

/// The rectangle that a triangle is half of, and which of its corners it lacks.
fn half_of_a_wall(corners: [Vec3; 3]) -> Option<(Wall, usize)> {
    let bounds = Bounds::of(corners)?;
    let axis = bounds.size().min_position();
    if bounds.size()[axis] > TOLERANCE || across(bounds.size(), axis).min_element() < NARROWEST {
        return None;
    }
    let (rect, mut is_covered) = (Rect::of(bounds, axis), [false; 4]);
    for corner in corners.map(|corner| across(corner, axis)) {
        let (from_min, from_max) = (corner - rect.min, rect.max - corner);
        if from_min.min(from_max).max_element() > TOLERANCE {
            return None;
        }
        is_covered[from_max.cmplt(from_min).bitmask() as usize] = true;
    }
    let normal = face_normal(&corners)[axis];
    let wall =
        Wall { axis, at: bounds.min[axis], rect, seam: 2.0 * TOLERANCE, faces_high: normal > 0.0 };
    Some((wall, is_covered.iter().position(|it| !it).filter(|_| normal.abs() > 0.9)?))
}

fn rounded(metres: f32) -> i32 {
    (metres / TOLERANCE).round() as i32
}
