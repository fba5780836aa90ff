//! An [`InputFrame`] as a row of named numbers: the columns of a pose CSV and of a recording.

use glam::{Quat, Vec2, Vec3};

use super::{InputFrame, tracked};
use crate::math::Pose;
use crate::settings::dials::Change;

type Field<T> = fn(&mut InputFrame) -> &mut T;

pub const POSE_PARTS: [&str; 7] = ["px", "py", "pz", "qx", "qy", "qz", "qw"];

pub const POSES: [(&str, Field<Option<Pose>>); 8] = [
    ("head", |frame| &mut frame.head),
    ("left", |frame| &mut frame.hands.left.grip),
    ("right", |frame| &mut frame.hands.right.grip),
    ("left_aim", |frame| &mut frame.hands.left.aim),
    ("right_aim", |frame| &mut frame.hands.right.aim),
    ("waist", |frame| &mut frame.waist),
    ("left_foot", |frame| &mut frame.feet.left),
    ("right_foot", |frame| &mut frame.feet.right),
];

/// Axes that are also read as presses, each with its least value.
pub const PRESSED_AXES: [(&str, Field<f32>, f32); 5] = [
    ("left_trigger", |frame| &mut frame.hands.left.trigger, 0.0),
    ("right_trigger", |frame| &mut frame.hands.right.trigger, 0.0),
    ("left_grip", |frame| &mut frame.hands.left.squeeze, 0.0),
    ("right_grip", |frame| &mut frame.hands.right.squeeze, 0.0),
    ("turn", |frame| &mut frame.turn, -1.0),
];

pub const BUTTONS: [(&str, Field<bool>); 13] = [
    ("left_teleport", |frame| &mut frame.hands.left.teleport),
    ("right_teleport", |frame| &mut frame.hands.right.teleport),
    ("dash", |frame| &mut frame.dash),
    ("jump", |frame| &mut frame.jump),
    ("crouch", |frame| &mut frame.crouch),
    ("reload", |frame| &mut frame.reload),
    ("panel", |frame| &mut frame.panel),
    ("pause", |frame| &mut frame.pause),
    ("restart", |frame| &mut frame.restart),
    ("checkpoint", |frame| &mut frame.checkpoint),
    ("recentre", |frame| &mut frame.recentre),
    ("grip_toggles", |frame| &mut frame.grip_toggles),
    ("focused", |frame| &mut frame.focused),
];

const OTHERS: [&str; 7] =
    ["move_x", "move_y", "treadmill_x", "treadmill_z", "treadmill_yaw", "setting", "setting_value"];

pub const COUNT: usize =
    POSES.len() * POSE_PARTS.len() + PRESSED_AXES.len() + BUTTONS.len() + OTHERS.len();

/// Every value is rounded to one part in this many: a hundredth of a millimetre.
const QUANTA_PER_UNIT: f64 = 100_000.0;
const FASTEST_TREADMILL: f32 = 10.0;

/// Stands for a missing value among the quanta.
pub const ABSENT: i32 = i32::MIN;

/// One value for each of [`names`]; NaN where there is none.
pub type Values = [f32; COUNT];
pub type Quanta = [i32; COUNT];

pub fn names() -> Vec<String> {
    let poses = POSES.iter().flat_map(|(pose, _)| POSE_PARTS.map(|part| format!("{pose}_{part}")));
    let axes = PRESSED_AXES.iter().map(|axis| axis.0);
    let others = axes.chain(BUTTONS.iter().map(|button| button.0)).chain(OTHERS);
    poses.chain(others.map(str::to_owned)).collect()
}

pub fn to_values(frame: &InputFrame) -> Values {
    let mut frame = *frame;
    let mut values = [f32::NAN; COUNT];
    let mut slots = values.iter_mut();
    let mut put =
        |parts: &[f32]| parts.iter().zip(&mut slots).for_each(|(part, slot)| *slot = *part);
    for (_, field) in POSES {
        let pose = field(&mut frame).unwrap_or(Pose::new(Vec3::NAN, Quat::NAN));
        put(&pose.position.to_array());
        put(&pose.rotation.to_array());
    }
    put(&PRESSED_AXES.map(|(_, field, _)| *field(&mut frame)));
    put(&BUTTONS.map(|(_, field)| f32::from(*field(&mut frame))));
    put(&frame.walk.to_array());
    put(&frame.treadmill.unwrap_or(Vec2::NAN).to_array());
    put(&[frame.treadmill_yaw.map_or(f32::NAN, |yaw| (yaw.to_degrees() * 100.0).round() / 100.0)]);
    put(&frame.setting.map_or([f32::NAN; 2], |Change { dial, value }| [dial.into(), value]));
    values
}

/// Makes a frame that is safe to play from any numbers at all.
pub fn from_values(values: &Values) -> InputFrame {
    let mut frame = InputFrame::idle();
    let mut values = values.iter().copied();
    let mut next = || values.next().filter(|value| value.is_finite());
    for (_, field) in POSES {
        let parts = POSE_PARTS.map(|_| next().unwrap_or(f32::NAN));
        *field(&mut frame) =
            tracked(Pose::new(Vec3::from_slice(&parts), Quat::from_slice(&parts[3..])));
    }
    for (_, field, least) in PRESSED_AXES {
        *field(&mut frame) = next().unwrap_or(0.0).clamp(least, 1.0);
    }
    for (_, field) in BUTTONS {
        if let Some(value) = next() {
            *field(&mut frame) = value >= 0.5;
        }
    }
    frame.walk = Vec2::from([next(), next()].map(|axis| axis.unwrap_or(0.0).clamp(-1.0, 1.0)));
    let treadmill = [next(), next()];
    frame.treadmill = treadmill.iter().any(Option::is_some).then(|| {
        treadmill
            .map(|axis| axis.unwrap_or(0.0).clamp(-FASTEST_TREADMILL, FASTEST_TREADMILL))
            .into()
    });
    frame.treadmill_yaw = next().map(|degrees| degrees.clamp(-720.0, 720.0).to_radians());
    let (dial, value) = (next(), next());
    frame.setting = dial
        .zip(value)
        .map(|(dial, value)| Change { dial: dial as u8, value: value.clamp(0.0, 100.0) });
    frame
}

pub fn to_quanta(frame: &InputFrame) -> Quanta {
    to_values(frame).map(|value| {
        if value.is_finite() { (f64::from(value) * QUANTA_PER_UNIT).round() as i32 } else { ABSENT }
    })
}

pub fn from_quanta(quanta: &Quanta) -> InputFrame {
    from_values(&quanta.map(|count| {
        if count == ABSENT { f32::NAN } else { (f64::from(count) / QUANTA_PER_UNIT) as f32 }
    }))
}

/// Rounds a frame to what a recording holds, so that play and replay step the very same numbers.
pub fn quantise(frame: &InputFrame) -> InputFrame {
    let safe = from_values(&to_values(frame));
    from_quanta(&to_quanta(&safe))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn quantising_twice_is_the_same_as_once() {
        let value =
            prop_oneof![20 => -2.0f32..2.0, 2 => -400.0f32..400.0, 1 => prop::num::f32::ANY];
        crate::testing::check(300, prop::collection::vec(value, COUNT), |values| {
            let once = quantise(&from_values(&values.try_into().unwrap()));
            assert_eq!(quantise(&once), once);
        });
    }

    #[test]
    fn the_origin_nan_and_a_zero_quaternion_all_mean_lost_tracking() {
        let zero = Quat::from_array([0.0; 4]);
        for pose in [Pose::IDENTITY, Pose::at(Vec3::NAN), Pose::new(Vec3::ONE, zero)] {
            assert_eq!(quantise(&InputFrame { head: Some(pose), ..InputFrame::idle() }).head, None);
        }
    }
}
