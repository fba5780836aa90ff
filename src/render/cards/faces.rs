//! Paints a card's plate and its words.

use egui::{Color32, Painter, Stroke, StrokeKind, vec2};

use super::lettering::{BACKGROUND, INK, fitted, lay_out, write};
use super::tiles;
use crate::scene::{Card, Face};

pub fn paint(card: &Card, painter: &Painter) {
    let whole = painter.clip_rect();
    let unit = whole.width() / 100.0;
    let [red, green, blue] = card.accent;
    let accent = Color32::from_rgb(red, green, blue);
    let plate = |edge: f32| {
        painter.rect(whole, unit, BACKGROUND, Stroke::new(edge * unit, accent), StrokeKind::Inside)
    };
    match &card.face {
        Face::Tiles(all) => tiles::paint(all, accent, painter),
        Face::Label(words) => {
            plate(2.0);
            let text = fitted(painter, &[34.0, 26.0, 17.0], unit, whole, |size| {
                lay_out("", words, [accent; 2], size, f32::INFINITY)
            });
            write(painter, whole.center() - text.size() / 2.0, text);
        }
        Face::Text { title, body } => {
            plate(0.35);
            painter.rect_filled(whole.with_max_x(1.6 * unit), 0.0, accent);
            let (room, sizes) =
                (whole.shrink2(vec2(5.0, 3.0) * unit), [6.4, 5.8, 5.2, 4.6, 4.0, 3.4, 2.8, 2.2]);
            let text = fitted(painter, &sizes, unit, room, |size| {
                lay_out(title, body, [accent, INK], size, room.width())
            });
            write(
                painter,
                room.left_center() - vec2(0.0, text.size().y.min(room.height()) / 2.0),
                text,
            );
        }
    }
}
