//! The shotgun, the launcher and their shells: held, in flight, and as smoke.

use glam::{Mat4, Vec3};

use super::palette;
use crate::content::kit::Piece;
use crate::content::level::{ItemKind, Shell};
use crate::game::Game;
use crate::game::items::Item;
use crate::game::weapons::launcher::BARRELS;
use crate::math::{GOLDEN_ANGLE, Pose, facing, heading, progress};
use crate::scene::{Blot, Scene};

const PUFFS: u8 = 40;
const SMOKE: Vec3 = Vec3::new(0.1, 0.11, 0.135);
/// From a mount's pivot down to the top of its post.
const COLLAR: f32 = 0.35;

pub fn colour(shell: Shell) -> Vec3 {
    [palette::FIRE, palette::HOLD, palette::RICOCHET, palette::NEUTRAL][shell as usize]
}

fn draw_shell(scene: &mut Scene, shell: Shell, matrix: Mat4) {
    scene.place(Piece::Shell.into(), matrix);
    scene.place(Piece::ShellLight.into(), matrix).glow_tint = colour(shell);
}

/// `barrel` is the way that a launcher's points, if not straight ahead.
pub fn draw_item(scene: &mut Scene, game: &Game, item: &Item, pose: Pose, barrel: Option<Vec3>) {
    let (Some(magazine), matrix) = (item.magazine, pose.matrix()) else { return };
    let (shell, left) = (magazine.chosen, (0..magazine.count(magazine.chosen)).map(f32::from));
    match item.kind {
        ItemKind::Shotgun => {
            scene.place(Piece::Shotgun.into(), matrix);
            for index in left {
                let place = Pose::turned(
                    Vec3::new(0.0, 0.036, -0.02 - 0.033 * index),
                    std::f32::consts::FRAC_PI_2,
                );
                draw_shell(scene, shell, matrix * place.matrix());
            }
        }
        ItemKind::Launcher { mounted } => {
            let turned = barrel.map_or(pose, |way| Pose::new(pose.position, facing(way)));
            let tube = turned.matrix()
                * Mat4::from_scale(Vec3::splat(BARRELS[usize::from(mounted)] / BARRELS[0]));
            scene.place(Piece::LauncherBarrel.into(), tube);
            scene.place(Piece::LauncherLight.into(), tube).glow_tint =
                colour(shell) * f32::from(magazine.total() > 0);
            if mounted {
                let (top, solids) = (pose.position - Vec3::Y * COLLAR, &game.stage.solids);
                let height =
                    solids.ray(top, Vec3::NEG_Y, 3.0).map_or(1.0, |floor| floor.distance.max(0.01));
                scene.place(
                    Piece::LauncherMount.into(),
                    Pose::turned(pose.position, turned.yaw()).matrix(),
                );
                scene.place(
                    Piece::LauncherPost.into(),
                    Mat4::from_translation(top) * Mat4::from_scale(Vec3::ONE.with_y(height)),
                );
            } else {
                scene.place(Piece::LauncherGrip.into(), matrix);
                left.for_each(|index| {
                    scene.dot(
                        pose * Vec3::new(0.016 * index - 0.008, -0.03, 0.075),
                        0.006,
                        colour(shell).extend(1.0),
                    )
                });
            }
        }
        _ => {
            scene.place(Piece::ShellClip.into(), matrix);
            left.for_each(|index| {
                draw_shell(
                    scene,
                    shell,
                    matrix * Mat4::from_translation(Vec3::X * (0.024 * index - 0.036)),
                )
            });
        }
    }
}

/// Returns how thick the smoke is at the head, 0 to 1.
pub fn draw_loose(scene: &mut Scene, game: &Game) -> f32 {
    let large = |pose: Pose| pose.matrix() * Mat4::from_scale(Vec3::splat(2.0));
    for flying in &game.state.shells.flying {
        draw_shell(scene, flying.shell, large(Pose::new(flying.position, facing(flying.velocity))));
        scene.line(
            flying.position,
            flying.position - flying.velocity * 0.06,
            0.02,
            colour(flying.shell).extend(0.5),
        );
    }
    let mut thickest = 0.0f32;
    for landed in &game.state.shells.landed {
        draw_shell(scene, landed.shell, large(Pose::at(landed.position)));
        let Some((middle, radius)) = landed.cloud(&game.stage) else { continue };
        for puff in (0..PUFFS).map(f32::from) {
            let (share, turn) = (
                (puff + 0.5) / f32::from(PUFFS),
                puff * GOLDEN_ANGLE + 0.15 * landed.age * (puff % 3.0 - 1.0),
            );
            let offset = heading(turn) * 0.68 * share.sqrt()
                + Vec3::Y * (0.55 * (puff * 0.7549).fract() - 0.1) * (1.2 - share);
            let shade = 0.7 + 0.6 * (puff * 0.5698).fract();
            scene.blots.push(Blot {
                middle: middle + offset * radius,
                radius: 0.55 * radius,
                seed: puff + 0.3 * landed.age,
                colour: Vec3::splat(0.55 * shade),
                alpha: 0.75,
                raggedness: 1.0,
                ..Blot::default()
            });
        }
        thickest = thickest.max(progress(radius - middle.distance(scene.head.position), 0.0, 1.0));
    }
    thickest
}

/// What lies over the view from within smoke.
pub fn haze(thickness: f32) -> glam::Vec4 {
    SMOKE.extend(0.8 * thickness)
}
