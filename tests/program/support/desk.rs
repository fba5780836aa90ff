//! A screen under Xvfb, and someone who works the simulator on it by key and mouse events alone.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::MutexGuard;

use glam::Vec3;

use super::boards::button;
use super::live::{Live, Process, Row};
use super::{Home, run_tool, take_the_gpu};

/// As little as a software GPU can be asked to draw.
const LIGHT: &str = "--set desktop.width=320 --set desktop.height=180 --set graphics.msaa=false \
    --set graphics.shadows=false";
/// For that height, at the usual field of view.
const FOCAL_PIXELS: f32 = 128.5;
const DEGREES_A_COUNT: f32 = 0.1;

pub struct Desk {
    pub display: String,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
}

impl Desk {
    pub fn new() -> Self {
        let turn = take_the_gpu();
        let arguments = "-displayfd 1 -screen 0 320x180x24 -nolisten tcp -noreset".split(' ');
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server, _turn: turn }
    }

    pub fn command(&self, home: &Home, words: &str) -> Command {
        let mut command = home.command(&format!("{words} {LIGHT}"));
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("XR_RUNTIME_JSON", home.path("no runtime.json"));
        command
    }

    pub fn xdotool(&self, words: &str) {
        run_tool(Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display));
    }

    /// There is no window manager to do it.
    pub fn focus(&self) {
        self.xdotool("search --sync --onlyvisible --name ^Outcast windowfocus --sync");
    }
}

pub struct Person<'a> {
    pub desk: &'a Desk,
    pub live: Live<'a>,
}

impl<'a> Person<'a> {
    pub fn sit_down(desk: &'a Desk, home: &'a Home, words: &str) -> Self {
        let live = Live::start(home, &mut desk.command(home, words));
        desk.focus();
        Self { desk, live }
    }

    pub fn act(&mut self, words: &str, seconds: f32) {
        self.desk.xdotool(words);
        self.live.wait(seconds);
    }

    pub fn look_at(&mut self, point: [f32; 3]) {
        for _ in 0..8 {
            let row = self.live.row();
            let way = Vec3::from(point) - row.head;
            let left =
                ((-way.x).atan2(-way.z).to_degrees() - row.yaw + 180.0).rem_euclid(360.0) - 180.0;
            let up = way.y.atan2(way.with_y(0.0).length()).to_degrees() - row.pitch;
            if left.abs().max(up.abs()) < 2.0 * DEGREES_A_COUNT {
                return;
            }
            let [x, y] = [left, up].map(|degrees| (-degrees / DEGREES_A_COUNT).round() as i32);
            self.act(&format!("mousemove_relative -- {x} {y}"), 0.0);
        }
        panic!("the mouse does not turn the view to {point:?}: {:?}", self.live.row());
    }

    pub fn walk_to(&mut self, x: f32, z: f32, within: f32) {
        for _ in 0..60 {
            let start = self.live.row();
            let goal = Vec3::new(x, start.head.y, z);
            let distance = goal.distance(start.head);
            if distance < within {
                return;
            }
            self.look_at(goal.into());
            // Walking slowly for the last stretch makes up for the few frames there are.
            let (keys, early) = if distance > 1.5 { ("w", 0.9) } else { ("Shift_L+w", 0.2) };
            self.desk.xdotool(&format!("keydown {keys}"));
            let goes_on = |row: Row| {
                row.head.distance(start.head) < distance - early
                    && row.seconds < start.seconds + 6.0
            };
            self.live.until("it gets there", |live| !goes_on(live.row()));
            self.act(&format!("keyup {keys}"), 0.0);
        }
        panic!("it cannot walk to {x}, {z}: {:?}", self.live.row());
    }

    pub fn go(&mut self, points: &[[f32; 2]]) {
        points.iter().for_each(|&[x, z]| self.walk_to(x, z, 0.25));
    }

    pub fn take(&mut self, point: [f32; 3]) {
        let taken = self.live.count("pick_up");
        self.look_at(point);
        self.act("key f", 0.9);
        assert_eq!(self.live.count("pick_up"), taken + 1, "at {point:?}");
    }

    pub fn shoot(&mut self, point: [f32; 3]) {
        self.look_at(point);
        self.act("click 1", 0.2);
    }

    /// With the free mouse, on a board that hangs before a level gaze.
    pub fn choose(&self, board: [f32; 3], place: [f32; 2]) {
        let way = button(board, place);
        let [x, y] = [160.0 + FOCAL_PIXELS * way.x / -way.z, 90.0 - FOCAL_PIXELS * way.y / -way.z];
        self.desk.xdotool(&format!("mousemove {x:.0} {y:.0} sleep 0.5 click 1"));
    }
}
