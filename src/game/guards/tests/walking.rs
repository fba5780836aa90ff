use proptest::prelude::*;

use super::*;
use crate::game::Game;
use crate::math::Pose;

/// Out of everyone's way and sight.
fn unwatched(mut level: Level) -> Actor {
    level.entities[0].pose.position = Vec3::new(0.0, 0.0, 40.0);
    Actor::new(level.block(GROUND, [-1.0, -0.2, 39.0], [1.0, 0.0, 41.0]).at_night())
}

fn warnings(game: &Game) -> Vec<String> {
    game.stage.territory.warnings.iter().map(ToString::to_string).collect()
}

/// How many stops each guard reaches in a time.
fn rounds(actor: &mut Actor, seconds: f32) -> Vec<usize> {
    let mut conduct = Conduct::default();
    let mut counts = vec![(0, 0); actor.game.state.guards.len()];
    actor.until(seconds, |actor| {
        conduct.observe(&actor.game);
        for ((count, stop), guard) in counts.iter_mut().zip(&actor.game.state.guards) {
            *count += usize::from(std::mem::replace(stop, guard.stop) != guard.stop);
        }
        false
    });
    counts.into_iter().map(|(count, _)| count).collect()
}

#[test]
fn a_patrol_climbs_stairs_to_the_floor_straight_above_it() {
    let stairs = (0..15u8).map(f32::from).fold(Level::court(), |level, step| {
        level.block(GROUND, [4.0, 0.0, -12.0], [5.5, 0.2 + 0.2 * step, -4.0 - 0.3 * step])
    });
    let level = stairs.block(GROUND, [-6.0, 2.8, -12.0], [4.0, 3.0, -6.0]);
    let mut actor = unwatched(level.patrol("Guard", &[[0.0, 0.0, -9.0], [0.0, 3.0, -9.0]]));
    assert!(
        actor
            .until(25.0, |actor| actor.guard(0).legs.feet.distance(Vec3::new(0.0, 3.0, -9.0)) < 0.3)
            .is_some(),
        "{:?} {:?}",
        warnings(&actor.game),
        actor.guard(0).legs
    );
    assert!(rounds(&mut actor, 60.0)[0] >= 3);
}

#[test]
fn a_guard_opens_a_locked_door_and_shuts_it_behind() {
    let mut actor = unwatched(
        Level::court()
            .wall_with_door(8.0, [-0.45, 0.45], true)
            .patrol("Guard", &[[-3.0, 0.0, -6.0], [-3.0, 0.0, -14.0]]),
    );
    assert!(rounds(&mut actor, 60.0)[0] >= 5);
    assert!(actor.count("door_shut") >= 4 && actor.count("guard_state") == 0);
}

#[test]
fn guards_who_meet_in_a_narrow_doorway_never_jam() {
    for with_door in [false, true] {
        let gap = [-0.45, 0.45];
        let level = if with_door {
            Level::court().wall_with_door(8.0, gap, false)
        } else {
            Level::court().wall_with_gap(8.0, gap)
        };
        let level = (0..10u8).fold(level, |level, number| {
            let x = f32::from(number) - 4.5;
            let mut ends = [[x, 0.0, -4.0], [-x, 0.0, -12.0]];
            ends.rotate_left(usize::from(number % 2));
            level.patrol(&format!("Guard{number}_"), &ends)
        });
        let counts = rounds(&mut unwatched(level), 90.0);
        assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
    }
}

#[test]
fn guards_who_meet_head_on_step_round_each_other() {
    let ends = [[0.0, 0.0, -2.0], [0.0, 0.0, -14.0]];
    let mut actor = unwatched(Level::court().patrol("A", &ends).patrol("B", &[ends[1], ends[0]]));
    let touch = actor
        .until(40.0, |actor| actor.guard(0).legs.feet.distance(actor.guard(1).legs.feet) < 0.5);
    assert_eq!(touch, None);
}

#[test]
fn a_player_cannot_walk_through_a_guard_and_is_felt() {
    let mut actor = Actor::new(watched_from(2.0).facing(0.0).at_night());
    actor.frame.walk = glam::Vec2::Y * 0.4;
    let overlap = actor.until(3.0, |actor| actor.feet().distance(actor.guard(0).legs.feet) < 0.5);
    assert_eq!((overlap, actor.states("Guard")[0]), (None, Searching));
}

#[test]
fn a_faulty_route_is_a_warning_that_names_the_node_and_the_guard_stands() {
    let island = Level::court()
        .block(GROUND, [20.0, -0.2, -2.0], [24.0, 0.0, 2.0])
        .patrol("Cut", &[[0.0, 0.0, -5.0], [22.0, 0.0, 0.0]]);
    let level = island.entity(
        "Lost",
        EntityKind::Guard { route: vec!["Cut0".into(), "Cutt1".into()] },
        [3.0, 0.0, -5.0],
    );
    let mut actor = unwatched(level.entity(
        "Aloft",
        EntityKind::Guard { route: vec!["Cut0".into()] },
        [6.0, 9.0, -5.0],
    ));
    let warnings = warnings(&actor.game);
    let expected = [
        ["\"Cut\"", "reach waypoint `Cut1`"],
        ["\"Lost\"", "`Cutt1`"],
        ["\"Aloft\"", "off the navigation mesh"],
    ];
    assert_eq!(warnings.len(), 3, "{warnings:?}");
    assert!(
        warnings
            .iter()
            .zip(expected)
            .all(|(warning, words)| words.iter().all(|word| warning.contains(word))),
        "{warnings:?}"
    );
    actor.wait(10.0);
    for (number, post) in
        [[0.0, 0.0, -5.0], [3.0, 0.0, -5.0], [6.0, 9.0, -5.0]].into_iter().enumerate()
    {
        assert_near(actor.guard(number).legs.feet, post, 0.01);
    }
}

#[test]
fn among_any_clutter_a_guard_walks_its_route_or_is_warned_of() {
    let clutter =
        (-9.0f32..9.0, -17.0f32..-3.0, 0.0f32..3.0, -0.4f32..0.4, 0.1f32..2.0, 0.1f32..1.5);
    check(if is_soak() { 300 } else { 10 }, prop::collection::vec(clutter, 5..30), |blocks| {
        let level =
            blocks.into_iter().fold(Level::court(), |level, (x, z, yaw, tilt, length, height)| {
                let pose = Pose::new(Vec3::new(x, 0.0, z), crate::math::yaw_pitch(yaw, tilt));
                level.tilted_block(PLAIN, pose, Vec3::new(length, height, 0.4))
            });
        let mut actor = unwatched(level.patrol(
            "Guard",
            &[[-12.0, 0.0, -20.0], [12.0, 0.0, 0.0], [12.0, 0.0, -20.0], [-12.0, 0.0, 0.0]],
        ));
        assert_eq!(warnings(&actor.game), [""; 0]);
        assert!(rounds(&mut actor, 100.0)[0] >= 4);
    });
}

#[test]
fn no_crate_anywhere_spoils_the_mesh() {
    let crates = (-4.0f32..4.0, -7.0f32..-2.0, 0.0f32..3.0, 0.05f32..0.6, 0.05f32..0.6);
    check(if is_soak() { 10_000 } else { 400 }, prop::collection::vec(crates, 4..12), |crates| {
        let floor = Level::void().block(GROUND, [-4.0, -0.2, -7.0], [4.0, 0.0, 1.0]);
        let level = crates.into_iter().fold(floor, |level, (x, z, yaw, length, width)| {
            level.tilted_block(
                PLAIN,
                Pose::turned(Vec3::new(x, 0.0, z), yaw),
                Vec3::new(length, 1.0, width),
            )
        });
        assert_eq!(
            warnings(&Actor::new(level.patrol("Guard", &[[-3.0, 0.0, 0.0], [3.0, 0.0, 0.0]])).game),
            [""; 0]
        );
    });
}

#[test]
fn a_guard_buried_in_a_block_is_off_the_mesh() {
    let level = watched_from(8.0).block(PLAIN, [-1.0, 0.0, -9.0], [1.0, 3.0, -7.0]);
    assert!(warnings(&Actor::new(level).game)[0].contains("off the navigation mesh"));
}

#[test]
fn a_door_whose_origin_is_far_from_it_still_opens_for_a_guard() {
    let mut level = Level::court().wall_with_door(8.0, [2.0, 3.0], false);
    level.entities[1].pose.position = Vec3::ZERO;
    let mut actor = unwatched(level.patrol("Guard", &[[-3.0, 0.0, -6.0], [2.5, 0.0, -14.0]]));
    assert!(rounds(&mut actor, 40.0)[0] >= 3 && actor.count("door_open") >= 3);
}
