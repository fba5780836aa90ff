//! Whether a snapshot belongs to a guest's level, so that no number in it points at nothing.

use super::Snapshot;
use crate::game::Game;
use crate::game::fixtures::touch::Touch;
use crate::game::guards::ragdoll::LIMB_COUNT;
use crate::game::items::Item;
use crate::game::party::MOST_PLAYERS;
use crate::game::player::Hand;
use crate::game::weapons::revolver::CHAMBERS;

impl Snapshot {
    pub fn fits(&self, game: &Game) -> bool {
        let (Game { state, stage, .. }, Self { portraits, party, mission, .. }) = (game, self);
        let (seats, items, entities) =
            (party.seats.len(), self.items.len(), stage.level.entities.len());
        let item_fits = |item: &Item| {
            item.entity.is_none_or(|entity| entity < entities)
                && item.wearer().into_iter().chain(item.owner).all(|player| player < seats)
                && item.cylinder.is_none_or(|cylinder| cylinder.top < CHAMBERS)
                && item.magazine.is_none_or(|magazine| magazine.is_possible())
        };
        let hand_fits = |hand: &Hand| {
            let touch_fits = hand.contact.touch.is_none_or(|touch| match touch {
                Touch::Door(door) => door < state.fixtures.doors.len(),
                Touch::Device(device) => device < state.fixtures.devices.len(),
                Touch::Body { guard, limb } => guard < state.guards.len() && limb < LIMB_COUNT,
            });
            let named = hand.item.into_iter().chain(hand.offer.map(|offer| offer.item()));
            touch_fits && named.into_iter().all(|item| item < items)
        };
        let answer = self.panel.aiming.and_then(|aiming| aiming.answer.ok());
        (state.players.len()..=MOST_PLAYERS).contains(&seats)
            && [portraits.players.len(), portraits.drones.len(), self.drones.len()] == [seats; 3]
            && (portraits.guards.len(), portraits.cameras.len())
                == (state.guards.len(), state.cameras.len())
            && party.seats.iter().all(|seat| seat.team < 2)
            && self.own.seat == stage.local
            && self.own.hands.iter().all(hand_fits)
            && self.items.iter().all(item_fits)
            && self.drones.iter().flatten().all(|drone| drone.fits(items, state, stage))
            && answer.is_none_or(|request| request.fits(state, stage))
            && mission.open_sites.iter().chain(&mission.achieved).all(|&it| it < entities)
            && self.fixtures.is_like(&state.fixtures, entities)
    }
}
