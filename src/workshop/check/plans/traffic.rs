//! Draws what moves on a storey: cameras' sweeps, patrols, and the ways to the objectives.

use glam::{FloatExt, Vec3};

use super::canvas::{Canvas, Pen};
use super::marks::Label;
use super::{Plan, ink, symbols};
use crate::content::level::EntityKind;
use crate::game::Game;
use crate::math::heading;
use crate::workshop::check::reach::Leg;

const SWEEP_RAYS: u8 = 120;
/// Lines are cut to storeys in pieces of this length.
const PIECE: f32 = 0.5;
/// In pixels, between two names of one move.
const NAME_SPACING: f32 = 60.0;

pub fn draw_cameras(canvas: &mut Canvas, Plan { storey, frame }: &Plan, game: &Game) {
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
        let outline: Vec<_> = outline.map(|point| frame.pixel(point)).collect();
        canvas.shape(&outline, ink::faded(ink::CAMERA, 22));
        canvas.line(&outline, Pen::solid(ink::faded(ink::CAMERA, 130), 1.0));
    }
}

pub fn draw_patrols(canvas: &mut Canvas, plan: &Plan, game: &Game) {
    let territory = &game.stage.territory;
    for stops in territory.beats.iter().map(|beat| &beat.stops) {
        // There and back is one line.
        let stretches = if stops.len() == 2 { 1 } else { stops.len() };
        for (from, to) in stops.iter().zip(stops.iter().cycle().skip(1)).take(stretches) {
            let corners = territory.mesh.route(from.spot, to.spot).unwrap_or_default();
            trace(canvas, &[&[from.spot.point], &corners[..]].concat(), symbols::PATROL, plan);
        }
    }
}

/// Returns the names of the moves, other than walking, on the ways to sites and exits.
pub fn draw_ways(canvas: &mut Canvas, plan: &Plan, ways: &[(Pen, Vec<Leg>)]) -> Vec<Label> {
    let mut labels = Vec::<Label>::new();
    for (pen, Leg { word, points }) in
        ways.iter().flat_map(|(pen, legs)| legs.iter().map(|leg| (*pen, leg)))
    {
        let is_named = *word != "walk" && pen.ink != symbols::SIDE_WAY.ink;
        let dashes = symbols::LEAP.dashes.filter(|_| is_named);
        trace(canvas, &rounded(points), Pen { dashes, ..pen }, plan);
        let Some(&start) = points.first().filter(|it| is_named && plan.storey.holds(it.y)) else {
            continue;
        };
        let at = plan.frame.pixel(start);
        if labels.iter().all(|other| other.text != *word || other.at.distance(at) > NAME_SPACING) {
            labels.push(Label { text: (*word).to_owned(), at, ink: pen.ink, clearance: 8.0 });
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
fn trace(canvas: &mut Canvas, points: &[Vec3], pen: Pen, Plan { storey, frame }: &Plan) {
    let pieces = points.array_windows().flat_map(|&[from, to]: &[Vec3; 2]| {
        let count = (from.distance(to) / PIECE).ceil().clamp(1.0, 1000.0);
        (0..count as u32).map(move |piece| from.lerp(to, piece as f32 / count))
    });
    let fine: Vec<_> = pieces.chain(points.last().copied()).collect();
    let runs = fine.split(|point| !storey.holds(point.y + 0.5) && !storey.holds(point.y));
    canvas.lines(runs.map(|run| run.iter().map(|&it| frame.pixel(it)).collect::<Vec<_>>()), pen);
}
