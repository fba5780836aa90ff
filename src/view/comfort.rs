//! Fades and the vignette. Nothing here, or anywhere, moves a headset's view.

use glam::Vec3;

use super::{Display, palette};
use crate::game::Game;
use crate::game::event::EventKind;
use crate::game::player::Player;
use crate::math::{Pose, approach, progress, wrap_angle};
use crate::scene::Scene;
use crate::settings;

const BLINK_SECONDS: f32 = 0.15;
const RETURN_SECONDS: f32 = 0.6;
const HURT_SECONDS: f32 = 0.35;
/// Artificial motion at this many metres, or radians, a second closes the vignette fully.
const FULL_VIGNETTE_SPEED: f32 = 2.0;

#[derive(Default)]
pub struct Comfort {
    /// How much of a blink is left, and how long the whole of it takes.
    blink: (f32, f32),
    hurt: f32,
    vignette: f32,
    /// Play space and the count of cuts, at the last frame.
    last: Option<(Pose, u32)>,
}

impl Comfort {
    pub fn react(&mut self, kind: &EventKind, settings: &settings::Comfort) {
        match kind {
            EventKind::Teleport { .. } if settings.blink => self.blink(),
            EventKind::OutOfWorld { .. } | EventKind::Restart | EventKind::Down { .. } => {
                self.blink = (1.0, RETURN_SECONDS)
            }
            EventKind::Damage { target, .. } if target == Player::NAME => self.hurt = 1.0,
            _ => {}
        }
    }

    pub fn blink(&mut self) {
        self.blink = (1.0, BLINK_SECONDS);
    }

    pub fn draw(
        &mut self,
        scene: &mut Scene,
        game: &Game,
        player: &Player,
        display: Display,
        seconds: f32,
    ) {
        let fallen_out = progress(game.stage.bottom() - scene.head.position.y, 1.0, 2.5);
        let dimmed = if player.is_acting() { 0.0 } else { 0.6 };
        let black = player
            .blindness(scene.head.position, &game.stage.solids)
            .max(self.blink.0)
            .max(dimmed)
            .max(fallen_out);
        let red = 0.14 * self.hurt * (1.0 - black);
        scene.fade = (palette::STOP * 0.4 * red / (black + red).max(1e-3)).extend(black + red);
        self.blink.0 = approach(self.blink.0, 0.0, seconds / self.blink.1.max(1e-3));
        self.hurt = approach(self.hurt, 0.0, seconds / HURT_SECONDS);

        let speed = self.artificial_speed(scene, player, seconds);
        let wanted =
            progress(speed, 0.2, FULL_VIGNETTE_SPEED) * game.stage.rules.settings.comfort.vignette;
        self.vignette = approach(
            self.vignette,
            wanted,
            seconds * if wanted > self.vignette { 6.0 } else { 2.0 },
        );
        scene.vignette = if display == Display::Headset { self.vignette } else { 0.0 };
    }

    /// How fast play space moves through the world: the motion that the inner ear does not feel.
    fn artificial_speed(&mut self, scene: &Scene, player: &Player, seconds: f32) -> f32 {
        let now = scene.world_from_play;
        let before = self.last.replace((now, player.cuts));
        let Some((before, _)) = before.filter(|&(_, cuts)| cuts == player.cuts && seconds > 0.0)
        else {
            return 0.0;
        };
        let head: Vec3 = player.tracking.head.position;
        ((now * head).distance(before * head) + wrap_angle(now.yaw() - before.yaw()).abs())
            / seconds
    }
}
