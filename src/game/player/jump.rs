//! The two-handed jump, and the button that stands in for it.

use glam::{FloatExt, Vec3};
use serde::Serialize;

use super::Player;
use crate::content::tuning::Jump;
use crate::game::event::{EventKind, Log};
use crate::math::{Side, progress};

/// A stroke that gains less than this in a step has peaked.
const PEAK_GAIN: f32 = 0.002;

#[derive(Clone, Copy, Debug, Serialize)]
pub enum Stroke {
    Ready,
    /// Fast enough to be a jump, at this speed so far.
    Quickening(f32),
    /// It has jumped, and the hands must slow before they can again.
    Spent,
}

impl Player {
    pub(super) fn update_jump(&mut self, tuning: &Jump, log: &mut Log<'_>) {
        let take_off = |peak: f32| {
            let effort = progress(peak, tuning.weakest_stroke, tuning.strongest_stroke);
            tuning.weakest_take_off.lerp(tuning.strongest_take_off, effort)
        };
        let by_button = self.controls.jump.was_pressed().then_some(tuning.button_take_off);
        let Some(speed) = self.stroke_peak(tuning).map(take_off).or(by_button) else { return };
        if self.has_footing() {
            let along = self.stride + self.stride.normalize_or_zero() * tuning.boost;
            self.launch(along + Vec3::Y * speed);
            log.push(EventKind::Jump { speed }, self.body.feet);
        }
    }

    /// The stroke's speed, in the one step in which it peaks.
    fn stroke_peak(&mut self, tuning: &Jump) -> Option<f32> {
        let falling = |side: Side| Some(-self.tracking.hands[side].motion.velocity()?.y);
        let Some((left, right)) = falling(Side::Left).zip(falling(Side::Right)) else {
            self.stroke = Stroke::Ready;
            return None;
        };
        let mean = left.midpoint(right);
        let is_free =
            |side: Side| self.controls.trigger[side].is_unspent() && !self.hands[side].armed;
        let qualifies = left.min(right) >= tuning.each_hand_speed
            && mean >= tuning.weakest_stroke
            && Side::BOTH.into_iter().all(is_free);

        let (next, peak) = match self.stroke {
            Stroke::Quickening(best) if !qualifies || mean < best + PEAK_GAIN => {
                (Stroke::Spent, Some(best.max(mean)))
            }
            Stroke::Spent if mean >= tuning.each_hand_speed / 2.0 => (Stroke::Spent, None),
            _ if qualifies => (Stroke::Quickening(mean), None),
            _ => (Stroke::Ready, None),
        };
        self.stroke = next;
        peak
    }
}
