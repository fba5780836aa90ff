//! What a level or a thing looks like.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};
use image::RgbaImage;

use super::lamp::Lamp;

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub meshes: Vec<Mesh>,
    pub materials: Vec<Material>,
    pub images: Vec<RgbaImage>,
    pub lamps: Vec<Lamp>,
}

/// Triangles of one material, wound anticlockwise seen from outside.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub material: usize,
    /// The separately placed part that it belongs to. `None` is scenery that never moves.
    pub part: Option<usize>,
    pub casts_shadow: bool,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    pub colour: [f32; 4],
    /// They count only where a skeleton is given to draw it with.
    pub bones: [u8; 4],
    pub weights: [u8; 4],
}

#[derive(Clone, Debug)]
pub struct Material {
    pub name: String,
    pub colour: Vec4,
    pub colour_image: Option<usize>,
    pub glow: Vec3,
    pub glow_image: Option<usize>,
    pub normal_image: Option<usize>,
    pub normal_scale: f32,
    /// Occlusion, roughness and metallic, as glTF packs them.
    pub finish_image: Option<usize>,
    /// How much that image's occlusion counts.
    pub occlusion: f32,
    pub metallic: f32,
    pub roughness: f32,
    pub double_sided: bool,
    pub opacity: Opacity,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opacity {
    Opaque,
    /// Holes wherever alpha is below this.
    Cut(f32),
    Blended,
}

impl Default for Material {
    fn default() -> Self {
        Self {
            name: String::new(),
            colour: Vec4::new(0.6, 0.6, 0.6, 1.0),
            colour_image: None,
            glow: Vec3::ZERO,
            glow_image: None,
            normal_image: None,
            normal_scale: 1.0,
            finish_image: None,
            occlusion: 0.0,
            metallic: 0.0,
            roughness: 0.8,
            double_sided: false,
            opacity: Opacity::Opaque,
        }
    }
}

impl Model {
    /// Linear, with its image counted.
    pub fn mean_colour(&self, material: &Material) -> Vec3 {
        const SAMPLES: usize = 251;
        let mean = material.colour_image.map_or(Vec3::ONE, |image| {
            let pixels = self.images[image].as_chunks::<4>().0;
            let samples = (0..SAMPLES).map(|sample| pixels[sample * pixels.len() / SAMPLES]);
            let linear =
                |[r, g, b, _]: [u8; 4]| (Vec3::from([r, g, b].map(f32::from)) / 255.0).powf(2.2);
            samples.map(linear).sum::<Vec3>() / SAMPLES as f32
        });
        material.colour.truncate() * mean
    }
}

impl Material {
    pub fn images(&self) -> [Option<usize>; 4] {
        [self.colour_image, self.glow_image, self.normal_image, self.finish_image]
    }

    /// Glowing things are usually a lamp's own housing, and must not hide it.
    pub fn stops_light(&self) -> bool {
        self.opacity == Opacity::Opaque && self.glow == Vec3::ZERO
    }
}

impl Mesh {
    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> + Clone {
        let corners = self.indices.as_chunks::<3>().0.iter();
        corners.map(|corners| corners.map(|index| self.vertices[index as usize].position))
    }

    /// Adds a flat-shaded triangle.
    pub fn push_flat(&mut self, corners: [Vertex; 3]) {
        let normal = face_normal(&corners.map(|corner| corner.position));
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.map(|corner| Vertex { normal, ..corner }));
        self.indices.extend(first..first + 3);
    }
}

impl Vertex {
    pub fn at(position: Vec3) -> Self {
        Self { position, normal: Vec3::Y, colour: [1.0; 4], ..Self::zeroed() }
    }
}

/// Zero for a triangle with no area.
pub fn face_normal([a, b, c]: &[Vec3; 3]) -> Vec3 {
    (*b - *a).cross(*c - *a).normalize_or_zero()
}

/// The twelve triangles of a box, facing out, given its centre and half of each edge.
pub fn box_triangles(centre: Vec3, [x, y, z]: [Vec3; 3]) -> impl Iterator<Item = [Vec3; 3]> {
    let faces = [(x, y, z), (y, z, x), (z, x, y), (-x, z, y), (-y, x, z), (-z, y, x)];
    faces.into_iter().flat_map(move |(out, u, v)| {
        let [a, b, c, d] = [-u - v, u - v, u + v, v - u].map(|corner| centre + out + corner);
        [[a, b, c], [a, c, d]]
    })
}
