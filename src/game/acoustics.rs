//! What stands in a sound's way, as metres of its carry. Guards and players hear by the same rules.

use glam::Vec3;

use super::Stage;
use super::fixtures::Fixtures;
use super::navigation::Spot;
use super::solids::Hit;
use crate::math::cross_on_plan;

/// Above the floor, where a sound is taken to travel round corners.
pub const EAR_HEIGHT: Vec3 = Vec3::new(0.0, 1.2, 0.0);
/// Faces this near each other are one.
const SAME_FACE: f32 = 0.005;

/// Of what lies on a straight line. It stops counting once past `limit`.
pub fn toll_through(from: Vec3, to: Vec3, limit: f32, stage: &Stage) -> f32 {
    let (way, length) = (to - from).normalize_and_length();
    let (mut passed, mut toll) = (-SAME_FACE, 0.0);
    while toll <= limit {
        let is_next = |hit: &Hit| hit.distance > passed + SAME_FACE;
        let Some(hit) = stage.solids.ray_where(from, way, length, is_next) else { break };
        let (tuning, is_thin) = (&stage.rules.tuning.hearing, hit.entity.is_some());
        // Each wall has two faces.
        toll += if is_thin { tuning.door } else { tuning.wall } / 2.0;
        passed = hit.distance;
    }
    toll
}

/// Of a shut door between a spot and a point in the same polygon.
pub fn door_toll(from: Spot, to: Vec3, stage: &Stage, fixtures: &Fixtures) -> f32 {
    let entities = stage.territory.doors_in(from.polygon).iter();
    let mut doors =
        entities.filter_map(|&entity| fixtures.doors.iter().find(|door| door.entity == entity));
    let is_barred =
        doors.any(|door| door.is_shut() && cross_on_plan([from.point, to], door.frame.sill));
    if is_barred { stage.rules.tuning.hearing.door } else { 0.0 }
}
