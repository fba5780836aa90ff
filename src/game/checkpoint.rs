//! Checkpoints, and starting again: from the last one after a loss or when asked, and otherwise
//! from the beginning.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::drone::Drone;
use super::event::{EventKind, Log};
use super::guards::mind::Alertness;
use super::items::Place;
use super::mission::Outcome;
use super::party::{HOST, rescue};
use super::player::{Form, Player};
use super::{Game, Stage, State};
use crate::content::level::EntityKind;
use crate::math::Pose;

const REACH: f32 = 1.5;

/// Saves and recordings store this, and all of [`State`], by field name. Add to them with
/// defaults; never rename.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    /// `None` for one that was taken where the player happened to be.
    entity: Option<usize>,
    /// Of the level and its navigation mesh, which the state refers to by number.
    stage_hash: u64,
    state: State,
}

impl Stage {
    fn hash(&self) -> u64 {
        let mut hash = xxhash_rust::xxh3::Xxh3::new();
        for entity in &self.level.entities {
            hash.update(entity.name.as_bytes());
            hash.update(bytemuck::bytes_of(&entity.pose.position));
        }
        let polygons = self.territory.mesh.polygons.iter();
        polygons.for_each(|polygon| hash.update(bytemuck::cast_slice(&polygon.corners)));
        hash.digest()
    }
}

impl State {
    /// Gives back what is not stored: what follows from the level. `None` if it is another level's.
    fn completed(mut self, fresh: &Self) -> Option<Self> {
        let shape = |state: &Self| {
            let Self { players, drones, panels, exposures, guards, fixtures, .. } = state;
            let each = [players.len(), drones.len(), panels.len(), exposures.len()];
            (each, guards.len(), fixtures.doors.len(), fixtures.lamps.len())
        };
        if shape(&self) != shape(fresh) {
            return None;
        }
        let fixtures = std::mem::take(&mut self.fixtures).completed(&fresh.fixtures);
        Some(Self { fixtures, bodies: fresh.bodies.clone(), ..self })
    }
}

impl Game {
    pub fn checkpoint(&self) -> Option<&Arc<Checkpoint>> {
        self.checkpoint.as_ref()
    }

    /// Makes a game that has not begun carry on from a checkpoint, exactly as the game that took
    /// it did. Returns false, and changes nothing, if the level is no longer the same.
    #[must_use]
    pub fn resume(&mut self, start: Arc<Checkpoint>) -> bool {
        let state = start.state.clone().completed(&self.state);
        let Some(state) = state.filter(|_| start.stage_hash == self.stage.hash()) else {
            return false;
        };
        self.state = state;
        self.checkpoint = Some(Arc::new(self.snapshot(start.entity)));
        self.start = Some(start);
        self.rebuild();
        true
    }

    /// Whether this moment would be a safe one to come back to.
    pub fn can_be_left(&self) -> bool {
        let has_headroom = self.state.exposures.iter().all(|exposure| !exposure.is_crouched);
        self.state.mission.steps > 0 && has_headroom && self.is_safe()
    }

    pub fn bookmark(&self) -> Option<Checkpoint> {
        self.can_be_left().then(|| self.snapshot(None))
    }

    /// A checkpoint of the game as it is, but for where the player stands.
    pub fn bookmark_at(&self, place: Pose) -> Checkpoint {
        let mut checkpoint = self.snapshot(None);
        for player in &mut checkpoint.state.players {
            *player = player.restarted(place, self.stage.surroundings());
        }
        checkpoint
    }

    fn snapshot(&self, entity: Option<usize>) -> Checkpoint {
        Checkpoint { entity, stage_hash: self.stage.hash(), state: self.state.clone() }
    }

    /// Going back must never be a trap, and nothing may be under way that is not stored.
    fn is_safe(&self) -> bool {
        let State { players, mission, guards, squad, drones, .. } = &self.state;
        let mut living = guards.iter().filter(|guard| guard.is_alive());
        let mut standing = players.iter().filter(|player| player.is_alive());
        mission.outcome == Outcome::Unfinished
            && mission.fuse.is_none()
            && standing.all(|player| player.body.grounded && !player.is_gliding())
            && living.all(|guard| guard.mind.alertness == Alertness::Unaware)
            && squad.is_silent()
            && !drones.iter().any(Drone::is_finding_a_way)
    }

    pub(super) fn pass_checkpoints(&mut self, log: &mut Log<'_>) {
        // One player's alone, or two who stood at two checkpoints would take them by turns.
        let leader = self.state.players.iter().find(|player| player.is_alive());
        let (Some(player), stage) = (leader, &self.stage) else { return };
        let last = self.checkpoint.as_ref().and_then(|last| last.entity);
        let reached = stage.level.all(EntityKind::Checkpoint).find(|&(entity, placed)| {
            let at = placed.pose.position;
            Some(entity) != last
                && at.distance(player.body.feet) <= REACH
                && stage.solids.is_clear(player.neck(), at.with_y(at.y + 0.2))
        });
        let Some((entity, placed)) = reached.filter(|_| self.is_safe()) else { return };
        log.push(EventKind::Checkpoint { checkpoint: placed.name.clone() }, placed.pose.position);
        self.checkpoint = Some(Arc::new(self.snapshot(Some(entity))));
        // rapier's caches are not stored, so unbroken play must lose them here too.
        self.rebuild();
    }

    fn rebuild(&mut self) {
        (self.stage.solids, self.physics) = (self.stage.solids.untouched(), self.physics.emptied());
        self.place_fixtures();
    }

    /// Whoever was not standing at the last checkpoint starts beside someone who was.
    pub(super) fn starting_place(&self, seat: usize) -> Pose {
        let saved = self.checkpoint.iter().flat_map(|checkpoint| &checkpoint.state.players);
        let standing = saved.filter(|player| player.is_alive());
        // Their own saved self comes first, since false is less than true.
        match standing.min_by_key(|player| player.seat != seat) {
            Some(saved) => Pose::turned(saved.body.feet, saved.head().yaw()),
            None => self.stage.spawn(seat, &self.state.party),
        }
    }

    pub(super) fn restart(&mut self, keeps_checkpoint: bool, log: &mut Log<'_>) {
        let has_lost = self.state.mission.outcome == Outcome::Lost;
        self.checkpoint.take_if(|_| !keeps_checkpoint && !has_lost);
        self.stage.solids = self.stage.solids.untouched();
        let restarted = |player: &Player| {
            let (seat, page) = (player.seat, self.state.panels[player.seat].page);
            (player.restarted(self.starting_place(seat), self.stage.surroundings_of(seat)), page)
        };
        let players: Vec<_> = self.state.players.iter().map(restarted).collect();
        let Self { stage, state, checkpoint, .. } = self;
        let mut party = std::mem::take(&mut state.party);
        party.restarts += u32::from(party.is_open());
        party.seats.iter_mut().for_each(|seat| (seat.tended, seat.marker) = (None, None));
        *state = match checkpoint {
            Some(checkpoint) => State { party, ..checkpoint.state.clone() },
            None => State::new(stage, party),
        };
        for (player, page) in players {
            let seat = player.seat;
            if seat < state.players.len() {
                state.reseat(player, stage);
            } else {
                state.add(player, stage);
            }
            state.panels[seat].page = page;
        }
        state.empty_hands(stage, log);
        self.hindsight = Default::default();
        self.rebuild();
        log.push(EventKind::Restart, self.state.players[HOST].neck());
    }
}

impl State {
    /// The real hands are no longer closed on what they held at a checkpoint, and some of the
    /// players may have left since.
    fn empty_hands(&mut self, stage: &Stage, log: &mut Log<'_>) {
        for index in 0..self.items.len() {
            match self.items[index].bearer() {
                Some(_) if self.items[index].kind.is_mounted() => {
                    self.items[index].put(Place::Untouched)
                }
                Some(player) => _ = self.put_by(index, player),
                None => {}
            }
        }
        for seat in 0..self.players.len() {
            if self.players[seat].form != Form::Body {
                rescue::disarm(self, seat, stage, log);
            }
        }
    }
}
