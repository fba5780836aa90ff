//! `outcast bench`: what a frame, a level and an hour of play cost.

mod building;
mod company;
mod cost;
mod crowd;
mod easel;
mod endurance;
mod figures;
mod loading;
mod plot;
mod scenario;
mod table;
mod views;

use super::cli::{Bench, BenchPart, Common};
use super::{console, playback};
use crate::fault::Result;
use crate::render::Gpu;
use easel::Easel;
use figures::{Figures, Scaling};
use scenario::Scenario;

/// It has the most triangles, lamps and guards.
const HEAVIEST: &str = "reactor";
/// For game, view and encode, in 99% of frames.
const TARGET_MS: f64 = 2.5;

pub fn bench(options: &Bench, common: &Common) -> Result<()> {
    let begins = |part| {
        let is_wanted = options.only.is_empty() || options.only.contains(&part);
        is_wanted.then(|| tracing::info!("Measuring: {part:?}")).is_some()
    };
    let mut figures = Figures { level: HEAVIEST, ..Figures::default() };
    let opening = std::time::Instant::now();
    let gpu = Gpu::open(Gpu::instance(), None)
        .inspect_err(|fault| tracing::warn!("drawing is not measured: {fault}"));
    let graphics = common.rules()?.settings.graphics;
    let easel = gpu.ok().map(|gpu| Easel::new(gpu, &graphics));
    let (easel, opening) = (easel.as_ref(), opening.elapsed());
    figures.drawing = easel.map(Easel::describe);

    if let Some(easel) = easel.filter(|_| begins(BenchPart::Loading)) {
        figures.loading = Some(loading::measure(easel, opening, common)?);
    }
    if begins(BenchPart::Memory) {
        figures.memory = endurance::measure(easel, options.minutes, common)?;
    }
    let mut plays = Vec::new();
    for (part, scenario, figures) in [
        (BenchPart::Calm, Scenario::Calm, &mut figures.calm),
        (BenchPart::Firefight, Scenario::Firefight, &mut figures.firefight),
    ] {
        if begins(part) {
            let (setup, scenery) = playback::open(HEAVIEST.as_ref(), common)?;
            *figures =
                Some(plays.push_mut(scenario.play(setup, scenery, easel, options)?).figures());
        }
    }
    if begins(BenchPart::Scaling) {
        let (lamps, rooms) = easel.map(building::measure).transpose()?.unzip();
        figures.scaling = Some(Scaling { guards: crowd::measure(common)?, lamps, rooms });
    }
    if begins(BenchPart::Guests) {
        figures.guests = Some(company::measure(crowd::depot_with(company::GUARDS, common)?));
    }
    console::print(&figures, options.json);
    options.plot.iter().try_for_each(|path| plot::save(&plays, path))
}
