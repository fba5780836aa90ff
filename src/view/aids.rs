//! What shows where an action will go: the arcs, the beam's preview and the reticles.

use glam::Vec3;

use super::hands::Hands;
use super::shapes::{dial, ring};
use super::{Display, marks, palette, shells};
use crate::content::level::{ItemKind, Rounds};
use crate::game::Game;
use crate::game::items::{Item, held_pose};
use crate::game::weapons::launcher::{Lob, Verdict};
use crate::game::weapons::shot::{Shooter, Shot, Victim};
use crate::game::weapons::{muzzle, revolver, shotgun};
use crate::math::{Pose, Side, Sides, nearest_on_segment};
use crate::scene::Scene;
use crate::text::capitals;

const MARKER_RADIUS: f32 = 0.3;
/// Further off than this, a leg of the preview is thickened to look as wide as it would there.
const PREVIEW_METRES: f32 = 1.1;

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
        let colour = arc.refusal.is_none().then_some(palette::GO);
        draw_arc(scene, &arc.points, hands.aims[*side].position, arc.normal, colour);
    }
    for side in Side::BOTH {
        let Some(item) = game
            .state
            .held(index, side)
            .filter(|_| !game.state.panels[index].is_pointed_with(side))
        else {
            continue;
        };
        // From the hand, not from the gun as drawn: recoil does not move the next shot.
        let gun = held_pose(item.kind, hands.grips[side], hands.aims[side]);
        let (stage, palm) = (&game.stage, hands.grips[side].position);
        let shot = |tip, rounds| {
            let muzzle = muzzle(gun, tip, palm, &stage.solids);
            Shot::trace(
                muzzle.position,
                muzzle.forward(),
                rounds,
                Shooter::Player(index),
                &game.state,
                stage,
            )
        };
        let (pistol, spread) = (&stage.rules.tuning.revolver, &stage.rules.tuning.shotgun);
        let rounds = item
            .cylinder
            .filter(|cylinder| !cylinder.is_open())
            .and_then(|cylinder| cylinder.next_round());
        match (item.kind, rounds, display) {
            (_, Some(Rounds::Ricochet), _) => {
                draw_preview(scene, game, &shot(revolver::MUZZLE, Rounds::Ricochet), index)
            }
            (_, Some(Rounds::Plain), Display::Headset) => {
                draw_reticle(
                    scene,
                    &shot(revolver::MUZZLE, Rounds::Plain),
                    pistol.spread_radius / pistol.spread_distance,
                );
            }
            (ItemKind::Shotgun, _, Display::Headset) => {
                draw_reticle(
                    scene,
                    &shot(shotgun::MUZZLE, Rounds::Plain),
                    spread.spread_radius / spread.spread_distance,
                );
            }
            (ItemKind::Launcher { mounted: true }, ..) => draw_lob(
                scene,
                &Lob::plan(item.pose.position, hands.aims[side], true, &game.state, stage),
                item,
            ),
            (ItemKind::Launcher { .. }, ..) => {
                draw_lob(scene, &Lob::plan(gun.position, gun, false, &game.state, stage), item)
            }
            _ => {}
        }
        if let (ItemKind::Launcher { .. }, Some(magazine), Display::Headset) =
            (item.kind, item.magazine, display)
        {
            marks::draw_label(
                scene,
                capitals(magazine.chosen.word()),
                gun * Vec3::new(0.0, 0.09, 0.02),
                0.07,
            );
        }
        let Some(drawn) = held[side] else { continue };
        if item.arming_seconds > 0.0 {
            let done = item.arming_seconds / game.stage.rules.tuning.bomb.arm_seconds;
            let to_head = (scene.head.position - drawn.position).normalize_or(Vec3::Z);
            let top = scene.head.up().reject_from_normalized(to_head).normalize_or_zero() * 0.16;
            dial(scene, drawn.position, top, to_head, done, [0.003, 0.009], palette::STOP);
        }
    }
}

fn draw_lob(scene: &mut Scene, lob: &Lob, launcher: &Item) {
    let Some(magazine) = launcher.magazine.filter(|magazine| magazine.total() > 0) else { return };
    let colour = (lob.verdict == Verdict::Clear).then_some(shells::colour(magazine.chosen));
    draw_arc(scene, &lob.points, lob.points[0], lob.normal, colour);
}

/// A good landing is a solid arc and a ring, in its colour; a bad one is a dashed arc and a cross.
fn draw_arc(
    scene: &mut Scene,
    points: &[Vec3],
    start: Vec3,
    normal: Option<Vec3>,
    good: Option<Vec3>,
) {
    let (is_valid, colour) = (good.is_some(), good.unwrap_or(palette::STOP).extend(0.9));
    for (index, &[from, to]) in points.array_windows().enumerate() {
        let from = if index == 0 { start } else { from };
        let radius = 0.004 + 0.0012 * index.min(12) as f32;
        scene.line(from, if is_valid { to } else { from.lerp(to, 0.55) }, radius, colour);
    }
    let Some((&landing, normal)) = points.last().zip(normal) else { return };
    let centre = landing + normal * 0.02;
    let size = (landing.distance(scene.head.position) / 2.5).min(1.0);
    let (across, along) = normal.any_orthonormal_pair();
    if is_valid {
        ring(scene, centre, across * MARKER_RADIUS * size, normal, 1.0, 0.025 * size, colour);
        scene.line(centre, centre + normal * 0.5 * size, 0.03 * size, colour.with_w(0.45));
    } else {
        for arm in
            [across + along, across - along].map(|diagonal| diagonal * MARKER_RADIUS * size * 0.6)
        {
            scene.line(centre - arm, centre + arm, 0.025 * size, colour);
        }
    }
}

/// A beam that would hit something thickens, and one that would come back is dashed, as well as
/// changing colour.
fn draw_preview(scene: &mut Scene, game: &Game, shot: &Shot, shooter: usize) {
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
        let nearest = nearest_on_segment(scene.head.position, from, to);
        let radius = radius * (nearest.distance(scene.head.position) / PREVIEW_METRES).max(1.0);
        let dashes = if colour == palette::STOP { (from.distance(to) * 3.0).ceil() } else { 1.0 };
        for dash in (0..dashes as u8).map(f32::from) {
            let [start, end] = [dash, dash + if dashes > 1.0 { 0.5 } else { 1.0 }]
                .map(|along| from.lerp(to, along / dashes));
            scene.line(start, end, radius, colour.extend(0.95));
        }
        let size = 0.03f32.max(0.015 * to.distance(scene.head.position));
        scene.dot(to, size, colour.lerp(Vec3::ONE, 0.3).extend(1.0));
    }
    draw_hidden_target(scene, game, shot, colour);
}

/// A target that the beam would hit out of sight shows through the wall, with the way to it.
fn draw_hidden_target(scene: &mut Scene, game: &Game, shot: &Shot, colour: Vec3) {
    let (Some(&Victim::Target(index)), Some(&[from, to])) =
        (shot.victims.last(), shot.path.last_chunk())
    else {
        return;
    };
    let (target, eye) = (&game.state.fixtures.targets[index], scene.head.position);
    let middle = game.stage.level.entities[target.entity].pose.position;
    if game.stage.solids.is_in_view(eye, middle) {
        return;
    }
    let (back, width) = ((eye - middle).normalize_or(Vec3::Z), 0.004 * eye.distance(middle));
    scene.on_top(|scene| {
        scene.dot(middle, 1.3 * target.radius, palette::STOP.extend(0.12));
        for share in [0.2, 0.55, 0.9] {
            let out = back.any_orthonormal_vector() * target.radius * share;
            ring(scene, middle, out, back, 1.0, 1.4 * width, palette::STOP.extend(0.8));
        }
        scene.line(from, nearest_on_segment(middle, from, to), width, colour.extend(0.4));
    });
}

/// A dot where the spread is small, and otherwise a ring round all of it.
fn draw_reticle(scene: &mut Scene, shot: &Shot, spread_per_metre: f32) {
    let (&[from, to], true) = (shot.path.as_slice(), shot.landed) else { return };
    let (spread, back) = (from.distance(to) * spread_per_metre, (from - to).normalize_or(Vec3::Z));
    if spread_per_metre < 0.02 {
        scene.dot(to, 0.006 + 1.5 * spread, palette::FIRE.extend(0.9));
    } else {
        ring(
            scene,
            to + back * spread,
            back.any_orthonormal_vector() * spread * (1.0 - spread_per_metre),
            back,
            1.0,
            0.002 + 0.02 * spread,
            palette::FIRE.extend(0.7),
        );
    }
}
