//! The way that a guard is looking, and the laser that announces its shot.

use glam::{FloatExt, Vec3};

use crate::game::Game;
use crate::game::guards::Guard;
use crate::game::guards::mind::Alertness;
use crate::game::mission::Outcome;
use crate::scene::{Blot, Scene};
use crate::view::palette;
use crate::view::shapes::{laser, shaft};

/// The laser dies away this far past its mark. Any longer, and one from behind would seem to start
/// where it ends.
const OVERSHOOT_METRES: f32 = 1.0;
const OVERSHOOT_PIECES: u8 = 6;

pub fn draw(scene: &mut Scene, game: &Game, guard: &Guard, tint: Vec3) {
    let (stage, gaze) = (&game.stage, guard.gaze.direction());
    if guard.mind.alertness != Alertness::Unaware {
        shaft(scene, guard.eye() + gaze * 0.22, gaze, 1.6, tint, &stage.solids);
    }
    let charge = guard.gun.charge.filter(|_| game.state.mission.outcome == Outcome::Unfinished);
    let Some(seconds) = charge else { return };
    let done = 1.0 - seconds / stage.rules.tuning.carbine.warning_seconds.max(0.01);
    let (muzzle, aim) = (guard.muzzle(stage), guard.gun.aim);
    let beyond = aim + (aim - muzzle).normalize_or_zero() * OVERSHOOT_METRES;
    let end = stage.solids.reach(muzzle, beyond, 0.0);
    let mark = muzzle.move_towards(end, muzzle.distance(aim));
    let (radius, alpha) = (0.003.lerp(0.007, done), 0.6.lerp(1.0, done));
    laser(scene, muzzle, mark, radius, palette::STOP.extend(alpha));
    for piece in 1..=OVERSHOOT_PIECES {
        let tip = mark.lerp(end, f32::from(piece) / f32::from(OVERSHOOT_PIECES));
        scene.line(mark, tip, 1.8 * radius, palette::STOP.extend(0.15 * alpha));
    }
    scene.blots.push(Blot {
        middle: muzzle,
        radius: 0.1.lerp(0.24, done),
        heat: palette::STOP * 12.0,
        ..Blot::default()
    });
    scene.dot(muzzle, 0.02.lerp(0.045, done), palette::STOP.lerp(Vec3::ONE, 0.6).extend(1.0));
}
