//! Chooses the heights that get a plan.

use std::collections::BTreeMap;

use glam::Vec3;

/// A plan is cut this far above its floor.
const CUT: f32 = 1.3;
const LEAST_APART: f32 = 2.0;
const MOST_STOREYS: usize = 12;
/// A height with less open floor than this many places gets no plan for its own sake.
const FEWEST_PLACES: usize = 160;
/// Things up to this far above a floor are on its plan, if no other floor is nearer.
const TALLEST_STOREY: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Storey {
    pub floor: f32,
    /// The floors of the storeys below and above, or infinite.
    below: f32,
    above: f32,
}

impl Storey {
    pub fn cut(&self) -> f32 {
        self.floor + CUT
    }

    /// Whether a floor that shows under the cut is one that no lower plan shows.
    pub fn owns(&self, height: f32) -> bool {
        height > self.below + CUT
    }

    /// Whether a thing at this height is drawn on it. One on the ceiling still is.
    pub fn holds(&self, height: f32) -> bool {
        (self.below == f32::NEG_INFINITY || height >= self.floor - 0.2) && height < self.above - 0.2
    }

    pub fn meets(&self, lowest: f32, highest: f32) -> bool {
        highest > self.floor + 0.05 && lowest < self.above - 0.3
    }
}

/// Wherever `things` stand, and then wherever else there is much floor.
pub fn find(floors: &[Vec3], things: &[Vec3]) -> Vec<Storey> {
    let mut counts = BTreeMap::<i32, usize>::new();
    floors
        .iter()
        .for_each(|point| *counts.entry((point.y * 10.0).round() as i32).or_default() += 1);
    let mut by_area: Vec<_> =
        counts.into_iter().map(|(at, count)| (at as f32 / 10.0, count)).collect();
    by_area.sort_by_key(|&(_, count)| std::cmp::Reverse(count));

    let mut heights: Vec<f32> = Vec::new();
    let is_under = |floor: f32, thing: &Vec3| (-0.2..TALLEST_STOREY).contains(&(thing.y - floor));
    let is_shown = |heights: &[f32], thing: &Vec3| heights.iter().any(|&it| is_under(it, thing));
    for (enough, apart) in [(usize::MAX, LEAST_APART), (FEWEST_PLACES, TALLEST_STOREY)] {
        for &(floor, count) in &by_area {
            let is_needed = things.iter().any(|it| is_under(floor, it) && !is_shown(&heights, it));
            let is_apart = heights.iter().all(|other| (other - floor).abs() >= apart);
            if is_apart && (count >= enough || is_needed) {
                heights.push(floor);
            }
        }
    }
    for thing in things {
        if !is_shown(&heights, thing) {
            heights.push(thing.y - 0.1);
        }
    }
    heights.truncate(MOST_STOREYS);
    heights.sort_by(f32::total_cmp);
    let padded = [&[f32::NEG_INFINITY], heights.as_slice(), &[f32::INFINITY]].concat();
    padded.array_windows().map(|&[below, floor, above]| Storey { floor, below, above }).collect()
}
