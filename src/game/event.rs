//! What happened in a step. Reports use these names, so none may change.

use glam::Vec3;
use serde::{Deserialize, Deserializer, Serialize};

use super::drone::Denial;
use super::guards::evidence::Evidence;
use super::guards::exposure::BodyPart;
use super::guards::mind::Alertness;
use super::party::versus::Ending;
use super::player::pace::Gait;
use crate::content::level::{DroneOrder, Shell};
use crate::content::voice::Topic;
use crate::math::Side;

/// One of the few words that the game has for a thing or a reason.
pub type Word = &'static str;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub kind: EventKind,
    pub at: Vec3,
    /// Who did it, or to whom it happened.
    pub player: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum EventKind {
    Footstep {
        gait: Gait,
    },
    Turn {
        degrees: f32,
    },
    Jump {
        speed: f32,
    },
    Land {
        speed: f32,
    },
    ClimbGrab {
        hand: Side,
    },
    ClimbRelease {
        hand: Side,
    },
    Fling {
        speed: f32,
    },
    Mantle {
        to: Vec3,
    },
    TeleportAim {
        hand: Side,
    },
    Teleport {
        from: Vec3,
        to: Vec3,
        hand: Side,
    },
    TeleportRefused {
        reason: Refusal,
        hand: Side,
    },
    Dash {
        from: Vec3,
        to: Vec3,
    },
    DashRefused {
        #[serde(deserialize_with = "word")]
        reason: Word,
    },
    DashReady,
    OutOfWorld {
        to: Vec3,
    },
    PickUp {
        #[serde(deserialize_with = "word")]
        item: Word,
        name: String,
        hand: Side,
    },
    Drop {
        #[serde(deserialize_with = "word")]
        item: Word,
        name: String,
        hand: Side,
    },
    /// `hand` is absent when a dropped thing returns by itself.
    Stow {
        #[serde(deserialize_with = "word")]
        item: Word,
        name: String,
        hand: Option<Side>,
    },
    Impact {
        #[serde(deserialize_with = "word")]
        item: Word,
        speed: f32,
    },
    Shot {
        #[serde(deserialize_with = "word")]
        weapon: Word,
        paths: Vec<Vec<Vec3>>,
        hand: Side,
        ricochet: bool,
        landed: bool,
    },
    Damage {
        target: String,
        amount: f32,
        /// Of a guard.
        #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "some_word")]
        part: Option<Word>,
    },
    CylinderOpen {
        hand: Side,
        cases: usize,
    },
    CylinderLoad {
        hand: Side,
    },
    CylinderClose {
        hand: Side,
        flicked: bool,
    },
    DryFire {
        hand: Side,
    },
    ShellLoad {
        shell: Shell,
        hand: Side,
    },
    ShellSelect {
        shell: Shell,
        hand: Side,
    },
    ShellLand {
        shell: Shell,
        at: Vec3,
    },
    /// Of a noisemaker, or a drone that is distracting.
    Chirp {
        at: Vec3,
    },
    PanelOpen,
    PanelClose,
    PanelClick {
        button: String,
        hand: Side,
    },
    /// When it is paid for.
    DroneOrder {
        order: DroneOrder,
        cost: f32,
    },
    DroneRefused {
        order: DroneOrder,
        reason: Denial,
    },
    Supply {
        #[serde(deserialize_with = "word")]
        item: Word,
    },
    Hack {
        name: String,
    },
    BarrierUp,
    BarrierHit,
    BarrierDown {
        #[serde(deserialize_with = "word")]
        reason: Word,
    },
    Sonar,
    MirrorPark {
        at: Vec3,
    },
    MirrorTurn {
        at: Vec3,
    },
    /// At each second of acting one out.
    DecoyCount {
        left: f32,
    },
    DecoyActed {
        seconds: f32,
    },
    DecoyUp {
        at: Vec3,
    },
    DecoyStep {
        range: f32,
    },
    DecoyDown {
        #[serde(deserialize_with = "word")]
        reason: Word,
    },
    Mark {
        guard: String,
        distance: f32,
    },
    DroneDown {
        guard: String,
    },
    DroneUp,
    /// Back to a player whom it has no way to reach.
    DroneTeleport {
        from: Vec3,
        to: Vec3,
    },
    GlassBreak {
        pane: String,
    },
    GateOpen {
        gate: String,
    },
    BombTick {
        hand: Option<Side>,
    },
    BombArmed {
        site: String,
        hand: Side,
    },
    /// `hand` is absent for a thrown knife.
    Stab {
        hand: Option<Side>,
    },
    Grasp {
        #[serde(deserialize_with = "word")]
        what: Word,
        hand: Side,
    },
    /// `hand` is absent when a guard does it.
    Use {
        #[serde(deserialize_with = "word")]
        device: Word,
        name: String,
        hand: Option<Side>,
    },
    DoorOpen {
        door: String,
    },
    DoorShut {
        door: String,
    },
    DoorLocked {
        door: String,
        hand: Side,
    },
    DoorUnlock {
        door: String,
    },
    LampBreak {
        lamp: String,
    },
    CameraBreak {
        camera: String,
    },
    CameraNotice {
        camera: String,
    },
    GuardState {
        guard: String,
        state: Alertness,
        focus: Vec3,
    },
    /// A new lead, with no change of state.
    GuardSuspects {
        guard: String,
        focus: Vec3,
    },
    GuardHears {
        guard: String,
        #[serde(deserialize_with = "word")]
        sound: Word,
        path: Vec<Vec3>,
    },
    GuardSays {
        guard: String,
        topic: Topic,
    },
    GuardAim {
        guard: String,
    },
    GuardShot {
        guard: String,
        path: Vec<Vec3>,
        landed: bool,
    },
    /// Here and in the next, `guard` may be a camera.
    Sighting {
        guard: String,
        part: BodyPart,
        at: Vec3,
    },
    Evidence {
        guard: String,
        what: Evidence,
        name: String,
    },
    Kill {
        guard: String,
        #[serde(deserialize_with = "word")]
        weapon: Word,
    },
    Alarm {
        by: String,
        focus: Vec3,
    },
    AlarmOver,
    Checkpoint {
        checkpoint: String,
    },
    Won,
    Lost,
    Pause,
    Resume,
    Recentre,
    Restart,
    Join {
        name: String,
    },
    Leave {
        name: String,
    },
    Down {
        name: String,
    },
    Revive {
        name: String,
    },
    Point {
        at: Vec3,
    },
    /// From 1.
    RoundStart {
        round: u32,
    },
    /// `winner` is a team.
    RoundEnd {
        winner: usize,
        ending: Ending,
        scores: [u32; 2],
    },
}

fn word<'de, D: Deserializer<'de>>(reader: D) -> Result<Word, D::Error> {
    String::deserialize(reader).map(|word| crate::text::intern(&word))
}

fn some_word<'de, D: Deserializer<'de>>(reader: D) -> Result<Option<Word>, D::Error> {
    word(reader).map(Some)
}

impl EventKind {
    /// As reports have it.
    pub fn name(&self) -> String {
        let tagged = serde_json::to_value(self).unwrap_or_default();
        tagged["event"].as_str().unwrap_or_default().to_owned()
    }

    /// Whether a guest's own player makes it without waiting to hear from the host.
    #[rustfmt::skip]
    pub fn is_foreseen(&self) -> bool {
        use EventKind::*;
        matches!(
            self,
            Footstep { .. } | Turn { .. } | Jump { .. } | Land { .. } | ClimbGrab { .. }
                | ClimbRelease { .. } | Fling { .. } | Mantle { .. } | TeleportAim { .. }
                | Teleport { .. } | TeleportRefused { .. } | Dash { .. } | DashRefused { .. }
                | DashReady | OutOfWorld { .. } | PickUp { .. } | Drop { .. }
                | Stow { hand: Some(_), .. } | Shot { .. } | CylinderOpen { .. }
                | CylinderLoad { .. } | CylinderClose { .. } | DryFire { .. } | ShellLoad { .. }
                | ShellSelect { .. } | PanelOpen | PanelClose | PanelClick { .. }
                | DecoyCount { .. } | DecoyActed { .. } | BombTick { hand: Some(_) } | Grasp { .. }
                | Use { hand: Some(_), .. } | DoorLocked { .. } | Pause | Resume | Recentre
        )
    }

    /// Whether everyone learns of it, wherever it happens.
    #[rustfmt::skip]
    pub fn is_news(&self) -> bool {
        use EventKind::*;
        matches!(
            self,
            Join { .. } | Leave { .. } | Down { .. } | RoundStart { .. } | RoundEnd { .. }
                | BombTick { hand: None } | Won | Lost | Restart
        )
    }
}

/// Why a teleport goes nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Airborne,
    HandThroughWall,
    NoLanding,
    NotGround,
    TooSteep,
    TooHigh,
    TooLow,
    TooFar,
    NoRoom,
    NarrowGap,
    TrackingLost,
}

/// Collects events on behalf of one player, or of the world.
pub struct Log<'a> {
    pub events: &'a mut Vec<Event>,
    pub player: Option<usize>,
}

impl Log<'_> {
    pub fn push(&mut self, kind: EventKind, at: Vec3) {
        self.events.push(Event { kind, at, player: self.player });
    }
}
