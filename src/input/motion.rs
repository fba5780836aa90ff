//! Velocity and acceleration of one tracked thing, fitted over a window of time in play space.

use std::collections::VecDeque;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::STEP_SECONDS;
use crate::math::{Pose, fit};

const VELOCITY_WINDOW_SECONDS: f32 = 0.055;
const FLICK_WINDOW_SECONDS: f32 = 0.1;
/// No hand changes its velocity by this much within one step.
const IMPOSSIBLE_CHANGE_OF_VELOCITY: f32 = 11.0;
/// Nor does any wrist turn this fast, in radians a second.
const IMPOSSIBLE_SPIN: f32 = 90.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Motion {
    /// One pose a step, oldest first, with no break in tracking among them.
    poses: VecDeque<Pose>,
}

fn samples_in(seconds: f32) -> usize {
    (seconds / STEP_SECONDS).round() as usize + 1
}

impl Motion {
    pub fn push(&mut self, pose: Option<Pose>) {
        let Some(pose) = pose else { return self.clear() };
        if self.is_impossible(pose) {
            self.clear();
        }
        if self.poses.len() == samples_in(FLICK_WINDOW_SECONDS) {
            self.poses.pop_front();
        }
        self.poses.push_back(pose);
    }

    pub fn clear(&mut self) {
        self.poses.clear();
    }

    /// Whether the newest pose follows from the one before it.
    pub fn is_continuous(&self) -> bool {
        self.poses.len() >= 2
    }

    pub fn velocity(&self) -> Option<Vec3> {
        let window = self.window(VELOCITY_WINDOW_SECONDS)?;
        Some(fit::slope(window.map(|pose| pose.position), STEP_SECONDS))
    }

    pub fn acceleration(&self) -> Option<Vec3> {
        let window = self.window(FLICK_WINDOW_SECONDS)?;
        Some(fit::curvature(window.map(|pose| pose.position), STEP_SECONDS))
    }

    /// The net travel over the window that [`Self::acceleration`] reads.
    pub fn travel(&self) -> Option<Vec3> {
        let oldest = self.window(FLICK_WINDOW_SECONDS)?.next()?;
        Some(self.poses.back()?.position - oldest.position)
    }

    /// Angular velocity in radians a second.
    pub fn spin(&self) -> Option<Vec3> {
        let mut window = self.window(FLICK_WINDOW_SECONDS)?.peekable();
        let (mut previous, mut turned) = (**window.peek()?, Vec3::ZERO);
        let angles = window.map(|&pose| {
            turned += turn_between(std::mem::replace(&mut previous, pose), pose);
            turned
        });
        Some(fit::slope(angles, STEP_SECONDS))
    }

    fn window(&self, seconds: f32) -> Option<impl ExactSizeIterator<Item = &Pose>> {
        Some(self.poses.range(self.poses.len().checked_sub(samples_in(seconds))?..))
    }

    fn is_impossible(&self, pose: Pose) -> bool {
        let mut earlier = self.poses.iter().rev();
        let Some(last) = earlier.next() else { return false };
        let last_move = earlier.next().map_or(Vec3::ZERO, |before| last.position - before.position);
        let change = (pose.position - last.position).distance(last_move);
        change > IMPOSSIBLE_CHANGE_OF_VELOCITY * STEP_SECONDS
            || turn_between(*last, pose).length() > IMPOSSIBLE_SPIN * STEP_SECONDS
    }
}

fn turn_between(from: Pose, to: Pose) -> Vec3 {
    let turn = to.rotation * from.rotation.inverse();
    let shortest = if turn.w < 0.0 { -turn } else { turn };
    let half_sine = shortest.xyz().length();
    shortest.xyz().normalize_or_zero() * 2.0 * libm::atan2f(half_sine, shortest.w)
}

#[cfg(test)]
mod tests {
    use glam::Quat;

    use super::*;
    use crate::math::ease;

    /// The greatest acceleration that a smooth stroke reads while it travels that way.
    fn stroke_reading(metres: f32, seconds: f32) -> f32 {
        let mut motion = Motion::default();
        let readings = (-20..90).filter_map(|step| {
            motion.push(Some(Pose::at(
                Vec3::X * metres * ease(step as f32 * STEP_SECONDS / seconds),
            )));
            motion.acceleration().map(|acceleration| acceleration.x)
        });
        readings.fold(0.0, f32::max)
    }

    #[test]
    fn a_flick_reads_about_27_and_a_sweep_6_7() {
        let (flick, sweep) = (stroke_reading(0.15, 0.15), stroke_reading(0.3, 0.5));
        assert!((flick - 27.0).abs() < 1.5, "{flick}");
        assert!((sweep - 6.7).abs() < 0.1, "{sweep}");
    }

    #[test]
    fn lost_tracking_and_an_impossible_jump_clear_the_window() {
        for upset in [None, Some(Pose::at(Vec3::Y * 0.6))] {
            let mut motion = Motion::default();
            (0..20).for_each(|_| motion.push(Some(Pose::IDENTITY)));
            assert_eq!(motion.velocity(), Some(Vec3::ZERO));
            motion.push(upset);
            assert_eq!((motion.velocity(), motion.acceleration()), (None, None));
        }
    }

    #[test]
    fn spin_is_read_whichever_sign_the_quaternion_has() {
        let mut motion = Motion::default();
        for step in 0..20 {
            let rotation = Quat::from_rotation_z(9.0 * step as f32 * STEP_SECONDS);
            motion
                .push(Some(Pose::new(Vec3::ONE, if step % 2 == 0 { rotation } else { -rotation })));
        }
        assert!(motion.spin().unwrap().abs_diff_eq(Vec3::Z * 9.0, 0.01));
    }
}
