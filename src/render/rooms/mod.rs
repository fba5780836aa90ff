//! A level's space, cut along its walls into cells, with the openings between them. It is worked
//! out from the triangles as the level loads, so no level needs marking up.

mod contents;
mod cuts;
mod rect;
mod sight;
#[cfg(test)]
mod tests;
mod walls;
mod windows;

use std::ops::ControlFlow;

use glam::Vec3;

use crate::content::model::Model;
use crate::math::Bounds;
use cuts::{Cuts, Node};
use rect::Rect;
use walls::{BEVEL, Wall};

pub use contents::{Contents, Queue};
pub use sight::Sight;

/// In square metres: a plane with this much wall is always worth a cut.
const LARGE_WALL: f32 = 10.0;
/// One with this much is worth it if it spans a good part of its cell.
const SMALL_WALL: f32 = 1.5;
const GOOD_PART: f32 = 0.3;
const MOST_CELLS: usize = 8192;
const DEEPEST: usize = 64;
/// Between two cells. Any more are taken as one.
const MOST_OPENINGS: usize = 8;
const EVERYWHERE: Bounds = Bounds { min: Vec3::splat(-1e6), max: Vec3::splat(1e6) };

pub struct Rooms {
    cuts: Cuts,
    root: Node,
    cells: Vec<Bounds>,
    /// The openings out of each cell, numbered as a [`Passage`] is.
    ways_out: Contents,
}

/// Space, as far as it has been cut.
#[derive(Default)]
struct Division {
    cuts: Cuts,
    cells: Vec<Cell>,
}

struct Cell {
    bounds: Bounds,
    openings: Vec<(u32, Bounds)>,
}

/// Where an opening leads. It is looked through one way only, as a wall hides from one side only.
struct Passage {
    into: usize,
    axis: usize,
    is_upward: bool,
}

impl Passage {
    fn number(self) -> u32 {
        (self.into << 3 | self.axis << 1) as u32 | u32::from(self.is_upward)
    }

    fn numbered(number: u32) -> Self {
        let number = number as usize;
        Self { into: number >> 3, axis: number >> 1 & 3, is_upward: number & 1 == 1 }
    }
}

impl Rooms {
    pub fn of(level: &Model) -> Self {
        let mut division = Division::default();
        let root = divide(EVERYWHERE, &walls::find(level), 0, &mut division);
        let (cells, openings): (_, Vec<_>) =
            division.cells.into_iter().map(|cell| (cell.bounds, cell.openings)).unzip();
        Self { cuts: division.cuts, root, cells, ways_out: Contents::new(openings) }
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    /// Cells that are near one another have near numbers.
    pub fn cell_at(&self, point: Vec3) -> usize {
        let found = self.cuts.visit(self.root, &Bounds::at(point), &mut ControlFlow::Break);
        found.break_value().unwrap_or(0)
    }

    pub fn part_in(&self, cell: usize, bounds: Bounds) -> Bounds {
        let room = self.cells[cell];
        Bounds { min: bounds.min.max(room.min), max: bounds.max.min(room.max) }
    }

    pub fn each_cell_in(&self, bounds: Bounds, visit: impl FnMut(usize)) {
        self.cuts.each(self.root, bounds, visit);
    }
}

fn divide(bounds: Bounds, walls: &[Wall], depth: usize, division: &mut Division) -> Node {
    let cells = &mut division.cells;
    let has_room = depth < DEEPEST && cells.len() < MOST_CELLS;
    let Some(plane) = best_plane(bounds, walls).filter(|_| has_room) else {
        cells.push(Cell { bounds, openings: Vec::new() });
        return Node::Cell(cells.len() as u16 - 1);
    };
    let (Wall { axis, at, .. }, mut halves) = (plane[0], [bounds; 2]);
    (halves[0].max[axis], halves[1].min[axis]) = (at, at);
    let low_and_high = halves.map(|half| {
        let is_inside = |wall: &&Wall| {
            wall.plane() != plane[0].plane()
                && (half.min[wall.axis]..half.max[wall.axis]).contains(&wall.at)
                && !wall.rect.grown(wall.seam).within(Rect::of(half, wall.axis)).is_empty()
        };
        divide(
            half,
            &walls.iter().filter(is_inside).copied().collect::<Vec<_>>(),
            depth + 1,
            division,
        )
    });
    open_up(Rect::of(bounds, axis), plane, low_and_high, division);
    division.cuts.add(axis, at, low_and_high)
}

/// The walls of the plane that hides the most.
fn best_plane(bounds: Bounds, walls: &[Wall]) -> Option<&[Wall]> {
    let planes = walls.chunk_by(|a, b| a.plane() == b.plane()).filter_map(|plane| {
        let section = Rect::of(bounds, plane[0].axis);
        let area: f32 = plane.iter().map(|wall| wall.rect.within(section).area()).sum();
        let least = (GOOD_PART * section.area()).clamp(SMALL_WALL, LARGE_WALL);
        (area >= least).then_some((area, plane))
    });
    planes.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, plane)| plane)
}

/// Joins the cells on either side of a plane, wherever it has no wall.
fn open_up(section: Rect, plane: &[Wall], [low, high]: [Node; 2], division: &mut Division) {
    let (Wall { axis, at, .. }, Division { cuts, cells }) = (plane[0], division);
    let mut pairs = Vec::new();
    cuts.each(low, section.placed(axis, at), |below| {
        let side = Rect::of(cells[below].bounds, axis);
        cuts.each(high, side.placed(axis, at), |above| {
            pairs.push((below, above, side.within(Rect::of(cells[above].bounds, axis))));
        });
    });
    for (below, above, shared) in pairs.into_iter().filter(|pair| !pair.2.is_empty()) {
        for (from, into, is_upward) in [(below, above, true), (above, below, false)] {
            let facing = plane.iter().filter(|wall| wall.faces_high == (from == above));
            let number = Passage { into, axis, is_upward }.number();
            let opening = |gap: Rect| (number, gap.grown(BEVEL).placed(axis, at));
            cells[from].openings.extend(gaps(shared, facing).into_iter().map(opening));
        }
    }
}

fn gaps<'a>(whole: Rect, walls: impl Iterator<Item = &'a Wall>) -> Vec<Rect> {
    let mut gaps = vec![whole];
    let solids = walls.map(|wall| wall.rect.grown(wall.seam));
    for solid in solids.filter(|solid| !solid.within(whole).is_empty()) {
        gaps = gaps.into_iter().flat_map(|gap| gap.without(solid)).collect();
    }
    if gaps.len() > MOST_OPENINGS {
        return vec![gaps.into_iter().fold(Rect::EMPTY, Rect::joined)];
    }
    gaps
}
