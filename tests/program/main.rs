//! Tests of the built program, as its users run it. Those that need more than Rust are marked
//! `ignore` with what they need; `scripts/test` provides it and runs them.

mod bad_input;
mod bench;
mod corpus;
mod corpus_body;
#[cfg(target_os = "linux")]
mod devices;
mod doctor;
#[cfg(target_os = "linux")]
mod faults;
mod guards;
mod headset_runtime;
mod level_check;
#[cfg(target_os = "linux")]
mod oversized;
mod pictures;
mod replays;
mod simulator_window;
#[cfg_attr(
    not(target_os = "linux"),
    expect(dead_code, reason = "some serves only the tests for Linux")
)]
mod support;
#[cfg(target_os = "linux")]
mod together;
