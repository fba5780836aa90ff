//! What the puppet does differently with only one hand.

use glam::{Vec2, Vec3};

use super::gestures::SETTLE;
use super::script::{Goal, Press};
use super::{Intent, Order, Puppet, Sight};
use crate::game::weapons::revolver::Cylinder;
use crate::input::STEP_SECONDS;

/// With no headway for this long, there is no hold that way.
const STUCK_SECONDS: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct StickClimb {
    descends: bool,
    feet: Vec3,
    stalled: f32,
    has_held: bool,
}

impl StickClimb {
    pub fn stick(&self, asked: Vec2) -> Vec2 {
        if asked != Vec2::ZERO { asked } else { Vec2::Y * if self.descends { -1.0 } else { 1.0 } }
    }

    pub fn stuck(&self) -> Option<Vec3> {
        (self.stalled > STUCK_SECONDS).then(|| self.stick(Vec2::ZERO).y * Vec3::Y)
    }
}

impl Puppet {
    /// Returns whether it is climbing, and the leap if one is asked for.
    pub(super) fn climb_by_stick(
        &mut self,
        sight: &Sight<'_>,
        intent: &Intent,
    ) -> (bool, Option<Press>) {
        let (player, hold) = (sight.player, sight.player.hands[sight.main].hold);
        let begins = intent.primary && !self.before.primary && sight.held(sight.main).is_none();
        if let Some(aimed) = sight.hold().filter(|_| begins) {
            let descends = sight.is_underfoot(aimed.point);
            self.stick_climb = Some(StickClimb {
                descends,
                feet: player.body.feet,
                stalled: 0.0,
                has_held: false,
            });
        }
        let Some(mut climb) = self.stick_climb.take() else { return (false, None) };
        let is_stalled = hold.is_some() && (player.body.feet.y - climb.feet.y).abs() < 1e-3;
        climb.stalled = if is_stalled { climb.stalled + STEP_SECONDS } else { 0.0 };
        (climb.feet, climb.has_held) = (player.body.feet, climb.has_held || hold.is_some());
        let is_at_the_end =
            hold.map_or(climb.has_held, |hold| climb.descends && !sight.is_underfoot(hold.place));
        self.stick_climb =
            (intent.primary && !(player.body.grounded && is_at_the_end)).then_some(climb);
        self.limbs[sight.main].trigger = self.stick_climb.is_some();
        (true, self.waiting.take_if(|order| *order == Order::Jump).map(|_| Press::Jump))
    }

    /// One press opens the cylinder, and the next fills it from the belt and shuts it.
    pub(super) fn reload_by_button(&mut self, cylinder: &Cylinder, sight: &Sight<'_>) {
        for _ in 0..if cylinder.is_open() { 1 } else { 2 } {
            self.script.then(3.0 * SETTLE, sight.main, Goal::Rest.key()).pressing(Press::Reload);
        }
    }

    /// After a job for the spare hand, the only hand takes back what it had to put away.
    pub(super) fn take_back(&mut self, sight: &Sight<'_>) {
        let item = sight.held(sight.main).filter(|_| sight.spare == sight.main);
        if let Some(slot) = item.and_then(|item| sight.slot_for(item)) {
            self.fetch(sight.main, Goal::Slot(slot));
        }
    }
}
