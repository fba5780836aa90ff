//! What the simulator tells the player about its controls.

use crate::game::Game;
use crate::game::player::Form;
use crate::view::legend::Legend;

/// Each control's name on the keyboard and on a gamepad, and what it does.
const HELP: [[&str; 3]; 22] = [
    ["Mouse", "Right stick", "Look"],
    ["W A S D", "Left stick", "Walk; steer a climb"],
    ["Shift", "", "Sneak (hold)"],
    ["Space", "A", "Jump; fling while climbing"],
    ["V", "L3 + A", "Dash"],
    ["C", "B", "Crouch (hold)"],
    ["Q  E", "LB  RB", "Lean"],
    ["Left button", "RT", "Fire, stab, arm, or climb (hold)"],
    ["Right button", "LT", "Teleport (hold, then release)"],
    ["F", "X", "Take, use, or drag"],
    ["Tab", "Back", "The drone's panel"],
    ["G", "D-pad right", "Throw"],
    ["R", "Y", "Reload"],
    ["1  2  H", "D-pad up, left, down", "Revolver, bomb, holster"],
    ["3", "Right stick click", "Knife"],
    ["4  5", "L3 + D-pad up, left", "Shotgun, launcher"],
    ["T", "L3 + Y", "Next kind of shell"],
    ["Z  X", "", "Pose the left or right hand (hold)"],
    ["F3", "", "Show what guards sense"],
    ["F9", "", "Save a recording"],
    ["Esc", "Start", "Pause, and the menu"],
    ["F1", "", "Hide or show keys"],
];

const POINTING: [&str; 3] = ["M", "L3 + X", "Set a marker"];

const DRONE_HELP: [[&str; 3]; 8] = [
    ["Mouse", "Right stick", "Look; mark a guard by watching it"],
    ["W A S D", "Left stick", "Fly"],
    ["Space  C", "A  B", "Rise and sink"],
    ["Left button", "RT", "Set a marker; hack (hold)"],
    ["R", "Y", "Sonar"],
    ["V", "L3 + A", "Chirp, to draw guards"],
    ["Esc", "Start", "The menu"],
    ["F1", "", "Hide or show keys"],
];

/// Each placeholder's words for the keyboard, and for a gamepad.
const LEGEND: [[&str; 3]; 25] = [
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
    ["dash", "V", "press the left stick in, and A"],
    ["feed", "take shells with F, then press R", "take shells with X, then press Y"],
    ["shell", "T", "press the left stick in, and Y"],
    ["sneak", "hold Shift", "push the left stick gently"],
    ["use", "look at it and press F", "look at it and press X"],
    [
        "stab",
        "3 draws the knife; get close and click",
        "click the right stick to draw the knife; get close and press RT",
    ],
    ["drag", "look at it and press F; F again lets go", "look at it and press X; X again lets go"],
    ["pause", "Esc", "Start"],
    ["panel", "Tab", "Back"],
    ["click", "look at it and click", "look at it and press RT"],
    ["cancel", "Tab", "Back"],
    ["confirm", "click", "RT"],
];

/// Each control that is of use now, and what it does.
pub fn rows(game: &Game, on_gamepad: bool) -> impl Iterator<Item = (&'static str, &'static str)> {
    let (rows, more): (&[_], &[_]) = match game.player().form {
        Form::Drone => (&DRONE_HELP, &[]),
        _ if game.state.party.is_open() => (&HELP, &[POINTING]),
        _ => (&HELP, &[]),
    };
    let rows = more.iter().chain(rows).map(move |row| (row[usize::from(on_gamepad)], row[2]));
    rows.filter(|(keys, _)| !keys.is_empty())
}

pub fn legend(on_gamepad: bool) -> Legend {
    Legend(
        LEGEND
            .map(|[name, keyboard, gamepad]| {
                (name, if on_gamepad { gamepad } else { keyboard }.to_owned())
            })
            .into(),
    )
}
