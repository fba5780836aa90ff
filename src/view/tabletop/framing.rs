//! Which part of the level lies on the table, and how large. It follows from the time alone, so
//! scrubbing to a moment always shows the same thing.

use glam::{Mat4, Quat, Vec3};

use super::{RADIUS, Showing};
use crate::content::level::{EntityKind, Level};
use crate::game::story::{Story, Twist};
use crate::math::{Bounds, ease, level, plan_distance, progress};

/// In the level's metres: the room left round what matters, and the ground that is kept under it.
const MARGIN: f32 = 3.0;
const FOUNDATION: f32 = 0.4;
/// Walls are cut off this far above the player's feet: over furniture, and under a lintel.
const CUT_HEIGHT: f32 = 1.6;
/// On the table. Rather than show the player any higher, the model sinks.
const HIGHEST_STOREY: f32 = 0.18;
/// A figure is never smaller than this fraction of life.
const LEAST_FIGURE_SCALE: f32 = 0.032;
const STEADYING_SECONDS: f32 = 0.8;
/// For this long round a sighting, the middle is drawn toward whoever saw.
const SIGHTING_SECONDS: f32 = 4.0;

/// A circle round everywhere that matters. Its middle is as low as the player went.
#[derive(Clone, Copy)]
pub struct Extent {
    middle: Vec3,
    pub radius: f32,
}

pub struct Framing {
    pub table_from_level: Mat4,
    pub world_from_level: Mat4,
    /// Where the player's storey is cut off.
    pub cut: f32,
    scale: f32,
}

impl Extent {
    pub fn of(story: &Story, level: &Level) -> Self {
        let trodden = story.trail.iter().filter(|frame| frame.player.is_grounded);
        let placed = level
            .entities
            .iter()
            .filter(|entity| !matches!(entity.kind, EntityKind::Mission(_) | EntityKind::Lamp(_)));
        let points = trodden.map(|frame| frame.player.feet);
        let lowest = points.clone().map(|feet| feet.y).reduce(f32::min).unwrap_or(0.0);
        let points = points.chain(placed.map(|entity| entity.pose.position));
        let bounds = Bounds::of(points.clone());
        let middle = bounds.map_or(Vec3::ZERO, |bounds| bounds.centre().with_y(lowest));
        let furthest = points.map(|point| plan_distance(point, middle)).fold(0.0, f32::max);
        Self { middle, radius: furthest + MARGIN }
    }
}

impl Framing {
    pub fn new(story: &Story, extent: Extent, showing: &Showing) -> Self {
        let (feet, radius) = (steady_feet(story, showing.seconds), extent.radius / showing.zoom);
        let scale = RADIUS / radius;
        let astray = level(interest(story, feet, showing.seconds, radius) - extent.middle);
        let middle =
            extent.middle + astray.clamp_length_max(2.0 * (extent.radius - radius).max(0.0));
        let bottom = (extent.middle.y - FOUNDATION).max(feet.y - HIGHEST_STOREY / scale);
        let table_from_level = Mat4::from_quat(Quat::from_rotation_y(showing.turn))
            * Mat4::from_scale(Vec3::splat(scale))
            * Mat4::from_translation(-middle.with_y(bottom));
        let world_from_level = showing.table.matrix() * table_from_level;
        Self { table_from_level, world_from_level, cut: feet.y + CUT_HEIGHT, scale }
    }

    /// In the world.
    pub fn place(&self, point: Vec3) -> Vec3 {
        self.world_from_level.transform_point3(point)
    }

    pub fn holds(&self, point: Vec3) -> bool {
        let on_table = self.table_from_level.transform_point3(point);
        level(on_table).length() < RADIUS && on_table.y >= 0.0
    }

    /// Whether something that stands there is on the storey that is open, and not one above.
    pub fn is_open(&self, feet: Vec3) -> bool {
        feet.y < self.cut
    }

    /// In place of `world_from_level`, for a figure: it is enlarged about its feet.
    pub fn figure(&self, feet: Vec3) -> Mat4 {
        let larger = Vec3::splat((LEAST_FIGURE_SCALE / self.scale).max(1.0));
        self.world_from_level
            * Mat4::from_translation(feet)
            * Mat4::from_scale(larger)
            * Mat4::from_translation(-feet)
    }
}

/// Where the player is, with jumps and teleports smoothed away.
fn steady_feet(story: &Story, seconds: f32) -> Vec3 {
    const SAMPLES: i8 = 24;
    let weighted = (-SAMPLES..=SAMPLES).filter_map(|sample| {
        let offset = f32::from(sample) / f32::from(SAMPLES);
        let feet = story.player_at(seconds + offset * STEADYING_SECONDS)?.feet;
        Some(feet.extend(1.0) * (1.0 - offset.abs()))
    });
    let sum: glam::Vec4 = weighted.sum();
    sum.truncate() / sum.w.max(1.0)
}

/// What belongs in the middle of the table. The player is never pushed off it.
fn interest(story: &Story, feet: Vec3, seconds: f32, radius: f32) -> Vec3 {
    let pulls = story.incidents.iter().filter_map(|incident| {
        let Twist::Sighting { eye, .. } = incident.twist else { return None };
        let nearness = progress((seconds - incident.seconds).abs(), SIGHTING_SECONDS, 0.0);
        Some(((eye - incident.at) / 2.0).extend(1.0) * ease(nearness))
    });
    let sum: glam::Vec4 = pulls.sum();
    feet + (sum.truncate() / sum.w.max(1.0)).clamp_length_max(0.7 * radius)
}
