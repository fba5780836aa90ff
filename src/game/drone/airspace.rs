//! Where the drone fits.

use glam::Vec3;

use crate::game::fixtures::doors::Door;
use crate::game::solids::{Capsule, Solids};

pub const RADIUS: f32 = 0.13;
/// Ways are judged for a slightly smaller drone, so that one which is touching a wall has some.
const SLIMMER: f32 = 0.02;
/// A long diagonal would meet the box of most of a level's triangles.
const LONGEST_SWEEP: f32 = 1.5;

/// The solids, less the doors that it can open.
#[derive(Clone, Copy)]
pub struct Airspace<'a> {
    pub solids: &'a Solids,
    pub doors: &'a [Door],
}

impl Airspace<'_> {
    pub fn is_flyable(self, from: Vec3, to: Vec3) -> bool {
        let counts = |entity: Option<usize>| {
            entity.is_none_or(|entity| {
                !self.doors.iter().any(|door| door.entity == entity && will_open(door))
            })
        };
        let pieces = (from.distance(to) / LONGEST_SWEEP).ceil().max(1.0);
        let fits = |piece: u32| {
            let ends = [piece, piece + 1].map(|end| from.lerp(to, end as f32 / pieces));
            self.solids.fits_among(Capsule { ends, radius: RADIUS - SLIMMER }, counts)
        };
        self.solids.is_free_of(from, to, |hit| counts(hit.entity)) && (0..pieces as u32).all(fits)
    }
}

/// Whether it is in the way now, and the drone can open it.
pub fn will_open(door: &Door) -> bool {
    !door.locked && !door.is_passable()
}

/// The nearest place to `point` with room for the drone, on the same side of every wall.
pub fn room_near(point: Vec3, solids: &Solids) -> Option<Vec3> {
    let mut place = point;
    for _ in 0..5 {
        let Some(overlap) = solids.deepest_overlap(Capsule::ball(place, RADIUS)) else {
            return Some(place).filter(|&place| solids.is_clear(point, place));
        };
        place += overlap.normal * overlap.depth;
    }
    None
}
