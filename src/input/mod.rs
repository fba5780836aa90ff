//! What the player does, in a form that hides the device.

pub mod channels;
pub mod marching;
mod motion;
pub mod mounts;
mod resample;

use glam::{Vec2, Vec3};

use crate::math::{Pose, Sides};
use crate::settings::dials::Change;

pub use motion::Motion;
pub use resample::Resampler;

pub const STEPS_PER_SECOND: u32 = 90;
pub const STEP_SECONDS: f32 = 1.0 / STEPS_PER_SECOND as f32;

/// A grip pose's -Z runs up the handle, about this far from where the knuckles point.
pub const HANDLE_DEGREES: f32 = 70.0;

pub fn seconds_at(step: u64) -> f64 {
    step as f64 / f64::from(STEPS_PER_SECOND)
}

/// Runs a timer down by one step, and returns whether it has run out.
pub fn count_down(seconds: &mut f32) -> bool {
    *seconds = (*seconds - STEP_SECONDS).max(0.0);
    *seconds == 0.0
}

/// Everything that changes play. Poses are in play space, and `None` while tracking is lost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct InputFrame {
    pub head: Option<Pose>,
    pub hands: Sides<HandInput>,
    pub waist: Option<Pose>,
    pub feet: Sides<Option<Pose>>,
    /// Right and forward, relative to the head's yaw.
    pub walk: Vec2,
    /// Positive turns right.
    pub turn: f32,
    /// Walking velocity along play space's x and z.
    pub treadmill: Option<Vec2>,
    /// Of the body in play space, where a treadmill gives it.
    pub treadmill_yaw: Option<f32>,
    pub setting: Option<Change>,
    pub dash: bool,
    pub jump: bool,
    pub crouch: bool,
    pub reload: bool,
    pub panel: bool,
    pub pause: bool,
    pub restart: bool,
    /// Goes back to the last one.
    pub checkpoint: bool,
    /// Play space moved between the last frame and this one.
    pub recentre: bool,
    /// The controllers' grips are too awkward to hold down.
    pub grip_toggles: bool,
    pub focused: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HandInput {
    pub grip: Option<Pose>,
    pub aim: Option<Pose>,
    pub trigger: f32,
    pub squeeze: f32,
    pub teleport: bool,
}

impl InputFrame {
    /// A focused player who is not tracked and touches nothing.
    pub fn idle() -> Self {
        Self { focused: true, ..Self::default() }
    }
}

/// A frame as a device gave it, at whatever rate the device runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub seconds: f64,
    pub frame: InputFrame,
}

/// Reads an axis as -1, 0 or 1, with hysteresis so that a trembling finger presses only once.
pub fn latch(value: f32, before: i8) -> i8 {
    const PRESS: f32 = 0.55;
    const RELEASE: f32 = 0.35;
    let sign = if value < 0.0 { -1 } else { 1 };
    let threshold = if sign == before { RELEASE } else { PRESS };
    if value.abs() >= threshold { sign } else { 0 }
}

/// The pose, unless it is one of the things that a device reports when it has lost tracking.
pub fn tracked(pose: Pose) -> Option<Pose> {
    const FURTHEST_METRES: f32 = 10_000.0;
    let length = pose.rotation.length();
    let plausible = pose.position != Vec3::ZERO
        && pose.position.length() < FURTHEST_METRES
        && length.is_finite()
        && length > 0.1;
    // A unit rotation is left alone, so that quantising twice is the same as once.
    plausible.then(|| if (length - 1.0).abs() < 1e-3 { pose } else { pose.normalized() })
}
