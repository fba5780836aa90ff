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

/// Keeps a button's clicks apart. On a slow machine two fall in neighbouring frames, and would pass
/// for one long press. A menu advances it once a frame, and play once a step.
#[derive(Default)]
pub struct Clicks {
    is_down: bool,
    is_waiting: bool,
}

impl Clicks {
    pub fn note(&mut self, was_pressed: bool) {
        self.is_waiting |= was_pressed;
    }

    /// A click that finds the button still down lifts it, and waits for the next call.
    pub fn advance(&mut self, is_held: bool) {
        let is_new = self.is_waiting;
        self.is_waiting = is_new && self.is_down;
        self.is_down = (is_new || is_held) && !self.is_waiting;
    }

    pub fn is_down(&self) -> bool {
        self.is_down
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clicks_in_neighbouring_frames_are_two() {
        let mut clicks = Clicks::default();
        let downs = [true, true, false, false].map(|is_clicked| {
            clicks.note(is_clicked);
            clicks.advance(is_clicked);
            clicks.is_down()
        });
        assert_eq!(downs, [true, false, true, false]);
    }
}
