//! Finds a way through the air, a little in each step.
//!
//! It is A* on a lattice that is never built: a move is tested only when its turn comes. Open space
//! is crossed in coarse strides. Only where one is blocked are the fine lines beside it tried, to
//! thread a gap.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::{IVec3, Vec3};

use super::airspace::Airspace;

const CELL: f32 = 0.22;
const COARSE: i32 = 4;
/// The way found may be this many times too long. Flying cuts its corners anyway.
const GREED: f32 = 1.5;
/// In moves tested. Trying all the lines beside a blocked one costs about this many.
const WORK_IN_A_STEP: u32 = 120;
const WORK_OF_THREADING: u32 = 5;
const MOST_STEPS: u32 = 400;

type Cell = [i32; 3];

#[derive(Clone, Debug)]
pub struct Search {
    origin: Vec3,
    goal: Vec3,
    /// The bits of a score, the point, and the one that it would be reached from.
    waiting: BinaryHeap<Reverse<(u32, Cell, Cell)>>,
    /// How far each point is by the way found, and the one before it.
    reached: BTreeMap<Cell, (f32, Cell)>,
    steps: u32,
}

pub enum Progress {
    Searching,
    /// The corners after the origin, ending with the goal.
    Found(Vec<Vec3>),
    Failed,
}

impl Search {
    pub fn new(origin: Vec3, goal: Vec3) -> Self {
        let waiting = BinaryHeap::from([Reverse((0, [0; 3], [0; 3]))]);
        Self { origin, goal, waiting, reached: BTreeMap::new(), steps: 0 }
    }

    pub fn advance(&mut self, air: Airspace<'_>) -> Progress {
        self.steps += 1;
        let mut work = 0;
        while work < WORK_IN_A_STEP {
            let Some(Reverse((_, cell, before))) = self.waiting.pop() else {
                return Progress::Failed;
            };
            let (cell, before) = (IVec3::from(cell), IVec3::from(before));
            if self.has_reached(cell) {
                continue;
            }
            work += 1;
            if cell != before && !air.is_flyable(self.point(before), self.point(cell)) {
                work += WORK_OF_THREADING;
                self.thread(before, cell, air);
                continue;
            }
            self.reach(cell, before);
            if air.is_flyable(self.point(cell), self.goal) {
                return Progress::Found(self.way_through(cell));
            }
            self.offer_moves(cell, air);
        }
        if self.steps < MOST_STEPS { Progress::Searching } else { Progress::Failed }
    }

    fn point(&self, cell: IVec3) -> Vec3 {
        self.origin + cell.as_vec3() * CELL
    }

    fn has_reached(&self, cell: IVec3) -> bool {
        self.reached.contains_key(&cell.to_array())
    }

    fn flown(&self, cell: IVec3, before: IVec3) -> f32 {
        let so_far = self.reached.get(&before.to_array()).map_or(0.0, |&(flown, _)| flown);
        so_far + self.point(before).distance(self.point(cell))
    }

    fn reach(&mut self, cell: IVec3, before: IVec3) {
        let way = (self.flown(cell, before), before.to_array());
        self.reached.entry(cell.to_array()).or_insert(way);
    }

    fn offer(&mut self, cell: IVec3, before: IVec3) {
        if !self.has_reached(cell) {
            let score = self.flown(cell, before) + GREED * self.point(cell).distance(self.goal);
            // The bits of numbers that are not negative sort as the numbers do.
            self.waiting.push(Reverse((score.to_bits(), cell.to_array(), before.to_array())));
        }
    }

    /// Once through a gap it goes back on to the coarse lattice, or it would search a second one.
    fn offer_moves(&mut self, cell: IVec3, air: Airspace<'_>) {
        let coarse = (cell + COARSE / 2).div_euclid(IVec3::splat(COARSE)) * COARSE;
        if coarse != cell && air.is_flyable(self.point(cell), self.point(coarse)) {
            return self.offer(coarse, cell);
        }
        for way in IVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
            self.offer(cell + way * (COARSE - cell.dot(way).rem_euclid(COARSE)), cell);
        }
    }

    /// Offers the nearest line beside a blocked move that is open, and leads somewhere new.
    fn thread(&mut self, from: IVec3, to: IVec3, air: Airspace<'_>) {
        let axis = (to - from).abs().max_position();
        let [across, up] = [1, 2].map(|turn| IVec3::AXES[(axis + turn) % 3]);
        let shifts = [0, 1, -1, 2, -2];
        let mut beside =
            shifts.into_iter().flat_map(|a| shifts.map(|b| across * a + up * b)).skip(1);
        let is_open = |&shift: &IVec3| {
            let [start, end] = [from, to].map(|cell| self.point(cell + shift));
            air.is_flyable(start, end)
                && !self.has_reached(to + shift)
                && air.is_flyable(self.point(from), start)
        };
        if let Some(shift) = beside.find(is_open) {
            self.reach(from + shift, from);
            self.offer(to + shift, from + shift);
        }
    }

    fn way_through(&self, last: IVec3) -> Vec<Vec3> {
        let back = std::iter::successors(Some(last.to_array()), |cell| Some(self.reached[cell].1));
        let mut way: Vec<_> =
            back.take_while(|&cell| cell != [0; 3]).map(|cell| self.point(cell.into())).collect();
        way.reverse();
        way.push(self.goal);
        way
    }
}
