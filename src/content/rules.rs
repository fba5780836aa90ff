//! Everything but the level and the input that decides how a run goes.

use super::tuning::{Easy, Hard, Tuning};
use crate::fault::{Fault, Result, did_you_mean};
use crate::settings::keyed::{Entries, Keyed};
use crate::settings::{Difficulty, Settings};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    pub settings: Settings,
    pub tuning: Tuning,
    pub seed: u64,
}

/// What the difficulty multiplies in guards.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub sight: f32,
    pub hearing: f32,
    pub damage: f32,
    pub aim: f32,
}

impl Rules {
    pub fn skill(&self) -> Skill {
        match (self.settings.game.difficulty, &self.tuning.easy, &self.tuning.hard) {
            (Difficulty::Normal, ..) => Skill { sight: 1.0, hearing: 1.0, damage: 1.0, aim: 1.0 },
            (Difficulty::Easy, &Easy { sight, hearing, damage, aim }, _)
            | (Difficulty::Hard, _, &Hard { sight, hearing, damage, aim }) => {
                Skill { sight, hearing, damage, aim }
            }
        }
    }

    /// Every setting and tuning value.
    pub fn entries(&self) -> Entries {
        self.settings.entries().into_iter().chain(self.tuning.entries()).collect()
    }

    /// Whether the two differ only in how the game is shown and heard.
    pub fn plays_like(&self, other: &Self) -> bool {
        let Settings { graphics, desktop, feedback, together, .. } = other.settings.clone();
        let settings = Settings { graphics, desktop, feedback, together, ..self.settings.clone() };
        *other == Self { settings, ..self.clone() }
    }

    /// Changes a setting or a tuning value.
    pub fn set(&mut self, key: &str, typed: &str) -> Result<()> {
        let key = key.trim().to_lowercase();
        if self.settings.entries().contains_key(&key) {
            self.settings.set(&key, typed)
        } else if self.tuning.entries().contains_key(&key) {
            self.tuning.set(&key, typed)
        } else {
            let cure = did_you_mean(&key, self.entries().keys().map(String::as_str));
            Err(Fault::new(format!("no setting or tuning value is called `{key}`"), cure))
        }
    }
}
