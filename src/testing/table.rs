use std::sync::Arc;

use super::{EYES, rules_with};
use crate::content::level::Level;
use crate::game::Game;
use crate::game::event::{Event, Log};
use crate::game::mission::Outcome;
use crate::game::party::{HOST, MOST_PLAYERS};
use crate::game::player::Player;
use crate::input::{InputFrame, STEP_SECONDS};
use crate::math::Pose;
use crate::net::Hello;
use crate::net::rehearsal::{Rehearsal, Remote};
use crate::net::wire::Weather;
use crate::pilot::{Comrade, Move, Pilot};

/// A host and guests, each of whom plays from their own copy of the game.
pub struct Table {
    pub rehearsal: Rehearsal,
    /// The host's.
    pub events: Vec<Event>,
    pub weather: Weather,
    chairs: [Chair; MOST_PLAYERS],
}

#[derive(Default)]
struct Chair {
    /// Held while nobody gives another.
    frame: InputFrame,
    orders: Vec<Move>,
    pilot: Option<Pilot>,
    is_busy: bool,
    is_free: bool,
    comrade: Option<Comrade>,
}

impl Chair {
    fn next(&mut self, game: &Game) -> InputFrame {
        if self.is_free {
            self.frame = self.comrade.get_or_insert_with(|| Comrade::new(game)).next(game);
        } else if self.is_busy {
            let pilot = self.pilot.get_or_insert_with(|| Pilot::new(game, &[]));
            pilot.add(&std::mem::take(&mut self.orders));
            let frame = pilot.next(game);
            assert!(pilot.stuck_at().is_none(), "{:?}", pilot.stuck_at());
            self.is_busy = frame.is_some();
            self.frame = frame.unwrap_or(InputFrame { walk: glam::Vec2::ZERO, ..self.frame });
        }
        self.frame
    }
}

impl Table {
    pub const CALM: Weather = Weather { round_trip: 0.02, jitter: 0.0, loss: 0.0 };

    pub fn calm(level: Level, players: usize) -> Self {
        Self::new(level, &[], Self::CALM, players)
    }

    pub fn rough(level: Level, players: usize) -> Self {
        Self::new(level, &[], Weather::ROUGH, players)
    }

    pub fn new(level: Level, overrides: &[(&str, &str)], weather: Weather, players: usize) -> Self {
        let head = Some(Pose::at(glam::Vec3::Y * EYES));
        let frame = InputFrame { head, ..InputFrame::idle() };
        let chairs = [(); MOST_PLAYERS].map(|()| Chair { frame, ..Chair::default() });
        let rehearsal = Rehearsal::new(Game::new(Arc::new(level), rules_with(overrides)));
        let mut table = Self { rehearsal, events: Vec::new(), weather, chairs };
        table.step();
        (1..players).for_each(|_| table.invite(|_| {}));
        table
    }

    /// Returns once the guest is in, or has been refused.
    pub fn invite(&mut self, change: impl FnOnce(&mut Hello)) {
        let mut hello =
            self.rehearsal.hello(&format!("Guest {}", self.rehearsal.remotes.len() + 1));
        change(&mut hello);
        self.rehearsal.join(hello, self.weather);
        self.until("an answer", 5.0, |table| {
            let last = table.rehearsal.remotes.last().unwrap();
            last.guest.can_play() || last.parting.is_some()
        });
        self.wait(0.5);
    }

    pub fn step(&mut self) {
        self.rehearsal.step(|game| self.chairs[game.stage.local].next(game));
        self.events.extend_from_slice(&self.rehearsal.events);
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / STEP_SECONDS).round() as u32).for_each(|_| self.step());
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, seconds: f32, mut holds: impl FnMut(&Self) -> bool) {
        let end = self.rehearsal.steps + (seconds / STEP_SECONDS) as u64;
        while !holds(self) {
            let players = self.game().state.players.iter().map(|it| (it.body.feet, it.health));
            let items = self.game().state.items.iter().map(|it| (it.wearer(), it.pose.position));
            assert!(
                self.rehearsal.steps < end,
                "never: {what}; {:?}; {:?}",
                players.collect::<Vec<_>>(),
                items.collect::<Vec<_>>()
            );
            self.step();
        }
    }

    /// The input that a player keeps giving.
    pub fn hold(&mut self, seat: usize) -> &mut InputFrame {
        &mut self.chairs[seat].frame
    }

    /// Sets a player off, and returns at once.
    pub fn order(&mut self, seat: usize, moves: &[Move]) {
        (self.chairs[seat].orders, self.chairs[seat].is_busy) = (moves.to_vec(), true);
    }

    /// Returns once the moves are made, and the host has had time to hear of them.
    #[track_caller]
    pub fn play(&mut self, seat: usize, moves: &[Move]) {
        self.order(seat, moves);
        self.until("the moves are made", 1200.0, |table| !table.chairs[seat].is_busy);
        self.wait(self.weather.round_trip as f32 + 0.2);
    }

    /// From now on, the player does whatever the mission needs.
    pub fn set_free(&mut self, seat: usize) {
        self.chairs[seat].is_free = true;
    }

    pub fn kill(&mut self, seat: usize) {
        let log = &mut Log { events: &mut self.events, player: Some(seat) };
        self.rehearsal.game.state.players[seat].hurt(1e3, log);
    }

    pub fn game(&self) -> &Game {
        &self.rehearsal.game
    }

    pub fn player(&self, seat: usize) -> &Player {
        &self.game().state.players[seat]
    }

    pub fn outcome(&self) -> Outcome {
        self.game().state.mission.outcome
    }

    /// Guests are seated in the order in which they were invited.
    pub fn remote(&self, seat: usize) -> &Remote {
        &self.rehearsal.remotes[seat - 1]
    }

    pub fn seen_by(&self, seat: usize) -> &Game {
        if seat == HOST { self.game() } else { self.remote(seat).game.as_ref().unwrap() }
    }

    pub fn count(&self, name: &str) -> usize {
        self.events.iter().filter(|event| event.kind.name() == name).count()
    }

    pub fn told(&self, seat: usize, name: &'static str) -> impl Iterator<Item = &Event> {
        self.remote(seat).events.iter().filter(move |event| event.kind.name() == name)
    }
}
