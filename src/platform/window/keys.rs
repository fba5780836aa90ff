//! The state of the keyboard and the mouse.

use glam::Vec2;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// By its place on the keyboard, so that WASD is a cluster on every layout.
    Board(KeyCode),
    Mouse(MouseButton),
}

/// The keyboard and mouse, since the last frame.
#[derive(Default)]
pub struct Keys {
    pub(super) held: Vec<Key>,
    pub(super) pressed: Vec<Key>,
    pub motion: Vec2,
    /// In pixels from the top left corner, if it has moved.
    pub cursor: Option<Vec2>,
    pub wheel: f32,
    pub closed: bool,
    /// For as long as another window has taken the focus.
    pub is_away: bool,
}

impl Keys {
    pub fn was_pressed(&self, key: Key) -> bool {
        self.pressed.contains(&key)
    }

    pub fn presses(&self, key: Key) -> usize {
        self.pressed.iter().filter(|&&pressed| pressed == key).count()
    }

    /// A tap within one frame counts for that frame.
    pub fn is_down(&self, key: Key) -> bool {
        self.held.contains(&key) || self.was_pressed(key)
    }

    pub fn axis(&self, negative: KeyCode, positive: KeyCode) -> f32 {
        f32::from(self.is_down(Key::Board(positive)))
            - f32::from(self.is_down(Key::Board(negative)))
    }

    pub(super) fn set(&mut self, key: Key, is_down: bool) {
        if !is_down {
            self.held.retain(|&held| held != key);
        } else if !self.held.contains(&key) {
            self.held.push(key);
            self.pressed.push(key);
        }
    }
}
