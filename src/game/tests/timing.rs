//! The same input gives the same game, at any rate and from any input at all.

use std::sync::Arc;

use proptest::prelude::*;

use super::prelude::*;
use crate::content::rules::Rules;
use crate::game::Game;
use crate::game::party::{Arrival, Turn};
use crate::input::InputFrame;
use crate::math::{ease, yaw_pitch};

const THIRD: f32 = 1.0 / 3.0;

/// Climbs, flings, lands, turns, walks, leaps and teleports, with every edge on a third of a
/// second.
fn course(rate: f64, smooth_turn: &str) -> Actor {
    let mut actor = Actor::with(
        Level::yard().wall(CLIMB, 0.5, 1.0, 9.0),
        &[("comfort.smooth_turn", smooth_turn)],
    );
    actor.rate = rate;
    actor.take(Right, [0.2, 2.0, -0.45]);
    let start = *actor.hand(Right);
    actor.over(2.0 * THIRD, |frame, done| {
        frame.hands.right.grip = Some(start.moved(Vec3::new(0.3, -0.9, 0.0) * ease(done)));
        frame.hands.right.squeeze = f32::from(done < 0.499);
    });
    actor.reach(Right, [0.3, 1.3, -0.1]);
    actor.wait(1.0);
    for turn in [1.0, 0.0, 1.0, 0.0, 1.0, 0.0] {
        actor.frame.turn = turn;
        actor.wait(THIRD);
    }
    actor.frame.walk = Vec2::new(0.3, 0.8);
    Side::BOTH.into_iter().for_each(|side| actor.trigger(side, true));
    actor.wait(1.0);
    actor.stroke(&Side::BOTH, [0.0, -0.5, 0.0], THIRD);
    actor.wait(2.0);
    actor.frame.walk = Vec2::ZERO;
    for is_down in [true, false] {
        actor.frame.hands.left.teleport = is_down;
        actor.wait(THIRD);
    }
    actor
}

#[test]
fn the_same_motion_at_every_headset_rate_ends_within_2_cm() {
    for smooth_turn in ["false", "true"] {
        let runs = [45.0, 72.0, 90.0, 120.0, 144.0].map(|rate| course(rate, smooth_turn));
        for run in &runs {
            assert_eq!(["fling", "jump", "teleport"].map(|name| run.count(name)), [1; 3]);
            for other in &runs {
                assert_near(run.feet(), other.feet(), 0.02);
                assert_close(run.highest_feet(), other.highest_feet(), 0.02);
                assert_close(run.player().rig_yaw, other.player().rig_yaw, 1e-4);
            }
        }
    }
}

#[test]
fn any_disturbance_of_the_state_changes_its_hash() {
    let state =
        armed(Level::yard().target("Disc", [0.0, 1.0, -5.0]), Right, Rounds::Plain).game.state;
    let disturbances: [fn(&mut crate::game::State); 6] = [
        |state| state.players[0].body.feet.x += 1e-6,
        |state| state.players[0].health -= 1.0,
        |state| state.items[0].cylinder.as_mut().unwrap().top = 1,
        |state| state.fixtures.targets[0].since_hit = Some(0.0),
        |state| state.mission.steps += 1,
        |state| state.spread[0].advance(1),
    ];
    assert_eq!(state.hash(), state.clone().hash());
    for (index, disturb) in disturbances.into_iter().enumerate() {
        let mut disturbed = state.clone();
        disturb(&mut disturbed);
        assert_ne!(disturbed.hash(), state.hash(), "disturbance {index}");
    }
}

#[test]
fn each_of_several_players_moves_by_their_own_input() {
    let mut game = Game::new(Arc::new(Level::yard()), Rules::default());
    let arrivals = [0, 1].map(|seat| Turn::Join(Arrival { seat, ..Arrival::default() }));
    game.step_with(&InputFrame::idle(), &arrivals, &mut Vec::new());
    for _ in 0..=90 {
        let frame = InputFrame { walk: Vec2::Y, ..InputFrame::idle() };
        let turn = Turn::Play { seat: 1, frame, lag: 0 };
        game.step_with(&InputFrame::idle(), &[turn], &mut Vec::new());
    }
    assert_near(game.state.players[0].body.feet, Vec3::ZERO, 1e-4);
    assert_near(game.state.players[1].body.feet, [0.0, 0.0, -2.5], 1e-3);
}

/// A sealed room of thin walls, with something of everything in it.
fn cluttered_cell() -> Level {
    let cell = Level::void().block(CLIMB, [-3.0, 0.0, -3.0], [3.0, 4.0, 3.0]).block(
        GROUND,
        [-2.9, -0.1, -2.9],
        [2.9, 0.01, 2.9],
    );
    let cell = cell.block(GROUND, [1.0, 0.0, -3.0], [3.0, 1.2, -1.0]).block(
        MIRROR,
        [-3.0, 1.1, 1.0],
        [0.0, 1.2, 3.0],
    );
    cell.ramp(GROUND, 1.5, 50.0)
        .item(ItemKind::Revolver(Rounds::Plain), SHELF)
        .item(ItemKind::Bomb, [-0.3, 1.3, -0.2])
}

/// Any axes, any buttons, and how long to take over it.
type Flail = ([f32; 11], u16, f32);

fn flail(actor: &mut Actor, (axes, buttons, seconds): Flail) {
    let (start, button) = (actor.frame, |bit: u16| buttons >> bit & 1 == 1);
    let head = Vec3::new(axes[0], 1.3 + 0.7 * axes[1], axes[2]);
    let hand = |axes: &[f32]| {
        Pose::new(head + Vec3::from_slice(axes) * 0.7, yaw_pitch(3.0 * axes[0], axes[1]))
    };
    let goals = [Pose::turned(head, 3.0 * axes[3]), hand(&axes[3..]), hand(&axes[6..])];
    actor.over(seconds, |frame, done| {
        let toward = |from: Option<Pose>, goal: Pose| Some(from.unwrap_or(goal).lerp(goal, done));
        let (left, right) = (&mut frame.hands.left, &mut frame.hands.right);
        frame.head = toward(start.head, goals[0]);
        left.grip = toward(start.hands.left.grip, goals[1]).filter(|_| buttons % 13 != 0);
        right.grip = toward(start.hands.right.grip, goals[2]);
        frame.walk = Vec2::new(axes[9], axes[10]);
        [frame.turn, left.trigger, right.trigger, right.squeeze] =
            [0, 1, 2, 3].map(button).map(f32::from);
        [frame.jump, frame.crouch, frame.reload, left.teleport] = [4, 5, 6, 7].map(button);
    });
}

#[test]
fn no_input_gets_the_body_out_of_a_sealed_room_or_into_a_solid() {
    let flails = (prop::array::uniform11(-1.0f32..1.0), any::<u16>(), 0.03f32..0.6);
    check(if is_soak() { 6000 } else { 30 }, prop::collection::vec(flails, 40), |flails| {
        let mut actor = Actor::new(cluttered_cell());
        for movement in flails {
            flail(&mut actor, movement);
            let (player, feet, stage) = (actor.player(), actor.feet(), &actor.game.stage);
            assert!(player.head().position.is_finite());
            assert!(
                feet.x.abs().max(feet.z.abs()) < 2.8 && (-0.31..4.0).contains(&feet.y),
                "{feet}"
            );
            let overlap =
                stage.solids.deepest_overlap(player.body.capsule(&stage.rules.tuning.walk));
            assert!(
                player.is_gliding() || overlap.is_none_or(|overlap| overlap.depth < 0.2),
                "{overlap:?} at {feet}"
            );
        }
    });
}
