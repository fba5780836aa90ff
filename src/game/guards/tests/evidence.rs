use super::*;

fn stab(actor: &mut Actor, speed: f32) {
    actor.reach(Right, [0.0, 1.3, 0.0]);
    actor.over(0.5 / speed, |frame, done| {
        frame.hands.right.grip.as_mut().unwrap().position.z = -0.5 * done
    });
    actor.wait(0.3);
}

/// A victim with its back to the player, and a patrol that comes round a wall to where it stands.
fn murder_scene() -> Level {
    let level = Level::court().block(PLAIN, [-14.0, 0.0, -8.2], [6.0, 3.0, -8.0]).guard(
        "Victim",
        [0.0, 0.0, -0.9],
        0.0,
    );
    let level = level.patrol(
        "Finder",
        &[[-12.0, 0.0, -10.0], [8.0, 0.0, -10.0], [7.0, 0.0, -5.0], [1.0, 0.0, -4.0]],
    );
    let level = level.block(PLAIN, [-14.0, 0.0, -15.0], [14.0, 3.0, -14.8]).block(
        PLAIN,
        [-14.0, 0.0, -16.0],
        [14.0, 3.0, -15.8],
    );
    let level = level.guard("Sleeper", [0.0, 0.0, -20.0], 0.0).device(
        "Panel",
        DeviceKind::Alarm,
        [4.0, 1.3, -8.0],
        &[],
    );
    level.lamp("Lamp", [0.0, 3.0, -2.0]).block(GROUND, [-14.0, -0.2, 6.0], [14.0, 0.0, 30.0])
}

#[test]
fn a_body_is_found_and_the_alarm_raised() {
    let mut actor = Actor::holding(murder_scene(), ItemKind::Knife);
    stab(&mut actor, 4.0);
    actor.walk([0.0, -1.0], 10.0);
    assert_eq!((actor.count("kill"), actor.count("guard_state")), (1, 0), "the knife is silent");
    actor.until(30.0, |actor| actor.count("evidence") > 0).unwrap();
    assert!(plan_distance(actor.changes("Finder")[0].1, Vec3::NEG_Z * 1.5) < 2.0);
    assert_eq!(actor.states("Sleeper"), []);
    actor.until(10.0, |actor| actor.count("alarm") == 1).unwrap();
    assert!(actor.guard(1).legs.feet.distance(Vec3::new(4.0, 0.0, -7.4)) < 0.5);
    assert_eq!(actor.states("Sleeper"), [Searching]);
    actor.wait(120.0);
    assert_eq!(
        [actor.count("alarm"), actor.count("alarm_over"), actor.count("sighting")],
        [1, 1, 0]
    );
}

#[test]
fn a_body_dragged_into_the_dark_is_not_found() {
    let mut actor = Actor::holding(murder_scene(), ItemKind::Knife);
    stab(&mut actor, 4.0);
    actor.wait(2.0);
    let body = |actor: &Actor| actor.guard(0).ragdoll.clone().unwrap();
    assert!(
        (0..11).all(|limb| (0.0..0.5).contains(&body(&actor).middle_of(limb).y)),
        "it lies on the floor"
    );
    let (_, limb) = body(&actor).nearest_limb(Vec3::ZERO);
    actor.take(Left, (limb + Vec3::Y * 0.2).into());
    actor.reach(Left, [-0.3, 0.7, -0.3]);
    actor.walk([0.0, -1.0], 4.0);
    actor.aim(Right, [0.0, 0.0, 1.0]);
    actor.teleport();
    actor.wait(0.5);
    assert!(
        actor.feet().z > 16.0 && body(&actor).middle_of(0).distance(actor.feet()) < 2.0,
        "{}",
        body(&actor).middle_of(0)
    );
    actor.squeeze(Left, false);
    actor.wait(60.0);
    assert_eq!(actor.count("guard_state"), 0);
}

#[test]
fn a_slow_stab_does_nothing_and_a_guard_in_combat_is_only_wounded() {
    let mut slow = Actor::holding(watched_from(0.9).facing(0.0), ItemKind::Knife);
    stab(&mut slow, 2.5);
    assert_eq!(slow.count("damage"), 0);
    let mut seen = Actor::holding(watched_from(0.9), ItemKind::Knife);
    stab(&mut seen, 4.0);
    assert_eq!((seen.guard(0).health, seen.count("stab")), (65.0, 1));
}

#[test]
fn a_thrown_knife_kills_in_silence() {
    let level = watched_from(4.0).facing(0.0).guard("Other", [4.0, 0.0, -7.0], 0.0);
    let mut actor = Actor::holding(level, ItemKind::Knife);
    actor.over(0.12, |frame, done| {
        frame.hands.right.grip.as_mut().unwrap().position =
            Vec3::from(AT_HAND) + Vec3::new(-0.07, 0.15, -1.0) * done
    });
    actor.squeeze(Right, false);
    actor.wait(3.0);
    assert_eq!((actor.count("kill"), actor.states("Other")), (1, vec![]));
}

#[test]
fn an_open_door_is_noticed_and_shut() {
    let level = Level::court().wall_with_door(0.55, [-0.8, 0.4], false);
    let mut actor = Actor::new(
        level
            .patrol("Guard", &[[-8.0, 0.0, -8.0], [-8.0, 0.0, -18.0], [-1.0, 0.0, -8.0]])
            .lamp("Lamp", [0.0, 2.8, -3.0]),
    );
    actor.reach(Left, [-0.1, 1.2, -0.55]);
    actor.fire(Left);
    actor.walk([0.45, 0.0], 6.0);
    actor.until_state(30.0, Curious).unwrap();
    assert!(plan_distance(actor.changes("Guard")[0].1, Vec3::new(-0.2, 0.0, -0.65)) < 0.1);
    assert!(actor.until(30.0, |actor| actor.count("door_shut") == 1).is_some());
    assert!(actor.until_state(30.0, Unaware).is_some());
}

#[test]
fn a_lamp_switched_off_is_missed_and_lit_again() {
    let level = watched_from(12.0).facing(0.0).lamp("Lamp", [0.0, 3.0, -10.0]);
    let mut actor =
        Actor::new(level.device("Switch", DeviceKind::Switch, [-0.3, 1.3, -0.6], &["Lamp"]));
    actor.reach(Left, [-0.3, 1.3, -0.53]);
    actor.walk([0.45, 0.0], 8.0);
    assert_eq!(actor.states("Guard"), [Curious]);
    assert!(actor.until(30.0, |actor| actor.game.state.fixtures.lamps[0].shines()).is_some());
}

#[test]
fn a_panel_that_has_been_cut_raises_no_alarm() {
    let alarms = |cuts: bool| {
        let level = watched_from(19.0).device("Panel", DeviceKind::Alarm, [-0.3, 1.3, -0.6], &[]);
        let mut actor = Actor::with(level, &[("carbine.damage", "0")]);
        actor.reach(Left, [-0.3, 1.3, if cuts { -0.5 } else { 0.0 }]);
        actor.walk([1.0, 0.0], 1.0);
        actor.wait(30.0);
        actor.count("alarm")
    };
    assert_eq!([false, true].map(alarms), [1, 0]);
}
