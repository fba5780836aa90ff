//! Divides the site into yards, and each floor into rooms.

use super::Size;
use super::dice::Dice;
use super::grid::{Area, Cell, Heading};
use super::plan::Plan;
use super::purposes::{self, Kind};

/// In cells, as are all lengths here.
const LANE_WIDTH: i32 = 2;
const FORECOURT_DEPTH: i32 = 3;
const SHORTEST_CORRIDOR: i32 = 3;
const CORE_SHAPES: [(i32, i32); 4] = [(2, 2), (3, 2), (2, 3), (3, 3)];
/// The commoner ones are given more than once.
#[rustfmt::skip]
const ROOM_SHAPES: [(i32, i32); 10] =
    [(2, 2), (2, 2), (2, 2), (3, 2), (3, 2), (2, 3), (2, 3), (2, 1), (1, 2), (3, 1)];

pub fn draw(size: Size, dice: &mut Dice) -> Plan {
    let (width, depth) = match size {
        Size::Small | Size::Medium => (dice.within(6..=8), 5),
        Size::Large => (dice.within(7..=8), 6),
    };
    // The skyline leaves room round the origin.
    let north_west = Cell { floor: 0, x: -width / 2, z: -(depth + 1) / 2 };
    let mut plan = Plan::new(Area::new(north_west, (width, depth)), size.floors());
    add_yards(&mut plan, dice);
    add_stairwells(&mut plan, if size == Size::Small { 1 } else { 2 }, dice);
    for floor in 0..plan.floors {
        add_corridor(&mut plan, floor, dice);
        add_core(&mut plan, floor, dice);
        fill_with_rooms(&mut plan, floor, dice);
    }
    plan.add(&purposes::ROOF, plan.building.on(plan.floors));
    add_front_offices(&mut plan, dice);
    plan
}

/// A lane runs round three sides. The hideout is at one end of the forecourt, to the south.
fn add_yards(plan: &mut Plan, dice: &mut Dice) {
    let Area { north_west, width, depth } = plan.building;
    let area = |x, z, shape| Area::new(north_west.moved(x, z), shape);
    let hideout = dice.one_of([-LANE_WIDTH, width]);
    plan.add(&purposes::HIDEOUT, area(hideout, depth, (LANE_WIDTH, FORECOURT_DEPTH)));
    for yard in [
        area(-LANE_WIDTH, depth, (width + 2 * LANE_WIDTH, FORECOURT_DEPTH)),
        area(-LANE_WIDTH, -LANE_WIDTH, (LANE_WIDTH, depth + LANE_WIDTH)),
        area(width, -LANE_WIDTH, (LANE_WIDTH, depth + LANE_WIDTH)),
        area(0, -LANE_WIDTH, (width, LANE_WIDTH)),
    ] {
        plan.add(&purposes::YARD, yard);
    }
}

/// Their flights are against the north and south walls, and at opposite ends.
fn add_stairwells(plan: &mut Plan, count: usize, dice: &mut Dice) {
    let Area { north_west, width, depth } = plan.building;
    let columns = [dice.within(0..=1), width - 1 - dice.within(0..=1)];
    let ends = dice.shuffled([(0, Heading::South), (depth - 1, Heading::North)]);
    for (x, (z, inward)) in dice.shuffled(columns).into_iter().zip(ends).take(count) {
        let well = north_west.moved(x, z).wall(inward);
        plan.stairwells.push(well);
        for floor in 0..=plan.floors {
            plan.add(&purposes::STAIRS, Area::new(well.cell.min(well.beyond()).on(floor), (1, 2)));
        }
    }
}

/// It runs from east to west, two cells or more from the outer walls, so a core always fits beside
/// it.
fn add_corridor(plan: &mut Plan, floor: i32, dice: &mut Dice) {
    let Area { north_west, width, depth } = plan.building.on(floor);
    let (z, first) = (dice.within(2..=depth - 3), dice.within(0..=2));
    let length = (width - first - dice.within(0..=2)).max(SHORTEST_CORRIDOR);
    plan.add(&purposes::CORRIDOR, Area::new(north_west.moved(first, z), (length, 1)));
}

/// On the ground floor it is at the back, away from the reception.
fn add_core(plan: &mut Plan, floor: i32, dice: &mut Dice) {
    let cells = plan.building.on(floor).cells();
    let mut areas =
        dice.shuffled(cells.flat_map(|cell| CORE_SHAPES.map(|shape| Area::new(cell, shape))));
    areas.retain(|&area| plan.has_space_for(area));
    let is_exposed = |area: &Area| floor == 0 && area.north_west.z > plan.building.north_west.z;
    if let Some(area) = areas.into_iter().min_by_key(is_exposed) {
        plan.add(&purposes::CORE, area);
    }
}

/// No floor repeats a purpose until it has used them all.
fn fill_with_rooms(plan: &mut Plan, floor: i32, dice: &mut Dice) {
    let (small, large) = (dice.shuffled(purposes::SMALL), dice.shuffled(purposes::LARGE));
    let first = plan.rooms.len();
    for cell in plan.building.on(floor).cells() {
        if plan.room_at(cell).is_some() {
            continue;
        }
        let areas = ROOM_SHAPES.map(|shape| Area::new(cell, shape));
        let area = dice.pick(areas.into_iter().filter(|&area| plan.has_space_for(area)));
        let area = area.unwrap_or(Area::new(cell, (1, 1)));
        let suitable = if area.width.min(area.depth) == 1 { &small } else { &large };
        let uses =
            |purpose| plan.rooms[first..].iter().filter(|room| room.purpose == purpose).count();
        if let Some(&purpose) = suitable.iter().min_by_key(|&&purpose| uses(purpose)) {
            plan.add(purpose, area);
        }
    }
}

/// The largest room on the forecourt is the reception, and another on that floor is for security.
fn add_front_offices(plan: &mut Plan, dice: &mut Dice) {
    let mut rooms = dice.shuffled(plan.all(&[Kind::Room]));
    rooms.retain(|&room| plan.floor_of(room) == 0);
    let is_in_front = |&cell: &Cell| !plan.building.contains(cell.beside(Heading::South));
    let in_front = rooms.iter().filter(|&&room| plan.rooms[room].cells.iter().any(is_in_front));
    let reception = in_front.copied().max_by_key(|&room| plan.rooms[room].cells.len());
    let others = rooms.into_iter().filter(|&room| Some(room) != reception);
    let security = others.min_by_key(|&room| plan.rooms[room].cells.len().abs_diff(3));
    for (room, purpose) in [(reception, &purposes::RECEPTION), (security, &purposes::SECURITY)] {
        if let Some(room) = room {
            plan.rooms[room].purpose = purpose;
        }
    }
}
