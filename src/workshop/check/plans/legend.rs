//! The key under the plans, and their scale bar.

use glam::{UVec2, Vec2};

use super::canvas::{Canvas, Pen};
use super::symbols::{self, Symbol};
use super::{Subject, ink, marks};

const TEXT_SIZE: f32 = 15.0;
/// Of each entry.
const SLOT: Vec2 = Vec2::new(208.0, 30.0);
const SAMPLE_WIDTH: f32 = 36.0;
const LONGEST_SCALE_BAR: f32 = 240.0;

#[derive(Clone, Copy)]
enum Sample {
    Light,
    Unreached,
    Line(Pen),
    Mark(Symbol),
}

const SURFACES: [(Sample, &str); 14] = [
    (Sample::Light, "Dark to fully lit"),
    (Sample::Unreached, "Floor out of reach"),
    (Sample::Line(symbols::WALL), "Wall"),
    (Sample::Line(symbols::DOOR), "Door"),
    (Sample::Line(symbols::LOCKED), "Locked door"),
    (Sample::Line(symbols::GATE), "Gate"),
    (Sample::Line(symbols::GLASS), "Glass"),
    (Sample::Line(symbols::MIRROR), "Mirror"),
    (Sample::Line(symbols::HOLD), "Holds"),
    (Sample::Line(symbols::PATROL), "Patrol"),
    (Sample::Line(symbols::WAY_IN), "Walk to a site"),
    (Sample::Line(symbols::WAY_OUT), "Walk to an exit"),
    (Sample::Line(symbols::LEAP), "Other move"),
    (Sample::Line(symbols::SIDE_WAY), "Way to anything else"),
];

pub fn draw(width: u32, subject: &Subject<'_>) -> Canvas {
    let is_used = |&(symbol, _): &(Symbol, &str)| {
        let mut entities = subject.game.stage.level.entities.iter();
        entities.any(|entity| marks::symbol_of(&entity.kind) == Some(symbol))
            || (symbol == Symbol::Fault && !subject.blamed.is_empty())
    };
    let marks =
        Symbol::ALL.into_iter().rev().filter(is_used).map(|(it, word)| (Sample::Mark(it), word));
    let entries: Vec<_> = SURFACES.into_iter().chain(marks).collect();
    let rows = entries.len().div_ceil(((width as f32 / SLOT.x) as usize).max(1));
    let mut canvas = Canvas::new(UVec2::new(width, (rows as f32 * SLOT.y) as u32 + 8), ink::PAPER);
    for (index, (sample, words)) in entries.into_iter().enumerate() {
        let slot = Vec2::new((index / rows) as f32, (index % rows) as f32 + 0.5);
        let at = slot * SLOT + Vec2::new(2.0, 4.0);
        sample.draw(&mut canvas, at);
        canvas.write(words, at + Vec2::new(SAMPLE_WIDTH + 10.0, 5.0), TEXT_SIZE, ink::FAINT_TEXT);
    }
    canvas
}

/// `end` is its right end.
pub fn draw_scale_bar(canvas: &mut Canvas, end: Vec2, pixels_a_metre: f32) {
    let lengths = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    let fits = |&metres: &u32| metres as f32 * pixels_a_metre <= LONGEST_SCALE_BAR;
    let metres = lengths.take_while(fits).last().unwrap_or(1);
    let (start, tick) = (end - Vec2::X * metres as f32 * pixels_a_metre, Vec2::NEG_Y * 8.0);
    canvas.line(&[start + tick, start, end, end + tick], Pen::solid(ink::TEXT, 2.0));
    let words = format!("{metres} m");
    let left = start - Vec2::X * (canvas.width_of(&words, TEXT_SIZE) + 10.0);
    canvas.write(&words, left, TEXT_SIZE, ink::TEXT);
}

impl Sample {
    /// `left` is the middle of its left side.
    fn draw(self, canvas: &mut Canvas, left: Vec2) {
        let at = |across: f32, down: f32| left + Vec2::new(across * SAMPLE_WIDTH, down * 8.0);
        let patch = |from: f32, to: f32| [at(from, -1.0), at(to, -1.0), at(to, 1.0), at(from, 1.0)];
        match self {
            Self::Line(pen) => canvas.line(&[at(0.0, 0.0), at(1.0, 0.0)], pen),
            Self::Mark(symbol) => symbol.draw(canvas, at(0.5, 0.0), Vec2::X),
            Self::Light => {
                for (band, ink) in ink::LIGHT.into_iter().enumerate() {
                    canvas.shape(&patch(band as f32 / ink::LIGHT.len() as f32, 1.0), ink);
                }
            }
            Self::Unreached => {
                canvas.shape(&patch(0.0, 1.0), ink::LIGHT[0]);
                let strokes = [0.0, 0.19, 0.38, 0.57].map(|it| [at(it, 1.0), at(it + 0.43, -1.0)]);
                canvas.lines(strokes, Pen::solid(ink::UNREACHED, 1.2));
            }
        }
    }
}
