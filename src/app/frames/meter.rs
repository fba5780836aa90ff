//! How long frames take, in a line for the player.

use std::fmt::Write;

/// Any shorter, and it could not be read.
const SPELL_SECONDS: f32 = 0.5;

/// Times are in seconds.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub elapsed: f32,
    pub cpu: f32,
    pub gpu: Option<f32>,
    pub resolution: Option<f32>,
}

#[derive(Default)]
pub struct Meter {
    frames: u16,
    /// All the time that has passed, and the worst of the rest.
    spell: Reading,
}

impl Meter {
    /// Returns a line at the end of each spell. It gives the slowest frame, which is the one felt.
    pub fn note(&mut self, frame: Reading) -> Option<String> {
        let Self { frames, spell } = self;
        *frames = frames.saturating_add(1);
        *spell = Reading {
            elapsed: spell.elapsed + frame.elapsed,
            cpu: spell.cpu.max(frame.cpu),
            gpu: spell.gpu.into_iter().chain(frame.gpu).reduce(f32::max),
            resolution: spell.resolution.into_iter().chain(frame.resolution).reduce(f32::min),
        };
        (spell.elapsed >= SPELL_SECONDS).then(|| std::mem::take(self).line())
    }

    fn line(&self) -> String {
        let Reading { elapsed, cpu, gpu, resolution } = self.spell;
        let mut line =
            format!("{:.0} Hz, CPU {:.1} ms", f32::from(self.frames) / elapsed, cpu * 1e3);
        gpu.and_then(|seconds| write!(line, ", GPU {:.1} ms", seconds * 1e3).ok());
        resolution.and_then(|share| write!(line, ", resolution {:.0}%", share * 100.0).ok());
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_has_the_worst_frame_of_its_own_spell() {
        let usual = Reading { elapsed: 0.125, cpu: 0.001, gpu: None, resolution: None };
        let slow = Reading { cpu: 0.004, gpu: Some(0.012), resolution: Some(0.8), ..usual };
        let (mut meter, frames) = (Meter::default(), [usual, slow].into_iter().chain([usual; 6]));
        assert_eq!(
            frames.filter_map(|frame| meter.note(frame)).collect::<Vec<_>>(),
            ["8 Hz, CPU 4.0 ms, GPU 12.0 ms, resolution 80%", "8 Hz, CPU 1.0 ms"]
        );
    }
}
