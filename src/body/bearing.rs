//! Which way the body faces and how fast it travels.

use std::f32::consts::FRAC_PI_2;

use glam::{FloatExt, Vec3};

use super::{Tracked, catch_up};
use crate::math::{Pose, level, progress, turn_toward, wrap_angle};

/// How far the head turns before the hips must.
const FREE_LOOK: f32 = FRAC_PI_2;
/// In radians a second: toward the gaze when walking, and at any time.
const WALKING_TURN: f32 = 6.0;
const FASTEST_TURN: f32 = 10.0;
/// In metres a second. Anything past the fastest is a tracking glitch.
const SWAYING_SPEED: f32 = 0.12;
const WALKING_SPEED: f32 = 0.3;
const BRISK_SPEED: f32 = 1.2;
const FASTEST_REAL_SPEED: f32 = 5.0;
/// In seconds. The drift is slow enough to tell walking from a glance or a sway.
const VELOCITY_LAG: f32 = 0.05;
const DRIFT_LAG: f32 = 0.4;
/// Behind the eyes, where looking round moves the head less.
const HEAD_CENTRE: Vec3 = Vec3::new(0.0, 0.0, 0.025);

#[derive(Clone, Debug, Default)]
pub struct Bearing {
    pub gaze_yaw: f32,
    pub hips_yaw: f32,
    /// Level and smoothed, real and artificial together.
    pub velocity: Vec3,
    /// From 0 when standing or swaying to 1 when walking.
    pub gait: f32,
    /// How fast the right hand gains on the left along the way that the player really walks.
    pub arm_swing: f32,
    /// How far the point on the floor under the head moved in the last update.
    pub moved: Vec3,
    place: Vec3,
    head_height: f32,
    right_from_left: Option<Vec3>,
    real_velocity: Vec3,
    drift: Vec3,
}

impl Bearing {
    pub fn new(tracked: &Tracked) -> Self {
        let yaw = twist(tracked.head).unwrap_or(0.0);
        Self { gaze_yaw: yaw, hips_yaw: yaw, place: place(tracked), ..Self::default() }
    }

    /// Jumps to where the head now is, and gives the move.
    pub fn cut(&mut self, tracked: &Tracked) -> Pose {
        let turn = twist(tracked.head).map_or(0.0, |yaw| yaw - self.gaze_yaw);
        let new_from_old = Pose::turned(place(tracked), turn) * Pose::at(-self.place);
        self.place = place(tracked);
        self.gaze_yaw = wrap_angle(self.gaze_yaw + turn);
        self.hips_yaw = wrap_angle(self.hips_yaw + turn);
        self.real_velocity = new_from_old.rotation * self.real_velocity;
        self.drift = new_from_old.rotation * self.drift;
        self.right_from_left = None;
        new_from_old
    }

    pub fn update(&mut self, tracked: &Tracked, seconds: f32) {
        self.watch_head(tracked, seconds);
        let (drift, real) = (travel(self.drift).length(), travel(self.real_velocity));
        let drifting = progress(drift, SWAYING_SPEED, WALKING_SPEED);
        self.gait = drifting.max(progress(tracked.stride.length(), 0.0, WALKING_SPEED));
        // The feet cannot wait for the drift when the player sets off briskly.
        let real_gait = drifting.max(progress(real.length(), WALKING_SPEED, BRISK_SPEED));
        self.velocity = level(tracked.stride) + real * self.gait.max(real_gait);
        self.watch_arms(tracked, real_gait, seconds);

        let is_moving = tracked.stride != Vec3::ZERO || drift > WALKING_SPEED;
        let known = tracked.waist.and_then(twist).or(tracked.heading);
        let goal = known.unwrap_or_else(|| self.following_gaze(is_moving, seconds));
        self.hips_yaw = turn_toward(self.hips_yaw, goal, FASTEST_TURN * seconds);
    }

    fn watch_head(&mut self, tracked: &Tracked, seconds: f32) {
        let head_height = tracked.head.position.y - tracked.floor;
        self.moved = place(tracked) - self.place;
        if seconds.is_finite() && !tracked.is_cut {
            let velocity = self.moved.with_y(head_height - self.head_height) / seconds;
            let real = (velocity - level(tracked.stride)).clamp_length_max(FASTEST_REAL_SPEED);
            self.real_velocity = self.real_velocity.lerp(real, catch_up(seconds, VELOCITY_LAG));
            self.drift = self.drift.lerp(real, catch_up(seconds, DRIFT_LAG));
        }
        self.place = place(tracked);
        self.head_height = head_height;
        self.gaze_yaw = twist(tracked.head).unwrap_or(self.gaze_yaw);
    }

    fn watch_arms(&mut self, tracked: &Tracked, real_gait: f32, seconds: f32) {
        let grips = tracked.grips.left.zip(tracked.grips.right);
        let apart = grips.map(|(left, right)| right.position - left.position);
        let gain = apart.zip(self.right_from_left).map_or(Vec3::ZERO, |(now, before)| now - before);
        self.right_from_left = apart;
        let swing = real_gait * gain.dot(level(self.drift).normalize_or_zero()) / seconds;
        self.arm_swing = self.arm_swing.lerp(swing, catch_up(seconds, VELOCITY_LAG));
    }

    fn following_gaze(&self, is_moving: bool, seconds: f32) -> f32 {
        let most = if is_moving { WALKING_TURN * seconds } else { 0.0 };
        let yaw = turn_toward(self.hips_yaw, self.gaze_yaw, most);
        let look = wrap_angle(self.gaze_yaw - yaw);
        yaw + (look - look.clamp(-FREE_LOOK, FREE_LOOK))
    }
}

/// The level part of the head's velocity, less what stooping or rising accounts for.
fn travel(velocity: Vec3) -> Vec3 {
    let speed = level(velocity).length() - velocity.y.abs();
    level(velocity).normalize_or_zero() * speed.max(0.0)
}

fn place(tracked: &Tracked) -> Vec3 {
    (tracked.head * (HEAD_CENTRE * tracked.eye_height)).with_y(tracked.floor)
}

/// The turn about the vertical. Unlike a heading it holds at any pitch short of upside down.
pub fn twist(pose: Pose) -> Option<f32> {
    let (sine, cosine) = (pose.rotation.y, pose.rotation.w);
    (libm::hypotf(sine, cosine) > 0.2).then(|| wrap_angle(2.0 * libm::atan2f(sine, cosine)))
}
