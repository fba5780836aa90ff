use std::sync::Arc;

use glam::Vec3;

use super::{Rooms, Sight};
use crate::content::level::{Level, LevelFile, stand_in_scenery};
use crate::content::model::Model;
use crate::game::solids::Solids;
use crate::math::Bounds;
use crate::testing::{PLAIN, check};

/// Shut in on all sides, but for a doorway from x = -0.5 to 0.5, 5 m ahead.
fn two_rooms() -> Level {
    let side = |x: f32| ([x, 0.0, -22.0], [x + 0.2, 3.0, 6.0]);
    let blocks = [side(-14.0), side(13.8), ([-14.0, 3.0, -22.0], [14.0, 3.2, 6.0])];
    let level = Level::court().wall_with_gap(5.0, [-0.5, 0.5]);
    blocks.into_iter().fold(level, |level, (min, max)| level.block(PLAIN, min, max))
}

fn sight(scenery: &Model, viewer: Bounds) -> Sight {
    let mut sight = Sight::new(&Arc::new(Rooms::of(scenery)));
    sight.look_from(viewer, |_| u32::MAX);
    sight
}

fn sees(sight: &Sight, x: f32, z: f32) -> bool {
    sight.sees(Bounds::at(Vec3::new(x, 1.5, z)))
}

#[test]
fn of_the_next_room_only_what_is_in_line_with_the_doorway_is_seen() {
    let sight = sight(&stand_in_scenery(&two_rooms()), Bounds::at(Vec3::Y));
    let seen = [(0.0, -15.0), (1.3, -15.0), (2.0, -15.0), (-8.0, -6.0), (-8.0, -4.0), (0.0, 3.0)];
    assert_eq!(seen.map(|(x, z)| sees(&sight, x, z)), [true, true, false, false, true, true]);
}

#[test]
fn what_only_the_second_eye_sees_is_seen() {
    let (scenery, [left, right]) =
        (stand_in_scenery(&two_rooms()), [0.4, 0.6].map(|x| Bounds::at(Vec3::new(x, 1.5, -4.5))));
    let seen =
        [left, left.joined(right)].map(|eyes| sees(&sight(&scenery, eyes), -15.0 / 2.0, -9.6));
    assert_eq!(seen, [false, true]);
}

#[test]
fn a_wall_hides_nothing_from_behind_or_if_it_is_not_opaque() {
    let mut scenery = stand_in_scenery(&two_rooms());
    scenery.materials[0].double_sided = false;
    let in_the_wall = Bounds::at(Vec3::new(8.0, 1.5, -5.1));
    assert!(sees(&sight(&scenery, in_the_wall), 8.0, -9.0));
    assert!(!sees(&sight(&scenery, Bounds::at(Vec3::Y)), 8.0, -9.0));
    scenery.materials[0].opacity = crate::content::model::Opacity::Cut(0.5);
    assert!(sees(&sight(&scenery, Bounds::at(Vec3::Y)), 8.0, -9.0));
}

#[test]
fn what_is_between_the_planks_of_a_fence_is_seen() {
    let plank = |level: Level, number: i8| {
        let left = f32::from(number) * 0.25;
        level.block(PLAIN, [left + 0.015, 0.0, -2.02], [left + 0.235, 3.0, -2.0])
    };
    let fence = stand_in_scenery(&(-40..40).fold(Level::court(), plank));
    assert!(sees(&sight(&fence, Bounds::at(Vec3::Y)), 0.0, -4.0));
}

#[test]
fn in_a_mission_whatever_a_ray_reaches_is_seen() {
    let LevelFile { level, scenery, .. } = LevelFile::open("lab".as_ref()).unwrap();
    let (rooms, solids) = (Arc::new(Rooms::of(&scenery)), Solids::new(&level));
    let lamps = scenery.lamps.iter().filter(|lamp| !lamp.is_sun());
    let places: Vec<_> = lamps.map(|lamp| lamp.position - Vec3::Y * 0.8).collect();
    let ways = proptest::collection::vec([-1.0f32..1.0, -0.3..0.3, -1.0..1.0], 50);
    check(200, (proptest::sample::select(places), ways), |(from, ways)| {
        let mut sight = Sight::new(&rooms);
        sight.look_from(Bounds::at(from), |_| u32::MAX);
        for way in ways.into_iter().map(|way| Vec3::from(way).normalize()) {
            let distance = solids.ray(from, way, 60.0).map_or(60.0, |hit| hit.distance);
            let reached = from + way * distance * 0.9;
            assert!(sight.sees(Bounds::at(reached)), "{from} to {reached}");
        }
    });
}
