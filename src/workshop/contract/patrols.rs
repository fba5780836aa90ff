//! Guards and their rounds.
//!
//! Every guard walks through several rooms, so that no place is watched all the time.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde_json::json;

use super::Contract;
use super::builder::Builder;
use super::grid::{Cell, Heading, Wall};
use super::plan::Plan;
use super::purposes::Kind;

/// By size, and then by threat.
const GUARDS: [[usize; 3]; 3] = [[3, 5, 7], [6, 9, 12], [9, 13, 17]];
const ROOMS_ON_A_ROUND: usize = 3;
const WAIT_SECONDS: RangeInclusive<i32> = 6..=11;
/// In cells. Nobody stops nearer than this to the hideout.
const HIDEOUT_BERTH: i32 = 3;

pub fn post(builder: &mut Builder<'_>, contract: Contract) {
    let plan = builder.plan;
    let mut taken = BTreeSet::new();
    let mut visits = vec![0; plan.rooms.len()];
    for index in 0..GUARDS[contract.size as usize][contract.threat as usize] {
        let Some(home) = next_home(builder, index, &visits) else { return };
        let mut rooms = vec![home];
        while let Some(next) = next_room(builder, &rooms, &visits) {
            rooms.push(next);
        }
        rooms.iter().for_each(|&room| visits[room] += 1);
        let per_room = if plan.kind(home).is_indoors() && rooms.len() > 1 { 1 } else { 2 };
        let visited = rooms.iter().flat_map(|room| std::iter::repeat_n(*room, per_room));
        let stops: Vec<_> = visited.filter_map(|room| stop_in(builder, room, &mut taken)).collect();
        add_guard(builder, plan.rooms[home].purpose.name, &stops);
    }
}

/// The cores come first. After them, one guard in three is outside.
fn next_home(builder: &mut Builder<'_>, index: usize, visits: &[usize]) -> Option<usize> {
    let plan = builder.plan;
    let cores = plan.all(&[Kind::Core]);
    let Some(turn) = index.checked_sub(cores.len()) else { return Some(cores[index]) };
    let kinds = if turn % 3 == 0 { [Kind::Yard, Kind::Roof] } else { [Kind::Room, Kind::Corridor] };
    let mut rooms = plan.all(&kinds);
    // The first is in the forecourt.
    if turn > 0 {
        rooms = builder.dice.shuffled(rooms);
    }
    rooms
        .into_iter()
        .filter(|&room| plan.rooms[room].cells.len() > 1)
        .min_by_key(|&room| visits[room])
}

/// The least visited of the rooms next to the last. Rounds keep indoors or out, and off the stairs.
fn next_room(builder: &mut Builder<'_>, rooms: &[usize], visits: &[usize]) -> Option<usize> {
    let (plan, &last) = (builder.plan, rooms.last()?);
    let is_indoors = plan.kind(last).is_indoors();
    let suits = |next: &usize| match plan.kind(*next) {
        Kind::Room | Kind::Corridor => is_indoors,
        Kind::Yard => !is_indoors,
        Kind::Core | Kind::Stairs | Kind::Hideout | Kind::Roof => false,
    };
    let most = if is_indoors { ROOMS_ON_A_ROUND } else { ROOMS_ON_A_ROUND - 1 };
    let onward = plan.open_neighbours(last).filter(suits).filter(|next| !rooms.contains(next));
    let onward = builder.dice.shuffled(onward);
    onward.into_iter().min_by_key(|&next| visits[next]).filter(|_| rooms.len() < most)
}

/// A cell that no other guard stops in, and the side of it to face: never a blank wall, if it can.
fn stop_in(builder: &mut Builder<'_>, room: usize, taken: &mut BTreeSet<Cell>) -> Option<Wall> {
    let plan = builder.plan;
    let is_free = |cell: &Cell| !taken.contains(cell) && !is_near_hideout(plan, *cell);
    let cell = builder.dice.pick(plan.floor_space(room).filter(is_free))?;
    taken.insert(cell);
    let has_view = |&wall: &Wall| !plan.is_wall(wall) || !plan.is_blank(wall);
    builder.dice.pick(cell.walls().into_iter().filter(has_view)).or(Some(cell.wall(Heading::South)))
}

fn is_near_hideout(plan: &Plan, cell: Cell) -> bool {
    plan.kind_at(cell) == Some(Kind::Yard)
        && plan.hideout_cells().any(|own| own.steps_to(cell) < HIDEOUT_BERTH)
}

fn add_guard(builder: &mut Builder<'_>, home: &str, stops: &[Wall]) {
    let frame = |stop: &Wall| stop.side.at(stop.cell.middle());
    let waypoint = |stop| {
        let properties = json!({ "entity": "waypoint", "wait": builder.dice.within(WAIT_SECONDS) });
        builder.mark(&format!("{home} waypoint"), frame(stop), properties)
    };
    let route: Vec<_> = stops.iter().map(waypoint).collect();
    if let Some(first) = stops.first() {
        let properties = json!({ "entity": "guard", "route": route.join(",") });
        builder.mark(&format!("{home} guard"), frame(first), properties);
    }
}
