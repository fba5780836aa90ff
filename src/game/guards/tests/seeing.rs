use super::*;
use crate::content::level::Surface;
use crate::game::guards::exposure::BodyPart;

fn lit(level: Level) -> Level {
    level.lamp("Lamp", OVERHEAD)
}

#[test]
fn lit_at_eight_metres_is_seen_in_about_a_second() {
    let still = Actor::new(lit(watched_from(8.0))).until_state(5.0, Combat).unwrap();
    let mut walker = Actor::new(lit(watched_from(8.0)));
    walker.frame.walk = glam::Vec2::X * 0.5;
    let moving = walker.until_state(5.0, Combat).unwrap();
    assert!((0.8..=1.1).contains(&moving) && moving < still && still <= 1.4, "{moving} {still}");
    assert_eq!(walker.states("Guard"), [Curious, Searching, Combat]);
    assert_eq!((walker.count("sighting"), walker.count("guard_says")), (1, 3));
}

#[test]
fn dark_at_eight_metres_is_never_seen_but_dark_within_two_is() {
    let mut actor = Actor::new(watched_from(8.0).at_night());
    actor.wait(60.0);
    assert_eq!((actor.states("Guard"), actor.guard(0).mind.awareness), (vec![], 0.0));
    assert!(Actor::new(watched_from(1.5).at_night()).until_state(5.0, Combat).is_some());
}

#[test]
fn full_light_shows_from_twenty_metres_and_a_level_without_lamps_is_fully_lit() {
    let is_noticed =
        |distance| Actor::new(watched_from(distance)).until_state(20.0, Curious).is_some();
    assert_eq!([19.5, 20.5].map(is_noticed), [true, false]);
}

#[test]
fn dim_far_crouched_aside_and_partly_hidden_are_each_slower() {
    let seconds = |level: Level, crouches: bool| {
        let mut actor = Actor::new(level);
        actor.frame.crouch = crouches;
        actor.until_state(20.0, Combat).unwrap()
    };
    let plain = seconds(lit(watched_from(8.0)), false);
    let slower = [
        seconds(watched_from(8.0).lamp("Lamp", [0.0, 3.0, -5.5]), false),
        seconds(lit(watched_from(14.0)), false),
        seconds(lit(watched_from(8.0).wall_with_gap(3.0, [-0.01, 0.01])), false),
        seconds(lit(watched_from(8.0)), true),
        seconds(lit(watched_from(8.0).facing(125.0)), false),
        seconds(lit(watched_from(8.0).wall(PLAIN, 0.6, 0.1, 1.55)), false),
    ];
    assert!(slower.iter().all(|&slower| slower > 1.15 * plain), "{plain} {slower:?}");
}

#[test]
fn a_lit_hand_round_a_corner_is_noticed_while_the_head_is_hidden() {
    let corner = || watched_from(6.0).block(PLAIN, [-8.0, 0.0, -0.7], [0.5, 3.0, -0.5]);
    let reach_out = |level| {
        let mut actor = Actor::new(level);
        actor.wait(5.0);
        assert_eq!(actor.states("Guard"), []);
        actor.reach(Right, [0.75, 1.3, -0.1]);
        actor.wait(2.0);
        actor
    };
    let mut actor = reach_out(corner().lamp("Lamp", [1.5, 2.5, 0.0]));
    assert_near(actor.changes("Guard")[0].1, [0.75, 1.3, -0.1], 0.05);
    actor.until_state(10.0, Combat).unwrap();
    assert!(matches!(
        actor.all("sighting")[0],
        EventKind::Sighting { part: BodyPart::RightHand, .. }
    ));
    assert_eq!(reach_out(corner().at_night()).states("Guard"), []);
}

#[test]
fn nobody_is_seen_from_behind_or_through_a_wall_but_glass_hides_nobody() {
    let glass = Surface { glass: true, passes_light: true, ..PLAIN };
    let is_noticed = |level| Actor::new(lit(level)).until_state(30.0, Curious).is_some();
    assert!(!is_noticed(watched_from(1.0).facing(0.0)));
    assert!(!is_noticed(watched_from(5.0).facing(110.0)));
    assert!(!is_noticed(watched_from(5.0).wall(PLAIN, 2.0, 0.05, 4.0)));
    assert!(is_noticed(watched_from(5.0).wall(glass, 2.0, 0.05, 4.0)));
}

#[test]
fn a_shadow_hides_as_well_as_the_night() {
    let shaded = watched_from(8.0).lamp("Lamp", [2.0, 2.0, 0.0]).block(
        PLAIN,
        [1.0, 0.0, -1.0],
        [1.1, 3.0, 1.0],
    );
    assert_eq!(Actor::new(shaded).until_state(20.0, Curious), None);
}

#[test]
fn a_teleport_across_a_lit_doorway_is_noticed_and_across_a_dark_one_is_not() {
    let cross = |light: fn(Level) -> Level, blink: &str| {
        let corridor = Level::court().block(PLAIN, [-1.2, 0.0, -3.5], [-1.0, 3.0, 6.0]);
        let level = corridor.block(PLAIN, [-1.2, 0.0, -22.0], [-1.0, 3.0, -4.5]).guard(
            "Guard",
            [-6.0, 0.0, -4.0],
            -90.0,
        );
        let mut actor = Actor::with(light(level), &[("comfort.blink", blink)]);
        actor.wait(2.0);
        actor.teleport();
        actor.wait(0.5);
        assert!(actor.feet().z < -8.0);
        actor.changes("Guard")
    };
    for blink in ["true", "false"] {
        let changes = cross(|level| level.lamp("Lamp", [0.5, 2.8, -4.0]), blink);
        assert_near(changes[0].1, [0.0, 1.2, -4.0], 0.8);
        assert_eq!(cross(Level::at_night, blink), []);
    }
}

#[test]
fn a_lamp_that_is_shot_or_switched_off_leaves_the_player_in_the_dark() {
    let room = || watched_from(8.0).facing(0.0).lamp("Lamp", OVERHEAD);
    let mut shooter = Actor::holding(room(), ItemKind::Revolver(Rounds::Ricochet));
    assert_eq!(shooter.game.state.exposures[0].light(), 1.0);
    shooter.shoot_at(OVERHEAD);
    assert_eq!((shooter.count("lamp_break"), shooter.game.state.exposures[0].light()), (1, 0.0));

    let mut actor =
        Actor::new(room().device("Switch", DeviceKind::Switch, [-0.3, 1.3, -0.6], &["lamp"]));
    let mut lights = Vec::new();
    actor.reach(Left, [-0.3, 1.3, -0.53]);
    for _ in 0..3 {
        lights.push(actor.game.state.exposures[0].light());
        actor.fire(Left);
    }
    assert_eq!(lights, [0.0, 0.0, 1.0], "a poke and the press that follows it are one act");
}

#[test]
fn harder_guards_notice_sooner() {
    let seconds = |word| {
        Actor::with(watched_from(8.0), &[("game.difficulty", word)])
            .until_state(9.0, Combat)
            .unwrap()
    };
    let [easy, normal, hard] = ["easy", "normal", "hard"].map(seconds);
    assert!(easy > 1.4 * normal && normal > 1.25 * hard, "{easy} {normal} {hard}");
}

#[test]
fn a_sweeping_camera_raises_the_alarm_unless_it_is_shot_or_turned_off() {
    let camera = EntityKind::Camera { sweep: 45.0, controls: Vec::new() };
    let level = Level::court()
        .guard("Guard", [10.0, 0.0, -20.0], 0.0)
        .entity("Camera", camera, [0.0, 2.5, -6.0])
        .facing(125.0);
    let mut seen = Actor::new(level.clone());
    assert!(seen.until(15.0, |actor| actor.count("alarm") == 1).unwrap() > 3.0);
    assert_eq!(seen.states("Guard"), [Searching]);
    assert!(plan_distance(seen.changes("Guard")[0].1, Vec3::ZERO) < 0.1);

    let mut shooter = Actor::holding(level.clone(), ItemKind::Revolver(Rounds::Plain));
    shooter.shoot_at([0.0, 2.5, -6.0]);
    let mut hacker =
        Actor::new(level.device("Terminal", DeviceKind::Terminal, [-0.3, 1.3, -0.6], &["Camera"]));
    hacker.reach(Left, [-0.3, 1.3, -0.5]);
    for mut actor in [shooter, hacker] {
        actor.wait(20.0);
        assert_eq!((actor.count("camera_notice"), actor.count("alarm")), (0, 0));
    }
}
