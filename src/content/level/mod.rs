//! A level as the game plays it: what is solid, and what stands where.
//!
//! Recordings store these types by field name. Add to them with defaults; never rename.

mod brief;
mod checks;
mod entities;
mod goal;
mod import;
mod kinds;
mod properties;
mod stand_in;

use std::path::Path;
use std::sync::LazyLock;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::gltf_file::GltfFile;
use super::model::Model;
use crate::fault::{Fault, Result};
use crate::math::{Bounds, Pose};
use crate::{files, limits};

pub use brief::{Brief, DroneOrder, SUPPLIES};
pub use goal::Goal;
pub use kinds::{DeviceKind, EntityKind, FURTHEST_HINGE, ItemKind, Rounds, Shell};
pub use stand_in::stand_in_scenery;

pub const TRAINING: &str = "training";
pub const DEPOT: &str = "depot";
/// Made for versus.
pub const VAULT: &str = "vault";
/// What stands behind the title screen.
pub const TITLE: &str = "title";
/// In the order of play, each with its name and a few words for the menu.
pub const MISSIONS: [[&str; 3]; 5] = [
    [TRAINING, "Training", "Every move and tool"],
    [DEPOT, "Depot 7", "Three ways in"],
    ["tower", "The Spire", "Climb it from outside"],
    ["lab", "Glasshouse", "Mirrors and locks"],
    ["reactor", "Warden", "Three bombs, one fuse"],
];
static BUILT_IN: [(&str, &[u8]); 7] = [
    (TITLE, include_bytes!("../../../assets/levels/title.glb")),
    (TRAINING, include_bytes!("../../../assets/levels/training.glb")),
    (DEPOT, include_bytes!("../../../assets/levels/depot.glb")),
    ("tower", include_bytes!("../../../assets/levels/tower.glb")),
    ("lab", include_bytes!("../../../assets/levels/lab.glb")),
    ("reactor", include_bytes!("../../../assets/levels/reactor.glb")),
    (VAULT, include_bytes!("../../../assets/levels/vault.glb")),
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub solids: Vec<Solid>,
    pub entities: Vec<Entity>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solid {
    pub surface: Surface,
    pub triangles: Vec<[Vec3; 3]>,
    /// The door, gate or pane that it moves or breaks with.
    pub entity: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Surface {
    pub kind: SurfaceKind,
    pub ricochet: bool,
    pub shielded: bool,
    pub glass: bool,
    /// It glows or is seen through, and casts no shadow.
    #[serde(default)]
    pub passes_light: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum SurfaceKind {
    #[default]
    Plain,
    Ground,
    Climb,
    Decor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entity {
    pub name: String,
    pub pose: Pose,
    pub kind: EntityKind,
}

impl Level {
    pub fn bounds(&self) -> Option<Bounds> {
        Bounds::of(self.solids.iter().flat_map(|solid| solid.triangles.as_flattened()).copied())
    }

    /// Whether it is safe to play. One made from glTF always is; one read from a recording may not
    /// be.
    pub fn is_sound(&self) -> bool {
        let is_placed = |entity: &Entity| {
            let is_in_range = match entity.kind {
                EntityKind::Camera { sweep, .. } => sweep >= 0.0,
                EntityKind::Lamp(lamp) => {
                    [lamp.position, lamp.direction, lamp.light].iter().all(|part| part.is_finite())
                }
                _ => true,
            };
            is_in_range && entity.pose.position.is_finite() && entity.pose.rotation.is_normalized()
        };
        let is_whole = |solid: &Solid| {
            solid.entity.is_none_or(|entity| entity < self.entities.len())
                && solid.triangles.as_flattened().iter().all(|corner| corner.is_finite())
        };
        self.entities.iter().all(is_placed) && self.solids.iter().all(is_whole)
    }

    pub fn check_limits(&self) -> Result<()> {
        let count =
            |is: fn(&EntityKind) -> bool| self.entities.iter().filter(|it| is(&it.kind)).count();
        limits::GUARDS.check(count(|kind| matches!(kind, EntityKind::Guard { .. })))?;
        limits::LAMPS.check(count(|kind| matches!(kind, EntityKind::Lamp(_))))?;
        limits::ENTITIES.check(self.entities.len())?;
        limits::SOLID_TRIANGLES
            .check(self.solids.iter().map(|it| it.triangles.len()).sum::<usize>())
    }

    /// The entities of a kind that has no properties, with their numbers.
    pub fn all(&self, kind: EntityKind) -> impl Iterator<Item = (usize, &Entity)> {
        self.entities.iter().enumerate().filter(move |(_, entity)| entity.kind == kind)
    }

    /// The same for two levels only if they play alike.
    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&rmp_serde::to_vec(self).expect("a level is plain data"))
    }

    pub fn brief(&self) -> &Brief {
        static USUAL: LazyLock<Brief> = LazyLock::new(Brief::default);
        let stated = self.entities.iter().find_map(|entity| match &entity.kind {
            EntityKind::Mission(brief) => Some(brief),
            _ => None,
        });
        stated.unwrap_or(&USUAL)
    }

    /// The entities that one of them works.
    pub fn wired_to(&self, entity: usize) -> impl Iterator<Item = usize> {
        self.entities[entity].kind.controls().iter().filter_map(|name| self.named(name))
    }

    pub fn name(&self, entity: usize) -> String {
        self.entities[entity].name.clone()
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        let exactly = self.entities.iter().position(|entity| entity.name == name);
        exactly.or_else(|| {
            self.entities.iter().position(|entity| entity.name.eq_ignore_ascii_case(name))
        })
    }
}

/// A level with its looks. Each part of the scenery has the number of its entity.
pub struct LevelFile {
    pub level: Level,
    pub scenery: Model,
    pub warnings: Vec<Fault>,
}

impl LevelFile {
    /// `source` is a built-in level's name, or the path of a `.glb` or `.gltf`.
    pub fn open(source: &Path) -> Result<Self> {
        let file = match built_in(source) {
            Some(bytes) => Self::parse(bytes, None),
            None => Self::parse(&read(source)?, source.parent()),
        };
        let mut file = file.map_err(|fault| fault.in_file(source))?;
        file.warnings = file.warnings.into_iter().map(|fault| fault.in_file(source)).collect();
        Ok(file)
    }

    pub fn parse(bytes: &[u8], folder: Option<&Path>) -> Result<Self> {
        import::import(GltfFile::parse(bytes, folder)?)
    }
}

pub fn built_in(source: &Path) -> Option<&'static [u8]> {
    let wanted = built_in_name(source)?;
    BUILT_IN.into_iter().find_map(|(name, bytes)| (name == wanted).then_some(bytes))
}

pub fn built_in_name(source: &Path) -> Option<&'static str> {
    BUILT_IN
        .into_iter()
        .map(|(name, _)| name)
        .find(|name| source.as_os_str().eq_ignore_ascii_case(name))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    if path.extension().is_some_and(|extension| extension == "blend") {
        let cure = "in Blender, choose File > Export > glTF 2.0";
        return Err(Fault::new("a Blender file is not a level yet", cure).in_file(path));
    }
    if !path.exists() {
        let names = MISSIONS.map(|[name, ..]| name).join(", ");
        let cure =
            format!("give the path of a .glb or .gltf file, or a built-in level: {names}, {VAULT}");
        return Err(Fault::new("there is no such level", cure).in_file(path));
    }
    files::read(path, limits::LEVEL_BYTES)
}

#[cfg(test)]
mod tests;
