//! Figures made of light: the ghost, the decoy, and those on the tabletop.

use std::f32::consts::FRAC_PI_2;
use std::sync::LazyLock;

use glam::{Mat4, Quat, Vec3};
use smallvec::SmallVec;

use super::body::Suit;
use crate::body::{Figure, Tracked};
use crate::content::kit::{self, Piece};
use crate::content::rig::Rig;
use crate::game::guards::mind::Alertness;
use crate::game::likeness::Likeness;
use crate::game::story::Sentry;
use crate::math::{Pose, Side, Sides, level, progress};
use crate::scene::{Presence, Scene};

/// After a jump in time, a figure is walked through this long, so that it is found in its stride.
const RUN_UP_SECONDS: f32 = 0.6;
const LONGEST_STEP_SECONDS: f32 = 1.0 / 45.0;
/// Any slower is swaying, and any faster a teleport.
const STRIDE_SPEEDS: std::ops::Range<f32> = 0.3..12.0;
/// Where the eyes are, in the guard's model, whose helmet every likeness wears.
const VISOR: Vec3 = Vec3::new(0.0, 1.68, -0.08);
const THROAT: Vec3 = Vec3::new(0.0, -0.14, 0.08);
const CYCLE_METRES: f32 = 1.4;
const WAIST: Vec3 = Vec3::new(0.0, 1.0, 0.0);

struct Models {
    suit: Suit,
    guard: Rig,
    rest_from_model: Vec<Pose>,
}

static MODELS: LazyLock<Models> = LazyLock::new(|| {
    let guard = kit::guard_rig();
    let rest = guard.at_rest();
    Models {
        suit: Suit::new(),
        guard,
        rest_from_model: rest.into_iter().map(Pose::inverse).collect(),
    }
});

/// How a figure is shown.
#[derive(Clone, Copy)]
pub struct Projection {
    pub world_from_level: Mat4,
    /// It fades with its colour.
    pub colour: Vec3,
}

/// A whole body for a [`Likeness`], whose legs remember their stride.
#[derive(Default)]
pub struct Double {
    figure: Figure,
    /// When it was last posed, and how.
    posed: Option<(f32, Likeness)>,
}

impl Projection {
    /// With no bones, it is drawn at rest.
    fn place(self, scene: &mut Scene, piece: Piece, level_from_model: Mat4, bones: &[Mat4]) {
        let first_bone = scene.bones.len();
        if !scene.has_room_for_bones(bones.len()) {
            return;
        }
        scene.bones.extend(bones);
        let instance = scene.place(piece.into(), self.world_from_level * level_from_model);
        (instance.presence, instance.highlight) = (Presence::Hologram, self.colour);
        instance.first_bone = (!bones.is_empty()).then_some(first_bone);
    }
}

impl Double {
    /// Poses it as `track` has it at a time. Returns that likeness, if there is one.
    pub fn follow(
        &mut self,
        track: impl Fn(f32) -> Option<Likeness>,
        seconds: f32,
        eye_height: f32,
    ) -> Option<Likeness> {
        let recent = seconds - RUN_UP_SECONDS..=seconds;
        if !self.posed.is_some_and(|(last, _)| recent.contains(&last)) {
            *self = Self::default();
        }
        let from = self.posed.map_or(*recent.start(), |(last, _)| last);
        let steps = ((seconds - from) / LONGEST_STEP_SECONDS).ceil();
        for step in (0..steps as u32).rev() {
            let at = seconds - (seconds - from) * step as f32 / steps;
            track(at).into_iter().for_each(|now| self.step(at, now, eye_height));
        }
        track(seconds)
    }

    pub fn feet(&self) -> Option<Vec3> {
        self.posed.map(|(_, likeness)| likeness.feet)
    }

    fn step(&mut self, at: f32, now: Likeness, eye_height: f32) {
        let (then, before) = self.posed.replace((at, now)).unwrap_or((at, now));
        let stride = level(now.feet - before.feet) / (at - then);
        let tracked = Tracked {
            head: now.head,
            grips: Sides::from_fn(|side| Some(now.hands[side as usize])),
            waist: None,
            feet: Sides::default(),
            floor: now.feet.y,
            is_grounded: now.is_grounded,
            stride: if STRIDE_SPEEDS.contains(&stride.length()) { stride } else { Vec3::ZERO },
            heading: None,
            eye_height,
            is_cut: now.is_cut_from(&before),
        };
        self.figure.update(&tracked, at - then, |_| None);
    }

    pub fn draw(&self, scene: &mut Scene, projection: Projection, eye_height: f32) {
        let Some((_, Likeness { feet, head, hands, .. })) = self.posed else { return };
        let suit = MODELS.suit.bones(&self.figure.joints, eye_height, feet);
        projection.place(scene, Piece::Player, Mat4::from_translation(feet), &suit);

        let worn = head.matrix() * Mat4::from_translation(-VISOR);
        let gone = Mat4::from_translation(VISOR + THROAT) * Mat4::from_scale(Vec3::ZERO);
        let bones = MODELS.guard.bones.iter();
        let helmet: SmallVec<[_; 32]> =
            bones.map(|bone| if bone.name == "head" { Mat4::IDENTITY } else { gone }).collect();
        projection.place(scene, Piece::Guard, worn, &helmet);

        for (side, hand) in Side::BOTH.into_iter().zip(hands) {
            let mirrored = Mat4::from_scale(Vec3::new(side.sign(), 1.0, 1.0));
            projection.place(scene, Piece::Glove, hand.matrix() * mirrored, &[]);
        }
    }
}

pub fn draw_sentry(scene: &mut Scene, projection: Projection, sentry: &Sentry) {
    let stance = Pose::turned(sentry.feet, sentry.body_yaw);
    let Some(alertness) = sentry.alertness else {
        let lying = Pose::new(Vec3::ZERO, Quat::from_rotation_x(FRAC_PI_2)) * Pose::at(-WAIST);
        return projection.place(scene, Piece::Guard, (stance * lying).matrix(), &[]);
    };
    let Models { guard: rig, rest_from_model, .. } = &*MODELS;
    let standing = ["idle", "wary", "search", "aim"][alertness as usize];
    let walking = if alertness == Alertness::Unaware { "walk" } else { "prowl" };
    let Some((standing, walking)) = rig.clip(standing).zip(rig.clip(walking)) else { return };
    let (stride, moving) =
        ((sentry.walked / CYCLE_METRES).fract(), progress(sentry.speed, 0.05, 0.8));
    let blended = standing.sample(0.0).zip(walking.sample(stride));
    let mut bones: SmallVec<[_; 32]> =
        blended.map(|(still, walk)| still.lerp(walk, moving)).collect();
    rig.resolve(&mut bones, |_, pose| pose);
    let shifts = bones.iter().zip(rest_from_model).map(|(&bone, &back)| (bone * back).matrix());
    projection.place(scene, Piece::Guard, stance.matrix(), &shifts.collect::<SmallVec<[_; 32]>>());
}
