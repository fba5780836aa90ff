//! Ctrl-C, which ends a command in good order.

use std::sync::atomic::{AtomicBool, Ordering};

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// A second one is for when the runtime has hung.
pub fn catch() {
    ctrlc::set_handler(|| {
        if HAS_COME.swap(true, Ordering::Relaxed) {
            std::process::exit(1)
        }
    })
    .ok();
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
