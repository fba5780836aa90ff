//! Finds the places to hang: all over `climb` surfaces, and along the brinks of `ground`.

use glam::Vec3;

use super::places::{Footing, Place, Places};
use super::room::Room;
use crate::content::level::{Level, SurfaceKind};
use crate::content::model::face_normal;
use crate::game::player::hold_near;
use crate::math::{Bounds, level, nearest_on_segment};

/// From a hold to the middle of the body.
const STAND_OFF: f32 = 0.3;
/// In one column.
const NEAREST_TOGETHER: f32 = 0.3;
const MOST_ALONG_AN_EDGE: f32 = 500.0;

pub fn add(places: &mut Places, level: &Level, room: &Room<'_>) {
    let area = places.bounds;
    for solid in level.solids.iter().filter(|solid| solid.entity.is_none()) {
        let is_near = |corners: &&[Vec3; 3]| Bounds::of(**corners).is_some_and(|it| it.meets(area));
        for corners in solid.triangles.iter().filter(is_near) {
            match solid.surface.kind {
                SurfaceKind::Climb => add_face(places, *corners, room),
                SurfaceKind::Ground => add_brinks(places, *corners, room),
                SurfaceKind::Plain | SurfaceKind::Decor => {}
            }
        }
    }
}

fn add_face(places: &mut Places, mut corners: [Vec3; 3], room: &Room<'_>) {
    let (normal, spacing) = (face_normal(&corners), places.spacing);
    // In rows along the longest edge, which is opposite the corner nearest the middle.
    let middle = corners.iter().sum::<Vec3>() / 3.0;
    corners.sort_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
    let [apex, left, right] = corners;
    for up in fractions(nearest_on_segment(apex, left, right).distance(apex), spacing) {
        let (from, to) = (left.lerp(apex, up), right.lerp(apex, up));
        for point in fractions(from.distance(to), spacing).map(|along| from.lerp(to, along)) {
            for out in [normal, -normal] {
                add_hold(places, point, out, room, || true);
            }
        }
    }
}

fn add_brinks(places: &mut Places, corners @ [a, b, c]: [Vec3; 3], room: &Room<'_>) {
    let normal = face_normal(&corners);
    if normal.y.abs() < 0.7 {
        return;
    }
    for (from, to) in [(a, b), (b, c), (c, a)] {
        let out = level((to - from).cross(normal)).normalize_or_zero();
        for along in fractions(from.distance(to), places.spacing) {
            let point = from.lerp(to, along);
            let (hand, climb) = (point + (out + Vec3::Y) * 0.04, &room.tuning.climb);
            add_hold(places, point, out, room, || {
                room.solids.ray(hand, Vec3::NEG_Y, climb.least_drop).is_none()
                    && hold_near(hand, &room.solids, climb).is_some()
            });
        }
    }
}

fn add_hold(
    places: &mut Places,
    point: Vec3,
    out: Vec3,
    room: &Room<'_>,
    is_hold: impl FnOnce() -> bool,
) {
    let centre = point + out * STAND_OFF;
    let cell = places.cell_of(centre);
    let mut column = places.around(cell, 0).map(|other| &places.all[other]);
    let is_new = places.bounds.distance(centre) == 0.0
        && !column
            .any(|other| other.is_hold() && (other.waist.y - centre.y).abs() < NEAREST_TOGETHER);
    drop(column);
    if is_new
        && is_hold()
        && room.solids.is_clear(point + out * 0.003, centre)
        && let Some(waist) = room.freed(centre, Vec3::ZERO)
    {
        places.add(Place { point, waist, footing: Footing::Hold, is_rim: false, cell });
    }
}

/// From 0 to 1, in steps that cover no more than `spacing` of a length.
fn fractions(length: f32, spacing: f32) -> impl Iterator<Item = f32> {
    let steps = (length / spacing).ceil().clamp(1.0, MOST_ALONG_AN_EDGE);
    (0..=steps as u32).map(move |step| step as f32 / steps)
}
