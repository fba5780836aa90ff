//! A scene into pixels. It is handed its device, and knows nothing of the game.

mod batches;
mod canvas;
mod cards;
mod draw_list;
mod gpu;
mod images;
mod indirect;
mod lighting;
mod materials;
mod miniature;
mod mirror;
mod offscreen;
mod pass;
mod pipelines;
mod resources;
mod shadows;

use bytemuck::Zeroable;
use glam::{Mat4, Vec3};
use wgpu::{BufferUsages, RenderPass, TextureView};

use crate::content::model::Model;
use crate::scene::{Eye, MOST_BONES, Scene};
use crate::settings::Graphics;
use batches::Batches;
use cards::Cards;
use draw_list::DrawList;
use images::Images;
use indirect::Indirect;
use lighting::Lights;
use materials::Materials;
use miniature::Tabletop;
use pass::{FrameUniform, Scratch};
use pipelines::{Finish, Layouts, Pipelines};
use resources::Stream;
use shadows::{MovingShadows, Shadows};

pub use canvas::Canvas;
pub use gpu::{Gpu, no_gpu};
pub use lighting::MOST_LAMPS_IN_A_CELL;
pub use mirror::Mirror;
pub use offscreen::Offscreen;
pub use resources::{flat_view, texture_descriptor, whole_view};
pub use shadows::MOST_LAMPS;

/// The kind of target that a renderer draws into.
#[derive(Clone, Copy, Debug)]
pub struct Output {
    pub format: wgpu::TextureFormat,
    pub samples: u32,
    /// One target of two layers, and not one target for each eye.
    pub both_eyes_at_once: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub draw_calls: u32,
    /// For each eye.
    pub triangles: u32,
}

pub struct Renderer {
    output: Output,
    layouts: Layouts,
    pipelines: Pipelines,
    images: Images,
    materials: Materials,
    batches: Batches,
    shadows: Shadows,
    moving_shadows: MovingShadows,
    indirect: Indirect,
    lights: Lights,
    bones: wgpu::Buffer,
    cards: Cards,
    list: DrawList,
    /// One for each pass.
    frames: [(wgpu::Buffer, wgpu::BindGroup); 2],
    placements: Stream,
    /// Those that walls hide, and those that they do not.
    glows: [Stream; 2],
    panels: Stream,
    blots: Stream,
    /// The lamps that have one, and how many they are.
    shafts: (Stream, u32),
    tabletop: Tabletop,
    scratch: Option<Scratch>,
    gpu: Gpu,
}

impl Output {
    pub fn new(format: wgpu::TextureFormat, both_eyes_at_once: bool, graphics: &Graphics) -> Self {
        Self { format, samples: if graphics.msaa { 4 } else { 1 }, both_eyes_at_once }
    }
}

impl Renderer {
    pub fn new(gpu: &Gpu, output: Output, graphics: &Graphics, level: &Model, kit: &Model) -> Self {
        let (device, images) = (&gpu.device, Images::new(gpu));
        let layouts = Layouts::new(device);
        let materials = Materials::new(gpu, &layouts, &images, [level, kit]);
        let batches = Batches::new(gpu, &materials.looks, level, kit);
        let lamps = lighting::shade(&level.lamps, graphics.shadows);
        let bones = resources::buffer(
            device,
            BufferUsages::STORAGE | BufferUsages::COPY_DST,
            &vec![Mat4::IDENTITY; MOST_BONES],
        );
        let shadows = Shadows::new(gpu, &lamps, &batches, &bones);
        let (moving_shadows, indirect) =
            (MovingShadows::new(gpu, &shadows), Indirect::new(gpu, level));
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
            pipelines: Pipelines::new(device, &layouts, output),
            lights: Lights::new(gpu, &layouts, lamps, (&shadows, &moving_shadows, &indirect)),
            materials,
            moving_shadows,
            indirect,
            batches,
            bones,
            cards: Cards::new(gpu),
            list: DrawList::default(),
            placements: Stream::new(device),
            glows: [(); 2].map(|()| Stream::new(device)),
            panels: Stream::new(device),
            blots: Stream::new(device),
            shafts: (Stream::new(device), 0),
            tabletop: Tabletop::new(device),
            scratch: None,
            gpu: gpu.clone(),
            layouts,
            images,
            shadows,
            frames,
        }
    }

    /// Draws one or two eyes: into one layered target, or into a target for each.
    pub fn draw(&mut self, scene: &Scene, eyes: &[Eye], targets: &[&TextureView]) -> Work {
        let (commands, work) = self.encode(scene, eyes, targets);
        self.gpu.queue.submit([commands]);
        work
    }

    pub fn encode(
        &mut self,
        scene: &Scene,
        eyes: &[Eye],
        targets: &[&TextureView],
    ) -> (wgpu::CommandBuffer, Work) {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.upload(scene, eyes);
        let draw_calls = match scene.miniature {
            Some(_) => 0,
            None => {
                self.shadows.refresh(&self.gpu, &mut encoder, &self.batches, &scene.instances)
                    + self.moving_shadows.draw(
                        &self.gpu,
                        &mut encoder,
                        &self.shadows,
                        &self.batches,
                    )
            }
        };
        let target = targets[0].texture();
        let scratch = self.scratch.take().filter(|scratch| scratch.fits(target));
        let scratch = scratch.unwrap_or_else(|| Scratch::new(&self.gpu, target, self.output));
        let mut work = Work { draw_calls, triangles: 0 };
        for (index, (&target, (uniform, group))) in targets.iter().zip(&self.frames).enumerate() {
            self.gpu.queue.write_buffer(
                uniform,
                0,
                bytemuck::bytes_of(&FrameUniform::new(scene, &eyes[index..])),
            );
            let mut pass = scratch.begin_pass(&mut encoder, target, self.output);
            pass.set_bind_group(0, group, &[]);
            work.draw_calls += self.draw_scene(&mut pass, scene);
        }
        self.scratch = Some(scratch);
        let triangles = |draw: &draw_list::Draw| draw.indices.len() / 3 * draw.placements.len();
        work.triangles = self.list.draws.iter().map(triangles).sum::<usize>() as u32;
        (encoder.finish(), work)
    }

    /// For a still picture: in play, bounced light follows its lamps a few frames behind.
    pub fn wait_for_light(&mut self, scene: &Scene) {
        self.indirect.put_out(&self.gpu, &scene.dark_lamps);
        self.indirect.finish(&self.gpu);
    }

    fn upload(&mut self, scene: &Scene, eyes: &[Eye]) {
        self.cards.update(&self.gpu, &self.layouts, &self.images, &scene.panels);
        self.list.fill(&self.batches, scene, eyes);
        self.placements.write(&self.gpu, &self.list.placements);
        self.blots.write(&self.gpu, &self.list.blots);
        match &scene.miniature {
            Some(miniature) => self.tabletop.upload(&self.gpu, miniature),
            None => self.light(scene, eyes[0].pose.position),
        }
        self.gpu.queue.write_buffer(&self.bones, 0, bytemuck::cast_slice(&scene.bones));
        self.glows[0].write(&self.gpu, &scene.glows);
        self.glows[1].write(&self.gpu, &scene.glows_on_top);
        let quads = scene.panels.iter().map(|panel| {
            [
                panel.pose.position,
                panel.pose.right() * panel.size.x / 2.0,
                panel.pose.up() * panel.size.y / 2.0,
            ]
        });
        self.panels.write(&self.gpu, &quads.collect::<Vec<[Vec3; 3]>>());
    }

    fn light(&mut self, scene: &Scene, eye: Vec3) {
        let (gpu, dark) = (&self.gpu, &scene.dark_lamps);
        self.indirect.put_out(gpu, dark);
        let level = (&self.shadows, &self.batches, &self.indirect);
        self.moving_shadows.choose(level, &scene.instances, dark, eye);
        self.lights.update(gpu, dark, &self.moving_shadows.chosen);
        let shafts: Vec<_> = self.lights.with_shafts().collect();
        self.shafts.0.write(gpu, &shafts);
        self.shafts.1 = shafts.len() as u32;
    }

    /// Returns the number of draw calls, as do the rest of these.
    fn draw_scene(&self, pass: &mut RenderPass<'_>, scene: &Scene) -> u32 {
        let solid = self.list.draws.partition_point(|draw| draw.look.finish < Finish::Blended);
        let is_veiled = scene.fade.w > 0.0 || scene.vignette > 0.0;
        self.draw_surfaces(pass, &self.list.draws[..solid])
            + self.draw_surroundings(pass, scene)
            + self.draw_surfaces(pass, &self.list.draws[solid..])
            + self.draw_lit(pass, &self.pipelines.blot, &self.blots, scene.blots.len() as u32)
            + self.draw_glows(pass, scene, false)
            + draw_quads(pass, &self.pipelines.veil, is_veiled.into())
            + self.draw_panels(pass, scene, true)
            + self.draw_glows(pass, scene, true)
    }

    fn draw_surroundings(&self, pass: &mut RenderPass<'_>, scene: &Scene) -> u32 {
        if let Some(miniature) = &scene.miniature {
            return draw_quads(pass, &self.pipelines.table, 1)
                + self.tabletop.draw(pass, &self.pipelines, miniature);
        }
        draw_quads(pass, &self.pipelines.sky, 1)
            + self.draw_panels(pass, scene, false)
            + self.draw_lit(pass, &self.pipelines.shaft, &self.shafts.0, self.shafts.1)
    }

    fn draw_surfaces(&self, pass: &mut RenderPass<'_>, draws: &[draw_list::Draw]) -> u32 {
        self.batches.bind(pass, self.placements.slice());
        for draw in draws {
            pass.set_pipeline(&self.pipelines.surfaces[draw.look.finish as usize]);
            pass.set_bind_group(1, &self.lights.group, &[]);
            pass.set_bind_group(2, &self.materials.image_sets[draw.look.image_set], &[]);
            pass.draw_indexed(draw.indices.clone(), 0, draw.placements.clone());
        }
        draws.len() as u32
    }

    fn draw_lit(
        &self,
        pass: &mut RenderPass<'_>,
        pipeline: &wgpu::RenderPipeline,
        quads: &Stream,
        count: u32,
    ) -> u32 {
        pass.set_bind_group(1, &self.lights.group, &[]);
        pass.set_vertex_buffer(0, quads.slice());
        draw_quads(pass, pipeline, count)
    }

    fn draw_glows(&self, pass: &mut RenderPass<'_>, scene: &Scene, on_top: bool) -> u32 {
        let (pipeline, glows) = match on_top {
            true => (&self.pipelines.glow_on_top, &scene.glows_on_top),
            false => (&self.pipelines.glow, &scene.glows),
        };
        pass.set_vertex_buffer(0, self.glows[usize::from(on_top)].slice());
        draw_quads(pass, pipeline, glows.len() as u32)
    }

    fn draw_panels(&self, pass: &mut RenderPass<'_>, scene: &Scene, on_top: bool) -> u32 {
        pass.set_pipeline(if on_top {
            &self.pipelines.panel_on_top
        } else {
            &self.pipelines.panel
        });
        pass.set_vertex_buffer(0, self.panels.slice());
        let mut draw_calls = 0;
        for (index, panel) in (0..).zip(&scene.panels).filter(|(_, panel)| panel.on_top == on_top) {
            pass.set_bind_group(1, self.cards.get(&panel.card), &[]);
            pass.draw(0..4, index..index + 1);
            draw_calls += 1;
        }
        draw_calls
    }
}

fn draw_quads(pass: &mut RenderPass<'_>, pipeline: &wgpu::RenderPipeline, count: u32) -> u32 {
    if count > 0 {
        pass.set_pipeline(pipeline);
        pass.draw(0..4, 0..count);
    }
    count.min(1)
}
