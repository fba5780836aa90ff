//! Draws what moves on a storey: cameras' sweeps, patrols, and the ways to the objectives.

use glam::{FloatExt, Vec3};

use super::canvas::{Canvas, Pen};
use super::marks::Label;
use super::storeys::{Layout, Storey};
use super::{Subject, ink, symbols};
use crate::content::level::EntityKind;
use crate::math::heading;
use crate::workshop::check::reach::Leg;

const SWEEP_RAYS: u8 = 120;
/// Lines are cut to storeys in pieces of this length.
const PIECE: f32 = 0.5;

pub fn draw_cameras(
    canvas: &mut Canvas,
    storey: &Storey,
    Subject { layout, game, .. }: &Subject<'_>,
) {
    for camera in &game.state.cameras {
        let (watcher, placed) =
            (camera.watcher(&game.stage), &game.stage.level.entities[camera.entity]);
        let EntityKind::Camera { sweep, .. } = placed.kind else { continue };
        if !storey.holds(watcher.eye.y) {
            continue;
        }
        let half = (sweep + watcher.field / 2.0).min(180.0).to_radians();
        let rim = (0..=SWEEP_RAYS).map(|ray| {
            let turn = (-half).lerp(half, f32::from(ray) / f32::from(SWEEP_RAYS));
            let (way, range) = (heading(placed.pose.yaw() + turn), watcher.lit_range);
            let wall =
                game.stage.solids.ray_where(watcher.eye, way, range, |hit| !hit.surface.glass);
            watcher.eye + way * wall.map_or(range, |wall| wall.distance)
        });
        let outline = [watcher.eye].into_iter().chain(rim).chain([watcher.eye]);
        let outline: Vec<_> = outline.map(|point| layout.pixel(point)).collect();
        canvas.shape(&outline, ink::faded(ink::CAMERA, 30));
        canvas.line(&outline, Pen::solid(ink::faded(ink::CAMERA, 130), 1.0));
    }
}

pub fn draw_patrols(
    canvas: &mut Canvas,
    storey: &Storey,
    Subject { layout, game, .. }: &Subject<'_>,
) {
    let territory = &game.stage.territory;
    for stops in territory.beats.iter().map(|beat| &beat.stops) {
        // There and back is one line.
        let stretches = if stops.len() == 2 { 1 } else { stops.len() };
        for (from, to) in stops.iter().zip(stops.iter().cycle().skip(1)).take(stretches) {
            let corners = territory.mesh.route(from.spot, to.spot).unwrap_or_default();
            trace(
                canvas,
                &[&[from.spot.point], &corners[..]].concat(),
                symbols::PATROL,
                storey,
                layout,
            );
        }
    }
}

/// Returns the names of the moves, other than walking, on the ways to sites and exits.
pub fn draw_ways(canvas: &mut Canvas, storey: &Storey, subject: &Subject<'_>) -> Vec<Label> {
    let (layout, mut labels) = (&subject.layout, Vec::<Label>::new());
    for Leg { points, .. } in &subject.side_ways {
        trace(canvas, &rounded(points), symbols::SIDE_WAY, storey, layout);
    }
    for Leg { word, points } in &subject.ways {
        let pen = if *word == "walk" { symbols::WAY } else { symbols::LEAP };
        trace(canvas, &rounded(points), pen, storey, layout);
        let Some(&start) = points.first().filter(|it| *word != "walk" && storey.holds(it.y)) else {
            continue;
        };
        let at = layout.pixel(start);
        if labels.iter().all(|other| other.text != *word || other.at.distance(at) > 60.0) {
            labels.push(Label { text: (*word).to_owned(), at, ink: ink::WAY, clearance: 6.0 });
        }
    }
    labels
}

/// Takes the grid's corners off a trail.
fn rounded(points: &[Vec3]) -> Vec<Vec3> {
    let (&[first, .., last], inner) = (points, points.array_windows()) else { return Vec::new() };
    let inner = inner.map(|&[before, here, after]: &[Vec3; 3]| (before + here + after) / 3.0);
    [first].into_iter().chain(inner).chain([last]).collect()
}

/// The parts of a line that are on a storey.
fn trace(canvas: &mut Canvas, points: &[Vec3], pen: Pen, storey: &Storey, layout: &Layout) {
    let pieces = points.array_windows().flat_map(|&[from, to]: &[Vec3; 2]| {
        let count = (from.distance(to) / PIECE).ceil().clamp(1.0, 1000.0);
        (0..count as u32).map(move |piece| from.lerp(to, piece as f32 / count))
    });
    let fine: Vec<_> = pieces.chain(points.last().copied()).collect();
    let runs = fine.split(|point| !storey.holds(point.y + 0.5) && !storey.holds(point.y));
    canvas.lines(runs.map(|run| run.iter().map(|&it| layout.pixel(it)).collect::<Vec<_>>()), pen);
}
