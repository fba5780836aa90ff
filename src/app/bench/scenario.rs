//! Has the pilot play the heaviest mission, and then plays that input again with one frame for each
//! step, measuring each stage.

use std::sync::Arc;
use std::time::Instant;

use super::cost::Cost;
use super::easel::{Drawn, Easel};
use super::figures::{Allocations, Played, Spread, Stages};
use super::views::Views;
use crate::app::cli::Bench;
use crate::app::company::Company;
use crate::app::playset::Playset;
use crate::app::run::Run;
use crate::app::{levels, live, playback};
use crate::content::model::Model;
use crate::fault::Result;
use crate::game::Game;
use crate::game::guards::mind::Alertness;
use crate::input::{InputFrame, Resampler, STEP_SECONDS, Sample, seconds_at};
use crate::pilot::Route;
use crate::render::Renderer;
use crate::replay::recording::Setup;
use crate::scene::{Card, Part, Scene};
use crate::view::{Display, Moment, View};

const SOFTWARE_FRAMES: u32 = 300;
/// Frames are drawn one after another, as in play, and each burst has one more that is not counted.
const BURST: usize = 10;
/// The first second finds room for what later frames use again.
const SETTLING_STEPS: usize = 90;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scenario {
    /// All of a way in and out that no guard sees.
    Calm,
    /// Those steps of the way by force in which a guard is fighting or searching.
    Firefight,
}

pub struct Play {
    pub scenario: Scenario,
    pub ticks: Vec<Tick>,
    replay_speed: f64,
}

/// One frame.
pub struct Tick {
    pub input: Cost,
    pub game: Cost,
    pub view: Cost,
    pub drawn: Option<Drawn>,
    /// It had no event and no new words, the game was settled, and the drone's panel was shut.
    is_steady: bool,
}

impl Scenario {
    pub fn route(self) -> &'static str {
        match self {
            Self::Calm => "reactor-lobby",
            Self::Firefight => "reactor-force",
        }
    }

    fn counts(self, game: &Game) -> bool {
        let mut living = game.state.guards.iter().filter(|guard| guard.is_alive());
        self == Self::Calm || living.any(|guard| guard.mind.alertness >= Alertness::Searching)
    }

    pub fn play(
        self,
        setup: Setup,
        scenery: Option<Model>,
        easel: Option<&Easel>,
        options: &Bench,
    ) -> Result<Play> {
        let route = Route::named(self.route()).expect("the routes are built in");
        let frames = playback::fly(route, &mut Run::unwritten(&setup))?;
        let (counted, replay_speed) = self.replay(&setup, &frames)?;
        let usual = easel.filter(|easel| easel.gpu.is_software()).map(|_| SOFTWARE_FRAMES);
        let is_drawn = bursts(&counted, options.frames.or(usual));
        let folder = options.views.as_deref().filter(|_| self == Self::Calm);
        let mut views = folder.zip(easel).map(|(it, easel)| Views::new(it, easel, &setup.level));

        let (mut run, mut view, mut renderer) = load(&setup, scenery, easel)?;
        let (mut resampler, mut cards, mut ticks) = (Resampler::default(), Vec::new(), Vec::new());
        for (step, &frame) in frames.iter().enumerate() {
            let (input, resampled) = Cost::of(|| {
                resampler.push(Sample { seconds: seconds_at(step as u64), frame });
                resampler.next_step().unwrap_or(frame)
            });
            let (game, stepped) = Cost::of(|| run.step(&resampled, Some(&mut view)));
            stepped?;
            let (viewing, ()) =
                Cost::of(|| view.compose(&run.game, Moment::of_step(&frame, STEP_SECONDS)));
            view.forget_feedback();
            let is_steady = !has_new_words(&view.scene, &mut cards)
                && run.events.is_empty()
                && run.game.is_settled()
                && run.game.state.panels[0].board.is_none()
                && step >= SETTLING_STEPS;

            if options.bare {
                strip(&mut view.scene);
            }
            let leads_in = !is_drawn[step] && is_drawn.get(step + 1) == Some(&true);
            let mut drawn = None;
            if let Some((easel, renderer)) = easel.zip(renderer.as_mut())
                && (is_drawn[step] || leads_in)
            {
                if leads_in {
                    catch_up(easel, renderer, &view.scene)?;
                }
                drawn = Some(easel.draw(renderer, &view.scene)?).filter(|_| !leads_in);
                views.iter_mut().try_for_each(|views| views.note(&view.scene, !leads_in))?;
            }
            if counted[step] {
                ticks.push(Tick { input, game, view: viewing, drawn, is_steady });
            }
        }
        views.map_or(Ok(()), Views::finish)?;
        Ok(Play { scenario: self, ticks, replay_speed })
    }

    /// Which steps count, and how many times faster than real time they all replay, with each hashed.
    fn replay(self, setup: &Setup, frames: &[InputFrame]) -> Result<(Vec<bool>, f64)> {
        let (began, mut run) = (Instant::now(), Run::unwritten(setup));
        let counts = |frame| {
            run.step(frame, None)?;
            std::hint::black_box(run.game.state.hash());
            Ok(self.counts(&run.game))
        };
        let counted = frames.iter().map(counts).collect::<Result<_>>()?;
        Ok((counted, seconds_at(frames.len() as u64) / began.elapsed().as_secs_f64()))
    }
}

/// With no easel, there is no renderer.
pub fn load(
    setup: &Setup,
    scenery: Option<Model>,
    easel: Option<&Easel>,
) -> Result<(Run, View, Option<Renderer>)> {
    let Some(easel) = easel else {
        let run = live::begin(&mut Company::Alone, setup, &Default::default())?;
        let view = View::new(&run.game, Display::Headset, Default::default());
        return Ok((run, view, None));
    };
    let Playset { run, view, renderer } = easel.load(setup, levels::scenery(setup, scenery))?;
    Ok((run, view, Some(renderer)))
}

/// Does what the frames that were not drawn would have done a little at a time.
fn catch_up(easel: &Easel, renderer: &mut Renderer, scene: &Scene) -> Result<()> {
    renderer.catch_up(scene);
    easel.draw(renderer, scene).map(drop)
}

fn strip(scene: &mut Scene) {
    let mut instances = std::mem::take(&mut scene.instances);
    instances.retain(|instance| matches!(instance.part, Part::Level(_)));
    scene.clear();
    scene.instances = instances;
}

/// Marks about `frames` of the counted steps, in bursts that are spread over them.
fn bursts(counted: &[bool], frames: Option<u32>) -> Vec<bool> {
    let steps: Vec<_> = (1..counted.len()).filter(|&step| counted[step]).collect();
    let frames = frames.map_or(steps.len(), |frames| frames as usize).clamp(1, steps.len().max(1));
    let mut is_drawn = vec![false; counted.len()];
    for stretch in steps.chunks(steps.len().div_ceil(frames.div_ceil(BURST)).max(1)) {
        let burst = &stretch[stretch.len().saturating_sub(BURST.min(frames)) / 2..];
        burst.iter().take(BURST.min(frames)).for_each(|&step| is_drawn[step] = true);
    }
    is_drawn
}

fn has_new_words(scene: &Scene, shown: &mut Vec<Arc<Card>>) -> bool {
    let has_new = scene.panels.iter().any(|panel| !shown.contains(&panel.card));
    *shown = scene.panels.iter().map(|panel| panel.card.clone()).collect();
    has_new
}

impl Tick {
    /// Game, view and encode.
    pub fn cpu_ms(&self) -> Option<f64> {
        Some(self.game.ms + self.view.ms + self.drawn?.encode_ms())
    }

    fn own_allocations(&self) -> u64 {
        let cull = self.drawn.map(|drawn| drawn.cull).unwrap_or_default();
        (self.input + self.game + self.view + cull).allocations
    }
}

impl Play {
    pub fn figures(&self) -> Played {
        let some = |of: fn(&Tick) -> Option<f64>| {
            let values: Vec<_> = self.ticks.iter().filter_map(of).collect();
            (!values.is_empty()).then(|| Spread::of(values))
        };
        let all = |of: fn(&Tick) -> f64| Spread::of(self.ticks.iter().map(of).collect());
        let steady = self.ticks.iter().filter(|tick| tick.is_steady);
        Played {
            route: self.scenario.route(),
            frames: self.ticks.len(),
            frames_drawn: self.ticks.iter().filter(|tick| tick.drawn.is_some()).count(),
            replay_speed: self.replay_speed,
            stages_ms: Stages {
                input: all(|tick| tick.input.ms),
                game: all(|tick| tick.game.ms),
                view: all(|tick| tick.view.ms),
                encode: some(|tick| Some(tick.drawn?.encode_ms())),
                gpu: some(|tick| tick.drawn?.gpu_ms),
            },
            cpu_ms: some(Tick::cpu_ms),
            prepare_ms: some(|tick| Some(tick.view.ms + tick.drawn?.encode_ms())),
            whole_ms: some(|tick| Some(tick.view.ms + tick.drawn?.whole_ms)),
            draw_calls: some(|tick| Some(tick.drawn?.work.draw_calls.into())),
            triangles: some(|tick| Some(tick.drawn?.work.triangles.into())),
            allocations: Allocations {
                steady_frames: steady.clone().count(),
                steady_frames_drawn: steady.clone().filter(|tick| tick.drawn.is_some()).count(),
                in_steady_frames: steady.map(Tick::own_allocations).sum(),
                own: all(|tick| tick.own_allocations() as f64),
                submitting: some(|tick| Some(tick.drawn?.submit.allocations as f64)),
            },
        }
    }
}
