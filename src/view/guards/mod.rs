//! Guards as they are drawn and heard: posture, light and footsteps, and the ragdoll.

mod attention;
mod cover;
mod posture;

use std::f32::consts::TAU;

use glam::{FloatExt, Mat4, Vec3};

use super::floors::Floors;
use super::{Moment, marks, palette};
use crate::content::kit::{self, Piece};
use crate::content::rig::Rig;
use crate::game::Game;
use crate::game::fixtures::touch::Touch;
use crate::game::guards::Guard;
use crate::game::guards::mind::Alertness;
use crate::game::guards::ragdoll::{LIMB_COUNT, LIMBS};
use crate::input::STEP_SECONDS;
use crate::math::{Pose, progress};
use crate::scene::{Blot, Cue, Scene, Shadow, Sound};
use posture::Posture;

const FOOTSTEP_RANGE: f32 = 18.0;
/// The ragdoll starts from a plain stance, and the last pose melts into it.
const MELT_SECONDS: f32 = 0.3;
const THUD_SECONDS: f32 = 0.6;
/// Pulses a second of the light, for each alertness.
const RHYTHMS: [f32; 4] = [0.0, 0.6, 1.4, 2.6];
const FURTHEST_DRAWN: f32 = 80.0;
/// Enough to make out a guard in the dark, and too little to make the dark look lit.
const EYE_LIGHT: f32 = 0.07;
/// Of the light round its outline, near and far: its trim is too fine to see from across a yard.
const RIMS: [f32; 2] = [0.05, 0.22];
const RIM_METRES: [f32; 2] = [3.0, 14.0];

#[derive(Default)]
pub struct Figures {
    rig: Rig,
    /// For each bone: what undoes its rest pose, and the ragdoll's limb that carries it.
    bindings: Vec<(Pose, usize)>,
    figures: Vec<Figure>,
}

#[derive(Clone, Default)]
struct Figure {
    posture: Posture,
    cover: cover::Cover,
    /// As they were one step ago.
    stance: Pose,
    limbs: Option<[Pose; LIMB_COUNT]>,
    /// In the world, as last drawn alive.
    bones: Vec<Pose>,
    dead_seconds: f32,
    tint: Vec3,
}

fn stance(guard: &Guard) -> Pose {
    Pose::turned(guard.legs.feet, guard.gaze.body_yaw)
}

impl Figures {
    pub fn new(game: &Game) -> Self {
        if game.state.guards.is_empty() {
            return Self::default();
        }
        let rig = kit::guard_rig();
        let rest = rig.at_rest();
        let mut bindings: Vec<(Pose, usize)> = Vec::new();
        for (bone, rest) in rig.bones.iter().zip(rest) {
            let own = LIMBS.iter().position(|limb| limb.bone == bone.name);
            bindings.push((
                rest.inverse(),
                own.or(bone.parent.map(|parent| bindings[parent].1)).unwrap_or(0),
            ));
        }
        let figures = game.state.guards.iter().enumerate().map(|(number, guard)| Figure {
            posture: Posture::new(number),
            cover: cover::Cover::staggered(number),
            bones: Vec::with_capacity(rig.bones.len()),
            stance: stance(guard),
            tint: palette::ALERTNESS[0],
            ..Figure::default()
        });
        Self { figures: figures.collect(), rig, bindings }
    }

    pub fn before_step(&mut self, game: &Game) {
        for (figure, guard) in self.figures.iter_mut().zip(&game.state.guards) {
            (figure.stance, figure.limbs) =
                (stance(guard), guard.ragdoll.as_ref().map(|ragdoll| ragdoll.limbs));
        }
    }

    pub fn after_step(&mut self, game: &Game, ears: Vec3, floors: &Floors, cues: &mut Vec<Cue>) {
        if game.state.is_at_a_standstill() {
            return;
        }
        for (figure, guard) in self.figures.iter_mut().zip(&game.state.guards) {
            let before = figure.dead_seconds;
            figure.dead_seconds = if guard.is_alive() { 0.0 } else { before + STEP_SECONDS };
            let sound = if guard.is_alive() {
                let tint = palette::ALERTNESS[guard.mind.alertness as usize];
                figure.tint = figure.tint.lerp(tint, 10.0 * STEP_SECONDS);
                figure.posture.advance(guard, figure.stance.position)
            } else {
                (before < THUD_SECONDS && figure.dead_seconds >= THUD_SECONDS)
                    .then_some(Sound::BodyFall)
            };
            if let Some(sound) = sound.filter(|_| guard.legs.feet.distance(ears) < FOOTSTEP_RANGE) {
                let at = Some(guard.legs.feet + Vec3::Y * 0.4);
                let floor = floors.step_at(guard.legs.feet, (figure.posture.seconds * 90.0) as u32);
                cues.push(Cue { gain: 0.75, ..Cue::new(sound, at) });
                cues.push(Cue { gain: 1.6, pitch: 0.88, ..Cue::new(floor, at) });
            }
        }
    }

    pub fn draw(&mut self, scene: &mut Scene, game: &Game, player: usize, moment: Moment<'_>) {
        for (number, (figure, guard)) in self.figures.iter_mut().zip(&game.state.guards).enumerate()
        {
            let middle = guard
                .ragdoll
                .as_ref()
                .map_or(guard.legs.feet, |ragdoll| ragdoll.middle_of(0) - Vec3::Y);
            let first_bone = scene.bones.len();
            let revealed = marks::revealed(number, game, player);
            if middle.distance(scene.head.position) > FURTHEST_DRAWN
                || !scene.has_room_for_bones(self.bindings.len())
                || (revealed == 0.0 && figure.cover.hides(middle, scene.head.position, game))
            {
                continue;
            }
            let from_rest = figure.pose(guard, &self.rig, &self.bindings, moment.blend);
            scene.bones.extend(from_rest.map(|shift| shift.moved(-middle).matrix()));

            let beat = TAU * RHYTHMS[guard.mind.alertness as usize] * figure.posture.seconds;
            let life =
                if guard.dazed > 0.0 { 0.0 } else { 1.0 - progress(figure.dead_seconds, 0.0, 1.2) };
            // A glimpse that has not yet made it curious shows as a brightening.
            let wonder = if guard.mind.alertness == Alertness::Unaware {
                8.0 * guard.mind.awareness
            } else {
                0.0
            };
            let is_at_hand = game.state.players[player].hands.iter().any(|hand| {
                hand.contact.grasp.is_none() && matches!(hand.contact.touch, Some(Touch::Body { guard, .. }) if guard == number)
            });
            let far = progress(middle.distance(scene.head.position), RIM_METRES[0], RIM_METRES[1]);
            let rim = figure.tint * life * RIMS[0].lerp(RIMS[1], far);
            let body = scene.place(Piece::Guard.into(), Mat4::from_translation(middle));
            body.glow_tint = figure.tint * life * (1.0 + 0.35 * beat.cos() + wonder);
            body.highlight = if is_at_hand { palette::GO * 0.3 } else { rim };
            (body.first_bone, body.eye_light, body.shadow) =
                (Some(first_bone), EYE_LIGHT, Shadow::Moving);
            let body = *body;
            if revealed > 0.0 && !game.stage.solids.is_clear(scene.head.position, middle + Vec3::Y)
            {
                scene.instances.push(body.outline(figure.tint * revealed));
            }
            if guard.is_alive() {
                scene.blots.push(contact_shadow(guard.legs.feet));
                attention::draw(scene, game, guard, figure.tint);
            }
        }
    }
}

impl Figure {
    /// How each bone has moved from rest, in the world.
    fn pose<'a>(
        &'a mut self,
        guard: &'a Guard,
        rig: &Rig,
        bindings: &'a [(Pose, usize)],
        blend: f32,
    ) -> impl Iterator<Item = Pose> + use<'a> {
        if guard.is_alive() {
            let is_cut = self.stance.position.distance(guard.legs.feet) > 0.5;
            let stance = self.stance.lerp(stance(guard), if is_cut { 1.0 } else { blend });
            self.posture.pose(guard, rig, &mut self.bones);
            self.bones.iter_mut().for_each(|bone| *bone = stance * *bone);
        }
        let melted = progress(self.dead_seconds, 0.0, MELT_SECONDS);
        bindings.iter().enumerate().map(move |(bone, &(rest_from_model, limb))| {
            let Some(ragdoll) = &guard.ragdoll else { return self.bones[bone] * rest_from_model };
            let fallen = self.limbs.map_or(ragdoll.limbs[limb], |before| {
                before[limb].lerp(ragdoll.limbs[limb], blend)
            });
            let alive = self.bones.get(bone).filter(|_| melted < 1.0);
            alive.map_or(fallen, |alive| {
                alive.lerp(fallen * rest_from_model.inverse(), melted) * rest_from_model
            })
        })
    }
}

/// It sets a guard on the floor where no lamp casts a shadow.
fn contact_shadow(feet: Vec3) -> Blot {
    Blot {
        middle: feet + Vec3::Y * 0.02,
        radius: 0.55,
        normal: Vec3::Y,
        alpha: 0.4,
        ..Blot::default()
    }
}
