//! Where the player must be to use each kind of thing.

use glam::Vec3;

use super::places::Place;
use super::survey::Survey;
use crate::content::level::{DeviceKind, DroneOrder, EntityKind, Level};
use crate::game::mission::{EXIT_DEPTH, EXIT_HEIGHT};
use crate::math::plan_distance;
use crate::workshop::check::is_weapon_or_bomb;

/// From the shoulders to the hand, with a lean.
const ARM: f32 = 0.9;
/// From the crouched body to the shoulders, standing and hanging.
const STRETCH: [f32; 2] = [0.9, 0.4];
const PALM: f32 = 0.035;
/// These are the game's own.
const CHECKPOINT_REACH: f32 = 1.5;
const DEVICE_REACH: f32 = 0.2;

/// What to call an entity that must be reached, if it must.
pub fn objective_word(kind: &EntityKind) -> Option<&'static str> {
    match kind {
        EntityKind::BombSite => Some("bomb site"),
        EntityKind::Exit => Some("exit"),
        EntityKind::Checkpoint => Some("checkpoint"),
        EntityKind::Device { kind: DeviceKind::Terminal, .. } => Some("terminal"),
        EntityKind::Item { kind, .. } => is_weapon_or_bomb(*kind).then(|| kind.word()),
        _ => None,
    }
}

/// The nearest place from which an entity can be used, on each island that has one.
pub fn stations(entity: usize, level: &Level, survey: &Survey<'_>) -> Vec<usize> {
    let (tuning, all) = (survey.room.tuning, &survey.places.all);
    let at = level.entities[entity].pose.position;
    let range = ARM + tuning.hands.pull_range.max(tuning.drone.hack_range);
    let gap = |&place: &usize| all[place].waist.distance(at);
    let mut near: Vec<_> = survey.places.near(at, range).filter(|it| gap(it) < range).collect();
    near.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
    let mut stations: Vec<usize> = Vec::new();
    for place in near {
        let island = survey.islands.of[place];
        if !survey.islands.all[island].is_buried
            && stations.iter().all(|&other| survey.islands.of[other] != island)
            && serves(&all[place], entity, level, survey)
        {
            stations.push(place);
        }
    }
    stations
}

/// The heights that the shoulders can be at, lowest first.
pub fn shoulders(place: &Place, survey: &Survey<'_>) -> [Vec3; 3] {
    let raised = place.waist + Vec3::Y * STRETCH[usize::from(place.is_hold())];
    let highest = survey.room.solids.reach(place.waist, raised, survey.room.radius());
    [place.waist, place.waist.midpoint(highest), highest]
}

fn serves(place: &Place, entity: usize, level: &Level, survey: &Survey<'_>) -> bool {
    let (placed, solids, tuning) =
        (&level.entities[entity], &survey.room.solids, survey.room.tuning);
    let (at, shoulders) = (placed.pose.position, shoulders(place, survey));
    let sees = |point: Vec3, range: f32| {
        shoulders.iter().any(|&from| from.distance(point) <= range && solids.is_clear(from, point))
    };
    let comes_within = |range: f32| {
        let hand = |from: Vec3| solids.reach(from, from.move_towards(at, ARM), PALM);
        shoulders.iter().any(|&from| hand(from).distance(at) <= range)
    };
    // The player can stand anywhere between the places.
    let leeway = survey.places.spacing / 2.0;
    match placed.kind {
        EntityKind::BombSite => comes_within(tuning.bomb.reach),
        EntityKind::Item { kind, .. } => {
            let range = if kind.is_mounted() { 0.5 } else { tuning.hands.pull_range };
            sees(at + Vec3::Y * 0.03, ARM + range)
        }
        EntityKind::Device { kind, .. } => {
            let hacks =
                kind == DeviceKind::Terminal && level.brief().orders.contains(&DroneOrder::Hack);
            let range = if hacks { tuning.drone.hack_range } else { ARM + DEVICE_REACH };
            let face = placed.pose * (Vec3::NEG_Z * 0.05);
            sees(face.move_towards(place.waist, 0.03), range)
        }
        EntityKind::Checkpoint => {
            (!place.is_hold() && place.point.distance(at) <= CHECKPOINT_REACH + leeway)
                && sees(at + Vec3::Y * 0.2, f32::INFINITY)
        }
        EntityKind::Exit => {
            let is_open = |&neck: &Vec3| {
                solids.is_clear(neck, at.with_y(neck.y).move_towards(neck, EXIT_DEPTH))
            };
            plan_distance(place.point, at) <= tuning.bomb.exit_radius + leeway
                && (at.y - place.point.y).abs() <= EXIT_HEIGHT
                && shoulders.iter().any(is_open)
        }
        _ => false,
    }
}
