//! Sorts a glTF file's objects into solids, entities and scenery.

use glam::{Mat3, Mat4, Quat, Vec3};

use super::entities::Shape;
use super::properties::Properties;
use super::stand_in::telltale_tint;
use super::{
    Entity, EntityKind, ItemKind, Level, LevelFile, Solid, Surface, SurfaceKind, checks, entities,
};
use crate::content::gltf_file::{GltfFile, Object};
use crate::content::model::{Mesh, face_normal};
use crate::math::{Bounds, Pose, facing};

/// What an object passes down to its children.
#[derive(Clone, Copy, Default)]
struct Inherited {
    surface: Surface,
    /// The gate, prop or pane that its meshes belong to.
    owner: Option<usize>,
}

pub fn import(GltfFile { objects, looks, warnings }: GltfFile) -> LevelFile {
    let mut file = LevelFile { level: Level::default(), scenery: looks, warnings };
    let has_properties = objects.iter().any(|object| !object.properties.is_empty());
    let mut passed_down: Vec<Inherited> = Vec::with_capacity(objects.len());
    for object in objects {
        let inherited = object.parent.map(|parent| passed_down[parent]).unwrap_or_default();
        let own = add_entity(&mut file, &object, inherited);
        add_meshes(&mut file, object, own);
        passed_down.push(own);
    }
    checks::finish(&mut file, has_properties);
    file
}

fn add_entity(file: &mut LevelFile, object: &Object, inherited: Inherited) -> Inherited {
    let mut properties = Properties::new(&object.name, &object.properties, &mut file.warnings);
    let surface = properties.surface(inherited.surface);
    let corners =
        || object.meshes.iter().flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position);
    let mut pose = pose_of(object.world_from_object);
    let own_bounds = Bounds::of(corners().map(|corner| pose.inverse() * corner));
    let shape = own_bounds.zip(Bounds::of(corners()));
    let shape = shape.map(|(own, world)| Shape { size: own.size(), height: world.size().y });
    let is_pane = surface.glass && shape.is_some() && inherited.owner.is_none();
    let Some(kind) = entities::read(&mut properties, shape).or(is_pane.then_some(EntityKind::Pane))
    else {
        return Inherited { surface, ..inherited };
    };

    let owns_meshes = matches!(
        kind,
        EntityKind::Gate { .. }
            | EntityKind::Pane
            | EntityKind::Item { kind: ItemKind::Prop { .. }, .. }
    );
    if let Some(own) = own_bounds.filter(|_| owns_meshes) {
        // It tumbles and sounds from its middle, wherever its origin was left.
        pose.position = pose * own.centre();
    }
    file.level.entities.push(Entity { name: object.name.clone(), pose, kind });
    let owner = owns_meshes.then_some(file.level.entities.len() - 1).or(inherited.owner);
    Inherited { surface, owner }
}

fn add_meshes(file: &mut LevelFile, object: Object, Inherited { surface, owner }: Inherited) {
    let is_item = |owner: usize| matches!(file.level.entities[owner].kind, EntityKind::Item { .. });
    if surface.kind != SurfaceKind::Decor && !owner.is_some_and(is_item) {
        let triangles = object.meshes.iter().flat_map(Mesh::triangles);
        let triangles: Vec<_> =
            triangles.filter(|corners| face_normal(corners) != Vec3::ZERO).collect();
        if !triangles.is_empty() {
            file.level.solids.push(Solid { surface, triangles, entity: owner });
        }
    }
    let meshes = object.meshes.into_iter().chain(object.strokes);
    for mut mesh in meshes {
        let has_default_material = mesh.material + 1 == file.scenery.materials.len();
        for vertex in mesh
            .vertices
            .iter_mut()
            .filter(|vertex| has_default_material && vertex.colour == [1.0; 4])
        {
            vertex.colour = telltale_tint(surface);
        }
        file.scenery.meshes.push(Mesh { part: owner, ..mesh });
    }
}

/// Keeps the direction that the object faces, however it is scaled or mirrored.
fn pose_of(world_from_object: Mat4) -> Pose {
    let back = world_from_object.z_axis.truncate().normalize_or(Vec3::Z);
    let rotation = match world_from_object.y_axis.truncate().cross(back).try_normalize() {
        Some(right) => {
            Quat::from_mat3(&Mat3::from_cols(right, back.cross(right), back)).normalize()
        }
        None => facing(-back),
    };
    Pose::new(world_from_object.w_axis.truncate(), rotation)
}
