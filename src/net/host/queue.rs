//! A guest's frames on their way into the game: each exactly once, in order, and on average no
//! faster than real time. While one is missing, the guest's player waits for it.

use std::collections::VecDeque;

use crate::input::STEPS_PER_SECOND;
use crate::net::MOST_UNPLAYED;
use crate::net::link::Parting;
use crate::net::message::Progress;
use crate::net::packing::Frame;

/// With more waiting than each of these, one more is played in a step. Fewer smooth over jitter.
const BACKLOGS: [usize; 4] = [0, 9, 24, 48];
/// Two clocks never quite agree.
const FRAMES_A_SECOND: f64 = 1.02 * STEPS_PER_SECOND as f64;

pub struct Queue {
    played: u32,
    /// From the next to be played on.
    waiting: VecDeque<Option<Frame>>,
    /// How many the time that has passed would pay for.
    credit: f64,
}

impl Default for Queue {
    fn default() -> Self {
        Self { played: 0, waiting: VecDeque::new(), credit: f64::from(STEPS_PER_SECOND) }
    }
}

impl Queue {
    pub fn receive(&mut self, first: u32, frames: Vec<Frame>) -> Result<(), Parting> {
        for (number, frame) in (u64::from(first)..).zip(frames) {
            let Some(place) = number.checked_sub(self.played.into()) else { continue };
            if place >= MOST_UNPLAYED.into() {
                return Err(Parting::Flooding);
            }
            self.waiting.resize(self.waiting.len().max(place as usize + 1), None);
            self.waiting[place as usize].get_or_insert(frame);
        }
        Ok(())
    }

    fn unbroken(&self) -> usize {
        self.waiting.iter().take_while(|frame| frame.is_some()).count()
    }

    /// `elapsed` is the seconds since the last step.
    pub fn due(&mut self, elapsed: f64) -> impl Iterator<Item = Frame> {
        self.credit = (self.credit + elapsed * FRAMES_A_SECOND).min(MOST_UNPLAYED.into());
        let backlog = self.unbroken();
        let count =
            BACKLOGS.iter().filter(|&&most| backlog > most).count().min(self.credit as usize);
        (self.credit, self.played) = (self.credit - count as f64, self.played + count as u32);
        self.waiting.drain(..count).flatten()
    }

    pub fn progress(&self) -> Progress {
        let [unbroken, furthest] =
            [self.unbroken(), self.waiting.len()].map(|count| self.played + count as u32);
        Progress { played: self.played, unbroken, furthest }
    }
}
