//! The small parts that the effects are made of.

use std::f32::consts::PI;

use kira::Decibels;

/// Smaller values are taken as zero, or a dying echo would reach the very slow denormal numbers.
const NEGLIGIBLE: f32 = 1e-15;

pub fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

pub fn gain(decibels: f32) -> f32 {
    10.0_f32.powf(decibels / 20.0)
}

/// The value within 0 to 1. NaN, which would stay in a filter for ever, becomes 0.
pub fn fraction(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) }
}

pub fn flushed(value: f32) -> f32 {
    if value.abs() < NEGLIGIBLE { 0.0 } else { value }
}

/// The share of the way to go in each `dt`, so as to cover 63% of it in `seconds`.
pub fn glide_rate(seconds: f32, dt: f32) -> f32 {
    1.0 - (-dt / seconds).exp()
}

pub fn glide(value: &mut f32, goal: f32, rate: f32) {
    *value = flushed(*value + (goal - *value) * rate);
}

/// Where a [`Shelf`] divides bass from treble, at one sample rate.
#[derive(Clone, Copy)]
pub struct Corner(f32);

impl Corner {
    pub fn new(hertz: f32, dt: f32) -> Self {
        let warped = (PI * (hertz * dt).min(0.45)).tan();
        Self(warped / (1.0 + warped))
    }
}

/// A filter of one pole and one zero. Its gain can change on every sample without a click.
#[derive(Clone, Copy, Default)]
pub struct Shelf {
    memory: f32,
}

impl Shelf {
    /// Passes the bass as it is, and the treble multiplied by `treble`.
    pub fn filter(&mut self, input: f32, corner: Corner, treble: f32) -> f32 {
        let change = (input - self.memory) * corner.0;
        let bass = self.memory + change;
        self.memory = flushed(bass + change);
        bass + (input - bass) * treble
    }
}

/// The latest samples of a signal.
pub struct DelayLine {
    /// A power of two in length, so that a mask wraps an index.
    samples: Box<[f32]>,
    newest: usize,
}

impl DelayLine {
    /// Long enough at any sample rate, so that a change of device allocates nothing.
    pub fn new(seconds: f32) -> Self {
        const HIGHEST_SAMPLE_RATE: f32 = 384_000.0;
        let length = ((seconds * HIGHEST_SAMPLE_RATE) as usize + 4).next_power_of_two();
        Self { samples: vec![0.0; length].into(), newest: 0 }
    }

    pub fn push(&mut self, sample: f32) {
        self.newest = (self.newest + 1) & (self.samples.len() - 1);
        self.samples[self.newest] = sample;
    }

    pub fn ago(&self, samples: usize) -> f32 {
        self.samples[self.newest.wrapping_sub(samples) & (self.samples.len() - 1)]
    }

    /// Reads between samples, one sample late. A straight line would dull the treble by an amount
    /// that flutters as the delay moves, so this is Lagrange's cubic.
    pub fn between(&self, samples: f32) -> f32 {
        let whole = samples as usize;
        let x = samples - whole as f32;
        let [a, b, c, d] = [0, 1, 2, 3].map(|further| self.ago(whole + further));
        x * (x - 1.0) * (d * (x + 1.0) - a * (x - 2.0)) / 6.0
            + (x + 1.0) * (x - 2.0) * (b * (x - 1.0) - c * x) / 2.0
    }

    pub fn clear(&mut self) {
        self.samples.fill(0.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_delay_line_reads_a_curve_between_its_samples() {
        let mut line = DelayLine::new(0.0001);
        (0..=100).for_each(|step| line.push((step as f32 * 0.3).sin()));
        assert!((line.between(4.25) - (94.75_f32 * 0.3).sin()).abs() < 1e-3);
    }
}
