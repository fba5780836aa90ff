//! `outcast bench`: what each stage of a frame costs, over the pilot's run of `training`.

use std::fmt;
use std::time::Instant;

use serde::Serialize;

use super::cli::{Bench, Common};
use super::run::Run;
use super::screenshot::replay_view;
use super::{console, levels, playback};
use crate::content::kit;
use crate::content::model::Model;
use crate::fault::Result;
use crate::input::{InputFrame, Resampler, STEP_SECONDS, Sample, seconds_at};
use crate::render::{Gpu, Offscreen, Renderer};
use crate::replay::recording::{Recorder, Setup};
use crate::scene::{Eye, Scene};
use crate::settings::Graphics;
use crate::view::{Display, Moment};

/// A Vive Pro's, as SteamVR asks for it.
const EYE_PIXELS: [u32; 2] = [2016, 2240];
const SOFTWARE_EYE_PIXELS: [u32; 2] = [288, 320];
const SOFTWARE_FRAMES: u32 = 120;
const REPLAYS: usize = 5;

#[derive(Serialize)]
struct Figures {
    level: String,
    steps: usize,
    /// How many times faster than real time it replays, with every hash checked.
    replay_speed: f64,
    stages_ms: Stages,
    /// `None` without a GPU.
    drawing: Option<Drawing>,
    /// Resident at the end. With a software GPU, that includes the GPU's.
    memory_mb: Option<f64>,
}

#[derive(Serialize)]
struct Stages {
    input: Spread,
    game: Spread,
    view: Spread,
    /// Culling, encoding and submitting.
    encode: Option<Spread>,
}

#[derive(Serialize)]
struct Drawing {
    adapter: String,
    eye_pixels: [u32; 2],
    msaa: u32,
    single_pass: bool,
    frames: usize,
    /// From submitting a frame until the GPU has finished it.
    gpu_wait_ms: Spread,
    draw_calls: Spread,
    triangles: Spread,
}

#[derive(Clone, Copy, Serialize)]
struct Spread {
    median: f64,
    p99: f64,
    worst: f64,
}

impl Spread {
    fn of(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let at = |percent: usize| {
            values.get(values.len().saturating_sub(1) * percent / 100).copied().unwrap_or(0.0)
        };
        Self { median: at(50), p99: at(99), worst: at(100) }
    }
}

fn timed<T>(milliseconds: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    milliseconds.push(began.elapsed().as_secs_f64() * 1e3);
    result
}

pub fn bench(options: &Bench, common: &Common) -> Result<()> {
    let (setup, scenery) = playback::training(common)?;
    let frames = playback::fly(&mut Run::unwritten(&setup))?;
    let gpu = Gpu::open(Gpu::instance(), None)
        .inspect_err(|fault| tracing::warn!("drawing is not measured: {fault}"))
        .ok();
    let mut easel = gpu.map(|gpu| {
        Easel::new(gpu, &setup.rules.settings.graphics, &levels::scenery(&setup, scenery))
    });
    let usual_frames =
        easel.as_ref().filter(|easel| easel.gpu.is_software()).map(|_| SOFTWARE_FRAMES);
    let stride =
        options.frames.or(usual_frames).map_or(1, |count| frames.len().div_ceil(count as usize));

    let mut run = Run::unwritten(&setup);
    run.recorder = Some(Recorder::new(&setup, None)?);
    let (mut view, mut resampler) =
        (replay_view(&run.game, Display::Headset)?, Resampler::default());
    let [mut input, mut game, mut viewing] = [(); 3].map(|()| Vec::with_capacity(frames.len()));
    for (step, &frame) in frames.iter().enumerate() {
        let resampled = timed(&mut input, || {
            resampler.push(Sample { seconds: seconds_at(step as u64), frame });
            resampler.next_step().unwrap_or(frame)
        });
        timed(&mut game, || run.step(&resampled, Some(&mut view)))?;
        timed(&mut viewing, || view.compose(&run.game, Moment::of_step(&frame, STEP_SECONDS)));
        view.forget_feedback();
        easel
            .iter_mut()
            .filter(|_| step % stride == 0)
            .try_for_each(|easel| easel.draw(&view.scene))?;
    }

    let memory_mb = memory_stats::memory_stats().map(|memory| memory.physical_mem as f64 / 1e6);
    let (encode, drawing) = easel.map(Easel::figures).unzip();
    let stages_ms = Stages {
        input: Spread::of(input),
        game: Spread::of(game),
        view: Spread::of(viewing),
        encode,
    };
    let replay_speed = replay_speed(&setup, &frames)?;
    console::print(
        &Figures {
            level: setup.level_source,
            steps: frames.len(),
            replay_speed,
            stages_ms,
            drawing,
            memory_mb,
        },
        options.json,
    );
    Ok(())
}

fn replay_speed(setup: &Setup, frames: &[InputFrame]) -> Result<f64> {
    let mut milliseconds = Vec::new();
    for _ in 0..REPLAYS {
        timed(&mut milliseconds, || {
            let mut run = Run::unwritten(setup);
            frames.iter().try_for_each(|frame| {
                run.step(frame, None).map(|()| _ = std::hint::black_box(run.game.state.hash()))
            })
        })?;
    }
    Ok(seconds_at(frames.len() as u64) * 1e3 / Spread::of(milliseconds).median)
}

/// Draws both eyes off screen, and keeps count.
struct Easel {
    renderer: Renderer,
    target: Offscreen,
    gpu: Gpu,
    eye_pixels: [u32; 2],
    is_warm: bool,
    /// Encoding, waiting, draw calls and triangles.
    counts: [Vec<f64>; 4],
}

impl Easel {
    fn new(gpu: Gpu, graphics: &Graphics, scenery: &Model) -> Self {
        let eye_pixels = if gpu.is_software() { SOFTWARE_EYE_PIXELS } else { EYE_PIXELS };
        let eye_pixels = eye_pixels.map(|side| (side as f32 * graphics.render_scale) as u32);
        let target = Offscreen::new(&gpu, eye_pixels, 2, graphics);
        let renderer = Renderer::new(&gpu, target.output, graphics, scenery, &kit::load());
        Self { renderer, target, gpu, eye_pixels, is_warm: false, counts: Default::default() }
    }

    fn draw(&mut self, scene: &Scene) -> Result<()> {
        let mut draw = || self.renderer.draw(scene, &Eye::pair(scene.head), &self.target.targets());
        // The first frame draws every shadow and sign, which is part of loading.
        if !std::mem::replace(&mut self.is_warm, true) {
            draw();
            self.gpu.wait()?;
        }
        let [encode, wait, draw_calls, triangles] = &mut self.counts;
        let work = timed(encode, draw);
        draw_calls.push(work.draw_calls.into());
        triangles.push(work.triangles.into());
        timed(wait, || self.gpu.wait())
    }

    fn figures(self) -> (Spread, Drawing) {
        let (adapter, output, frames) =
            (self.gpu.adapter.get_info().name, self.target.output, self.counts[0].len());
        let [encode, gpu_wait_ms, draw_calls, triangles] = self.counts.map(Spread::of);
        let (msaa, single_pass) = (output.samples, output.both_eyes_at_once);
        (
            encode,
            Drawing {
                adapter,
                eye_pixels: self.eye_pixels,
                msaa,
                single_pass,
                frames,
                gpu_wait_ms,
                draw_calls,
                triangles,
            },
        )
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stages, drawing) = (&self.stages_ms, self.drawing.as_ref());
        writeln!(
            formatter,
            "{}: {} steps, which replay at {:.0} times real time",
            self.level, self.steps, self.replay_speed
        )?;
        if let Some(Drawing {
            adapter,
            eye_pixels: [width, height],
            msaa,
            single_pass,
            frames,
            ..
        }) = drawing
        {
            let passes = if *single_pass { "single-pass" } else { "two-pass" };
            writeln!(
                formatter,
                "{frames} frames on {adapter}: {width}x{height} an eye, {passes}, {msaa}x MSAA"
            )?;
        }
        writeln!(formatter, "\n{:<16}{:>10}{:>10}{:>10}", "each frame", "median", "99%", "worst")?;
        let rows = [
            ("input, ms", Some(stages.input), 3),
            ("game, ms", Some(stages.game), 3),
            ("view, ms", Some(stages.view), 3),
            ("encode, ms", stages.encode, 3),
            ("GPU wait, ms", drawing.map(|drawing| drawing.gpu_wait_ms), 3),
            ("draw calls", drawing.map(|drawing| drawing.draw_calls), 0),
            ("triangles", drawing.map(|drawing| drawing.triangles), 0),
        ];
        for (name, spread, digits) in rows {
            if let Some(Spread { median, p99, worst }) = spread {
                writeln!(
                    formatter,
                    "{name:<16}{median:>10.digits$}{p99:>10.digits$}{worst:>10.digits$}"
                )?;
            }
        }
        self.memory_mb.map_or(Ok(()), |megabytes| write!(formatter, "\nmemory: {megabytes:.0} MB"))
    }
}
