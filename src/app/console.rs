//! Results go to standard output; everything else goes to standard error, one line each.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::LookupSpan;
use tracing_subscriber::{Layer, Registry};

use crate::fault::Fault;

/// More warnings than this about one file would only bury the first.
const MOST_WARNINGS: usize = 20;
const REMEMBERED_LINES: usize = 50;
/// What follows it is the join code, which is a secret.
pub const INVITATION: &str = "Others join with: outcast join";

static HAS_PRINTED: AtomicBool = AtomicBool::new(false);

static LAST_LINES: Mutex<VecDeque<String>> = Mutex::new(VecDeque::new());

/// Standard error, remembered for a crash's log.
struct Remembering;

impl Write for Remembering {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let mut lines = LAST_LINES.lock().unwrap_or_else(PoisonError::into_inner);
        if lines.len() == REMEMBERED_LINES {
            lines.pop_front();
        }
        lines.push_back(without_the_code(&String::from_utf8_lossy(line)));
        io::stderr().write_all(line).map(|()| line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A crash's log is made to be shared.
fn without_the_code(line: &str) -> String {
    match line.split_once(INVITATION) {
        Some((before, _)) => format!("{before}{INVITATION} (the code is left out)\n"),
        None => line.to_owned(),
    }
}

pub fn last_lines() -> String {
    LAST_LINES.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
}

struct Plain;

impl<S, N> FormatEvent<S, N> for Plain
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
{
    fn format_event(
        &self,
        context: &FmtContext<'_, S, N>,
        mut writer: Writer<'_>,
        event: &Event<'_>,
    ) -> fmt::Result {
        match *event.metadata().level() {
            Level::ERROR => write!(writer, "error: ")?,
            Level::WARN => write!(writer, "warning: ")?,
            _ => {}
        }
        context.format_fields(writer.by_ref(), event)?;
        writeln!(writer)
    }
}

/// `profile` is given every span.
pub fn start(verbose: bool, profile: Option<impl Layer<Registry> + Send + Sync>) {
    let ours = |level| Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    let filter =
        if verbose { ours(Level::DEBUG).with_default(Level::WARN) } else { ours(Level::INFO) };
    let lines = tracing_subscriber::fmt::layer()
        .with_ansi(false)
        .event_format(Plain)
        .with_writer(|| Remembering)
        .log_internal_errors(false);
    let is_span = filter_fn(|it| it.is_span() && it.target().starts_with(env!("CARGO_CRATE_NAME")));
    let spans = profile.map(|profile| profile.with_filter(is_span));
    // A program that embeds the game may have a subscriber already.
    tracing_subscriber::registry().with(spans).with(lines.with_filter(filter)).try_init().ok();
}

pub fn warn_of(faults: &[Fault]) {
    faults.iter().take(MOST_WARNINGS).for_each(|fault| tracing::warn!("{fault}"));
    if faults.len() > MOST_WARNINGS {
        tracing::warn!("and {} more like these.", faults.len() - MOST_WARNINGS);
    }
}

/// A reader that has gone, such as `head`, is no error.
pub fn print(result: &(impl fmt::Display + serde::Serialize), as_json: bool) {
    let text = if as_json {
        serde_json::to_string(result).expect("results are plain data")
    } else {
        result.to_string()
    };
    writeln!(io::stdout(), "{text}").ok();
    HAS_PRINTED.store(true, Ordering::Relaxed);
}

/// `--json` promises one object, also when there is no result to give.
pub fn fail(fault: &Fault, as_json: bool) {
    tracing::error!("{fault}");
    if as_json && !HAS_PRINTED.load(Ordering::Relaxed) {
        print(&serde_json::json!({ "error": fault.to_string() }), true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_join_code_is_not_remembered_for_a_crash() {
        for line in [format!("{INVITATION} sesame\n"), "Ada has joined.\n".to_owned()] {
            Remembering.write_all(line.as_bytes()).unwrap();
        }
        let lines = last_lines();
        assert!(lines.contains("left out)\nAda has joined.\n") && !lines.contains("sesame"));
    }
}
