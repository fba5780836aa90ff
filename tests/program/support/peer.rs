//! Players with no window, each a process of its own.

use std::fs::File;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::gltf::{empty, yard};
use super::live::{Process, signal};
use super::{Finished, HEAD_COLUMNS, Home};

const PATIENCE: Duration = Duration::from_secs(400);

/// A headless player, with a folder of its own.
pub struct Peer {
    pub home: Home,
    pub process: Process,
}

pub fn until<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        match found() {
            Some(found) => return found,
            None => assert!(began.elapsed() < PATIENCE, "never: {what}"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn code_in(home: &Home) -> String {
    until("there is a code", || Some(home.read("code")).filter(|code| !code.is_empty()))
}

/// With a bomb and its site before the spawn, and an exit 6 m ahead.
pub fn small_level() -> Value {
    yard([
        empty("Bomb", [3.0, 1.0, -1.0], json!({"entity": "bomb"})),
        empty("Site", [5.0, 1.3, -3.0], json!({"entity": "bomb_site"})),
        empty("Exit", [0.0, 0.0, -6.0], json!({"entity": "exit"})),
        empty("Mission", [0.0; 3], json!({"entity": "mission", "fuse": 300})),
    ])
}

impl Peer {
    pub fn start(words: &str) -> Self {
        Self::start_in(Home::new(), words)
    }

    pub fn start_in(home: Home, words: &str) -> Self {
        home.write("small.gltf", small_level());
        home.write("walk.csv", format!("{HEAD_COLUMNS},move_y\n0,0,1.7,0,0,0,0,1,1\n1,0,1.7,0,0,0,0,1,0\n2,0,1.7,0,0,0,0,1,0"));
        let [out, err] = ["out", "err"].map(|name| File::create(home.path(name)).unwrap());
        let mut command = home.command(&format!("{words} --headless --json"));
        Self { process: Process(command.stdout(out).stderr(err).spawn().unwrap()), home }
    }

    pub fn host(words: &str) -> (Self, String) {
        let host = Self::start(&format!("host --code-file code --record run.ocr {words}"));
        let code = code_in(&host.home);
        (host, code)
    }

    pub fn end(&mut self) -> Finished {
        let status = until("it ends", || self.process.0.try_wait().unwrap()).code();
        Finished { status, stdout: self.home.read("out"), stderr: self.home.read("err") }
    }

    pub fn stop(&mut self) -> Value {
        signal("INT", self.process.0.id());
        self.end().json()
    }
}
