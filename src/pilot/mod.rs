//! A scripted player. It looks at the game and emits input frames; it never changes the world.

pub mod puppet;
mod routes;

use glam::{Vec2, Vec3};

use crate::game::Game;
use crate::game::mission::Outcome;
use crate::input::{InputFrame, STEP_SECONDS};
use crate::math::{Pose, approach, level, pitch_toward, wrap_angle, yaw_toward};
use puppet::{Intent, Order, Puppet};

pub use routes::TRAINING;

/// In radians a second.
const LOOKING_SPEED: f32 = 4.5;
/// A move that takes longer than this has failed, and ends the route.
const PATIENCE_SECONDS: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// To a point on the floor plan: x and z.
    Walk(f32, f32),
    /// The same, with a jump at the start.
    Leap(f32, f32),
    /// One snap; positive is to the right.
    Turn(f32),
    Crouch(bool),
    /// Turns the gaze to a point, or to the entity of a name.
    Look([f32; 3]),
    Face(&'static str),
    /// Up from the hold in sight, flinging across gaps, on to the top.
    Climb,
    Teleport,
    Do(Order),
    Fire,
    /// Holds the trigger until the mission is over.
    Arm,
    Wait(f32),
}

pub struct Pilot {
    route: &'static [Move],
    puppet: Puppet,
    intent: Intent,
    /// Spent on the first move of `route`.
    seconds: f32,
}

impl Pilot {
    pub fn new(game: &Game, route: &'static [Move]) -> Self {
        Self { route, puppet: Puppet::new(game, 0), intent: Intent::default(), seconds: 0.0 }
    }

    /// The move that it has given up on, if any.
    pub fn stuck_at(&self) -> Option<Move> {
        self.route.first().copied().filter(|_| self.seconds > PATIENCE_SECONDS)
    }

    /// The input for the next step, until the route is done.
    pub fn next(&mut self, game: &Game) -> Option<InputFrame> {
        let current = *self.route.first().filter(|_| self.stuck_at().is_none())?;
        let Intent { yaw, pitch, crouch, .. } = self.intent;
        self.intent = Intent { yaw, pitch, crouch, ..Intent::default() };
        if self.pursue(current, game) {
            (self.route, self.seconds) = (&self.route[1..], 0.0);
        } else {
            self.seconds += STEP_SECONDS;
        }
        Some(self.puppet.step(game, &self.intent))
    }

    /// Sets the intent for one step of a move, and returns whether the move is done.
    fn pursue(&mut self, current: Move, game: &Game) -> bool {
        let (player, seconds) = (&game.state.players[0], self.seconds);
        let is_standing = player.body.grounded && !player.is_gliding();
        match current {
            Move::Walk(x, z) | Move::Leap(x, z) => {
                let leaps = matches!(current, Move::Leap(..)) && seconds == 0.0;
                self.intent.order = leaps.then_some(Order::Jump);
                self.walk_to(Vec3::new(x, 0.0, z), game) && is_standing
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
                game.state.mission.outcome != Outcome::Unfinished
            }
            Move::Wait(duration) => seconds >= duration,
        }
    }

    fn walk_to(&mut self, goal: Vec3, game: &Game) -> bool {
        let head = game.state.players[0].head();
        let way = level(goal - head.position);
        if way.length() > 0.5 {
            self.look_at(head.position + way, game);
        }
        let local = Pose::turned(Vec3::ZERO, -head.yaw()) * way;
        let has_arrived = way.length() < 0.05;
        if !has_arrived {
            self.intent.walk = (Vec2::new(local.x, -local.z) * 4.0).clamp_length_max(1.0);
        }
        has_arrived
    }

    fn look_at(&mut self, point: Vec3, game: &Game) -> bool {
        let player = &game.state.players[0];
        let (way, most) = (point - player.head().position, LOOKING_SPEED * STEP_SECONDS);
        let astray = wrap_angle(yaw_toward(way) - player.rig_yaw - self.intent.yaw);
        self.intent.yaw = wrap_angle(self.intent.yaw + approach(0.0, astray, most));
        self.intent.pitch = approach(self.intent.pitch, pitch_toward(way), most);
        astray.abs() <= most && self.intent.pitch == pitch_toward(way)
    }
}

#[cfg(test)]
mod tests;
