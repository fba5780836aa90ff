//! A window that shows onlookers the left eye.

use wgpu::PresentMode;
use winit::keyboard::KeyCode;

use crate::fault::Result;
use crate::platform::Requests;
use crate::platform::window::{Key, Screen, Window};
use crate::render::{Gpu, Mirror};
use crate::settings::Settings;

/// The modes that never wait for the monitor, which would cost the headset its frames.
const UNPACED: [PresentMode; 2] = [PresentMode::Mailbox, PresentMode::Immediate];

pub struct MirrorWindow {
    mirror: Mirror,
    screen: Screen,
    window: Window,
}

impl MirrorWindow {
    pub fn open(gpu: &Gpu, settings: &Settings) -> Result<Self> {
        let window = Window::open(
            "Outcast mirror",
            [settings.desktop.width / 2, settings.desktop.height / 2],
        )?;
        let screen = Screen::new(&window, window.surface(&gpu.instance)?, gpu, &UNPACED)?;
        Ok(Self { mirror: Mirror::new(gpu, screen.format()), screen, window })
    }

    pub fn poll(&mut self) -> Requests {
        let keys = self.window.poll();
        Requests {
            notice: None,
            quit: keys.closed,
            save_recording: keys.was_pressed(Key::Board(KeyCode::F9)),
            legend: None,
        }
    }

    pub fn show(&mut self, gpu: &Gpu, eye: (&wgpu::TextureView, f32)) {
        self.screen.show(gpu, |target, _| self.mirror.copy(gpu, eye, target));
    }
}
