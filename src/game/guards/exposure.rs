//! How much each player shows: where each part of the body is, how it is lit, and how loud it is.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::noises::Noise;
use super::{STEPS_BETWEEN_LOOKS, World};
use crate::game::drone::decoy::Decoy;
use crate::game::event::{Event, EventKind};
use crate::game::player::Player;
use crate::game::{Stage, State};
use crate::input::{STEP_SECONDS, count_down};
use crate::math::{approach, progress};

const TORSO_HEIGHT: f32 = 0.68;
const CROUCHED_BELOW: f32 = 1.15;
/// A shot lights its shooter for this long.
const FLASH_SECONDS: f32 = 0.4;
/// In metres of carry a second.
const LOUDNESS_FADE: f32 = 8.0;
/// In m/s. A part that moves faster has been teleported.
const TELEPORT_SPEED: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BodyPart {
    Torso,
    Head,
    LeftHand,
    RightHand,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Exposure {
    /// As [`BodyPart::ALL`]: where it is, and the light on it. None for a player whom guards ignore.
    pub parts: Vec<(Vec3, f32)>,
    /// From 0, still, to 1.
    pub stir: f32,
    pub is_crouched: bool,
    /// By a barrier.
    pub is_hidden: bool,
    /// How far its latest sound carried. It fades, for the wrist gauge.
    pub loudness: f32,
    flash: f32,
}

impl BodyPart {
    pub const ALL: [Self; 4] = [Self::Torso, Self::Head, Self::LeftHand, Self::RightHand];

    /// How much of a whole figure it counts for. More than a whole counts as one.
    pub fn share(self) -> f32 {
        match self {
            Self::Torso => 0.6,
            Self::Head => 0.45,
            Self::LeftHand | Self::RightHand => 0.25,
        }
    }

    pub fn can_be_shot(self) -> bool {
        matches!(self, Self::Torso | Self::Head)
    }
}

impl Exposure {
    /// It is lit as a player would be, where it stands.
    pub(super) fn show_decoy(&mut self, decoy: &Decoy, world: &World<'_>) {
        let shown = decoy.shown.likeness;
        let torso = shown.feet.lerp(shown.head.position, TORSO_HEIGHT);
        let places = [torso].into_iter().chain(shown.extremities());
        self.parts.clear();
        self.parts.extend(places.map(|at| (at, world.fixtures.light_at(at, world.stage))));
        (self.stir, self.is_crouched) = (decoy.stir, decoy.shown.is_crouched);
    }

    /// What the wrist gauge needs, and no finer than it shows.
    pub fn outline(&self) -> Self {
        let light = (self.light() * 32.0).round() / 32.0;
        Self {
            parts: self.parts.iter().take(1).map(|_| (Vec3::ZERO, light)).collect(),
            is_crouched: self.is_crouched,
            loudness: (self.loudness * 4.0).round() / 4.0,
            ..Self::default()
        }
    }

    pub fn on_show(&self) -> &[(Vec3, f32)] {
        if self.is_hidden { &[] } else { &self.parts }
    }

    /// On the best lit part.
    pub fn light(&self) -> f32 {
        self.on_show().iter().map(|&(_, light)| light).fold(0.0, f32::max)
    }
}

fn places(player: &Player, stage: &Stage) -> [Vec3; 4] {
    let torso = player.body.feet + Vec3::Y * player.body.height * TORSO_HEIGHT;
    let hands = &player.hands;
    [torso, player.eyes(&stage.solids), hands.left.grip.position, hands.right.grip.position]
}

pub(super) fn update(state: &mut State, happened: &[Event], noises: &[Noise], stage: &Stage) {
    let measures_light = state.squad.clock.is_multiple_of(STEPS_BETWEEN_LOOKS);
    for (index, (exposure, player)) in state.exposures.iter_mut().zip(&state.players).enumerate() {
        let own =
            noises.iter().filter(|noise| noise.player == Some(index) && noise.word != "noisemaker");
        let faded = approach(exposure.loudness, 0.0, LOUDNESS_FADE * STEP_SECONDS);
        exposure.loudness = own.map(|noise| noise.range).fold(faded, f32::max);
        let flashes = |event: &Event| {
            event.player == Some(index)
                && matches!(event.kind, EventKind::Shot { ricochet: false, weapon, .. } if weapon != "launcher")
        };
        count_down(&mut exposure.flash);
        if happened.iter().any(flashes) {
            exposure.flash = FLASH_SECONDS;
        }
        if !player.is_alive() || state.party.defends(index) {
            exposure.parts.clear();
            continue;
        }

        exposure.is_hidden = state.drones[index].barrier.is_some();
        let places = places(player, stage);
        let moves =
            exposure.parts.iter().zip(places).map(|(&(before, _), now)| before.distance(now));
        let speed = moves.fold(0.0, f32::max) / STEP_SECONDS;
        exposure.stir = approach(exposure.stir, progress(speed, 0.1, 1.0), 5.0 * STEP_SECONDS);
        exposure.is_crouched = player.body.height
            < CROUCHED_BELOW.min(0.75 * stage.rules_of(index).settings.player.eye_height);
        // A light that is one step old would be wrong after a teleport.
        let is_stale = measures_light || exposure.parts.is_empty() || speed > TELEPORT_SPEED;
        exposure.parts.resize(places.len(), Default::default());
        for ((place, light), now) in exposure.parts.iter_mut().zip(places) {
            *place = now;
            if exposure.flash > 0.0 {
                *light = 1.0;
            } else if is_stale {
                *light = state.fixtures.light_at(now, stage);
            }
        }
    }
}
