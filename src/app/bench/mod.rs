//! `outcast bench`: what each stage of a frame costs, over the pilot's run of `training`, and what
//! guards and guests cost.

mod company;
mod crowd;
mod easel;
mod figures;

use std::time::Instant;

use super::cli::{Bench, Common};
use super::run::Run;
use super::screenshot::replay_view;
use super::{console, levels, playback};
use crate::fault::Result;
use crate::input::{InputFrame, Resampler, STEP_SECONDS, Sample, seconds_at};
use crate::pilot::ROUTES;
use crate::render::Gpu;
use crate::replay::recording::{Recorder, Setup};
use crate::view::{Display, Moment};
use easel::Easel;
use figures::{Figures, Spread, Stages};

const SOFTWARE_FRAMES: u32 = 120;
const REPLAYS: usize = 5;

fn timed<T>(milliseconds: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    milliseconds.push(began.elapsed().as_secs_f64() * 1e3);
    result
}

pub fn bench(options: &Bench, common: &Common) -> Result<()> {
    let (setup, scenery) = playback::open(ROUTES[0].level.as_ref(), common)?;
    let frames = playback::fly(ROUTES[0], &mut Run::unwritten(&setup))?;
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
    let (guards, guests) = crowd::measure(common)?;
    console::print(
        &Figures {
            level: setup.level_source,
            steps: frames.len(),
            replay_speed,
            stages_ms,
            drawing,
            memory_mb,
            guards,
            guests,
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
