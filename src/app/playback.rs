//! The commands that need no player: `replay`, `export` and `pilot`.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use super::cli::{Common, Expected, Outputs, Replay};
use super::console::warn_of;
use super::run::Run;
use super::tape::Tape;
use super::{console, levels, screenshot, watch};
use crate::content::model::Model;
use crate::fault::{Fault, Result};
use crate::files::refuse_to_overwrite;
use crate::game::BUILD;
use crate::game::mission::Outcome;
use crate::input::{InputFrame, channels, seconds_at};
use crate::pilot::{Pilot, Route};
use crate::replay::pose_csv;
use crate::replay::recording::Setup;

pub fn replay(options: &Replay, common: &Common) -> Result<()> {
    refuse_to_overwrite(&options.file, options.outputs.paths().chain(&options.screenshot))?;
    let mut tape = Tape::open(&options.file, options.level.as_deref(), common)?;
    let mut run = Run::new(&tape.setup, &options.outputs)?;
    let mut parted_at = None;
    for step in 0..tape.frames.len() {
        tape.advance(&mut run, None)?;
        let recorded = tape
            .original
            .as_ref()
            .filter(|_| parted_at.is_none())
            .map(|original| original.hashes[step]);
        if recorded.is_some_and(|hash| hash != run.game.state.hash() as u32) {
            parted_at = Some(step as u64);
        }
    }
    let summary = run.finish()?;

    if options.screenshot.is_some() || options.watch {
        let scenery = levels::scenery(&tape.setup, tape.scenery.take());
        if let Some(path) = &options.screenshot {
            screenshot::save(&tape, &scenery, options, path)?;
        }
        if options.watch {
            watch::watch(&tape, &scenery, options.overlay)?;
        }
    }
    console::print(&summary, options.json);
    let matched = parted_at
        .zip(tape.original)
        .map_or(Ok(()), |(step, original)| report_parting(step, &original.build, &options.file));
    matched.and(
        check_outcome(summary.outcome, options.expect)
            .map_err(|fault| fault.in_file(&options.file)),
    )
}

/// Only the build that made a recording is bound to match it.
fn report_parting(step: u64, build: &str, path: &Path) -> Result<()> {
    let parting = |problem: String, cure| {
        Fault::new(problem, cure)
            .at(format!("step {step} ({:.3} s)", seconds_at(step)))
            .in_file(path)
    };
    if build == BUILD {
        return Err(parting(
            "the replay does not match the recording".into(),
            "that is a bug in Outcast: please report it with this file",
        ));
    }
    let problem =
        format!("the replay parts ways with the recording, which another build made ({build})");
    tracing::warn!("{}", parting(problem, "its input is played all the same"));
    Ok(())
}

fn check_outcome(outcome: Outcome, expected: Option<Expected>) -> Result<()> {
    let expected = expected.map_or(outcome, |expected| match expected {
        Expected::Won => Outcome::Won,
        Expected::Lost => Outcome::Lost,
        Expected::Unfinished => Outcome::Unfinished,
    });
    if outcome == expected {
        return Ok(());
    }
    let problem = format!("the outcome is {outcome:?}, not {expected:?}").to_lowercase();
    Err(Fault::new(problem, "see what happened with --events or --watch"))
}

pub fn export(file: &Path, out: &PathBuf, common: &Common) -> Result<()> {
    refuse_to_overwrite(file, [out])?;
    let Tape { setup, scenery, frames, turns, .. } = Tape::open(file, None, common)?;
    if turns.iter().any(|turns| !turns.is_empty()) {
        let cure = "the CSV has the host's input alone, and will play differently";
        warn_of(&[Fault::new("this is a game with guests", cure).in_file(file)]);
    }
    // Where the level has changed or gone, or play began from a save, the recording stands in.
    let is_unchanged =
        setup.start.is_none() && (scenery.is_some() || levels::unchanged_scenery(&setup).is_some());
    let level = if is_unchanged { setup.level_source } else { levels::lasting_name(file) };
    let written = File::create(out)
        .and_then(|file| pose_csv::write(BufWriter::new(file), &level, &setup.rules, &frames));
    written.map_err(|error| Fault::writing(out, &error))
}

pub fn pilot(
    route: Route,
    level: Option<&Path>,
    outputs: &Outputs,
    json: bool,
    common: &Common,
) -> Result<()> {
    let mut run = Run::new(&open(level.unwrap_or(Path::new(route.level)), common)?.0, outputs)?;
    let flown = fly(route, &mut run).map(drop);
    console::print(&run.finish()?, json);
    flown
}

pub fn open(level: &Path, common: &Common) -> Result<(Setup, Option<Model>)> {
    levels::open(level, common.rules()?)
}

/// Has the pilot play to the end of its route, and returns its input.
pub fn fly(route: Route, run: &mut Run) -> Result<Vec<InputFrame>> {
    let (mut pilot, mut frames) = (Pilot::new(&run.game, &route.moves(&run.game)), Vec::new());
    while let Some(frame) = pilot.next(&run.game) {
        run.step(frames.push_mut(channels::quantise(&frame)), None)?;
    }
    match pilot.stuck_at() {
        None => Ok(frames),
        Some(stuck) => Err(Fault::new(
            format!("the pilot gave up at {stuck:?}"),
            "it needs the default tuning, and finds for itself only ways that a guard could walk",
        )
        .at(route.name)),
    }
}
