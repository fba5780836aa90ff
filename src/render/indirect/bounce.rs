//! The light that reaches each node of the lattice from lit surfaces, and from the sky.

use glam::{UVec3, Vec3, Vec4};

use super::lattice::{Face, Lattice, Way};
use crate::content::lamp::Lamp;
use crate::render::lighting::WHITE_LUX;

const SWEEPS: usize = 24;
const OVER_RELAXATION: f32 = 1.5;
/// Whiter walls than this would keep light bouncing for ever.
const WHITEST: f32 = 0.7;
/// Trim tints what is round it, but never so much that a dark place looks lit.
const GLOW_GAIN: f32 = 2.5;
const BRIGHTEST_GLOW: f32 = 0.8;
/// The share of its colour that trim's light loses, or a room with much trim would be all one hue.
const GLOW_GREYING: f32 = 0.6;
const SUN_METRES: f32 = 1e4;

/// Each node's light is the mean of its six neighbours', where a wall stands in for the neighbour
/// that it hides. So light spreads round corners, and never through anything.
pub struct Bounce {
    pub lattice: Lattice,
    /// For each node, a bit for each way that is open.
    open: Vec<u8>,
    /// One over: six, less what its walls send back.
    share: Vec<f32>,
    /// For each lamp, what the walls that it lights give to their nodes.
    sources: Vec<Vec<(usize, Vec3)>>,
    /// What glowing trim gives to each node, whatever the lamps do.
    glow: Vec<Vec3>,
    sky: Vec<f32>,
    /// Nodes within a solid.
    buried: Vec<UVec3>,
}

impl Bounce {
    pub fn new(
        lattice: Lattice,
        lamps: &[Lamp],
        glowing: impl Iterator<Item = ([Vec3; 3], Vec3)>,
    ) -> Self {
        let (mut open, mut share, mut buried) = (Vec::new(), Vec::new(), Vec::new());
        let mut sources = vec![Vec::new(); lamps.len()];
        for node in lattice.nodes() {
            let (mut ways, mut returned, mut backs) = (0, 0.0, 0);
            for (bit, way) in Way::all().enumerate() {
                let Some(face) = lattice.face(node, way) else {
                    ways |= u8::from(lattice.neighbour(node, way).is_some()) << bit;
                    continue;
                };
                returned += (face.colour.element_sum() / 3.0).clamp(0.0, WHITEST);
                backs += u8::from(face.normal.dot(way.vector()) > 0.0);
                for (lamp, sources) in lamps.iter().zip(&mut sources) {
                    let light = reflected(&lattice, node, way, face, lamp);
                    sources.extend(light.map(|light| (open.len(), light)));
                }
            }
            open.push(ways);
            share.push(1.0 / (6.0 - returned));
            // One back may be that of a wall with no thickness.
            buried.extend((backs > 1).then_some(node));
        }
        Self {
            glow: glow_of(&lattice, glowing),
            sky: open_sky(&lattice),
            lattice,
            open,
            share,
            sources,
            buried,
        }
    }

    /// For each node: the bounced light with those lamps out, and how much of the sky it sees.
    pub fn solve(&self, dark: &[usize]) -> Vec<Vec4> {
        let count = self.lattice.len();
        let (mut given, mut light) = (self.glow.clone(), vec![Vec3::ZERO; count]);
        let lit = self.sources.iter().enumerate().filter(|(lamp, _)| !dark.contains(lamp));
        lit.flat_map(|(_, sources)| sources).for_each(|&(node, source)| given[node] += source);
        let [y, z] = [UVec3::Y, UVec3::Z].map(|step| self.lattice.index(step) as isize);
        let strides = [-1, 1, -y, y, -z, z];
        for sweep in 0..SWEEPS {
            for step in 0..count {
                let node = if sweep % 2 == 0 { step } else { count - 1 - step };
                let (mut sum, mut ways) = (given[node], self.open[node]);
                while ways != 0 {
                    sum += light[node.wrapping_add_signed(strides[ways.trailing_zeros() as usize])];
                    ways &= ways - 1;
                }
                light[node] = light[node].lerp(sum * self.share[node], OVER_RELAXATION);
            }
        }
        let nodes = light.iter().zip(&self.sky);
        self.fill_buried(nodes.map(|(light, &sky)| light.max(Vec3::ZERO).extend(sky)).collect())
    }

    /// The darkness inside a crate would otherwise be blended into what is near it.
    fn fill_buried(&self, mut nodes: Vec<Vec4>) -> Vec<Vec4> {
        let lattice = &self.lattice;
        let brightest = |&node: &UVec3| {
            let around = Way::all().filter_map(|way| lattice.neighbour(node, way));
            around.map(|next| nodes[lattice.index(next)]).fold(Vec4::ZERO, Vec4::max)
        };
        let fillings: Vec<_> = self.buried.iter().map(brightest).collect();
        for (&node, filling) in self.buried.iter().zip(fillings) {
            nodes[lattice.index(node)] = filling * 0.8;
        }
        nodes
    }
}

fn reflected(lattice: &Lattice, node: UVec3, way: Way, face: Face, lamp: &Lamp) -> Option<Vec3> {
    let point = lattice.point(node) + way.vector() * face.along * lattice.spacing;
    let source = if lamp.is_sun() { point - lamp.direction * SUN_METRES } else { lamp.position };
    let falling = lamp.light_at(point);
    if falling == Vec3::ZERO {
        return None;
    }
    let normal = face.normal * -face.normal.dot(way.vector()).signum();
    let slant = (source - point).normalize_or_zero().dot(normal);
    (slant > 0.0 && lattice.sees(node, source)).then(|| face.colour * falling * slant / WHITE_LUX)
}

fn glow_of(lattice: &Lattice, glowing: impl Iterator<Item = ([Vec3; 3], Vec3)>) -> Vec<Vec3> {
    let mut given = vec![Vec3::ZERO; lattice.len()];
    for ([a, b, c], glow) in glowing {
        let glow = glow.lerp(Vec3::splat(glow.element_sum() / 3.0), GLOW_GREYING);
        let (normal, twice_area) = (b - a).cross(c - a).normalize_and_length();
        // Trim is long and thin, so its light is given out along it.
        let [apex, from, to] =
            [[a, b, c], [b, c, a], [c, a, b]].into_iter().fold([a, b, c], |best, next| {
                if next[1].distance(next[2]) < best[1].distance(best[2]) { next } else { best }
            });
        let pieces = (apex.distance(from) / lattice.spacing).ceil().clamp(1.0, 64.0);
        for piece in (0..pieces as u8).map(f32::from) {
            let along = ((piece + 0.5) / pieces).sqrt();
            let point = apex.lerp(from.midpoint(to), along) + normal * 0.05;
            let node = lattice.nearest(point + normal * lattice.spacing / 2.0);
            if lattice.point(node).distance(point) < 2.0 * lattice.spacing
                && lattice.sees(node, point)
            {
                given[lattice.index(node)] +=
                    glow * GLOW_GAIN * twice_area / (2.0 * pieces * lattice.spacing.powi(2));
            }
        }
    }
    given.into_iter().map(|glow| glow.clamp_length_max(BRIGHTEST_GLOW)).collect()
}

/// From the top down: each node sees what the nodes above it, and above its neighbours, do.
fn open_sky(lattice: &Lattice) -> Vec<f32> {
    let mut sky = vec![1.0; lattice.len()];
    let step =
        |node, way| lattice.neighbour(node, way).filter(|_| lattice.face(node, way).is_none());
    let UVec3 { x: width, y: height, z: depth } = lattice.size;
    for y in (0..height - 1).rev() {
        let layer = || (0..width * depth).map(|cell| UVec3::new(cell % width, y, cell / width));
        for node in layer() {
            let above = step(node, Way { axis: 1, is_up: true });
            sky[lattice.index(node)] = above.map_or(0.0, |above| sky[lattice.index(above)]);
        }
        for _ in 0..3 {
            let spread = |node: UVec3| {
                let beside = Way::all().filter(|way| way.axis != 1);
                let beside = beside.map(|way| step(node, way).unwrap_or(node)).chain([node]);
                beside.map(|node| sky[lattice.index(node)]).sum::<f32>() / 5.0
            };
            let spread: Vec<_> = layer().map(spread).collect();
            layer().zip(spread).for_each(|(node, seen)| sky[lattice.index(node)] = seen);
        }
    }
    sky
}
