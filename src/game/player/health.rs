//! Harm and healing.

use glam::Vec3;
use rapier3d::parry::query::{Ray, RayCast};
use rapier3d::parry::shape::Capsule;

use super::{Form, Player, Surroundings};
use crate::content::tuning::Health;
use crate::game::event::{EventKind, Log};
use crate::input::STEP_SECONDS;
use crate::math::{GRAVITY, Pose, segment_enters_ball};

const HEAD_RADIUS: f32 = 0.13;

impl Player {
    /// What a `damage` event calls a player.
    pub const NAME: &str = "player";

    pub fn hurt(&mut self, amount: f32, log: &mut Log<'_>) {
        self.health = (self.health - amount).max(0.0);
        self.unhurt_seconds = 0.0;
        log.push(
            EventKind::Damage { target: Self::NAME.to_owned(), amount, part: None },
            self.neck(),
        );
    }

    /// Where a straight line enters the body or the head, which may lean out of it.
    pub fn entry(&self, from: Vec3, to: Vec3, around: Surroundings<'_>) -> Option<Vec3> {
        let (body, ray) = (self.body.capsule(&around.rules.tuning.walk), Ray::new(from, to - from));
        let fraction =
            Capsule::new(body.ends[0], body.ends[1], body.radius).cast_local_ray(&ray, 1.0, true);
        let head = || segment_enters_ball(from, to, self.eyes(around.solids), HEAD_RADIUS);
        fraction.map(|fraction| ray.point_at(fraction)).or_else(head)
    }

    /// Lets go of everything, and ends on a floor: by a cut, since a fall would turn a stomach.
    pub fn collapse(&mut self, around: Surroundings<'_>) {
        let is_aloft = !self.body.grounded || self.glide.is_some() || self.climbing.is_some();
        (self.climbing, self.glide, self.aiming, self.is_dashing) = (None, None, None, false);
        (self.velocity, self.stride) = (Vec3::ZERO, Vec3::ZERO);
        self.hands.iter_mut().for_each(|hand| (hand.hold, hand.contact) = Default::default());
        if is_aloft && self.form == Form::Body {
            self.cut_to(self.safe_place, around);
        }
    }

    /// Where they last stood, unless they were flying.
    pub fn last_stand(&self) -> Option<Pose> {
        self.body.grounded.then(|| Pose::turned(self.body.feet, self.head().yaw()))
    }

    pub fn was_just_hurt(&self) -> bool {
        self.unhurt_seconds < 2.5 * STEP_SECONDS
    }

    pub(super) fn suffer_fall(&mut self, speed: f32, tuning: &Health, log: &mut Log<'_>) {
        // The step in which the feet touch adds speed that the fall itself never had.
        let touching = speed - GRAVITY * STEP_SECONDS;
        let excess = touching * touching / (2.0 * GRAVITY) - tuning.safe_fall;
        if excess > 0.0 {
            self.hurt((excess * tuning.fall_damage).ceil(), log);
        }
    }

    pub(super) fn heal(&mut self, tuning: &Health) {
        if self.unhurt_seconds < tuning.heal_delay {
            self.unhurt_seconds += STEP_SECONDS;
        } else {
            self.health = (self.health + tuning.heal_rate * STEP_SECONDS).min(tuning.full);
        }
    }
}
