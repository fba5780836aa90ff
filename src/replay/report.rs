//! The summary, the event log and the trace. Scripts rely on these names: add, but never rename.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use glam::Vec3;
use serde::Serialize;

use crate::fault::{Fault, Result};
use crate::game::Game;
use crate::game::event::{Event, EventKind};
use crate::game::mission::Outcome;
use crate::game::rank::{Rank, Score};
use crate::game::weapons::revolver;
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
    /// By seat, in a game that was open to others.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Participant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub versus: Option<Standing>,
    /// A guest's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub network: Option<Network>,
}

#[derive(Debug, Serialize)]
pub struct Network {
    pub seat: usize,
    pub round_trip_ms: f32,
    pub is_relayed: bool,
    pub kbit_per_second_down: f32,
    /// How many snapshots were compared with the prediction, and how far they moved the head.
    pub corrections: u32,
    pub correction_p99_metres: f32,
}

#[derive(Debug, Serialize)]
pub struct Participant {
    pub name: String,
    pub is_present: bool,
    pub team: usize,
    pub feet: Vec3,
    pub health: f32,
}

#[derive(Debug, Serialize)]
pub struct Standing {
    /// By team.
    pub scores: [u32; 2],
    /// Once the match is over.
    pub winner: Option<usize>,
}

#[derive(Serialize)]
struct EventLine<'a> {
    t: f64,
    #[serde(flatten)]
    kind: &'a EventKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<usize>,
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

    pub fn note_step(&mut self, game: &Game, events: &[Event]) -> Result<()> {
        self.steps += 1;
        let t = self.seconds();
        for Event { kind, player, .. } in events {
            let player = player.filter(|_| game.state.party.is_open());
            *self.counts.entry(kind.name()).or_default() += 1;
            write_to(&mut self.events, |file| {
                serde_json::to_writer(&mut *file, &EventLine { t, kind, player })?;
                writeln!(file)
            })?;
        }
        write_to(&mut self.trace, |file| write_trace_row(file, t, game))
    }

    pub fn flush(&mut self) -> Result<()> {
        write_to(&mut self.events, Write::flush)?;
        write_to(&mut self.trace, Write::flush)
    }

    pub fn summary(&self, game @ Game { state, stage, .. }: &Game) -> Summary {
        let Score { rank, goals, .. } = Score::of(state, &stage.level);
        let count = |name: &str| self.counts.get(name).copied().unwrap_or(0);
        let players =
            state.party.seats.iter().zip(&state.players).map(|(seat, player)| Participant {
                name: seat.name.clone(),
                is_present: seat.is_taken,
                team: seat.team,
                feet: player.body.feet,
                health: player.health,
            });
        let versus = state.party.versus.as_ref();
        Summary {
            network: None,
            players: players.collect(),
            versus: versus
                .map(|versus| Standing { scores: versus.scores, winner: versus.winner() }),
            outcome: state.mission.outcome,
            seconds: self.seconds(),
            feet: game.player().body.feet,
            health: game.player().health,
            sightings: count("sighting"),
            kills: count("kill"),
            rank: (state.mission.outcome == Outcome::Won && versus.is_none()).then_some(rank),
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

fn write_trace_row(file: &mut impl Write, t: f64, game: &Game) -> io::Result<()> {
    let player = game.player();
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
    let joints = &game.state.bodies[player.seat].figure.joints;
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
        if !self.players.is_empty() {
            let names = self.players.iter().map(|it| it.name.as_str()).filter(|it| !it.is_empty());
            writeln!(formatter, "players     {}", names.collect::<Vec<_>>().join(", "))?;
        }
        if let Some(Standing { scores: [first, second], .. }) = self.versus {
            writeln!(formatter, "scores      {first} to {second}")?;
        }
        if let Some(Network { round_trip_ms, kbit_per_second_down: down, is_relayed, .. }) =
            self.network
        {
            let way = if is_relayed { "relayed" } else { "direct" };
            writeln!(formatter, "network     {way}, {round_trip_ms:.0} ms, {down:.0} kbit/s down")?;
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
