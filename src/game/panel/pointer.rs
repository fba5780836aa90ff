//! One hand's ray and fingertip on a board.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::Board;
use crate::math::Pose;

/// From the palm, along the aim.
const FINGER_LENGTH: f32 = 0.1;
/// A fingertip this near the face points in place of the ray.
const HOVER: f32 = 0.06;
/// It must have been this far in front before it can press.
const DRAWN_BACK: f32 = 0.02;
/// A hand that has moved this far with the trigger down was not clicking.
const STEADY: f32 = 0.12;

#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub ray: Pose,
    pub fingertip: Option<Vec3>,
    pub trigger: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pointer {
    /// On the grid.
    pub at: Option<Vec2>,
    pub is_finger: bool,
    /// Where it pointed, and where the hand was, as the trigger went down.
    press: Option<(Vec2, Vec3)>,
    was_down: bool,
    is_drawn_back: bool,
}

impl Default for Pointer {
    /// A trigger that is down already is no click.
    fn default() -> Self {
        Self { at: None, is_finger: false, press: None, was_down: true, is_drawn_back: false }
    }
}

impl Probe {
    pub fn of_hand(grip: Pose, aim: Pose, is_empty: bool, trigger: bool) -> Self {
        let fingertip = is_empty.then(|| grip.position + aim.forward() * FINGER_LENGTH);
        Self { ray: aim, fingertip, trigger }
    }
}

impl Pointer {
    pub fn is_pressing(&self) -> bool {
        self.press.is_some()
    }

    /// Where the trigger went down, while it is held.
    pub fn pressed_at(&self) -> Option<Vec2> {
        self.press.map(|(place, _)| place)
    }

    /// Returns the place of a click. A trigger clicks as it is let go, so that a swipe may begin on
    /// the board, and clicks where it was pulled, because pulling it jerks the hand.
    pub fn update(&mut self, board: &Board, probe: Option<Probe>) -> Option<Vec2> {
        let Some(Probe { ray, fingertip, trigger }) = probe else {
            *self = Self::default();
            return None;
        };
        let over = fingertip.and_then(|tip| board.under(tip));
        let touch = over.filter(|&(_, depth)| depth.abs() < HOVER);
        self.is_finger = touch.is_some();
        self.at = touch.map(|(place, _)| place).or_else(|| board.meet(ray));

        let poke = touch.filter(|&(_, depth)| depth <= 0.0 && self.is_drawn_back);
        self.is_drawn_back = !trigger
            && over.is_some_and(|(_, depth)| {
                depth > if self.is_drawn_back { 0.0 } else { DRAWN_BACK }
            });
        if !std::mem::replace(&mut self.was_down, trigger) && trigger {
            self.press = self.at.map(|place| (place, ray.position));
        }
        let release = self.press.take_if(|_| !trigger);
        let release = release.filter(|(_, from)| from.distance(ray.position) < STEADY);
        poke.map(|(place, _)| place).or(release.map(|(place, _)| place))
    }
}
