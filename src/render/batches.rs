//! Both models on the GPU, as runs of triangles that share a look and can be culled together.

use std::collections::BTreeMap;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec4};
use wgpu::BufferUsages;

use super::Gpu;
use super::materials::Look;
use super::pipelines::Finish;
use super::resources::buffer;
use super::rooms::Rooms;
use super::scenery::{Scenery, bounds_of, by_cell};
use crate::content::model::{Model, Vertex};
use crate::math::Bounds;
use crate::scene::{Instance, Part};

/// A skinned model may reach this far beyond its rest pose.
const SKINNED_REACH: f32 = 0.8;

#[derive(Clone)]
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
    pub scenery: Scenery,
    pub scenery_shadows: Scenery,
    /// The level's and the kit's, by their numbers.
    parts: [Vec<Shape>; 2],
    vertices: wgpu::Buffer,
    /// Each vertex's.
    materials: wgpu::Buffer,
    indices: wgpu::Buffer,
}

#[derive(Clone, Default)]
struct Shape {
    batches: Vec<Batch>,
    shadow: Option<Range<u32>>,
    bounds: Option<Bounds>,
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
    pub fn new(gpu: &Gpu, looks: &[Look], [level, kit]: [&Model; 2], rooms: &Rooms) -> Self {
        let _span = tracing::trace_span!("batches").entered();
        let (mut vertices, mut materials) = (Vec::<Vertex>::new(), Vec::new());
        let mut groups: BTreeMap<_, Vec<[u32; 3]>> = BTreeMap::new();
        let models =
            [(level, Part::Level as fn(usize) -> Part, 0), (kit, Part::Kit, level.materials.len())];
        for (model, part, first_material) in models {
            for mesh in &model.meshes {
                let shifted =
                    |corners: &[u32; 3]| corners.map(|index| index + vertices.len() as u32);
                let (part, material) = (mesh.part.map(part), first_material + mesh.material);
                let casts_shadow = mesh.casts_shadow || matches!(part, Some(Part::Kit(_)));
                let shadow = casts_shadow.then_some((Pass::Shadow, Look::PLAIN, part));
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
        let mut scenery = [Vec::new(), Vec::new()];
        for ((pass, look, part), triangles) in groups {
            let batches = match part {
                Some(part) => parts.entry((pass, part)).or_default(),
                None => &mut scenery[pass as usize],
            };
            let mut emit = |triangles: &[[u32; 3]]| {
                let Some(bounds) = bounds_of(triangles, &vertices) else { return };
                let start = indices.len() as u32;
                indices.extend(triangles.as_flattened());
                batches.push(Batch { indices: start..indices.len() as u32, look, bounds });
            };
            match part {
                Some(_) => emit(&triangles),
                None => by_cell(&triangles, &vertices, rooms, &mut emit),
            }
        }
        let [scenery, scenery_shadows] = scenery.map(|batches| Scenery::new(batches, rooms));
        Self {
            scenery,
            scenery_shadows,
            parts: shapes(parts),
            materials: buffer(&gpu.device, BufferUsages::VERTEX, &materials),
            vertices: buffer(&gpu.device, BufferUsages::VERTEX, &vertices),
            indices: buffer::<u32>(&gpu.device, BufferUsages::INDEX, &indices),
        }
    }

    fn shape(&self, part: Part) -> Option<&Shape> {
        let (model, number) = place_of(part);
        self.parts[model].get(number)
    }

    pub fn of(&self, part: Part) -> &[Batch] {
        self.shape(part).map_or(&[], |shape| &shape.batches)
    }

    /// Each look that can be drawn, and whether as scenery. A part of the level is scenery until it
    /// moves, and one of the kit may be mirrored, outlined or a hologram.
    pub fn uses(&self) -> impl Iterator<Item = (Look, bool)> {
        let [level, kit] =
            self.parts.each_ref().map(|shapes| shapes.iter().flat_map(|it| &it.batches));
        let least = [Finish::OneSided, Finish::TwoSided, Finish::Outline, Finish::Hologram];
        let placed =
            level.clone().chain(kit).flat_map(move |it| least.map(|least| it.look.at_least(least)));
        let scenery = self.scenery.batches.iter().chain(level).map(|batch| (batch.look, true));
        scenery.chain(placed.map(|look| (look, false)))
    }

    pub fn shadow_of(&self, part: Part) -> Option<Range<u32>> {
        self.shape(part)?.shadow.clone()
    }

    pub fn bounds_of(&self, instance: &Instance) -> Option<Bounds> {
        let reach = if instance.first_bone.is_some() { SKINNED_REACH } else { 0.0 };
        Some(self.shape(instance.part)?.bounds?.grown(reach).transformed(instance.world_from_model))
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass<'_>, placements: wgpu::BufferSlice<'_>) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_vertex_buffer(1, placements);
        pass.set_vertex_buffer(2, self.materials.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
    }
}

fn place_of(part: Part) -> (usize, usize) {
    match part {
        Part::Level(number) => (0, number),
        Part::Kit(number) => (1, number),
    }
}

fn shapes(parts: BTreeMap<(Pass, Part), Vec<Batch>>) -> [Vec<Shape>; 2] {
    let mut shapes = [Vec::new(), Vec::new()];
    for ((pass, part), batches) in parts {
        let (model, number) = place_of(part);
        let shapes = &mut shapes[model];
        shapes.resize(shapes.len().max(number + 1), Shape::default());
        if pass == Pass::Shadow {
            shapes[number].shadow = batches.first().map(|batch| batch.indices.clone());
        } else {
            shapes[number].bounds = batches.iter().map(|batch| batch.bounds).reduce(Bounds::joined);
            shapes[number].batches = batches;
        }
    }
    shapes
}
