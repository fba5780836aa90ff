//! Drawing to a window.

use std::sync::Arc;

use wgpu::{CurrentSurfaceTexture, PresentMode};

use super::Window;
use crate::fault::Result;
use crate::render::{Gpu, no_gpu, whole_view};

/// A window's surface, kept at the window's size.
pub struct Screen {
    surface: wgpu::Surface<'static>,
    window: Arc<winit::window::Window>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
}

impl Screen {
    /// Uses the first of `modes` that the surface has.
    pub fn new(
        window: &Window,
        surface: wgpu::Surface<'static>,
        gpu: &Gpu,
        modes: &[PresentMode],
    ) -> Result<Self> {
        let offered = surface.get_capabilities(&gpu.adapter);
        let format = offered.formats.iter().copied().find(wgpu::TextureFormat::is_srgb);
        let present_mode = modes.iter().copied().find(|mode| offered.present_modes.contains(mode));
        let (Some(format), Some(present_mode), Some(usual)) =
            (format, present_mode, surface.get_default_config(&gpu.adapter, 1, 1))
        else {
            return Err(no_gpu("this one cannot draw to a window in the way needed"));
        };
        let config = wgpu::SurfaceConfiguration { format, present_mode, ..usual };
        Ok(Self { surface, window: window.window.clone(), config, is_configured: false })
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        self.config.format
    }

    /// Calls `draw` and shows the result. Returns false, having done neither, if the window is
    /// hidden.
    pub fn show(&mut self, gpu: &Gpu, draw: impl FnOnce(&wgpu::TextureView, [u32; 2])) -> bool {
        let largest = gpu.device.limits().max_texture_dimension_2d;
        let size = <[u32; 2]>::from(self.window.inner_size()).map(|side| side.min(largest));
        if size.contains(&0) {
            return false;
        }
        if !self.is_configured || size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&gpu.device, &self.config);
        }
        let acquired = self.surface.get_current_texture();
        self.is_configured = matches!(
            acquired,
            CurrentSurfaceTexture::Success(_)
                | CurrentSurfaceTexture::Timeout
                | CurrentSurfaceTexture::Occluded
        );
        let (CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame)) =
            acquired
        else {
            return false;
        };
        draw(&whole_view(&frame.texture), size);
        gpu.queue.present(frame);
        true
    }
}
