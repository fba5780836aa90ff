//! The sound and the vibration that answer each event.

use crate::game::event::{Event, EventKind};
use crate::game::player::Player;
use crate::math::Side;
use crate::scene::{Cue, Pulse, Sound};

/// `variation` is any number that changes from one call to the next.
pub fn sounds(event: &Event, variation: u32, cues: &mut Vec<Cue>) {
    let (sound, gain) = match &event.kind {
        EventKind::Footstep => {
            ([Sound::Step1, Sound::Step2, Sound::Step3][variation as usize % 3], 1.0)
        }
        EventKind::Turn { .. } | EventKind::Recentre | EventKind::Pause | EventKind::Resume => {
            (Sound::Turn, 1.0)
        }
        EventKind::Jump { .. } | EventKind::Fling { .. } => (Sound::Jump, 1.0),
        EventKind::Land { speed } => (Sound::Land, (speed / 6.0).min(1.0)),
        EventKind::ClimbGrab { .. } => (Sound::Grab, 1.0),
        EventKind::ClimbRelease { .. } => (Sound::Release, 1.0),
        EventKind::Mantle { .. } => (Sound::Mantle, 1.0),
        EventKind::TeleportAim { .. } => (Sound::TeleportAim, 1.0),
        EventKind::Teleport { .. } | EventKind::OutOfWorld { .. } | EventKind::Restart => {
            (Sound::Teleport, 1.0)
        }
        EventKind::TeleportRefused { .. } => (Sound::Refused, 1.0),
        EventKind::PickUp { .. } => (Sound::PickUp, 1.0),
        EventKind::Drop { .. } => (Sound::Drop, 1.0),
        EventKind::Stow { .. } => (Sound::Holster, 1.0),
        EventKind::Impact { speed, .. } => (Sound::Impact, (speed / 5.0).min(1.0)),
        EventKind::Shot { ricochet, .. } => {
            (if *ricochet { Sound::Beam } else { Sound::Shot }, 1.0)
        }
        EventKind::Damage { target, .. } => {
            (if target == Player::NAME { Sound::Hurt } else { Sound::TargetHit }, 1.0)
        }
        EventKind::CylinderOpen { .. } => (Sound::CylinderOpen, 1.0),
        EventKind::CylinderLoad { .. } => (Sound::CylinderLoad, 1.0),
        EventKind::CylinderClose { .. } => (Sound::CylinderClose, 1.0),
        EventKind::DryFire { .. } => (Sound::DryFire, 1.0),
        EventKind::GlassBreak { .. } => (Sound::Glass, 1.0),
        EventKind::GateOpen { .. } => (Sound::Gate, 1.0),
        EventKind::BombTick { .. } => (Sound::ArmTick, 1.0),
        EventKind::BombArmed { .. } => (Sound::BombArmed, 1.0),
        EventKind::Won => (Sound::Won, 1.0),
        EventKind::Lost => (Sound::Lost, 1.0),
    };
    let is_tune = matches!(sound, Sound::Won | Sound::Lost);
    let pitch =
        if is_tune || sound == Sound::ArmTick { 1.0 } else { 0.96 + 0.02 * (variation % 5) as f32 };
    cues.push(Cue { sound, at: (!is_tune).then_some(event.at), gain, pitch });

    let EventKind::Shot { paths, landed, .. } = &event.kind else { return };
    for (&end, turns) in paths.iter().filter_map(|path| path.get(1..)?.split_last()) {
        cues.extend(turns.iter().map(|&at| Cue {
            sound: Sound::Ricochet,
            at: Some(at),
            gain,
            pitch,
        }));
        cues.extend(landed.then_some(Cue { sound: Sound::BulletHit, at: Some(end), gain, pitch }));
    }
}

pub fn pulses(kind: &EventKind, scale: f32) -> impl Iterator<Item = Pulse> {
    let (hand, strength, seconds) = match *kind {
        EventKind::Shot { hand, .. } => (Some(hand), 1.0, 0.09),
        EventKind::CylinderClose { hand, .. } | EventKind::BombArmed { hand, .. } => {
            (Some(hand), 0.8, 0.05)
        }
        EventKind::ClimbGrab { hand } | EventKind::CylinderLoad { hand } => {
            (Some(hand), 0.6, 0.035)
        }
        EventKind::TeleportRefused { hand, .. } => (Some(hand), 0.35, 0.15),
        EventKind::PickUp { hand, .. }
        | EventKind::CylinderOpen { hand, .. }
        | EventKind::Teleport { hand, .. } => (Some(hand), 0.45, 0.03),
        EventKind::Stow { hand, .. } | EventKind::BombTick { hand } => (hand, 0.4, 0.04),
        EventKind::ClimbRelease { hand }
        | EventKind::Drop { hand, .. }
        | EventKind::DryFire { hand }
        | EventKind::TeleportAim { hand } => (Some(hand), 0.2, 0.015),
        EventKind::Jump { .. } | EventKind::Fling { .. } | EventKind::Mantle { .. } => {
            (None, 0.4, 0.06)
        }
        EventKind::Land { speed } => (None, (speed / 10.0).min(1.0), 0.07),
        EventKind::Turn { .. } => (None, 0.1, 0.01),
        EventKind::Damage { ref target, .. } if target == Player::NAME => (None, 1.0, 0.2),
        EventKind::Won | EventKind::Lost => (None, 0.6, 0.4),
        _ => (None, 0.0, 0.0),
    };
    let strength = strength * scale;
    let sides = Side::BOTH
        .into_iter()
        .filter(move |&side| strength > 0.0 && hand.is_none_or(|hand| hand == side));
    sides.map(move |side| Pulse { side, strength, seconds })
}
