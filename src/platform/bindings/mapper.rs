//! Turns the state of raw buttons, sticks and pads into the controls of an input frame.

use std::collections::BTreeMap;

use glam::Vec2;

use super::{Action, Binding, Bindings, Input, Press, Zone};
use crate::input::{InputFrame, latch};

const LONG_PRESS_SECONDS: f64 = 0.35;
/// A stick takes a zone beyond the first, and keeps it until it is back within the second.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.3;
const PAD_CENTRE: f32 = 0.3;
const PAD_EDGE: f32 = 0.5;

#[derive(Default)]
pub struct Mapper {
    states: BTreeMap<Action, State>,
}

#[derive(Default)]
struct State {
    /// When the press under way began, and in which zone, which then stays fixed.
    press: Option<(f64, Zone)>,
    toggled: bool,
    was_long: bool,
}

impl Mapper {
    /// `read` gives an input's value; a button's or trigger's is its x.
    pub fn apply(
        &mut self,
        bindings: &Bindings,
        seconds: f64,
        read: impl Fn(Input) -> Vec2,
        frame: &mut InputFrame,
    ) {
        frame.grip_toggles = bindings.grip_toggles;
        for (&action, binding) in &bindings.actions {
            let state = self.states.entry(action).or_default();
            if !frame.focused {
                // Inactive input is not the end of a tap.
                state.press = None;
                continue;
            }
            let is_blocked =
                binding.unless.is_some_and(|input| latch(read(input).length(), 0) != 0);
            let value = if is_blocked { 0.0 } else { state.value(binding, seconds, &read) };
            let is_down = value > 0.0 && state.is_down(binding);
            match action {
                Action::Move => {
                    let axes = if is_blocked { Vec2::ZERO } else { read(binding.input) };
                    let is_turning = binding.straight && axes.x.abs() > axes.y.abs();
                    frame.walk = if binding.straight {
                        Vec2::Y * axes.y * f32::from(!is_turning)
                    } else {
                        axes
                    };
                }
                Action::LeftTrigger => frame.hands.left.trigger = value,
                Action::RightTrigger => frame.hands.right.trigger = value,
                Action::LeftGrip => frame.hands.left.squeeze = value,
                Action::RightGrip => frame.hands.right.squeeze = value,
                Action::LeftTeleport => frame.hands.left.teleport = is_down,
                Action::RightTeleport => frame.hands.right.teleport = is_down,
                Action::TurnLeft => frame.turn -= f32::from(is_down),
                Action::TurnRight => frame.turn += f32::from(is_down),
                Action::Dash => frame.dash = is_down,
                Action::Jump => frame.jump = is_down,
                Action::Crouch => frame.crouch = is_down,
                Action::Reload => frame.reload = is_down,
                Action::Panel => frame.panel = is_down,
                Action::Pause => frame.pause = is_down,
            }
        }
    }
}

impl State {
    /// 0 or 1, except for a plainly bound trigger, which keeps its travel.
    fn value(&mut self, binding: &Binding, seconds: f64, read: impl Fn(Input) -> Vec2) -> f32 {
        let (raw, before) = (read(binding.input), self.press);
        let is_pressed = if binding.input.is_axes() {
            raw.length() > if before.is_some() { STICK_RELEASE } else { STICK_PRESS }
        } else {
            latch(raw.x, before.is_some().into()) != 0
        };
        let zone = || {
            binding
                .zone
                .and(binding.input.axes())
                .map_or(Zone::Centre, |axes| zone_at(read(axes), binding.input.is_axes()))
        };
        self.press = is_pressed.then(|| before.unwrap_or_else(|| (seconds, zone())));

        let held_for = |press: Option<(f64, Zone)>| {
            press
                .filter(|&(_, zone)| binding.zone.is_none_or(|wanted| wanted == zone))
                .map(|(since, _)| seconds - since)
        };
        let (now, then) = (held_for(self.press), held_for(before));
        let is_long = now.is_some_and(|held| held >= LONG_PRESS_SECONDS);
        let becomes_long = !std::mem::replace(&mut self.was_long, is_long) && is_long;
        self.toggled ^= if binding.press == Press::HoldToggle {
            becomes_long
        } else {
            now.is_some() && then.is_none()
        };
        f32::from(match binding.press {
            Press::Plain if binding.zone.is_none() => return raw.x,
            Press::Plain => now.is_some(),
            Press::Tap => now.is_none() && then.is_some_and(|held| held < LONG_PRESS_SECONDS),
            Press::Hold => is_long,
            Press::Toggle | Press::HoldToggle => self.toggled,
        })
    }

    /// Whether a value above zero counts as a press: a trigger's travel need not.
    fn is_down(&self, binding: &Binding) -> bool {
        binding.press != Press::Plain || self.press.is_some()
    }
}

/// A stick has four quarters. A pad has a centre, three edges, and what is left of its upper half.
fn zone_at(point: Vec2, is_stick: bool) -> Zone {
    let edge = if is_stick { 0.0 } else { PAD_EDGE };
    if point.x.abs() > point.y.abs().max(edge) {
        if point.x < 0.0 { Zone::Left } else { Zone::Right }
    } else if point.y < -edge {
        Zone::Down
    } else if point.y > 0.0 && point.length() > PAD_CENTRE {
        Zone::Up
    } else {
        Zone::Centre
    }
}
