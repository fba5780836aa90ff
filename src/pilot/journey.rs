//! Following a way that the pilot has found for itself, and finding another when that fails.

use glam::Vec3;

use super::puppet::Order;
use super::wayfinding::Wayfinder;
use super::{Move, Pilot};
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::input::STEP_SECONDS;
use crate::math::{level, plan_distance};

/// Further than this from where it is due, it is late.
const LATE: f32 = 0.55;
/// One part of a way that takes this long is blocked.
const BLOCKED_SECONDS: f32 = 6.0;
const MOST_ATTEMPTS: u32 = 120;
const SHUTTING_SECONDS: f32 = 3.0;
/// How many strides ahead it looks.
const FORESIGHT: usize = 3;

/// A `Go` or a `Steal` that is under way.
#[derive(Clone, Copy)]
pub struct Journey {
    wish: Move,
    /// How many moves of the route come after it.
    rest: usize,
    attempts: u32,
}

impl Pilot {
    /// Puts a way in place of the route's first move. With none to be had, that move stays.
    pub(super) fn set_out(&mut self, wish: Move, game: &Game) {
        let rest = self.route.len() - 1;
        let same = self.journey.filter(|journey| journey.rest == rest);
        let attempts = same.map_or(0, |journey| journey.attempts + 1);
        let wayfinder = self.wayfinder.get_or_insert_with(|| Wayfinder::new(game));
        let way = match wish {
            _ if attempts > MOST_ATTEMPTS => None,
            Move::Steal(goal, seconds) => wayfinder.steal(goal.into(), seconds, game),
            Move::Go(goal) => wayfinder.go(goal.into(), game),
            _ => None,
        };
        let Some(way) = way else { return };
        self.route.pop_front();
        way.into_iter().rev().for_each(|step| self.route.push_front(step));
        self.journey = Some(Journey { wish, rest, attempts });
    }

    /// Gives up a way that is blocked, or that the guards no longer fit.
    pub(super) fn reconsider(&mut self, game: &Game) {
        let Some(journey) = self.journey.filter(|journey| self.route.len() > journey.rest) else {
            return;
        };
        // The way to an exit is over as soon as that is near, and the guards' clock then stops.
        if game.state.mission.outcome == Outcome::Won {
            self.route.drain(..self.route.len() - journey.rest);
            return;
        }
        let has_failed = match self.route[0] {
            Move::Due(x, z, clock) if game.state.squad.clock == clock => {
                plan_distance(game.player().body.feet, Vec3::new(x, 0.0, z)) > LATE
                    || !self.wayfinder.as_mut().is_some_and(|finder| finder.is_as_forecast(game))
            }
            Move::Due(.., clock) => game.state.squad.clock > clock,
            Move::Walk(..) | Move::Slip(..) => self.seconds > BLOCKED_SECONDS,
            _ => false,
        };
        if has_failed {
            self.route.drain(..self.route.len() - journey.rest);
            self.route.push_front(journey.wish);
            self.seconds = 0.0;
        }
    }

    /// Walks at the pace that gets it to a point as the guards' clock reaches `clock`.
    pub(super) fn keep_time(&mut self, point: Vec3, clock: u64, game: &Game) -> bool {
        let head = game.player().head().position;
        let steps = clock.saturating_sub(game.state.squad.clock);
        let velocity = level(point - head) / ((steps + 1) as f32 * STEP_SECONDS);
        self.steer(velocity, game);
        let ahead = self.route.iter().take(FORESIGHT).rev().find_map(|step| match *step {
            Move::Due(x, z, _) => Some(Vec3::new(x, head.y, z)),
            _ => None,
        });
        if let Some(ahead) = ahead.filter(|ahead| ahead.distance(head) > 0.7) {
            self.look_at(ahead, game);
        }
        steps == 0
    }

    pub(super) fn shut(&mut self, door: usize, game: &Game) -> bool {
        let door = &game.state.fixtures.doors[door];
        if self.puppet.is_busy() {
            return false;
        }
        let [heel, tip] = door.leaf();
        let handle = heel.lerp(tip, 0.85) + Vec3::Y * 1.4;
        if door.left_open && self.look_at(handle, game) {
            self.intent.order = Some(Order::Take);
        }
        !door.left_open || self.seconds > SHUTTING_SECONDS
    }
}
