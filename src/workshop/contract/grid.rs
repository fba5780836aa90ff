//! The grid that plans are drawn on, and where its cells, walls and corners lie in the world.

use glam::{Affine3A, Vec3};

/// A cell's width, and the height of a storey.
pub const CELL_METRES: f32 = 4.0;
/// From the line between two cells to the face of a wall on it.
const FACE_METRES: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub floor: i32,
    pub z: i32,
    pub x: i32,
}

/// One side of a cell, as seen from inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wall {
    pub cell: Cell,
    pub side: Heading,
}

/// Where four cells meet: the north-west corner of this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Corner(pub Cell);

/// A rectangle of cells on one floor.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub north_west: Cell,
    pub width: i32,
    pub depth: i32,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Self {
        self.right().right()
    }

    pub fn word(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    pub fn direction(self) -> Vec3 {
        [Vec3::NEG_Z, Vec3::X, Vec3::Z, Vec3::NEG_X][self as usize]
    }

    /// A frame whose +Z, the front of a module, has this heading. It is exact.
    pub fn at(self, position: Vec3) -> Affine3A {
        let front = self.direction();
        Affine3A::from_cols(
            Vec3::Y.cross(front).into(),
            Vec3::Y.into(),
            front.into(),
            position.into(),
        )
    }
}

impl Cell {
    pub fn moved(self, x: i32, z: i32) -> Self {
        Self { x: self.x + x, z: self.z + z, ..self }
    }

    pub fn on(self, floor: i32) -> Self {
        Self { floor, ..self }
    }

    pub fn below(self) -> Self {
        self.on(self.floor - 1)
    }

    pub fn beside(self, side: Heading) -> Self {
        let (x, z) = [(0, -1), (1, 0), (0, 1), (-1, 0)][side as usize];
        self.moved(x, z)
    }

    pub fn wall(self, side: Heading) -> Wall {
        Wall { cell: self, side }
    }

    pub fn walls(self) -> [Wall; 4] {
        Heading::ALL.map(|side| self.wall(side))
    }

    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.z - other.z).abs() + (self.floor - other.floor).abs()
    }

    /// On the floor. No furniture ever stands there.
    pub fn middle(self) -> Vec3 {
        Corner(self).position() + Vec3::new(0.5, 0.0, 0.5) * CELL_METRES
    }
}

impl Wall {
    pub fn beyond(self) -> Cell {
        self.cell.beside(self.side)
    }

    pub fn other_face(self) -> Self {
        self.beyond().wall(self.side.opposite())
    }

    pub fn on(self, floor: i32) -> Self {
        self.cell.on(floor).wall(self.side)
    }

    /// The end on the right of someone who faces it.
    pub fn right_end(self) -> Corner {
        let (x, z) = [(1, 0), (1, 1), (0, 1), (0, 0)][self.side as usize];
        Corner(self.cell.moved(x, z))
    }

    /// The middle of its foot, facing into the cell.
    pub fn frame(self) -> Affine3A {
        self.side.opposite().at(self.cell.middle() + self.side.direction() * CELL_METRES / 2.0)
    }

    /// A frame that is `height` up its face, and `out` from it.
    pub fn spot(self, along: f32, height: f32, out: f32) -> Affine3A {
        self.frame() * Affine3A::from_translation(Vec3::new(along, height, FACE_METRES + out))
    }
}

impl Corner {
    pub fn cells(self) -> [Cell; 4] {
        [(0, 0), (-1, 0), (0, -1), (-1, -1)].map(|(x, z)| self.0.moved(x, z))
    }

    /// The cell whose hatch, if it had one, would lie here.
    pub fn hatch_cell(self) -> Cell {
        self.0.moved(-1, -1)
    }

    pub fn position(self) -> Vec3 {
        Vec3::from([self.0.x, self.0.floor, self.0.z].map(|count| count as f32)) * CELL_METRES
    }
}

impl Area {
    pub fn new(north_west: Cell, (width, depth): (i32, i32)) -> Self {
        Self { north_west, width, depth }
    }

    pub fn on(self, floor: i32) -> Self {
        Self { north_west: self.north_west.on(floor), ..self }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.depth).flat_map(move |z| (0..self.width).map(move |x| self.north_west.moved(x, z)))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }
}
