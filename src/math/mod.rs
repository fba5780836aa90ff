//! Poses, headings and fits. Trigonometry goes through libm, so every platform agrees.

mod bounds;
pub mod coarse;
pub mod fit;
mod pose;
mod quartet;
mod sides;

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};

pub use bounds::Bounds;
pub use pose::Pose;
pub use quartet::Quartet;
pub use sides::{Side, Sides};

/// Turning by this again and again spreads things evenly, with no pattern to see.
pub const GOLDEN_ANGLE: f32 = 2.399_963;
pub const GRAVITY: f32 = 9.81;

/// The vector without its height.
pub fn level(vector: Vec3) -> Vec3 {
    vector.with_y(0.0)
}

/// The level direction that a yaw faces. Positive yaw turns left.
pub fn heading(yaw: f32) -> Vec3 {
    Vec3::new(-libm::sinf(yaw), 0.0, -libm::cosf(yaw))
}

pub fn yaw_toward(direction: Vec3) -> f32 {
    libm::atan2f(-direction.x, -direction.z)
}

pub fn pitch_toward(direction: Vec3) -> f32 {
    libm::atan2f(direction.y, level(direction).length())
}

pub fn yaw_pitch(yaw: f32, pitch: f32) -> Quat {
    Quat::from_rotation_y(yaw) * Quat::from_rotation_x(pitch)
}

/// The unrolled rotation whose -Z is `direction`.
pub fn facing(direction: Vec3) -> Quat {
    yaw_pitch(yaw_toward(direction), pitch_toward(direction))
}

/// The same angle within ±π.
pub fn wrap_angle(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// For limits that are worked out. `clamp` panics if they cross or are not numbers.
pub fn bounded(value: f32, least: f32, most: f32) -> f32 {
    value.max(least).min(most)
}

pub fn approach(value: f32, goal: f32, most: f32) -> f32 {
    if (goal - value).abs() <= most { goal } else { value + most.copysign(goal - value) }
}

/// How far `value` has come from `from` to `to`, within 0 to 1.
pub fn progress(value: f32, from: f32, to: f32) -> f32 {
    if from == to { f32::from(value >= to) } else { ((value - from) / (to - from)).clamp(0.0, 1.0) }
}

/// Eases 0 to 1 with no jolt at either end, as a reaching hand moves (minimum jerk).
pub fn ease(fraction: f32) -> f32 {
    let x = fraction.clamp(0.0, 1.0);
    x * x * x * (10.0 - 15.0 * x + 6.0 * x * x)
}

pub fn nearest_on_segment(point: Vec3, from: Vec3, to: Vec3) -> Vec3 {
    let along = to - from;
    let fraction = (point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
    from + along * fraction.clamp(0.0, 1.0)
}

/// Where a segment first lies within a ball.
pub fn segment_enters_ball(from: Vec3, to: Vec3, centre: Vec3, radius: f32) -> Option<Vec3> {
    if nearest_on_segment(centre, from, to).distance(centre) > radius {
        return None;
    }
    let direction = (to - from).normalize_or_zero();
    let abreast = (centre - from).dot(direction);
    let miss_squared = (from + direction * abreast).distance_squared(centre);
    let half_chord = (radius * radius - miss_squared).max(0.0).sqrt();
    Some(from + direction * (abreast - half_chord).max(0.0))
}

/// The point of a segment that is nearest on the floor plan.
pub fn nearest_on_plan(point: Vec3, from: Vec3, to: Vec3) -> Vec3 {
    let along = level(to - from);
    let fraction = (point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
    from.lerp(to, fraction.clamp(0.0, 1.0))
}

pub fn plan_distance(from: Vec3, to: Vec3) -> f32 {
    level(to - from).length()
}

/// Positive where `point` is to the left of the way from `from` to `to`, seen from above.
pub fn leftness(point: Vec3, from: Vec3, to: Vec3) -> f32 {
    (to - from).cross(point - from).y
}

/// Whether two segments cross on the floor plan.
pub fn cross_on_plan([a, b]: [Vec3; 2], [c, d]: [Vec3; 2]) -> bool {
    let straddles = |p, q, from, to| (leftness(p, from, to) > 0.0) != (leftness(q, from, to) > 0.0);
    straddles(a, b, c, d) && straddles(c, d, a, b)
}

/// Turns by at most `most`, the short way round.
pub fn turn_toward(angle: f32, goal: f32, most: f32) -> f32 {
    wrap_angle(angle + bounded(wrap_angle(goal - angle), -most, most))
}

/// `count` level unit vectors, evenly round the compass.
pub fn compass(count: u8) -> impl Iterator<Item = Vec3> {
    (0..count).map(move |index| heading(TAU * f32::from(index) / f32::from(count)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positive_yaw_turns_left() {
        assert!(heading(PI / 2.0).abs_diff_eq(Vec3::NEG_X, 1e-6));
        assert!((yaw_toward(Vec3::NEG_X) - PI / 2.0).abs() < 1e-6);
    }

    #[test]
    fn a_segment_enters_a_ball_on_its_near_side_or_not_at_all() {
        let centre = Vec3::new(0.0, 0.0, -5.0);
        let entry = segment_enters_ball(Vec3::ZERO, centre * 2.0, centre, 1.0).unwrap();
        assert!(entry.abs_diff_eq(Vec3::new(0.0, 0.0, -4.0), 1e-5));
        assert_eq!(segment_enters_ball(Vec3::ZERO, centre * 0.7, centre, 1.0), None);
    }
}
