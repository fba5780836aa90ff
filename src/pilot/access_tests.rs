//! Every kind of player can finish the game.

use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::content::level::LevelFile;
use crate::input::channels;
use crate::testing::rules_with;

/// `is_true_to_it` looks at each frame, and at how far the head went in the step without a cut.
fn wins_as(settings: &[(&str, &str)], is_true_to_it: impl Fn(&InputFrame, f32, &Game) -> bool) {
    for route in ROUTES.iter().filter(|route| ["training", "depot-vent"].contains(&route.name)) {
        let level = LevelFile::open(Path::new(route.level)).unwrap().level;
        let mut game = Game::new(Arc::new(level), rules_with(settings));
        let mut pilot = Pilot::new(&game, &route.moves(&game));
        while let Some(frame) = pilot.next(&game) {
            let before = game.state.players[0].clone();
            game.step(&channels::quantise(&frame), &mut Vec::new());
            let after = &game.state.players[0];
            let walked = [&before, after].iter().all(|player| {
                player.body.grounded
                    && player.cuts == before.cuts
                    && player.hands.iter().all(|hand| hand.hold.is_none())
            });
            let glided = f32::from(walked) * plan_distance(before.body.feet, after.body.feet);
            assert!(is_true_to_it(&frame, glided, &game), "{} at {}", route.name, after.body.feet);
        }
        let (outcome, feet) = (game.state.mission.outcome, game.state.players[0].body.feet);
        assert_eq!(outcome, Outcome::Won, "{}: {:?} at {feet}", route.name, pilot.route.front());
    }
}

#[test]
fn seated() {
    wins_as(&[("player.seated", "true")], |frame, _, _| frame.head.unwrap().position.y == 1.2);
}

#[test]
fn with_one_hand_whichever_it_is() {
    wins_as(&[("player.one_handed", "true")], |frame, _, _| frame.hands.left == Default::default());
    let settings =
        ["player.one_handed", "player.left_handed", "player.seated"].map(|key| (key, "true"));
    wins_as(&settings, |frame, _, _| frame.hands.right == Default::default());
}

#[test]
fn left_handed() {
    wins_as(&[("player.left_handed", "true")], |_, _, game| {
        !game.state.players[0].hands.right.armed
    });
}

#[test]
fn with_no_smooth_walking() {
    wins_as(&[("comfort.teleport_only", "true")], |_, glided, _| glided < 1e-3);
}

#[test]
fn on_a_treadmill() {
    let settings = [
        ("locomotion.source", "treadmill"),
        ("desktop.treadmill", "true"),
        ("desktop.trackers", "true"),
    ];
    wins_as(&settings, |frame, _, _| frame.treadmill.is_some() && frame.walk == glam::Vec2::ZERO);
}
