//! One cue while it sounds, on a track of its own.

use std::time::Duration;

use glam::Vec3;
use kira::backend::Backend;
use kira::command::CommandWriter;
use kira::effect::filter::FilterBuilder;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{SendTrackId, TrackBuilder, TrackHandle};
use kira::{AudioManager, Tween};

use super::binaural::{Binaural, Placement, fall_off};
use super::room::wetness;
use super::signal::{decibels, fraction, gain};
use crate::math::Pose;
use crate::scene::{Cue, Sound};
use crate::settings::Feedback;

const CLEAR_HERTZ: f32 = 20_000.0;
const THICK_WALL_HERTZ: f32 = 350.0;
const THICK_WALL_DECIBELS: f32 = -14.0;

pub struct Listener {
    pub head: Pose,
    pub settings: Feedback,
}

impl Listener {
    fn placement(&self, at: Vec3) -> Placement {
        Placement::new(self.head.inverse() * at, self.settings.mono)
    }

    fn metres_to(&self, at: Vec3) -> f32 {
        self.head.position.distance(at)
    }
}

pub struct Playing {
    cue: Cue,
    track: TrackHandle,
    sound: StaticSoundHandle,
    /// `None` for a cue from nowhere in particular.
    placement: Option<CommandWriter<Placement>>,
    room: SendTrackId,
}

impl Playing {
    /// `None` if the cue makes no sense, or kira has no track left.
    pub fn start<B: Backend>(
        manager: &mut AudioManager<B>,
        cue: Cue,
        file: &StaticSoundData,
        listener: &Listener,
        room: SendTrackId,
    ) -> Option<Self> {
        let excerpt = excerpt(cue, file).filter(|_| is_playable(cue, listener))?;
        let mut builder = TrackBuilder::new()
            .sound_capacity(1)
            .sub_track_capacity(1)
            .volume(decibels(level(cue, &listener.settings)));
        if cue.muffle > 0.0 {
            builder.add_effect(FilterBuilder::new().cutoff(f64::from(muffled_hertz(cue.muffle))));
        }
        let mut placement = None;
        if let Some(at) = cue.at {
            let (binaural, writer) = Binaural::new(listener.placement(at));
            builder = builder
                .with_built_effect(Box::new(binaural))
                .with_send(room, wetness(listener.metres_to(at)));
            placement = Some(writer);
        }
        let mut track = manager.add_sub_track(builder).ok()?;
        let sound = track.play(excerpt).ok()?;
        Some(Self { cue, track, sound, placement, room })
    }

    pub fn follow(&mut self, listener: &Listener) {
        let (Some(at), Some(placement)) = (self.cue.at, &mut self.placement) else { return };
        placement.write(listener.placement(at));
        self.track.set_send(self.room, wetness(listener.metres_to(at)), Tween::default()).ok();
    }

    pub fn configure(&mut self, settings: &Feedback) {
        self.track.set_volume(decibels(level(self.cue, settings)), Tween::default());
    }

    pub fn is_speech(&self) -> bool {
        self.cue.sound == Sound::Voice
    }

    pub fn loudness(&self, listener: &Listener) -> f32 {
        let metres = self.cue.at.map_or(0.0, |at| listener.metres_to(at));
        level(self.cue, &listener.settings) * fall_off(metres)
    }

    pub fn has_ended(&self) -> bool {
        self.sound.state() == PlaybackState::Stopped
    }

    /// Dropping is not enough: a track that kira has yet to take up would sound for one buffer.
    pub fn abandon(mut self) {
        self.sound.stop(Tween { duration: Duration::ZERO, ..Tween::default() });
    }
}

/// An endless pitch would hang kira's thread, and one NaN would ring in the room for ever.
fn is_playable(cue: Cue, listener: &Listener) -> bool {
    (0.05..=20.0).contains(&cue.pitch)
        && (0.0..=100.0).contains(&cue.gain)
        && cue.at.is_none_or(|at| listener.metres_to(at).is_finite())
}

/// The part of the file that the cue asks for. kira panics on one that runs past the end.
fn excerpt(cue: Cue, file: &StaticSoundData) -> Option<StaticSoundData> {
    let index =
        |seconds: f32| ((seconds * file.sample_rate as f32) as usize).min(file.frames.len());
    let [start, end] = cue.stretch.map_or([0, file.frames.len()], |stretch| stretch.map(index));
    let pitched = file.playback_rate(f64::from(cue.pitch));
    (start < end).then_some(StaticSoundData { slice: Some((start, end)), ..pitched })
}

/// The slider is applied here, not on a parent track, because a send bypasses the parent.
fn level(cue: Cue, settings: &Feedback) -> f32 {
    let slider = if cue.sound == Sound::Voice { settings.speech } else { settings.effects };
    cue.gain * fraction(slider) * gain(THICK_WALL_DECIBELS * fraction(cue.muffle))
}

/// The root makes even a thin barrier take the top octaves, as a real one does.
fn muffled_hertz(muffle: f32) -> f32 {
    CLEAR_HERTZ * (THICK_WALL_HERTZ / CLEAR_HERTZ).powf(fraction(muffle).sqrt())
}
