//! Guards and cameras.
//!
//! They learn of players through `sight`, `hearing` and `beams` alone. What decides their actions
//! is given a [`World`], which has no players in it.

mod beams;
pub mod cameras;
mod combat;
mod crowd;
mod decoys;
mod doorways;
mod drones;
pub mod evidence;
pub mod exposure;
mod gaze;
pub mod gun;
mod hearing;
mod legs;
pub mod mind;
pub mod noises;
mod portrait;
pub mod ragdoll;
mod search;
pub mod sight;
mod squad;
pub mod task;
pub mod territory;
pub mod wounds;

use glam::{FloatExt, Vec3};
use rand::RngExt;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::event::{Event, EventKind, Log};
use super::fixtures::Fixtures;
use super::{Stage, State};
use crate::content::voice::Topic;
use crate::input::{STEP_SECONDS, count_down};
use gaze::Gaze;
use gun::Gun;
use legs::Legs;
use mind::Mind;
use ragdoll::Ragdoll;
use task::Task;

pub use portrait::Portrait;
pub use squad::Squad;

/// Upright, and crouched.
const EYE_HEIGHTS: [f32; 2] = [1.66, 1.0];
/// Each guard looks in one step of so many, and they take turns.
const STEPS_BETWEEN_LOOKS: u64 = 3;
const SECONDS_BETWEEN_LOOKS: f32 = STEPS_BETWEEN_LOOKS as f32 * STEP_SECONDS;
const LOOKS_BETWEEN_EVIDENCE: u64 = 4;
/// Planning is the costly part, so a step has one plan, and one more for each so many guards.
const GUARDS_TO_A_PLAN: usize = 64;
/// Players' random streams come first.
const FIRST_STREAM: u64 = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Guard {
    pub entity: usize,
    /// Its place among the guards, and among the territory's beats.
    number: usize,
    pub legs: Legs,
    pub gaze: Gaze,
    pub mind: Mind,
    pub task: Option<Task>,
    /// The stop of its beat that it is going to.
    stop: usize,
    pub gun: Gun,
    /// From 0, upright, to 1.
    pub crouch: f32,
    pub health: f32,
    /// How much longer it reels from a wound.
    pub flinch: f32,
    /// How much longer a pulse has blinded it.
    pub dazed: f32,
    /// How near it is to shooting at a drone, from 0 to 1.
    eyeing: f32,
    /// Once it is dead.
    pub ragdoll: Option<Box<Ragdoll>>,
    random: Pcg32,
}

/// All that a guard can consult or change.
pub struct World<'a> {
    stage: &'a Stage,
    fixtures: &'a mut Fixtures,
    squad: &'a mut Squad,
    log: Log<'a>,
}

impl State {
    fn split_for_guards<'a>(
        &'a mut self,
        stage: &'a Stage,
        events: &'a mut Vec<Event>,
    ) -> (&'a mut [Guard], World<'a>) {
        let Self { guards, fixtures, squad, .. } = self;
        (guards, World { stage, fixtures, squad, log: Log { events, player: None } })
    }
}

impl Guard {
    pub fn all(stage: &Stage) -> Vec<Self> {
        let guards = stage.territory.beats.iter().enumerate().map(|(number, beat)| {
            let post = stage.level.entities[beat.entity].pose;
            Self {
                entity: beat.entity,
                number,
                legs: Legs::new(post.position, beat.post, &stage.solids),
                gaze: Gaze::new(post.yaw()),
                mind: Mind::new(post.position),
                task: None,
                stop: 0,
                gun: Gun::default(),
                crouch: 0.0,
                health: stage.rules.tuning.guard.health,
                flinch: 0.0,
                dazed: 0.0,
                eyeing: 0.0,
                ragdoll: None,
                random: Pcg32::new(stage.rules.seed, FIRST_STREAM + number as u64),
            }
        });
        guards.collect()
    }

    pub fn is_alive(&self) -> bool {
        self.ragdoll.is_none()
    }

    /// The middle of its head.
    pub fn eye(&self) -> Vec3 {
        self.legs.feet + Vec3::Y * EYE_HEIGHTS[0].lerp(EYE_HEIGHTS[1], self.crouch)
    }

    fn name(&self, world: &World<'_>) -> String {
        world.stage.level.name(self.entity)
    }

    fn say(&self, topic: Topic, world: &mut World<'_>) {
        world.log.push(EventKind::GuardSays { guard: self.name(world), topic }, self.eye());
    }

    fn between(&mut self, least: f32, most: f32) -> f32 {
        least.lerp(most, self.random.random())
    }
}

fn living(guards: &mut [Guard]) -> impl Iterator<Item = &mut Guard> {
    guards.iter_mut().filter(|guard| guard.is_alive())
}

/// `events` from `first` on are what has happened so far in this step.
pub fn step(state: &mut State, stage: &Stage, events: &mut Vec<Event>, first: usize) {
    if state.guards.is_empty() && state.cameras.is_empty() {
        return;
    }
    state.squad.begin_step(&state.guards, &state.fixtures);
    // Guards know the defenders, and think nothing of what they do.
    let is_heeded = |event: &&Event| !event.player.is_some_and(|doer| state.party.defends(doer));
    let happened: Vec<_> = events[first..].iter().filter(is_heeded).cloned().collect();
    sense(state, stage, &happened, events);

    let (guards, mut world) = state.split_for_guards(stage, events);
    for guard in living(guards) {
        count_down(&mut guard.flinch);
        count_down(&mut guard.dazed);
        guard.reflect(&mut world);
        guard.carry_on(&mut world);
        guard.turn(&world);
    }
    plan(guards, &mut world);
    squad::heed_alarm(guards, &mut world, first);
    crowd::walk(state, stage, events);
    gun::work_all(state, stage, events);
    decoys::see_through(state, stage, events, first);
    state.squad.was_busy |= !state.squad.noises.is_empty();
    let is_sighting = |event: &&Event| matches!(event.kind, EventKind::Sighting { .. });
    state.mission.sightings += events[first..].iter().filter(is_sighting).count();
}

fn sense(state: &mut State, stage: &Stage, happened: &[Event], events: &mut Vec<Event>) {
    let noises = noises::of_step(state, happened, stage);
    state.squad.was_busy = !noises.is_empty();
    exposure::update(state, happened, &noises, stage);
    let clues = evidence::clues(state);
    let State { guards, cameras, exposures, fixtures, squad, drones, players, party, .. } = state;
    let world = &mut World { stage, fixtures, squad, log: Log { events, player: None } };
    beams::witness(guards, happened, world);
    hearing::spread(guards, noises, world);
    sight::judge_teleports(guards, cameras, exposures, happened, world);
    let decoys = decoys::on_show(drones, world);
    let figures = [exposures.as_slice(), &decoys];
    let mut on_show = drones::on_show(drones, players, world);
    on_show.retain(|&mut (owner, ..)| party.has(owner) && !party.defends(owner));
    for guard in living(guards) {
        let turn = world.squad.clock + guard.number as u64;
        if turn.is_multiple_of(STEPS_BETWEEN_LOOKS) {
            guard.look_for(figures, world);
            guard.look_for_drones(&on_show, drones, world);
        }
        if turn.is_multiple_of(STEPS_BETWEEN_LOOKS * LOOKS_BETWEEN_EVIDENCE) {
            guard.look_at(&clues, world);
        }
    }
    cameras.iter_mut().for_each(|camera| camera.watch(figures, &clues, world));
    world.squad.decoys = decoys;
}

fn plan(guards: &mut [Guard], world: &mut World<'_>) {
    let (count, first) = (guards.len(), world.squad.next_to_plan);
    let mut plans = 1 + count / GUARDS_TO_A_PLAN;
    for index in (first..count).chain(0..first) {
        let guard = &mut guards[index];
        if !guard.is_alive() || !guard.needs_plan() {
            continue;
        }
        guard.plan(world);
        (world.squad.next_to_plan, world.squad.was_busy) = (index + 1, true);
        plans -= 1;
        if plans == 0 {
            return;
        }
    }
}

#[cfg(test)]
mod tests;
