//! Opens the walls: enough to join every room, then loops, short cuts and ways in.

use std::collections::BTreeMap;

use super::dice::Dice;
use super::grid::{Cell, Corner, Heading, Wall};
use super::plan::{Link, Plan, Way};
use super::purposes::{self, Kind};

/// Each is drawn by itself while it is open.
const MOST_DOORS: usize = 28;
const DOOR_PERCENT: usize = 40;
const OUTER_WINDOW_PERCENT: usize = 14;
/// What may be put between two rooms that can already be reached.
#[rustfmt::skip]
const SPARE_WAYS: [Option<Way>; 12] = [
    Some(Way::Arch), Some(Way::Arch), Some(Way::Arch), Some(Way::Vent), Some(Way::Vent),
    Some(Way::LockedDoor), Some(Way::Window), Some(Way::Window), None, None, None, None,
];

/// Two rooms that touch, and one of the walls between them.
struct Border {
    rooms: [usize; 2],
    wall: Wall,
}

pub fn join(plan: &mut Plan, dice: &mut Dice) {
    let (indoors, others): (Vec<_>, Vec<_>) = borders(plan, dice)
        .into_iter()
        .partition(|border| border.rooms.iter().all(|&room| plan.kind(room).is_indoors()));
    let spare = join_every_room(plan, indoors);
    add_loops(plan, spare, dice);
    for Border { rooms, wall } in others {
        match rooms.map(|room| plan.kind(room)) {
            [Kind::Hideout | Kind::Yard, Kind::Yard] => link(plan, wall, Way::Gate),
            [Kind::Stairs, Kind::Roof] => link(plan, wall, Way::Door),
            _ => {}
        }
    }
    add_ways_in(plan, dice);
    add_hatches(plan, dice);
    add_outer_windows(plan, dice);
    hang_doors(plan, dice);
}

fn link(plan: &mut Plan, wall: Wall, way: Way) {
    plan.links.push(Link { wall, way });
}

fn borders(plan: &Plan, dice: &mut Dice) -> Vec<Border> {
    let mut shared: BTreeMap<[usize; 2], Vec<Wall>> = BTreeMap::new();
    for room in 0..plan.rooms.len() {
        for wall in plan.walls_of(room).filter(|wall| !plan.is_flight(wall.beyond())) {
            if let Some(other) = plan.room_at(wall.beyond()).filter(|&other| other > room) {
                shared.entry([room, other]).or_default().push(wall);
            }
        }
    }
    let borders = shared
        .into_iter()
        .filter_map(|(rooms, walls)| Some(Border { rooms, wall: dice.pick(walls)? }));
    let borders: Vec<_> = borders.collect();
    dice.shuffled(borders)
}

/// Joins each floor by itself, by its corridor where it can. Gives back the borders not needed.
fn join_every_room(plan: &mut Plan, mut borders: Vec<Border>) -> Vec<Border> {
    let touches = |border: &Border, kind| border.rooms.iter().any(|&room| plan.kind(room) == kind);
    // A core is joined last, so that it is seldom the only way through.
    borders.sort_by_key(|border| (touches(border, Kind::Core), !touches(border, Kind::Corridor)));
    borders.retain(|&Border { rooms: [from, to], wall }| {
        let reached = plan.within_reach(from, |room| plan.floor_of(room) == wall.cell.floor);
        if !reached.contains(&to) {
            link(plan, wall, Way::Arch);
        }
        reached.contains(&to)
    });
    borders
}

/// No core or large room is left a dead end, if it has a second neighbour.
fn add_loops(plan: &mut Plan, spare: Vec<Border>, dice: &mut Dice) {
    for Border { rooms, wall } in spare {
        let is_dead_end = |&room: &usize| {
            plan.rooms[room].cells.len() >= 4 && plan.open_neighbours(room).count() < 2
        };
        let way =
            if rooms.iter().any(is_dead_end) { Some(Way::Arch) } else { dice.one_of(SPARE_WAYS) };
        plan.links.extend(way.map(|way| Link { wall, way }));
    }
}

/// The faces in the yards of the building's walls that a way in could go through.
fn outer_walls(plan: &Plan) -> Vec<Wall> {
    let inner = plan.all(&[Kind::Room, Kind::Corridor, Kind::Stairs]);
    let walls = inner.into_iter().flat_map(|room| plan.walls_of(room)).map(Wall::other_face);
    walls.filter(|&wall| !plan.is_indoors(wall.cell) && plan.is_blank(wall)).collect()
}

fn adjoins_core(plan: &Plan, cell: Cell) -> bool {
    let mut neighbours = plan.room_at(cell).into_iter().flat_map(|room| plan.open_neighbours(room));
    neighbours.any(|room| plan.kind(room) == Kind::Core)
}

/// The front door, and on the other three sides a door, a locked door and a vent. Then the ladder.
fn add_ways_in(plan: &mut Plan, dice: &mut Dice) {
    let mut walls = outer_walls(plan);
    walls.retain(|wall| wall.cell.floor == 0);
    let leads_to_reception = |wall: &&Wall| {
        wall.side == Heading::North && plan.purpose_at(wall.beyond()) == Some(&purposes::RECEPTION)
    };
    if let Some(&wall) = dice.pick(walls.iter().filter(leads_to_reception)) {
        link(plan, wall, Way::Door);
    }
    let sides = dice.shuffled([Heading::East, Heading::South, Heading::West]);
    for (side, way) in sides.into_iter().zip([Way::Door, Way::LockedDoor, Way::Vent]) {
        let on_side = dice.shuffled(walls.iter().copied().filter(|wall| wall.side == side));
        if let Some(wall) = on_side.into_iter().min_by_key(|wall| adjoins_core(plan, wall.beyond()))
        {
            link(plan, wall, way);
        }
    }
    let suits_ladder = |wall: &Wall| {
        wall.side != Heading::North
            && plan.is_blank(*wall)
            && plan.kind_at(wall.beyond().on(plan.floors)) == Some(Kind::Roof)
    };
    plan.ladder = dice.pick(walls.into_iter().filter(suits_ladder));
}

/// One in each floor above the ground, the roof too, where there is open floor over open floor.
fn add_hatches(plan: &mut Plan, dice: &mut Dice) {
    for floor in 1..=plan.floors {
        let rooms = plan.all(&[Kind::Room, Kind::Roof]).into_iter();
        let open: Vec<_> = rooms.flat_map(|room| plan.open_corners(room)).collect();
        let suits =
            |corner: &&Corner| corner.0.floor == floor && open.contains(&Corner(corner.0.below()));
        plan.hatches.extend(dice.pick(open.iter().filter(suits)).map(|corner| corner.hatch_cell()));
    }
}

/// They are upstairs and on the forecourt, so the lanes stay unseen from within.
fn add_outer_windows(plan: &mut Plan, dice: &mut Dice) {
    for wall in outer_walls(plan) {
        let has_view = (1..plan.floors).contains(&wall.cell.floor)
            || (wall.cell.floor == 0 && wall.side == Heading::North);
        if has_view && dice.percent(OUTER_WINDOW_PERCENT) {
            link(plan, wall, Way::Window);
        }
    }
}

/// Cores get theirs first.
fn hang_doors(plan: &mut Plan, dice: &mut Dice) {
    let is_door = |link: &&Link| matches!(link.way, Way::Door | Way::LockedDoor);
    let spare = MOST_DOORS.saturating_sub(plan.links.iter().filter(is_door).count());
    let leads_to_core = |&index: &usize| {
        let wall = plan.links[index].wall;
        [wall.cell, wall.beyond()].map(|cell| plan.kind_at(cell)).contains(&Some(Kind::Core))
    };
    let mut arches = dice.shuffled(0..plan.links.len());
    arches.retain(|index| {
        plan.links[*index].way == Way::Arch && (leads_to_core(index) || dice.percent(DOOR_PERCENT))
    });
    arches.sort_by_key(|index| !leads_to_core(index));
    for index in arches.into_iter().take(spare) {
        plan.links[index].way = Way::Door;
    }
}
