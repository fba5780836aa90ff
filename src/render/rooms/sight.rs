//! What can be seen from one place: which cells, and in which directions within each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use std::sync::Arc;

use glam::Vec3;

use super::Rooms;
use super::windows::Windows;
use crate::math::Bounds;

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
        }
    }

    /// Looks through those openings that `may_see` allows.
    pub fn look_from(&mut self, viewer: Bounds, may_see: impl Fn(Bounds) -> bool) {
        for cell in self.seen.drain(..) {
            (self.windows[cell], self.is_seen[cell]) = (Windows::SHUT, false);
        }
        self.viewer = viewer.grown(1e-3);
        let rooms = self.rooms.clone();
        rooms.each_cell_in(viewer.grown(TOO_NEAR), |cell| self.widen(cell, Windows::WIDE_OPEN));
        while let Some(Reverse((_, cell))) = self.waiting.pop() {
            self.is_waiting[cell] = false;
            for opening in &rooms.cells[cell].openings {
                let offsets = self.offsets_to(opening.bounds);
                let ahead = offsets.min.dot(opening.outward).max(offsets.max.dot(opening.outward));
                if ahead >= 0.0 && may_see(opening.bounds) {
                    self.widen(opening.into, self.windows[cell].narrowed(offsets));
                }
            }
        }
    }

    pub fn cells(&self) -> &[usize] {
        &self.seen
    }

    pub fn sees(&self, bounds: Bounds) -> bool {
        self.any_cell_in(bounds, |cell| self.sees_in(cell, bounds))
    }

    /// Whether both see into a box within one cell.
    pub fn shares(&self, other: &Self, bounds: Bounds) -> bool {
        self.any_cell_in(bounds, |cell| self.sees_in(cell, bounds) && other.sees_in(cell, bounds))
    }

    /// Whether it sees the part of a box that is in one cell.
    fn sees_in(&self, cell: usize, bounds: Bounds) -> bool {
        self.is_seen[cell] && self.sees_within(cell, self.rooms.part_in(cell, bounds))
    }

    /// For a box that is wholly within the cell.
    #[inline]
    pub fn sees_within(&self, cell: usize, bounds: Bounds) -> bool {
        self.windows[cell].look_into(self.offsets_to(bounds))
    }

    fn any_cell_in(&self, bounds: Bounds, holds: impl Fn(usize) -> bool) -> bool {
        let mut test =
            |cell| if holds(cell) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        self.rooms.root.visit(bounds, &mut test).is_break()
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
            let away = self.rooms.cells[cell].bounds.distance(self.viewer.centre());
            self.waiting.push(Reverse((away.to_bits(), cell)));
        }
    }
}
