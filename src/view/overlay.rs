//! The overlay for level designers: what guards can see, what they heard, and where they are going.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use super::palette;
use super::shapes::ring;
use crate::game::Game;
use crate::game::event::{Event, EventKind};
use crate::game::guards::Guard;
use crate::game::guards::mind::Alertness;
use crate::game::guards::sight::Watcher;
use crate::input::count_down;
use crate::math::{facing, progress};
use crate::scene::Scene;

const SOUND_SECONDS: f32 = 4.0;
const FAN_RAYS: u8 = 26;
const LIFT: Vec3 = Vec3::new(0.0, 0.08, 0.0);
const SOUND: Vec3 = Vec3::new(1.0, 0.1, 0.9);
const MESH_RANGE: f32 = 25.0;

#[derive(Default)]
pub struct Overlay {
    /// The way that each recent sound took, and how much longer it shows.
    sounds: Vec<(Vec<Vec3>, f32)>,
}

impl Overlay {
    pub fn after_step(&mut self, events: &[Event]) {
        self.sounds.retain_mut(|(_, seconds)| !count_down(seconds));
        for event in events {
            if let EventKind::GuardHears { path, .. } = &event.kind {
                self.sounds.push((path.clone(), SOUND_SECONDS));
            }
        }
    }

    pub fn draw(&self, scene: &mut Scene, game: &Game) {
        let (stage, state) = (&game.stage, &game.state);
        for (path, seconds) in &self.sounds {
            polyline(scene, path.iter().copied(), 0.025, SOUND, (*seconds).min(1.0));
            scene.dot(path[0], 0.12, SOUND.extend((*seconds).min(1.0)));
        }
        for (guard, beat) in
            state.guards.iter().zip(&stage.territory.beats).filter(|(guard, _)| guard.is_alive())
        {
            draw_guard(scene, game, guard);
            beat.stops
                .iter()
                .for_each(|stop| scene.dot(stop.spot.point + LIFT, 0.08, palette::GO.extend(0.6)));
        }
        for camera in state.cameras.iter().filter(|camera| state.fixtures.is_working(camera.entity))
        {
            draw_cone(
                scene,
                game,
                camera.watcher(stage),
                palette::ALERTNESS[(camera.awareness * 3.0).ceil() as usize],
            );
        }
        let rim = stage.territory.mesh.polygons.iter().flat_map(|polygon| polygon.edges());
        for ([from, to], _) in rim.filter(|(_, beyond)| beyond.is_none()) {
            if from.distance(scene.head.position) < MESH_RANGE {
                scene.line(from, to, 0.008, palette::NEUTRAL.extend(0.25));
            }
        }
    }
}

/// What to write over each guard's head.
pub fn labels(game: &Game) -> impl Iterator<Item = (Vec3, String)> {
    game.state.guards.iter().filter(|guard| guard.is_alive()).map(|guard| {
        let (name, mind) = (game.stage.level.name(guard.entity), &guard.mind);
        let task = guard.purpose().map_or("watch", |purpose| purpose.word());
        let words =
            format!("{:?} {:.0}%, {task}", mind.alertness, mind.awareness * 100.0).to_lowercase();
        (guard.eye() + Vec3::Y * 0.75, format!("{name}\n{words}"))
    })
}

fn draw_guard(scene: &mut Scene, game: &Game, guard: &Guard) {
    let (mind, watcher) = (&guard.mind, guard.watcher(&game.stage));
    let colour = palette::ALERTNESS[mind.alertness as usize];
    draw_fan(scene, game, watcher, colour);
    let corners = [guard.legs.feet].into_iter().chain(guard.legs.route.iter().rev().copied());
    polyline(scene, corners.map(|corner| corner + LIFT), 0.025, palette::GO, 0.9);
    let halo = guard.eye() + Vec3::Y * 0.5;
    let to_head = (scene.head.position - halo).normalize_or(Vec3::Z);
    let top = Vec3::Y.reject_from_normalized(to_head).normalize_or(Vec3::X) * 0.16;
    ring(scene, halo, top, to_head, 1.0, 0.008, palette::NEUTRAL.extend(0.4));
    ring(scene, halo, top, to_head, mind.awareness, 0.035, colour.extend(1.0));
    if mind.alertness != Alertness::Unaware {
        // The place that it suspects is often the viewer's own.
        let size = 0.25 * progress(mind.focus.distance(scene.head.position), 0.8, 4.0);
        for arm in Vec3::AXES.map(|axis| axis * size).into_iter().filter(|_| size > 0.0) {
            scene.line(mind.focus - arm, mind.focus + arm, 0.08 * size, colour.extend(1.0));
        }
    }
}

fn draw_fan(scene: &mut Scene, game: &Game, watcher: Watcher, colour: Vec3) {
    let dark_range = game.stage.rules.tuning.sight.dark_range;
    for (field, range, alpha) in [
        (watcher.field, watcher.lit_range, 0.35),
        (watcher.centre, watcher.lit_range, 0.9),
        (watcher.field, dark_range, 0.9),
    ] {
        draw_slice(scene, game, watcher, [field, range], colour.extend(alpha));
    }
}

/// Through a field of view, drawn on the floor.
pub fn draw_slice(
    scene: &mut Scene,
    game: &Game,
    watcher: Watcher,
    [field, range]: [f32; 2],
    colour: glam::Vec4,
) {
    let (ahead, drop) = (watcher.gaze.with_y(0.0).normalize_or(Vec3::NEG_Z), Vec3::NEG_Y * 1.5);
    let ends = (0..=FAN_RAYS).map(|ray| {
        let turn = field.to_radians() * (f32::from(ray) / f32::from(FAN_RAYS) - 0.5);
        sight_line(game, watcher.eye, Quat::from_rotation_y(turn) * ahead, range) + drop
    });
    let apex = [watcher.eye + drop];
    polyline(scene, apex.into_iter().chain(ends).chain(apex), 0.018, colour.truncate(), colour.w);
}

fn draw_cone(scene: &mut Scene, game: &Game, watcher: Watcher, colour: Vec3) {
    let edge = Quat::from_rotation_x(watcher.field.to_radians() / 2.0) * Vec3::NEG_Z;
    let ends = (0..=FAN_RAYS).map(|ray| {
        let way = facing(watcher.gaze)
            * Quat::from_rotation_z(TAU * f32::from(ray) / f32::from(FAN_RAYS))
            * edge;
        sight_line(game, watcher.eye, way, watcher.lit_range)
    });
    let ends: Vec<_> = ends.collect();
    ends.iter().step_by(4).for_each(|&end| scene.line(watcher.eye, end, 0.01, colour.extend(0.35)));
    polyline(scene, ends.into_iter(), 0.018, colour, 0.9);
}

fn sight_line(game: &Game, eye: Vec3, way: Vec3, range: f32) -> Vec3 {
    let hit = game.stage.solids.ray_where(eye, way, range, |hit| !hit.surface.glass);
    eye + way * hit.map_or(range, |hit| hit.distance - 0.05)
}

fn polyline(
    scene: &mut Scene,
    points: impl Iterator<Item = Vec3>,
    radius: f32,
    colour: Vec3,
    alpha: f32,
) {
    points.reduce(|from, to| {
        scene.line(from, to, radius, colour.extend(alpha));
        to
    });
}
