//! The gauge on the player's spare wrist: how much light is on them, and how loud they are.

use glam::{Mat3, Quat, Vec3};

use super::hands::Hands;
use super::palette;
use crate::content::kit::Piece;
use crate::game::Game;
use crate::math::Pose;
use crate::scene::Scene;

pub const BARS: u8 = 8;
/// A sound that carries this far fills the gauge.
const LOUDEST: f32 = 14.0;
/// On the plate: the first bar, the gap between bars, and the two rows' heights.
const FIRST_BAR: f32 = -0.0105;
const PITCH: f32 = 0.005;
const ROWS: [f32; 2] = [0.011, -0.011];

/// How many bars of light and of noise are lit. Nothing, where there is nobody to hide from.
pub fn readings(game: &Game, player: usize) -> Option<[u8; 2]> {
    let exposure =
        Some(&game.state.exposures[player]).filter(|exposure| !exposure.parts.is_empty())?;
    let shares = [exposure.light(), (exposure.loudness / LOUDEST).min(1.0)];
    Some(shares.map(|share| (share * f32::from(BARS) - 0.2).ceil() as u8))
}

pub fn bar_colour(bar: u8) -> Vec3 {
    palette::ALERTNESS[usize::from(bar * 4 / BARS)]
}

pub fn draw(scene: &mut Scene, game: &Game, index: usize, hands: &Hands) {
    let (player, side) =
        (&game.state.players[index], game.stage.rules.settings.weapon_hand().other());
    let Some(readings) = readings(game, index).filter(|_| player.tracking.hands[side].seen) else {
        return;
    };
    // On the back of the wrist, and upright when the forearm is across the body, like a watch.
    let out = Vec3::X * side.sign();
    let rotation = Quat::from_mat3(&Mat3::from_cols(Vec3::Z * side.sign(), Vec3::NEG_Y, out));
    let plate = hands.knuckles(player, side) * Pose::new(out * 0.05 + Vec3::Z * 0.105, rotation);
    scene.place(Piece::Gauge.into(), plate.matrix());
    for (lit, row) in readings.into_iter().zip(ROWS) {
        for bar in 0..BARS {
            let middle = Vec3::new(FIRST_BAR + PITCH * f32::from(bar), row, 0.001);
            let colour =
                if bar < lit { bar_colour(bar).extend(1.0) } else { palette::NEUTRAL.extend(0.06) };
            scene.line(
                plate * (middle - Vec3::Y * 0.005),
                plate * (middle + Vec3::Y * 0.005),
                0.0024,
                colour,
            );
        }
    }
}
