//! Lays words out to fit their room, and writes them.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, FontId, Galley, Painter, Pos2, Rect, vec2};

pub const BACKGROUND: Color32 = Color32::from_rgb(10, 14, 24);
pub const INK: Color32 = Color32::from_rgb(236, 240, 248);
const LINE_HEIGHT: f32 = 1.25;
/// No card could show more, and laying more out would stall a frame.
const MOST_CHARACTERS: usize = 1500;

/// At the first of `sizes` that fits, or else the last, cut short.
pub fn fitted(
    painter: &Painter,
    sizes: &[f32],
    unit: f32,
    room: Rect,
    job: impl Fn(f32) -> LayoutJob,
) -> Arc<Galley> {
    let mut texts = sizes.iter().map(|size| painter.layout_job(job(size * unit)));
    texts
        .find(|text| text.size().x <= room.width() + 1.0 && text.size().y <= room.height())
        .unwrap_or_else(|| {
            let size = sizes.last().map_or(unit, |size| size * unit);
            let mut job = job(size);
            job.wrap.max_rows = ((room.height() / (size * LINE_HEIGHT)) as usize).max(1);
            painter.layout_job(job)
        })
}

/// The font is light, and a headset's lenses thin it further.
pub fn write(painter: &Painter, corner: Pos2, text: Arc<Galley>) {
    for nudge in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)] {
        painter.galley(corner + nudge, text.clone(), INK);
    }
}

pub fn lay_out(
    title: &str,
    body: &str,
    [accent, ink]: [Color32; 2],
    size: f32,
    width: f32,
) -> LayoutJob {
    let style = |size: f32, colour| TextFormat {
        line_height: Some(size * LINE_HEIGHT),
        ..TextFormat::simple(FontId::proportional(size), colour)
    };
    let clipped = |text: &str| text.chars().take(MOST_CHARACTERS).collect::<String>();
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    if !title.is_empty() {
        let heading = TextFormat { extra_letter_spacing: size * 0.12, ..style(size * 1.4, accent) };
        job.append(&clipped(title).to_uppercase(), 0.0, heading);
    }
    for line in clipped(body).lines() {
        let (label, rest) = line.split_at(line.find(": ").map_or(0, |colon| colon + 1));
        let feed = if job.is_empty() { "" } else { "\n" };
        for (words, colour) in [(feed, ink), (label, accent), (rest, ink)] {
            job.append(words, 0.0, style(size, colour));
        }
    }
    job
}
