//! Targets, gates, panes, bomb sites and exits.

use std::f32::consts::TAU;

use glam::{FloatExt, Mat4, Vec3};

use super::palette;
use crate::content::kit::Piece;
use crate::content::level::EntityKind;
use crate::game::Game;
use crate::math::ease;
use crate::scene::{Part, Scene};

/// `seconds` is any steady clock.
pub fn draw(scene: &mut Scene, game: &Game, seconds: f32) {
    let (level, fixtures) = (&game.stage.level, &game.state.fixtures);
    for target in &fixtures.targets {
        let frame = level.entities[target.entity].pose.matrix()
            * Mat4::from_scale(Vec3::splat(target.radius));
        // A hit spins the core and leaves it smaller, so that it does not differ by colour alone.
        let settled =
            target.since_hit.map_or(0.0, |since| 1.0 - (1.0 - (since / 0.9).min(1.0)).powi(3));
        let core = Mat4::from_rotation_y(settled * 2.0 * TAU)
            * Mat4::from_scale(Vec3::splat(1.0.lerp(0.6, ease(settled))));
        scene.place(Piece::TargetFrame.into(), frame);
        scene.place(Piece::TargetCore.into(), frame * core).glow_tint =
            if target.since_hit.is_some() { palette::GO * 0.6 } else { palette::STOP };
    }
    for (index, entity) in level.entities.iter().enumerate() {
        match entity.kind {
            EntityKind::BombSite => {
                let beckons = if game.state.mission.open_sites.contains(&index) {
                    0.3 * (seconds * 3.0).sin()
                } else {
                    0.0
                };
                scene.place(Piece::BombSite.into(), entity.pose.matrix()).glow_tint =
                    Vec3::splat(0.7 + beckons);
            }
            EntityKind::Exit => {
                let brightness = if game.state.mission.fuse.is_some() { 1.5 } else { 0.2 };
                scene
                    .place(Piece::Exit.into(), Mat4::from_translation(entity.pose.position))
                    .glow_tint = Vec3::splat(brightness);
            }
            EntityKind::Gate { .. } | EntityKind::Pane => {
                let moved = fixtures.placements().find(|&(entity, _)| entity == index);
                if let Some(offset) = moved.map_or(Some(Vec3::ZERO), |(_, offset)| offset) {
                    scene.place(Part::Level(index), Mat4::from_translation(offset)).casts_shadow =
                        entity.kind != EntityKind::Pane;
                }
            }
            _ => {}
        }
    }
}
