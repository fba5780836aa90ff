//! The jointed bodies that mirror dead guards.

use glam::Vec3;
use rapier3d::prelude::{
    ColliderBuilder, GenericJointBuilder, JointAxesMask, JointAxis, RigidBodyBuilder,
    RigidBodyHandle,
};

use super::{Physics, from_pose, to_pose};
use crate::game::guards::ragdoll::{LIMB_COUNT, LIMBS, Ragdoll};

/// A held limb makes for the hand at this many times its distance a second.
const PULL: f32 = 14.0;
const FASTEST_PULL: f32 = 7.0;
/// A held limb is given the momentum of this many kilograms, so that a wrist drags as well as a hip.
const PULLED_MASS: f32 = 6.0;

pub type Limbs = [RigidBodyHandle; LIMB_COUNT];

impl Physics {
    pub(super) fn mirror_ragdoll(&mut self, guard: usize, ragdoll: &mut Ragdoll) {
        let launch = ragdoll.launch.take();
        if launch.is_some() || !self.ragdolls.contains_key(&guard) {
            let limbs = self.build_ragdoll(ragdoll, launch.unwrap_or_default());
            for old in self.ragdolls.insert(guard, limbs).into_iter().flatten() {
                self.world.remove_body(old);
            }
        }
        if let Some((limb, hand)) = ragdoll.pull.take() {
            let body = &mut self.world.bodies[self.ragdolls[&guard][limb]];
            let wanted = ((hand - ragdoll.middle_of(limb)) * PULL).clamp_length_max(FASTEST_PULL);
            body.apply_impulse(
                (wanted - body.linvel()) * PULLED_MASS.min(1.5 * LIMBS[limb].mass),
                true,
            );
        }
    }

    pub(super) fn read_ragdoll(&self, guard: usize, ragdoll: &mut Ragdoll) {
        ragdoll.limbs = self.ragdolls[&guard].map(|limb| to_pose(&self.world.bodies[limb]));
    }

    fn build_ragdoll(&mut self, ragdoll: &Ragdoll, velocity: Vec3) -> Limbs {
        let handles = std::array::from_fn(|index| {
            let (limb, pose) = (LIMBS[index], ragdoll.limbs[index]);
            // The top takes most of the blow, and the knees give, or it would topple like a plank.
            let is_knee = (0.4..0.9).contains(&limb.ends[0].y) && velocity != Vec3::ZERO;
            let buckling =
                if is_knee { pose.forward() * (0.9 + limb.ends[0].x * 3.0) } else { Vec3::ZERO };
            let body = RigidBodyBuilder::dynamic()
                .pose(from_pose(pose))
                .linvel(velocity * limb.ends[0].y / 1.4 + buckling)
                .linear_damping(0.3)
                .angular_damping(1.5)
                .ccd_enabled(true);
            let collider =
                ColliderBuilder::capsule_from_endpoints(limb.ends[0], limb.ends[1], limb.radius);
            self.world.insert(body, collider.mass(limb.mass).friction(0.3)).0
        });
        for (limb, handle) in LIMBS.iter().zip(handles) {
            let Some(parent) = limb.parent else { continue };
            let joint = GenericJointBuilder::new(JointAxesMask::LOCKED_SPHERICAL_AXES)
                .local_anchor1(limb.joint)
                .local_anchor2(limb.joint)
                .limits(JointAxis::AngX, limb.limits[0])
                .limits(JointAxis::AngY, limb.limits[1])
                .limits(JointAxis::AngZ, limb.limits[2])
                .contacts_enabled(false);
            self.world.impulse_joints.insert(handles[parent], handle, joint, true);
        }
        handles
    }
}
