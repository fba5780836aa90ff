use glam::{Quat, Vec2};

use super::prelude::*;
use crate::game::player::pace::Gait;
use crate::math::Sides;
use crate::settings::dials::Change;

const AT_HAND: [f32; 3] = [0.3, 1.3, -0.1];

fn hips_degrees(actor: &Actor) -> f32 {
    actor.game.state.bodies[0].figure.joints.hips_yaw.to_degrees()
}

fn look(actor: &mut Actor, degrees: f32) {
    actor.over(1.0, |frame, done| {
        frame.head.as_mut().unwrap().rotation = Quat::from_rotation_y(degrees.to_radians() * done)
    });
    actor.wait(1.0);
}

#[test]
fn a_look_of_120_degrees_turns_the_hips_30_and_walking_turns_them_to_the_gaze() {
    let mut actor = Actor::new(Level::yard());
    look(&mut actor, 120.0);
    assert_close(hips_degrees(&actor), 30.0, 0.5);
    actor.walk([0.0, 1.0], 1.5);
    assert_close(hips_degrees(&actor), 120.0, 2.0);
}

#[test]
fn a_treadmill_turns_the_hips_and_the_dash_and_its_pace_is_a_sneak_a_walk_or_a_run() {
    for (speed, gait) in [(0.7, Gait::Sneak), (1.4, Gait::Walk), (2.8, Gait::Run)] {
        let mut actor = Actor::new(Level::yard());
        (actor.frame.treadmill, actor.frame.treadmill_yaw) = (Some(Vec2::NEG_Y * speed), Some(0.0));
        look(&mut actor, 100.0);
        assert_eq!(actor.all("footstep")[0], &EventKind::Footstep { gait });
        assert_close(hips_degrees(&actor), 0.0, 1.0);
        actor.frame.treadmill = Some(Vec2::ZERO);
        actor.tap(|frame, is_down| frame.dash = is_down);
        assert_close(actor.feet().x, 0.0, 1e-3);
    }
}

#[test]
fn marching_walks_along_the_waist_whatever_the_gaze_and_the_stick_does_nothing() {
    let mut actor = Actor::with(Level::yard(), &[("locomotion.source", "walk_in_place")]);
    actor.frame.waist = Some(Pose::at(Vec3::Y * 0.95));
    look(&mut actor, 90.0);
    actor.frame.walk = Vec2::Y;
    actor.over(5.0, |frame, done| {
        let lift =
            |side: Side| 0.2 * (side.sign() * (done * 5.0 * std::f32::consts::TAU).sin()).max(0.0);
        frame.feet = Sides::from_fn(|side| {
            Some(Pose::at(Vec3::new(0.1 * side.sign(), 0.08 + lift(side), 0.0)))
        });
    });
    assert_near(actor.feet(), [0.0, 0.0, -5.4], 0.5);
}

#[test]
fn a_setting_changed_by_input_takes_effect_at_once_and_is_undone_by_rewinding() {
    let mut actor = Actor::new(Level::yard());
    actor.head().position.y = 1.2;
    actor.frame.setting = Change::to("player.seated", "true");
    actor.wait(0.5);
    assert_close(actor.player().head().position.y, 1.65, 1e-4);
    assert!(!actor.game.rewound().stage.rules.settings.player.seated);
}

#[test]
fn with_buttons_for_gestures_the_trigger_stabs_and_throws() {
    let buttons = [("player.buttons", "true")];
    let mut actor = Actor::with(
        Level::court().guard("Guard", [0.3, 0.0, -1.1], 0.0).item(ItemKind::Knife, AT_HAND),
        &buttons,
    );
    actor.squeeze(Right, true);
    actor.fire(Right);
    assert_eq!(actor.count("kill"), 1);

    let prop = ItemKind::Prop { half_size: Vec3::splat(0.05), mass: 1.0 };
    let mut actor = Actor::with(Level::yard().item(prop, AT_HAND), &buttons);
    actor.squeeze(Right, true);
    actor.fire(Right);
    actor.wait(0.4);
    assert!(actor.game.state.items[0].pose.position.z < -4.0);
}
