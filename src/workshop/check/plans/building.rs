//! Draws a storey's walls, holds, glass, mirrors, gates and doors.

use glam::{Vec2, Vec3};

use super::canvas::{Canvas, Pen};
use super::{Plan, ink, symbols};
use crate::content::level::{EntityKind, Level, Solid, SurfaceKind};
use crate::content::model::face_normal;
use crate::game::Game;
use crate::game::fixtures::doors::Door;

pub fn draw(canvas: &mut Canvas, Plan { storey, frame }: &Plan, game: &Game) {
    let level = &game.stage.level;
    let fixed = level.solids.iter().filter(|solid| solid.entity.is_none());
    let cuts = fixed.flat_map(|solid| &solid.triangles).filter_map(|it| cut(it, storey.cut()));
    canvas.lines(cuts.map(|ends| ends.map(|end| frame.pixel(end))), symbols::WALL);

    for solid in &level.solids {
        let Some(pen) = special_pen(solid, level) else { continue };
        let is_here = |corners: &&[Vec3; 3]| {
            let heights = Vec3::from(corners.map(|corner| corner.y));
            face_normal(corners).y.abs() < 0.9
                && storey.meets(heights.min_element(), heights.max_element())
        };
        let outlines = solid.triangles.iter().filter(is_here);
        canvas.lines(outlines.map(|&[a, b, c]| [a, b, c, a].map(|it| frame.pixel(it))), pen);
    }
    for door in game.state.fixtures.doors.iter().filter(|door| storey.holds(door.frame.middle().y))
    {
        draw_door(canvas, door, |point| frame.pixel(point));
    }
}

fn special_pen(solid: &Solid, level: &Level) -> Option<Pen> {
    match solid.entity.map(|owner| &level.entities[owner].kind) {
        Some(EntityKind::Door { .. }) => None,
        Some(EntityKind::Gate { .. }) => Some(symbols::GATE),
        _ if solid.surface.glass => Some(symbols::GLASS),
        _ if solid.surface.ricochet => Some(symbols::MIRROR),
        _ => (solid.surface.kind == SurfaceKind::Climb).then_some(symbols::HOLD),
    }
}

/// Where a triangle passes through a height.
fn cut(&[a, b, c]: &[Vec3; 3], height: f32) -> Option<[Vec3; 2]> {
    let crossed =
        [(a, b), (b, c), (c, a)].into_iter().filter(|(p, q)| (p.y > height) != (q.y > height));
    let mut ends = crossed.map(|(p, q)| p.lerp(q, (height - p.y) / (q.y - p.y)));
    Some([ends.next()?, ends.next()?])
}

/// A locked one is drawn shut, and any other open, with the arc of its swing.
fn draw_door(canvas: &mut Canvas, door: &Door, pixel: impl Fn(Vec3) -> Vec2) {
    if door.locked {
        return canvas.line(&door.frame.sill.map(pixel), symbols::LOCKED);
    }
    let [least, most] = door.frame.limits;
    let angle = if most >= -least { most } else { least }.clamp(-1.1, 1.1);
    let arc = (0..=8u8).map(|part| pixel(door.frame.leaf_at(angle * f32::from(part) / 8.0)[1]));
    canvas.line(&arc.collect::<Vec<_>>(), Pen::solid(ink::faded(ink::DOOR, 170), 1.0));
    canvas.line(&door.frame.leaf_at(angle).map(pixel), symbols::DOOR);
}
