//! Keeping up with the player, and out of the line of fire.

use glam::Vec3;

use super::airspace::Airspace;
use super::flight::{Flight, Headway, Route};
use super::{Drone, Job, RADIUS};
use crate::game::Stage;
use crate::game::event::{EventKind, Log};
use crate::game::fixtures::doors::Door;
use crate::game::player::Player;
use crate::input::STEP_SECONDS;
use crate::math::{Pose, nearest_on_segment};

/// From the eyes, by the way that the body faces, for a right-handed player. The best come first.
const STATIONS: [Vec3; 5] = [
    Vec3::new(-0.55, 0.2, 0.15),
    Vec3::new(0.55, 0.2, 0.15),
    Vec3::new(-0.35, -0.05, 0.3),
    Vec3::new(0.0, 0.35, 0.3),
    Vec3::new(0.0, -0.2, 0.5),
];
/// Where it holds out what it has made.
const OFFERING: Vec3 = Vec3::new(0.0, 0.03, -0.6);
const FIRING_RANGE: f32 = 3.0;
const CLEAR_OF_FIRE: f32 = RADIUS + 0.2;
/// Within this it is with the player.
const AT_HAND: f32 = 1.6;
/// The share of its way to the player that it closes in each step of a dash.
const DOCKING: f32 = 0.35;
/// With no way found for this long, it comes back by the player's own kind of teleport.
const SHUT_OUT_SECONDS: f32 = 7.0;
/// It looks for a way of its own when the player's was this many times the distance, and more.
const DETOUR: (f32, f32) = (2.0, 8.0);

/// A point in the body with room for the drone all round it.
fn anchor(player: &Player, stage: &Stage) -> Vec3 {
    player.body.feet + Vec3::Y * (player.body.height - stage.rules.tuning.walk.radius)
}

impl Drone {
    pub fn is_with(&self, player: &Player, stage: &Stage) -> bool {
        let anchor = anchor(player, stage);
        self.flight.position.distance(anchor) <= AT_HAND
            && stage.solids.is_clear(self.flight.position, anchor)
    }

    pub(super) fn station(&self, player: &Player, air: Airspace<'_>, stage: &Stage) -> Vec3 {
        let (anchor, hand) =
            (anchor(player, stage), stage.rules_of(player.seat).settings.weapon_hand());
        let body = player.world_from_play() * player.play_from_belt(player.tracking.head);
        let is_out_of_fire = |place: Vec3| {
            player.hands.iter().filter(|hand| hand.armed).all(|hand| {
                let end = hand.aim * (Vec3::NEG_Z * FIRING_RANGE);
                nearest_on_segment(place, hand.aim.position, end).distance(place) > CLEAR_OF_FIRE
            })
        };
        let gaze = Pose::turned(body.position, self.offering_yaw);
        let offering = matches!(self.job, Job::Supply { .. } | Job::Offering { .. })
            .then(|| stage.solids.reach(anchor, gaze * OFFERING, 2.0 * RADIUS));
        let stations = STATIONS.map(|offset| body * offset.with_x(offset.x * hand.sign()));
        let mut places =
            offering.into_iter().chain(stations.into_iter().filter(|&place| is_out_of_fire(place)));
        // Beside the player, but beyond a shut door, is no place to wait.
        let is_open =
            |&place: &Vec3| stage.solids.is_clear(anchor, place) && air.is_flyable(anchor, place);
        places.find(is_open).unwrap_or(anchor)
    }

    /// Keeps the way home up to date, whatever else it is doing.
    pub(super) fn track(&mut self, player: &Player, air: Airspace<'_>, stage: &Stage) {
        if !player.is_gliding() {
            self.homeward.extend(anchor(player, stage), air);
        }
    }

    pub(super) fn turn_homeward(&mut self, player: &Player, stage: &Stage) {
        let here = self.flight.position;
        if self.homeward.length(here) > DETOUR.0 * here.distance(anchor(player, stage)) + DETOUR.1 {
            self.homeward.seek_short_cut(here);
        }
    }

    pub(super) fn escort(
        &mut self,
        player: &Player,
        doors: &mut [Door],
        stage: &Stage,
        log: &mut Log<'_>,
    ) {
        let (air, anchor) = (Airspace { solids: &stage.solids, doors }, anchor(player, stage));
        // At the shoulder it is carried through a dash, as what the player holds is.
        if let Some(offset) = self.docked.take().filter(|_| player.is_dashing) {
            self.docked = Some(offset * (1.0 - DOCKING));
            (self.flight.position, self.homeward) = (anchor + offset, Route::default());
            self.was_carried = true;
            return;
        }
        if std::mem::take(&mut self.was_carried) {
            self.flight = Flight::at(anchor);
        }
        let (here, station) = (self.flight.position, self.station(player, air, stage));
        let is_near = here.distance(anchor) < 2.0 * AT_HAND && stage.solids.is_clear(here, anchor);
        self.docked = is_near.then(|| here - anchor);
        let headway = if is_near && air.is_flyable(here, station) {
            self.homeward.straighten(station);
            let headway = self.flight.follow(&mut self.homeward, doors, stage);
            self.homeward.straighten(station);
            headway
        } else {
            self.flight.follow(&mut self.homeward, doors, stage)
        };
        let is_held_up =
            !is_near && (headway != Headway::Flying || self.flight.velocity.length() < 0.1);
        self.shut_out = if is_held_up { self.shut_out + STEP_SECONDS } else { 0.0 };
        if self.shut_out > SHUT_OUT_SECONDS && !player.is_gliding() {
            log.push(EventKind::DroneTeleport { from: here, to: anchor }, anchor);
            (self.flight, self.homeward, self.shut_out) =
                (Flight::at(anchor), Route::default(), 0.0);
        }
    }
}
