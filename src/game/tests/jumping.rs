use super::prelude::*;

fn ready(mut actor: Actor) -> Actor {
    actor.trigger(Left, true);
    actor.trigger(Right, true);
    actor.wait(1.0 / 3.0);
    actor
}

/// A smooth stroke of 0.3 s peaks at 1.875 times its mean speed.
fn stroke(actor: &mut Actor, sides: &[Side], peak: f32) {
    actor.stroke(sides, [0.0, -peak * 0.3 / 1.875, 0.0], 0.3);
}

#[test]
fn take_off_grows_from_3_5_to_5_5_with_the_peak_and_one_stroke_is_one_jump() {
    for (peak, take_off) in [(1.5, 3.55), (2.7, 4.5), (6.0, 5.5)] {
        let mut actor = ready(Actor::new(Level::yard()));
        stroke(&mut actor, &Side::BOTH, peak);
        actor.wait(2.0);
        let [&EventKind::Jump { speed }] = actor.all("jump")[..] else {
            panic!("{:?}", actor.events)
        };
        assert_close(speed, take_off, 0.08);
        assert_close(actor.highest_feet(), speed * speed / 19.62, 0.005);
        assert_near(actor.feet(), Vec3::ZERO, 1e-4);
        assert_eq!(actor.count("land"), 1);
    }
}

#[test]
fn it_fires_at_the_peak_of_the_stroke() {
    let mut actor = ready(Actor::new(Level::yard()));
    let start = actor.heads.len();
    stroke(&mut actor, &Side::BOTH, 3.5);
    let seconds =
        (actor.heads.iter().position(|head| head.y > EYES + 0.001).unwrap() - start) as f32 / 90.0;
    assert!((0.15..0.23).contains(&seconds), "{seconds}");
}

#[test]
fn a_moving_jump_gains_1_5_along_its_way() {
    let mut actor = ready(Actor::new(Level::yard()));
    actor.frame.walk = Vec2::X;
    stroke(&mut actor, &Side::BOTH, 3.0);
    assert_near(actor.player().velocity.with_y(0.0), [4.0, 0.0, 0.0], 0.001);
}

#[test]
fn nothing_less_than_the_whole_gesture_jumps() {
    type Attempt = fn(&mut Actor);
    let attempts: [(&str, Attempt); 7] = [
        ("too slow", |actor| stroke(actor, &Side::BOTH, 1.3)),
        ("one hand", |actor| stroke(actor, &[Right], 5.0)),
        ("upward", |actor| stroke(actor, &Side::BOTH, -3.0)),
        ("one trigger", |actor| {
            actor.trigger(Left, false);
            stroke(actor, &Side::BOTH, 3.0);
        }),
        ("unfocused", |actor| {
            actor.frame.focused = false;
            stroke(actor, &Side::BOTH, 3.0);
        }),
        ("a glitch", |actor| {
            Side::BOTH.into_iter().for_each(|side| actor.hand(side).position.y -= 0.3)
        }),
        ("a lost hand", |actor| {
            actor.frame.hands.left.grip = Some(Pose::IDENTITY);
            stroke(actor, &[Right], 3.0);
        }),
    ];
    for (name, attempt) in attempts {
        for rate in [45.0, 90.0, 144.0] {
            let mut actor = Actor::new(Level::yard());
            actor.rate = rate;
            let mut actor = ready(actor);
            attempt(&mut actor);
            actor.wait(0.5);
            assert_eq!(actor.count("jump"), 0, "{name} at {rate} Hz");
        }
    }
}

#[test]
fn a_weapon_in_hand_or_being_in_the_air_rules_the_gesture_out() {
    let mut actor = ready(armed(Level::yard(), Right, Rounds::Plain));
    stroke(&mut actor, &Side::BOTH, 3.0);
    assert_eq!(actor.count("jump"), 0);

    let mut actor = ready(Actor::new(Level::yard()));
    actor.tap(|frame, is_down| frame.jump = is_down);
    stroke(&mut actor, &Side::BOTH, 3.0);
    actor.tap(|frame, is_down| frame.jump = is_down);
    assert_eq!(actor.count("jump"), 1);
}

#[test]
fn falling_and_teleporting_are_no_gesture() {
    let mut actor =
        ready(Actor::new(Level::void().block(GROUND, [-20.0, -4.0, -20.0], [20.0, -3.0, 20.0])));
    actor.wait(1.0);
    actor.teleport();
    assert_eq!((actor.count("land"), actor.count("teleport"), actor.count("jump")), (1, 1, 0));
}

#[test]
fn jitter_in_the_timing_of_a_stroke_does_not_fire_it_early() {
    let mut actor = Actor::new(Level::yard());
    actor.rate = 45.0;
    let mut actor = ready(actor);

    let (start, mut early) = (actor.frame, 1.0);
    actor.over(0.3, |frame, done| {
        early = -early;
        let fallen = Vec3::NEG_Y * 0.56 * crate::math::ease(done + early * 0.003 / 0.3);
        Side::BOTH.into_iter().for_each(|side| {
            frame.hands[side].grip = start.hands[side].grip.map(|grip| grip.moved(fallen))
        });
    });
    let [&EventKind::Jump { speed }] = actor.all("jump")[..] else { panic!() };
    assert_close(speed, 5.1, 0.15);
}

#[test]
fn a_standing_jump_goes_straight_up_even_while_leaning_over_a_rail_a_table_or_an_edge() {
    let roof = Level::void().block(GROUND, [-5.0, -0.2, -0.05], [5.0, 0.0, 5.0]);
    for level in [
        Level::yard().wall(PLAIN, 0.25, 0.05, 1.0),
        Level::yard().wall(PLAIN, 0.25, 1.0, 0.8),
        roof,
    ] {
        let mut actor = Actor::new(level);
        actor.step([0.0, 0.0, -0.38], 1.0);
        actor.tap(|frame, is_down| frame.jump = is_down);
        actor.wait(2.0);
        assert_close(actor.highest_feet(), 1.03, 0.01);
        assert_near(actor.player().head().position, [0.0, EYES, -0.38], 0.002);
    }
}

#[test]
fn a_jump_gets_on_to_what_is_within_a_step_of_its_top_and_no_higher() {
    for (height, mounts) in [(1.3, true), (1.4, false)] {
        let mut actor = Actor::new(Level::yard().wall(PLAIN, 1.5, 9.0, height));
        actor.frame.walk = Vec2::Y;
        actor.tap(|frame, is_down| frame.jump = is_down);
        actor.wait(1.5);
        assert_eq!((actor.feet().y > 1.0, actor.count("land")), (mounts, 1), "{height}");
    }
}

#[test]
fn a_stroke_that_brushes_a_crate_jumps_and_a_hand_raised_afterwards_catches() {
    let mut actor = ready(Actor::new(Level::yard().wall(GROUND, 0.26, 1.0, 1.0)));
    actor.stroke(&Side::BOTH, [0.0, -0.5, -0.12], 0.3);
    assert_eq!((actor.count("jump"), actor.count("climb_grab")), (1, 0));

    let mut actor =
        ready(Actor::new(Level::yard().block(CLIMB, [-2.0, 2.6, -1.0], [2.0, 4.0, -0.4])));
    stroke(&mut actor, &Side::BOTH, 3.0);
    actor.stroke(&[Right], [0.0, 1.2, -0.25], 0.3);
    assert_eq!((actor.count("jump"), actor.count("climb_grab")), (1, 1));
}
