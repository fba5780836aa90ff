//! Turns cues and a soundscape into sound, through kira.
//!
//! ```text
//! cue -> muffle -> binaural -> level -+---------+
//!                                     +-> room -+-> mono -> limiter -> volume -> device
//! music, ambience -> level, ducked -------------+
//! ```

mod binaural;
mod device;
mod heartbeat;
mod layers;
mod limiter;
mod mono;
#[cfg(test)]
pub(crate) mod offline;
mod playing;
mod reconnect;
mod room;
mod score;
mod signal;
#[cfg(test)]
mod tests;

use std::io::Cursor;
use std::time::Instant;

use kira::backend::Backend;
use kira::command::CommandWriter;
use kira::sound::static_sound::StaticSoundData;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Tween};

use crate::fault::{Fault, Result};
use crate::math::Pose;
use crate::scene::{Cue, Sound, Soundscape};
use crate::settings::Feedback;
use device::Device;
pub use device::find_device;
use heartbeat::Heartbeat;
use limiter::Limiter;
use mono::Mono;
use playing::{Listener, Playing};
use room::Room;
use score::Score;
use signal::{decibels, fraction};

/// Beyond this many at once only speech is started. Nobody misses the rest in such a din.
const MOST_EFFECTS: usize = 64;
/// A far-off mutter does not duck the score.
const DUCKING_LOUDNESS: f32 = 0.1;

pub struct Audio<B: Backend = Device> {
    manager: AudioManager<B>,
    sounds: Vec<StaticSoundData>,
    listener: Listener,
    playing: Vec<Playing>,
    room: Room,
    score: Score,
    mono: CommandWriter<bool>,
    heartbeat: Heartbeat,
}

fn broken(reason: impl std::fmt::Display) -> Fault {
    Fault::new(format!("the sound cannot start ({reason})"), "start the game again")
}

fn decode_sounds() -> Result<Vec<StaticSoundData>> {
    let decode = |file: &&'static [u8]| StaticSoundData::from_cursor(Cursor::new(*file));
    Sound::FILES.iter().map(decode).collect::<Result<_, _>>().map_err(broken)
}

impl Audio {
    /// Succeeds without a sound device, and plays whenever there is one. See [`find_device`].
    pub fn open(settings: &Feedback) -> Result<Self> {
        Self::with_sounds(decode_sounds()?, settings)
    }
}

impl<B: Backend<Settings = (), Error = Fault>> Audio<B> {
    fn with_sounds(sounds: Vec<StaticSoundData>, settings: &Feedback) -> Result<Self> {
        let (fold, mono) = Mono::new(settings.mono);
        let (heartbeat, beater) = Heartbeat::new();
        let main_track_builder = MainTrackBuilder::new()
            .volume(decibels(fraction(settings.volume)))
            .with_built_effect(Box::new(fold))
            .with_built_effect(Box::new(Limiter::new()))
            .with_built_effect(Box::new(beater));
        let mut manager =
            AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })?;
        let room = Room::new(&mut manager)?;
        let score = Score::new(&mut manager, &sounds, settings)?;
        let listener = Listener { head: Pose::default(), settings: settings.clone() };
        Ok(Self { manager, sounds, listener, playing: Vec::new(), room, score, mono, heartbeat })
    }

    pub fn configure(&mut self, settings: &Feedback) {
        self.listener.settings = settings.clone();
        self.manager.main_track().set_volume(decibels(fraction(settings.volume)), Tween::default());
        self.mono.write(settings.mono);
        self.score.configure(settings);
        self.playing.iter_mut().for_each(|playing| playing.configure(settings));
    }

    /// Moves the ears to `head`, and starts each cue. Call it every frame: it never waits.
    pub fn play_all(&mut self, head: Pose, soundscape: Soundscape, cues: &[Cue]) {
        self.play_all_at(Instant::now(), head, soundscape, cues);
    }

    fn play_all_at(&mut self, now: Instant, head: Pose, soundscape: Soundscape, cues: &[Cue]) {
        let head = head.normalized();
        if head.position.is_finite() && head.rotation.is_finite() {
            self.listener.head = head;
        }
        self.playing.retain(|playing| !playing.has_ended());
        if self.heartbeat.has_stopped(now) {
            // Whatever was kept would all sound at once when a device came back.
            self.playing.drain(..).for_each(Playing::abandon);
            self.room.hush();
        } else {
            self.playing.iter_mut().for_each(|playing| playing.follow(&self.listener));
            cues.iter().for_each(|&cue| self.play(cue));
        }
        let is_spoken_over = self.playing.iter().any(|playing| {
            playing.is_speech() && playing.loudness(&self.listener) > DUCKING_LOUDNESS
        });
        self.room.follow(soundscape);
        self.score.follow(soundscape, is_spoken_over);
    }

    fn play(&mut self, cue: Cue) {
        if self.playing.len() >= MOST_EFFECTS && cue.sound != Sound::Voice {
            return;
        }
        let file = &self.sounds[cue.sound as usize];
        let started = Playing::start(&mut self.manager, cue, file, &self.listener, self.room.id());
        self.playing.extend(started);
    }
}
