//! A guard's carbine. Its aim trails the player and takes time to settle, every shot is announced
//! by a light and a whine, and guards take turns.

use glam::{FloatExt, Vec3};
use serde::{Deserialize, Serialize};

use super::mind::{Alertness, Suspicion};
use super::noises::Noise;
use super::task::Purpose;
use super::{Guard, World};
use crate::content::level::Rounds;
use crate::game::event::{Event, EventKind, Log};
use crate::game::weapons::shot::{Shooter, Shot};
use crate::game::weapons::strike;
use crate::game::{Stage, State};
use crate::input::{STEP_SECONDS, count_down};
use crate::math::{approach, facing, nearest_on_segment};

/// From the eye, as the carbine is held.
const MUZZLE: Vec3 = Vec3::new(0.12, -0.2, -0.7);
/// The aim closes this fraction of its gap in a second, so a player who runs across is missed.
const TRACKING: f32 = 5.0;
/// A mark that jumps this far is a new one.
const NEW_MARK: f32 = 1.5;
/// The cosine of how far off the mark it may be looking.
const ON_TARGET: f32 = 0.95;
/// It holds its fire when something comes this close between it and its mark.
const POINT_BLANK: f32 = 2.0;
const COMRADE_GIRTH: f32 = 0.35;
const PASSED_TURN_SECONDS: f32 = 0.05;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gun {
    /// The part of a player that it can see to shoot.
    pub(super) mark: Option<Vec3>,
    pub aim: Vec3,
    /// From 0 to 1.
    pub settled: f32,
    /// How long until the shot that it has announced.
    pub charge: Option<f32>,
    resting: f32,
    /// Since it last looked for cover.
    pub(super) shots: u32,
    pub(super) is_shaken: bool,
}

pub(super) fn work_all(state: &mut State, stage: &Stage, events: &mut Vec<Event>) {
    for number in 0..state.guards.len() {
        let (guards, mut world) = state.split_for_guards(stage, events);
        if !guards[number].is_alive() {
            continue;
        }
        if guards[number].take_aim(stage) && world.squad.shot_gap == 0.0 {
            let is_masked = guards[number].is_masked_by(guards);
            guards[number].announce(is_masked, &mut world);
        }
        if guards[number].gun.charge.as_mut().is_some_and(count_down) {
            let (from, way) = guards[number].fire(&mut world);
            let shot = Shot::trace(from, way, Rounds::Plain, Shooter::Guard, state, stage);
            let log = &mut Log { events, player: None };
            let guard = stage.level.name(state.guards[number].entity);
            log.push(
                EventKind::GuardShot { guard, path: shot.path.to_vec(), landed: shot.landed },
                from,
            );
            let damage = (stage.rules.tuning.carbine.damage * stage.rules.skill().damage).round();
            strike(&shot, [damage; 2], "carbine", state, stage, log);
        }
    }
}

impl Guard {
    /// Where its shots start: the muzzle, unless a wall or its own cover is in the way of that.
    pub fn muzzle(&self, stage: &Stage) -> Vec3 {
        let muzzle = self.eye() + facing(self.gun.aim - self.eye()) * MUZZLE;
        let is_free = self.eye().distance(self.gun.aim) > 1.2
            && stage.solids.is_clear(self.eye(), muzzle)
            && stage.solids.is_in_view(muzzle, self.gun.aim);
        if is_free { muzzle } else { self.eye() }
    }

    /// Returns whether it is ready to begin a shot.
    fn take_aim(&mut self, stage: &Stage) -> bool {
        let is_posed = self.mind.alertness == Alertness::Combat
            && matches!(self.purpose(), None | Some(Purpose::Shoot | Purpose::Peek { .. }))
            && !self.legs.is_under_way()
            && self.flinch == 0.0;
        let (eye, gaze, gun) = (self.eye(), self.gaze.direction(), &mut self.gun);
        let is_rested = count_down(&mut gun.resting);
        let rate =
            stage.rules.skill().aim * STEP_SECONDS / stage.rules.tuning.carbine.settle_seconds;
        let is_blocked = || !stage.solids.is_in_view(eye, eye.move_towards(gun.aim, POINT_BLANK));
        gun.charge = gun.charge.filter(|_| is_posed && !is_blocked());
        let Some(mark) = gun.mark.filter(|_| is_posed) else {
            gun.settled = approach(gun.settled, 0.0, rate / 2.0);
            return false;
        };
        if gun.aim.distance(mark) > NEW_MARK {
            gun.settled = 0.0;
            gun.aim = if gun.charge.is_some() { gun.aim } else { mark };
        }
        gun.aim = gun.aim.lerp(mark, TRACKING * STEP_SECONDS);
        gun.settled = approach(gun.settled, 1.0, rate);
        is_rested && gun.charge.is_none() && (mark - eye).normalize_or_zero().dot(gaze) > ON_TARGET
    }

    fn is_masked_by(&self, guards: &[Self]) -> bool {
        guards.iter().filter(|other| other.number != self.number && other.is_alive()).any(|other| {
            let chest = other.eye() - Vec3::Y * 0.3;
            nearest_on_segment(chest, self.eye(), self.gun.aim).distance(chest) < COMRADE_GIRTH
        })
    }

    fn announce(&mut self, is_masked: bool, world: &mut World<'_>) {
        let (tuning, skill) = (&world.stage.rules.tuning.carbine, world.stage.rules.skill());
        if is_masked {
            (self.gun.resting, world.squad.shot_gap) = (tuning.rest_seconds, PASSED_TURN_SECONDS);
            return;
        }
        self.gun.charge = Some(tuning.warning_seconds);
        world.squad.shot_gap = tuning.turn_seconds / skill.aim;
        world.log.push(EventKind::GuardAim { guard: self.name(world) }, self.eye());
    }

    /// Returns where the shot starts, and its direction.
    fn fire(&mut self, world: &mut World<'_>) -> (Vec3, Vec3) {
        let (rules, from) = (&world.stage.rules, self.muzzle(world.stage));
        let tuning = &rules.tuning.carbine;
        // Never near the middle of its spread, so that an unsettled shot is a warning, not a lottery.
        let spread = tuning.first_spread.lerp(tuning.settled_spread, self.gun.settled)
            * self.between(0.7, 1.0);
        let stray = Vec3::new(self.between(-1.0, 1.0).signum(), self.between(-0.5, 0.5), 0.0)
            * spread.to_radians();
        self.gun.resting = tuning.rest_seconds * self.between(0.8, 1.4) / rules.skill().aim;
        self.gun.charge = None;
        self.gun.shots += 1;
        self.report_shot(from, Suspicion::report(from), world);
        (from, (facing(self.gun.aim - from) * (Vec3::NEG_Z + stray)).normalize())
    }

    pub(super) fn report_shot(&self, at: Vec3, suspicion: Suspicion, world: &mut World<'_>) {
        let (range, guard) = (world.stage.rules.tuning.hearing.shot, Some(self.number));
        world.squad.noises.push(Noise { word: "shot", at, range, suspicion, guard, player: None });
    }
}
