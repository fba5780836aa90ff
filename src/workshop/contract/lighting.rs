//! Lamps, the dark between them, and their switches.

use serde_json::json;

use super::Threat;
use super::builder::Builder;
use super::grid::{Cell, Heading, Wall};
use super::plan::Way;
use super::purposes::Kind;

/// Beyond this many, some would cast no shadows.
const MOST_LAMPS: usize = 40;
/// By threat.
const LIT_ROOM_PERCENT: [usize; 3] = [75, 85, 95];
const CELLS_TO_A_BATTEN: usize = 4;
const CELLS_TO_A_FLOODLIGHT: usize = 11;
const SWITCH_PERCENT: usize = 60;

pub fn light(builder: &mut Builder<'_>, threat: Threat) {
    let plan = builder.plan;
    let mut spare = MOST_LAMPS;
    for room in plan.all(&[Kind::Yard, Kind::Roof]) {
        spare -= floodlight(builder, room);
    }
    let mut rooms = builder.dice.shuffled(plan.all(&[Kind::Room, Kind::Stairs]));
    rooms.retain(|_| builder.dice.percent(LIT_ROOM_PERCENT[threat as usize]));
    rooms.sort_by_key(|&room| plan.floor_space(room).count() == 1);
    for room in plan.all(&[Kind::Core, Kind::Corridor]).into_iter().chain(rooms) {
        spare -= light_room(builder, room, spare);
    }
}

/// The front door always has one, and the other ways in are left dark. Gives back how many it hung.
fn floodlight(builder: &mut Builder<'_>, room: usize) -> usize {
    let plan = builder.plan;
    let is_own = |wall: &Wall| plan.room_at(wall.cell) == Some(room);
    let is_front_door =
        |wall: &Wall| wall.side == Heading::North && plan.way_through(*wall) == Some(Way::Door);
    let ways_in: Vec<_> = plan.entrances().map(|link| link.wall).chain(plan.ladder).collect();
    let mut lit: Vec<_> = ways_in.iter().copied().filter(is_own).filter(is_front_door).collect();
    for wall in &lit {
        builder.place_as("porch", "floodlight_warm", wall.frame());
        builder.place("crossing", wall.frame());
    }
    let wanted = match plan.kind(room) {
        Kind::Roof => 1,
        _ => (plan.rooms[room].cells.len() / CELLS_TO_A_FLOODLIGHT).max(1),
    };
    let dark: Vec<Cell> =
        plan.hideout_cells().chain(ways_in.iter().map(|wall| wall.cell)).collect();
    for _ in 0..wanted {
        let mut walls = builder.free_walls(room);
        walls.retain(|wall| dark.iter().all(|&cell| cell.steps_to(wall.cell) > 1));
        walls.retain(|wall| lit.iter().all(|other| other.cell.steps_to(wall.cell) > 2));
        if let Some(wall) = builder.claim(walls) {
            let module =
                builder.dice.one_of(["floodlight_cold", "floodlight_cold", "floodlight_warm"]);
            builder.place_as(plan.rooms[room].purpose.name, module, wall.frame());
            lit.push(wall);
        }
    }
    lit.len()
}

/// No two are in cells that touch, so a large room keeps a dark side. Gives back how many it hung.
fn light_room(builder: &mut Builder<'_>, room: usize, most: usize) -> usize {
    let (plan, purpose) = (builder.plan, builder.plan.rooms[room].purpose);
    let cells = builder.dice.shuffled(plan.floor_space(room));
    let wanted = ((cells.len() + CELLS_TO_A_BATTEN / 2) / CELLS_TO_A_BATTEN).max(1).min(most);
    let mut lit: Vec<Cell> = Vec::new();
    for cell in cells {
        if lit.len() < wanted && lit.iter().all(|other| other.steps_to(cell) > 1) {
            lit.push(cell);
        }
    }
    let module = format!("batten_{}", purpose.bulb);
    let hang =
        |cell: &Cell| builder.place_as(purpose.name, &module, Heading::South.at(cell.middle()));
    let lamps: Vec<_> = lit.iter().map(hang).map(|name| name + "Lamp").collect();
    if !lamps.is_empty()
        && builder.free_walls(room).len() > 3
        && builder.dice.percent(SWITCH_PERCENT)
    {
        let switch = json!({ "entity": "switch", "controls": lamps.join(",") });
        builder.mount(room, &format!("{} switch", purpose.name), switch);
    }
    lamps.len()
}
