//! What a guard does next. Every task is the same shape: go somewhere, stay a while, and finish.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::mind::Alertness;
use super::{Guard, World};
use crate::content::level::DeviceKind;
use crate::game::navigation::Spot;
use crate::input::{STEP_SECONDS, count_down};
use crate::math::{approach, heading, plan_distance};

/// A guard at its post checks this often that it has not been jostled off it.
const POST_SECONDS: f32 = 3.0;
/// It stands and stares for this long after the last it saw of something.
const STARE_SECONDS: f32 = 0.8;
const ARMS_LENGTH: f32 = 1.5;
const CROUCH_SECONDS: f32 = 0.35;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Task {
    pub purpose: Purpose,
    /// What it faces once there.
    pub look: Vec3,
    /// How much longer it stays, once there.
    pub linger: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    Patrol,
    /// The last known place.
    Inspect,
    /// A hiding place.
    Sweep,
    LookAround,
    /// These three have the index of the door or the device.
    ShutDoor(usize),
    Relight(usize),
    RaiseAlarm(usize),
    Shoot,
    Chase,
    Hide {
        peek: Spot,
    },
    Peek {
        hide: Spot,
    },
}

impl Purpose {
    pub fn is_handiwork(self) -> bool {
        matches!(self, Self::RaiseAlarm(_) | Self::Relight(_) | Self::ShutDoor(_))
    }

    pub(super) fn yields_to_a_lead(self) -> bool {
        !matches!(self, Self::RaiseAlarm(_) | Self::Shoot | Self::Hide { .. } | Self::Peek { .. })
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Patrol => "patrol",
            Self::Inspect => "inspect",
            Self::Sweep => "search",
            Self::LookAround => "look around",
            Self::ShutDoor(_) => "shut a door",
            Self::Relight(_) => "light a lamp",
            Self::RaiseAlarm(_) => "raise the alarm",
            Self::Shoot => "shoot",
            Self::Chase => "chase",
            Self::Hide { .. } => "take cover",
            Self::Peek { .. } => "shoot from cover",
        }
    }
}

impl Guard {
    pub fn purpose(&self) -> Option<Purpose> {
        self.task.map(|task| task.purpose)
    }

    pub(super) fn is_raising_alarm(&self) -> bool {
        matches!(self.purpose(), Some(Purpose::RaiseAlarm(_)))
    }

    pub(super) fn begin(&mut self, purpose: Purpose, look: Vec3, linger: f32) {
        self.task = Some(Task { purpose, look, linger });
    }

    pub(super) fn drop_task(&mut self) {
        self.task = None;
        self.legs.halt();
    }

    /// Whether something has its attention, so that it neither walks nor plans.
    pub fn is_transfixed(&self) -> bool {
        let mind = &self.mind;
        let reaction = if mind.is_urgent { 0.4 } else { 1.2 };
        let is_wondering = matches!(mind.alertness, Alertness::Curious | Alertness::Searching)
            && !self.is_raising_alarm()
            && (mind.since_seen < STARE_SECONDS || mind.since_changed < reaction);
        is_wondering || self.flinch > 0.0
    }

    pub(super) fn needs_plan(&self) -> bool {
        !self.is_transfixed() && (self.task.is_none() || self.legs.needs_route())
    }

    pub(super) fn plan(&mut self, world: &mut World<'_>) {
        if self.task.is_none() {
            match self.mind.alertness {
                Alertness::Unaware => self.patrol(world),
                Alertness::Curious => self.wonder(world),
                Alertness::Searching => self.search(world),
                Alertness::Combat => self.fight(world),
            }
        }
        self.legs.find_route(&world.stage.territory.mesh);
    }

    fn patrol(&mut self, world: &World<'_>) {
        let (stage, beat) = (world.stage, &world.stage.territory.beats[self.number]);
        let post = stage.level.entities[beat.entity].pose;
        let (spot, yaw, wait) = match beat.stops.get(self.stop) {
            Some(stop) => (Some(stop.spot), stop.yaw, stop.wait),
            None => (beat.post, post.yaw(), POST_SECONDS),
        };
        let haste = if self.mind.edgy { 1.1 } else { 1.0 };
        if let Some(spot) = spot {
            self.legs.go(spot, haste * stage.rules.tuning.guard.walk_speed, 0.15);
        }
        let there = spot.map_or(post.position, |spot| spot.point);
        self.begin(
            Purpose::Patrol,
            there + (self.eye() - self.legs.feet) + heading(yaw) * 100.0,
            wait,
        );
    }

    fn wonder(&mut self, world: &mut World<'_>) {
        if self.mind.lead.is_some() {
            self.inspect(Purpose::Inspect, world);
        } else if self.do_chore(world).is_none() {
            self.look_around();
        }
    }

    fn do_chore(&mut self, world: &World<'_>) -> Option<()> {
        let (entity, stage, fixtures) = (self.mind.chore?, world.stage, &*world.fixtures);
        let switch = fixtures.devices.iter().position(|device| {
            device.kind == DeviceKind::Switch
                && stage.level.wired_to(device.entity).any(|wired| wired == entity)
                && fixtures.lamps.iter().any(|lamp| lamp.entity == entity && !lamp.switched_on)
        });
        let stand = |switch: usize| {
            stage.territory.before(fixtures.devices[switch].entity, self.legs.spot?, stage)
        };
        if let Some(door) = fixtures.doors.iter().position(|door| door.entity == entity) {
            self.begin(Purpose::ShutDoor(door), fixtures.doors[door].frame.middle(), 0.8);
        } else if let Some((switch, stand)) =
            switch.and_then(|switch| Some((switch, stand(switch)?)))
        {
            self.legs.go(stand, stage.rules.tuning.guard.search_speed, 0.1);
            self.begin(Purpose::Relight(switch), fixtures.devices[switch].position, 0.8);
        } else {
            self.mind.chore = None;
        }
        self.task.map(drop)
    }

    pub(super) fn look_around(&mut self) {
        let look = self.eye() + heading(self.gaze.body_yaw + self.between(-2.2, 2.2)) * 10.0;
        let linger = self.between(1.5, 2.5);
        self.begin(Purpose::LookAround, look, linger);
    }

    /// One step of the task in hand.
    pub(super) fn carry_on(&mut self, world: &mut World<'_>) {
        let is_there = !self.legs.is_under_way();
        let hides = is_there && matches!(self.purpose(), Some(Purpose::Hide { .. }));
        self.crouch = approach(self.crouch, f32::from(hides), STEP_SECONDS / CROUCH_SECONDS);
        self.rethink_fight();
        let is_free = is_there && !self.is_transfixed();
        if let Some(task) = self.task.take_if(|task| is_free && count_down(&mut task.linger)) {
            self.finish(task, world);
        }
    }

    fn finish(&mut self, Task { purpose, look, .. }: Task, world: &mut World<'_>) {
        let (stage, is_at_hand) = (world.stage, plan_distance(self.legs.feet, look) < ARMS_LENGTH);
        match purpose {
            Purpose::Patrol => {
                self.stop = (self.stop + 1) % stage.territory.beats[self.number].stops.len().max(1);
            }
            Purpose::Inspect => self.mind.lead = None,
            Purpose::ShutDoor(door) => {
                self.mind.chore = None;
                if plan_distance(self.legs.feet, look) < 2.0 * ARMS_LENGTH {
                    world.fixtures.doors[door].shut();
                }
            }
            Purpose::Relight(switch) => {
                let chore = self.mind.chore.take();
                let is_off = world
                    .fixtures
                    .lamps
                    .iter()
                    .any(|lamp| Some(lamp.entity) == chore && !lamp.switched_on);
                if is_at_hand && is_off {
                    world.fixtures.work(switch, None, &stage.level, &mut world.log);
                }
            }
            Purpose::RaiseAlarm(panel) => {
                let panel = world.fixtures.devices[panel].entity;
                self.mind.wants_alarm = !world.fixtures.is_working(panel);
                if is_at_hand && !self.mind.wants_alarm {
                    world.fixtures.sound_alarm(
                        panel,
                        self.entity,
                        self.mind.focus,
                        stage,
                        &mut world.log,
                    );
                }
            }
            Purpose::Chase | Purpose::Hide { .. } | Purpose::Peek { .. } => {
                self.fight_on(purpose, world)
            }
            Purpose::Sweep | Purpose::LookAround | Purpose::Shoot => {}
        }
    }
}
