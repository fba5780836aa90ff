//! The desktop simulator: mouse, keyboard and gamepad work a puppet, whose input is a headset's.

mod controls;
mod gamepad;
mod help;
mod monitor;

use std::time::Instant;

use gilrs::{Button, Gilrs};
use glam::Quat;
use winit::keyboard::KeyCode;

use super::window::Key;
use super::{Newest, Platform, Requests};
use crate::fault::Result;
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::input::{InputFrame, STEP_SECONDS, Sample, seconds_at};
use crate::math::{Pose, yaw_pitch};
use crate::pilot::puppet::{Intent, Posing, Puppet};
use crate::render::{Gpu, Output, Renderer};
use crate::settings::{self, Settings};
use crate::view::legend::Legend;
use crate::view::{Display, View, hud};
use gamepad::Gamepad;

pub use help::legend;
pub use monitor::Monitor;

/// After a longer stall than this the game slows down, and does not leap.
const LONGEST_FRAME_SECONDS: f32 = 0.25;
const ANNOUNCEMENT_SECONDS: f32 = 5.0;

pub struct Desktop {
    monitor: Monitor,
    settings: settings::Desktop,
    gamepads: Option<Gilrs>,
    gamepad: Gamepad,
    /// Whether the gamepad was used last, and the words for whichever was.
    controls: Option<(bool, Legend)>,
    puppet: Option<Puppet>,
    intent: Intent,
    last_input: InputFrame,
    last_frame: Option<Instant>,
    /// Played, and owed to the clock.
    steps: u64,
    due_seconds: f32,
    clicked_again: bool,
    shows_help: bool,
    shows_overlay: bool,
    announcement: Option<(String, Instant)>,
}

impl Desktop {
    pub fn open(settings: &Settings) -> Result<Self> {
        let mut monitor = Monitor::open("Outcast", settings)?;
        monitor.window.take_mouse(true);
        Ok(Self {
            monitor,
            settings: settings.desktop.clone(),
            gamepads: Gilrs::new().ok(),
            gamepad: Gamepad::default(),
            controls: None,
            puppet: None,
            intent: Intent::default(),
            last_input: InputFrame::idle(),
            last_frame: None,
            steps: 0,
            due_seconds: STEP_SECONDS,
            clicked_again: false,
            shows_help: true,
            shows_overlay: false,
            announcement: None,
        })
    }

    fn work_window(&mut self) -> Requests {
        let window = &mut self.monitor.window;
        let has_mouse = window.has_mouse();
        let keys = window.poll();
        let pressed = |code| keys.was_pressed(Key::Board(code));
        let toggles = pressed(KeyCode::Escape) || self.gamepad.pressed.contains(&Button::Start);
        let wants_mouse = ((has_mouse ^ toggles)
            || keys.was_pressed(controls::PRIMARY) && !has_mouse)
            && !keys.lost_focus;
        self.shows_help ^= pressed(KeyCode::F1);
        self.shows_overlay ^= pressed(KeyCode::F3);
        self.intent.restart |=
            pressed(KeyCode::Enter) || self.gamepad.pressed.contains(&Button::Select);

        let was_on_gamepad = self.controls.as_ref().map(|&(on_gamepad, _)| on_gamepad);
        let on_gamepad = self.gamepad.is_in_use()
            || (was_on_gamepad == Some(true) && keys.motion == glam::Vec2::ZERO);
        let legend = (was_on_gamepad != Some(on_gamepad))
            .then(|| self.controls.insert((on_gamepad, legend(on_gamepad))).1.clone());
        let requests = Requests { quit: keys.closed, save_recording: pressed(KeyCode::F9), legend };
        if pressed(KeyCode::F11) {
            window.toggle_full_screen();
        }
        if wants_mouse != has_mouse {
            window.take_mouse(wants_mouse);
        }
        requests
    }
}

impl Platform for Desktop {
    const DISPLAY: Display = Display::Monitor;

    fn screen(&self) -> (&Gpu, Output) {
        (&self.monitor.gpu, self.monitor.output)
    }

    fn begin_frame(&mut self, leaving: bool) -> Result<Requests> {
        let elapsed = self
            .last_frame
            .replace(Instant::now())
            .map_or(0.0, |then| then.elapsed().as_secs_f32());
        let seconds = elapsed.min(LONGEST_FRAME_SECONDS);
        self.due_seconds += seconds;
        if let Some(gamepads) = &mut self.gamepads {
            self.gamepad.update(gamepads);
        }
        let requests = self.work_window();
        self.intent.unfocused = !self.monitor.window.has_mouse();
        if !self.intent.unfocused {
            self.clicked_again |=
                self.intent.primary && self.monitor.window.keys().was_pressed(controls::PRIMARY);
            self.intent = controls::intent(
                &self.intent,
                self.monitor.window.keys(),
                &self.gamepad,
                &self.settings,
                seconds,
            );
        }
        Ok(Requests { quit: requests.quit || leaving, ..requests })
    }

    /// The puppet runs at the game's step, so that its gestures are the same at any frame rate.
    fn next_sample(&mut self, game: &Game) -> Option<Sample> {
        let steps_due = (self.due_seconds / STEP_SECONDS).floor();
        if steps_due < 1.0 {
            return None;
        }
        self.due_seconds -= STEP_SECONDS;
        self.intent.restart &=
            self.intent.unfocused || game.state.mission.outcome != Outcome::Unfinished;
        if self.intent.restart {
            self.intent = Intent { restart: true, yaw: self.intent.yaw, ..Intent::default() };
            self.monitor.window.take_mouse(true);
        }
        // A frame's movement of a posed hand is shared among its steps.
        let share =
            self.intent.posing.map(|posing| Posing { shift: posing.shift / steps_due, ..posing });
        let puppet = self.puppet.get_or_insert_with(|| Puppet::new(game, 0));
        // On a slow machine two clicks fall in neighbouring frames, and need a step between them.
        let primary = self.intent.primary && !std::mem::take(&mut self.clicked_again);
        self.last_input = puppet.step(game, &Intent { posing: share, primary, ..self.intent });
        let rest = share.map(|share| Posing {
            shift: share.shift * (steps_due - 1.0),
            twist: Quat::IDENTITY,
            toggle_grip: false,
            ..share
        });
        self.intent = Intent { order: None, restart: false, posing: rest, ..self.intent };
        self.steps += 1;
        Some(Sample { seconds: seconds_at(self.steps - 1), frame: self.last_input })
    }

    fn newest(&self, game: &Game) -> Newest {
        // The mouse turns the view at once, between steps too, and the hands go with it.
        let mut input = self.last_input;
        if let Some(head) = &mut input.head {
            let turned = Pose::new(head.position, yaw_pitch(self.intent.yaw, self.intent.pitch));
            let turn = turned * std::mem::replace(head, turned).inverse();
            input.hands.iter_mut().for_each(|hand| hand.grip = hand.grip.map(|grip| turn * grip));
        }
        let highlight = self.puppet.as_ref().and_then(|puppet| puppet.sight(game).item());
        Newest { input, highlight, overlay: self.shows_overlay, lead_seconds: self.due_seconds }
    }

    fn present(&mut self, renderer: &mut Renderer, view: &View, game: &Game) -> Result<()> {
        let player = &game.state.players[0];
        let is_playing = player.is_acting();
        self.announcement
            .take_if(|(_, since)| since.elapsed().as_secs_f32() > ANNOUNCEMENT_SECONDS);
        let Some((on_gamepad, legend)) = &self.controls else { return Ok(()) };
        let puppet = self.puppet.as_ref().filter(|_| is_playing);
        let prompt =
            puppet.and_then(|puppet| help::prompt(puppet, &self.intent, game, *on_gamepad));
        let help = help::HELP.map(|row| (row[usize::from(*on_gamepad)], row[2]));
        let help: Vec<_> = help
            .into_iter()
            .filter(|(keys, _)| !keys.is_empty() && (self.shows_help || *keys == "F1"))
            .collect();
        self.monitor.show(renderer, &view.scene, view.scene.head, |painter, eye| {
            if self.shows_overlay {
                hud::guard_labels(painter, game, eye);
            }
            hud::speech(painter, view);
            if is_playing {
                hud::crosshair(painter, game, 0, eye);
            }
            hud::controls(painter, &help);
            hud::status(painter, game, 0, legend);
            prompt.iter().for_each(|prompt| hud::caption(painter, &legend.fill_in(prompt), 0.62));
            self.announcement.iter().for_each(|(words, _)| hud::caption(painter, words, 0.88));
        })
    }

    fn announce(&mut self, words: String) {
        self.announcement = Some((words, Instant::now()));
    }
}
