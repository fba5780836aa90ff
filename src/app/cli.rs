//! The command line. Scripts rely on these names: add, but never rename.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::content::rules::Rules;
use crate::fault::Result;
use crate::pilot::{ROUTES, Route};

/// A science-fiction stealth game for OpenXR headsets, with a desktop simulator.
///
/// With no command it plays on the headset, or in the simulator if there is none.
#[derive(Parser)]
#[command(name = "outcast", version, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play on the headset.
    Vr(Play),
    /// Play in the desktop simulator.
    Desktop(Play),
    /// Play, and let up to three others join.
    Host(Hosted),
    /// Play in a game that someone is hosting.
    Join(Joined),
    /// Play a recording or a pose CSV as fast as possible, and report what happened.
    Replay(Replay),
    /// Write a recording's input as a pose CSV.
    Export {
        /// The recording.
        file: PathBuf,
        /// The CSV to write.
        out: PathBuf,
    },
    /// Let the scripted player play a level, and report what happened.
    Pilot {
        /// A built-in level and the way through it; or `unseen` or `force`, which find their own.
        #[arg(default_value = ROUTES[0].name, ignore_case = true)]
        route: Route,
        /// Play this level, not the route's own.
        #[arg(long, value_name = "L")]
        level: Option<PathBuf>,
        #[command(flatten)]
        outputs: Outputs,
        /// Print the summary as one JSON object.
        #[arg(long)]
        json: bool,
    },
    /// Tools for level designers.
    #[command(subcommand)]
    Level(LevelTool),
    /// Check the runtime, graphics, controllers, trackers, treadmill and sound.
    Doctor(Doctor),
    /// Measure what a frame costs.
    Bench(Bench),
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Common {
    /// Override a setting or a tuning value. May be repeated.
    #[arg(long = "set", value_name = "KEY=VALUE", global = true, value_parser = assignment)]
    pub overrides: Vec<(String, String)>,
    /// Fix the random numbers.
    #[arg(long, value_name = "N", global = true)]
    pub seed: Option<u64>,
    /// Say more about the runtime and devices.
    #[arg(long, short, global = true)]
    pub verbose: bool,
    /// Write where the time goes, for Perfetto or Chrome's tracing page.
    #[arg(long, value_name = "OUT.json", global = true)]
    pub profile: Option<PathBuf>,
}

#[derive(Args, Default, PartialEq)]
pub struct Play {
    /// `training`, `depot`, `tower`, `lab`, `reactor`, `vault`, `contract:CODE`, or a .glb or .gltf
    /// file, with no title screen first.
    #[arg(long, value_name = "L")]
    pub level: Option<PathBuf>,
    /// Quit cleanly after this much play.
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub seconds: Option<f64>,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct Outputs {
    /// Record the run.
    #[arg(long, value_name = "FILE.ocr")]
    pub record: Option<PathBuf>,
    /// Write one JSON object for each event.
    #[arg(long, value_name = "OUT.jsonl")]
    pub events: Option<PathBuf>,
    /// Write one row for each game step.
    #[arg(long, value_name = "OUT.csv")]
    pub trace: Option<PathBuf>,
}

#[derive(Args)]
pub struct Hosted {
    #[command(flatten)]
    pub together: Together,
    /// Write the join code to this file.
    #[arg(long, value_name = "F")]
    pub code_file: Option<PathBuf>,
    /// Start the level afresh once this many are in, the host included.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4))]
    pub players: Option<u8>,
    /// Listen on this UDP port [default: any].
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
}

#[derive(Args)]
#[command(mut_arg("level", |level| level.help("Your copy of the host's level file")))]
#[command(mut_arg("record", |record| record.hide(true)))]
pub struct Joined {
    /// The code that the host gave you.
    pub code: String,
    #[command(flatten)]
    pub together: Together,
    /// Fly a drone, with no body.
    #[arg(long, conflicts_with = "pilot")]
    pub drone: bool,
}

#[derive(Args)]
pub struct Together {
    #[command(flatten)]
    pub play: Play,
    /// What the others see you as [default: the setting together.name].
    #[arg(long)]
    pub name: Option<String>,
    /// Reach beyond your own network, with the help of a relay. Host and guests all need it.
    #[arg(long)]
    pub internet: bool,
    /// The same, with this relay of your own [default: the setting together.relay].
    #[arg(long, value_name = "URL")]
    pub relay: Option<String>,
    /// The same, but through the relay alone, so that no other player learns your address.
    #[arg(long)]
    pub relay_only: bool,
    /// Play in the desktop simulator, even if there is a headset.
    #[arg(long, conflicts_with = "headless")]
    pub desktop: bool,
    /// Play with no headset or window, in real time.
    #[arg(long)]
    pub headless: bool,
    /// Play this pose CSV or recording.
    #[arg(long, value_name = "FILE.csv", requires = "headless")]
    pub input: Option<PathBuf>,
    /// Let the scripted player play.
    #[arg(long, requires = "headless", conflicts_with = "input")]
    pub pilot: bool,
    /// Print the summary as one JSON object.
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Replay {
    /// A recording or a pose CSV.
    pub file: PathBuf,
    /// Play it in this level, not the file's own [default for a CSV: training].
    #[arg(long, value_name = "L")]
    pub level: Option<PathBuf>,
    /// Fail unless this is the outcome.
    #[arg(long, value_name = "OUTCOME", ignore_case = true)]
    pub expect: Option<Expected>,
    /// Print the summary as one JSON object.
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub outputs: Outputs,
    /// Draw the player's view.
    #[arg(long, value_name = "OUT.png")]
    pub screenshot: Option<PathBuf>,
    /// The time of the screenshot [default: the end].
    #[arg(long, value_name = "SECONDS", requires = "screenshot", value_parser = seconds)]
    pub at: Option<f64>,
    /// Draw this many pictures from then on, 15 to the second, as OUT-001.png and so on.
    #[arg(long, value_name = "N", requires = "screenshot", value_parser = clap::value_parser!(u16).range(1..1000))]
    pub frames: Option<u16>,
    /// Draw both eyes, side by side.
    #[arg(long, requires = "screenshot")]
    pub stereo: bool,
    /// Show it in a window, with pause, seek and a free camera.
    #[arg(long)]
    pub watch: bool,
    /// Draw guards' sight, hearing, awareness and routes, in the window or the screenshot.
    #[arg(long)]
    pub overlay: bool,
    /// Draw the debrief's tabletop instead, at that time of the mission.
    #[arg(long, requires = "screenshot")]
    pub debrief: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Expected {
    Won,
    Lost,
    Unfinished,
}

#[derive(Subcommand)]
pub enum LevelTool {
    /// Report a level's faults, such as objectives that no move reaches.
    Check(Check),
}

#[derive(Args)]
pub struct Check {
    /// A .glb or .gltf file, or a built-in level's name.
    pub file: PathBuf,
    /// Draw its floor plans, with light, patrols and the way to each objective.
    #[arg(long, value_name = "OUT.png")]
    pub map: Option<PathBuf>,
    /// Print the findings as one JSON object.
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Doctor {
    /// Show every input as it changes, until Ctrl-C.
    #[arg(long)]
    pub live: bool,
    /// Watch the devices for this long [default: 2].
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub seconds: Option<f64>,
    /// Print the checks as one JSON object.
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Bench {
    /// Print the figures as one JSON object.
    #[arg(long)]
    pub json: bool,
    /// Draw this many frames of each recording, in bursts [default: all; 300 on a software GPU].
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub frames: Option<u32>,
    /// Measure only these [default: all].
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    pub only: Vec<BenchPart>,
    /// Draw the level alone: no guards, hands, things, effects or signs.
    #[arg(long)]
    pub bare: bool,
    /// Watch memory for this many minutes of play.
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=600))]
    pub minutes: u32,
    /// Draw each stage's time, frame by frame, as an SVG.
    #[arg(long, value_name = "FILE")]
    pub plot: Option<PathBuf>,
    /// Save the poses and some pictures of the calm frames, for another program to draw.
    #[arg(long, value_name = "FOLDER")]
    pub views: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum BenchPart {
    Loading,
    Memory,
    Calm,
    Firefight,
    Scaling,
    Guests,
}

impl ValueEnum for Route {
    fn value_variants<'a>() -> &'a [Self] {
        &ROUTES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name))
    }
}

impl Cli {
    pub fn wants_json(&self) -> bool {
        matches!(
            self.command,
            Some(
                Command::Replay(Replay { json: true, .. })
                    | Command::Host(Hosted { together: Together { json: true, .. }, .. })
                    | Command::Join(Joined { together: Together { json: true, .. }, .. })
                    | Command::Pilot { json: true, .. }
                    | Command::Level(LevelTool::Check(Check { json: true, .. }))
                    | Command::Doctor(Doctor { json: true, .. })
                    | Command::Bench(Bench { json: true, .. })
            )
        )
    }
}

impl Common {
    /// The default rules, as these options change them.
    pub fn rules(&self) -> Result<Rules> {
        let mut rules = Rules::default();
        self.apply(&mut rules).map(|()| rules)
    }

    pub fn apply(&self, rules: &mut Rules) -> Result<()> {
        rules.seed = self.seed.unwrap_or(rules.seed);
        self.overrides.iter().try_for_each(|(key, value)| rules.set(key, value))
    }
}

impl Outputs {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.record, &self.events, &self.trace].into_iter().flatten()
    }
}

fn assignment(text: &str) -> Result<(String, String), String> {
    let (key, value) =
        text.split_once('=').ok_or("write it as KEY=VALUE, such as player.grip=toggle")?;
    Rules::default().set(key, value).map_err(|fault| fault.to_string())?;
    Ok((key.to_owned(), value.to_owned()))
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0)
        .ok_or("give a number of seconds, zero or more")
}
