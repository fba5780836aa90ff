use super::*;
use crate::content::voice::Topic;

const DOORWAY: [f32; 2] = [-0.8, 0.4];

fn open_the_door(actor: &mut Actor) {
    actor.reach(Left, [-0.1, 1.2, -0.55]);
    actor.fire(Left);
    actor.wait(1.0);
    assert!(actor.game.state.fixtures.doors[0].is_passable());
}

fn stamp(actor: &mut Actor, stick: f32) {
    for way in [1.0, -1.0, -1.0, 1.0] {
        actor.walk([way * stick, 0.0], 0.4 / stick);
    }
}

#[test]
fn a_step_is_not_heard_through_a_shut_door_and_is_through_an_open_one() {
    let mut actor =
        Actor::new(Level::court().at_night().wall_with_door(0.55, DOORWAY, false).guard(
            "Guard",
            [0.0, 0.0, -3.5],
            0.0,
        ));
    stamp(&mut actor, 1.0);
    assert!(actor.count("footstep") >= 4 && actor.states("Guard").is_empty());
    open_the_door(&mut actor);
    stamp(&mut actor, 0.45);
    assert_eq!(actor.states("Guard"), [], "sneaking is silent");
    stamp(&mut actor, 1.0);
    assert_eq!(actor.states("Guard")[0], Curious);
}

#[test]
fn a_shot_is_heard_round_a_corner_through_an_open_door() {
    let shot = |opens: bool| {
        // Too far to hear through the wall, or through the door.
        let level = Level::court().at_night().wall_with_door(0.55, DOORWAY, false);
        let level = level
            .guard("Guard", [12.0, 0.0, -20.0], 0.0)
            .item(ItemKind::Revolver(Rounds::Plain), AT_HAND);
        let mut actor = Actor::with(level, &[("hearing.shot", "32")]);
        actor.squeeze(Right, true);
        if opens {
            open_the_door(&mut actor);
        }
        actor.step([0.0, 0.0, 1.0], 1.0);
        actor.shoot_at([0.0, 3.0, 9.0]);
        actor
    };
    assert_eq!(shot(false).states("Guard"), []);
    let mut actor = shot(true);
    let [EventKind::GuardHears { sound: "shot", path, .. }] = actor.all("guard_hears")[..] else {
        panic!()
    };
    assert!(
        path.iter().any(|&turn| plan_distance(turn, Vec3::new(-0.2, 0.0, -0.65)) < 1.0),
        "{path:?}"
    );
    assert_eq!(actor.states("Guard"), [Searching]);
    assert!(
        actor.until(20.0, |actor| actor.guard(0).legs.feet.distance(actor.feet()) < 2.5).is_some()
    );
}

#[test]
fn walls_muffle_a_shot_and_do_not_silence_it() {
    let is_heard = |walls: u8| {
        let level = (0..walls).fold(watched_from(12.0).at_night(), |level, wall| {
            level.block(
                PLAIN,
                [-14.0, 0.0, -2.2 - f32::from(wall)],
                [14.0, 3.0, -2.0 - f32::from(wall)],
            )
        });
        let mut actor = Actor::holding(level, ItemKind::Revolver(Rounds::Plain));
        actor.shoot_at([0.0, 3.0, 9.0]);
        !actor.states("Guard").is_empty()
    };
    assert_eq!([1, 2].map(is_heard), [true, false]);
}

#[test]
fn a_thrown_prop_draws_a_guard_to_where_it_lands() {
    let prop = ItemKind::Prop { half_size: Vec3::splat(0.05), mass: 0.5 };
    let mut actor =
        Actor::holding(Level::court().at_night().guard("Guard", [-6.0, 0.0, -8.0], 0.0), prop);
    actor.over(0.15, |frame, done| {
        frame.hands.right.grip.as_mut().unwrap().position =
            Vec3::from(AT_HAND) + Vec3::new(0.0, 0.5, -1.0) * done
    });
    actor.squeeze(Right, false);
    actor.until_state(3.0, Curious).unwrap();
    assert!(actor.changes("Guard")[0].1.z < -4.0);
    let is_there = |actor: &Actor| {
        actor.guard(0).legs.feet.distance(actor.game.state.items[0].pose.position) < 2.5
    };
    assert!(actor.until(12.0, is_there).is_some());
    assert!(actor.until_state(10.0, Unaware).is_some() && actor.count("sighting") == 0);
}

const MIRROR_POINT: Vec3 = Vec3::new(10.0, 1.3, -6.0);

fn bank_shot() -> Actor {
    let level = Level::court()
        .at_night()
        .block(MIRROR, [10.0, 0.0, -8.0], [10.1, 3.0, -4.0])
        .wall(PLAIN, 14.0, 0.2, 3.0);
    let mut actor = Actor::holding(
        level.guard("Guard", [-2.0, 0.0, -10.0], 0.0),
        ItemKind::Revolver(Rounds::Ricochet),
    );
    actor.shoot_at(MIRROR_POINT);
    actor
}

#[test]
fn a_bank_shot_draws_the_search_to_the_last_leg_and_away_from_the_player() {
    let mut actor = bank_shot();
    let [(Searching, focus)] = actor.changes("Guard")[..] else {
        panic!("{:?}", actor.changes("Guard"))
    };
    assert_near(focus, MIRROR_POINT, 0.01);
    assert!(
        actor
            .until(10.0, |actor| plan_distance(actor.guard(0).legs.feet, MIRROR_POINT) < 1.6)
            .is_some()
    );
    assert!(actor.guard(0).legs.feet.length() > 10.0 && actor.count("sighting") == 0);
}

#[test]
fn the_same_trick_twice_in_one_place_stops_working() {
    let mut actor = bank_shot();
    actor.shoot_at(MIRROR_POINT);
    assert_near(actor.guard(0).mind.focus, MIRROR_POINT, 0.01);
    actor.wait(4.0);
    actor.shoot_at(MIRROR_POINT + Vec3::Z * 0.5);
    assert_near(actor.guard(0).mind.focus, AT_HAND, 0.3);
    assert!(
        actor
            .all("guard_says")
            .iter()
            .any(|said| matches!(said, EventKind::GuardSays { topic: Topic::Trick, .. }))
    );
}

#[test]
fn a_beam_is_quiet_at_the_muzzle() {
    let mut actor =
        Actor::holding(watched_from(4.0).facing(0.0), ItemKind::Revolver(Rounds::Ricochet));
    actor.shoot_at([0.0, 9.0, 9.0]);
    assert_eq!((actor.count("shot"), actor.states("Guard")), (1, vec![]));
}
