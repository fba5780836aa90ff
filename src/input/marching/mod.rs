//! Walking in place. Feet or arms report steps; their rhythm sets the speed.

mod limbs;
mod rhythm;
#[cfg(test)]
mod tests;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::input::STEP_SECONDS;
use crate::math::{self, Pose, Sides, wrap_angle, yaw_toward};
use limbs::{Arms, Legs};
use rhythm::Rhythm;

/// Hips and feet twist with every step, which would make the walk weave.
const HEADING_LAG_SECONDS: f32 = 0.2;
/// No body part moves this far between two updates.
const GLITCH_METRES: f32 = 0.25;

/// One step's poses in play space (floor at y = 0, -Z forward); `None` is lost or absent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limbs {
    pub head: Option<Pose>,
    pub hands: Sides<Option<Vec3>>,
    pub waist: Option<Pose>,
    pub feet: Sides<Option<Pose>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Marching {
    last_seen: Option<Tracked>,
    legs: Legs,
    arms: Arms,
    rhythm: Rhythm,
    heading: Option<f32>,
}

impl Marching {
    /// Called at 90 Hz. Returns the walking velocity in play space (level). `ease` (default 1,
    /// 0.5 to 2) scales every threshold of effort down.
    pub fn update(&mut self, limbs: &Limbs, ease: f32) -> Vec3 {
        let head = limbs.head.filter(is_finite);
        let feet = both(limbs.feet, is_finite);
        let pair = match feet {
            Some(feet) => Some(Sides::from_fn(|side| feet[side].position)),
            None => both(limbs.hands, |hand| hand.is_finite()),
        };
        let waist_yaw = limbs.waist.filter(is_finite).map(Pose::yaw);
        let (Some(head), Some(pair)) = (head, pair) else {
            *self = Self { heading: waist_yaw, ..Self::default() };
            return Vec3::ZERO;
        };
        let tracked = Tracked { head: head.position, pair, by_feet: feet.is_some() };
        if self.last_seen.is_some_and(|last| !tracked.follows(last)) {
            *self = Self::default();
        }
        self.last_seen = Some(tracked);

        let effort = if tracked.by_feet {
            self.legs.update(Sides::from_fn(|side| pair[side].y), ease)
        } else {
            self.arms.update(head, pair, ease)
        };
        let speed = self.rhythm.update(effort, head.position);
        let arms_yaw = self.arms.yaw().filter(|_| speed > 0.0);
        self.face(waist_yaw.or(feet.map(feet_yaw)).or(arms_yaw));
        self.heading.map_or(Vec3::ZERO, |yaw| math::heading(yaw) * speed)
    }

    /// The yaw that the body faces in play space, while it is known.
    pub fn heading(&self) -> Option<f32> {
        self.heading
    }

    fn face(&mut self, goal: Option<f32>) {
        self.heading = goal.map(|goal| {
            let yaw = self.heading.unwrap_or(goal);
            wrap_angle(yaw + wrap_angle(goal - yaw) * STEP_SECONDS / HEADING_LAG_SECONDS)
        });
    }
}

/// The head, and the feet or hands that do the marching.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Tracked {
    head: Vec3,
    pair: Sides<Vec3>,
    by_feet: bool,
}

impl Tracked {
    fn follows(self, last: Self) -> bool {
        let moves = [
            self.head - last.head,
            self.pair.left - last.pair.left,
            self.pair.right - last.pair.right,
        ];
        self.by_feet == last.by_feet && moves.iter().all(|moved| moved.length() < GLITCH_METRES)
    }
}

fn is_finite(pose: &Pose) -> bool {
    pose.position.is_finite() && pose.rotation.is_finite()
}

fn both<T>(sides: Sides<Option<T>>, is_sound: impl Fn(&T) -> bool) -> Option<Sides<T>> {
    Some(Sides { left: sides.left.filter(&is_sound)?, right: sides.right.filter(&is_sound)? })
}

/// From the ankles' axes, which stay level when a lifted foot points at the floor.
fn feet_yaw(feet: Sides<Pose>) -> f32 {
    yaw_toward(Vec3::Y.cross(feet.left.right() + feet.right.right()))
}
