//! Making something, and holding it out to the player.

use glam::Vec3;

use super::{Job, Request, refuse};
use crate::content::level::ItemKind;
use crate::game::event::{EventKind, Log};
use crate::game::items::{Item, Place};
use crate::game::{Stage, State};
use crate::input::{STEP_SECONDS, count_down};
use crate::math::Pose;

const MAKING_SECONDS: f32 = 0.8;
/// What is not taken in this time, or before the panel opens again, is put on the player's belt.
const OFFER_SECONDS: f32 = 6.0;
const HANGS_BY: f32 = 0.22;

/// A site still needs one, and none is carried or lies where the level put it.
pub fn is_bomb_lost(state: &State) -> bool {
    let mut bombs = state.items.iter().filter(|item| item.kind == ItemKind::Bomb);
    !state.mission.open_sites.is_empty()
        && bombs.all(|bomb| matches!(bomb.place, Place::Loose(_) | Place::Planted | Place::UsedUp))
}

pub(super) fn advance(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    let (drone, player) = (&mut state.drones[index], &state.players[index]);
    let (here, is_at_hand) = (drone.flight.position, drone.is_with(player, stage));
    let below = stage.solids.reach(here, here - Vec3::Y * HANGS_BY, 0.08);
    let pose = Pose::turned(below, drone.offering_yaw);
    match &mut drone.job {
        Job::Supply { worked, .. } if *worked < MAKING_SECONDS => {
            *worked += STEP_SECONDS * f32::from(is_at_hand)
        }
        &mut Job::Supply { kind, .. } => {
            drone.job = Job::Escort;
            if let Err(denial) = drone.pay(Request::Supply(kind), stage, log) {
                return refuse(Request::Supply(kind), denial, state, index, log);
            }
            // A new bomb stands in for the lost one.
            let is_lost = |item: &&mut Item| item.kind == kind && item.flight().is_some();
            if let Some(lost) =
                state.items.iter_mut().find(is_lost).filter(|_| kind == ItemKind::Bomb)
            {
                lost.destroy();
            }
            let item = state.make_item(kind, pose, index);
            state.drones[index].job = Job::Offering { item, seconds: OFFER_SECONDS };
            log.push(EventKind::Supply { item: kind.word() }, below);
        }
        Job::Offering { item, seconds } => {
            let (item, is_late) =
                (*item, count_down(seconds) || state.panels[index].board.is_some());
            if is_late || state.items[item].place != Place::Offered {
                drone.job = Job::Escort;
                hand_over(item, state, index, log);
            } else {
                state.items[item].pose = pose;
            }
        }
        _ => {}
    }
}

/// Stows what it is still holding out, or with no room for that lets it fall.
pub(super) fn hand_over(item: usize, state: &mut State, player: usize, log: &mut Log<'_>) {
    let (kind, at) = (state.items[item].kind, state.items[item].pose.position);
    if state.items[item].place == Place::Offered && state.put_by(item, player) {
        log.push(
            EventKind::Stow { item: kind.word(), name: kind.word().to_owned(), hand: None },
            at,
        );
    }
}
