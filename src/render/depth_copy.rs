//! Copies each eye's depth out, for a runtime that uses it to make up a missed frame.

use wgpu::{BindGroup, BindingResource, CommandEncoder, Device, TextureView};

use super::pass::cleared_depth;
use super::pipelines::{DEPTH_FORMAT, covering};
use super::resources::{bind, flat_view, layout};

pub struct DepthCopy {
    layout: wgpu::BindGroupLayout,
    pipeline: wgpu::RenderPipeline,
}

pub fn source(multisampled: bool) -> String {
    let kind = if multisampled { "texture_depth_multisampled_2d" } else { "texture_depth_2d" };
    format!("alias Depth = {kind};\n{}", include_str!("../../shaders/depth.wgsl"))
}

impl DepthCopy {
    pub fn new(device: &Device, multisampled: bool) -> Self {
        let depth = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Depth,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled,
        };
        let layout = layout(device, wgpu::ShaderStages::FRAGMENT, &[depth]);
        let pipeline = covering(device, &source(multisampled), &layout, DEPTH_FORMAT);
        Self { layout, pipeline }
    }

    /// One for each layer.
    pub fn sources(&self, device: &Device, depth: &wgpu::Texture) -> Vec<BindGroup> {
        let layers = (0..depth.depth_or_array_layers()).map(|layer| flat_view(depth, layer, 0));
        layers
            .map(|view| bind(device, &self.layout, [BindingResource::TextureView(&view)]))
            .collect()
    }

    /// Only the part that was drawn is copied.
    pub fn encode(
        &self,
        encoder: &mut CommandEncoder,
        (source, [width, height]): (&BindGroup, [u32; 2]),
        target: &TextureView,
    ) {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            depth_stencil_attachment: Some(cleared_depth(target, wgpu::StoreOp::Store)),
            ..Default::default()
        });
        pass.set_scissor_rect(0, 0, width, height);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, source, &[]);
        pass.draw(0..3, 0..1);
    }
}
