//! The last good poses of the head and hands in play space, and how they are moving.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::input::{HandInput, InputFrame, Motion};
use crate::math::{Pose, Side, Sides};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tracking {
    pub head: Pose,
    pub head_seen: bool,
    pub hands: Sides<TrackedHand>,
    pub waist: Option<Pose>,
    pub feet: Sides<Option<Pose>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TrackedHand {
    pub grip: Pose,
    pub grip_from_aim: Pose,
    pub tracked: bool,
    /// Whether it has ever been tracked.
    pub seen: bool,
    /// Of the grip's position and the aim's rotation.
    pub motion: Motion,
}

impl Tracking {
    pub fn new(eye_height: f32) -> Self {
        Self {
            head: Pose::at(Vec3::Y * eye_height),
            head_seen: false,
            hands: Sides::default(),
            waist: None,
            feet: Sides::default(),
        }
    }

    pub fn update(&mut self, input: &InputFrame, uses_trackers: bool) {
        if let Some(head) = input.head {
            self.head = head.normalized();
            self.head_seen = true;
        }
        let worn = |tracker: Option<Pose>| tracker.filter(|_| uses_trackers).map(Pose::normalized);
        (self.waist, self.feet) =
            (worn(input.waist), Sides::from_fn(|side| worn(input.feet[side])));
        for side in Side::BOTH {
            let hand = &mut self.hands[side];
            hand.update(&input.hands[side]);
            if !hand.seen {
                let at_rest = Vec3::new(0.25 * side.sign(), -0.8, 0.0);
                hand.grip = Pose::turned(self.head.position, self.head.yaw()) * Pose::at(at_rest);
            }
        }
    }

    /// After this, nothing that moved before can be taken for a gesture.
    pub fn forget_motion(&mut self) {
        self.hands.iter_mut().for_each(|hand| hand.motion.clear());
    }
}

impl TrackedHand {
    pub fn aim(&self) -> Pose {
        self.grip * self.grip_from_aim
    }

    fn update(&mut self, input: &HandInput) {
        self.tracked = input.grip.is_some();
        self.seen |= self.tracked;
        if let Some(grip) = input.grip {
            self.grip = grip.normalized();
            if let Some(aim) = input.aim {
                self.grip_from_aim = self.grip.inverse() * aim.normalized();
            }
        }
        self.motion.push(self.tracked.then(|| Pose::new(self.grip.position, self.aim().rotation)));
    }
}
