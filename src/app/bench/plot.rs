//! `--plot`: for each recording, each drawn frame's CPU time by stage, as an SVG.

use std::fmt::{self, Write};
use std::path::Path;

use super::TARGET_MS;
use super::scenario::{Play, Tick};
use crate::fault::{Fault, Result};

const WIDTH: usize = 900;
const HEIGHT: f64 = 240.0;
const MARGIN: usize = 60;
/// From one chart to the next.
const PITCH: usize = 340;
const TALLEST_MS: u8 = 6;

type Stage = (&'static str, &'static str, fn(&Tick) -> Option<f64>);

/// Each is drawn over those before it.
const STAGES: [Stage; 4] = [
    ("game + view + encode", "#c8442c", Tick::cpu_ms),
    ("game + view", "#e8a530", |tick| Some(tick.game.ms + tick.view.ms)),
    ("game", "#2f74b5", |tick| Some(tick.game.ms)),
    ("input", "#1d2433", |tick| Some(tick.input.ms)),
];

pub fn save(plays: &[Play], path: &Path) -> Result<()> {
    let picture = fmt::from_fn(|svg| {
        let (width, height) = (WIDTH + 2 * MARGIN, PITCH * plays.len().max(1));
        write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" "#)?;
        writeln!(svg, r#"font-family="sans-serif" font-size="13">"#)?;
        writeln!(svg, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        for (number, play) in plays.iter().enumerate() {
            writeln!(svg, r#"<g transform="translate({MARGIN} {})">"#, number * PITCH + MARGIN)?;
            chart(svg, play)?;
            writeln!(svg, "</g>")?;
        }
        writeln!(svg, "</svg>")
    });
    std::fs::write(path, picture.to_string()).map_err(|error| Fault::writing(path, &error))
}

/// Each column has the slowest of the frames that it covers. With no GPU, all the frames are shown.
fn chart(svg: &mut impl Write, Play { scenario, ticks, .. }: &Play) -> fmt::Result {
    let y = |ms: f64| HEIGHT * (1.0 - ms / f64::from(TALLEST_MS)).max(0.0);
    let draws = ticks.iter().any(|tick| tick.drawn.is_some());
    let shown: Vec<_> = ticks.iter().filter(|tick| tick.drawn.is_some() == draws).collect();
    let title =
        format!("{}: CPU time in {} of its {} frames", scenario.route(), shown.len(), ticks.len());
    writeln!(svg, r#"<text y="-36" font-weight="bold">{title}, in order</text>"#)?;
    for ms in 0..=TALLEST_MS {
        let y = y(ms.into());
        writeln!(svg, r##"<path d="M0 {y}h{WIDTH}" stroke="#ddd"/>"##)?;
        writeln!(svg, r#"<text x="-8" y="{}" text-anchor="end">{ms} ms</text>"#, y + 4.0)?;
    }
    for (number, (name, colour, ms_of)) in STAGES.into_iter().enumerate() {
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
    let target = y(TARGET_MS);
    writeln!(svg, r#"<path d="M0 {target}h{WIDTH}" stroke="black" stroke-dasharray="4"/>"#)?;
    let words = "target for 99% of frames";
    writeln!(svg, r#"<text x="{WIDTH}" y="{}" text-anchor="end">{words}</text>"#, target - 5.0)
}
