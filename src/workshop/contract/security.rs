//! Cameras, alarm panels and the terminal.

use glam::Affine3A;
use serde_json::json;

use super::Threat;
use super::builder::Builder;
use super::purposes::{self, Kind};

const CAMERA_HEIGHT: f32 = 3.0;
const CAMERA_REACH: f32 = 0.25;
const CAMERA_DIP_DEGREES: f32 = 25.0;

/// Puts up cameras, but leaves a way to every core that passes none. Gives back their names.
pub fn watch(builder: &mut Builder<'_>, threat: Threat) -> Vec<String> {
    let plan = builder.plan;
    let wanted = (plan.floors as usize * (threat as usize + 1)).div_ceil(2) + threat as usize;
    let (cores, hideouts) = (plan.all(&[Kind::Core]), plan.all(&[Kind::Hideout]));
    let (mut watched, mut names) = (Vec::new(), Vec::new());
    for room in builder.dice.shuffled(plan.all(&[Kind::Room, Kind::Corridor, Kind::Yard])) {
        let leaves_a_way = |&hideout: &usize| {
            let reached =
                plan.within_reach(hideout, |next| next != room && !watched.contains(&next));
            cores.iter().all(|core| reached.contains(core))
        };
        // A camera could see in at the hideout's gate.
        let is_by_hideout = plan.open_neighbours(room).any(|next| hideouts.contains(&next));
        let is_worth_it = plan.rooms[room].cells.len() > 2 && !is_by_hideout;
        if names.len() < wanted && is_worth_it && hideouts.iter().all(leaves_a_way) {
            watched.push(room);
            names.extend(add_camera(builder, room));
        }
    }
    names
}

/// It looks along the room, and not at a wall that is one cell away.
fn add_camera(builder: &mut Builder<'_>, room: usize) -> Option<String> {
    let plan = builder.plan;
    let mut walls = builder.free_walls(room);
    walls.retain(|wall| !plan.is_wall(wall.cell.wall(wall.side.opposite())));
    let wall = builder.claim(walls)?;
    let dip = Affine3A::from_rotation_x(CAMERA_DIP_DEGREES.to_radians());
    let frame = wall.spot(0.0, CAMERA_HEIGHT, CAMERA_REACH) * dip;
    let words = format!("{} camera", plan.rooms[room].purpose.name);
    Some(builder.mark(&words, frame, json!({ "entity": "camera" })))
}

/// Each floor has an alarm panel. The terminal stops the cameras and unlocks the doors.
pub fn wire(builder: &mut Builder<'_>, cameras: &[String]) {
    let plan = builder.plan;
    let mut rooms = builder.dice.shuffled(plan.all(&[Kind::Room, Kind::Corridor]));
    rooms.sort_by_key(|&room| plan.rooms[room].purpose != &purposes::SECURITY);
    let controls = [cameras, &builder.locked_doors].concat().join(",");
    let terminal = json!({ "entity": "terminal", "controls": controls });
    rooms.iter().find_map(|&room| builder.mount(room, "terminal", terminal.clone()));

    rooms.sort_by_key(|&room| plan.kind(room) != Kind::Corridor);
    for floor in 0..plan.floors {
        let mut on_floor = rooms.iter().filter(|&&room| plan.floor_of(room) == floor);
        on_floor.find_map(|&room| builder.mount(room, "alarm", json!({ "entity": "alarm" })));
    }
}
