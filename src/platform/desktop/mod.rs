//! The desktop simulator: mouse, keyboard and gamepad work a puppet, whose input is a headset's.

mod controls;
mod cursor;
mod gamepad;
mod help;
mod monitor;
mod prompt;

use std::time::Instant;

use gilrs::{Button, Gilrs};
use glam::Quat;
use winit::keyboard::KeyCode;

use super::window::{Clicks, Key};
use super::{Newest, Platform, Requests};
use crate::fault::Result;
use crate::game::Game;
use crate::input::{InputFrame, STEP_SECONDS, Sample, seconds_at};
use crate::math::{Pose, Sides, yaw_pitch};
use crate::pilot::puppet::{Intent, Posing, Puppet};
use crate::render::{Gpu, Output, Renderer};
use crate::scene::Fov;
use crate::settings::{self, Settings};
use crate::view::legend::Legend;
use crate::view::{Display, View, hud};
use cursor::Cursor;
use gamepad::Gamepad;

pub use help::legend;
pub use monitor::Monitor;

/// After a longer stall than this the game slows down, and does not leap.
const LONGEST_FRAME_SECONDS: f32 = 0.25;
/// How far down the window a prompt lies.
const PROMPT_HEIGHT: f32 = 0.62;

pub struct Desktop {
    monitor: Monitor,
    settings: settings::Desktop,
    gamepads: Option<Gilrs>,
    gamepad: Gamepad,
    /// Whether the gamepad was used last, and the words for whichever was.
    controls: Option<(bool, Legend)>,
    cursor: Cursor,
    is_paused: bool,
    has_menu: bool,
    puppet: Option<Puppet>,
    intent: Intent,
    last_input: InputFrame,
    last_frame: Option<Instant>,
    /// Played, and owed to the clock.
    steps: u64,
    due_seconds: f32,
    clicks: Clicks,
    shows_help: bool,
    shows_overlay: bool,
}

impl Desktop {
    pub fn open(settings: &Settings) -> Result<Self> {
        Ok(Self {
            monitor: Monitor::open("Outcast", settings)?,
            settings: settings.desktop.clone(),
            gamepads: Gilrs::new().ok(),
            gamepad: Gamepad::default(),
            controls: None,
            cursor: Cursor::default(),
            is_paused: false,
            has_menu: false,
            puppet: None,
            intent: Intent::default(),
            last_input: InputFrame::idle(),
            last_frame: None,
            steps: 0,
            due_seconds: STEP_SECONDS,
            clicks: Clicks::default(),
            shows_help: true,
            shows_overlay: false,
        })
    }

    fn work_window(&mut self) -> Requests {
        let window = &mut self.monitor.window;
        let has_mouse = window.has_mouse();
        let keys = window.poll();
        let pressed = |code| keys.was_pressed(Key::Board(code));
        let toggles = pressed(KeyCode::Escape) || self.gamepad.pressed.contains(&Button::Start);
        // The other menus have no play to pause. A host may begin a level while a guest is away.
        self.is_paused =
            (self.is_paused || !self.has_menu) && ((self.is_paused ^ toggles) || keys.is_away);
        let wants_mouse = !self.is_paused && !self.has_menu;
        self.shows_help ^= pressed(KeyCode::F1);
        self.shows_overlay ^= pressed(KeyCode::F3);

        let was_on_gamepad = self.controls.as_ref().map(|&(on_gamepad, _)| on_gamepad);
        let on_gamepad = self.gamepad.is_in_use()
            || (was_on_gamepad == Some(true) && keys.motion == glam::Vec2::ZERO);
        let legend = (was_on_gamepad != Some(on_gamepad))
            .then(|| self.controls.insert((on_gamepad, legend(on_gamepad))).1.clone());
        let requests = Requests {
            quit: keys.closed,
            save_recording: pressed(KeyCode::F9),
            go_back: pressed(KeyCode::Escape) || self.gamepad.pressed.contains(&Button::East),
            legend,
            ..Requests::default()
        };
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

    fn begin_frame(&mut self, leaving: bool, has_menu: bool) -> Result<Requests> {
        self.has_menu = has_menu;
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
        let window = &self.monitor.window;
        self.cursor.update(
            window.keys(),
            &self.gamepad,
            glam::UVec2::from(window.size()).as_vec2(),
        );
        self.intent.unfocused = self.is_paused;
        if self.has_menu && !self.is_paused {
            self.intent =
                Intent { yaw: self.intent.yaw, pitch: self.intent.pitch, ..Intent::default() };
        } else if !self.is_paused {
            self.clicks.note(window.keys().was_pressed(controls::PRIMARY));
            self.intent = controls::intent(
                &self.intent,
                window.keys(),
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
        // A frame's movement of a posed hand is shared among its steps.
        let share =
            self.intent.posing.map(|posing| Posing { shift: posing.shift / steps_due, ..posing });
        let puppet = self.puppet.get_or_insert_with(|| Puppet::new(game));
        self.clicks.advance(self.intent.primary);
        let primary = self.clicks.is_down();
        self.last_input = puppet.step(game, &Intent { posing: share, primary, ..self.intent });
        let rest = share.map(|share| Posing {
            shift: share.shift * (steps_due - 1.0),
            twist: Quat::IDENTITY,
            toggle_grip: false,
            ..share
        });
        self.intent = Intent { order: None, posing: rest, ..self.intent };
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
        let fov = Fov::centred(self.settings.field_of_view, self.monitor.window.size());
        let probes =
            Sides { left: None, right: input.head.map(|head| self.cursor.probe(head, fov)) };
        Newest {
            input,
            probes,
            highlight,
            overlay: self.shows_overlay,
            lead_seconds: self.due_seconds,
        }
    }

    fn present(&mut self, renderer: &mut Renderer, view: &View, game: &Game) -> Result<()> {
        let player = game.player();
        let is_playing = player.is_acting() && !self.has_menu;
        let Some((on_gamepad, legend)) = &self.controls else { return Ok(()) };
        let puppet = self.puppet.as_ref().filter(|_| is_playing);
        let prompt =
            puppet.and_then(|puppet| prompt::prompt(puppet, &self.intent, game, *on_gamepad));
        let help =
            help::rows(game, *on_gamepad).filter(|(keys, _)| self.shows_help || *keys == "F1");
        let help: Vec<_> = help.collect();
        let has_panel = game.state.panels[game.stage.local].board.is_some();
        self.monitor.show(renderer, &view.scene, view.scene.head, |painter, eye| {
            if self.shows_overlay && game.state.party.contest().is_none() {
                hud::guard_labels(painter, game, eye);
            }
            self.cursor.note_buttons(&view.menu_buttons, eye);
            if !has_panel {
                hud::captions(painter, view);
            }
            if self.has_menu {
                return;
            }
            if is_playing {
                hud::crosshair(painter, game, eye);
            }
            if !has_panel {
                hud::controls(painter, &help);
            }
            hud::status(painter, game, legend);
            prompt
                .iter()
                .for_each(|prompt| hud::caption(painter, &legend.fill_in(prompt), PROMPT_HEIGHT));
        })
    }

    fn carry_on(&mut self, afresh: bool) {
        (self.is_paused, self.intent.unfocused) = (false, false);
        if afresh {
            (self.puppet, self.intent) = (None, Intent::default());
            (self.last_frame, self.due_seconds) = (None, STEP_SECONDS);
        }
    }

    fn configure(&mut self, settings: &Settings) {
        (self.settings, self.monitor.field_of_view) =
            (settings.desktop.clone(), settings.desktop.field_of_view);
    }
}
