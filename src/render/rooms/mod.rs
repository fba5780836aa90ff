//! A level's space, cut along its walls into cells, with the openings between them. It is worked
//! out from the triangles as the level loads, so no level needs marking up.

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
use rect::Rect;
use walls::{BEVEL, Wall};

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
    root: Node,
    cells: Vec<Cell>,
}

enum Node {
    Cell(usize),
    Cut { axis: usize, at: f32, low_and_high: Box<[Self; 2]> },
}

struct Cell {
    bounds: Bounds,
    openings: Vec<Opening>,
}

/// It is looked through one way only, as a wall hides from one side only.
struct Opening {
    bounds: Bounds,
    outward: Vec3,
    into: usize,
}

impl Rooms {
    pub fn of(level: &Model) -> Self {
        let mut cells = Vec::new();
        Self { root: divide(EVERYWHERE, &walls::find(level), 0, &mut cells), cells }
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    /// Cells that are near one another have near numbers.
    pub fn cell_at(&self, point: Vec3) -> usize {
        let found = self.root.visit(Bounds::at(point), &mut ControlFlow::Break);
        found.break_value().unwrap_or(0)
    }

    pub fn part_in(&self, cell: usize, bounds: Bounds) -> Bounds {
        let room = self.cells[cell].bounds;
        Bounds { min: bounds.min.max(room.min), max: bounds.max.min(room.max) }
    }

    pub fn each_cell_in(&self, bounds: Bounds, visit: impl FnMut(usize)) {
        self.root.each(bounds, visit);
    }
}

impl Node {
    /// Goes through the cells that a box meets or touches.
    fn visit<T>(
        &self,
        bounds: Bounds,
        visit: &mut impl FnMut(usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        match self {
            Self::Cell(cell) => visit(*cell),
            Self::Cut { axis, at, low_and_high } => {
                if bounds.min[*axis] <= *at {
                    low_and_high[0].visit(bounds, visit)?;
                }
                if bounds.max[*axis] >= *at {
                    low_and_high[1].visit(bounds, visit)?;
                }
                ControlFlow::Continue(())
            }
        }
    }

    fn each(&self, bounds: Bounds, mut visit: impl FnMut(usize)) {
        _ = self.visit::<()>(bounds, &mut |cell| {
            visit(cell);
            ControlFlow::Continue(())
        });
    }
}

fn divide(bounds: Bounds, walls: &[Wall], depth: usize, cells: &mut Vec<Cell>) -> Node {
    let has_room = depth < DEEPEST && cells.len() < MOST_CELLS;
    let Some(plane) = best_plane(bounds, walls).filter(|_| has_room) else {
        cells.push(Cell { bounds, openings: Vec::new() });
        return Node::Cell(cells.len() - 1);
    };
    let (Wall { axis, at, .. }, mut halves) = (plane[0], [bounds; 2]);
    (halves[0].max[axis], halves[1].min[axis]) = (at, at);
    let low_and_high = halves.map(|half| {
        let is_inside = |wall: &&Wall| {
            wall.plane() != plane[0].plane()
                && (half.min[wall.axis]..half.max[wall.axis]).contains(&wall.at)
                && !wall.rect.grown(wall.seam).within(Rect::of(half, wall.axis)).is_empty()
        };
        divide(half, &walls.iter().filter(is_inside).copied().collect::<Vec<_>>(), depth + 1, cells)
    });
    open_up(Rect::of(bounds, axis), plane, &low_and_high, cells);
    Node::Cut { axis, at, low_and_high: Box::new(low_and_high) }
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
fn open_up(section: Rect, plane: &[Wall], [low, high]: &[Node; 2], cells: &mut [Cell]) {
    let Wall { axis, at, .. } = plane[0];
    let mut pairs = Vec::new();
    low.each(section.placed(axis, at), |below| {
        let side = Rect::of(cells[below].bounds, axis);
        high.each(side.placed(axis, at), |above| {
            pairs.push((below, above, side.within(Rect::of(cells[above].bounds, axis))));
        });
    });
    for (below, above, shared) in pairs.into_iter().filter(|pair| !pair.2.is_empty()) {
        for (from, into, sign) in [(below, above, 1.0), (above, below, -1.0)] {
            let facing = plane.iter().filter(|wall| wall.faces_high == (from == above));
            cells[from].openings.extend(gaps(shared, facing).into_iter().map(|gap| Opening {
                bounds: gap.grown(BEVEL).placed(axis, at),
                outward: Vec3::AXES[axis] * sign,
                into,
            }));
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
