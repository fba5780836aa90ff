use super::prelude::*;
use crate::game::event::Refusal;

const HAND: [f32; 3] = [0.0, 1.2, -0.3];

fn attempt(level: Level) -> Actor {
    let mut actor = Actor::new(level);
    actor.reach(Right, HAND);
    actor.teleport();
    actor
}

#[track_caller]
fn assert_refused(level: Level, reason: Refusal) {
    let actor = attempt(level);
    assert_eq!(
        actor.all("teleport_refused"),
        [&EventKind::TeleportRefused { reason, hand: Right }]
    );
    assert_eq!(actor.feet(), Vec3::ZERO);
}

fn island() -> Level {
    Level::void().block(GROUND, [-1.0, -0.2, -1.0], [1.0, 0.0, 1.0])
}

#[test]
fn a_level_aim_from_1_2_high_lands_7_96_ahead_of_the_hand() {
    assert_near(attempt(Level::yard()).feet(), [0.0, 0.0, HAND[2] - 7.96], 0.01);
}

#[test]
fn the_point_under_the_head_lands_on_the_marker_by_blink_or_within_150_ms() {
    for blink in ["true", "false"] {
        let mut actor = Actor::with(Level::yard(), &[("comfort.blink", blink)]);
        actor.step([2.0, 0.0, -1.5], 1.0);
        actor.teleport();
        actor.wait(0.15 - 1.0 / 9.0);
        let [&EventKind::Teleport { from, to, .. }] = actor.all("teleport")[..] else { panic!() };
        assert_near(from, [2.0, 0.0, -1.5], 0.001);
        assert_near(actor.player().head().position, to + Vec3::Y * EYES, 0.001);
    }
}

#[test]
fn walls_ceilings_steep_slopes_and_plain_floors_are_refused() {
    assert_refused(Level::yard().wall(PLAIN, 4.0, 1.0, 5.0), Refusal::NotGround);
    assert_refused(Level::yard().wall(GROUND, 4.0, 1.0, 5.0), Refusal::TooSteep);
    assert_refused(
        Level::yard().block(GROUND, [-5.0, 1.5, -9.0], [5.0, 1.6, -1.0]),
        Refusal::TooSteep,
    );
    assert_refused(Level::yard().ramp(GROUND, 7.0, 32.0), Refusal::TooSteep);
    assert_refused(Level::yard().wall(PLAIN, 5.0, 9.0, 0.1), Refusal::NotGround);
    assert_refused(island(), Refusal::NoLanding);
    assert_eq!(attempt(Level::yard().ramp(GROUND, 7.0, 29.0)).count("teleport"), 1);
}

#[test]
fn height_is_judged_at_the_hit_point_of_a_floor_whose_middle_is_elsewhere() {
    let floor_at =
        |height: f32| island().block(GROUND, [-30.0, -40.0, -30.0], [30.0, height, -3.0]);
    assert_close(attempt(floor_at(0.95)).feet().y, 0.95, 1e-4);
    assert_close(attempt(floor_at(-0.95)).feet().y, -0.95, 1e-4);
    assert_refused(floor_at(1.1), Refusal::TooHigh);
    assert_refused(floor_at(-1.1), Refusal::TooLow);
}

#[test]
fn the_whole_body_must_fit() {
    assert_refused(Level::yard().wall(PLAIN, 8.4, 1.0, 3.0), Refusal::NoRoom);
    assert_refused(
        Level::yard().block(PLAIN, [-2.0, 1.3, -10.0], [2.0, 1.4, -7.5]),
        Refusal::NoRoom,
    );
    assert_eq!(attempt(Level::yard().wall(PLAIN, 8.55, 1.0, 3.0)).count("teleport"), 1);
}

#[test]
fn the_arc_may_skim_a_wall_or_a_railing_but_not_thread_a_gap_narrower_than_the_body() {
    let doorway = |width: f32| {
        let left = Level::yard().block(PLAIN, [-9.0, 0.0, -3.02], [-0.1, 4.0, -3.0]);
        left.block(PLAIN, [width - 0.1, 0.0, -3.02], [9.0, 4.0, -3.0])
    };
    assert_refused(doorway(0.2), Refusal::NarrowGap);
    assert_refused(doorway(0.45), Refusal::NarrowGap);
    assert_refused(
        Level::yard().wall(PLAIN, 3.0, 0.1, 1.4).block(PLAIN, [-9.0, 1.7, -3.1], [9.0, 4.0, -3.0]),
        Refusal::NarrowGap,
    );
    for open in [doorway(0.62), Level::yard().wall(PLAIN, 3.0, 0.1, 1.5)] {
        assert_eq!(attempt(open).count("teleport"), 1);
    }
}

#[test]
fn a_hand_through_a_wall_and_feet_off_the_ground_are_refused() {
    assert_refused(Level::yard().wall(PLAIN, 0.26, 0.02, 3.0), Refusal::HandThroughWall);
    let mut actor = Actor::new(Level::yard());
    actor.tap(|frame, is_down| frame.jump = is_down);
    actor.teleport();
    assert_eq!(
        actor.all("teleport_refused"),
        [&EventKind::TeleportRefused { reason: Refusal::Airborne, hand: Right }]
    );
}

#[test]
fn the_arc_shortens_to_a_reserve_of_12_metres_that_refills_at_walking_speed() {
    let mut actor = attempt(Level::yard());
    actor.teleport();
    assert_close(actor.feet().z, -(12.0 + 2.5 * 2.0 / 9.0), 0.06);
    actor.wait(4.0);
    let before = actor.feet();
    actor.teleport();
    assert_close(actor.feet().distance(before), 8.26, 0.01);
}

#[test]
fn losing_focus_while_aiming_is_not_a_release() {
    let mut actor = Actor::new(Level::yard());
    actor.frame.hands.right.teleport = true;
    actor.wait(0.5);
    (actor.frame.focused, actor.frame.hands.right.teleport) = (false, false);
    actor.wait(0.5);
    actor.frame.focused = true;
    actor.wait(0.5);
    assert_eq!((actor.count("teleport_aim"), actor.feet()), (1, Vec3::ZERO));
}
