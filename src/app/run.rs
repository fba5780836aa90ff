//! A game, with what writes it down. All three ways of playing step through here.

use super::cli::Outputs;
use super::console::warn_of;
use crate::fault::{Fault, Result};
use crate::game::event::Event;
use crate::game::party::Turn;
use crate::game::{Chore, Game};
use crate::input::{InputFrame, seconds_at};
use crate::replay::recording::{Recorder, Setup};
use crate::replay::report::{Report, Summary};
use crate::threads::Spare;
use crate::view::View;

/// A step that falls on a limit is played, however the two were rounded.
const ROUNDING_SECONDS: f64 = 1e-6;

pub struct Run {
    pub game: Game,
    pub steps: u64,
    pub recorder: Option<Recorder>,
    pub report: Report,
    /// Of the last step.
    pub events: Vec<Event>,
    chores: Spare<Chore>,
}

impl Run {
    pub fn new(setup: &Setup, outputs: &Outputs) -> Result<Self> {
        let recorder =
            outputs.record.as_deref().map(|path| Recorder::new(setup, Some(path))).transpose()?;
        let report = Report::new(outputs.events.as_deref(), outputs.trace.as_deref())?;
        let run = Self { recorder, report, ..Self::unwritten(setup) };
        let in_level = |fault: &Fault| fault.clone().at(&setup.level_source);
        warn_of(&run.game.stage.territory.warnings.iter().map(in_level).collect::<Vec<_>>());
        Ok(run)
    }

    /// Only the host has the whole game, so only the host can record it.
    pub fn as_guest(setup: &Setup, seat: usize, outputs: &Outputs) -> Result<Self> {
        let report = Report::new(outputs.events.as_deref(), outputs.trace.as_deref())?;
        let game = Game::as_guest(setup.level.clone(), setup.rules.clone(), seat);
        Ok(Self { report, ..Self::of(game) })
    }

    pub fn unwritten(setup: &Setup) -> Self {
        let mut game = Game::new(setup.level.clone(), setup.rules.clone());
        if setup.start.clone().is_some_and(|start| !game.resume(start)) {
            let problem = "the level has changed since its checkpoint was saved";
            let fault = Fault::new(problem, "play starts from the beginning");
            warn_of(&[fault.at(&setup.level_source)]);
        }
        Self::of(game)
    }

    pub fn of(game: Game) -> Self {
        let (report, chores) = (Report::default(), Spare::new(Chore::run));
        Self { game, steps: 0, recorder: None, report, events: Vec::new(), chores }
    }

    pub fn is_past(&self, seconds: f64) -> bool {
        seconds_at(self.steps) > seconds + ROUNDING_SECONDS
    }

    /// The step is always taken. An error is about writing it down.
    pub fn step(&mut self, frame: &InputFrame, view: Option<&mut View>) -> Result<()> {
        self.step_with(frame, &[], view)
    }

    pub fn step_with(
        &mut self,
        frame: &InputFrame,
        turns: &[Turn],
        view: Option<&mut View>,
    ) -> Result<()> {
        self.recorder.iter_mut().for_each(|recorder| recorder.begin_step(frame, turns));
        #[cfg(debug_assertions)]
        super::crash::rehearse(self.steps);
        let reported = self.step_by(view, |game, events| game.step_with(frame, turns, events));
        let recorder = self.recorder.as_mut();
        reported.and(recorder.map_or(Ok(()), |it| it.end_step(self.game.state.hash())))
    }

    /// For a step that is not recorded, such as a guest's.
    pub fn step_by(
        &mut self,
        mut view: Option<&mut View>,
        advance: impl FnOnce(&mut Game, &mut Vec<Event>),
    ) -> Result<()> {
        let _span = tracing::trace_span!("step").entered();
        view.iter_mut().for_each(|view| view.before_step(&self.game));
        self.events.clear();
        tracing::trace_span!("game").in_scope(|| advance(&mut self.game, &mut self.events));
        self.steps += 1;
        // With nothing to draw, the next step follows at once.
        if let Some(chore) = view.as_ref().and_then(|_| self.game.chore()) {
            self.chores.offer(chore);
        }
        view.iter_mut().for_each(|view| view.after_step(&self.game, &self.events));
        self.report.note_step(&self.game, &self.events)
    }

    pub fn finish(&mut self) -> Result<Summary> {
        self.recorder.take().map_or(Ok(()), Recorder::finish).and(self.report.flush())?;
        Ok(self.report.summary(&self.game))
    }
}
