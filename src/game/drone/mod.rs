//! Each player's drone.

mod airspace;
pub mod barrier;
pub mod decoy;
mod errands;
mod escort;
mod flight;
pub mod hacking;
pub mod marks;
pub mod mirror;
mod orders;
mod outline;
pub mod piloted;
mod search;
mod supply;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::event::{EventKind, Log};
use super::guards::mind::Alertness;
use super::player::{Form, Player};
use super::{Stage, State};
use crate::content::level::ItemKind;
use crate::input::{STEP_SECONDS, count_down};
use crate::math::GRAVITY;
use airspace::Airspace;
use barrier::Barrier;
use decoy::{Act, Decoy};
use errands::Errand;
use flight::{Flight, Route};
use marks::Marks;
use mirror::{Mirror, Quarry};

pub use airspace::{RADIUS, room_near};
pub use orders::{Denial, Request, call_back, order, refuse, vet};

/// Any further from its player than this, guards can see it.
const AWAY: f32 = 3.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drone {
    pub flight: Flight,
    pub battery: f32,
    pub job: Job,
    /// How much longer each of these lasts.
    pub sonar: f32,
    pub barrier: Option<Barrier>,
    pub marks: Marks,
    /// Once it is parked, and what it is turned to.
    pub mirror: Option<Mirror>,
    pub quarry: Option<Quarry>,
    /// What it has been given to play, and the figure once it is there.
    #[serde(default)]
    pub act: Act,
    #[serde(default)]
    pub decoy: Option<Decoy>,
    /// The way back to the player.
    homeward: Route,
    /// From the player to it, while it is near enough to be carried through a dash.
    docked: Option<Vec3>,
    was_carried: bool,
    /// How long it has made no headway toward the player.
    shut_out: f32,
    /// The way to the panel on which something was asked for.
    offering_yaw: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    Escort,
    /// These three are done at the player's side.
    Supply {
        kind: ItemKind,
        worked: f32,
    },
    Offering {
        item: usize,
        seconds: f32,
    },
    Barrier,
    Errand(Errand),
    Down {
        seconds: f32,
    },
}

impl Drone {
    pub fn is_finding_a_way(&self) -> bool {
        self.homeward.is_being_sought()
            || matches!(&self.job, Job::Errand(errand) if errand.route.is_being_sought())
    }

    pub fn new(player: &Player, stage: &Stage) -> Self {
        let mut drone = Self::at(Flight::default(), stage.rules.tuning.drone.battery);
        let air = Airspace { solids: &stage.solids, doors: &[] };
        drone.flight = Flight::at(drone.station(player, air, stage));
        drone
    }

    fn at(flight: Flight, battery: f32) -> Self {
        Self {
            flight,
            battery,
            job: Job::Escort,
            sonar: 0.0,
            barrier: None,
            marks: Marks::default(),
            mirror: None,
            quarry: None,
            act: Act::default(),
            decoy: None,
            homeward: Route::default(),
            docked: None,
            was_carried: false,
            shut_out: 0.0,
            offering_yaw: 0.0,
        }
    }

    pub fn is_down(&self) -> bool {
        matches!(self.job, Job::Down { .. })
    }

    /// Only on an errand or with a pilot: one that is catching up is not held against its player.
    /// Over a decoy, nobody has eyes for it.
    pub fn shows_to_guards(&self, player: &Player) -> bool {
        let is_away = matches!(self.job, Job::Errand(_))
            && self.decoy.is_none()
            && self.flight.position.distance(player.neck()) > AWAY;
        is_away || player.form == Form::Drone
    }

    pub fn knock_out(&mut self, stage: &Stage) {
        self.job = Job::Down { seconds: stage.rules.tuning.drone.down_seconds };
        (self.mirror, self.quarry, self.sonar) = (None, None, 0.0);
    }

    fn fall(&mut self, stage: &Stage) {
        let speed = (GRAVITY * STEP_SECONDS - self.flight.velocity.y.min(0.0))
            .min(RADIUS / 2.0 / STEP_SECONDS);
        let below = self.flight.position - Vec3::Y * speed * STEP_SECONDS;
        self.flight.move_to(below.with_y(below.y.max(stage.bottom())), stage);
    }
}

fn recharge(State { drones, guards, .. }: &mut State, index: usize, stage: &Stage) {
    let (drone, tuning) = (&mut drones[index], &stage.rules.tuning.drone);
    if !guards.iter().any(|guard| guard.is_alive() && guard.mind.alertness == Alertness::Combat) {
        let gain = tuning.recharge * stage.level.brief().recharge * STEP_SECONDS;
        drone.battery = (drone.battery + gain).min(tuning.battery);
    }
    count_down(&mut drone.sonar);
}

pub fn advance(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    recharge(state, index, stage);
    let State { drones, players, fixtures, .. } = state;
    let (drone, player) = (&mut drones[index], &players[index]);
    let air = Airspace { solids: &stage.solids, doors: &fixtures.doors };
    drone.track(player, air, stage);
    if let Job::Errand(_) | Job::Down { .. } = drone.job {
        drone.homeward.lead_from(drone.flight.position, air);
        drone.docked = None;
    } else {
        drone.escort(player, &mut fixtures.doors, stage, log);
    }
    match &mut drone.job {
        Job::Escort => {}
        Job::Supply { .. } | Job::Offering { .. } => supply::advance(state, index, stage, log),
        Job::Barrier => barrier::raise(state, index, stage, log),
        Job::Errand(_) => errands::advance(state, index, stage, log),
        Job::Down { seconds } => {
            if count_down(seconds) {
                drone.job = Job::Escort;
                drone.turn_homeward(player, stage);
                log.push(EventKind::DroneUp, drone.flight.position);
            } else {
                drone.fall(stage);
            }
        }
    }
    marks::advance(state, index, stage, log);
}

#[cfg(test)]
mod tests;
