//! Taking an order: what it costs, and why it may be refused. A refused order costs nothing.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::decoy::Act;
use super::flight::Route;
use super::mirror::Quarry;
use super::{Drone, Errand, Job, decoy, supply};
use crate::content::level::{DroneOrder, ItemKind, Rounds};
use crate::game::event::{EventKind, Log};
use crate::game::{Stage, State};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Supply(ItemKind),
    Hack {
        entity: usize,
        stand: Vec3,
    },
    Barrier,
    Sonar,
    Distract(Vec3),
    Mirror(Vec3),
    /// The mirror, toward something.
    Turn(Quarry),
    /// Where the figure begins, and where the drone hangs.
    Decoy {
        feet: Vec3,
        hover: Vec3,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Denial {
    NoBattery,
    NoPath,
    OutOfRange,
    NothingToHack,
    KnockedOut,
    NotAllowed,
    BombNotLost,
    NoFloor,
}

impl Denial {
    pub fn words(self) -> &'static str {
        match self {
            Self::NoBattery => "Not enough battery",
            Self::NoPath => "The drone finds no way there",
            Self::OutOfRange => "Out of range",
            Self::NothingToHack => "Nothing to hack there",
            Self::KnockedOut => "The drone is knocked out",
            Self::NotAllowed => "Not on this mission",
            Self::BombNotLost => "The bomb is not lost",
            Self::NoFloor => "Nowhere to stand there",
        }
    }
}

impl Request {
    pub fn order(self) -> DroneOrder {
        match self {
            Self::Supply(_) => DroneOrder::Supply,
            Self::Hack { .. } => DroneOrder::Hack,
            Self::Barrier => DroneOrder::Barrier,
            Self::Sonar => DroneOrder::Sonar,
            Self::Distract(_) => DroneOrder::Distract,
            Self::Mirror(_) | Self::Turn(_) => DroneOrder::Mirror,
            Self::Decoy { .. } => DroneOrder::Decoy,
        }
    }

    pub fn cost(self, drone: &Drone, stage: &Stage) -> f32 {
        let cost = &stage.rules.tuning.cost;
        match self {
            Self::Supply(ItemKind::Loader(Rounds::Ricochet)) => cost.ricochet,
            Self::Supply(_) => cost.supply,
            Self::Hack { .. } => cost.hack,
            Self::Barrier => cost.barrier,
            Self::Sonar => cost.sonar,
            Self::Distract(_) => cost.distract,
            Self::Decoy { .. } => cost.decoy,
            Self::Mirror(_) if drone.perch().is_none() => cost.mirror,
            Self::Mirror(_) | Self::Turn(_) => 0.0,
        }
    }
}

/// All that can be told before a place is known.
pub fn vet(request: Request, state: &State, index: usize, stage: &Stage) -> Result<(), Denial> {
    let drone = &state.drones[index];
    let denials = [
        (!stage.level.brief().orders.contains(&request.order()), Denial::NotAllowed),
        (drone.is_down(), Denial::KnockedOut),
        (
            request == Request::Supply(ItemKind::Bomb) && !supply::is_bomb_lost(state),
            Denial::BombNotLost,
        ),
        (drone.battery < request.cost(drone, stage), Denial::NoBattery),
    ];
    denials.into_iter().find(|&(applies, _)| applies).map_or(Ok(()), |(_, denial)| Err(denial))
}

pub fn refuse(
    request: Request,
    reason: Denial,
    state: &mut State,
    index: usize,
    log: &mut Log<'_>,
) {
    state.panels[index].remark_on(reason);
    log.push(
        EventKind::DroneRefused { order: request.order(), reason },
        state.players[index].neck(),
    );
}

/// Returns whether it was taken.
pub fn order(
    request: Request,
    state: &mut State,
    index: usize,
    stage: &Stage,
    log: &mut Log<'_>,
) -> bool {
    if let Err(denial) = vet(request, state, index, stage) {
        refuse(request, denial, state, index, log);
        return false;
    }
    let errand = |place| {
        Job::Errand(Errand { request, route: Route::to(place), is_paid: false, worked: None })
    };
    let job = match request {
        Request::Turn(quarry) => {
            let at = quarry.point(state).unwrap_or_default();
            state.drones[index].quarry = Some(quarry);
            log.push(EventKind::MirrorTurn { at }, state.drones[index].flight.position);
            return true;
        }
        Request::Sonar => {
            let drone = &mut state.drones[index];
            drone.pay(request, stage, log).ok();
            drone.sonar = stage.rules.tuning.drone.sonar_seconds;
            log.push(EventKind::Sonar, drone.flight.position);
            return true;
        }
        Request::Supply(kind) => Job::Supply { kind, worked: 0.0 },
        Request::Barrier => Job::Barrier,
        Request::Hack { stand: place, .. }
        | Request::Distract(place)
        | Request::Mirror(place)
        | Request::Decoy { hover: place, .. } => errand(place),
    };
    call_back(state, index, stage, log);
    let ahead = state.panels[index].board.map_or(state.players[index].head(), |board| board.pose);
    let drone = &mut state.drones[index];
    (drone.job, drone.offering_yaw) = (job, ahead.yaw());
    drone.act = std::mem::take(&mut state.panels[index].act);
    true
}

/// Ends whatever it is doing.
pub fn call_back(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    if let Job::Offering { item, .. } = state.drones[index].job {
        supply::hand_over(item, state, index, log);
    }
    let drone = &mut state.drones[index];
    drone.refund(stage);
    decoy::switch_off(&mut drone.decoy, "recalled", log);
    drone.act = Act::default();
    if !drone.is_down() {
        (drone.job, drone.quarry, drone.mirror) = (Job::Escort, None, None);
        drone.turn_homeward(&state.players[index], stage);
    }
}

impl Drone {
    /// The battery may have been spent on something else since the order was given.
    pub(super) fn pay(
        &mut self,
        request: Request,
        stage: &Stage,
        log: &mut Log<'_>,
    ) -> Result<(), Denial> {
        let cost = request.cost(self, stage);
        self.battery =
            Some(self.battery - cost).filter(|&left| left >= 0.0).ok_or(Denial::NoBattery)?;
        log.push(EventKind::DroneOrder { order: request.order(), cost }, self.flight.position);
        Ok(())
    }
}
