//! A game, with what writes it down. All three ways of playing step through here.

use super::cli::Outputs;
use super::console::warn_of;
use crate::fault::{Fault, Result};
use crate::game::Game;
use crate::game::event::Event;
use crate::input::InputFrame;
use crate::replay::recording::{Recorder, Setup};
use crate::replay::report::{Report, Summary};
use crate::view::View;

pub struct Run {
    pub game: Game,
    pub steps: u64,
    pub recorder: Option<Recorder>,
    pub report: Report,
    /// Of the last step.
    pub events: Vec<Event>,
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

    pub fn unwritten(setup: &Setup) -> Self {
        let mut game = Game::new(setup.level.clone(), setup.rules.clone(), 1);
        if setup.start.clone().is_some_and(|start| !game.resume(start)) {
            let problem = "the level has changed since its checkpoint was saved";
            let fault = Fault::new(problem, "play starts from the beginning");
            warn_of(&[fault.at(&setup.level_source)]);
        }
        Self::of(game)
    }

    pub fn of(game: Game) -> Self {
        Self { game, steps: 0, recorder: None, report: Report::default(), events: Vec::new() }
    }

    /// The step is always taken. An error is about writing it down.
    pub fn step(&mut self, frame: &InputFrame, mut view: Option<&mut View>) -> Result<()> {
        view.iter_mut().for_each(|view| view.before_step(&self.game));
        self.events.clear();
        self.game.step(std::slice::from_ref(frame), &mut self.events);
        self.steps += 1;
        view.iter_mut().for_each(|view| view.after_step(&self.game, &self.events));
        let recorded = self
            .recorder
            .as_mut()
            .map_or(Ok(()), |recorder| recorder.push(frame, self.game.state.hash()));
        self.report.note_step(&self.game.state, &self.events).and(recorded)
    }

    pub fn finish(mut self) -> Result<Summary> {
        self.recorder.map_or(Ok(()), Recorder::finish).and(self.report.flush())?;
        Ok(self.report.summary(&self.game))
    }
}
