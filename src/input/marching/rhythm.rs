//! Turns steps into a smooth speed, and decides when the walk is over.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::input::STEP_SECONDS;
use crate::math::{approach, plan_distance};

const STRIDE_METRES: f32 = 0.6;
const QUICKEST_STRIDE_SECONDS: f32 = 0.18;
const SLOWEST_STRIDE_SECONDS: f32 = 1.8;
/// A stride or a rest this many times longer than the last one ends the walk.
const OVERDUE: f32 = 1.6;
/// Limbs rest below this share of their top speed, so that jitter does not keep a walk going.
const RESTING_SHARE: f32 = 0.15;
/// Any walk may rest this long, as limbs do where they turn back.
const BRIEF_REST_SECONDS: f32 = 0.11;
/// Steps with more rest between them are a shift of stance.
const LONGEST_REST_SECONDS: f32 = 0.7;
/// The first stride starts from rest and reads short, which would lurch.
const QUICKEST_FIRST_STRIDE_SECONDS: f32 = 0.3;
const PACE_LAG_SECONDS: f32 = 0.2;
const FADE_IN_SECONDS: f32 = 0.2;
const FADE_OUT_SECONDS: f32 = 0.08;
/// A head that goes further or faster in a stride is crossing the room, not swaying.
const SWAY_METRES: f32 = 0.35;
const SWAY_SPEED: f32 = 0.4;

/// What the limbs are doing in one update.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// No step falls in this update.
    Between {
        limb_speed: f32,
    },
    /// A step that does not answer one by the other side.
    FirstStep,
    NextStep,
    /// Moving in a way that no walk does.
    OtherWork,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rhythm {
    stride: Option<Stride>,
    /// The stride before, if it belongs to the same walk.
    last_stride: Option<Stride>,
    rest_seconds: f32,
    pace: f32,
    goal_pace: f32,
    fade: f32,
}

/// The time from one step to the next.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Stride {
    head_at_start: Vec3,
    seconds: f32,
    longest_rest_seconds: f32,
    top_limb_speed: f32,
}

impl Rhythm {
    /// Returns the speed.
    pub fn update(&mut self, effort: Effort, head: Vec3) -> f32 {
        self.stride = self.stride.filter(|stride| stride.seconds < SLOWEST_STRIDE_SECONDS);
        if let Some(stride) = &mut self.stride {
            stride.seconds += STEP_SECONDS;
        }
        match effort {
            Effort::Between { limb_speed } => self.time_rest(limb_speed),
            Effort::FirstStep => self.begin_stride(None, head),
            Effort::NextStep => self.begin_stride(self.stride, head),
            Effort::OtherWork => self.stride = None,
        }

        if self.fade == 0.0 {
            self.pace = self.goal_pace;
        }
        self.pace += (self.goal_pace - self.pace) * STEP_SECONDS / PACE_LAG_SECONDS;
        self.fade = if self.is_walking(head) {
            approach(self.fade, 1.0, STEP_SECONDS / FADE_IN_SECONDS)
        } else {
            approach(self.fade, 0.0, STEP_SECONDS / FADE_OUT_SECONDS)
        };
        self.pace * self.fade
    }

    fn time_rest(&mut self, limb_speed: f32) {
        let Some(stride) = &mut self.stride else { return };
        stride.top_limb_speed = stride.top_limb_speed.max(limb_speed);
        let resting = limb_speed < stride.top_limb_speed * RESTING_SHARE;
        self.rest_seconds = if resting { self.rest_seconds + STEP_SECONDS } else { 0.0 };
        stride.longest_rest_seconds = stride.longest_rest_seconds.max(self.rest_seconds);
    }

    fn begin_stride(&mut self, ended: Option<Stride>, head: Vec3) {
        let mut ended = ended.filter(|stride| {
            let sway = SWAY_METRES.min(SWAY_SPEED * stride.seconds);
            stride.seconds >= QUICKEST_STRIDE_SECONDS
                && stride.longest_rest_seconds < LONGEST_REST_SECONDS
                && plan_distance(stride.head_at_start, head) < sway
        });
        if let Some(ended) = &mut ended {
            if self.last_stride.is_none() {
                ended.seconds = ended.seconds.max(QUICKEST_FIRST_STRIDE_SECONDS);
            }
            // Averaging a left and a right stride hides a limp.
            let seconds = ended.seconds.midpoint(self.last_stride.unwrap_or(*ended).seconds);
            self.goal_pace = STRIDE_METRES / seconds;
        }
        self.last_stride = ended;
        self.stride = Some(Stride { head_at_start: head, ..Stride::default() });
        self.rest_seconds = 0.0;
    }

    fn is_walking(&self, head: Vec3) -> bool {
        let (Some(stride), Some(last)) = (self.stride, self.last_stride) else { return false };
        stride.seconds < last.seconds * OVERDUE
            && self.rest_seconds < BRIEF_REST_SECONDS.max(last.longest_rest_seconds * OVERDUE)
            && plan_distance(stride.head_at_start, head) < SWAY_METRES
    }
}
