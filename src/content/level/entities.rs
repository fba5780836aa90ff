//! What each `entity` word means.

use glam::Vec3;

use super::properties::Properties;
use super::{Brief, DeviceKind, EntityKind, FURTHEST_HINGE, ItemKind, Rounds, Shell};

/// The size of an object's mesh.
#[derive(Clone, Copy)]
pub struct Shape {
    /// Along the object's own axes.
    pub size: Vec3,
    pub height: f32,
    /// From its origin to the box round it, on the floor plan.
    pub offset: f32,
}

type Reader = fn(&mut Properties<'_>, Option<Shape>) -> Option<EntityKind>;

const DEFAULT_TARGET_RADIUS: f32 = 0.3;
const DEFAULT_SIGN_WIDTH: f32 = 1.8;
const DEFAULT_SWEEP_DEGREES: f32 = 45.0;

const READERS: [(&str, Reader); 24] = [
    ("spawn", spawn),
    ("revolver", |properties, _| armed(properties, ItemKind::Revolver)),
    ("loader", |properties, _| armed(properties, ItemKind::Loader)),
    ("round", |properties, _| armed(properties, ItemKind::Round)),
    ("bomb", |properties, _| item(properties, ItemKind::Bomb)),
    ("prop", prop),
    ("bomb_site", |_, _| Some(EntityKind::BombSite)),
    ("exit", |_, _| Some(EntityKind::Exit)),
    ("target", target),
    ("gate", gate),
    ("sign", sign),
    ("mission", |properties, _| Some(EntityKind::Mission(Brief::read(properties)))),
    ("shotgun", |properties, _| item(properties, ItemKind::Shotgun)),
    ("launcher", launcher),
    ("shells", shells),
    ("knife", |properties, _| item(properties, ItemKind::Knife)),
    ("checkpoint", |_, _| Some(EntityKind::Checkpoint)),
    ("guard", |properties, _| Some(EntityKind::Guard { route: properties.names("route") })),
    ("waypoint", waypoint),
    ("camera", camera),
    ("alarm", |properties, _| device(properties, DeviceKind::Alarm)),
    ("terminal", |properties, _| device(properties, DeviceKind::Terminal)),
    ("switch", |properties, _| device(properties, DeviceKind::Switch)),
    ("door", door),
];

pub fn read(properties: &mut Properties<'_>, shape: Option<Shape>) -> Option<EntityKind> {
    properties.word("entity", &READERS)?(properties, shape)
}

/// Any team but the defenders, however that is spelt, starts where a solo player does.
fn spawn(properties: &mut Properties<'_>, _: Option<Shape>) -> Option<EntityKind> {
    let team = properties.text("team").unwrap_or_default().trim().to_lowercase();
    let defends = strsim::damerau_levenshtein(&team, "defenders") <= 3;
    Some(if defends { EntityKind::DefenderSpawn } else { EntityKind::Spawn })
}

fn item(properties: &mut Properties<'_>, kind: ItemKind) -> Option<EntityKind> {
    Some(EntityKind::Item { kind, respawn: properties.positive("respawn") })
}

fn armed(properties: &mut Properties<'_>, kind: fn(Rounds) -> ItemKind) -> Option<EntityKind> {
    let rounds =
        properties.word("rounds", &[("plain", Rounds::Plain), ("ricochet", Rounds::Ricochet)]);
    item(properties, kind(rounds.unwrap_or(Rounds::Plain)))
}

fn on_a_mesh(properties: &mut Properties<'_>, shape: Option<Shape>) -> Option<Shape> {
    if shape.is_none() {
        properties.warn("this entity has no shape", "put its properties on a mesh, not an empty");
    }
    shape
}

fn prop(properties: &mut Properties<'_>, shape: Option<Shape>) -> Option<EntityKind> {
    let half_size = (on_a_mesh(properties, shape)?.size / 2.0).max(Vec3::splat(0.005));
    let mass = properties.positive("mass").unwrap_or(1.0);
    item(properties, ItemKind::Prop { half_size, mass })
}

fn gate(properties: &mut Properties<'_>, shape: Option<Shape>) -> Option<EntityKind> {
    // A little more than its height, so that its top does not flicker in the floor.
    let height = on_a_mesh(properties, shape)?.height + 0.02;
    Some(EntityKind::Gate { travel: properties.positive("travel").unwrap_or(height) })
}

fn target(properties: &mut Properties<'_>, _: Option<Shape>) -> Option<EntityKind> {
    let radius = properties.positive("radius").unwrap_or(DEFAULT_TARGET_RADIUS);
    Some(EntityKind::Target { radius, controls: properties.names("controls") })
}

fn sign(properties: &mut Properties<'_>, _: Option<Shape>) -> Option<EntityKind> {
    // Blender's property fields hold one line.
    let text = properties.text("text").unwrap_or_default().replace("\\n", "\n");
    Some(EntityKind::Sign {
        text,
        width: properties.positive("width").unwrap_or(DEFAULT_SIGN_WIDTH),
    })
}

fn waypoint(properties: &mut Properties<'_>, _: Option<Shape>) -> Option<EntityKind> {
    Some(EntityKind::Waypoint { wait: properties.amount("wait").unwrap_or(0.0) })
}

fn camera(properties: &mut Properties<'_>, _: Option<Shape>) -> Option<EntityKind> {
    let sweep = properties.amount("sweep").unwrap_or(DEFAULT_SWEEP_DEGREES).min(180.0);
    Some(EntityKind::Camera { sweep, controls: properties.names("controls") })
}

fn device(properties: &mut Properties<'_>, kind: DeviceKind) -> Option<EntityKind> {
    Some(EntityKind::Device { kind, controls: properties.names("controls") })
}

fn door(properties: &mut Properties<'_>, shape: Option<Shape>) -> Option<EntityKind> {
    if on_a_mesh(properties, shape)?.offset > FURTHEST_HINGE {
        let problem = "this door's origin is away from it, so its nearest edge is the hinge";
        properties.warn(problem, "set its origin on the hinge, and do not apply its location");
    }
    Some(EntityKind::Door { locked: properties.flag("locked").unwrap_or(false) })
}

fn launcher(properties: &mut Properties<'_>, _: Option<Shape>) -> Option<EntityKind> {
    let mounted = properties.flag("mounted").unwrap_or(false);
    item(properties, ItemKind::Launcher { mounted })
}

fn shells(properties: &mut Properties<'_>, _: Option<Shape>) -> Option<EntityKind> {
    let shell = properties.word("rounds", &Shell::ALL.map(|shell| (shell.word(), shell)));
    item(properties, ItemKind::Shells(shell.unwrap_or(Shell::Buckshot)))
}
