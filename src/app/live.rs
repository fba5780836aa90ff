//! The frame loop, for a headset or the desktop.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Instant, SystemTime};

use super::cli::{Common, Play};
use super::console::warn_of;
use super::levels;
use super::run::Run;
use crate::audio::Audio;
use crate::content::kit;
use crate::content::level::TRAINING;
use crate::content::model::Model;
use crate::content::rules::Rules;
use crate::fault::{Fault, Result};
use crate::input::{InputFrame, Resampler, STEP_SECONDS, seconds_at};
use crate::platform::bindings::Bindings;
use crate::platform::desktop::Desktop;
use crate::platform::headset::Headset;
use crate::platform::quiet::quietly;
use crate::platform::{Newest, Platform};
use crate::render::Renderer;
use crate::replay::recording::{Recorder, Setup};
use crate::settings::{GripMode, Settings, user_folder};
use crate::view::legend::Legend;
use crate::view::{Moment, View};

/// Effects never age by more than this in a frame, so that a stall does not skip them.
const LONGEST_FRAME_SECONDS: f32 = 0.1;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Headset,
    Desktop,
    Either,
}

pub fn play(device: Device, options: &Play, common: &Common) -> Result<()> {
    let (settings, faults) = Settings::load(&user_folder().join("settings.toml"));
    warn_of(&faults);
    let mut rules =
        Rules { settings, seed: since_epoch().subsec_nanos().into(), ..Rules::default() };
    common.apply(&mut rules)?;
    let (mut setup, scenery) =
        levels::open(options.level.as_deref().unwrap_or(Path::new(TRAINING)), rules)?;
    let scenery = levels::scenery(&setup, scenery);

    if device != Device::Desktop {
        let bindings = Bindings::load(
            &user_folder().join("xr-config"),
            setup.rules.settings.player.left_handed,
        )?;
        match Headset::open(&setup.rules.settings, bindings) {
            Ok(headset) => return play_on(headset, &setup, scenery, options),
            Err(fault) if device == Device::Headset => return Err(fault),
            Err(fault) => tracing::info!("Opening the desktop simulator, because {fault}"),
        }
    }
    // The simulated hands keep their own grip.
    setup.rules.settings.player.grip = GripMode::Hold;
    play_on(Desktop::open(&setup.rules.settings)?, &setup, scenery, options)
}

fn play_on<P: Platform>(
    mut platform: P,
    setup: &Setup,
    scenery: Model,
    options: &Play,
) -> Result<()> {
    let mut run = Run::new(setup, &options.outputs)?;
    if run.recorder.is_none() {
        run.recorder = Some(Recorder::new(setup, None)?);
    }
    let (settings, (gpu, output)) = (&setup.rules.settings, platform.screen());
    let mut stage = Loop {
        renderer: Renderer::new(gpu, output, &settings.graphics, &scenery, &kit::load()),
        audio: quietly(|| Audio::open(settings.feedback.volume))
            .inspect_err(|fault| tracing::warn!("{fault}"))
            .ok(),
        view: View::new(&run.game, 0, P::DISPLAY, Legend::default()),
        resampler: Resampler::default(),
        stepped: InputFrame::idle(),
        last_frame: Instant::now(),
        frames: 0,
        run,
    };
    drop(scenery);
    // A second Ctrl-C is for when the runtime has hung.
    ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(1)
        }
    })
    .ok();

    let began = Instant::now();
    let played = stage.play(&mut platform, options.seconds);
    tracing::debug!("{:.1} frames a second", stage.frames as f32 / began.elapsed().as_secs_f32());
    // Whatever ended the game, what was played is kept.
    let summary = stage.run.finish();
    summary.iter().for_each(|summary| tracing::info!("{summary}"));
    played.and(summary.map(drop))
}

struct Loop {
    run: Run,
    view: View,
    renderer: Renderer,
    audio: Option<Audio>,
    resampler: Resampler,
    /// The last step's input.
    stepped: InputFrame,
    last_frame: Instant,
    frames: u64,
}

impl Loop {
    fn play(&mut self, platform: &mut impl Platform, limit: Option<f64>) -> Result<()> {
        let is_over = |run: &Run| limit.is_some_and(|limit| seconds_at(run.steps) > limit + 1e-6);
        loop {
            let requests =
                platform.begin_frame(is_over(&self.run) || INTERRUPTED.load(Ordering::Relaxed))?;
            if requests.quit {
                return Ok(());
            }
            if let Some(legend) = requests.legend {
                self.view.set_legend(&self.run.game, legend);
            }
            if let Some(recorder) = self.run.recorder.as_ref().filter(|_| requests.save_recording) {
                let words = save_recording(recorder).unwrap_or_else(|fault| fault.to_string());
                tracing::info!("{words}");
                platform.announce(words);
            }
            while let Some(sample) = platform.next_sample(&self.run.game) {
                self.resampler.push(sample);
                while let Some(frame) = self.resampler.next_step().filter(|_| !is_over(&self.run)) {
                    // A full disk is no reason to stop playing.
                    warn_of(self.run.step(&frame, Some(&mut self.view)).err().as_slice());
                    self.stepped = frame;
                }
            }
            warn_of(self.run.report.flush().err().as_slice());
            self.show(platform)?;
        }
    }

    fn show(&mut self, platform: &mut impl Platform) -> Result<()> {
        let Newest { input, highlight, overlay, lead_seconds } = platform.newest(&self.run.game);
        let input = if self.resampler.recentre_is_pending() { &self.stepped } else { &input };
        let seconds = std::mem::replace(&mut self.last_frame, Instant::now())
            .elapsed()
            .as_secs_f32()
            .min(LONGEST_FRAME_SECONDS);
        let blend = (self.resampler.overshoot() + lead_seconds / STEP_SECONDS).min(1.0);
        self.view.compose(&self.run.game, Moment { input, blend, seconds, highlight, overlay });
        if let Some(audio) = &mut self.audio {
            audio.play_all(self.view.scene.head, &self.view.cues);
        }
        platform.present(&mut self.renderer, &self.view, &self.run.game)?;
        self.view.forget_feedback();
        self.frames += 1;
        Ok(())
    }
}

fn since_epoch() -> std::time::Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

fn save_recording(recorder: &Recorder) -> Result<String> {
    let folder = user_folder().join("recordings");
    std::fs::create_dir_all(&folder).map_err(|error| Fault::writing(&folder, &error))?;
    let path = folder.join(format!("run-{}.ocr", since_epoch().as_millis()));
    recorder.save_copy(&path)?;
    Ok(format!("Saved {}", path.display()))
}
