use super::*;
use crate::math::nearest_on_segment;

#[test]
fn it_keeps_to_the_shoulder_and_out_of_the_line_of_fire() {
    let mut actor =
        player_in(Level::yard().item(ItemKind::Revolver(Rounds::Plain), [0.3, 1.3, -0.1]));
    actor.squeeze(Right, true);
    actor.walk([0.0, 1.0], 2.0);
    actor.wait(1.0);
    let station = actor.drone().flight.position;
    assert!((0.4..0.8).contains(&station.distance(actor.player().head().position)));
    actor.aim(Right, (station - actor.player().hands.right.grip.position).into());
    actor.wait(0.7);
    let (aim, now) = (actor.player().hands.right.aim, actor.drone().flight.position);
    assert!(
        nearest_on_segment(now, aim.position, aim * (Vec3::NEG_Z * 9.0)).distance(now)
            > 2.0 * RADIUS
    );
}

#[test]
fn it_follows_through_a_vent_and_a_teleport_and_is_carried_through_a_dash() {
    let vent = Level::court().wall_with_gap(2.0, [-0.35, 0.35]).block(
        PLAIN,
        [-1.0, 1.0, -4.0],
        [1.0, 3.0, -2.0],
    );
    let mut actor = player_in(vent.wall(PLAIN, 15.0, 0.2, 9.0));
    actor.step([0.0, -0.9, 0.0], 0.5);
    actor.walk([0.0, 1.0], 2.0);
    actor.step([0.0, 0.9, 0.0], 0.5);
    actor.teleport();
    actor.wait(2.0);
    assert!(actor.feet().z < -12.0 && is_back(&actor));
    assert_flew_clear(&actor);
    actor.tap(|frame, is_down| frame.dash = is_down);
    actor.wait(0.3);
    assert!(actor.feet().z < -15.5 && is_back(&actor) && actor.count("drone_teleport") == 0);
}

/// Parks it at the start, dashes through a roofed wall, and calls it.
fn call_through(wall: Level) -> Actor {
    let hall = [
        ([-14.0, 3.0, -22.0], [14.0, 3.2, 6.0]),
        ([-14.2, 0.0, -22.0], [-14.0, 3.0, 6.0]),
        ([14.0, 0.0, -22.0], [14.2, 3.0, 6.0]),
    ];
    let ends = [-22.2, 6.0].map(|z| ([-14.0, 0.0, z], [14.0, 3.0, z + 0.2]));
    let mut actor = player_in(
        hall.into_iter().chain(ends).fold(wall, |level, (min, max)| level.block(PLAIN, min, max)),
    );
    actor.order("Drone", "Mirror");
    actor.point_out(Left, [0.0, 0.0, 3.0]);
    actor.wait(2.0);
    actor.tap(|frame, is_down| frame.dash = is_down);
    actor.wait(0.3);
    assert!(actor.feet().z < -3.0 && !is_back(&actor));
    actor.order("Drone", "Return");
    actor.wait(12.0);
    assert!(is_back(&actor));
    actor
}

#[test]
fn it_finds_its_own_way_through_any_gap_that_a_player_could_crawl_through() {
    check(if is_soak() { 300 } else { 12 }, (-13.0f32..12.0, 0.55f32..1.2), |(left, width)| {
        let actor = call_through(Level::court().wall_with_gap(2.0, [left, left + width]));
        assert_eq!(actor.count("drone_teleport"), 0);
        assert_flew_clear(&actor);
    });
}

#[test]
fn it_opens_a_door_and_shuts_it_but_teleports_past_a_locked_one() {
    for (locked, counts) in [(false, [1, 1, 0]), (true, [0, 0, 1])] {
        let actor = call_through(Level::court().wall_with_door(2.0, [4.0, 5.0], locked));
        assert_eq!(
            ["door_open", "door_shut", "drone_teleport"].map(|name| actor.count(name)),
            counts
        );
    }
}

#[test]
fn guards_overlook_it_at_the_shoulder_and_shoot_it_down_on_an_errand() {
    let level = Level::court().at_night().lamp("Lamp", [0.0, 3.0, -10.0]).guard(
        "Guard",
        [0.0, 0.0, -14.0],
        180.0,
    );
    let mut actor = player_in(level);
    actor.order("Drone", "Mirror");
    assert_eq!(actor.count("guard_state"), 0);
    actor.point_out(Left, [0.0, 0.0, -10.0]);
    actor.wait(7.5);
    assert_eq!(["guard_shot", "drone_down", "sighting"].map(|name| actor.count(name)), [1, 1, 0]);
    assert!(actor.drone().flight.position.y < 0.2 && actor.drone().mirror.is_none());
    actor.order("Drone", "Sonar");
    assert_eq!((actor.denials(), actor.drone().battery), (vec![Denial::KnockedOut], 85.0));
    actor.wait(16.0);
    assert!(actor.count("drone_up") == 1 && is_back(&actor));
}

#[test]
fn a_moments_gaze_marks_a_guard_with_its_distance_but_not_through_a_wall() {
    let level =
        Level::court().guard("Seen", [0.0, 0.0, -9.0], 0.0).guard("Aside", [5.0, 0.0, -9.0], 0.0);
    let mut actor = player_in(level.block(PLAIN, [1.5, 0.0, -5.0], [6.0, 3.0, -4.8]));
    actor.wait(0.5);
    assert_eq!(actor.count("mark"), 0);
    actor.wait(0.5);
    actor.head().rotation = crate::math::facing(Vec3::new(5.0, 0.0, -9.0));
    actor.wait(2.0);
    let [EventKind::Mark { guard, distance }] = actor.all("mark")[..] else { panic!() };
    assert_eq!((guard.as_str(), distance.round()), ("Seen", 9.0));
    actor.wait(29.0);
    assert!(actor.drone().marks.guards.is_empty());
}
