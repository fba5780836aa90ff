//! Gives both ears the same sound, for players who hear with one.

use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::effect::Effect;
use kira::info::Info;

use crate::math::approach;

/// Switching at once would click.
const SWITCH_SECONDS: f32 = 0.02;

pub struct Mono {
    news: CommandReader<bool>,
    is_on: bool,
    /// How much of the difference between the ears is kept.
    width: f32,
}

impl Mono {
    /// The effect, and its switch.
    pub fn new(is_on: bool) -> (Self, CommandWriter<bool>) {
        let (switch, news) = command_writer_and_reader();
        (Self { news, is_on, width: f32::from(!is_on) }, switch)
    }
}

impl Effect for Mono {
    fn on_start_processing(&mut self) {
        self.is_on = self.news.read().unwrap_or(self.is_on);
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        for frame in frames {
            self.width = approach(self.width, f32::from(!self.is_on), dt as f32 / SWITCH_SECONDS);
            let middle = frame.as_mono();
            *frame = middle + (*frame - middle) * self.width;
        }
    }
}
