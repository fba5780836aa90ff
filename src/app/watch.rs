//! `replay --watch`: a replay in a window, with pause, seek and a free camera.

use std::f32::consts::FRAC_PI_2;
use std::time::Instant;

use glam::Vec3;
use winit::keyboard::KeyCode;

use super::run::Run;
use super::screenshot::replay_view;
use super::tape::Tape;
use crate::audio::Audio;
use crate::content::kit;
use crate::content::model::Model;
use crate::fault::Result;
use crate::input::{InputFrame, STEP_SECONDS};
use crate::math::{Pose, pitch_toward, yaw_pitch};
use crate::platform::desktop::Monitor;
use crate::platform::window::{Key, Keys};
use crate::render::Renderer;
use crate::view::legend::Legend;
use crate::view::{Display, Moment, View, hud};

const SEEK_SECONDS: f32 = 5.0;
const FLYING_SPEED: f32 = 5.0;
/// Just short of straight up, where the camera would have no heading.
const STEEPEST_PITCH: f32 = FRAC_PI_2 - 0.02;
const LONGEST_FRAME_SECONDS: f32 = 0.25;

const HELP: [(&str, &str); 9] = [
    ("Space", "Pause"),
    ("Left  Right", "Back or on by 5 s"),
    (",  .", "Back or on by one step"),
    ("Up  Down", "Faster or slower"),
    ("Home  End", "To the start or the end"),
    ("Tab", "Free camera"),
    ("W A S D  Q E", "Fly, with the mouse"),
    ("F3", "Show what guards sense"),
    ("Esc", "Quit"),
];

/// Where in the replay the viewer is, and how it moves on.
struct Transport {
    seconds: f32,
    length: f32,
    speed: f32,
    is_paused: bool,
}

impl Transport {
    /// Returns whether it jumped.
    fn update(&mut self, keys: &Keys, elapsed: f32) -> bool {
        let pressed = |code| keys.presses(Key::Board(code)) as f32;
        let steps = pressed(KeyCode::Period) - pressed(KeyCode::Comma);
        self.is_paused = (self.is_paused ^ (pressed(KeyCode::Space) % 2.0 == 1.0)) || steps != 0.0;
        self.speed = (self.speed
            * (pressed(KeyCode::ArrowUp) - pressed(KeyCode::ArrowDown)).exp2())
        .clamp(0.125, 8.0);
        let jump = (pressed(KeyCode::ArrowRight) - pressed(KeyCode::ArrowLeft)) * SEEK_SECONDS
            + (pressed(KeyCode::End) - pressed(KeyCode::Home)) * self.length
            + steps * STEP_SECONDS;
        let played = if self.is_paused { 0.0 } else { elapsed * self.speed };
        self.seconds = (self.seconds + played + jump).clamp(0.0, self.length);
        jump != 0.0
    }

    fn caption(&self) -> String {
        let state = if self.is_paused { "paused".to_owned() } else { format!("{}x", self.speed) };
        format!("{:.2} of {:.2} s    {state}", self.seconds, self.length)
    }
}

pub fn watch(tape: &Tape, scenery: &Model, mut overlay: bool) -> Result<()> {
    let settings = &tape.setup.rules.settings;
    let mut monitor = Monitor::open("Outcast replay", settings)?;
    let mut renderer =
        Renderer::new(&monitor.gpu, monitor.output, &settings.graphics, scenery, &kit::load());
    let mut audio =
        Audio::open(&settings.feedback).inspect_err(|fault| tracing::warn!("{fault}")).ok();
    let length = tape.frames.len().saturating_sub(1) as f32 * STEP_SECONDS;
    let mut transport = Transport { seconds: 0.0, length, speed: 1.0, is_paused: false };
    let mut run = Run::unwritten(&tape.setup);
    let mut view = replay_view(&run.game, Display::Monitor)?.with_floors(scenery);
    let (mut camera, mut last_frame) = (None, Instant::now());
    let legend =
        Legend(vec![("restart", "Home".to_owned()), ("pause", "when the player did".to_owned())]);

    loop {
        let elapsed = std::mem::replace(&mut last_frame, Instant::now())
            .elapsed()
            .as_secs_f32()
            .min(LONGEST_FRAME_SECONDS);
        let keys = monitor.window.poll();
        if keys.closed || keys.was_pressed(Key::Board(KeyCode::Escape)) {
            tracing::debug!("closed at {}", transport.caption());
            return Ok(());
        }
        let before = transport.seconds;
        let jumped = transport.update(keys, elapsed);
        seek(&mut run, &mut view, (tape, scenery), transport.seconds)?;
        camera = camera.map(|camera| fly(camera, keys, settings.desktop.sensitivity, elapsed));
        overlay ^= keys.was_pressed(Key::Board(KeyCode::F3));
        if keys.was_pressed(Key::Board(KeyCode::Tab)) {
            camera = camera.xor(Some(view.scene.head));
            monitor.window.take_mouse(camera.is_some());
        }

        let input = tape
            .frames
            .get(run.steps.wrapping_sub(1) as usize)
            .copied()
            .unwrap_or_else(InputFrame::idle);
        view.compose(
            &run.game,
            Moment { overlay, ..Moment::of_step(&input, (transport.seconds - before).abs()) },
        );
        if camera.is_some() {
            view.show_from_outside();
        }
        let pose = camera.unwrap_or(view.scene.head);
        audio.iter_mut().for_each(|audio| {
            audio.play_all(pose, view.soundscape(), if jumped { &[] } else { &view.cues })
        });
        view.forget_feedback();
        monitor.show(&mut renderer, &view.scene, pose, |painter, eye| {
            if overlay {
                hud::guard_labels(painter, &run.game, eye);
            }
            hud::captions(painter, &view);
            hud::controls(painter, &HELP);
            hud::status(painter, &run.game, &legend);
            hud::caption(painter, &transport.caption(), 0.92);
        })?;
    }
}

/// The game only runs forward, so going back is playing again from the start.
fn seek(
    run: &mut Run,
    view: &mut View,
    (tape, scenery): (&Tape, &Model),
    seconds: f32,
) -> Result<()> {
    let steps = ((seconds / STEP_SECONDS).round() as usize + 1).min(tape.frames.len());
    if steps < run.steps as usize {
        *run = Run::of(run.game.rewound());
        *view = replay_view(&run.game, Display::Monitor)?.with_floors(scenery);
    }
    (run.steps as usize..steps).try_for_each(|_| tape.advance(run, Some(view)).map(drop))
}

fn fly(camera: Pose, keys: &Keys, sensitivity: f32, seconds: f32) -> Pose {
    let look = -keys.motion * sensitivity.to_radians();
    let pitch = (pitch_toward(camera.forward()) + look.y).clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
    let ahead = Vec3::new(
        keys.axis(KeyCode::KeyA, KeyCode::KeyD),
        0.0,
        keys.axis(KeyCode::KeyW, KeyCode::KeyS),
    );
    let velocity = (camera.rotation * ahead + Vec3::Y * keys.axis(KeyCode::KeyQ, KeyCode::KeyE))
        * FLYING_SPEED;
    Pose::new(camera.position + velocity * seconds, yaw_pitch(camera.yaw() + look.x, pitch))
}
