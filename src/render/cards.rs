//! Turns cards into textures, and keeps each for as long as it is shown.

use std::collections::HashMap;
use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, FontId, Painter, Rect, Stroke, StrokeKind, vec2};
use wgpu::BindingResource;

use super::pipelines::Layouts;
use super::resources::{IMAGE_FORMAT, Images, bind, flat_view};
use super::{Canvas, Gpu};
use crate::scene::{Card, Panel};

const BACKGROUND: Color32 = Color32::from_rgb(10, 14, 24);
const INK: Color32 = Color32::from_rgb(236, 240, 248);
/// No card could show more, and laying more out would stall a frame.
const MOST_CHARACTERS: usize = 1500;

pub struct Cards {
    canvas: Canvas,
    painted: HashMap<Arc<Card>, wgpu::BindGroup>,
}

impl Cards {
    pub fn new(gpu: &Gpu) -> Self {
        Self { canvas: Canvas::new(gpu, IMAGE_FORMAT), painted: HashMap::new() }
    }

    pub fn update(&mut self, gpu: &Gpu, layouts: &Layouts, images: &Images, panels: &[Panel]) {
        self.painted.retain(|card, _| panels.iter().any(|panel| panel.card == *card));
        for Panel { card, .. } in panels {
            self.painted.entry(card.clone()).or_insert_with(|| {
                let fill = |texture: &_| {
                    self.canvas
                        .paint(gpu, &flat_view(texture, 0, 0), 1.0, |painter| paint(card, painter))
                };
                let view = images.create(gpu, card.pixels, fill);
                bind(
                    &gpu.device,
                    &layouts.card,
                    [
                        BindingResource::TextureView(&view),
                        BindingResource::Sampler(&images.clamped),
                    ],
                )
            });
        }
    }

    pub fn get(&self, card: &Card) -> Option<&wgpu::BindGroup> {
        self.painted.get(card)
    }
}

fn paint(card: &Card, painter: &Painter) {
    let whole = painter.clip_rect();
    let unit = whole.width() / 100.0;
    let [red, green, blue] = card.accent;
    let accent = Color32::from_rgb(red, green, blue);
    painter.rect(whole, unit, BACKGROUND, Stroke::new(0.35 * unit, accent), StrokeKind::Inside);
    painter.rect_filled(
        Rect::from_min_size(whole.min, vec2(1.6 * unit, whole.height())),
        0.0,
        accent,
    );

    let room = whole.shrink2(vec2(5.0, 3.0) * unit);
    let mut sizes =
        [6.4, 5.8, 5.2, 4.6, 4.0, 3.4, 2.8, 2.2].into_iter().map(|size| size * unit).peekable();
    while let Some(size) = sizes.next() {
        let text = painter.layout_job(lay_out(card, accent, size, room.width()));
        if text.size().y <= room.height() || sizes.peek().is_none() {
            let corner = room.left_center() - vec2(0.0, text.size().y.min(room.height()) / 2.0);
            // The font is light, and a headset's lenses thin it further.
            for nudge in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0)] {
                painter.galley(corner + nudge, text.clone(), INK);
            }
            return;
        }
    }
}

fn lay_out(card: &Card, accent: Color32, size: f32, width: f32) -> LayoutJob {
    let style = |size: f32, colour| TextFormat {
        line_height: Some(size * 1.28),
        ..TextFormat::simple(FontId::proportional(size), colour)
    };
    let clipped = |text: &str| text.chars().take(MOST_CHARACTERS).collect::<String>();
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    job.append(
        &clipped(&card.title).to_uppercase(),
        0.0,
        TextFormat { extra_letter_spacing: size * 0.12, ..style(size * 1.4, accent) },
    );
    for line in clipped(&card.body).lines() {
        let (label, rest) = line.split_at(line.find(": ").map_or(0, |colon| colon + 1));
        job.append("\n", 0.0, style(size, INK));
        job.append(label, 0.0, style(size, accent));
        job.append(rest, 0.0, style(size, INK));
    }
    job
}
