//! How much surface there is near each place. What a surface finds a little way out from itself is
//! what shades its corners.

use glam::{UVec3, Vec3};

use super::lattice::spacing_for;
use crate::math::Bounds;

const FINEST_SPACING: f32 = 0.25;
const MOST_CELLS: f32 = 4_000_000.0;
/// These two are in cells.
const LONGEST_SIDE: f32 = 128.0;
const SAMPLE_SPACING: f32 = 0.6;
/// Each twice as coarse as the one before.
pub const LEVELS: u32 = 2;

pub struct Density {
    pub origin: Vec3,
    pub spacing: f32,
    pub size: UVec3,
    /// Every level, one after another. A wall through the middle of a cell fills it.
    pub cells: Vec<u8>,
}

impl Density {
    pub fn new(bounds: Bounds, triangles: impl Iterator<Item = [Vec3; 3]> + Clone) -> Self {
        let spacing = spacing_for(bounds, FINEST_SPACING, MOST_CELLS);
        let coarsest = 1 << (LEVELS - 1);
        let size = (bounds.size() / spacing)
            .ceil()
            .as_uvec3()
            .map(|side| side.max(1).next_multiple_of(coarsest));
        let mut cells = Vec::new();
        for level in 0..LEVELS {
            let mut grid = Grid::new(size >> level);
            let place = |corner| (corner - bounds.min) / (spacing * (1 << level) as f32) - 0.5;
            triangles.clone().for_each(|corners| grid.add(corners.map(place)));
            cells.extend(grid.areas.iter().map(|area| (area * 255.0) as u8));
        }
        Self { origin: bounds.min, spacing, size, cells }
    }
}

/// Cells have their middles at whole numbers.
struct Grid {
    size: UVec3,
    areas: Vec<f32>,
}

impl Grid {
    fn new(size: UVec3) -> Self {
        Self { size, areas: vec![0.0; size.element_product() as usize] }
    }

    /// Halves a large triangle, so that what is outside all cells is soon left out.
    fn add(&mut self, [a, b, c]: [Vec3; 3]) {
        let last = (self.size - 1).as_vec3();
        if a.max(b).max(c).min_element() < 0.0 || a.min(b).min(c).cmpgt(last).any() {
            return;
        }
        let sides = Vec3::new(b.distance_squared(c), c.distance_squared(a), a.distance_squared(b));
        let [apex, from, to] = [[a, b, c], [b, c, a], [c, a, b]][sides.max_position()];
        if sides.max_element() > LONGEST_SIDE * LONGEST_SIDE {
            let middle = from.midpoint(to);
            self.add([apex, from, middle]);
            return self.add([apex, middle, to]);
        }
        self.sample(apex, [from, to]);
    }

    /// In columns that stand along its longest side.
    fn sample(&mut self, apex: Vec3, [from, to]: [Vec3; 2]) {
        let (along, length) = (to - from).normalize_and_length();
        let foot = (apex - from).dot(along).clamp(0.0, length);
        let up = apex - from - along * foot;
        let (height, columns) = (up.length(), (length / SAMPLE_SPACING).ceil());
        if columns <= 1.0 {
            return self.share_out((apex + from + to) / 3.0, length * height / 2.0);
        }
        for column in 0..columns as u32 {
            let at = length * (column as f32 + 0.5) / columns;
            let share = if at < foot { at / foot } else { (length - at) / (length - foot) };
            let rows = (height * share / SAMPLE_SPACING) as u32 + 1;
            let area = length / columns * height * share / rows as f32;
            for row in 0..rows {
                let risen = share * (row as f32 + 0.5) / rows as f32;
                self.share_out(from + along * at + up * risen, area);
            }
        }
    }

    fn share_out(&mut self, place: Vec3, area: f32) {
        if !(place.cmpge(Vec3::ZERO) & place.cmplt((self.size - 1).as_vec3())).all() {
            return;
        }
        let (cell, UVec3 { x: width, y: height, .. }) = (place.as_uvec3(), self.size);
        let beyond = place - cell.as_vec3();
        for (z, by_z) in [(cell.z, 1.0 - beyond.z), (cell.z + 1, beyond.z)] {
            for (y, by_y) in [(cell.y, 1.0 - beyond.y), (cell.y + 1, beyond.y)] {
                let (index, area) =
                    ((cell.x + width * (y + height * z)) as usize, area * by_y * by_z);
                self.areas[index] += area * (1.0 - beyond.x);
                self.areas[index + 1] += area * beyond.x;
            }
        }
    }
}
