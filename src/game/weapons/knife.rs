//! The knife: silent, and deadly to a guard who has not noticed the player.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::game::event::{EventKind, Log};
use crate::game::guards::mind::Alertness;
use crate::game::guards::wounds::{self, Wound};
use crate::game::player::Player;
use crate::game::{Stage, State};
use crate::input::{STEP_SECONDS, count_down};
use crate::math::{Pose, Side};

/// In the knife's space.
const TIP: Vec3 = Vec3::new(0.0, 0.0, -0.24);
/// A fitted speed peaks a moment before the blade arrives, so it is remembered: it fades by this
/// many m/s in a second.
const SPEED_FADE: f32 = 8.0;
/// How far a stab by the trigger reaches.
const LUNGE: f32 = 0.9;
const RECOVERY_SECONDS: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Thrust {
    speed: f32,
    recovering: f32,
}

pub(super) fn wield(
    state: &mut State,
    player: usize,
    hand: Side,
    knife: Pose,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    let wielder = &mut state.players[player];
    let speed = wielder.tracking.hands[hand].motion.velocity().map(Vec3::length);
    let lunges = stage.rules_of(player).settings.uses_buttons()
        && wielder.controls.trigger[hand].was_pressed();
    let tip = if lunges {
        knife.position + wielder.hands[hand].aim.forward() * LUNGE
    } else {
        knife * TIP
    };
    let (eyes, thrust) = (wielder.eyes(&stage.solids), &mut wielder.hands[hand].thrust);
    thrust.speed = speed.map_or(0.0, |speed| speed.max(thrust.speed - SPEED_FADE * STEP_SECONDS));
    if !count_down(&mut thrust.recovering)
        || (thrust.speed < stage.rules.tuning.knife.speed && !lunges)
    {
        return;
    }
    let tip = stage.solids.reach(knife.position, tip, 0.0);
    if let Some(at) = cut(state, player, [knife.position, tip], eyes, stage, log) {
        state.players[player].hands[hand].thrust.recovering = RECOVERY_SECONDS;
        log.push(EventKind::Stab { hand: Some(hand) }, at);
    }
}

/// Wounds the first enemy on a blade's line. `origin` is where its victim thinks it came from.
pub fn cut(
    state: &mut State,
    wielder: usize,
    [from, to]: [Vec3; 2],
    origin: Vec3,
    stage: &Stage,
    log: &mut Log<'_>,
) -> Option<Vec3> {
    let (State { players, party, guards, .. }, tuning) = (&mut *state, &stage.rules.tuning);
    let is_enemy =
        |other: &&mut Player| other.is_alive() && party.are_opponents(wielder, other.seat);
    for victim in players.iter_mut().filter(is_enemy) {
        let Some(at) = victim.entry(from, to, stage.surroundings()) else { continue };
        let is_from_behind = victim.head().forward().dot(origin - at) < 0.0;
        let amount = if is_from_behind { tuning.health.full } else { tuning.knife.damage };
        victim.hurt(amount, &mut Log { events: log.events, player: Some(victim.seat) });
        return Some(at);
    }
    let mut guards = guards.iter().enumerate().filter(|_| !party.defends(wielder));
    let (number, wound) =
        guards.find_map(|(number, guard)| Some((number, guard.wound_by(from, to)?)))?;
    let is_ready = state.guards[number].mind.alertness == Alertness::Combat;
    let amount = if is_ready { tuning.knife.damage } else { tuning.guard.health };
    wounds::hurt(state, number, (Wound { from: origin, ..wound }, amount), "knife", stage, log);
    Some(wound.at)
}
