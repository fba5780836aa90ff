//! Writes input as a pose CSV that replays to the same events.

use std::io::{self, Write};

use super::VERSION;
use crate::content::rules::Rules;
use crate::content::tuning::Tuning;
use crate::fault::printable;
use crate::input::channels::{self, Values};
use crate::input::{InputFrame, seconds_at};
use crate::settings::keyed::Keyed;

pub fn write(
    mut out: impl Write,
    level: &str,
    rules: &Rules,
    frames: &[InputFrame],
) -> io::Result<()> {
    writeln!(
        out,
        "# version = {VERSION}\n# level = {}\n# seed = {}",
        printable(level),
        rules.seed
    )?;
    let usual = Tuning::default().entries();
    for (key, value) in rules.entries().iter().filter(|&(key, value)| usual.get(key) != Some(value))
    {
        writeln!(out, "# {key} = {}", printable(value))?;
    }

    // Devices that were never there get no columns. The head's come first, and are required.
    let rows: Vec<Values> = frames.iter().map(channels::to_values).collect();
    let is_used = |channel: usize| {
        channel < channels::POSE_PARTS.len() || rows.iter().any(|row| !row[channel].is_nan())
    };
    let used: Vec<_> = (0..channels::COUNT).filter(|&channel| is_used(channel)).collect();
    let names = channels::names();

    let mut table = csv::Writer::from_writer(out);
    table.write_record(
        std::iter::once("t").chain(used.iter().map(|&channel| names[channel].as_str())),
    )?;
    for (step, row) in (0..).zip(&rows) {
        let cell = |&channel: &usize| {
            if row[channel].is_nan() { String::new() } else { row[channel].to_string() }
        };
        table.write_record(
            std::iter::once(format!("{:.6}", seconds_at(step))).chain(used.iter().map(cell)),
        )?;
    }
    table.flush()
}
