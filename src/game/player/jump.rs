//! The two-handed jump, and the button that stands in for it.

use glam::{FloatExt, Vec3};
use serde::{Deserialize, Serialize};

use super::Player;
use crate::content::tuning::Jump;
use crate::game::event::{EventKind, Log};
use crate::math::{Side, progress};

/// A stroke has peaked when it has gained less than this for so many steps. One would not do:
/// jittering timestamps put dips in it.
const PEAK_GAIN: f32 = 0.002;
const PEAK_STEPS: u8 = 3;
/// Below the eyes.
const CATCHING_HEIGHT: f32 = 0.25;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Stroke {
    Ready,
    /// Fast enough to be a jump.
    Quickening {
        best: f32,
        steps_since: u8,
    },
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

    /// Whether a trigger pulled earlier is part of the gesture, and so must not grab a hold that
    /// the hand only brushes past. A hand raised to catch one is not.
    pub(super) fn is_jumping_with(&self, side: Side) -> bool {
        let (triggers, hand) = (self.controls.trigger, &self.tracking.hands[side]);
        let is_low = hand.grip.position.y < self.tracking.head.position.y - CATCHING_HEIGHT;
        let is_falling = hand.motion.velocity().is_some_and(|velocity| velocity.y < -0.5);
        triggers.iter().all(|trigger| trigger.is_unspent())
            && !triggers[side].was_pressed()
            && (is_low || is_falling)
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
        let is_held = Side::BOTH.into_iter().all(is_free);
        let qualifies =
            is_held && left.min(right) >= tuning.each_hand_speed && mean >= tuning.weakest_stroke;

        let (next, peak) = match self.stroke {
            Stroke::Quickening { best, steps_since } if !qualifies || mean < best + PEAK_GAIN => {
                if is_held && steps_since + 1 < PEAK_STEPS {
                    (Stroke::Quickening { best, steps_since: steps_since + 1 }, None)
                } else {
                    (Stroke::Spent, Some(best))
                }
            }
            Stroke::Spent if mean >= tuning.each_hand_speed / 2.0 => (Stroke::Spent, None),
            _ if qualifies => (Stroke::Quickening { best: mean, steps_since: 0 }, None),
            _ => (Stroke::Ready, None),
        };
        self.stroke = next;
        peak
    }
}
