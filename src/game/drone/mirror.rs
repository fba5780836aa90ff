//! The drone as a ricochet surface. It keeps itself turned so that a beam from its player's gun goes
//! on to the quarry.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::content::level::Surface;
use crate::game::solids::Hit;
use crate::game::{Stage, State};
use crate::math::{Pose, Side};

const SIGHT_RANGE: f32 = 30.0;
/// Each turn moves the spot where the beam lands, and so calls for another.
const REFINEMENTS: usize = 4;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mirror {
    pub centre: Vec3,
    pub normal: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Quarry {
    Guard(usize),
    Point(Vec3),
}

impl Quarry {
    /// The guards and targets in view of a place.
    pub fn all_seen_from(
        place: Vec3,
        state: &State,
        stage: &Stage,
    ) -> impl Iterator<Item = (Vec3, Self)> {
        let guards = (0..state.guards.len()).map(Self::Guard);
        let targets = state.fixtures.targets.iter().map(|target| Self::Point(target.centre));
        guards.chain(targets).filter_map(move |quarry| {
            let point = quarry.point(state).filter(|point| point.distance(place) <= SIGHT_RANGE)?;
            stage
                .solids
                .is_in_view(place, point.move_towards(place, 0.1))
                .then_some((point, quarry))
        })
    }

    /// A living guard's is its head.
    pub fn point(self, state: &State) -> Option<Vec3> {
        match self {
            Self::Guard(number) => Some(&state.guards[number])
                .filter(|guard| guard.is_alive())
                .map(|guard| guard.eye()),
            Self::Point(point) => Some(point),
        }
    }
}

impl Mirror {
    pub const RADIUS: f32 = 0.3;

    /// Only its face reflects.
    pub fn ray(&self, origin: Vec3, direction: Vec3, range: f32) -> Option<Hit> {
        let distance = (self.centre - origin).dot(self.normal) / direction.dot(self.normal);
        let (point, is_exit) = (origin + direction * distance, direction.dot(self.normal) > 0.0);
        ((0.0..=range).contains(&distance) && point.distance(self.centre) <= Self::RADIUS).then(
            || Hit {
                point,
                normal: if is_exit { -self.normal } else { self.normal },
                is_exit,
                distance,
                surface: Surface { ricochet: !is_exit, ..Surface::default() },
                entity: None,
            },
        )
    }

    fn between(centre: Vec3, gun: Pose, quarry: Vec3) -> Self {
        let facing = |spot: Vec3| {
            let [back, on] = [gun.position, quarry].map(|end| (end - spot).normalize_or_zero());
            Self { centre, normal: (back + on).normalize_or(back.any_orthonormal_vector()) }
        };
        (0..REFINEMENTS).fold(facing(centre), |mirror, _| {
            mirror
                .ray(gun.position, gun.forward(), f32::MAX)
                .map_or(mirror, |hit| facing(hit.point))
        })
    }
}

pub(super) fn turn(state: &mut State, index: usize) {
    let (drone, player) = (&state.drones[index], &state.players[index]);
    let revolver = Side::BOTH
        .into_iter()
        .rev()
        .filter_map(|side| state.held(index, side))
        .find(|item| item.cylinder.is_some());
    let gun = revolver.map_or(player.head(), |revolver| revolver.pose);
    // With nothing to turn to, it would send a beam straight back.
    let aside = || drone.flight.position + (gun.position - drone.flight.position).cross(Vec3::Y);
    let quarry = drone.quarry.and_then(|quarry| quarry.point(state)).unwrap_or_else(aside);
    state.drones[index].mirror = Some(Mirror::between(drone.flight.position, gun, quarry));
}
