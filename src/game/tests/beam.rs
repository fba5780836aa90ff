use proptest::array::uniform3;
use proptest::prelude::*;

use super::prelude::*;
use crate::game::weapons::shot::{Shooter, Shot};

fn fire(level: Level, rounds: Rounds, direction: [f32; 3]) -> (Actor, Vec<Vec3>) {
    let mut actor = armed(level, Right, rounds);
    actor.aim(Right, direction);
    actor.fire(Right);
    let [EventKind::Shot { paths, .. }] = actor.all("shot")[..] else { panic!() };
    let path = paths[0].clone();
    (actor, path)
}

fn length(path: &[Vec3]) -> f32 {
    path.array_windows().map(|[from, to]| from.distance(*to)).sum()
}

fn corridor() -> Level {
    Level::yard().block(MIRROR, [2.2, 0.0, -40.0], [2.4, 3.0, 0.0]).block(
        MIRROR,
        [-2.0, 0.0, -40.0],
        [-1.8, 3.0, 0.0],
    )
}

#[test]
fn a_beam_reflects_by_the_mirror_law_three_times_and_no_more() {
    let (_, path) = fire(corridor(), Rounds::Ricochet, [1.0, 0.0, -1.0]);
    assert_eq!(path.len(), 5);
    for (point, expected) in path[1..].iter().zip([
        [2.2, 1.3, -2.4],
        [-1.8, 1.3, -6.4],
        [2.2, 1.3, -10.4],
        [-1.8, 1.3, -14.4],
    ]) {
        assert_near(*point, expected, 0.005);
    }
}

#[test]
fn a_leg_that_hits_nothing_ends_at_the_range_left() {
    let (_, path) =
        fire(Level::yard().wall(MIRROR, 5.0, 0.1, 3.0), Rounds::Ricochet, [1.0, 0.0, -1.0]);
    assert_eq!(path.len(), 3);
    assert_close(length(&path), 60.0, 0.001);
    assert_near((path[2] - path[1]).normalize(), Vec3::new(1.0, 0.0, 1.0).normalize(), 1e-3);
}

#[test]
fn other_surfaces_end_a_beam_and_a_mirror_ends_a_plain_round() {
    for (surface, rounds) in [(PLAIN, Rounds::Ricochet), (MIRROR, Rounds::Plain)] {
        let (_, path) = fire(Level::yard().wall(surface, 5.0, 0.1, 3.0), rounds, [1.0, 0.0, -1.0]);
        assert_eq!(path.len(), 2);
        assert_close(path[1].z, -5.0, 1e-4);
    }
}

#[test]
fn a_beam_passes_through_targets_hurts_each_once_and_can_come_back() {
    let level = Level::yard()
        .wall(MIRROR, 9.0, 0.1, 3.0)
        .target("Near", [0.2, 1.3, -3.0])
        .target("Far", [0.2, 1.3, -6.0]);
    let hurt = |actor: &Actor| -> Vec<String> {
        let names = actor.all("damage").into_iter().filter_map(|event| {
            if let EventKind::Damage { target, .. } = event { Some(target.clone()) } else { None }
        });
        names.collect()
    };
    let (actor, _) = fire(level.clone(), Rounds::Ricochet, [0.0, 0.0, -1.0]);
    assert_eq!(hurt(&actor), ["Near", "Far", "player"]);
    assert_eq!(actor.player().health, 50.0);
    assert_eq!(hurt(&fire(level, Rounds::Plain, [0.0, 0.0, -1.0]).0), ["Near"]);
}

#[test]
fn a_grazing_leg_never_hits_the_spot_it_left() {
    let mirror = Level::yard().block(MIRROR, [0.25, 0.0, -50.0], [0.3, 3.0, -1.0]).turned(33.0);
    let (_, path) = fire(mirror, Rounds::Ricochet, [0.002, 0.0, -1.0]);
    assert_eq!(path.len(), 3);
    assert_close(length(&path), 60.0, 0.01);
}

#[test]
fn no_beam_leaks_from_a_mirrored_room_even_at_an_edge_or_a_corner() {
    let often_at_a_wall = prop_oneof![Just(1.0f32), Just(-1.0), Just(0.99999), -1.0f32..1.0];
    check(
        400,
        (0.0f32..6.3, uniform3(-0.9f32..0.9), uniform3(often_at_a_wall)),
        |(yaw, from, at)| {
            let (room, half_size) =
                (Pose::turned(Vec3::new(30.0, 9.0, -20.0), yaw), Vec3::new(3.0, 2.0, 4.0));
            let game = Actor::new(Level::void().tilted_block(MIRROR, room, half_size)).game;
            let [from, at] = [from, at].map(|point| room * (Vec3::from(point) * half_size));
            let way = (at - from).normalize();
            let path = Shot::trace(
                from,
                way,
                Rounds::Ricochet,
                Shooter::Player(0),
                &game.state,
                &game.stage,
            )
            .path;
            assert_eq!(path.len(), 5);
            for point in path {
                assert!(
                    ((room.inverse() * point).abs() - half_size).max_element() < 1e-3,
                    "{point} is outside"
                );
            }
        },
    );
}
