//! Which events make a sound that guards can hear, and how far each carries.

use glam::{FloatExt, Vec3};

use super::mind::{Suspicion, Weight};
use crate::content::voice::Topic;
use crate::game::event::{Event, EventKind};
use crate::game::{Stage, State};

/// Sounds made at the feet are traced from this high, clear of steps and kerbs.
const OFF_THE_FLOOR: Vec3 = Vec3::new(0.0, 0.5, 0.0);
/// An impact at this speed carries its furthest.
const HARDEST_THROW: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub struct Noise {
    pub word: &'static str,
    pub at: Vec3,
    pub range: f32,
    /// What a guard who hears it makes of it.
    pub suspicion: Suspicion,
    /// Who made it, if a guard or a player did.
    pub guard: Option<usize>,
    pub player: Option<usize>,
}

impl Noise {
    pub fn new(word: &'static str, at: Vec3, range: f32, weight: Weight) -> Self {
        let topic = if weight == Weight::Faint { Topic::Noise } else { Topic::Search };
        Self {
            word,
            at,
            range,
            suspicion: Suspicion { at, weight, topic },
            guard: None,
            player: None,
        }
    }
}

/// The weightiest come first.
pub fn of_step(state: &mut State, happened: &[Event], stage: &Stage) -> Vec<Noise> {
    let mut noises = std::mem::take(&mut state.squad.noises);
    for event in happened {
        let made = [of_event(event, state, stage), of_landing_round(event, stage)];
        noises.extend(
            made.into_iter().flatten().map(|noise| Noise { player: event.player, ..noise }),
        );
    }
    noises.sort_by_key(|noise| std::cmp::Reverse(noise.suspicion.weight));
    noises
}

/// How far a player's footstep would carry now.
pub fn step_range(state: &State, player: usize, stage: &Stage) -> f32 {
    let tuning = &stage.rules.tuning.hearing;
    let softness = if state.exposures[player].is_crouched { 0.5 } else { 1.0 };
    tuning.sneak.lerp(tuning.step, state.players[player].haste(&stage.rules)) * softness
}

pub fn of_event(event: &Event, state: &State, stage: &Stage) -> Option<Noise> {
    let (tuning, at) = (&stage.rules.tuning.hearing, event.at);
    let faint = |word, at, range| Some(Noise::new(word, at, range, Weight::Faint));
    match event.kind {
        EventKind::Footstep { .. } => {
            faint("step", at + OFF_THE_FLOOR, step_range(state, event.player?, stage))
        }
        EventKind::DecoyStep { range } => faint("step", at + OFF_THE_FLOOR, range),
        EventKind::Land { speed } => faint("landing", at + OFF_THE_FLOOR, speed * tuning.landing),
        EventKind::Teleport { .. } => faint("landing", at + OFF_THE_FLOOR, tuning.teleport),
        EventKind::Impact { speed, .. } => {
            faint("impact", at, tuning.thrown * (speed / HARDEST_THROW).min(1.0).sqrt())
        }
        EventKind::CylinderClose { flicked: true, .. } => faint("snap", at, tuning.snap),
        EventKind::CylinderClose { .. }
        | EventKind::DryFire { .. }
        | EventKind::DoorLocked { .. } => faint("click", at, tuning.snap / 2.0),
        EventKind::Kill { .. } => faint("fall", at, tuning.snap / 2.0),
        EventKind::GlassBreak { .. }
        | EventKind::LampBreak { .. }
        | EventKind::CameraBreak { .. } => faint("breaking", at, tuning.breaking),
        EventKind::Dash { to, .. } => faint("dash", to + OFF_THE_FLOOR, tuning.dash),
        EventKind::DroneDown { .. } => faint("fall", at, tuning.snap),
        EventKind::Chirp { .. } => faint("noisemaker", at, tuning.noisemaker),
        EventKind::ShellLand { .. } => faint("impact", at + Vec3::Y * 0.05, tuning.thrown / 2.0),
        EventKind::Shot { weapon: "launcher", .. } => faint("launch", at, tuning.launch),
        EventKind::Shot { ricochet: true, .. } => faint("beam", at, tuning.beam_muzzle),
        EventKind::Shot { .. } => Some(Noise::new("shot", at, tuning.shot, Weight::Plain)),
        _ => None,
    }
}

/// A plain round may land near a guard who is too far off to hear it fired.
fn of_landing_round(event: &Event, stage: &Stage) -> Option<Noise> {
    let EventKind::Shot { paths, ricochet: false, landed: true, .. } = &event.kind else {
        return None;
    };
    let &[from, to] = paths.first()?.last_chunk()?;
    Some(Noise::new(
        "impact",
        to.move_towards(from, 0.05),
        stage.rules.tuning.hearing.snap,
        Weight::Faint,
    ))
}
