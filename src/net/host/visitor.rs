//! One guest, as the host deals with it.

use super::feed::Feed;
use super::queue::Queue;
use crate::game::Game;
use crate::game::event::Event;
use crate::game::party::hindsight::MOST_LAG;
use crate::game::party::{Arrival, Turn};
use crate::net::link::{Link, Parting};
use crate::net::message::{self, Hello, LARGEST_REQUEST, Order, Request};
use crate::net::{BETWEEN_SNAPSHOTS, packing};

/// A guest sends 30 messages a second. The reserve is for those that pile up while the host loads.
const MESSAGES_A_SECOND: f64 = 120.0;
const MOST_MESSAGES_AT_ONCE: f64 = 1500.0;
/// A guest who is playing, and has sent nothing for this long, is taken to have hung.
const LONGEST_SILENCE_SECONDS: f64 = 30.0;

pub struct Visitor {
    pub hello: Hello,
    pub link: Link,
    /// In this seat, on this connection or an earlier one.
    pub has_played: bool,
    era: u32,
    /// Once it has loaded the level.
    playing: Option<(Queue, Feed)>,
    allowance: f64,
    attended: f64,
    heard: f64,
}

impl Visitor {
    pub fn new(hello: Hello, link: Link, has_played: bool, now: f64) -> Self {
        let allowance = MOST_MESSAGES_AT_ONCE;
        Self {
            hello,
            link,
            has_played,
            era: 0,
            playing: None,
            allowance,
            attended: now,
            heard: now,
        }
    }

    pub fn await_level(&mut self, era: u32) {
        (self.era, self.playing) = (era, None);
    }

    /// Reads what it has sent, and adds its turns for the step after `step`.
    pub fn attend(
        &mut self,
        seat: usize,
        step: u32,
        now: f64,
        turns: &mut Vec<Turn>,
    ) -> Result<(), Parting> {
        let elapsed = now - std::mem::replace(&mut self.attended, now);
        self.allowance = (self.allowance + elapsed * MESSAGES_A_SECOND).min(MOST_MESSAGES_AT_ONCE);
        while let Some(packet) = self.link.receive()? {
            (self.allowance, self.heard) = (self.allowance - 1.0, now);
            if self.allowance < 0.0 {
                return Err(Parting::Flooding);
            }
            self.heed(message::decode(&packet.bytes, LARGEST_REQUEST)?, seat, turns)?;
        }
        let Some((queue, _)) = &mut self.playing else { return Ok(()) };
        turns.extend(queue.due(elapsed).map(|frame| {
            let lag = step.saturating_sub(frame.shown).min(MOST_LAG.into()) as u8;
            Turn::Play { seat, frame: frame.input, lag }
        }));
        if now - self.heard > LONGEST_SILENCE_SECONDS { Err(Parting::Lost) } else { Ok(()) }
    }

    fn heed(
        &mut self,
        request: Request,
        seat: usize,
        turns: &mut Vec<Turn>,
    ) -> Result<(), Parting> {
        match (request, &mut self.playing) {
            (Request::Ready { era, settings }, None) if era == self.era => {
                let Hello { name, flies_drone, .. } = self.hello.clone();
                turns.push(Turn::Join(Arrival {
                    seat,
                    name,
                    flies_drone,
                    is_back: std::mem::replace(&mut self.has_played, true),
                    settings,
                }));
                self.playing = Some((Queue::default(), Feed::new(era)));
            }
            (Request::Input { era, has, first, frames }, Some((queue, feed)))
                if era == self.era =>
            {
                queue.receive(first, packing::unpack_frames(&frames)?)?;
                feed.acknowledge(has);
            }
            // It was sent before the level changed.
            _ => {}
        }
        Ok(())
    }

    pub fn inform(&mut self, seat: usize, step: u32, game: &Game, events: &[Event]) {
        let Some((queue, feed)) = &mut self.playing else { return };
        feed.note(seat, game, events);
        // Guests take turns, to spread the work over the steps.
        if (step + seat as u32).is_multiple_of(BETWEEN_SNAPSHOTS) {
            feed.look_around(seat, step, game);
            for order in feed.orders(seat, step, game, queue.progress()) {
                match order {
                    Order::Piece { .. } => self.link.toss(&order),
                    _ => self.link.post(&order),
                }
            }
        }
    }

    pub fn conclude(&mut self, seat: usize, step: u32, game: &Game) {
        if let Some((queue, feed)) = &mut self.playing {
            for order in feed.orders(seat, step, game, queue.progress()) {
                self.link.post(&order);
            }
        }
    }
}
