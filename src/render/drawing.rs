//! What a pass draws, in order. Each part returns its number of draw calls.

use std::ops::Range;

use wgpu::RenderPass;

use super::Renderer;
use super::draw_list::Draw;
use super::parcel::List;
use super::pipelines::Finish;
use crate::scene::Scene;

impl Renderer {
    pub(super) fn draw_lenses(
        &self,
        pass: &mut RenderPass<'_>,
        target: &wgpu::Texture,
        number: u32,
    ) -> u32 {
        let [width, height] = self.lenses.pixels_of([target.width(), target.height()]);
        pass.set_viewport(0.0, 0.0, width as f32, height as f32, 0.0, 1.0);
        let count = self.lenses.corner_count();
        if count > 0 {
            pass.set_pipeline(&self.pipelines.hidden);
            pass.set_vertex_buffer(0, self.hidden.slice());
            pass.draw(number * count..(number + 1) * count, 0..1);
        }
        count.min(1)
    }

    pub(super) fn draw_scene(&self, pass: &mut RenderPass<'_>, scene: &Scene) -> u32 {
        let solid = self.list.draws.partition_point(|draw| draw.look.finish < Finish::Blended);
        let is_veiled = scene.fade.w > 0.0 || scene.vignette > 0.0;
        self.draw_surfaces(pass, 0..solid)
            + self.draw_surroundings(pass, scene)
            + self.draw_surfaces(pass, solid..self.list.draws.len())
            + self.draw_lit(pass, &self.pipelines.blot, List::Blots, scene.blots.len() as u32)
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
        let shafts = self.lights.shafts.len() as u32;
        draw_quads(pass, &self.pipelines.sky, 1)
            + self.draw_panels(pass, scene, false)
            + self.draw_lit(pass, &self.pipelines.shaft, List::Shafts, shafts)
    }

    fn draw_surfaces(&self, pass: &mut RenderPass<'_>, numbers: Range<usize>) -> u32 {
        self.batches.bind(pass, self.parcel.slice(List::Placements));
        pass.set_bind_group(1, &self.lights.group, &[]);
        let (mut first, mut draw_calls) = (numbers.start, 0);
        for call in self.list.draws[numbers].chunk_by(Draw::shares_a_call) {
            let draw = &call[0];
            pass.set_pipeline(self.pipelines.surface(draw.look, draw.is_scenery()));
            pass.set_bind_group(2, &self.materials.image_sets[draw.look.image_set], &[]);
            if call.len() == 1 {
                pass.draw_indexed(draw.indices.clone(), 0, draw.placements.clone());
            } else {
                let commands = self.parcel.slice(List::Commands);
                let offset = commands.offset() + size_of_val(&self.list.commands[..first]) as u64;
                pass.multi_draw_indexed_indirect(commands.buffer(), offset, call.len() as u32);
            }
            first += call.len();
            draw_calls += 1;
        }
        draw_calls
    }

    fn draw_lit(
        &self,
        pass: &mut RenderPass<'_>,
        pipeline: &wgpu::RenderPipeline,
        quads: List,
        count: u32,
    ) -> u32 {
        pass.set_bind_group(1, &self.lights.group, &[]);
        pass.set_vertex_buffer(0, self.parcel.slice(quads));
        draw_quads(pass, pipeline, count)
    }

    fn draw_glows(&self, pass: &mut RenderPass<'_>, scene: &Scene, on_top: bool) -> u32 {
        let (pipeline, list, glows) = match on_top {
            true => (&self.pipelines.glow_on_top, List::GlowsOnTop, &scene.glows_on_top),
            false => (&self.pipelines.glow, List::Glows, &scene.glows),
        };
        pass.set_vertex_buffer(0, self.parcel.slice(list));
        draw_quads(pass, pipeline, glows.len() as u32)
    }

    fn draw_panels(&self, pass: &mut RenderPass<'_>, scene: &Scene, on_top: bool) -> u32 {
        pass.set_pipeline(if on_top {
            &self.pipelines.panel_on_top
        } else {
            &self.pipelines.panel
        });
        pass.set_vertex_buffer(0, self.parcel.slice(List::Panels));
        let mut draw_calls = 0;
        for (index, &number) in (0..).zip(&self.list.panels.0) {
            let card =
                self.cards.of_panel(number).filter(|_| scene.panels[number].on_top == on_top);
            let Some(card) = card else { continue };
            pass.set_bind_group(1, card, &[]);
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
