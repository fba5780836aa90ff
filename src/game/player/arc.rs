//! The teleport's arc: where it lands, and whether the player may go there.

use glam::Vec3;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::{SmallVec, smallvec};

use super::{Player, Surroundings};
use crate::content::level::SurfaceKind;
use crate::game::event::Refusal;
use crate::game::solids::{Capsule, Hit, Solids};
use crate::math::{GRAVITY, Pose, Side, heading, level, pitch_toward, yaw_toward};

/// The reserve may be overdrawn by this much, which covers the error of straight segments.
const RESERVE_SLACK: f32 = 0.05;
const GAP_TEST_SPACING: f32 = 0.15;

type Points = SmallVec<[Vec3; 128]>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arc {
    #[serde(serialize_with = "write_points", deserialize_with = "read_points")]
    pub points: Points,
    /// The normal of the surface at the last point, if it hit one.
    pub normal: Option<Vec3>,
    pub refusal: Option<Refusal>,
}

struct Launch {
    origin: Vec3,
    way: Vec3,
    pitch: f32,
}

impl Player {
    pub(super) fn plan_arc(&self, side: Side, around: Surroundings<'_>) -> Arc {
        let tuning = &around.rules.tuning.teleport;
        let aim = self.world_from_play() * self.tracking.hands[side].aim();
        let launch = Launch {
            origin: aim.position,
            way: heading(yaw_toward(aim.forward())),
            pitch: pitch_toward(aim.forward()) + tuning.tilt.to_radians(),
        };
        let (mut points, mut hit) = launch.cast(tuning.speed, around);
        // Aim to come down at the edge of the reserve: first at the feet's height, then at the
        // floor's.
        let mut floor = self.body.feet.y;
        for _ in 0..2 {
            let end = points[points.len() - 1];
            let speed = launch.speed_to_reach(self.head().position, self.teleport_reserve, floor);
            if self.is_in_reserve(end) || speed >= tuning.speed {
                break;
            }
            (points, hit) = launch.cast(speed, around);
            floor = hit.map_or(floor, |hit| hit.point.y);
        }
        let refusal = self.judge(side, aim, &points, hit, around).err();
        Arc { points, normal: hit.map(|hit| hit.normal), refusal }
    }

    fn is_in_reserve(&self, point: Vec3) -> bool {
        level(point - self.head().position).length() <= self.teleport_reserve + RESERVE_SLACK
    }

    fn judge(
        &self,
        side: Side,
        aim: Pose,
        points: &[Vec3],
        hit: Option<Hit>,
        around: Surroundings<'_>,
    ) -> Result<(), Refusal> {
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let (solids, tuning, head) = (around.solids, &around.rules.tuning, self.head().position);
        require(self.tracking.hands[side].tracked, Refusal::TrackingLost)?;
        require(self.has_footing(), Refusal::Airborne)?;
        let in_the_open = solids.is_clear(self.neck(), head) && solids.is_clear(head, aim.position);
        require(in_the_open, Refusal::HandThroughWall)?;

        let hit = hit.ok_or(Refusal::NoLanding)?;
        require(hit.surface.kind == SurfaceKind::Ground, Refusal::NotGround)?;
        let least_upright = libm::cosf(tuning.teleport.steepest_slope.to_radians()) - 1e-4;
        require(hit.normal.y >= least_upright, Refusal::TooSteep)?;
        let rise = hit.point.y - self.body.feet.y;
        require(rise <= tuning.teleport.height_range + 1e-3, Refusal::TooHigh)?;
        require(-rise <= tuning.teleport.height_range + 1e-3, Refusal::TooLow)?;
        require(self.is_in_reserve(hit.point), Refusal::TooFar)?;

        let body = self.body.at(hit.point);
        let is_open_overhead =
            solids.is_clear(hit.point + Vec3::Y * 0.01, body.capsule(&tuning.walk).ends[0]);
        require(is_open_overhead && body.fits(around.terrain()), Refusal::NoRoom)?;
        let mut legs = std::iter::once([head, aim.position]).chain(points.array_windows().copied());
        let is_wide = legs.all(|leg| is_wide_enough(leg, hit.point, tuning.walk.radius, solids));
        require(is_wide, Refusal::NarrowGap)
    }
}

impl Launch {
    fn cast(&self, speed: f32, around: Surroundings<'_>) -> (Points, Option<Hit>) {
        let tuning = &around.rules.tuning.teleport;
        let velocity =
            (self.way * libm::cosf(self.pitch) + Vec3::Y * libm::sinf(self.pitch)) * speed;
        let mut points = smallvec![self.origin];
        for segment in 1..=tuning.most_segments {
            let seconds = segment as f32 * tuning.segment_seconds;
            let next =
                self.origin + velocity * seconds - Vec3::Y * (GRAVITY * seconds * seconds / 2.0);
            let hit = around.solids.between(points[points.len() - 1], next);
            points.push(hit.map_or(next, |hit| hit.point));
            if hit.is_some() {
                return (points, hit);
            }
        }
        (points, None)
    }

    /// The speed that comes down at `height`, `reach` from `head`. Infinite if none gets that far.
    fn speed_to_reach(&self, head: Vec3, reach: f32, height: f32) -> f32 {
        let (sine, cosine) = libm::sincosf(self.pitch);
        let offset = level(self.origin - head);
        let ahead = offset.dot(self.way) * cosine.signum();
        let aside_squared = offset.length_squared() - ahead * ahead;
        let distance = ((reach * reach - aside_squared).max(0.0).sqrt() - ahead).max(0.0);
        let fall = self.origin.y - height + distance * sine / cosine.abs();
        if fall > 0.0 {
            distance / cosine.abs() * (GRAVITY / (2.0 * fall)).sqrt()
        } else {
            f32::INFINITY
        }
    }
}

/// Whether the body's girth could pass all along a leg, if it may dodge aside by its own radius.
/// Skimming a wall or a railing is allowed; threading bars is not.
fn is_wide_enough([from, to]: [Vec3; 2], landing: Vec3, radius: f32, solids: &Solids) -> bool {
    let (along, length) = (to - from).normalize_and_length();
    let aside = along.cross(Vec3::Y).normalize_or(Vec3::X);
    let over = aside.cross(along);
    let count = (length / GAP_TEST_SPACING).ceil().max(1.0);
    let places = (1..=count as u32).map(|index| from.lerp(to, index as f32 / count));
    places.filter(|place| place.distance(landing) > 2.0 * radius).all(|place| {
        const DODGES: [f32; 5] = [0.0, 1.0, -1.0, 0.5, -0.5];
        let mut dodges =
            DODGES.iter().flat_map(|&x| DODGES.map(|y| (aside * x + over * y) * radius));
        dodges.any(|dodge| solids.fits(Capsule::ball(place + dodge, 0.95 * radius)))
    })
}

fn write_points<S: Serializer>(points: &Points, serializer: S) -> Result<S::Ok, S::Error> {
    points.as_slice().serialize(serializer)
}

fn read_points<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Points, D::Error> {
    Vec::deserialize(deserializer).map(Points::from_vec)
}
