//! Playing together: who has which seat, and whose side they are on.

pub mod hindsight;
pub mod markers;
pub mod rescue;
mod seating;
mod secrecy;
pub mod versus;

use serde::{Deserialize, Serialize};

use super::State;
use crate::input::InputFrame;
use crate::settings::keyed::Entries;
use markers::Marker;
use versus::Match;

pub use seating::plain_name;

pub const MOST_PLAYERS: usize = 4;
pub const HOST: usize = 0;

/// Empty in solo play.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Party {
    /// One for each player.
    pub seats: Vec<Seat>,
    /// On a level that has a spawn for defenders.
    pub versus: Option<Match>,
    /// Counts the times that everyone has been put back to a start.
    pub restarts: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    pub is_taken: bool,
    /// 0 or 1. In co-op everyone's is 0.
    pub team: usize,
    /// While its player is down: how long a friend has been reviving them.
    pub tended: Option<f32>,
    pub marker: Option<Marker>,
}

/// What the others add to a step of the host's. A guest may have none in a step, or several.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "nearly every turn is the large one")]
pub enum Turn {
    /// The host's own opens the game to others.
    Join(Arrival),
    Leave {
        seat: usize,
    },
    /// `lag` is how many steps old the guest's picture of the others was.
    Play {
        seat: usize,
        frame: InputFrame,
        lag: u8,
    },
}

/// Recordings store this by field name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub seat: usize,
    pub name: String,
    pub flies_drone: bool,
    /// It is the player who last had this seat.
    pub is_back: bool,
    /// Those that change how their body plays.
    pub settings: Entries,
}

impl Party {
    pub fn is_open(&self) -> bool {
        !self.seats.is_empty()
    }

    /// The match, once it has two sides.
    pub fn contest(&self) -> Option<&Match> {
        self.versus.as_ref().filter(|versus| versus.has_begun())
    }

    pub fn defends(&self, player: usize) -> bool {
        self.contest().is_some_and(|versus| self.seats[player].team != versus.infiltrators())
    }

    pub fn are_opponents(&self, one: usize, other: usize) -> bool {
        self.defends(one) != self.defends(other)
    }

    pub fn has(&self, player: usize) -> bool {
        self.seats.get(player).is_none_or(|seat| seat.is_taken)
    }

    pub fn count(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_taken).count()
    }
}

impl State {
    /// Everyone on a player's side, that player included.
    pub fn side_of(&self, player: usize) -> impl Iterator<Item = usize> {
        (0..self.players.len())
            .filter(move |&other| self.party.has(other) && !self.party.are_opponents(player, other))
    }

    /// The others on a player's side who are on their feet.
    pub fn friends_of(&self, player: usize) -> impl Iterator<Item = usize> {
        self.side_of(player).filter(move |&other| other != player && self.players[other].is_alive())
    }
}

#[cfg(test)]
mod tests;
