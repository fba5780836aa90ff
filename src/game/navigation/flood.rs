//! How far everywhere nearby is from one spot, by open ways. One pass serves every listener to a
//! sound, or every place that a search might try. Distances come out a little long.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec3;
use smallvec::SmallVec;

use super::{NavMesh, Spot};
use crate::math::nearest_on_plan;

/// A room may be reached through a near shut door and a far open one, and either may be best.
const WAYS_IN: usize = 2;

/// The spots on a way, both ends included.
pub type Way = SmallVec<[Spot; 64]>;

#[derive(Default)]
pub struct Flood {
    entries: Vec<Entry>,
    /// For each polygon, its cheapest entries.
    ways_in: Vec<[Option<u32>; WAYS_IN]>,
    /// The bits of costs that are not negative sort as the costs do.
    waiting: BinaryHeap<Reverse<(u32, u32)>>,
}

#[derive(Clone, Copy)]
struct Entry {
    spot: Spot,
    cost: f32,
    before: Option<u32>,
}

impl NavMesh {
    /// `toll` is the further cost of going from a spot to a point in the same polygon.
    pub fn flood(&self, from: Spot, limit: f32, toll: impl Fn(Spot, Vec3) -> f32) -> Flood {
        let mut flood = Flood::default();
        self.begin_flood(&mut flood, from);
        self.spread(&mut flood, limit, toll, usize::MAX);
        flood
    }

    /// Room for any flood, so that flooding it again asks for no more.
    pub fn dry_flood(&self) -> Flood {
        let edges = self.polygons.iter().flat_map(|polygon| polygon.edges()).count();
        Flood {
            entries: Vec::with_capacity(WAYS_IN * edges + 1),
            ways_in: vec![[None; WAYS_IN]; self.polygons.len()],
            waiting: BinaryHeap::with_capacity(WAYS_IN * edges + 1),
        }
    }

    pub fn begin_flood(&self, Flood { entries, ways_in, waiting }: &mut Flood, from: Spot) {
        entries.clear();
        entries.push(Entry { spot: from, cost: 0.0, before: None });
        ways_in.clear();
        ways_in.resize(self.polygons.len(), [None; WAYS_IN]);
        waiting.clear();
        waiting.push(Reverse((0, 0)));
    }

    /// Takes a flood on, through at most so many entries to polygons.
    pub fn spread(
        &self,
        Flood { entries, ways_in, waiting }: &mut Flood,
        limit: f32,
        toll: impl Fn(Spot, Vec3) -> f32,
        most_entries: usize,
    ) {
        for _ in 0..most_entries {
            let Some(Reverse((_, index))) = waiting.pop() else { return };
            let Entry { spot, cost, before } = entries[index as usize];
            let came_from = |index: u32| {
                entries[index as usize].before.map(|before| entries[before as usize].spot.polygon)
            };
            let is_repeat = ways_in[spot.polygon]
                .iter()
                .flatten()
                .any(|&way| came_from(way) == came_from(index));
            let Some(slot) =
                ways_in[spot.polygon].iter_mut().find(|slot| slot.is_none() && !is_repeat)
            else {
                continue;
            };
            *slot = Some(index);
            let behind = before.map(|before| entries[before as usize].spot.polygon);
            for ([a, b], beyond) in self.polygons[spot.polygon].edges() {
                let Some(polygon) = beyond.filter(|_| beyond != behind) else { continue };
                let point = nearest_on_plan(spot.point, a, b);
                let cost = cost + spot.point.distance(point) + toll(spot, point);
                if cost <= limit && ways_in[polygon][WAYS_IN - 1].is_none() {
                    waiting.push(Reverse((cost.to_bits(), entries.len() as u32)));
                    entries.push(Entry {
                        spot: Spot { polygon, point },
                        cost,
                        before: Some(index),
                    });
                }
            }
        }
    }
}

impl Flood {
    pub fn is_spreading(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn stop(&mut self) {
        self.waiting.clear();
    }

    pub fn distance_to(&self, to: Spot) -> Option<f32> {
        self.best_entry(to, |_, _| 0.0).map(|(cost, _)| cost)
    }

    /// With its cost.
    pub fn way_to(&self, to: Spot, toll: impl Fn(Spot, Vec3) -> f32) -> Option<(f32, Way)> {
        let (cost, last) = self.best_entry(to, toll)?;
        let back =
            std::iter::successors(Some(last), |entry| Some(self.entries[entry.before? as usize]));
        let mut spots: Way = [to].into_iter().chain(back.map(|entry| entry.spot)).collect();
        spots.reverse();
        spots.dedup_by_key(|spot| spot.point);
        Some((cost, spots))
    }

    fn best_entry(&self, to: Spot, toll: impl Fn(Spot, Vec3) -> f32) -> Option<(f32, Entry)> {
        let entries =
            self.ways_in[to.polygon].iter().flatten().map(|&way| self.entries[way as usize]);
        let total = |entry: Entry| {
            (entry.cost + entry.spot.point.distance(to.point) + toll(entry.spot, to.point), entry)
        };
        entries.map(total).min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
