//! Paints the tiles of a panel or a menu.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::lettering::{BACKGROUND, INK, fitted, lay_out, write};
use crate::scene::{Style, Tile};

const PLATE: Color32 = Color32::from_rgb(30, 36, 60);
const FADED: Color32 = Color32::from_rgb(118, 124, 144);
const WARNING: Color32 = Color32::from_rgb(255, 120, 105);
const CHARGE: Color32 = Color32::from_rgb(24, 122, 84);
/// In units of the grid. The smallest is 1.5 degrees high on the drone's panel.
const LABEL_SIZES: [f32; 4] = [5.4, 4.8, 4.2, 3.6];
const TEXT_SIZES: [f32; 4] = [4.4, 3.9, 3.4, 2.8];
const NOTE_SIZE: f32 = 3.7;

/// A rectangle with two corners cut off, like the game's own signs and plates.
fn chamfered(area: Rect, cut: f32, fill: Color32, stroke: Stroke) -> Shape {
    let corners = vec![
        area.left_top() + vec2(cut, 0.0),
        area.right_top(),
        area.right_bottom() - vec2(0.0, cut),
        area.right_bottom() - vec2(cut, 0.0),
        area.left_bottom(),
        area.left_top() + vec2(0.0, cut),
    ];
    Shape::convex_polygon(corners, fill, stroke)
}

pub fn paint(tiles: &[Tile], accent: Color32, painter: &Painter) {
    let unit = painter.clip_rect().width() / 100.0;
    let whole = painter.clip_rect().shrink(0.4 * unit);
    painter.add(chamfered(whole, 3.5 * unit, BACKGROUND, Stroke::new(0.4 * unit, accent)));
    for tile in tiles {
        let [left, top, width, height] = tile.area.map(|units| f32::from(units) * unit);
        let area = Rect::from_min_size(Pos2::new(left, top), vec2(width, height));
        let plain = |words: &str, sizes: &[f32], colour: Color32, align: Align2| {
            let text = fitted(painter, sizes, unit, area, |size| {
                lay_out("", words, [accent, colour], size, area.width())
            });
            write(painter, align.align_size_within_rect(text.size(), area).min, text);
        };
        match tile.style {
            Style::Heading => {
                plain(&tile.label.to_uppercase(), &[7.0, 5.6, 4.2], accent, Align2::LEFT_CENTER)
            }
            Style::Text => plain(&tile.label, &TEXT_SIZES, INK, Align2::LEFT_CENTER),
            Style::Warning => {
                plain(&format!("!  {}", tile.label), &TEXT_SIZES, WARNING, Align2::LEFT_CENTER)
            }
            Style::Meter(percent) => {
                painter.rect_filled(area, 0.0, PLATE);
                painter.rect_filled(
                    area.with_max_x(left + width * f32::from(percent.min(100)) / 100.0),
                    0.0,
                    CHARGE,
                );
                plain(&tile.label, &TEXT_SIZES, INK, Align2::CENTER_CENTER);
            }
            Style::Mark([red, green, blue]) => {
                painter.rect_filled(area, 0.0, Color32::from_rgb(red, green, blue));
            }
            Style::Button | Style::Chosen | Style::Dimmed => {
                button(tile, area, unit, accent, painter)
            }
        }
    }
}

fn button(tile: &Tile, area: Rect, unit: f32, accent: Color32, painter: &Painter) {
    let (fill, ink, note_ink) = match tile.style {
        Style::Chosen => (accent, BACKGROUND, BACKGROUND),
        Style::Dimmed => (BACKGROUND, FADED, FADED),
        _ if tile.is_pointed_at => (PLATE.lerp_to_gamma(accent, 0.3), INK, INK),
        _ => (PLATE, INK, accent),
    };
    let edge = if tile.is_pointed_at {
        Stroke::new(0.6 * unit, INK)
    } else {
        Stroke::new(0.2 * unit, PLATE.lerp_to_gamma(accent, 0.3))
    };
    painter.add(chamfered(area, 1.8 * unit, fill, edge));

    let room = area.shrink(unit);
    let line = |words: &str, sizes: &[f32], colour| {
        fitted(painter, sizes, unit, room, |size| {
            lay_out("", words, [colour; 2], size, f32::INFINITY)
        })
    };
    let label = line(&tile.label, &LABEL_SIZES, ink);
    let note = (!tile.note.is_empty()).then(|| line(&tile.note, &[NOTE_SIZE, 3.0], note_ink));
    let lines = [Some(label), note];
    let mut top =
        area.center().y - lines.iter().flatten().map(|text| text.size().y).sum::<f32>() / 2.0;
    for text in lines.into_iter().flatten() {
        let size = text.size();
        write(painter, Pos2::new(area.center().x - size.x / 2.0, top), text);
        top += size.y;
    }
}
