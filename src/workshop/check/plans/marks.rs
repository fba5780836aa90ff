//! Draws the symbols of a storey's entities, and finds room for their names.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::canvas::Canvas;
use super::ink::Ink;
use super::symbols::Symbol;
use super::{Plan, Subject};
use crate::content::level::{DeviceKind, Entity, EntityKind};
use crate::fault::printable;
use crate::game::solids::Hit;
use crate::workshop::check::is_weapon_or_bomb;

const TEXT_SIZE: f32 = 15.0;
const HIGHEST_LAMP: f32 = 30.0;

pub struct Label {
    pub text: String,
    pub at: Vec2,
    pub ink: Ink,
    /// The radius of what it names.
    pub clearance: f32,
}

pub fn symbol_of(kind: &EntityKind) -> Option<Symbol> {
    Some(match kind {
        EntityKind::Spawn | EntityKind::DefenderSpawn => Symbol::Spawn,
        EntityKind::BombSite => Symbol::Site,
        EntityKind::Exit => Symbol::Exit,
        EntityKind::Checkpoint => Symbol::Checkpoint,
        EntityKind::Guard { .. } => Symbol::Guard,
        EntityKind::Camera { .. } => Symbol::Camera,
        EntityKind::Target { .. } => Symbol::Target,
        EntityKind::Lamp(lamp) if !lamp.is_sun() => Symbol::Lamp,
        EntityKind::Device { kind: DeviceKind::Switch, .. } => Symbol::Switch,
        EntityKind::Device { kind: DeviceKind::Terminal, .. } => Symbol::Terminal,
        EntityKind::Device { kind: DeviceKind::Alarm, .. } => Symbol::Alarm,
        EntityKind::Item { kind, .. } if is_weapon_or_bomb(*kind) => Symbol::Item,
        _ => return None,
    })
}

/// Returns their labels, the most important first.
pub fn draw(canvas: &mut Canvas, plan: &Plan, subject: &Subject<'_>) -> Vec<Label> {
    let (entities, mut labels) = (&subject.game.stage.level.entities, Vec::new());
    for (symbol, word) in Symbol::ALL {
        for (entity, placed) in entities.iter().enumerate() {
            let is_blamed = subject.blamed.contains(&entity);
            let is_marked =
                symbol_of(&placed.kind) == Some(symbol) || (symbol == Symbol::Fault && is_blamed);
            if !is_marked || !plan.storey.holds(height_of(placed, subject)) {
                continue;
            }
            let at = plan.frame.pixel(placed.pose.position);
            symbol.draw(canvas, at, placed.pose.forward().xz().normalize_or(Vec2::NEG_Y));
            let (text, clearance) = match (symbol, &placed.kind) {
                (Symbol::Fault, _) => (printable(&placed.name), 19.0),
                _ if is_blamed => continue,
                (Symbol::Spawn | Symbol::Exit | Symbol::Site, _) => (word.to_owned(), 15.0),
                (_, EntityKind::Item { kind, .. }) => (kind.word().to_owned(), 8.0),
                _ => continue,
            };
            labels.push(Label { text, at, ink: symbol.ink(), clearance });
        }
    }
    labels.reverse();
    labels
}

/// A lamp belongs to the floor that it hangs over.
fn height_of(placed: &Entity, subject: &Subject<'_>) -> f32 {
    let at = placed.pose.position;
    let stops_light = |hit: &Hit| !hit.surface.passes_light && hit.normal.y > 0.9;
    let floor = || subject.game.stage.solids.ray_where(at, Vec3::NEG_Y, HIGHEST_LAMP, stops_light);
    matches!(placed.kind, EntityKind::Lamp(_)).then(floor).flatten().map_or(at.y, |hit| hit.point.y)
}

/// Each goes on whichever side is free. One with no room is left out.
pub fn write(canvas: &mut Canvas, labels: &[Label]) {
    let square =
        |label: &Label| [label.at - 0.6 * label.clearance, label.at + 0.6 * label.clearance];
    let mut taken: Vec<_> = labels.iter().map(square).collect();
    for Label { text, at, ink, clearance } in labels {
        let half = Vec2::new(canvas.width_of(text, TEXT_SIZE), TEXT_SIZE) / 2.0;
        let sides = [Vec2::X, Vec2::NEG_X, Vec2::NEG_Y, Vec2::Y];
        let mut boxes = sides
            .into_iter()
            .map(|side| *at + side * (half + *clearance))
            .map(|it| [it - half, it + half]);
        let is_free = |[min, max]: &[Vec2; 2]| {
            let meets = |[low, high]: &[Vec2; 2]| min.cmplt(*high).all() && low.cmplt(*max).all();
            min.min_element() >= 0.0 && max.cmple(canvas.size()).all() && !taken.iter().any(meets)
        };
        if let Some(free @ [min, max]) = boxes.find(is_free) {
            canvas.write(text, Vec2::new(min.x, max.y - 0.18 * TEXT_SIZE), TEXT_SIZE, *ink);
            taken.push(free);
        }
    }
}
