//! Missions generated from a code.
//!
//! A `Plan` of rooms and the ways between them is drawn on a grid. A `Builder` fits it out with the
//! modules of `assets/models/modules.glb`, and the result is read as any other glTF level is.
//!
//! Codes are shared, so whatever changes the mission that one gives must raise `code::VERSION`.

mod assembly;
mod builder;
mod code;
mod dice;
mod furniture;
mod grid;
mod layout;
mod lighting;
mod links;
mod patrols;
mod plan;
mod purposes;
mod security;
mod shell;
mod story;

use std::path::Path;

use crate::content::level::LevelFile;
use crate::fault::Result;
use builder::Builder;
use dice::{Dice, Topic};
use plan::Plan;

pub use code::{ALPHABET, CODE_LENGTH};

const SOURCE_PREFIX: &str = "contract:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contract {
    /// Only its remainder by [`Self::SEEDS`] counts.
    pub seed: u32,
    pub size: Size,
    pub threat: Threat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Medium,
    Large,
}

/// How well the place is guarded and lit. The building is the same at each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    Low,
    Medium,
    High,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    pub fn name(self) -> &'static str {
        ["Small", "Medium", "Large"][self as usize]
    }

    /// There is a bomb site on each.
    fn floors(self) -> i32 {
        self as i32 + 1
    }
}

impl Threat {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    pub fn name(self) -> &'static str {
        ["Low", "Medium", "High"][self as usize]
    }
}

impl Contract {
    /// How many seeds a code has room for.
    pub const SEEDS: u32 = 1 << 28;

    pub fn title(self) -> String {
        story::title(self)
    }

    /// What it is called wherever a level is named.
    pub fn source(self) -> String {
        format!("{SOURCE_PREFIX}{self}")
    }

    /// `None` if `source` names some other kind of level.
    pub fn of_source(source: &Path) -> Option<Result<Self>> {
        let (prefix, code) = source.to_str()?.split_at_checked(SOURCE_PREFIX.len())?;
        prefix.eq_ignore_ascii_case(SOURCE_PREFIX).then(|| code.parse())
    }

    pub fn level(self) -> Result<LevelFile> {
        let file = self.glb().and_then(|glb| LevelFile::parse(&glb, None));
        file.map_err(|fault| fault.at(self.source()))
    }

    fn glb(self) -> Result<Vec<u8>> {
        assembly::glb(&self.parts())
    }

    fn plan(self) -> Plan {
        let mut dice = Dice::new(self, Topic::Plan);
        let mut plan = layout::draw(self.size, &mut dice);
        links::join(&mut plan, &mut dice);
        plan
    }

    /// What must have a wall goes in before the furniture, which takes those that are left.
    fn parts(self) -> Vec<builder::Part> {
        let plan = self.plan();
        let mut builder = Builder::new(&plan, Dice::new(self, Topic::Fittings));
        shell::build(&mut builder);
        story::tell(&mut builder, self);
        let cameras = security::watch(&mut builder, self.threat);
        security::wire(&mut builder, &cameras);
        lighting::light(&mut builder, self.threat);
        patrols::post(&mut builder, self);
        furniture::furnish(&mut builder);
        builder.parts
    }
}

#[cfg(test)]
mod tests;
