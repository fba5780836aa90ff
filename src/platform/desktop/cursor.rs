//! What points at a menu on a monitor: the mouse, or else a stick or the arrow keys.

use gilrs::Button;
use glam::Vec2;
use winit::keyboard::KeyCode;

use super::controls::PRIMARY;
use super::gamepad::Gamepad;
use crate::game::panel::Probe;
use crate::math::{Pose, facing};
use crate::platform::window::{Key, Keys};
use crate::scene::Fov;

/// In half screens a second.
const SPEED: f32 = 1.1;

#[derive(Default)]
pub struct Cursor {
    /// From -1 to 1, across and up the window.
    place: Vec2,
    is_down: bool,
}

impl Cursor {
    pub fn update(&mut self, keys: &Keys, pad: &Gamepad, size: Vec2, seconds: f32) {
        let arrows = Vec2::new(
            keys.axis(KeyCode::ArrowLeft, KeyCode::ArrowRight),
            keys.axis(KeyCode::ArrowDown, KeyCode::ArrowUp),
        );
        let steered = self.place + (arrows * 0.6 + pad.stick(0) + pad.stick(1)) * SPEED * seconds;
        let moused = keys.cursor.map(|pixels| (pixels / size * 2.0 - 1.0) * Vec2::new(1.0, -1.0));
        self.place = moused.unwrap_or(steered).clamp(Vec2::NEG_ONE, Vec2::ONE);
        self.is_down = keys.is_down(PRIMARY)
            || keys.is_down(Key::Board(KeyCode::Enter))
            || pad.is_down(Button::South)
            || pad.is_down(Button::RightTrigger2);
    }

    pub fn probe(&self, head: Pose, fov: Fov) -> Probe {
        let way = (self.place * Vec2::new(fov.right.tan(), fov.up.tan())).extend(-1.0);
        Probe {
            ray: head * Pose::new(glam::Vec3::ZERO, facing(way)),
            fingertip: None,
            trigger: self.is_down,
        }
    }
}
