//! The kinds of entity, with their properties.
//!
//! Recordings store these by name. Add to them with defaults; never rename.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Brief;
use crate::content::lamp::Lamp;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EntityKind {
    Spawn,
    /// `respawn` is the seconds after which it is back, once used up or left lying.
    Item {
        kind: ItemKind,
        respawn: Option<f32>,
    },
    BombSite,
    Exit,
    Target {
        radius: f32,
        controls: Vec<String>,
    },
    /// Sinks by `travel` once every target that controls it has been hit.
    Gate {
        travel: f32,
    },
    Pane,
    Sign {
        text: String,
        width: f32,
    },
    Mission(Brief),
    Checkpoint,
    Guard {
        route: Vec<String>,
    },
    Waypoint {
        wait: f32,
    },
    /// Hinged upright through the entity's position.
    Door {
        locked: bool,
    },
    Lamp(Lamp),
    /// `sweep` is the degrees that it turns either way.
    Camera {
        sweep: f32,
        controls: Vec<String>,
    },
    Device {
        kind: DeviceKind,
        controls: Vec<String>,
    },
    /// With one of these, a level is played together as versus.
    DefenderSpawn,
}

/// Something on a wall that is worked by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeviceKind {
    Switch,
    Terminal,
    Alarm,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ItemKind {
    Revolver(Rounds),
    Loader(Rounds),
    Round(Rounds),
    Bomb,
    Prop {
        half_size: Vec3,
        mass: f32,
    },
    Knife,
    Shotgun,
    Launcher {
        mounted: bool,
    },
    /// A clip of them.
    Shells(Shell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shell {
    Buckshot,
    Noisemaker,
    Emp,
    Smoke,
}

impl Shell {
    pub const ALL: [Self; 4] = [Self::Buckshot, Self::Noisemaker, Self::Emp, Self::Smoke];

    pub fn word(self) -> &'static str {
        ["buckshot", "noisemaker", "emp", "smoke"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rounds {
    Plain,
    Ricochet,
}

/// A door whose origin is further than this from its leaf is hinged at an edge instead.
pub const FURTHEST_HINGE: f32 = 0.3;

impl ItemKind {
    pub fn word(self) -> &'static str {
        match self {
            Self::Revolver(_) => "revolver",
            Self::Loader(_) => "loader",
            Self::Round(_) => "round",
            Self::Bomb => "bomb",
            Self::Prop { .. } => "prop",
            Self::Knife => "knife",
            Self::Shotgun => "shotgun",
            Self::Launcher { .. } => "launcher",
            Self::Shells(_) => "shells",
        }
    }

    pub fn is_gun(self) -> bool {
        matches!(self, Self::Revolver(_) | Self::Shotgun | Self::Launcher { .. })
    }

    pub fn is_mounted(self) -> bool {
        self == Self::Launcher { mounted: true }
    }
}

impl DeviceKind {
    pub fn word(self) -> &'static str {
        match self {
            Self::Switch => "switch",
            Self::Terminal => "terminal",
            Self::Alarm => "alarm",
        }
    }
}

impl EntityKind {
    /// The names of what it works.
    pub fn controls(&self) -> &[String] {
        match self {
            Self::Target { controls, .. }
            | Self::Camera { controls, .. }
            | Self::Device { controls, .. } => controls,
            _ => &[],
        }
    }
}
