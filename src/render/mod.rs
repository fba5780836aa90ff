//! A scene into pixels. It is handed its device, and knows nothing of the game.

mod batches;
mod canvas;
mod cards;
mod depth_copy;
mod draw_list;
mod drawing;
mod gpu;
mod images;
mod indirect;
mod lenses;
mod lighting;
mod materials;
mod miniature;
mod mirror;
mod offscreen;
mod parcel;
mod pass;
mod pipelines;
mod reach;
mod resources;
mod rooms;
mod scenery;
mod shadows;
mod stopwatch;
mod vision;

use std::sync::Arc;
use std::time::Instant;

use bytemuck::Zeroable;
use glam::Mat4;
use tracing::trace_span;
use wgpu::{BufferUsages, TextureView};

use crate::content::lamp::Lamp;
use crate::content::model::Model;
use crate::scene::{Eye, MOST_BONES, Scene};
use crate::settings::Graphics;
use crate::threads::joined;
use batches::Batches;
use cards::Cards;
use depth_copy::DepthCopy;
use draw_list::DrawList;
use images::Images;
use indirect::Indirect;
use lighting::Lights;
use materials::Materials;
use miniature::Tabletop;
use parcel::{List, Parcel};
use pass::{FrameUniform, Scratch};
use pipelines::{Layouts, Pipelines};
use reach::Reach;
use resources::Stream;
use rooms::Rooms;
use shadows::{Shadows, Situation};
use stopwatch::Stopwatch;
use vision::Vision;

pub use canvas::Canvas;
pub use gpu::{Gpu, no_gpu};
pub use lenses::Lenses;
pub use lighting::MOST_LAMPS_IN_A_CELL;
pub use mirror::Mirror;
pub use offscreen::Offscreen;
pub use pipelines::DEPTH_FORMAT;
pub use resources::{flat_view, texture_descriptor, whole_view};
pub use shadows::MOST_LAMPS;

/// The kind of target that a renderer draws into.
#[derive(Clone, Copy, Debug)]
pub struct Output {
    pub format: wgpu::TextureFormat,
    pub samples: u32,
    /// One target of two layers, and not one target for each eye.
    pub both_eyes_at_once: bool,
    /// Whether [`Renderer::copy_depth_to`] may be called.
    pub copies_depth: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub draw_calls: u32,
    /// For each eye.
    pub triangles: u32,
}

/// In seconds.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    /// To cull, encode and submit the last frame.
    pub encoding: f32,
    /// Of a frame or two before that, if one has been timed since this was last asked for.
    pub gpu: Option<f32>,
}

pub struct Renderer {
    output: Output,
    pipelines: Pipelines,
    /// What makes the images' smaller levels, until the first frame.
    unsubmitted: Vec<wgpu::CommandBuffer>,
    materials: Materials,
    batches: Batches,
    shadows: Shadows,
    reaches: Vec<Reach>,
    vision: Vision,
    indirect: Indirect,
    lights: Lights,
    bones: wgpu::Buffer,
    cards: Cards,
    list: DrawList,
    /// One for each pass.
    frames: [(wgpu::Buffer, wgpu::BindGroup); 2],
    parcel: Parcel,
    tabletop: Tabletop,
    lenses: Lenses,
    hidden: Stream,
    stopwatch: Option<Stopwatch>,
    encoding_seconds: f32,
    scratch: Option<Scratch>,
    depth_copy: Option<DepthCopy>,
    depth_targets: Option<[TextureView; 2]>,
    gpu: Gpu,
}

impl Output {
    pub fn new(format: wgpu::TextureFormat, both_eyes_at_once: bool, graphics: &Graphics) -> Self {
        Self {
            format,
            samples: if graphics.msaa { 4 } else { 1 },
            both_eyes_at_once,
            copies_depth: false,
        }
    }
}

impl Renderer {
    /// It submits nothing, so any thread may call it while another draws.
    pub fn new(gpu: &Gpu, output: Output, graphics: &Graphics, level: &Model, kit: &Model) -> Self {
        Self::with_walls_of(level, gpu, output, graphics, [level, kit])
    }

    /// Only the walls of `hiding` are relied on to hide things.
    pub fn with_walls_of(
        hiding: &Model,
        gpu: &Gpu,
        output: Output,
        graphics: &Graphics,
        models @ [level, _]: [&Model; 2],
    ) -> Self {
        let _span = trace_span!("prepare to draw").entered();
        let (device, mut images) = (&gpu.device, Images::new(gpu));
        let layouts = Layouts::new(device);
        let (indirect, materials, rooms, batches, pipelines) = std::thread::scope(|scope| {
            let indirect = scope.spawn(|| Indirect::new(gpu, level));
            let materials = Materials::new(gpu, &layouts, &mut images, models);
            let rooms = Arc::new(Rooms::of(hiding));
            let batches = Batches::new(gpu, &materials.looks, models, &rooms);
            let has_sun = level.lamps.iter().any(Lamp::is_sun);
            let pipelines = Pipelines::new(device, &layouts, (output, has_sun), batches.uses());
            (joined(indirect), materials, rooms, batches, pipelines)
        });
        let lamps = lighting::shade(&level.lamps, graphics.shadows);
        let reaches: Vec<_> = lamps.into_iter().map(|lamp| Reach::of(lamp, &rooms)).collect();
        let bones = resources::buffer(
            device,
            BufferUsages::STORAGE | BufferUsages::COPY_DST,
            &vec![Mat4::IDENTITY; MOST_BONES],
        );
        let shadows = Shadows::new(gpu, &reaches, &batches, &bones);
        let frames = [(); 2].map(|()| {
            let buffer = resources::buffer(
                device,
                BufferUsages::UNIFORM | BufferUsages::COPY_DST,
                &[FrameUniform::zeroed()],
            );
            let group = resources::bind(
                device,
                &layouts.frame,
                [&buffer, &bones, &materials.table].map(wgpu::Buffer::as_entire_binding),
            );
            (buffer, group)
        });
        Self {
            output,
            pipelines,
            lights: Lights::new(gpu, &layouts, &reaches, &shadows, &indirect),
            list: DrawList::new(&batches),
            vision: Vision::new(&rooms),
            materials,
            reaches,
            indirect,
            batches,
            bones,
            cards: Cards::new(gpu, &layouts.card),
            parcel: Parcel::new(device),
            tabletop: Tabletop::new(device),
            lenses: Lenses::default(),
            hidden: Stream::new(device),
            stopwatch: Stopwatch::new(gpu),
            encoding_seconds: 0.0,
            scratch: None,
            depth_copy: output.copies_depth.then(|| DepthCopy::new(device, output.samples > 1)),
            depth_targets: None,
            gpu: gpu.clone(),
            unsubmitted: images.take_commands().collect(),
            shadows,
            frames,
        }
    }

    pub fn look_through(&mut self, lenses: &Lenses) {
        if self.lenses.hidden != lenses.hidden {
            self.lenses.hidden.clone_from(&lenses.hidden);
            self.hidden.write(&self.gpu, &lenses.corners());
        }
        self.lenses.resolution = lenses.resolution;
    }

    /// For the next frame alone: a flat target of [`DEPTH_FORMAT`] for each eye.
    pub fn copy_depth_to(&mut self, targets: Option<[TextureView; 2]>) {
        self.depth_targets = targets;
    }

    pub fn take_times(&mut self) -> Times {
        let gpu = self.stopwatch.as_mut().and_then(Stopwatch::take_seconds);
        Times { encoding: std::mem::take(&mut self.encoding_seconds), gpu }
    }

    /// Draws one or two eyes: into one layered target, or into a target for each.
    pub fn draw(&mut self, scene: &Scene, eyes: &[Eye], targets: &[&TextureView]) -> Work {
        let began = Instant::now();
        self.cull(scene, eyes);
        let work = self.submit(scene, eyes, targets);
        self.encoding_seconds = began.elapsed().as_secs_f32();
        work
    }

    /// The first half of drawing, which decides everything and asks nothing of wgpu.
    pub fn cull(&mut self, scene: &Scene, eyes: &[Eye]) {
        let _span = trace_span!("cull").entered();
        self.vision.look(eyes);
        let (vision, reaches, batches) = (&self.vision, &*self.reaches, &self.batches);
        self.list.fill(batches, scene, vision);
        if scene.miniature.is_none() {
            let situation = Situation { scene, vision, reaches, batches, indirect: &self.indirect };
            self.lights.plan(&scene.dark_lamps, self.shadows.plan(situation));
            self.lights.hold_back(self.shadows.undrawn());
            self.lights.choose_shafts(reaches, vision);
        }
    }

    /// The second half.
    pub fn submit(&mut self, scene: &Scene, eyes: &[Eye], targets: &[&TextureView]) -> Work {
        let (commands, work) = trace_span!("encode").in_scope(|| self.encode(scene, eyes, targets));
        let commands = self.unsubmitted.drain(..).chain([commands]);
        trace_span!("submit").in_scope(|| self.gpu.queue.submit(commands));
        work
    }

    pub fn encode(
        &mut self,
        scene: &Scene,
        eyes: &[Eye],
        targets: &[&TextureView],
    ) -> (wgpu::CommandBuffer, Work) {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.stopwatch.iter().for_each(|stopwatch| stopwatch.start(&mut encoder));
        trace_span!("upload").in_scope(|| self.upload(scene));
        let draw_calls = match scene.miniature {
            Some(_) => 0,
            None => self.shadows.draw(&mut encoder, &self.batches, &self.parcel),
        };
        let target = targets[0].texture();
        let scratch = self.scratch.take().filter(|scratch| scratch.fits(target));
        let scratch = scratch.unwrap_or_else(|| {
            Scratch::new(&self.gpu, target, self.output, self.depth_copy.as_ref())
        });
        let (depth_targets, drawn) =
            (self.depth_targets.take(), self.lenses.pixels_of([target.width(), target.height()]));
        let mut work = Work { draw_calls, triangles: self.list.triangles() };
        for (index, (&target, (uniform, group))) in targets.iter().zip(&self.frames).enumerate() {
            self.gpu.queue.write_buffer(
                uniform,
                0,
                bytemuck::bytes_of(&FrameUniform::new(scene, &eyes[index..])),
            );
            let mut pass = scratch.begin_pass(&mut encoder, target, self.output);
            pass.set_bind_group(0, group, &[]);
            work.draw_calls += self.draw_lenses(&mut pass, target.texture(), index as u32)
                + self.draw_scene(&mut pass, scene);
            drop(pass);
            if let Some((copy, targets)) = self.depth_copy.as_ref().zip(depth_targets.as_ref()) {
                for (source, target) in scratch.depth_sources.iter().zip(&targets[index..]) {
                    copy.encode(&mut encoder, (source, drawn), target);
                }
            }
        }
        self.stopwatch.iter_mut().for_each(|stopwatch| stopwatch.stop(&mut encoder));
        self.scratch = Some(scratch);
        (encoder.finish(), work)
    }

    pub fn wait_for_cards(&mut self, scene: &Scene) {
        self.cards.paint_all(&self.gpu, &scene.panels);
    }

    /// For a still picture: in play, new cards, doors' shadows and bounced light follow a few frames
    /// behind.
    pub fn catch_up(&mut self, scene: &Scene) {
        self.wait_for_cards(scene);
        self.shadows.catch_up_in_the_next_frame();
        self.indirect.finish(&self.gpu);
        self.indirect.put_out(&self.gpu, &scene.dark_lamps);
        self.indirect.finish(&self.gpu);
    }

    fn upload(&mut self, scene: &Scene) {
        let gpu = &self.gpu;
        self.cards.update(gpu, &scene.panels, &self.list.panels.0);
        if let Some(miniature) = &scene.miniature {
            self.tabletop.upload(gpu, miniature);
        } else {
            self.indirect.put_out(gpu, &scene.dark_lamps);
            self.lights.upload(gpu);
        }
        gpu.queue.write_buffer(&self.bones, 0, bytemuck::cast_slice(&scene.bones));
        self.parcel.pack(List::Placements, &self.list.placements);
        self.parcel.pack(List::ShadowPlacements, self.shadows.placements());
        self.parcel.pack(List::Commands, &self.list.commands);
        self.parcel.pack(List::Blots, &self.list.blots);
        self.parcel.pack(List::Shafts, &self.lights.shafts);
        self.parcel.pack(List::Glows, &scene.glows);
        self.parcel.pack(List::GlowsOnTop, &scene.glows_on_top);
        self.parcel.pack(List::Panels, &self.list.panels.1);
        self.parcel.send(gpu);
    }
}
