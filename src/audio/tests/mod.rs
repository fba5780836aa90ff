//! What the ears get from the whole engine.

mod mix;
mod outage;
mod place;

use std::f32::consts::TAU;

use glam::Vec3;
use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use rand::{RngExt, SeedableRng};

use super::offline::SAMPLE_RATE;
use crate::scene::{Cue, Mood, Sound, Soundscape};

const OUTDOORS: Soundscape = Soundscape { room_metres: 20.0, openness: 1.0, mood: Mood::Silent };
const WAREHOUSE: Soundscape = Soundscape { room_metres: 10.0, openness: 0.0, mood: Mood::Silent };
const LEFT: Vec3 = Vec3::new(-3.0, 0.0, 0.0);
const AHEAD: Vec3 = Vec3::new(0.0, 0.0, -3.0);

fn shot(at: Vec3) -> Cue {
    Cue::new(Sound::Shot, Some(at))
}

fn signal(seconds: f32, mut sample: impl FnMut(f64) -> f32) -> StaticSoundData {
    let times = (0..(seconds * SAMPLE_RATE as f32) as u32).map(|n| n as f64 / SAMPLE_RATE as f64);
    StaticSoundData {
        sample_rate: SAMPLE_RATE,
        frames: times.map(|time| Frame::from_mono(sample(time))).collect(),
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}

fn noise(seconds: f32) -> StaticSoundData {
    let mut random = rand_pcg::Pcg32::seed_from_u64(7);
    signal(seconds, |_| random.random_range(-0.2..0.2))
}

const TONE_DECIBELS: f32 = -23.0;

/// One second, which loops without a seam at any whole number of hertz.
fn tone(hertz: f32) -> StaticSoundData {
    signal(1.0, |time| 0.1 * (TAU * (f64::from(hertz) * time).fract() as f32).sin())
}

#[track_caller]
fn assert_within(value: f32, range: std::ops::Range<f32>) {
    assert!(range.contains(&value), "{value} is outside {range:?}");
}
