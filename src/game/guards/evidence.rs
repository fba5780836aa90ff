//! What a player leaves behind: bodies, open doors and dead lamps.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::mind::{Alertness, Suspicion, Weight};
use super::sight::Watcher;
use super::{Guard, World};
use crate::content::voice::Topic;
use crate::game::State;
use crate::game::event::EventKind;

/// A dead lamp is missed from this far.
const LAMP_RANGE: f32 = 12.0;
/// A guard who stood in this much of a lamp's light misses it, whichever way it faces.
const OWN_LIGHT_LUX: f32 = 40.0;
const REPORT_SECONDS: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Evidence {
    Body,
    Door,
    Lamp,
}

#[derive(Clone, Copy)]
pub struct Clue {
    pub what: Evidence,
    pub entity: usize,
    pub at: Vec3,
}

/// All that has not been reported yet. A body has several, since any part of it may show.
pub fn clues(state: &State) -> SmallVec<[Clue; 256]> {
    let bodies = state.guards.iter().flat_map(|guard| {
        let parts = guard.ragdoll.iter().flat_map(|ragdoll| ragdoll.outline());
        parts.map(|at| Clue { what: Evidence::Body, entity: guard.entity, at })
    });
    let doors =
        state.fixtures.doors.iter().filter(|door| door.left_open && door.angle.abs() > 0.25);
    let doors = doors.map(|door| Clue {
        what: Evidence::Door,
        entity: door.entity,
        at: door.frame.middle(),
    });
    let lamps = state.fixtures.lamps.iter().filter(|lamp| !lamp.shines() && !lamp.lamp.is_sun());
    let lamps = lamps.map(|lamp| Clue {
        what: Evidence::Lamp,
        entity: lamp.entity,
        at: lamp.lamp.position,
    });
    bodies
        .chain(doors)
        .chain(lamps)
        .filter(|clue| !state.squad.reported.contains(&clue.entity))
        .collect()
}

impl Clue {
    pub fn shows_to(&self, watcher: &Watcher, world: &World<'_>) -> bool {
        let stage = world.stage;
        if let Some(lamp) = world.fixtures.lamps.iter().find(|lamp| lamp.entity == self.entity) {
            let way = (self.at - watcher.eye).with_y(0.0).normalize_or_zero();
            let is_ahead =
                way.dot(watcher.gaze) > 0.5 && self.at.distance(watcher.eye) < LAMP_RANGE;
            return (is_ahead || lamp.lamp.lux_at(watcher.eye) > OWN_LIGHT_LUX)
                && lamp.is_unshadowed(watcher.eye, stage);
        }
        // The light costs more than the look, so it comes second.
        let at =
            self.at.move_towards(watcher.eye, if self.what == Evidence::Door { 0.4 } else { 0.0 });
        watcher.clarity(at, 1.0, stage) > 0.0
            && watcher.clarity(at, world.fixtures.light_at(at, stage), stage) > 0.0
    }
}

impl Guard {
    pub(super) fn look_at(&mut self, clues: &[Clue], world: &mut World<'_>) {
        let (watcher, mind) = (self.watcher(world.stage), &self.mind);
        let has_time_for = |clue: &&Clue| match clue.what {
            Evidence::Body => !mind.found.contains(&clue.entity),
            Evidence::Door | Evidence::Lamp => {
                mind.alertness <= Alertness::Curious
                    && mind.chore.is_none()
                    && mind.since_seen > 2.0
            }
        };
        let Some(&Clue { what, entity, at }) =
            clues.iter().filter(has_time_for).find(|clue| clue.shows_to(&watcher, world))
        else {
            return;
        };
        let (guard, name) = (self.name(world), world.stage.level.name(entity));
        world.log.push(EventKind::Evidence { guard, what, name }, at);
        if what == Evidence::Body {
            // Where the killer was matters more than where the victim fell.
            let has_better_lead =
                self.mind.alertness >= Alertness::Searching && self.mind.lead.is_some();
            let at = if has_better_lead { self.mind.focus } else { at };
            self.suspect(Suspicion { at, weight: Weight::Plain, topic: Topic::Body }, world);
            self.mind.found.push(entity);
            self.mind.calls_in.get_or_insert(REPORT_SECONDS);
            self.mind.wants_alarm = true;
        } else {
            let topic = if what == Evidence::Door { Topic::Door } else { Topic::Lamp };
            self.suspect(Suspicion { at, weight: Weight::Faint, topic }, world);
            self.mind.chore = Some(entity);
            world.squad.reported.push(entity);
            // A room's lamps go out together, and are one matter.
            let is_with_it = |clue: &&Clue| {
                what == Evidence::Lamp && clue.what == what && clue.at.distance(at) < LAMP_RANGE
            };
            world.squad.reported.extend(clues.iter().filter(is_with_it).map(|clue| clue.entity));
        }
    }
}
