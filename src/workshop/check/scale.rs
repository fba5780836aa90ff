//! Tells a level made in the wrong units by the things in it whose size is known.

use glam::Vec3;

use super::blame;
use crate::content::level::{EntityKind, Level};
use crate::fault::Fault;
use crate::game::solids::Solids;
use crate::math::Bounds;

/// The usual mistakes, and how many times too large each makes a level.
const MISTAKES: [(f32, &str); 8] = [
    (0.001, "a thousand times too small"),
    (0.01, "a hundred times too small"),
    (0.1, "ten times too small"),
    (3.28, "in feet"),
    (10.0, "ten times too large"),
    (39.4, "in inches"),
    (100.0, "a hundred times too large"),
    (1000.0, "a thousand times too large"),
];
/// Widths of a level.
const TINY: f32 = 8.0;
const SMALL: f32 = 20.0;
const LARGE: f32 = 60.0;
const FURTHEST_CEILING: f32 = 1e5;

/// A measurement in metres, with the least, the usual and the greatest that make sense.
struct Yardstick {
    subject: &'static str,
    adjective: &'static str,
    sizes: [f32; 3],
}

const DOOR: Yardstick =
    Yardstick { subject: "this door is", adjective: "high", sizes: [0.6, 2.1, 6.0] };
const CEILING: Yardstick =
    Yardstick { subject: "the ceiling over it is", adjective: "high", sizes: [0.55, 3.0, 22.0] };
const WALLS: Yardstick = Yardstick {
    subject: "its tallest part is",
    adjective: "high",
    sizes: [0.45, 3.0, f32::INFINITY],
};
const SITE: Yardstick =
    Yardstick { subject: "this site is", adjective: "up", sizes: [0.0, 1.1, 5.0] };
/// The loader warns of one that is too wide.
const WHOLE: Yardstick =
    Yardstick { subject: "it is", adjective: "across", sizes: [3.0, 25.0, f32::INFINITY] };

pub fn fault(level: &Level, solids: &Solids) -> Option<Fault> {
    let bounds = level.bounds()?;
    let span = bounds.size().with_y(0.0).max_element();
    let by_all = |yardstick: &Yardstick, measured: Vec<(usize, f32)>| {
        // A hangar's door or a shaft's roof is no mistake, unless the level's width agrees.
        let [least, _, greatest] = yardstick.sizes;
        let is_wrong =
            |size: f32| (size < least && span < SMALL) || (size > greatest && span > LARGE);
        let &(entity, size) =
            measured.first().filter(|_| measured.iter().all(|it| is_wrong(it.1)))?;
        Some(blame(level, entity, yardstick.fault(size)?))
    };
    by_all(&DOOR, doors(level))
        .or_else(|| by_all(&CEILING, ceilings(level, solids)))
        .or_else(|| WHOLE.fault(bounds.size().max_element()))
        .or_else(|| WALLS.fault(rise(level, bounds).filter(|_| span < TINY)?))
}

/// Too weak a sign to go by alone, but it explains a wide level in which nothing can be reached.
pub fn suspicion(level: &Level, solids: &Solids) -> Option<Fault> {
    let (site, placed) = level.all(EntityKind::BombSite).next()?;
    let floor = solids.ray(placed.pose * (Vec3::NEG_Z * 0.1), Vec3::NEG_Y, FURTHEST_CEILING)?;
    let is_wide = level.bounds()?.size().max_element() > LARGE;
    Some(blame(level, site, SITE.fault(floor.distance).filter(|_| is_wide)?))
}

/// From the spawn to the top of everything, unless the solids are only a floor.
fn rise(level: &Level, solid: Bounds) -> Option<f32> {
    let floor = level.all(EntityKind::Spawn).next()?.1.pose.position.y;
    let heights = level.entities.iter().map(|entity| entity.pose.position.y);
    (solid.max.y > floor + 0.05).then(|| heights.fold(solid.max.y, f32::max) - floor)
}

impl Yardstick {
    fn fault(&self, size: f32) -> Option<Fault> {
        let Self { subject, adjective, sizes: [least, usual, greatest] } = *self;
        if (least..=greatest).contains(&size) {
            return None;
        }
        let misfit = |factor: f32| (size / usual / factor).ln().abs();
        let (factor, mistake) =
            MISTAKES.into_iter().min_by(|a, b| misfit(a.0).total_cmp(&misfit(b.0)))?;
        let problem =
            format!("{subject} {size:.2} m {adjective}, so the scale is wrong: perhaps {mistake}");
        let cure = format!("glTF is in metres: scale everything by {:.3}", 1.0 / factor);
        Some(Fault::new(problem, cure.trim_end_matches('0').trim_end_matches('.')))
    }
}

fn doors(level: &Level) -> Vec<(usize, f32)> {
    let is_door = |&entity: &usize| matches!(level.entities[entity].kind, EntityKind::Door { .. });
    let height = |door: usize| {
        let leaf = level.solids.iter().filter(|solid| solid.entity == Some(door));
        let corners = leaf.flat_map(|solid| solid.triangles.as_flattened());
        Some((door, Bounds::of(corners.copied())?.size().y))
    };
    (0..level.entities.len()).filter(is_door).filter_map(height).collect()
}

/// Over the places where people stand, unless most of those are out of doors.
fn ceilings(level: &Level, solids: &Solids) -> Vec<(usize, f32)> {
    let is_stood_at = |&entity: &usize| {
        use EntityKind::*;
        matches!(level.entities[entity].kind, Spawn | Exit | Guard { .. } | Waypoint { .. })
    };
    let headroom = |entity: usize| {
        let feet = level.entities[entity].pose.position + Vec3::Y * 1e-3;
        // The top of what it is sunk in is no ceiling.
        let ceiling = solids.ray_where(feet, Vec3::Y, FURTHEST_CEILING, |hit| !hit.is_exit)?;
        Some((entity, ceiling.distance))
    };
    let places = (0..level.entities.len()).filter(is_stood_at);
    let indoors: Vec<_> = places.clone().filter_map(headroom).collect();
    if 2 * indoors.len() > places.count() { indoors } else { Vec::new() }
}
