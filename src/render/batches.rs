//! Both models on the GPU, as runs of triangles that share a look and can be culled together.

use std::collections::BTreeMap;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec4};
use wgpu::BufferUsages;

use super::Gpu;
use super::materials::Look;
use super::resources::buffer;
use crate::content::model::{Model, Vertex};
use crate::math::Bounds;
use crate::scene::{Instance, Part};

/// Larger batches are halved, so that most of a level can be culled from most places.
const MOST_TRIANGLES_IN_A_BATCH: usize = 4000;
/// A skinned model may reach this far beyond its rest pose.
const SKINNED_REACH: f32 = 0.8;

pub struct Batch {
    pub indices: Range<u32>,
    pub look: Look,
    pub bounds: Bounds,
}

/// What casts shadows is batched a second time, without regard to material.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pass {
    Colour,
    Shadow,
}

pub struct Batches {
    /// `None` is the fixed scenery.
    parts: BTreeMap<(Pass, Option<Part>), Vec<Batch>>,
    vertices: wgpu::Buffer,
    /// Each vertex's.
    materials: wgpu::Buffer,
    indices: wgpu::Buffer,
}

/// An [`Instance`] as the vertex shader reads it.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Placement {
    world_from_model: Mat4,
    glow_tint: Vec4,
    highlight: Vec4,
    /// Negative without a skeleton.
    first_bone: i32,
    /// 1 for a part of the level.
    is_scenery: u32,
    padding: [i32; 2],
}

impl Placement {
    pub const SCENERY: Self = Self {
        world_from_model: Mat4::IDENTITY,
        glow_tint: Vec4::new(1.0, 1.0, 1.0, 0.0),
        highlight: Vec4::W,
        first_bone: -1,
        is_scenery: 1,
        padding: [0; 2],
    };

    pub fn of(instance: &Instance) -> Self {
        Self {
            world_from_model: instance.world_from_model,
            glow_tint: instance.glow_tint.extend(instance.eye_light),
            highlight: instance.highlight.extend(instance.world_from_model.determinant().signum()),
            first_bone: instance.first_bone.map_or(-1, |bone| bone as i32),
            is_scenery: matches!(instance.part, Part::Level(_)).into(),
            padding: [0; 2],
        }
    }
}

impl Batches {
    pub fn new(gpu: &Gpu, looks: &[Look], level: &Model, kit: &Model) -> Self {
        let (mut vertices, mut materials) = (Vec::<Vertex>::new(), Vec::new());
        let mut groups: BTreeMap<_, Vec<[u32; 3]>> = BTreeMap::new();
        let models =
            [(level, Part::Level as fn(usize) -> Part, 0), (kit, Part::Kit, level.materials.len())];
        for (model, part, first_material) in models {
            for mesh in &model.meshes {
                let shifted =
                    |corners: &[u32; 3]| corners.map(|index| index + vertices.len() as u32);
                let (part, material) = (mesh.part.map(part), first_material + mesh.material);
                let shadow = mesh.casts_shadow.then_some((Pass::Shadow, Look::PLAIN, part));
                for key in [(Pass::Colour, looks[material], part)].into_iter().chain(shadow) {
                    groups
                        .entry(key)
                        .or_default()
                        .extend(mesh.indices.as_chunks().0.iter().map(shifted));
                }
                vertices.extend(&mesh.vertices);
                materials.resize(vertices.len(), material as u32);
            }
        }

        // The buffer is in the order of looks, so that one draw can cover several parts.
        let (mut parts, mut indices) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for ((pass, look, part), mut triangles) in groups {
            split(&mut triangles, &vertices, &mut |triangles, bounds| {
                let start = indices.len() as u32;
                indices.extend(triangles.as_flattened());
                parts.entry((pass, part)).or_default().push(Batch {
                    indices: start..indices.len() as u32,
                    look,
                    bounds,
                });
            });
        }
        Self {
            parts,
            materials: buffer(&gpu.device, BufferUsages::VERTEX, &materials),
            vertices: buffer(&gpu.device, BufferUsages::VERTEX, &vertices),
            indices: buffer::<u32>(&gpu.device, BufferUsages::INDEX, &indices),
        }
    }

    pub fn of(&self, part: Option<Part>) -> &[Batch] {
        self.parts.get(&(Pass::Colour, part)).map_or(&[], Vec::as_slice)
    }

    pub fn shadows_of(&self, part: Option<Part>) -> &[Batch] {
        self.parts.get(&(Pass::Shadow, part)).map_or(&[], Vec::as_slice)
    }

    pub fn bounds_of(&self, instance: &Instance) -> Option<Bounds> {
        let corners = self
            .of(Some(instance.part))
            .iter()
            .flat_map(|batch| [batch.bounds.min, batch.bounds.max]);
        let reach = if instance.first_bone.is_some() { SKINNED_REACH } else { 0.0 };
        Some(Bounds::of(corners)?.grown(reach).transformed(instance.world_from_model))
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass<'_>, placements: wgpu::BufferSlice<'_>) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_vertex_buffer(1, placements);
        pass.set_vertex_buffer(2, self.materials.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
    }
}

/// The indices of each run of batches that follow one another in the buffer.
pub fn runs(batches: &[Batch]) -> impl Iterator<Item = Range<u32>> {
    let runs = batches.chunk_by(|a, b| a.indices.end == b.indices.start);
    runs.map(|run| run[0].indices.start..run[run.len() - 1].indices.end)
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
