//! The sound that answers each event.

use super::floors::Floors;
use crate::content::level::Shell;
use crate::game::Game;
use crate::game::event::{Event, EventKind};
use crate::game::player::Player;
use crate::scene::{Cue, Sound};

/// Of the fuse, when its ticks become beeps.
const LAST_SECONDS: f32 = 10.0;

/// `variation` is any number that changes from one call to the next.
pub fn of_event(
    event: &Event,
    variation: u32,
    (game, floors): (&Game, &Floors),
    cues: &mut Vec<Cue>,
) {
    let (party, own) = (&game.state.party, game.stage.local);
    let is_opponent = |other| party.are_opponents(own, other);
    let (sound, gain) = match &event.kind {
        // These answer a player's own controls, and nobody else hears them.
        EventKind::Turn { .. }
        | EventKind::Recentre
        | EventKind::Pause
        | EventKind::Resume
        | EventKind::TeleportAim { .. }
        | EventKind::TeleportRefused { .. }
        | EventKind::DashRefused { .. }
        | EventKind::DashReady
        | EventKind::Mark { .. }
            if event.player.is_some_and(|doer| doer != own) =>
        {
            return;
        }
        EventKind::Footstep { gait } => {
            (floors.step_at(event.at, variation), [0.35, 0.7, 1.0][*gait as usize])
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
        EventKind::Dash { .. } => (Sound::Dash, 1.0),
        EventKind::DashRefused { .. } => (Sound::Refused, 0.6),
        EventKind::DashReady => (Sound::DashReady, 1.0),
        EventKind::ShellLoad { .. } => (Sound::ShellLoad, 1.0),
        EventKind::ShellSelect { .. } => (Sound::ShellSelect, 1.0),
        EventKind::ShellLand { shell: Shell::Emp, .. } => (Sound::Emp, 1.0),
        EventKind::ShellLand { shell: Shell::Smoke, .. } => (Sound::Smoke, 1.0),
        EventKind::ShellLand { .. } => (Sound::ShellLand, 1.0),
        EventKind::Chirp { .. } => (Sound::Noisemaker, 1.0),
        EventKind::Shot { weapon: "launcher", .. } => (Sound::Launch, 1.0),
        EventKind::Shot { weapon: "shotgun", .. } => (Sound::Shotgun, 1.0),
        EventKind::Shot { ricochet, .. } => {
            (if *ricochet { Sound::Beam } else { Sound::Shot }, 1.0)
        }
        EventKind::Damage { part: Some(_), .. } => (Sound::GuardHit, 1.0),
        EventKind::Damage { target, .. } => {
            (if target == Player::NAME { Sound::Hurt } else { Sound::TargetHit }, 1.0)
        }
        EventKind::CylinderOpen { .. } => (Sound::CylinderOpen, 1.0),
        EventKind::CylinderLoad { .. } => (Sound::CylinderLoad, 1.0),
        EventKind::CylinderClose { .. } => (Sound::CylinderClose, 1.0),
        EventKind::DryFire { .. } => (Sound::DryFire, 1.0),
        EventKind::GlassBreak { .. } => (Sound::Glass, 1.0),
        EventKind::GateOpen { .. } => (Sound::Gate, 1.0),
        EventKind::BombTick { .. }
            if game.state.mission.fuse.is_some_and(|left| left < LAST_SECONDS) =>
        {
            (Sound::FuseBeep, 1.0)
        }
        EventKind::BombTick { .. } => (Sound::ArmTick, 1.0),
        EventKind::BombArmed { .. } => (Sound::BombArmed, 1.0),
        EventKind::Stab { .. } => (Sound::Stab, 1.0),
        EventKind::Grasp { .. } => (Sound::Grab, 0.7),
        EventKind::Use { device: "switch", .. } => (Sound::Switch, 1.0),
        EventKind::Use { .. } => (Sound::Terminal, 1.0),
        EventKind::DoorOpen { .. } => (Sound::DoorOpen, 1.0),
        EventKind::DoorShut { .. } => (Sound::DoorShut, 1.0),
        EventKind::DoorLocked { .. } => (Sound::DoorLocked, 1.0),
        EventKind::DoorUnlock { .. } => (Sound::Unlock, 1.0),
        EventKind::LampBreak { .. } | EventKind::CameraBreak { .. } => (Sound::LampBreak, 1.0),
        EventKind::CameraNotice { .. } => (Sound::CameraNotice, 1.0),
        EventKind::GuardAim { .. } => (Sound::GuardAim, 1.0),
        EventKind::GuardShot { .. } => (Sound::GuardShot, 1.0),
        EventKind::Checkpoint { .. } => (Sound::Checkpoint, 1.0),
        EventKind::PanelOpen => (Sound::PanelOpen, 1.0),
        EventKind::PanelClose => (Sound::PanelClose, 1.0),
        EventKind::PanelClick { .. } => (Sound::PanelClick, 1.0),
        EventKind::DroneOrder { .. } | EventKind::MirrorTurn { .. } => (Sound::DroneAccept, 1.0),
        EventKind::DroneRefused { .. } => (Sound::DroneRefuse, 1.0),
        EventKind::Supply { .. } => (Sound::Drop, 0.7),
        EventKind::Hack { .. } => (Sound::HackDone, 1.0),
        EventKind::BarrierUp => (Sound::BarrierUp, 1.0),
        EventKind::BarrierHit => (Sound::BarrierHit, 1.0),
        EventKind::BarrierDown { .. } => (Sound::BarrierDown, 1.0),
        EventKind::Sonar => (Sound::Sonar, 1.0),
        EventKind::MirrorPark { .. } => (Sound::Mirror, 1.0),
        EventKind::DecoyCount { .. } => (Sound::ArmTick, 0.6),
        EventKind::DecoyActed { .. } => (Sound::HackDone, 0.7),
        EventKind::DecoyUp { .. } => (Sound::BarrierUp, 0.8),
        EventKind::DecoyStep { .. } => (floors.step_at(event.at, variation), 0.8),
        EventKind::DecoyDown { .. } => (Sound::BarrierDown, 0.8),
        EventKind::Mark { .. } => (Sound::Mark, 1.0),
        EventKind::DroneDown { .. } => (Sound::DroneDown, 1.0),
        EventKind::DroneUp => (Sound::DroneUp, 1.0),
        EventKind::DroneTeleport { .. } => (Sound::Teleport, 0.4),
        // Speech, the siren and the sting are timed by `Voices`, and a fall by `Figures`.
        EventKind::GuardState { .. }
        | EventKind::GuardSuspects { .. }
        | EventKind::GuardHears { .. }
        | EventKind::GuardSays { .. }
        | EventKind::Sighting { .. }
        | EventKind::Evidence { .. }
        | EventKind::Kill { .. }
        | EventKind::Alarm { .. }
        | EventKind::AlarmOver => return,
        EventKind::Join { .. } => (Sound::PanelOpen, 1.0),
        EventKind::Leave { .. } => (Sound::PanelClose, 1.0),
        EventKind::Down { .. } => (Sound::BodyFall, 1.0),
        EventKind::Revive { .. } => (Sound::DroneUp, 1.0),
        EventKind::Point { .. } if event.player.is_some_and(is_opponent) => return,
        EventKind::Point { .. } => (Sound::Mark, 1.0),
        EventKind::RoundStart { .. } => (Sound::Checkpoint, 1.0),
        EventKind::RoundEnd { ending, .. } => {
            let has_won = ending.favours_defenders() == party.defends(own);
            (if has_won { Sound::Won } else { Sound::Lost }, 1.0)
        }
        EventKind::Won => (Sound::Won, 1.0),
        EventKind::Lost => (Sound::Lost, 1.0),
    };
    let is_tune = matches!(sound, Sound::Won | Sound::Lost | Sound::Checkpoint);
    let pitch = if is_tune || matches!(sound, Sound::ArmTick | Sound::FuseBeep) {
        1.0
    } else {
        0.96 + 0.02 * (variation % 5) as f32
    };
    let cue = |sound, at| Cue { gain, pitch, ..Cue::new(sound, at) };
    let is_news = matches!(
        event.kind,
        EventKind::Join { .. } | EventKind::Leave { .. } | EventKind::Point { .. }
    );
    cues.push(cue(sound, (!is_tune && !is_news).then_some(event.at)));

    let (paths, landed) = match &event.kind {
        EventKind::Shot { weapon: "launcher", .. } => return,
        // Eight pellets land as one.
        EventKind::Shot { paths, landed, .. } => (&paths[..paths.len().min(1)], landed),
        EventKind::GuardShot { path, landed, .. } => (std::slice::from_ref(path), landed),
        _ => return,
    };
    for (&end, turns) in paths.iter().filter_map(|path| path.get(1..)?.split_last()) {
        cues.extend(turns.iter().map(|&at| cue(Sound::Ricochet, Some(at))));
        cues.extend(landed.then(|| cue(Sound::BulletHit, Some(end))));
    }
}
