//! Pointing, working doors and switches, taking hold of bodies, feeding long guns, and stabbing.

use glam::{Quat, Vec3};

use super::gestures::{Outcome, REACH, SETTLE};
use super::script::{Goal, Press};
use super::{Puppet, Sight, aim_offset};
use crate::game::fixtures::touch::Touch;
use crate::game::items::Item;
use crate::game::player::Hand;
use crate::game::solids::Capsule;
use crate::game::weapons::magazine;
use crate::input::{HANDLE_DEGREES, STEP_SECONDS};
use crate::math::{Pose, facing, yaw_pitch};

/// The middle of a swipe, in the head's space.
const SWIPE: Vec3 = Vec3::new(0.0, -0.22, -0.35);
const THRUST_SPEED: f32 = 5.5;
const THRUST_SECONDS: f32 = 14.0 * STEP_SECONDS;

impl Puppet {
    pub(super) fn point_out(&mut self, sight: &Sight<'_>) -> Outcome {
        let side = sight.spare;
        if !sight.game.state.party.is_open() {
            return Err("There is nobody to point it out to");
        } else if sight.held(side).is_some() {
            return Err("You need an empty hand to point with");
        }
        let palm = Vec3::new(0.16 * side.sign(), -0.16, -0.5);
        let way = Vec3::NEG_Z * sight.point().distance(sight.eye.position).max(1.5) - palm;
        let goal = Goal::View(Pose::new(palm, facing(way)));
        self.script.then(REACH, side, goal.squeeze(false));
        self.script.then(SETTLE, side, goal.squeeze(true));
        self.script.then(SETTLE, side, goal.trigger(true));
        self.script.then(REACH, side, goal.trigger(false));
        Ok(())
    }

    /// With the spare hand, so that the weapon can stay out.
    pub(super) fn handle(&mut self, (touch, point): (Touch, Vec3), sight: &Sight<'_>) {
        let (side, goal) = (sight.spare, Goal::World(point));
        self.put_away(side, sight.held(side), sight);
        self.script.then(REACH, side, goal.trigger(false));
        if let Touch::Body { .. } = touch {
            self.script.then(REACH, side, goal.key());
            self.script.then(SETTLE, side, goal.squeeze(true));
        } else {
            self.script.then(SETTLE, side, goal.trigger(true));
            self.script.then(STEP_SECONDS, side, goal.trigger(false));
            self.take_back(sight);
        }
    }

    /// Brings a clip from the belt to the port, and puts back what is left of it.
    pub(super) fn feed(&mut self, gun: &Item, sight: &Sight<'_>) -> Outcome {
        if sight.game.stage.rules.settings.uses_buttons() {
            return Err("It feeds itself from the belt");
        }
        let (main, spare) = (sight.main, sight.spare);
        let (.., slot) = sight
            .worn()
            .find(|(_, clip, _)| gun.is_fed_by(clip))
            .ok_or("It is full, or you have no shells for it")?;
        let raised = Pose::new(
            Vec3::new(0.12 * main.sign(), -0.2, -0.32),
            yaw_pitch(0.45 * main.sign(), 0.2),
        );
        let port = Goal::View(
            raised * Pose::at(aim_offset(sight, main) + magazine::PORT + Vec3::NEG_Y * 0.05),
        );
        let (gun, belt) = (Goal::View(raised).trigger(false), Goal::Slot(slot));
        self.put_away(spare, sight.held(spare), sight);
        let beats = [
            (REACH, belt.squeeze(false)),
            (SETTLE, belt.squeeze(true)),
            (REACH, port.key()),
            (0.8, port.key()),
            (REACH, belt.key()),
            (SETTLE, belt.key()),
            (STEP_SECONDS, belt.squeeze(false)),
        ];
        for (seconds, key) in beats {
            self.script.then(seconds, spare, key).and(main, gun);
        }
        Ok(())
    }

    /// Opens or closes the panel. A spare hand that is not free leaves it to the button.
    pub(super) fn swipe(&mut self, sight: &Sight<'_>) {
        let (side, hands) = (sight.main.other(), &sight.player.hands);
        let is_near_something =
            !sight.game.stage.solids.fits(Capsule::ball(sight.eye * SWIPE, 0.5));
        if sight.is_panel_open()
            || sight.is_one_handed()
            || is_near_something
            || hands[side].item.is_some()
            || hands.iter().any(Hand::is_holding_on)
        {
            self.script.then(SETTLE, side, Goal::Rest.key()).pressing(Press::Panel);
            return;
        }
        let [start, end] =
            [1.0, -1.0].map(|end| Goal::View(Pose::at(SWIPE.with_x(0.22 * end * side.sign()))));
        self.script.then(0.08, side, start.trigger(false));
        self.script.then(0.2, side, end.trigger(true));
        self.script.then(STEP_SECONDS, side, end.trigger(false));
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
