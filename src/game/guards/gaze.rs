//! Which way a guard's body and head are turned.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::mind::Alertness;
use super::{Guard, World};
use crate::input::{STEP_SECONDS, seconds_at};
use crate::math::{approach, level, pitch_toward, turn_toward, wrap_angle, yaw_pitch, yaw_toward};

/// In radians: how far the head turns on the body, and up or down.
const NECK: f32 = 1.3;
const STEEPEST: f32 = 1.35;
/// In radians a second, for each alertness.
const TURNING_SPEED: [f32; 4] = [2.4, 2.8, 4.5, 6.0];
const SCAN: f32 = 0.6;
const SCAN_SECONDS: f64 = 4.5;
const ATTENTION_SECONDS: f32 = 1.2;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gaze {
    pub body_yaw: f32,
    /// Of the head, in the world.
    pub yaw: f32,
    pub pitch: f32,
}

impl Gaze {
    pub fn new(yaw: f32) -> Self {
        Self { body_yaw: yaw, yaw, pitch: 0.0 }
    }

    pub fn direction(&self) -> Vec3 {
        yaw_pitch(self.yaw, self.pitch) * Vec3::NEG_Z
    }
}

impl Guard {
    pub(super) fn turn(&mut self, world: &World<'_>) {
        let (mind, is_walking) = (&self.mind, level(self.legs.velocity).length() > 0.3);
        let is_fixed = match mind.alertness {
            Alertness::Unaware => false,
            _ if self.is_raising_alarm() => false,
            Alertness::Combat if !is_walking => true,
            _ => self.is_transfixed() || mind.since_seen.min(mind.since_lead) < ATTENTION_SECONDS,
        };
        let ahead = self.eye() + crate::math::heading(self.gaze.body_yaw);
        let there = self.task.filter(|task| !self.legs.is_under_way() && task.linger > 0.0);
        let look =
            if is_fixed { mind.focus } else { there.map_or(ahead, |task| task.look) } - self.eye();
        let look_yaw = if level(look).length() > 0.1 { yaw_toward(look) } else { self.gaze.yaw };

        let is_handling = there.is_some_and(|task| task.purpose.is_handiwork());
        let scans =
            !is_fixed && !is_handling && (mind.edgy || mind.alertness != Alertness::Unaware);
        let phase =
            (seconds_at(world.squad.clock) / SCAN_SECONDS + 0.37 * self.number as f64).fract();
        let scan =
            if scans { SCAN * libm::sinf(std::f32::consts::TAU * phase as f32) } else { 0.0 };

        let most = TURNING_SPEED[mind.alertness as usize] * STEP_SECONDS;
        let body_goal = if is_walking { yaw_toward(self.legs.velocity) } else { look_yaw };
        let gaze = &mut self.gaze;
        gaze.body_yaw =
            turn_toward(gaze.body_yaw, body_goal, if is_walking { 2.0 * most } else { most });
        let on_body =
            wrap_angle(turn_toward(gaze.yaw, look_yaw + scan, 2.0 * most) - gaze.body_yaw);
        gaze.yaw = wrap_angle(gaze.body_yaw + on_body.clamp(-NECK, NECK));
        // What lies at its own feet is no reason to stop watching the room.
        let lowest = if is_fixed { -STEEPEST } else { -0.4 };
        gaze.pitch = approach(gaze.pitch, pitch_toward(look).clamp(lowest, STEEPEST), most);
    }
}
