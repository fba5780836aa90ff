//! Moves that ignore collision, because their end is known to be free: on to a ledge, to a
//! teleport's marker, or in a dash.

use glam::{FloatExt, Vec3};
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::{Player, Surroundings};
use crate::input::STEP_SECONDS;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Glide {
    from: Body,
    to: Body,
    /// What is left to take up, so that the head ends over the same point as the feet.
    lean: Vec3,
    /// The fraction of the time in which the height is gained.
    rise: f32,
    seconds: f32,
    elapsed: f32,
}

impl Player {
    pub(super) fn begin_glide(&mut self, to: Body, seconds: f32, rise: f32) {
        self.velocity = Vec3::ZERO;
        self.glide =
            Some(Glide { from: self.body, lean: self.lean, to, rise, seconds, elapsed: 0.0 });
    }

    pub(super) fn advance_glide(&mut self) {
        let Some(Glide { from, to, lean, rise, seconds, elapsed }) = &mut self.glide else {
            return;
        };
        *elapsed += STEP_SECONDS;
        let done = (*elapsed / *seconds).min(1.0);
        let (across, risen) = (done * done * (3.0 - 2.0 * done), (done / *rise).min(1.0));
        let feet = from.feet.lerp(to.feet, across).with_y(from.feet.y.lerp(to.feet.y, risen));
        let height = from.height.lerp(to.height, risen);
        self.lean -= *lean * across;
        *lean *= 1.0 - across;
        self.crouch += self.body.height - height;
        self.body = Body { feet, height, grounded: done >= 1.0 };
        if self.body.grounded {
            (self.glide, self.air_seconds, self.is_dashing) = (None, 0.0, false);
        }
    }

    /// Puts the point under the head somewhere else at once.
    pub(super) fn cut_to(&mut self, feet: Vec3, around: Surroundings<'_>) {
        self.body = Body { feet, grounded: true, ..self.body };
        (self.lean, self.velocity) = (Vec3::ZERO, Vec3::ZERO);
        (self.stair_lag, self.air_seconds) = (0.0, 0.0);
        self.cuts = self.cuts.wrapping_add(1);
        self.place_hands_afresh(around);
    }
}
