//! Valid files, damaged at random, for a parser that must never panic.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

const FEWEST_CASES: u64 = 400;
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "", "0", "-1", "1e39", "1e-45", "nan", "-inf", "4294967296", "99999999999999999999", "true", "null",
    "\"", "'", "[", "]", "{", "}", ",", ";", "=", "#", ".", "/", "\n", "\r", "\t", "\0", "\u{feff}", "한", "İ",
];

/// How long each fuzzer goes on, once it has had its fewest cases.
pub fn fuzzing_time() -> Duration {
    let seconds = std::env::var("OUTCAST_FUZZ_SECONDS").map_or(0, |it| it.parse().unwrap());
    Duration::from_secs(seconds)
}

/// Each case is seeded by its number.
pub fn fuzz<T, E>(samples: &[&[u8]], parse: impl Fn(&[u8]) -> Result<T, E>) {
    assert!(samples.iter().all(|sample| parse(sample).is_ok()), "the samples are sound");
    let (began, mut verdicts, mut failed) = (Instant::now(), [0; 2], Vec::new());
    for case in (0..).take_while(|&case| case < FEWEST_CASES || began.elapsed() < fuzzing_time()) {
        let dice = &mut Pcg32::new(case, 0);
        let mut bytes = samples.choose(dice).unwrap().to_vec();
        match dice.random_range(0..3) {
            0 => damage(&mut bytes, dice),
            _ => (0..dice.random_range(1..4)).for_each(|_| edit(&mut bytes, dice)),
        }
        match catch_unwind(AssertUnwindSafe(|| parse(&bytes).is_ok())) {
            Ok(is_accepted) => verdicts[usize::from(is_accepted)] += 1,
            Err(_) if failed.len() < 5 => failed.push(case),
            Err(_) => break,
        }
    }
    assert!(failed.is_empty(), "in cases {failed:?}");
    println!("{} refused, and {} accepted", verdicts[0], verdicts[1]);
    assert!(verdicts.iter().all(|&count| count > 0), "some are refused, and some get through");
}

/// Replaces a word or a number with an awkward one, or with a piece from elsewhere.
fn edit(bytes: &mut Vec<u8>, dice: &mut Pcg32) {
    let word_at = |place: usize| {
        let is_within = |byte: &&u8| byte.is_ascii_alphanumeric() || b"._-".contains(byte);
        let before = bytes[..place].iter().rev().take_while(is_within).count();
        place - before..place + bytes[place..].iter().take_while(is_within).count()
    };
    let [old, other] = [(); 2].map(|()| word_at(dice.random_range(0..=bytes.len())));
    let new = match dice.random_range(0..5) {
        0 => bytes[other.start..].iter().take(dice.random_range(0..200)).copied().collect(),
        1 | 2 => bytes[other].to_vec(),
        _ => WORDS.choose(dice).unwrap().as_bytes().to_vec(),
    };
    bytes.splice(old, new);
}

pub fn damage(bytes: &mut Vec<u8>, dice: &mut Pcg32) {
    for _ in 0..dice.random_range(1..4) {
        let place = dice.random_range(0..=bytes.len());
        let end = (place + dice.random_range(1..5)).min(bytes.len());
        let extremes = [f32::NAN, f32::INFINITY, f32::MAX, -1e9, 0.0].map(f32::to_le_bytes);
        match dice.random_range(0..10) {
            0 => bytes.truncate(place),
            1 => _ = bytes.splice(place..end, [0xff; 9].into_iter().take(dice.random_range(0..10))),
            2..5 => bytes[place..]
                .iter_mut()
                .zip(extremes[dice.random_range(0..5)])
                .for_each(|(it, new)| *it = new),
            5..8 => {
                bytes[place..end].iter_mut().take(1).for_each(|it| *it = dice.random_range(0..8))
            }
            _ => bytes[place..end].iter_mut().for_each(|it| *it ^= 1 << dice.random_range(0..8)),
        }
    }
}
