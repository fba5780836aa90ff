//! A kira backend on the system's usual sound device, whichever that is at the moment.
//!
//! kira's own needs a device at the start, stays silent for good if it once finds none, and
//! panics if a replacement will not open.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, ErrorKind, Stream, StreamConfig};
use kira::backend::{Backend, Renderer};

use super::broken;
use super::reconnect::{Feed, keep_connected};
use crate::fault::{Fault, Result};

/// Until a device names its own.
const FIRST_SAMPLE_RATE: u32 = 48_000;
const BETWEEN_CHECKS: Duration = Duration::from_millis(500);

pub struct Device {
    /// Nothing is sent: dropping it ends the thread.
    lifeline: Option<mpsc::Sender<()>>,
}

impl Backend for Device {
    type Settings = ();
    type Error = Fault;

    fn setup((): (), _: usize) -> Result<(Self, u32)> {
        Ok((Self { lifeline: None }, FIRST_SAMPLE_RATE))
    }

    /// Opening a device can take seconds, so it is left to a thread.
    fn start(&mut self, renderer: Renderer) -> Result<()> {
        let (lifeline, held) = mpsc::channel();
        self.lifeline = Some(lifeline);
        let rest = move || held.recv_timeout(BETWEEN_CHECKS) == Err(RecvTimeoutError::Timeout);
        let thread = thread::Builder::new().name("sound device".to_owned());
        thread.spawn(move || keep_connected(renderer, connect, rest)).map_err(broken)?;
        Ok(())
    }
}

/// The name of the device that sound would go to now, or why there is none.
pub fn find_device() -> Result<String> {
    let (device, config) = usual_device()?;
    let silence = |samples: &mut [f32], _: &_| samples.fill(0.0);
    drop(device.build_output_stream(config, silence, |_| {}, None).map_err(silent)?);
    Ok(device.description().map_err(silent)?.name().to_owned())
}

fn connect(feed: Feed) -> Result<Stream> {
    let (device, config) = usual_device()?;
    feed.set_sample_rate(config.sample_rate);
    let failing = feed.clone();
    let on_error = move |error: cpal::Error| {
        // Windows reports a new choice of usual device as an invalid stream.
        if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
            failing.report_loss();
        }
    };
    let fill = move |samples: &mut [f32], _: &_| feed.fill(samples, config.channels);
    let stream = device.build_output_stream(config, fill, on_error, None).map_err(silent)?;
    stream.play().map_err(silent)?;
    Ok(stream)
}

fn usual_device() -> Result<(cpal::Device, StreamConfig)> {
    // With no sound card ALSA prints a screenful at every try. This diverts it, on this thread, to
    // a buffer that the next call throws away.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    let device = cpal::default_host().default_output_device().ok_or_else(|| silent("no device"))?;
    let config = device.default_output_config().map_err(silent)?.config();
    Ok((device, config))
}

fn silent(reason: impl std::fmt::Display) -> Fault {
    Fault::new(format!("there is no sound ({reason})"), "plug in speakers or headphones")
}
