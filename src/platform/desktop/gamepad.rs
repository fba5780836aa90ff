//! The state of the gamepads.

use gilrs::{Axis, Button, EventType, Gilrs};
use glam::Vec2;

const STICK_DEAD_ZONE: f32 = 0.15;

/// All gamepads as one, since the last frame.
#[derive(Default)]
pub struct Gamepad {
    pub held: Vec<Button>,
    pub pressed: Vec<Button>,
    pub sticks: [Vec2; 2],
}

impl Gamepad {
    pub fn update(&mut self, gamepads: &mut Gilrs) {
        self.pressed.clear();
        while let Some(gilrs::Event { event, .. }) = gamepads.next_event() {
            match event {
                EventType::ButtonPressed(button, _) => [&mut self.held, &mut self.pressed]
                    .into_iter()
                    .for_each(|list| list.push(button)),
                EventType::ButtonReleased(button, _) => self.held.retain(|&held| held != button),
                EventType::AxisChanged(Axis::LeftStickX, value, _) => self.sticks[0].x = value,
                EventType::AxisChanged(Axis::LeftStickY, value, _) => self.sticks[0].y = value,
                EventType::AxisChanged(Axis::RightStickX, value, _) => self.sticks[1].x = value,
                EventType::AxisChanged(Axis::RightStickY, value, _) => self.sticks[1].y = value,
                EventType::Disconnected => *self = Self::default(),
                _ => {}
            }
        }
    }

    pub fn is_in_use(&self) -> bool {
        !self.pressed.is_empty() || self.stick(0) != Vec2::ZERO || self.stick(1) != Vec2::ZERO
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.held.contains(&button) || self.pressed.contains(&button)
    }

    pub fn stick(&self, index: usize) -> Vec2 {
        if self.sticks[index].length() > STICK_DEAD_ZONE { self.sticks[index] } else { Vec2::ZERO }
    }
}
