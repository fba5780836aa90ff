//! Loose items and bodies, moved by rapier. It only ever mirrors the plain state.
//!
//! rapier's step falls between two of the game's, and needs nothing from the second. So another thread
//! may take it meanwhile, and the outcome is the same whether one does or not.

mod ragdolls;
mod simulation;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::guards::Guard;
use super::items::Item;
use crate::content::level::Level;
use crate::math::{Bounds, Pose};
use simulation::Simulation;

pub struct Physics {
    simulation: Arc<Mutex<Simulation>>,
    /// Whether anything moved in the last step, or is about to.
    pub is_astir: bool,
}

/// Work that the game's next step does for itself, if it has not been done by then.
pub struct Chore(Arc<Mutex<Simulation>>);

impl Physics {
    pub fn new(level: &Level) -> Self {
        Self::of(Simulation::new(level))
    }

    /// The same level, with nothing in it and nothing remembered.
    pub fn emptied(&self) -> Self {
        Self::of(locked(&self.simulation).emptied())
    }

    fn of(simulation: Simulation) -> Self {
        Self { simulation: Arc::new(Mutex::new(simulation)), is_astir: false }
    }

    /// `bounds` is round where the entity is now.
    pub fn place(&mut self, entity: usize, shift: Option<Pose>, bounds: Bounds) {
        caught_up(&self.simulation).place(entity, shift, bounds);
    }

    /// Moves the loose items and the bodies on by one step. What has just come loose moves in the next.
    pub fn step(&mut self, items: &mut [Item], guards: &mut [Guard]) {
        self.is_astir = caught_up(&self.simulation).exchange(items, guards);
    }

    pub fn chore(&self) -> Option<Chore> {
        self.is_astir.then(|| Chore(self.simulation.clone()))
    }
}

impl Chore {
    pub fn run(self) {
        drop(caught_up(&self.0));
    }
}

fn locked(simulation: &Mutex<Simulation>) -> MutexGuard<'_, Simulation> {
    simulation.lock().unwrap_or_else(PoisonError::into_inner)
}

fn caught_up(simulation: &Mutex<Simulation>) -> MutexGuard<'_, Simulation> {
    let mut simulation = locked(simulation);
    simulation.catch_up();
    simulation
}
