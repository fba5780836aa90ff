//! What never moves, in batches that follow the rooms, and which of those are seen.

use std::collections::BTreeMap;

use glam::Vec3;

use super::batches::Batch;
use super::rooms::{Contents, Queue, Rooms, Sight};
use crate::content::model::{Vertex, face_normal};
use crate::math::{Bounds, Quartet};

/// Larger batches of scenery are halved, so that a glimpse of a room does not draw all of it.
const MOST_TRIANGLES_IN_A_BATCH: usize = 80;
/// Drawing this many indices that are out of view always costs less than another call.
const BRIDGED_INDICES: u32 = 600;

/// Its batches are in the order of looks and then of cells.
pub struct Scenery {
    pub batches: Vec<Batch>,
    /// The batches that reach into each cell, with the bounds of their parts there.
    contents: Contents,
}

/// Stretches of the scenery, each of which is one draw.
pub struct Runs {
    pub list: Vec<Batch>,
    /// A bit for each batch. They are all clear between uses.
    is_seen: Vec<u64>,
    queue: Queue,
}

impl Scenery {
    pub fn new(batches: Vec<Batch>, rooms: &Rooms) -> Self {
        let mut by_cell = vec![Vec::new(); rooms.count()];
        for (number, batch) in (0..).zip(&batches) {
            rooms.each_cell_in(batch.bounds, |cell| {
                by_cell[cell].push((number, rooms.part_in(cell, batch.bounds)));
            });
        }
        Self { batches, contents: Contents::new(by_cell) }
    }

    pub fn no_runs(&self) -> Runs {
        let count = self.batches.len();
        Runs {
            list: Vec::with_capacity(count),
            is_seen: vec![0; count.div_ceil(64)],
            queue: self.contents.queue(),
        }
    }

    /// Fills `runs` with the batches that are seen.
    pub fn seen(&self, sight: &Sight, may_see: impl Fn(&Quartet) -> u32, runs: &mut Runs) {
        let mark = |number: usize| runs.is_seen[number / 64] |= 1 << (number % 64);
        sight.each_seen((&self.contents, &mut runs.queue), may_see, mark);
        runs.list.clear();
        for (batches, word) in self.batches.chunks(64).zip(&mut runs.is_seen) {
            while *word != 0 {
                runs.list.push(batches[word.trailing_zeros() as usize].clone());
                *word &= *word - 1;
            }
        }
        join(&mut runs.list, 0);
    }
}

/// Joins neighbours in the buffer, with what lies between, until there are no more than `most`, or
/// just one of each look.
pub fn bridge(batches: &mut Vec<Batch>, most: usize) {
    for widest in std::iter::successors(Some(BRIDGED_INDICES), |gap| gap.checked_add(gap / 2)) {
        join(batches, widest);
        if batches.len() <= most {
            return;
        }
    }
}

fn join(batches: &mut Vec<Batch>, widest_gap: u32) {
    batches.dedup_by(|next, run| {
        let gap = next.indices.start.saturating_sub(run.indices.end);
        let joins = next.look == run.look && gap <= widest_gap;
        if joins {
            (run.indices.end, run.bounds) = (next.indices.end, run.bounds.joined(next.bounds));
        }
        joins
    });
}

pub fn bounds_of(triangles: &[[u32; 3]], vertices: &[Vertex]) -> Option<Bounds> {
    Bounds::of(triangles.as_flattened().iter().map(|&index| vertices[index as usize].position))
}

/// A triangle belongs to the cell that it faces into.
pub fn by_cell(
    triangles: &[[u32; 3]],
    vertices: &[Vertex],
    rooms: &Rooms,
    emit: &mut impl FnMut(&[[u32; 3]]),
) {
    let mut cells = BTreeMap::<_, Vec<_>>::new();
    for triangle in triangles {
        let corners = triangle.map(|index| vertices[index as usize].position);
        let in_front = corners.iter().sum::<Vec3>() / 3.0 + face_normal(&corners) * 0.01;
        cells.entry(rooms.cell_at(in_front)).or_default().push(*triangle);
    }
    cells.values_mut().for_each(|triangles| split(triangles, vertices, emit));
}

fn split(triangles: &mut [[u32; 3]], vertices: &[Vertex], emit: &mut impl FnMut(&[[u32; 3]])) {
    if triangles.len() <= MOST_TRIANGLES_IN_A_BATCH {
        // Neighbours share vertices, which the GPU then shades once.
        triangles.sort_unstable();
        return emit(triangles);
    }
    let axis = bounds_of(triangles, vertices).map_or(0, |bounds| bounds.size().max_position());
    let along = |triangle: &[u32; 3]| vertices[triangle[0] as usize].position[axis];
    let middle = triangles.len() / 2;
    triangles.select_nth_unstable_by(middle, |a, b| along(a).total_cmp(&along(b)));
    let (near, far) = triangles.split_at_mut(middle);
    split(near, vertices, emit);
    split(far, vertices, emit);
}
