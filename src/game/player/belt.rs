//! The places on the body where things are stowed.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::Player;
use crate::content::level::ItemKind;
use crate::input::STEP_SECONDS;
use crate::math::{Pose, approach, bounded, wrap_angle};
use crate::settings::Settings;

/// A glance this far aside leaves the belt where it is, so that the player can look at a holster.
const GLANCE_DEGREES: f32 = 50.0;
const SEATED_SHARE: f32 = 0.8;
const WALKING_TURN_DEGREES_PER_SECOND: f32 = 240.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    /// 0 is on the weapon hand's side.
    Holster(u8),
    Chest,
    /// The knife's, on the other side of the chest from the weapon hand.
    Sheath,
    /// Behind a shoulder: 0 is the weapon hand's.
    Shoulder(u8),
    Belt(u8),
    /// On the back, for further bombs.
    Pack(u8),
}

impl Slot {
    /// Where a kind of item can go, best first.
    pub fn all_for(kind: ItemKind) -> &'static [Self] {
        match kind {
            ItemKind::Revolver(_) => &[Self::Holster(0), Self::Holster(1)],
            ItemKind::Loader(_) | ItemKind::Round(_) | ItemKind::Shells(_) => {
                &[Self::Belt(0), Self::Belt(1), Self::Belt(2), Self::Belt(3)]
            }
            ItemKind::Bomb => &[Self::Chest, Self::Pack(0), Self::Pack(1), Self::Pack(2)],
            ItemKind::Knife => &[Self::Sheath],
            ItemKind::Shotgun => &[Self::Shoulder(0), Self::Shoulder(1)],
            ItemKind::Launcher { mounted: false } => &[Self::Shoulder(1), Self::Shoulder(0)],
            ItemKind::Prop { .. } | ItemKind::Launcher { mounted: true } => &[],
        }
    }

    /// From under the eyes, facing the way that the belt does. Items hang muzzle down.
    pub fn belt_from_slot(self, settings: &Settings) -> Pose {
        // A chair's arms and a lap are in the way of a belt at its usual height.
        let height =
            settings.player.eye_height * if settings.player.seated { SEATED_SHARE } else { 1.0 };
        let holster = &settings.holster;
        let hanging = Quat::from_rotation_x(-80f32.to_radians());
        let pose = match self {
            Self::Holster(index) => {
                let side = if index == 0 { 1.0 } else { -1.0 };
                let (x, y) = (side * (0.26 + holster.outward), -0.42 * height + holster.up);
                Pose::new(Vec3::new(x, y, -0.02 - holster.forward), hanging)
            }
            Self::Chest => Pose::at(Vec3::new(0.0, -0.25 * height, 0.02)),
            Self::Pack(index) => {
                Pose::at(Vec3::new(0.0, -0.25 * height - 0.1 * f32::from(index), 0.38))
            }
            Self::Sheath => Pose::new(
                Vec3::new(-0.19 - holster.knife_outward, -0.2 * height + holster.knife_up, -0.03),
                hanging,
            ),
            Self::Shoulder(index) => {
                let x = (0.2 + holster.shoulder_outward) * if index == 0 { 1.0 } else { -1.0 };
                Pose::new(
                    Vec3::new(x, holster.shoulder_up - 0.1, 0.25),
                    Quat::from_rotation_x(-100f32.to_radians()),
                )
            }
            Self::Belt(index) => {
                let x = [-0.04, 0.04, -0.12, 0.12][usize::from(index) % 4];
                Pose::new(Vec3::new(x, -0.39 * height, -0.16 + x * x * 2.5), hanging)
            }
        };
        Pose {
            position: pose.position.with_x(pose.position.x * settings.weapon_hand().sign()),
            ..pose
        }
    }
}

impl Player {
    /// For a head that may be newer than the last step's.
    pub fn play_from_belt(&self, head: Pose) -> Pose {
        Pose::turned(head.position, self.belt_yaw)
    }

    pub fn slot(&self, slot: Slot, settings: &Settings) -> Pose {
        let pose = self.world_from_play()
            * self.play_from_belt(self.tracking.head)
            * slot.belt_from_slot(settings);
        // In a deep crouch the belt would be under the floor.
        Pose {
            position: pose.position.with_y(pose.position.y.max(self.body.feet.y + 0.15)),
            ..pose
        }
    }

    pub(super) fn turn_belt(&mut self) {
        if let Some(heading) = self.pace.heading {
            self.belt_yaw = heading;
            return;
        }
        let (gaze, glance) = (self.tracking.head.yaw(), GLANCE_DEGREES.to_radians());
        let mut behind = bounded(wrap_angle(gaze - self.belt_yaw), -glance, glance);
        if self.stride != Vec3::ZERO {
            behind =
                approach(behind, 0.0, WALKING_TURN_DEGREES_PER_SECOND.to_radians() * STEP_SECONDS);
        }
        self.belt_yaw = wrap_angle(gaze - behind);
    }
}
