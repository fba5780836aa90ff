use super::prelude::*;

#[test]
fn top_speed_is_equal_in_all_directions_and_the_response_is_linear() {
    for (stick, metres) in [
        ([0.0, 1.0], 5.0),
        ([-1.0, 0.0], 5.0),
        ([1.0, -1.0], 5.0),
        ([0.0, 0.5], 2.5),
        ([0.05, 0.0], 0.0),
    ] {
        let mut actor = Actor::new(Level::yard());
        actor.walk(stick, 2.0);
        assert_near(actor.feet(), Vec3::new(stick[0], 0.0, -stick[1]).normalize() * metres, 0.001);
    }
}

#[test]
fn a_flat_floor_moves_the_head_vertically_by_under_a_millimetre() {
    let mut tiled = Level::void();
    for tile in -1..30 {
        tiled = tiled.block(
            GROUND,
            [-9.0, -0.2, -0.7 * (tile + 1) as f32],
            [9.0, 0.0, -0.7 * tile as f32],
        );
    }
    let vast = Level::void().block(GROUND, [-900.0, -1.0, -900.0], [900.0, 0.0, 900.0]);
    let along_a_wall = Level::yard().block(PLAIN, [1.0, 0.0, -40.0], [2.0, 3.0, 1.0]);
    for level in [tiled, vast, along_a_wall] {
        let mut actor = Actor::new(level);
        actor.walk([0.3, 1.0], 7.0);
        assert!(actor.feet().z < -15.0);
        assert!(actor.heads.iter().all(|head| (head.y - EYES).abs() < 0.001));
    }
}

#[test]
fn the_first_tracked_head_is_placed_over_the_spawn_facing_along_it() {
    let mut actor = Actor::new(Level::yard().turned(90.0));
    actor.frame.head = None;
    actor.wait(0.2);
    actor.frame.head = Some(Pose::turned(Vec3::new(1.5, 1.6, -2.0), 2.0));
    actor.wait(0.2);
    assert_near(actor.player().head().position, [0.0, 1.6, 0.0], 1e-4);
    assert_near(actor.player().head().forward(), Vec3::NEG_X, 1e-3);
}

#[test]
fn an_emulated_stick_walks_along_the_body_while_the_head_looks_aside() {
    let mut actor = Actor::new(Level::yard());
    actor.wait(0.1);
    actor.head().rotation = crate::math::yaw_pitch(90f32.to_radians(), -0.8);
    actor.walk([1.0, 0.0], 1.0);
    assert_near(actor.feet(), [0.0, 0.0, -2.5], 0.01);
}

#[test]
fn a_treadmill_owes_nothing_to_the_gaze_turns_with_the_rig_and_is_never_added_to_the_stick() {
    let mut actor = Actor::new(Level::yard().turned(90.0));
    actor.wait(0.1);
    actor.frame.treadmill = Some(Vec2::new(0.0, -1.5));
    actor.frame.walk = Vec2::Y;
    actor.over(2.0, |frame, done| {
        frame.head.as_mut().unwrap().rotation = Quat::from_rotation_y(3.0 * done)
    });
    actor.wait(1.0 / 90.0);
    assert_near(actor.feet(), [-3.0, 0.0, 0.0], 0.01);
}

#[test]
fn the_source_setting_chooses_between_stick_and_treadmill() {
    for (source, belt, feet) in [
        ("stick", 1.0, [0.0, 0.0, -2.5]),
        ("treadmill", 0.0, [0.0; 3]),
        ("auto", 0.0, [0.0, 0.0, -2.5]),
    ] {
        let mut actor = Actor::with(Level::yard(), &[("locomotion.source", source)]);
        actor.frame.treadmill = Some(Vec2::X * belt);
        actor.walk([0.0, 1.0], 1.0);
        assert_near(actor.feet(), feet, 0.01);
    }
}

#[test]
fn steps_to_30_cm_are_taken_smoothly_and_higher_ones_are_not() {
    for (height, climbs) in [(0.1, true), (0.3, true), (0.32, false), (0.5, false)] {
        let mut actor = Actor::new(Level::yard().wall(PLAIN, 1.0, 9.0, height));
        actor.walk([0.0, 1.0], 2.0);
        assert_close(actor.feet().y, if climbs { height } else { 0.0 }, 1e-4);
        assert_eq!(actor.feet().z < -4.0, climbs, "{height}");
        assert!(actor.largest_move() < 0.05);
    }
}

#[test]
fn stairs_are_walked_up_and_down_without_a_fall() {
    let stairs = (1..=8).fold(Level::yard(), |level, step| {
        level.wall(GROUND, 0.7 + 0.28 * step as f32, 9.0, 0.2 * step as f32)
    });
    let mut actor = Actor::new(stairs);
    actor.walk([0.0, 1.0], 2.0);
    assert_near(actor.feet(), [0.0, 1.6, -5.0], 0.05);
    actor.walk([0.0, -1.0], 2.0);
    assert_near(actor.feet(), [0.0; 3], 0.05);
    assert_eq!(actor.count("land"), 0);
}

#[test]
fn slopes_to_45_degrees_are_walked_and_steeper_ones_are_not() {
    for (degrees, climbs) in [(20.0, true), (45.0, true), (47.0, false), (70.0, false)] {
        let mut actor = Actor::new(Level::yard().ramp(GROUND, 1.0, degrees));
        actor.walk([0.2, 1.0], 3.0);
        assert!(
            if climbs { actor.feet().y > 2.0 } else { actor.highest_feet() < 0.01 },
            "{degrees}: {}",
            actor.feet()
        );
    }
}

#[test]
fn a_treadmill_that_only_moves_the_stick_still_walks() {
    let mut actor = Actor::with(Level::yard(), &[("locomotion.source", "treadmill")]);
    actor.walk([0.0, 1.0], 1.0);
    assert_near(actor.feet(), [0.0, 0.0, -2.5], 0.01);
}

fn vent() -> Level {
    Level::yard().block(PLAIN, [-9.0, 1.1, -4.0], [9.0, 3.0, -1.0])
}

#[test]
fn really_crouching_fits_through_a_vent() {
    let mut actor = Actor::new(vent());
    actor.walk([0.0, 1.0], 1.0);
    assert_close(actor.feet().z, -0.75, 0.01);
    actor.step([0.0, -0.65, 0.0], 0.5);
    actor.walk([0.0, 1.0], 2.0);
    assert!(actor.feet().z < -5.0);
}

#[test]
fn the_crouch_button_fits_too_and_does_not_stand_up_into_the_roof() {
    let mut actor = Actor::new(vent());
    actor.frame.crouch = true;
    actor.walk([0.0, 1.0], 1.0);
    actor.frame.crouch = false;
    actor.wait(1.0);
    let head = actor.player().head().position;
    assert!(head.z < -2.0 && head.y < 1.0, "{head}");
    actor.walk([0.0, 1.0], 2.0);
    assert_close(actor.player().head().position.y, EYES, 1e-4);
}

#[test]
fn real_steps_collide_and_a_head_in_a_wall_sees_nothing() {
    let mut actor = Actor::new(Level::yard().wall(PLAIN, 1.0, 0.05, 3.0));
    let blindness = |actor: &Actor| {
        actor.player().blindness(actor.player().head().position, &actor.game.stage.solids)
    };
    actor.step([0.0, 0.0, -0.7], 1.0);
    assert_eq!(blindness(&actor), 0.0);
    for _ in 0..10 {
        actor.step([0.0, 0.0, -0.3], 0.3);
        assert_close(actor.feet().z, -0.75, 0.002);
        assert_eq!(blindness(&actor), 1.0);
    }
}

#[test]
fn the_head_may_lean_over_an_edge_or_a_table_without_falling_or_being_pushed_back() {
    let roof = Level::void().block(GROUND, [-5.0, -0.2, -0.05], [5.0, 0.0, 5.0]).block(
        GROUND,
        [-9.0, -3.2, -9.0],
        [9.0, -3.0, 9.0],
    );
    for level in [roof.clone(), Level::yard().wall(PLAIN, 0.25, 1.0, 0.8)] {
        let mut actor = Actor::new(level);
        actor.step([0.0, -0.2, -0.39], 1.0);
        actor.wait(1.0);
        assert_near(actor.player().head().position, [0.0, EYES - 0.2, -0.39], 0.002);
    }
    let mut actor = Actor::new(roof);
    actor.step([0.0, 0.0, -0.6], 1.0);
    actor.wait(1.5);
    assert_close(actor.feet().y, -3.0, 1e-3);
}

#[test]
fn a_snap_turn_is_45_degrees_once_a_push_and_pivots_about_the_head() {
    let mut actor = Actor::new(Level::yard());
    actor.step([2.0, 0.0, 1.5], 1.0);
    actor.wait(0.1);
    let before = actor.player().head().position;
    actor.frame.turn = 1.0;
    actor.wait(1.0);
    assert_close(actor.player().head().yaw().to_degrees(), -45.0, 0.01);
    assert_near(actor.player().head().position, before, 1e-4);
}

#[test]
fn only_falls_over_5_metres_hurt_and_a_long_one_loses() {
    for (height, hurts, loses) in [(4.95, false, false), (5.3, true, false), (15.0, true, true)] {
        let mut actor = Actor::new(Level::void().block(
            GROUND,
            [-5.0, -height - 1.0, -5.0],
            [5.0, -height, 5.0],
        ));
        actor.wait(3.0);
        assert_eq!(
            (actor.player().health < 100.0, actor.count("lost") == 1),
            (hurts, loses),
            "{height}"
        );
        actor.wait(6.0);
        assert_eq!(actor.player().health, if loses { 0.0 } else { 100.0 });
    }
}

#[test]
fn out_of_the_world_returns_to_the_last_safe_place() {
    let mut actor = Actor::new(Level::void().block(GROUND, [-5.0, -0.2, -5.0], [5.0, 0.0, 5.0]));
    actor.walk([0.0, 1.0], 2.5);
    actor.wait(3.0);
    assert_eq!((actor.count("out_of_world"), actor.player().health), (1, 100.0));
    assert_near(actor.feet(), [0.0, 0.0, -4.25], 0.3);
}

#[test]
fn a_recentre_keeps_the_head_where_it_is_in_the_world_and_is_no_gesture() {
    let mut actor = Actor::new(Level::yard());
    actor.rate = 72.0;
    actor.trigger(Left, true);
    actor.trigger(Right, true);
    actor.walk([0.0, 1.0], 1.0);
    actor.wait(0.1);
    let (before, shift) = (actor.player().head(), Pose::turned(Vec3::new(0.1, 0.0, 0.05), 0.3));
    *actor.head() = shift * *actor.head();
    for side in Side::BOTH {
        *actor.hand(side) = shift * actor.hand(side).moved(Vec3::NEG_Y * 0.11);
    }
    actor.tap(|frame, is_down| frame.recentre = is_down);
    assert_near(actor.player().head().position, before.position, 1e-3);
    assert_near(actor.player().head().forward(), before.forward(), 1e-3);
    assert_eq!((actor.count("recentre"), actor.count("jump")), (1, 0));
}

#[test]
fn a_pause_stops_the_world() {
    let mut actor = Actor::new(Level::yard());
    actor.tap(|frame, is_down| frame.jump = is_down);
    actor.tap(|frame, is_down| frame.pause = is_down);
    let aloft = actor.feet();
    actor.walk([0.0, 1.0], 2.0);
    assert!(aloft.y > 0.5 && actor.feet() == aloft);
    actor.tap(|frame, is_down| frame.pause = is_down);
    actor.wait(1.0);
    assert_eq!(actor.count("land"), 1);
}
