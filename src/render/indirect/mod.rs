//! Bounced light, open sky and shaded corners, worked out from a level as it loads.

mod bounce;
mod density;
mod lattice;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::thread::JoinHandle;

use bytemuck::{Pod, Zeroable};
use glam::{UVec3, Vec3, Vec4};
use half::f16;
use wgpu::{Texture, TextureFormat};

use super::Gpu;
use super::resources::volume;
use crate::content::model::{Material, Mesh, Model, Opacity};
use crate::math::Bounds;
use crate::threads::joined;
use bounce::Bounce;
use density::Density;
use lattice::Lattice;

/// Beyond the solids, so that the sides of the lattice are open air.
const MARGIN: f32 = 2.0;
/// Ground may stretch to the horizon. Only this much beyond any lamp is worth the work.
const BEYOND_THE_LAMPS: f32 = 50.0;

pub struct Indirect {
    /// Bounced light and open sky at each node.
    pub light: Texture,
    /// Where a wall cuts each cube of nodes, along each axis; zero for none.
    pub walls: Texture,
    pub density: Texture,
    pub placing: Placing,
    bounce: Arc<Bounce>,
    /// The lamps that are out, in the light that is shown or on its way.
    dark: Vec<usize>,
    solving: Option<JoinHandle<Vec<[u16; 4]>>>,
}

/// Where the textures are in the world.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Placing {
    lattice_origin: Vec3,
    lattice_spacing: f32,
    lattice_size: Vec4,
    density_origin: Vec3,
    density_spacing: f32,
    density_per_metre: Vec4,
}

impl Indirect {
    pub fn new(gpu: &Gpu, level: &Model) -> Self {
        let (_span, bounds) = (tracing::trace_span!("bounced light").entered(), extent(level));
        let (light, bounce, density) = std::thread::scope(|scope| {
            let density = scope.spawn(|| density_of(level, bounds));
            let bounce = bounce_of(level, bounds);
            (texels(&bounce, &[]), bounce, joined(density))
        });
        let lattice = &bounce.lattice;
        Self {
            light: volume(gpu, lattice.size, TextureFormat::Rgba16Float, 1, &light),
            walls: volume(gpu, lattice.size, TextureFormat::Rgba8Unorm, 1, &walls_between(lattice)),
            density: volume(
                gpu,
                density.size,
                TextureFormat::R8Unorm,
                density::LEVELS,
                &density.cells,
            ),
            placing: Placing {
                lattice_origin: lattice.origin,
                lattice_spacing: lattice.spacing,
                lattice_size: lattice.size.as_vec3().extend(0.0),
                density_origin: density.origin,
                density_spacing: density.spacing,
                density_per_metre: (density.size.as_vec3() * density.spacing).recip().extend(0.0),
            },
            bounce: Arc::new(bounce),
            dark: Vec::new(),
            solving: None,
        }
    }

    /// It is solved on another thread, and follows a few frames behind.
    pub fn put_out(&mut self, gpu: &Gpu, dark: &[usize]) {
        if self.solving.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish(gpu);
        }
        if self.solving.is_none() && self.dark != dark {
            self.dark = dark.to_vec();
            let (bounce, dark) = (self.bounce.clone(), dark.to_vec());
            self.solving = std::thread::Builder::new().spawn(move || texels(&bounce, &dark)).ok();
        }
    }

    /// Waits for the light that is on its way, and shows it.
    pub fn finish(&mut self, gpu: &Gpu) {
        let Some(Ok(texels)) = self.solving.take().map(JoinHandle::join) else { return };
        let size = self.light.size();
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(8 * size.width),
            rows_per_image: Some(size.height),
        };
        gpu.queue.write_texture(
            self.light.as_image_copy(),
            bytemuck::cast_slice(&texels),
            layout,
            size,
        );
    }

    /// Roughly whether no wall lies between two points.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.bounce.lattice.sees(self.bounce.lattice.nearest(from), to)
    }
}

fn texels(bounce: &Bounce, dark: &[usize]) -> Vec<[u16; 4]> {
    let half = |part: f32| f16::from_f32(part.min(100.0)).to_bits();
    bounce.solve(dark).iter().map(|node| node.to_array().map(half)).collect()
}

fn extent(level: &Model) -> Bounds {
    let solids = level.meshes.iter().filter(|mesh| mesh.casts_shadow);
    let solid = Bounds::of(solids.flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position));
    let solid = solid.unwrap_or(Bounds { min: Vec3::ZERO, max: Vec3::ZERO }).grown(MARGIN);
    let lamps = level.lamps.iter().filter(|lamp| !lamp.is_sun()).map(|lamp| lamp.position);
    let lit = Bounds::of(lamps).map(|lamps| lamps.grown(BEYOND_THE_LAMPS));
    lit.filter(|lit| lit.meets(solid))
        .map_or(solid, |lit| Bounds { min: solid.min.max(lit.min), max: solid.max.min(lit.max) })
}

/// Doors count as shut, so that nothing glows on the dark side of one.
fn bounce_of(level: &Model, bounds: Bounds) -> Bounce {
    let colours: Vec<_> =
        level.materials.iter().map(|material| level.mean_colour(material)).collect();
    let solids = level.meshes.iter().filter(|mesh| mesh.casts_shadow);
    let triangles = solids.flat_map(|mesh| {
        let first_corners =
            mesh.indices.iter().step_by(3).map(|&index| &mesh.vertices[index as usize]);
        let colour = colours[mesh.material];
        mesh.triangles()
            .zip(first_corners.map(move |corner| Vec3::from_slice(&corner.colour) * colour))
    });
    let trim = level.meshes.iter().filter(|mesh| mesh.part.is_none()).flat_map(|mesh| {
        let Material { glow, glow_image, .. } = level.materials[mesh.material];
        let is_trim = glow != Vec3::ZERO && glow_image.is_none();
        mesh.triangles().take_while(move |_| is_trim).map(move |corners| (corners, glow))
    });
    Bounce::new(Lattice::new(bounds, triangles), &level.lamps, trim)
}

fn density_of(level: &Model, bounds: Bounds) -> Density {
    let shades = |mesh: &&Mesh| {
        mesh.part.is_none() && level.materials[mesh.material].opacity == Opacity::Opaque
    };
    Density::new(bounds, level.meshes.iter().filter(shades).flat_map(Mesh::triangles))
}

/// A wall is what cuts two or more of a cube's four edges along an axis.
fn walls_between(lattice: &Lattice) -> Vec<[u8; 4]> {
    let cut = |cube: UVec3, axis: usize| {
        let [u, v] = [1, 2].map(|turn| UVec3::AXES[(axis + turn) % 3]);
        let edges = [cube, cube + u, cube + v, cube + u + v].map(|node| node.min(lattice.size - 1));
        let walls = edges.into_iter().filter_map(|node| lattice.wall(node, axis));
        let (count, sum) = walls.fold((0.0, 0.0), |(count, sum), [low, high]| {
            (count + 1.0, sum + low.along.midpoint(high.along))
        });
        if count < 2.0 { 0 } else { (255.0 * sum / count).max(1.0) as u8 }
    };
    lattice.nodes().map(|cube| [cut(cube, 0), cut(cube, 1), cut(cube, 2), 0]).collect()
}
