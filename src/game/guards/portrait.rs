//! What a guest is sent of a guard: just enough to draw it and to aim at it.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Guard;
use super::mind::Alertness;
use super::ragdoll::{LIMB_COUNT, Ragdoll};
use super::task::{Purpose, Task};
use crate::math::coarse::{CoarseNumber, CoarsePoint, CoarsePose};

/// Awareness is only ever shown as a brightness, and changes less often in so many parts.
const AWARENESS_PARTS: f32 = 64.0;

/// What changes most comes first, so that the rest packs as one run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Portrait {
    feet: CoarsePoint,
    /// The body's yaw, the head's, and the pitch.
    gaze: [CoarseNumber; 3],
    awareness: u8,
    crouch: CoarseNumber,
    flinch: CoarseNumber,
    alertness: Alertness,
    is_edgy: bool,
    is_dazed: bool,
    /// How much longer it is at a door or a device.
    handling: Option<CoarseNumber>,
    /// How long until it fires, and at what.
    charge: Option<(CoarseNumber, CoarsePoint)>,
    limbs: Option<Box<[CoarsePose; LIMB_COUNT]>>,
}

impl Guard {
    pub fn portrait(&self) -> Portrait {
        let is_handling = |task: &Task| task.purpose.is_handiwork() && !self.legs.is_under_way();
        Portrait {
            feet: self.legs.feet.into(),
            gaze: [self.gaze.body_yaw, self.gaze.yaw, self.gaze.pitch].map(Into::into),
            awareness: (self.mind.awareness * AWARENESS_PARTS).round() as u8,
            crouch: self.crouch.into(),
            flinch: self.flinch.into(),
            alertness: self.mind.alertness,
            is_edgy: self.mind.edgy,
            is_dazed: self.dazed > 0.0,
            handling: self.task.filter(is_handling).map(|task| task.linger.into()),
            charge: self.gun.charge.map(|seconds| (seconds.into(), self.gun.aim.into())),
            limbs: self.ragdoll.as_ref().map(|ragdoll| Box::new(ragdoll.limbs.map(Into::into))),
        }
    }

    /// Takes the pose that lies `fraction` of the way between two portraits, `seconds` apart.
    pub fn resemble(&mut self, [from, to]: [&Portrait; 2], fraction: f32, seconds: f32) {
        self.legs.feet = from.feet.lerp(to.feet, fraction);
        self.legs.velocity = (to.feet.get() - from.feet.get()) / seconds;
        [self.gaze.body_yaw, self.gaze.yaw, self.gaze.pitch] =
            [0, 1, 2].map(|angle| from.gaze[angle].turn(to.gaze[angle], fraction));
        self.crouch = from.crouch.lerp(to.crouch, fraction).clamp(0.0, 1.0);
        self.flinch = (from.flinch.get() - fraction * seconds).max(0.0);
        self.dazed = from.is_dazed.into();
        (self.mind.alertness, self.mind.edgy) = (from.alertness, from.is_edgy);
        self.mind.awareness = f32::from(from.awareness) / AWARENESS_PARTS;
        // All handiwork looks alike.
        self.task = from.handling.map(|linger| Task {
            purpose: Purpose::ShutDoor(0),
            look: Vec3::ZERO,
            linger: linger.lerp(to.handling.unwrap_or(linger), fraction),
        });
        self.gun.charge = from.charge.map(|(left, aim)| {
            self.gun.aim = aim.lerp(to.charge.map_or(aim, |(_, aim)| aim), fraction);
            (left.get() - fraction * seconds).max(0.0)
        });
        let Some(limbs) = &from.limbs else {
            self.ragdoll = None;
            return;
        };
        let next = to.limbs.as_ref().unwrap_or(limbs);
        let limbs = std::array::from_fn(|limb| limbs[limb].lerp(next[limb], fraction));
        let fallen = || Box::new(Ragdoll { limbs, launch: None, pull: None });
        self.ragdoll.get_or_insert_with(fallen).limbs = limbs;
    }
}
