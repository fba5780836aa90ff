//! The way to a place that shows least: A* over where the pilot is and when.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec3;

use super::forecast::{Forecast, STEPS_IN_A_BEAT};
use super::lattice::{Lattice, Passage};
use crate::game::Game;
use crate::input::STEP_SECONDS;
use crate::math::level;

/// A stride is one step of the lattice at a sneak, two at a run, or a wait.
const BEATS_IN_A_STRIDE: usize = 2;
const STRIDE_SECONDS: f32 = (BEATS_IN_A_STRIDE as u64 * STEPS_IN_A_BEAT) as f32 * STEP_SECONDS;
/// Opening a door, going through, and shutting it.
const STRIDES_IN_A_PASSAGE: usize = 8;
const LONGEST_RUN: f32 = 1.4;
/// How many seconds it would wait to spare itself a beat in plain view. It makes do with less
/// where no way is found in reasonable time.
const CAUTIONS: [f32; 3] = [150.0, 15.0, 1.5];
const MOST_VISITS: usize = 400_000;
const MOST_STRIDES: usize = 900;
/// In m/s. It is too slow to be sure of the quickest way, which keeps the search short.
const HOPED_SPEED: f32 = 0.9;
/// So that it stands still to wait, and does not pace about.
const EFFORT: f32 = 0.05;

/// The end of a stride or a passage.
#[derive(Clone, Copy)]
pub struct Waypoint {
    pub place: usize,
    pub beat: usize,
    pub passage: Option<Passage>,
}

pub struct Search<'a> {
    pub game: &'a Game,
    pub lattice: &'a Lattice,
    pub forecast: &'a mut Forecast,
    pub detours: &'a [f32],
    /// As [`Lattice::ways_to`] the goal.
    pub ways: &'a [Option<(f32, usize)>],
    /// On each place, once it has been asked for.
    pub lights: Vec<Option<f32>>,
}

struct Visit {
    waypoint: Waypoint,
    cost: f32,
    before: Option<usize>,
    /// It has stayed at the goal for long enough.
    is_last: bool,
}

impl Search<'_> {
    pub fn run(&mut self, start: usize, goal: usize, stay_seconds: f32) -> Option<Vec<Waypoint>> {
        let stay = (stay_seconds / STRIDE_SECONDS).ceil() as usize * BEATS_IN_A_STRIDE;
        CAUTIONS.into_iter().find_map(|caution| self.attempt(caution, start, goal, stay))
    }

    /// `stay` is in beats. `None` if it runs out of visits or of strides.
    fn attempt(
        &mut self,
        caution: f32,
        start: usize,
        goal: usize,
        stay: usize,
    ) -> Option<Vec<Waypoint>> {
        let first = self.forecast.now(self.game) + 1;
        let waypoint = Waypoint { place: start, beat: first, passage: None };
        let mut visits = vec![Visit { waypoint, cost: 0.0, before: None, is_last: false }];
        let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
        let mut is_closed = vec![false; self.lattice.places.len() * MOST_STRIDES];
        let slot = |at: Waypoint| at.place * MOST_STRIDES + (at.beat - first) / BEATS_IN_A_STRIDE;
        let last = first + (MOST_STRIDES - STRIDES_IN_A_PASSAGE) * BEATS_IN_A_STRIDE;
        let mut budget = MOST_VISITS;
        while let Some(Reverse((_, index))) = waiting.pop() {
            let Visit { waypoint: here, cost, is_last, before } = visits[index];
            if is_last {
                let back = std::iter::successors(before, |&visit| visits[visit].before);
                let mut way: Vec<_> = back.map(|visit| visits[visit].waypoint).collect();
                way.reverse();
                tracing::debug!(
                    "a way of {} strides costs {cost:.0} s at caution {caution}",
                    way.len()
                );
                return Some(way);
            }
            if here.beat >= last || std::mem::replace(&mut is_closed[slot(here)], true) {
                continue;
            }
            budget = budget.checked_sub(1)?;
            let mut visit = |waypoint: Waypoint, cost: f32, is_last| {
                let Some((distance, _)) = self.ways[waypoint.place] else { return };
                waiting.push(Reverse(((cost + distance / HOPED_SPEED).to_bits(), visits.len())));
                visits.push(Visit { waypoint, cost, before: Some(index), is_last });
            };
            // What a place costs is found only once it is reached, since most never are.
            let cost = cost + caution * self.danger_at(here.place, here.beat, BEATS_IN_A_STRIDE);
            if here.place == goal {
                visit(here, cost + caution * self.danger_at(goal, here.beat, stay + 1), true);
            }
            for (next, toll) in self.moves_from(here, caution) {
                if !is_closed[slot(next)] {
                    visit(next, cost + toll, false);
                }
            }
        }
        None
    }

    /// With what each costs, in seconds.
    fn moves_from(&mut self, here: Waypoint, caution: f32) -> Vec<(Waypoint, f32)> {
        let Self { lattice, game, detours, .. } = *self;
        let (at, beat) = (lattice.places[here.place], here.beat + BEATS_IN_A_STRIDE);
        let stride = |place: usize| {
            let effort = EFFORT * lattice.places[place].distance(at);
            (Waypoint { place, beat, passage: None }, STRIDE_SECONDS + effort + detours[place])
        };
        let mut moves = vec![stride(here.place)];
        let may_run = self.forecast.is_out_of_earshot(at, beat);
        for &next in &lattice.steps[here.place] {
            moves.push(stride(next));
            let beyond = at.lerp(lattice.places[next], 2.0);
            let is_in_line = |&&further: &&usize| {
                level(lattice.places[further] - beyond).length() < 0.05
                    && level(beyond - at).length() < LONGEST_RUN
            };
            if may_run && detours[next] == 0.0 {
                moves.extend(lattice.steps[next].iter().find(is_in_line).copied().map(stride));
            }
        }
        for &passage in lattice.open_passages(game).filter(|passage| passage.from == here.place) {
            let beat = here.beat + STRIDES_IN_A_PASSAGE * BEATS_IN_A_STRIDE;
            let seconds = STRIDES_IN_A_PASSAGE as f32 * STRIDE_SECONDS;
            let toll = seconds + caution * self.danger_in(passage, here.beat);
            moves.push((Waypoint { place: passage.to, beat, passage: Some(passage) }, toll));
        }
        moves
    }

    fn danger_at(&mut self, place: usize, from: usize, beats: usize) -> f32 {
        let (feet, light) = (self.lattice.places[place], self.light_on(place));
        (from..from + beats).map(|beat| self.forecast.danger(feet, light, None, beat)).sum()
    }

    fn danger_in(&mut self, passage: Passage, from: usize) -> f32 {
        let door = Some(self.game.state.fixtures.doors[passage.door].entity);
        let light = self.light_on(passage.from).max(self.light_on(passage.to));
        let [before, behind] = passage.through;
        let end = self.lattice.places[passage.to];
        let beats = STRIDES_IN_A_PASSAGE * BEATS_IN_A_STRIDE;
        let mut danger = |beat: usize| {
            // Its pace through a door varies, so it counts as being in two places.
            let places = if beat < beats / 2 { [before, behind] } else { [behind, end] };
            let dangers = places.map(|feet| self.forecast.danger(feet, light, door, from + beat));
            dangers[0].max(dangers[1])
        };
        (0..beats).map(&mut danger).sum()
    }

    fn light_on(&mut self, place: usize) -> f32 {
        let (Game { stage, state, .. }, feet) = (self.game, self.lattice.places[place]);
        *self.lights[place].get_or_insert_with(|| {
            let parts = [[0.0, 1.65, 0.0], [0.3, 1.15, 0.3], [-0.3, 1.15, -0.3]];
            let lights = parts.map(|part| state.fixtures.light_at(feet + Vec3::from(part), stage));
            lights.into_iter().fold(0.0, f32::max)
        })
    }
}
