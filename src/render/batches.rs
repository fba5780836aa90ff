//! Both models on the GPU, as runs of triangles that share a material and can be culled together.

use std::collections::BTreeMap;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec4};
use wgpu::{BindingResource, BufferUsages};

use super::Gpu;
use super::pipelines::{Finish, Layouts};
use super::resources::{Images, bind, buffer};
use crate::content::model::{Material, Model, Opacity, Vertex};
use crate::math::Bounds;
use crate::scene::{Instance, Part};

/// Larger batches are halved, so that most of a level can be culled from most places.
const MOST_TRIANGLES_IN_A_BATCH: usize = 2500;
/// A skinned model may reach this far beyond its rest pose.
const SKINNED_REACH: f32 = 1.2;

pub struct Batch {
    pub indices: Range<u32>,
    pub material: usize,
    pub finish: Finish,
    pub bounds: Bounds,
}

/// What casts shadows is batched a second time, without regard to material.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pass {
    Colour,
    Shadow,
}

pub struct Batches {
    pub all: Vec<Batch>,
    /// Which of them make up each part; `None` is the fixed scenery.
    parts: BTreeMap<(Pass, Option<Part>), Range<usize>>,
    pub materials: Vec<wgpu::BindGroup>,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

/// An [`Instance`] as the vertex shader reads it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Placement {
    world_from_model: Mat4,
    glow_tint: Vec4,
    highlight: Vec4,
    /// Negative without a skeleton.
    first_bone: i32,
    padding: [i32; 3],
}

impl Placement {
    pub const SCENERY: Self = Self {
        world_from_model: Mat4::IDENTITY,
        glow_tint: Vec4::new(1.0, 1.0, 1.0, 0.0),
        highlight: Vec4::W,
        first_bone: -1,
        padding: [0; 3],
    };

    pub fn of(instance: &Instance) -> Self {
        Self {
            world_from_model: instance.world_from_model,
            glow_tint: instance.glow_tint.extend(instance.eye_light),
            highlight: instance.highlight.extend(instance.world_from_model.determinant().signum()),
            first_bone: instance.first_bone.map_or(-1, |bone| bone as i32),
            padding: [0; 3],
        }
    }
}

impl Batches {
    pub fn new(gpu: &Gpu, layouts: &Layouts, images: &Images, level: &Model, kit: &Model) -> Self {
        let mut vertices: Vec<Vertex> = Vec::new();
        let mut groups: BTreeMap<_, Vec<[u32; 3]>> = BTreeMap::new();
        let models =
            [(level, Part::Level as fn(usize) -> Part, 0), (kit, Part::Kit, level.materials.len())];
        for (model, part, first_material) in models {
            for mesh in &model.meshes {
                let shifted =
                    |corners: &[u32; 3]| corners.map(|index| index + vertices.len() as u32);
                let part = mesh.part.map(part);
                let shadow = mesh.casts_shadow.then_some(((Pass::Shadow, part), 0));
                for key in [((Pass::Colour, part), first_material + mesh.material)]
                    .into_iter()
                    .chain(shadow)
                {
                    groups
                        .entry(key)
                        .or_default()
                        .extend(mesh.indices.as_chunks().0.iter().map(shifted));
                }
                vertices.extend(&mesh.vertices);
            }
        }

        let materials: Vec<_> = level.materials.iter().chain(&kit.materials).collect();
        let (mut all, mut indices, mut parts) = (Vec::new(), Vec::new(), BTreeMap::new());
        for ((part, material), mut triangles) in groups {
            let first = all.len();
            split(&mut triangles, &vertices, &mut |triangles, bounds| {
                let start = indices.len() as u32;
                indices.extend(triangles.as_flattened());
                let finish = finish(materials[material]);
                all.push(Batch { indices: start..indices.len() as u32, material, finish, bounds });
            });
            parts.entry(part).or_insert(first..first).end = all.len();
        }
        Self {
            all,
            parts,
            materials: [level, kit]
                .into_iter()
                .flat_map(|model| bind_materials(gpu, layouts, images, model))
                .collect(),
            vertices: buffer(&gpu.device, BufferUsages::VERTEX, &vertices),
            indices: buffer::<u32>(&gpu.device, BufferUsages::INDEX, &indices),
        }
    }

    pub fn of(&self, part: Option<Part>) -> Range<usize> {
        self.parts.get(&(Pass::Colour, part)).cloned().unwrap_or_default()
    }

    pub fn shadows_of(&self, part: Option<Part>) -> &[Batch] {
        &self.all[self.parts.get(&(Pass::Shadow, part)).cloned().unwrap_or_default()]
    }

    pub fn bounds_of(&self, instance: &Instance) -> Option<Bounds> {
        let corners = self.all[self.of(Some(instance.part))]
            .iter()
            .flat_map(|batch| [batch.bounds.min, batch.bounds.max]);
        let reach = if instance.first_bone.is_some() { SKINNED_REACH } else { 0.0 };
        Some(Bounds::of(corners)?.grown(reach).transformed(instance.world_from_model))
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass<'_>, placements: wgpu::BufferSlice<'_>) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_vertex_buffer(1, placements);
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
    }
}

fn finish(material: &Material) -> Finish {
    match material.opacity {
        Opacity::Opaque if material.double_sided => Finish::TwoSided,
        Opacity::Opaque => Finish::OneSided,
        Opacity::Cut(_) => Finish::Cut,
        Opacity::Blended => Finish::Blended,
    }
}

fn split(
    triangles: &mut [[u32; 3]],
    vertices: &[Vertex],
    emit: &mut impl FnMut(&[[u32; 3]], Bounds),
) {
    let position = |index: &u32| vertices[*index as usize].position;
    let Some(bounds) = Bounds::of(triangles.as_flattened().iter().map(position)) else { return };
    if triangles.len() <= MOST_TRIANGLES_IN_A_BATCH {
        return emit(triangles, bounds);
    }
    let (axis, middle) = (bounds.size().max_position(), triangles.len() / 2);
    triangles.select_nth_unstable_by(middle, |a, b| {
        position(&a[0])[axis].total_cmp(&position(&b[0])[axis])
    });
    let (near, far) = triangles.split_at_mut(middle);
    split(near, vertices, emit);
    split(far, vertices, emit);
}

fn bind_materials(
    gpu: &Gpu,
    layouts: &Layouts,
    images: &Images,
    model: &Model,
) -> Vec<wgpu::BindGroup> {
    let white = images.upload(gpu, &image::RgbaImage::from_pixel(1, 1, [255; 4].into()));
    let views: Vec<_> = model.images.iter().map(|image| images.upload(gpu, image)).collect();
    let view = |image: Option<usize>| {
        BindingResource::TextureView(image.map_or(&white, |index| &views[index]))
    };
    let bound = model.materials.iter().map(|material| {
        let cutoff = if let Opacity::Cut(cutoff) = material.opacity { cutoff } else { 0.0 };
        let factors = [
            material.colour,
            material.glow.extend(material.metallic),
            Vec4::new(material.roughness, cutoff, 0.0, 0.0),
        ];
        let factors = buffer(&gpu.device, BufferUsages::UNIFORM, &factors);
        let sampler = BindingResource::Sampler(&images.tiling);
        let resources = [
            factors.as_entire_binding(),
            view(material.colour_image),
            view(material.glow_image),
            sampler,
        ];
        bind(&gpu.device, &layouts.material, resources)
    });
    bound.collect()
}
