//! Lines, shapes and words, in pixels.

use ab_glyph::{Font, FontRef, OutlineCurve};
use glam::{UVec2, Vec2};
use image::RgbImage;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke,
    StrokeDash, Transform,
};

use super::ink::{self, Ink};

/// The font is a light one, and is drawn this much thicker.
const EMBOLDENING: f32 = 0.035;
const HALO: f32 = 3.5;

pub struct Canvas {
    pixmap: Pixmap,
    font: FontRef<'static>,
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub ink: Ink,
    pub width: f32,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f32; 2]>,
}

impl Pen {
    pub const fn solid(ink: Ink, width: f32) -> Self {
        Self { ink, width, dashes: None }
    }
}

impl Canvas {
    pub fn new(size: UVec2, [red, green, blue, _]: Ink) -> Self {
        let mut pixmap = Pixmap::new(size.x.max(1), size.y.max(1)).expect("plans are small");
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        let font = FontRef::try_from_slice(epaint_default_fonts::UBUNTU_LIGHT);
        Self { pixmap, font: font.expect("the built-in font parses") }
    }

    pub fn size(&self) -> Vec2 {
        UVec2::new(self.pixmap.width(), self.pixmap.height()).as_vec2()
    }

    /// In rows, from the top.
    pub fn pixels(&mut self) -> &mut [Ink] {
        self.pixmap.data_mut().as_chunks_mut().0
    }

    pub fn paste(&mut self, other: &Self, at: UVec2) {
        let (x, y, paint) = (at.x as i32, at.y as i32, PixmapPaint::default());
        self.pixmap.draw_pixmap(x, y, other.pixmap.as_ref(), &paint, Transform::identity(), None);
    }

    pub fn line(&mut self, points: &[Vec2], pen: Pen) {
        self.lines([points], pen);
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = impl AsRef<[Vec2]>>, pen: Pen) {
        if let Some(path) = path_of(lines) {
            self.stroke(&path, pen);
        }
    }

    pub fn shape(&mut self, corners: &[Vec2], ink: Ink) {
        if let Some(path) = path_of([corners]) {
            self.fill(&path, ink);
        }
    }

    /// `at` is the left end of the baseline. A halo of the paper's colour keeps it legible anywhere.
    pub fn write(&mut self, text: &str, at: Vec2, size: f32, ink: Ink) {
        let Some(path) = self.lettering(text, at.round(), size).0.finish() else { return };
        self.stroke(&path, Pen::solid(ink::PAPER, HALO));
        self.fill(&path, ink);
        self.stroke(&path, Pen::solid(ink, EMBOLDENING * size));
    }

    pub fn width_of(&self, text: &str, size: f32) -> f32 {
        self.lettering(text, Vec2::ZERO, size).1
    }

    pub fn into_image(mut self) -> RgbImage {
        let (width, height, pixels) = (self.pixmap.width(), self.pixmap.height(), self.pixels());
        RgbImage::from_fn(width, height, |x, y| {
            let [red, green, blue, _] = pixels[(y * width + x) as usize];
            [red, green, blue].into()
        })
    }

    fn stroke(&mut self, path: &Path, Pen { ink, width, dashes }: Pen) {
        let dash = dashes.and_then(|dashes| StrokeDash::new(dashes.into(), 0.0));
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, dash, line_cap, line_join, ..Stroke::default() };
        self.pixmap.stroke_path(path, &paint(ink), &stroke, Transform::identity(), None);
    }

    fn fill(&mut self, path: &Path, ink: Ink) {
        self.pixmap.fill_path(path, &paint(ink), FillRule::Winding, Transform::identity(), None);
    }

    /// The outlines, and their width.
    fn lettering(&self, text: &str, start: Vec2, size: f32) -> (PathBuilder, f32) {
        let scale = size / self.font.units_per_em().unwrap_or(1000.0);
        let (mut path, mut at) = (PathBuilder::new(), start);
        for glyph in text.chars().map(|character| self.font.glyph_id(character)) {
            let place = |point: ab_glyph::Point| at + Vec2::new(point.x, -point.y) * scale;
            let mut pen = None;
            for curve in self.font.outline(glyph).into_iter().flat_map(|outline| outline.curves) {
                let [from, first, second, to] = match curve {
                    OutlineCurve::Line(a, b) => [a, a, b, b].map(place),
                    OutlineCurve::Cubic(a, b, c, d) => [a, b, c, d].map(place),
                    OutlineCurve::Quad(a, b, c) => {
                        let [a, b, c] = [a, b, c].map(place);
                        [a, a.lerp(b, 2.0 / 3.0), c.lerp(b, 2.0 / 3.0), c]
                    }
                };
                if pen.replace(to) != Some(from) {
                    path.move_to(from.x, from.y);
                }
                path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }
            at.x += self.font.h_advance_unscaled(glyph) * scale;
        }
        (path, at.x - start.x)
    }
}

fn paint([red, green, blue, opacity]: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

fn path_of(lines: impl IntoIterator<Item = impl AsRef<[Vec2]>>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for line in lines {
        let Some((first, rest)) = line.as_ref().split_first() else { continue };
        path.move_to(first.x, first.y);
        rest.iter().for_each(|point| path.line_to(point.x, point.y));
    }
    path.finish()
}
