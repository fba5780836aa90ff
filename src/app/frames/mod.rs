//! The frame loop, for one level on a headset or the desktop.

mod ending;
mod gathering;
mod meter;
mod onward;
mod showing;
mod tuning;

use std::path::Path;
use std::thread::JoinHandle;
use std::time::Instant;

use tracing::trace_span;

use super::career::Career;
use super::company::Company;
use super::console::warn_of;
use super::levels::own_levels;
use super::menus::{Command, Menus};
use super::playset::Playset;
use super::reload::Lookout;
use super::run::Run;
use super::tuner::Tuner;
use super::{interrupt, keepsakes};
use crate::audio::Audio;
use crate::content::level;
use crate::content::model::Model;
use crate::fault::{Fault, Result};
use crate::game::event::{Event, EventKind};
use crate::input::{InputFrame, Resampler};
use crate::platform::clipboard::Clipboard;
use crate::platform::treadmill::Treadmill;
use crate::platform::{Platform, Requests};
use crate::render::Renderer;
use crate::replay::recording::Setup;
use crate::replay::report::Summary;
use crate::saves::Saves;
use crate::view::legend::Legend;
use crate::view::{Display, View};
use meter::Meter;

/// What outlasts a level.
pub struct Lasting {
    pub audio: Option<Audio>,
    pub company: Company,
    pub clipboard: Clipboard,
    pub legend: Legend,
    /// What the device asked for while a level was loading.
    pub deferred: Requests,
    /// To show as the next level begins.
    pub notice: Option<String>,
    pub tuner: Tuner,
    pub saves: Saves,
    pub treadmill: Treadmill,
    /// Of play, until it quits.
    pub seconds: Option<f64>,
    /// Of the last level that was more than a menu.
    pub summary: Option<Summary>,
}

pub struct Frames<'a, P> {
    platform: &'a mut P,
    lasting: &'a mut Lasting,
    run: Run,
    level_source: String,
    /// Only in the simulator.
    lookout: Option<Lookout>,
    view: View,
    menus: Menus,
    /// What a menu has asked for, until it is done.
    command: Option<Command>,
    /// Opening the network can take longer than a frame.
    forming: Option<JoinHandle<Result<Company>>>,
    /// Whether the company breaks up as this level ends.
    is_parting: bool,
    renderer: Renderer,
    resampler: Resampler,
    /// The last step's input.
    stepped: InputFrame,
    /// When the device last gave any.
    last_sample: Instant,
    last_frame: Instant,
    frames: u64,
    meter: Meter,
}

impl<'a, P: Platform> Frames<'a, P> {
    pub fn new(
        platform: &'a mut P,
        setup: &Setup,
        Playset { run, mut view, renderer }: Playset,
        lasting: &'a mut Lasting,
    ) -> Self {
        tracing::debug!("playing {}", setup.level_source);
        platform.carry_on(true);
        let name = level::built_in_name(Path::new(&setup.level_source));
        if setup.start.is_some() && run.game.checkpoint().is_none() {
            lasting.notice =
                Some("This level has changed since it was saved, so it starts again.".into());
        }
        lasting.notice.take().into_iter().for_each(|words| view.announce(words));
        let mut menus = Menus::new(name, P::DISPLAY, !lasting.tuner.has_file());
        menus.shelf.learn(&lasting.saves);
        menus.shelf.folder = own_levels();
        let lookout = Lookout::over(setup.level_source.clone().into());
        let mut frames = Self {
            level_source: setup.level_source.clone(),
            lookout: lookout
                .filter(|_| P::DISPLAY == Display::Monitor && !lasting.company.is_guest()),
            renderer,
            view,
            menus,
            // The real head and hands are not where they were when the checkpoint was taken.
            command: setup.start.is_some().then_some(Command::GoBack),
            forming: None,
            is_parting: false,
            resampler: Resampler::default(),
            stepped: InputFrame::idle(),
            last_sample: Instant::now(),
            last_frame: Instant::now(),
            frames: 0,
            meter: Meter::default(),
            run,
            platform,
            lasting,
        };
        frames.summon_ghost();
        frames
    }

    pub fn into_playset(self) -> Playset {
        Playset { run: self.run, view: self.view, renderer: self.renderer }
    }

    fn summon_ghost(&mut self) {
        let is_alone = matches!(self.lasting.company, Company::Alone);
        let is_wanted = is_alone && self.run.game.stage.rules.settings.game.ghost;
        self.view
            .set_ghost(is_wanted.then(|| self.lasting.saves.ghost(&self.level_source)).flatten());
    }

    fn is_over(&self) -> bool {
        self.lasting.seconds.is_some_and(|limit| self.run.is_past(limit))
    }

    fn play_frames(&mut self) -> Result<Option<(Setup, Model)>> {
        loop {
            let is_leaving =
                self.is_over() || self.command == Some(Command::Quit) || interrupt::has_come();
            let mut requests = std::mem::take(&mut self.lasting.deferred);
            let wait = || self.platform.begin_frame(is_leaving, self.menus.is_up());
            if !requests.quit {
                requests.absorb(trace_span!("wait for a frame").in_scope(wait)?);
            }
            let (began, _span) = (Instant::now(), trace_span!("frame").entered());
            if requests.quit {
                return Ok(None);
            }
            // It waits for a sample to go with, which this frame may not have.
            self.lasting.deferred.missed_a_recentre = requests.missed_a_recentre;
            if let Some(legend) = requests.legend {
                self.lasting.legend = legend.clone();
                self.view.set_legend(&self.run.game, legend);
            }
            if requests.go_back {
                self.menus.go_back(&self.run.game);
            }
            if requests.save_recording {
                self.announce(match self.run.recorder.as_ref().map(keepsakes::save_recording) {
                    Some(Ok(path)) => format!("Saved {}", path.display()),
                    Some(Err(fault)) => fault.to_string(),
                    None => "Only the host can save a recording.".into(),
                });
            }
            requests.notice.into_iter().for_each(|words| self.announce(words));
            self.take_steps();
            self.stand_in_for_a_silent_device();
            self.show(began)?;
            self.tune();
            if let Some(level) = self.keep_company()? {
                return Ok(Some(level));
            }
            let mut faults = self.lasting.saves.take_faults();
            match self.next_level()? {
                Some(Ok(level)) => return Ok(Some(level)),
                // A level that will not open is no reason to leave this one.
                Some(Err(fault)) => faults.push(fault),
                None => {}
            }
            if !faults.is_empty() {
                self.announce(faults.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"));
            }
        }
    }

    fn announce(&mut self, words: String) {
        tracing::info!("{words}");
        self.view.announce(words);
    }

    fn take_steps(&mut self) {
        while let Some(mut sample) = self.platform.next_sample(&self.run.game) {
            sample.frame.recentre |= std::mem::take(&mut self.lasting.deferred.missed_a_recentre);
            let fault = self.lasting.treadmill.drive(
                &mut sample.frame,
                &self.run.game.stage.rules,
                Instant::now(),
            );
            fault.into_iter().for_each(|fault| self.announce(fault.to_string()));
            self.resampler.push(sample);
            self.last_sample = Instant::now();
            while let Some(frame) = self.resampler.next_step().filter(|_| !self.is_over()) {
                self.stepped = self.past_the_menu(frame);
                self.step();
                if self.stepped.setting.is_some() {
                    self.summon_ghost();
                    let settings = &self.run.game.stage.rules.settings;
                    self.platform.configure(settings);
                    self.lasting
                        .audio
                        .iter_mut()
                        .for_each(|audio| audio.configure(&settings.feedback));
                }
            }
        }
        warn_of(self.run.report.flush().err().as_slice());
    }

    fn step(&mut self) {
        let stepped = self.lasting.company.step(&mut self.run, &self.stepped, Some(&mut self.view));
        // A full disk is no reason to stop playing.
        warn_of(stepped.err().as_slice());
        self.keep_score();
    }

    fn keep_score(&mut self) {
        let (saves, level_source) = (&mut self.lasting.saves, &*self.level_source);
        let Run { game, events, .. } = &self.run;
        let won = Career { saves, level_source }.after_step(game, events, &self.view.story);
        self.menus.is_best_run = won.unwrap_or(self.menus.is_best_run);
        let is_saved = |event: &Event| {
            matches!(event.kind, EventKind::Checkpoint { .. } | EventKind::Restart | EventKind::Won)
        };
        if events.iter().any(is_saved) {
            self.menus.shelf.learn(saves);
        }
        if events.iter().any(|event| event.kind == EventKind::Restart) {
            self.summon_ghost();
        }
    }

    /// A menu keeps the triggers to itself, and adds its commands.
    fn past_the_menu(&mut self, mut frame: InputFrame) -> InputFrame {
        let player = self.run.game.player();
        if self.menus.is_up() && player.is_acting() {
            frame.hands.iter_mut().for_each(|hand| hand.trigger = 0.0);
            frame.panel = false;
        }
        if let Some(command) = self.command.take_if(|command| {
            matches!(command, Command::Resume | Command::Restart | Command::GoBack)
        }) {
            frame.restart |= command == Command::Restart;
            frame.checkpoint |= command == Command::GoBack;
            frame.pause |= command == Command::Resume && player.paused;
            self.platform.carry_on(command != Command::Resume);
        }
        InputFrame { setting: self.lasting.tuner.next(), ..frame }
    }
}
