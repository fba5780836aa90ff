//! How the pilot walks: straight at its goal, opening doors, and backing off when it is caught.

use glam::{Vec2, Vec3};

use super::Pilot;
use super::puppet::Order;
use crate::game::Game;
use crate::game::player::HOP_SECONDS;
use crate::input::{STEP_SECONDS, count_down};
use crate::math::{Pose, cross_on_plan, level, plan_distance};

const DOOR_RANGE: f32 = 1.1;
/// To a goal that is a hair too close to a wall.
const NEAR_ENOUGH: f32 = 0.08;
/// Held up for this long, as behind a door that a guard has flung open, it goes back for as long.
const CAUGHT_SECONDS: f32 = 1.2;

#[derive(Default)]
pub struct Footing {
    /// The last goal that it reached.
    came_from: Vec3,
    caught_seconds: f32,
    backing_seconds: f32,
}

impl Pilot {
    /// Returns whether it has arrived.
    pub(super) fn walk_to(&mut self, goal: Vec3, game: &Game) -> bool {
        let (player, footing) = (game.player(), &mut self.footing);
        if !count_down(&mut footing.backing_seconds) {
            let back = footing.came_from;
            self.make_for(back, game);
            return false;
        }
        let is_caught = player.stride.length() > 1.0 && player.velocity.length() < 0.3;
        footing.caught_seconds =
            if is_caught { footing.caught_seconds + STEP_SECONDS } else { 0.0 };
        if footing.caught_seconds > CAUGHT_SECONDS {
            (footing.caught_seconds, footing.backing_seconds) = (0.0, CAUGHT_SECONDS);
        }
        let is_pressed = player.stride.length() > 0.1 && player.velocity.length() < 0.01;
        let has_arrived = self.make_for(goal, game)
            || (is_pressed && plan_distance(player.head().position, goal) < NEAR_ENOUGH);
        if has_arrived {
            self.footing.came_from = goal;
        }
        has_arrived
    }

    pub(super) fn steer(&mut self, velocity: Vec3, game: &Game) {
        let local = Pose::turned(Vec3::ZERO, -game.player().head().yaw()) * velocity;
        let stick = Vec2::new(local.x, -local.z) / game.stage.rules.tuning.walk.speed;
        self.intent.walk = stick.clamp_length_max(1.0);
    }

    fn make_for(&mut self, goal: Vec3, game: &Game) -> bool {
        let head = game.player().head();
        let way = level(goal - head.position);
        if self.open_door_toward(head.position + way.clamp_length_max(DOOR_RANGE), game) {
            return false;
        }
        if way.length() > 0.5 {
            self.look_at(head.position + way, game);
        }
        let local = Pose::turned(Vec3::ZERO, -head.yaw()) * way;
        // A hop goes all its length at once, and cannot be very short.
        let rules = &game.stage.rules;
        let hop = HOP_SECONDS * rules.tuning.walk.speed;
        let (near, eagerness) = if rules.settings.comfort.teleport_only {
            (0.11 * hop, 1.0 / hop)
        } else {
            (0.05, 4.0)
        };
        let has_arrived = way.length() < near;
        if !has_arrived {
            self.intent.walk = (Vec2::new(local.x, -local.z) * eagerness).clamp_length_max(1.0);
        }
        has_arrived
    }

    /// Returns whether a door is still in the way.
    fn open_door_toward(&mut self, ahead: Vec3, game: &Game) -> bool {
        let feet = game.player().body.feet;
        let Some(door) = game.state.fixtures.doors.iter().find(|door| {
            door.frame.is_on_floor_of(feet)
                && !door.is_passable()
                && cross_on_plan([feet, ahead], door.frame.sill)
        }) else {
            return false;
        };
        if door.is_shut() && self.look_at(door.frame.middle(), game) && !self.puppet.is_busy() {
            self.intent.order = Some(Order::Take);
        }
        door.is_shut() || door.is_opening()
    }
}
