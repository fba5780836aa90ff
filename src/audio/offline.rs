//! The real [`Audio`] without a device, and measures of what it plays.

use std::f32::consts::TAU;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use kira::backend::{Backend, Renderer};
use kira::sound::static_sound::StaticSoundData;

use super::{Audio, decode_sounds};
use crate::fault::{Fault, Result};
use crate::math::Pose;
use crate::scene::{Cue, Sound, Soundscape};
use crate::settings::{Feedback, Settings};

pub(crate) const SAMPLE_RATE: u32 = 48_000;
const FRAMES_PER_SECOND: u32 = 90;
/// Long enough for the room, music and ambience to become what the soundscape asks.
const SETTLING_SECONDS: f32 = 1.0;

static SOUNDS: LazyLock<Vec<StaticSoundData>> = LazyLock::new(|| decode_sounds().unwrap());

/// Every slider at its top.
pub(crate) fn all_up() -> Feedback {
    let mut settings = Settings::default().feedback;
    (settings.music, settings.ambience, settings.effects, settings.speech) = (1.0, 1.0, 1.0, 1.0);
    Feedback { volume: 1.0, mono: false, ..settings }
}

/// No music or ambience.
pub(crate) fn cues_only() -> Feedback {
    Feedback { music: 0.0, ambience: 0.0, ..all_up() }
}

/// What `head` hears of `cues`, all started at once, without music or ambience.
pub(crate) fn render(head: Pose, soundscape: Soundscape, cues: &[Cue], seconds: f32) -> Recording {
    let mut rig = Rig::new(&cues_only());
    rig.head = head;
    rig.settle(soundscape);
    rig.listen(cues, seconds)
}

struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = Fault;

    fn setup((): (), _: usize) -> Result<(Self, u32)> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// Plays the parts of the frame loop, the clock and the device.
pub(crate) struct Rig {
    pub head: Pose,
    pub soundscape: Soundscape,
    /// While false, frames go by but no samples are taken.
    pub is_plugged_in: bool,
    audio: Audio<Offline>,
    sample_rate: u32,
    now: Instant,
}

impl Rig {
    pub fn new(settings: &Feedback) -> Self {
        Self::replacing([], settings)
    }

    /// With test signals in place of some of the game's files.
    pub fn replacing(
        signals: impl IntoIterator<Item = (Sound, StaticSoundData)>,
        settings: &Feedback,
    ) -> Self {
        let mut sounds = SOUNDS.clone();
        signals.into_iter().for_each(|(sound, signal)| sounds[sound as usize] = signal);
        let mut rig = Self {
            head: Pose::IDENTITY,
            soundscape: Soundscape::default(),
            is_plugged_in: true,
            audio: Audio::with_sounds(sounds, settings).unwrap(),
            sample_rate: SAMPLE_RATE,
            now: Instant::now(),
        };
        // Cues are dropped until the device has taken something.
        rig.frame(&[]);
        rig
    }

    pub fn configure(&mut self, settings: &Feedback) {
        self.audio.configure(settings);
    }

    pub fn set_sample_rate(&mut self, sample_rate: u32) {
        self.sample_rate = sample_rate;
        self.renderer().on_change_sample_rate(sample_rate);
    }

    pub fn settle(&mut self, soundscape: Soundscape) {
        self.soundscape = soundscape;
        self.listen(&[], SETTLING_SECONDS);
    }

    /// Starts `cues` and lets `seconds` go by.
    pub fn listen(&mut self, mut cues: &[Cue], seconds: f32) -> Recording {
        let frames = (seconds * FRAMES_PER_SECOND as f32).ceil() as usize;
        let samples = (0..frames).flat_map(|_| self.frame(std::mem::take(&mut cues))).collect();
        Recording { samples, sample_rate: self.sample_rate }
    }

    /// The mix, for another device to draw on. It plays for as long as the rig is kept.
    pub fn take_renderer(&mut self) -> Renderer {
        self.audio.manager.backend_mut().0.take().unwrap()
    }

    fn renderer(&mut self) -> &mut Renderer {
        self.audio.manager.backend_mut().0.as_mut().unwrap()
    }

    fn frame(&mut self, cues: &[Cue]) -> Vec<[f32; 2]> {
        self.now += Duration::from_secs(1) / FRAMES_PER_SECOND;
        self.audio.play_all_at(self.now, self.head, self.soundscape, cues);
        let mut samples = vec![[0.0; 2]; (self.sample_rate / FRAMES_PER_SECOND) as usize];
        if self.is_plugged_in {
            self.renderer().on_start_processing();
            self.renderer().process(samples.as_flattened_mut(), 2);
        }
        samples
    }
}

pub(crate) struct Recording {
    /// Left, then right.
    pub samples: Vec<[f32; 2]>,
    sample_rate: u32,
}

fn power_decibels(powers: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = powers.len() as f32;
    10.0 * (powers.sum::<f32>() / count + 1e-20).log10()
}

impl Recording {
    pub fn then(mut self, later: Self) -> Self {
        self.samples.extend(later.samples);
        self
    }

    pub fn after(&self, seconds: f32) -> Self {
        let first = (seconds * self.sample_rate as f32) as usize;
        Self { samples: self.samples[first..].to_vec(), ..*self }
    }

    /// NaN if any sample is.
    pub fn peak(&self) -> f32 {
        self.samples
            .as_flattened()
            .iter()
            .map(|sample| sample.abs())
            .max_by(f32::total_cmp)
            .unwrap()
    }

    /// The mean power at both ears, relative to full scale.
    pub fn decibels(&self) -> f32 {
        power_decibels(self.samples.as_flattened().iter().map(|sample| sample * sample))
    }

    pub fn left_louder_decibels(&self) -> f32 {
        let level = |ear: usize| power_decibels(self.samples.iter().map(|ears| ears[ear].powi(2)));
        level(0) - level(1)
    }

    /// The power close to one pitch, on the scale of [`Self::decibels`] for a pure tone.
    pub fn decibels_at(&self, hertz: f32) -> f32 {
        let length = self.sample_rate as usize / 50;
        let power = |window: &[[f32; 2]], ear: usize| {
            let phasor = window.iter().enumerate().map(|(n, ears)| {
                let taper = 1.0 - (TAU * n as f32 / length as f32).cos();
                let phase = TAU * hertz * n as f32 / self.sample_rate as f32;
                glam::Vec2::from_angle(phase) * taper * ears[ear]
            });
            (phasor.sum::<glam::Vec2>() / length as f32).length_squared()
        };
        power_decibels(self.samples.chunks_exact(length).map(|all| power(all, 0) + power(all, 1)))
    }

    /// Treble less bass.
    pub fn brightness_decibels(&self) -> f32 {
        self.decibels_at(7_000.0) - self.decibels_at(300.0)
    }

    /// The shift, within a millisecond or so, at which the ears agree best.
    pub fn left_leads_milliseconds(&self) -> f32 {
        let reach = self.sample_rate as usize / 800;
        let agreement = |shift: usize| -> f32 {
            self.samples.windows(2 * reach + 1).map(|near| near[reach][0] * near[shift][1]).sum()
        };
        let shifts = (0..=2 * reach).map(|shift| (agreement(shift), shift));
        let (_, best) = shifts.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        (best as f32 - reach as f32) * 1e3 / self.sample_rate as f32
    }

    /// How long it takes for all but a ten-thousandth of the energy to arrive.
    pub fn ringing_seconds(&self) -> f32 {
        let energies = self.samples.iter().map(|[left, right]| left * left + right * right);
        let threshold = energies.clone().sum::<f32>() * 1e-4;
        let mut to_come = 0.0;
        let tail = energies.rev().take_while(|energy| {
            to_come += energy;
            to_come < threshold
        });
        (self.samples.len() - tail.count()) as f32 / self.sample_rate as f32
    }
}
