//! What the benchmark reports. Scripts rely on these names: add, but never rename.

use std::fmt;

use serde::Serialize;

#[derive(Serialize)]
pub struct Figures {
    pub level: String,
    pub steps: usize,
    /// How many times faster than real time it replays, with every hash checked.
    pub replay_speed: f64,
    pub stages_ms: Stages,
    /// `None` without a GPU.
    pub drawing: Option<Drawing>,
    /// Resident at the end. With a software GPU, that includes the GPU's.
    pub memory_mb: Option<f64>,
    pub guards: [Crowd; 2],
    pub guests: Guests,
}

/// A firefight in `depot`, at a round trip of 150 ms, with 30 ms of jitter and 5% loss.
#[derive(Serialize)]
pub struct Guests {
    pub guards: usize,
    pub players: usize,
    pub seconds: usize,
    /// Second by second, to whichever guest was sent most, with headers and what was sent again.
    pub kbit_per_second_down: Spread,
    pub correction_p99_metres: f32,
}

/// A game step in `depot`, with this many guards and the alarm raised.
#[derive(Serialize)]
pub struct Crowd {
    pub count: usize,
    pub steps: usize,
    /// The fewest that were searching or in combat, in any of those steps.
    pub fewest_alert: usize,
    pub mean_ms: f64,
    pub step_ms: Spread,
}

#[derive(Serialize)]
pub struct Stages {
    pub input: Spread,
    pub game: Spread,
    pub view: Spread,
    /// Culling, encoding and submitting.
    pub encode: Option<Spread>,
}

#[derive(Serialize)]
pub struct Drawing {
    pub adapter: String,
    pub eye_pixels: [u32; 2],
    pub msaa: u32,
    pub single_pass: bool,
    pub frames: usize,
    /// From submitting a frame until the GPU has finished it.
    pub gpu_wait_ms: Spread,
    /// By the GPU's own clock, if it has one.
    pub gpu_ms: Option<Spread>,
    pub draw_calls: Spread,
    pub triangles: Spread,
}

#[derive(Clone, Copy, Serialize)]
pub struct Spread {
    pub median: f64,
    pub p99: f64,
    pub worst: f64,
}

impl Spread {
    pub fn of(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let at = |percent: usize| {
            values.get(values.len().saturating_sub(1) * percent / 100).copied().unwrap_or(0.0)
        };
        Self { median: at(50), p99: at(99), worst: at(100) }
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stages, drawing) = (&self.stages_ms, self.drawing.as_ref());
        writeln!(
            formatter,
            "{}: {} steps, which replay at {:.0} times real time",
            self.level, self.steps, self.replay_speed
        )?;
        if let Some(Drawing {
            adapter,
            eye_pixels: [width, height],
            msaa,
            single_pass,
            frames,
            ..
        }) = drawing
        {
            let passes = if *single_pass { "single-pass" } else { "two-pass" };
            writeln!(
                formatter,
                "{frames} frames on {adapter}: {width}x{height} an eye, {passes}, {msaa}x MSAA"
            )?;
        }
        writeln!(formatter, "\n{:<16}{:>10}{:>10}{:>10}", "each frame", "median", "99%", "worst")?;
        let rows = [
            ("input, ms", Some(stages.input), 3),
            ("game, ms", Some(stages.game), 3),
            ("view, ms", Some(stages.view), 3),
            ("encode, ms", stages.encode, 3),
            ("GPU, ms", drawing.and_then(|drawing| drawing.gpu_ms), 3),
            ("GPU wait, ms", drawing.map(|drawing| drawing.gpu_wait_ms), 3),
            ("draw calls", drawing.map(|drawing| drawing.draw_calls), 0),
            ("triangles", drawing.map(|drawing| drawing.triangles), 0),
        ];
        for (name, spread, digits) in rows {
            if let Some(Spread { median, p99, worst }) = spread {
                writeln!(
                    formatter,
                    "{name:<16}{median:>10.digits$}{p99:>10.digits$}{worst:>10.digits$}"
                )?;
            }
        }
        writeln!(
            formatter,
            "\n{:<16}{:>10}{:>10}{:>10}{:>10}{:>10}",
            "game step, ms", "median", "99%", "worst", "mean", "alert"
        )?;
        for Crowd {
            count, fewest_alert, mean_ms, step_ms: Spread { median, p99, worst }, ..
        } in &self.guards
        {
            let name = format!("{count} guards");
            writeln!(
                formatter,
                "{name:<16}{median:>10.3}{p99:>10.3}{worst:>10.3}{mean_ms:>10.3}{fewest_alert:>10}"
            )?;
        }
        let Guests { guards, players, kbit_per_second_down: down, .. } = &self.guests;
        writeln!(
            formatter,
            "\n{players} players, {guards} guards: a guest is sent {:.0} kbit/s, and {:.0} at worst",
            down.median, down.worst
        )?;
        self.memory_mb.map_or(Ok(()), |megabytes| write!(formatter, "\nmemory: {megabytes:.0} MB"))
    }
}
