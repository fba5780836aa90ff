//! Finds a way through the air, a little in each step.
//!
//! It is A* on a lattice that is never built: a move is tested only when its turn comes. Points of
//! the coarse lattice come first, so that open space is crossed in strides, and the fine one is
//! used only to thread a gap.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::{IVec3, Vec3};

use super::airspace::Airspace;

const CELL: f32 = 0.22;
const COARSE: i32 = 4;
/// In metres, for each coordinate of a point, by its remainder on the coarse lattice.
const RELUCTANCE: [f32; COARSE as usize] = [0.0, 5.0, 2.0, 5.0];
/// The way found may be this many times too long. Flying cuts its corners anyway.
const GREED: f32 = 1.6;
const MOVES_IN_A_STEP: u32 = 80;
const MOST_STEPS: u32 = 240;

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
        for _ in 0..MOVES_IN_A_STEP {
            let Some(Reverse((_, cell, before))) = self.waiting.pop() else {
                return Progress::Failed;
            };
            let (here, from) = (self.point(cell), self.point(before));
            if self.reached.contains_key(&cell) || (cell != before && !air.is_flyable(from, here)) {
                continue;
            }
            let flown =
                self.reached.get(&before).map_or(0.0, |&(flown, _)| flown) + from.distance(here);
            self.reached.insert(cell, (flown, before));
            if air.is_flyable(here, self.goal) {
                return Progress::Found(self.way_through(cell));
            }
            self.offer_moves(cell, flown);
        }
        if self.steps < MOST_STEPS { Progress::Searching } else { Progress::Failed }
    }

    fn point(&self, cell: Cell) -> Vec3 {
        self.origin + IVec3::from(cell).as_vec3() * CELL
    }

    fn offer_moves(&mut self, cell: Cell, flown: f32) {
        for (axis, way) in (0..3).flat_map(|axis| [(axis, 1), (axis, -1)]) {
            let to_coarse = COARSE - (cell[axis] * way).rem_euclid(COARSE);
            for stride in (1..=to_coarse).filter(|&stride| stride <= 2 || stride == to_coarse) {
                let mut next = cell;
                next[axis] += way * stride;
                if self.reached.contains_key(&next) {
                    continue;
                }
                let reluctance: f32 =
                    next.iter().map(|part| RELUCTANCE[part.rem_euclid(COARSE) as usize]).sum();
                let score = flown
                    + stride as f32 * CELL
                    + GREED * self.point(next).distance(self.goal)
                    + reluctance;
                // The bits of numbers that are not negative sort as the numbers do.
                self.waiting.push(Reverse((score.to_bits(), next, cell)));
            }
        }
    }

    fn way_through(&self, last: Cell) -> Vec<Vec3> {
        let back = std::iter::successors(Some(last), |cell| Some(self.reached[cell].1));
        let mut way: Vec<_> =
            back.take_while(|&cell| cell != [0; 3]).map(|cell| self.point(cell)).collect();
        way.reverse();
        way.push(self.goal);
        way
    }
}
