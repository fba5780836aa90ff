use glam::Vec3;

use crate::math::Side;

/// Declares the sounds, each with its file under `assets/sounds`.
macro_rules! sounds {
    ($($Sound:ident: $file:literal),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound {
            $($Sound,)+
        }

        impl Sound {
            /// Each sound's FLAC file, in the order of the sounds' numbers.
            pub const FILES: &[&[u8]] = &[$(include_bytes!(concat!("../../assets/sounds/", $file, ".flac")),)+];
        }
    };
}

sounds! {
    Step1: "step1", Step2: "step2", Step3: "step3", Jump: "jump", Land: "land", Grab: "grab",
    Release: "release", Mantle: "mantle", Turn: "turn", TeleportAim: "teleport_aim",
    Teleport: "teleport", Refused: "refused", PickUp: "pick_up", Drop: "drop", Holster: "holster",
    Impact: "impact", Shot: "shot", Beam: "beam", Ricochet: "ricochet", BulletHit: "bullet_hit",
    DryFire: "dry_fire", CylinderOpen: "cylinder_open", CylinderLoad: "cylinder_load",
    CylinderClose: "cylinder_close", TargetHit: "target_hit", Gate: "gate", Glass: "glass",
    Hurt: "hurt", ArmTick: "arm_tick", BombArmed: "bomb_armed", Won: "won", Lost: "lost",
    Ambience: "ambience", GuardStep1: "guard_step1", GuardStep2: "guard_step2",
    GuardAim: "guard_aim", GuardShot: "guard_shot", GuardHit: "guard_hit", BodyFall: "body_fall",
    Stab: "stab", Alarm: "alarm", CameraNotice: "camera_notice", DoorOpen: "door_open",
    DoorShut: "door_shut", DoorLocked: "door_locked", Unlock: "unlock", Switch: "switch",
    Terminal: "terminal", LampBreak: "lamp_break", Checkpoint: "checkpoint", Spotted: "spotted",
    Voice: "voice", Dash: "dash", DashReady: "dash_ready", Shotgun: "shotgun",
    ShellLoad: "shell_load", ShellSelect: "shell_select", Launch: "launch", ShellLand: "shell_land",
    Noisemaker: "noisemaker", Emp: "emp", Smoke: "smoke", PanelOpen: "panel_open",
    PanelClose: "panel_close", PanelHover: "panel_hover", PanelClick: "panel_click",
    DroneAccept: "drone_accept", DroneRefuse: "drone_refuse", DroneWhirr: "drone_whirr",
    Supply: "supply", HackTick: "hack_tick", HackDone: "hack_done", BarrierUp: "barrier_up",
    BarrierDown: "barrier_down", BarrierHit: "barrier_hit", Sonar: "sonar", Mirror: "mirror",
    DroneDown: "drone_down", DroneUp: "drone_up", Mark: "mark",
    AmbienceIndoors: "ambience_indoors", MusicCalm: "music_calm", MusicTense: "music_tense",
    MusicCombat: "music_combat", Explosion: "explosion", FuseBeep: "fuse_beep",
    StepMetal1: "step_metal1", StepMetal2: "step_metal2", StepMetal3: "step_metal3",
    StepTile1: "step_tile1", StepTile2: "step_tile2", StepTile3: "step_tile3",
    StepWood1: "step_wood1", StepWood2: "step_wood2", StepWood3: "step_wood3",
    StepSoft1: "step_soft1", StepSoft2: "step_soft2", StepSoft3: "step_soft3",
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// `None` is heard from nowhere in particular.
    pub at: Option<Vec3>,
    pub gain: f32,
    pub pitch: f32,
    /// The seconds at which to start and end, if not the whole file.
    pub stretch: Option<[f32; 2]>,
    /// From 0, clear, to 1, through a thick wall. A shut door is about 0.5.
    pub muffle: f32,
}

impl Cue {
    pub fn new(sound: Sound, at: Option<Vec3>) -> Self {
        Self { sound, at, gain: 1.0, pitch: 1.0, stretch: None, muffle: 0.0 }
    }
}

/// What surrounds the listener, apart from the cues.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Soundscape {
    /// How far sound goes between walls: about 1 in a vent, 3 in an office, 10 in a warehouse.
    pub room_metres: f32,
    /// From 0, indoors, to 1, under open sky.
    pub openness: f32,
    pub mood: Mood,
}

/// What the music says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Tense,
    Combat,
    Silent,
}

/// A vibration of one controller.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pulse {
    pub side: Side,
    pub strength: f32,
    pub seconds: f32,
}
