//! Furniture, the machines to blow up, and things to take.
//!
//! All of it stands along walls or where four cells meet, so it never blocks a way through.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3};
use serde_json::json;

use super::builder::Builder;
use super::grid::{CELL_METRES, Corner, Heading, Wall};
use super::plan::Way;
use super::purposes::Kind;

const MACHINES: [&str; 3] = ["reactor", "memory", "pump"];
const CONTAINERS: [&str; 2] = ["blue_container", "rust_container"];
const CONTAINER_PERCENT: usize = 35;
const THROWABLES: [&str; 3] = ["can", "bottle", "spanner"];
const COUNTERS_ON_A_FLOOR: usize = 3;
const COUNTER_HEIGHT: f32 = 0.9;
/// From the line between two cells to the middle of what stands in a corner.
const CLUTTER_INSET: f32 = 0.56;

/// How often, in a hundred, each kind of place in a room is filled.
struct Density {
    sets: usize,
    hangings: usize,
    clutter: usize,
    islands: usize,
}

fn density(kind: Kind) -> Density {
    match kind {
        Kind::Room | Kind::Core => Density { sets: 78, hangings: 100, clutter: 30, islands: 100 },
        Kind::Corridor | Kind::Stairs => {
            Density { sets: 45, hangings: 90, clutter: 15, islands: 0 }
        }
        Kind::Yard | Kind::Hideout => Density { sets: 28, hangings: 35, clutter: 14, islands: 55 },
        Kind::Roof => Density { sets: 0, hangings: 60, clutter: 0, islands: 30 },
    }
}

pub fn furnish(builder: &mut Builder<'_>) {
    add_counters(builder);
    let mut machines = builder.dice.shuffled(MACHINES);
    for room in 0..builder.plan.rooms.len() {
        let mut corners = builder.plan.open_corners(room);
        match builder.plan.kind(room) {
            Kind::Core => add_machine(builder, &mut corners, machines.pop()),
            Kind::Yard => add_containers(builder, &mut corners),
            _ => {}
        }
        add_islands(builder, room, corners);
        line_walls(builder, room);
        add_clutter(builder, room);
    }
}

fn add_machine(builder: &mut Builder<'_>, corners: &mut BTreeSet<Corner>, module: Option<&str>) {
    if let Some((module, corner)) = module.zip(builder.dice.pick(corners.iter().copied())) {
        corners.remove(&corner);
        let front = builder.dice.one_of(Heading::ALL);
        builder.place(module, front.at(corner.position()));
    }
}

/// Each takes two corners, and closes the lane between them.
fn add_containers(builder: &mut Builder<'_>, corners: &mut BTreeSet<Corner>) {
    for corner in builder.dice.shuffled(corners.clone()) {
        let along = builder.dice.one_of(Heading::ALL);
        let other = Corner(corner.0.beside(along));
        let fits = corners.contains(&corner) && corners.contains(&other);
        if fits && builder.dice.percent(CONTAINER_PERCENT) {
            corners.retain(|each| ![corner, other].contains(each));
            let module = builder.dice.one_of(CONTAINERS);
            builder.place(module, along.right().at(corner.position().midpoint(other.position())));
        }
    }
}

/// Those indoors line up with one another.
fn add_islands(builder: &mut Builder<'_>, room: usize, corners: BTreeSet<Corner>) {
    let purpose = builder.plan.rooms[room].purpose;
    let usual = builder.dice.one_of(Heading::ALL);
    for corner in corners {
        let is_wanted = builder.dice.percent(density(purpose.kind).islands);
        if let Some(module) = builder.dice.pick(purpose.islands).filter(|_| is_wanted) {
            let front =
                if purpose.kind.is_indoors() { usual } else { builder.dice.one_of(Heading::ALL) };
            builder.place(module, front.at(corner.position()));
        }
    }
}

fn line_walls(builder: &mut Builder<'_>, room: usize) {
    let purpose = builder.plan.rooms[room].purpose;
    let density = density(purpose.kind);
    let mut sets = purpose.sets.iter().cycle();
    let hangings = builder.dice.shuffled(purpose.hangings);
    let mut hangings = hangings.into_iter().cycle();
    for (index, wall) in builder.dice.shuffled(builder.free_walls(room)).into_iter().enumerate() {
        let set = (index == 0 || builder.dice.percent(density.sets)).then(|| sets.next()).flatten();
        let module =
            set.or_else(|| hangings.next().filter(|_| builder.dice.percent(density.hangings)));
        if let Some(module) = module {
            builder.place(module, wall.frame());
        }
    }
}

/// It stands at the right-hand end of a wall: in the corner, or before the column.
fn add_clutter(builder: &mut Builder<'_>, room: usize) {
    let (plan, purpose) = (builder.plan, builder.plan.rooms[room].purpose);
    for wall in plan.walls_of(room) {
        let next = wall.cell.wall(wall.side.right());
        let is_in_corner = plan.is_wall(next);
        let onward = if is_in_corner { next } else { next.beyond().wall(wall.side) };
        let is_by_gate =
            [wall, onward].map(|wall| plan.way_through(wall)).contains(&Some(Way::Gate));
        let is_wanted = builder.dice.percent(density(purpose.kind).clutter) && !is_by_gate;
        if let Some(module) = builder.dice.pick(purpose.clutter).filter(|_| is_wanted) {
            let along = CELL_METRES / 2.0 - if is_in_corner { CLUTTER_INSET } else { 0.0 };
            let position = wall.frame().transform_point3(Vec3::new(along, 0.0, CLUTTER_INSET));
            builder.place(module, wall.side.opposite().at(position));
        }
    }
}

/// Each has something to throw, and most have a loader.
fn add_counters(builder: &mut Builder<'_>) {
    let plan = builder.plan;
    let mut rooms = builder.dice.shuffled(plan.all(&[Kind::Room]));
    rooms.retain(|&room| builder.free_walls(room).len() > 2);
    rooms.truncate(COUNTERS_ON_A_FLOOR * plan.floors as usize);
    let rooms = plan.all(&[Kind::Hideout]).into_iter().chain(rooms);
    for (index, room) in rooms.enumerate() {
        if let Some(wall) = builder.claim_any(room) {
            let rounds = [Some("ricochet"), Some("plain"), None, Some("plain")][index % 4];
            add_counter(builder, wall, rounds);
        }
    }
}

fn add_counter(builder: &mut Builder<'_>, wall: Wall, rounds: Option<&str>) {
    builder.place("counter", wall.frame());
    let throwable = builder.dice.one_of(THROWABLES);
    builder.place(throwable, wall.spot(-0.45, COUNTER_HEIGHT, 0.5));
    if let Some(rounds) = rounds {
        let nose_down = Affine3A::from_rotation_x(FRAC_PI_2);
        let frame = wall.spot(0.35, COUNTER_HEIGHT + 0.02, 0.55) * nose_down;
        builder.mark("loader", frame, json!({ "entity": "loader", "rounds": rounds }));
    }
}
