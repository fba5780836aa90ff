//! Items that nobody holds: they fly, strike things, and find their way back.

use glam::{Quat, Vec3};
use smallvec::SmallVec;

use super::{Flight, HANDOVER_SECONDS, Item, Place};
use crate::content::level::{EntityKind, ItemKind};
use crate::game::event::{EventKind, Log};
use crate::game::physics::Physics;
use crate::game::weapons::knife;
use crate::game::{Stage, State};
use crate::input::STEP_SECONDS;
use crate::math::{GRAVITY, level};

/// A change of velocity this sudden is a collision that can be heard.
const AUDIBLE_KNOCK: f32 = 0.8;
const SLOWEST_STRIKE: f32 = 0.5;

pub fn tumble(state: &mut State, physics: &mut Physics, stage: &Stage, log: &mut Log<'_>) {
    let flying =
        |(index, item): (usize, &Item)| Some((index, item.pose.position, item.flight()?.velocity));
    let before: SmallVec<[_; 64]> = state.items.iter().enumerate().filter_map(flying).collect();
    physics.step(&mut state.items, &mut state.guards);
    for (index, from, velocity) in before {
        let item = &state.items[index];
        let speed = item.flight().unwrap_or_default().velocity.distance(velocity);
        if speed >= AUDIBLE_KNOCK && !item.is_muffled {
            log.push(EventKind::Impact { item: item.kind.word(), speed }, item.pose.position);
        }
        if velocity.length() >= SLOWEST_STRIKE {
            strike_things(state, index, from, velocity, stage, log);
            strike_guard(state, index, from, velocity, stage, log);
        }
    }
    for index in 0..state.items.len() {
        recover(state, index, stage, log);
    }
}

/// A guest's guess at where they fly. They stop at whatever they meet, until the host says more.
pub fn coast(state: &mut State, stage: &Stage) {
    for item in &mut state.items {
        let (size, from) = (item.shape().half_size, item.pose.position);
        let Place::Loose(Flight { velocity, spin }) = &mut item.place else { continue };
        let is_resting = || stage.solids.ray(from, Vec3::NEG_Y, size.length() + 0.05).is_some();
        if velocity.length() < SLOWEST_STRIKE && is_resting() {
            continue;
        }
        velocity.y -= GRAVITY * STEP_SECONDS;
        let to = from + *velocity * STEP_SECONDS;
        if stage.solids.is_clear(from, to + velocity.normalize_or_zero() * size.min_element()) {
            let turn = Quat::from_scaled_axis(*spin * STEP_SECONDS);
            (item.pose.position, item.pose.rotation) =
                (to, (turn * item.pose.rotation).normalize());
        }
    }
}

/// Knocks items from where the level has them, and bounces off targets.
fn strike_things(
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

/// A fast knife wounds. Anything else only bounces off, and is heard to.
fn strike_guard(
    state: &mut State,
    index: usize,
    from: Vec3,
    velocity: Vec3,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    let (item, (way, speed)) = (&state.items[index], velocity.normalize_and_length());
    let line = [from, stage.solids.reach(from, item.pose.position + way * 0.1, 0.0)];
    let is_blade = item.kind == ItemKind::Knife && speed >= stage.rules.tuning.knife.speed;
    let word = item.kind.word();
    if is_blade {
        let origin = stage.solids.reach(from, from - level(way) * 3.0, 0.3);
        let thrower = item.owner.unwrap_or_default();
        let Some(at) = knife::cut(state, thrower, line, origin, stage, log) else { return };
        log.push(EventKind::Stab { hand: None }, at);
    } else {
        let mut wounds = state.guards.iter().filter_map(|guard| guard.wound_by(line[0], line[1]));
        let Some(wound) = wounds.find(|wound| wound.at != from) else { return };
        log.push(EventKind::Impact { item: word, speed }, wound.at);
    }
    let item = &mut state.items[index];
    item.pose.position = from;
    item.place = Place::Loose(Flight { velocity: -level(way) * 0.6, spin: way * 3.0 });
    item.is_muffled = is_blade;
}

/// Nothing that a mission needs can be lost for good.
fn recover(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    let item = &mut state.items[index];
    if let Place::Held { .. } = item.place {
        item.unattended_seconds = (item.unattended_seconds + STEP_SECONDS).min(HANDOVER_SECONDS);
    }
    if !matches!(item.place, Place::Loose(_) | Place::UsedUp) {
        return;
    }
    item.unattended_seconds += STEP_SECONDS;
    let (kind, entity, waited) = (item.kind, item.entity, item.unattended_seconds);
    let has_fallen_out = item.flight().is_some() && item.pose.position.y < stage.abyss;
    let keeper =
        item.owner.filter(|_| kind.is_gun() || matches!(kind, ItemKind::Knife | ItemKind::Bomb));
    let at = item.pose.position;
    let keeper = keeper.and_then(|owner| heir_of(owner, kind, at, state));
    let home = keeper.and_then(|player| {
        Some(Place::Stowed { player, slot: state.free_slots(player, kind).next()? })
    });
    let respawns = match entity.map(|entity| &stage.level.entities[entity].kind) {
        Some(EntityKind::Item { respawn, .. }) => respawn.is_some_and(|seconds| waited >= seconds),
        _ => false,
    };

    if let Some(home) = home {
        if has_fallen_out || waited >= stage.rules.tuning.hands.return_seconds {
            state.move_item(index, home);
            let at = state.players[keeper.unwrap_or_default()].neck();
            let log = &mut Log { events: log.events, player: keeper };
            log.push(
                EventKind::Stow {
                    item: kind.word(),
                    name: state.items[index].name(&stage.level),
                    hand: None,
                },
                at,
            );
        }
    } else if respawns || has_fallen_out {
        match entity.and_then(|entity| Item::untouched(entity, &stage.level)) {
            Some(fresh) => state.items[index] = fresh,
            None => state.items[index].destroy(),
        }
    }
}

/// A bomb whose owner is down or gone goes to the nearest friend with room for it, and to one who
/// has paused only if all have.
fn heir_of(owner: usize, kind: ItemKind, at: Vec3, state: &State) -> Option<usize> {
    if kind != ItemKind::Bomb || !state.party.is_open() || state.players[owner].is_alive() {
        return Some(owner);
    }
    let has_room = |&friend: &usize| state.free_slots(friend, kind).next().is_some();
    state.friends_of(owner).filter(has_room).min_by_key(|&friend| {
        let friend = &state.players[friend];
        (friend.is_suspended(), friend.body.feet.distance(at) as u32)
    })
}
