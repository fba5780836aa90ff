//! Playing on a headset or the desktop: the device, and one level after another on it.

use std::path::{Path, PathBuf};

use super::cli::{Common, Outputs, Play};
use super::console::warn_of;
use super::frames::{Frames, Lasting, since_epoch};
use super::tuner::Tuner;
use super::{interrupt, levels, with_suffix};
use crate::audio::Audio;
use crate::content::level::TITLE;
use crate::content::model::Model;
use crate::content::rules::Rules;
use crate::fault::Result;
use crate::platform::Platform;
use crate::platform::bindings::Bindings;
use crate::platform::desktop::Desktop;
use crate::platform::headset::Headset;
use crate::platform::treadmill::Treadmill;
use crate::replay::recording::Setup;
use crate::saves::Saves;
use crate::settings::{GripMode, Settings, user_folder};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Headset,
    Desktop,
    Either,
}

pub fn play(device: Device, options: &Play, common: &Common) -> Result<()> {
    let (settings, faults) = Settings::load(&Settings::usual_path());
    warn_of(&faults);
    let notice = faults.first().map(ToString::to_string);
    let mut rules =
        Rules { settings, seed: since_epoch().subsec_nanos().into(), ..Rules::default() };
    common.apply(&mut rules)?;
    let (mut setup, scenery) =
        levels::open_to_play(options.level.as_deref().unwrap_or(Path::new(TITLE)), rules)?;

    if device != Device::Desktop {
        let bindings = Bindings::load(&user_folder().join("xr-config"))?;
        match Headset::open(&setup.rules.settings, bindings) {
            Ok(headset) => return play_on(headset, (setup, scenery), options, notice),
            Err(fault) if device == Device::Headset => return Err(fault),
            Err(fault) => tracing::info!("Opening the desktop simulator, because {fault}"),
        }
    }
    // The simulated hands keep their own grip.
    setup.rules.settings.player.grip = GripMode::Hold;
    play_on(Desktop::open(&setup.rules.settings)?, (setup, scenery), options, notice)
}

fn play_on(
    mut platform: impl Platform,
    (mut setup, mut scenery): (Setup, Model),
    options: &Play,
    notice: Option<String>,
) -> Result<()> {
    let audio = Audio::open(&setup.rules.settings.feedback);
    let audio = audio.inspect_err(|fault| tracing::warn!("{fault}")).ok();
    let mut lasting = Lasting {
        audio,
        notice,
        legend: Default::default(),
        seconds: options.seconds,
        tuner: Tuner::new(Settings::usual_path()),
        saves: Saves::open(user_folder().join("saves")),
        treadmill: Treadmill::new(&setup.rules.settings.treadmill),
    };
    interrupt::catch();

    let mut outputs = options.outputs.clone();
    loop {
        let frames = Frames::new(&mut platform, &setup, scenery, &outputs, &mut lasting)?;
        let Some(next) = frames.play()? else { return Ok(()) };
        // The first mission takes over the title screen's files, and its seconds.
        if setup.level_source == TITLE {
            lasting.seconds = options.seconds;
        } else {
            outputs = numbered(&options.outputs);
        }
        (setup, scenery) = next;
    }
}

/// `run.ocr` becomes `run-2.ocr`, or the first such name that no file has.
fn numbered(outputs: &Outputs) -> Outputs {
    let with = |number: u32| {
        let rename = |path: &PathBuf| with_suffix(path, &format!("-{number}"));
        let [record, events, trace] = [&outputs.record, &outputs.events, &outputs.trace]
            .map(|path| path.as_ref().map(rename));
        Outputs { record, events, trace }
    };
    (2..).map(with).find(|outputs| outputs.paths().all(|path| !path.exists())).unwrap_or_default()
}
