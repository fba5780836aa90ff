//! A player's body, skinned to the joints that the game has posed.

use glam::{Mat4, Vec3};
use smallvec::{SmallVec, smallvec};

use super::hands::Hands;
use crate::body::Joints;
use crate::content::kit::{self, Piece};
use crate::game::Game;
use crate::math::{Pose, Side};
use crate::scene::Scene;

/// Of the model, standing.
const EYE_HEIGHT: f32 = 1.65;

pub struct Suit {
    /// Each bone's name, and where it begins at rest.
    bones: Vec<(String, Vec3)>,
}

/// A space whose +Y runs from one joint to the next, and whose X is the axis that the limb bends on.
fn segment([from, to]: [Vec3; 2], hinge: Vec3, girth: f32) -> Mat4 {
    let along = (to - from).normalize_or(Vec3::NEG_Y);
    let across = hinge.reject_from_normalized(along).normalize_or(along.any_orthonormal_vector());
    let [x, y, z] =
        [across * girth, to - from, across.cross(along) * girth].map(|axis| axis.extend(0.0));
    Mat4::from_cols(x, y, z, from.extend(1.0))
}

/// How the two bones of a limb have moved. A straight limb bends about `straight`.
fn limb(rest: [Vec3; 3], now: [Vec3; 3], straight: Vec3, scale: f32) -> [Mat4; 2] {
    let hinge = |[root, middle, end]: [Vec3; 3]| (middle - root).cross(end - middle);
    [0, 1].map(|bone| {
        segment([now[bone], now[bone + 1]], hinge(now) + straight * 1e-3, scale)
            * segment([rest[bone], rest[bone + 1]], hinge(rest), 1.0).inverse()
    })
}

impl Suit {
    pub fn new() -> Self {
        let rig = kit::player_rig();
        let rest = rig.at_rest();
        Self {
            bones: rig
                .bones
                .into_iter()
                .zip(rest)
                .map(|(bone, rest)| (bone.name, rest.position))
                .collect(),
        }
    }

    fn find(&self, part: &str, side: Option<Side>) -> (usize, Vec3) {
        let is_it = |name: &str| {
            name.strip_prefix(part)
                .is_some_and(|rest| rest.trim_start_matches('_') == side.map_or("", Side::name))
        };
        let index = self
            .bones
            .iter()
            .position(|(name, _)| is_it(name))
            .expect("the built-in body has each bone");
        (index, self.bones[index].1)
    }

    pub fn draw(&self, scene: &mut Scene, game: &Game, index: usize, hands: &Hands) {
        let (player, settings) = (&game.state.players[index], &game.stage.rules.settings);
        if !settings.body.shown || !player.tracking.head_seen {
            return;
        }
        // It hangs from the newest head, and reaches to the newest hands.
        let (stepped, mut joints) =
            (player.head().position, game.state.bodies[index].figure.joints);
        for side in Side::BOTH.into_iter().filter(|&side| player.tracking.hands[side].seen) {
            joints.reach(
                side,
                hands.grips[side].moved(stepped - scene.head.position),
                settings.player.eye_height,
            );
        }
        let shift = scene.head.position - stepped;
        self.place(scene, &joints, settings.player.eye_height, stepped, shift);
    }

    /// `shift` moves it from where the joints and `head` are.
    pub fn place(
        &self,
        scene: &mut Scene,
        joints: &Joints,
        eye_height: f32,
        head: Vec3,
        shift: Vec3,
    ) {
        let (origin, first) = (head - Vec3::Y * EYE_HEIGHT, scene.bones.len());
        if scene.has_room_for_bones(self.bones.len()) {
            scene.bones.extend(self.bones(joints, eye_height, origin));
            let place = Mat4::from_translation(origin + shift);
            scene.place(Piece::Player.into(), place).first_bone = Some(first);
        }
    }

    /// For a model that is placed at `origin`.
    pub fn bones(&self, joints: &Joints, eye_height: f32, origin: Vec3) -> SmallVec<[Mat4; 32]> {
        let mut bones = smallvec![Mat4::IDENTITY; self.bones.len()];
        self.pose(joints, eye_height / EYE_HEIGHT, &mut bones);
        bones.iter_mut().for_each(|bone| *bone = Mat4::from_translation(-origin) * *bone);
        bones
    }

    fn pose(&self, joints: &Joints, scale: f32, bones: &mut [Mat4]) {
        let rigid = |now: Pose, rest: Vec3| {
            now.matrix() * Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_translation(-rest)
        };
        let between = |part| {
            self.find(part, Some(Side::Left)).1.midpoint(self.find(part, Some(Side::Right)).1)
        };
        let pelvis = rigid(
            Pose::new(joints.hips.left.midpoint(joints.hips.right), joints.pelvis.rotation),
            between("thigh"),
        );
        let chest = rigid(Pose::new(joints.neck, joints.chest.rotation), self.find("neck", None).1);
        for (part, bone) in [
            ("pelvis", pelvis),
            ("spine", (pelvis + chest) * 0.5),
            ("chest", chest),
            ("neck", chest),
        ] {
            bones[self.find(part, None).0] = bone;
        }
        for side in Side::BOTH {
            let ankle = joints.ankles[side];
            let arm = (
                ["upper_arm", "forearm", "hand"],
                [joints.shoulders[side], joints.elbows[side], joints.wrists[side]],
                joints.chest.right(),
            );
            let leg = (
                ["thigh", "shin", "foot"],
                [joints.hips[side], joints.knees[side], ankle.position],
                -ankle.right(),
            );
            for (parts, now, straight) in [arm, leg] {
                let found = parts.map(|part| self.find(part, Some(side)));
                [bones[found[0].0], bones[found[1].0]] =
                    limb(found.map(|(_, rest)| rest), now, straight, scale);
            }
            let (foot, rest) = self.find("foot", Some(side));
            bones[foot] = rigid(ankle, rest);
        }
    }
}
