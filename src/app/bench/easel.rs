//! The benchmark's drawing.

use super::figures::{Drawing, Spread};
use super::timed;
use crate::content::kit;
use crate::content::model::Model;
use crate::fault::Result;
use crate::render::{Gpu, Offscreen, Renderer};
use crate::scene::{Eye, Scene};
use crate::settings::Graphics;

/// A Vive Pro's, as SteamVR asks for it.
const EYE_PIXELS: [u32; 2] = [2016, 2240];
const SOFTWARE_EYE_PIXELS: [u32; 2] = [288, 320];

/// Draws both eyes off screen, and keeps count.
pub struct Easel {
    renderer: Renderer,
    target: Offscreen,
    pub gpu: Gpu,
    eye_pixels: [u32; 2],
    is_warm: bool,
    /// Encoding, waiting, draw calls and triangles.
    counts: [Vec<f64>; 4],
    gpu_ms: Vec<f64>,
}

impl Easel {
    pub fn new(gpu: Gpu, graphics: &Graphics, scenery: &Model) -> Self {
        let eye_pixels = if gpu.is_software() { SOFTWARE_EYE_PIXELS } else { EYE_PIXELS };
        let eye_pixels = eye_pixels.map(|side| (side as f32 * graphics.render_scale) as u32);
        let target = Offscreen::new(&gpu, eye_pixels, 2, graphics);
        let renderer = Renderer::new(&gpu, target.output, graphics, scenery, &kit::load());
        let (is_warm, counts, gpu_ms) = Default::default();
        Self { renderer, target, gpu, eye_pixels, is_warm, counts, gpu_ms }
    }

    pub fn draw(&mut self, scene: &Scene) -> Result<()> {
        let (eyes, targets) = (Eye::pair(scene.head), self.target.targets());
        // The first frame draws every shadow and sign, which is part of loading.
        if !std::mem::replace(&mut self.is_warm, true) {
            self.renderer.draw(scene, &eyes, &targets);
            self.gpu.wait()?;
            self.renderer.take_times();
        }
        let [encode, wait, draw_calls, triangles] = &mut self.counts;
        let work = timed(encode, || self.renderer.draw(scene, &eyes, &targets));
        draw_calls.push(work.draw_calls.into());
        triangles.push(work.triangles.into());
        timed(wait, || self.gpu.wait())?;
        self.gpu_ms.extend(self.renderer.take_times().gpu.map(|seconds| f64::from(seconds) * 1e3));
        Ok(())
    }

    pub fn figures(self) -> (Spread, Drawing) {
        let (adapter, output, frames) =
            (self.gpu.adapter.get_info().name, self.target.output, self.counts[0].len());
        let [encode, gpu_wait_ms, draw_calls, triangles] = self.counts.map(Spread::of);
        let (msaa, single_pass) = (output.samples, output.both_eyes_at_once);
        (
            encode,
            Drawing {
                adapter,
                eye_pixels: self.eye_pixels,
                msaa,
                single_pass,
                frames,
                gpu_wait_ms,
                gpu_ms: Some(self.gpu_ms).filter(|times| !times.is_empty()).map(Spread::of),
                draw_calls,
                triangles,
            },
        )
    }
}
