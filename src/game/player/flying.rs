//! A player who is a drone: a head that flies where it looks.

use glam::Vec3;

use super::{Player, Surroundings};
use crate::game::drone::room_near;
use crate::input::{InputFrame, STEP_SECONDS};

/// Of the drone's own top speed: a person needs longer to see where they are going.
const PACE: f32 = 0.6;
const ACCELERATION: f32 = 14.0;
const FALLING_SPEED: f32 = 4.0;

impl Player {
    pub(super) fn fly(&mut self, input: &InputFrame, around: Surroundings<'_>) {
        (self.lean, self.body.grounded) = (Vec3::ZERO, false);
        self.body.height = self.tracking.head.position.y + self.lift + 0.05;
        let (head, top) = (self.head(), PACE * around.rules.tuning.drone.speed);
        let lift = f32::from(input.jump) - f32::from(input.crouch);
        let stick = head.rotation * Vec3::new(input.walk.x, 0.0, -input.walk.y) + Vec3::Y * lift;
        let wish = match self.health > 0.0 {
            true => stick.clamp_length_max(1.0) * top * f32::from(self.is_acting()),
            false => Vec3::NEG_Y * FALLING_SPEED,
        };
        self.velocity = self.velocity.move_towards(wish, ACCELERATION * STEP_SECONDS);
        self.stride = wish;
        let goal = head.position + self.velocity * STEP_SECONDS;
        let is_open =
            |&place: &Vec3| place.y > around.abyss && around.solids.is_clear(head.position, place);
        let place = room_near(goal, around.solids).filter(is_open).unwrap_or(head.position);
        self.velocity = ((place - head.position) / STEP_SECONDS).clamp_length_max(top);
        self.body.feet += place - head.position;
    }
}
