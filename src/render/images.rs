//! Makes and samples mipmapped images.

use wgpu::{Texture, TextureFormat, TextureUsages, TextureView};

use super::resources::{IMAGE_FORMAT, flat_view, texture_descriptor, whole_view};
use super::{Gpu, Mirror};

/// By [`Encoding`].
const FORMATS: [TextureFormat; 2] = [IMAGE_FORMAT, TextureFormat::Rgba8Unorm];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Encoding {
    Srgb,
    Linear,
}

pub struct Images {
    /// Not wgpu's `TextureBlitter`, which shrinks by dropping three texels in four.
    shrinkers: [Mirror; 2],
    pub tiling: wgpu::Sampler,
    pub clamped: wgpu::Sampler,
    /// What makes the smaller levels. Only the frame's thread may submit it.
    commands: Vec<wgpu::CommandBuffer>,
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
        Self {
            shrinkers: FORMATS.map(|format| Mirror::new(gpu, format)),
            tiling: sampler(wgpu::AddressMode::Repeat),
            clamped: sampler(wgpu::AddressMode::ClampToEdge),
            commands: Vec::new(),
        }
    }

    /// `fill` gives the texture its largest level.
    pub fn create(
        &mut self,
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
            self.shrinkers[encoding as usize].encode(
                gpu,
                &mut encoder,
                (&flat_view(&texture, 0, level - 1), 1.0),
                &flat_view(&texture, 0, level),
            );
        }
        self.commands.push(encoder.finish());
        whole_view(&texture)
    }

    /// These must be submitted before any new image is sampled.
    pub fn take_commands(&mut self) -> impl Iterator<Item = wgpu::CommandBuffer> {
        self.commands.drain(..)
    }

    pub fn upload(
        &mut self,
        gpu: &Gpu,
        image: &image::RgbaImage,
        encoding: Encoding,
    ) -> TextureView {
        self.create(gpu, image.dimensions().into(), encoding, |texture| {
            let rows = wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(4 * image.width()),
                ..Default::default()
            };
            gpu.queue.write_texture(texture.as_image_copy(), image, rows, texture.size());
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Offscreen;
    use crate::settings::Settings;

    #[test]
    #[ignore = "needs Vulkan; scripts/test runs it"]
    fn fine_stripes_are_grey_from_afar() {
        let gpu = Gpu::open(Gpu::instance(), None).unwrap();
        let stripes = image::RgbaImage::from_fn(64, 64, |x, _| [255 * (x % 2) as u8; 4].into());
        let mut images = Images::new(&gpu);
        let view = images.upload(&gpu, &stripes, Encoding::Srgb);
        gpu.queue.submit(images.take_commands());
        let target = Offscreen::new(&gpu, [4, 4], 1, &Settings::default().graphics);
        Mirror::new(&gpu, IMAGE_FORMAT).copy(&gpu, (&view, 1.0), target.targets()[0]);
        // Half of white's light is 188 in sRGB.
        let picture = target.read(&gpu).unwrap();
        assert!(picture.pixels().all(|pixel| pixel[0].abs_diff(188) <= 3), "{picture:?}");
    }
}
