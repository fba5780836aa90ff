//! Floors, ceilings, walls and what fills their holes, stairs and ladders.

use std::collections::BTreeSet;

use glam::Vec3;

use super::builder::Builder;
use super::grid::{Cell, Heading, Wall};
use super::plan::{Link, Plan, Way};
use super::purposes::{Kind, Purpose};

const DRAIN_PERCENT: usize = 12;
const FACADE_HANGINGS: [&str; 6] = ["shutters", "shutters", "shutters", "grille", "fan", "mains"];
const FACADE_HANGING_PERCENT: usize = 45;

pub fn build(builder: &mut Builder<'_>) {
    let plan = builder.plan;
    let (mut columns, mut posts) = (BTreeSet::new(), BTreeSet::new());
    for room in &plan.rooms {
        for &cell in &room.cells {
            add_floor(builder, cell, room.purpose);
            add_ceiling(builder, cell, room.purpose);
            for wall in cell.walls().into_iter().filter(|&wall| plan.is_wall(wall)) {
                let ends = [wall.right_end(), wall.other_face().right_end()];
                if room.purpose.kind == Kind::Roof && plan.room_at(wall.beyond()).is_none() {
                    let module = if plan.is_blank(wall) { "parapet" } else { "ladder_head" };
                    builder.place(module, wall.frame());
                    posts.extend(ends);
                } else {
                    add_wall(builder, wall);
                    columns.extend(ends);
                }
            }
        }
    }
    for corner in posts.union(&columns) {
        let module = if columns.contains(corner) { "column" } else { "parapet_post" };
        builder.place(module, Heading::South.at(corner.position()));
    }
    plan.links.iter().for_each(|&link| fill_hole(builder, link));
    add_ways_up(builder);
    let turn = builder.dice.one_of(Heading::ALL);
    builder.place("skyline", turn.at(Vec3::ZERO));
}

fn add_floor(builder: &mut Builder<'_>, cell: Cell, purpose: &Purpose) {
    let (plan, frame) = (builder.plan, Heading::South.at(cell.middle()));
    let hatched = hatched(plan, cell);
    if !purpose.kind.is_indoors() {
        builder.place(&format!("apron_{}{}{hatched}", cell.x & 1, cell.z & 1), frame);
        if builder.dice.percent(DRAIN_PERCENT) {
            builder.place("drain", frame);
        }
    } else if cell.floor == 0 || !plan.is_flight(cell) {
        builder.place(&format!("floor_{}{hatched}", purpose.floor), frame);
    }
}

fn add_ceiling(builder: &mut Builder<'_>, cell: Cell, purpose: &Purpose) {
    let (plan, frame) = (builder.plan, Heading::South.at(cell.middle()));
    if purpose.kind.is_indoors() && (cell.floor == plan.floors || !plan.is_flight(cell)) {
        builder.place(&format!("ceiling{}", hatched(plan, cell.on(cell.floor + 1))), frame);
    }
    if let Some(module) = purpose.overhead {
        builder.place(module, frame);
    }
}

/// How the names end of the modules for a cell's floor, and for the ceiling under it.
fn hatched(plan: &Plan, cell: Cell) -> &'static str {
    if plan.hatches.contains(&cell) { "_hatched" } else { "" }
}

/// The face in its room, and the other too if no room lies beyond to add that.
fn add_wall(builder: &mut Builder<'_>, wall: Wall) {
    let plan = builder.plan;
    add_face(builder, wall);
    let is_outermost = plan.room_at(wall.beyond()).is_none();
    if is_outermost {
        add_face(builder, wall.other_face());
    }
    let is_fence = !plan.is_indoors(wall.cell) && !plan.is_indoors(wall.beyond());
    if is_fence && (is_outermost || wall < wall.other_face()) {
        builder.place("coping", wall.frame());
    }
    if is_outermost
        && !is_fence
        && plan.is_blank(wall)
        && builder.dice.percent(FACADE_HANGING_PERCENT)
    {
        let hanging = builder.dice.one_of(FACADE_HANGINGS);
        builder.place(hanging, wall.other_face().frame());
    }
}

fn add_face(builder: &mut Builder<'_>, face: Wall) {
    let plan = builder.plan;
    let style = match plan.purpose_at(face.cell) {
        _ if plan.is_flight(face.cell) => "shaft",
        Some(purpose) if purpose.kind.is_indoors() => purpose.wall,
        _ if !plan.is_indoors(face.beyond()) => "fence",
        Some(_) => "base",
        None => "siding",
    };
    let hole = match plan.way_through(face) {
        None | Some(Way::Stairs) => "plain",
        Some(Way::Door | Way::LockedDoor) => "door",
        Some(Way::Arch) => "arch",
        Some(Way::Gate) => "gate",
        Some(Way::Vent) => "vent",
        Some(Way::Window) => "window",
    };
    builder.place(&format!("wall_{style}_{hole}"), face.frame());
}

fn fill_hole(builder: &mut Builder<'_>, Link { wall, way }: Link) {
    let plan = builder.plan;
    let module = match way {
        Way::Arch | Way::Stairs => "arch",
        Way::Gate => "gate",
        Way::Door => "door",
        Way::LockedDoor => "locked_door",
        Way::Vent => "vent",
        Way::Window => "window",
    };
    let beyond = plan.purpose_at(wall.beyond()).map_or(module, |purpose| purpose.name);
    let name = builder.place_as(beyond, module, wall.frame());
    if way == Way::LockedDoor {
        builder.locked_doors.push(format!("{name}Door"));
    }
    if matches!(way, Way::Arch | Way::Door | Way::LockedDoor) {
        for face in [wall, wall.other_face()] {
            if let Some(purpose) = plan.purpose_at(face.beyond()) {
                builder.place(&format!("name_{}", purpose.name), face.frame());
            }
        }
    }
}

fn add_ways_up(builder: &mut Builder<'_>) {
    let plan = builder.plan;
    for well in &plan.stairwells {
        for floor in 0..=plan.floors {
            let module = if floor < plan.floors { "stairs" } else { "stairhead" };
            builder.place(module, well.side.at(well.cell.on(floor).middle()));
        }
    }
    for hatch in &plan.hatches {
        builder.place("hatch", Heading::South.at(hatch.middle()));
    }
    if let Some(wall) = plan.ladder {
        (0..plan.floors).for_each(|floor| builder.place("ladder", wall.on(floor).frame()));
    }
}
