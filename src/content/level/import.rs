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
use crate::fault::Result;
use crate::math::{Bounds, Pose, facing};

/// Without a material, a door would be lost in its wall.
const DOOR_TINT: [f32; 4] = [0.2, 0.35, 0.9, 1.0];

/// What an object passes down to its children.
#[derive(Clone, Copy, Default)]
struct Inherited {
    surface: Surface,
    /// The door, gate, prop or pane that its meshes belong to.
    owner: Option<usize>,
    /// The lamp that its glowing meshes go out with.
    lamp: Option<usize>,
}

pub fn import(GltfFile { objects, looks, warnings }: GltfFile) -> Result<LevelFile> {
    let mut file = LevelFile { level: Level::default(), scenery: looks, warnings };
    let has_properties = objects.iter().any(|object| !object.properties.is_empty());
    let mut passed_down: Vec<Inherited> = Vec::with_capacity(objects.len());
    for object in objects {
        let inherited = object.parent.map(|parent| passed_down[parent]).unwrap_or_default();
        let mut own = add_entity(&mut file, &object, inherited);
        own.lamp = add_lamp(&mut file, &object).or(own.lamp);
        add_meshes(&mut file, object, own);
        passed_down.push(own);
    }
    file.level.check_limits()?;
    checks::finish(&mut file, has_properties);
    Ok(file)
}

fn add_entity(file: &mut LevelFile, object: &Object, inherited: Inherited) -> Inherited {
    let mut properties = Properties::new(&object.name, &object.properties, &mut file.warnings);
    let surface = properties.surface(inherited.surface);
    let corners =
        || object.meshes.iter().flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position);
    let mut pose = pose_of(object.world_from_object);
    let own_bounds = Bounds::of(corners().map(|corner| pose.inverse() * corner));
    let shape = own_bounds.zip(Bounds::of(corners()));
    let shape = shape.map(|(own, world)| Shape {
        size: own.size(),
        height: world.size().y,
        offset: world.distance(pose.position.with_y(world.min.y)),
    });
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
    let is_hinged = matches!(kind, EntityKind::Door { .. });
    if let Some(own) = own_bounds.filter(|_| owns_meshes) {
        // It tumbles and sounds from its middle, wherever its origin was left.
        pose.position = pose * own.centre();
    }
    file.level.entities.push(Entity { name: object.name.clone(), pose, kind });
    let owner = (owns_meshes || is_hinged).then_some(file.level.entities.len() - 1);
    Inherited { surface, owner: owner.or(inherited.owner), ..inherited }
}

fn add_lamp(file: &mut LevelFile, object: &Object) -> Option<usize> {
    let lamp = object.lamp?;
    // Blender before 4.0 hangs the light from a child of its object.
    let name = object.name.trim_end_matches("_Orientation").to_owned();
    let pose = Pose::new(lamp.position, facing(lamp.direction));
    file.level.entities.push(Entity { name, pose, kind: EntityKind::Lamp(lamp) });
    file.scenery.lamps.push(lamp);
    Some(file.level.entities.len() - 1)
}

fn add_meshes(file: &mut LevelFile, object: Object, Inherited { surface, owner, lamp }: Inherited) {
    let is_item = |owner: usize| matches!(file.level.entities[owner].kind, EntityKind::Item { .. });
    let is_solid = surface.kind != SurfaceKind::Decor && !owner.is_some_and(is_item);
    let mut meshes = object.meshes;
    // Only solids cast shadows, since they are all that guards' light is worked out from.
    for mesh in meshes.iter_mut().filter(|_| is_solid && !surface.glass) {
        mesh.casts_shadow = file.scenery.materials[mesh.material].stops_light();
    }
    for passes_light in [false, true].into_iter().filter(|_| is_solid) {
        let alike = meshes.iter().filter(|mesh| mesh.casts_shadow != passes_light);
        let has_area = |corners: &_| face_normal(corners) != Vec3::ZERO;
        let triangles: Vec<_> = alike.flat_map(Mesh::triangles).filter(has_area).collect();
        if !triangles.is_empty() {
            let surface = Surface { passes_light, ..surface };
            file.level.solids.push(Solid { surface, triangles, entity: owner });
        }
    }
    let is_door =
        |&entity: &usize| matches!(file.level.entities[entity].kind, EntityKind::Door { .. });
    let tint = if owner.as_ref().is_some_and(is_door) { DOOR_TINT } else { telltale_tint(surface) };
    for mut mesh in meshes.into_iter().chain(object.strokes) {
        // The default material comes after the file's own.
        if mesh.material + 1 == file.scenery.materials.len() {
            let unpainted = mesh.vertices.iter_mut().filter(|vertex| vertex.colour == [1.0; 4]);
            unpainted.for_each(|vertex| vertex.colour = tint);
        }
        let glows = file.scenery.materials[mesh.material].glow != Vec3::ZERO;
        file.scenery.meshes.push(Mesh { part: owner.or(lamp.filter(|_| glows)), ..mesh });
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
