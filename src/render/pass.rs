//! What one pass over the scene needs: its attachments, and its eyes as the shaders read them.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec4};
use wgpu::{RenderPass, StoreOp, TextureUsages, TextureView};

use super::depth_copy::DepthCopy;
use super::lighting::WHITE_LUX;
use super::pipelines::DEPTH_FORMAT;
use super::{Gpu, Output, texture_descriptor, whole_view};
use crate::scene::{Eye, Scene};

/// The attachments that are used again for every frame.
pub struct Scratch {
    depth: TextureView,
    multisampled: Option<TextureView>,
    /// For each layer, if depth is copied out.
    pub depth_sources: Vec<wgpu::BindGroup>,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct EyeUniform {
    clip_from_world: Mat4,
    world_from_eye: Mat4,
    tangents: Vec4,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct TableUniform {
    world_from_table: Mat4,
    table_from_level: Mat4,
    radius_height_and_cut: Vec4,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct FrameUniform {
    eyes: [EyeUniform; 2],
    fade: Vec4,
    gaze_and_vignette: Vec4,
    flash: [Vec4; 2],
    table: TableUniform,
}

pub fn cleared_depth(
    view: &TextureView,
    store: StoreOp,
) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store });
    wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
}

impl Scratch {
    pub fn new(
        gpu: &Gpu,
        target: &wgpu::Texture,
        output: Output,
        copy: Option<&DepthCopy>,
    ) -> Self {
        let attachment = |format, is_read| {
            let (size, layers) =
                ([target.width(), target.height()], target.depth_or_array_layers());
            let mut usage = TextureUsages::RENDER_ATTACHMENT;
            usage.set(TextureUsages::TEXTURE_BINDING, is_read);
            let usual = texture_descriptor(size, layers, format, usage);
            let descriptor = wgpu::TextureDescriptor { sample_count: output.samples, ..usual };
            whole_view(&gpu.device.create_texture(&descriptor))
        };
        let depth = attachment(DEPTH_FORMAT, copy.is_some());
        Self {
            multisampled: (output.samples > 1).then(|| attachment(output.format, false)),
            depth_sources: copy.map_or(Vec::new(), |it| it.sources(&gpu.device, depth.texture())),
            depth,
        }
    }

    pub fn fits(&self, target: &wgpu::Texture) -> bool {
        self.depth.texture().size() == target.size()
    }

    pub fn begin_pass<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &TextureView,
        output: Output,
    ) -> RenderPass<'a> {
        let (view, resolve_target, store) = match &self.multisampled {
            Some(multisampled) => (multisampled, Some(target), StoreOp::Discard),
            None => (target, None, StoreOp::Store),
        };
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store };
        let keep_depth = if output.copies_depth { StoreOp::Store } else { StoreOp::Discard };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target,
                ops,
            })],
            depth_stencil_attachment: Some(cleared_depth(&self.depth, keep_depth)),
            multiview_mask: output.multiview_mask(),
            ..Default::default()
        })
    }
}

impl FrameUniform {
    pub fn new(scene: &Scene, eyes: &[Eye]) -> Self {
        let eyes = [0, 1].map(|index| {
            let eye = eyes.get(index).unwrap_or(&eyes[0]);
            let (clip_from_world, world_from_eye) = (eye.clip_from_world(), eye.pose.matrix());
            EyeUniform { clip_from_world, world_from_eye, tangents: eye.fov.tangents().into() }
        });
        let flash =
            scene.flash.map(|flash| [flash.position, flash.light / WHITE_LUX]).unwrap_or_default();
        let gaze_and_vignette = scene.head.forward().extend(scene.vignette);
        let table = scene.miniature.as_ref().map_or(TableUniform::zeroed(), |shown| TableUniform {
            world_from_table: shown.table.matrix(),
            table_from_level: shown.table_from_level,
            radius_height_and_cut: Vec4::new(shown.radius, shown.height, shown.cut, 0.0),
        });
        Self {
            table,
            eyes,
            fade: scene.fade,
            gaze_and_vignette,
            flash: [flash[0].extend(0.0), flash[1].extend(scene.exposure.exp2())],
        }
    }
}
