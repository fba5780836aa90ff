use super::prelude::*;
use crate::content::level::DeviceKind;

const HANDLE: [f32; 3] = [0.3, 1.1, -0.55];

fn at_a_door(locked: bool) -> Level {
    Level::yard().wall_with_door(0.55, [-0.6, 0.5], locked)
}

fn degrees(actor: &Actor) -> f32 {
    actor.game.state.fixtures.doors[0].angle.to_degrees()
}

#[test]
fn a_shut_door_stops_a_player_and_a_tap_opens_it_away_and_shuts_it_again() {
    let mut actor = Actor::new(at_a_door(false));
    actor.walk([0.0, 1.0], 1.0);
    assert!(actor.feet().z > -0.4 && degrees(&actor) == 0.0);
    actor.reach(Left, [-0.3, 1.1, -0.15]);
    actor.fire(Left);
    actor.wait(1.0);
    assert_close(degrees(&actor), 100.0, 0.1);
    actor.walk([0.0, 1.0], 0.4);
    actor.reach(Left, [-0.6, 1.1, 0.0]);
    actor.fire(Left);
    actor.walk([0.0, 1.0], 1.0);
    actor.wait(1.0);
    assert!(actor.feet().z < -3.0);
    assert_eq!((degrees(&actor), actor.count("door_open"), actor.count("door_shut")), (0.0, 1, 1));
}

#[test]
fn a_held_door_follows_the_hand_both_ways_and_stays_where_it_is_left() {
    for (by, expected) in [(-0.2, 12.5), (0.2, -12.5)] {
        let mut actor = Actor::new(at_a_door(false));
        actor.take(Left, HANDLE);
        actor.stroke(&[Left], [0.0, 0.0, by], 0.6);
        actor.squeeze(Left, false);
        actor.wait(2.0);
        assert_close(degrees(&actor), expected, 0.7);
    }
}

#[test]
fn an_open_hand_pushes_a_door_and_the_body_takes_it_from_there() {
    let mut actor = Actor::new(at_a_door(false));
    actor.reach(Left, [0.2, 1.1, -0.8]);
    assert!(degrees(&actor) > 8.0);
    actor.reach(Left, [-0.2, 1.1, 0.2]);
    actor.walk([0.0, 0.5], 3.0);
    assert!(actor.feet().z < -2.0, "{}", actor.feet());
}

#[test]
fn a_locked_door_rattles_until_its_terminal_is_used() {
    let level =
        at_a_door(true).device("Terminal", DeviceKind::Terminal, [-0.9, 1.3, -0.55], &["Door"]);
    let mut actor = Actor::new(level);
    let try_it = |actor: &mut Actor| {
        actor.reach(Left, HANDLE);
        actor.fire(Left);
        actor.stroke(&[Left], [0.0, 0.0, -0.3], 1.0);
    };
    try_it(&mut actor);
    assert_eq!((degrees(&actor), actor.count("door_locked")), (0.0, 1));
    actor.reach(Left, [-0.8, 1.3, -0.4]);
    try_it(&mut actor);
    assert!(degrees(&actor) > 90.0 && actor.count("door_unlock") == 1);
}

#[test]
fn a_door_stops_at_a_wall_and_is_never_pulled_through_its_puller() {
    let mut cornered =
        Actor::new(at_a_door(false).block(PLAIN, [-0.45, 0.0, -3.0], [-0.25, 3.0, -1.5]));
    cornered.reach(Left, HANDLE);
    cornered.fire(Left);
    cornered.wait(1.0);
    assert!((50.0..70.0).contains(&degrees(&cornered)), "{}", degrees(&cornered));

    let mut actor = Actor::new(at_a_door(false));
    actor.take(Left, HANDLE);
    actor.stroke(&[Left], [0.0, 0.0, 0.8], 1.0);
    assert!(degrees(&actor) > -30.0 && actor.feet().length() < 1e-3, "{}", degrees(&actor));
}
