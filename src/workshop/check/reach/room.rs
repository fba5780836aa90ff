//! Where the body has room. Crouched as low as it can go, it is a ball.

use glam::Vec3;

use crate::content::tuning::Tuning;
use crate::game::solids::{Capsule, Solids};

/// The ball is this much slimmer than the body, so that an exact fit is a fit.
const SLACK: f32 = 0.01;
/// How far it may be moved aside to fit.
const FURTHEST_NUDGE: f32 = 0.32;
const MOST_PUSHES: usize = 5;
const TEST_SPACING: f32 = 0.15;
/// The box round a longer sweep holds too many faces.
const LONGEST_SWEEP: f32 = 1.2;
/// Far enough to find the back of any solid.
pub const SOUNDING: f32 = 2000.0;

pub struct Room<'a> {
    pub solids: Solids,
    pub tuning: &'a Tuning,
}

impl Room<'_> {
    pub fn radius(&self) -> f32 {
        self.tuning.walk.radius - SLACK
    }

    /// The nearest place where the ball fits, without moving it along `fixed`.
    pub fn freed(&self, centre: Vec3, fixed: Vec3) -> Option<Vec3> {
        let (radius, mut at) = (self.radius(), centre);
        for _ in 0..MOST_PUSHES {
            let Some(overlap) = self.solids.deepest_overlap(Capsule::ball(at, radius)) else {
                return self.solids.is_clear(centre, at).then_some(at);
            };
            let gap = overlap.normal * (radius - overlap.depth);
            let out = overlap.normal - fixed * overlap.normal.dot(fixed);
            let needed = (radius * radius - gap.dot(fixed).powi(2)).max(0.0).sqrt();
            let way = Some(out).filter(|out| out.length() > 0.05)?.normalize();
            at += way * (needed - gap.dot(way) + 1e-3);
            if at.distance(centre) > FURTHEST_NUDGE {
                break;
            }
        }
        None
    }

    /// Whether the ball can follow a line of corners, dodging a little as it goes.
    pub fn passes(&self, corners: &[Vec3]) -> bool {
        let legs = || corners.array_windows().copied();
        legs().all(|[from, to]| self.solids.is_clear(from, to))
            && legs().all(|leg| self.is_wide_enough(leg))
    }

    fn is_wide_enough(&self, ends @ [from, to]: [Vec3; 2]) -> bool {
        let (along, length) = (to - from).normalize_and_length();
        let sweep = Capsule { ends, radius: self.radius() };
        if length < SLACK || (length < LONGEST_SWEEP && self.solids.fits(sweep)) {
            return true;
        }
        let count = (length / TEST_SPACING).ceil();
        (1..=count as u32)
            .all(|test| self.freed(from.lerp(to, test as f32 / count), along).is_some())
    }

    /// How many closed meshes a point is inside: every way out leaves that many more than it enters.
    pub fn depth(&self, point: Vec3) -> i32 {
        let left = |way: Vec3| {
            let hits = self.solids.ray_all(point, way.normalize(), SOUNDING);
            hits.iter().map(|hit| if hit.is_exit { 1 } else { -1 }).sum::<i32>()
        };
        // Askew, so as not to run along a face.
        let askew = Vec3::new(0.013, 0.017, 0.011);
        let mut least = i32::MAX;
        for way in [Vec3::Y, Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
            least = least.min(left(way + askew));
            if least <= 0 {
                return 0;
            }
        }
        least
    }
}
