//! What points at a menu on a monitor: the mouse, or else keys that go from button to button.

use gilrs::Button;
use glam::{Vec2, Vec3};
use winit::keyboard::KeyCode;

use super::controls::PRIMARY;
use super::gamepad::Gamepad;
use crate::game::panel::Probe;
use crate::math::{Pose, Side, facing};
use crate::platform::window::{Clicks, Key, Keys};
use crate::scene::{Eye, Fov};

const WAYS: [(Vec2, KeyCode, Button); 4] = [
    (Vec2::Y, KeyCode::ArrowUp, Button::DPadUp),
    (Vec2::NEG_Y, KeyCode::ArrowDown, Button::DPadDown),
    (Vec2::NEG_X, KeyCode::ArrowLeft, Button::DPadLeft),
    (Vec2::X, KeyCode::ArrowRight, Button::DPadRight),
];
const STICK_THROW: f32 = 0.6;
/// Buttons in one row or column differ by less than this.
const IN_LINE: f32 = 0.02;

/// Places run from -1 to 1, across and up the window.
#[derive(Default)]
pub struct Cursor {
    place: Vec2,
    clicks: Clicks,
    /// The middles of the menu's buttons, and whether the mouse has moved since it came up.
    buttons: Vec<Vec2>,
    is_moused: bool,
    stick: Vec2,
}

impl Cursor {
    /// On each new page, the keys start from its first button.
    pub fn note_buttons(&mut self, buttons: &[Vec3], eye: &Eye) {
        let is_new = buttons.len() != self.buttons.len();
        self.buttons = buttons
            .iter()
            .map(|&point| eye.clip_from_world().project_point3(point).truncate())
            .collect();
        self.is_moused &= !buttons.is_empty();
        if is_new && !self.is_moused {
            self.place = self.buttons.first().copied().unwrap_or_default();
        }
    }

    pub fn update(&mut self, keys: &Keys, pad: &Gamepad, size: Vec2) {
        if let Some(pixels) = keys.cursor {
            (self.place, self.is_moused) =
                ((pixels / size * 2.0 - 1.0) * Vec2::new(1.0, -1.0), true);
        }
        let before = std::mem::replace(&mut self.stick, pad.stick(Side::Left));
        for (way, code, button) in WAYS {
            let is_flicked = before.dot(way) < STICK_THROW && self.stick.dot(way) >= STICK_THROW;
            if keys.was_pressed(Key::Board(code)) || pad.pressed.contains(&button) || is_flicked {
                self.hop(way);
            }
        }
        let clickers = [PRIMARY, Key::Board(KeyCode::Enter)];
        let is_held = clickers.iter().any(|&key| keys.is_down(key)) || pad.is_down(Button::South);
        self.clicks.note(clickers.iter().any(|&key| keys.was_pressed(key)));
        self.clicks.advance(is_held);
    }

    /// With no button that way, it settles on the nearest.
    fn hop(&mut self, way: Vec2) {
        let effort = |button: &Vec2| {
            let offset = *button - self.place;
            let leaves_the_row = way.y == 0.0 && offset.y.abs() > IN_LINE;
            (offset.dot(way) < IN_LINE, leaves_the_row, (1000.0 * offset.length()) as u32)
        };
        self.place = self.buttons.iter().copied().min_by_key(effort).unwrap_or(self.place);
        self.is_moused = false;
    }

    pub fn probe(&self, head: Pose, fov: Fov) -> Probe {
        let way = (self.place * Vec2::new(fov.right.tan(), fov.up.tan())).extend(-1.0);
        Probe {
            ray: head * Pose::new(Vec3::ZERO, facing(way)),
            fingertip: None,
            trigger: self.clicks.is_down(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_go_from_button_to_button_from_anywhere() {
        let buttons = vec![
            Vec2::new(-0.2, 0.0),
            Vec2::new(0.2, 0.0),
            Vec2::new(-0.2, -0.2),
            Vec2::new(0.2, -0.2),
        ];
        let mut cursor =
            Cursor { place: Vec2::new(-0.9, 0.9), buttons: buttons.clone(), ..Cursor::default() };
        let visited = [Vec2::Y, Vec2::NEG_Y, Vec2::X, Vec2::X, Vec2::Y].map(|way| {
            cursor.hop(way);
            buttons.iter().position(|&button| button == cursor.place)
        });
        assert_eq!(visited, [0, 2, 3, 3, 1].map(Some));
    }

    #[test]
    fn sideways_keys_keep_to_their_row_though_a_wide_button_above_is_nearer() {
        let (wide, left, right) = (Vec2::new(0.0, 0.1), Vec2::new(-0.2, 0.0), Vec2::new(0.2, 0.0));
        let mut cursor =
            Cursor { place: left, buttons: vec![wide, left, right], ..Cursor::default() };
        let visited = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::X].map(|way| {
            cursor.hop(way);
            cursor.place
        });
        assert_eq!(visited, [right, left, wide, right]);
    }
}
