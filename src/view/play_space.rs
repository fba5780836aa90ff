//! Where play space is drawn: between two steps, and easing out the host's corrections.

use glam::Vec3;

use super::Moment;
use crate::game::player::Player;
use crate::math::Pose;

/// A correction glides out at this many metres a second, which is under the vignette's notice.
const EASING_SPEED: f32 = 0.2;
/// One of more than this, in metres or in radians, is hidden by a blink instead.
const MOST_SLACK: f32 = 0.25;
const MOST_TURN: f32 = 0.01;

#[derive(Default)]
pub struct PlaySpace {
    /// Its pose in the world, and the player's count of cuts, one step ago.
    before: Pose,
    cuts: Option<u32>,
    /// How far the view is from the player, while a correction is eased out.
    slack: Vec3,
}

impl PlaySpace {
    pub fn before_step(&mut self, player: &Player) {
        (self.before, self.cuts) = (player.world_from_play(), Some(player.cuts));
    }

    /// Returns whether the correction is too large to ease out, so that the view jumps.
    pub fn absorb(&mut self, shift: Vec3, turn: f32) -> bool {
        self.slack -= shift;
        self.before.position += shift;
        let jumps = self.slack.length() > MOST_SLACK || turn.abs() > MOST_TURN;
        if jumps {
            (self.slack, self.cuts) = (Vec3::ZERO, None);
        }
        jumps
    }

    /// Lets a frame go by, and returns `world_from_play` for it.
    pub fn advance(&mut self, player: &Player, moment: Moment<'_>) -> Pose {
        self.slack = self.slack.move_towards(Vec3::ZERO, EASING_SPEED * moment.seconds);
        self.blended(player, moment.blend).moved(self.slack)
    }

    fn blended(&self, player: &Player, blend: f32) -> Pose {
        if self.cuts != Some(player.cuts) {
            return player.world_from_play();
        }
        // Blending about the head keeps a smooth turn from swinging it round the room's centre.
        let pivot = Pose::at(player.tracking.head.position);
        (self.before * pivot).lerp(player.world_from_play() * pivot, blend) * pivot.inverse()
    }
}
