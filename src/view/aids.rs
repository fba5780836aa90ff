//! What shows where an action will go: the teleport's arc, the beam's preview and the reticle.

use glam::Vec3;

use super::hands::Hands;
use super::{Display, palette, ring};
use crate::content::level::Rounds;
use crate::game::Game;
use crate::game::items::held_pose;
use crate::game::player::Arc;
use crate::game::weapons::muzzle;
use crate::game::weapons::shot::{Shooter, Shot, Victim};
use crate::math::{Pose, Side, Sides};
use crate::scene::Scene;

const MARKER_RADIUS: f32 = 0.3;

pub fn draw(
    scene: &mut Scene,
    game: &Game,
    index: usize,
    hands: &Hands,
    held: Sides<Option<Pose>>,
    display: Display,
) {
    let player = &game.state.players[index];
    if let Some((side, arc)) = &player.aiming {
        draw_arc(scene, arc, hands.aims[*side].position);
    }
    for side in Side::BOTH {
        let Some((item, drawn)) = game.state.held(index, side).zip(held[side]) else { continue };
        let rounds = item
            .cylinder
            .filter(|cylinder| !cylinder.is_open())
            .and_then(|cylinder| cylinder.next_round());
        if let Some(rounds) =
            rounds.filter(|&rounds| rounds == Rounds::Ricochet || display == Display::Headset)
        {
            // From the hand, not from the gun as drawn: recoil does not move the next shot.
            let gun = held_pose(item.kind, hands.grips[side], hands.aims[side]);
            let muzzle = muzzle(gun, hands.grips[side].position, &game.stage.solids);
            let shot = Shot::trace(
                muzzle.position,
                muzzle.forward(),
                rounds,
                Shooter::Player(index),
                &game.state,
                &game.stage,
            );
            match rounds {
                Rounds::Ricochet => draw_preview(scene, &shot, index),
                Rounds::Plain => draw_reticle(scene, &shot, game),
            }
        }
        if item.arming_seconds > 0.0 {
            let done = item.arming_seconds / game.stage.rules.tuning.bomb.arm_seconds;
            let to_head = (scene.head.position - drawn.position).normalize_or(Vec3::Z);
            let top = scene.head.up().reject_from_normalized(to_head).normalize_or_zero() * 0.16;
            ring(scene, drawn.position, top, to_head, 1.0, 0.003, palette::NEUTRAL.extend(0.3));
            ring(scene, drawn.position, top, to_head, done, 0.009, palette::STOP.extend(1.0));
        }
    }
}

/// A good landing is a solid arc and a ring; a bad one is a dashed arc and a cross.
fn draw_arc(scene: &mut Scene, arc: &Arc, hand: Vec3) {
    let is_valid = arc.refusal.is_none();
    let colour = if is_valid { palette::GO } else { palette::STOP }.extend(0.9);
    for (index, &[from, to]) in arc.points.array_windows().enumerate() {
        let from = if index == 0 { hand } else { from };
        let radius = 0.004 + 0.0012 * index.min(12) as f32;
        scene.line(from, if is_valid { to } else { from.lerp(to, 0.55) }, radius, colour);
    }
    let Some((&landing, normal)) = arc.points.last().zip(arc.normal) else { return };
    let centre = landing + normal * 0.02;
    let (across, along) = normal.any_orthonormal_pair();
    if is_valid {
        ring(scene, centre, across * MARKER_RADIUS, normal, 1.0, 0.025, colour);
        scene.line(centre, centre + Vec3::Y * 0.5, 0.03, colour.with_w(0.45));
    } else {
        for arm in [across + along, across - along].map(|diagonal| diagonal * MARKER_RADIUS * 0.6) {
            scene.line(centre - arm, centre + arm, 0.025, colour);
        }
    }
}

/// A beam that would hit something thickens, as well as changing colour.
fn draw_preview(scene: &mut Scene, shot: &Shot, shooter: usize) {
    let (colour, radius) = if shot.victims.contains(&Victim::Player(shooter)) {
        (palette::STOP, 0.007)
    } else if shot.victims.iter().any(|victim| {
        matches!(
            victim,
            Victim::Target(_)
                | Victim::Player(_)
                | Victim::Guard(..)
                | Victim::Lamp(_)
                | Victim::Camera(_)
        )
    }) {
        (palette::GO, 0.007)
    } else {
        (palette::RICOCHET, 0.003)
    };
    for &[from, to] in shot.path.array_windows() {
        scene.line(from, to, radius, colour.extend(0.8));
        scene.dot(to, 0.03, colour.extend(1.0));
    }
}

fn draw_reticle(scene: &mut Scene, shot: &Shot, game: &Game) {
    let &[from, to] = shot.path.as_slice() else { return };
    let tuning = &game.stage.rules.tuning.revolver;
    let spread = from.distance(to) * tuning.spread_radius / tuning.spread_distance;
    if shot.landed {
        scene.dot(to, 0.006 + 1.5 * spread, palette::FIRE.extend(0.9));
    }
}
