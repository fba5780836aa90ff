//! What the simulator tells the player about its controls.

use crate::content::level::ItemKind;
use crate::game::Game;
use crate::pilot::puppet::{Intent, Puppet};
use crate::view::legend::Legend;

/// Each control's name on the keyboard and on a gamepad, and what it does.
pub const HELP: [[&str; 3]; 15] = [
    ["Mouse", "Right stick", "Look"],
    ["W A S D", "Left stick", "Walk"],
    ["Space", "A", "Jump; fling while climbing"],
    ["C", "B", "Crouch (hold)"],
    ["Q  E", "LB  RB", "Lean"],
    ["Left button", "RT", "Fire, arm, or climb (hold)"],
    ["Right button", "LT", "Teleport (hold, then release)"],
    ["F", "X", "Take"],
    ["G", "D-pad right", "Throw"],
    ["R", "Y", "Reload"],
    ["1  2  H", "D-pad up, left, down", "Revolver, bomb, holster"],
    ["Z  X", "", "Pose the left or right hand (hold)"],
    ["F9", "", "Save a recording"],
    ["Esc", "Start", "Pause and free the mouse"],
    ["F1", "", "Hide or show this"],
];

const POSING_HELP: &str =
    "Mouse and wheel: move.  Shift: turn.  Left button: trigger.  Right button: grip.";

/// Each placeholder's words for the keyboard, and for a gamepad.
const LEGEND: [[&str; 3]; 15] = [
    ["walk", "W, A, S and D", "the left stick"],
    ["turn", "move the mouse", "the right stick"],
    ["crouch", "hold C", "hold B"],
    ["jump", "Space", "A"],
    ["climb", "look at a hold and keep the left button down", "look at a hold and keep RT down"],
    ["fling", "press Space, with the left button still down", "press A, with RT still down"],
    ["teleport", "hold the right button, aim, and let go", "hold LT, aim, and let go"],
    ["take", "look at it and press F", "look at it and press X"],
    ["throw", "aim and press G", "aim and press RT"],
    ["fire", "the left button", "RT"],
    ["holster", "H; 1 draws it again", "D-pad down; up draws it again"],
    ["reload", "take a loader with F, then press R", "take a loader with X, then press Y"],
    [
        "arm",
        "stand close and hold the left button for three seconds",
        "stand close and hold RT for three seconds",
    ],
    ["pause", "click in the window", "Start"],
    ["restart", "Enter", "Back"],
];

pub fn legend(on_gamepad: bool) -> Legend {
    Legend(
        LEGEND
            .map(|[name, keyboard, gamepad]| {
                (name, if on_gamepad { gamepad } else { keyboard }.to_owned())
            })
            .into(),
    )
}

/// What the crosshair offers, in the words of a sign.
pub fn prompt(puppet: &Puppet, intent: &Intent, game: &Game, on_gamepad: bool) -> Option<String> {
    let sight = puppet.sight(game);
    let held = sight.held(sight.main);
    let is_climbing = sight.player.hands.iter().any(|hand| hand.hold.is_some());
    let is_empty = held.and_then(|item| item.cylinder).is_some_and(|cylinder| cylinder.is_open());
    let has_bomb_at_site =
        held.is_some_and(|item| item.kind == ItemKind::Bomb) && sight.bomb_site().is_some();
    Some(match sight.item().filter(|_| !puppet.is_busy()) {
        _ if intent.posing.is_some() => POSING_HELP.to_owned(),
        _ if puppet.remark().is_some() => puppet.remark()?.to_owned(),
        _ if puppet.is_stuck() => "Fling: {fling}".to_owned(),
        Some(item) => format!(
            "{}: take the {}",
            if on_gamepad { "X" } else { "F" },
            game.state.items[item].kind.word()
        ),
        None if puppet.is_busy() || is_climbing => return None,
        None if has_bomb_at_site && !intent.primary => "Arm: {arm}".to_owned(),
        None if is_empty => "Reload: {reload}".to_owned(),
        None if held.is_some() => {
            sight.hold().map(|_| "To climb, holster: {holster}".to_owned())?
        }
        None => sight.hold().map(|_| "Climb: {climb}".to_owned())?,
    })
}
