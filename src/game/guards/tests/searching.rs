use super::*;
use crate::game::guards::task::Purpose;

/// Seen in the light at the spawn, the player runs off behind a wall and stays in the dark.
fn slip_away(last_leg: [f32; 2]) -> Actor {
    let level = Level::court().block(PLAIN, [-40.0, -0.2, 6.0], [40.0, 0.0, 30.0]).block(
        PLAIN,
        [1.0, 0.0, -1.2],
        [14.0, 3.0, -1.0],
    );
    let level = level.guard("Guard", [0.0, 0.0, -16.0], 180.0).lamp("Lamp", [-1.0, 3.0, -2.5]);
    let mut actor = Actor::new(level);
    actor.until_state(10.0, Combat).unwrap();
    actor.walk([1.0, 0.0], 2.0);
    actor.walk([0.0, -1.0], 10.0);
    actor.walk(last_leg, 8.0);
    actor
}

#[test]
fn a_guard_that_loses_the_player_searches_the_last_known_place_and_calms_down() {
    let mut actor = slip_away([1.0, 0.0]);
    let [.., (Combat, _), (Searching, last_known)] = actor.changes("Guard")[..] else {
        panic!("{:?}", actor.changes("Guard"))
    };
    assert!(plan_distance(last_known, Vec3::new(1.5, 0.0, 0.0)) < 1.0, "{last_known}");
    assert!(actor.guard(0).legs.feet.distance(last_known) < 13.0);
    let calmed = 20.0 + actor.until_state(60.0, Unaware).unwrap();
    assert_close(calmed, 60.0, 2.0);
    assert!(actor.guard(0).mind.edgy);
    assert!(
        actor
            .until(40.0, |actor| actor.guard(0).legs.feet.distance(Vec3::NEG_Z * 16.0) < 0.4)
            .is_some()
    );
}

#[test]
fn a_guard_goes_to_the_last_known_place_first() {
    let level = watched_from(16.0)
        .block(PLAIN, [1.0, 0.0, -1.2], [14.0, 3.0, -1.0])
        .lamp("Lamp", [-1.0, 3.0, -2.5]);
    let mut actor = Actor::new(level);
    actor.until_state(10.0, Combat).unwrap();
    actor.walk([1.0, 0.0], 4.5);
    assert!(
        actor.until(10.0, |actor| actor.guard(0).legs.feet.distance(Vec3::X * 1.5) < 2.0).is_some()
    );
}

#[test]
fn where_an_unsensed_player_goes_changes_nothing_that_a_guard_does() {
    let [mut east, mut west] = [1.0, -1.0].map(|way| slip_away([way, 0.0]));
    assert!(east.feet().distance(west.feet()) > 30.0);
    for _ in 0..40 {
        [&mut east, &mut west].into_iter().for_each(|actor| actor.wait(1.0));
        assert_eq!(east.guard(0).legs.feet, west.guard(0).legs.feet);
    }
}

#[test]
fn curiosity_calms_in_eight_seconds_and_a_search_in_twenty_five() {
    let mut glimpsed =
        Actor::new(watched_from(4.0).block(PLAIN, [-3.0, 0.0, -0.9], [3.0, 1.55, -0.7]).block(
            PLAIN,
            [-14.0, 0.0, -2.0],
            [14.0, 1.0, -1.8],
        ));
    glimpsed.until_state(5.0, Curious).unwrap();
    glimpsed.frame.crouch = true;
    assert_close(glimpsed.until_state(20.0, Unaware).unwrap(), 8.0, 0.3);

    let mut heard = Actor::holding(
        watched_from(6.0).block(PLAIN, [-14.0, 0.0, -2.0], [14.0, 3.0, -1.8]),
        ItemKind::Revolver(Rounds::Plain),
    );
    heard.shoot_at([0.0, 3.0, 9.0]);
    assert_close(heard.until_state(40.0, Unaware).unwrap(), 25.0, 0.3);
}

#[test]
fn searchers_share_out_the_hiding_places_and_find_a_player_in_one() {
    let crates = [[-5.0, -4.0], [5.0, -4.0], [-4.0, 3.0], [4.0, 3.0]];
    let level = crates.into_iter().fold(Level::court().at_night(), |level, [x, z]| {
        level.block(PLAIN, [x - 0.7, 0.0, z - 0.7], [x + 0.7, 1.3, z + 0.7])
    });
    let level = ["A", "B", "C"]
        .into_iter()
        .zip([-3.0, 0.0, 3.0])
        .fold(level, |level, (name, x)| level.guard(name, [x, 0.0, -20.0], 0.0));
    let mut actor = Actor::holding(level, ItemKind::Revolver(Rounds::Plain));
    actor.shoot_at([0.0, 9.0, 0.0]);
    actor.walk([0.66, -0.75], 1.1);
    actor.walk([0.0, -1.0], 0.9);
    actor.walk([1.0, 0.0], 0.9);
    actor.frame.crouch = true;

    let mut visits: Vec<(usize, Vec3)> = Vec::new();
    let found = actor.until(30.0, |actor| {
        for (number, guard) in actor.game.state.guards.iter().enumerate() {
            let visit = guard
                .task
                .filter(|task| task.purpose == Purpose::Sweep)
                .map(|task| (number, task.look));
            visits.extend(visit.filter(|visit| !visits.contains(visit)));
        }
        actor.count("sighting") > 0
    });
    assert!(
        found.is_some() && (0..3).all(|number| visits.iter().any(|visit| visit.0 == number)),
        "{visits:?}"
    );
    for (index, &(_, place)) in visits.iter().enumerate() {
        assert!(
            crates.iter().any(|&[x, z]| plan_distance(place, Vec3::new(x, 0.0, z)) < 1.7),
            "{place}"
        );
        assert!(
            visits[..index].iter().all(|&(_, earlier)| earlier.distance(place) > 1.0),
            "{visits:?}"
        );
    }
}

#[test]
fn a_guard_in_combat_calls_those_in_earshot_and_no_others() {
    let level = watched_from(8.0).guard("Near", [6.0, 0.0, -14.0], 0.0).guard(
        "Deaf",
        [0.0, 0.0, -20.0],
        0.0,
    );
    let mut actor = Actor::new(level.block(PLAIN, [-14.0, 0.0, -17.2], [14.0, 3.0, -17.0]).block(
        PLAIN,
        [-14.0, 0.0, -18.2],
        [14.0, 3.0, -18.0],
    ));
    actor.wait(3.0);
    assert_eq!((actor.states("Near")[0], actor.states("Deaf")), (Searching, vec![]));
    actor.until(1.0, |actor| plan_distance(actor.guard(1).mind.focus, Vec3::ZERO) < 0.1).unwrap();
}
