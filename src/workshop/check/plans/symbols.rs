//! How each kind of thing is drawn, on the plans and in their legend.

use std::f32::consts::{FRAC_PI_4, TAU};

use glam::Vec2;

use super::canvas::{Canvas, Pen};
use super::ink::{self, Ink};

pub const WALL: Pen = Pen::solid(ink::WALL, 1.5);
pub const HOLD: Pen = Pen::solid(ink::HOLD, 3.0);
pub const MIRROR: Pen = Pen::solid(ink::MIRROR, 3.0);
pub const GLASS: Pen = Pen::solid(ink::GLASS, 2.5);
pub const GATE: Pen = Pen::solid(ink::GATE, 3.0);
pub const DOOR: Pen = Pen::solid(ink::DOOR, 2.5);
pub const LOCKED: Pen = Pen::solid(ink::LOCKED, 4.0);
pub const PATROL: Pen = Pen { dashes: Some([5.0, 5.0]), ..Pen::solid(ink::GUARD, 1.8) };
pub const WAY_IN: Pen = Pen::solid(ink::WAY, 3.0);
pub const WAY_OUT: Pen = Pen::solid(ink::WAY_OUT, 2.4);
pub const SIDE_WAY: Pen = Pen::solid(ink::SIDE_WAY, 1.4);
pub const LEAP: Pen = Pen { dashes: Some([0.5, 5.5]), ..WAY_IN };

#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    Lamp,
    Switch,
    Terminal,
    Alarm,
    Target,
    Item,
    Camera,
    Guard,
    Checkpoint,
    Spawn,
    Exit,
    Site,
    Fault,
}

impl Symbol {
    /// In the order of drawing.
    pub const ALL: [(Self, &str); 13] = [
        (Self::Lamp, "Lamp"),
        (Self::Switch, "Switch"),
        (Self::Terminal, "Terminal"),
        (Self::Alarm, "Alarm panel"),
        (Self::Target, "Target"),
        (Self::Item, "Weapon or bomb"),
        (Self::Camera, "Camera and its sweep"),
        (Self::Guard, "Guard"),
        (Self::Checkpoint, "Checkpoint"),
        (Self::Spawn, "Spawn"),
        (Self::Exit, "Exit"),
        (Self::Site, "Bomb site"),
        (Self::Fault, "Fault"),
    ];

    pub fn ink(self) -> Ink {
        match self {
            Self::Lamp => ink::LAMP,
            Self::Switch | Self::Item => ink::THING,
            Self::Terminal => ink::MIRROR,
            Self::Alarm | Self::Guard => ink::GUARD,
            Self::Target => ink::GATE,
            Self::Camera => ink::CAMERA,
            Self::Checkpoint | Self::Spawn => ink::WAY,
            Self::Exit => ink::WAY_OUT,
            Self::Site => ink::SITE,
            Self::Fault => ink::FAULT,
        }
    }

    /// `way` is the direction that it faces.
    pub fn draw(self, canvas: &mut Canvas, at: Vec2, way: Vec2) {
        let at = at.round();
        let ring = |radii: &[f32], corners: u8, first: f32| -> Vec<Vec2> {
            let angles = (0..=corners).map(|it| first + TAU * f32::from(it) / f32::from(corners));
            angles
                .zip(radii.iter().cycle())
                .map(|(angle, it)| at + Vec2::from_angle(angle) * *it)
                .collect()
        };
        let arrow = |size: f32| {
            let corners = [(1.0, 0.0), (-0.8, 0.8), (-0.35, 0.0), (-0.8, -0.8), (1.0, 0.0)];
            corners.map(|corner| at + way.rotate(corner.into()) * size).to_vec()
        };
        let (outline, is_filled) = match self {
            Self::Lamp => return canvas.shape(&ring(&[5.0, 1.6], 8, 0.0), self.ink()),
            Self::Switch => (ring(&[4.0], 4, FRAC_PI_4), true),
            Self::Terminal | Self::Alarm => (ring(&[6.5], 4, FRAC_PI_4), true),
            Self::Target => (ring(&[4.5], 16, 0.0), false),
            Self::Item => (ring(&[5.5], 4, 0.0), true),
            Self::Camera => (ring(&[5.0], 16, 0.0), true),
            Self::Guard => (arrow(8.5), true),
            Self::Checkpoint => (ring(&[6.0], 16, 0.0), false),
            Self::Spawn => (arrow(11.0), true),
            Self::Exit => (ring(&[10.0], 4, FRAC_PI_4), false),
            Self::Site => (ring(&[13.0, 5.8], 10, -TAU / 4.0), true),
            Self::Fault => (ring(&[15.0], 32, 0.0), false),
        };
        canvas.line(&outline, Pen::solid(ink::PAPER, if is_filled { 3.0 } else { 5.5 }));
        match is_filled {
            true => canvas.shape(&outline, self.ink()),
            false => canvas.line(&outline, Pen::solid(self.ink(), 2.5)),
        }
    }
}
