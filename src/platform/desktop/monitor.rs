//! A window that shows a scene from one eye, with flat things painted over it.

use std::time::Duration;

use crate::fault::Result;
use crate::math::Pose;
use crate::platform::window::{Screen, Window};
use crate::render::{Canvas, Gpu, Output, Renderer};
use crate::scene::{Eye, Fov, Scene};
use crate::settings::Settings;
use crate::view::hud;

/// How long to rest in place of a frame that nobody can see.
const HIDDEN_FRAME: Duration = Duration::from_millis(20);
/// Text is never drawn smaller than this fraction of its usual size.
const SMALLEST_SCALE: f32 = 0.7;

pub struct Monitor {
    canvas: Canvas,
    screen: Screen,
    pub window: Window,
    pub gpu: Gpu,
    pub output: Output,
    pub field_of_view: f32,
}

impl Monitor {
    pub fn open(title: &str, settings: &Settings) -> Result<Self> {
        let window = Window::open(title, [settings.desktop.width, settings.desktop.height])?;
        let instance = Gpu::instance();
        let surface = window.surface(&instance)?;
        let gpu = Gpu::open(instance, Some(&surface))?;
        let screen = Screen::new(&window, surface, &gpu, &[wgpu::PresentMode::Fifo])?;
        let output = Output::new(screen.format(), false, &settings.graphics);
        Ok(Self {
            canvas: Canvas::new(&gpu, output.format),
            screen,
            window,
            gpu,
            output,
            field_of_view: settings.desktop.field_of_view,
        })
    }

    pub fn show(
        &mut self,
        renderer: &mut Renderer,
        scene: &Scene,
        pose: Pose,
        mut overlay: impl FnMut(&egui::Painter, &Eye),
    ) -> Result<()> {
        let shown = self.screen.show(&self.gpu, |target, size| {
            let eye = Eye { pose, fov: Fov::centred(self.field_of_view, size) };
            renderer.draw(scene, &[eye], &[target]);
            self.canvas.paint(
                &self.gpu,
                target,
                (size[1] as f32 / hud::HEIGHT).max(SMALLEST_SCALE),
                |painter| overlay(painter, &eye),
            );
        });
        if !shown {
            std::thread::sleep(HIDDEN_FRAME);
        }
        // On a slow device, frames that queue up would leave the picture far behind the mouse.
        if self.gpu.is_software() { self.gpu.wait() } else { self.gpu.check() }
    }
}
