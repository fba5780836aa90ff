//! Finds steps in lifting feet and in swinging arms.

use std::collections::VecDeque;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::rhythm::Effort;
use crate::input::STEP_SECONDS;
use crate::math::{Pose, Side, Sides, fit, heading, level, plan_distance, yaw_toward};

const FIT_SAMPLES: usize = (0.08 / STEP_SECONDS) as usize;

/// How far a stepping foot rises above the other.
const LIFT_METRES: f32 = 0.03;
/// The most of that foot's lift that the other may have. Runners do leave the ground.
const TRAILING_LIFT: f32 = 0.65;
/// Lets a foot's floor recover from a slipped strap or a low reading.
const FLOOR_CREEP_SPEED: f32 = 0.01;

// Swings are of one hand against the other, so twice what each hand does.
const SWING_METRES: f32 = 0.1;
const TURN_BACK_METRES: f32 = 0.02;
/// The share of its top speed below which a swing is past its middle.
const PAST_PEAK: f32 = 0.92;
/// The most motion that the hands may share, against what is opposed. One hand alone scores 1.
const MOST_SHARED: f32 = 0.4;
const SHARED_MEMORY_SECONDS: f32 = 0.4;
/// The cosine within which a swing comes back along the one before.
const RETRACE: f32 = 0.85;
/// The least share of the swing before that a swing covers by its middle.
const LEAST_RETURN: f32 = 0.35;
const NARROWEST_METRES: f32 = 0.15;
/// A hand above the chin, this far under the eyes, is climbing or reaching.
const CHIN_METRES: f32 = 0.08;
/// How far from under the head the point between the hands may be.
const REACH_METRES: f32 = 0.45;
/// The cosine beyond which no neck turns, so the controllers must be in the wrong hands.
const BACKWARDS: f32 = -0.85;

/// The latest places of a point.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Trail(VecDeque<Vec3>);

impl Trail {
    /// Returns the velocity.
    fn extend(&mut self, point: Vec3) -> Vec3 {
        if self.0.len() == FIT_SAMPLES {
            self.0.pop_front();
        }
        self.0.push_back(point);
        fit::slope(self.0.iter().copied(), STEP_SECONDS)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Legs {
    trails: Sides<Trail>,
    /// Each tracker's height with its foot down, since no two are strapped on alike.
    floors: Sides<Option<f32>>,
    raised: Option<Side>,
    last_stepped: Option<Side>,
}

impl Legs {
    pub fn update(&mut self, heights: Sides<f32>, ease: f32) -> Effort {
        let rises = Sides::from_fn(|side| self.trails[side].extend(Vec3::Y * heights[side]).y);
        let lifts = Sides::from_fn(|side| {
            let floor = self.floors[side].get_or_insert(heights[side]);
            *floor = heights[side].min(*floor + FLOOR_CREEP_SPEED * STEP_SECONDS);
            heights[side] - *floor
        });
        let lead = |side: Side| (lifts[side] - lifts[side.other()]) * ease;
        self.raised = self.raised.filter(|&side| lead(side) > LIFT_METRES / 2.0);

        // In a lopsided jump one foot leads too, but the other is in the air with it.
        let steps = |&side: &Side| {
            lead(side) > LIFT_METRES
                && lifts[side.other()] < lifts[side] * TRAILING_LIFT
                && rises[side] > 2.0 * rises[side.other()].max(0.0)
        };
        if self.raised.is_none()
            && let Some(side) = Side::BOTH.into_iter().find(steps)
        {
            self.raised = Some(side);
            let alternates = self.last_stepped.replace(side) == Some(side.other());
            return if alternates { Effort::NextStep } else { Effort::FirstStep };
        }
        Effort::Between { limb_speed: rises.left.abs().max(rises.right.abs()) }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Arms {
    head_trail: Trail,
    trails: Sides<Trail>,
    /// Fading means of the squared speeds that the hands share and oppose.
    shared: f32,
    opposed: f32,
    swing: Option<Swing>,
    last_swing: Option<Swing>,
    yaw: Option<f32>,
}

/// One way of a swing, as the path of the right hand seen from the left.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Swing {
    from: Vec3,
    furthest: Vec3,
    top_speed: f32,
    stepped: bool,
}

impl Swing {
    fn starting(at: Vec3) -> Self {
        Self { from: at, furthest: at, ..Self::default() }
    }

    fn travel(self) -> Vec3 {
        self.furthest - self.from
    }
}

impl Arms {
    /// The yaw that the hands showed at the latest step.
    pub fn yaw(&self) -> Option<f32> {
        self.yaw
    }

    pub fn update(&mut self, head: Pose, hands: Sides<Vec3>, ease: f32) -> Effort {
        let velocities = Sides::from_fn(|side| self.trails[side].extend(hands[side]));
        let speed = velocities.right.distance(velocities.left);
        // Hands may bob with the head or stay put while it looks round; neither is their own doing.
        let sum = velocities.left + velocities.right;
        let carried = 2.0 * self.head_trail.extend(head.position);
        let shared = sum.length_squared().min(sum.distance_squared(carried));
        let blend = STEP_SECONDS / SHARED_MEMORY_SECONDS;
        self.shared += (shared - self.shared) * blend;
        self.opposed += (speed * speed - self.opposed) * blend;

        let step = self.follow_swing(hands.right - hands.left, speed, ease);
        let reaching = hands.iter().any(|hand| hand.y > head.position.y - CHIN_METRES)
            || plan_distance(hands.left.midpoint(hands.right), head.position) > REACH_METRES;
        match step {
            _ if reaching => Effort::OtherWork,
            Some(swing) => self.judge(swing, head),
            None => Effort::Between { limb_speed: speed },
        }
    }

    /// Returns each swing once, just past its middle, which is when a foot would be in the air.
    fn follow_swing(&mut self, span: Vec3, speed: f32, ease: f32) -> Option<Swing> {
        let swing = self.swing.get_or_insert(Swing::starting(span));
        let retreat = swing.travel().length() - span.distance(swing.from);
        if retreat > 0.0 && span.distance(swing.furthest) * ease > TURN_BACK_METRES {
            self.last_swing = Some(*swing).filter(|swing| swing.stepped);
            *swing = Swing::starting(swing.furthest);
        }
        if span.distance(swing.from) > swing.travel().length() {
            swing.furthest = span;
        }
        swing.top_speed = swing.top_speed.max(speed);
        let last_length = self.last_swing.map_or(0.0, |last| last.travel().length());
        let enough = (SWING_METRES / ease).max(last_length * LEAST_RETURN);
        let steps = !swing.stepped
            && swing.travel().length() > enough
            && speed < swing.top_speed * PAST_PEAK;
        swing.stepped |= steps;
        steps.then_some(*swing)
    }

    fn judge(&mut self, swing: Swing, head: Pose) -> Effort {
        let axis = swing.travel().normalize_or_zero();
        // Without the swing, what is left between the hands is the width of the body.
        let across = swing.furthest.reject_from_normalized(axis);
        let side_by_side = level(across).length() > NARROWEST_METRES.max(across.y.abs());
        if !side_by_side || self.shared > self.opposed * MOST_SHARED {
            return Effort::OtherWork;
        }
        let retraces = |last: Swing| -last.travel().normalize_or_zero().dot(axis) > RETRACE;
        if !self.last_swing.is_some_and(retraces) {
            return Effort::FirstStep;
        }
        let forward = Vec3::Y.cross(across).normalize_or_zero();
        let swapped = forward.dot(heading(head.yaw())) < BACKWARDS;
        self.yaw = Some(yaw_toward(if swapped { -forward } else { forward }));
        Effort::NextStep
    }
}
