//! The puppet as a treadmill, and as trackers at the waist and feet.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::{Intent, Puppet, Sight};
use crate::input::{InputFrame, STEP_SECONDS};
use crate::math::{Pose, Sides};
use crate::settings::WalkSource;

const STEP_METRES: f32 = 0.6;
const LIFT: f32 = 0.16;
/// As shares of the height of the eyes.
const PELVIS: Vec3 = Vec3::new(0.0, 0.56, 0.05);
const ANKLE: Vec3 = Vec3::new(0.06, 0.045, 0.05);

impl Puppet {
    pub(super) fn work_legs(&mut self, frame: &mut InputFrame, sight: &Sight<'_>, intent: &Intent) {
        let rules = &sight.game.stage.rules;
        let (settings, body) =
            (&rules.settings, Pose::turned(Vec3::ZERO, intent.yaw - intent.glance));
        let walk = intent.walk.clamp_length_max(1.0) * rules.tuning.walk.speed;
        let is_in_place = settings.locomotion.source == WalkSource::WalkInPlace;
        if settings.desktop.treadmill {
            let belt = body * Vec3::new(walk.x, 0.0, -walk.y);
            (frame.treadmill, frame.treadmill_yaw) =
                (Some(Vec2::new(belt.x, belt.z)), Some(body.yaw()));
            // The stick is still what climbs.
            frame.walk *= f32::from(self.stick_climb.is_some());
        }
        if settings.desktop.trackers || is_in_place {
            // In cycles of two steps.
            self.stride = if walk == Vec2::ZERO {
                0.0
            } else {
                (self.stride + walk.length() * STEP_SECONDS / STEP_METRES / 2.0).fract()
            };
            let height = settings.head_height();
            frame.waist = Some(body * Pose::at(PELVIS * height));
            frame.feet = Sides::from_fn(|side| {
                let lift = LIFT * (libm::sinf(TAU * self.stride) * side.sign()).max(0.0);
                Some(
                    body * Pose::at(
                        (ANKLE * height).with_x(ANKLE.x * height * side.sign()) + Vec3::Y * lift,
                    ),
                )
            });
        }
    }
}
