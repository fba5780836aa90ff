//! Both models' materials on the GPU. Their numbers are in one table that vertices index, so those
//! with the same images can be drawn together.

use std::collections::BTreeMap;

use glam::Vec4;
use wgpu::{BindingResource, BufferUsages};

use super::Gpu;
use super::images::{Encoding, Images};
use super::pipelines::{Finish, Layouts};
use super::resources::{bind, buffer};
use crate::content::model::{Material, Model, Opacity};

/// Of a material's images, in their order.
const ENCODINGS: [Encoding; 4] =
    [Encoding::Srgb, Encoding::Srgb, Encoding::Linear, Encoding::Linear];

pub struct Materials {
    pub table: wgpu::Buffer,
    pub image_sets: Vec<wgpu::BindGroup>,
    /// For each material: the level's, and then the kit's.
    pub looks: Vec<Look>,
}

/// What must be the same throughout a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Look {
    pub finish: Finish,
    /// Which of the four images there are.
    pub images: [bool; 4],
    pub image_set: usize,
}

impl Look {
    pub const PLAIN: Self = Self { finish: Finish::OneSided, images: [false; 4], image_set: 0 };

    pub fn at_least(self, finish: Finish) -> Self {
        Self { finish: self.finish.max(finish), ..self }
    }
}

impl Materials {
    pub fn new(gpu: &Gpu, layouts: &Layouts, images: &mut Images, models: [&Model; 2]) -> Self {
        let blank = images.upload(gpu, &image::RgbaImage::new(1, 1), Encoding::Linear);
        let (mut views, mut numbers) = (BTreeMap::new(), BTreeMap::new());
        let (mut table, mut image_sets, mut looks) = (Vec::new(), Vec::new(), Vec::new());
        for (which, model) in models.into_iter().enumerate() {
            for material in &model.materials {
                let set: [_; 4] = std::array::from_fn(|slot| {
                    material.images()[slot].map(|image| (which, image, ENCODINGS[slot]))
                });
                let image_set = *numbers.entry(set).or_insert_with(|| {
                    let mut upload = |key @ (_, image, encoding): (usize, usize, Encoding)| {
                        let uploaded = || images.upload(gpu, &model.images[image], encoding);
                        views.entry(key).or_insert_with(uploaded).clone()
                    };
                    let set = set.map(|key| key.map(&mut upload));
                    image_sets.push(bind_images(gpu, layouts, images, set, &blank));
                    image_sets.len() - 1
                });
                table.push(numbers_of(material));
                looks.push(Look {
                    finish: finish(material),
                    images: set.map(|it| it.is_some()),
                    image_set,
                });
            }
        }
        Self { table: buffer(&gpu.device, BufferUsages::STORAGE, &table), image_sets, looks }
    }
}

fn bind_images(
    gpu: &Gpu,
    layouts: &Layouts,
    images: &Images,
    set: [Option<wgpu::TextureView>; 4],
    blank: &wgpu::TextureView,
) -> wgpu::BindGroup {
    let [colour, glow, normal, finish] =
        set.each_ref().map(|view| BindingResource::TextureView(view.as_ref().unwrap_or(blank)));
    let sampler = BindingResource::Sampler(&images.tiling);
    let resources = [colour, glow, normal, finish, sampler];
    bind(&gpu.device, &layouts.material, resources)
}

fn numbers_of(material: &Material) -> [Vec4; 3] {
    let cutoff = if let Opacity::Cut(cutoff) = material.opacity { cutoff } else { 0.0 };
    let &Material { metallic, roughness, normal_scale, occlusion, .. } = material;
    let finish = Vec4::new(metallic, roughness, normal_scale, occlusion);
    [material.colour, material.glow.extend(cutoff), finish]
}

fn finish(material: &Material) -> Finish {
    match material.opacity {
        Opacity::Opaque if material.double_sided => Finish::TwoSided,
        Opacity::Opaque => Finish::OneSided,
        Opacity::Cut(_) => Finish::Cut,
        Opacity::Blended => Finish::Blended,
    }
}
