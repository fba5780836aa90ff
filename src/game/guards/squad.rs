//! What guards share by radio: who is searching where, what has been found, and the alarm.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::mind::Suspicion;
use super::noises::Noise;
use super::task::Purpose;
use super::{Guard, World, living};
use crate::content::level::DeviceKind;
use crate::content::voice::Topic;
use crate::game::event::EventKind;
use crate::game::fixtures::Fixtures;
use crate::input::{STEPS_PER_SECOND, count_down};

/// Nobody runs further than this for an alarm panel.
const FURTHEST_PANEL: f32 = 70.0;
/// Two leads this near each other are one, and one guard is enough for it.
const SAME_LEAD: f32 = 2.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Squad {
    /// Whether a plan was made, or a sound was on its way, in the last step.
    #[serde(skip)]
    pub was_busy: bool,
    /// Kept between steps only for its room.
    #[serde(skip)]
    pub(super) decoys: Vec<super::exposure::Exposure>,
    /// In steps.
    pub clock: u64,
    pub(super) next_to_plan: usize,
    pub(super) searched: Claims,
    pub(super) covers: Claims,
    /// The entities of the bodies, doors and lamps that have been reported.
    pub(super) reported: Vec<usize>,
    /// Made by guards, to be heard in the next step.
    #[serde(skip)]
    pub(super) noises: Vec<Noise>,
    /// Until another guard may begin a shot.
    pub(super) shot_gap: f32,
    has_runner: bool,
    /// The leads that someone is on the way to.
    followed: Vec<Vec3>,
}

/// Nooks that are spoken for, each until a step.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Claims(BTreeMap<usize, u64>);

impl Claims {
    pub fn has(&self, nook: usize) -> bool {
        self.0.contains_key(&nook)
    }

    pub fn add(&mut self, nook: usize, now: u64, seconds: u64) {
        self.0.insert(nook, now + seconds * u64::from(STEPS_PER_SECOND));
    }
}

impl Squad {
    pub fn is_silent(&self) -> bool {
        self.noises.is_empty()
    }

    pub(super) fn begin_step(&mut self, guards: &[Guard], fixtures: &Fixtures) {
        self.clock += 1;
        count_down(&mut self.shot_gap);
        self.has_runner = guards.iter().any(Guard::is_raising_alarm);
        let inspectors = guards.iter().filter(|guard| guard.purpose() == Some(Purpose::Inspect));
        self.followed.clear();
        self.followed.reserve(guards.len());
        self.followed.extend(inspectors.map(|guard| guard.mind.focus));
        if self.clock.is_multiple_of(STEPS_PER_SECOND.into()) {
            for claims in [&mut self.searched, &mut self.covers] {
                claims.0.retain(|_, until| *until > self.clock);
            }
            // What has been put right is news again the next time.
            self.reported.retain(|&entity| {
                !fixtures.doors.iter().any(|door| door.entity == entity && !door.left_open)
                    && !fixtures.lamps.iter().any(|lamp| lamp.entity == entity && lamp.shines())
            });
        }
    }

    /// Returns false if another guard is following this lead already.
    pub(super) fn follow(&mut self, lead: Vec3) -> bool {
        let is_free = self.followed.iter().all(|other| other.distance(lead) > SAME_LEAD);
        self.followed.extend(is_free.then_some(lead));
        is_free
    }
}

impl Guard {
    /// Sets off for the nearest panel, if the alarm is wanted and nobody else has.
    pub(super) fn run_for_alarm(&mut self, world: &mut World<'_>) -> Option<()> {
        self.mind.wants_alarm &= !world.fixtures.is_ringing();
        if world.squad.has_runner || !std::mem::take(&mut self.mind.wants_alarm) {
            return None;
        }
        let (stage, fixtures, from) = (world.stage, &*world.fixtures, self.legs.spot?);
        let flood = stage.territory.mesh.flood(from, FURTHEST_PANEL, |_, _| 0.0);
        let panels = fixtures.devices.iter().enumerate().filter_map(|(index, device)| {
            if device.kind != DeviceKind::Alarm || !fixtures.is_working(device.entity) {
                return None;
            }
            let stand = stage.territory.before(device.entity, from, stage)?;
            Some((flood.distance_to(stand)?, index, stand))
        });
        let (_, panel, stand) = panels.min_by(|a, b| a.0.total_cmp(&b.0))?;
        self.legs.go(stand, stage.rules.tuning.guard.run_speed, 0.1);
        self.begin(Purpose::RaiseAlarm(panel), fixtures.devices[panel].position, 0.8);
        world.squad.has_runner = true;
        self.say(Topic::Alarm, world);
        Some(())
    }
}

/// Sends everyone to the place that an alarm raised since event `first` is about.
pub fn heed_alarm(guards: &mut [Guard], world: &mut World<'_>, first: usize) {
    let raised = world.log.events[first..].iter().find_map(|event| match event.kind {
        EventKind::Alarm { focus, .. } => Some(focus),
        _ => None,
    });
    let Some(focus) = raised else { return };
    for guard in living(guards) {
        guard.suspect(Suspicion::report(focus), world);
        guard.mind.wants_alarm = false;
        if guard.is_raising_alarm() {
            guard.drop_task();
        }
    }
}
