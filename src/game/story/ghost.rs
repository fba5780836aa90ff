//! The player's own track through a run, small enough to keep with a save.
//!
//! Saves store it by field name. Add to it with defaults; never rename.

use glam::{EulerRot, IVec3, Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::Story;
use crate::game::likeness::Likeness;
use crate::math::Pose;

const SAMPLES_A_SECOND: f32 = 10.0;
const CENTIMETRES: f32 = 100.0;

/// Centimetres from the feet, and then yaw, pitch and roll in degrees.
type Packed = [i16; 6];

/// Each list has one entry for each sample.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ghost {
    /// The mission's time at the first sample.
    first_seconds: f32,
    /// In centimetres.
    feet: Vec<[i32; 3]>,
    head: Vec<Packed>,
    left_hand: Vec<Packed>,
    right_hand: Vec<Packed>,
    grounded: Vec<bool>,
}

impl Ghost {
    pub fn of(story: &Story) -> Self {
        let [first_seconds, last_seconds] = story.span();
        let mut ghost = Self { first_seconds, ..Self::default() };
        let samples = 0..=((last_seconds - first_seconds) * SAMPLES_A_SECOND).ceil() as u32;
        let times = samples.map(|sample| first_seconds + sample as f32 / SAMPLES_A_SECOND);
        for Likeness { feet, head, hands, is_grounded } in
            times.filter_map(|at| story.player_at(at))
        {
            ghost.feet.push((feet * CENTIMETRES).round().as_ivec3().into());
            ghost.head.push(pack(head, feet));
            ghost.left_hand.push(pack(hands[0], feet));
            ghost.right_hand.push(pack(hands[1], feet));
            ghost.grounded.push(is_grounded);
        }
        ghost
    }

    /// Nothing before it sets out, or once it has finished.
    pub fn at(&self, seconds: f32) -> Option<Likeness> {
        let place =
            Some((seconds - self.first_seconds) * SAMPLES_A_SECOND).filter(|&at| at >= 0.0)?;
        let from = self.sample(place as usize)?;
        Some(from.lerp(self.sample(place as usize + 1)?, place.fract()))
    }

    fn sample(&self, index: usize) -> Option<Likeness> {
        let feet = IVec3::from(*self.feet.get(index)?).as_vec3() / CENTIMETRES;
        let pose = |track: &[Packed]| Some(unpack(*track.get(index)?, feet));
        Some(Likeness {
            feet,
            head: pose(&self.head)?,
            hands: [pose(&self.left_hand)?, pose(&self.right_hand)?],
            is_grounded: *self.grounded.get(index)?,
        })
    }
}

fn pack(pose: Pose, feet: Vec3) -> Packed {
    let [x, y, z] = ((pose.position - feet) * CENTIMETRES).into();
    let (yaw, pitch, roll) = pose.rotation.to_euler(EulerRot::YXZ);
    [x, y, z, yaw.to_degrees(), pitch.to_degrees(), roll.to_degrees()]
        .map(|part| part.round() as i16)
}

fn unpack(packed: Packed, feet: Vec3) -> Pose {
    let [x, y, z, angles @ ..] = packed.map(f32::from);
    let [yaw, pitch, roll] = angles.map(f32::to_radians);
    let rotation = Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll);
    Pose::new(feet + Vec3::new(x, y, z) / CENTIMETRES, rotation)
}
