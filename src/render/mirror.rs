//! Fills one texture with the middle of another, unstretched.

use glam::Vec2;
use wgpu::{BindingResource, BufferUsages, FilterMode, TextureView};

use super::Gpu;
use super::pipelines::covering;
use super::resources::{IMAGE, SAMPLER, UNIFORM, bind, buffer, layout};

pub const SOURCE: &str = include_str!("../../shaders/mirror.wgsl");

pub struct Mirror {
    layout: wgpu::BindGroupLayout,
    pipeline: wgpu::RenderPipeline,
    sampler: wgpu::Sampler,
    shown: wgpu::Buffer,
}

impl Mirror {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let device = &gpu.device;
        let layout = layout(device, wgpu::ShaderStages::FRAGMENT, &[IMAGE, SAMPLER, UNIFORM]);
        let pipeline = covering(device, SOURCE, &layout, format);
        let smooth = wgpu::SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..Default::default()
        };
        let shown =
            buffer(device, BufferUsages::UNIFORM | BufferUsages::COPY_DST, &[glam::Vec4::ZERO]);
        Self { layout, pipeline, sampler: device.create_sampler(&smooth), shown }
    }

    /// `source` comes with the share of its width and height that is drawn.
    pub fn copy(&self, gpu: &Gpu, source: (&TextureView, f32), target: &TextureView) {
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.encode(gpu, &mut encoder, source, target);
        gpu.queue.submit([encoder.finish()]);
    }

    /// Copies that are submitted together are all cropped as the last one is.
    pub(super) fn encode(
        &self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        (source, drawn): (&TextureView, f32),
        target: &TextureView,
    ) {
        let size = |view: &TextureView| {
            Vec2::new(view.texture().width() as f32, view.texture().height() as f32)
        };
        let ratio = size(target) / size(source);
        let shown = (ratio / ratio.max_element()).extend(drawn);
        gpu.queue.write_buffer(&self.shown, 0, bytemuck::bytes_of(&shown));
        let resources = [
            BindingResource::TextureView(source),
            BindingResource::Sampler(&self.sampler),
            self.shown.as_entire_binding(),
        ];
        let group = bind(&gpu.device, &self.layout, resources);
        let attachment = wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.draw(0..3, 0..1);
    }
}
