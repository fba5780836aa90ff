//! Both models on the GPU, as runs of triangles that share a look and can be culled together.

use std::collections::BTreeMap;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};
use wgpu::BufferUsages;

use super::Gpu;
use super::materials::Look;
use super::resources::buffer;
use super::rooms::{Rooms, Sight};
use crate::content::model::{Model, Vertex, face_normal};
use crate::math::Bounds;
use crate::scene::{Instance, Part};

/// Larger batches of scenery are halved, so that a glimpse of a room does not draw all of it.
const MOST_TRIANGLES_IN_A_BATCH: usize = 500;
/// Drawing this many indices that are out of view always costs less than another call.
const BRIDGED_INDICES: u32 = 600;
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
    parts: BTreeMap<(Pass, Part), Vec<Batch>>,
    vertices: wgpu::Buffer,
    /// Each vertex's.
    materials: wgpu::Buffer,
    indices: wgpu::Buffer,
}

/// What never moves, in the order of looks and then of cells.
pub struct Scenery {
    pub batches: Vec<Batch>,
    /// For each cell, the batches that reach into it.
    by_cell: Vec<Vec<usize>>,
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
            parts,
            materials: buffer(&gpu.device, BufferUsages::VERTEX, &materials),
            vertices: buffer(&gpu.device, BufferUsages::VERTEX, &vertices),
            indices: buffer::<u32>(&gpu.device, BufferUsages::INDEX, &indices),
        }
    }

    pub fn of(&self, part: Part) -> &[Batch] {
        self.parts.get(&(Pass::Colour, part)).map_or(&[], Vec::as_slice)
    }

    pub fn shadow_of(&self, part: Part) -> Option<Range<u32>> {
        Some(self.parts.get(&(Pass::Shadow, part))?.first()?.indices.clone())
    }

    pub fn bounds_of(&self, instance: &Instance) -> Option<Bounds> {
        let at_rest = self.of(instance.part).iter().map(|it| it.bounds).reduce(Bounds::joined)?;
        let reach = if instance.first_bone.is_some() { SKINNED_REACH } else { 0.0 };
        Some(at_rest.grown(reach).transformed(instance.world_from_model))
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass<'_>, placements: wgpu::BufferSlice<'_>) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_vertex_buffer(1, placements);
        pass.set_vertex_buffer(2, self.materials.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
    }
}

impl Scenery {
    fn new(batches: Vec<Batch>, rooms: &Rooms) -> Self {
        let mut by_cell = vec![Vec::new(); rooms.count()];
        for (number, batch) in batches.iter().enumerate() {
            rooms.each_cell_in(batch.bounds, |cell| by_cell[cell].push(number));
        }
        Self { batches, by_cell }
    }

    /// A batch comes once for each cell that it is seen in. Those in other cells are never touched.
    pub fn seen<'a>(
        &'a self,
        sight: &'a Sight,
        may_see: impl Fn(Bounds) -> bool + Copy,
    ) -> impl Iterator<Item = Batch> {
        sight.cells().iter().flat_map(move |&cell| {
            let batches = self.by_cell[cell].iter().map(|&number| &self.batches[number]);
            batches.filter(move |it| may_see(it.bounds) && sight.sees_in(cell, it.bounds)).cloned()
        })
    }
}

/// Joins neighbours in the buffer, with what lies between, until there are no more than `most`, or
/// just one of each look.
pub fn bridge(batches: &mut Vec<Batch>, most: usize) {
    batches.sort_unstable_by_key(|batch| batch.indices.start);
    for widest in std::iter::successors(Some(BRIDGED_INDICES), |gap| gap.checked_add(gap / 2)) {
        batches.dedup_by(|next, run| {
            let gap = next.indices.start.saturating_sub(run.indices.end);
            let joins = next.look == run.look && gap <= widest;
            if joins {
                (run.indices.end, run.bounds) = (next.indices.end, run.bounds.joined(next.bounds));
            }
            joins
        });
        if batches.len() <= most {
            return;
        }
    }
}

fn bounds_of(triangles: &[[u32; 3]], vertices: &[Vertex]) -> Option<Bounds> {
    Bounds::of(triangles.as_flattened().iter().map(|&index| vertices[index as usize].position))
}

/// A triangle belongs to the cell that it faces into.
fn by_cell(
    triangles: &[[u32; 3]],
    vertices: &[Vertex],
    rooms: &Rooms,
    emit: &mut impl FnMut(&[[u32; 3]]),
) {
    let mut cells = BTreeMap::<_, Vec<_>>::new();
    for triangle in triangles {
        let corners = triangle.map(|index| vertices[index as usize].position);
        let in_front = corners.iter().sum::<Vec3>() / 3.0 + face_normal(&corners) * 0.01;
        cells.entry(rooms.cell_at(in_front)).or_default().push(*triangle);
    }
    cells.values_mut().for_each(|triangles| split(triangles, vertices, emit));
}

fn split(triangles: &mut [[u32; 3]], vertices: &[Vertex], emit: &mut impl FnMut(&[[u32; 3]])) {
    if triangles.len() <= MOST_TRIANGLES_IN_A_BATCH {
        // Neighbours share vertices, which the GPU then shades once.
        triangles.sort_unstable();
        return emit(triangles);
    }
    let axis = bounds_of(triangles, vertices).map_or(0, |bounds| bounds.size().max_position());
    let along = |triangle: &[u32; 3]| vertices[triangle[0] as usize].position[axis];
    let middle = triangles.len() / 2;
    triangles.select_nth_unstable_by(middle, |a, b| along(a).total_cmp(&along(b)));
    let (near, far) = triangles.split_at_mut(middle);
    split(near, vertices, emit);
    split(far, vertices, emit);
}
