//! Who is on the table: the player's path, the guards and the cameras, and where they look.

use glam::{Quat, Vec3, Vec4};

use super::framing::Framing;
use crate::game::Stage;
use crate::game::story::{Frame, Sample, Story};
use crate::math::{heading, level};
use crate::scene::{Corner, Scene};
use crate::view::holograms::{self, Projection};
use crate::view::palette;

const FAN_RAYS: u8 = 20;
/// A cone fades out at this fraction of the range in full light.
const CONE_REACH: f32 = 0.75;
const CONE_STRENGTH: f32 = 0.5;
const EYE_HEIGHT: f32 = 1.6;
/// In the level's metres.
const LIFT: Vec3 = Vec3::new(0.0, 0.12, 0.0);
const PATH_STRIDE: f32 = 0.4;
/// On the table.
const PATH_RADIUS: f32 = 0.0022;
const CAMERA_RADIUS: f32 = 0.007;
const DEAD: Vec3 = Vec3::splat(0.1);
/// Of a figure on another storey.
const FAINT: f32 = 0.3;
pub const BRIGHT: f32 = 1.8;

/// Bright as far as the player has come. Walls only dim it.
pub fn draw_path(scene: &mut Scene, story: &Story, framing: &Framing, now: &Frame) {
    let (past, future) =
        story.trail.split_at(story.trail.partition_point(|sample| sample.seconds <= now.seconds));
    let (here, feet) = ([now.player.feet].into_iter(), |sample: &Sample| sample.player.feet);
    let (behind, ahead) = (palette::GO.extend(0.9), palette::NEUTRAL.extend(0.22));
    draw_trail(
        scene,
        framing,
        here.clone().chain(future.iter().map(feet)),
        ahead,
        0.6 * PATH_RADIUS,
    );
    draw_trail(scene, framing, here.chain(past.iter().rev().map(feet)), behind, PATH_RADIUS);
}

fn draw_trail(
    scene: &mut Scene,
    framing: &Framing,
    feet: impl Iterator<Item = Vec3>,
    colour: Vec4,
    radius: f32,
) {
    feet.map(|feet| feet + LIFT).reduce(|from, to| {
        if from.distance(to) < PATH_STRIDE {
            return from;
        }
        if framing.holds(from) && framing.holds(to) {
            let ends = [from, to].map(|end| framing.place(end));
            if framing.is_open(from) {
                scene.line(ends[0], ends[1], radius, colour);
            }
            scene.on_top(|scene| {
                scene.line(ends[0], ends[1], radius, colour.with_w(0.1 * colour.w))
            });
        }
        to
    });
}

/// Whatever figures `draw` adds are outlined where the model hides them.
pub fn through_walls(scene: &mut Scene, draw: impl FnOnce(&mut Scene)) {
    let first = scene.instances.len();
    draw(scene);
    for index in first..scene.instances.len() {
        let shown = scene.instances[index];
        scene.instances.push(shown.outline(shown.highlight * 0.3));
    }
}

/// Returns their cones of sight.
pub fn draw_watchers(
    scene: &mut Scene,
    stage: &Stage,
    framing: &Framing,
    now: &Frame,
) -> Vec<Corner> {
    let (tuning, mut cones) = (&stage.rules.tuning, Vec::new());
    for sentry in &now.guards {
        let colour = sentry.alertness.map_or(DEAD, |state| palette::ALERTNESS[state as usize]);
        let is_open = framing.is_open(sentry.feet);
        if framing.holds(sentry.feet) {
            let head = sentry.feet + Vec3::Y * EYE_HEIGHT;
            let is_roofed = !stage.solids.is_clear(head, head.with_y(head.y.max(framing.cut)));
            let colour = colour * if is_open && !is_roofed { BRIGHT } else { FAINT };
            let projection = Projection { world_from_level: framing.figure(sentry.feet), colour };
            through_walls(scene, |scene| holograms::draw_sentry(scene, projection, sentry));
        }
        if is_open && sentry.alertness.is_some() {
            let cone = Cone {
                eye: sentry.feet + Vec3::Y * EYE_HEIGHT,
                ahead: heading(sentry.gaze_yaw),
                floor: sentry.feet.y,
                degrees: tuning.sight.centre,
                range: tuning.sight.lit_range,
            };
            cones.extend(cone.wash(colour, stage));
        }
    }
    for lens in &now.cameras {
        let below = stage.solids.reach(lens.eye, lens.eye.with_y(stage.bottom()), 0.0);
        let Some(awareness) = lens.awareness.filter(|_| framing.is_open(below)) else { continue };
        let colour = palette::ALERTNESS[(awareness * 3.0).ceil() as usize];
        if framing.holds(lens.eye) {
            scene.dot(framing.place(lens.eye), CAMERA_RADIUS, colour.extend(1.0));
            scene.line(framing.place(lens.eye), framing.place(below), 0.001, colour.extend(0.4));
        }
        let cone = Cone {
            eye: lens.eye,
            ahead: level(lens.gaze).normalize_or(Vec3::NEG_Z),
            floor: below.y,
            degrees: tuning.camera.field,
            range: tuning.camera.lit_range,
        };
        cones.extend(cone.wash(colour, stage));
    }
    cones
}

struct Cone {
    eye: Vec3,
    ahead: Vec3,
    floor: f32,
    degrees: f32,
    range: f32,
}

impl Cone {
    /// A fan on the floor, which walls cut short.
    fn wash(&self, colour: Vec3, stage: &Stage) -> Vec<Corner> {
        let reach = self.range * CONE_REACH;
        let corner = |way: Vec3, distance: f32| Corner {
            position: (self.eye + way * distance).with_y(self.floor) + LIFT,
            colour,
            alpha: CONE_STRENGTH * (1.0 - distance / reach),
            ..Corner::default()
        };
        let ends = (0..=FAN_RAYS).map(|ray| {
            let turn = self.degrees.to_radians() * (f32::from(ray) / f32::from(FAN_RAYS) - 0.5);
            let way = Quat::from_rotation_y(turn) * self.ahead;
            let wall = stage
                .solids
                .ray_where(self.eye, way, reach, |hit| hit.entity.is_none() && !hit.surface.glass);
            corner(way, wall.map_or(reach, |wall| wall.distance))
        });
        let (apex, ends) = (corner(Vec3::ZERO, 0.0), ends.collect::<Vec<_>>());
        ends.array_windows().flat_map(|&[from, to]| [apex, from, to]).collect()
    }
}
