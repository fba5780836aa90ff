//! Someone in the runtime's headset, who works the game by fed controllers alone.

use std::process::Command;

use glam::{Quat, Vec3};

use super::boards::button;
use super::live::Live;
use super::monado::{Feeder, HEAD, LEFT, RIGHT, TRIGGER};
use super::{Home, run_tool};

/// Gestures want 30 frames a second. On a software GPU that takes tiny eyes, and a runtime that does
/// not hold the game back to an even pace.
pub const QUICK: &[&str] = &["XR_RUNTIME_SCALE=6", "U_PACING_APP_USE_MIN_FRAME_PERIOD=1"];
pub const EYES: Vec3 = Vec3::new(0.0, 1.6, 0.0);
pub const SMALL_MIRROR: &str = "--set desktop.width=160 --set desktop.height=160";

/// Upright, facing -Z, and with the hands low.
pub fn stand_at_ease() -> Feeder {
    let mut feeder = Feeder::connect();
    feeder.place(HEAD, EYES, Quat::IDENTITY);
    feeder.place(LEFT, Vec3::new(-0.25, 1.1, -0.1), Quat::IDENTITY);
    feeder.place(RIGHT, Vec3::new(0.25, 1.1, -0.1), Quat::IDENTITY);
    feeder
}

pub fn put_on<'a>(home: &'a Home, options: &str) -> (Live<'a>, Feeder) {
    let feeder = stand_at_ease();
    (Live::start(home, &mut home.command(&format!("vr {SMALL_MIRROR} {options}"))), feeder)
}

pub fn arrange_window(name: &str, words: &str) {
    run_tool(Command::new("xdotool").args(["search", "--name", name]).args(words.split(' ')));
}

#[track_caller]
pub fn assert_clean_exit((status, log): &(Option<i32>, String)) {
    assert_eq!(*status, Some(0), "{log}");
    assert!(log.contains("Core Validation Layer is initialized"), "{log}");
    for complaint in
        ["Validation Error", "Validation Warning", "VALID_ERROR", "VALID_WARNING", "XR_ERROR"]
    {
        assert!(!log.contains(complaint), "{log}");
    }
    let states = log.lines().filter_map(|line| line.strip_prefix("session "));
    let expected = ["READY", "SYNCHRONIZED", "VISIBLE", "FOCUSED", "STOPPING", "EXITING"];
    assert!(expected.iter().all(|state| states.clone().any(|found| found == *state)), "{log}");
}

pub fn press(live: &mut Live<'_>, feeder: &mut Feeder, control: usize, value: &[f32]) {
    feeder.set(control, value);
    live.wait(0.1);
}

/// Returns as the trigger is let go, which may end the level.
pub fn click(live: &mut Live<'_>, feeder: &mut Feeder, board: [f32; 3], place: [f32; 2]) {
    let hand = Vec3::new(0.25, 1.2, -0.05);
    feeder.reach(RIGHT, hand);
    feeder.place(
        RIGHT,
        hand,
        Quat::from_rotation_arc(Vec3::NEG_Z, (EYES + button(board, place) - hand).normalize()),
    );
    live.wait(0.3);
    press(live, feeder, RIGHT + TRIGGER, &[1.0]);
    feeder.set(RIGHT + TRIGGER, &[0.0]);
}
