//! What happened in a step. Reports use these names, so none may change.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::drone::Denial;
use super::guards::evidence::Evidence;
use super::guards::exposure::BodyPart;
use super::guards::mind::Alertness;
use super::player::pace::Gait;
use crate::content::level::{DroneOrder, Shell};
use crate::content::voice::Topic;
use crate::math::Side;

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub kind: EventKind,
    pub at: Vec3,
    /// Who did it, or to whom it happened.
    pub player: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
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
        reason: &'static str,
    },
    DashReady,
    OutOfWorld {
        to: Vec3,
    },
    PickUp {
        item: &'static str,
        name: String,
        hand: Side,
    },
    Drop {
        item: &'static str,
        name: String,
        hand: Side,
    },
    /// `hand` is absent when a dropped thing returns by itself.
    Stow {
        item: &'static str,
        name: String,
        hand: Option<Side>,
    },
    Impact {
        item: &'static str,
        speed: f32,
    },
    Shot {
        weapon: &'static str,
        paths: Vec<Vec<Vec3>>,
        hand: Side,
        ricochet: bool,
        landed: bool,
    },
    Damage {
        target: String,
        amount: f32,
        /// Of a guard.
        #[serde(skip_serializing_if = "Option::is_none")]
        part: Option<&'static str>,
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
        item: &'static str,
    },
    Hack {
        name: String,
    },
    BarrierUp,
    BarrierHit,
    BarrierDown {
        reason: &'static str,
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
        reason: &'static str,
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
        what: &'static str,
        hand: Side,
    },
    /// `hand` is absent when a guard does it.
    Use {
        device: &'static str,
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
        sound: &'static str,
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
        weapon: &'static str,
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
