//! The music, which follows the mood, and the ambience, which follows the sky.

use std::time::Duration;

use kira::backend::Backend;
use kira::command::CommandWriter;
use kira::sound::static_sound::StaticSoundData;
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels, Tween};

use super::broken;
use super::layers::{Fades, Layers};
use super::signal::{decibels, fraction};
use crate::fault::Result;
use crate::scene::{Mood, Sound, Soundscape};
use crate::settings::Feedback;

const STEMS: [Sound; 3] = [Sound::MusicCalm, Sound::MusicTense, Sound::MusicCombat];
/// Danger comes at once, and relief slowly.
const MUSIC_FADES: Fades = Fades { rise_seconds: 0.5, fall_seconds: 4.0 };
const AMBIENCES: [Sound; 2] = [Sound::AmbienceIndoors, Sound::Ambience];
const AMBIENCE_FADES: Fades = Fades { rise_seconds: 1.0, fall_seconds: 1.0 };

/// Any louder, with the sliders at their top, and the score would hide a footstep across a yard.
pub const USUAL: Decibels = Decibels(-6.0);
const DUCKED: Decibels = Decibels(USUAL.0 - 4.0);
const DUCKING: Duration = Duration::from_millis(120);
const RECOVERING: Duration = Duration::from_millis(600);

/// Layers on a track whose volume is a slider's.
struct Bus<const N: usize> {
    track: TrackHandle,
    gains: CommandWriter<[f32; N]>,
}

impl<const N: usize> Bus<N> {
    fn new(
        parent: &mut TrackHandle,
        files: [StaticSoundData; N],
        fades: Fades,
        slider: f32,
    ) -> Result<Self> {
        let builder = TrackBuilder::new().volume(decibels(fraction(slider)));
        let mut track = parent.add_sub_track(builder).map_err(broken)?;
        let (layers, gains) = Layers::new(files, fades);
        track.play(layers).map_err(broken)?;
        Ok(Self { track, gains })
    }

    fn set_slider(&mut self, slider: f32) {
        self.track.set_volume(decibels(fraction(slider)), Tween::default());
    }
}

pub struct Score {
    /// Holds both buses, and ducks them together.
    track: TrackHandle,
    is_ducked: bool,
    music: Bus<3>,
    ambience: Bus<2>,
}

impl Score {
    pub fn new<B: Backend>(
        manager: &mut AudioManager<B>,
        sounds: &[StaticSoundData],
        settings: &Feedback,
    ) -> Result<Self> {
        let file = |sound: Sound| sounds[sound as usize].clone();
        let mut track = manager.add_sub_track(TrackBuilder::new().volume(USUAL)).map_err(broken)?;
        let music = Bus::new(&mut track, STEMS.map(file), MUSIC_FADES, settings.music)?;
        let ambience =
            Bus::new(&mut track, AMBIENCES.map(file), AMBIENCE_FADES, settings.ambience)?;
        Ok(Self { track, is_ducked: false, music, ambience })
    }

    pub fn configure(&mut self, settings: &Feedback) {
        self.music.set_slider(settings.music);
        self.ambience.set_slider(settings.ambience);
    }

    pub fn follow(&mut self, soundscape: Soundscape, is_spoken_over: bool) {
        self.music.gains.write(match soundscape.mood {
            Mood::Silent => [0.0, 0.0, 0.0],
            Mood::Calm => [1.0, 0.0, 0.0],
            Mood::Tense => [1.0, 1.0, 0.0],
            Mood::Combat => [1.0, 1.0, 1.0],
        });
        // Roots keep the power even, so that there is no lull in a doorway.
        let openness = fraction(soundscape.openness);
        self.ambience.gains.write([1.0 - openness, openness].map(f32::sqrt));

        if is_spoken_over != self.is_ducked {
            self.is_ducked = is_spoken_over;
            let (volume, duration) =
                if is_spoken_over { (DUCKED, DUCKING) } else { (USUAL, RECOVERING) };
            self.track.set_volume(volume, Tween { duration, ..Tween::default() });
        }
    }
}
