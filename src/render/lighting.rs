//! A level's lamps, and a grid that says which of them reach each place.

use bytemuck::{Pod, Zeroable};
use glam::{UVec3, Vec3};
use wgpu::{BindingResource, BufferUsages};

use super::Gpu;
use super::pipelines::Layouts;
use super::resources::{bind, buffer};
use super::shadows::{self, Shadows};
use crate::content::model::{Lamp, LampShape};
use crate::math::Bounds;

/// The illuminance that shows a white surface as white: a 100 W Blender lamp's, at 2.1 m.
pub const WHITE_LUX: f32 = 1200.0;
/// A lamp with no range of its own reaches as far as it gives this fraction of that.
const FAINTEST: f32 = 0.04;
const SMALLEST_CELL_METRES: f32 = 1.5;
const MOST_CELLS_ALONG: f32 = 64.0;
const MOST_LAMPS_IN_A_CELL: usize = 16;

const NIGHT: [Vec3; 2] = [Vec3::new(0.11, 0.14, 0.24), Vec3::new(0.06, 0.06, 0.09)];
const FULLY_LIT: [Vec3; 2] = [Vec3::splat(1.15), Vec3::splat(0.5)];

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct ShadedLamp {
    pub position: Vec3,
    /// Zero for a sun.
    pub range: f32,
    light: Vec3,
    shadow: i32,
    direction: Vec3,
    cone_scale: f32,
    cone_offset: f32,
    padding: [f32; 3],
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Lighting {
    grid_origin: Vec3,
    cells_per_metre: f32,
    grid_size: UVec3,
    shadow_texel: f32,
    sky: Vec3,
    shadow_near: f32,
    ground: Vec3,
    padding: f32,
}

/// The brightest come first, and are the ones that get the `shadowed` maps.
pub fn shade(lamps: &[Lamp], shadowed: usize) -> Vec<ShadedLamp> {
    let mut lamps: Vec<_> = lamps.iter().map(ShadedLamp::of).collect();
    lamps.sort_by(|a, b| b.range.total_cmp(&a.range));
    for (index, lamp) in
        lamps.iter_mut().enumerate().take(shadowed).filter(|(_, lamp)| lamp.range > 0.0)
    {
        lamp.shadow = index as i32;
    }
    lamps
}

impl ShadedLamp {
    fn of(lamp: &Lamp) -> Self {
        let light = lamp.light / WHITE_LUX;
        let reach =
            (light.max_element() / FAINTEST).sqrt().min(lamp.range.unwrap_or(f32::MAX)).max(0.01);
        let (cone_scale, cone_offset) = match lamp.shape {
            LampShape::Spot { inner, outer } => {
                let scale = 1.0 / (inner.cos() - outer.cos()).max(1e-3);
                (scale, -outer.cos() * scale)
            }
            LampShape::Point | LampShape::Sun => (0.0, 1.0),
        };
        let range = if lamp.shape == LampShape::Sun { 0.0 } else { reach };
        let Lamp { position, direction, .. } = *lamp;
        Self {
            position,
            range,
            light,
            shadow: -1,
            direction,
            cone_scale,
            cone_offset,
            padding: [0.0; 3],
        }
    }

    pub fn has_shadow(&self) -> bool {
        self.shadow >= 0
    }

    /// How much it can matter within a box; `None` if it does not reach it.
    fn strength_in(&self, bounds: Bounds) -> Option<f32> {
        let distance = bounds.distance(self.position);
        if self.range == 0.0 {
            return Some(f32::MAX);
        }
        (distance < self.range).then(|| self.light.max_element() / (1.0 + distance * distance))
    }
}

pub fn bind_lighting(
    gpu: &Gpu,
    layouts: &Layouts,
    lamps: &[ShadedLamp],
    shadows: &Shadows,
) -> wgpu::BindGroup {
    let reaches =
        lamps.iter().flat_map(|lamp| [lamp.position - lamp.range, lamp.position + lamp.range]);
    let lit = Bounds::of(reaches).unwrap_or(Bounds { min: Vec3::ZERO, max: Vec3::ZERO });
    let cell = (lit.size().max_element() / MOST_CELLS_ALONG).max(SMALLEST_CELL_METRES);
    let grid_size = (lit.size() / cell)
        .ceil()
        .as_uvec3()
        .clamp(UVec3::ONE, UVec3::splat(MOST_CELLS_ALONG as u32));
    let [sky, ground] = if lamps.is_empty() { FULLY_LIT } else { NIGHT };
    let lighting = Lighting {
        grid_origin: lit.min,
        cells_per_metre: cell.recip(),
        grid_size,
        shadow_texel: 3.0 / shadows::SIZE as f32,
        sky,
        shadow_near: shadows::NEAR_METRES,
        ground,
        padding: 0.0,
    };
    let lighting = buffer(&gpu.device, BufferUsages::UNIFORM, &[lighting]);
    let grid =
        buffer(&gpu.device, BufferUsages::STORAGE, &lamp_grid(lamps, lit.min, cell, grid_size));
    let lamps = buffer(&gpu.device, BufferUsages::STORAGE, lamps);
    let [lighting, lamps, grid] = [&lighting, &lamps, &grid].map(wgpu::Buffer::as_entire_binding);
    let (maps, sampler) =
        (BindingResource::TextureView(&shadows.cubes), BindingResource::Sampler(&shadows.sampler));
    bind(&gpu.device, &layouts.lighting, [lighting, lamps, grid, maps, sampler])
}

/// Where each cell's list starts, and where the last ends; then the lists.
fn lamp_grid(lamps: &[ShadedLamp], origin: Vec3, cell: f32, size: UVec3) -> Vec<u32> {
    let cells = size.element_product();
    let mut grid = vec![0; cells as usize + 1];
    let mut reaching = Vec::new();
    for index in 0..cells {
        grid[index as usize] = grid.len() as u32;
        let min = origin
            + UVec3::new(index % size.x, index / size.x % size.y, index / (size.x * size.y))
                .as_vec3()
                * cell;
        let strength = |(number, lamp): (u32, &ShadedLamp)| {
            Some((number, lamp.strength_in(Bounds { min, max: min + cell })?))
        };
        reaching.extend((0..).zip(lamps).filter_map(strength));
        reaching.sort_by(|a, b| b.1.total_cmp(&a.1));
        grid.extend(reaching.drain(..).take(MOST_LAMPS_IN_A_CELL).map(|(number, _)| number));
    }
    grid[cells as usize] = grid.len() as u32;
    grid
}
