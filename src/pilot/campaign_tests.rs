use std::sync::Arc;

use super::*;
use crate::content::level::{EntityKind, LevelFile};
use crate::content::rules::Rules;
use crate::game::rank::Score;
use crate::input::channels;
use crate::testing::is_soak;

/// Returns the score, and the metres travelled.
fn fly(route: &Route, mut game: Game) -> (Score, f32) {
    let (mut pilot, mut metres) = (Pilot::new(&game, &route.moves(&game)), 0.0);
    while let Some(frame) = pilot.next(&game) {
        let from = game.state.players[0].body.feet;
        game.step(&channels::quantise(&frame), &mut Vec::new());
        metres += game.state.players[0].body.feet.distance(from);
    }
    let (stuck, feet) = (pilot.stuck_at(), game.state.players[0].body.feet);
    assert_eq!(game.state.mission.outcome, Outcome::Won, "{}: {stuck:?} at {feet}", route.name);
    (Score::of(&game.state, &game.stage.level), metres)
}

/// By the first unseen route and by force; in a soak, by every route.
fn is_won_both_ways(name: &str) {
    let file = LevelFile::open(name.as_ref()).unwrap();
    let game = Game::new(Arc::new(file.level), Rules::default());
    let (level, brief) = (&game.stage.level, game.stage.level.brief());
    assert!((10..=25).contains(&game.state.guards.len()));
    assert!(level.all(EntityKind::Checkpoint).count() >= 3 && brief.goals.len() >= 3);
    assert!(!brief.briefing.is_empty() && !brief.epilogue.is_empty());

    let routes: Vec<_> = ROUTES.iter().filter(|route| route.level == name).collect();
    assert!(routes.len() >= 4);
    for (index, route) in routes.into_iter().enumerate() {
        let fights = route.name.ends_with("-force");
        if index == 0 || fights || is_soak() {
            let (Score { seconds, sightings, kills, rank, .. }, metres) =
                fly(route, game.rewound());
            println!("{}: {seconds:.0} s, {metres:.0} m, {kills} kills, {rank:?}", route.name);
            assert_eq!([sightings > 0, kills > 0], [fights; 2], "{}", route.name);
            assert!(fights || metres >= 200.0, "{}", route.name);
        }
    }
}

#[test]
fn training_is_won_unseen_with_no_kills() {
    let level = Arc::new(LevelFile::open("training".as_ref()).unwrap().level);
    let route = Route::named("training-unseen").unwrap();
    let (Score { sightings, kills, .. }, _) = fly(&route, Game::new(level, Rules::default()));
    assert_eq!([sightings, kills], [0, 0]);
}

#[test]
fn the_tower_is_won_unseen_with_no_kills_and_by_force() {
    is_won_both_ways("tower");
}

#[test]
fn the_laboratory_is_won_unseen_with_no_kills_and_by_force() {
    is_won_both_ways("lab");
}

#[test]
fn the_reactor_is_won_unseen_with_no_kills_and_by_force() {
    is_won_both_ways("reactor");
}

#[test]
fn however_a_guard_falls_the_body_is_soon_at_rest() {
    let route = Route::named("reactor-force").unwrap();
    let level = LevelFile::open(route.level.as_ref()).unwrap().level;
    let mut game = Game::new(Arc::new(level), Rules::default());
    let (mut pilot, mut moving_steps) = (Pilot::new(&game, &route.legs()), [0; 18]);
    let limbs =
        |game: &Game, guard: usize| game.state.guards[guard].ragdoll.as_ref().map(|it| it.limbs);
    while let Some(frame) = pilot.next(&game) {
        let before: [_; 18] = std::array::from_fn(|guard| limbs(&game, guard));
        let doors = game.state.fixtures.doors.clone();
        game.step(&channels::quantise(&frame), &mut Vec::new());
        for (guard, steps) in moving_steps.iter_mut().enumerate() {
            // One who falls in a doorway is pushed about by the door.
            let is_pushed = doors.iter().zip(&game.state.fixtures.doors).any(|(was, door)| {
                let gap = door.frame.hinge.distance(game.state.guards[guard].legs.feet);
                was.angle != door.angle && gap < 3.0
            });
            *steps = if is_pushed {
                1
            } else {
                *steps + u32::from(limbs(&game, guard) != before[guard])
            };
            assert!(*steps < 4 * 90, "guard {guard}");
        }
    }
    assert!(moving_steps.iter().all(|&steps| steps > 0), "{moving_steps:?}");
}
