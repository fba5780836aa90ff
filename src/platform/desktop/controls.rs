//! What each key, mouse button and gamepad button asks of the puppet.

use std::f32::consts::FRAC_PI_2;

use gilrs::Button;
use glam::{Quat, Vec2, Vec3};
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

use super::gamepad::Gamepad;
use crate::math::{Side, wrap_angle};
use crate::pilot::puppet::{Intent, Order, Posing};
use crate::platform::window::{Key, Keys};
use crate::settings::Desktop;

/// In radians a second, for the right stick. The arrow keys have a share of it.
const LOOKING_SPEED: f32 = 2.6;
const ARROWS_SHARE: f32 = 0.6;
const STEEPEST_PITCH: f32 = FRAC_PI_2 - 0.02;
const SNEAKING: f32 = 0.6;
const POSING_METRES_PER_COUNT: f32 = 0.0012;
const POSING_METRES_PER_NOTCH: f32 = 0.04;
const POSING_RADIANS_PER_NOTCH: f32 = 0.25;

pub const PRIMARY: Key = Key::Mouse(MouseButton::Left);
const SECONDARY: Key = Key::Mouse(MouseButton::Right);

const ORDERS: [(Order, KeyCode, Button); 9] = [
    (Order::Panel, KeyCode::Tab, Button::Select),
    (Order::Jump, KeyCode::Space, Button::South),
    (Order::Take, KeyCode::KeyF, Button::West),
    (Order::Reload, KeyCode::KeyR, Button::North),
    (Order::Throw, KeyCode::KeyG, Button::DPadRight),
    (Order::DrawRevolver, KeyCode::Digit1, Button::DPadUp),
    (Order::DrawBomb, KeyCode::Digit2, Button::DPadLeft),
    (Order::DrawKnife, KeyCode::Digit3, Button::RightThumb),
    (Order::Stow, KeyCode::KeyH, Button::DPadDown),
];

/// A gamepad has no buttons left for these, so it makes them with the left stick pressed in.
const SHIFTED_ORDERS: [(Order, KeyCode, Button); 4] = [
    (Order::Point, KeyCode::KeyM, Button::West),
    (Order::DrawShotgun, KeyCode::Digit4, Button::DPadUp),
    (Order::DrawLauncher, KeyCode::Digit5, Button::DPadLeft),
    (Order::NextShell, KeyCode::KeyT, Button::North),
];

/// This frame's intent. What `before` still holds of orders and hand movements has not been played
/// yet.
pub fn intent(
    before: &Intent,
    keys: &Keys,
    pad: &Gamepad,
    settings: &Desktop,
    seconds: f32,
) -> Intent {
    let is_down = |code| keys.is_down(Key::Board(code));
    let is_shifted = is_down(KeyCode::ShiftLeft) || is_down(KeyCode::ShiftRight);
    let side = [(KeyCode::KeyZ, Side::Left), (KeyCode::KeyX, Side::Right)]
        .into_iter()
        .find(|&(code, _)| is_down(code));
    let posing = side.map(|(_, side)| pose(side, before.posing, keys, is_shifted, settings));

    let arrows = Vec2::new(
        keys.axis(KeyCode::ArrowLeft, KeyCode::ArrowRight),
        keys.axis(KeyCode::ArrowDown, KeyCode::ArrowUp),
    );
    let mouse = if posing.is_some() {
        Vec2::ZERO
    } else {
        keys.motion * Vec2::new(1.0, -1.0) * settings.sensitivity.to_radians()
    };
    // Squared, for a fine aim near the centre.
    let stick = pad.stick(Side::Right) * pad.stick(Side::Right).length();
    let look = mouse + (arrows * ARROWS_SHARE + stick) * LOOKING_SPEED * seconds;
    let walk =
        Vec2::new(keys.axis(KeyCode::KeyA, KeyCode::KeyD), keys.axis(KeyCode::KeyS, KeyCode::KeyW));
    let is_chord = pad.is_down(Button::LeftThumb);
    let asked = |orders: &[(Order, KeyCode, Button)], by_pad: bool| {
        let is_asked = |&&(_, code, button): &&_| {
            keys.was_pressed(Key::Board(code)) || (by_pad && pad.pressed.contains(&button))
        };
        orders.iter().find(is_asked).map(|&(order, ..)| order)
    };
    Intent {
        yaw: wrap_angle(before.yaw - look.x),
        glance: if settings.treadmill && is_down(KeyCode::AltLeft) {
            wrap_angle(before.glance - look.x)
        } else {
            0.0
        },
        pitch: (before.pitch + if settings.invert_y { -look.y } else { look.y })
            .clamp(-STEEPEST_PITCH, STEEPEST_PITCH),
        walk: walk.normalize_or_zero() * if is_shifted { SNEAKING } else { 1.0 }
            + pad.stick(Side::Left),
        lean: (keys.axis(KeyCode::KeyQ, KeyCode::KeyE)
            + f32::from(pad.is_down(Button::RightTrigger))
            - f32::from(pad.is_down(Button::LeftTrigger)))
        .clamp(-1.0, 1.0),
        crouch: is_down(KeyCode::KeyC)
            || is_down(KeyCode::ControlLeft)
            || pad.is_down(Button::East),
        rises: is_down(KeyCode::Space) || (!is_chord && pad.is_down(Button::South)),
        primary: keys.is_down(PRIMARY) || pad.is_down(Button::RightTrigger2),
        teleport: (keys.is_down(SECONDARY) && posing.is_none())
            || pad.is_down(Button::LeftTrigger2),
        dash: is_down(KeyCode::KeyV) || (is_chord && pad.is_down(Button::South)),
        order: asked(&ORDERS, !is_chord).or(asked(&SHIFTED_ORDERS, is_chord)).or(before.order),
        posing,
        ..*before
    }
}

fn pose(
    side: Side,
    unplayed: Option<Posing>,
    keys: &Keys,
    turns: bool,
    settings: &Desktop,
) -> Posing {
    let mut posing = unplayed.unwrap_or(Posing::still(side));
    if turns {
        let angles = -keys.motion * 2.0 * settings.sensitivity.to_radians();
        posing.twist *= Quat::from_euler(
            glam::EulerRot::YXZ,
            angles.x,
            angles.y,
            keys.wheel * POSING_RADIANS_PER_NOTCH,
        );
    } else {
        posing.shift += Vec3::new(keys.motion.x, -keys.motion.y, 0.0) * POSING_METRES_PER_COUNT;
        posing.shift.z -= keys.wheel * POSING_METRES_PER_NOTCH;
    }
    Posing { side, toggle_grip: posing.toggle_grip ^ keys.was_pressed(SECONDARY), ..posing }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Sides;
    use crate::settings::Settings;

    #[test]
    fn a_gamepad_walks_looks_fires_and_orders() {
        let pad = Gamepad {
            held: vec![Button::RightTrigger2],
            pressed: vec![Button::North],
            sticks: Sides { left: Vec2::Y * 0.5, right: Vec2::X },
        };
        let intent =
            intent(&Intent::default(), &Keys::default(), &pad, &Settings::default().desktop, 0.1);
        assert_eq!(
            (intent.walk, intent.primary, intent.order),
            (Vec2::Y * 0.5, true, Some(Order::Reload))
        );
        assert!((intent.yaw + 0.26).abs() < 1e-4, "a stick pushed right turns right");
    }
}
