//! Turns the whole mix down just before a peak, so that it is never clipped.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

use super::signal::{glide, glide_rate};

/// A decibel under full scale leaves room for the system's resampling to overshoot.
pub const CEILING: f32 = 0.89;
/// In samples: 1.3 ms at 48 kHz, by which all sound is delayed.
const LOOK_AHEAD: usize = 64;
const RELEASE_SECONDS: f32 = 0.12;

/// The arrays are rings that hold the latest samples' values.
pub struct Limiter {
    waiting: [Frame; LOOK_AHEAD],
    /// The most gain that each waiting frame can bear.
    bearable: [f32; LOOK_AHEAD],
    envelopes: [f32; LOOK_AHEAD],
    envelope: f32,
    oldest: usize,
}

impl Limiter {
    pub fn new() -> Self {
        Self {
            waiting: [Frame::ZERO; LOOK_AHEAD],
            bearable: [1.0; LOOK_AHEAD],
            envelopes: [1.0; LOOK_AHEAD],
            envelope: 1.0,
            oldest: 0,
        }
    }

    /// Both ears get one gain, so that a loud sound keeps its direction.
    fn limit(&mut self, frame: Frame, release_rate: f32) -> Frame {
        self.waiting[self.oldest] = frame;
        self.bearable[self.oldest] = CEILING / frame.left.abs().max(frame.right.abs()).max(CEILING);
        glide(&mut self.envelope, 1.0, release_rate);
        self.envelope = self.bearable.iter().copied().fold(self.envelope, f32::min);
        self.envelopes[self.oldest] = self.envelope;
        self.oldest = (self.oldest + 1) % LOOK_AHEAD;
        // Each envelope allowed for the frame that now leaves, so their mean, a smooth ramp, does.
        self.waiting[self.oldest] * (self.envelopes.iter().sum::<f32>() / LOOK_AHEAD as f32)
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let release_rate = glide_rate(RELEASE_SECONDS, dt as f32);
        for frame in frames {
            *frame = self.limit(*frame, release_rate);
        }
    }
}

#[cfg(test)]
mod tests {
    use kira::info::MockInfoBuilder;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn limited(mut frames: Vec<Frame>) -> Vec<Frame> {
        Limiter::new().process(&mut frames, 1.0 / 48_000.0, &MockInfoBuilder::new().build());
        frames
    }

    #[test]
    fn no_spike_passes_the_ceiling() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        let mut sample = || {
            let reach = if random.random_bool(0.0005) { 30.0 } else { 0.5 };
            random.random_range(-reach..reach)
        };
        let frames = limited((0..96_000).map(|_| Frame::new(sample(), sample())).collect());
        let peak = frames.iter().map(|f| f.left.abs().max(f.right.abs())).fold(0.0, f32::max);
        assert!((peak - CEILING).abs() < 1e-4, "{peak}");
    }

    #[test]
    fn a_quiet_sound_is_only_delayed() {
        let wave: Vec<_> = (0..500).map(|n| Frame::from_mono(0.8 * (n as f32).sin())).collect();
        assert!(wave.starts_with(&limited(wave.clone())[LOOK_AHEAD - 1..]));
    }
}
