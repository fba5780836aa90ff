//! The guest's own frames that the host has yet to play. Each snapshot puts the player back to the
//! host's word, and these are then played again on top of it.

use std::collections::VecDeque;
use std::ops::Range;

use super::corrections::Correction;
use super::timeline::Timeline;
use crate::game::Game;
use crate::game::event::Event;
use crate::game::player::Recollection;
use crate::game::snapshot::Snapshot;
use crate::math::wrap_angle;
use crate::net::MOST_UNPLAYED;
use crate::net::link::Parting;
use crate::net::message::Progress;
use crate::net::packing::{Frame, MOST_FRAMES};

#[derive(Default)]
pub struct Forecast {
    /// Since the first snapshot.
    has_begun: bool,
    /// How many the host has played, and the player's motion after the last of those.
    played: u32,
    recollection: Recollection,
    unplayed: VecDeque<(Frame, Recollection)>,
    /// Those before this have been sent by the way that cannot lose them.
    resent: u32,
}

impl Forecast {
    pub fn has_room(&self) -> bool {
        self.has_begun && self.unplayed.len() < MOST_UNPLAYED as usize
    }

    pub fn is_confirmed(&self) -> bool {
        self.has_begun && self.unplayed.is_empty()
    }

    fn count(&self) -> u32 {
        self.played + self.unplayed.len() as u32
    }

    pub fn play(&mut self, frame: Frame, game: &mut Game, events: &mut Vec<Event>) {
        let mut happened = Vec::new();
        game.foresee(&frame.input, &mut happened);
        events.extend(happened.into_iter().filter(|event| event.kind.is_foreseen()));
        self.unplayed.push_back((frame, game.player().recollection()));
    }

    /// There is no correction at the first snapshot or at a restart, which nothing could foresee.
    pub fn correct(
        &mut self,
        played: u32,
        snapshot: &Snapshot,
        game: &mut Game,
        timeline: &Timeline,
    ) -> Result<Option<Correction>, Parting> {
        if !(self.played..=self.count()).contains(&played) {
            return Err(Parting::Malformed);
        }
        if let Some((_, last)) = self.unplayed.drain(..(played - self.played) as usize).next_back()
        {
            self.recollection = last;
        }
        let stance = |game: &Game| (game.player().head(), game.state.party.restarts);
        let ((before, restarts), ignored) = (stance(game), &mut Vec::new());
        game.adopt(snapshot, self.recollection.clone());
        timeline.show(game);
        for (frame, recollection) in &mut self.unplayed {
            game.foresee(&frame.input, ignored);
            *recollection = game.player().recollection();
        }
        let ((after, restarts_now), had_begun) = (stance(game), self.has_begun);
        (self.played, self.has_begun) = (played, true);
        Ok((had_begun && restarts == restarts_now).then(|| Correction {
            shift: after.position - before.position,
            turn: wrap_angle(after.yaw() - before.yaw()),
        }))
    }

    /// The numbers of the last few.
    pub fn latest(&self, count: usize) -> Range<u32> {
        self.count() - count.min(self.unplayed.len()) as u32..self.count()
    }

    /// Frames that the host lacks although it has later ones, unless they are on their way again.
    pub fn lost(&mut self, Progress { unbroken, furthest, .. }: Progress) -> Option<Range<u32>> {
        let first = unbroken.max(self.played);
        let end = furthest.min(self.count()).min(first.saturating_add(MOST_FRAMES as u32));
        (first < end && first >= self.resent).then(|| {
            self.resent = end;
            first..end
        })
    }

    pub fn frames(&self, numbers: Range<u32>) -> impl Iterator<Item = &Frame> {
        numbers.map(|number| &self.unplayed[(number - self.played) as usize].0)
    }
}
