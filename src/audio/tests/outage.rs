//! A device that stops taking sound, and starts again.

use super::*;
use crate::audio::offline::{Rig, cues_only};

#[test]
fn nothing_from_before_or_during_an_outage_is_heard_after_it() {
    let mut rig = Rig::new(&cues_only());
    rig.settle(WAREHOUSE);
    let before = rig.listen(&[shot(LEFT)], 0.1);

    rig.is_plugged_in = false;
    for _ in 0..1_000 {
        rig.listen(&[shot(LEFT), Cue::new(Sound::Alarm, None)], 0.01);
    }
    rig.is_plugged_in = true;
    // The limiter still holds a millisecond or so.
    assert_eq!(rig.listen(&[], 0.3).after(0.002).peak(), 0.0);
    assert_within(rig.listen(&[shot(LEFT)], 0.1).decibels() - before.decibels(), -0.2..0.2);
}

#[test]
fn a_device_with_long_buffers_loses_nothing() {
    let mut rig = Rig::new(&cues_only());
    rig.is_plugged_in = false;
    rig.listen(&[], 0.1);
    rig.listen(&[shot(LEFT)], 0.1);
    rig.is_plugged_in = true;
    assert!(rig.listen(&[], 0.1).peak() > 0.1);
}
