use super::*;
use crate::game::mission::Outcome;

fn damage_to(actor: &Actor, name: &str) -> Vec<f32> {
    let amounts = actor.events.iter().filter_map(|event| match &event.kind {
        EventKind::Damage { target, amount, .. } if target == name => Some(*amount),
        _ => None,
    });
    amounts.collect()
}

fn is_lost(actor: &Actor) -> bool {
    actor.game.state.mission.outcome == Outcome::Lost
}

#[test]
fn two_shots_to_the_body_kill_and_so_does_one_to_the_head() {
    for (height, damage) in [(1.2, vec![50.0, 50.0]), (1.68, vec![100.0])] {
        let mut actor =
            Actor::holding(watched_from(6.0).facing(0.0), ItemKind::Revolver(Rounds::Plain));
        (0..3).for_each(|_| actor.shoot_at([0.0, height, -6.0]));
        assert_eq!((damage_to(&actor, "Guard"), actor.count("kill")), (damage, 1));
    }
}

#[test]
fn a_body_falls_alike_whether_or_not_another_thread_helps() {
    let mut actor =
        Actor::holding(watched_from(6.0).facing(0.0), ItemKind::Revolver(Rounds::Plain));
    actor.shoot_at([0.0, 1.68, -6.0]);
    let (mut helped, mut chores) = (actor.game.rewound(), 0);
    actor.wait(1.0);
    std::thread::scope(|scope| {
        for frame in &actor.inputs {
            helped.step(frame, &mut Vec::new());
            let Some(chore) = helped.chore() else { continue };
            let helper = scope.spawn(|| chore.run());
            chores += 1;
            // Some are done before the next step, and the rest race it.
            if chores % 2 == 0 {
                helper.join().unwrap();
            }
        }
    });
    assert!(chores > 30, "{chores}");
    assert_eq!(helped.state.hash(), actor.game.state.hash());
}

#[test]
fn a_beam_passes_through_guards_and_hurts_each_once() {
    let level = watched_from(4.0)
        .facing(0.0)
        .guard("Second", [0.0, 0.0, -7.0], 0.0)
        .wall(MIRROR, 9.0, 0.1, 3.0);
    let mut actor = Actor::holding(level, ItemKind::Revolver(Rounds::Ricochet));
    actor.reach(Right, [0.0, 1.3, -0.4]);
    actor.shoot_at([0.0, 1.2, -9.0]);
    assert_eq!(["Guard", "Second"].map(|name| damage_to(&actor, name)), [[50.0]; 2]);
}

#[test]
fn every_shot_is_announced_the_first_misses_and_five_hits_kill() {
    for seed in 0..5 {
        let mut actor = Actor::new(watched_from(8.0));
        actor.game = crate::game::Game::new(
            actor.game.stage.level.clone(),
            crate::content::rules::Rules { seed, ..Default::default() },
        );
        actor.until(5.0, |actor| actor.count("guard_aim") == 1).unwrap();
        assert_close(actor.until(2.0, |actor| actor.count("guard_shot") == 1).unwrap(), 0.7, 0.03);
        assert_eq!(actor.player().health, 100.0);
        actor.until(15.0, is_lost).unwrap();
        assert_eq!(damage_to(&actor, "player"), [20.0; 5]);
        assert_eq!(actor.count("guard_aim"), actor.count("guard_shot"));
    }
}

#[test]
fn running_across_is_safer_than_standing() {
    let hits = |stick: f32| {
        let mut actor = Actor::with(watched_from(12.0), &[("health.full", "1000")]);
        [1.0, -1.0, -1.0, 1.0]
            .into_iter()
            .cycle()
            .take(12)
            .for_each(|way| actor.walk([way * stick, 0.0], 2.5));
        damage_to(&actor, "player").len()
    };
    let [standing, running] = [0.0, 1.0].map(hits);
    assert!(standing >= 15 && running <= standing / 2, "{standing} {running}");
}

#[test]
fn difficulty_scales_the_damage() {
    let first_hit = |word| {
        let mut actor = Actor::with(watched_from(8.0), &[("game.difficulty", word)]);
        actor.wait(12.0);
        damage_to(&actor, "player")[0]
    };
    assert_eq!(["easy", "normal", "hard"].map(first_hit), [14.0, 20.0, 34.0]);
}

#[test]
fn a_guard_fights_from_cover() {
    let level = watched_from(9.0).block(PLAIN, [2.0, 0.0, -8.0], [4.0, 1.2, -7.2]);
    let mut actor = Actor::with(level, &[("health.full", "1000")]);
    let is_hidden = |actor: &Actor| {
        !actor.game.stage.solids.is_clear(actor.player().head().position, actor.guard(0).eye())
    };
    for _ in 0..2 {
        actor.until(15.0, is_hidden).unwrap();
        let shots = actor.count("guard_shot");
        actor.until(6.0, |actor| actor.count("guard_shot") > shots).unwrap();
        assert!(actor.guard(0).legs.feet.distance(Vec3::new(3.0, 0.0, -8.4)) < 1.2);
    }
}

#[test]
fn a_guard_at_close_quarters_fights_and_one_further_off_runs_for_the_alarm() {
    let alarms = |distance| {
        let level =
            watched_from(distance).device("Alarm", DeviceKind::Alarm, [6.0, 1.3, -12.0], &[]);
        let mut actor = Actor::with(level, &[("health.full", "1000")]);
        actor.wait(14.0);
        actor.count("alarm")
    };
    assert_eq!([2.0, 9.0].map(alarms), [0, 1]);
}

#[test]
fn a_guard_looks_up_and_shoots_at_a_player_it_cannot_reach() {
    let level = Level::void().block(GROUND, [-0.6, -5.0, -0.4], [0.6, 0.0, 0.6]).block(
        GROUND,
        [-9.0, -5.2, -15.0],
        [9.0, -5.0, 5.0],
    );
    let mut actor = Actor::new(level.guard("Guard", [0.0, -5.0, -8.0], 180.0));
    actor.until(25.0, is_lost).unwrap();
    assert!(actor.guard(0).gaze.pitch > 0.4);
}

#[test]
fn the_player_heals_after_five_seconds_unhurt() {
    let mut actor =
        Actor::new(watched_from(8.0).block(PLAIN, [0.6, 0.0, -1.2], [14.0, 3.0, -1.0]).block(
            PLAIN,
            [-14.0, 0.0, -4.2],
            [14.0, 1.0, -4.0],
        ));
    actor.until(10.0, |actor| actor.player().health < 100.0).unwrap();
    actor.frame.walk = glam::Vec2::X;
    assert_close(actor.until(10.0, |actor| actor.player().health > 80.0).unwrap(), 5.0, 0.1);
}

#[test]
fn death_returns_to_the_last_checkpoint_with_what_was_carried() {
    let level = watched_from(21.0).lamp("Lamp", [0.0, 3.0, -16.0]).entity(
        "Safe",
        EntityKind::Checkpoint,
        [0.0, 0.0, -3.0],
    );
    let mut actor = Actor::holding(level, ItemKind::Knife);
    actor.walk([0.0, 1.0], 6.0);
    actor.until(20.0, is_lost).unwrap();
    let restart = |actor: &mut Actor| actor.tap(|frame, is_down| frame.restart = is_down);
    restart(&mut actor);
    assert_near(actor.feet(), [0.0, 0.0, -1.5], 0.1);
    assert!(matches!(actor.game.state.items[0].place, crate::game::items::Place::Stowed { .. }));
    assert_eq!(
        (actor.player().health, actor.guard(0).mind.alertness, is_lost(&actor)),
        (100.0, Unaware, false)
    );
    restart(&mut actor);
    assert_near(actor.feet(), [0.0; 3], 0.01);
}
