//! A guard who watches a drone for long enough shoots it down.

use glam::Vec3;
use smallvec::SmallVec;

use super::mind::{Suspicion, Weight};
use super::{Guard, SECONDS_BETWEEN_LOOKS, World};
use crate::content::voice::Topic;
use crate::game::Stage;
use crate::game::drone::Drone;
use crate::game::event::EventKind;
use crate::game::party::MOST_PLAYERS;
use crate::game::player::Player;

/// Its own lights show it this well in the dark.
const OWN_LIGHT: f32 = 0.3;
/// The shares of the time to a shot at which it turns to look, and at which it takes aim.
const NOTICES: f32 = 0.25;
const AIMS: f32 = 0.75;

/// Where each drone that can be seen is, and the light on it.
pub(super) fn on_show(
    drones: &[Drone],
    players: &[Player],
    world: &World<'_>,
) -> SmallVec<[(usize, Vec3, f32); MOST_PLAYERS]> {
    let shown = drones
        .iter()
        .zip(players)
        .enumerate()
        .filter(|(_, (drone, player))| drone.shows_to_guards(player));
    let lit = shown.map(|(index, (drone, _))| {
        let at = drone.flight.position;
        (index, at, world.fixtures.light_at(at, world.stage))
    });
    lit.collect()
}

impl Guard {
    pub fn view_of_drone(&self, at: Vec3, light: f32, stage: &Stage) -> f32 {
        if self.is_alive() {
            self.watcher(stage).clarity(at, light.max(OWN_LIGHT), stage)
        } else {
            0.0
        }
    }

    pub(super) fn look_for_drones(
        &mut self,
        shown: &[(usize, Vec3, f32)],
        drones: &mut [Drone],
        world: &mut World<'_>,
    ) {
        let stage = world.stage;
        let share = SECONDS_BETWEEN_LOOKS / stage.rules.tuning.drone.watched_seconds;
        let mut views = shown
            .iter()
            .map(|&(index, at, light)| (index, at, self.view_of_drone(at, light, stage)));
        // A player in its sights comes first.
        let view = views.find(|&(index, _, clarity)| clarity > 0.0 && !drones[index].is_down());
        let Some((index, at, clarity)) = view.filter(|_| self.gun.mark.is_none()) else {
            self.eyeing = (self.eyeing - share).max(0.0);
            return;
        };
        let before = self.eyeing;
        self.eyeing += share * clarity.min(1.0) * stage.rules.skill().sight;
        let passes = |threshold: f32| (before..self.eyeing).contains(&threshold);
        let (notices, aims) = (passes(NOTICES), passes(AIMS));
        if notices {
            self.suspect(Suspicion { at, weight: Weight::Faint, topic: Topic::Glimpse }, world);
        }
        if aims {
            self.suspect(Suspicion { at, weight: Weight::Plain, topic: Topic::Search }, world);
            world.log.push(EventKind::GuardAim { guard: self.name(world) }, self.eye());
        }
        if self.eyeing >= 1.0 {
            (self.eyeing, self.gun.aim) = (0.0, at);
            let (from, guard) = (self.muzzle(stage), self.name(world));
            self.report_shot(from, Suspicion::report(at), world);
            world.log.push(
                EventKind::GuardShot { guard: guard.clone(), path: vec![from, at], landed: true },
                from,
            );
            world.log.push(EventKind::DroneDown { guard }, at);
            drones[index].knock_out(stage);
        }
    }
}
