//! Where the hands are in the world. Solids stop them; nothing else makes them lag.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Hold, Player, Surroundings};
use crate::game::fixtures::touch::Contact;
use crate::game::items::Offer;
use crate::game::solids::{Capsule, Solids};
use crate::game::weapons::knife::Thrust;
use crate::game::weapons::shotgun::Brace;
use crate::math::{Pose, Side};

const HAND_RADIUS: f32 = 0.035;
/// A hand caught this far from the real one comes back along the arm.
const SNAGGED: f32 = 0.5;
/// An arm bends round a corner by no more than this.
const FOREARM: f32 = 0.6;
const MOST_NUDGES: usize = 8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hand {
    pub grip: Pose,
    pub aim: Pose,
    /// From the tracked hand to this one.
    pub deflection: Vec3,
    last_in_sight: Vec3,
    pub hold: Option<Hold>,
    pub item: Option<usize>,
    /// Whether its item is a gun.
    pub armed: bool,
    /// A shotgun's.
    pub brace: Brace,
    /// A knife's.
    pub thrust: Thrust,
    /// The door, device or body that it is at.
    pub contact: Contact,
    /// With a toggling grip: the squeeze now under way will let go of the item.
    pub letting_go: bool,
    /// What a squeeze would take.
    pub offer: Option<Offer>,
    /// How much longer a squeeze that found nothing keeps trying.
    pub grasp_seconds: f32,
    /// How much longer it stays closed by itself after a pause.
    pub regrip_seconds: f32,
}

impl Hand {
    /// To a climbing hold, a door or a body.
    pub fn is_holding_on(&self) -> bool {
        self.hold.is_some() || self.contact.grasp.is_some()
    }
}

impl Player {
    pub(super) fn place_hands(&mut self, around: Surroundings<'_>) {
        for side in Side::BOTH {
            self.place_hand(side, Some(self.hands[side].grip.position), around.solids);
        }
    }

    /// After a cut, when where the hands were is no guide to where they can be.
    pub(super) fn place_hands_afresh(&mut self, around: Surroundings<'_>) {
        for side in Side::BOTH {
            self.place_hand(side, None, around.solids);
        }
    }

    /// The head, or as near it as is on the body's side of any wall.
    pub fn eyes(&self, solids: &Solids) -> Vec3 {
        solids.reach(self.neck(), self.head().position, HAND_RADIUS)
    }

    fn place_hand(&mut self, side: Side, before: Option<Vec3>, solids: &Solids) {
        let (world_from_play, tracked) = (self.world_from_play(), &self.tracking.hands[side]);
        let (grip, aim) = (world_from_play * tracked.grip, world_from_play * tracked.aim());
        let in_sight = solids.reach(self.eyes(solids), grip.position, HAND_RADIUS);
        if in_sight == grip.position {
            self.hands[side].last_in_sight = in_sight;
        }
        let is_near_sight = in_sight != grip.position
            && self.hands[side].last_in_sight.distance(grip.position) < FOREARM;
        // Out of sight is not out of reach: a hand may have gone round a corner.
        let round_corner = before
            .filter(|before| is_near_sight && before.distance(grip.position) < SNAGGED)
            .map(|before| slide(before, grip.position, solids));
        let position = match self.hands[side].hold {
            Some(hold) => hold.place,
            None => round_corner.unwrap_or_else(|| push_out(in_sight, solids)),
        };
        let hand = &mut self.hands[side];
        hand.deflection = position - grip.position;
        (hand.grip, hand.aim) = (grip.moved(hand.deflection), aim.moved(hand.deflection));
    }
}

fn slide(mut position: Vec3, goal: Vec3, solids: &Solids) -> Vec3 {
    for _ in 0..MOST_NUDGES {
        let next = push_out(position.move_towards(goal, 0.8 * HAND_RADIUS), solids);
        if next.abs_diff_eq(position, 1e-4) || !solids.is_clear(position, next) {
            break;
        }
        position = next;
    }
    position
}

fn push_out(mut position: Vec3, solids: &Solids) -> Vec3 {
    for _ in 0..3 {
        let Some(overlap) = solids.deepest_overlap(Capsule::ball(position, HAND_RADIUS)) else {
            break;
        };
        position += overlap.normal * overlap.depth;
    }
    position
}
