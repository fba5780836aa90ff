//! Places to stand, a stride apart all over the navigation mesh, and the steps between them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::{IVec2, Vec3, Vec3Swizzles};

use crate::game::Game;
use crate::game::fixtures::doors::Door;
use crate::game::navigation::{NavMesh, Spot};
use crate::math::{Bounds, cross_on_plan, level, nearest_on_plan, plan_distance};

const SPACING: f32 = 0.6;
const LONGEST_STEP: f32 = 0.95;
/// Two places over one another are on different floors if they are this far apart.
const STOREY: f32 = 1.0;
/// Where it stands to open a door, from the sill.
const DOORSTEP: f32 = 0.8;
/// Between the body's middle and a leaf.
const LEAF_ROOM: f32 = 0.4;
/// What passing an open leaf counts for, in metres.
const LEAF_DETOUR: f32 = 30.0;

pub struct Lattice {
    pub places: Vec<Vec3>,
    /// For each place. Every step has its opposite.
    pub steps: Vec<Vec<usize>>,
    pub passages: Vec<Passage>,
}

/// One way through a door.
#[derive(Clone, Copy)]
pub struct Passage {
    pub door: usize,
    pub from: usize,
    /// Before and behind the sill.
    pub through: [Vec3; 2],
    /// Clear of the leaf, and near enough to shut it.
    pub to: usize,
}

impl Lattice {
    pub fn new(game: &Game) -> Self {
        let (level, doors) = (&game.stage.level, &game.state.fixtures.doors);
        // A level with no guards has no mesh of its own.
        let bounds = level.bounds().filter(|_| game.stage.territory.mesh.polygons.is_empty());
        let baked = bounds.and_then(|bounds| NavMesh::bake(level, bounds.grown(2.013)).ok());
        let mesh = baked.as_ref().unwrap_or(&game.stage.territory.mesh);

        let cells = cells(mesh);
        let spots: Vec<(IVec2, Spot)> = (cells.iter())
            .flat_map(|(&cell, spots)| spots.iter().map(move |&spot| (cell.into(), spot)))
            .collect();
        let in_cell = |cell: IVec2| {
            let first = spots.partition_point(|(other, _)| other.to_array() < cell.to_array());
            (first..).zip(spots[first..].iter().take_while(move |(other, _)| *other == cell))
        };
        let mut steps = vec![Vec::new(); spots.len()];
        for (from, &(cell, spot)) in spots.iter().enumerate() {
            let onward = [[1, 0], [0, 1], [1, 1], [1, -1]].map(|way| cell + IVec2::from(way));
            for (to, (_, other)) in onward.into_iter().flat_map(in_cell) {
                let line = [spot.point, other.point];
                if plan_distance(line[0], line[1]) <= LONGEST_STEP
                    && (line[0].y - line[1].y).abs() < STOREY
                    && !doors.iter().any(|door| crosses(door, line))
                    && (spot.polygon == other.polygon || mesh.is_straight(spot, other.point))
                {
                    steps[from].push(to);
                    steps[to].push(from);
                }
            }
        }
        let places = spots.iter().map(|(_, spot)| spot.point).collect();
        let mut lattice = Self { places, steps, passages: Vec::new() };
        let ways = (0..doors.len()).flat_map(|door| [(door, 1.0), (door, -1.0)]);
        lattice.passages =
            ways.filter_map(|(door, side)| lattice.passage(door, side, game)).collect();
        lattice
    }

    fn passage(&self, door: usize, side: f32, game: &Game) -> Option<Passage> {
        let frame = &game.state.fixtures.doors[door].frame;
        let [heel, tip] = frame.sill;
        let out = level(tip - heel).cross(Vec3::Y).normalize_or_zero() * side * DOORSTEP;
        let through = [heel.midpoint(tip) + out, heel.midpoint(tip) - out];
        let is_clear = |place: Vec3| {
            plan_distance(place, frame.hinge) > frame.width() + LEAF_ROOM
                && (place - heel).dot(tip - heel) > LEAF_ROOM * frame.width()
        };
        let from = self.nearest(through[0], game, |_| true)?;
        let to = self.nearest(through[1], game, is_clear);
        Some(Passage { door, from, through, to: to.or(self.nearest(through[1], game, |_| true))? })
    }

    /// One that can be walked straight to, through no door.
    pub fn nearest(&self, point: Vec3, game: &Game, suits: impl Fn(Vec3) -> bool) -> Option<usize> {
        const FURTHEST: f32 = 2.0;
        const KNEE: Vec3 = Vec3::new(0.0, 0.45, 0.0);
        let gap = |&place: &usize| self.places[place].distance(point);
        let mut near: Vec<_> =
            (0..self.places.len()).filter(|place| gap(place) < FURTHEST).collect();
        near.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
        near.into_iter().find(|&index| {
            let place = self.places[index];
            suits(place)
                && self.steps[index].len() > 1
                && !game.state.fixtures.doors.iter().any(|door| crosses(door, [point, place]))
                && game.stage.solids.is_free_of(point + KNEE, place + KNEE, |hit| {
                    hit.entity.is_none() || hit.surface.glass
                })
        })
    }

    /// For each place, what it costs to stand by a door that has been left open.
    pub fn detours(&self, game: &Game) -> Vec<f32> {
        let open =
            game.state.fixtures.doors.iter().filter(|door| door.left_open && !door.is_shut());
        let leaves: Vec<_> = open.map(|door| (door, door.leaf())).collect();
        let detour = |&place: &Vec3| {
            let is_near = |&(door, [heel, tip]): &(&Door, [Vec3; 2])| {
                door.frame.is_on_floor_of(place)
                    && plan_distance(nearest_on_plan(place, heel, tip), place) < LEAF_ROOM + 0.05
            };
            if leaves.iter().any(is_near) { LEAF_DETOUR } else { 0.0 }
        };
        self.places.iter().map(detour).collect()
    }

    pub fn open_passages<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = &'a Passage> {
        self.passages.iter().filter(|passage| !game.state.fixtures.doors[passage.door].locked)
    }

    /// For each place, how far it is to `goal`, and the next place on the way.
    pub fn ways_to(&self, goal: usize, detours: &[f32], game: &Game) -> Vec<Option<(f32, usize)>> {
        let mut ways = vec![None; self.places.len()];
        // The bits of distances sort as the distances do.
        let mut waiting = BinaryHeap::from([Reverse((0, goal, goal))]);
        while let Some(Reverse((bits, place, next))) = waiting.pop() {
            if ways[place].is_some() {
                continue;
            }
            let distance = f32::from_bits(bits);
            ways[place] = Some((distance, next));
            let doors = self.open_passages(game).filter(|passage| passage.to == place);
            for before in self.steps[place].iter().copied().chain(doors.map(|passage| passage.from))
            {
                let further = self.places[before].distance(self.places[place]) + detours[place];
                if ways[before].is_none() {
                    waiting.push(Reverse(((distance + further).to_bits(), before, place)));
                }
            }
        }
        ways
    }
}

fn crosses(door: &Door, line: [Vec3; 2]) -> bool {
    let [heel, tip] = door.frame.sill;
    door.frame.is_on_floor_of(line[0])
        && cross_on_plan(line, [heel.lerp(tip, -0.1), heel.lerp(tip, 1.1)])
}

/// The spot on each floor that is nearest to the middle of each cell.
fn cells(mesh: &NavMesh) -> BTreeMap<[i32; 2], Vec<Spot>> {
    let mut cells: BTreeMap<_, Vec<Spot>> = BTreeMap::new();
    for (index, polygon) in mesh.polygons.iter().enumerate() {
        let Some(bounds) = Bounds::of(polygon.corners.iter().copied()) else { continue };
        let [low, high] =
            [bounds.min, bounds.max].map(|corner| (corner.xz() / SPACING).round().as_ivec2());
        for (x, z) in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |z| (x, z))) {
            let middle = Vec3::new(x as f32, 0.0, z as f32) * SPACING;
            let gap = |spot: &Spot| plan_distance(spot.point, middle);
            let mut spot = mesh.nearest_in(index, middle);
            if gap(&spot) > 0.55 * SPACING {
                continue;
            }
            if !polygon.contains(middle) {
                spot = mesh.nearest_in(index, spot.point.move_towards(polygon.middle(), 0.06));
            }
            let floors = cells.entry([x, z]).or_default();
            match floors.iter_mut().find(|other| (other.point.y - spot.point.y).abs() < STOREY) {
                Some(other) if gap(&spot) < gap(other) => *other = spot,
                Some(_) => {}
                None => floors.push(spot),
            }
        }
    }
    cells
}
