//! Faults of a level as a whole, and the repairs that make it playable anyway.

use glam::Vec3;

use super::{DeviceKind, Entity, EntityKind, ItemKind, Level, LevelFile, Solid, Surface, goal};
use crate::content::lamp::Lamp;
use crate::content::model::{box_triangles, face_normal};
use crate::fault::{Fault, did_you_mean};
use crate::math::{Bounds, Pose, leftness};

/// No level is this wide and this tall, or wider still however flat.
const SUSPECT_WIDTH: f32 = 250.0;
const SUSPECT_HEIGHT: f32 = 10.0;
const SUSPECT_FLAT_WIDTH: f32 = 1000.0;
/// In candela or lux. Godot and three.js write their own units, in which 1 is a usual lamp.
const SUSPECT_BRIGHTNESS: f32 = 50.0;
/// How far a spawn may be sunk into its floor.
const DEEPEST_SPAWN: f32 = 0.3;
/// The upward part of the normal of the steepest floor that a spawn is put on.
const LEAST_FLOOR_NORMAL: f32 = 0.75;

pub fn finish(file: &mut LevelFile, has_properties: bool) {
    if !has_properties {
        let cure = "in Blender's glTF export, tick Include > Data > Custom Properties";
        file.warnings.push(Fault::new("no object has custom properties", cure));
    }
    file.warnings.extend(scale_fault(&file.level));
    file.warnings.extend(lamp_fault(&file.scenery.lamps));
    file.warnings.extend(spawn_faults(&file.level));
    file.warnings.extend(wiring_faults(&file.level));
    file.warnings.extend(bomb_fault(&file.level));
    if file.level.all(EntityKind::Spawn).next().is_none() {
        let problem = "there is no spawn, so play starts on top of the geometry";
        file.warnings.push(Fault::new(problem, "add an empty with the property entity = spawn"));
        let position = top_of(&file.level).unwrap_or_else(|| add_platform(file));
        let name = "spawn".to_owned();
        file.level.entities.push(Entity {
            name,
            pose: Pose::at(position),
            kind: EntityKind::Spawn,
        });
    }
    file.warnings.extend(goal::faults(&file.level));
}

fn spawn_faults(level: &Level) -> impl Iterator<Item = Fault> {
    let has_floor = |spawn: Vec3| {
        let mut triangles = level.solids.iter().flat_map(|solid| &solid.triangles);
        triangles.any(|corners| {
            point_over(corners, spawn).is_some_and(|floor| floor.y < spawn.y + DEEPEST_SPAWN)
        })
    };
    let spawns = level.all(EntityKind::Spawn).chain(level.all(EntityKind::DefenderSpawn));
    spawns.filter(move |(_, spawn)| !has_floor(spawn.pose.position)).map(|(_, spawn)| {
        Fault::new("nothing solid lies under this spawn", "move it on to a floor")
            .in_object(&spawn.name)
    })
}

fn scale_fault(level: &Level) -> Option<Fault> {
    let size = level.bounds()?.size();
    let widest = if size.y >= SUSPECT_HEIGHT { SUSPECT_WIDTH } else { SUSPECT_FLAT_WIDTH };
    let is_huge = size.max_element() > widest;
    is_huge.then(|| {
        Fault::new(
            format!("it is {:.0} m across, perhaps a hundred times too large", size.max_element()),
            "glTF is in metres: set Scene > Units > Unit Scale, or the export's scale, to 1",
        )
    })
}

fn lamp_fault(lamps: &[Lamp]) -> Option<Fault> {
    let brightest = lamps.iter().map(|lamp| lamp.light.max_element()).reduce(f32::max)?;
    (brightest < SUSPECT_BRIGHTNESS).then(|| {
        let problem =
            format!("its brightest lamp has an intensity of {brightest:.1}, so it is dark");
        Fault::new(problem, "glTF is in candela, and a room's lamp has about 5,000")
    })
}

fn wiring_faults(level: &Level) -> Vec<Fault> {
    let mut faults = Vec::new();
    for entity in &level.entities {
        let is_target = matches!(entity.kind, EntityKind::Target { .. });
        let works = |other: &Entity| match other.kind {
            EntityKind::Gate { .. } => true,
            EntityKind::Lamp(_)
            | EntityKind::Door { .. }
            | EntityKind::Camera { .. }
            | EntityKind::Device { kind: DeviceKind::Alarm, .. } => !is_target,
            _ => false,
        };
        let wanted = if is_target { "a gate" } else { "a lamp, door, gate, camera or alarm" };
        for name in entity.kind.controls() {
            if !level.named(name).is_some_and(|index| works(&level.entities[index])) {
                let known = level.entities.iter().filter(|other| works(other));
                let cure = did_you_mean(name, known.map(|other| other.name.as_str()));
                let fault =
                    Fault::new(format!("it controls `{name}`, which is not {wanted}"), cure);
                faults.push(fault.in_object(&entity.name));
            }
        }
    }
    faults
}

fn bomb_fault(level: &Level) -> Option<Fault> {
    let is_bomb =
        |entity: &&Entity| matches!(entity.kind, EntityKind::Item { kind: ItemKind::Bomb, .. });
    let bombs = level.entities.iter().filter(is_bomb).count()
        + level.brief().loadout.iter().filter(|&&kind| kind == ItemKind::Bomb).count();
    let sites = level.all(EntityKind::BombSite).count();
    (bombs < sites).then(|| {
        let problem = format!(
            "there are fewer bombs ({bombs}) than sites ({sites}), so the drone must make the rest"
        );
        Fault::new(problem, "add an empty with entity = bomb for each bomb_site")
    })
}

/// The highest place to stand over the middle of the level, or else on its largest floor.
fn top_of(level: &Level) -> Option<Vec3> {
    let middle = level.bounds()?.centre();
    let triangles = level.solids.iter().flat_map(|solid| &solid.triangles);
    let floors = triangles.filter(|corners| face_normal(corners).y.abs() > LEAST_FLOOR_NORMAL);
    let over_middle = floors.clone().filter_map(|corners| point_over(corners, middle));
    over_middle.max_by(|a, b| a.y.total_cmp(&b.y)).or_else(|| {
        let upward_area = |[a, b, c]: &[Vec3; 3]| leftness(*c, *a, *b);
        let largest = floors.max_by(|a, b| upward_area(a).total_cmp(&upward_area(b)))?;
        Some(largest.iter().sum::<Vec3>() / 3.0)
    })
}

/// The point of a triangle that is straight above or below `point`.
fn point_over(&[a, b, c]: &[Vec3; 3], point: Vec3) -> Option<Vec3> {
    let area = |p: Vec3, q: Vec3, r: Vec3| leftness(r, p, q);
    let weights =
        Vec3::new(area(point, b, c), area(a, point, c), area(a, b, point)) / area(a, b, c);
    (weights.min_element() >= -1e-4).then(|| point.with_y(weights.dot(Vec3::new(a.y, b.y, c.y))))
}

/// With nothing to stand on, the player gets an unseen floor that faces whatever there is.
fn add_platform(file: &mut LevelFile) -> Vec3 {
    const EYE_HEIGHT: f32 = 1.6;
    let drawn =
        file.scenery.meshes.iter().flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position);
    let top = Bounds::of(drawn).map_or(Vec3::ZERO, |bounds| {
        bounds.centre() + Vec3::new(0.0, -EYE_HEIGHT, 1.0 + bounds.size().max_element())
    });
    let half_edges = [Vec3::X * 5.0, Vec3::Y * 0.1, Vec3::Z * 5.0];
    let triangles = box_triangles(top - half_edges[1], half_edges).collect();
    file.level.solids.push(Solid { surface: Surface::default(), triangles, entity: None });
    top
}
