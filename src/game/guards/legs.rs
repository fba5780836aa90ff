//! Following a route over the mesh.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::game::navigation::{NavMesh, Spot};
use crate::game::solids::Solids;
use crate::input::STEP_SECONDS;
use crate::math::{approach, plan_distance};

const ACCELERATION: f32 = 12.0;
/// A corner this near is cut, if the next can be walked to straight.
const CORNER_CUT: f32 = 0.6;
/// Headway is getting this much nearer along the route, or else this far in any direction.
const HEADWAY: f32 = 0.4;
const DETOUR: f32 = 1.5;
const REPLAN_SECONDS: f32 = 0.9;
/// A guard held up this near its goal takes it as reached: someone else is standing there.
const NEAR_ENOUGH: f32 = 1.4;
const STAIR_SPEED: f32 = 3.0;
const FEELING_STRIDE: f32 = 0.1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Legs {
    pub feet: Vec3,
    /// `None` for a guard placed off the mesh, which never walks.
    pub spot: Option<Spot>,
    pub velocity: Vec3,
    /// It touched another guard in the last step.
    pub is_jostled: bool,
    errand: Option<Errand>,
    /// The corners still to pass, the next one last.
    pub route: Vec<Vec3>,
    /// How long since it made headway, where that was, and how far it then had to go.
    pub stalled: f32,
    anchor: (Vec3, f32),
    /// The true floor, where it was last felt for.
    floor: Vec3,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Errand {
    goal: Spot,
    speed: f32,
    /// It stops this far short.
    slack: f32,
}

/// The mesh is a few centimetres out, and takes stairs as slopes.
fn floor_at(point: Vec3, solids: &Solids) -> f32 {
    let floor =
        solids.ray_where(point + Vec3::Y * 0.45, Vec3::NEG_Y, 1.05, |hit| hit.entity.is_none());
    floor.map_or(point.y, |floor| floor.point.y)
}

impl Legs {
    pub fn new(placed: Vec3, spot: Option<Spot>, solids: &Solids) -> Self {
        let point = spot.map_or(placed, |spot| spot.point);
        let feet = point.with_y(floor_at(point, solids));
        Self {
            feet,
            spot,
            velocity: Vec3::ZERO,
            is_jostled: false,
            errand: None,
            route: Vec::new(),
            stalled: 0.0,
            anchor: (feet, f32::MAX),
            floor: feet,
        }
    }

    pub fn go(&mut self, goal: Spot, speed: f32, slack: f32) {
        self.halt();
        let is_there =
            self.spot.is_none_or(|spot| spot.point.distance(goal.point) <= slack.min(0.3) + 0.05);
        self.errand = (!is_there).then_some(Errand { goal, speed, slack });
    }

    pub fn halt(&mut self) {
        (self.errand, self.anchor.1) = (None, f32::MAX);
        self.route.clear();
    }

    pub fn is_under_way(&self) -> bool {
        self.errand.is_some()
    }

    pub fn needs_route(&self) -> bool {
        self.is_under_way() && self.route.is_empty()
    }

    pub fn find_route(&mut self, mesh: &NavMesh) {
        let Some((from, errand)) = self.spot.zip(self.errand).filter(|_| self.needs_route()) else {
            return;
        };
        match mesh.route(from, errand.goal) {
            Some(corners) => self.route.extend(corners.into_iter().rev()),
            None => self.halt(),
        }
    }

    /// The corner to make for, and at what speed. It passes corners, and arrives, as it goes.
    pub fn heading(&mut self, mesh: &NavMesh) -> Option<(Vec3, f32)> {
        let (spot, errand) = self.spot.zip(self.errand)?;
        let gap = |point: Vec3| {
            plan_distance(point, spot.point).max((point.y - spot.point.y).abs() - 0.6)
        };
        while let &[.., after, next] = self.route.as_slice()
            && (gap(next) < 0.04 || (gap(next) < CORNER_CUT && mesh.starts_straight(spot, after)))
        {
            self.route.pop();
        }
        let (next, left) = (*self.route.last()?, gap(errand.goal.point));
        if (self.route.len() == 1 && left <= errand.slack)
            || (self.stalled > 1.0 && left < NEAR_ENOUGH)
        {
            self.halt();
            return None;
        }
        let braking =
            if self.route.len() == 1 { 0.6 + 3.0 * (left - errand.slack) } else { f32::MAX };
        Some((next, errand.speed.min(braking)))
    }

    /// Takes a step toward the `wished` velocity. Returns the move that it would make.
    pub fn stride(&mut self, wished: Vec3) -> Vec3 {
        self.velocity = self.velocity.move_towards(wished, ACCELERATION * STEP_SECONDS);
        self.velocity * STEP_SECONDS
    }

    /// Moves to a spot, if there is one, and keeps count of its headway.
    pub fn shift(&mut self, to: Option<Spot>, is_trying: bool, solids: &Solids) {
        if let Some(spot) = to {
            if plan_distance(spot.point, self.floor) > FEELING_STRIDE {
                self.floor = spot.point.with_y(floor_at(spot.point, solids));
            }
            (self.feet, self.spot) = (spot.point.with_y(self.feet.y), Some(spot));
        }
        self.feet.y = approach(self.feet.y, self.floor.y, STAIR_SPEED * STEP_SECONDS);
        let mut last = self.feet;
        let legs = self
            .route
            .iter()
            .rev()
            .map(|&corner| plan_distance(std::mem::replace(&mut last, corner), corner));
        let (left, (place, left_before)) = (legs.reduce(|sum, leg| sum + leg), self.anchor);
        let is_nearer = left.is_some_and(|left| left < left_before - HEADWAY);
        if !is_trying || is_nearer || plan_distance(self.feet, place) > DETOUR {
            (self.anchor, self.stalled) = ((self.feet, left.unwrap_or(f32::MAX)), 0.0);
            return;
        }
        self.stalled += STEP_SECONDS;
        if self.stalled > STEP_SECONDS && self.stalled % REPLAN_SECONDS < STEP_SECONDS {
            self.route.clear();
        }
    }
}
