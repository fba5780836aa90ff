//! Paints what lies under a storey's cut: the floor by its light, and the insides of solids.

use glam::{DVec2, FloatExt, UVec2, Vec2, Vec3};

use super::canvas::Canvas;
use super::ink::{self, Ink};
use super::layout::Frame;
use super::{Plan, Subject};
use crate::content::level::Level;
use crate::content::model::face_normal;

/// In pixels, between the points at which light is measured.
const METER_SPACING: u32 = 4;
/// Guards judge the light on a body, not on its feet.
const METER_HEIGHT: f32 = 1.0;
/// A step of more than this is outlined.
const LEAST_STEP: f32 = 0.12;
const HATCH_SPACING: u32 = 7;

/// What lies over and under one pixel.
#[derive(Clone, Copy)]
struct Column {
    /// The highest face under the cut.
    floor: f32,
    /// How many solids a ray from the cut leaves, going down and going up.
    depths: [i16; 2],
}

pub fn paint(canvas: &mut Canvas, plan: &Plan, subject: &Subject<'_>) {
    let Plan { storey, frame } = plan;
    let Subject { game, search, spread, .. } = subject;
    let (size, columns) = (frame.size, columns_of(plan, &game.stage.level));
    let column =
        |at: UVec2| columns[(at.y.min(size.y - 1) * size.x + at.x.min(size.x - 1)) as usize];
    let floor_at = |at: UVec2| {
        let Column { floor, depths } = column(at);
        let is_open = storey.owns(floor) && depths.iter().any(|&depth| depth <= 0);
        is_open.then(|| frame.point(at.as_vec2(), floor))
    };
    let meters = size / METER_SPACING + 2;
    let light = |floor: Vec3| {
        let raised = floor + Vec3::Y * METER_HEIGHT;
        let body = game.stage.solids.reach(floor + Vec3::Y * 0.05, raised, 0.1);
        game.state.fixtures.light_at(body, &game.stage)
    };
    let readings: Vec<_> = grid(meters).map(|it| floor_at(it * METER_SPACING).map(light)).collect();

    for (at, pixel) in grid(size).zip(canvas.pixels()) {
        let Column { floor, depths } = column(at);
        let is_edge = [UVec2::X, UVec2::Y]
            .map(|next| column(at + next).floor)
            .iter()
            .any(|next| (next - floor).abs() > LEAST_STEP + 0.5 / frame.pixels_a_metre);
        let is_hatched = (at.x + at.y) % HATCH_SPACING == 0;
        let flat = match floor_at(at) {
            Some(point) if is_hatched && spread.misses(point, &search.survey) => ink::UNREACHED,
            Some(point) => shade(blend(&readings, meters.x, at).unwrap_or_else(|| light(point))),
            None if depths.iter().all(|&depth| depth > 0) => ink::FILLING,
            None if floor.is_finite() => ink::BELOW,
            None => ink::VOID,
        };
        *pixel = if is_edge && flat != ink::FILLING { outlined(flat) } else { flat };
    }
}

fn grid(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| UVec2::new(x, y)))
}

/// Among those of the four nearest readings that were taken.
fn blend(readings: &[Option<f32>], width: u32, at: UVec2) -> Option<f32> {
    let (corner, part) =
        (at / METER_SPACING, (at % METER_SPACING).as_vec2() / METER_SPACING as f32);
    let (mut sum, mut weights) = (0.0, 0.0);
    for next in grid(UVec2::splat(2)) {
        let weight = (1.0 - (next.as_vec2() - part).abs()).element_product();
        if let Some(light) = readings[((corner.y + next.y) * width + corner.x + next.x) as usize] {
            (sum, weights) = (sum + light * weight, weights + weight);
        }
    }
    (weights > 0.0).then(|| sum / weights)
}

fn shade(light: f32) -> Ink {
    ink::LIGHT[(light * (ink::LIGHT.len() - 1) as f32).round() as usize]
}

fn outlined(flat: Ink) -> Ink {
    let lighter =
        |channel: usize| f32::from(flat[channel]).lerp(f32::from(ink::WALL[channel]), 0.22);
    [lighter(0) as u8, lighter(1) as u8, lighter(2) as u8, 255]
}

/// One for each pixel, in rows.
fn columns_of(Plan { storey, frame }: &Plan, level: &Level) -> Vec<Column> {
    let empty = Column { floor: f32::NEG_INFINITY, depths: [0; 2] };
    let mut columns = vec![empty; frame.size.element_product() as usize];
    let fixed = level.solids.iter().filter(|solid| solid.entity.is_none());
    for corners in fixed.flat_map(|solid| &solid.triangles) {
        let normal = face_normal(corners);
        if normal.y.abs() < 1e-3 {
            continue;
        }
        for at in covered(corners, frame) {
            let point = frame.point(at.as_vec2(), 0.0);
            let height = (corners[0] - point).dot(normal) / normal.y;
            let column = &mut columns[(at.y * frame.size.x + at.x) as usize];
            let is_over = height > storey.cut();
            let depth = &mut column.depths[usize::from(is_over)];
            *depth = depth.saturating_add(if is_over == (normal.y > 0.0) { 1 } else { -1 });
            if !is_over {
                column.floor = column.floor.max(height);
            }
        }
    }
    columns
}

/// The pixels of a triangle. Two that share an edge share none.
fn covered(corners: &[Vec3; 3], frame: &Frame) -> impl Iterator<Item = UVec2> {
    let mut corners = corners.map(|corner| frame.pixel(corner));
    corners.sort_by(|a: &Vec2, b| a.y.total_cmp(&b.y));
    let [top, middle, bottom] = corners.map(|corner| corner.as_dvec2());
    let between =
        |from: f64, to: f64, most: u32| (from.ceil() as u32)..(to.ceil() as u32).min(most);
    let size = frame.size;
    between(top.y, bottom.y, size.y).flat_map(move |row| {
        let y = f64::from(row);
        let crossing = |a: DVec2, b: DVec2| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        let long = crossing(top, bottom);
        let short = if y < middle.y { crossing(top, middle) } else { crossing(middle, bottom) };
        between(long.min(short), long.max(short), size.x).map(move |x| UVec2::new(x, row))
    })
}
