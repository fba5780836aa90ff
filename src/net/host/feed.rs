//! What one guest is sent: snapshots, each packed against the last that it is known to have, and
//! the events in between.

use std::collections::VecDeque;

use crate::game::Game;
use crate::game::event::Event;
use crate::game::party::MOST_PLAYERS;
use crate::game::snapshot::{Shown, Snapshot};
use crate::net::message::{self, LARGEST_PIECE, Order, Progress, Update};
use crate::net::{KEPT_SNAPSHOTS, packing};

/// An opponent is sent for this many steps after it was last in view, so that it does not flicker.
const LINGER: u32 = 30;

#[derive(Default)]
pub struct Feed {
    era: u32,
    /// Each with its step.
    sent: VecDeque<(u32, Vec<u8>)>,
    acknowledged: Option<u32>,
    news: Vec<Event>,
    shown: Shown,
    /// By seat: the steps until which a player and a drone are shown.
    shown_until: [[u32; 2]; MOST_PLAYERS],
    restarts: u32,
}

impl Feed {
    pub fn new(era: u32) -> Self {
        Self { era, ..Self::default() }
    }

    pub fn acknowledge(&mut self, step: Option<u32>) {
        self.acknowledged = self.acknowledged.max(step);
    }

    pub fn note(&mut self, seat: usize, game: &Game, events: &[Event]) {
        self.news.extend(events.iter().filter_map(|it| game.tell(seat, it, &self.shown.players)));
    }

    pub fn look_around(&mut self, seat: usize, step: u32, game: &Game) {
        // A friend may have become an opponent, somewhere else.
        if std::mem::replace(&mut self.restarts, game.state.party.restarts) != self.restarts {
            self.shown_until = Default::default();
        }
        for other in 0..game.state.players.len() {
            let seen = [game.can_see_player(seat, other), game.can_see_drone(seat, other)];
            [self.shown.players[other], self.shown.drones[other]] = [0, 1].map(|part| {
                let until = &mut self.shown_until[other][part];
                *until = if seen[part] { step + LINGER } else { *until };
                step < *until
            });
        }
    }

    pub fn orders(
        &mut self,
        seat: usize,
        step: u32,
        game: &Game,
        progress: Progress,
    ) -> Vec<Order> {
        let era = self.era;
        let update =
            message::encode(&Update { progress, snapshot: Snapshot::of(game, seat, self.shown) });
        let base = self.sent.iter().find(|&&(sent, _)| Some(sent) == self.acknowledged);
        let packed = packing::pack(&update, base.map_or(&[], |(_, bytes)| bytes));
        let (base, count) = (base.map(|&(step, _)| step), packed.len().div_ceil(LARGEST_PIECE));
        let pieces = (0..=u8::MAX).zip(packed.chunks(LARGEST_PIECE)).map(|(index, piece)| {
            Order::Piece { era, step, base, index, count: count as u8, bytes: piece.to_vec() }
        });
        let news = Some(std::mem::take(&mut self.news)).filter(|news| !news.is_empty());
        let news = news.map(|news| Order::Events { era, step, bytes: packing::pack_events(&news) });
        if self.sent.len() == KEPT_SNAPSHOTS {
            self.sent.pop_front();
        }
        self.sent.push_back((step, update));
        news.into_iter().chain(pieces).collect()
    }
}
