use glam::{Quat, Vec3};
use proptest::prelude::*;

use super::*;
use crate::content::level::{Level, Rounds};
use crate::math::Side::{Left, Right};
use crate::math::{ease, facing};
use crate::testing::*;

/// Holds the trigger, and moves the left hand through the frame of a head turned by `yaw`.
fn sweep(actor: &mut Actor, yaw: f32, by: [f32; 3], seconds: f32, trigger: bool) {
    let (turn, by) = (Quat::from_rotation_y(yaw), Vec3::from(by));
    actor.head().rotation = turn;
    let start = turn * (Vec3::new(0.0, 1.35, -0.35) - by / 2.0);
    actor.reach(Left, start.into());
    actor.hand(Left).rotation = turn;
    actor.wait(0.3);
    actor.trigger(Left, trigger);
    actor.wait(0.1);
    actor.stroke(&[Left], (turn * by).into(), seconds);
    actor.wait(0.1);
    actor.trigger(Left, false);
    actor.wait(0.1);
}

fn opens(by: [f32; 3], seconds: f32, trigger: bool) -> bool {
    let mut actor = Actor::new(Level::yard());
    sweep(&mut actor, 0.0, by, seconds, trigger);
    actor.count("panel_open") == 1
}

#[test]
fn swipes_of_any_speed_open_it_at_any_heading_and_frame_rate_and_the_opposite_one_closes_it() {
    let rates = prop::sample::select(vec![45.0, 72.0, 90.0, 144.0]);
    let swipes = (-3.2f32..3.2, 0.32f32..0.7, 1.05f32..4.0, -0.3f32..0.3, rates);
    check(80, swipes, |(yaw, length, speed, slope, rate)| {
        let mut actor = Actor::new(Level::yard());
        actor.rate = rate;
        actor.wait(0.1);
        sweep(&mut actor, yaw, [length, length * slope, 0.0], length / speed, true);
        let board = actor.game.state.panels[0].board.unwrap();
        assert_near(board.pose.position, actor.player().head() * (Vec3::NEG_Z * DISTANCE), 0.06);
        sweep(&mut actor, yaw, [-length, 0.0, 0.0], length / speed, true);
        assert_eq!(
            ["panel_open", "panel_close", "panel_click"].map(|name| actor.count(name)),
            [1, 1, 0]
        );
    });
}

#[test]
fn exactly_the_stated_swipe_opens_it() {
    for (length, speed, expected) in [(0.3, 1.0, 1), (0.28, 1.0, 0), (0.6, 0.9, 0)] {
        let mut actor = Actor::new(Level::yard());
        actor.trigger(Left, true);
        actor.wait(0.2);
        let start = *actor.hand(Left);
        actor.over(length / speed, |frame, done| {
            frame.hands.left.grip = Some(start.moved(Vec3::X * length * done))
        });
        actor.wait(0.2);
        assert_eq!(actor.count("panel_open"), expected, "{length} at {speed}");
    }
}

#[test]
fn no_other_stroke_opens_it() {
    assert!(opens([0.4, 0.0, 0.0], 0.25, true));
    assert!(!opens([0.4, 0.0, 0.0], 0.25, false), "without the trigger");
    for by in
        [[-0.4, 0.0, 0.0], [0.0, 0.5, 0.0], [0.0, 0.0, -0.5], [0.35, -0.6, 0.0], [0.25, 0.0, 0.0]]
    {
        assert!(!opens(by, 0.2, true), "{by:?}");
    }
}

#[test]
fn walking_turning_jumping_and_climbing_never_open_it() {
    let mut actor = Actor::new(Level::yard());
    actor.trigger(Left, true);
    actor.reach(Left, [-0.3, 1.3, -0.6]);
    actor.walk([1.0, 0.0], 1.0);
    actor.tap(|frame, is_down| frame.turn = f32::from(is_down));
    actor.step([1.0, 0.0, 0.0], 0.5);
    let (start, pivot) = (actor.frame, Pose::at(actor.head().position));
    actor.over(0.6, |frame, done| {
        let turn = pivot * Pose::turned(Vec3::ZERO, -3.0 * ease(done)) * pivot.inverse();
        frame.head = start.head.map(|pose| turn * pose);
        frame.hands.left.grip = start.hands.left.grip.map(|pose| turn * pose);
    });
    actor.trigger(Right, true);
    actor.stroke(&Side::BOTH, [-0.45, -0.4, 0.0], 0.2);
    assert_eq!(["jump", "panel_open"].map(|name| actor.count(name)), [1, 0]);

    for holder in Side::BOTH {
        let mut actor = Actor::new(Level::yard().wall(CLIMB, 0.5, 1.0, 9.0));
        actor.reach(holder, [0.3 * holder.sign(), 1.9, -0.45]);
        Side::BOTH
            .into_iter()
            .for_each(|side| actor.frame.hands[side].squeeze = f32::from(side == holder));
        actor.trigger(Left, true);
        actor.wait(0.2);
        actor.stroke(&[Left], [0.5, 0.0, 0.0], 0.25);
        assert_eq!(["climb_grab", "panel_open"].map(|name| actor.count(name)), [1, 0]);
    }
}

#[test]
fn a_full_hand_or_a_leap_of_tracking_is_no_swipe() {
    let mut actor = Actor::new(Level::yard().item(ItemKind::Bomb, [-0.3, 1.3, -0.1]));
    actor.squeeze(Left, true);
    sweep(&mut actor, 0.0, [0.5, 0.0, 0.0], 0.25, true);
    actor.squeeze(Left, false);
    actor.trigger(Left, true);
    actor.wait(0.3);
    actor.hand(Left).position.x += 0.5;
    actor.wait(0.3);
    assert_eq!(actor.count("panel_open"), 0);
}

#[test]
fn the_left_handed_swipe_with_the_right_hand_the_other_way() {
    let mut actor = Actor::with(Level::yard(), &[("player.left_handed", "true")]);
    actor.trigger(Right, true);
    actor.wait(0.2);
    actor.stroke(&[Right], [-0.4, 0.0, 0.0], 0.25);
    assert_eq!(actor.count("panel_open"), 1);
}

#[test]
fn a_ray_from_either_hand_clicks_it_and_that_trigger_does_nothing_else() {
    let mut actor =
        Actor::new(Level::yard().item(ItemKind::Revolver(Rounds::Plain), [0.3, 1.3, -0.1]));
    actor.squeeze(Right, true);
    actor.tap(|frame, is_down| frame.panel = is_down);
    for (side, label, page) in [(Right, "Drone", Page::Drone), (Left, "Mission", Page::Mission)] {
        actor.click(side, label);
        assert_eq!(actor.game.state.panels[0].page, page);
    }
    assert_eq!(actor.count("shot"), 0);
    actor.aim(Right, [1.0, 0.0, 0.0]);
    actor.fire(Right);
    assert_eq!((actor.count("shot"), actor.count("pause")), (1, 0));
}

#[test]
fn a_fingertip_clicks_it_once_for_each_poke() {
    let mut actor = Actor::new(Level::yard());
    actor.tap(|frame, is_down| frame.panel = is_down);
    let tab = actor.button("Drone");
    actor.hand(Right).rotation = facing(Vec3::NEG_Z);
    for depth in [0.2, 0.07, 0.09, 0.06, 0.2, 0.08] {
        actor.reach(Right, (tab + Vec3::Z * depth).into());
    }
    assert_eq!((actor.game.state.panels[0].page, actor.count("panel_click")), (Page::Drone, 2));
}

#[test]
fn it_stays_where_it_opened_keeps_out_of_walls_and_closes_when_left_behind() {
    let mut actor = Actor::new(Level::yard().wall(PLAIN, 0.35, 0.2, 3.0));
    actor.tap(|frame, is_down| frame.panel = is_down);
    let board = actor.game.state.panels[0].board.unwrap();
    assert!([0.0, 75.0].iter().all(|&y| board.point(glam::Vec2::new(0.0, y)).z > -0.35));
    actor.walk([0.0, -1.0], 0.5);
    assert_eq!(actor.game.state.panels[0].board, Some(board));
    actor.walk([0.0, -1.0], 1.0);
    assert_eq!(actor.count("panel_close"), 1);
}
