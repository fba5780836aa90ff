//! Working doors and switches, taking hold of bodies, and stabbing.

use glam::{Quat, Vec3};

use super::gestures::{REACH, SETTLE};
use super::script::Goal;
use super::{Puppet, Sight};
use crate::game::fixtures::touch::Touch;
use crate::input::{HANDLE_DEGREES, STEP_SECONDS};
use crate::math::{Pose, facing};

const THRUST_SPEED: f32 = 5.5;
const THRUST_SECONDS: f32 = 14.0 * STEP_SECONDS;

impl Puppet {
    /// With the spare hand, so that the weapon can stay out.
    pub(super) fn handle(&mut self, (touch, point): (Touch, Vec3), sight: &Sight<'_>) {
        let (side, goal) = (sight.main.other(), Goal::World(point));
        self.put_away(side, sight.held(side), sight);
        self.script.then(REACH, side, goal.trigger(false));
        if let Touch::Body { .. } = touch {
            self.script.then(REACH, side, goal.key());
            self.script.then(SETTLE, side, goal.squeeze(true));
        } else {
            self.script.then(SETTLE, side, goal.trigger(true));
            self.script.then(STEP_SECONDS, side, goal.trigger(false));
        }
    }

    pub(super) fn stab(&mut self, sight: &Sight<'_>) {
        let side = sight.main;
        let (drawn_back, mark) = (Vec3::new(0.18 * side.sign(), -0.2, -0.2), Vec3::NEG_Z * 1.3);
        let blade_first = Quat::from_rotation_x(-HANDLE_DEGREES.to_radians());
        let way = (mark - drawn_back).normalize();
        self.script.then(
            0.08,
            side,
            Goal::View(Pose::new(drawn_back, facing(way) * blade_first)).trigger(false),
        );
        self.script.then(
            THRUST_SECONDS,
            side,
            Goal::Swing(self.head.rotation * way * THRUST_SPEED * THRUST_SECONDS).key(),
        );
    }
}
