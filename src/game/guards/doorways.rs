//! Getting a guard through a door, and round its open leaf.

use glam::Vec3;

use super::legs::Legs;
use crate::game::fixtures::doors::Door;
use crate::game::navigation::{NavMesh, Spot};
use crate::math::{cross_on_plan, level, nearest_on_plan, plan_distance};

/// A door begins to open when the route crosses it this soon.
const NOTICE: f32 = 1.5;
const WAITING_GAP: f32 = 0.7;
/// From a guard's middle to a leaf that it touches.
const GIRTH: f32 = 0.27;
const PINNED: f32 = 0.17;
/// In a step. More than the edge of a swinging leaf moves.
const LONGEST_PUSH: f32 = 0.12;
/// Held up by an open leaf for this long, it pushes past. A leaf can bar a whole corridor.
const PATIENCE_SECONDS: f32 = 1.8;

fn is_near(door: &Door, feet: Vec3) -> bool {
    door.frame.is_on_floor_of(feet)
        && level(door.frame.sill[0] - feet).length_squared() < (door.frame.width() + NOTICE).powi(2)
}

/// Opens what is in the way. Returns the point to make for, or `None` to wait.
pub fn approach(legs: &Legs, corner: Vec3, doors: &mut [Door]) -> Option<Vec3> {
    let (feet, mut toward) = (legs.feet, Some(corner));
    for door in doors.iter_mut().filter(|door| is_near(door, feet)) {
        let gap =
            plan_distance(nearest_on_plan(feet, door.frame.sill[0], door.frame.sill[1]), feet);
        let goes_through = crosses_soon(legs, door);
        let is_in_doorway = gap < 2.0 * GIRTH && !door.is_shut() && !door.left_open;
        if goes_through || is_in_doorway {
            door.admit(feet);
        }
        let [heel, tip] = door.leaf();
        let along = (tip - heel).normalize_or_zero();
        if goes_through && !door.is_passable() {
            toward = toward.filter(|_| gap > WAITING_GAP);
        } else if !door.is_shut()
            && legs.stalled < PATIENCE_SECONDS
            && cross_on_plan([feet, corner], [heel, tip + along * GIRTH])
        {
            toward = toward.map(|_| tip + along * 2.0 * GIRTH);
        }
    }
    toward
}

/// A door that shut in a fight would cut a guard off from it.
pub fn hold_open(feet: Vec3, doors: &mut [Door]) {
    doors.iter_mut().filter(|door| is_near(door, feet)).for_each(Door::linger);
}

fn crosses_soon(legs: &Legs, door: &Door) -> bool {
    let (mut from, mut left) = (legs.feet, NOTICE);
    let sill = [
        door.frame.sill[0].lerp(door.frame.sill[1], -0.1),
        door.frame.sill[0].lerp(door.frame.sill[1], 1.1),
    ];
    for &corner in legs.route.iter().rev() {
        let to = from.move_towards(corner, left);
        if cross_on_plan([from, to], sill) {
            return true;
        }
        (left, from) = (left - from.distance(to), to);
        if left <= 1e-3 {
            break;
        }
    }
    false
}

/// Where a move ends, once it is kept clear of every leaf; `None` to stay. A door never shuts on a
/// guard.
pub fn step_clear(legs: &Legs, mut by: Vec3, doors: &mut [Door], mesh: &NavMesh) -> Option<Spot> {
    let (feet, mut nearest) = (legs.feet, None);
    let is_in_the_way = |door: &Door| {
        is_near(door, feet) && !(door.is_passable() && legs.stalled >= PATIENCE_SECONDS)
    };
    for door in doors.iter_mut().filter(|door| is_in_the_way(door)) {
        let (out, gap) = level(feet - door.nearest(feet)).normalize_and_length();
        if gap < PINNED {
            door.meet(feet);
        }
        if gap > 0.0 {
            by += out * ((GIRTH - gap).min(LONGEST_PUSH) - by.dot(out)).max(0.0);
        }
        nearest = nearest.filter(|&(_, least)| least < gap).or(Some((door.leaf(), gap)));
    }
    let to = mesh.slide(legs.spot.filter(|_| by != Vec3::ZERO)?, by);
    // Sliding along a wall can turn a push from a leaf into a step through it.
    let closes_in = nearest.is_some_and(|([heel, tip], gap)| {
        plan_distance(nearest_on_plan(to.point, heel, tip), to.point) < gap.min(PINNED - 0.02)
    });
    (!closes_in).then_some(to)
}
