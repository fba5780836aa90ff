//! A target with no window: for screenshots and the benchmark.

use image::RgbaImage;
use wgpu::{TextureUsages, TextureView};

use super::resources::{IMAGE_FORMAT, texture_descriptor, whole_view};
use super::{Gpu, Output, no_gpu};
use crate::fault::Result;
use crate::settings::{Graphics, Stereo};

pub struct Offscreen {
    pub output: Output,
    views: Vec<TextureView>,
}

impl Offscreen {
    pub fn new(gpu: &Gpu, size: [u32; 2], eyes: u32, graphics: &Graphics) -> Self {
        let at_once =
            eyes == 2 && graphics.stereo == Stereo::SinglePass && gpu.can_draw_both_eyes_at_once();
        let (textures, layers) = if at_once { (1, eyes) } else { (eyes, 1) };
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let view = |_| {
            whole_view(&gpu.device.create_texture(&texture_descriptor(
                size,
                layers,
                IMAGE_FORMAT,
                usage,
            )))
        };
        Self {
            output: Output::new(IMAGE_FORMAT, at_once, graphics),
            views: (0..textures).map(view).collect(),
        }
    }

    pub fn targets(&self) -> Vec<&TextureView> {
        self.views.iter().collect()
    }

    /// What was last drawn, with the eyes side by side.
    pub fn read(&self, gpu: &Gpu) -> Result<RgbaImage> {
        let textures = self.views.iter().map(TextureView::texture);
        let eyes: Vec<_> = textures
            .flat_map(|texture| {
                (0..texture.depth_or_array_layers()).map(move |layer| (texture, layer))
            })
            .collect();
        let size = wgpu::Extent3d { depth_or_array_layers: 1, ..eyes[0].0.size() };
        let width = size.width * eyes.len() as u32;
        let row_bytes = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(row_bytes) * u64::from(size.height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        for (column, (texture, layer)) in (0..).zip(eyes) {
            let source = wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: 0, y: 0, z: layer },
                ..texture.as_image_copy()
            };
            let offset = 4 * column * u64::from(size.width);
            let layout = wgpu::TexelCopyBufferLayout {
                offset,
                bytes_per_row: Some(row_bytes),
                rows_per_image: None,
            };
            encoder.copy_texture_to_buffer(
                source,
                wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
                size,
            );
        }
        gpu.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        gpu.wait()?;
        let padded = buffer.get_mapped_range(..).map_err(no_gpu)?;
        let mut image = RgbaImage::new(width, size.height);
        for (row, padded_row) in
            image.chunks_mut(4 * width as usize).zip(padded.chunks(row_bytes as usize))
        {
            row.copy_from_slice(&padded_row[..row.len()]);
        }
        Ok(image)
    }
}
