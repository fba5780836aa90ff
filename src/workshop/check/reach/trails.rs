//! Fills in a way's walks and climbs, so that it can be drawn.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::Vec3;

use super::islands::{are_joined, neighbours};
use super::search::Way;
use super::survey::Survey;

/// A stride by a wall or a brink counts as this many, which keeps trails in the open.
const RIM_COST: f32 = 1.6;

/// The points on the floor or the holds that one move passes.
pub struct Leg {
    pub word: &'static str,
    pub points: Vec<Vec3>,
}

/// Trails from one start share a tree, so that they lie together until they part.
pub struct Trails<'a> {
    survey: &'a Survey<'a>,
    /// For each start, and each place of its island: the cost of getting there, and the place before.
    trees: BTreeMap<usize, Vec<(u32, usize)>>,
}

impl<'a> Trails<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        Self { survey, trees: BTreeMap::new() }
    }

    pub fn legs(&mut self, way: &Way) -> Vec<Leg> {
        let (all, mut at, mut legs) = (&self.survey.places.all, way.start, Vec::new());
        for link in &way.links {
            let (from, to) = (&all[link.from], &all[link.to]);
            legs.push(self.across_island(at, link.from));
            legs.push(Leg { word: link.by.word(from, to), points: vec![from.point, to.point] });
            at = link.to;
        }
        legs.push(self.across_island(at, way.end));
        legs
    }

    fn across_island(&mut self, start: usize, end: usize) -> Leg {
        let (survey, all) = (self.survey, &self.survey.places.all);
        let tree = self.trees.entry(start).or_insert_with(|| tree_from(start, survey));
        let back = std::iter::successors(Some(end), |&at| Some(tree[at].1).filter(|_| at != start));
        let mut points: Vec<_> = back.map(|place| all[place].point).collect();
        points.reverse();
        Leg { word: if all[start].is_hold() { "climb" } else { "walk" }, points }
    }
}

fn tree_from(start: usize, Survey { room, places, islands }: &Survey<'_>) -> Vec<(u32, usize)> {
    let mut tree = vec![(u32::MAX, start); places.all.len()];
    let mut waiting = BinaryHeap::from([Reverse((0, start))]);
    tree[start].0 = 0;
    while let Some(Reverse((cost, place))) = waiting.pop() {
        if cost > tree[place].0 {
            continue;
        }
        for next in neighbours(place, places).filter(|&it| islands.of[it] == islands.of[start]) {
            // In the order in which the islands were gathered, so that the answer is the same.
            let [later, earlier] = [place.max(next), place.min(next)].map(|it| &places.all[it]);
            let weight = if places.all[next].is_rim { RIM_COST } else { 1.0 };
            let total = cost + (later.waist.distance(earlier.waist) * weight * 100.0) as u32;
            if total < tree[next].0 && are_joined(later, earlier, room) {
                tree[next] = (total, place);
                waiting.push(Reverse((total, next)));
            }
        }
    }
    tree
}
