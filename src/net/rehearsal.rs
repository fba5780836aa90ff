//! A host and its guests in one process, joined by wires and run faster than real time: for the
//! benchmark and for tests.

use super::guest::Guest;
use super::host::Host;
use super::wire::{Weather, Wire};
use super::{Hello, Link, Parting, unguessable};
use crate::content::rules::Rules;
use crate::game::event::Event;
use crate::game::party::Turn;
use crate::game::{BUILD, Game};
use crate::input::{InputFrame, channels, seconds_at};

pub struct Rehearsal {
    pub host: Host,
    pub game: Game,
    /// Of the last step.
    pub turns: Vec<Turn>,
    pub events: Vec<Event>,
    pub remotes: Vec<Remote>,
    pub steps: u64,
}

pub struct Remote {
    pub wire: Wire,
    pub guest: Guest,
    /// Once the host has named the level.
    pub game: Option<Game>,
    /// All that it has been shown.
    pub events: Vec<Event>,
    pub parting: Option<Parting>,
}

impl Rehearsal {
    pub fn new(game: Game) -> Self {
        let mut host = Host::new("Host");
        host.present(String::new(), &game);
        Self { host, game, turns: Vec::new(), events: Vec::new(), remotes: Vec::new(), steps: 0 }
    }

    pub fn hello(&self, name: &str) -> Hello {
        let (secret, token, build) = (self.host.secret(), unguessable(), BUILD.to_owned());
        Hello { secret, token, build, name: name.to_owned(), flies_drone: false }
    }

    /// A new wire to the host, and its far end.
    pub fn dial(&mut self, weather: Weather) -> (Wire, Link) {
        let (wire, [near, far]) = Wire::new(weather, self.steps + self.remotes.len() as u64);
        self.host.answer(near, seconds_at(self.steps));
        (wire, far)
    }

    pub fn join(&mut self, hello: Hello, weather: Weather) {
        let (wire, link) = self.dial(weather);
        let guest = Guest::new(link, hello);
        self.remotes.push(Remote { wire, guest, game: None, events: Vec::new(), parting: None });
    }

    /// `play` is asked for the input of whoever's copy of the game it is given.
    pub fn step(&mut self, mut play: impl FnMut(&Game) -> InputFrame) {
        let now = seconds_at(self.steps);
        let mut play = |game: &Game| channels::quantise(&play(game));
        (self.turns, self.events) = (self.host.turns(now), Vec::new());
        let frame = play(&self.game);
        self.game.step_with(&frame, &self.turns, &mut self.events);
        self.host.publish(&self.game, &self.events);
        for remote in &mut self.remotes {
            remote.wire.carry(now);
            if remote.parting.is_none() {
                remote.parting = remote.step(&self.game, &mut play).err();
            }
        }
        self.steps += 1;
    }
}

impl Remote {
    fn step(
        &mut self,
        hosts: &Game,
        play: impl FnOnce(&Game) -> InputFrame,
    ) -> Result<(), Parting> {
        if let Some(programme) = self.guest.listen()? {
            let rules = programme.rules(&Rules::default());
            self.game = Some(Game::as_guest(hosts.stage.level.clone(), rules, programme.seat));
            self.guest.begin();
        }
        let Some(game) = &mut self.game else { return Ok(()) };
        let frame = self.guest.can_play().then(|| play(game));
        self.guest.step(game, frame.as_ref(), &mut self.events).map(drop)
    }
}
