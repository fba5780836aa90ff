//! Scenery made from a level's solids, for a recording whose level file is no longer at hand.

use glam::Vec3;

use super::{EntityKind, ItemKind, Level, Surface, SurfaceKind};
use crate::content::model::{Material, Mesh, Model, Vertex, box_triangles};

const PROP_TINT: [f32; 4] = [0.3, 1.0, 0.45, 1.0];

pub fn stand_in_scenery(level: &Level) -> Model {
    let mut meshes = Vec::new();
    for solid in &level.solids {
        let mesh =
            painted(solid.triangles.iter().copied(), telltale_tint(solid.surface), solid.entity);
        meshes.push(Mesh { casts_shadow: !solid.surface.passes_light, ..mesh });
    }
    for (index, entity) in level.entities.iter().enumerate() {
        if let EntityKind::Item { kind: ItemKind::Prop { half_size, .. }, .. } = entity.kind {
            let half_edges = Vec3::AXES.map(|axis| entity.pose.rotation * (axis * half_size));
            let triangles = box_triangles(entity.pose.position, half_edges);
            meshes.push(painted(triangles, PROP_TINT, Some(index)));
        }
    }
    let material = Material { double_sided: true, ..Material::default() };
    let lamps = level.entities.iter().filter_map(|entity| match entity.kind {
        EntityKind::Lamp(lamp) => Some(lamp),
        _ => None,
    });
    Model { meshes, materials: vec![material], lamps: lamps.collect(), ..Model::default() }
}

fn painted(
    triangles: impl Iterator<Item = [Vec3; 3]>,
    colour: [f32; 4],
    part: Option<usize>,
) -> Mesh {
    let mut mesh = Mesh { part, ..Mesh::default() };
    for corners in triangles {
        mesh.push_flat(corners.map(|corner| Vertex { colour, ..Vertex::at(corner) }));
    }
    mesh
}

/// Tells surfaces apart where nobody has given them a material.
pub fn telltale_tint(surface: Surface) -> [f32; 4] {
    match surface.kind {
        _ if surface.ricochet => [0.12, 0.9, 1.0, 1.0],
        SurfaceKind::Climb => [1.0, 0.62, 0.1, 1.0],
        SurfaceKind::Ground => [0.62, 0.74, 0.92, 1.0],
        SurfaceKind::Plain | SurfaceKind::Decor => [1.0; 4],
    }
}
