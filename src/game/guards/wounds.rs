//! Hitting a guard, and what comes of it.

use glam::Vec3;
use rapier3d::parry::query::{Ray, RayCast};
use rapier3d::parry::shape::Capsule;

use super::Guard;
use super::mind::{Suspicion, Weight};
use super::ragdoll::Ragdoll;
use crate::content::voice::Topic;
use crate::game::event::{EventKind, Log};
use crate::game::solids;
use crate::game::{Stage, State};
use crate::math::{Pose, level, segment_enters_ball};

const HEAD_RADIUS: f32 = 0.15;
const BODY_RADIUS: f32 = 0.25;
/// From the middle of the head down to the middle of the shoulders.
const SHOULDERS: f32 = 0.39;
const FLINCH_SECONDS: f32 = 0.45;
/// From a wound until it calls for help.
const CALL_SECONDS: f32 = 1.5;
/// In m/s: how hard a killing blow throws the body.
const BLOW_SPEED: f32 = 1.6;
/// A ragdoll begins this clear of walls, so that no arm starts on the far side of one.
const ARM_SPAN: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wound {
    pub at: Vec3,
    pub is_head: bool,
    /// Where the shot or the blade came from, as its victim would judge.
    pub from: Vec3,
}

impl Guard {
    /// What a straight line would do to it.
    pub fn wound_by(&self, from: Vec3, to: Vec3) -> Option<Wound> {
        let eye = Some(self.eye()).filter(|_| self.is_alive())?;
        let head = segment_enters_ball(from, to, eye, HEAD_RADIUS);
        let body = || {
            let trunk = Capsule::new(
                self.legs.feet + Vec3::Y * BODY_RADIUS,
                eye - Vec3::Y * SHOULDERS,
                BODY_RADIUS,
            );
            let ray = Ray::new(from, to - from);
            Some(ray.point_at(trunk.cast_local_ray(&ray, 1.0, true)?))
        };
        Some(Wound { at: head.or_else(body)?, is_head: head.is_some(), from })
    }

    pub fn daze(&mut self, seconds: f32) {
        (self.dazed, self.flinch) = (seconds, seconds);
    }

    fn fall(&mut self, blow: Vec3, stage: &Stage) {
        let mut feet = self.legs.feet;
        for _ in 0..2 {
            let arms = solids::Capsule {
                ends: [0.9, 1.3].map(|height| feet + Vec3::Y * height),
                radius: ARM_SPAN,
            };
            feet += stage
                .solids
                .deepest_overlap(arms)
                .map_or(Vec3::ZERO, |overlap| level(overlap.normal) * overlap.depth);
        }
        let standing = Pose::turned(feet + Vec3::Y * 0.02, self.gaze.body_yaw);
        // A little to one side, or a wall in front would prop it up on its knees.
        let aside = blow.cross(Vec3::Y) * 0.5 * self.between(-1.0, 1.0).signum();
        self.ragdoll = Some(Box::new(Ragdoll::new(standing, self.legs.velocity + blow + aside)));
        self.gun.charge = None;
        self.drop_task();
    }
}

/// A beam's victim is left to judge it as any other witness does.
pub fn hurt(
    state: &mut State,
    number: usize,
    (wound, amount): (Wound, f32),
    weapon: &'static str,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    let (target, part) = (
        stage.level.name(state.guards[number].entity),
        if wound.is_head { "head" } else { "body" },
    );
    log.push(EventKind::Damage { target: target.clone(), amount, part: Some(part) }, wound.at);
    let (guards, mut world) = state.split_for_guards(stage, log.events);
    let guard = &mut guards[number];
    guard.health -= amount;
    if guard.health <= 0.0 {
        guard.say(Topic::Die, &mut world);
        guard.fall(level(wound.at - wound.from).normalize_or_zero() * BLOW_SPEED, stage);
        log.push(EventKind::Kill { guard: target, weapon }, wound.at);
        return;
    }
    if weapon != "beam" {
        guard.suspect(
            Suspicion { at: wound.from, weight: Weight::Plain, topic: Topic::Hurt },
            &mut world,
        );
    }
    (guard.flinch, guard.gun.is_shaken, guard.gun.settled) = (FLINCH_SECONDS, true, 0.0);
    guard.mind.wants_alarm = true;
    guard.mind.calls_in.get_or_insert(CALL_SECONDS);
}
