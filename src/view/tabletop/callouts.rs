//! What is pointed out on the table: goals, sightings and other incidents, with their words.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::Showing;
use super::framing::Framing;
use crate::content::level::{EntityKind, Level};
use crate::game::story::{Incident, Story, Twist};
use crate::math::{Pose, progress};
use crate::scene::{Card, Face, Panel, Scene};
use crate::view::palette::{self, ink};
use crate::view::shapes::ring;

/// An incident's words show for this long.
const TOLD_SECONDS: f32 = 4.0;
const MOST_LABELS: usize = 3;
const LABEL_PIXELS: [u32; 2] = [1100, 150];
/// These are on the table.
const LABEL_SIZE: Vec2 = Vec2::new(0.55, 0.075);
const LABEL_HEIGHT: f32 = 0.32;
const MARK_RADIUS: f32 = 0.012;

/// In linear light, and in sRGB.
pub fn colours(twist: Twist) -> (Vec3, [u8; 3]) {
    match twist {
        Twist::Sighting { .. } => (palette::STOP, ink::STOP),
        Twist::Death | Twist::Alarm => (palette::HOLD, ink::HOLD),
        Twist::Goal => (palette::GO, ink::GO),
    }
}

pub fn draw_goals(scene: &mut Scene, level: &Level, framing: &Framing, table: Pose) {
    for (kind, colour) in [(EntityKind::BombSite, palette::HOLD), (EntityKind::Exit, palette::GO)] {
        for at in
            level.all(kind).map(|(_, goal)| goal.pose.position).filter(|&at| framing.holds(at))
        {
            let (at, up) = (framing.place(at), table.up());
            scene.on_top(|scene| {
                ring(scene, at, table.right() * MARK_RADIUS, up, 1.0, 0.0015, colour.extend(0.7));
                scene.line(at, at + up * 0.05, 0.0015, colour.extend(0.5));
            });
        }
    }
}

/// Those that are past leave a mark.
pub fn draw_incidents(scene: &mut Scene, story: &Story, framing: &Framing, showing: &Showing) {
    let past = story.incidents.iter().rev().filter(|incident| incident.seconds <= showing.seconds);
    let mut labels = 0;
    for incident in past.filter(|incident| framing.holds(incident.at)) {
        let freshness =
            progress(showing.seconds - incident.seconds, TOLD_SECONDS, TOLD_SECONDS - 1.0);
        let at = draw_mark(scene, story, framing, incident, freshness);
        if freshness > 0.0 && labels < MOST_LABELS {
            draw_label(scene, incident, at, showing, labels);
            labels += 1;
        }
    }
}

/// Returns where it is in the world.
fn draw_mark(
    scene: &mut Scene,
    story: &Story,
    framing: &Framing,
    incident: &Incident,
    freshness: f32,
) -> Vec3 {
    let colour = colours(incident.twist).0.extend(0.35 + 0.65 * freshness);
    let (Twist::Sighting { eye, guard }, Some(then)) = (incident.twist, story.at(incident.seconds))
    else {
        let at = framing.place(incident.at);
        scene.on_top(|scene| scene.dot(at, 0.4 * MARK_RADIUS, colour));
        return at;
    };
    let seen = framing.figure(then.player.feet).transform_point3(incident.at);
    let stand = guard.and_then(|guard| then.guards.get(guard)).map_or(eye, |guard| guard.feet);
    let eye = framing.figure(stand).transform_point3(eye);
    let to_head = (scene.head.position - seen).normalize_or(Vec3::Z);
    scene.on_top(|scene| {
        scene.dot(seen, 0.3 * MARK_RADIUS, colour);
        if freshness > 0.0 {
            let (colour, across) = (colour.with_w(freshness), to_head.any_orthonormal_vector());
            scene.line(eye, seen, 0.0025, colour);
            ring(scene, seen, across * MARK_RADIUS, to_head, 1.0, 0.0015, colour);
        }
    });
    seen
}

/// It floats over the model, on a line from the place. Each `row` is above the last.
fn draw_label(scene: &mut Scene, incident: &Incident, at: Vec3, showing: &Showing, row: usize) {
    let table = showing.table;
    let ((colour, accent), place) = (colours(incident.twist), table.inverse() * at);
    let above = 1.25 * LABEL_SIZE.y * row as f32;
    let middle = Vec3::new(0.3 * place.x, LABEL_HEIGHT, -0.42);
    let pose = Pose::new(table * middle, showing.reading) * Pose::at(Vec3::Y * above);
    let face = Face::Text { title: String::new(), body: incident.words.clone() };
    let card = Arc::new(Card { face, accent, pixels: LABEL_PIXELS });
    scene.panels.push(Panel { card, pose, size: LABEL_SIZE, on_top: true });
    let foot = pose * (Vec3::NEG_Y * LABEL_SIZE.y / 2.0);
    scene.line(at.move_towards(foot, MARK_RADIUS), foot, 0.001, colour.extend(0.4));
}
