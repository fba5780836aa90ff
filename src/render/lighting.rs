//! A level's lamps, and a grid that says which of them reach each place.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, UVec3, Vec3};
use wgpu::{BindingResource, BufferUsages};

use super::Gpu;
use super::indirect::{Indirect, Placing};
use super::pipelines::Layouts;
use super::reach::Reach;
use super::resources::{bind, buffer, volume, whole_view};
use super::shadows::{self, Chosen, Shadows};
use super::vision::Vision;
use crate::content::lamp::Lamp;
use crate::math::Bounds;

/// The illuminance that shows a white surface as white: a 100 W Blender lamp's, at 2.3 m.
pub const WHITE_LUX: f32 = 900.0;
const SMALLEST_CELL_METRES: f32 = 1.5;
const MOST_CELLS_ALONG: f32 = 64.0;
pub const MOST_LAMPS_IN_A_CELL: usize = 16;
const LENGTH_BITS: usize = 5;

/// From above and from below: enough to find the way by, and plainly darker than any lamp's pool.
const NIGHT: [Vec3; 2] = [Vec3::new(0.062, 0.08, 0.145), Vec3::new(0.034, 0.036, 0.058)];
const FULLY_LIT: [Vec3; 2] = [Vec3::splat(1.15), Vec3::splat(0.5)];

#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct ShadedLamp {
    pub position: Vec3,
    /// Zero for a sun.
    pub range: f32,
    light: Vec3,
    shadow: i32,
    pub direction: Vec3,
    cone_scale: f32,
    cone_offset: f32,
    moving_shadow: i32,
    moving_strength: f32,
    /// Its place among the level's lamps.
    number: u32,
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
    sun_texel: f32,
    sun_from_world: Mat4,
    volumes: Placing,
}

pub struct Lights {
    pub group: wgpu::BindGroup,
    /// The lamps whose light is seen in the air.
    pub shafts: Vec<u32>,
    lamps: Vec<ShadedLamp>,
    buffer: wgpu::Buffer,
    /// As they are this frame, and as the buffer has them.
    shown: Vec<ShadedLamp>,
    uploaded: Vec<ShadedLamp>,
}

/// The furthest reaching lamps get the shadow maps, and the brightest sun.
pub fn shade(lamps: &[Lamp], with_shadows: bool) -> Vec<ShadedLamp> {
    let mut lamps: Vec<_> = (0..).zip(lamps).map(ShadedLamp::of).collect();
    let brightness = |lamp: &ShadedLamp| lamp.light.max_element();
    lamps.sort_by(|a, b| b.range.total_cmp(&a.range).then(brightness(b).total_cmp(&brightness(a))));
    if with_shadows {
        let first_sun = lamps.partition_point(|lamp| !lamp.is_sun());
        let (near, suns) = lamps.split_at_mut(first_sun);
        (0..).zip(near).take(shadows::MOST_LAMPS).for_each(|(map, lamp)| lamp.shadow = map);
        suns.iter_mut().take(1).for_each(|sun| sun.shadow = 0);
    }
    lamps
}

impl ShadedLamp {
    fn of((number, lamp): (u32, &Lamp)) -> Self {
        let (Lamp { position, direction, .. }, (cone_scale, cone_offset)) = (*lamp, lamp.cone());
        Self {
            position,
            range: if lamp.is_sun() { 0.0 } else { lamp.reach() },
            light: lamp.light / WHITE_LUX,
            shadow: -1,
            direction,
            cone_scale,
            cone_offset,
            moving_shadow: -1,
            moving_strength: 0.0,
            number,
        }
    }

    pub fn is_sun(&self) -> bool {
        self.range == 0.0
    }

    pub fn has_shadow(&self) -> bool {
        self.shadow >= 0
    }

    pub fn is_among(&self, numbers: &[usize]) -> bool {
        numbers.contains(&(self.number as usize))
    }

    /// Whether a box may be within its range and its cone.
    pub fn shines_toward(&self, bounds: Bounds) -> bool {
        let (offset, radius) = (bounds.centre() - self.position, bounds.size().length() / 2.0);
        let is_in_cone = || {
            // The cone is widened by the angle that the box's sphere fills.
            let (cos_cone, sin_box) =
                (-self.cone_offset / self.cone_scale, radius / offset.length());
            let other = |ratio: f32| (1.0 - ratio * ratio).max(0.0).sqrt();
            let cos_widened = cos_cone * other(sin_box) - other(cos_cone) * sin_box;
            sin_box >= 1.0
                || cos_cone < 0.0
                || offset.normalize().dot(self.direction) >= cos_widened
        };
        self.is_sun()
            || bounds.distance(self.position) < self.range
                && (self.cone_scale == 0.0 || is_in_cone())
    }

    /// It holds the ball of lit dust that `shaders/air.wgsl` draws.
    fn shaft(&self) -> Bounds {
        let (radius, ahead) = if self.cone_scale > 0.0 { (2.2f32, 0.6) } else { (1.3, 0.0) };
        let radius = radius.min(0.35 * self.range);
        Bounds::at(self.position + self.direction * ahead * radius).grown(radius)
    }

    /// How much it can matter within a box; `None` if it does not reach it.
    pub fn strength_in(&self, bounds: Bounds) -> Option<f32> {
        let distance = bounds.distance(self.position);
        if self.is_sun() {
            return Some(f32::MAX);
        }
        (distance < self.range).then(|| self.light.max_element() / (1.0 + distance * distance))
    }
}

impl Lights {
    pub fn new(
        gpu: &Gpu,
        layouts: &Layouts,
        reaches: &[Reach],
        shadows: &Shadows,
        indirect: &Indirect,
    ) -> Self {
        let lamps: Vec<_> = reaches.iter().map(|reach| reach.lamp).collect();
        let corners =
            lamps.iter().flat_map(|lamp| [lamp.position - lamp.range, lamp.position + lamp.range]);
        let lit = Bounds::of(corners).unwrap_or(Bounds::at(Vec3::ZERO));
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
            sun_texel: shadows.sun_texel,
            sun_from_world: shadows.sun_from_world,
            volumes: indirect.placing,
        };
        let lighting = buffer(&gpu.device, BufferUsages::UNIFORM, &[lighting]);
        let (cells, lists) = lamp_grid(reaches, lit.min, cell, grid_size);
        let cells = volume(gpu, grid_size, wgpu::TextureFormat::R32Uint, 1, &cells);
        let lists = buffer(&gpu.device, BufferUsages::STORAGE, &lists);
        let buffer = buffer(&gpu.device, BufferUsages::STORAGE | BufferUsages::COPY_DST, &lamps);
        let [lighting, list, lists] =
            [&lighting, &buffer, &lists].map(wgpu::Buffer::as_entire_binding);
        let [cubes, moving, sun] =
            [&shadows.cubes, &shadows.moving_cubes, &shadows.sun].map(BindingResource::TextureView);
        let volumes = [&indirect.light, &indirect.walls, &indirect.density, &cells].map(whole_view);
        let [light, walls, density, cells] = volumes.each_ref().map(BindingResource::TextureView);
        let smooth = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let [compared, smooth] = [&shadows.sampler, &smooth].map(BindingResource::Sampler);
        let resources = [
            lighting, list, lists, cubes, moving, sun, compared, light, walls, density, smooth,
            cells,
        ];
        Self {
            group: bind(&gpu.device, &layouts.lighting, resources),
            shafts: Vec::with_capacity(lamps.len()),
            shown: lamps.clone(),
            uploaded: lamps.clone(),
            lamps,
            buffer,
        }
    }

    /// Puts the dark lamps out, lights the rest, and hands out the maps of moving shadows.
    pub fn plan(&mut self, dark: &[usize], moving: &[Chosen]) {
        self.shown.clone_from(&self.lamps);
        for lamp in self.shown.iter_mut().filter(|lamp| lamp.is_among(dark)) {
            lamp.light = Vec3::ZERO;
        }
        for (map, chosen) in (0..).zip(moving) {
            let lamp = &mut self.shown[chosen.lamp];
            (lamp.moving_shadow, lamp.moving_strength) = (map, chosen.strength);
        }
    }

    /// For this frame, since without their shadows they would shine through walls.
    pub fn hold_back(&mut self, lamps: &[usize]) {
        lamps.iter().for_each(|&lamp| self.shown[lamp].light = Vec3::ZERO);
    }

    /// A lamp with no shadow map has none, as it would shine through walls.
    pub fn choose_shafts(&mut self, reaches: &[Reach], vision: &Vision) {
        let shows = |(lamp, reach): (&ShadedLamp, &Reach)| {
            let is_shared = |sight| vision.sight.shares(sight, lamp.shaft());
            lamp.light != Vec3::ZERO
                && vision.faces(lamp.shaft())
                && reach.sight.as_ref().is_some_and(is_shared)
        };
        let lamps = (0..).zip(self.shown.iter().zip(reaches));
        self.shafts.clear();
        self.shafts.extend(lamps.filter(|(_, lamp)| shows(*lamp)).map(|(index, _)| index));
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        if self.uploaded != self.shown {
            self.uploaded.clone_from(&self.shown);
            gpu.queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(&self.shown));
        }
    }
}

/// For each cell, where its list ends, with its length in the lowest bits; and the lists.
fn lamp_grid(lamps: &[Reach], origin: Vec3, cell: f32, size: UVec3) -> (Vec<u32>, Vec<u32>) {
    // No list ends at zero, which the shader keeps for a pixel that is hidden.
    let (mut cells, mut lists, mut reaching) = (Vec::new(), vec![0], Vec::new());
    for index in 0..size.element_product() {
        let min = origin
            + UVec3::new(index % size.x, index / size.x % size.y, index / (size.x * size.y))
                .as_vec3()
                * cell;
        let bounds = Bounds { min, max: min + cell };
        let strength = |(number, reach): (u32, &Reach)| {
            Some((number, reach.lamp.strength_in(bounds).filter(|_| reach.touches(bounds))?))
        };
        reaching.extend((0..).zip(lamps).filter_map(strength));
        reaching.sort_by(|a, b| b.1.total_cmp(&a.1));
        let length = reaching.len().min(MOST_LAMPS_IN_A_CELL);
        lists.extend(reaching.drain(..).take(length).map(|(number, _)| number));
        cells.push((lists.len() << LENGTH_BITS | length) as u32);
    }
    (cells, lists)
}
