//! Paints text and flat shapes, through egui, over a texture.

use egui::{LayerId, Painter, RawInput, Rect};

use super::Gpu;

pub struct Canvas {
    context: egui::Context,
    renderer: egui_wgpu::Renderer,
}

impl Canvas {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let renderer =
            egui_wgpu::Renderer::new(&gpu.device, format, egui_wgpu::RendererOptions::default());
        Self { context: egui::Context::default(), renderer }
    }

    pub fn paint(
        &mut self,
        gpu: &Gpu,
        target: &wgpu::TextureView,
        scale: f32,
        paint: impl FnMut(&Painter),
    ) {
        gpu.queue.submit(self.record(gpu, target, scale, paint));
    }

    /// The painter's clip rectangle is the whole target, in points of `scale` pixels. What is
    /// returned must be submitted before anything else is painted.
    pub fn record(
        &mut self,
        gpu: &Gpu,
        target: &wgpu::TextureView,
        scale: f32,
        mut paint: impl FnMut(&Painter),
    ) -> Vec<wgpu::CommandBuffer> {
        let size_in_pixels = [target.texture().width(), target.texture().height()];
        let points = egui::Vec2::from(size_in_pixels.map(|pixels| pixels as f32 / scale));
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, points)),
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
        let mut output =
            self.context.run_ui(input, |ui| paint(&ui.ctx().layer_painter(LayerId::background())));

        for (id, changes) in std::mem::take(&mut output.textures_delta.set) {
            changes.iter().for_each(|change| {
                self.renderer.update_texture(&gpu.device, &gpu.queue, id, change)
            });
        }
        let shapes = self.context.tessellate(output.shapes, scale);
        let screen = egui_wgpu::ScreenDescriptor { size_in_pixels, pixels_per_point: scale };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let uploads =
            self.renderer.update_buffers(&gpu.device, &gpu.queue, &mut encoder, &shapes, &screen);
        let over = wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
        };
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(over)],
            ..Default::default()
        });
        self.renderer.render(&mut pass.forget_lifetime(), &shapes, &screen);
        std::mem::take(&mut output.textures_delta.free)
            .iter()
            .for_each(|id| self.renderer.free_texture(id));
        uploads.into_iter().chain([encoder.finish()]).collect()
    }
}
