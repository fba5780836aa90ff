//! What can be seen from one place: which cells, and in which directions within each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::Rooms;
use super::rect::Rect;
use crate::math::Bounds;

/// Directions, as a rectangle on each face of a cube round the viewer. The cube is square to the
/// world, like the openings, so however the head is turned these fit them closely.
type Windows = [Rect; 6];

const SHUT: Windows = [Rect::EMPTY; 6];
const WIDE_OPEN: Windows = [Rect { min: Vec2::NEG_ONE, max: Vec2::ONE }; 6];
/// What is nearer than this may not be drawn, and so hides nothing.
const TOO_NEAR: f32 = 0.06;

/// It may take a hidden thing for seen. It misses only what shows through a bevelled slit.
pub struct Sight {
    rooms: Arc<Rooms>,
    /// The viewer is anywhere within this box, which may hold two eyes.
    viewer: Bounds,
    windows: Vec<Windows>,
    seen: Vec<usize>,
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
            windows: vec![SHUT; count],
            seen: Vec::with_capacity(count),
            waiting: BinaryHeap::with_capacity(count),
            is_waiting: vec![false; count],
        }
    }

    /// Looks through those openings that `may_see` allows.
    pub fn look_from(&mut self, viewer: Bounds, may_see: impl Fn(Bounds) -> bool) {
        self.seen.drain(..).for_each(|cell| self.windows[cell] = SHUT);
        self.viewer = viewer.grown(1e-3);
        let rooms = self.rooms.clone();
        rooms.each_cell_in(viewer.grown(TOO_NEAR), |cell| self.widen(cell, WIDE_OPEN));
        while let Some(Reverse((_, cell))) = self.waiting.pop() {
            self.is_waiting[cell] = false;
            for opening in &rooms.cells[cell].openings {
                let offsets = self.offsets_to(opening.bounds);
                let ahead = offsets.min.dot(opening.outward).max(offsets.max.dot(opening.outward));
                if ahead >= 0.0 && may_see(opening.bounds) {
                    let windows = &self.windows[cell];
                    let narrowed = std::array::from_fn(|face| narrowed(windows, face, offsets));
                    self.widen(opening.into, narrowed);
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
    pub fn sees_in(&self, cell: usize, bounds: Bounds) -> bool {
        let (windows, room) = (&self.windows[cell], self.rooms.cells[cell].bounds);
        if *windows == SHUT {
            return false;
        }
        let part = Bounds { min: bounds.min.max(room.min), max: bounds.max.min(room.max) };
        let offsets = self.offsets_to(part);
        (0..6).any(|face| !narrowed(windows, face, offsets).is_empty())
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
        self.windows[cell] = std::array::from_fn(|face| before[face].joined(by[face]));
        if self.windows[cell] == before {
            return;
        }
        if before == SHUT {
            self.seen.push(cell);
        }
        if !std::mem::replace(&mut self.is_waiting[cell], true) {
            let away = self.rooms.cells[cell].bounds.distance(self.viewer.centre());
            self.waiting.push(Reverse((away.to_bits(), cell)));
        }
    }
}

/// The part of one face's window that looks into a box of offsets.
#[inline]
fn narrowed(windows: &Windows, face: usize, offsets: Bounds) -> Rect {
    let (window, axis) = (windows[face], face / 2);
    let (low, high) = (offsets.min[axis], offsets.max[axis]);
    let (near, far) = if face.is_multiple_of(2) { (low, high) } else { (-high, -low) };
    if window.is_empty() || far <= 0.0 {
        return Rect::EMPTY;
    }
    let (Rect { min, max }, [most, least]) =
        (Rect::of(offsets, axis), [near.max(1e-6), far].map(f32::recip));
    let slopes = Rect { min: (min * most).min(min * least), max: (max * most).max(max * least) };
    Some(window.within(slopes)).filter(|it| !it.is_empty()).unwrap_or(Rect::EMPTY)
}
