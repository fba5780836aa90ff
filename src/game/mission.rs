//! Arming bombs, and winning or losing.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::event::{Event, EventKind, Log};
use super::items::Place;
use super::party::HOST;
use super::player::Player;
use super::{Stage, State};
use crate::content::level::{EntityKind, ItemKind, Level};
use crate::input::{STEP_SECONDS, count_down};
use crate::math::{Pose, Side, level};

const ARMING_TICK_SECONDS: f32 = 0.5;
/// From a site's surface to the middle of a bomb stuck on it.
const STAND_OFF: f32 = 0.06;
/// An exit may be placed on the floor or at the height of the eyes.
pub const EXIT_HEIGHT: f32 = 2.0;
pub const EXIT_DEPTH: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Unfinished,
    Won,
    Lost,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mission {
    pub outcome: Outcome,
    /// Played, without pauses, until the outcome.
    pub steps: u64,
    /// The entities of the sites that still need a bomb.
    pub open_sites: Vec<usize>,
    /// Seconds left to reach an exit, once every bomb is armed.
    pub fuse: Option<f32>,
    pub sightings: usize,
    pub alarms: usize,
    /// The entities that goals name, and that have been dealt with.
    pub achieved: Vec<usize>,
}

impl Mission {
    pub fn new(level: &Level) -> Self {
        let open_sites = level.all(EntityKind::BombSite).map(|(index, _)| index).collect();
        let (steps, fuse, sightings, alarms, achieved) = Default::default();
        Self { outcome: Outcome::Unfinished, steps, open_sites, fuse, sightings, alarms, achieved }
    }

    pub(super) fn keep_score(&mut self, happened: &[Event], level: &Level) {
        for event in happened.iter().filter(|_| self.outcome == Outcome::Unfinished) {
            let name = match &event.kind {
                EventKind::Alarm { .. } => {
                    self.alarms += 1;
                    continue;
                }
                EventKind::Use { name, hand: Some(_), .. }
                | EventKind::Hack { name }
                | EventKind::PickUp { name, .. }
                | EventKind::Damage { target: name, part: None, .. }
                | EventKind::Kill { guard: name, .. } => name,
                _ => continue,
            };
            let wanted = level.brief().goals.iter().filter_map(|goal| goal.entity(level));
            for entity in wanted.filter(|&entity| level.entities[entity].name == *name) {
                if !self.achieved.contains(&entity) {
                    self.achieved.push(entity);
                }
            }
        }
    }

    /// Counts one step, and returns whether the fuse has burnt down.
    pub(super) fn tick(&mut self, heard_at: Vec3, log: &mut Log<'_>) -> bool {
        self.steps += 1;
        let Some(fuse) = &mut self.fuse else { return false };
        let whole_seconds = fuse.ceil();
        let has_burnt_down = count_down(fuse);
        if fuse.ceil() < whole_seconds {
            log.push(EventKind::BombTick { hand: None }, heard_at);
        }
        has_burnt_down
    }
}

impl State {
    pub fn cause_of_loss(&self) -> &'static str {
        match self.mission.fuse {
            Some(0.0) => "The fuse ran out.",
            _ if self.party.count() > 1 => "Everyone is down.",
            _ => "You died.",
        }
    }
}

pub fn arm_bombs(state: &mut State, player: usize, stage: &Stage, log: &mut Log<'_>) {
    let (tuning, defends) = (&stage.rules.tuning.bomb, state.party.defends(player));
    for hand in Side::BOTH.into_iter().filter(|_| !defends) {
        let holder = &mut state.players[player];
        let Some(index) =
            holder.hands[hand].item.filter(|&item| state.items[item].kind == ItemKind::Bomb)
        else {
            continue;
        };
        let bomb = &mut state.items[index];
        let at = bomb.pose.position;
        let is_near =
            |&site: &usize| stage.level.entities[site].pose.position.distance(at) <= tuning.reach;
        let site = state.mission.open_sites.iter().copied().find(is_near);
        let Some(site) = site.filter(|_| holder.controls.trigger[hand].is_down()) else {
            bomb.arming_seconds = 0.0;
            continue;
        };
        holder.controls.trigger[hand].spend();

        if bomb.arming_seconds % ARMING_TICK_SECONDS < STEP_SECONDS {
            log.push(EventKind::BombTick { hand: Some(hand) }, at);
        }
        bomb.arming_seconds += STEP_SECONDS;
        if bomb.arming_seconds >= tuning.arm_seconds - STEP_SECONDS / 2.0 {
            let placed = &stage.level.entities[site];
            bomb.pose = placed.pose * Pose::at(Vec3::NEG_Z * STAND_OFF);
            state.move_item(index, Place::Planted);
            state.bring_up_a_bomb(player);
            // In versus, either site will do.
            let is_versus = state.party.contest().is_some();
            state.mission.open_sites.retain(|&open| open != site && !is_versus);
            if state.mission.open_sites.is_empty() {
                state.mission.fuse = Some(stage.level.brief().fuse);
            }
            log.push(EventKind::BombArmed { site: placed.name.clone(), hand }, at);
        }
    }
}

pub fn judge(state: &mut State, stage: &Stage, log: &mut Log<'_>) {
    let State { mission, players, .. } = state;
    if mission.outcome != Outcome::Unfinished {
        return;
    }
    let at = players[HOST].neck();
    let has_burnt_down = mission.tick(at, log);
    let living = || players.iter().filter(|player| player.is_alive());
    // Someone who has stepped away does not keep the others in the building.
    let is_away = |player: &Player| player.is_suspended() || !player.tracking.head_seen;
    let are_out = || {
        living().any(|player| is_out(player, stage))
            && living().all(|player| is_away(player) || is_out(player, stage))
    };
    if living().next().is_none() || has_burnt_down {
        mission.outcome = Outcome::Lost;
        log.push(EventKind::Lost, at);
    } else if mission.fuse.is_some() && are_out() {
        (mission.outcome, mission.fuse) = (Outcome::Won, None);
        log.push(EventKind::Won, at);
    }
}

/// Where there is no exit, everywhere is one.
fn is_out(player: &Player, stage: &Stage) -> bool {
    let mut exits = stage.level.all(EntityKind::Exit).peekable();
    exits.peek().is_none()
        || exits.any(|(_, exit)| {
            let offset = exit.pose.position - player.body.feet;
            // It may be set a little into a door, but not behind a wall.
            let front =
                exit.pose.position.with_y(player.neck().y).move_towards(player.neck(), EXIT_DEPTH);
            level(offset).length() <= stage.rules.tuning.bomb.exit_radius
                && offset.y.abs() <= EXIT_HEIGHT
                && stage.solids.is_clear(player.neck(), front)
        })
}
