//! Things that can be taken, and where each of them is.

mod handling;
mod loose;
mod offers;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::player::Hand;
use super::player::belt::Slot;
use super::weapons::magazine::Magazine;
use super::weapons::revolver::{self, Cylinder};
use super::{Stage, State};
use crate::content::level::{EntityKind, ItemKind, Level};
use crate::math::{Pose, Side};

pub use handling::{handle, slot_at_hand};
pub use loose::{coast, tumble};
pub use offers::{Offer, offer};

const LARGEST_LOADOUT: usize = 16;
/// Of two who grab for one thing, the slower must not take it out of the quicker's hand.
const HANDOVER_SECONDS: f32 = 0.5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    /// `None` for one that was issued or supplied.
    pub entity: Option<usize>,
    pub kind: ItemKind,
    pub pose: Pose,
    pub place: Place,
    /// A revolver's.
    pub cylinder: Option<Cylinder>,
    /// A shotgun's, a launcher's or a clip's.
    pub magazine: Option<Magazine>,
    /// A bomb's: how long it has been held to a site with the trigger down.
    pub arming_seconds: f32,
    /// Who held it last.
    pub(super) owner: Option<usize>,
    /// How long it has been loose or used up; or held, until a friend may take it.
    unattended_seconds: f32,
    /// A knife that has found its mark falls without a sound.
    is_muffled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    /// Exactly where the level has it, until it is first taken or struck.
    Untouched,
    Loose(Flight),
    Held {
        player: usize,
        side: Side,
    },
    Stowed {
        player: usize,
        slot: Slot,
    },
    /// Held out by a drone.
    Offered,
    Planted,
    UsedUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    pub velocity: Vec3,
    pub spin: Vec3,
}

/// The box that an item tumbles as, in its own space.
pub struct Shape {
    pub centre: Vec3,
    pub half_size: Vec3,
    pub mass: f32,
}

pub fn from_level(level: &Level) -> Vec<Item> {
    (0..level.entities.len()).filter_map(|entity| Item::untouched(entity, level)).collect()
}

/// What there is no room to wear falls at the feet.
pub fn issue_loadout(state: &mut State, player: usize, stage: &Stage) {
    let is_issued = |kind: &&ItemKind| **kind != ItemKind::Bomb || !state.party.defends(player);
    let kinds: Vec<_> = stage.level.brief().loadout.iter().filter(is_issued).collect();
    for &kind in kinds.into_iter().take(LARGEST_LOADOUT) {
        let item = state.make_item(kind, Pose::at(state.players[player].neck()), player);
        state.put_by(item, player);
    }
}

/// Moves what a player holds and wears to where the hands and belt now are.
pub fn carry(state: &mut State, index: usize, stage: &Stage) {
    let carrier = &state.players[index];
    for item in &mut state.items {
        match item.place {
            Place::Held { player, side } if player == index && !item.kind.is_mounted() => {
                let Hand { grip, aim, .. } = carrier.hands[side];
                item.pose = held_pose(item.kind, grip, aim);
            }
            Place::Stowed { player, slot } if player == index => {
                item.pose = carrier.slot(slot, &stage.rules_of(index).settings);
            }
            _ => {}
        }
    }
}

pub fn held_pose(kind: ItemKind, grip: Pose, aim: Pose) -> Pose {
    match kind {
        _ if kind.is_gun() => revolver::held_pose(grip, aim),
        // Its blade carries on from the handle.
        ItemKind::Knife => grip,
        _ => Pose::new(grip.position, aim.rotation),
    }
}

impl Item {
    fn untouched(entity: usize, level: &Level) -> Option<Self> {
        let placed = &level.entities[entity];
        let EntityKind::Item { kind, .. } = placed.kind else { return None };
        Some(Self { entity: Some(entity), ..Self::new(kind, placed.pose, Place::Untouched) })
    }

    fn new(kind: ItemKind, pose: Pose, place: Place) -> Self {
        let cylinder = match kind {
            ItemKind::Revolver(rounds) => Some(Cylinder::full(rounds)),
            _ => None,
        };
        Self {
            entity: None,
            kind,
            pose,
            place,
            cylinder,
            magazine: Magazine::full(kind),
            arming_seconds: 0.0,
            owner: None,
            unattended_seconds: 0.0,
            is_muffled: false,
        }
    }

    pub fn shape(&self) -> Shape {
        let (centre, half_size, mass) = match self.kind {
            ItemKind::Revolver(_) => {
                (Vec3::new(0.0, -0.05, -0.075), Vec3::new(0.025, 0.075, 0.145), 1.2)
            }
            ItemKind::Loader(_) => (Vec3::Z * 0.015, Vec3::new(0.025, 0.025, 0.04), 0.2),
            ItemKind::Round(_) => (Vec3::ZERO, Vec3::new(0.008, 0.008, 0.028), 0.03),
            ItemKind::Bomb => (Vec3::ZERO, Vec3::new(0.08, 0.1, 0.045), 2.5),
            ItemKind::Knife => (Vec3::NEG_Z * 0.09, Vec3::new(0.012, 0.02, 0.15), 0.3),
            ItemKind::Shotgun => (Vec3::new(0.0, -0.04, -0.24), Vec3::new(0.03, 0.08, 0.31), 3.0),
            ItemKind::Launcher { mounted: false } => {
                (Vec3::new(0.0, -0.03, -0.18), Vec3::new(0.06, 0.09, 0.27), 3.5)
            }
            ItemKind::Launcher { mounted: true } => {
                (Vec3::NEG_Z * 0.25, Vec3::new(0.2, 0.15, 0.55), 40.0)
            }
            ItemKind::Shells(_) => (Vec3::ZERO, Vec3::new(0.055, 0.015, 0.03), 0.25),
            ItemKind::Prop { half_size, mass } => (Vec3::ZERO, half_size, mass),
        };
        Shape { centre, half_size, mass }
    }

    /// From a point to the item's box.
    pub fn distance(&self, point: Vec3) -> f32 {
        let Shape { centre, half_size, .. } = self.shape();
        ((self.pose.inverse() * point - centre).abs() - half_size).max(Vec3::ZERO).length()
    }

    pub fn flight(&self) -> Option<Flight> {
        if let Place::Loose(flight) = self.place { Some(flight) } else { None }
    }

    pub fn lies_about(&self) -> bool {
        matches!(self.place, Place::Untouched | Place::Loose(_) | Place::Offered)
    }

    /// The player who holds it, or to whom it is held out.
    pub fn bearer(&self) -> Option<usize> {
        self.owner.filter(|_| matches!(self.place, Place::Held { .. } | Place::Offered))
    }

    /// The player who holds or wears it.
    pub fn wearer(&self) -> Option<usize> {
        match self.place {
            Place::Held { player, .. } | Place::Stowed { player, .. } => Some(player),
            _ => None,
        }
    }

    /// Without what a guest can work out for itself, or has no use for.
    pub fn outline(&self) -> Self {
        let is_carried = self.wearer().is_some() && !self.kind.is_mounted();
        Self {
            pose: if is_carried { Pose::default() } else { self.pose },
            unattended_seconds: self.unattended_seconds.min(HANDOVER_SECONDS),
            ..self.clone()
        }
    }

    /// For good: it neither returns to a holster nor respawns.
    pub fn destroy(&mut self) {
        (self.entity, self.owner) = (None, None);
        self.put(Place::UsedUp);
    }

    pub fn knock(&mut self, velocity: Vec3) {
        if self.kind.is_mounted() {
            return;
        }
        let Flight { velocity: before, spin } = self.flight().unwrap_or_default();
        self.put(Place::Loose(Flight {
            velocity: before + velocity,
            spin: spin + Vec3::Y.cross(velocity) * 3.0,
        }));
    }

    pub fn put(&mut self, place: Place) {
        self.place = place;
        (self.unattended_seconds, self.arming_seconds, self.is_muffled) = (0.0, 0.0, false);
    }

    pub fn name(&self, level: &Level) -> String {
        self.entity.map_or_else(|| self.kind.word().to_owned(), |entity| level.name(entity))
    }
}

impl State {
    pub fn held(&self, player: usize, side: Side) -> Option<&Item> {
        self.players[player].hands[side].item.map(|item| &self.items[item])
    }

    /// Whether it is in a friend's hand, and has been for long enough to be taken from there.
    pub fn is_held_out_to(&self, player: usize, item: &Item) -> bool {
        let Place::Held { player: holder, .. } = item.place else { return false };
        item.unattended_seconds >= HANDOVER_SECONDS
            && !item.kind.is_mounted()
            && self.friends_of(player).any(|friend| friend == holder)
    }

    /// Adds one that is offered to a player, and returns its number.
    pub fn make_item(&mut self, kind: ItemKind, pose: Pose, player: usize) -> usize {
        let item = Item { owner: Some(player), ..Item::new(kind, pose, Place::Offered) };
        let is_gone = |item: &Item| item.entity.is_none() && item.place == Place::UsedUp;
        if let Some(index) = self.items.iter().position(is_gone) {
            self.items[index] = item;
            return index;
        }
        self.items.push(item);
        self.items.len() - 1
    }

    /// Moves an item, and keeps the hands' note of what they hold in step.
    pub fn move_item(&mut self, item: usize, to: Place) {
        if let Place::Held { player, side } = self.items[item].place {
            let hand = &mut self.players[player].hands[side];
            (hand.item, hand.armed, hand.letting_go) = (None, false, false);
        }
        if let Place::Held { player, side } = to {
            let hand = &mut self.players[player].hands[side];
            (hand.item, hand.armed) = (Some(item), self.items[item].kind.is_gun());
            self.items[item].owner = Some(player);
        }
        self.items[item].put(to);
    }

    /// Stows an item that is in no hand, or else lets it fall. Returns whether it is stowed.
    pub fn put_by(&mut self, item: usize, player: usize) -> bool {
        let slot = self.free_slots(player, self.items[item].kind).next();
        self.items[item].put(
            slot.map_or(Place::Loose(Flight::default()), |slot| Place::Stowed { player, slot }),
        );
        slot.is_some()
    }

    /// From the pack to the chest, where a hand expects one.
    pub fn bring_up_a_bomb(&mut self, player: usize) {
        let is_packed = |item: &Item| {
            item.wearer() == Some(player)
                && matches!(item.place, Place::Stowed { slot: Slot::Pack(_), .. })
        };
        if let Some(bomb) = self.items.iter().position(is_packed) {
            // Frees its own slot first, so that it stays there if the chest is taken.
            self.items[bomb].put(Place::UsedUp);
            self.put_by(bomb, player);
        }
    }

    /// A player's empty slots for a kind of item, best first.
    pub fn free_slots(&self, player: usize, kind: ItemKind) -> impl Iterator<Item = Slot> {
        let is_taken =
            move |slot| self.items.iter().any(|item| item.place == Place::Stowed { player, slot });
        Slot::all_for(kind).iter().copied().filter(move |&slot| !is_taken(slot))
    }
}
