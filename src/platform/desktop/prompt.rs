//! The line under the crosshair, which says what the player could do now.

use glam::Vec3;

use crate::content::level::{DeviceKind, ItemKind};
use crate::game::Game;
use crate::game::drone::piloted::hack_in_reach;
use crate::game::fixtures::touch::Touch;
use crate::game::items::Item;
use crate::game::player::Form;
use crate::pilot::puppet::{Intent, Puppet};

const POSING_HELP: &str =
    "Mouse and wheel: move.  Shift: turn.  Left button: trigger.  Right button: grip.";

/// In the words of a sign, with placeholders for the legend to fill in.
pub fn prompt(puppet: &Puppet, intent: &Intent, game: &Game, on_gamepad: bool) -> Option<String> {
    let sight = puppet.sight(game);
    let key = |keyboard: &'static str, gamepad| if on_gamepad { gamepad } else { keyboard };
    if sight.player.form == Form::Drone {
        let hack = hack_in_reach(&game.state, sight.index, &game.stage);
        return hack.map(|_| format!("Hold {}: hack", key("the left button", "RT")));
    }
    if let Some(words) = intent.posing.map(|_| POSING_HELP).or(puppet.remark()) {
        return Some(words.to_owned());
    }
    if puppet.is_climbing() {
        let is_going_up = puppet.stuck()? == Vec3::Y;
        return Some(if is_going_up { "Fling: {fling}" } else { "No hold that way" }.to_owned());
    }
    if puppet.is_busy() || sight.is_pointing() {
        return None;
    }
    if sight.drags_with(sight.spare) {
        return Some(format!("{}: let go", key("F", "X")));
    }
    if let Some(item) = sight.item() {
        return Some(format!(
            "{}: take the {}",
            key("F", "X"),
            everyday_name(&game.state.items[item], game)
        ));
    }

    if let Some((touch, _)) = sight.fitting() {
        return Some(format!("{}: {}", key("F", "X"), deed(touch, game)));
    }

    let is_bomb = |item: &Item| item.kind == ItemKind::Bomb;
    let wears_bomb = sight.worn().any(|(_, item, _)| is_bomb(item));
    let is_hanging = sight.player.hands.iter().any(|hand| hand.hold.is_some());
    Some(match (sight.held(sight.main), sight.bomb_site()) {
        (Some(bomb), _) if bomb.arming_seconds > 0.0 => {
            format!(
                "Arming: {}",
                (game.stage.rules.tuning.bomb.arm_seconds - bomb.arming_seconds).ceil()
            )
        }
        (Some(item), Some(_)) if is_bomb(item) => "Arm: {arm}".to_owned(),
        (Some(item), None) if is_bomb(item) && intent.primary => {
            "Go closer to the bomb site".to_owned()
        }
        (_, Some(_)) if wears_bomb => format!("{}: draw the bomb", key("2", "D-pad left")),
        _ if sight.has_cylinder_to_close() => format!("{}: close the cylinder", key("R", "Y")),
        (Some(item), _) if item.cylinder.is_some_and(|cylinder| cylinder.is_open()) => {
            "Reload: {reload}".to_owned()
        }
        _ if is_hanging => "Climb: {climb}".to_owned(),
        (Some(_), _) => sight.hold().map(|_| "To climb, holster: {holster}".to_owned())?,
        (None, _) if sight.is_underfoot(sight.hold()?.point) => "Climb down: {climb}".to_owned(),
        (None, _) => "Climb: {climb}".to_owned(),
    })
}

fn deed(touch: Touch, game: &Game) -> &'static str {
    let fixtures = &game.state.fixtures;
    match touch {
        Touch::Body { .. } => "drag the body",
        Touch::Door(door) if !fixtures.doors[door].is_shut() => "shut the door",
        Touch::Door(door) if fixtures.doors[door].locked => "try the locked door",
        Touch::Door(_) => "open the door",
        Touch::Device(device) => match fixtures.devices[device].kind {
            DeviceKind::Switch => "work the switch",
            DeviceKind::Terminal => "use the terminal",
            DeviceKind::Alarm => "cut this alarm",
        },
    }
}

/// A prop goes by its object's name: `Canister.003` is a canister.
fn everyday_name(item: &Item, game: &Game) -> String {
    match item.kind {
        ItemKind::Prop { .. } => {
            let name = item.name(&game.stage.level);
            name.trim_end_matches(|last: char| !last.is_alphabetic()).to_lowercase()
        }
        kind => kind.word().to_owned(),
    }
}
