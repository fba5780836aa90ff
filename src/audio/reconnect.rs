//! Keeps the mix flowing to a device, and finds another when that one goes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use kira::backend::Renderer;

use crate::fault::Result;

/// Some devices die without a word, but wireless ones are slow to start.
const MOST_IDLE_CHECKS: u32 = 4;

/// What one connection draws its samples from. The mix outlives it.
#[derive(Clone)]
pub struct Feed {
    renderer: Arc<Mutex<Renderer>>,
    was_drawn_on: Arc<AtomicBool>,
    is_lost: Arc<AtomicBool>,
}

impl Feed {
    fn new(renderer: Arc<Mutex<Renderer>>) -> Self {
        Self { renderer, was_drawn_on: Arc::default(), is_lost: Arc::default() }
    }

    pub fn set_sample_rate(&self, sample_rate: u32) {
        if let Ok(mut renderer) = self.renderer.lock() {
            renderer.on_change_sample_rate(sample_rate);
        }
    }

    /// For the audio thread, so it never waits. The lock is only contested between connections.
    pub fn fill(&self, samples: &mut [f32], channels: u16) {
        self.was_drawn_on.store(true, Ordering::Relaxed);
        match self.renderer.try_lock() {
            Ok(mut renderer) => {
                renderer.on_start_processing();
                renderer.process(samples, channels);
            }
            Err(_) => samples.fill(0.0),
        }
    }

    pub fn report_loss(&self) {
        self.is_lost.store(true, Ordering::Relaxed);
    }
}

/// Holds a connection until it fails, then makes another. `rest` waits between checks, and ends
/// all this by returning false.
pub fn keep_connected<Connection>(
    renderer: Renderer,
    mut connect: impl FnMut(Feed) -> Result<Connection>,
    mut rest: impl FnMut() -> bool,
) {
    let renderer = Arc::new(Mutex::new(renderer));
    let mut has_warned = false;
    loop {
        let feed = Feed::new(Arc::clone(&renderer));
        let is_wanted = match connect(feed.clone()) {
            Ok(_connection) => {
                has_warned = false;
                watch(&feed, &mut rest)
            }
            Err(fault) => {
                if !std::mem::replace(&mut has_warned, true) {
                    tracing::warn!("{fault}");
                }
                rest()
            }
        };
        if !is_wanted {
            return;
        }
    }
}

/// Returns when the connection is over, with whether another is wanted.
fn watch(feed: &Feed, rest: &mut impl FnMut() -> bool) -> bool {
    let mut idle_checks = 0;
    while rest() {
        let is_flowing = feed.was_drawn_on.swap(false, Ordering::Relaxed);
        idle_checks = if is_flowing { 0 } else { idle_checks + 1 };
        if idle_checks >= MOST_IDLE_CHECKS || feed.is_lost.load(Ordering::Relaxed) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;
    use crate::audio::offline::{Rig, all_up};
    use crate::fault::Fault;

    /// Acts out one letter between each check and the next: the device is `a`bsent, `p`laying,
    /// `s`talled, or playing but `l`ost. Returns the checks at which a connection was made.
    fn connections(story: &str) -> Vec<usize> {
        let (check, latest, mut made) = (Cell::new(0), RefCell::new(None), Vec::new());
        let state = || story.chars().nth(check.get());
        let connect = |feed: Feed| {
            if state() == Some('a') {
                return Err(Fault::new("no device", "plug one in"));
            }
            made.push(check.get());
            latest.replace(Some(feed));
            Ok(())
        };
        let rest = || {
            if let (Some(letter @ ('p' | 'l')), Some(feed)) = (state(), &*latest.borrow()) {
                let mut samples = [0.0; 512];
                feed.fill(&mut samples, 2);
                assert!(samples.iter().any(|&sample| sample != 0.0), "the score plays on");
                if letter == 'l' {
                    feed.report_loss();
                }
            }
            check.set(check.get() + 1);
            state().is_some()
        };
        let mut rig = Rig::new(&all_up());
        rig.settle(Default::default());
        keep_connected(rig.take_renderer(), connect, rest);
        made
    }

    #[test]
    fn a_device_plugged_in_late_is_found_and_kept() {
        assert_eq!(connections("aaapppppppp"), [3]);
    }

    #[test]
    fn a_lost_device_is_replaced_as_soon_as_there_is_another() {
        assert_eq!(connections("pplpplaaapp"), [0, 3, 9]);
    }

    #[test]
    fn a_device_that_stops_without_a_word_is_reopened_but_a_slow_one_is_not() {
        assert_eq!(connections("ssspsssppsssspp"), [0, 13]);
    }
}
