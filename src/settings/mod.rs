//! The player's preferences, and the file that they are read from.

pub mod keyed;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::math::Side;
use crate::text;
use keyed::Keyed;

const FILE_VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub game: Game,
    pub player: Player,
    pub holster: Holster,
    pub locomotion: Locomotion,
    pub body: Body,
    pub comfort: Comfort,
    pub graphics: Graphics,
    pub desktop: Desktop,
    pub feedback: Feedback,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub eye_height: f32,
    pub grip: GripMode,
    pub left_handed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GripMode {
    /// As the controller's bindings say, and `Hold` where there are none.
    Auto,
    Hold,
    Toggle,
}

/// How far each holster is moved from its usual place. The first three are the revolver's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holster {
    pub outward: f32,
    pub up: f32,
    pub forward: f32,
    pub shoulder_outward: f32,
    pub shoulder_up: f32,
    pub knife_outward: f32,
    pub knife_up: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Locomotion {
    pub source: WalkSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WalkSource {
    Auto,
    Stick,
    Treadmill,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub trackers: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comfort {
    pub vignette: f32,
    pub smooth_turn: bool,
    pub blink: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graphics {
    pub stereo: Stereo,
    pub msaa: bool,
    pub shadows: bool,
    pub render_scale: f32,
    pub mirror: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stereo {
    SinglePass,
    TwoPass,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Desktop {
    /// Degrees of turn for each count of the mouse.
    pub sensitivity: f32,
    pub invert_y: bool,
    /// Vertical, in degrees.
    pub field_of_view: f32,
    /// How hard a shot kicks the view.
    pub recoil: f32,
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    pub volume: f32,
    pub haptics: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: Game { difficulty: Difficulty::Normal },
            player: Player { eye_height: 1.65, grip: GripMode::Auto, left_handed: false },
            holster: Holster {
                outward: 0.0,
                up: 0.0,
                forward: 0.0,
                shoulder_outward: 0.0,
                shoulder_up: 0.0,
                knife_outward: 0.0,
                knife_up: 0.0,
            },
            locomotion: Locomotion { source: WalkSource::Auto },
            body: Body { trackers: true },
            comfort: Comfort { vignette: 0.6, smooth_turn: false, blink: true },
            graphics: Graphics {
                stereo: Stereo::SinglePass,
                msaa: true,
                shadows: true,
                render_scale: 1.0,
                mirror: true,
            },
            desktop: Desktop {
                sensitivity: 0.1,
                invert_y: false,
                field_of_view: 70.0,
                recoil: 1.0,
                width: 1280,
                height: 720,
            },
            feedback: Feedback { volume: 0.8, haptics: 1.0 },
        }
    }
}

impl Keyed for Settings {
    fn range(key: &str) -> RangeInclusive<f32> {
        match key {
            "player.eye_height" => 0.8..=2.3,
            key if key.starts_with("holster.") => -0.5..=0.5,
            "graphics.render_scale" => 0.1..=2.0,
            "desktop.sensitivity" => 0.005..=2.0,
            "desktop.field_of_view" => 40.0..=120.0,
            "desktop.width" | "desktop.height" => 160.0..=7680.0,
            _ => 0.0..=1.0,
        }
    }
}

impl Settings {
    pub fn weapon_hand(&self) -> Side {
        if self.player.left_handed { Side::Left } else { Side::Right }
    }

    /// Reads the player's file, if there is one. Whatever is wrong in it keeps its default.
    pub fn load(path: &Path) -> (Self, Vec<Fault>) {
        match path.exists().then(|| text::read(path)) {
            None => (Self::default(), Vec::new()),
            Some(Err(fault)) => (Self::default(), vec![fault]),
            Some(Ok(text)) => {
                let (settings, faults) = Self::parse(&text);
                (settings, faults.into_iter().map(|fault| fault.in_file(path)).collect())
            }
        }
    }

    fn parse(text: &str) -> (Self, Vec<Fault>) {
        let mut settings = Self::default();
        let mut entries = match text.parse() {
            Ok(table) => keyed::flatten(&table),
            Err(error) => return (settings, vec![text::toml_fault(text, &error)]),
        };
        let mut faults = Vec::new();
        if let Some(version) = entries.remove("version").filter(|found| found != FILE_VERSION) {
            let problem = format!("this is version {version} of the settings, not {FILE_VERSION}");
            faults.push(Fault::new(problem, "update Outcast if some of them are ignored"));
        }
        faults.extend(entries.iter().filter_map(|(key, typed)| settings.set(key, typed).err()));
        (settings, faults)
    }
}

/// Where the player's settings, bindings and saved recordings live.
pub fn user_folder() -> PathBuf {
    let usual = || directories::BaseDirs::new().map(|base| base.config_dir().join("outcast"));
    std::env::var_os("OUTCAST_HOME").map(PathBuf::from).or_else(usual).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_value_is_named_and_keeps_its_default_while_the_rest_apply() {
        let (settings, faults) = Settings::parse("[Player]\neye_height = 170\ngrip = 'Toggle'");
        assert_eq!((settings.player.eye_height, settings.player.grip), (1.65, GripMode::Toggle));
        assert_eq!(
            faults.iter().map(Fault::to_string).collect::<Vec<_>>(),
            ["`player.eye_height` cannot be `170`; use a number from 0.8 to 2.3."]
        );
    }

    #[test]
    fn a_wrong_word_lists_the_right_ones() {
        let message = Settings::default().set("player.grip", "stick").unwrap_err().to_string();
        assert!(message.contains("`hold`") && message.contains("`toggle`"), "{message}");
    }

    #[test]
    fn broken_toml_names_its_line() {
        let (_, faults) = Settings::parse("[player]\ngrip = toggle");
        assert!(faults[0].to_string().starts_with("line 2: "), "{}", faults[0]);
    }

    #[test]
    fn version_1_opens_whole() {
        let sample = include_str!("../../tests/samples/settings-v1.toml");
        let (settings, faults) = Settings::parse(sample);
        assert_eq!(faults, []);
        let (read, defaults) = (settings.entries(), Settings::default().entries());
        let mut written = keyed::flatten(&sample.parse().unwrap());
        written.remove("version");
        for (key, value) in written {
            assert_eq!(read[&key], value);
            assert_ne!(defaults[&key], value, "{key} would pass without being read");
        }
    }

    #[test]
    fn the_manual_lists_every_key_with_its_default() {
        let manual = include_str!("../../docs/settings.md");
        for (key, default) in Settings::default().entries() {
            assert!(manual.contains(&format!("| `{key}` | `{default}` |")), "{key}");
        }
    }
}
