//! The state of the gamepads.

use gilrs::{Axis, Button, EventType, Gilrs};
use glam::Vec2;

use crate::math::{Side, Sides};

const STICK_DEAD_ZONE: f32 = 0.15;

/// All gamepads as one, since the last frame.
#[derive(Default)]
pub struct Gamepad {
    pub held: Vec<Button>,
    pub pressed: Vec<Button>,
    pub sticks: Sides<Vec2>,
}

impl Gamepad {
    pub fn update(&mut self, gamepads: &mut Gilrs) {
        self.pressed.clear();
        while let Some(gilrs::Event { event, .. }) = gamepads.next_event() {
            match event {
                EventType::ButtonPressed(button, _) => {
                    self.held.push(button);
                    self.pressed.push(button);
                }
                EventType::ButtonReleased(button, _) => self.held.retain(|&held| held != button),
                EventType::AxisChanged(Axis::LeftStickX, value, _) => self.sticks.left.x = value,
                EventType::AxisChanged(Axis::LeftStickY, value, _) => self.sticks.left.y = value,
                EventType::AxisChanged(Axis::RightStickX, value, _) => self.sticks.right.x = value,
                EventType::AxisChanged(Axis::RightStickY, value, _) => self.sticks.right.y = value,
                EventType::Disconnected => *self = Self::default(),
                _ => {}
            }
        }
    }

    pub fn is_in_use(&self) -> bool {
        !self.pressed.is_empty()
            || Side::BOTH.into_iter().any(|side| self.stick(side) != Vec2::ZERO)
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.held.contains(&button) || self.pressed.contains(&button)
    }

    pub fn stick(&self, side: Side) -> Vec2 {
        if self.sticks[side].length() > STICK_DEAD_ZONE { self.sticks[side] } else { Vec2::ZERO }
    }
}
