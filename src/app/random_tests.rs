//! Random input in every mission, from wherever the pilot has got to, recorded and played again.

use std::path::Path;

use glam::{Vec2, Vec3};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::cli::Outputs;
use super::run::Run;
use super::{levels, playback};
use crate::content::level::{MISSIONS, TRAINING};
use crate::content::rules::Rules;
use crate::game::event::EventKind;
use crate::input::{HandInput, InputFrame, STEPS_PER_SECOND, channels};
use crate::math::{Pose, Sides, yaw_pitch};
use crate::pilot::Route;
use crate::replay::recording::{Recording, Setup};
use crate::testing::is_soak;

/// Along z, with the brinks from which one falls in. It has no floor, and whoever does is put back.
const TRAINING_CHASM: std::ops::Range<f32> = -33.5..-25.5;
const KNEES: f32 = 0.45;

/// Any poses, axes and buttons. Those that end play are rare.
fn any_frame(dice: &mut Pcg32) -> InputFrame {
    let axes = |dice: &mut Pcg32| Vec3::from_array([(); 3].map(|()| dice.random_range(-1.0..1.0)));
    let pose = |dice: &mut Pcg32, about: Vec3| {
        let (place, turn) = (about + 0.7 * axes(dice), axes(dice));
        Some(Pose::new(place, yaw_pitch(3.0 * turn.x, 1.5 * turn.y))).filter(|_| turn.z > -0.9)
    };
    let head = pose(dice, Vec3::Y * 1.3);
    let hands = Sides::from_fn(|_| HandInput {
        grip: pose(dice, head.map_or(Vec3::Y, |head| head.position - Vec3::Y * 0.4)),
        aim: None,
        trigger: f32::from(dice.random_bool(0.4)),
        squeeze: f32::from(dice.random_bool(0.6)),
        teleport: dice.random_bool(0.1),
    });
    let [dash, jump, crouch, reload, panel, recentre, checkpoint, focused] =
        [0.15, 0.2, 0.1, 0.1, 0.05, 0.01, 0.001, 0.99].map(|odds| dice.random_bool(odds));
    let Vec3 { x, y, z: turn } = axes(dice);
    #[rustfmt::skip]
    let frame = InputFrame {
        head, hands, walk: Vec2::new(x, y), turn, dash, jump, crouch, reload, panel, recentre,
        checkpoint, focused, ..InputFrame::idle()
    };
    frame
}

/// Moves from one such frame to the next, in from a thirtieth of a second to two seconds.
fn flailing(mut dice: Pcg32) -> impl Iterator<Item = InputFrame> {
    let mut last = InputFrame::idle();
    std::iter::repeat(()).flat_map(move |()| {
        let (goal, steps) = (any_frame(&mut dice), 3 << dice.random_range(0..7));
        let from = std::mem::replace(&mut last, goal);
        (1..=steps).map(move |step| {
            let toward = |from: Option<Pose>, to: Option<Pose>| {
                to.map(|to| from.unwrap_or(to).lerp(to, step as f32 / steps as f32))
            };
            let hands = Sides::from_fn(|side| HandInput {
                grip: toward(from.hands[side].grip, goal.hands[side].grip),
                ..goal.hands[side]
            });
            let recentre = goal.recentre && step == 1;
            channels::quantise(&InputFrame {
                head: toward(from.head, goal.head),
                hands,
                recentre,
                ..goal
            })
        })
    })
}

fn play(setup: &Setup, lead_in: &[InputFrame], seconds: u32, seed: u64) {
    let (file, place) = (tempfile::NamedTempFile::new().unwrap(), &setup.level_source);
    let outputs = Outputs { record: Some(file.path().into()), ..Outputs::default() };
    let mut run = Run::new(setup, &outputs).unwrap();
    let random = flailing(Pcg32::new(seed, 0)).take((seconds * STEPS_PER_SECOND) as usize);
    let mut fall: Vec<Vec3> = Vec::new();
    for frame in lead_in.iter().copied().chain(random) {
        run.step(&frame, None).unwrap();
        let (feet, step) = (run.game.player().body.feet, run.steps);
        let has_left = run.events.iter().any(|it| matches!(it.kind, EventKind::OutOfWorld { .. }));
        assert!(feet.is_finite(), "{place}, seed {seed}, step {step}");
        if has_left {
            let is_in_the_chasm = place == TRAINING && TRAINING_CHASM.contains(&fall[0].z);
            let is_clear = |way: &[Vec3]| run.game.stage.solids.is_clear(way[0], way[1]);
            let is_meant = is_in_the_chasm && fall.windows(2).all(is_clear);
            assert!(is_meant, "{place}, seed {seed}, step {step}: from {}", fall[0]);
        }
        if has_left || run.game.player().body.grounded || run.game.player().is_gliding() {
            fall.clear();
        }
        fall.push(feet + Vec3::Y * KNEES);
        let has_nan = step.is_multiple_of(900) && format!("{:?}", run.game.state).contains("NaN");
        assert!(!has_nan, "{place}, seed {seed}, step {step}");
    }
    run.finish().unwrap();

    let recording = Recording::parse(&std::fs::read(&file).unwrap(), file.path()).unwrap();
    assert_eq!(recording.frames.len() as u64, run.steps);
    let mut again = Run::unwritten(&recording.setup);
    for (step, (frame, &hash)) in recording.frames.iter().zip(&recording.hashes).enumerate() {
        again.step(frame, None).unwrap();
        assert_eq!(again.game.state.hash() as u32, hash, "{place}, seed {seed}, step {step}");
    }
}

#[test]
fn random_input_gives_no_panic_nan_fall_from_the_world_or_mismatch() {
    // Five missions, for two hours each.
    let (runs, seconds) = if is_soak() { (24, 300) } else { (1, 20) };
    let play_all = |name: &str| {
        let setup = levels::open(Path::new(name), Rules::default()).unwrap().0;
        let route = if name == TRAINING { name.to_owned() } else { format!("{name}-force") };
        let flown = || playback::fly(Route::named(&route).unwrap(), &mut Run::unwritten(&setup));
        let way = if is_soak() { flown().unwrap() } else { Vec::new() };
        (0..runs).for_each(|run| play(&setup, &way[..way.len() * run / runs], seconds, run as u64));
    };
    std::thread::scope(|scope| {
        for [name, ..] in MISSIONS {
            scope.spawn(move || play_all(name));
        }
    });
}
