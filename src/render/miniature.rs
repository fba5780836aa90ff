//! The tabletop's triangles on the GPU.

use std::sync::Arc;

use wgpu::RenderPass;

use super::Gpu;
use super::pipelines::Pipelines;
use super::resources::Stream;
use crate::scene::{Corner, Miniature};

pub struct Tabletop {
    facets: Stream,
    washes: Stream,
    /// The facets that the stream holds.
    uploaded: Arc<[Corner]>,
}

impl Tabletop {
    pub fn new(device: &wgpu::Device) -> Self {
        Self { facets: Stream::new(device), washes: Stream::new(device), uploaded: Arc::new([]) }
    }

    pub fn upload(&mut self, gpu: &Gpu, miniature: &Miniature) {
        if !Arc::ptr_eq(&self.uploaded, &miniature.facets) {
            self.uploaded = miniature.facets.clone();
            self.facets.write(gpu, &miniature.facets);
        }
        self.washes.write(gpu, &miniature.washes);
    }

    /// Returns the number of draw calls.
    pub fn draw(&self, pass: &mut RenderPass<'_>, pipelines: &Pipelines, shown: &Miniature) -> u32 {
        let layers = [
            (&pipelines.miniature, &self.facets, shown.facets.len()),
            (&pipelines.wash, &self.washes, shown.washes.len()),
            (&pipelines.tracery, &self.facets, shown.facets.len()),
        ];
        for (pipeline, corners, count) in layers {
            pass.set_pipeline(pipeline);
            pass.set_vertex_buffer(0, corners.slice());
            pass.draw(0..count as u32, 0..1);
        }
        layers.len() as u32
    }
}
