//! Every setting, with its default and its range.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::keyed::{Entries, Keyed};
use crate::math::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub game: Game,
    pub player: Player,
    pub holster: Holster,
    pub locomotion: Locomotion,
    pub treadmill: Treadmill,
    pub body: Body,
    pub comfort: Comfort,
    pub graphics: Graphics,
    pub desktop: Desktop,
    pub feedback: Feedback,
    pub together: Together,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Together {
    pub name: String,
    /// The address of one's own, for play across the internet.
    pub relay: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub difficulty: Difficulty,
    pub ghost: bool,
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
    pub one_handed: bool,
    pub seated: bool,
    pub seated_height: f32,
    /// For every gesture.
    pub buttons: bool,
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
    /// Of walking in place: more takes smaller steps.
    pub ease: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Treadmill {
    pub device: TreadmillDevice,
    pub heading: Heading,
    pub gain: f32,
    pub path: String,
    pub address: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TreadmillDevice {
    Stick,
    Gamepad,
    Kat,
    Omni,
    Osc,
}

/// What a treadmill's forward is, where it does not say.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    Head,
    Waist,
    Hand,
    Room,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WalkSource {
    Auto,
    Stick,
    Treadmill,
    WalkInPlace,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub trackers: bool,
    pub shown: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comfort {
    pub vignette: f32,
    pub smooth_turn: bool,
    pub blink: bool,
    pub teleport_only: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graphics {
    pub stereo: Stereo,
    pub msaa: bool,
    pub shadows: bool,
    pub render_scale: f32,
    pub adaptive: bool,
    pub depth: bool,
    pub frame_times: bool,
    pub mirror: bool,
    pub brightness: f32,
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
    /// Whether the simulator acts as these.
    pub treadmill: bool,
    pub trackers: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    pub volume: f32,
    pub music: f32,
    pub effects: f32,
    pub speech: f32,
    pub ambience: f32,
    pub haptics: f32,
    pub mono: bool,
    pub captions: Captions,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Captions {
    Off,
    Speech,
    All,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: Game { difficulty: Difficulty::Normal, ghost: false },
            player: Player {
                eye_height: 1.65,
                grip: GripMode::Auto,
                left_handed: false,
                one_handed: false,
                seated: false,
                seated_height: 1.2,
                buttons: false,
            },
            holster: Holster {
                outward: 0.0,
                up: 0.0,
                forward: 0.0,
                shoulder_outward: 0.0,
                shoulder_up: 0.0,
                knife_outward: 0.0,
                knife_up: 0.0,
            },
            locomotion: Locomotion { source: WalkSource::Auto, ease: 1.0 },
            treadmill: Treadmill {
                device: TreadmillDevice::Stick,
                heading: Heading::Head,
                gain: 1.0,
                path: String::new(),
                address: "127.0.0.1:9000".to_owned(),
            },
            body: Body { trackers: true, shown: true },
            comfort: Comfort {
                vignette: 0.6,
                smooth_turn: false,
                blink: true,
                teleport_only: false,
            },
            graphics: Graphics {
                stereo: Stereo::SinglePass,
                msaa: true,
                shadows: true,
                render_scale: 1.0,
                adaptive: true,
                depth: true,
                frame_times: false,
                mirror: true,
                brightness: 1.0,
            },
            desktop: Desktop {
                sensitivity: 0.1,
                invert_y: false,
                field_of_view: 70.0,
                recoil: 1.0,
                width: 1280,
                height: 720,
                treadmill: false,
                trackers: false,
            },
            feedback: Feedback {
                volume: 0.8,
                music: 0.8,
                effects: 1.0,
                speech: 1.0,
                ambience: 1.0,
                haptics: 1.0,
                mono: false,
                captions: Captions::Speech,
            },
            together: Together::default(),
        }
    }
}

impl Keyed for Settings {
    fn range(key: &str) -> RangeInclusive<f32> {
        match key {
            "player.eye_height" => 0.8..=2.3,
            "player.seated_height" => 0.4..=1.8,
            "locomotion.ease" => 0.5..=2.0,
            "treadmill.gain" | "graphics.brightness" => 0.25..=4.0,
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
    /// All that a host needs, to move this player as they would move alone.
    pub fn of_the_body(&self) -> Entries {
        let sections =
            ["player.", "holster.", "locomotion.", "body.", "comfort.", "treadmill.gain"];
        let mut entries = self.entries();
        entries.retain(|key, _| sections.iter().any(|section| key.starts_with(section)));
        entries
    }

    pub fn weapon_hand(&self) -> Side {
        if self.player.left_handed { Side::Left } else { Side::Right }
    }

    /// For what the weapon hand is too busy to do, unless it is the only one.
    pub fn spare_hand(&self) -> Side {
        if self.player.one_handed { self.weapon_hand() } else { self.weapon_hand().other() }
    }

    pub fn uses_buttons(&self) -> bool {
        self.player.buttons || self.player.one_handed
    }

    /// Of the real head, at rest.
    pub fn head_height(&self) -> f32 {
        if self.player.seated { self.player.seated_height } else { self.player.eye_height }
    }
}
