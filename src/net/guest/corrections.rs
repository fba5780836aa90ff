//! How far a guest's forecasts turn out to be wrong.

use glam::Vec3;

/// Corrections are counted in whole millimetres, up to this many.
const LARGEST_COUNTED: usize = 1000;

/// How the host's word has moved the player, from where they were being shown.
#[derive(Clone, Copy, Debug)]
pub struct Correction {
    pub shift: Vec3,
    pub turn: f32,
}

/// How many there have been of each size.
#[derive(Default)]
pub struct Corrections(Vec<u32>);

impl Corrections {
    pub(super) fn note(&mut self, correction: &Correction) {
        self.0.resize(LARGEST_COUNTED + 1, 0);
        self.0[((correction.shift.length() * 1e3).round() as usize).min(LARGEST_COUNTED)] += 1;
    }

    pub fn count(&self) -> u32 {
        self.0.iter().sum()
    }

    /// In metres: the size that this share of them do not exceed.
    pub fn at_most(&self, share: f64) -> f32 {
        let (wanted, mut so_far) = ((f64::from(self.count()) * share).ceil() as u32, 0);
        let millimetres = self.0.iter().position(|count| {
            so_far += count;
            so_far >= wanted
        });
        millimetres.unwrap_or(0) as f32 / 1e3
    }
}
