//! Small levels, and a person to play them, for tests.

mod actor;
mod conduct;
mod fuzzing;
mod levels;
mod ordering;
mod table;

use glam::Vec3;
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::content::rules::Rules;

pub use actor::Actor;
pub use conduct::Conduct;
pub use fuzzing::{damage, fuzz, fuzzing_time};
pub use levels::{CLIMB, GROUND, MIRROR, PLAIN};
pub use table::Table;

pub const EYES: f32 = 1.7;

/// The usual rules, with some changed as `--set` changes them.
pub fn rules_with(overrides: &[(&str, &str)]) -> Rules {
    let mut rules = Rules::default();
    overrides.iter().for_each(|(key, value)| rules.set(key, value).unwrap());
    rules
}

/// Tests a property on `cases` values, the same ones every time.
pub fn check<S: Strategy>(cases: u32, values: S, property: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let passed = TestRunner::new(config).run(&values, |value| {
        property(value);
        Ok(())
    });
    passed.unwrap();
}

/// Whether `scripts/soak` is asking for many more cases.
pub fn is_soak() -> bool {
    std::env::var_os("OUTCAST_SOAK").is_some()
}

#[track_caller]
pub fn assert_near(found: impl Into<Vec3>, expected: impl Into<Vec3>, within: f32) {
    let (found, expected) = (found.into(), expected.into());
    assert!(found.distance(expected) <= within, "{found} is not within {within} of {expected}");
}

#[track_caller]
pub fn assert_close(found: f32, expected: f32, within: f32) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}
