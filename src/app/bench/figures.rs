//! What the benchmark reports. Scripts rely on these names: add, but never rename.

use serde::Serialize;

/// What was not asked for, or needs a GPU that is not there, is `None`.
#[derive(Default, Serialize)]
pub struct Figures {
    pub level: &'static str,
    pub drawing: Option<Drawing>,
    pub loading: Option<Loading>,
    pub memory: Option<Memory>,
    pub calm: Option<Played>,
    pub firefight: Option<Played>,
    pub scaling: Option<Scaling>,
    pub guests: Option<Guests>,
}

#[derive(Serialize)]
pub struct Loading {
    /// From before the GPU is opened, to the title.
    pub start: Load,
    pub mission: Load,
}

#[derive(Serialize)]
pub struct Load {
    pub ready_seconds: f64,
    /// The first frame draws every shadow.
    pub first_frame_seconds: f64,
}

#[derive(Default, Serialize)]
pub struct Memory {
    /// Resident, less `software_gpu_mb`.
    pub mb_by_minute: Vec<f64>,
    /// The part of that which is the game's own, and not a driver's.
    pub heap_mb_by_minute: Vec<f64>,
    pub software_gpu_mb: f64,
    pub metres_run: f64,
    /// After a minute in which the pilot got nowhere.
    pub restarts: u32,
}

#[derive(Serialize)]
pub struct Played {
    pub route: &'static str,
    pub frames: usize,
    pub frames_drawn: usize,
    /// How many times faster than real time the whole route replays, with every step hashed.
    pub replay_speed: f64,
    pub stages_ms: Stages,
    /// Game, view and encode.
    pub cpu_ms: Option<Spread>,
    /// View and encode.
    pub prepare_ms: Option<Spread>,
    /// The same, and on until the GPU has finished.
    pub whole_ms: Option<Spread>,
    pub draw_calls: Option<Spread>,
    pub triangles: Option<Spread>,
    pub allocations: Allocations,
}

#[derive(Serialize)]
pub struct Allocations {
    pub steady_frames: usize,
    /// Only those are culled.
    pub steady_frames_drawn: usize,
    /// Our own, in all of those together.
    pub in_steady_frames: u64,
    /// In each frame, steady or not: in input, game, view and culling.
    pub own: Spread,
    /// In telling wgpu what to draw, which is where wgpu makes its own.
    pub submitting: Option<Spread>,
}

#[derive(Serialize)]
pub struct Scaling {
    pub guards: [Crowd; 2],
    pub lamps: Option<[Size; 2]>,
    pub rooms: Option<[Size; 2]>,
}

/// A view of a building with this many lamps or rooms. Times are medians.
#[derive(Serialize)]
pub struct Size {
    pub count: usize,
    pub encode_ms: f64,
    pub whole_ms: f64,
    pub draw_calls: u32,
    pub triangles: u32,
}

/// A firefight in `depot`, at a round trip of 150 ms, with 30 ms of jitter and 5% loss.
#[derive(Serialize)]
pub struct Guests {
    pub guards: usize,
    pub players: usize,
    pub seconds: usize,
    /// Second by second, to whichever guest was sent most, with headers and what was sent again.
    pub kbit_per_second_down: Spread,
    pub correction_p99_metres: f32,
}

/// A game step in `depot`, with this many guards and the alarm raised.
#[derive(Serialize)]
pub struct Crowd {
    pub count: usize,
    pub steps: usize,
    /// The fewest that were searching or in combat, in any of those steps.
    pub fewest_alert: usize,
    pub mean_ms: f64,
    pub step_ms: Spread,
}

/// But for the GPU's, each is the thread's own time on a processor.
#[derive(Serialize)]
pub struct Stages {
    pub input: Spread,
    pub game: Spread,
    pub view: Spread,
    /// Culling, encoding and submitting.
    pub encode: Option<Spread>,
    /// By the GPU's own clock, if it has one.
    pub gpu: Option<Spread>,
}

#[derive(Serialize)]
pub struct Drawing {
    pub adapter: String,
    pub is_software: bool,
    pub eye_pixels: [u32; 2],
    pub msaa: u32,
    pub single_pass: bool,
}

#[derive(Clone, Copy, Serialize)]
pub struct Spread {
    pub median: f64,
    pub p99: f64,
    pub worst: f64,
}

impl Spread {
    pub fn of(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let at = |percent: usize| {
            values.get(values.len().saturating_sub(1) * percent / 100).copied().unwrap_or(0.0)
        };
        Self { median: at(50), p99: at(99), worst: at(100) }
    }
}
