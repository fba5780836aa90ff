//! Where the hands rest, and what they aim at, between gestures.

use glam::{Quat, Vec3};

use super::gestures::launch_pitch;
use super::{Intent, LONGEST_ARM, Puppet, Sight, aim_offset};
use crate::content::level::ItemKind;
use crate::game::panel::aiming::Question;
use crate::game::weapons::shotgun;
use crate::input::STEP_SECONDS;
use crate::math::{Pose, Side, facing, yaw_pitch, yaw_toward};

/// A hand with nothing to do closes this fraction of its way to rest in each step.
const RELAXING: f32 = 0.16;
const FASTEST_RELAXING: f32 = 4.0;
const DRAGGING_HEIGHT: f32 = 0.55;
/// Nearer than this, aiming at the crosshair would turn the gun sideways. Only a foe is worth that.
const NEAREST_AIM: f32 = 1.5;
const NEAREST_AIM_AT_A_FOE: f32 = 0.4;
/// So that a shot from the side does not graze past.
const INTO_A_FOE: f32 = 0.08;
/// A mirror's target is pointed at through whatever is in the way.
const BEYOND_A_WALL: f32 = 6.0;

/// In the head's space.
pub fn at_ease(side: Side) -> Vec3 {
    Vec3::new(0.28 * side.sign(), -0.3, -0.45)
}

impl Puppet {
    /// One step toward rest, from where the head has `carried` the hand.
    pub(super) fn relaxed(
        &self,
        side: Side,
        carried: Pose,
        sight: &Sight<'_>,
        intent: &Intent,
    ) -> Pose {
        let aims_teleport = side == sight.spare && (intent.teleport || self.before.teleport);
        if let Some(foregrip) = self.foregrip(side, sight, intent) {
            return Pose {
                position: carried
                    .position
                    .move_towards(foregrip, 2.0 * FASTEST_RELAXING * STEP_SECONDS),
                ..carried
            };
        }
        let rest = self.head * self.resting_place(side, aims_teleport, sight);
        let position = carried.position
            + ((rest - carried.position) * RELAXING)
                .clamp_length_max(FASTEST_RELAXING * STEP_SECONDS);
        let aim = self.resting_aim(side, position, aims_teleport, sight);
        // A shot or a teleport goes to the crosshair, even before the hand has settled.
        let is_exact = aims_teleport || self.limbs[side].trigger || sight.is_pointing();
        Pose::new(
            position,
            if is_exact { aim } else { carried.rotation.normalize().slerp(aim, 2.0 * RELAXING) },
        )
    }

    fn resting_place(&self, side: Side, aims_teleport: bool, sight: &Sight<'_>) -> Vec3 {
        let (x, y, z) = match sight.held(side).map(|item| item.kind) {
            // Back from the panel, so that no finger strays through it.
            _ if sight.is_panel_open() => (0.2, -0.28, -0.05),
            Some(ItemKind::Revolver(_)) => (0.17, -0.2, -0.4),
            Some(ItemKind::Shotgun | ItemKind::Launcher { .. }) => (0.18, -0.24, -0.33),
            Some(ItemKind::Bomb) if self.limbs[side].trigger => {
                let ahead = Vec3::new(0.06 * side.sign(), -0.16, -0.55);
                return sight.bomb_site().map_or(ahead, |site| {
                    let site = sight.eye.inverse() * site;
                    site.move_towards(ahead, 0.3).clamp_length_max(LONGEST_ARM)
                });
            }
            Some(_) => (0.22, -0.21, -0.45),
            None if sight.drags_with(side) => {
                let low =
                    (sight.player.body.feet.y + DRAGGING_HEIGHT - sight.eye.position.y).min(-0.3);
                return self.head.inverse()
                    * self.body()
                    * Vec3::new(0.4 * side.sign(), low, -0.15);
            }
            None if self.stick_climb.is_some() => (0.15, -0.05, -0.28),
            None if aims_teleport => (0.18, -0.2, -0.4),
            None => return at_ease(side),
        };
        Vec3::new(x * side.sign(), y, z)
    }

    fn resting_aim(&self, side: Side, palm: Vec3, aims_teleport: bool, sight: &Sight<'_>) -> Quat {
        let panel = &sight.game.state.panels[sight.index];
        let is_in_use = aims_teleport
            || (side == sight.main && (sight.is_pointing() || self.limbs[side].trigger));
        if panel.board.is_some() && !is_in_use {
            return self.head.rotation * Quat::from_rotation_x(-1.0);
        }
        let is_pointing = side == sight.main && (sight.is_pointing() || self.stick_climb.is_some());
        if !aims_teleport && !is_pointing && !sight.player.hands[side].armed {
            let has_knife = sight.held(side).is_some_and(|item| item.kind == ItemKind::Knife);
            let palm_down = if sight.held(side).is_some() { 0.0 } else { 0.9 * side.sign() };
            return self.head.rotation
                * Quat::from_rotation_x(if has_knife { -0.4 } else { 0.2 })
                * Quat::from_rotation_z(palm_down);
        }
        let distance = sight.point().distance(sight.eye.position);
        if aims_teleport {
            let (offset, tuning) = (
                self.head * (Vec3::NEG_Z * distance) - palm,
                &sight.game.stage.rules.tuning.teleport,
            );
            return yaw_pitch(
                yaw_toward(offset),
                launch_pitch(offset, tuning.speed) - tuning.tilt.to_radians(),
            );
        }
        let deeper = distance + INTO_A_FOE;
        let meets_a_foe = || sight.foes_before(sight.eye * (Vec3::NEG_Z * deeper)).next().is_some();
        let distance = match (sight.panel_point(), panel.aiming) {
            (Some(point), _) => point.distance(sight.eye.position),
            _ if self.stick_climb.is_some()
                && let Some(hold) = sight.hold() =>
            {
                return facing(sight.play_from_world * hold.point - palm);
            }
            (_, Some(aiming)) if aiming.question == Question::Turn => distance.max(BEYOND_A_WALL),
            _ if deeper < NEAREST_AIM && meets_a_foe() => deeper.max(NEAREST_AIM_AT_A_FOE),
            _ => distance.max(NEAREST_AIM),
        };
        let point = self.head * (Vec3::NEG_Z * distance);
        (0..2)
            .fold(self.head.rotation, |aim, _| facing(point - palm - aim * aim_offset(sight, side)))
    }

    /// Where an idle spare hand goes to steady a shotgun, in play space.
    fn foregrip(&self, side: Side, sight: &Sight<'_>, intent: &Intent) -> Option<Vec3> {
        let is_idle = side != sight.main
            && side == sight.spare
            && sight.held(side).is_none()
            && !sight.drags_with(side)
            && !sight.is_panel_open()
            && !intent.teleport
            && !self.before.teleport;
        sight.held(sight.main).filter(|item| {
            is_idle && item.kind == ItemKind::Shotgun && !self.script.is_running()
        })?;
        Some(self.limbs[sight.main].palm * (aim_offset(sight, sight.main) + shotgun::FOREGRIP))
    }

    pub(super) fn is_bracing(&self, side: Side, sight: &Sight<'_>, intent: &Intent) -> bool {
        self.foregrip(side, sight, intent)
            .is_some_and(|foregrip| foregrip.distance(self.limbs[side].palm.position) < 0.03)
    }
}
