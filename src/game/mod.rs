//! The rules. A fixed step, seeded randomness, and no clock, file, thread or unordered iteration:
//! the same input always gives the same state.

pub mod event;
pub mod fixtures;
pub mod items;
pub mod mission;
mod physics;
pub mod player;
pub mod solids;
pub mod weapons;

use std::sync::Arc;

use rand_pcg::Pcg32;
use serde::Serialize;

use crate::content::level::{EntityKind, Level};
use crate::content::rules::Rules;
use crate::input::InputFrame;
use crate::math::Pose;
use event::{Event, EventKind, Log};
use fixtures::Fixtures;
use items::Item;
use mission::Mission;
use physics::Physics;
use player::{Player, Surroundings};
use solids::Solids;

/// How far below the lowest solid the world ends.
const ABYSS_DEPTH: f32 = 10.0;

pub struct Game {
    pub stage: Stage,
    pub state: State,
    physics: Physics,
}

/// What play happens in. Only the solids change, and only to follow the [`State`].
pub struct Stage {
    pub level: Arc<Level>,
    pub rules: Rules,
    pub solids: Solids,
    abyss: f32,
}

/// Everything that changes, as plain data.
#[derive(Clone, Debug, Serialize)]
pub struct State {
    pub players: Vec<Player>,
    pub items: Vec<Item>,
    pub fixtures: Fixtures,
    pub mission: Mission,
    /// One stream a player, so that one's shots do not change another's.
    spread: Vec<Pcg32>,
}

impl Stage {
    pub fn surroundings(&self) -> Surroundings<'_> {
        Surroundings { solids: &self.solids, rules: &self.rules, abyss: self.abyss }
    }

    /// The height of the lowest solid.
    pub fn bottom(&self) -> f32 {
        self.abyss + ABYSS_DEPTH
    }

    /// Players share the spawns when there are too few.
    fn spawn(&self, player: usize) -> Pose {
        let spawns: Vec<_> =
            self.level.all(EntityKind::Spawn).map(|(_, spawn)| spawn.pose).collect();
        spawns.iter().copied().cycle().nth(player).unwrap_or_default()
    }
}

impl State {
    fn new(stage: &Stage, players: Vec<Player>) -> Self {
        Self {
            spread: (0..players.len() as u64)
                .map(|stream| Pcg32::new(stage.rules.seed, stream))
                .collect(),
            players,
            items: items::from_level(&stage.level),
            fixtures: Fixtures::new(&stage.level),
            mission: Mission::new(&stage.level),
        }
    }

    pub fn hash(&self) -> u64 {
        let mut bytes = Vec::with_capacity(4096);
        rmp_serde::encode::write(&mut bytes, self).expect("the state is plain data");
        xxhash_rust::xxh3::xxh3_64(&bytes)
    }
}

impl Game {
    pub fn new(level: Arc<Level>, rules: Rules, players: usize) -> Self {
        let abyss = level.bounds().map_or(0.0, |bounds| bounds.min.y) - ABYSS_DEPTH;
        let stage = Stage { solids: Solids::new(&level), level, rules, abyss };
        let players =
            (0..players).map(|index| Player::new(stage.spawn(index), stage.surroundings()));
        let state = State::new(&stage, players.collect());
        Self { physics: Physics::new(&stage.level), stage, state }
    }

    /// Advances by one step, given one frame for each player, and adds what happened to `events`.
    pub fn step(&mut self, inputs: &[InputFrame], events: &mut Vec<Event>) {
        let Self { stage, state, physics } = self;
        for (index, input) in inputs.iter().enumerate().take(state.players.len()) {
            let log = &mut Log { events, player: Some(index) };
            state.players[index].advance(input, stage.surroundings(), log);
            items::offer(state, index, stage);
            state.players[index].act(stage.surroundings(), log);
            items::carry(state, index, stage);
            if state.players[index].is_acting() {
                items::handle(state, index, input.grip_toggles, stage, log);
                weapons::use_weapons(state, index, stage, log);
                mission::arm_bombs(state, index, stage, log);
            }
        }

        let log = &mut Log { events, player: None };
        if !state.players.iter().all(Player::is_suspended) {
            state.fixtures.advance(stage, log);
            for (entity, offset) in state.fixtures.placements() {
                stage.solids.place(entity, offset);
                physics.place(entity, offset);
            }
            items::tumble(state, physics, stage, log);
            mission::judge(state, stage, log);
        }
        if state.players.first().is_some_and(|host| host.controls.restart.was_pressed()) {
            self.restart();
            log.push(EventKind::Restart, self.state.players[0].neck());
        }
    }

    fn restart(&mut self) {
        let Self { stage, state, physics } = self;
        stage.solids = Solids::new(&stage.level);
        *physics = Physics::new(&stage.level);
        let players = state.players.iter().enumerate();
        let players = players
            .map(|(index, player)| player.restarted(stage.spawn(index), stage.surroundings()));
        *state = State::new(stage, players.collect());
    }
}

#[cfg(test)]
mod tests;
