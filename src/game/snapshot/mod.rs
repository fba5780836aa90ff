//! What one guest is sent of the state, and how its own copy of the game follows that.

mod checks;
mod foresight;

use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::Game;
use super::drone::Drone;
use super::fixtures::Fixtures;
use super::guards::exposure::Exposure;
use super::items::Item;
use super::mission::Mission;
use super::panel::Panel;
use super::party::{MOST_PLAYERS, Party};
use super::player::{self, Form, Player};
use super::weapons::shells::Shells;
use crate::math::coarse::{CoarseNumber, CoarsePoint};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    pub portraits: Portraits,
    own: Player,
    panel: Panel,
    exposure: Exposure,
    spread: Pcg32,
    mission: Mission,
    party: Party,
    drones: Vec<Option<Drone>>,
    shells: Shells,
    items: Vec<Item>,
    fixtures: Fixtures,
}

/// What moves by itself, and is shown a little in the past so that it can be interpolated.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Portraits {
    players: Vec<Option<player::Portrait>>,
    drones: Vec<Option<CoarsePoint>>,
    /// The pan and the awareness of each.
    cameras: Vec<[CoarseNumber; 2]>,
    guards: Vec<super::guards::Portrait>,
}

/// By seat: the players and the drones that a guest may be sent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shown {
    pub players: [bool; MOST_PLAYERS],
    pub drones: [bool; MOST_PLAYERS],
}

impl Snapshot {
    pub fn of(Game { state, stage, .. }: &Game, seat: usize, shown: Shown) -> Self {
        let is_drawn = |other: &&Player| {
            other.seat != seat && other.form != Form::Absent && shown.players[other.seat]
        };
        let portrait = |other: &Player| other.portrait(&stage.rules_of(other.seat).settings);
        let drones = (0..state.drones.len()).map(|index| {
            Some(&state.drones[index]).filter(|_| shown.drones[index] && state.party.has(index))
        });
        let portraits = Portraits {
            players: state
                .players
                .iter()
                .map(|it| Some(it).filter(is_drawn).map(portrait))
                .collect(),
            drones: drones.clone().map(|drone| Some(drone?.flight.position.into())).collect(),
            cameras: state.cameras.iter().map(|it| [it.pan.into(), it.awareness.into()]).collect(),
            guards: state.guards.iter().map(|guard| guard.portrait()).collect(),
        };
        let mut party = state.party.clone();
        for (other, theirs) in party.seats.iter_mut().enumerate() {
            theirs.marker.take_if(|_| state.party.are_opponents(seat, other));
        }
        // It would tell the infiltrators where a defender is.
        if let Some(versus) = party.versus.as_mut().filter(|_| !state.party.defends(seat)) {
            versus.defused = 0.0;
        }
        Self {
            portraits,
            own: state.players[seat].recalling(Default::default()),
            panel: state.panels[seat].clone(),
            exposure: state.exposures[seat].outline(),
            spread: state.spread[seat].clone(),
            mission: state.mission.clone(),
            party,
            drones: drones.map(|drone| drone.map(Drone::outline)).collect(),
            shells: state.shells.clone(),
            items: state.items.iter().map(Item::outline).collect(),
            fixtures: state.fixtures.clone(),
        }
    }

    pub fn restarts(&self) -> u32 {
        self.party.restarts
    }
}
