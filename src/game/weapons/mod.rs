//! Firing and reloading.

pub mod revolver;
pub mod shot;
mod spread;

use glam::Vec3;

use super::event::{EventKind, Log};
use super::items::Place;
use super::player::Player;
use super::player::belt::Slot;
use super::solids::Solids;
use super::{Stage, State};
use crate::content::level::{ItemKind, Rounds};
use crate::math::{Pose, Side, nearest_on_segment};
use shot::{Shot, Victim};

/// The speed that a shot gives to a loose thing in its way.
const KNOCK_SPEED: f32 = 3.0;

pub fn use_weapons(state: &mut State, player: usize, stage: &Stage, log: &mut Log<'_>) {
    let first = stage.rules.settings.weapon_hand();
    let mut reload = state.players[player].controls.reload.was_pressed();
    for side in [first, first.other()] {
        let shooter = &mut state.players[player];
        let Some(gun) = shooter.hands[side].item.filter(|_| shooter.hands[side].armed) else {
            continue;
        };
        let pulled =
            shooter.controls.trigger[side].was_pressed() && shooter.tracking.hands[side].tracked;
        shooter.controls.trigger[side].spend();
        if pulled {
            pull_trigger(state, player, side, gun, stage, log);
        }
        load(state, player, side, gun, stage, log);

        let (hand, gun) = (&state.players[player].tracking.hands[side], &mut state.items[gun]);
        let (at, Some(cylinder)) = (gun.pose.position, &mut gun.cylinder) else { continue };
        let pressed = std::mem::take(&mut reload);
        let flicked = cylinder.is_open()
            && cylinder.next_round().is_some()
            && revolver::is_flick(&hand.motion, hand.aim(), side, &stage.rules.tuning.revolver);
        if cylinder.is_open() && (pressed || flicked) {
            cylinder.close();
            log.push(EventKind::CylinderClose { hand: side, flicked }, at);
        } else if pressed {
            log.push(EventKind::CylinderOpen { hand: side, cases: cylinder.open() }, at);
        }
    }
}

/// Where a gun's shot starts: its muzzle, unless that has been pushed through something.
pub fn muzzle(gun: Pose, palm: Vec3, solids: &Solids) -> Pose {
    const CLEARANCE: f32 = 0.005;
    let breech = solids.reach(palm, gun.position, CLEARANCE);
    Pose::new(solids.reach(breech, gun * revolver::MUZZLE, CLEARANCE), gun.rotation)
}

fn pull_trigger(
    state: &mut State,
    player: usize,
    hand: Side,
    gun: usize,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    let pose = state.items[gun].pose;
    let Some(cylinder) = state.items[gun].cylinder.as_mut().filter(|cylinder| !cylinder.is_open())
    else {
        return;
    };
    let fired = cylinder.fire();
    let opened = cylinder.next_round().is_none().then(|| cylinder.open());
    match fired {
        Some(rounds) => fire(state, player, hand, pose, rounds, stage, log),
        None => log.push(EventKind::DryFire { hand }, pose.position),
    }
    if let Some(cases) = opened {
        log.push(EventKind::CylinderOpen { hand, cases }, pose.position);
    }
}

fn fire(
    state: &mut State,
    player: usize,
    hand: Side,
    gun: Pose,
    rounds: Rounds,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    let tuning = &stage.rules.tuning.revolver;
    let muzzle = muzzle(gun, state.players[player].hands[hand].grip.position, &stage.solids);
    let ricochet = rounds == Rounds::Ricochet;
    let direction = if ricochet {
        muzzle.forward()
    } else {
        muzzle.rotation
            * spread::scatter(
                tuning.spread_distance,
                tuning.spread_radius,
                &mut state.spread[player],
            )
    };
    let Shot { path, victims, landed } =
        Shot::trace(muzzle.position, direction, rounds, player, state, stage);
    let paths = vec![path.clone()];
    log.push(
        EventKind::Shot { weapon: "revolver", paths, hand, ricochet, landed },
        muzzle.position,
    );

    for victim in victims {
        match victim {
            Victim::Target(target) => {
                state.fixtures.targets[target].strike(tuning.damage, &stage.level, log)
            }
            Victim::Pane { entity, at } => state.fixtures.shatter(entity, at, &stage.level, log),
            Victim::Player(hurt) => {
                Player::hurt(
                    &mut state.players[hurt],
                    tuning.damage,
                    &mut Log { events: log.events, player: Some(hurt) },
                );
            }
        }
    }
    for &[from, to] in path.array_windows() {
        for item in state.items.iter_mut().filter(|item| item.lies_about()) {
            let nearest = nearest_on_segment(item.pose * item.shape().centre, from, to);
            if item.distance(nearest) == 0.0 {
                item.knock(((to - from).normalize_or_zero() + Vec3::Y * 0.5) * KNOCK_SPEED);
            }
        }
    }
}

/// Fills an open cylinder from the nearest loader or round, be it held, worn or lying there.
fn load(
    state: &mut State,
    player: usize,
    hand: Side,
    gun: usize,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    let Some(mut cylinder) = state.items[gun].cylinder.filter(|cylinder| cylinder.is_open()) else {
        return;
    };
    let (tuning, mouth) = (&stage.rules.tuning, state.items[gun].pose * revolver::CYLINDER);
    let gap = |index: usize| state.items[index].pose.position.distance(mouth);
    let in_reach = |&index: &usize| match state.items[index].place {
        Place::Stowed { player: wearer, slot: Slot::Belt(_) } => {
            wearer == player && gap(index) <= tuning.hands.stow_reach
        }
        Place::Untouched | Place::Loose(_) | Place::Held { .. } => {
            gap(index) <= tuning.revolver.load_reach
        }
        Place::Stowed { .. } | Place::Planted | Place::UsedUp => false,
    };
    let mut sources: Vec<_> = (0..state.items.len()).filter(in_reach).collect();
    sources.sort_by(|&a, &b| gap(a).total_cmp(&gap(b)));
    let used = sources.into_iter().find(|&index| match state.items[index].kind {
        ItemKind::Loader(rounds) => cylinder.fill(rounds),
        ItemKind::Round(rounds) => cylinder.insert(rounds),
        _ => false,
    });
    if let Some(used) = used {
        state.items[gun].cylinder = Some(cylinder);
        state.move_item(used, Place::UsedUp);
        log.push(EventKind::CylinderLoad { hand }, mouth);
    }
}
