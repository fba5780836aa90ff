//! Plays cues through kira, each from its place in the world.

use std::io::Cursor;

use kira::backend::Backend;
use kira::listener::ListenerHandle;
use kira::sound::static_sound::StaticSoundData;
use kira::track::SpatialTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Easing, Tween};

use crate::fault::{Fault, Result};
use crate::math::Pose;
use crate::scene::{Cue, Sound};
use crate::settings::Feedback;

/// A sound is at full strength within the first, and silent beyond the second.
const AUDIBLE_METRES: (f32, f32) = (1.0, 80.0);
const PANNING: f32 = 0.75;

pub struct Audio<B: Backend = DefaultBackend> {
    manager: AudioManager<B>,
    ears: ListenerHandle,
    sounds: Vec<StaticSoundData>,
    is_mono: bool,
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

fn silent(reason: impl std::fmt::Display) -> Fault {
    Fault::new(
        format!("there is no sound ({reason})"),
        "plug in speakers or headphones and start again",
    )
}

impl Audio {
    pub fn open(settings: &Feedback) -> Result<Self> {
        let manager = AudioManager::new(AudioManagerSettings::default()).map_err(silent)?;
        let mut audio = Self::on(manager, settings)?;
        let ambience = audio.sounds[Sound::Ambience as usize].loop_region(..);
        audio.manager.play(ambience).map_err(silent)?;
        Ok(audio)
    }
}

impl<B: Backend> Audio<B> {
    fn on(mut manager: AudioManager<B>, settings: &Feedback) -> Result<Self> {
        let ears = manager.add_listener(glam::Vec3::ZERO, glam::Quat::IDENTITY).map_err(silent)?;
        let decode =
            |file: &&'static [u8]| StaticSoundData::from_cursor(Cursor::new(*file)).map_err(silent);
        let sounds = Sound::FILES.iter().map(decode).collect::<Result<_>>()?;
        let mut audio = Self { manager, ears, sounds, is_mono: false };
        audio.configure(settings);
        Ok(audio)
    }

    pub fn configure(&mut self, settings: &Feedback) {
        self.manager.main_track().set_volume(decibels(settings.volume), Tween::default());
        self.is_mono = settings.mono;
    }

    /// Moves the ears to `head`, and starts each cue.
    pub fn play_all(&mut self, head: Pose, cues: &[Cue]) {
        self.ears.set_position(head.position, Tween::default());
        self.ears.set_orientation(head.rotation, Tween::default());
        cues.iter().for_each(|&cue| self.play(cue));
    }

    /// When every voice is in use the cue is dropped, which nobody can hear in such a din.
    fn play(&mut self, cue: Cue) {
        let sound = self.sounds[cue.sound as usize]
            .volume(decibels(cue.gain))
            .playback_rate(f64::from(cue.pitch));
        let stretch = cue.stretch.map(|[start, end]| (f64::from(start)..f64::from(end)).into());
        let sound = sound.slice(stretch as Option<kira::sound::Region>);
        let Some(at) = cue.at else {
            self.manager.play(sound).ok();
            return;
        };
        let track = SpatialTrackBuilder::new()
            .distances(AUDIBLE_METRES)
            .attenuation_function(Easing::InPowi(2))
            .spatialization_strength(if self.is_mono { 0.0 } else { PANNING })
            .persist_until_sounds_finish(true);
        if let Ok(mut track) = self.manager.add_spatial_sub_track(&self.ears, at, track) {
            track.play(sound).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;
    use kira::backend::Renderer;

    use super::*;

    struct Offline(Option<Renderer>);

    impl Backend for Offline {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            Ok((Self(None), 44_100))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    /// The energy that reaches the left and right ears from a shot at `source`.
    fn heard(head: Pose, source: Vec3) -> [f32; 2] {
        heard_with(false, head, source)
    }

    fn heard_with(mono: bool, head: Pose, source: Vec3) -> [f32; 2] {
        let settings = Feedback { mono, ..crate::settings::Settings::default().feedback };
        let mut audio = Audio::<Offline>::on(
            AudioManager::new(AudioManagerSettings::default()).unwrap(),
            &settings,
        )
        .unwrap();
        let render = |audio: &mut Audio<Offline>| {
            let (renderer, mut samples) =
                (audio.manager.backend_mut().0.as_mut().unwrap(), vec![0.0f32; 20_000]);
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
            [0, 1].map(|ear| {
                samples.iter().skip(ear).step_by(2).map(|sample| sample * sample).sum::<f32>()
            })
        };
        audio.play_all(head, &[]);
        render(&mut audio);
        audio.play(Cue::new(Sound::Shot, Some(source)));
        render(&mut audio)
    }

    #[test]
    fn a_sound_comes_from_its_side_of_the_head_and_fades_with_distance() {
        let [left, right] = heard(Pose::IDENTITY, Vec3::NEG_X * 3.0);
        assert!(left > 3.0 * right && right > 0.0, "{left} {right}");
        let [turned_left, turned_right] =
            heard(Pose::turned(Vec3::ZERO, std::f32::consts::PI), Vec3::NEG_X * 3.0);
        assert!(turned_right > 3.0 * turned_left);
        let [far_left, _] = heard(Pose::IDENTITY, Vec3::NEG_X * 15.0);
        assert!(far_left < left / 4.0 && far_left > left / 1000.0, "{far_left} {left}");
    }

    #[test]
    fn in_mono_both_ears_hear_alike() {
        let [left, right] = heard_with(true, Pose::IDENTITY, Vec3::NEG_X * 3.0);
        assert!(left > 0.0 && (left / right - 1.0).abs() < 1e-3, "{left} {right}");
    }
}
