//! What a `mission` entity says of its level.

use serde::{Deserialize, Serialize};

use super::properties::Properties;
use super::{Goal, ItemKind, Rounds, Shell};

const DEFAULT_FUSE_SECONDS: f32 = 60.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Brief {
    pub title: String,
    pub briefing: String,
    /// Shown after winning.
    pub epilogue: String,
    pub fuse: f32,
    /// All are optional.
    pub goals: Vec<Goal>,
    /// What each player wears at the start.
    pub loadout: Vec<ItemKind>,
    /// Those that the drone takes.
    pub orders: Vec<DroneOrder>,
    /// Multiplies how fast its battery fills.
    pub recharge: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DroneOrder {
    Supply,
    Hack,
    Barrier,
    Sonar,
    Distract,
    Mirror,
    Decoy,
}

/// What a loadout can hold and the drone can make, by their words in a level.
pub const SUPPLIES: [(&str, ItemKind); 9] = [
    ("revolver", ItemKind::Revolver(Rounds::Plain)),
    ("loader", ItemKind::Loader(Rounds::Plain)),
    ("ricochet", ItemKind::Loader(Rounds::Ricochet)),
    ("knife", ItemKind::Knife),
    ("buckshot", ItemKind::Shells(Shell::Buckshot)),
    ("bomb", ItemKind::Bomb),
    ("noisemaker", ItemKind::Shells(Shell::Noisemaker)),
    ("emp", ItemKind::Shells(Shell::Emp)),
    ("smoke", ItemKind::Shells(Shell::Smoke)),
];
const LONG_GUNS: [(&str, ItemKind); 2] =
    [("shotgun", ItemKind::Shotgun), ("launcher", ItemKind::Launcher { mounted: false })];

impl DroneOrder {
    pub const ALL: [Self; 7] = [
        Self::Supply,
        Self::Hack,
        Self::Barrier,
        Self::Sonar,
        Self::Distract,
        Self::Mirror,
        Self::Decoy,
    ];

    pub fn word(self) -> &'static str {
        ["supply", "hack", "barrier", "sonar", "distract", "mirror", "decoy"][self as usize]
    }
}

impl Default for Brief {
    fn default() -> Self {
        Self {
            title: String::new(),
            briefing: String::new(),
            epilogue: String::new(),
            fuse: DEFAULT_FUSE_SECONDS,
            goals: Vec::new(),
            loadout: Vec::new(),
            orders: DroneOrder::ALL.into(),
            recharge: 1.0,
        }
    }
}

impl Brief {
    pub(super) fn read(properties: &mut Properties<'_>) -> Self {
        let usual = Self::default();
        let orders = DroneOrder::ALL.map(|order| (order.word(), order));
        Self {
            title: properties.text("title").unwrap_or_default(),
            briefing: properties.text("briefing").unwrap_or_default(),
            fuse: properties.positive("fuse").unwrap_or(usual.fuse),
            epilogue: properties.text("epilogue").unwrap_or_default(),
            goals: Goal::read_all(properties),
            loadout: properties
                .words("loadout", &[&SUPPLIES[..], &LONG_GUNS].concat())
                .unwrap_or_default(),
            orders: properties.words("orders", &orders).unwrap_or(usual.orders),
            recharge: properties.amount("recharge").unwrap_or(usual.recharge),
        }
    }
}
