//! Items that nobody holds: they fly, strike things, and find their way back.

use glam::Vec3;

use super::{Flight, Item, Place};
use crate::content::level::{EntityKind, ItemKind};
use crate::game::event::{EventKind, Log};
use crate::game::physics::Physics;
use crate::game::{Stage, State};
use crate::input::STEP_SECONDS;

/// A change of velocity this sudden is a collision that can be heard.
const AUDIBLE_KNOCK: f32 = 0.8;
const SLOWEST_STRIKE: f32 = 0.5;

pub fn tumble(state: &mut State, physics: &mut Physics, stage: &Stage, log: &mut Log<'_>) {
    let flying =
        |(index, item): (usize, &Item)| Some((index, item.pose.position, item.flight()?.velocity));
    let before: Vec<_> = state.items.iter().enumerate().filter_map(flying).collect();
    physics.step(&mut state.items);
    for (index, from, velocity) in before {
        let item = &state.items[index];
        let speed = item.flight().unwrap_or_default().velocity.distance(velocity);
        if speed >= AUDIBLE_KNOCK {
            log.push(EventKind::Impact { item: item.kind.word(), speed }, item.pose.position);
        }
        if velocity.length() >= SLOWEST_STRIKE {
            strike(state, index, from, velocity, stage, log);
        }
    }
    for index in 0..state.items.len() {
        recover(state, index, stage, log);
    }
}

fn strike(
    state: &mut State,
    index: usize,
    from: Vec3,
    velocity: Vec3,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    let (to, girth) =
        (state.items[index].pose.position, state.items[index].shape().half_size.min_element());
    for other in &mut state.items {
        if other.place == Place::Untouched && other.distance(to) <= girth {
            other.knock(velocity * 0.4);
        }
    }
    for target in &mut state.fixtures.targets {
        let outside = from.distance(target.centre) > target.radius;
        if let Some(entry) = target.entry(from, to).filter(|_| outside) {
            target.strike(stage.rules.tuning.hands.thrown_damage, &stage.level, log);
            let rebound = velocity.reflect((entry - target.centre).normalize_or_zero()) * 0.25;
            state.items[index].pose.position = from;
            state.items[index].place =
                Place::Loose(Flight { velocity: rebound, spin: rebound * 4.0 });
        }
    }
}

/// Nothing that a mission needs can be lost for good.
fn recover(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    let item = &mut state.items[index];
    if !matches!(item.place, Place::Loose(_) | Place::UsedUp) {
        return;
    }
    item.unattended_seconds += STEP_SECONDS;
    let (kind, entity, waited) = (item.kind, item.entity, item.unattended_seconds);
    let has_fallen_out = item.flight().is_some() && item.pose.position.y < stage.abyss;
    let keeper = item.owner.filter(|_| matches!(kind, ItemKind::Revolver(_) | ItemKind::Bomb));
    let home = keeper.and_then(|player| {
        Some(Place::Stowed { player, slot: state.free_slots(player, kind).next()? })
    });
    let respawns = match stage.level.entities[entity].kind {
        EntityKind::Item { respawn, .. } => respawn.is_some_and(|seconds| waited >= seconds),
        _ => false,
    };

    if let Some(home) = home {
        if has_fallen_out || waited >= stage.rules.tuning.hands.return_seconds {
            state.move_item(index, home);
            let at = state.players[keeper.unwrap_or_default()].neck();
            log.push(
                EventKind::Stow {
                    item: kind.word(),
                    name: state.items[index].name(&stage.level),
                    hand: None,
                },
                at,
            );
        }
    } else if let Some(fresh) =
        Item::untouched(entity, &stage.level).filter(|_| respawns || has_fallen_out)
    {
        state.items[index] = fresh;
    }
}
