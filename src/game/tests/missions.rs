use super::prelude::*;
use crate::game::items::Place;
use crate::game::mission::Outcome;

fn site(distance: f32) -> Level {
    let [x, y, z] = SHELF;
    Level::yard().item(ItemKind::Bomb, SHELF).entity(
        "Site",
        EntityKind::BombSite,
        [x, y, z - distance],
    )
}

fn arm(actor: &mut Actor, seconds: f32) {
    actor.trigger(Right, true);
    actor.wait(seconds);
    actor.trigger(Right, false);
    actor.wait(0.1);
}

fn carrying(level: Level) -> Actor {
    let mut actor = Actor::new(level);
    actor.take(Right, SHELF);
    actor
}

fn outcome(actor: &Actor) -> Outcome {
    actor.game.state.mission.outcome
}

#[test]
fn three_unbroken_seconds_within_half_a_metre_arm_the_bomb_which_sticks_and_wins() {
    let mut actor = carrying(site(0.49));
    arm(&mut actor, 2.9);
    arm(&mut actor, 2.9);
    assert_eq!(outcome(&actor), Outcome::Unfinished);
    arm(&mut actor, 3.0);
    actor.squeeze(Right, false);
    actor.take(Right, [0.2, 1.3, -0.9]);
    assert_eq!((outcome(&actor), actor.game.state.items[0].place), (Outcome::Won, Place::Planted));
    assert_eq!((actor.count("bomb_armed"), actor.count("won")), (1, 1));

    let mut too_far = carrying(site(0.52));
    arm(&mut too_far, 4.0);
    assert_eq!(outcome(&too_far), Outcome::Unfinished);
}

#[test]
fn every_site_needs_its_bomb() {
    let second = [0.2, 1.3, -5.4];
    let mut actor = carrying(site(0.2).item(ItemKind::Bomb, second).entity(
        "Other",
        EntityKind::BombSite,
        second,
    ));
    arm(&mut actor, 3.0);
    actor.squeeze(Right, false);
    assert_eq!(outcome(&actor), Outcome::Unfinished);
    actor.walk([0.0, 1.0], 2.0);
    actor.squeeze(Right, true);
    arm(&mut actor, 3.0);
    assert_eq!(outcome(&actor), Outcome::Won);
}

#[test]
fn an_exit_must_be_reached_before_the_fuse_ends() {
    for (dawdle, ending) in [(1.0, Outcome::Won), (4.0, Outcome::Lost)] {
        let mission =
            EntityKind::Mission(crate::content::level::Brief { fuse: 5.0, ..Default::default() });
        let mut actor = carrying(
            site(0.2)
                .entity("Out", EntityKind::Exit, [0.0, 0.0, 5.0])
                .entity("Job", mission, [0.0; 3]),
        );
        arm(&mut actor, 3.0);
        actor.wait(dawdle);
        assert_eq!(outcome(&actor), Outcome::Unfinished);
        actor.walk([0.0, -1.0], 2.0);
        assert_eq!(outcome(&actor), ending);
    }
}

#[test]
fn a_gate_opens_when_all_its_targets_are_hit_and_a_restart_shuts_it_again() {
    let target = || EntityKind::Target { radius: 0.3, controls: vec!["gate".to_owned()] };
    let level =
        Level::yard().wall(PLAIN, 4.0, 0.1, 2.5).owned_by("Gate", EntityKind::Gate { travel: 2.6 });
    let level =
        level.entity("A", target(), [0.2, 1.3, -3.0]).entity("B", target(), [9.0, 1.3, -0.4]);
    let mut actor = armed(level, Right, Rounds::Plain);
    let mut passes = |act: fn(&mut Actor)| {
        act(&mut actor);
        actor.walk([0.0, 1.0], 3.0);
        let passed = actor.feet().z < -4.5;
        actor.walk([0.0, -1.0], -actor.feet().z / 2.5);
        passed
    };
    assert!(!passes(|actor| actor.fire(Right)));
    assert!(passes(|actor| {
        actor.aim(Right, [1.0, 0.0, 0.0]);
        actor.fire(Right);
    }));
    assert!(!passes(|actor| actor.tap(|frame, is_down| frame.restart = is_down)));
}

#[test]
fn an_exit_behind_a_wall_has_not_been_reached() {
    let mut actor = carrying(site(0.2).entity("Out", EntityKind::Exit, [0.0, 0.0, 0.9]).block(
        PLAIN,
        [-5.0, 0.0, 0.4],
        [5.0, 3.0, 0.5],
    ));
    arm(&mut actor, 4.0);
    assert_eq!((actor.count("bomb_armed"), outcome(&actor)), (1, Outcome::Unfinished));
}
