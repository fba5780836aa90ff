//! A cube of depth for each lamp. It is drawn once, and again only when something in reach moves.

use std::collections::VecDeque;

use glam::{Mat4, Vec3, Vec4};
use wgpu::{BufferUsages, TextureUsages};

use super::Gpu;
use super::batches::{Batches, Placement};
use super::lighting::ShadedLamp;
use super::pass::cleared_depth;
use super::pipelines::{DEPTH_FORMAT, MESH_BUFFERS, depth_test, pipeline_layout, shader};
use super::resources::{Stream, UNIFORM, bind, buffer, flat_view, layout, texture_descriptor};
use crate::math::Bounds;
use crate::scene::{Instance, Part};

pub const SOURCE: &str = include_str!("../../shaders/shadow.wgsl");
pub const SIZE: u32 = 384;
pub const NEAR_METRES: f32 = 0.05;
/// Vulkan promises 256 layers, and each lamp takes six.
pub const MOST_LAMPS: usize = 40;

/// Each face's forward, right and up, in the order and handedness of a cube map.
const FACES: [[Vec3; 3]; 6] = [
    [Vec3::X, Vec3::NEG_Z, Vec3::Y],
    [Vec3::NEG_X, Vec3::Z, Vec3::Y],
    [Vec3::Y, Vec3::X, Vec3::NEG_Z],
    [Vec3::NEG_Y, Vec3::X, Vec3::Z],
    [Vec3::Z, Vec3::X, Vec3::Y],
    [Vec3::NEG_Z, Vec3::NEG_X, Vec3::Y],
];

pub struct Shadows {
    pub cubes: wgpu::TextureView,
    pub sampler: wgpu::Sampler,
    pipeline: wgpu::RenderPipeline,
    lamps: Vec<(ShadedLamp, [Face; 6])>,
    /// The moving casters as they were last seen.
    casters: Vec<Instance>,
    placements: Stream,
    stale: VecDeque<usize>,
    has_drawn: bool,
}

struct Face {
    depth: wgpu::TextureView,
    camera: wgpu::BindGroup,
}

impl Shadows {
    pub fn new(gpu: &Gpu, lamps: &[ShadedLamp]) -> Self {
        let device = &gpu.device;
        let lamps: Vec<_> = lamps.iter().copied().filter(ShadedLamp::has_shadow).collect();
        let (size, layers) = if lamps.is_empty() { (1, 6) } else { (SIZE, 6 * lamps.len() as u32) };
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let texture =
            device.create_texture(&texture_descriptor([size; 2], layers, DEPTH_FORMAT, usage));
        let camera_layout = layout(device, wgpu::ShaderStages::VERTEX, &[UNIFORM]);
        let faces = |index: usize, position: Vec3| {
            std::array::from_fn(|face| {
                let matrix = buffer(
                    device,
                    BufferUsages::UNIFORM,
                    &[clip_from_world(position, FACES[face])],
                );
                let depth = flat_view(&texture, (6 * index + face) as u32, 0);
                Face { depth, camera: bind(device, &camera_layout, [matrix.as_entire_binding()]) }
            })
        };
        let dimension = Some(wgpu::TextureViewDimension::CubeArray);
        Self {
            cubes: texture
                .create_view(&wgpu::TextureViewDescriptor { dimension, ..Default::default() }),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                compare: Some(wgpu::CompareFunction::GreaterEqual),
                ..Default::default()
            }),
            pipeline: pipeline(device, &camera_layout),
            stale: (0..lamps.len()).collect(),
            lamps: lamps
                .iter()
                .enumerate()
                .map(|(index, lamp)| (*lamp, faces(index, lamp.position)))
                .collect(),
            casters: Vec::new(),
            placements: Stream::new(device),
            has_drawn: false,
        }
    }

    /// Draws every lamp at first, and then at most one a frame. Returns the number of draw calls.
    pub fn refresh(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        batches: &Batches,
        instances: &[Instance],
    ) -> u32 {
        self.note_moves(batches, instances);
        if self.stale.is_empty() {
            return 0;
        }
        let placements: Vec<_> = [Placement::SCENERY]
            .into_iter()
            .chain(self.casters.iter().map(Placement::of))
            .collect();
        self.placements.write(gpu, &placements);
        let count = if std::mem::replace(&mut self.has_drawn, true) { 1 } else { self.stale.len() };
        let due: Vec<_> = self.stale.drain(..count).collect();
        due.into_iter()
            .flat_map(|lamp| (0..6).map(move |face| (lamp, face)))
            .map(|(lamp, face)| self.draw(encoder, batches, lamp, face))
            .sum()
    }

    fn note_moves(&mut self, batches: &Batches, instances: &[Instance]) {
        let now = instances.iter().filter(|instance| instance.casts_shadow);
        let key = |instance: &Instance| (instance.part, instance.world_from_model);
        if now.clone().map(key).eq(self.casters.iter().map(key)) {
            return;
        }
        let before = std::mem::replace(&mut self.casters, now.copied().collect());
        let is_in = |list: &[Instance], caster: &Instance| {
            list.iter().any(|other| key(other) == key(caster))
        };
        let moved = before
            .iter()
            .chain(&self.casters)
            .filter(|caster| is_in(&before, caster) != is_in(&self.casters, caster));
        for bounds in moved.filter_map(|caster| batches.bounds_of(caster)) {
            for (index, (lamp, _)) in self.lamps.iter().enumerate() {
                if bounds.distance(lamp.position) < lamp.range && !self.stale.contains(&index) {
                    self.stale.push_back(index);
                }
            }
        }
    }

    fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        batches: &Batches,
        lamp: usize,
        face: usize,
    ) -> u32 {
        let (lamp, faces) = &self.lamps[lamp];
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            depth_stencil_attachment: Some(cleared_depth(&faces[face].depth, wgpu::StoreOp::Store)),
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &faces[face].camera, &[]);
        batches.bind(&mut pass, self.placements.slice());
        let forward = FACES[face][0];
        let is_lit = |bounds: Bounds| {
            let reaches_ahead = [bounds.min, bounds.max]
                .iter()
                .any(|corner| (*corner - lamp.position).dot(forward) > 0.0);
            reaches_ahead && bounds.distance(lamp.position) < lamp.range
        };
        let moving = self.casters.iter().map(|caster| (Some(caster.part), caster.world_from_model));
        let mut draws = 0;
        for (placement, (part, matrix)) in
            (0..).zip([(None::<Part>, Mat4::IDENTITY)].into_iter().chain(moving))
        {
            for batch in &batches.all[batches.of(part)] {
                if batch.casts_shadow && is_lit(batch.bounds.transformed(matrix)) {
                    pass.draw_indexed(batch.indices.clone(), 0, placement..placement + 1);
                    draws += 1;
                }
            }
        }
        draws
    }
}

fn clip_from_world(lamp: Vec3, [forward, right, up]: [Vec3; 3]) -> Mat4 {
    let row = |axis: Vec3| axis.extend(-axis.dot(lamp));
    Mat4::from_cols(row(right), row(up), Vec4::W * NEAR_METRES, row(forward)).transpose()
}

fn pipeline(device: &wgpu::Device, camera: &wgpu::BindGroupLayout) -> wgpu::RenderPipeline {
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("shadow"),
        layout: Some(&pipeline_layout(device, &[Some(camera)])),
        vertex: wgpu::VertexState {
            module: &shader(device, SOURCE),
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &MESH_BUFFERS,
        },
        primitive: Default::default(),
        depth_stencil: Some(depth_test(wgpu::CompareFunction::Greater, true)),
        multisample: Default::default(),
        fragment: None,
        multiview_mask: None,
        cache: None,
    })
}
