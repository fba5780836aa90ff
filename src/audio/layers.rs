//! Loops that play together, each at its own strength.
//!
//! They are one sound to kira, which might start separate ones a buffer apart.

use std::convert::Infallible;

use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};

use crate::math::approach;

/// How long a layer takes between silence and full strength.
#[derive(Clone, Copy)]
pub struct Fades {
    pub rise_seconds: f32,
    pub fall_seconds: f32,
}

struct Layer {
    file: StaticSoundData,
    gain: f32,
}

impl Layer {
    fn frame_at(&self, seconds: f64) -> Frame {
        let frames = &self.file.frames;
        let position = seconds * f64::from(self.file.sample_rate);
        let frame = |ahead: usize| {
            (position as usize + ahead).checked_rem(frames.len()).map_or(Frame::ZERO, |n| frames[n])
        };
        interpolate_frame(frame(0), frame(1), frame(2), frame(3), position.fract() as f32)
    }
}

pub struct Layers<const N: usize> {
    layers: [Layer; N],
    fades: Fades,
    news: CommandReader<[f32; N]>,
    goals: [f32; N],
    seconds: f64,
}

impl<const N: usize> Layers<N> {
    /// The loops, silent at first, and the means to set their gains.
    pub fn new(files: [StaticSoundData; N], fades: Fades) -> (Self, CommandWriter<[f32; N]>) {
        let (writer, news) = command_writer_and_reader();
        let layers = files.map(|file| Layer { file, gain: 0.0 });
        (Self { layers, fades, news, goals: [0.0; N], seconds: 0.0 }, writer)
    }
}

impl<const N: usize> SoundData for Layers<N> {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl<const N: usize> Sound for Layers<N> {
    fn on_start_processing(&mut self) {
        self.goals = self.news.read().unwrap_or(self.goals);
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let Fades { rise_seconds, fall_seconds } = self.fades;
        for frame in frames {
            *frame = Frame::ZERO;
            for (layer, goal) in self.layers.iter_mut().zip(self.goals) {
                let fade_seconds = if goal > layer.gain { rise_seconds } else { fall_seconds };
                layer.gain = approach(layer.gain, goal, dt as f32 / fade_seconds);
                if layer.gain > 0.0 {
                    *frame += layer.frame_at(self.seconds) * layer.gain;
                }
            }
            self.seconds += dt;
        }
    }

    fn finished(&self) -> bool {
        false
    }
}
