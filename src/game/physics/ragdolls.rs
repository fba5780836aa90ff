//! The jointed bodies that mirror dead guards.

use glam::Vec3;
use rapier3d::prelude::{
    ColliderBuilder, GenericJointBuilder, JointAxesMask, JointAxis, RigidBodyBuilder,
    RigidBodyHandle, RigidBodyType,
};

use super::simulation::{Simulation, from_pose, to_pose};
use crate::game::guards::ragdoll::{LIMB_COUNT, LIMBS, Ragdoll};
use crate::input::STEP_SECONDS;
use crate::math::Bounds;

/// A held limb makes for the hand at this many times its distance a second.
const PULL: f32 = 14.0;
const FASTEST_PULL: f32 = 7.0;
/// A held limb is given the momentum of this many kilograms, so that a wrist drags as well as a hip.
const PULLED_MASS: f32 = 6.0;

/// Joints tremble for ever against a floor, so rapier never lets a body sleep. One is fixed in
/// place once no limb has gone this far in this many steps.
const STILL_METRES: f32 = 0.03;
const STILL_STEPS: u32 = 30;
/// A limb that is forced past its limits can thrash. After this long, a body is ever more damped,
/// and ever more readily taken to be still.
const FALLING_SECONDS: f32 = 1.5;
const ANGULAR_DAMPING: f32 = 1.5;
/// A body that is dragged loosens any that lie this near it.
const JOSTLED: f32 = 0.6;

type Limbs = [RigidBodyHandle; LIMB_COUNT];

pub struct Body {
    pub limbs: Limbs,
    /// Where its limbs were when it last moved, and how many steps ago.
    resting_place: [Vec3; LIMB_COUNT],
    still_steps: u32,
    /// Since it fell, or was last disturbed.
    loose_seconds: f32,
}

impl Simulation {
    pub fn mirror_ragdoll(&mut self, guard: usize, ragdoll: &mut Ragdoll) {
        let launch = ragdoll.launch.take();
        if launch.is_some() || !self.ragdolls.contains_key(&guard) {
            let limbs = self.build_ragdoll(ragdoll, launch.unwrap_or_default());
            let body =
                Body { limbs, resting_place: [Vec3::MAX; _], still_steps: 0, loose_seconds: 0.0 };
            for old in self.ragdolls.insert(guard, body).into_iter().flat_map(|old| old.limbs) {
                self.world.remove_body(old);
            }
        }
        if let Some((limb, hand)) = ragdoll.pull.take() {
            let whole = Bounds::of((0..LIMB_COUNT).map(|limb| ragdoll.middle_of(limb)));
            whole.into_iter().for_each(|whole| self.loosen_ragdolls(whole, JOSTLED));
            let body = &mut self.world.bodies[self.ragdolls[&guard].limbs[limb]];
            let middle = to_pose(body) * LIMBS[limb].middle();
            let wanted = ((hand - middle) * PULL).clamp_length_max(FASTEST_PULL);
            body.apply_impulse(
                (wanted - body.linvel()) * PULLED_MASS.min(1.5 * LIMBS[limb].mass),
                true,
            );
        }
    }

    pub fn loosen_ragdolls(&mut self, place: Bounds, within: f32) {
        let bodies = &mut self.world.bodies;
        for body in self.ragdolls.values_mut() {
            if body.limbs.iter().any(|&limb| place.distance(bodies[limb].center_of_mass()) < within)
            {
                (body.still_steps, body.loose_seconds) = (0, 0.0);
                for limb in body.limbs {
                    bodies[limb].set_body_type(RigidBodyType::Dynamic, true);
                    bodies[limb].wake_up(true);
                }
            }
        }
    }

    pub fn read_ragdoll(&mut self, guard: usize, ragdoll: &mut Ragdoll) {
        let moving = self.ragdolls.get_mut(&guard).filter(|body| body.still_steps <= STILL_STEPS);
        let (Some(body), bodies) = (moving, &mut self.world.bodies) else { return };
        ragdoll.limbs = body.limbs.map(|limb| to_pose(&bodies[limb]));
        let now: [_; LIMB_COUNT] = std::array::from_fn(|limb| ragdoll.middle_of(limb));
        body.loose_seconds += STEP_SECONDS;
        let overdue = (body.loose_seconds - FALLING_SECONDS).max(0.0);
        let damping = ANGULAR_DAMPING * (1.0 + 20.0 * overdue);
        for limb in body.limbs {
            // At any write to a body, rapier measures the whole level again.
            if bodies[limb].angular_damping() != damping {
                bodies[limb].set_angular_damping(damping);
            }
        }
        let leeway = STILL_METRES * (1.0 + 5.0 * overdue);
        let has_moved = now.iter().zip(body.resting_place).any(|(a, b)| a.distance(b) > leeway);
        if has_moved {
            (body.resting_place, body.still_steps) = (now, 0);
        }
        body.still_steps += 1;
        if body.still_steps > STILL_STEPS {
            body.limbs
                .iter()
                .for_each(|&limb| bodies[limb].set_body_type(RigidBodyType::Fixed, false));
        }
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
                .angular_damping(ANGULAR_DAMPING);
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
