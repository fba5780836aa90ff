//! Going down, and being revived by a friend who stays close.

use crate::content::level::ItemKind;
use crate::game::event::{EventKind, Log};
use crate::game::items::{Flight, Place};
use crate::game::player::Form;
use crate::game::{Stage, State, drone};
use crate::input::STEP_SECONDS;

pub fn advance(state: &mut State, stage: &Stage, log: &mut Log<'_>) {
    for seat in 0..state.party.seats.len() {
        let (player, log) =
            (&state.players[seat], &mut Log { events: log.events, player: Some(seat) });
        if player.form != Form::Body || player.is_alive() {
            continue;
        }
        let name = || state.party.seats[seat].name.clone();
        let Some(tended) = state.party.seats[seat].tended else {
            log.push(EventKind::Down { name: name() }, player.neck());
            state.party.seats[seat].tended = Some(0.0);
            disarm(state, seat, stage, log);
            continue;
        };
        let tended = if is_tended(state, seat, stage) { tended + STEP_SECONDS } else { 0.0 };
        let tuning = &stage.rules.tuning.revive;
        if tended < tuning.seconds {
            state.party.seats[seat].tended = Some(tended);
        } else {
            log.push(EventKind::Revive { name: name() }, player.neck());
            (state.party.seats[seat].tended, state.players[seat].health) = (None, tuning.health);
        }
    }
}

/// In versus, whoever is down is out until the next round.
fn is_tended(state: &State, seat: usize, stage: &Stage) -> bool {
    let fallen = &state.players[seat];
    let is_beside = |friend: usize| {
        let friend = &state.players[friend];
        friend.body.feet.distance(fallen.body.feet) <= stage.rules.tuning.revive.reach
            && stage.solids.is_clear(friend.neck(), fallen.neck())
    };
    state.party.contest().is_none() && state.friends_of(seat).any(is_beside)
}

/// For a player who is down or gone. They end where a friend can walk to them, and keep nothing
/// that the mission needs.
pub(in crate::game) fn disarm(state: &mut State, seat: usize, stage: &Stage, log: &mut Log<'_>) {
    drone::call_back(state, seat, stage, log);
    (state.drones[seat].barrier, state.panels[seat]) = Default::default();
    state.players[seat].collapse(stage.surroundings_of(seat));
    let lap = state.players[seat].body.feet + glam::Vec3::Y * 0.4;
    for index in 0..state.items.len() {
        let item = &state.items[index];
        if item.wearer() != Some(seat) {
            continue;
        } else if item.kind.is_mounted() {
            state.move_item(index, Place::Untouched);
        } else if item.kind == ItemKind::Bomb || matches!(item.place, Place::Held { .. }) {
            state.move_item(index, Place::Loose(Flight::default()));
            state.items[index].pose.position = lap;
            if state.items[index].kind != ItemKind::Bomb {
                state.put_by(index, seat);
            }
        }
    }
}
