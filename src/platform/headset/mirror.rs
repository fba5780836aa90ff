//! A window that shows onlookers the left eye.

use wgpu::{PresentMode, TextureUsages, TextureView};
use winit::keyboard::KeyCode;

use crate::fault::Result;
use crate::platform::Requests;
use crate::platform::window::{Key, Screen, Window};
use crate::render::{Gpu, Mirror, texture_descriptor, whole_view};
use crate::settings::Settings;

/// The modes that never wait for the monitor, which would cost the headset its frames.
const UNPACED: [PresentMode; 2] = [PresentMode::Mailbox, PresentMode::Immediate];

pub struct MirrorWindow {
    mirror: Mirror,
    /// On Windows, wgpu waits for the window's image, so that is left until the frame has ended.
    picture: TextureView,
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
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let size = [settings.desktop.width, settings.desktop.height];
        let picture =
            gpu.device.create_texture(&texture_descriptor(size, 1, screen.format(), usage));
        let (mirror, picture) = (Mirror::new(gpu, screen.format()), whole_view(&picture));
        Ok(Self { mirror, picture, screen, window })
    }

    pub fn poll(&mut self) -> Requests {
        let keys = self.window.poll();
        Requests {
            quit: keys.closed,
            save_recording: keys.was_pressed(Key::Board(KeyCode::F9)),
            ..Requests::default()
        }
    }

    pub fn keep(&self, gpu: &Gpu, eye: (&TextureView, f32)) {
        self.mirror.copy(gpu, eye, &self.picture);
    }

    pub fn show(&mut self, gpu: &Gpu) {
        self.screen.show(gpu, |target, _| self.mirror.copy(gpu, (&self.picture, 1.0), target));
    }
}
