//! What can be seen from one place: which cells, and in which directions within each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use std::sync::Arc;

use glam::Vec3;

use super::windows::Windows;
use super::{Contents, Passage, Queue, Rooms};
use crate::math::{Bounds, Quartet};

/// What is nearer than this may not be drawn, and so hides nothing.
const TOO_NEAR: f32 = 0.06;

/// It may take a hidden thing for seen. It misses only what shows through a bevelled slit.
pub struct Sight {
    rooms: Arc<Rooms>,
    /// The viewer is anywhere within this box, which may hold two eyes.
    viewer: Bounds,
    windows: Vec<Windows>,
    seen: Vec<usize>,
    /// For each cell. Most are not, and this says so without touching their windows.
    is_seen: Vec<bool>,
    /// The cells whose windows have grown since they were last looked out of. The nearest go first, so
    /// that few are looked out of twice.
    waiting: BinaryHeap<Reverse<(u32, usize)>>,
    is_waiting: Vec<bool>,
    queue: Queue,
}

impl Sight {
    /// It sees nothing until it has looked.
    pub fn new(rooms: &Arc<Rooms>) -> Self {
        let count = rooms.count();
        Self {
            rooms: rooms.clone(),
            viewer: Bounds::at(Vec3::ZERO),
            windows: vec![Windows::SHUT; count],
            seen: Vec::with_capacity(count),
            is_seen: vec![false; count],
            waiting: BinaryHeap::with_capacity(count),
            is_waiting: vec![false; count],
            queue: rooms.ways_out.queue(),
        }
    }

    /// Looks through those openings that `may_see` allows.
    pub fn look_from(&mut self, viewer: Bounds, may_see: impl Fn(&Quartet) -> u32) {
        for cell in self.seen.drain(..) {
            (self.windows[cell], self.is_seen[cell]) = (Windows::SHUT, false);
        }
        self.viewer = viewer.grown(1e-3);
        let (rooms, mut queue) = (self.rooms.clone(), std::mem::take(&mut self.queue));
        rooms.each_cell_in(viewer.grown(TOO_NEAR), |cell| self.widen(cell, Windows::WIDE_OPEN));
        while let Some(Reverse((_, cell))) = self.waiting.pop() {
            self.is_waiting[cell] = false;
            let (windows, viewer) = (self.windows[cell], self.viewer);
            let are_seen = |_, boxes: &Quartet| seen_among(boxes, (&windows, viewer), &may_see);
            rooms.ways_out.search(&[cell], &mut queue, are_seen, |number, opening| {
                let Passage { into, axis, is_upward } = Passage::numbered(number);
                let offsets = self.offsets_to(opening);
                if (if is_upward { offsets.max[axis] } else { -offsets.min[axis] }) >= 0.0 {
                    rooms.ways_out.expect(into);
                    self.widen(into, windows.narrowed(offsets));
                }
            });
        }
        self.queue = queue;
    }

    /// Visits what it sees and `may_see` allows, once for each cell that it is seen in. Each box must be
    /// wholly within its cell. What is in a cell that is out of sight is never touched.
    pub fn each_seen(
        &self,
        (contents, queue): (&Contents, &mut Queue),
        may_see: impl Fn(&Quartet) -> u32,
        mut visit: impl FnMut(usize),
    ) {
        let are_seen = |cell: usize, boxes: &Quartet| {
            seen_among(boxes, (&self.windows[cell], self.viewer), &may_see)
        };
        contents.search(&self.seen, queue, are_seen, |number, _| visit(number as usize));
    }

    pub fn sees(&self, bounds: Bounds) -> bool {
        let mut test = |cell| match self.is_seen[cell] && self.sees_in(cell, bounds) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        self.rooms.cuts.visit(self.rooms.root, &bounds, &mut test).is_break()
    }

    /// Whether both see into a box within one cell. It is quicker if `other` sees fewer.
    pub fn shares(&self, other: &Self, bounds: Bounds) -> bool {
        other.seen.iter().any(|&cell| {
            self.is_seen[cell]
                && self.rooms.cells[cell].meets(bounds)
                && self.sees_in(cell, bounds)
                && other.sees_in(cell, bounds)
        })
    }

    /// Whether it sees the part of a box that is in one cell.
    fn sees_in(&self, cell: usize, bounds: Bounds) -> bool {
        self.windows[cell].look_into(self.offsets_to(self.rooms.part_in(cell, bounds)))
    }

    /// From anywhere that the viewer may be, to anywhere in a box.
    fn offsets_to(&self, bounds: Bounds) -> Bounds {
        Bounds { min: bounds.min - self.viewer.max, max: bounds.max - self.viewer.min }
    }

    fn widen(&mut self, cell: usize, by: Windows) {
        let before = self.windows[cell];
        self.windows[cell] = before.joined(&by);
        if self.windows[cell] == before {
            return;
        }
        if !std::mem::replace(&mut self.is_seen[cell], true) {
            self.seen.push(cell);
        }
        if !std::mem::replace(&mut self.is_waiting[cell], true) {
            let away = self.rooms.cells[cell].distance(self.viewer.centre());
            self.waiting.push(Reverse((away.to_bits(), cell)));
        }
    }
}

#[inline(always)]
fn seen_among(
    boxes: &Quartet,
    (windows, viewer): (&Windows, Bounds),
    may_see: impl Fn(&Quartet) -> u32,
) -> u32 {
    match windows.look_into_each(&boxes.offsets_from(viewer)) {
        0 => 0,
        in_line => in_line & may_see(boxes),
    }
}
