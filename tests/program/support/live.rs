//! A game that is being played, watched through its trace and its events.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use glam::Vec3;
use serde_json::Value;

use super::{Home, run_tool};

/// Generous, because a software GPU may first have to compile every shader.
const PATIENCE: Duration = Duration::from_secs(90);
const POLL: Duration = Duration::from_millis(5);

/// Ends the process if the test does not.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Live<'a> {
    home: &'a Home,
    process: Process,
    trace: Option<BufReader<File>>,
    partial_row: String,
    row: Row,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    pub seconds: f32,
    pub feet: Vec3,
    pub head: Vec3,
    pub yaw: f32,
    pub pitch: f32,
}

pub fn signal(name: &str, process: impl ToString) {
    run_tool(Command::new("sh").args(["-c", "kill -s \"$0\" \"$1\"", name, &process.to_string()]));
}

impl<'a> Live<'a> {
    /// Records to `run.ocr`, and returns once play has begun.
    pub fn start(home: &'a Home, command: &mut Command) -> Self {
        Self::unrecorded(home, command.args(["--record", "run.ocr"]))
    }

    pub fn unrecorded(home: &'a Home, command: &mut Command) -> Self {
        let log = File::create(home.path("log")).unwrap();
        command.args("--verbose --trace trace.csv --events events.jsonl".split(' '));
        let process =
            Process(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
        let mut live =
            Self { home, process, trace: None, partial_row: String::new(), row: Row::default() };
        live.until("play begins", |live| live.row().seconds > 0.5);
        live
    }

    /// Waits for a level that follows the title screen, and takes over its files.
    pub fn until_playing(&mut self, level: &str) {
        self.until("it loads", |live| live.home.read("log").contains(&format!("playing {level}")));
        (self.trace, self.partial_row, self.row) = Default::default();
        self.until("play begins", |live| live.row().seconds > 0.5);
    }

    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    pub fn row(&mut self) -> Row {
        self.trace = self
            .trace
            .take()
            .or_else(|| File::open(self.home.path("trace.csv")).ok().map(BufReader::new));
        while self
            .trace
            .as_mut()
            .is_some_and(|trace| trace.read_line(&mut self.partial_row).unwrap() > 0)
            && self.partial_row.ends_with('\n')
        {
            let cells: Vec<f32> = std::mem::take(&mut self.partial_row)
                .trim()
                .split(',')
                .flat_map(str::parse)
                .collect();
            if let [seconds, _, _, _, _, _, _, yaw, pitch, ..] = cells[..] {
                self.row = Row {
                    seconds,
                    feet: Vec3::from_slice(&cells[1..]),
                    head: Vec3::from_slice(&cells[4..]),
                    yaw,
                    pitch,
                };
            }
        }
        self.row
    }

    /// Any column of the trace, in its last whole row.
    pub fn latest(&self, column: &str) -> f32 {
        let trace = self.home.read("trace.csv");
        let (names, row) = (trace.lines().next().unwrap(), trace.lines().nth_back(1).unwrap());
        let index = names.split(',').position(|name| name == column).unwrap();
        row.split(',').nth(index).unwrap().parse().unwrap()
    }

    pub fn events(&self, name: &str) -> Vec<Value> {
        let all = self.home.read("events.jsonl");
        all.lines()
            .flat_map(serde_json::from_str::<Value>)
            .filter(|event| event["event"] == name)
            .collect()
    }

    pub fn count(&self, name: &str) -> usize {
        self.events(name).len()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            let is_running = self.process.0.try_wait().unwrap().is_none();
            assert!(
                is_running && began.elapsed() < PATIENCE,
                "never: {what}\n{:?}\n{}\n{}",
                self.row,
                self.home.read("log"),
                self.home.read("events.jsonl")
            );
            std::thread::sleep(POLL);
        }
    }

    /// Lets game time pass, and at least two frames, so that input sent before has been seen.
    pub fn wait(&mut self, seconds: f32) {
        let end = self.row().seconds + seconds;
        for _ in 0..2 {
            let now = self.row().seconds;
            self.until("another frame", |live| live.row().seconds > now);
        }
        self.until("time passes", |live| live.row().seconds >= end);
    }

    /// As Ctrl-C does.
    pub fn interrupt(self) -> (Option<i32>, String) {
        signal("INT", self.process.0.id());
        self.end()
    }

    /// Waits for the exit status, and all that was printed.
    pub fn end(mut self) -> (Option<i32>, String) {
        let began = Instant::now();
        while self.process.0.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < PATIENCE, "it does not end:\n{}", self.home.read("log"));
            std::thread::sleep(POLL);
        }
        (self.process.0.wait().unwrap().code(), self.home.read("log"))
    }
}

/// The recording must replay, with every step's hash checked, to the hash that the live run
/// printed.
#[track_caller]
pub fn assert_replays_alike(home: &Home, log: &str) -> Value {
    let summary = home.json("replay run.ocr");
    assert!(
        log.contains(&format!("state hash  {}", summary["state_hash"].as_str().unwrap())),
        "{summary}\n{log}"
    );
    summary
}
