//! Shapes drawn in lines of light.

use glam::{Vec3, Vec4};

use super::palette;
use crate::game::solids::Solids;
use crate::scene::Scene;

/// A faint beam that widens and fades, to show which way something is looking.
pub fn shaft(scene: &mut Scene, from: Vec3, way: Vec3, length: f32, colour: Vec3, solids: &Solids) {
    const PUFFS: u8 = 10;
    let room = solids.ray(from, way, length).map_or(length, |hit| hit.distance);
    for along in (0..PUFFS)
        .map(|puff| f32::from(puff) / f32::from(PUFFS))
        .take_while(|along| along * length < room)
    {
        let [near, far] =
            [along, along + 0.15].map(|along| from + way * (along * length).min(room));
        scene.line(
            near,
            far,
            0.04 + 0.14 * along * length,
            colour.extend(0.05 * (1.0 - along).powi(2)),
        );
    }
}

/// A pale core in a halo of its colour, so that it is never taken for paint.
pub fn laser(scene: &mut Scene, from: Vec3, to: Vec3, radius: f32, colour: Vec4) {
    scene.line(from, to, 5.0 * radius, colour.with_w(0.16 * colour.w));
    scene.line(from, to, 1.8 * radius, colour);
    scene.line(from, to, 0.5 * radius, colour.lerp(Vec4::ONE, 0.3).with_w(colour.w));
}

/// Adds `fraction` of a circle about `normal`, clockwise from `start`, which is its radius.
pub fn ring(
    scene: &mut Scene,
    centre: Vec3,
    start: Vec3,
    normal: Vec3,
    fraction: f32,
    width: f32,
    colour: Vec4,
) {
    const SEGMENTS: u8 = 32;
    let point = |turn: f32| {
        centre + glam::Quat::from_axis_angle(normal, -std::f32::consts::TAU * turn) * start
    };
    let turns = (0..SEGMENTS).map(|index| f32::from(index) / f32::from(SEGMENTS));
    for turn in turns.take_while(|&turn| turn < fraction) {
        scene.line(
            point(turn),
            point((turn + 1.0 / f32::from(SEGMENTS)).min(fraction)),
            width,
            colour,
        );
    }
}

/// A faint [`ring`], with `fraction` of it drawn again in `colour`.
pub fn dial(
    scene: &mut Scene,
    centre: Vec3,
    start: Vec3,
    normal: Vec3,
    fraction: f32,
    [faint_width, width]: [f32; 2],
    colour: Vec3,
) {
    ring(scene, centre, start, normal, 1.0, faint_width, palette::NEUTRAL.extend(0.3));
    ring(scene, centre, start, normal, fraction, width, colour.extend(1.0));
}
