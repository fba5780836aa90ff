//! The benchmark's drawing: both eyes, off screen.

use std::time::Instant;

use super::cost::Cost;
use super::figures::Drawing;
use crate::app::company::Company;
use crate::app::live;
use crate::app::playset::Playset;
use crate::content::model::Model;
use crate::fault::Result;
use crate::render::{DEPTH_FORMAT, Gpu, Offscreen, Renderer, Work, texture_descriptor, whole_view};
use crate::replay::recording::Setup;
use crate::scene::{Eye, Scene};
use crate::settings::Graphics;
use crate::view::Display;

/// A Vive Pro's, as SteamVR asks for it.
const EYE_PIXELS: [u32; 2] = [2016, 2240];
const SOFTWARE_EYE_PIXELS: [u32; 2] = [288, 320];

pub struct Easel {
    pub target: Offscreen,
    pub gpu: Gpu,
    pub graphics: Graphics,
    eye_pixels: [u32; 2],
    /// They stand for those of a runtime that takes depth.
    depths: Option<[wgpu::TextureView; 2]>,
}

#[derive(Clone, Copy)]
pub struct Drawn {
    pub cull: Cost,
    /// Nearly all of it is wgpu's and the driver's.
    pub submit: Cost,
    /// By the clock, until the GPU has finished.
    pub whole_ms: f64,
    pub gpu_ms: Option<f64>,
    pub work: Work,
}

impl Easel {
    pub fn new(gpu: Gpu, graphics: &Graphics) -> Self {
        let eye_pixels = if gpu.is_software() { SOFTWARE_EYE_PIXELS } else { EYE_PIXELS };
        let eye_pixels = eye_pixels.map(|side| (side as f32 * graphics.render_scale) as u32);
        let mut target = Offscreen::new(&gpu, eye_pixels, 2, graphics);
        target.output.copies_depth = graphics.depth;
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
        let depth = texture_descriptor(eye_pixels, 1, DEPTH_FORMAT, usage);
        let depths = graphics
            .depth
            .then(|| [(); 2].map(|()| whole_view(&gpu.device.create_texture(&depth))));
        Self { target, gpu, graphics: graphics.clone(), eye_pixels, depths }
    }

    pub fn describe(&self) -> Drawing {
        Drawing {
            adapter: self.gpu.adapter.get_info().name,
            is_software: self.gpu.is_software(),
            eye_pixels: self.eye_pixels,
            msaa: self.target.output.samples,
            single_pass: self.target.output.both_eyes_at_once,
        }
    }

    /// Just as live play does it.
    pub fn load(&self, setup: &Setup, scenery: Model) -> Result<Playset> {
        let screen = (&self.gpu, self.target.output, Display::Headset);
        let begin = || live::begin(&mut Company::Alone, setup, &Default::default());
        Playset::new((setup, scenery), screen, Default::default(), begin)
    }

    pub fn draw(&self, renderer: &mut Renderer, scene: &Scene) -> Result<Drawn> {
        let (eyes, targets, began) = (Eye::pair(scene.head), self.target.targets(), Instant::now());
        renderer.copy_depth_to(self.depths.clone());
        let (cull, ()) = Cost::of(|| renderer.cull(scene, &eyes));
        let (submit, work) = Cost::of(|| renderer.submit(scene, &eyes, &targets));
        self.gpu.wait()?;
        let whole_ms = began.elapsed().as_secs_f64() * 1e3;
        let gpu_ms = renderer.take_times().gpu.map(|seconds| f64::from(seconds) * 1e3);
        Ok(Drawn { cull, submit, whole_ms, gpu_ms, work })
    }
}

impl Drawn {
    pub fn encode_ms(&self) -> f64 {
        self.cull.ms + self.submit.ms
    }
}
