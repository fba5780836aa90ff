//! Joining and leaving.

use super::versus::Match;
use super::{Arrival, HOST, MOST_PLAYERS, Seat, Turn};
use crate::content::level::EntityKind;
use crate::game::event::{Event, EventKind, Log};
use crate::game::player::{Form, Player};
use crate::game::{Game, items};
use crate::math::Pose;

const LONGEST_NAME: usize = 16;

/// A name that is safe to print or draw anywhere: one short line, with nothing invisible in it.
pub fn plain_name(typed: &str, seat: usize) -> String {
    let words = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let shown = words.chars().filter(|&letter| !letter.is_control() && !is_format(letter));
    match shown.take(LONGEST_NAME).collect::<String>().trim() {
        "" => format!("Player {}", seat + 1),
        name => name.to_owned(),
    }
}

/// These are invisible, or turn the text that follows them round.
fn is_format(letter: char) -> bool {
    matches!(
        letter,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
    )
}

impl Game {
    /// A turn for a seat that is not there to take it is passed over.
    pub(in crate::game) fn take_turn(&mut self, turn: &Turn, events: &mut Vec<Event>) {
        let seats = &self.state.party.seats;
        let has_guest = |seat: usize| seat != HOST && seats.get(seat).is_some_and(|it| it.is_taken);
        match *turn {
            Turn::Join(ref arrival) if arrival.seat < MOST_PLAYERS => {
                self.welcome(arrival, &mut Log { events, player: Some(arrival.seat) });
            }
            Turn::Leave { seat } if has_guest(seat) => {
                self.see_off(seat, &mut Log { events, player: Some(seat) });
            }
            Turn::Play { seat, ref frame, lag } if has_guest(seat) => {
                self.play(seat, frame, lag, &mut Log { events, player: Some(seat) });
            }
            _ => {}
        }
    }

    fn welcome(&mut self, arrival: &Arrival, log: &mut Log<'_>) {
        let (&Arrival { seat, flies_drone, is_back, .. }, party) = (arrival, &mut self.state.party);
        if !party.is_open() {
            let has_sides = self.stage.level.all(EntityKind::DefenderSpawn).next().is_some();
            party.versus = has_sides.then(Match::default);
            party.seats = vec![Seat::default(); self.state.players.len()];
        }
        let has_played = self.state.party.seats.get(seat).is_some_and(|it| !it.name.is_empty());
        self.make_room_for(seat);
        let returns = is_back && has_played;
        let name = plain_name(&arrival.name, seat);
        let team = if returns { self.state.party.seats[seat].team } else { self.smaller_team() };
        self.state.party.seats[seat] =
            Seat { name: name.clone(), is_taken: true, team, ..Seat::default() };
        if seat != HOST {
            self.stage.furnish(seat, &arrival.settings);
            self.embody(seat, if flies_drone { Form::Drone } else { Form::Body }, returns);
        }
        log.push(EventKind::Join { name }, self.state.players[seat].neck());
    }

    pub(in crate::game) fn make_room_for(&mut self, seat: usize) {
        let Self { stage, state, .. } = self;
        while state.players.len() <= seat {
            let index = state.players.len();
            stage.furnish(index, &Default::default());
            let player = Player::new(index, Pose::default(), stage.surroundings_of(index));
            state.add(player.in_form(Form::Absent), stage);
        }
        state.party.seats.resize(state.players.len(), Seat::default());
    }

    fn smaller_team(&self) -> usize {
        let size = |team| self.state.bodies_in(team).count();
        usize::from(self.state.party.versus.is_some() && size(1) < size(0))
    }

    /// Someone who drops out and comes back is where they were, with what they had.
    pub(in crate::game) fn embody(&mut self, seat: usize, form: Form, returns: bool) {
        let place = match self.state.players[seat].last_stand().filter(|_| returns) {
            Some(place) => place,
            None => self.starting_place(seat),
        };
        let Self { stage, state, .. } = self;
        let mut player = Player::new(seat, place, stage.surroundings_of(seat)).in_form(form);
        // Leaving is no cure, and no way back into a round.
        let is_late = state.party.contest().is_some_and(|versus| !versus.takes_newcomers(stage));
        if returns && form == Form::Body {
            player.health = state.players[seat].health;
        } else if is_late && form == Form::Body {
            player.health = 0.0;
        }
        state.reseat(player, stage);
        if form == Form::Body && !state.items.iter().any(|item| item.wearer() == Some(seat)) {
            items::issue_loadout(state, seat, stage);
        }
    }

    fn see_off(&mut self, seat: usize, log: &mut Log<'_>) {
        let Self { stage, state, .. } = self;
        super::rescue::disarm(state, seat, stage, log);
        state.players[seat].form = Form::Absent;
        let left = &mut state.party.seats[seat];
        (left.is_taken, left.tended, left.marker) = (false, None, None);
        log.push(EventKind::Leave { name: left.name.clone() }, state.players[seat].neck());
    }
}
