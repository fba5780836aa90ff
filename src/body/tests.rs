use std::f32::consts::TAU;

use super::*;
use crate::math::{compass, heading, plan_distance, wrap_angle, yaw_pitch};

const TICK: f32 = 1.0 / 90.0;
const EYE_HEIGHT: f32 = 1.65;
const PLANTED: f32 = foot::ANKLE_HEIGHT * EYE_HEIGHT;

fn flat(_: Vec3) -> Option<f32> {
    Some(0.0)
}

/// Upright over `place`, with the hands held low in front.
fn standing(place: Vec3, yaw: f32) -> Tracked {
    let body = Pose::turned(place, yaw);
    let grip = |side: Side| body * Pose::at(Vec3::new(0.25 * side.sign(), 1.1, -0.25));
    Tracked {
        head: body.moved(Vec3::Y * EYE_HEIGHT),
        grips: Sides::from_fn(|side| Some(grip(side))),
        waist: None,
        feet: Sides::default(),
        floor: place.y,
        is_grounded: true,
        stride: Vec3::ZERO,
        heading: None,
        eye_height: EYE_HEIGHT,
        is_cut: false,
    }
}

fn looking(yaw_degrees: f32, pitch_degrees: f32) -> Tracked {
    let mut tracked = standing(Vec3::ZERO, 0.0);
    tracked.head.rotation = yaw_pitch(yaw_degrees.to_radians(), pitch_degrees.to_radians());
    tracked
}

fn at_head_height(height: f32) -> Tracked {
    let mut tracked = standing(Vec3::Y * (height - EYE_HEIGHT), 0.0);
    tracked.floor = 0.0;
    tracked
}

fn play_on(
    floor_at: fn(Vec3) -> Option<f32>,
    seconds: f32,
    motion: impl Fn(f32) -> Tracked,
) -> Vec<Joints> {
    let mut figure = Figure::default();
    let tick = |index: usize| {
        figure.update(&motion(index as f32 * TICK), TICK, floor_at);
        figure.joints
    };
    (0..(seconds / TICK) as usize).map(tick).collect()
}

fn play(seconds: f32, motion: impl Fn(f32) -> Tracked) -> Vec<Joints> {
    play_on(flat, seconds, motion)
}

/// The hips' yaw in degrees, a while after looking straight ahead gave way to `then`.
fn hips_after(seconds: f32, then: impl Fn(f32) -> Tracked) -> f32 {
    let frames = play(seconds, |time| if time == 0.0 { looking(0.0, 0.0) } else { then(time) });
    frames[frames.len() - 1].hips_yaw.to_degrees()
}

fn assert_steps_cleanly(frames: &[Joints]) {
    for (tick, pair) in frames.windows(2).enumerate() {
        let moves = Sides::from_fn(|side| {
            let [from, to] = [pair[0], pair[1]].map(|joints| joints.ankles[side].position);
            let moves = plan_distance(from, to) > 1e-5;
            assert!(!moves || from.y.min(to.y) > PLANTED + 0.03, "slides at tick {tick}");
            moves
        });
        assert!(!(moves.left && moves.right), "both feet move at tick {tick}");
    }
}

fn assert_never_flips(frames: &[Joints]) {
    for (tick, pair) in frames.windows(2).enumerate() {
        for side in Side::BOTH {
            let moved = |joint: fn(&Joints) -> Sides<Vec3>| {
                joint(&pair[0])[side].distance(joint(&pair[1])[side])
            };
            let allowed = 0.08 + moved(|joints| joints.wrists);
            assert!(moved(|joints| joints.shoulders) < allowed, "shoulder at tick {tick}");
            assert!(moved(|joints| joints.elbows) < allowed, "elbow at tick {tick}");
            assert!(moved(|joints| joints.knees) < allowed, "knee at tick {tick}");
        }
    }
}

#[test]
fn stick_walking_steps_cleanly_at_any_speed_in_any_direction() {
    for speed in [0.5, 1.4, 2.5, 4.0] {
        for direction in compass(8) {
            let frames = play(5.0, |time| Tracked {
                stride: direction * speed * f32::from((0.5..3.5).contains(&time)),
                ..standing(direction * speed * (time - 0.5).clamp(0.0, 3.0), 0.0)
            });
            assert_steps_cleanly(&frames);
            let last = frames[frames.len() - 1];
            for ankle in last.ankles.iter() {
                assert!(plan_distance(ankle.position, last.pelvis.position) < 0.3);
                assert!((ankle.position.y - PLANTED).abs() < 1e-3);
            }
        }
    }
}

#[test]
fn turning_crouching_and_really_jumping_slide_no_foot() {
    assert_steps_cleanly(&play(4.0, |time| standing(Vec3::ZERO, 3.0 * time)));
    assert_steps_cleanly(&play(3.0, |time| at_head_height(1.2 + 0.45 * libm::cosf(3.0 * time))));
    let jump = play(2.0, |time| at_head_height(EYE_HEIGHT + 0.4 * libm::sinf(5.0 * time)));
    assert_steps_cleanly(&jump);
    assert!(jump.iter().any(|joints| joints.ankles.left.position.y > 0.3));
}

#[test]
fn feet_land_on_stairs() {
    let stairs = |point: Vec3| Some((-point.z / 0.3).floor().max(0.0) * 0.17);
    let frames = play_on(stairs, 4.0, |time| {
        let place = Vec3::NEG_Z * time;
        let place = place.with_y(stairs(place).unwrap_or(0.0));
        Tracked { stride: Vec3::NEG_Z, ..standing(place, 0.0) }
    });
    let ankles = frames.iter().map(|joints| joints.ankles.left.position);
    let on_a_stair = |ankle: &Vec3| (ankle.y - PLANTED - stairs(*ankle).unwrap()).abs() < 1e-3;
    assert!(ankles.filter(|ankle| ankle.y > 0.5).filter(on_a_stair).count() > 20);
}

#[test]
fn legs_hang_under_a_falling_body_and_land_with_it() {
    let frames = play(2.0, |time| {
        let left = (1.0 - time).max(0.0);
        Tracked { is_grounded: left == 0.0, ..standing(Vec3::new(3.0, 9.0, 0.0) * left, 0.0) }
    });
    let (falling, landed) = (frames[80], frames[170]);
    assert!(plan_distance(falling.ankles.left.position, falling.hips.left) < 0.15);
    assert!((0.7..0.9).contains(&(falling.hips.left.y - falling.ankles.left.position.y)));
    assert!((landed.ankles.left.position.y - PLANTED).abs() < 1e-3);
}

#[test]
fn a_cut_carries_the_pose_without_a_step() {
    let there = Pose::turned(Vec3::new(7.0, 0.0, 2.0), 0.8);
    let mut figure = Figure::default();
    figure.update(&standing(Vec3::ZERO, 0.0), TICK, flat);
    let expected = there * figure.joints.ankles.left.position;
    for tick in 0..60 {
        figure.update(&Tracked { is_cut: tick == 0, ..standing(there.position, 0.8) }, TICK, flat);
        assert!(figure.joints.ankles.left.position.abs_diff_eq(expected, 1e-3));
        assert!((figure.joints.hips_yaw - 0.8).abs() < 1e-4);
    }
}

#[test]
fn standing_hips_turn_only_by_the_look_past_90_degrees() {
    for (look, hips) in [(120.0, 30.0), (-120.0, -30.0), (80.0, 0.0), (170.0, 80.0)] {
        assert!((hips_after(3.0, |_| looking(look, 0.0)) - hips).abs() < 0.01, "{look}");
        let grips = standing(Vec3::ZERO, 2.0).grips;
        let with_hands_aside = hips_after(3.0, |_| Tracked { grips, ..looking(look, -60.0) });
        assert!((with_hands_aside - hips).abs() < 0.01, "{look}");
    }
}

#[test]
fn moving_hips_face_the_gaze_unless_something_tracks_them() {
    let striding = Tracked { stride: Vec3::X, ..looking(80.0, 0.0) };
    assert!((hips_after(0.5, |_| striding) - 80.0).abs() < 0.01);
    let walking = hips_after(0.5, |time| standing(Vec3::X * time, 80.0_f32.to_radians()));
    assert!((walking - 80.0).abs() < 0.01);
    let treadmill = hips_after(0.5, |_| Tracked { heading: Some(-1.0), ..striding });
    assert!((treadmill.to_radians() + 1.0).abs() < 1e-4);
    let waist = Some(Pose::turned(Vec3::Y * 0.95, 0.5));
    assert!((hips_after(0.5, |_| Tracked { waist, ..striding }).to_radians() - 0.5).abs() < 1e-4);
}

#[test]
fn looking_past_the_vertical_flips_nothing() {
    let frames = play(4.0, |time| looking(0.0, 140.0 * libm::sinf(TAU * time / 4.0)));
    assert_never_flips(&frames);
    assert!(frames.iter().all(|joints| wrap_angle(joints.hips_yaw).abs() < 1e-4));
}

#[test]
fn the_chest_stays_behind_and_below_eyes_that_look_down() {
    for height in [EYE_HEIGHT, 1.3, 0.9, 0.6] {
        for pitch in [-30.0_f32, -60.0, -90.0] {
            let mut tracked = at_head_height(height);
            tracked.head.rotation = yaw_pitch(0.0, pitch.to_radians());
            let joints = play(1.0, |_| tracked)[80];
            let chest = joints.chest.position - tracked.head.position;
            assert!(chest.z > 0.08 && chest.y < -0.03, "{height} m, {pitch} degrees: {chest}");
        }
    }
}

#[test]
fn a_hand_can_go_anywhere_even_through_the_shoulder() {
    let shoulder = play(0.1, |_| looking(0.0, 0.0))[0].shoulders.right;
    let grip = |time: f32| {
        let way = yaw_pitch(2.3 * time, 1.7 * time);
        Pose::new(shoulder + way * heading(0.0) * libm::sinf(3.0 * time), way)
    };
    let frames = play(20.0, |time| Tracked {
        grips: Sides { left: None, right: Some(grip(time)) },
        ..looking(0.0, 0.0)
    });
    assert_never_flips(&frames);
    for (tick, joints) in frames.iter().enumerate() {
        assert!(joints.wrists.right.distance(grip(tick as f32 * TICK).position) < 0.08);
        if (0.2..0.55).contains(&joints.shoulders.right.distance(joints.wrists.right)) {
            assert!((joints.shoulders.right.distance(joints.elbows.right) - 0.297).abs() < 0.01);
        }
    }
}

#[test]
fn devices_may_come_go_and_report_nonsense() {
    let zero = Quat::from_array([0.0; 4]);
    let frames = play(12.0, |time| {
        let is_on = |period: f32| time % period > period / 2.0;
        let mut tracked = standing(Vec3::ZERO, 0.0);
        tracked.waist = is_on(1.1).then(|| Pose::turned(Vec3::new(0.1, 0.85, 0.2), 1.0));
        tracked.feet.left = is_on(1.7).then(|| Pose::turned(Vec3::new(-0.3, 0.3, -0.2), 0.5));
        tracked.feet.right = is_on(0.7).then_some(Pose::new(Vec3::ZERO, zero));
        tracked.grips.left = tracked.grips.left.filter(|_| is_on(2.3));
        if !is_on(0.9) {
            tracked.head.rotation = zero;
            tracked.grips.right = Some(Pose::new(Vec3::NAN, zero));
        }
        tracked
    });
    assert_never_flips(&frames);
}

#[test]
fn reaching_again_moves_the_wrist_and_keeps_the_swivel() {
    let tracked = standing(Vec3::ZERO, 0.0);
    let (before, grip) = (play(0.1, |_| tracked)[5], tracked.grips.left.unwrap());
    let mut joints = before;
    joints.reach(Side::Left, grip, EYE_HEIGHT);
    assert!(joints.elbows.left.abs_diff_eq(before.elbows.left, 1e-4));
    joints.reach(Side::Left, grip.moved(Vec3::Y * 0.03), EYE_HEIGHT);
    assert!(joints.wrists.left.abs_diff_eq(before.wrists.left + Vec3::Y * 0.03, 1e-4));
    assert!(joints.elbows.left.distance(before.elbows.left) < 0.03);
}
