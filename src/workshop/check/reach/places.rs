//! The places where a player can stand or hang, kept in the columns of a grid.

use glam::{IVec2, Vec3, Vec3Swizzles};

use crate::math::Bounds;

const FINEST_SPACING: f32 = 0.5;
/// Beyond this many, the columns grow wider.
const MOST_COLUMNS: f32 = 250_000.0;

#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// On the floor, or on the hold.
    pub point: Vec3,
    /// Where the crouched body fits.
    pub waist: Vec3,
    pub footing: Footing,
    /// It is by a brink or a wall, where moves other than walking begin and end.
    pub is_rim: bool,
    pub cell: IVec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footing {
    Floor,
    /// A floor that can be teleported to.
    Ground,
    Hold,
}

pub struct Places {
    pub all: Vec<Place>,
    pub bounds: Bounds,
    pub spacing: f32,
    size: IVec2,
    columns: Vec<Vec<usize>>,
}

impl Place {
    pub fn is_hold(&self) -> bool {
        self.footing == Footing::Hold
    }
}

impl Places {
    pub fn within(bounds: Bounds) -> Self {
        let extent = bounds.size().xz();
        let spacing = (extent.element_product() / MOST_COLUMNS).sqrt().max(FINEST_SPACING);
        let spacing = spacing.max(extent.max_element() / MOST_COLUMNS);
        let size = (extent / spacing).as_ivec2() + 1;
        let columns = vec![Vec::new(); size.element_product() as usize];
        Self { all: Vec::new(), bounds, spacing, size, columns }
    }

    pub fn cell_of(&self, point: Vec3) -> IVec2 {
        let cell = ((point - self.bounds.min).xz() / self.spacing).floor();
        cell.clamp(-glam::Vec2::ONE, self.size.as_vec2()).as_ivec2()
    }

    pub fn middle_of(&self, cell: IVec2) -> Vec3 {
        let offset = (cell.as_vec2() + 0.5) * self.spacing;
        self.bounds.min + Vec3::new(offset.x, 0.0, offset.y)
    }

    /// Those of a rectangle that lie on the grid.
    pub fn cells(&self, min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> + use<> {
        let (min, max) = (min.max(IVec2::ZERO), max.min(self.size - 1));
        (min.y..=max.y).flat_map(move |row| (min.x..=max.x).map(move |x| IVec2::new(x, row)))
    }

    /// The places in every column within `rings` of a cell.
    pub fn around(&self, cell: IVec2, rings: i32) -> impl Iterator<Item = usize> {
        let cells = self.cells(cell - rings, cell + rings);
        cells.flat_map(|cell| &self.columns[self.column(cell)]).copied()
    }

    /// The places that may be within `range` of a point, on the floor plan.
    pub fn near(&self, point: Vec3, range: f32) -> impl Iterator<Item = usize> {
        self.around(self.cell_of(point), (range / self.spacing).ceil() as i32 + 1)
    }

    /// One that is off the grid is left out.
    pub fn add(&mut self, place: Place) {
        if place.cell.cmpge(IVec2::ZERO).all() && place.cell.cmplt(self.size).all() {
            let column = self.column(place.cell);
            self.columns[column].push(self.all.len());
            self.all.push(place);
        }
    }

    fn column(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}
