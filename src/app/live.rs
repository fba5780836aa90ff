//! Playing on a headset or the desktop: the device, and one level after another on it.

use std::path::{Path, PathBuf};

use super::cli::{Common, Outputs, Play};
use super::company::Company;
use super::console::warn_of;
use super::frames::{Frames, Lasting};
use super::keepsakes::since_epoch;
use super::playset::Playset;
use super::run::Run;
use super::tuner::Tuner;
use super::{interrupt, levels, with_suffix};
use crate::audio::Audio;
use crate::content::level::TITLE;
use crate::content::model::Model;
use crate::content::rules::Rules;
use crate::fault::Result;
use crate::platform::Platform;
use crate::platform::bindings::Bindings;
use crate::platform::clipboard::Clipboard;
use crate::platform::desktop::Desktop;
use crate::platform::headset::Headset;
use crate::platform::treadmill::Treadmill;
use crate::replay::recording::{Recorder, Setup};
use crate::replay::report::Summary;
use crate::saves::Saves;
use crate::settings::{GripMode, Settings, user_folder};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Headset,
    Desktop,
    Either,
}

/// The player's own rules, and what is wrong with their settings file.
pub fn own_rules(common: &Common) -> Result<(Rules, Option<String>)> {
    let (settings, faults) = Settings::load(&Settings::usual_path());
    warn_of(&faults);
    let mut rules =
        Rules { settings, seed: since_epoch().subsec_nanos().into(), ..Rules::default() };
    common.apply(&mut rules)?;
    Ok((rules, faults.first().map(ToString::to_string)))
}

pub fn play(device: Device, options: &Play, common: &Common) -> Result<()> {
    let (rules, notice) = own_rules(common)?;
    let level = levels::open_to_play(options.level.as_deref().unwrap_or(Path::new(TITLE)), rules)?;
    play_from(Opening { level, notice, company: Company::Alone }, device, options).map(drop)
}

/// What play begins with.
pub struct Opening {
    pub level: (Setup, Model),
    pub notice: Option<String>,
    pub company: Company,
}

/// Returns the summary of the last level that was not just a menu.
pub fn play_from(mut opening: Opening, device: Device, options: &Play) -> Result<Option<Summary>> {
    let settings = &mut opening.level.0.rules.settings;
    if device != Device::Desktop {
        let bindings = Bindings::load(&user_folder().join("xr-config"))?;
        match Headset::open(settings, bindings) {
            Ok(headset) => return play_on(headset, opening, options),
            Err(fault) if device == Device::Headset => return Err(fault),
            Err(fault) => tracing::info!("Opening the desktop simulator, because {fault}"),
        }
    }
    // The simulated hands keep their own grip.
    settings.player.grip = GripMode::Hold;
    play_on(Desktop::open(settings)?, opening, options)
}

fn play_on<P: Platform>(
    mut platform: P,
    Opening { level: (mut setup, mut scenery), notice, company }: Opening,
    options: &Play,
) -> Result<Option<Summary>> {
    let audio = Audio::open(&setup.rules.settings.feedback);
    let audio = audio.inspect_err(|fault| tracing::warn!("{fault}")).ok();
    let mut lasting = Lasting {
        audio,
        notice,
        company,
        clipboard: Clipboard::default(),
        legend: Default::default(),
        deferred: Default::default(),
        seconds: options.seconds,
        summary: None,
        tuner: Tuner::new(Settings::usual_path()),
        saves: Saves::open(user_folder().join("saves")),
        treadmill: Treadmill::new(&setup.rules.settings.treadmill),
    };
    interrupt::catch();

    let (mut outputs, mut last) = (options.outputs.clone(), None::<Playset>);
    loop {
        let (gpu, output) = platform.screen();
        let (screen, company) = ((&gpu.clone(), output, P::DISPLAY), &mut lasting.company);
        let (level, legend) = ((&setup, scenery), lasting.legend.clone());
        let load = || Playset::new(level, screen, legend, || begin(company, &setup, &outputs));
        let playset = match last.take() {
            Some(mut last) => {
                last.backdrop().show_during(&mut platform, &mut lasting.deferred, load)?
            }
            None => load(),
        };
        let mut playset = playset?;
        if lasting.deferred.quit {
            return lasting.company.finish(&mut playset.run).map(|_| lasting.summary);
        }
        let mut frames = Frames::new(&mut platform, &setup, playset, &mut lasting);
        let next = frames.play()?;
        last = Some(frames.into_playset());
        let Some(next) = next else { return Ok(lasting.summary) };
        // The first mission takes over the title screen's files, and its seconds.
        if setup.level_source == TITLE {
            lasting.seconds = options.seconds;
        } else {
            outputs = numbered(&options.outputs);
        }
        (setup, scenery) = next;
    }
}

/// A run that can be saved at any moment, unless it is a guest's.
pub fn begin(company: &mut Company, setup: &Setup, outputs: &Outputs) -> Result<Run> {
    let mut run = company.begin(setup, outputs)?;
    if run.recorder.is_none() && !company.is_guest() {
        run.recorder = Some(Recorder::new(setup, None)?);
    }
    Ok(run)
}

/// `run.ocr` becomes `run-2.ocr`, or the first such name that no file has.
pub fn numbered(outputs: &Outputs) -> Outputs {
    let with = |number: u32| {
        let rename = |path: &PathBuf| with_suffix(path, &format!("-{number}"));
        let [record, events, trace] = [&outputs.record, &outputs.events, &outputs.trace]
            .map(|path| path.as_ref().map(rename));
        Outputs { record, events, trace }
    };
    (2..).map(with).find(|outputs| outputs.paths().all(|path| !path.exists())).unwrap_or_default()
}
