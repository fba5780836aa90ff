//! What each empty hand would take if it closed now.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Item, Place};
use crate::content::level::ItemKind;
use crate::game::player::Hand;
use crate::game::{Stage, State};
use crate::math::Side;

/// Larger things, other than guns, are not pulled from afar.
const LARGEST_PULLED: f32 = 0.2;
/// Taking from the other hand needs a touch, so that reaching for the belt never does it.
const HANDOVER_REACH: f32 = 0.03;

/// An index into the items. Only a near one comes before a climbing hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Near(usize),
    Carried(usize),
    Far(usize),
}

impl Offer {
    pub fn item(self) -> usize {
        let (Self::Near(item) | Self::Carried(item) | Self::Far(item)) = self;
        item
    }
}

pub fn offer(state: &mut State, player: usize, stage: &Stage) {
    for side in Side::BOTH {
        let hand = &state.players[player].hands[side];
        let is_free = hand.item.is_none() && !hand.is_holding_on();
        let can_take = is_free && state.players[player].tracking.hands[side].tracked;
        let offer = can_take.then(|| best_offer(state, player, hand, stage)).flatten();
        state.players[player].hands[side].offer = offer;
    }
}

fn best_offer(state: &State, player: usize, hand: &Hand, stage: &Stage) -> Option<Offer> {
    let (items, defends) = (&state.items, state.party.defends(player));
    let is_free = |item: &Item| item.lies_about() && !(defends && item.kind == ItemKind::Bomb);
    let (tuning, palm) = (&stage.rules.tuning.hands, hand.grip.position);
    // An item may lie a little sunk into its table.
    let in_sight = |item: &Item| {
        [0.0, 0.03]
            .iter()
            .any(|&lift| stage.solids.is_clear(palm, item.pose.position + Vec3::Y * lift))
    };
    let gap = |item: &Item| match item.kind {
        ItemKind::Prop { .. } | ItemKind::Shotgun | ItemKind::Launcher { .. } => {
            item.distance(palm)
        }
        _ => item.pose.position.distance(palm),
    };
    let near = |item: &Item| {
        let is_there = is_free(item) || state.is_held_out_to(player, item);
        let within = is_there && gap(item) <= tuning.reach + 1e-4 && in_sight(item);
        within.then(|| gap(item))
    };
    let carried = |item: &Item| {
        let within = match item.place {
            Place::Stowed { player: wearer, .. } => {
                wearer == player && gap(item) <= tuning.stow_reach
            }
            Place::Held { player: holder, .. } => {
                // A long gun's fore end is for steadying it.
                let gap = if item.kind.is_gun() && item.magazine.is_some() {
                    item.pose.position.distance(palm) - 0.06
                } else {
                    item.distance(palm)
                };
                holder == player && gap <= HANDOVER_REACH
            }
            _ => false,
        };
        within.then(|| gap(item))
    };
    let far = |item: &Item| {
        let (way, distance) = (item.pose.position - hand.aim.position).normalize_and_length();
        let is_small = item.shape().half_size.max_element() <= LARGEST_PULLED
            || (item.kind.is_gun() && !item.kind.is_mounted());
        let cosine = way.dot(hand.aim.forward());
        let pointed_at = cosine >= libm::cosf(tuning.pull_angle.to_radians());
        // A friend's gun is only ever taken by touch, never by a stray squeeze.
        let is_there = is_free(item) || (state.is_held_out_to(player, item) && !item.kind.is_gun());
        let within = is_there && is_small && distance <= tuning.pull_range && pointed_at;
        (within && in_sight(item)).then_some(-cosine)
    };
    (least(items, near).map(Offer::Near))
        .or_else(|| least(items, carried).map(Offer::Carried))
        .or_else(|| least(items, far).map(Offer::Far))
}

fn least(items: &[Item], score: impl Fn(&Item) -> Option<f32>) -> Option<usize> {
    let scored = items.iter().enumerate().filter_map(|(index, item)| Some((index, score(item)?)));
    scored.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
