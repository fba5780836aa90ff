//! `--plot`: for each recording, each drawn frame's CPU time by stage and its GPU time, as an SVG.

use std::fmt::{self, Write};
use std::path::Path;

use super::TARGET_MS;
use super::scenario::{Play, Tick};
use crate::fault::{Fault, Result};
use crate::input::STEP_SECONDS;

const WIDTH: usize = 900;
const HEIGHT: f64 = 240.0;
const MARGIN: usize = 60;
/// From one chart to the next.
const PITCH: usize = 340;
const DIVISIONS: u8 = 6;

type Stage = (&'static str, &'static str, fn(&Tick) -> Option<f64>);

/// Each is drawn over those before it.
const CPU_STAGES: [Stage; 4] = [
    ("game + view + encode", "#c8442c", Tick::cpu_ms),
    ("game + view", "#e8a530", |tick| Some(tick.game.ms + tick.view.ms)),
    ("game", "#2f74b5", |tick| Some(tick.game.ms)),
    ("input", "#1d2433", |tick| Some(tick.input.ms)),
];
const GPU_STAGE: Stage = ("GPU", "#4a8f55", |tick| tick.drawn.as_ref()?.gpu_ms);

struct Chart<'a> {
    play: &'a Play,
    processor: &'static str,
    stages: &'a [Stage],
    ms_in_a_division: f64,
    target: (f64, &'static str),
}

pub fn save(plays: &[Play], path: &Path) -> Result<()> {
    let charts: Vec<_> = plays
        .iter()
        .flat_map(|play| [Some(Chart::cpu(play)), Chart::gpu(play)])
        .flatten()
        .collect();
    let picture = fmt::from_fn(|svg| {
        let (width, height) = (WIDTH + 2 * MARGIN, PITCH * charts.len().max(1));
        write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" "#)?;
        writeln!(svg, r#"font-family="sans-serif" font-size="13">"#)?;
        writeln!(svg, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        for (number, chart) in charts.iter().enumerate() {
            writeln!(svg, r#"<g transform="translate({MARGIN} {})">"#, number * PITCH + MARGIN)?;
            chart.draw(svg)?;
            writeln!(svg, "</g>")?;
        }
        writeln!(svg, "</svg>")
    });
    std::fs::write(path, picture.to_string()).map_err(|error| Fault::writing(path, &error))
}

impl<'a> Chart<'a> {
    fn cpu(play: &'a Play) -> Self {
        let target = (TARGET_MS, "target for 99% of frames");
        Self { play, processor: "CPU", stages: &CPU_STAGES, ms_in_a_division: 1.0, target }
    }

    fn gpu(play: &'a Play) -> Option<Self> {
        let target = (f64::from(STEP_SECONDS) * 1e3, "a frame at 90 Hz");
        let worst = play.ticks.iter().filter_map(GPU_STAGE.2).reduce(f64::max)?;
        let ms_in_a_division = (worst.max(target.0) / f64::from(DIVISIONS)).ceil();
        Some(Self { play, processor: "GPU", stages: &[GPU_STAGE], ms_in_a_division, target })
    }

    /// Each column has the slowest of the frames that it covers. With no GPU, all the frames are shown.
    fn draw(&self, svg: &mut impl Write) -> fmt::Result {
        let Play { scenario, ticks, .. } = self.play;
        let tallest_ms = self.ms_in_a_division * f64::from(DIVISIONS);
        let y = |ms: f64| HEIGHT * (1.0 - ms / tallest_ms).max(0.0);
        let draws = ticks.iter().any(|tick| tick.drawn.is_some());
        let shown: Vec<_> = ticks.iter().filter(|tick| tick.drawn.is_some() == draws).collect();
        let frames = format!("{} of its {} frames", shown.len(), ticks.len());
        let title = format!("{}: {} time in {frames}", scenario.route(), self.processor);
        writeln!(svg, r#"<text y="-36" font-weight="bold">{title}, in order</text>"#)?;
        for ms in (0..=DIVISIONS).map(|line| f64::from(line) * self.ms_in_a_division) {
            let y = y(ms);
            writeln!(svg, r##"<path d="M0 {y}h{WIDTH}" stroke="#ddd"/>"##)?;
            writeln!(svg, r#"<text x="-8" y="{}" text-anchor="end">{ms} ms</text>"#, y + 4.0)?;
        }
        for (number, &(name, colour, ms_of)) in self.stages.iter().enumerate() {
            writeln!(svg, r#"<text x="{}" y="-14" fill="{colour}">{name}</text>"#, 170 * number)?;
            write!(svg, r#"<path stroke="{colour}" d=""#)?;
            for column in 0..WIDTH {
                let [first, end] = [column, column + 1].map(|edge| edge * shown.len() / WIDTH);
                let covered = shown[first..].iter().take((end - first).max(1));
                if let Some(ms) = covered.copied().filter_map(ms_of).reduce(f64::max) {
                    write!(svg, "M{column}.5 {HEIGHT}V{:.1}", y(ms))?;
                }
            }
            writeln!(svg, r#""/>"#)?;
        }
        let (target, words) = (y(self.target.0), self.target.1);
        writeln!(svg, r#"<path d="M0 {target}h{WIDTH}" stroke="black" stroke-dasharray="4"/>"#)?;
        writeln!(svg, r#"<text x="{WIDTH}" y="{}" text-anchor="end">{words}</text>"#, target - 5.0)
    }
}
