use std::sync::Arc;

use super::*;
use crate::content::level::{EntityKind, Level};
use crate::content::rules::Rules;
use crate::math::{Pose, yaw_pitch};
use crate::testing::*;

/// Plays the actor's input again, and tells a story of all but its first steps.
fn told_from(first_step: usize, actor: &Actor) -> Story {
    let (mut game, mut story) = (actor.game.rewound(), Story::default());
    for (step, frame) in actor.inputs.iter().enumerate() {
        let mut events = Vec::new();
        game.step(frame, &mut events);
        if step >= first_step {
            story.note(&game, &events);
        }
    }
    story
}

#[test]
fn a_sighting_names_the_guard_the_part_and_the_time() {
    let level = Level::court().wall(PLAIN, 1.0, 0.2, 1.5).guard("Sentry", [0.0, 0.0, -5.0], 180.0);
    let mut actor = Actor::new(level);
    actor.wait(5.0);
    let story = told_from(0, &actor);
    let Incident { seconds, twist, at, words } = &story.incidents[0];
    assert_eq!(*words, format!("Sentry saw your head, 0:0{}", seconds.floor()));
    let Twist::Sighting { eye, guard: Some(0) } = *twist else { panic!("{twist:?}") };
    let frame = story.at(*seconds).unwrap();
    assert_near(*at, frame.player.head.position, 0.01);
    assert_near(eye.with_y(0.0), frame.guards[0].feet, 0.1);
    assert_eq!(frame.guards[0].alertness, Some(Alertness::Combat));
    assert_eq!(story.at(0.1).unwrap().guards[0].alertness, Some(Alertness::Unaware));
}

#[test]
fn going_back_forgets_what_came_after() {
    let level = Level::yard().entity("Halfway", EntityKind::Checkpoint, [0.0, 0.0, -3.0]);
    let mut actor = Actor::new(level);
    actor.walk([0.0, 1.0], 4.0);
    assert!(told_from(0, &actor).player_at(4.0).unwrap().feet.z < -6.0);
    actor.tap(|frame, is_down| frame.checkpoint = is_down);
    let story = told_from(0, &actor);
    assert!(story.trail.is_sorted_by(|a, b| a.seconds < b.seconds) && story.span()[0] < 0.1);
    assert_close(story.span()[1], seconds_at(actor.game.state.mission.steps) as f32, 0.1);
    assert!(story.trail.iter().all(|frame| frame.player.feet.z > -3.0));

    actor.tap(|frame, is_down| frame.restart = is_down);
    assert!(told_from(0, &actor).span()[1] < 0.3);
}

#[test]
fn a_ghost_retraces_the_run_from_wherever_it_was_taken_up() {
    let mut actor = Actor::new(Level::yard());
    actor.head().rotation = yaw_pitch(2.0, -0.4);
    actor.walk([0.3, 1.0], 3.0);
    let story = told_from(90, &actor);
    let stored = serde_json::to_string(&Ghost::of(&story)).unwrap();
    let ghost: Ghost = serde_json::from_str(&stored).unwrap();
    assert_eq!((ghost.at(0.5), ghost.at(3.5)), (None, None));
    let (shown, played) = (ghost.at(2.0).unwrap(), story.player_at(2.0).unwrap());
    assert_near(shown.head.position, actor.heads[179], 0.02);
    assert_near(shown.head.forward(), played.head.forward(), 0.02);
    assert_near(shown.hands[1].position, played.hands[1].position, 0.02);
}

#[test]
fn ten_minutes_of_ghost_are_small_and_a_damaged_one_shows_nothing() {
    let game = Game::new(Arc::new(Level::yard()), Rules::default());
    let mut story = Story::default();
    story.add_sample(&game, 0.0);
    let awkward = Pose::new(Vec3::new(-120.6, -11.4, -120.6), yaw_pitch(-2.5, -0.8));
    let feet = Vec3::new(-120.0, -12.5, -120.0);
    story.trail[0].player =
        Likeness { feet, head: awkward, hands: [awkward; 2], is_grounded: true };
    story.trail.push(Sample { seconds: 600.0, ..story.trail[0] });
    let ghost = Ghost::of(&story);
    assert!(serde_json::to_vec(&ghost).unwrap().len() < 700_000);
    assert!(rmp_serde::to_vec_named(&ghost).unwrap().len() < 300_000);

    let damaged: Ghost = serde_json::from_str(r#"{"feet": [[0, 0, 0], [1, 0, 0]]}"#).unwrap();
    assert_eq!(damaged.at(0.05), None);
}

#[test]
fn a_long_story_is_thinned_and_still_has_everyone_where_they_were() {
    let level =
        Level::court().guard("Near", [0.0, 0.0, -9.0], 0.0).guard("Far", [4.0, 0.0, -9.0], 0.0);
    let (mut game, mut story) = (Game::new(Arc::new(level), Rules::default()), Story::default());
    for step in 1..=3600 * 90 {
        game.state.mission.steps = step;
        game.state.guards[1].legs.feet.y = step as f32 / 90.0;
        story.note(&game, &[]);
    }
    assert!(story.trail.len() <= MOST_SAMPLES && story.span()[0] < 0.1 && story.span()[1] > 3599.0);
    for seconds in [10.3, 1234.5, 3590.1] {
        let guards = story.at(seconds).unwrap().guards;
        assert!(guards[0].feet.y.abs() < 0.1 && (guards[1].feet.y - seconds).abs() < 0.01);
    }
}
