//! Guests' turns, as a block of a recording holds them.

use serde::{Deserialize, Serialize};

use crate::game::party::{Arrival, MOST_PLAYERS, Turn};
use crate::input::channels::{self, ABSENT};

#[derive(Serialize, Deserialize)]
pub enum Stored {
    Join(Arrival),
    Leave(usize),
    /// The seat, the lag, and each channel's change since that seat's last frame in the block.
    Play(usize, u8, Vec<i32>),
}

/// A list for each step, or none at all where nobody had a turn.
pub fn store<'a>(steps: impl Iterator<Item = &'a Vec<Turn>> + Clone) -> Vec<Vec<Stored>> {
    if steps.clone().all(Vec::is_empty) {
        return Vec::new();
    }
    let mut last = [[0; channels::COUNT]; MOST_PLAYERS];
    let mut stored = |turn: &Turn| match *turn {
        Turn::Join(ref arrival) => Stored::Join(arrival.clone()),
        Turn::Leave { seat } => Stored::Leave(seat),
        Turn::Play { seat, ref frame, lag } => {
            let now = channels::to_quanta(frame);
            let before = std::mem::replace(&mut last[seat], now);
            Stored::Play(
                seat,
                lag,
                now.iter().zip(before).map(|(a, b)| a.wrapping_sub(b)).collect(),
            )
        }
    };
    steps.map(|turns| turns.iter().map(&mut stored).collect()).collect()
}

/// `slots` says which of this build's channels each of the file's is.
pub fn restore(steps: Vec<Vec<Stored>>, slots: &[Option<usize>]) -> Option<Vec<Vec<Turn>>> {
    let mut last = [(); MOST_PLAYERS].map(|()| vec![0i32; slots.len()]);
    let mut turn = |stored: Stored| match stored {
        Stored::Join(arrival) => Some(Turn::Join(arrival)),
        Stored::Leave(seat) => Some(Turn::Leave { seat }),
        Stored::Play(seat, lag, changes) => {
            let values = last.get_mut(seat).filter(|values| values.len() == changes.len())?;
            let mut quanta = [ABSENT; channels::COUNT];
            for ((value, change), slot) in values.iter_mut().zip(changes).zip(slots) {
                *value = value.wrapping_add(change);
                slot.iter().for_each(|&slot| quanta[slot] = *value);
            }
            Some(Turn::Play { seat, frame: channels::from_quanta(&quanta), lag })
        }
    };
    steps.into_iter().map(|turns| turns.into_iter().map(&mut turn).collect()).collect()
}
