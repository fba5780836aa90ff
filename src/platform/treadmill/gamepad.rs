//! A treadmill that works the left stick of a real or a virtual gamepad.

use gilrs::{Axis, Gilrs, GilrsBuilder};
use glam::Vec2;

use super::{Device, Motion, Reading};
use crate::fault::{Fault, Result};

/// gilrs's own is wide enough to swallow a slow sneak.
const DEAD_ZONE: f32 = 0.05;

pub struct Pad(Gilrs);

fn missing() -> Fault {
    Fault::new(
        "no gamepad is connected for the treadmill",
        "start the treadmill's software, or plug it in",
    )
}

impl Pad {
    pub fn open() -> Result<Self> {
        GilrsBuilder::new().with_default_filters(false).build().map(Self).map_err(|_| missing())
    }
}

/// Of several gamepads, the one that is pushed furthest. A stick that is held still sends nothing,
/// so only its unplugging can be told.
pub(super) fn reading(sticks: impl Iterator<Item = Vec2>) -> Result<Reading> {
    let stick = sticks.max_by(|a, b| a.length().total_cmp(&b.length())).ok_or_else(missing)?;
    let stick = if stick.length() < DEAD_ZONE { Vec2::ZERO } else { stick };
    Ok(Reading { motion: Motion::Stick(stick), is_fresh: true })
}

impl Device for Pad {
    fn read(&mut self) -> Result<Reading> {
        while self.0.next_event().is_some() {}
        reading(
            self.0.gamepads().map(|(_, pad)| {
                Vec2::new(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY))
            }),
        )
    }
}
