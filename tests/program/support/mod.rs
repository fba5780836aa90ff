pub mod boards;
pub mod desk;
pub mod gltf;
pub mod live;
pub mod monado;
#[cfg(target_os = "linux")]
pub mod network;
pub mod peer;
pub mod picture;
pub mod wearer;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;

pub const HEAD_COLUMNS: &str = "t,head_px,head_py,head_pz,head_qx,head_qy,head_qz,head_qw";

/// Tests that draw take turns, or on a small machine they would starve each other of frames.
pub fn take_the_gpu() -> MutexGuard<'static, ()> {
    static GPU: Mutex<()> = Mutex::new(());
    GPU.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs a tool, which must succeed.
#[track_caller]
pub fn run_tool(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

pub fn is_root() -> bool {
    Command::new("id").arg("-u").output().unwrap().stdout == b"0\n"
}

/// Runs the calling test in a new process, as the last arguments of `launcher`.
pub fn start_this_test_again(launcher: &mut Command) {
    let output = launcher
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap(), "--ignored", "--nocapture"])
        .output()
        .unwrap();
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    print!("{stderr}");
    // Naming the inner harness's closing line here would be counted as a second run.
    assert!(output.status.success() && stdout.contains("1 passed"), "it failed when started again");
}

pub fn sample(name: &str) -> String {
    format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[cfg(target_os = "linux")]
pub fn stand_in(name: &str) -> String {
    let program = Path::new(env!("CARGO_BIN_EXE_outcast"));
    program.with_file_name(format!("examples/lib{name}.so")).display().to_string()
}

/// The same command, as the last arguments of `launcher`.
#[cfg(target_os = "linux")]
pub fn launched_by(launcher: &[&str], command: &Command) -> Command {
    let mut outer = Command::new(launcher[0]);
    outer.args(&launcher[1..]).arg(command.get_program()).args(command.get_args());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => outer.env(name, value),
            None => outer.env_remove(name),
        };
    }
    outer.current_dir(command.get_current_dir().unwrap());
    outer
}

/// An empty folder to run in, which is also the player's own.
pub struct Home(tempfile::TempDir);

pub struct Finished {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("outcast 시험 ").tempdir().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl ToString) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents.to_string()).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// `words` are split at spaces.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_outcast"));
        command
            .args(words.split_whitespace())
            .current_dir(self.0.path())
            .env("OUTCAST_HOME", self.0.path());
        command
    }

    pub fn run(&self, words: &str) -> Finished {
        Finished::of(&mut self.command(words))
    }

    /// Runs a command that must succeed, with `--json`.
    #[track_caller]
    pub fn json(&self, words: &str) -> Value {
        self.run(&format!("{words} --json")).json()
    }
}

impl Finished {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        assert!(!stderr.contains("panicked"), "{stderr}");
        Self { status: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    pub fn assert_ends(&self, status: i32, words: &[&str]) {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        for word in words {
            assert!(self.stderr.contains(word), "no `{word}` in: {}", self.stderr);
        }
    }
}
