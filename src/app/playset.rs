//! Everything that a level is played with. It is made off the frame's thread, while the last level
//! goes on being shown.

use tracing::trace_span;

use super::run::Run;
use crate::content::kit;
use crate::content::model::Model;
use crate::fault::Result;
use crate::game::Game;
use crate::platform::{Platform, Requests, meters};
use crate::render::{Gpu, Output, Renderer};
use crate::replay::recording::Setup;
use crate::threads::joined;
use crate::view::legend::Legend;
use crate::view::{Display, Moment, View};

/// How much darker a level is while another is loading.
const DIMMING: f32 = 0.7;

pub struct Playset {
    pub run: Run,
    pub view: View,
    pub renderer: Renderer,
}

/// A level that stands still.
pub struct Backdrop<'a> {
    pub game: &'a Game,
    pub view: &'a mut View,
    pub renderer: &'a mut Renderer,
}

impl Playset {
    pub fn new(
        (setup, scenery): (&Setup, Model),
        (gpu, output, display): (&Gpu, Output, Display),
        legend: Legend,
        begin: impl FnOnce() -> Result<Run>,
    ) -> Result<Self> {
        let graphics = &setup.rules.settings.graphics;
        let playset = std::thread::scope(|scope| {
            let renderer =
                scope.spawn(|| Renderer::new(gpu, output, graphics, &scenery, &kit::load()));
            let run = trace_span!("begin a game").in_scope(begin)?;
            let view = View::new(&run.game, display, legend).with_floors(&scenery);
            Ok(Self { run, view, renderer: joined(renderer) })
        });
        drop(scenery);
        meters::give_back_free_memory();
        playset
    }

    pub fn backdrop(&mut self) -> Backdrop<'_> {
        Backdrop { game: &self.run.game, view: &mut self.view, renderer: &mut self.renderer }
    }
}

impl Backdrop<'_> {
    /// Shows it, following the head and hands, until `work` is done on another thread. What the
    /// device asks for in that time is added to `deferred`.
    pub fn show_during<T: Send>(
        mut self,
        platform: &mut impl Platform,
        deferred: &mut Requests,
        work: impl FnOnce() -> T + Send,
    ) -> Result<T> {
        self.view.announce("Loading".to_owned());
        let mut frames = 0;
        let result = std::thread::scope(|scope| {
            let worker = scope.spawn(work);
            while !worker.is_finished() && !deferred.quit {
                deferred.absorb(platform.begin_frame(false, true)?);
                while let Some(sample) = platform.next_sample(self.game) {
                    deferred.missed_a_recentre |= sample.frame.recentre;
                }
                self.show(platform)?;
                frames += 1;
            }
            Ok(joined(worker))
        });
        if std::mem::take(&mut deferred.save_recording) {
            deferred.notice = Some("No recording can be saved while a level is loading.".into());
        }
        tracing::debug!("frames shown while loading: {frames}");
        result
    }

    fn show(&mut self, platform: &mut impl Platform) -> Result<()> {
        self.view.forget_feedback();
        self.view.compose(self.game, Moment::of_step(&platform.newest(self.game).input, 0.0));
        self.view.scene.fade.w = self.view.scene.fade.w.max(DIMMING);
        platform.present(self.renderer, self.view, self.game)
    }
}
