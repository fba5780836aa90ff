//! Firing, reloading and stabbing.

mod firing;
pub mod knife;
pub mod launcher;
mod loading;
pub mod magazine;
pub mod revolver;
pub mod shells;
pub mod shot;
pub mod shotgun;
mod spread;

use super::event::Log;
use super::{Stage, State};
use crate::content::level::ItemKind;
use crate::math::Side;

pub use firing::{muzzle, strike};

/// A weapon in a hand.
#[derive(Clone, Copy)]
struct Wielded {
    player: usize,
    hand: Side,
    item: usize,
}

pub fn use_weapons(state: &mut State, player: usize, stage: &Stage, log: &mut Log<'_>) {
    let settings = &stage.rules_of(player).settings;
    let first = settings.weapon_hand();
    // With a gun in each hand, the button is the first one's.
    let mut reload = state.players[player].controls.reload.was_pressed();
    for hand in [first, first.other()] {
        if let Some(knife) = state.held(player, hand).filter(|item| item.kind == ItemKind::Knife) {
            let pose = knife.pose;
            state.players[player].controls.trigger[hand].spend();
            knife::wield(state, player, hand, pose, stage, log);
        }
        let shooter = &mut state.players[player];
        let Some(item) = shooter.hands[hand].item.filter(|_| shooter.hands[hand].armed) else {
            continue;
        };
        let gun = Wielded { player, hand, item };
        shooter.controls.trigger[hand].spend();
        if shooter.controls.trigger[hand].was_pressed() && shooter.tracking.hands[hand].tracked {
            gun.pull_trigger(state, stage, log);
        }
        let by_button = std::mem::take(&mut reload);
        gun.load(by_button && settings.uses_buttons(), state, stage, log);
        gun.feed(state, stage, log);
        gun.swing_cylinder(by_button, state, stage, log);
        gun.tend_launcher(by_button, state, stage, log);
    }
}
