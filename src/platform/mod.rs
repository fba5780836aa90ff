//! The devices that a game is played on. The only `unsafe` code is in here.

pub mod bindings;
pub mod clipboard;
pub mod desktop;
pub mod headset;
pub mod meters;
pub mod quiet;
pub mod terminal;
pub mod treadmill;
pub mod window;

use crate::fault::Result;
use crate::game::Game;
use crate::game::panel::Probe;
use crate::input::{InputFrame, Sample};
use crate::math::Sides;
use crate::render::{Gpu, Output, Renderer};
use crate::settings::Settings;
use crate::view::legend::Legend;
use crate::view::{Display, View};

/// What a device has to say as a frame begins.
#[derive(Default)]
pub struct Requests {
    pub quit: bool,
    pub save_recording: bool,
    /// From a menu's page, to the one before.
    pub go_back: bool,
    /// Play space has moved, in a frame that no step has seen.
    pub missed_a_recentre: bool,
    /// The controls have changed.
    pub legend: Option<Legend>,
    pub notice: Option<String>,
}

impl Requests {
    pub fn absorb(&mut self, newer: Self) {
        self.quit |= newer.quit;
        self.save_recording |= newer.save_recording;
        self.go_back |= newer.go_back;
        self.missed_a_recentre |= newer.missed_a_recentre;
        self.legend = newer.legend.or(self.legend.take());
        self.notice = newer.notice.or(self.notice.take());
    }
}

/// What to draw this frame with.
pub struct Newest {
    pub input: InputFrame,
    /// What points at a menu, in play space.
    pub probes: Sides<Option<Probe>>,
    /// The item to pick out.
    pub highlight: Option<usize>,
    /// Whether to draw what guards sense and intend.
    pub overlay: bool,
    /// How long after the last sample the frame is for.
    pub lead_seconds: f32,
}

/// A frame is `begin_frame`, `next_sample` until it has none, `newest`, then `present`.
pub trait Platform {
    const DISPLAY: Display;

    fn screen(&self) -> (&Gpu, Output);

    /// Waits until a frame is due. `leaving` asks the device to wind down, and then to say `quit`.
    fn begin_frame(&mut self, leaving: bool, has_menu: bool) -> Result<Requests>;

    fn next_sample(&mut self, game: &Game) -> Option<Sample>;

    fn newest(&self, game: &Game) -> Newest;

    /// Shows the view's scene, and plays its vibrations.
    fn present(&mut self, renderer: &mut Renderer, view: &View, game: &Game) -> Result<()>;

    /// A frame has taken the GPU this long. Returns the share of the full resolution that it had, on
    /// a device that varies that.
    fn keep_pace(&mut self, _gpu_seconds: f32) -> Option<f32> {
        None
    }

    /// Play goes on from a menu: where it was, or `afresh`.
    fn carry_on(&mut self, _afresh: bool) {}

    /// A setting has changed.
    fn configure(&mut self, settings: &Settings);

    /// Forgets how trackers are worn.
    fn calibrate(&mut self) {}
}
