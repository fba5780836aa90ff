//! Taking, stowing, dropping and throwing.

use glam::{Quat, Vec3};

use super::{Flight, Place, held_pose};
use crate::content::level::ItemKind;
use crate::game::event::{EventKind, Log};
use crate::game::player::belt::Slot;
use crate::game::{Stage, State};
use crate::input::STEP_SECONDS;
use crate::math::Side;
use crate::settings::GripMode;

/// People close the hand a moment before it arrives.
const GRASP_SECONDS: f32 = 0.2;
/// A hand that passes a holster faster than this is throwing.
const FASTEST_STOW: f32 = 2.5;
/// Of a prop that is thrown by the trigger.
const TOSS_SPEED: f32 = 9.0;
/// A hand this far from a cannon has let go of it.
const LEFT_BEHIND: f32 = 1.2;

pub fn handle(
    state: &mut State,
    player: usize,
    grip_toggles: bool,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    let settings = &stage.rules_of(player).settings;
    let toggles = match settings.player.grip {
        GripMode::Auto => grip_toggles,
        mode => mode == GripMode::Toggle,
    };
    for side in Side::BOTH {
        let squeeze = state.players[player].controls.squeeze[side];
        let trigger = state.players[player].controls.trigger[side];
        let hand = &mut state.players[player].hands[side];
        let grasp_left =
            if squeeze.was_pressed() { GRASP_SECONDS } else { hand.grasp_seconds - STEP_SECONDS };
        hand.grasp_seconds = if squeeze.is_unspent() { grasp_left.max(0.0) } else { 0.0 };

        if let Some(item) = hand.item {
            hand.letting_go |= toggles && squeeze.was_pressed();
            let opens = if toggles { hand.letting_go } else { hand.regrip_seconds == 0.0 };
            let is_left_behind = state.items[item].kind.is_mounted()
                && state.items[item].distance(hand.grip.position) > LEFT_BEHIND;
            let is_prop = matches!(state.items[item].kind, ItemKind::Prop { .. });
            let toss = hand.aim.forward() * TOSS_SPEED;
            if (opens && !squeeze.is_down()) || is_left_behind {
                let_go(state, player, side, item, stage, log);
            } else if is_prop && trigger.was_pressed() && settings.uses_buttons() {
                let_go(state, player, side, item, stage, log);
                state.items[item].knock(toss);
            }
        } else if let Some(offer) =
            hand.offer.filter(|_| hand.grasp_seconds > 0.0 && hand.hold.is_none())
        {
            take(state, player, side, offer.item(), stage, log);
        }
    }
}

fn take(
    state: &mut State,
    player: usize,
    side: Side,
    item: usize,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    // Both hands may be offered one thing, and close on it in the same step.
    let other = &state.players[player].hands[side.other()];
    if other.item == Some(item) && other.offer.is_some() {
        return;
    }
    state.move_item(item, Place::Held { player, side });
    let (taker, item) = (&mut state.players[player], &mut state.items[item]);
    taker.controls.squeeze[side].spend();
    if !item.kind.is_mounted() {
        item.pose = held_pose(item.kind, taker.hands[side].grip, taker.hands[side].aim);
    }
    let name = item.name(&stage.level);
    log.push(EventKind::PickUp { item: item.kind.word(), name, hand: side }, item.pose.position);
}

fn let_go(
    state: &mut State,
    player: usize,
    side: Side,
    index: usize,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    let (holder, item) = (&state.players[player], &state.items[index]);
    let (word, name, at) = (item.kind.word(), item.name(&stage.level), item.pose.position);
    log.push(EventKind::Drop { item: word, name: name.clone(), hand: side }, at);

    let motion = &holder.tracking.hands[side].motion;
    let swing = motion.velocity().unwrap_or_default();
    let place =
        match slot_at_hand(state, player, side, stage).filter(|_| swing.length() < FASTEST_STOW) {
            Some(slot) => {
                log.push(EventKind::Stow { item: word, name, hand: Some(side) }, at);
                Place::Stowed { player, slot }
            }
            None if item.kind.is_mounted() => Place::Untouched,
            None => {
                let world_from_play = Quat::from_rotation_y(holder.rig_yaw);
                let spin = world_from_play * motion.spin().unwrap_or(Vec3::ZERO);
                Place::Loose(Flight { velocity: world_from_play * swing + holder.velocity, spin })
            }
        };
    state.move_item(index, place);
}

/// The nearest empty slot within reach that takes what the hand holds.
pub fn slot_at_hand(state: &State, player: usize, side: Side, stage: &Stage) -> Option<Slot> {
    let (holder, settings) = (&state.players[player], &stage.rules_of(player).settings);
    let gap =
        |slot| holder.slot(slot, settings).position.distance(holder.hands[side].grip.position);
    let slots = state.free_slots(player, state.held(player, side)?.kind);
    slots
        .filter(|&slot| gap(slot) <= stage.rules.tuning.hands.stow_reach)
        .min_by(|&a, &b| gap(a).total_cmp(&gap(b)))
}
