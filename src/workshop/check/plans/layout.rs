//! Fits the plans to one scale, and packs them on the page.

use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};

use crate::math::Bounds;

/// In metres, round what is drawn.
const BORDER: f32 = 2.5;
const PIXELS_IN_ALL: f32 = 2_300_000.0;
const LONGEST_SIDE: f32 = 2400.0;
const MOST_PIXELS_A_METRE: f32 = 30.0;
/// Its width over its height, at best.
const PAGE_SHAPE: f32 = 1.1;

/// The part of the level that one plan shows.
#[derive(Clone, Copy)]
pub struct Frame {
    pub size: UVec2,
    pub pixels_a_metre: f32,
    corner: Vec2,
}

impl Frame {
    pub fn all(shown: &[Bounds]) -> Vec<Self> {
        let shown = shown.iter().map(|bounds| bounds.grown(BORDER));
        let sizes = shown.clone().map(|bounds| bounds.size().xz());
        let area: f32 = sizes.clone().map(Vec2::element_product).sum();
        let longest = sizes.map(Vec2::max_element).fold(0.0, f32::max);
        let pixels_a_metre =
            (PIXELS_IN_ALL / area).sqrt().min(LONGEST_SIDE / longest).min(MOST_PIXELS_A_METRE);
        let frame = |bounds: Bounds| {
            let size = (bounds.size().xz() * pixels_a_metre).as_uvec2().max(UVec2::ONE);
            Self { size, pixels_a_metre, corner: bounds.min.xz() }
        };
        shown.map(frame).collect()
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

/// The corner of each rectangle and the size of the whole, at whichever width wastes least.
pub fn pack(sizes: &[UVec2], least_width: u32) -> (Vec<UVec2>, UVec2) {
    let used: u32 = sizes.iter().map(|size| size.element_product()).sum();
    let misfit = |whole: UVec2| {
        let whole = whole.max(UVec2::X * least_width);
        let waste = whole.as_vec2().element_product() / used as f32;
        (whole.x as f32 / whole.y as f32 / PAGE_SHAPE).ln().abs() + 2.0 * waste
    };
    let runs = (1..=sizes.len()).flat_map(|length| sizes.windows(length));
    let packings = runs.map(|run| packed_within(sizes, run.iter().map(|size| size.x).sum()));
    packings.min_by(|a, b| misfit(a.1).total_cmp(&misfit(b.1))).unwrap_or_default()
}

/// Each goes as high up as it can, and then as far left.
fn packed_within(sizes: &[UVec2], width: u32) -> (Vec<UVec2>, UVec2) {
    let (mut corners, mut whole) = (Vec::<UVec2>::new(), UVec2::ZERO);
    for &size in sizes {
        let placed = || corners.iter().zip(sizes).map(|(&min, &size)| (min, min + size));
        let corner_at = |left: u32| {
            let over = placed().filter(|(min, max)| min.x < left + size.x && left < max.x);
            UVec2::new(left, over.map(|(_, max)| max.y).max().unwrap_or(0))
        };
        let lefts = placed().map(|(_, max)| max.x).filter(|left| left + size.x <= width);
        let free = lefts.chain([0]).map(corner_at);
        let corner = free.min_by_key(|corner| (corner.y, corner.x)).unwrap_or_default();
        corners.push(corner);
        whole = whole.max(corner + size);
    }
    (corners, whole)
}
