use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::content::level::{DEPOT, LevelFile};
use crate::content::rules::Rules;
use crate::game::event::{Event, EventKind};
use crate::game::guards::mind::Alertness;
use crate::input::{STEPS_PER_SECOND, channels};
use crate::testing::{Conduct, is_soak, rules_with};

fn depot(seed: u64, overrides: &[(&str, &str)]) -> Game {
    let rules = Rules { seed, ..rules_with(overrides) };
    let file = LevelFile::open(Path::new(DEPOT)).unwrap();
    let game = Game::new(Arc::new(file.level), rules);
    assert_eq!([file.warnings, game.stage.territory.warnings.clone()].concat(), []);
    game
}

fn seeds() -> std::ops::Range<u64> {
    0..if is_soak() { 8 } else { 1 }
}

fn count(events: &[Event], name: &str) -> usize {
    events.iter().filter(|event| event.kind.name() == name).count()
}

/// The outcome, sightings and kills.
fn fly(name: &str, mut game: Game) -> (Outcome, usize, usize) {
    let route = Route::named(name).unwrap();
    let (mut pilot, mut events) = (Pilot::new(&game, &route.moves(&game)), Vec::new());
    while let Some(frame) = pilot.next(&game) {
        game.step(&channels::quantise(&frame), &mut events);
    }
    assert!(
        pilot.stuck_at().is_none(),
        "{name}: {:?} at {}",
        pilot.stuck_at(),
        game.state.players[0].body.feet
    );
    (game.state.mission.outcome, count(&events, "sighting"), count(&events, "kill"))
}

#[test]
fn it_is_won_unseen_and_with_no_kills_by_the_vent_and_by_the_roof() {
    for (name, seed) in seeds().flat_map(|seed| [("depot-vent", seed), ("depot-roof", seed)]) {
        assert_eq!(fly(name, depot(seed, &[])), (Outcome::Won, 0, 0), "{name} {seed}");
    }
}

#[test]
fn it_is_won_by_force() {
    for seed in seeds() {
        let (outcome, sightings, kills) = fly("depot-force", depot(seed, &[]));
        assert!(
            outcome == Outcome::Won && sightings > 0 && kills >= 8,
            "{seed}: {outcome:?} {kills}"
        );
    }
}

#[test]
fn the_drone_follows_every_route_through_no_wall_and_is_never_left_behind() {
    for route in ROUTES.iter().filter(|route| route.name.starts_with(DEPOT)) {
        let mut game = depot(0, &[("carbine.damage", "0")]);
        let (mut pilot, mut events, mut steps_behind) =
            (Pilot::new(&game, &route.moves(&game)), Vec::new(), 0);
        let (mut furthest, mut longest) = (0.0f32, 0);
        while let Some(frame) = pilot.next(&game) {
            let from = game.state.drones[0].flight.position;
            game.step(&channels::quantise(&frame), &mut events);
            let (drone, player) = (&game.state.drones[0], &game.state.players[0]);
            let to = drone.flight.position;
            assert!(game.stage.solids.is_clear(from, to), "{}: from {from} to {to}", route.name);
            steps_behind = if drone.is_with(player, &game.stage) { 0 } else { steps_behind + 1 };
            (furthest, longest) =
                (furthest.max(to.distance(player.neck())), longest.max(steps_behind));
        }
        println!("{}: at most {furthest:.1} m behind, and away for {longest} steps", route.name);
        assert!(furthest < 5.0 && longest < 3 * STEPS_PER_SECOND, "{}", route.name);
        assert_eq!(count(&events, "drone_teleport"), 0);
    }
}

#[test]
fn a_decoy_in_the_yard_brings_a_guard_to_it_and_the_player_is_never_seen() {
    let mut game = depot(0, &[]);
    let (mut pilot, mut events) =
        (Pilot::new(&game, &Route::named("decoy").unwrap().legs()), Vec::new());
    while let Some(frame) = pilot.next(&game) {
        game.step(&channels::quantise(&frame), &mut events);
    }
    let is_drawn = |event: &Event| match event.kind {
        EventKind::GuardState { focus, .. } => {
            plan_distance(focus, Vec3::new(-2.0, 0.0, 10.0)) < 1.0
        }
        _ => false,
    };
    assert!(events.iter().any(is_drawn) && count(&events, "sighting") == 0);
}

#[test]
fn just_walking_in_by_the_front_door_loses_at_every_difficulty() {
    for (difficulty, seed) in
        seeds().flat_map(|seed| ["easy", "normal", "hard"].map(|word| (word, seed)))
    {
        let game = depot(seed, &[("game.difficulty", difficulty)]);
        assert_eq!(fly("depot-front-door", game).0, Outcome::Lost, "{difficulty} {seed}");
    }
}

#[test]
fn in_thirty_minutes_of_alarms_no_guard_sticks_or_strays_and_a_replay_matches() {
    for seed in seeds() {
        let mut game = depot(seed, &[("carbine.damage", "0")]);
        let (mut pilot, mut conduct) = (Pilot::new(&game, &skirmish(20)), Conduct::default());
        let (mut steps, mut events, mut calm_steps) = (Vec::new(), Vec::new(), 0);
        for step in 0..30 * 60 * STEPS_PER_SECOND {
            let frame = pilot.next(&game).unwrap_or_else(|| {
                panic!("{:?} at {}", pilot.stuck_at(), game.state.players[0].body.feet)
            });
            let frame = channels::quantise(&frame);
            game.step(&frame, &mut events);
            conduct.observe(&game);
            steps.push((frame, (step % 30 == 0).then(|| game.state.hash())));
            calm_steps += u32::from(
                game.state.guards.iter().all(|guard| guard.mind.alertness == Alertness::Unaware),
            );
        }
        let alarms = count(&events, "alarm");
        println!(
            "seed {seed}: {alarms} alarms; the longest stall is {:.1} s",
            conduct.longest_stall
        );
        assert!(alarms >= 20 && calm_steps > 60 * STEPS_PER_SECOND, "{alarms} {calm_steps}");

        let mut again = depot(seed, &[("carbine.damage", "0")]);
        for (step, (frame, hash)) in steps.into_iter().enumerate() {
            again.step(&frame, &mut Vec::new());
            assert!(hash.is_none_or(|hash| hash == again.state.hash()), "step {step}");
        }
    }
}
