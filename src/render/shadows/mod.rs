//! A cube of depth for each lamp, and a square for the sun. Each is drawn once, and again only when
//! something in reach moves.

mod moving;

use std::collections::VecDeque;

use glam::{Mat4, Vec3, Vec4};
use wgpu::{BufferUsages, TextureUsages};

use super::Gpu;
use super::batches::{Batch, Batches, Placement, runs};
use super::lighting::ShadedLamp;
use super::pass::cleared_depth;
use super::pipelines::{DEPTH_FORMAT, MESH_BUFFERS, depth_test, pipeline_layout, shader};
use super::resources::{
    STORAGE, Stream, UNIFORM, bind, buffer, flat_view, layout, texture_descriptor,
};
use crate::math::Bounds;
use crate::scene::{Instance, Part, Shadow};

pub use moving::{Chosen, MovingShadows};

pub const SOURCE: &str = concat!(
    include_str!("../../../shaders/skin.wgsl"),
    include_str!("../../../shaders/shadow.wgsl")
);
pub const SIZE: u32 = 384;
const FACES_IN_A_FRAME: usize = 3;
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
    pub sun: wgpu::TextureView,
    pub sun_from_world: Mat4,
    /// In metres.
    pub sun_texel: f32,
    pub sampler: wgpu::Sampler,
    pipeline: wgpu::RenderPipeline,
    lamps: Vec<(ShadedLamp, Vec<Face>)>,
    /// The moving casters as they were last seen.
    casters: Vec<Instance>,
    placements: Stream,
    stale: VecDeque<(usize, usize)>,
    has_drawn: bool,
}

struct Face {
    depth: wgpu::TextureView,
    camera: wgpu::BindGroup,
    forward: Vec3,
}

impl Shadows {
    pub fn new(gpu: &Gpu, lamps: &[ShadedLamp], batches: &Batches, bones: &wgpu::Buffer) -> Self {
        let device = &gpu.device;
        let (suns, lamps): (Vec<_>, Vec<_>) =
            lamps.iter().copied().filter(ShadedLamp::has_shadow).partition(ShadedLamp::is_sun);
        let cubes = depth_layers(gpu, SIZE, lamps.len(), 6);
        let sun = flat_view(&depth_layers(gpu, SUN_SIZE, suns.len(), 1), 0, 0);
        let camera_layout = layout(device, wgpu::ShaderStages::VERTEX, &[UNIFORM, STORAGE]);
        let face = |depth, clip_from_world: Mat4, forward| {
            let matrix = buffer(device, BufferUsages::UNIFORM, &[clip_from_world]);
            Face {
                depth,
                camera: bind(
                    device,
                    &camera_layout,
                    [&matrix, bones].map(wgpu::Buffer::as_entire_binding),
                ),
                forward,
            }
        };
        let lamps = (0..).zip(lamps).map(|(index, lamp)| {
            let faces = (6 * index..).zip(FACES).map(|(layer, axes)| {
                face(flat_view(&cubes, layer, 0), clip_from_world(lamp.position, axes), axes[0])
            });
            (lamp, faces.collect())
        });
        let corners =
            batches.shadows_of(None).iter().flat_map(|batch| [batch.bounds.min, batch.bounds.max]);
        let shaded = Bounds::of(corners).unwrap_or(Bounds { min: Vec3::ZERO, max: Vec3::ONE });
        let sun_from_world =
            suns.first().map_or(Mat4::IDENTITY, |sun| sun_from_world(sun.direction, shaded));
        let suns = suns
            .into_iter()
            .map(|lamp| (lamp, vec![face(sun.clone(), sun_from_world, lamp.direction)]));
        let lamps: Vec<_> = lamps.chain(suns).collect();
        Self {
            cubes: cube_array(&cubes),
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
            stale: every_face(&lamps).collect(),
            lamps,
            casters: Vec::new(),
            placements: Stream::new(device),
            has_drawn: false,
        }
    }

    /// Draws every face at first, and then a few a frame. Returns the number of draw calls.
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
        let has_drawn = std::mem::replace(&mut self.has_drawn, true);
        let count = self.stale.len().min(if has_drawn { FACES_IN_A_FRAME } else { usize::MAX });
        let due: Vec<_> = self.stale.drain(..count).collect();
        let draw = |(lamp, face): (usize, usize)| {
            let (lamp, faces) = &self.lamps[lamp];
            self.draw(encoder, batches, lamp, &faces[face])
        };
        due.into_iter().map(draw).sum()
    }

    fn note_moves(&mut self, batches: &Batches, instances: &[Instance]) {
        let now = instances.iter().filter(|instance| instance.shadow == Shadow::Cached);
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
            for numbers @ (lamp, face) in every_face(&self.lamps) {
                let (lamp, faces) = &self.lamps[lamp];
                if (lamp.is_sun() || is_on_face(lamp, faces[face].forward, bounds))
                    && !self.stale.contains(&numbers)
                {
                    self.stale.push_back(numbers);
                }
            }
        }
    }

    fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        batches: &Batches,
        lamp: &ShadedLamp,
        face: &Face,
    ) -> u32 {
        let mut pass = self.begin_pass(encoder, &face.depth, face);
        batches.bind(&mut pass, self.placements.slice());
        let moving = self.casters.iter().map(|caster| (Some(caster.part), caster.world_from_model));
        let mut draws = 0;
        for (placement, (part, matrix)) in
            (0..).zip([(None::<Part>, Mat4::IDENTITY)].into_iter().chain(moving))
        {
            let is_lit = |batch: &Batch| {
                lamp.is_sun() || is_on_face(lamp, face.forward, batch.bounds.transformed(matrix))
            };
            for run in batches.shadows_of(part).split(|batch| !is_lit(batch)).flat_map(runs) {
                pass.draw_indexed(run, 0, placement..placement + 1);
                draws += 1;
            }
        }
        draws
    }

    fn begin_pass<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        depth: &wgpu::TextureView,
        face: &Face,
    ) -> wgpu::RenderPass<'a> {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            depth_stencil_attachment: Some(cleared_depth(depth, wgpu::StoreOp::Store)),
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &face.camera, &[]);
        pass
    }
}

fn every_face(lamps: &[(ShadedLamp, Vec<Face>)]) -> impl Iterator<Item = (usize, usize)> {
    let faces = lamps.iter().map(|(_, faces)| 0..faces.len()).enumerate();
    faces.flat_map(|(lamp, faces)| faces.map(move |face| (lamp, face)))
}

/// Whether any of a box may be within a lamp's reach, on the face of its cube that looks `forward`.
fn is_on_face(lamp: &ShadedLamp, forward: Vec3, bounds: Bounds) -> bool {
    let (middle, half) = (bounds.centre() - lamp.position, bounds.size() / 2.0);
    let furthest_ahead = middle.dot(forward) + half.dot(forward.abs());
    let least_aside = (middle.abs() - half).max(Vec3::ZERO) * (1.0 - forward.abs());
    furthest_ahead >= least_aside.max_element() && bounds.distance(lamp.position) < lamp.range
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
