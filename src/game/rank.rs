//! How well a mission has gone.

use serde::{Deserialize, Serialize};

use super::State;
use crate::content::level::{Goal, Level};
use crate::input::seconds_at;

/// Worst first. Saves and reports use these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Raider,
    Infiltrator,
    Shadow,
    Phantom,
}

/// Saves store this by field name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub rank: Rank,
    pub seconds: f64,
    pub sightings: usize,
    pub kills: usize,
    /// Each optional goal's words, and whether it is met.
    pub goals: Vec<(String, bool)>,
}

impl Rank {
    pub fn name(self) -> &'static str {
        ["Raider", "Infiltrator", "Shadow", "Phantom"][self as usize]
    }

    /// What the next one takes.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Raider => "For Infiltrator rank, go unseen or kill nobody.",
            Self::Infiltrator => "For Shadow rank, go unseen and kill nobody.",
            Self::Shadow => "For Phantom rank, meet every goal as well.",
            Self::Phantom => "Phantom is the highest rank.",
        }
    }
}

impl Score {
    pub fn of(state: &State, level: &Level) -> Self {
        let mission = &state.mission;
        let (seconds, sightings) = (seconds_at(mission.steps), mission.sightings);
        let kills = state.guards.iter().filter(|guard| !guard.is_alive()).count();
        let is_met = |goal: &Goal| match *goal {
            Goal::Unseen => sightings == 0,
            Goal::NoKills => kills == 0,
            Goal::NoAlarms => mission.alarms == 0,
            Goal::Under { seconds: limit } => seconds <= f64::from(limit),
            Goal::Object { .. } => {
                goal.entity(level).is_some_and(|entity| mission.achieved.contains(&entity))
            }
        };
        let goals: Vec<_> =
            level.brief().goals.iter().map(|goal| (goal.words(), is_met(goal))).collect();
        let rank = match (sightings, kills) {
            (0, 0) if goals.iter().all(|&(_, is_met)| is_met) => Rank::Phantom,
            (0, 0) => Rank::Shadow,
            (0, _) | (_, 0) => Rank::Infiltrator,
            _ => Rank::Raider,
        };
        Self { rank, seconds, sightings, kills, goals }
    }

    pub fn beats(&self, other: &Self) -> bool {
        (self.rank, -self.seconds) > (other.rank, -other.seconds)
    }
}
