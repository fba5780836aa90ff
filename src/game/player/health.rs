//! Harm and healing.

use super::Player;
use crate::content::tuning::Health;
use crate::game::event::{EventKind, Log};
use crate::input::STEP_SECONDS;
use crate::math::GRAVITY;

impl Player {
    /// What a `damage` event calls a player.
    pub const NAME: &str = "player";

    pub fn hurt(&mut self, amount: f32, log: &mut Log<'_>) {
        self.health = (self.health - amount).max(0.0);
        self.unhurt_seconds = 0.0;
        log.push(
            EventKind::Damage { target: Self::NAME.to_owned(), amount, part: None },
            self.neck(),
        );
    }

    pub fn was_just_hurt(&self) -> bool {
        self.unhurt_seconds < 2.5 * STEP_SECONDS
    }

    pub(super) fn suffer_fall(&mut self, speed: f32, tuning: &Health, log: &mut Log<'_>) {
        // The step in which the feet touch adds speed that the fall itself never had.
        let touching = speed - GRAVITY * STEP_SECONDS;
        let excess = touching * touching / (2.0 * GRAVITY) - tuning.safe_fall;
        if excess > 0.0 {
            self.hurt((excess * tuning.fall_damage).ceil(), log);
        }
    }

    pub(super) fn heal(&mut self, tuning: &Health) {
        if self.unhurt_seconds < tuning.heal_delay {
            self.unhurt_seconds += STEP_SECONDS;
        } else {
            self.health = (self.health + tuning.heal_rate * STEP_SECONDS).min(tuning.full);
        }
    }
}
