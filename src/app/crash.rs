//! A bug's panic, turned into a log and one line that says where that is.

use std::backtrace::Backtrace;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::{console, keepsakes};
use crate::fault::{Fault, Result};
use crate::game::BUILD;

/// What has panicked, on any thread, and has not been reported.
static PANICS: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub struct Crash {
    /// The recording that leads up to it.
    pub recording: Option<PathBuf>,
}

fn take_panics() -> Vec<String> {
    std::mem::take(&mut PANICS.lock().unwrap_or_else(PoisonError::into_inner))
}

/// From now on a panic prints nothing, and waits for [`report`].
pub fn watch() {
    panic::set_hook(Box::new(|panic| {
        let (thread, backtrace) = (std::thread::current(), Backtrace::force_capture());
        let text = format!("thread {} {panic}\n{backtrace}", thread.name().unwrap_or("unnamed"));
        PANICS.lock().unwrap_or_else(PoisonError::into_inner).push(text);
    }));
}

pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Crash> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .map_err(|cause| cause.downcast().map_or(Crash { recording: None }, |crash| *crash))
}

impl Crash {
    /// Goes on unwinding, to the next [`catch`].
    pub fn resume(self) -> ! {
        panic::resume_unwind(Box::new(self))
    }

    /// It was only the result of a fault that has a message of its own.
    pub fn excuse(self) {
        take_panics().iter().for_each(|panic| tracing::debug!("{panic}"));
    }
}

/// Writes the log, and returns what to tell the player. `None` if nothing has panicked.
pub fn report(recording: Option<PathBuf>) -> Option<Fault> {
    let panics = Some(take_panics()).filter(|panics| !panics.is_empty())?.join("\n");
    let log = format!(
        "Outcast {} (build {BUILD}) on {}\n\n{panics}\nIts last messages were:\n{}",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        console::last_lines(),
    );
    let write = |path: &_| std::fs::write(path, &log).map_err(|it| Fault::writing(path, &it));
    let mut evidence = match keepsakes::keep("crashes", "crash", "log", write) {
        Ok(path) => path.display().to_string(),
        Err(_) => {
            tracing::info!("{log}");
            "the lines above".to_owned()
        }
    };
    evidence.extend(recording.map(|path| format!(" and {}", path.display())));
    let problem = "Outcast has crashed, which is a bug of its own";
    Some(Fault::new(problem, format!("please report it with {evidence}")))
}

/// A debug build panics at the step that `OUTCAST_CRASH_AT` names, so that all this can be tested.
#[cfg(debug_assertions)]
pub fn rehearse(step: u64) {
    static DUE: std::sync::LazyLock<Option<u64>> =
        std::sync::LazyLock::new(|| std::env::var("OUTCAST_CRASH_AT").ok()?.parse().ok());
    assert!(Some(step) != *DUE, "a crash was asked for at step {step}");
}
