//! Tells the game whether anything is taking the sound that it makes.

use std::time::{Duration, Instant};

use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::effect::Effect;
use kira::info::Info;

/// Longer than a working device leaves between buffers.
const LONGEST_REST: Duration = Duration::from_millis(250);

pub struct Heartbeat {
    beats: CommandReader<()>,
    latest: Option<Instant>,
}

/// An effect that changes nothing, and beats once for each buffer.
pub struct Beater(CommandWriter<()>);

impl Heartbeat {
    pub fn new() -> (Self, Beater) {
        let (writer, beats) = command_writer_and_reader();
        (Self { beats, latest: None }, Beater(writer))
    }

    pub fn has_stopped(&mut self, now: Instant) -> bool {
        if self.beats.read().is_some() {
            self.latest = Some(now);
        }
        self.latest.is_none_or(|latest| now.duration_since(latest) > LONGEST_REST)
    }
}

impl Effect for Beater {
    fn on_start_processing(&mut self) {
        self.0.write(());
    }

    fn process(&mut self, _: &mut [Frame], _: f64, _: &Info) {}
}
