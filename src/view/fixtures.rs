//! What is built into the level and changes: doors, lamps, devices, cameras, targets and the rest.

use std::f32::consts::TAU;

use glam::{FloatExt, Mat4, Vec3};

use super::palette;
use super::shapes::shaft;
use crate::content::kit::Piece;
use crate::content::level::{DeviceKind, EntityKind};
use crate::game::Game;
use crate::game::fixtures::touch::Touch;
use crate::math::{Pose, ease, yaw_pitch};
use crate::scene::{Part, Scene};

/// `seconds` is any steady clock.
pub fn draw(
    scene: &mut Scene,
    game: &Game,
    player: usize,
    doors_before: &[Pose],
    blend: f32,
    seconds: f32,
    has_power: bool,
) {
    let fixtures = &game.state.fixtures;
    for gate in &fixtures.gates {
        scene.place_scenery(gate.entity, Pose::at(Vec3::NEG_Y * gate.sunk));
    }
    for (index, door) in fixtures.doors.iter().enumerate() {
        let before = doors_before.get(index).filter(|&&before| before != door.shift());
        scene.place_scenery(
            door.entity,
            before.map_or(door.shift(), |before| before.lerp(door.shift(), blend)),
        );
    }
    for (index, lamp) in fixtures.lamps.iter().enumerate() {
        let shines = has_power && lamp.shines();
        scene.dark_lamps.extend((!shines).then_some(index));
        let lens = scene.place(Part::Level(lamp.entity), Mat4::IDENTITY);
        (lens.glow_tint, lens.eye_light) = (Vec3::splat(f32::from(shines)), 0.0);
    }
    draw_devices(scene, game, player, seconds);
    draw_cameras(scene, game);
    draw_markers(scene, game, seconds);
}

fn draw_devices(scene: &mut Scene, game: &Game, player: usize, seconds: f32) {
    let (fixtures, hands) = (&game.state.fixtures, &game.state.players[player].hands);
    for (index, device) in fixtures.devices.iter().enumerate() {
        let place = game.stage.level.entities[device.entity].pose.matrix();
        let (body, light, tint) = match device.kind {
            DeviceKind::Switch => (Piece::SwitchPlate, Piece::SwitchLight, palette::GO * 0.6),
            DeviceKind::Terminal if device.thrown => {
                (Piece::Terminal, Piece::TerminalLight, palette::NEUTRAL * 0.08)
            }
            DeviceKind::Terminal => (Piece::Terminal, Piece::TerminalLight, palette::GO * 0.6),
            DeviceKind::Alarm => {
                let whoop = if fixtures.is_ringing() {
                    2.0 + 2.0 * (seconds * TAU / 1.5).sin()
                } else {
                    0.25
                };
                (
                    Piece::AlarmPanel,
                    Piece::AlarmLight,
                    palette::STOP * whoop * f32::from(fixtures.is_working(device.entity)),
                )
            }
        };
        let is_touched = hands.iter().any(|hand| hand.contact.touch == Some(Touch::Device(index)));
        scene.place(body.into(), place).highlight = palette::GO * 0.4 * f32::from(is_touched);
        scene.place(light.into(), place).glow_tint = tint;
        if device.kind == DeviceKind::Switch {
            let tilt = Mat4::from_rotation_x(if device.thrown { -0.52 } else { 0.52 });
            scene.place(Piece::SwitchLever.into(), place * tilt);
        }
    }
}

fn draw_cameras(scene: &mut Scene, game: &Game) {
    let level = &game.stage.level;
    for camera in &game.state.cameras {
        let (mount, is_working) =
            (level.entities[camera.entity].pose, game.state.fixtures.is_working(camera.entity));
        let droop = Pose::new(mount.position, yaw_pitch(camera.pose(level).yaw(), -1.2));
        let pose = if is_working { camera.pose(level) } else { droop };
        let tint = palette::ALERTNESS
            [(camera.awareness * 2.0).ceil() as usize + usize::from(camera.awareness == 1.0)];
        scene.place(Piece::CameraMount.into(), Pose::turned(mount.position, mount.yaw()).matrix());
        scene.place(Piece::CameraHead.into(), pose.matrix());
        scene.place(Piece::CameraLight.into(), pose.matrix()).glow_tint =
            tint * f32::from(is_working);
        if is_working {
            shaft(scene, pose * (Vec3::NEG_Z * 0.3), pose.forward(), 2.4, tint, &game.stage.solids);
        }
    }
}

fn draw_markers(scene: &mut Scene, game: &Game, seconds: f32) {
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
            EntityKind::Pane if !fixtures.broken_panes.contains(&index) => {
                scene.place(Part::Level(index), Mat4::IDENTITY);
            }
            _ => {}
        }
    }
}
