//! Flat things to read: signs, notices, labels and panels.

use std::sync::Arc;

use glam::Vec2;

use crate::math::Pose;

/// Tiles are placed on a grid of this many units across and down.
pub const GRID: [u8; 2] = [100, 75];

/// A card in the world, readable from its +Z side.
#[derive(Clone, Debug)]
pub struct Panel {
    pub card: Arc<Card>,
    pub pose: Pose,
    pub size: Vec2,
    /// Shown through walls and fades.
    pub on_top: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    pub face: Face,
    /// sRGB.
    pub accent: [u8; 3],
    pub pixels: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// What comes before a colon in a line of the body is picked out.
    Text {
        title: String,
        body: String,
    },
    /// A few words, as large as will fit.
    Label(String),
    Tiles(Vec<Tile>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Left, top, width and height, on the [`GRID`].
    pub area: [u8; 4],
    pub style: Style,
    pub label: String,
    /// In smaller letters, under the label.
    pub note: String,
    pub is_pointed_at: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Heading,
    Text,
    Warning,
    Button,
    /// The button of the page or the option that is in force.
    Chosen,
    /// A button that would be refused.
    Dimmed,
    /// Filled to a percentage.
    Meter(u8),
    /// A patch of one sRGB colour.
    Mark([u8; 3]),
}

impl Card {
    /// Its size in the world, at a `width` that keeps its shape.
    pub fn size(&self, width: f32) -> Vec2 {
        Vec2::new(width, width * self.pixels[1] as f32 / self.pixels[0] as f32)
    }
}

impl Tile {
    pub fn new(area: [u8; 4], style: Style, label: String) -> Self {
        Self { area, style, label, note: String::new(), is_pointed_at: false }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let [left, top, width, height] = self.area.map(f32::from);
        (left..left + width).contains(&point.x) && (top..top + height).contains(&point.y)
    }

    pub fn middle(&self) -> Vec2 {
        let [left, top, width, height] = self.area.map(f32::from);
        Vec2::new(left + width / 2.0, top + height / 2.0)
    }
}
