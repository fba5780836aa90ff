//! The rules. A fixed step, seeded randomness, and no clock, file, thread or unordered iteration:
//! the same input always gives the same state.

pub mod acoustics;
pub mod checkpoint;
pub mod drone;
pub mod event;
mod figures;
pub mod fixtures;
pub mod guards;
pub mod items;
pub mod likeness;
pub mod mission;
pub mod navigation;
pub mod outlook;
pub mod panel;
mod physics;
pub mod player;
pub mod rank;
pub mod solids;
pub mod story;
pub mod weapons;

use std::sync::Arc;

use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::content::level::{EntityKind, Level};
use crate::content::rules::Rules;
use crate::input::InputFrame;
use crate::math::{Bounds, Pose};
use checkpoint::Checkpoint;
use drone::Drone;
use event::{Event, EventKind, Log};
use fixtures::Fixtures;
use guards::cameras::Camera;
use guards::exposure::Exposure;
use guards::territory::Territory;
use guards::{Guard, Squad};
use items::Item;
use mission::Mission;
use panel::Panel;
use physics::Physics;
use player::{Player, Surroundings};
use solids::Solids;
use weapons::shells::{self, Shells};

/// How far below the lowest solid the world ends.
const ABYSS_DEPTH: f32 = 10.0;

pub struct Game {
    pub stage: Stage,
    pub state: State,
    physics: Physics,
    checkpoint: Option<Arc<Checkpoint>>,
    /// The checkpoint that play began from, if not from the beginning.
    start: Option<Arc<Checkpoint>>,
    /// Before any setting was changed in play.
    first_rules: Rules,
}

/// What play happens in. The solids change only to follow the [`State`], and the rules only by input.
#[derive(Clone)]
pub struct Stage {
    pub level: Arc<Level>,
    pub rules: Rules,
    pub solids: Solids,
    pub territory: Arc<Territory>,
    abyss: f32,
}

/// Everything that changes, as plain data.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub players: Vec<Player>,
    pub items: Vec<Item>,
    pub fixtures: Fixtures,
    pub shells: Shells,
    pub mission: Mission,
    pub guards: Vec<Guard>,
    pub cameras: Vec<Camera>,
    pub squad: Squad,
    /// These three have one for each player.
    pub exposures: Vec<Exposure>,
    pub drones: Vec<Drone>,
    pub panels: Vec<Panel>,
    #[serde(skip)]
    pub bodies: Vec<figures::Posed>,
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

    /// Moves the solids to where `state` has them, and reports each entity that has moved.
    fn follow(&mut self, state: &State, mut moved: impl FnMut(usize, Option<Pose>, Bounds)) {
        let clouds = state.shells.landed.iter().filter_map(|landed| landed.cloud(self));
        self.solids.smoke = clouds.collect();
        state.fixtures.doors.iter().for_each(|door| self.solids.shield(door.entity, door.locked));
        for (entity, shift) in state.fixtures.placements() {
            if let Some(bounds) = self.solids.place(entity, shift) {
                moved(entity, shift, bounds);
            }
        }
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
        let mut state = Self {
            drones: players.iter().map(|player| Drone::new(player, stage)).collect(),
            bodies: vec![Default::default(); players.len()],
            panels: vec![Panel::default(); players.len()],
            spread: (0..players.len() as u64)
                .map(|stream| Pcg32::new(stage.rules.seed, stream))
                .collect(),
            guards: Guard::all(stage),
            cameras: Camera::all(&stage.level),
            squad: Squad::default(),
            exposures: vec![Exposure::default(); players.len()],
            players,
            items: items::from_level(&stage.level),
            fixtures: Fixtures::new(stage),
            shells: Shells::default(),
            mission: Mission::new(&stage.level),
        };
        items::issue_loadouts(&mut state, stage);
        state
    }

    pub fn hash(&self) -> u64 {
        let mut bytes = Vec::with_capacity(4096);
        rmp_serde::encode::write(&mut bytes, self).expect("the state is plain data");
        xxhash_rust::xxh3::xxh3_64(&bytes)
    }
}

impl Game {
    pub fn new(level: Arc<Level>, rules: Rules, players: usize) -> Self {
        let solids = Solids::new(&level);
        let territory = Arc::new(Territory::survey(&level, &solids));
        let abyss = level.bounds().map_or(0.0, |bounds| bounds.min.y) - ABYSS_DEPTH;
        Self::on(Stage { level, rules, solids, territory, abyss }, players)
    }

    /// The same game before its first step. Quicker than a new one, which surveys the level again.
    pub fn rewound(&self) -> Self {
        let (rules, solids) = (self.first_rules.clone(), self.stage.solids.untouched());
        let mut game =
            Self::on(Stage { rules, solids, ..self.stage.clone() }, self.state.players.len());
        self.start.iter().for_each(|start| _ = game.resume(start.clone()));
        game
    }

    fn on(stage: Stage, players: usize) -> Self {
        let players =
            (0..players).map(|index| Player::new(stage.spawn(index), stage.surroundings()));
        let state = State::new(&stage, players.collect());
        let mut game = Self {
            physics: Physics::new(&stage.level),
            first_rules: stage.rules.clone(),
            stage,
            state,
            checkpoint: None,
            start: None,
        };
        game.place_fixtures();
        game
    }

    /// Advances by one step, given one frame for each player, and adds what happened to `events`.
    pub fn step(&mut self, inputs: &[InputFrame], events: &mut Vec<Event>) {
        let first_event = events.len();
        if let Some(change) = inputs.first().and_then(|host| host.setting) {
            change.apply(&mut self.stage.rules.settings);
        }
        for (index, input) in inputs.iter().enumerate().take(self.state.players.len()) {
            self.play(index, input, &mut Log { events, player: Some(index) });
        }
        let log = &mut Log { events, player: None };
        if !self.state.players.iter().all(Player::is_suspended) {
            self.state.fixtures.advance(&mut self.state.players, &self.stage, log);
            self.place_fixtures();
            let Self { stage, state, physics, .. } = self;
            items::tumble(state, physics, stage, log);
            shells::advance(state, stage, log);
            if state.mission.outcome == mission::Outcome::Unfinished {
                guards::step(state, stage, log.events, first_event);
            }
            state.mission.keep_score(&log.events[first_event..], &stage.level);
            mission::judge(state, stage, log);
            self.pass_checkpoints(log);
        }
        let asked = self.state.players.first().map(|host| {
            [host.controls.restart, host.controls.checkpoint].map(|button| button.was_pressed())
        });
        if let Some([_, goes_back]) = asked.filter(|asked| asked.contains(&true)) {
            self.restart(goes_back);
            log.push(EventKind::Restart, self.state.players[0].neck());
        }
        (0..self.state.players.len())
            .for_each(|index| figures::pose(&mut self.state, index, &self.stage));
    }

    fn play(&mut self, index: usize, input: &InputFrame, log: &mut Log<'_>) {
        let Self { stage, state, .. } = self;
        state.players[index].advance(input, stage.surroundings(), log);
        panel::work(state, index, stage, log);
        weapons::shotgun::brace(state, index, stage, log);
        items::offer(state, index, stage);
        let first_event = log.events.len();
        state.players[index].act(stage.surroundings(), log);
        items::carry(state, index, stage);
        if state.players[index].is_acting() {
            fixtures::touch::bring_bodies(state, index, &log.events[first_event..], stage);
            fixtures::touch::use_hands(state, index, stage, log);
            items::handle(state, index, input.grip_toggles, stage, log);
            drone::advance(state, index, stage, log);
            weapons::use_weapons(state, index, stage, log);
            drone::barrier::wear(state, index, first_event, log);
            mission::arm_bombs(state, index, stage, log);
        }
    }

    /// Brings the solids and the physics into line with the state.
    fn place_fixtures(&mut self) {
        let Self { stage, state, physics, .. } = self;
        stage.follow(state, |entity, shift, bounds| physics.place(entity, shift, bounds));
    }
}

#[cfg(test)]
mod tests;
