//! Starting again: from the last checkpoint after a loss or when asked, and otherwise from the beginning.

use super::drone::Drone;
use super::event::{EventKind, Log};
use super::guards::mind::Alertness;
use super::items::Place;
use super::mission::Outcome;
use super::panel::Panel;
use super::physics::Physics;
use super::solids::Solids;
use super::{Game, State};
use crate::content::level::EntityKind;
use crate::math::Pose;

const REACH: f32 = 1.5;

pub struct Checkpoint {
    entity: usize,
    state: State,
}

impl Game {
    pub fn has_checkpoint(&self) -> bool {
        self.checkpoint.is_some()
    }

    /// A checkpoint is taken only in safety, so that going back to it is never a trap.
    pub(super) fn pass_checkpoints(&mut self, log: &mut Log<'_>) {
        let (state, stage) = (&self.state, &self.stage);
        let Some(player) = state.players.first().filter(|player| player.body.grounded) else {
            return;
        };
        let is_new =
            |entity: usize| self.checkpoint.as_ref().is_none_or(|last| last.entity != entity);
        let reached = stage.level.all(EntityKind::Checkpoint).find(|&(entity, placed)| {
            let at = placed.pose.position;
            is_new(entity)
                && at.distance(player.body.feet) <= REACH
                && stage.solids.is_clear(player.neck(), at.with_y(at.y + 0.2))
        });
        let is_safe = || {
            state.mission.outcome == Outcome::Unfinished
                && state.mission.fuse.is_none()
                && state
                    .guards
                    .iter()
                    .all(|guard| !guard.is_alive() || guard.mind.alertness == Alertness::Unaware)
        };
        if let Some((entity, placed)) = reached.filter(|_| is_safe()) {
            log.push(
                EventKind::Checkpoint { checkpoint: placed.name.clone() },
                placed.pose.position,
            );
            self.checkpoint = Some(Checkpoint { entity, state: state.clone() });
        }
    }

    pub(super) fn restart(&mut self, keeps_checkpoint: bool) {
        let pages: Vec<_> = self.state.panels.iter().map(|panel| panel.page).collect();
        let Self { stage, state, physics, checkpoint, .. } = self;
        stage.solids = Solids::new(&stage.level);
        *physics = Physics::new(&stage.level);
        checkpoint.take_if(|_| !keeps_checkpoint && state.mission.outcome != Outcome::Lost);
        let players = state.players.iter().enumerate().map(|(index, player)| {
            let saved = checkpoint.as_ref().map(|checkpoint| &checkpoint.state.players[index]);
            let place = saved.map(|saved| Pose::turned(saved.body.feet, saved.head().yaw()));
            player.restarted(place.unwrap_or(stage.spawn(index)), stage.surroundings())
        });
        let players = players.collect();
        *state = match checkpoint {
            Some(checkpoint) => State { players, ..checkpoint.state.clone() },
            None => State::new(stage, players),
        };
        for (index, player) in state.players.iter().enumerate() {
            let battery = state.drones[index].battery;
            (state.drones[index], state.panels[index]) =
                (Drone::new(player, stage), Panel::default());
            (state.drones[index].battery, state.panels[index].page) = (battery, pages[index]);
        }
        // The real hands are no longer closed on what they held then.
        for index in 0..state.items.len() {
            let Some(player) = state.items[index].bearer() else { continue };
            if state.items[index].kind.is_mounted() {
                state.items[index].put(Place::Untouched);
                continue;
            }
            state.put_by(index, player);
        }
        self.place_fixtures();
    }
}
