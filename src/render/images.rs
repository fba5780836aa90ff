//! Makes and samples mipmapped images.

use wgpu::util::{TextureBlitter, TextureBlitterBuilder};
use wgpu::{Texture, TextureFormat, TextureUsages, TextureView};

use super::Gpu;
use super::resources::{IMAGE_FORMAT, flat_view, texture_descriptor, whole_view};

/// By [`Encoding`].
const FORMATS: [TextureFormat; 2] = [IMAGE_FORMAT, TextureFormat::Rgba8Unorm];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Encoding {
    Srgb,
    Linear,
}

pub struct Images {
    shrinkers: [TextureBlitter; 2],
    pub tiling: wgpu::Sampler,
    pub clamped: wgpu::Sampler,
}

impl Images {
    pub fn new(gpu: &Gpu) -> Self {
        let sampler = |mode| {
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                address_mode_u: mode,
                address_mode_v: mode,
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                mipmap_filter: wgpu::MipmapFilterMode::Linear,
                // A software renderer spends most of its frame on anisotropy.
                anisotropy_clamp: if gpu.is_software() { 1 } else { 8 },
                ..Default::default()
            })
        };
        let shrinker = |format| {
            TextureBlitterBuilder::new(&gpu.device, format)
                .sample_type(wgpu::FilterMode::Linear)
                .build()
        };
        Self {
            shrinkers: FORMATS.map(shrinker),
            tiling: sampler(wgpu::AddressMode::Repeat),
            clamped: sampler(wgpu::AddressMode::ClampToEdge),
        }
    }

    /// `fill` gives the texture its largest level.
    pub fn create(
        &self,
        gpu: &Gpu,
        size: [u32; 2],
        encoding: Encoding,
        fill: impl FnOnce(&Texture),
    ) -> TextureView {
        let usage = TextureUsages::TEXTURE_BINDING
            | TextureUsages::RENDER_ATTACHMENT
            | TextureUsages::COPY_DST;
        let mip_level_count = size[0].max(size[1]).ilog2() + 1;
        let descriptor = wgpu::TextureDescriptor {
            mip_level_count,
            ..texture_descriptor(size, 1, FORMATS[encoding as usize], usage)
        };
        let texture = gpu.device.create_texture(&descriptor);
        fill(&texture);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        for level in 1..mip_level_count {
            self.shrinkers[encoding as usize].copy(
                &gpu.device,
                &mut encoder,
                &flat_view(&texture, 0, level - 1),
                &flat_view(&texture, 0, level),
            );
        }
        gpu.queue.submit([encoder.finish()]);
        whole_view(&texture)
    }

    pub fn upload(&self, gpu: &Gpu, image: &image::RgbaImage, encoding: Encoding) -> TextureView {
        self.create(gpu, image.dimensions().into(), encoding, |texture| {
            let rows = wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(4 * image.width()),
                ..Default::default()
            };
            gpu.queue.write_texture(texture.as_image_copy(), image, rows, texture.size());
        })
    }
}
