//! Playing together. The host runs the game; guests send input, predict their own player, and are
//! sent snapshots. `docs/multiplayer.md` has the protocol.

mod code;
pub mod guest;
pub mod host;
mod link;
mod message;
mod packing;
pub mod rehearsal;
mod sanity;
pub mod transport;
pub mod wire;

pub use code::JoinCode;
pub use link::{KBIT_IN_A_BYTE, Link, Parting};
pub use message::{Hello, Programme};

/// In steps.
const BETWEEN_SNAPSHOTS: u32 = 5;
/// A guest stops playing when the host is this many frames behind it.
const MOST_UNPLAYED: u32 = 3 * crate::input::STEPS_PER_SECOND;
/// How many snapshots each side keeps, for a later one to be packed against.
const KEPT_SNAPSHOTS: usize = 48;

/// Bytes that nobody can guess.
pub fn unguessable<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}

#[cfg(test)]
mod tests;
