//! The moves between islands. Each is judged by its numbers first, and then by what is in its way.

use glam::Vec3;

use super::places::{Footing, Place};
use super::room::{Room, SOUNDING};
use crate::content::tuning::Tuning;
use crate::game::solids::Hit;
use crate::math::{Bounds, GRAVITY, level, plan_distance};

/// From the feet to a hand at full stretch, and to one that has pulled as far as it can.
const HANGING: f32 = 2.1;
const PULLED_UP: f32 = 0.9;
/// How far up and across a climber gets on to a ledge from a hold.
const MANTLE_UP: f32 = 0.5;
const MANTLE_ACROSS: f32 = 1.3;
/// How far from a place a flight may begin or end, on a floor and on a hold.
const LEEWAY: [f32; 2] = [0.3, 0.6];
/// Between the heights at which a leap is tried over what is in its way.
const HURDLE_SPACING: f32 = 0.45;
const TELEPORT_HAND_HEIGHT: f32 = 1.4;
const ARC_LEGS: u8 = 10;

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Move {
    /// Off a brink, on to a hold or over a ledge.
    Step,
    Teleport,
    /// A jump, or a fling from a hold.
    Leap,
    Dash,
}

impl Move {
    pub const ALL: [Self; 4] = [Self::Step, Self::Teleport, Self::Leap, Self::Dash];

    pub fn word(self, from: &Place, to: &Place) -> &'static str {
        match self {
            Self::Step if from.is_hold() || to.is_hold() => "climb",
            Self::Step if from.point.y - to.point.y > 0.5 => "drop",
            Self::Step => "walk",
            Self::Teleport => "teleport",
            Self::Leap if from.is_hold() => "fling",
            Self::Leap => "jump",
            Self::Dash => "dash",
        }
    }

    /// A box round everywhere that it could take the waist from the origin.
    pub fn scope(self, tuning: &Tuning) -> Bounds {
        let fall = fatal_fall(tuning) + HANGING;
        let flight = |speed: f32, take_off: f32| {
            let seconds = flight_seconds(take_off, -fall).unwrap_or(0.0);
            (speed * seconds + 2.0 * LEEWAY[1], apex(take_off) + HANGING, fall)
        };
        let Tuning { walk, jump, climb, teleport, dash, .. } = tuning;
        let (across, up, down) = match self {
            Self::Step => flight(walk.speed, 0.0),
            Self::Leap => {
                flight(walk.speed + jump.boost, jump.strongest_take_off.max(climb.fastest_fling))
            }
            Self::Teleport => {
                (teleport.reserve, teleport.height_range + 0.3, teleport.height_range + 0.3)
            }
            Self::Dash => (dash.distance, walk.step_height + 0.3, dash.deepest_drop + 0.3),
        };
        Bounds { min: Vec3::new(-across, -down, -across), max: Vec3::new(across, up, across) }
    }

    /// Whether it would go so far, with nothing in the way.
    pub fn spans(self, from: &Place, to: &Place, tuning: &Tuning) -> bool {
        let Tuning { walk, jump, climb, teleport, dash, .. } = tuning;
        let (across, rise) = (plan_distance(from.waist, to.waist), to.point.y - from.point.y);
        let flies = |speed, take_off| flies(from, to, speed, take_off, tuning);
        match self {
            Self::Step => {
                let mantles = from.is_hold() && rise > -HANGING && rise <= MANTLE_UP;
                flies(walk.speed, 0.0) || (mantles && across <= MANTLE_ACROSS)
            }
            Self::Leap if from.is_hold() => {
                let slanted = climb.fastest_fling * std::f32::consts::FRAC_1_SQRT_2;
                flies(walk.speed, climb.fastest_fling) || flies(slanted, slanted)
            }
            Self::Leap => flies(walk.speed + jump.boost, jump.strongest_take_off),
            Self::Teleport => {
                (!from.is_hold() && to.footing == Footing::Ground)
                    && (rise.abs() <= teleport.height_range + 1e-3 && across <= teleport.reserve)
            }
            Self::Dash => {
                (!from.is_hold() && !to.is_hold() && across <= dash.distance)
                    && (-dash.deepest_drop..=walk.step_height).contains(&rise)
            }
        }
    }

    pub fn is_clear(self, from: &Place, to: &Place, room: &Room<'_>) -> bool {
        match self {
            Self::Step => clears(from, to, 0.0, room),
            Self::Leap => clears(from, to, apex(room.tuning.jump.strongest_take_off), room),
            Self::Teleport => teleports(from, to, room),
            Self::Dash => dashes(from, to, room),
        }
    }
}

fn fatal_fall(Tuning { health, .. }: &Tuning) -> f32 {
    (health.safe_fall + health.full / health.fall_damage).min(100.0)
}

fn apex(take_off: f32) -> f32 {
    take_off * take_off / (2.0 * GRAVITY)
}

/// Until it comes down to `rise`, if it gets that high.
fn flight_seconds(take_off: f32, rise: f32) -> Option<f32> {
    let landing_squared = take_off * take_off - 2.0 * GRAVITY * rise;
    (landing_squared >= 0.0).then(|| (take_off + landing_squared.sqrt()) / GRAVITY)
}

fn flies(from: &Place, to: &Place, speed: f32, take_off: f32, tuning: &Tuning) -> bool {
    let under = |place: &Place, by: f32| place.point.y - if place.is_hold() { by } else { 0.0 };
    let fall = under(from, HANGING) + apex(take_off) - under(to, 0.0);
    let landing = under(to, HANGING) - if to.is_hold() { 0.0 } else { tuning.walk.step_height };
    let leeway = LEEWAY[usize::from(from.is_hold())] + LEEWAY[usize::from(to.is_hold())];
    fall < fatal_fall(tuning)
        && flight_seconds(take_off, landing - under(from, PULLED_UP))
            .is_some_and(|seconds| plan_distance(from.waist, to.waist) <= speed * seconds + leeway)
}

/// Straight there, or else up, across and down, which steering in the air allows.
fn clears(from: &Place, to: &Place, spring: f32, room: &Room<'_>) -> bool {
    let (from, to) = (from.waist, to.waist);
    let lowest = from.y.max(to.y);
    let spare = (from.y + spring - lowest).max(0.0);
    let hurdles = (spare / HURDLE_SPACING).ceil();
    let mut tops = (0..=hurdles as u8).map(|it| lowest + spare * f32::from(it) / hurdles.max(1.0));
    room.passes(&[from, to])
        || tops.any(|top| room.passes(&[from, from.with_y(top), to.with_y(top), to]))
}

/// By the low arc or the high one, from a hand held out or from a crouch.
fn teleports(from: &Place, to: &Place, room: &Room<'_>) -> bool {
    let squared = room.tuning.teleport.speed.powi(2);
    let by = |hand: Vec3, sign: f32| {
        let (way, across) = level(to.point - hand).normalize_and_length();
        let rise = to.point.y - hand.y;
        let spare =
            squared * squared - GRAVITY * (GRAVITY * across * across + 2.0 * rise * squared);
        if spare < 0.0 || across < LEEWAY[0] {
            return false;
        }
        let slope = (squared + sign * spare.sqrt()) / (GRAVITY * across);
        let arc = (0..ARC_LEGS).map(|leg| {
            let part = f32::from(leg) / f32::from(ARC_LEGS);
            let height = slope * across * part * (1.0 - part) + rise * part * part;
            // The arc ends at the floor, and the ball over it.
            (hand + way * across * part).with_y((hand.y + height).max(to.waist.y.min(hand.y)))
        });
        room.passes(&[from.waist].into_iter().chain(arc).chain([to.waist]).collect::<Vec<_>>())
    };
    let held_out = from.waist.with_y(from.point.y + TELEPORT_HAND_HEIGHT);
    by(held_out, -1.0) || by(held_out, 1.0) || by(from.waist, -1.0)
}

fn dashes(from: &Place, to: &Place, room: &Room<'_>) -> bool {
    let end = to.waist.with_y(from.waist.y.max(to.waist.y));
    let (way, distance) = level(end - from.waist).normalize_and_length();
    let is_unshielded = || {
        let (ends, mut is_stopped) = ([from.waist, end], false);
        room.solids.faces_near(from.waist.midpoint(end), distance / 2.0 + room.radius(), |face| {
            is_stopped |= face.surface.shielded && face.separation(ends).1 < room.radius() - 0.03;
        });
        !is_stopped
    };
    let is_thin = |aside: f32| {
        let origin = from.waist + way.cross(Vec3::Y) * aside * room.radius();
        let hits = room.solids.ray_all(origin, way, SOUNDING);
        thickest(&hits, way, distance) <= room.tuning.dash.thickest + 1e-3
    };
    distance > 0.0
        && room.solids.is_free_of(from.waist, end, |hit| hit.surface.shielded)
        && [0.0, -0.8, 0.8].into_iter().all(is_thin)
        && room.passes(&[end, to.waist])
        && is_unshielded()
}

/// Of the things that a ray enters within `distance`. One lasts until every entry has had its exit,
/// and a face with no far side is a sheet.
fn thickest(mut hits: &[Hit], way: Vec3, distance: f32) -> f32 {
    const NO_GAP: f32 = 0.02;
    let mut thickest: f32 = 0.0;
    while let Some(entry) = hits.first().filter(|entry| entry.distance < distance) {
        let (mut depth, enters) = (0, |hit: &Hit| hit.is_exit == entry.is_exit);
        let ends_it = |&index: &usize| {
            depth = (depth + if enters(&hits[index]) { 1 } else { -1 }).max(0);
            let is_apart =
                |next: &Hit| enters(next) && next.distance > hits[index].distance + NO_GAP;
            depth == 0 && hits.get(index + 1).is_none_or(is_apart)
        };
        let last = (0..hits.len()).find(ends_it).unwrap_or(0);
        let is_slab = entry.normal.dot(hits[last].normal).abs() > 0.99;
        let slant = if is_slab { entry.normal.dot(way).abs() } else { 1.0 };
        thickest = thickest.max((hits[last].distance - entry.distance) * slant);
        hits = &hits[last + 1..];
    }
    thickest
}
