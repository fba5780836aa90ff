//! A guest's copy of the game: put back to the host's word, then run ahead on the guest's own input.

use std::sync::Arc;

use super::{Portraits, Snapshot};
use crate::content::level::Level;
use crate::content::rules::Rules;
use crate::game::drone::Drone;
use crate::game::event::{Event, Log};
use crate::game::items::{self, Place};
use crate::game::party::plain_name;
use crate::game::player::{Form, Recollection};
use crate::game::weapons::shells;
use crate::game::{Game, figures};
use crate::input::InputFrame;

/// A drone that has gone this far between two snapshots has teleported.
const DRONE_LEAP: f32 = 3.0;

impl Game {
    pub fn as_guest(level: Arc<Level>, rules: Rules, seat: usize) -> Self {
        let mut game = Self::new(level, rules);
        game.make_room_for(seat);
        game.stage.local = seat;
        game.embody(seat, Form::Body, false);
        game
    }

    /// For a snapshot that [`Snapshot::fits`].
    pub fn adopt(&mut self, snapshot: &Snapshot, recollection: Recollection) {
        self.make_room_for(snapshot.party.seats.len() - 1);
        let (Self { stage, state, .. }, snapshot) = (&mut *self, snapshot.clone());
        let (foreseen, broken) = (&state.fixtures.broken_panes, &snapshot.fixtures.broken_panes);
        let is_a_pane_whole_again = !foreseen.iter().all(|it| broken.contains(it));
        if snapshot.party.restarts != state.party.restarts || is_a_pane_whole_again {
            stage.solids = stage.solids.untouched();
        }
        let own = stage.local;
        state.players[own] = snapshot.own.recalling(recollection);
        (state.panels[own], state.exposures[own]) = (snapshot.panel, snapshot.exposure);
        (state.spread[own], state.squad) = (snapshot.spread, Default::default());
        (state.mission, state.shells) = (snapshot.mission, snapshot.shells);
        state.fixtures = snapshot.fixtures.completed(&state.fixtures);
        (state.party, state.items) = (snapshot.party, snapshot.items);
        for (index, seat) in state.party.seats.iter_mut().enumerate() {
            seat.name = plain_name(&seat.name, index);
        }
        for (drone, sent) in state.drones.iter_mut().zip(snapshot.drones) {
            let flight = std::mem::replace(drone, sent.unwrap_or_else(Drone::hidden)).flight;
            drone.flight = flight;
        }
        for other in state.players.iter_mut().filter(|other| other.seat != own) {
            other.hands.iter_mut().for_each(|hand| (hand.item, hand.armed) = (None, false));
        }
        for (index, item) in state.items.iter().enumerate() {
            if let Place::Held { player, side } = item.place {
                let hand = &mut state.players[player].hands[side];
                (hand.item, hand.armed) = (Some(index), item.kind.is_gun());
            }
        }
        stage.follow(state, |_, _, _| {});
        items::carry(state, own, stage);
    }

    /// One step of the guest's own player, by the host's own rules, and of what would otherwise lag
    /// behind their hands.
    pub fn foresee(&mut self, input: &InputFrame, events: &mut Vec<Event>) {
        let own = self.stage.local;
        self.play(own, input, 0, &mut Log { events, player: Some(own) });
        let (Self { stage, state, .. }, log) = (self, &mut Log { events, player: None });
        if !state.is_at_a_standstill() {
            state.fixtures.advance(&mut state.players, stage, log);
            stage.follow(state, |_, _, _| {});
            items::coast(state, stage);
            shells::coast(state, stage);
        }
    }

    /// Poses everyone else `fraction` of the way between two snapshots, `seconds` apart.
    pub fn resemble(&mut self, [from, to]: [&Portraits; 2], fraction: f32, seconds: f32) {
        let Self { stage, state, .. } = self;
        for (guard, (from, to)) in state.guards.iter_mut().zip(from.guards.iter().zip(&to.guards)) {
            guard.resemble([from, to], fraction, seconds);
        }
        let lenses = from.cameras.iter().zip(&to.cameras);
        for (camera, (from, to)) in state.cameras.iter_mut().zip(lenses) {
            (camera.pan, camera.awareness) = (from[0].turn(to[0], fraction), from[1].get());
        }
        for index in 0..state.players.len() {
            let places = [from, to].map(|it| it.drones.get(index).copied().flatten());
            let flight = &mut state.drones[index].flight;
            (flight.position, flight.velocity) = match places {
                [Some(from), to] => {
                    let to =
                        to.filter(|to| to.get().distance(from.get()) < DRONE_LEAP).unwrap_or(from);
                    (from.lerp(to, fraction), (to.get() - from.get()) / seconds)
                }
                [None, _] => (Drone::NOWHERE, glam::Vec3::ZERO),
            };
            match [from, to].map(|it| it.players.get(index).and_then(Option::as_ref)) {
                _ if index == stage.local => {}
                [Some(from), to] => {
                    let settings = &mut stage.rules_of_mut(index).settings;
                    state.players[index].resemble([from, to.unwrap_or(from)], fraction, settings);
                    items::carry(state, index, stage);
                }
                [None, _] => state.players[index].form = Form::Absent,
            }
        }
    }

    /// Call it once in each step, after the rest.
    pub fn pose_figures(&mut self) {
        (0..self.state.players.len())
            .for_each(|it| figures::pose(&mut self.state, it, &self.stage));
    }
}
