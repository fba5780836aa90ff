//! The shotgun's blast, and the second hand that steadies it.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::firing::{harm, knock_items};
use super::shot::{Shooter, Shot, Victim};
use super::spread::scatter;
use super::{Wielded, muzzle, revolver};
use crate::content::level::{ItemKind, Rounds};
use crate::game::event::{EventKind, Log};
use crate::game::{Stage, State};
use crate::input::STEP_SECONDS;
use crate::math::{Pose, Side, approach};

// In the gun's space.
pub const MUZZLE: Vec3 = Vec3::new(0.0, 0.0, -0.55);
pub const FOREGRIP: Vec3 = Vec3::new(0.0, -0.06, -0.33);

/// Hands any nearer together give no direction, and the second lets go.
const LEAST_SPAN: f32 = 0.12;
const TAKING_UP_SECONDS: f32 = 0.12;
/// The share of a tiny error that the aim makes up in a step, so that trembling is smoothed away.
const LEAST_CORRECTION: f32 = 0.06;
/// In radians. An error this large is made up at once, so that a swing does not lag.
const SWING: f32 = 0.035;

/// Kept by the hand that holds the gun.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Brace {
    /// The other hand is on the foregrip.
    pub is_held: bool,
    /// From the hand's own aim to the gun's.
    pub turn: Quat,
    weight: f32,
    /// The barrel's direction in play space.
    smoothed: Vec3,
}

/// Points a shotgun along both hands. Call it before the hands take anything else.
pub fn brace(state: &mut State, player: usize, stage: &Stage, log: &mut Log<'_>) {
    for side in Side::BOTH {
        let has_shotgun =
            state.held(player, side).is_some_and(|item| item.kind == ItemKind::Shotgun);
        let holder = &mut state.players[player];
        if !has_shotgun {
            holder.hands[side].brace = Brace::default();
            continue;
        }
        let (main, other) = (&holder.hands[side], &holder.hands[side.other()]);
        let (gun, palm, mut brace) =
            (revolver::held_pose(main.grip, main.aim), other.grip.position, main.brace);
        let (squeeze, span) = (holder.controls.squeeze[side.other()], palm - gun.position);
        let takes_hold =
            squeeze.is_unspent() && palm.distance(gun * FOREGRIP) <= stage.rules.tuning.hands.reach;
        let is_free = other.item.is_none()
            && !other.is_holding_on()
            && holder.tracking.hands[side.other()].tracked;
        let was_held = brace.is_held;
        brace.is_held = is_free
            && span.length() > LEAST_SPAN
            && (takes_hold || (was_held && squeeze.is_down()));
        if brace.is_held {
            holder.controls.squeeze[side.other()].spend();
        }
        if brace.is_held && !was_held {
            log.push(EventKind::Grasp { what: "foregrip", hand: side.other() }, palm);
        }
        brace.follow(gun, span, Quat::from_rotation_y(holder.rig_yaw));
        holder.hands[side].brace = brace;
        holder.hands[side].aim.rotation *= brace.turn;
    }
}

impl Brace {
    fn follow(&mut self, gun: Pose, span: Vec3, world_from_play: Quat) {
        if self.is_held {
            let along_hands =
                Quat::from_rotation_arc((gun.rotation * FOREGRIP).normalize(), span.normalize());
            let wanted = world_from_play.inverse() * along_hands * gun.forward();
            let error = if self.weight == 0.0 { f32::MAX } else { wanted.distance(self.smoothed) };
            let share = (LEAST_CORRECTION + (error / SWING).powi(2)).min(1.0);
            self.smoothed = self.smoothed.lerp(wanted, share).normalize_or(wanted);
        }
        self.weight =
            approach(self.weight, f32::from(self.is_held), STEP_SECONDS / TAKING_UP_SECONDS);
        let braced =
            (gun.rotation.inverse() * world_from_play * self.smoothed).normalize_or(Vec3::NEG_Z);
        self.turn = Quat::IDENTITY.slerp(Quat::from_rotation_arc(Vec3::NEG_Z, braced), self.weight);
    }
}

impl Wielded {
    /// Every pellet is traced before any harm is done, so that one blast is one wound to each.
    pub(super) fn blast(self, state: &mut State, stage: &Stage, log: &mut Log<'_>) {
        let (Self { player, hand, item }, tuning) = (self, &stage.rules.tuning.shotgun);
        let muzzle = muzzle(
            state.items[item].pose,
            MUZZLE,
            state.players[player].hands[hand].grip.position,
            &stage.solids,
        );
        let pellets = (0..tuning.pellets).map(|_| {
            let stray =
                scatter(tuning.spread_distance, tuning.spread_radius, &mut state.spread[player]);
            Shot::trace(
                muzzle.position,
                muzzle.rotation * stray,
                Rounds::Plain,
                Shooter::Player(player),
                state,
                stage,
            )
        });
        let pellets: Vec<_> = pellets.collect();
        let (paths, landed) = (
            pellets.iter().map(|pellet| pellet.path.to_vec()).collect(),
            pellets.iter().any(|pellet| pellet.landed),
        );
        log.push(
            EventKind::Shot { weapon: "shotgun", paths, hand, ricochet: false, landed },
            muzzle.position,
        );

        let mut tally: Vec<(Victim, f32)> = Vec::new();
        for &victim in pellets.iter().flat_map(|pellet| &pellet.victims) {
            match tally.iter_mut().find(|(counted, _)| counted.is_same_as(victim)) {
                Some((_, damage)) => *damage += tuning.damage,
                None => tally.push((victim, tuning.damage)),
            }
        }
        for (victim, damage) in tally {
            harm(victim, [damage; 2], "shotgun", state, stage, log);
        }
        for pellet in &pellets {
            knock_items(&pellet.path, state);
        }
    }
}
