//! Whole-number draws that are the same on every platform, and with every version of `rand`.

use std::ops::RangeInclusive;

use rand::Rng;
use rand_pcg::Pcg32;

use super::Contract;

/// Each has a stream of its own.
#[derive(Clone, Copy)]
pub enum Topic {
    Story,
    Plan,
    Fittings,
}

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(contract: Contract, topic: Topic) -> Self {
        let seed = contract.seed % Contract::SEEDS;
        let key = [seed, contract.size as u32, topic as u32].map(u32::to_le_bytes);
        Self(Pcg32::new(xxhash_rust::xxh3::xxh3_64(key.as_flattened()), 0))
    }

    fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below(range.clone().count()) as i32
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn one_of<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.below(N)]
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let choices = Vec::from_iter(choices);
        let index = self.below(choices.len());
        choices.into_iter().nth(index)
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
