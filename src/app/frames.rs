//! The frame loop, for one level on a headset or the desktop.

use std::path::Path;
use std::time::{Instant, SystemTime};

use super::career::Career;
use super::cli::Outputs;
use super::console::warn_of;
use super::menus::{Command, Menus, Pick};
use super::reload::Lookout;
use super::run::Run;
use super::tuner::Tuner;
use super::{interrupt, levels};
use crate::audio::Audio;
use crate::content::model::Model;
use crate::content::{kit, level};
use crate::fault::{Fault, Result};
use crate::game::event::{Event, EventKind};
use crate::input::{InputFrame, Resampler, STEP_SECONDS, seconds_at};
use crate::math::Pose;
use crate::platform::treadmill::Treadmill;
use crate::platform::{Newest, Platform};
use crate::render::Renderer;
use crate::replay::recording::{Recorder, Setup};
use crate::saves::Saves;
use crate::settings::dials::{Change, PRESETS};
use crate::settings::user_folder;
use crate::view::legend::Legend;
use crate::view::{Display, Moment, View};

/// Effects never age by more than this in a frame, so that a stall does not skip them.
const LONGEST_FRAME_SECONDS: f32 = 0.1;

/// What outlasts a level.
pub struct Lasting {
    pub audio: Option<Audio>,
    pub legend: Legend,
    /// To show as the next level begins.
    pub notice: Option<String>,
    pub tuner: Tuner,
    pub saves: Saves,
    pub treadmill: Treadmill,
    /// Of play, until it quits.
    pub seconds: Option<f64>,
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
    renderer: Renderer,
    resampler: Resampler,
    /// The last step's input.
    stepped: InputFrame,
    last_frame: Instant,
    frames: u64,
}

impl<'a, P: Platform> Frames<'a, P> {
    pub fn new(
        platform: &'a mut P,
        setup: &Setup,
        scenery: Model,
        outputs: &Outputs,
        lasting: &'a mut Lasting,
    ) -> Result<Self> {
        let mut run = Run::new(setup, outputs)?;
        if run.recorder.is_none() {
            run.recorder = Some(Recorder::new(setup, None)?);
        }
        tracing::debug!("playing {}", setup.level_source);
        platform.carry_on(true);
        let (settings, (gpu, output)) = (&setup.rules.settings, platform.screen());
        let name = level::built_in_name(Path::new(&setup.level_source));
        let mut view =
            View::new(&run.game, 0, P::DISPLAY, lasting.legend.clone()).with_floors(&scenery);
        if setup.start.is_some() && run.game.checkpoint().is_none() {
            lasting.notice =
                Some("This level has changed since it was saved, so it starts again.".into());
        }
        lasting.notice.take().into_iter().for_each(|words| view.announce(words));
        let mut menus = Menus::new(name, P::DISPLAY, !lasting.tuner.has_file());
        menus.shelf.learn(&lasting.saves);
        menus.shelf.folder = user_folder().join("levels");
        let lookout = Lookout::over(setup.level_source.clone().into());
        let mut frames = Self {
            level_source: setup.level_source.clone(),
            lookout: lookout.filter(|_| P::DISPLAY == Display::Monitor),
            renderer: Renderer::new(gpu, output, &settings.graphics, &scenery, &kit::load()),
            view,
            menus,
            // The real head and hands are not where they were when the checkpoint was taken.
            command: setup.start.is_some().then_some(Command::GoBack),
            resampler: Resampler::default(),
            stepped: InputFrame::idle(),
            last_frame: Instant::now(),
            frames: 0,
            run,
            platform,
            lasting,
        };
        frames.summon_ghost();
        Ok(frames)
    }

    /// Returns the level that is to come next, if there is one.
    pub fn play(mut self) -> Result<Option<(Setup, Model)>> {
        let began = Instant::now();
        let played = self.play_frames();
        tracing::debug!(
            "{:.1} frames a second",
            self.frames as f32 / began.elapsed().as_secs_f32()
        );
        self.lasting.seconds = self.lasting.seconds.map(|limit| limit - seconds_at(self.run.steps));
        // Whatever ended the game, what was played is kept.
        self.leave();
        if let Ok(Some((Setup { level_source, start: None, .. }, _))) = &played {
            // It is being started again, so its old place must not stand in the new one's way.
            self.lasting.saves.unmark(level_source);
        }
        let summary = self.run.finish();
        let was_only_a_menu = self.menus.is_title() && matches!(played, Ok(Some(_)));
        summary.iter().filter(|_| !was_only_a_menu).for_each(|summary| tracing::info!("{summary}"));
        summary.and(played)
    }

    fn leave(&mut self) {
        let (saves, level_source) = (&mut self.lasting.saves, &*self.level_source);
        Career { saves, level_source }.leave(&self.run.game);
        warn_of(&saves.take_faults());
    }

    fn summon_ghost(&mut self) {
        let is_wanted = self.run.game.stage.rules.settings.game.ghost;
        self.view
            .set_ghost(is_wanted.then(|| self.lasting.saves.ghost(&self.level_source)).flatten());
    }

    /// The level that a menu has chosen, or this one again if its file has changed.
    fn next_level(&mut self) -> Option<Result<(Setup, Model)>> {
        let game = &self.run.game;
        if self.lookout.as_mut().is_some_and(|lookout| lookout.has_changed(Instant::now())) {
            let reloaded = levels::reopen(&self.level_source, game);
            return Some(reloaded.map(|(setup, scenery, warning)| {
                let warning = warning.map(|fault| format!(", but {fault}")).unwrap_or_default();
                self.lasting.notice = Some(format!("Reloaded{warning}"));
                (setup, scenery)
            }));
        }
        let Command::Play(pick) = self.command.take_if(|it| matches!(it, Command::Play(_)))? else {
            return None;
        };
        let source = self.menus.shelf.source(pick);
        let is_resumed = matches!(pick, Pick::UnderWay(_));
        if is_resumed {
            self.leave();
        }
        let bookmark = self.lasting.saves.bookmark(&source).filter(|_| is_resumed);
        let mut rules = self.run.game.stage.rules.clone();
        rules.seed = bookmark.map_or(rules.seed, |bookmark| bookmark.seed);
        let start = bookmark.map(|bookmark| bookmark.checkpoint.clone());
        let opened = levels::open_to_play(source.as_ref(), rules);
        Some(opened.map(|(setup, scenery)| (Setup { start, ..setup }, scenery)))
    }

    fn is_over(&self) -> bool {
        self.lasting.seconds.is_some_and(|limit| seconds_at(self.run.steps) > limit + 1e-6)
    }

    fn play_frames(&mut self) -> Result<Option<(Setup, Model)>> {
        loop {
            let is_leaving =
                self.is_over() || self.command == Some(Command::Quit) || interrupt::has_come();
            let requests = self.platform.begin_frame(is_leaving, self.menus.is_up())?;
            if requests.quit {
                return Ok(None);
            }
            if let Some(legend) = requests.legend {
                self.lasting.legend = legend.clone();
                self.view.set_legend(&self.run.game, legend);
            }
            if let Some(recorder) = self.run.recorder.as_ref().filter(|_| requests.save_recording) {
                let words = save_recording(recorder).unwrap_or_else(|fault| fault.to_string());
                self.announce(words);
            }
            requests.notice.into_iter().for_each(|words| self.announce(words));
            self.take_steps();
            self.show()?;
            self.tune();
            let mut faults = self.lasting.saves.take_faults();
            match self.next_level() {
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
            let fault = self.lasting.treadmill.drive(
                &mut sample.frame,
                &self.run.game.stage.rules,
                Instant::now(),
            );
            fault.into_iter().for_each(|fault| self.announce(fault.to_string()));
            self.resampler.push(sample);
            while let Some(frame) = self.resampler.next_step().filter(|_| !self.is_over()) {
                self.stepped = self.past_the_menu(frame);
                // A full disk is no reason to stop playing.
                warn_of(self.run.step(&self.stepped, Some(&mut self.view)).err().as_slice());
                self.keep_score();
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
        let player = &self.run.game.state.players[0];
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

    /// Does a menu's command, if it is about the settings.
    fn tune(&mut self) {
        let (changes, measures) = match self.command {
            Some(Command::Change(change)) => {
                (vec![change], Some(change) == Change::to("player.seated", "true"))
            }
            Some(Command::Preset(preset)) => {
                self.view.announce(format!("Preset: {}", PRESETS[preset].name));
                (PRESETS[preset].changes(), true)
            }
            Some(Command::Calibrate) => {
                self.platform.calibrate();
                self.lasting.treadmill.calibrate();
                self.view.announce(
                    "Calibrated. With trackers, keep still for a second more.".to_owned(),
                );
                (Vec::new(), true)
            }
            _ => return,
        };
        let (tuner, head) = (
            &mut self.lasting.tuner,
            self.stepped.head.filter(|_| measures && P::DISPLAY == Display::Headset),
        );
        let saved = tuner.change(changes);
        let height = head
            .and_then(|head| tuner.measure(head.position.y, &self.run.game.stage.rules.settings));
        if let Err(fault) = saved.and(tuner.change(height.into_iter().collect())) {
            self.announce(fault.to_string());
        }
        self.command = None;
    }

    fn show(&mut self) -> Result<()> {
        let game = &self.run.game;
        let Newest { input, probes, highlight, overlay, lead_seconds } = self.platform.newest(game);
        let input = if self.resampler.recentre_is_pending() { &self.stepped } else { &input };
        let seconds = std::mem::replace(&mut self.last_frame, Instant::now())
            .elapsed()
            .as_secs_f32()
            .min(LONGEST_FRAME_SECONDS);
        let head = input.head.map_or(game.state.players[0].tracking.head, Pose::normalized);
        self.command =
            self.command.or(self.menus.update(game, (head, probes), seconds, &mut self.view));

        if let Some(Command::Play(_)) = self.command {
            self.view.announce("Loading".to_owned());
        }

        let (menu, blend) = (
            self.menus.posting(game),
            (self.resampler.overshoot() + lead_seconds / STEP_SECONDS).min(1.0),
        );
        self.view.compose(
            game,
            Moment { input, blend, seconds, highlight, overlay, menu: menu.as_ref() },
        );
        if let Some(audio) = &mut self.lasting.audio {
            audio.play_all(self.view.scene.head, self.view.soundscape(), &self.view.cues);
        }
        self.platform.present(&mut self.renderer, &self.view, game)?;
        self.view.forget_feedback();
        self.frames += 1;
        Ok(())
    }
}

pub fn since_epoch() -> std::time::Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

fn save_recording(recorder: &Recorder) -> Result<String> {
    let folder = user_folder().join("recordings");
    std::fs::create_dir_all(&folder).map_err(|error| Fault::writing(&folder, &error))?;
    let path = folder.join(format!("run-{}.ocr", since_epoch().as_millis()));
    recorder.save_copy(&path)?;
    Ok(format!("Saved {}", path.display()))
}
