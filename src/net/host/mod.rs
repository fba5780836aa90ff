//! The host's side: lets guests in, turns their input into turns, and tells them what came of it.

mod feed;
mod queue;
mod visitor;

use super::code::Secret;
use super::link::{Link, Parting};
use super::message::{self, Hello, LARGEST_REQUEST, Order, Programme};
use super::unguessable;
use crate::content::tuning::Tuning;
use crate::game::event::Event;
use crate::game::party::{Arrival, HOST, MOST_PLAYERS, Turn, plain_name};
use crate::game::{BUILD, Game};
use crate::settings::keyed::Keyed;
use visitor::Visitor;

/// Connections that have not yet said who they are: how many there may be, and for how long.
const MOST_STRANGERS: usize = 16;
const GREETING_SECONDS: f64 = 10.0;

pub struct Host {
    name: String,
    secret: Secret,
    programme: Option<Programme>,
    /// Of this level.
    step: u32,
    /// Each with when it came.
    strangers: Vec<(Link, f64)>,
    /// By seat. The host's own stays empty.
    seats: [Seat; MOST_PLAYERS],
    turns: Vec<Turn>,
    notices: Vec<String>,
}

#[derive(Default)]
enum Seat {
    #[default]
    Empty,
    Taken(Box<Visitor>),
    /// For a guest who has gone, until someone else needs it.
    Kept(Hello),
}

impl Seat {
    fn visitor(&mut self) -> Option<&mut Visitor> {
        if let Self::Taken(visitor) = self { Some(visitor) } else { None }
    }

    fn hello(&self) -> Option<&Hello> {
        match self {
            Self::Empty => None,
            Self::Taken(visitor) => Some(&visitor.hello),
            Self::Kept(hello) => Some(hello),
        }
    }
}

impl Host {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            secret: unguessable(),
            programme: None,
            step: 0,
            strangers: Vec::new(),
            seats: Default::default(),
            turns: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    /// Those who are still loading the level count too.
    pub fn guests(&self) -> usize {
        self.seats.iter().filter(|seat| matches!(seat, Seat::Taken(_))).count()
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Call it before the first step of each level. `level` is what guests are to call that.
    pub fn present(&mut self, level: String, Game { stage, .. }: &Game) {
        let (mut tuning, usual) = (stage.rules.tuning.entries(), Tuning::default().entries());
        tuning.retain(|key, typed| usual.get(key) != Some(typed));
        self.programme = Some(Programme {
            era: self.programme.as_ref().map_or(0, |before| before.era + 1),
            seat: HOST,
            level,
            level_hash: stage.level.hash(),
            seed: stage.rules.seed,
            difficulty: stage.rules.settings.game.difficulty,
            tuning,
        });
        let own = Arrival { seat: HOST, name: self.name.clone(), ..Arrival::default() };
        (self.step, self.turns) = (0, vec![Turn::Join(own)]);
        (0..MOST_PLAYERS).for_each(|seat| self.invite(seat));
    }

    fn invite(&mut self, seat: usize) {
        if let Some((visitor, programme)) = self.seats[seat].visitor().zip(self.programme.clone()) {
            visitor.await_level(programme.era);
            visitor.link.post(&Order::Play(Programme { seat, ..programme }));
        }
    }

    /// `now` is in seconds, on any clock that keeps real time.
    pub fn answer(&mut self, link: Link, now: f64) {
        if self.strangers.len() == MOST_STRANGERS {
            self.strangers.remove(0).0.close(Parting::Lost);
        }
        self.strangers.push((link, now));
    }

    /// For the step that is about to be taken.
    pub fn turns(&mut self, now: f64) -> Vec<Turn> {
        for (mut link, since) in std::mem::take(&mut self.strangers) {
            match link.receive().map(|packet| packet.filter(|packet| packet.is_reliable)) {
                Ok(Some(packet)) => match self.vet(&packet.bytes) {
                    Ok((seat, hello)) => self.admit(seat, hello, link, now),
                    Err(parting) => {
                        self.complain("Someone with the code", &parting);
                        link.close(parting);
                    }
                },
                Ok(None) if now - since < GREETING_SECONDS => self.strangers.push((link, since)),
                _ => link.close(Parting::Lost),
            }
        }
        for seat in 0..MOST_PLAYERS {
            let Some(visitor) = self.seats[seat].visitor() else { continue };
            if let Err(parting) = visitor.attend(seat, self.step, now, &mut self.turns) {
                self.show_out(seat, parting);
            }
        }
        std::mem::take(&mut self.turns)
    }

    /// Nothing is given away, not even the version, to someone without the secret.
    fn vet(&self, greeting: &[u8]) -> Result<(usize, Hello), Parting> {
        let ((secret, token, build), _): ((Secret, [u8; 16], &str), _) =
            postcard::take_from_bytes(greeting).map_err(|_| Parting::WrongCode)?;
        let find = |suits: &dyn Fn(&Seat) -> bool| {
            (HOST + 1..MOST_PLAYERS).find(|&seat| suits(&self.seats[seat]))
        };
        let own = find(&|seat| seat.hello().is_some_and(|it| is_same_secret(&it.token, &token)));
        if own.is_none() && !is_same_secret(&secret, &self.secret) {
            return Err(Parting::WrongCode);
        } else if build != BUILD {
            return Err(Parting::OtherVersion(BUILD.to_owned()));
        }
        let hello: Hello = message::decode(greeting, LARGEST_REQUEST)?;
        let seat = own
            .or_else(|| find(&|seat| matches!(seat, Seat::Kept(it) if it.name == hello.name)))
            .or_else(|| find(&|seat| matches!(seat, Seat::Empty)))
            .or_else(|| find(&|seat| matches!(seat, Seat::Kept(_))));
        Ok((seat.ok_or(Parting::Full)?, hello))
    }

    fn admit(&mut self, seat: usize, hello: Hello, link: Link, now: f64) {
        // The guest may have noticed the drop before the host has.
        self.show_out(seat, Parting::Left);
        let is_back = self.seats[seat]
            .hello()
            .is_some_and(|before| before.token == hello.token || before.name == hello.name);
        self.seats[seat] = Seat::Taken(Box::new(Visitor::new(hello, link, is_back, now)));
        self.invite(seat);
    }

    fn show_out(&mut self, seat: usize, parting: Parting) {
        let visitor = match std::mem::take(&mut self.seats[seat]) {
            Seat::Taken(visitor) => visitor,
            vacant => {
                self.seats[seat] = vacant;
                return;
            }
        };
        self.complain(&plain_name(&visitor.hello.name, seat), &parting);
        self.turns.push(Turn::Leave { seat });
        if visitor.has_played && parting != Parting::Removed {
            self.seats[seat] = Seat::Kept(visitor.hello);
        }
        visitor.link.close(parting);
    }

    fn complain(&mut self, name: &str, parting: &Parting) {
        self.notices.extend(parting.complaint().map(|words| format!("{name} {words}.")));
    }

    /// The secret changes, so that they stay out.
    pub fn remove(&mut self, seat: usize) {
        self.show_out(seat, Parting::Removed);
        self.secret = unguessable();
    }

    /// Call it after each step, with that step's events.
    pub fn publish(&mut self, game: &Game, events: &[Event]) {
        self.step += 1;
        for (seat, taken) in self.seats.iter_mut().enumerate() {
            if let Some(visitor) = taken.visitor() {
                visitor.inform(seat, self.step, game, events);
            }
        }
    }

    /// Everyone is sure to be told how things stood at the end.
    pub fn sign_off(&mut self, game: &Game) {
        self.step += 1;
        for (seat, taken) in self.seats.iter_mut().enumerate() {
            if let Some(visitor) = taken.visitor() {
                visitor.conclude(seat, self.step, game);
            }
        }
    }
}

/// It takes as long wherever the two differ.
fn is_same_secret<const N: usize>(one: &[u8; N], other: &[u8; N]) -> bool {
    std::hint::black_box(one.iter().zip(other).fold(0, |differs, (a, b)| differs | (a ^ b))) == 0
}
