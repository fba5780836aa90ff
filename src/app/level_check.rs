//! `outcast level check`.

use std::fmt;
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageResult, RgbImage};
use serde::Serialize;

use super::cli::{Check, Common};
use super::{console, levels};
use crate::fault::{Fault, Result, printable};
use crate::files::refuse_to_overwrite;
use crate::workshop::check::{Counts, Findings, Inspection, Objective};

#[derive(Serialize)]
struct Report {
    level: String,
    ok: bool,
    faults: Vec<String>,
    counts: Counts,
    objectives: Vec<Objective>,
}

pub fn check(Check { file: source, map, json }: &Check, common: &Common) -> Result<()> {
    refuse_to_overwrite(source, map)?;
    let rules = common.rules()?;
    let file = levels::file(source)?;
    let mut inspection = Inspection::new(&file, &rules);
    if let Some(path) = map {
        let name = source.file_name().unwrap_or_default().to_string_lossy();
        save(&inspection.floor_plans(&name), path).map_err(|error| Fault::writing(path, &error))?;
    }
    let Findings { mut faults, counts, objectives } = inspection.findings;
    let unfiled = faults.split_off(file.warnings.len());
    faults.extend(unfiled.into_iter().map(|fault| fault.in_file(source)));

    let report = Report {
        level: source.display().to_string(),
        ok: faults.is_empty(),
        faults: faults.iter().map(Fault::to_string).collect(),
        counts,
        objectives,
    };
    console::print(&report, *json);
    if report.ok {
        return Ok(());
    }
    let problem = format!("it has {}", counted(faults.len(), "fault"));
    Err(Fault::new(problem, "mend the first, and check it again").in_file(source))
}

/// Flat colours pack best unfiltered.
fn save(plans: &RgbImage, path: &Path) -> ImageResult<()> {
    let mut bytes = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Best, FilterType::NoFilter);
    plans.write_with_encoder(encoder)?;
    Ok(std::fs::write(path, bytes)?)
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Counts { triangles, solid_triangles, lamps, texture_megabytes, guards, sites } =
            self.counts;
        writeln!(
            out,
            "{}: {}, {}, {}, {triangles} triangles ({solid_triangles} solid), \
             {texture_megabytes} MB of textures",
            printable(&self.level),
            counted(sites, "bomb site"),
            counted(guards, "guard"),
            counted(lamps, "lamp"),
        )?;
        for Objective { name, kind, moves, .. } in self.objectives.iter().filter(|it| it.reached) {
            let moves = ["walk"].iter().chain(moves).copied().collect::<Vec<_>>().join(", ");
            writeln!(out, "  {kind} \"{}\": {moves}", printable(name))?;
        }
        let verdict = if self.ok { "It passes.".to_owned() } else { self.faults.join("\n") };
        out.write_str(&verdict)
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_map_is_not_drawn_over_the_level() {
        let level = tempfile::NamedTempFile::new().unwrap();
        let file = level.path().to_owned();
        let options = Check { map: Some(file.clone()), file, json: false };
        let common = Common { overrides: Vec::new(), seed: None, verbose: false, profile: None };
        assert!(check(&options, &common).unwrap_err().to_string().contains("would destroy"));
    }
}
