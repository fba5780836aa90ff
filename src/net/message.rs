//! What the two sides say to each other.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::code::Secret;
use super::link::{Link, Packet, Parting};
use crate::content::rules::Rules;
use crate::game::snapshot::Snapshot;
use crate::settings::Difficulty;
use crate::settings::keyed::{Entries, Keyed};

/// In bytes.
pub const LARGEST_REQUEST: usize = 16 << 10;
pub const LARGEST_ORDER: usize = 256 << 10;
/// Well under what every path can carry in one datagram.
pub const LARGEST_PIECE: usize = 1050;

/// A guest's first message. Every version must begin it with these first three, so that any other
/// can say why it refuses.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub secret: Secret,
    /// Made up by the guest, and known only to the host. It gets a dropped guest its seat back.
    pub token: [u8; 16],
    pub build: String,
    pub name: String,
    pub flies_drone: bool,
}

/// From a guest. `era` counts the host's levels, so that nothing of one is taken for the next's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Ready {
        era: u32,
        settings: Entries,
    },
    Input {
        era: u32,
        /// The step of the newest snapshot that it has.
        has: Option<u32>,
        /// The number of the first of the frames.
        first: u32,
        frames: Vec<u8>,
    },
}

/// From the host.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Order {
    Play(Programme),
    /// Of an [`Update`], packed against the one of step `base`.
    Piece {
        era: u32,
        step: u32,
        base: Option<u32>,
        index: u8,
        count: u8,
        bytes: Vec<u8>,
    },
    Events {
        era: u32,
        step: u32,
        bytes: Vec<u8>,
    },
}

/// What a guest is to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Programme {
    pub era: u32,
    pub seat: usize,
    /// A built-in level's name, a contract's, or a file's without its folder.
    pub level: String,
    pub level_hash: u64,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// Where it differs from the defaults.
    pub tuning: Entries,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Update {
    pub progress: Progress,
    pub snapshot: Snapshot,
}

/// Counts of a guest's frames.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub played: u32,
    /// With none missing among them, and in all.
    pub unbroken: u32,
    pub furthest: u32,
}

impl Programme {
    /// The host's rules, with the guest's own settings.
    pub fn rules(&self, own: &Rules) -> Rules {
        let mut rules =
            Rules { settings: own.settings.clone(), seed: self.seed, ..Rules::default() };
        rules.settings.game.difficulty = self.difficulty;
        self.tuning.iter().for_each(|(key, typed)| _ = rules.tuning.set(key, typed));
        rules
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8], largest: usize) -> Result<T, Parting> {
    if bytes.len() > largest {
        return Err(Parting::Oversized);
    }
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Parting::Malformed),
    }
}

impl Link {
    pub(super) fn post(&self, message: &impl Serialize) {
        self.send(Packet { bytes: encode(message), is_reliable: true });
    }

    /// For what a newer message will soon replace.
    pub(super) fn toss(&self, message: &impl Serialize) {
        self.send(Packet { bytes: encode(message), is_reliable: false });
    }
}
