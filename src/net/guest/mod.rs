//! A guest's side: sends its input, predicts its own player, and shows the others a moment late.

mod corrections;
mod forecast;
mod timeline;
mod unpacker;

use std::collections::VecDeque;

use super::link::{Link, Parting, Traffic};
use super::message::{self, Hello, LARGEST_ORDER, Order, Programme, Request, Update};
use super::packing::{self, Frame};
use crate::game::Game;
use crate::game::event::Event;
use crate::game::party::{HOST, MOST_PLAYERS};
use crate::input::InputFrame;
use forecast::Forecast;
use timeline::Timeline;
use unpacker::Unpacker;

pub use corrections::{Correction, Corrections};

const STEPS_BETWEEN_INPUTS: u32 = 3;
/// So that each frame is sent three times.
const FRAMES_IN_AN_INPUT: usize = 9;
/// Only a host that dates them far ahead can leave so many.
const MOST_WAITING_EVENTS: usize = 100_000;

pub struct Guest {
    link: Link,
    hello: Hello,
    programme: Option<Programme>,
    /// Once that is loaded.
    level: Option<Playing>,
    pub corrections: Corrections,
}

#[derive(Default)]
struct Playing {
    era: u32,
    /// Whether the host has been told so, on this connection.
    has_said_ready: bool,
    steps: u32,
    unpacker: Unpacker,
    /// Each with its step, until the next of the guest's own.
    arrived: Vec<(u32, Update)>,
    forecast: Forecast,
    timeline: Timeline,
    /// Each with the step at which to show it.
    news: VecDeque<(u32, Event)>,
}

impl Guest {
    pub fn new(link: Link, hello: Hello) -> Self {
        link.post(&hello);
        Self { link, hello, programme: None, level: None, corrections: Corrections::default() }
    }

    /// After a drop. If the host is still in the same level, play carries on.
    pub fn reconnect(&mut self, link: Link) {
        link.post(&self.hello);
        self.link = link;
        self.level = None;
    }

    pub fn traffic(&self) -> Traffic {
        self.link.traffic()
    }

    pub fn leave(&self, parting: Parting) {
        self.link.close(parting);
    }

    /// Reads what has arrived. Returns a level to load, after which [`Self::begin`] is called.
    pub fn listen(&mut self) -> Result<Option<Programme>, Parting> {
        while let Some(packet) = self.link.receive()? {
            match (message::decode(&packet.bytes, LARGEST_ORDER)?, &mut self.level) {
                (Order::Play(programme), _)
                    if programme.seat == HOST || programme.seat >= MOST_PLAYERS =>
                {
                    return Err(Parting::Malformed);
                }
                (Order::Play(programme), _) if self.programme.as_ref() == Some(&programme) => {
                    self.begin()
                }
                (Order::Play(programme), _) => {
                    self.level = None;
                    return Ok(Some(self.programme.insert(programme).clone()));
                }
                (Order::Piece { era, step, base, index, count, bytes }, Some(level))
                    if era == level.era =>
                {
                    let update = level.unpacker.add(step, base, [index, count], bytes)?;
                    level.arrived.extend(update.map(|update| (step, update)));
                }
                (Order::Events { era, step, bytes }, Some(level)) if era == level.era => {
                    level
                        .news
                        .extend(packing::unpack_events(&bytes)?.into_iter().map(|it| (step, it)));
                    if level.news.len() > MOST_WAITING_EVENTS {
                        return Err(Parting::Malformed);
                    }
                }
                _ => {}
            }
        }
        Ok(None)
    }

    pub fn begin(&mut self) {
        self.level =
            self.programme.as_ref().map(|it| Playing { era: it.era, ..Playing::default() });
    }

    /// Whether input would be played now. It is not before the first snapshot, or far past the last.
    pub fn can_play(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.forecast.has_room())
    }

    /// Whether the host has played every frame.
    pub fn is_caught_up(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.forecast.is_confirmed())
    }

    /// One step of `game`, which [`Game::as_guest`] made. With no input, only the others move.
    pub fn step(
        &mut self,
        game: &mut Game,
        input: Option<&InputFrame>,
        events: &mut Vec<Event>,
    ) -> Result<Option<Correction>, Parting> {
        let Some(level) = &mut self.level else { return Ok(None) };
        if !std::mem::replace(&mut level.has_said_ready, true) {
            let settings = game.stage.rules.settings.of_the_body();
            self.link.post(&Request::Ready { era: level.era, settings });
        }
        let correction = level.catch_up(game, &self.link)?;
        if let Some(correction) = &correction {
            self.corrections.note(correction);
        }
        level.timeline.advance();
        level.timeline.show(game);
        if let Some(&input) = input.filter(|_| level.forecast.has_room()) {
            level.forecast.play(Frame { input, shown: level.timeline.shown() }, game, events);
            // What its own shots have just done to the others is for the host to say.
            level.timeline.show(game);
        }
        level.release_news(level.timeline.shown(), game, events);
        game.pose_figures();
        level.steps += 1;
        if level.steps.is_multiple_of(STEPS_BETWEEN_INPUTS) {
            self.link.toss(&level.input(level.forecast.latest(FRAMES_IN_AN_INPUT)));
        }
        Ok(correction)
    }

    /// Takes in the last that the host said before it went.
    pub fn settle(&mut self, game: &mut Game, events: &mut Vec<Event>) {
        if let Some(level) = &mut self.level {
            level.catch_up(game, &self.link).ok();
            level.release_news(u32::MAX, game, events);
        }
    }
}

impl Playing {
    fn catch_up(&mut self, game: &mut Game, link: &Link) -> Result<Option<Correction>, Parting> {
        let mut newest = None;
        for (step, update) in std::mem::take(&mut self.arrived) {
            if !update.snapshot.fits(game) {
                return Err(Parting::Malformed);
            }
            if self.timeline.add(step, &update.snapshot) {
                newest = Some(update);
            }
        }
        let Some(Update { progress, snapshot }) = newest else { return Ok(None) };
        let correction = self.forecast.correct(progress.played, &snapshot, game, &self.timeline)?;
        if let Some(lost) = self.forecast.lost(progress) {
            link.post(&self.input(lost));
        }
        Ok(correction)
    }

    fn input(&self, numbers: std::ops::Range<u32>) -> Request {
        let (first, frames) = (numbers.start, packing::pack_frames(self.forecast.frames(numbers)));
        Request::Input { era: self.era, has: self.unpacker.newest(), first, frames }
    }

    fn release_news(&mut self, until: u32, game: &Game, events: &mut Vec<Event>) {
        while let Some((_, event)) = self.news.pop_front_if(|(step, _)| *step <= until) {
            if event.player.is_none_or(|player| player < game.state.players.len()) {
                events.push(event);
            }
        }
    }
}
