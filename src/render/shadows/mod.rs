//! A cube of depth for each lamp, and a square for the sun.

mod cached;
mod moving;
mod plan;

use glam::{Mat4, Vec3, Vec4};
use wgpu::{BufferUsages, TextureUsages};

use super::Gpu;
use super::batches::{Batches, Placement};
use super::indirect::Indirect;
use super::lighting::ShadedLamp;
use super::parcel::{List, Parcel};
use super::pass::cleared_depth;
use super::pipelines::{DEPTH_FORMAT, MESH_BUFFERS, depth_test, pipeline_layout, shader};
use super::reach::Reach;
use super::resources::{STORAGE, UNIFORM, bind, buffer, flat_view, layout, texture_descriptor};
use super::vision::Vision;
use crate::math::Bounds;
use crate::scene::Scene;
use cached::Cached;
use moving::Moving;
use plan::{Plan, Target};

pub use moving::Chosen;

pub const SOURCE: &str = concat!(
    include_str!("../../../shaders/skin.wgsl"),
    include_str!("../../../shaders/shadow.wgsl")
);
pub const SIZE: u32 = 384;
const SUN_SIZE: u32 = 2048;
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
    pub moving_cubes: wgpu::TextureView,
    pub sun: wgpu::TextureView,
    pub sun_from_world: Mat4,
    /// In metres.
    pub sun_texel: f32,
    pub sampler: wgpu::Sampler,
    pipeline: wgpu::RenderPipeline,
    /// Six for each lamp that has a cube, in the lamps' order, and then the sun's.
    faces: Vec<Face>,
    /// For each face.
    cameras: Vec<(wgpu::BindGroup, wgpu::TextureView)>,
    moving_layers: Vec<wgpu::TextureView>,
    cached: Cached,
    moving: Moving,
    plan: Plan,
}

#[derive(Clone, Copy)]
struct Face {
    lamp: usize,
    forward: Vec3,
}

/// What a frame's shadows are planned from.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub scene: &'a Scene,
    pub vision: &'a Vision,
    pub reaches: &'a [Reach],
    pub batches: &'a Batches,
    pub indirect: &'a Indirect,
}

impl Shadows {
    pub fn new(gpu: &Gpu, reaches: &[Reach], batches: &Batches, bones: &wgpu::Buffer) -> Self {
        let (device, lamps) = (&gpu.device, reaches.iter().map(|reach| reach.lamp).enumerate());
        let (suns, lamps): (Vec<_>, Vec<_>) =
            lamps.filter(|(_, lamp)| lamp.has_shadow()).partition(|(_, lamp)| lamp.is_sun());
        let cubes = depth_layers(gpu, SIZE, lamps.len(), 6);
        let sun = flat_view(&depth_layers(gpu, SUN_SIZE, suns.len(), 1), 0, 0);
        let moving_count = lamps.len().min(moving::MOST_LAMPS);
        let moving_cubes = depth_layers(gpu, moving::SIZE, moving_count, 6);
        let shaded = batches.scenery_shadows.batches.iter().map(|batch| batch.bounds);
        let shaded = shaded.reduce(Bounds::joined).unwrap_or(Bounds::at(Vec3::ZERO).grown(0.5));
        let sun_from_world =
            suns.first().map_or(Mat4::IDENTITY, |(_, sun)| sun_from_world(sun.direction, shaded));

        let camera_layout = layout(device, wgpu::ShaderStages::VERTEX, &[UNIFORM, STORAGE]);
        let face = |lamp, forward, clip_from_world: Mat4, depth| {
            let matrix = buffer(device, BufferUsages::UNIFORM, &[clip_from_world]);
            let resources = [&matrix, bones].map(wgpu::Buffer::as_entire_binding);
            (Face { lamp, forward }, (bind(device, &camera_layout, resources), depth))
        };
        let sides = lamps.iter().flat_map(|&(number, lamp)| FACES.map(|it| (number, lamp, it)));
        let sides = (0..).zip(sides).map(|(layer, (number, lamp, axes))| {
            face(number, axes[0], clip_from_world(lamp.position, axes), flat_view(&cubes, layer, 0))
        });
        let suns = suns.iter().map(|it| face(it.0, it.1.direction, sun_from_world, sun.clone()));
        let (faces, cameras): (Vec<_>, _) = sides.chain(suns).unzip();
        Self {
            cubes: cube_array(&cubes),
            moving_cubes: cube_array(&moving_cubes),
            sun,
            sun_from_world,
            sun_texel: shaded.size().length() / SUN_SIZE as f32,
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                compare: Some(wgpu::CompareFunction::GreaterEqual),
                ..Default::default()
            }),
            pipeline: pipeline(device, &camera_layout),
            moving_layers: (0..6 * moving_count as u32)
                .map(|layer| flat_view(&moving_cubes, layer, 0))
                .collect(),
            cached: Cached::new(&faces, reaches, batches),
            moving: Moving::new(),
            plan: Plan::new(),
            faces,
            cameras,
        }
    }

    pub fn catch_up_in_the_next_frame(&mut self) {
        self.cached.is_unhurried = true;
    }

    /// Returns the lamps that have a cube of moving shadows this frame, in the cubes' order.
    pub fn plan(&mut self, situation: Situation<'_>) -> &[Chosen] {
        self.plan.clear();
        self.cached.plan(&self.faces, situation, &mut self.plan);
        self.moving.plan(&self.faces, situation, &mut self.plan)
    }

    /// The lamps that have no shadows yet.
    pub fn undrawn(&self) -> &[usize] {
        &self.cached.undrawn
    }

    pub fn placements(&self) -> &[Placement] {
        &self.plan.placements
    }

    /// Returns the number of draw calls.
    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        batches: &Batches,
        parcel: &Parcel,
    ) -> u32 {
        for (face, target, draws) in self.plan.passes() {
            let (camera, own) = &self.cameras[face];
            let depth = match target {
                Target::Cached => own,
                Target::Moving { layer } => &self.moving_layers[layer],
            };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                depth_stencil_attachment: Some(cleared_depth(depth, wgpu::StoreOp::Store)),
                ..Default::default()
            });
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, camera, &[]);
            batches.bind(&mut pass, parcel.slice(List::ShadowPlacements));
            for [indices, placements] in draws {
                pass.draw_indexed(indices.clone(), 0, placements.clone());
            }
        }
        self.plan.draws.len() as u32
    }
}

impl Face {
    /// Whether any of a box may be on this face, however far from the lamp.
    fn holds(self, lamp: &ShadedLamp, bounds: Bounds) -> bool {
        let (middle, half) = (bounds.centre() - lamp.position, bounds.size() / 2.0);
        let furthest_ahead = middle.dot(self.forward) + half.dot(self.forward.abs());
        let least_aside = (middle.abs() - half).max(Vec3::ZERO) * (1.0 - self.forward.abs());
        lamp.is_sun() || furthest_ahead >= least_aside.max_element()
    }
}

/// With a count of zero, the least that can be bound.
fn depth_layers(gpu: &Gpu, size: u32, count: usize, layers_each: u32) -> wgpu::Texture {
    let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
    let (size, layers) = (if count == 0 { 1 } else { size }, layers_each * count.max(1) as u32);
    gpu.device.create_texture(&texture_descriptor([size; 2], layers, DEPTH_FORMAT, usage))
}

fn cube_array(texture: &wgpu::Texture) -> wgpu::TextureView {
    let dimension = Some(wgpu::TextureViewDimension::CubeArray);
    texture.create_view(&wgpu::TextureViewDescriptor { dimension, ..Default::default() })
}

fn clip_from_world(lamp: Vec3, [forward, right, up]: [Vec3; 3]) -> Mat4 {
    let row = |axis: Vec3| axis.extend(-axis.dot(lamp));
    Mat4::from_cols(row(right), row(up), Vec4::W * NEAR_METRES, row(forward)).transpose()
}

/// Looks along `forward` at the whole of a box. Depth is 1 nearest the sun.
fn sun_from_world(forward: Vec3, bounds: Bounds) -> Mat4 {
    let ((right, up), radius) =
        (forward.any_orthonormal_pair(), bounds.size().length() / 2.0 + 0.1);
    let row = |axis: Vec3| axis.extend(-axis.dot(bounds.centre())) / radius;
    Mat4::from_cols(row(right), row(up), (Vec4::W - row(forward)) / 2.0, Vec4::W).transpose()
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
