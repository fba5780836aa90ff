//! Each scenario is a small level and a player's input. None changes the world any other way.

mod evidence;
mod fighting;
mod hearing;
mod searching;
mod seeing;
mod walking;

use glam::Vec3;

use super::Guard;
use super::mind::Alertness::{self, Combat, Curious, Searching, Unaware};
use crate::content::level::{DeviceKind, EntityKind, ItemKind, Level, Rounds};
use crate::game::event::EventKind;
use crate::input::STEP_SECONDS;
use crate::math::Side::{Left, Right};
use crate::math::plan_distance;
use crate::testing::*;

/// Where the right hand starts.
const AT_HAND: [f32; 3] = [0.3, 1.3, -0.1];
const OVERHEAD: [f32; 3] = [0.0, 3.0, -1.0];

impl Actor {
    fn holding(level: Level, kind: ItemKind) -> Self {
        let mut actor = Self::new(level.item(kind, AT_HAND));
        actor.squeeze(Right, true);
        actor
    }

    fn shoot_at(&mut self, point: impl Into<Vec3>) {
        let way = point.into() - self.player().hands.right.grip.position;
        self.aim(Right, way.into());
        self.fire(Right);
    }

    fn guard(&self, number: usize) -> &Guard {
        &self.game.state.guards[number]
    }

    /// Every change of one guard's state, with the place that it suspected.
    fn changes(&self, name: &str) -> Vec<(Alertness, Vec3)> {
        let changes = self.events.iter().filter_map(|event| match &event.kind {
            EventKind::GuardState { guard, state, focus } if guard == name => {
                Some((*state, *focus))
            }
            _ => None,
        });
        changes.collect()
    }

    fn states(&self, name: &str) -> Vec<Alertness> {
        self.changes(name).into_iter().map(|(state, _)| state).collect()
    }

    /// Lets time pass until something holds, and returns how long that took.
    fn until(&mut self, limit: f32, mut holds: impl FnMut(&Self) -> bool) -> Option<f32> {
        let steps = (0..(limit / STEP_SECONDS) as u32).find(|_| {
            self.wait(STEP_SECONDS);
            holds(self)
        });
        steps.map(|steps| (steps + 1) as f32 * STEP_SECONDS)
    }

    fn until_state(&mut self, limit: f32, state: Alertness) -> Option<f32> {
        self.until(limit, |actor| actor.guard(0).mind.alertness == state)
    }
}

/// One guard, `distance` ahead, looking at the spawn.
fn watched_from(distance: f32) -> Level {
    Level::court().guard("Guard", [0.0, 0.0, -distance], 180.0)
}
