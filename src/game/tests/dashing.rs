use proptest::prelude::*;

use super::prelude::*;

const SHIELD: Surface = Surface { shielded: true, ..PLAIN };

fn dash(actor: &mut Actor) {
    actor.tap(|frame, is_down| frame.dash = is_down);
    actor.wait(0.1);
}

fn dashed(level: Level) -> f32 {
    let mut actor = Actor::new(level);
    dash(&mut actor);
    -actor.feet().z
}

fn floor_to(distance: f32) -> Level {
    Level::void().block(GROUND, [-10.0, -0.2, -distance], [10.0, 0.0, 5.0])
}

#[test]
fn it_goes_four_metres_in_a_fifth_of_a_second_level_and_along_the_walk_or_else_the_gaze() {
    let mut actor = Actor::new(Level::yard());
    actor.head().rotation = Quat::from_rotation_x(1.0);
    dash(&mut actor);
    assert_near(actor.feet(), [0.0, 0.0, -4.0], 1e-3);
    assert_close(actor.heads.array_windows().filter(|[a, b]| a != b).count() as f32, 18.0, 1.0);
    actor.wait(3.0);
    actor.frame.walk = Vec2::X * 0.2;
    dash(&mut actor);
    assert_near(actor.feet(), [4.05, 0.0, -4.0], 0.05);
}

#[test]
fn the_worked_examples_hold() {
    assert_close(dashed(Level::yard().wall(PLAIN, 2.0, 0.2, 3.0)), 4.0, 1e-3);
    assert_close(dashed(floor_to(2.2).wall(PLAIN, 2.0, 0.2, 3.0)), 1.73, 0.03);
    assert_close(
        dashed(Level::yard().block(PLAIN, [-0.5, 0.0, -4.5], [0.5, 3.0, -3.5])),
        3.23,
        0.03,
    );
}

#[test]
fn it_stops_before_what_is_thick_or_shielded_or_locked() {
    for level in [
        Level::yard().wall(PLAIN, 2.0, 0.31, 3.0),
        Level::yard().wall(PLAIN, 2.0, 0.2, 3.0).wall(PLAIN, 2.2, 0.2, 3.0),
        Level::yard().wall(PLAIN, 2.0, 0.2, 3.0).wall(PLAIN, 2.0, 1.0, 3.0),
        Level::yard().wall(SHIELD, 2.0, 0.02, 3.0),
        Level::yard().wall_with_door(1.93, [-0.6, 0.6], true),
    ] {
        assert_close(dashed(level), 1.73, 0.03);
    }
    assert_close(dashed(Level::yard().wall(PLAIN, 2.0, 0.3, 3.0)), 4.0, 1e-3);
    assert_close(dashed(Level::yard().wall_with_door(1.93, [-0.6, 0.6], false)), 4.0, 1e-3);
}

#[test]
fn it_crosses_a_gap_and_may_end_over_a_drop_of_two_metres_but_no_more() {
    let beyond =
        |depth: f32| floor_to(1.0).block(GROUND, [-9.0, -depth - 0.2, -9.0], [9.0, -depth, -3.0]);
    assert_eq!([0.0, 1.9, 2.1].map(|depth| dashed(beyond(depth)).round()), [4.0, 4.0, 1.0]);
}

#[test]
fn it_is_ready_again_after_three_seconds_and_one_that_goes_nowhere_costs_nothing() {
    let mut actor = Actor::new(Level::yard().wall(PLAIN, 0.4, 1.0, 3.0));
    dash(&mut actor);
    assert_eq!((actor.count("dash"), actor.feet()), (0, Vec3::ZERO));
    actor.head().rotation = Quat::from_rotation_y(std::f32::consts::PI);
    for (wait, count) in [(0.0, 1), (2.2, 1), (0.3, 2)] {
        actor.wait(wait);
        dash(&mut actor);
        assert_eq!(actor.count("dash"), count);
    }
}

#[test]
fn a_pause_in_the_middle_leaves_the_body_outside_the_wall_and_colliding() {
    let mut actor = Actor::new(Level::yard().wall(PLAIN, 1.9, 0.2, 3.0));
    actor.frame.dash = true;
    actor.wait(0.1);
    actor.tap(|frame, is_down| frame.pause = is_down);
    assert_near(actor.feet(), [0.0, 0.0, -4.0], 1e-3);
    actor.tap(|frame, is_down| frame.pause = is_down);
    actor.walk([0.0, -1.0], 2.0);
    assert_close(actor.feet().z, -2.35, 0.01);
}

#[test]
fn it_phases_through_a_guard_who_hears_it_end() {
    let mut actor = Actor::new(Level::court().at_night().guard("Guard", [0.0, 0.0, -2.5], 0.0));
    dash(&mut actor);
    assert_near(actor.feet(), [0.0, 0.0, -4.0], 1e-3);
    assert!(matches!(actor.all("guard_hears")[..], [EventKind::GuardHears { sound: "dash", .. }]));
}

#[test]
fn it_never_ends_in_a_solid_over_a_pit_or_beyond_a_thick_or_shielded_wall() {
    let walls = (0.8f32..5.0, -0.7f32..0.7, 0.02f32..0.8, prop::bool::weighted(0.2));
    let blocks = (-1.0f32..1.0, 0.0f32..2.0, 1.5f32..5.0, 0.0f32..3.0, 0.05f32..0.7);
    let layouts = (
        prop::collection::vec(walls, 0..3),
        prop::collection::vec(blocks, 0..4),
        0.5f32..5.0,
        0.0f32..3.0,
    );
    let passed = std::cell::Cell::new(0);
    check(if is_soak() { 50_000 } else { 600 }, layouts, |(walls, blocks, brink, pit)| {
        let walls = walls.into_iter().map(|(distance, yaw, thickness, shielded)| {
            (
                Pose::turned(Vec3::new(0.0, 1.5, -distance), yaw),
                Vec3::new(20.0, 1.5, thickness / 2.0),
                shielded,
            )
        });
        let blocks = blocks.into_iter().map(|(x, y, z, yaw, half)| {
            (Pose::turned(Vec3::new(x, y, -z), yaw), Vec3::splat(half), false)
        });
        let boxes: Vec<_> = walls.chain(blocks).collect();
        let floors = floor_to(brink).block(GROUND, [-10.0, -0.2, -10.0], [10.0, 0.0, -brink - pit]);
        let level = boxes.iter().fold(floors, |level, &(pose, half, shielded)| {
            level.tilted_block(if shielded { SHIELD } else { PLAIN }, pose, half)
        });
        let mut actor = Actor::new(level);
        actor.tap(|frame, is_down| frame.dash = is_down);
        let [&EventKind::Dash { from, to }] = actor.all("dash")[..] else { return };

        let is_over_pit = (brink + 1e-3..brink + pit - 1e-3).contains(&-to.z);
        let is_over_a_box = boxes.iter().any(|&(pose, half, _)| {
            ((pose.inverse() * to).abs() - half).with_y(0.0).max_element() <= 1e-3
        });
        assert!(!is_over_pit || is_over_a_box, "over the pit at {to}");
        for &(pose, half, shielded) in &boxes {
            let gap = |height: f32| {
                ((pose.inverse() * (to + Vec3::Y * height)).abs() - half).max(Vec3::ZERO).length()
            };
            assert!(
                [0.56, 0.8, 1.0, 1.2, 1.44].into_iter().all(|height| gap(height) >= 0.249),
                "in a solid at {to}"
            );
            let is_beyond =
                half.x > 10.0 && (pose.inverse() * from).z * (pose.inverse() * to).z < 0.0;
            assert!(!is_beyond || (!shielded && half.z <= 0.151), "beyond a wall at {to}");
            passed.set(passed.get() + u32::from(is_beyond));
        }
    });
    assert!(passed.get() >= 20, "only {} thin walls were passed", passed.get());
}

#[test]
fn a_shielded_rail_or_post_stops_it_however_slender() {
    for (min, max) in
        [([-5.0, 1.05, -2.04], [5.0, 1.09, -2.0]), ([0.08, 0.0, -2.03], [0.11, 3.0, -2.0])]
    {
        assert!((1.7..1.8).contains(&dashed(Level::yard().block(SHIELD, min, max))));
    }
}

#[test]
fn a_sheet_is_thin_and_a_box_is_measured_however_it_is_wound() {
    for (thickness, expected) in [(0.2, 4.0), (3.0, 1.73)] {
        let mut level = Level::yard().wall(PLAIN, 2.0, thickness, 3.0);
        level.solids[1].triangles.iter_mut().for_each(|corners| corners.reverse());
        assert_close(dashed(level.clone()), expected, 0.03);
        level.solids[1].triangles.retain(|corners| corners.iter().all(|corner| corner.z > -2.01));
        assert_close(dashed(level), 4.0, 1e-3);
    }
}

#[test]
fn it_follows_a_walk_that_is_sliding_along_a_wall() {
    let mut actor = Actor::new(Level::yard().block(SHIELD, [0.26, 0.0, -20.0], [1.0, 3.0, 5.0]));
    actor.frame.walk = glam::Vec2::new(0.1, 1.0);
    actor.wait(0.4);
    dash(&mut actor);
    assert!(actor.feet().z < -5.0, "{}", actor.feet());
}
