//! The fingers of the player's gloves, which close on what they hold.

use glam::Mat4;
use smallvec::SmallVec;

use crate::content::kit::{self, Piece};
use crate::content::level::ItemKind;
use crate::content::rig::Rig;
use crate::math::{Pose, Side, Sides};
use crate::scene::{Instance, Scene};

/// Of the way to a new pose, each second.
const QUICKNESS: f32 = 28.0;

/// Part of the way from one clip to another.
#[derive(Clone, Copy)]
pub struct Gesture(&'static str, &'static str, f32);

impl Gesture {
    pub const FIST: Self = Self("fist", "fist", 0.0);

    /// `trigger` and `squeeze` run from 0 to 1. A squeeze alone leaves the index finger pointing.
    pub fn of(held: Option<ItemKind>, trigger: f32, squeeze: f32) -> Self {
        match held {
            Some(kind) if kind.is_gun() => Self("gun", "gun_pulled", trigger),
            Some(ItemKind::Knife) => Self::FIST,
            Some(ItemKind::Bomb | ItemKind::Prop { .. }) => Self("cup", "cup", 0.0),
            Some(_) => Self("pinch", "pinch", 0.0),
            None if squeeze > 0.9 => Self("point", "fist", trigger),
            None if squeeze > trigger => Self("open", "point", squeeze),
            None => Self("open", "fist", trigger),
        }
    }
}

pub struct Gloves {
    rig: Rig,
    rest_from_model: Vec<Pose>,
    /// Each bone in its parent's space, as last drawn.
    bones: Sides<Vec<Pose>>,
}

impl Gloves {
    pub fn new() -> Self {
        let rig = kit::glove_rig();
        let bones = Sides::from_fn(|_| rig.bones.iter().map(|bone| bone.rest).collect());
        let rest_from_model = rig.at_rest().into_iter().map(Pose::inverse).collect();
        Self { rig, rest_from_model, bones }
    }

    pub fn draw<'a>(
        &mut self,
        scene: &'a mut Scene,
        side: Side,
        pose: Pose,
        Gesture(from, to, share): Gesture,
        seconds: f32,
    ) -> &'a mut Instance {
        if let Some((from, to)) = self.rig.clip(from).zip(self.rig.clip(to)) {
            let wanted =
                from.sample(0.0).zip(to.sample(0.0)).map(|(from, to)| from.lerp(to, share));
            for (bone, wanted) in self.bones[side].iter_mut().zip(wanted) {
                *bone = bone.lerp(wanted, (QUICKNESS * seconds).min(1.0));
            }
        }
        let (mut posed, first_bone) =
            (SmallVec::<[_; 32]>::from_slice(&self.bones[side]), scene.bones.len());
        self.rig.resolve(&mut posed, |_, pose| pose);
        let shifts = posed.iter().zip(&self.rest_from_model).map(|(&bone, &back)| bone * back);
        // Where a crowd has taken all the bones, it is drawn at rest.
        let is_posed = scene.has_room_for_bones(posed.len());
        if is_posed {
            scene.bones.extend(shifts.map(Pose::matrix));
        }
        let mirrored = Mat4::from_scale(glam::Vec3::new(side.sign(), 1.0, 1.0));
        let glove = scene.place(Piece::Glove.into(), pose.matrix() * mirrored);
        glove.first_bone = is_posed.then_some(first_bone);
        glove
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::level::Rounds;
    use crate::scene::MOST_BONES;

    #[test]
    fn a_glove_adds_no_bones_to_a_scene_that_is_full() {
        let mut scene = Scene { bones: vec![Mat4::IDENTITY; MOST_BONES - 1], ..Scene::default() };
        let glove = *Gloves::new().draw(&mut scene, Side::Left, Pose::IDENTITY, Gesture::FIST, 1.0);
        assert_eq!((glove.first_bone, scene.bones.len()), (None, MOST_BONES - 1));
    }

    #[test]
    fn each_kind_of_thing_is_held_differently_and_a_trigger_moves_only_its_finger() {
        let mut gloves = Gloves::new();
        let mut bones = |held, trigger| {
            let mut scene = Scene::default();
            gloves.draw(
                &mut scene,
                Side::Right,
                Pose::IDENTITY,
                Gesture::of(held, trigger, 0.0),
                1.0,
            );
            scene.bones
        };
        let moved = |a: &[Mat4], b: &[Mat4]| {
            a.iter().zip(b).filter(|(a, b)| !a.abs_diff_eq(**b, 1e-3)).count()
        };
        let gun = Some(ItemKind::Revolver(Rounds::Plain));
        let kinds = [
            None,
            gun,
            Some(ItemKind::Knife),
            Some(ItemKind::Bomb),
            Some(ItemKind::Loader(Rounds::Plain)),
        ];
        let grips = kinds.map(|held| bones(held, 0.0));
        for (index, grip) in grips.iter().enumerate() {
            assert!(grips[..index].iter().all(|other| moved(grip, other) > 9), "{index}");
        }
        assert_eq!(moved(&grips[1], &bones(gun, 1.0)), 3);
    }
}
