//! The summary, the event log and the trace. Scripts rely on these names: add, but never rename.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use glam::Vec3;
use serde::Serialize;

use crate::fault::{Fault, Result};
use crate::game::event::{Event, EventKind};
use crate::game::mission::Outcome;
use crate::game::rank::{Rank, Score};
use crate::game::weapons::revolver;
use crate::game::{Game, State};
use crate::input::seconds_at;
use crate::math::{Side, pitch_toward, wrap_angle};

const TRACE_HEADER: &str = "t,feet_x,feet_y,feet_z,head_x,head_y,head_z,yaw,pitch,\
    left_speed,right_speed,left_fall_speed,right_fall_speed,gun_acceleration,gun_roll,hips_yaw";
const JOINTS: [&str; 11] = [
    "pelvis",
    "left_shoulder",
    "left_elbow",
    "left_wrist",
    "left_knee",
    "left_ankle",
    "right_shoulder",
    "right_elbow",
    "right_wrist",
    "right_knee",
    "right_ankle",
];

#[derive(Debug, Serialize)]
pub struct Summary {
    pub outcome: Outcome,
    pub seconds: f64,
    pub feet: Vec3,
    pub health: f32,
    pub sightings: u64,
    pub kills: u64,
    /// Once it is won.
    pub rank: Option<Rank>,
    /// Each optional goal's words, and whether it is met.
    pub goals: BTreeMap<String, bool>,
    pub state_hash: String,
    pub events: BTreeMap<String, u64>,
}

#[derive(Serialize)]
struct EventLine<'a> {
    t: f64,
    #[serde(flatten)]
    kind: &'a EventKind,
}

/// Watches a run step by step.
#[derive(Default)]
pub struct Report {
    steps: u64,
    counts: BTreeMap<String, u64>,
    events: Option<Output>,
    trace: Option<Output>,
}

struct Output {
    path: PathBuf,
    file: BufWriter<File>,
}

impl Output {
    fn create(path: &Path) -> Result<Self> {
        let file = File::create(path).map_err(|error| Fault::writing(path, &error))?;
        Ok(Self { path: path.to_owned(), file: BufWriter::new(file) })
    }
}

/// An output that fails is closed, so that it is reported once.
fn write_to(
    output: &mut Option<Output>,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<()> {
    let Some(open) = output else { return Ok(()) };
    let written = write(&mut open.file).map_err(|error| Fault::writing(&open.path, &error));
    written.inspect_err(|_| *output = None)
}

impl Report {
    pub fn new(events: Option<&Path>, trace: Option<&Path>) -> Result<Self> {
        let (events, mut trace) =
            (events.map(Output::create).transpose()?, trace.map(Output::create).transpose()?);
        let joints = JOINTS.map(|joint| format!(",{joint}_x,{joint}_y,{joint}_z")).concat();
        write_to(&mut trace, |file| writeln!(file, "{TRACE_HEADER}{joints}"))?;
        Ok(Self { events, trace, ..Self::default() })
    }

    pub fn note_step(&mut self, state: &State, events: &[Event]) -> Result<()> {
        self.steps += 1;
        let t = self.seconds();
        for Event { kind, .. } in events {
            *self.counts.entry(name_of(kind)).or_default() += 1;
            write_to(&mut self.events, |file| {
                serde_json::to_writer(&mut *file, &EventLine { t, kind })?;
                writeln!(file)
            })?;
        }
        write_to(&mut self.trace, |file| write_trace_row(file, t, state))
    }

    pub fn flush(&mut self) -> Result<()> {
        write_to(&mut self.events, Write::flush)?;
        write_to(&mut self.trace, Write::flush)
    }

    pub fn summary(&self, Game { state, stage, .. }: &Game) -> Summary {
        let Score { rank, goals, .. } = Score::of(state, &stage.level);
        let count = |name: &str| self.counts.get(name).copied().unwrap_or(0);
        Summary {
            outcome: state.mission.outcome,
            seconds: self.seconds(),
            feet: state.players[0].body.feet,
            health: state.players[0].health,
            sightings: count("sighting"),
            kills: count("kill"),
            rank: (state.mission.outcome == Outcome::Won).then_some(rank),
            goals: goals.into_iter().collect(),
            state_hash: format!("{:016x}", state.hash()),
            events: self.counts.clone(),
        }
    }

    /// The time of the last step, to the microsecond.
    fn seconds(&self) -> f64 {
        (seconds_at(self.steps.saturating_sub(1)) * 1e6).round() / 1e6
    }
}

pub fn name_of(kind: &EventKind) -> String {
    let tagged = serde_json::to_value(kind).unwrap_or_default();
    tagged["event"].as_str().unwrap_or_default().to_owned()
}

fn write_trace_row(file: &mut impl Write, t: f64, state: &State) -> io::Result<()> {
    let player = &state.players[0];
    let (head, hands) = (player.head(), &player.tracking.hands);
    let [left, right] = Side::BOTH.map(|side| hands[side].motion.velocity().unwrap_or_default());
    let gun =
        Side::BOTH.into_iter().rfind(|&side| player.hands[side].armed).map_or([0.0; 2], |side| {
            let (motion, gun) = (&hands[side].motion, hands[side].aim());
            let sideways =
                motion.acceleration().unwrap_or_default().dot(revolver::open_side(gun, side));
            [sideways, motion.spin().unwrap_or_default().dot(gun.forward())]
        });
    let angles = [head.yaw(), pitch_toward(head.forward())].map(f32::to_degrees);
    let speeds = [left.length(), right.length(), -left.y, -right.y];
    let joints = &state.bodies[0].figure.joints;
    let limbs = Side::BOTH.map(|side| {
        [
            joints.shoulders[side],
            joints.elbows[side],
            joints.wrists[side],
            joints.knees[side],
            joints.ankles[side].position,
        ]
    });
    let points = [joints.pelvis.position]
        .into_iter()
        .chain(limbs.concat())
        .flat_map(|point| point.to_array());
    let body: Vec<_> =
        [wrap_angle(joints.hips_yaw).to_degrees()].into_iter().chain(points).collect();
    write!(file, "{t:.6}")?;
    for value in
        [&player.body.feet.to_array()[..], &head.position.to_array(), &angles, &speeds, &gun, &body]
            .concat()
    {
        // Adding zero turns -0 into 0.
        write!(file, ",{:.5}", value + 0.0)?;
    }
    writeln!(file)
}

impl std::fmt::Display for Summary {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { outcome, seconds, feet, health, state_hash, .. } = self;
        writeln!(formatter, "outcome     {}", format!("{outcome:?}").to_lowercase())?;
        if let Some(rank) = self.rank {
            writeln!(formatter, "rank        {}", rank.name().to_lowercase())?;
        }
        writeln!(formatter, "seconds     {seconds:.2}")?;
        writeln!(formatter, "feet        {feet:.3}")?;
        writeln!(formatter, "health      {health:.0}")?;
        writeln!(formatter, "state hash  {state_hash}")?;
        let counts: Vec<_> =
            self.events.iter().map(|(name, count)| format!("{name} {count}")).collect();
        write!(
            formatter,
            "events      {}",
            if counts.is_empty() { "none".to_owned() } else { counts.join(", ") }
        )
    }
}
