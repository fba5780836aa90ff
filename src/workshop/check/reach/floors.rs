//! Finds the places to stand: in each column, the point of each floor that is nearest its middle.

use glam::{IVec2, Vec3};

use super::places::{Footing, Place, Places};
use super::room::Room;
use crate::content::level::{EntityKind, Level, Solid, SurfaceKind};
use crate::content::model::face_normal;
use crate::math::{Bounds, leftness, nearest_on_plan, plan_distance};

/// Floors nearer together than this are one, or leave no room between them.
const SAME_FLOOR: std::ops::Range<f32> = -0.25..0.55;
/// The soles bear a body this far beyond a brink.
const OVERHANG: f32 = 0.15;
/// Any narrower is the edge of an upright pane.
const NARROWEST_PANE: f32 = 0.3;

struct Candidate {
    cell: IVec2,
    point: Vec3,
    is_central: bool,
    footing: Footing,
    is_glass: bool,
}

pub fn add(places: &mut Places, level: &Level, room: &Room<'_>) {
    let bears = |solid: &&Solid| {
        solid.entity.is_none_or(|owner| level.entities[owner].kind == EntityKind::Pane)
    };
    let mut candidates = Vec::new();
    for solid in level.solids.iter().filter(bears) {
        for corners in &solid.triangles {
            candidates.extend(candidates_on(corners, solid, places, room).into_iter().flatten());
        }
    }
    candidates.sort_by_cached_key(|candidate| {
        let Candidate { cell, point, is_central, footing, .. } = *candidate;
        (cell.y, cell.x, !is_central, (point.y * -100.0).round() as i32, footing != Footing::Ground)
    });
    for candidate in candidates {
        let is_taken = places
            .around(candidate.cell, 0)
            .any(|other| SAME_FLOOR.contains(&(places.all[other].point.y - candidate.point.y)));
        if !is_taken && let Some(place) = candidate.stand(room) {
            places.add(place);
        }
    }
}

fn candidates_on(
    corners @ &[a, b, c]: &[Vec3; 3],
    solid: &Solid,
    places: &Places,
    room: &Room<'_>,
) -> Option<impl Iterator<Item = Candidate>> {
    let normal = face_normal(corners);
    let is_within = |degrees: f32| normal.y.abs() >= libm::cosf(degrees.to_radians()) - 1e-3;
    let is_glass = solid.entity.is_some();
    let longest = a.distance(b).max(b.distance(c)).max(c.distance(a));
    let is_sliver = is_glass && leftness(c, a, b).abs() < NARROWEST_PANE * longest;
    if !is_within(room.tuning.walk.steepest_slope) || is_sliver {
        return None;
    }
    let is_ground =
        solid.surface.kind == SurfaceKind::Ground && is_within(room.tuning.teleport.steepest_slope);
    let footing = if is_ground { Footing::Ground } else { Footing::Floor };
    let bounds = Bounds::of([a, b, c]).filter(|bounds| bounds.meets(places.bounds))?;
    let cells = places.cells(places.cell_of(bounds.min), places.cell_of(bounds.max));
    Some(cells.filter_map(move |cell| {
        let (middle, edges) = (places.middle_of(cell), [(a, b), (b, c), (c, a)]);
        let is_central = edges.iter().all(|&(p, q)| leftness(middle, p, q) * normal.y >= 0.0);
        let point = if is_central {
            middle.with_y(middle.y + (a - middle).dot(normal) / normal.y)
        } else {
            let brinks = edges.into_iter().map(|(p, q)| nearest_on_plan(middle, p, q));
            let gap = |point: &Vec3| plan_distance(*point, middle);
            let nearest = brinks.min_by(|p, q| gap(p).total_cmp(&gap(q)));
            nearest.filter(|&point| normal.y > 0.0 && places.cell_of(point) == cell)?
        };
        Some(Candidate { cell, point, is_central, footing, is_glass })
    }))
}

impl Candidate {
    /// The body floats a step above the floor, unless a low roof presses it down.
    fn stand(&self, room: &Room<'_>) -> Option<Place> {
        let (walk, solids) = (&room.tuning.walk, &room.solids);
        let usual = walk.step_height + walk.radius;
        let roof = solids.ray(self.point + Vec3::Y * 0.01, Vec3::Y, usual + walk.radius);
        let height = roof.map_or(usual, |roof| usual.min(roof.distance - room.radius()));
        let centre = (height > walk.radius).then(|| self.point + Vec3::Y * height)?;
        let waist = room.freed(centre, Vec3::Y).or_else(|| room.freed(centre, Vec3::ZERO))?;
        let point = if plan_distance(waist, centre) <= OVERHANG {
            waist.with_y(self.point.y)
        } else {
            let floor = solids.ray(waist, Vec3::NEG_Y, height + walk.step_height)?;
            let flattest = libm::cosf(walk.steepest_slope.to_radians()) - 1e-3;
            (floor.normal.y >= flattest).then_some(floor.point)?
        };
        let is_rim = !self.is_central || self.is_glass || waist != centre;
        Some(Place { point, waist, footing: self.footing, is_rim, cell: self.cell })
    }
}
