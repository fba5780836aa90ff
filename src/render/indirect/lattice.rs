//! Points spread evenly through a level, and the walls that come between neighbours.

use glam::{UVec3, Vec2, Vec3};

use crate::content::model::face_normal;
use crate::math::Bounds;

const FINEST_SPACING: f32 = 0.75;
const MOST_NODES: f32 = 160_000.0;
/// Keeps nodes off floors and walls, which are built at round numbers.
const OFF_ROUND: f32 = 0.4137;

pub struct Lattice {
    pub origin: Vec3,
    pub spacing: f32,
    pub size: UVec3,
    /// For each node and each axis, the wall toward the next node, counted from 1.
    edges: Vec<[u32; 3]>,
    /// As seen from the lower node, and from the higher.
    walls: Vec<[Face; 2]>,
}

#[derive(Clone, Copy)]
pub struct Face {
    /// How far along its edge, 0 to 1.
    pub along: f32,
    pub normal: Vec3,
    pub colour: Vec3,
}

/// One of the six ways from a node to a neighbour.
#[derive(Clone, Copy)]
pub struct Way {
    pub axis: usize,
    pub is_up: bool,
}

impl Way {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..6).map(|way| Self { axis: way / 2, is_up: way % 2 == 1 })
    }

    pub fn vector(self) -> Vec3 {
        Vec3::AXES[self.axis] * if self.is_up { 1.0 } else { -1.0 }
    }
}

impl Lattice {
    pub fn new(bounds: Bounds, triangles: impl Iterator<Item = ([Vec3; 3], Vec3)>) -> Self {
        let spacing = spacing_for(bounds, FINEST_SPACING, MOST_NODES);
        let size = (bounds.size() / spacing).ceil().as_uvec3() + 2;
        let mut lattice = Self {
            origin: bounds.min - OFF_ROUND * spacing,
            spacing,
            size,
            edges: vec![[0; 3]; size.element_product() as usize],
            walls: Vec::new(),
        };
        for (corners, colour) in triangles {
            (0..3).for_each(|axis| lattice.cut_edges(axis, corners, colour));
        }
        lattice
    }

    fn cut_edges(&mut self, axis: usize, corners: [Vec3; 3], colour: Vec3) {
        let (normal, [u, v]) = (face_normal(&corners), [(axis + 1) % 3, (axis + 2) % 3]);
        if normal[axis].abs() < 1e-3 {
            return;
        }
        let corners = corners.map(|corner| self.place_of(corner));
        let [a, b, c] = corners.map(|corner| Vec2::new(corner[u], corner[v]));
        let first = a.min(b).min(c).ceil().as_uvec2();
        let end = (a.max(b).max(c).floor() + 1.0).as_uvec2();
        let area = (b - a).perp_dot(c - a);
        for row in first.y..end.y.min(self.size[v]) {
            for column in first.x..end.x.min(self.size[u]) {
                let line = Vec2::new(column as f32, row as f32);
                let share = |from: Vec2, to: Vec2| (from - line).perp_dot(to - line) / area;
                let shares = Vec3::new(share(b, c), share(c, a), share(a, b));
                let depth = shares.dot(corners.map(|corner| corner[axis]).into());
                // A little over the edge, so that no line slips through a seam.
                if shares.min_element() < -1e-4
                    || !(0.0..(self.size[axis] - 1) as f32).contains(&depth)
                {
                    continue;
                }
                let mut node = UVec3::ZERO;
                (node[axis], node[u], node[v]) = (depth as u32, column, row);
                self.cut(self.index(node), axis, Face { along: depth.fract(), normal, colour });
            }
        }
    }

    fn cut(&mut self, node: usize, axis: usize, face: Face) {
        let number = &mut self.edges[node][axis];
        if *number == 0 {
            self.walls.push([face; 2]);
            *number = self.walls.len() as u32;
        }
        let [low, high] = &mut self.walls[*number as usize - 1];
        if face.along < low.along {
            *low = face;
        }
        if face.along > high.along {
            *high = face;
        }
    }

    pub fn len(&self) -> usize {
        self.edges.len()
    }

    /// In the order of their indices.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = UVec3> + use<> {
        let UVec3 { x, y, z } = self.size;
        (0..x * y * z).map(move |index| UVec3::new(index % x, index / x % y, index / (x * y)))
    }

    pub fn index(&self, node: UVec3) -> usize {
        (node.x + self.size.x * (node.y + self.size.y * node.z)) as usize
    }

    pub fn point(&self, node: UVec3) -> Vec3 {
        self.origin + node.as_vec3() * self.spacing
    }

    fn place_of(&self, point: Vec3) -> Vec3 {
        (point - self.origin) / self.spacing
    }

    /// `None` at the lattice's side.
    pub fn neighbour(&self, mut node: UVec3, Way { axis, is_up }: Way) -> Option<UVec3> {
        node[axis] = node[axis].wrapping_add_signed(if is_up { 1 } else { -1 });
        (node[axis] < self.size[axis]).then_some(node)
    }

    /// Both sides of what lies between a node and the next one up an axis.
    pub fn wall(&self, node: UVec3, axis: usize) -> Option<&[Face; 2]> {
        self.walls.get((self.edges[self.index(node)][axis] as usize).checked_sub(1)?)
    }

    /// What a node sees first, with `along` measured from that node.
    pub fn face(&self, node: UVec3, way: Way) -> Option<Face> {
        if way.is_up {
            return self.wall(node, way.axis).map(|&[low, _]| low);
        }
        let &[_, high] = self.wall(self.neighbour(node, way)?, way.axis)?;
        Some(Face { along: 1.0 - high.along, ..high })
    }

    pub fn nearest(&self, point: Vec3) -> UVec3 {
        self.place_of(point).round().as_uvec3().min(self.size - 1)
    }

    /// Whether steps along the edges can follow the line to a point, or out of the lattice.
    pub fn sees(&self, mut node: UVec3, point: Vec3) -> bool {
        let line = self.place_of(point) - node.as_vec3();
        let (length, mut gone) = (line.abs(), Vec3::ZERO);
        loop {
            let next_turn = (gone + 0.5) / length;
            let axis = next_turn.min_position();
            if next_turn[axis] > 1.0 {
                return true;
            }
            let way = Way { axis, is_up: line[axis] > 0.0 };
            match (self.face(node, way), self.neighbour(node, way)) {
                (Some(face), _) if gone[axis] + face.along < length[axis] => return false,
                // The wall is just beyond the point, as a lamp's ceiling is.
                (Some(_), _) => {}
                (None, Some(next)) => node = next,
                (None, None) => return true,
            }
            gone[axis] += 1.0;
        }
    }
}

/// The finest that keeps to about `most` cells, and that any GPU's 3D texture can hold.
pub fn spacing_for(bounds: Bounds, finest: f32, most: f32) -> f32 {
    const MOST_ALONG: f32 = 1000.0;
    let size = bounds.size();
    (size.element_product() / most).cbrt().max(size.max_element() / MOST_ALONG).max(finest)
}
