use super::prelude::*;

fn cliff() -> Level {
    Level::yard().wall(CLIMB, 0.5, 1.0, 20.0)
}

fn grab(actor: &mut Actor, side: Side, height: f32) {
    actor.reach(side, [0.2 * side.sign(), height, -0.45]);
    actor.trigger(side, true);
    actor.wait(1.0 / 3.0);
}

fn hanging(level: Level) -> Actor {
    let mut actor = Actor::new(level);
    grab(&mut actor, Right, 2.0);
    actor.stroke(&[Right], [0.0, -0.5, 0.0], 2.0 / 3.0);
    actor.wait(1.0 / 3.0);
    actor
}

fn fling(actor: &mut Actor, velocity: Vec3) {
    let start = *actor.hand(Right);
    actor.over(1.0 / 9.0, |frame, done| {
        frame.hands.right.grip = Some(start.moved(velocity * done / 9.0))
    });
    actor.trigger(Right, false);
    actor.wait(1.0 / 90.0);
}

#[test]
fn pulling_down_half_a_metre_raises_the_body_half_a_metre_at_any_yaw_and_rate() {
    for degrees in [0.0, 90.0, 217.0] {
        for rate in [30.0, 45.0, 72.0, 144.0, 240.0] {
            let mut actor = Actor::new(cliff().turned(degrees));
            actor.rate = rate;
            grab(&mut actor, Right, 2.0);
            actor.stroke(&[Right], [0.0, -0.5, 0.0], 2.0 / 3.0);
            actor.wait(1.0);
            assert_near(actor.feet(), [0.0, 0.5, 0.0], 0.001);
        }
    }
}

#[test]
fn a_hold_is_taken_within_10_cm_of_a_climb_surface_by_trigger_or_grip() {
    for (surface, gap, by_grip, grabs) in [
        (CLIMB, 0.09, false, 1),
        (CLIMB, 0.09, true, 1),
        (CLIMB, 0.12, false, 0),
        (PLAIN, 0.05, false, 0),
        (GROUND, 0.05, true, 0),
    ] {
        let mut actor = Actor::new(Level::yard().wall(surface, 0.5, 1.0, 9.0));
        actor.reach(Left, [0.0, 1.5, gap - 0.5]);
        actor.trigger(Left, !by_grip);
        actor.squeeze(Left, by_grip);
        assert_eq!(actor.count("climb_grab"), grabs, "{surface:?} at {gap}");
    }
}

#[test]
fn a_ground_edge_is_a_hold_only_over_a_drop_of_half_a_metre() {
    for (surface, height, hand_z, grabs) in [
        (GROUND, 0.5, -0.48, 1),
        (GROUND, 2.0, -0.55, 1),
        (GROUND, 0.45, -0.48, 0),
        (PLAIN, 1.0, -0.48, 0),
        (GROUND, 1.0, -0.8, 0),
    ] {
        let mut actor = Actor::new(Level::yard().wall(surface, 0.5, 0.6 * 4.0, height));
        actor.reach(Right, [0.0, height + 0.05, -0.2]);
        actor.take(Right, [0.0, height + 0.05, hand_z]);
        assert_eq!(
            actor.count("climb_grab"),
            grabs,
            "{surface:?}, {height} high, hand at {hand_z}"
        );
    }
}

#[test]
fn a_full_hand_does_not_climb_and_a_toggling_grip_does_not_stay_on_a_hold() {
    let mut actor = armed(cliff(), Right, Rounds::Plain);
    grab(&mut actor, Right, 2.0);
    assert_eq!(actor.count("climb_grab"), 0);

    let mut actor = Actor::with(cliff(), &[("player.grip", "toggle")]);
    actor.take(Left, [0.0, 2.0, -0.45]);
    actor.squeeze(Left, false);
    assert_eq!((actor.count("climb_grab"), actor.count("climb_release")), (1, 1));
}

#[test]
fn the_later_hand_leads_and_handing_over_makes_no_jump() {
    let mut actor = hanging(cliff());
    grab(&mut actor, Left, 2.0);
    actor.stroke(&[Right], [0.1, -0.2, 0.0], 0.5);
    assert_near(actor.feet(), [0.0, 0.5, 0.0], 0.001);
    actor.stroke(&[Left], [0.0, -0.4, 0.0], 0.5);
    actor.wait(0.1);
    actor.trigger(Left, false);
    actor.wait(1.0);
    assert_near(actor.feet(), [0.0, 0.9, 0.0], 0.001);
    assert!(actor.largest_move() < 0.02, "{}", actor.largest_move());
}

#[test]
fn the_body_collides_with_the_wall_and_a_ceiling_and_the_hold_breaks_at_60_cm() {
    let mut actor = hanging(cliff());
    actor.stroke(&[Right], [0.0, 0.0, 0.6], 1.0);
    assert_near(actor.feet(), [0.0, 0.5, -0.25], 0.002);

    let mut actor = hanging(cliff().block(PLAIN, [-5.0, 2.4, -5.0], [5.0, 2.6, 5.0]));
    actor.stroke(&[Right], [0.0, -0.6, 0.0], 1.0);
    assert_eq!(actor.count("climb_release"), 0);
    actor.stroke(&[Right], [0.0, -0.2, 0.0], 1.0);
    assert_eq!((actor.count("climb_grab"), actor.count("climb_release")), (1, 1));
    assert!(actor.highest_feet() + EYES < 2.4);
}

#[test]
fn letting_go_flings_against_the_hand_however_the_rig_is_turned_and_at_most_at_6() {
    for degrees in [0.0, 90.0f32] {
        for (hand, body) in
            [([-1.0, -3.0, 0.0], [1.0, 3.0, 0.0]), ([0.0, -9.0, 0.0], [0.0, 6.0, 0.0])]
        {
            let mut actor = hanging(cliff().turned(degrees));
            fling(&mut actor, hand.into());
            assert_near(
                actor.player().velocity,
                Quat::from_rotation_y(degrees.to_radians()) * Vec3::from(body),
                0.01,
            );
        }
    }
}

#[test]
fn at_the_top_the_player_gets_on_to_the_ledge_at_the_first_try() {
    let pull_in_and_hold = [[0.0, -0.7, 0.0], [0.0, 0.0, 0.35]];
    let pull_diagonally = [[0.0, -0.8, 0.3], [0.0; 3]];
    let push_straight_down = [[0.0, -1.2, 0.0], [0.0; 3]];
    let chin_up_and_let_go = [[0.0, -0.5, 0.0], [0.0; 3]];
    for (surface, depth) in [(GROUND, 3.0), (CLIMB, 3.0), (CLIMB, 0.2)] {
        for strokes in [pull_in_and_hold, pull_diagonally, push_straight_down, chin_up_and_let_go] {
            let mut actor = Actor::new(Level::yard().wall(surface, 0.5, depth, 2.05).turned(30.0));
            grab(&mut actor, Right, 2.05);
            strokes.into_iter().for_each(|by| actor.stroke(&[Right], by, 0.8));
            actor.trigger(Right, strokes != chin_up_and_let_go);
            actor.wait(2.0);
            assert!(
                (actor.feet().y - 2.05).abs() < 1e-3 && actor.player().body.grounded,
                "{strokes:?} on {depth}: {}",
                actor.feet()
            );
            assert_eq!((actor.count("mantle"), actor.count("climb_grab")), (1, 1));
        }
    }
}

#[test]
fn peeking_over_a_ledge_is_not_getting_on_to_it_and_neither_is_touching_a_low_one() {
    let mut actor = Actor::new(Level::yard().wall(GROUND, 0.5, 3.0, 2.0));
    grab(&mut actor, Right, 2.0);
    actor.stroke(&[Right], [0.0, -0.6, 0.0], 1.0);
    actor.wait(1.0);
    assert_near(actor.feet(), [0.0, 0.6, 0.0], 0.001);

    let mut actor = Actor::new(Level::yard().wall(GROUND, 0.5, 3.0, 0.9));
    grab(&mut actor, Right, 0.92);
    actor.trigger(Right, false);
    actor.wait(1.0);
    assert_eq!((actor.count("climb_grab"), actor.feet()), (1, Vec3::ZERO));
}

#[test]
fn a_dashboard_keeps_the_hold_and_gives_time_to_grip_again() {
    for grips_again in [true, false] {
        let mut actor = hanging(cliff());
        actor.frame.focused = false;
        actor.trigger(Right, false);
        actor.stroke(&[Right], [0.2, -0.4, 0.3], 5.0);
        actor.frame.focused = true;
        actor.stroke(&[Right], [-0.1, 0.3, -0.2], 1.5);
        assert_near(actor.feet(), [0.0, 0.5, 0.0], 0.001);
        actor.trigger(Right, grips_again);
        actor.wait(2.0);
        assert_near(actor.feet(), [0.0, if grips_again { 0.5 } else { 0.0 }, 0.0], 0.001);
    }
}

#[test]
fn a_holding_hand_that_is_lost_or_glitches_moves_nothing_and_anchors_anew() {
    for lost in [
        None,
        Some(Pose::IDENTITY),
        Some(Pose::at(Vec3::NAN)),
        Some(Pose::at(Vec3::new(0.2, 0.9, -0.45))),
    ] {
        let mut actor = hanging(cliff());
        actor.frame.hands.right.grip = lost;
        actor.wait(0.5);
        actor.frame.hands.right.grip = Some(Pose::at(Vec3::new(0.4, 1.9, -0.3)));
        actor.wait(0.5);
        assert_near(actor.feet(), [0.0, 0.5, 0.0], 0.001);
        actor.stroke(&[Right], [0.0, -0.3, 0.0], 0.5);
        actor.wait(0.1);
        assert_near(actor.feet(), [0.0, 0.8, 0.0], 0.001);
    }
}

#[test]
fn a_thin_slab_a_narrow_beam_and_a_low_opening_are_all_mounted_straight_ahead() {
    let slab = |half_width: f32| {
        Level::yard().block(GROUND, [-half_width, 1.95, -4.0], [half_width, 2.05, -0.5])
    };
    let opening = Level::yard().wall(GROUND, 0.5, 3.0, 2.05).block(
        PLAIN,
        [-5.0, 3.15, -3.5],
        [5.0, 5.0, -0.5],
    );
    for (level, headroom) in [(slab(5.0), 9.0), (slab(0.2), 9.0), (opening, 1.1)] {
        let mut actor = Actor::new(level);
        grab(&mut actor, Right, 2.05);
        actor.stroke(&[Right], [0.0, -0.8, 0.4], 1.0);
        actor.wait(1.0);
        assert_near(actor.feet(), [0.0, 2.05, -0.8], 0.1);
        assert!(actor.highest_feet() + EYES < 2.05 + headroom);
    }
}

#[test]
fn pulling_in_under_a_low_roof_never_wedges_the_body_into_the_floor() {
    let mut actor = Actor::new(cliff().block(PLAIN, [0.3, 1.6, -0.5], [5.0, 1.7, 5.0]));
    grab(&mut actor, Right, 1.4);
    actor.stroke(&[Right], [-0.55, -0.02, 0.0], 1.0);
    assert!(
        actor.heads.iter().all(|head| head.y > EYES - 0.001 && head.x < 0.15),
        "{}",
        actor.feet()
    );
}
