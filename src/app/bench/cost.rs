//! What a piece of work takes from the thread that does it.

use std::ops::Add;

use crate::platform::meters::{allocations, thread_time};

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub ms: f64,
    pub allocations: u64,
}

impl Cost {
    pub fn of<T>(work: impl FnOnce() -> T) -> (Self, T) {
        let (before, began) = (allocations(), thread_time());
        let result = work();
        let ms = (thread_time() - began).as_secs_f64() * 1e3;
        (Self { ms, allocations: allocations() - before }, result)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { ms: self.ms + other.ms, allocations: self.allocations + other.allocations }
    }
}
