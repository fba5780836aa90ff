//! The echo of the room round the listener: a network of delays that feed one another.

use kira::backend::Backend;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::effect::Effect;
use kira::info::Info;
use kira::track::{SendTrackBuilder, SendTrackHandle, SendTrackId};
use kira::{AudioManager, Decibels, Frame};

use super::binaural::FULL_STRENGTH_METRES;
use super::broken;
use super::signal::{
    Corner, DelayLine, Shelf, decibels, flushed, fraction, gain, glide, glide_rate,
};
use crate::fault::Result;
use crate::scene::Soundscape;

/// They share no rhythm, so their echoes do not pile up into a note. They are the same in every
/// room, because a delay that changed its length would bend the pitch.
const LINE_SECONDS: [f32; LINES] = [0.0113, 0.0149, 0.0191, 0.0233, 0.0293, 0.0359, 0.0431, 0.0533];
const LINES: usize = 8;
const DIFFUSER_SECONDS: [f32; 3] = [0.0017, 0.0031, 0.0053];
const DIFFUSION: f32 = 0.6;

/// The time to die away by 60 dB, from a cupboard to a hangar.
const DECAY_SECONDS: [f32; 2] = [0.25, 2.2];
const HANGAR_METRES: f32 = 14.0;
const OPEN_AIR: Acoustics = Acoustics { decay_seconds: 0.15, level: 0.2 };
/// Walls and air take the treble this many times faster.
const TREBLE_HASTE: f32 = 2.5;
const TREBLE_HERTZ: f32 = 4_000.0;
const GLIDE_SECONDS: f32 = 0.3;

/// The echo's strength beside the direct sound's. It fades less, so far sounds are wetter.
pub fn wetness(metres: f32) -> Decibels {
    decibels(0.25 * (metres / FULL_STRENGTH_METRES).clamp(0.5, 60.0).powf(0.45))
}

#[derive(Clone, Copy)]
struct Acoustics {
    decay_seconds: f32,
    level: f32,
}

impl Acoustics {
    /// By Sabine's law the decay is in proportion to the distance between walls.
    fn of(soundscape: Soundscape) -> Self {
        let [shortest, longest] = DECAY_SECONDS;
        let indoors = (longest * fraction(soundscape.room_metres / HANGAR_METRES)).max(shortest);
        let openness = fraction(soundscape.openness);
        Self {
            decay_seconds: indoors + (OPEN_AIR.decay_seconds - indoors) * openness,
            level: 1.0 + (OPEN_AIR.level - 1.0) * openness,
        }
    }

    /// What is left of a sound after `seconds`.
    fn left_after(self, seconds: f32) -> f32 {
        gain(-60.0 * seconds / self.decay_seconds)
    }

    /// Makes up for the energy that a long decay stores, so that size does not decide loudness.
    fn input_gain(self) -> f32 {
        let mean_seconds = LINE_SECONDS.iter().sum::<f32>() / LINES as f32;
        self.level * (1.0 - self.left_after(mean_seconds).powi(2)).sqrt()
    }
}

/// The game's end of the reverb.
pub struct Room {
    track: SendTrackHandle,
    acoustics: CommandWriter<Acoustics>,
    hush: CommandWriter<()>,
}

impl Room {
    pub fn new<B: Backend>(manager: &mut AudioManager<B>) -> Result<Self> {
        let (acoustics, news) = command_writer_and_reader();
        let (hush, hushes) = command_writer_and_reader();
        let reverb = Reverb {
            news,
            hushes,
            goal: OPEN_AIR,
            acoustics: OPEN_AIR,
            diffusers: DIFFUSER_SECONDS.map(DelayLine::new),
            lines: LINE_SECONDS.map(DelayLine::new),
            walls: Default::default(),
        };
        let builder = SendTrackBuilder::new().with_built_effect(Box::new(reverb));
        Ok(Self { track: manager.add_send_track(builder).map_err(broken)?, acoustics, hush })
    }

    pub fn id(&self) -> SendTrackId {
        self.track.id()
    }

    pub fn follow(&mut self, soundscape: Soundscape) {
        self.acoustics.write(Acoustics::of(soundscape));
    }

    /// Forgets what is still ringing.
    pub fn hush(&mut self) {
        self.hush.write(());
    }
}

struct Reverb {
    news: CommandReader<Acoustics>,
    hushes: CommandReader<()>,
    goal: Acoustics,
    acoustics: Acoustics,
    diffusers: [DelayLine; DIFFUSER_SECONDS.len()],
    lines: [DelayLine; LINES],
    walls: [Shelf; LINES],
}

impl Reverb {
    /// Smears a click into a burst with all-pass filters, so that no single echo stands out.
    fn diffuse(&mut self, mut sample: f32, lengths: &[usize]) -> f32 {
        for (diffuser, &length) in self.diffusers.iter_mut().zip(lengths) {
            let delayed = diffuser.ago(length);
            let stored = flushed(sample + DIFFUSION * delayed);
            diffuser.push(stored);
            sample = delayed - DIFFUSION * stored;
        }
        sample
    }
}

impl Effect for Reverb {
    fn on_start_processing(&mut self) {
        self.goal = self.news.read().unwrap_or(self.goal);
        if self.hushes.read().is_some() {
            self.diffusers.iter_mut().chain(&mut self.lines).for_each(DelayLine::clear);
            self.walls = Default::default();
        }
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let dt = dt as f32;
        // Once a block is smooth enough: the steps are tiny, and are smeared before they are heard.
        let rate = glide_rate(GLIDE_SECONDS, dt * frames.len() as f32);
        glide(&mut self.acoustics.decay_seconds, self.goal.decay_seconds, rate);
        glide(&mut self.acoustics.level, self.goal.level, rate);

        let input_gain = self.acoustics.input_gain() / (LINES as f32).sqrt();
        let kept = LINE_SECONDS.map(|seconds| self.acoustics.left_after(seconds));
        let treble_kept = kept.map(|kept| kept.powf(TREBLE_HASTE - 1.0));
        let corner = Corner::new(TREBLE_HERTZ, dt);
        let samples = |seconds: f32| (seconds / dt) as usize;
        let (lengths, diffuser_lengths) =
            (LINE_SECONDS.map(samples), DIFFUSER_SECONDS.map(samples));
        for frame in frames {
            let input = self.diffuse(frame.as_mono().left * input_gain, &diffuser_lengths);
            let echoes: [f32; LINES] = std::array::from_fn(|n| self.lines[n].ago(lengths[n]));
            let reflected = std::array::from_fn(|n| {
                self.walls[n].filter(echoes[n], corner, treble_kept[n]) * kept[n]
            });
            for (line, echo) in self.lines.iter_mut().zip(scattered(reflected)) {
                line.push(flushed(input + echo));
            }
            // Each ear hears other lines, so the room seems to be all round.
            let [a, b, c, d, e, f, g, h] = echoes;
            *frame = Frame::new(a - d + e - h, b - c + f - g) * std::f32::consts::SQRT_2;
        }
    }
}

/// Shares each line's sound among all the lines, keeping its energy (Hadamard's transform).
fn scattered(mut echoes: [f32; LINES]) -> [f32; LINES] {
    for stride in [1, 2, 4] {
        for low in (0..LINES).filter(|line| line & stride == 0) {
            let (first, second) = (echoes[low], echoes[low + stride]);
            (echoes[low], echoes[low + stride]) = (first + second, first - second);
        }
    }
    echoes.map(|echo| echo / (LINES as f32).sqrt())
}
