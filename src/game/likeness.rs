//! The least that it takes to show a player again: for a replay, a ghost or a decoy.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::player::Player;
use crate::math::Pose;

/// Two likenesses this far apart have a teleport between them, which is not smoothed.
const CUT_METRES: f32 = 1.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Likeness {
    pub feet: Vec3,
    pub head: Pose,
    /// The left grip, and the right.
    pub hands: [Pose; 2],
    pub is_grounded: bool,
}

impl Likeness {
    pub fn of(player: &Player) -> Self {
        Self {
            feet: player.body.feet,
            head: player.head(),
            hands: [player.hands.left.grip, player.hands.right.grip],
            is_grounded: player.is_on_feet(),
        }
    }

    pub fn standing_at(self, feet: Vec3) -> Self {
        let moved = |pose: Pose| pose.moved(feet - self.feet);
        Self { feet, head: moved(self.head), hands: self.hands.map(moved), ..self }
    }

    /// The head, the left hand and the right.
    pub fn extremities(&self) -> [Vec3; 3] {
        [self.head, self.hands[0], self.hands[1]].map(|pose| pose.position)
    }

    pub fn is_cut_from(&self, other: &Self) -> bool {
        self.feet.distance(other.feet) > CUT_METRES
    }

    pub fn lerp(self, next: Self, fraction: f32) -> Self {
        if self.is_cut_from(&next) {
            return if fraction < 1.0 { self } else { next };
        }
        Self {
            feet: self.feet.lerp(next.feet, fraction),
            head: self.head.lerp(next.head, fraction),
            hands: [0, 1].map(|hand| self.hands[hand].lerp(next.hands[hand], fraction)),
            ..self
        }
    }
}
