//! The commands: the only place where the parts are wired together.

mod bench;
#[cfg(test)]
mod budget_tests;
mod career;
mod cli;
mod company;
mod console;
mod crash;
mod doctor;
mod frames;
mod headless;
mod interrupt;
mod keepsakes;
mod level_check;
mod levels;
#[cfg(test)]
mod light_tests;
mod live;
mod menus;
#[cfg(test)]
mod picture_tests;
mod playback;
mod playset;
mod profile;
#[cfg(test)]
mod random_tests;
mod reload;
mod run;
mod screenshot;
mod tape;
mod together;
mod tuner;
mod watch;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::fault::Result;
use crate::files::refuse_to_overwrite;
use crate::platform::{headset, meters, quiet, terminal};
use cli::{Cli, Command, LevelTool, Play};
use live::Device;

/// For bad input or a failed check. clap ends with 2 for bad usage.
const FAILURE: u8 = 1;
/// As for any Rust program that panics.
const CRASH: u8 = 101;

pub fn main() -> ExitCode {
    quiet::quieten_libraries();
    meters::limit_hoarding();
    let cli = Cli::parse();
    if cli.command.is_some() && cli.play != Play::default() {
        Cli::command()
            .error(ErrorKind::ArgumentConflict, "put the command before its options")
            .exit();
    }
    crash::watch();
    let (result, recording) = match crash::catch(|| start_and_dispatch(&cli)) {
        Ok(result) => (result, None),
        Err(crash) => (Ok(()), crash.recording),
    };
    // A thread of its own may have crashed, and left the rest running.
    let crashed = crash::report(recording);
    let faults = [(result.err(), FAILURE), (crashed, CRASH)];
    let mut status = 0;
    for (fault, code) in faults.into_iter().filter_map(|(fault, code)| Some((fault?, code))) {
        console::fail(&fault, cli.wants_json());
        status = code;
    }
    if status != 0 {
        terminal::wait_if_it_would_vanish();
    }
    headset::leave_if_needed(status);
    ExitCode::from(status)
}

fn start_and_dispatch(cli: &Cli) -> Result<()> {
    let input = match &cli.command {
        Some(Command::Replay(cli::Replay { file, .. }) | Command::Export { file, .. }) => {
            Some(file)
        }
        _ => None,
    };
    let path = &cli.common.profile;
    let profile = input
        .map_or(Ok(()), |input| refuse_to_overwrite(input, path))
        .and_then(|()| path.as_deref().map(profile::open).transpose());
    // The console starts even so, or the fault could not be told.
    let fault = profile.as_ref().err().cloned();
    let (spans, _guard) = profile.ok().flatten().unzip();
    console::start(cli.common.verbose, spans);
    fault.map_or_else(|| dispatch(cli), Err)
}

fn dispatch(Cli { command, play, common }: &Cli) -> Result<()> {
    match command {
        None => live::play(Device::Either, play, common),
        Some(Command::Vr(play)) => live::play(Device::Headset, play, common),
        Some(Command::Desktop(play)) => live::play(Device::Desktop, play, common),
        Some(Command::Host(options)) => together::host(options, common),
        Some(Command::Join(options)) => together::join(options, common),
        Some(Command::Replay(options)) => playback::replay(options, common),
        Some(Command::Export { file, out }) => playback::export(file, out, common),
        Some(Command::Pilot { route, level, outputs, json }) => {
            playback::pilot(*route, level.as_deref(), outputs, *json, common)
        }
        Some(Command::Level(LevelTool::Check(options))) => level_check::check(options, common),
        Some(Command::Doctor(options)) => doctor::doctor(options, common),
        Some(Command::Bench(options)) => bench::bench(options, common),
    }
}

/// With `suffix` before its extension.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
