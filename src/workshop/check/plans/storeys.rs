//! Chooses the heights that get a plan, and lays the plans out on the page.

use std::collections::BTreeMap;

use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};

use crate::math::Bounds;

/// A plan is cut this far above its floor.
const CUT: f32 = 1.3;
const LEAST_APART: f32 = 2.0;
const MOST_STOREYS: usize = 12;
/// A height with less than this share of all the floor gets no plan for its own sake.
const LEAST_SHARE: f32 = 0.04;
/// Things up to this far above a floor are on its plan, if no other floor is nearer.
const TALLEST_STOREY: f32 = 3.0;

/// In metres, round what is drawn.
const MARGIN: f32 = 2.5;
const PAGE_PIXELS: f32 = 2_600_000.0;
const PAGE_SHAPE: f32 = 1.4;
const LONGEST_PANEL_SIDE: f32 = 2400.0;
const MOST_PIXELS_A_METRE: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Storey {
    pub floor: f32,
    /// The floors of the storeys below and above, or infinite.
    below: f32,
    above: f32,
}

/// The same for every storey, so that they can be compared.
pub struct Layout {
    pub columns: u32,
    pub panel: UVec2,
    pub pixels_a_metre: f32,
    corner: Vec2,
}

impl Storey {
    pub fn cut(&self) -> f32 {
        self.floor + CUT
    }

    /// Whether a floor that shows under the cut is one that no lower plan shows.
    pub fn owns(&self, height: f32) -> bool {
        height > self.below + CUT
    }

    /// Whether a thing at this height is drawn on it. One on the ceiling still is.
    pub fn holds(&self, height: f32) -> bool {
        (self.below == f32::NEG_INFINITY || height >= self.floor - 0.2) && height < self.above - 0.2
    }

    pub fn meets(&self, lowest: f32, highest: f32) -> bool {
        highest > self.floor + 0.05 && lowest < self.above - 0.3
    }
}

/// Where there is most floor, and wherever else an objective is.
pub fn find(floors: impl Iterator<Item = Vec3>, objectives: &[Vec3]) -> Vec<Storey> {
    let mut counts = BTreeMap::<i32, usize>::new();
    floors.for_each(|point| *counts.entry((point.y * 10.0).round() as i32).or_default() += 1);
    let least = counts.values().sum::<usize>() as f32 * LEAST_SHARE;
    let mut by_area: Vec<_> =
        counts.into_iter().map(|(at, count)| (at as f32 / 10.0, count)).collect();
    by_area.sort_by_key(|&(_, count)| std::cmp::Reverse(count));

    let mut heights: Vec<f32> = Vec::new();
    let is_under = |floor: f32, thing: &Vec3| (-0.2..TALLEST_STOREY).contains(&(thing.y - floor));
    let is_shown = |heights: &[f32], thing: &Vec3| heights.iter().any(|&it| is_under(it, thing));
    for (floor, count) in by_area {
        let is_needed = objectives.iter().any(|it| is_under(floor, it) && !is_shown(&heights, it));
        let is_apart = heights.iter().all(|other| (other - floor).abs() >= LEAST_APART);
        if is_apart && (count as f32 >= least || is_needed) {
            heights.push(floor);
        }
    }
    for thing in objectives {
        if !is_shown(&heights, thing) {
            heights.push(thing.y - 0.2);
        }
    }
    heights.truncate(MOST_STOREYS);
    heights.sort_by(f32::total_cmp);
    let padded = [&[f32::NEG_INFINITY], heights.as_slice(), &[f32::INFINITY]].concat();
    padded.array_windows().map(|&[below, floor, above]| Storey { floor, below, above }).collect()
}

impl Layout {
    pub fn new(shown: Bounds, storeys: usize) -> Self {
        let (shown, storeys) = (shown.grown(MARGIN), storeys.max(1) as u32);
        let size = shown.size().xz();
        let page = |columns: u32| size * UVec2::new(columns, storeys.div_ceil(columns)).as_vec2();
        let misfit = |&columns: &u32| {
            let waste = (columns * storeys.div_ceil(columns)) as f32 / storeys as f32;
            (page(columns).x / page(columns).y / PAGE_SHAPE).ln().abs() + 2.0 * waste
        };
        let columns = (1..=storeys).min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or(1);
        let pixels_a_metre = (PAGE_PIXELS / page(columns).element_product())
            .sqrt()
            .min(LONGEST_PANEL_SIDE / size.max_element())
            .min(MOST_PIXELS_A_METRE);
        let panel = (size * pixels_a_metre).as_uvec2().max(UVec2::ONE);
        Self { columns, panel, pixels_a_metre, corner: shown.min.xz() }
    }

    /// -Z is up the page.
    pub fn pixel(&self, point: Vec3) -> Vec2 {
        (point.xz() - self.corner) * self.pixels_a_metre
    }

    pub fn point(&self, pixel: Vec2, height: f32) -> Vec3 {
        let point = pixel / self.pixels_a_metre + self.corner;
        Vec3::new(point.x, height, point.y)
    }
}
