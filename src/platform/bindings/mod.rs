//! Which control does what, for each kind of controller. None of this needs a runtime.

mod arrange;
mod describe;
mod file;
mod mapper;
mod profiles;

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::fault::{Fault, Result};
use crate::math::Side;
use crate::text;
use profiles::{PROFILES, Profile};

pub use mapper::Mapper;

#[derive(Clone)]
pub struct Bindings {
    /// OpenXR's path for the controller.
    pub profile: String,
    /// Whether to offer it to the runtime at all.
    pub enabled: bool,
    pub grip_toggles: bool,
    pub actions: BTreeMap<Action, Binding>,
    /// What takes their place with only the right controller.
    one_handed: BTreeMap<Action, Binding>,
    hardware: &'static Profile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move,
    LeftTrigger,
    RightTrigger,
    LeftGrip,
    RightGrip,
    LeftTeleport,
    RightTeleport,
    TurnLeft,
    TurnRight,
    Dash,
    Jump,
    Crouch,
    Reload,
    Panel,
    Pause,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub input: Input,
    /// It does nothing while this is pressed.
    pub unless: Option<Input>,
    pub zone: Option<Zone>,
    pub press: Press,
    /// Only forward and back, which leaves a stick's sides for turning.
    pub straight: bool,
}

impl Binding {
    fn plain(input: Input) -> Self {
        Self { input, unless: None, zone: None, press: Press::Plain, straight: false }
    }
}

/// One control of one controller, such as `trigger/value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub side: Side,
    pub name: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Zone {
    Up,
    Down,
    Left,
    Right,
    #[serde(alias = "center")]
    Centre,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
    #[default]
    Plain,
    Tap,
    Hold,
    Toggle,
    HoldToggle,
}

impl Input {
    /// Whether it is a whole stick or pad, with two axes.
    pub fn is_axes(self) -> bool {
        !self.name.contains('/')
    }

    /// The stick or pad that it is, or is part of.
    pub fn axes(self) -> Option<Self> {
        let name =
            self.name.split('/').next().filter(|name| ["thumbstick", "trackpad"].contains(name))?;
        Some(Self { name, ..self })
    }
}

impl Bindings {
    /// Every built-in profile, changed by the `.toml` files in `folder`, if it exists.
    pub fn load(folder: &Path) -> Result<Vec<Self>> {
        let mut all = Self::built_in()?;
        let listing = match std::fs::read_dir(folder) {
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
                return Err(Fault::reading(folder, &error));
            }
            listing => listing.into_iter().flatten().flatten().map(|entry| entry.path()),
        };
        let mut paths: Vec<_> = listing
            .filter(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")))
            .collect();
        paths.sort();
        for path in paths {
            file::apply(&text::read_toml(&path)?, &mut all)
                .map_err(|fault| fault.in_file(&path))?;
        }
        Ok(all)
    }

    pub fn built_in() -> Result<Vec<Self>> {
        let read = |hardware: &'static Profile| {
            file::read(hardware.text, hardware).map_err(|fault| fault.at(hardware.path))
        };
        PROFILES.iter().map(read).collect()
    }

    /// Every input that must be read, some more than once.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        let of = |binding: &Binding| {
            [Some(binding.input), binding.unless, binding.zone.and(binding.input.axes())]
        };
        self.actions.values().flat_map(of).flatten()
    }
}

#[cfg(test)]
mod tests;
