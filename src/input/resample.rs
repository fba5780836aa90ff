//! Turns samples at any rate into one frame for each game step.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::channels::{self, BUTTONS, POSES, PRESSED_AXES};
use super::{InputFrame, STEPS_PER_SECOND, Sample, latch, seconds_at};
use crate::math::Pose;

/// Times this close are the same time: files round theirs to a few decimals.
const SAME_TIME: f64 = 1e-4;
/// A pose that covers more than both of these between samples has jumped, not moved.
const JUMP_METRES: f32 = 0.2;
const JUMP_SPEED: f32 = 18.0;
/// A switch that chatters faster than the step must not build up lag.
const MOST_WAITING_EDGES: usize = 8;

#[derive(Default)]
pub struct Resampler {
    /// The newest sample that the steps have reached. Times count from the first sample.
    reached: Option<Sample>,
    ahead: VecDeque<Sample>,
    start: Option<f64>,
    newest: f64,
    step: u64,
    axes: [Edges; PRESSED_AXES.len()],
    buttons: [Edges; BUTTONS.len()],
}

/// The presses and releases of one control that no step has shown yet. Each step shows one, so a
/// tap between two steps is stretched instead of lost.
#[derive(Default)]
struct Edges {
    level: i8,
    waiting: SmallVec<[f32; MOST_WAITING_EDGES]>,
}

impl Edges {
    fn next(&mut self) -> Option<f32> {
        (!self.waiting.is_empty()).then(|| self.waiting.remove(0))
    }

    fn note(&mut self, value: f32) {
        let level = latch(value, self.level);
        if level != std::mem::replace(&mut self.level, level) {
            if self.waiting.len() >= MOST_WAITING_EDGES {
                // A press and its release go together, so that the rest still alternate.
                self.waiting.drain(..2);
            }
            self.waiting.push(value);
        }
    }
}

impl Resampler {
    pub fn push(&mut self, sample: Sample) {
        let start = *self.start.get_or_insert(sample.seconds);
        self.newest = self.newest.max(sample.seconds - start);
        self.ahead.push_back(Sample { seconds: self.newest, ..sample });
    }

    /// The next step's frame, if the samples have reached its time.
    pub fn next_step(&mut self) -> Option<InputFrame> {
        if seconds_at(self.step) > self.newest + SAME_TIME {
            return None;
        }
        self.reach(seconds_at(self.step));
        self.emit()
    }

    /// After the last sample: one more frame for as long as a press is still unshown.
    pub fn closing_step(&mut self) -> Option<InputFrame> {
        self.reach(f64::INFINITY);
        let waiting = self.axes.iter().chain(&self.buttons).any(|edges| !edges.waiting.is_empty());
        waiting.then(|| self.emit()).flatten()
    }

    /// How far the newest sample lies past the last step, as a fraction of a step.
    pub fn overshoot(&self) -> f32 {
        let past = self.newest - seconds_at(self.step.saturating_sub(1));
        (past * f64::from(STEPS_PER_SECOND)).clamp(0.0, 1.0) as f32
    }

    /// Whether play space has moved since the last step, so that the newest poses do not fit it.
    pub fn recentre_is_pending(&self) -> bool {
        self.ahead.iter().any(|sample| sample.frame.recentre)
    }

    fn reach(&mut self, seconds: f64) {
        while let Some(mut sample) =
            self.ahead.pop_front_if(|next| next.seconds <= seconds + SAME_TIME)
        {
            for (edges, (_, field, _)) in self.axes.iter_mut().zip(PRESSED_AXES) {
                edges.note(*field(&mut sample.frame));
            }
            for (edges, (_, field)) in self.buttons.iter_mut().zip(BUTTONS) {
                edges.note(f32::from(*field(&mut sample.frame)));
            }
            self.reached = Some(sample);
        }
    }

    fn emit(&mut self) -> Option<InputFrame> {
        let reached = self.reached?;
        let mut frame = match self.ahead.front() {
            Some(next) => between(&reached, next, seconds_at(self.step)),
            None => reached.frame,
        };
        for (edges, (_, field, _)) in self.axes.iter_mut().zip(PRESSED_AXES) {
            if let Some(value) = edges.next() {
                *field(&mut frame) = value;
            }
        }
        for (edges, (_, field)) in self.buttons.iter_mut().zip(BUTTONS) {
            if let Some(value) = edges.next() {
                *field(&mut frame) = value > 0.0;
            }
        }
        self.step += 1;
        Some(channels::quantise(&frame))
    }
}

/// Controls hold from one sample to the next; poses are interpolated.
fn between(before: &Sample, after: &Sample, seconds: f64) -> InputFrame {
    let (mut frame, mut next) = (before.frame, after.frame);
    if seconds - before.seconds <= SAME_TIME || (next.recentre && !frame.recentre) {
        return frame;
    }
    let gap = (after.seconds - before.seconds) as f32;
    let fraction = (seconds - before.seconds) as f32 / gap;
    // Smearing a jump over several steps would disguise it as a fast stroke.
    let jumped = |from: Pose, to: Pose| {
        from.position.distance(to.position) > JUMP_METRES.max(JUMP_SPEED * gap)
    };
    for (_, field) in POSES {
        if let (Some(from), Some(to)) = (field(&mut frame), *field(&mut next))
            && !jumped(*from, to)
        {
            *from = from.lerp(to, fraction);
        }
    }
    frame
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;

    fn resample(samples: impl IntoIterator<Item = (f64, InputFrame)>) -> Vec<InputFrame> {
        let mut resampler = Resampler::default();
        let mut frames = Vec::new();
        for (seconds, frame) in samples {
            resampler.push(Sample { seconds, frame });
            frames.extend(std::iter::from_fn(|| resampler.next_step()));
        }
        frames.extend(std::iter::from_fn(|| resampler.closing_step()));
        frames
    }

    fn head_at(x: f32) -> InputFrame {
        InputFrame { head: Some(Pose::at(Vec3::new(x, 1.6, 0.0))), ..InputFrame::idle() }
    }

    fn jumping(jump: bool) -> InputFrame {
        InputFrame { jump, ..InputFrame::idle() }
    }

    #[test]
    fn poses_are_interpolated_from_the_first_time_whatever_it_is() {
        let frames = resample([(100.0, head_at(0.0)), (101.0, head_at(0.9))]);
        assert_eq!(frames.len(), 91);
        assert!((frames[30].head.unwrap().position.x - 0.3).abs() < 1e-4);
    }

    #[test]
    fn two_taps_between_two_steps_are_both_shown_in_order() {
        let times = [0.0, 0.002, 0.004, 0.006, 0.008, 0.1];
        let frames =
            resample(times.into_iter().zip([false, true, false, true, false, false].map(jumping)));
        let held: Vec<bool> = frames.iter().take(6).map(|frame| frame.jump).collect();
        assert_eq!(held, [false, true, false, true, false, false]);
    }

    #[test]
    fn a_press_on_the_last_sample_is_shown() {
        assert!(resample([(0.0, jumping(false)), (0.105, jumping(true))]).last().unwrap().jump);
    }

    #[test]
    fn a_jump_of_a_pose_is_not_smeared_over_steps() {
        let frames = resample([(0.0, head_at(0.0)), (0.025, head_at(0.6)), (0.05, head_at(0.6))]);
        assert!(frames.iter().all(|frame| [0.0, 0.6].contains(&frame.head.unwrap().position.x)));
    }
}
