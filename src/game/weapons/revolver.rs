//! The revolver's cylinder, and the flick that closes it.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::content::level::Rounds;
use crate::content::tuning::Revolver;
use crate::input::Motion;
use crate::math::{Pose, Side};

pub const CHAMBERS: usize = 6;

// In the gun's space, whose Z axis is the barrel's.
pub const MUZZLE: Vec3 = Vec3::new(0.0, 0.0, -0.22);
pub const CYLINDER: Vec3 = Vec3::new(0.0, -0.016, -0.045);
pub const HANDLE: Vec3 = Vec3::new(0.0, -0.075, 0.035);

/// Net travel under this is noise, such as the rebound at the end of a flick the other way.
const LEAST_FLICK_TRAVEL: f32 = 0.004;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chamber {
    Empty,
    Spent,
    Loaded(Rounds),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cylinder {
    pub chambers: [Chamber; CHAMBERS],
    /// The chamber behind the barrel. It holds a live round if any does.
    pub top: usize,
    open: bool,
    /// Whether a loader has been used since it opened.
    refilled: bool,
}

impl Cylinder {
    pub fn full(rounds: Rounds) -> Self {
        Self { chambers: [Chamber::Loaded(rounds); CHAMBERS], top: 0, open: false, refilled: false }
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn live_rounds(&self) -> usize {
        self.chambers.iter().filter(|chamber| matches!(chamber, Chamber::Loaded(_))).count()
    }

    pub fn next_round(&self) -> Option<Rounds> {
        if let Chamber::Loaded(rounds) = self.chambers[self.top] { Some(rounds) } else { None }
    }

    pub fn fire(&mut self) -> Option<Rounds> {
        let rounds = self.next_round()?;
        self.chambers[self.top] = Chamber::Spent;
        self.turn_to_live_round();
        Some(rounds)
    }

    /// Swings out, keeps the live rounds, and returns how many cases it drops.
    pub fn open(&mut self) -> usize {
        (self.open, self.refilled) = (true, false);
        let cases = self.chambers.iter_mut().filter(|chamber| **chamber == Chamber::Spent);
        cases.map(|chamber| *chamber = Chamber::Empty).count()
    }

    pub fn close(&mut self) {
        self.open = false;
    }

    /// Leaves six of the loader's kind. Returns false, and wastes nothing, if that is no change, or
    /// if it would only undo another loader lying beside this one.
    pub fn fill(&mut self, rounds: Rounds) -> bool {
        let filled = [Chamber::Loaded(rounds); CHAMBERS];
        let changes = self.chambers != filled && !self.refilled;
        if changes {
            (self.chambers, self.refilled) = (filled, true);
        }
        changes
    }

    /// Returns false if no chamber is empty.
    pub fn insert(&mut self, rounds: Rounds) -> bool {
        let Some(empty) = self.chambers.iter().position(|&chamber| chamber == Chamber::Empty)
        else {
            return false;
        };
        self.chambers[empty] = Chamber::Loaded(rounds);
        self.turn_to_live_round();
        true
    }

    fn turn_to_live_round(&mut self) {
        let mut onward = (0..CHAMBERS).map(|turn| (self.top + turn) % CHAMBERS);
        self.top = onward
            .find(|&index| matches!(self.chambers[index], Chamber::Loaded(_)))
            .unwrap_or(self.top);
    }
}

/// The barrel lies on the aim ray, abreast of the fist.
pub fn held_pose(grip: Pose, aim: Pose) -> Pose {
    let abreast = (grip.position - aim.position).dot(aim.forward());
    aim.moved(aim.forward() * abreast)
}

/// The side to which the cylinder swings out: to the left in a right hand.
pub fn open_side(gun: Pose, hand: Side) -> Vec3 {
    gun.right() * -hand.sign()
}

/// `motion` and `gun` are in play space, so that walking and turning are no flick.
pub fn is_flick(motion: &Motion, gun: Pose, hand: Side, tuning: &Revolver) -> bool {
    let along = |vector: Option<Vec3>, axis: Vec3| vector.map_or(0.0, |vector| vector.dot(axis));
    let side = open_side(gun, hand);
    let snapped = along(motion.travel(), side) > LEAST_FLICK_TRAVEL
        && along(motion.acceleration(), side) > tuning.flick_acceleration;
    snapped || along(motion.spin(), gun.forward()).abs() > tuning.flick_roll
}
