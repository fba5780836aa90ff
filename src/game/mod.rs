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
pub mod party;
mod physics;
pub mod player;
pub mod rank;
pub mod snapshot;
pub mod solids;
mod stage;
pub mod story;
pub mod weapons;

use std::cell::RefCell;
use std::sync::Arc;

use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::content::level::Level;
use crate::content::rules::Rules;
use crate::input::InputFrame;
use checkpoint::Checkpoint;
use drone::Drone;
use event::{Event, Log};
use fixtures::Fixtures;
use guards::cameras::Camera;
use guards::exposure::Exposure;
use guards::{Guard, Squad};
use items::Item;
use mission::Mission;
use panel::Panel;
use party::hindsight::Hindsight;
use party::{HOST, Party, Turn, markers, rescue};
pub use physics::Chore;
use physics::Physics;
use player::{Form, Player};
use weapons::shells::{self, Shells};

pub use stage::Stage;

/// Two programs with the same id were built from the same source, and play alike.
pub const BUILD: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("OUTCAST_SOURCE_HASH"));

pub struct Game {
    pub stage: Stage,
    pub state: State,
    physics: Physics,
    hindsight: Hindsight,
    checkpoint: Option<Arc<Checkpoint>>,
    /// The checkpoint that play began from, if not from the beginning.
    start: Option<Arc<Checkpoint>>,
    /// Before any setting was changed in play.
    first_rules: Rules,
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
    #[serde(default)]
    pub party: Party,
}

impl State {
    /// With nobody in it yet.
    fn new(stage: &Stage, party: Party) -> Self {
        let (players, exposures, drones, panels, bodies, spread) = Default::default();
        Self {
            players,
            items: items::from_level(&stage.level),
            fixtures: Fixtures::new(stage),
            shells: Shells::default(),
            mission: Mission::new(&stage.level),
            guards: Guard::all(stage),
            cameras: Camera::all(&stage.level),
            squad: Squad::default(),
            exposures,
            drones,
            panels,
            bodies,
            spread,
            party,
        }
    }

    /// Adds the player of the next seat, with the level's loadout.
    fn add(&mut self, player: Player, stage: &Stage) {
        let (seat, is_equipped) = (player.seat, player.form == Form::Body);
        self.drones.push(Drone::new(&player, stage));
        self.panels.push(Panel::default());
        self.exposures.push(Exposure::default());
        self.bodies.push(Default::default());
        self.spread.push(Pcg32::new(stage.rules.seed, seat as u64));
        self.players.push(player);
        if is_equipped {
            items::issue_loadout(self, seat, stage);
        }
    }

    /// Puts a player in place of the one in their seat. The battery and the panel's page are kept.
    fn reseat(&mut self, player: Player, stage: &Stage) {
        let (seat, mut drone, mut panel) =
            (player.seat, Drone::new(&player, stage), Panel::default());
        (drone.battery, panel.page) = (self.drones[seat].battery, self.panels[seat].page);
        (self.players[seat], self.drones[seat], self.panels[seat]) = (player, drone, panel);
    }

    /// The world waits only while everyone has paused.
    pub fn is_at_a_standstill(&self) -> bool {
        self.players.iter().all(Player::is_suspended) && self.party.contest().is_none()
    }

    pub fn hash(&self) -> u64 {
        thread_local!(static BYTES: RefCell<Vec<u8>> = RefCell::new(Vec::with_capacity(1 << 18)));
        BYTES.with_borrow_mut(|bytes| {
            bytes.clear();
            rmp_serde::encode::write(bytes, self).expect("the state is plain data");
            xxhash_rust::xxh3::xxh3_64(bytes)
        })
    }
}

impl Game {
    pub fn new(level: Arc<Level>, rules: Rules) -> Self {
        Self::on(Stage::new(level, rules))
    }

    /// The same game before its first step. Quicker than a new one, which surveys the level again.
    pub fn rewound(&self) -> Self {
        let mut game = Self::on(self.stage.untouched(self.first_rules.clone()));
        self.start.iter().for_each(|start| _ = game.resume(start.clone()));
        game
    }

    fn on(stage: Stage) -> Self {
        let mut state = State::new(&stage, Party::default());
        state.add(Player::new(HOST, stage.spawn(HOST, &state.party), stage.surroundings()), &stage);
        let mut game = Self {
            physics: Physics::new(&stage.level),
            hindsight: Hindsight::default(),
            first_rules: stage.rules.clone(),
            stage,
            state,
            checkpoint: None,
            start: None,
        };
        game.place_fixtures();
        game
    }

    /// The one who plays on this machine.
    pub fn player(&self) -> &Player {
        &self.state.players[self.stage.local]
    }

    /// Whether, in the last step, nothing tumbled, and no way was sought for a guard, a drone or a
    /// sound. Those are the work of rapier and polyanya, and of searches with no set size.
    pub fn is_settled(&self) -> bool {
        !self.physics.is_astir
            && !self.state.squad.was_busy
            && !self.state.drones.iter().any(Drone::is_finding_a_way)
    }

    /// What another thread could do now, to shorten the next step.
    pub fn chore(&self) -> Option<Chore> {
        self.physics.chore()
    }

    /// Advances solo play by one step, and adds what happened to `events`.
    pub fn step(&mut self, input: &InputFrame, events: &mut Vec<Event>) {
        self.step_with(input, &[], events);
    }

    /// The same, with the turns of whoever else is playing.
    pub fn step_with(&mut self, input: &InputFrame, turns: &[Turn], events: &mut Vec<Event>) {
        let first_event = events.len();
        self.play(HOST, input, 0, &mut Log { events, player: Some(HOST) });
        turns.iter().for_each(|turn| self.take_turn(turn, events));
        let log = &mut Log { events, player: None };
        if !self.state.is_at_a_standstill() {
            self.advance_world(first_event, log);
        }
        let controls = &self.state.players[HOST].controls;
        let goes_back = controls.checkpoint.was_pressed();
        if goes_back || controls.restart.was_pressed() {
            self.state.party.versus.iter_mut().for_each(|versus| *versus = Default::default());
            self.restart(goes_back, log);
        }
        self.pose_figures();
        if self.state.party.is_open() {
            self.hindsight.note(&self.state);
        }
    }

    fn advance_world(&mut self, first_event: usize, log: &mut Log<'_>) {
        self.state.fixtures.advance(&mut self.state.players, &self.stage, log);
        self.place_fixtures();
        let Self { stage, state, physics, .. } = self;
        items::tumble(state, physics, stage, log);
        shells::advance(state, stage, log);
        if state.mission.outcome == mission::Outcome::Unfinished {
            guards::step(state, stage, log.events, first_event);
        }
        rescue::advance(state, stage, log);
        markers::fade(state);
        state.mission.keep_score(&log.events[first_event..], &stage.level);
        if state.party.contest().is_none() {
            mission::judge(state, stage, log);
            self.pass_checkpoints(log);
        }
        self.referee(first_event, log);
    }

    /// One step of one player. A guest runs it too, to predict its own, but leaves out the drone.
    fn play(&mut self, index: usize, input: &InputFrame, lag: u8, log: &mut Log<'_>) {
        let Self { stage, state, hindsight, .. } = self;
        let is_host = stage.local == HOST;
        input.setting.iter().for_each(|it| it.apply(&mut stage.rules_of_mut(index).settings));
        let around = stage.surroundings_of(index);
        let input = &state.players[index].plausible(input, around.rules);
        state.players[index].advance(input, around, log);
        if state.players[index].form != Form::Body {
            if is_host {
                drone::piloted::advance(state, index, stage, log);
            }
            return;
        }
        panel::work(state, index, stage, log);
        weapons::shotgun::brace(state, index, stage, log);
        items::offer(state, index, stage);
        let first_event = log.events.len();
        state.players[index].act(around, log);
        items::carry(state, index, stage);
        if state.players[index].is_acting() {
            fixtures::touch::bring_bodies(state, index, &log.events[first_event..], stage);
            fixtures::touch::use_hands(state, index, stage, log);
            items::handle(state, index, input.grip_toggles, stage, log);
            if is_host {
                drone::advance(state, index, stage, log);
            }
            hindsight.swap(state, index, lag);
            weapons::use_weapons(state, index, stage, log);
            hindsight.swap(state, index, lag);
            drone::barrier::wear(state, index, first_event, log);
            mission::arm_bombs(state, index, stage, log);
            markers::point(state, index, stage, log);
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
