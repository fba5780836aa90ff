//! A rhythm of vibration for each action, so that each is known by feel.

use crate::game::event::EventKind;
use crate::game::player::Player;
use crate::math::{Side, Sides};
use crate::scene::Pulse;

/// For each beat: when it begins and how long it lasts, in milliseconds, and its strength.
type Rhythm = &'static [(u16, u16, f32)];

macro_rules! rhythms {
    ($($NAME:ident: $beats:expr),+ $(,)?) => {
        $(const $NAME: Rhythm = &$beats;)+
        #[cfg(test)]
        const ALL: &[(&str, Rhythm)] = &[$((stringify!($NAME), $NAME)),+];
    };
}

rhythms! {
    SHOT: [(0, 60, 1.0), (60, 40, 0.4)],
    BEAM: [(0, 25, 1.0), (25, 60, 0.5), (85, 140, 0.25)],
    SHOTGUN: [(0, 140, 1.0), (140, 90, 0.5), (380, 25, 0.6)],
    LAUNCH: [(0, 40, 0.5), (40, 110, 1.0)],
    STAB: [(0, 20, 0.5), (45, 110, 1.0)],
    DRY_FIRE: [(0, 12, 0.6)],
    CYLINDER_OPEN: [(0, 15, 0.5), (60, 12, 0.3), (110, 12, 0.2)],
    CYLINDER_LOAD: [(0, 60, 0.25), (60, 25, 0.7)],
    CYLINDER_CLOSE: [(0, 45, 0.9)],
    SHELL_LOAD: [(0, 25, 0.3), (70, 25, 0.8)],
    SHELL_SELECT: [(0, 12, 0.5), (70, 12, 0.5)],
    TAKE: [(0, 30, 0.45)],
    DROP: [(0, 15, 0.2)],
    STOW: [(0, 70, 0.2), (90, 20, 0.5)],
    HOLD: [(0, 35, 0.7), (35, 50, 0.2)],
    LET_GO: [(0, 40, 0.12)],
    GRASP: [(0, 60, 0.45)],
    USE: [(0, 15, 0.7), (110, 15, 0.35)],
    LOCKED: [(0, 35, 0.7), (90, 35, 0.7), (180, 35, 0.7)],
    JUMP: [(0, 40, 0.2), (40, 40, 0.45)],
    MANTLE: [(0, 180, 0.25)],
    LAND: [(0, 70, 1.0)],
    TURN: [(0, 10, 0.08)],
    AIM: [(0, 12, 0.15), (50, 12, 0.3)],
    TELEPORT: [(0, 30, 0.55), (30, 90, 0.15)],
    DASH: [(0, 60, 0.3), (60, 90, 0.8), (150, 60, 0.3)],
    DASH_READY: [(0, 15, 0.15), (90, 15, 0.15)],
    REFUSED: [(0, 90, 0.35), (160, 90, 0.35)],
    PANEL_OPEN: [(0, 20, 0.15), (40, 20, 0.3), (80, 20, 0.45)],
    PANEL_CLOSE: [(0, 20, 0.45), (40, 20, 0.3), (80, 20, 0.15)],
    CLICK: [(0, 30, 0.6)],
    ORDER: [(0, 20, 0.3), (100, 60, 0.3)],
    HACKED: [(0, 20, 0.4), (70, 20, 0.4), (140, 80, 0.6)],
    SONAR: [(0, 50, 0.6), (250, 50, 0.3), (500, 50, 0.15)],
    BARRIER_UP: [(0, 120, 0.15), (120, 120, 0.45)],
    BARRIER_DOWN: [(0, 120, 0.45), (120, 120, 0.15)],
    RECORDING: [(0, 12, 0.3), (35, 30, 0.1)],
    DECOY_UP: [(0, 30, 0.2), (70, 30, 0.3), (140, 110, 0.4)],
    DECOY_DOWN: [(0, 110, 0.4), (150, 30, 0.3), (220, 30, 0.2)],
    DRONE_DOWN: [(0, 40, 0.7), (100, 30, 0.4), (220, 200, 0.15)],
    MARK: [(0, 15, 0.3), (150, 15, 0.15)],
    SEEN: [(0, 60, 0.8), (170, 90, 0.55)],
    HURT: [(0, 120, 1.0), (120, 160, 0.45)],
    BOMB_TICK: [(0, 45, 0.3)],
    BOMB_ARMED: [(0, 50, 0.8), (130, 50, 0.8), (260, 220, 0.8)],
    WON: [(0, 60, 0.4), (150, 60, 0.55), (300, 200, 0.7)],
    LOST: [(0, 300, 0.7), (300, 400, 0.25)],
    BLAST: [(0, 350, 1.0), (350, 450, 0.6), (800, 900, 0.25)],
}

/// What each hand is feeling. A new rhythm takes the place of the old.
#[derive(Default)]
pub struct Haptics(Sides<Playing>);

#[derive(Default)]
struct Playing {
    beats: Rhythm,
    strength: f32,
    seconds: f32,
}

impl Haptics {
    pub fn react(&mut self, kind: &EventKind) {
        let strength =
            if let EventKind::Land { speed } = kind { (speed / 10.0).min(1.0) } else { 1.0 };
        rhythm_of(kind).into_iter().for_each(|(hand, beats)| self.start(hand, beats, strength));
    }

    pub fn feel_blast(&mut self) {
        self.start(None, BLAST, 1.0);
    }

    fn start(&mut self, hand: Option<Side>, beats: Rhythm, strength: f32) {
        for side in Side::BOTH.into_iter().filter(|&side| hand.is_none_or(|hand| hand == side)) {
            self.0[side] = Playing { beats, strength, seconds: 0.0 };
        }
    }

    /// Adds the beats that are due, and lets `seconds` go by.
    pub fn advance(&mut self, seconds: f32, scale: f32, pulses: &mut Vec<Pulse>) {
        for side in Side::BOTH {
            let playing = &mut self.0[side];
            if let Some((&(begins, lasts, strength), rest)) = playing.beats.split_first()
                && playing.seconds * 1000.0 >= f32::from(begins)
            {
                let (strength, seconds) =
                    (strength * playing.strength * scale, f32::from(lasts) / 1000.0);
                pulses.extend((strength > 0.0).then_some(Pulse { side, strength, seconds }));
                playing.beats = rest;
            }
            playing.seconds += seconds;
        }
    }
}

/// With the hand that feels it, if not both.
fn rhythm_of(kind: &EventKind) -> Option<(Option<Side>, Rhythm)> {
    Some(match *kind {
        EventKind::Shot { hand, weapon: "shotgun", .. } => (Some(hand), SHOTGUN),
        EventKind::Shot { hand, weapon: "launcher", .. } => (Some(hand), LAUNCH),
        EventKind::Shot { hand, ricochet, .. } => (Some(hand), if ricochet { BEAM } else { SHOT }),
        EventKind::Stab { hand: Some(hand) } => (Some(hand), STAB),
        EventKind::DryFire { hand } => (Some(hand), DRY_FIRE),
        EventKind::CylinderOpen { hand, .. } => (Some(hand), CYLINDER_OPEN),
        EventKind::CylinderLoad { hand } => (Some(hand), CYLINDER_LOAD),
        EventKind::CylinderClose { hand, .. } => (Some(hand), CYLINDER_CLOSE),
        EventKind::ShellLoad { hand, .. } => (Some(hand), SHELL_LOAD),
        EventKind::ShellSelect { hand, .. } => (Some(hand), SHELL_SELECT),
        EventKind::PickUp { hand, .. } => (Some(hand), TAKE),
        EventKind::Drop { hand, .. } => (Some(hand), DROP),
        EventKind::Stow { hand, .. } => (hand, STOW),
        EventKind::ClimbGrab { hand } => (Some(hand), HOLD),
        EventKind::ClimbRelease { hand } => (Some(hand), LET_GO),
        EventKind::Grasp { hand, .. } => (Some(hand), GRASP),
        EventKind::Use { hand: Some(hand), .. } => (Some(hand), USE),
        EventKind::DoorLocked { hand, .. } => (Some(hand), LOCKED),
        EventKind::Jump { .. } | EventKind::Fling { .. } => (None, JUMP),
        EventKind::Mantle { .. } => (None, MANTLE),
        EventKind::Land { .. } => (None, LAND),
        EventKind::Turn { .. } => (None, TURN),
        EventKind::TeleportAim { hand } => (Some(hand), AIM),
        EventKind::Teleport { hand, .. } => (Some(hand), TELEPORT),
        EventKind::Dash { .. } => (None, DASH),
        EventKind::DashReady => (None, DASH_READY),
        EventKind::TeleportRefused { hand, .. } => (Some(hand), REFUSED),
        EventKind::DashRefused { .. } | EventKind::DroneRefused { .. } => (None, REFUSED),
        EventKind::PanelOpen => (None, PANEL_OPEN),
        EventKind::PanelClose => (None, PANEL_CLOSE),
        EventKind::PanelClick { hand, .. } => (Some(hand), CLICK),
        EventKind::DroneOrder { .. } | EventKind::MirrorTurn { .. } => (None, ORDER),
        EventKind::Hack { .. } => (None, HACKED),
        EventKind::Sonar => (None, SONAR),
        EventKind::BarrierUp => (None, BARRIER_UP),
        EventKind::BarrierDown { .. } => (None, BARRIER_DOWN),
        EventKind::DroneDown { .. } => (None, DRONE_DOWN),
        EventKind::DecoyCount { .. } => (None, RECORDING),
        EventKind::DecoyActed { .. } => (None, ORDER),
        EventKind::DecoyUp { .. } => (None, DECOY_UP),
        EventKind::DecoyDown { .. } => (None, DECOY_DOWN),
        EventKind::Mark { .. } => (None, MARK),
        EventKind::Sighting { .. } => (None, SEEN),
        EventKind::Damage { ref target, .. } if target == Player::NAME => (None, HURT),
        EventKind::BombTick { hand } => (hand, BOMB_TICK),
        EventKind::BombArmed { hand, .. } => (Some(hand), BOMB_ARMED),
        EventKind::Won => (None, WON),
        EventKind::Lost => (None, LOST),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pulse of the left hand, with the step that it came in.
    fn felt(beats: Rhythm) -> Vec<(usize, Pulse)> {
        let (mut haptics, mut felt) = (Haptics::default(), Vec::new());
        haptics.start(Some(Side::Left), beats, 1.0);
        for step in 0..200 {
            let mut pulses = Vec::new();
            haptics.advance(1.0 / 90.0, 1.0, &mut pulses);
            felt.extend(pulses.into_iter().map(|pulse| (step, pulse)));
        }
        felt
    }

    #[test]
    fn every_rhythm_begins_at_once_plays_whole_and_differs_from_the_rest() {
        let is_alike = |a: &[(usize, Pulse)], b: &[(usize, Pulse)]| {
            a.len() == b.len()
                && a.iter().zip(b).all(|((step, a), (other_step, b))| {
                    step.abs_diff(*other_step) < 2
                        && (a.strength - b.strength).abs() < 0.1
                        && (a.seconds - b.seconds).abs() < 0.01
                })
        };
        for (index, &(name, beats)) in ALL.iter().enumerate() {
            let pulses = felt(beats);
            assert_eq!((pulses.len(), pulses[0].0), (beats.len(), 0), "{name}");
            for &(other, beats) in &ALL[..index] {
                assert!(!is_alike(&pulses, &felt(beats)), "{name} and {other}");
            }
        }
    }
}
