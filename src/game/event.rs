//! What happened in a step. Reports use these names, so none may change.

use glam::Vec3;
use serde::Serialize;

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
    Footstep,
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
    Won,
    Lost,
    Pause,
    Resume,
    Recentre,
    Restart,
}

/// Why a teleport goes nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
