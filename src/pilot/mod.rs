//! A scripted player. It looks at the game and emits input frames; it never changes the world.

mod comrade;
mod gunfight;
mod improvise;
mod journey;
pub mod puppet;
mod routes;
mod walking;
mod wayfinding;

use std::collections::VecDeque;

use glam::Vec3;

use crate::game::guards::Guard;
use crate::game::items::Place;
use crate::game::mission::Outcome;
use crate::game::{Game, panel};
use crate::input::{InputFrame, STEP_SECONDS};
use crate::math::{approach, pitch_toward, plan_distance, wrap_angle, yaw_toward};
use gunfight::Gunfight;
use journey::Journey;
use puppet::{Intent, Order, Puppet};
use walking::Footing;
use wayfinding::Wayfinder;

pub use comrade::Comrade;
pub use improvise::{by_force, by_stealth};
pub use routes::{REACTOR_ROUND, ROUTES, Route, skirmish};

/// In radians a second.
const LOOKING_SPEED: f32 = 4.5;
/// A move that takes longer than this has failed, and ends the route.
const PATIENCE_SECONDS: f32 = 20.0;
/// Longer than any guard's round.
const VIGIL_SECONDS: f32 = 150.0;
/// Of the stick: slow enough to be silent.
const SNEAKING: f32 = 0.45;
/// Of the stick: the fastest that is still silent.
const SLIPPING: f32 = 0.59;

#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// To a point on the floor plan, x and z, opening any door on the way.
    Walk(f32, f32),
    /// The same, quietly, or with a jump at the start.
    Sneak(f32, f32),
    Leap(f32, f32),
    /// To a point on any floor, by the shortest way that a guard could walk through no locked door.
    Go([f32; 3]),
    /// The same, by the way that shows least, to arrive when it can stay there for so many seconds.
    Steal([f32; 3], f32),
    /// The parts of that: to a point by a time on the guards' clock; to a point as quickly as is
    /// silent; and shutting the door of a number.
    Due(f32, f32, u64),
    Slip(f32, f32),
    Shut(usize),
    /// One snap; positive is to the right.
    Turn(f32),
    Crouch(bool),
    /// Turns the gaze to a point, or to the entity of a name.
    Look([f32; 3]),
    Face(&'static str),
    /// Turns the gaze to the button of the drone's panel that has a label. `Fire` then clicks it.
    Button(&'static str),
    /// Turns the gaze to what the drone has made, once it is offered.
    Offered,
    Dash,
    /// Up from the hold in sight, flinging across gaps, on to the top.
    Climb,
    Teleport,
    Do(Order),
    Fire,
    /// Holds the trigger until a bomb is armed.
    Arm,
    Wait(f32),
    /// Waits until the guard of a name passes a point on the floor plan.
    Until(&'static str, f32, f32),
    /// While on, it stops to shoot any guard in sight.
    Fight(bool),
}

pub struct Pilot {
    route: VecDeque<Move>,
    puppet: Puppet,
    intent: Intent,
    /// Spent on the first move of `route`.
    seconds: f32,
    gunfight: Option<Gunfight>,
    footing: Footing,
    /// Made when it is first needed.
    wayfinder: Option<Wayfinder>,
    journey: Option<Journey>,
    /// How many sites were still to be armed as the move began.
    open_sites: usize,
}

impl Pilot {
    pub fn new(game: &Game, route: &[Move]) -> Self {
        Self {
            route: route.iter().copied().collect(),
            puppet: Puppet::new(game),
            intent: Intent::default(),
            seconds: 0.0,
            gunfight: None,
            footing: Footing::default(),
            wayfinder: None,
            journey: None,
            open_sites: 0,
        }
    }

    #[cfg(test)]
    pub fn add(&mut self, moves: &[Move]) {
        self.route.extend(moves);
    }

    /// The move that it has given up on, if any.
    pub fn stuck_at(&self) -> Option<Move> {
        let patience = |step: &Move| {
            if let Move::Until(..) | Move::Wait(_) = step {
                VIGIL_SECONDS
            } else {
                PATIENCE_SECONDS
            }
        };
        self.route.front().copied().filter(|step| self.seconds > patience(step))
    }

    /// Drops what is left of its route for another.
    pub fn start_again(&mut self, route: &[Move]) {
        (self.route, self.seconds, self.journey) = (route.iter().copied().collect(), 0.0, None);
    }

    /// The input for the next step, until the route is done or the mission is lost.
    pub fn next(&mut self, game: &Game) -> Option<InputFrame> {
        self.reconsider(game);
        if self.seconds == 0.0 {
            self.restock(game);
            self.open_sites = game.state.mission.open_sites.len();
            if let Some(&wish @ (Move::Go(_) | Move::Steal(..))) = self.route.front() {
                self.set_out(wish, game);
            }
        }
        let current = *self.route.front().filter(|_| self.stuck_at().is_none())?;
        if game.state.mission.outcome == Outcome::Lost {
            return None;
        }
        let Intent { yaw, pitch, crouch, .. } = self.intent;
        self.intent = Intent { yaw, pitch, crouch, ..Intent::default() };
        if self.defend(current, game) {
            self.seconds += STEP_SECONDS / 4.0;
        } else if self.pursue(current, game) {
            self.route.pop_front();
            self.seconds = 0.0;
        } else {
            self.seconds += STEP_SECONDS;
        }
        Some(self.puppet.step(game, &self.intent))
    }

    /// Sets the intent for one step of a move, and returns whether the move is done.
    fn pursue(&mut self, current: Move, game: &Game) -> bool {
        let (player, seconds) = (game.player(), self.seconds);
        let is_standing = player.body.grounded && !player.is_gliding();
        match current {
            Move::Walk(x, z) | Move::Leap(x, z) => {
                let leaps = matches!(current, Move::Leap(..)) && seconds == 0.0;
                self.intent.order = leaps.then_some(Order::Jump);
                self.walk_to(Vec3::new(x, 0.0, z), game) && is_standing
            }
            Move::Sneak(x, z) | Move::Slip(x, z) => {
                let has_arrived = self.walk_to(Vec3::new(x, 0.0, z), game);
                let pace = if matches!(current, Move::Sneak(..)) { SNEAKING } else { SLIPPING };
                self.intent.walk = self.intent.walk.clamp_length_max(pace);
                has_arrived
            }
            // These are left in the route only where there is no way.
            Move::Go(_) | Move::Steal(..) => false,
            Move::Due(x, z, clock) => self.keep_time(Vec3::new(x, 0.0, z), clock, game),
            Move::Shut(door) => self.shut(door, game),
            Move::Offered => {
                let offered = game.state.items.iter().find(|item| item.place == Place::Offered);
                offered.is_some_and(|item| self.look_at(item.pose.position, game) && seconds > 1.0)
                    || seconds > 4.0
            }
            Move::Until(name, x, z) => {
                let is_named =
                    |guard: &&Guard| game.stage.level.entities[guard.entity].name == name;
                game.state.guards.iter().find(is_named).is_some_and(|guard| {
                    self.look_at(guard.eye(), game);
                    plan_distance(guard.legs.feet, Vec3::new(x, 0.0, z)) < 0.7
                })
            }
            Move::Fight(is_on) => {
                self.gunfight = is_on.then(Gunfight::default);
                true
            }
            Move::Turn(way) => {
                self.intent.turn = if seconds < 0.1 { way } else { 0.0 };
                seconds > 0.3
            }
            Move::Crouch(down) => {
                self.intent.crouch = down;
                seconds > 0.7
            }
            Move::Look(point) => self.look_at(point.into(), game),
            Move::Face(name) => {
                let entity =
                    game.stage.level.named(name).map(|index| &game.stage.level.entities[index]);
                entity.is_some_and(|entity| self.look_at(entity.pose.position, game))
            }
            Move::Button(label) => {
                let sheet = panel::sheet(&game.state, game.stage.local, &game.stage);
                let button = sheet.buttons().find(|(tile, _)| tile.label == label);
                let place = game.state.panels[game.stage.local].board.zip(button);
                place.is_some_and(|(board, (tile, _))| {
                    self.look_at(board.point(tile.middle()), game)
                })
            }
            Move::Dash => {
                self.intent.dash = seconds < 0.1;
                seconds > 0.5
            }
            Move::Climb => {
                self.intent.primary = true;
                self.intent.order = (self.puppet.stuck() == Some(Vec3::Y)).then_some(Order::Jump);
                seconds > 1.0 && is_standing && player.hands.iter().all(|hand| hand.hold.is_none())
            }
            Move::Teleport => {
                self.intent.teleport = seconds < 0.8;
                seconds > 1.1
            }
            Move::Do(order) => {
                self.intent.order = (seconds == 0.0).then_some(order);
                seconds > 0.0 && !self.puppet.is_busy()
            }
            Move::Fire => {
                self.intent.primary = (0.25..0.35).contains(&seconds);
                seconds > 0.5
            }
            Move::Arm => {
                self.intent.primary = true;
                game.state.mission.open_sites.len() < self.open_sites
            }
            Move::Wait(duration) => seconds >= duration,
        }
    }

    fn look_at(&mut self, point: Vec3, game: &Game) -> bool {
        let player = game.player();
        let (way, most) = (point - player.head().position, LOOKING_SPEED * STEP_SECONDS);
        let astray = wrap_angle(yaw_toward(way) - player.rig_yaw - self.intent.yaw);
        self.intent.yaw = wrap_angle(self.intent.yaw + approach(0.0, astray, most));
        self.intent.pitch = approach(self.intent.pitch, pitch_toward(way), most);
        astray.abs() <= most && self.intent.pitch == pitch_toward(way)
    }
}

#[cfg(test)]
mod access_tests;
#[cfg(test)]
mod campaign_tests;
#[cfg(test)]
mod depot_tests;
#[cfg(test)]
mod tests;
