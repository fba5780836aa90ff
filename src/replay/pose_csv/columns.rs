//! Which column is which, and what each cell says.

use std::sync::LazyLock;

use csv::StringRecord;

use crate::fault::{Fault, Result, did_you_mean};
use crate::input::Sample;
use crate::input::channels::{self, POSE_PARTS, POSES};
use crate::math::Side;
use crate::text;

static CHANNELS: LazyLock<Vec<String>> = LazyLock::new(channels::names);

pub struct Columns {
    time: usize,
    /// For each column, its channel.
    channels: Vec<Option<usize>>,
    /// Hands with an aim pose and no grip pose.
    aim_only: Vec<Side>,
    pub warnings: Vec<Fault>,
}

fn tidy(name: &str) -> String {
    let name =
        name.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'').to_lowercase();
    name.split([' ', '_', '-', '\u{a0}'])
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}

pub fn is_known(name: &str) -> bool {
    let name = tidy(name);
    name == "t" || CHANNELS.contains(&name)
}

impl Columns {
    pub fn new(header: &StringRecord) -> Result<Self> {
        let names: Vec<_> = header.iter().map(tidy).collect();
        let has = |name: &str| names.iter().any(|other| other == name);
        let missing = |name: &str| {
            Fault::new(format!("the column `{name}` is missing"), "add it to the header")
        };
        let time = names.iter().position(|name| name == "t").ok_or_else(|| missing("t"))?;
        for (pose, _) in POSES {
            let parts = POSE_PARTS.map(|part| format!("{pose}_{part}"));
            let is_needed = pose == "head" || parts.iter().any(|part| has(part));
            if let Some(absent) = parts.iter().find(|part| is_needed && !has(part)) {
                return Err(missing(absent));
            }
        }

        let mut warnings = Vec::new();
        for (index, name) in names.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            if !is_known(name) {
                let cure = did_you_mean(name, CHANNELS.iter().map(String::as_str));
                warnings.push(Fault::new(
                    format!("the unknown column `{}` is ignored", &header[index]),
                    cure,
                ));
            } else if names[..index].contains(name) {
                return Err(Fault::new(format!("there are two columns `{name}`"), "remove one"));
            }
        }
        let channels =
            names.iter().map(|name| CHANNELS.iter().position(|known| known == name)).collect();
        let aim_only =
            Side::BOTH.into_iter().filter(|side| !has(&format!("{}_px", side.name()))).collect();
        Ok(Self { time, channels, aim_only, warnings })
    }

    pub fn sample(&self, cells: &StringRecord) -> Result<Sample> {
        if cells.iter().skip(self.channels.len()).any(|cell| !cell.is_empty()) {
            let problem =
                format!("it has {} cells, and the header {}", cells.len(), self.channels.len());
            return Err(Fault::new(problem, "with decimal commas, separate cells by semicolons"));
        }
        let mut needed = self.channels.iter().skip(cells.len()).flatten();
        if let Some(&channel) = needed.find(|&&channel| channel < POSE_PARTS.len()) {
            let problem = format!("the row ends before `{}`", CHANNELS[channel]);
            return Err(Fault::new(problem, "complete it, or remove it"));
        }
        let seconds = number(cells.get(self.time).unwrap_or_default(), "t")?;
        if !seconds.is_finite() {
            return Err(
                Fault::new("the row has no time", "give it one in seconds").at("column `t`")
            );
        }
        let mut values = [f32::NAN; channels::COUNT];
        for (cell, channel) in cells.iter().zip(&self.channels) {
            if let Some(channel) = *channel {
                values[channel] = number(cell, &CHANNELS[channel])? as f32;
            }
        }
        let mut frame = channels::from_values(&values);
        for &side in &self.aim_only {
            frame.hands[side].grip = frame.hands[side].aim;
        }
        Ok(Sample { seconds, frame })
    }
}

/// NaN for a cell that says that there is no value.
fn number(cell: &str, column: &str) -> Result<f64> {
    if let Ok(number) = cell.parse() {
        return Ok(number);
    }
    let tidied = cell.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'');
    let tidied = tidied.replace(',', ".").replace('\u{2212}', "-").to_lowercase();
    if ["", "na", "n/a", "#n/a", "null", "none", "-"].contains(&tidied.as_str()) {
        return Ok(f64::NAN);
    }
    tidied.parse().ok().or_else(|| text::truth(&tidied).map(f64::from)).ok_or_else(|| {
        let cure = "write a plain number, with no unit, or leave the cell empty";
        Fault::new(format!("`{cell}` is not a number"), cure).at(format!("column `{column}`"))
    })
}
