//! A level's solids as the model's triangles, with only their creases drawn.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{IVec3, Vec3};

use crate::content::level::{Level, Solid, SurfaceKind};
use crate::content::model::face_normal;
use crate::scene::Corner;
use crate::view::palette;

const STONE: Vec3 = Vec3::new(0.42, 0.42, 1.0);

/// One side of a triangle, and the way that the triangle faces. Sides that are alike to the
/// centimetre are the seam of one flat face.
type Seam = ([[i32; 3]; 2], IVec3);

fn seam(triangle: &[Vec3; 3], opposite: usize) -> Seam {
    let end = |turn: usize| (triangle[(opposite + turn) % 3] * 100.0).round().as_ivec3().to_array();
    let mut ends = [end(1), end(2)];
    ends.sort_unstable();
    (ends, (face_normal(triangle) * 8.0).round().as_ivec3())
}

pub fn of(level: &Level) -> Arc<[Corner]> {
    let mut sharers = HashMap::<Seam, u8>::new();
    for triangle in level.solids.iter().flat_map(|solid| &solid.triangles) {
        for side in 0..3 {
            sharers.entry(seam(triangle, side)).and_modify(|count| *count = 2).or_insert(1);
        }
    }
    let corners = |solid: &Solid, triangle: &[Vec3; 3]| {
        let hidden = [0, 1, 2].map(|side| f32::from(sharers[&seam(triangle, side)] > 1));
        [0, 1, 2].map(|corner| Corner {
            position: triangle[corner],
            normal: face_normal(triangle),
            colour: colour(solid),
            // Doors, gates and panes were not always where the level has them.
            alpha: f32::from(solid.entity.is_none() && !solid.surface.glass),
            edges: Vec3::AXES[corner].max(hidden.into()),
        })
    };
    let triangles = level.solids.iter().flat_map(|solid| {
        solid.triangles.iter().flat_map(move |triangle| corners(solid, triangle))
    });
    triangles.collect()
}

fn colour(solid: &Solid) -> Vec3 {
    match solid.surface {
        surface if surface.kind == SurfaceKind::Climb => palette::HOLD,
        surface if surface.ricochet => palette::RICOCHET,
        _ if solid.entity.is_some() => palette::NEUTRAL,
        _ => STONE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_shows_its_edges_and_not_its_diagonals() {
        let facets = of(&Level::yard());
        assert_eq!(facets.len(), 36);
        for triangle in facets.as_chunks::<3>().0 {
            let least = triangle.iter().map(|corner| corner.edges).fold(Vec3::ONE, Vec3::min);
            assert_eq!(least.element_sum(), 1.0);
        }
    }
}
