//! A dead guard, as eleven limbs.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::game::solids::Solids;
use crate::math::{Pose, nearest_on_segment};

pub const LIMB_COUNT: usize = 11;
/// In [`LIMBS`]: the chest, the head and the shins.
const OUTLINE: [usize; 4] = [1, 2, 8, 10];
/// With room for joints that are stretched.
const FURTHEST_FROM_THE_PELVIS: f32 = 2.0;

/// A limb, as it is in a guard who stands at the origin with its arms down.
#[derive(Clone, Copy)]
pub struct Limb {
    /// The skeleton's bone that starts it. Bones without a limb go with their parents.
    pub bone: &'static str,
    pub parent: Option<usize>,
    pub joint: Vec3,
    /// The least and most that it turns about x, y and z, in radians.
    pub limits: [[f32; 2]; 3],
    pub ends: [Vec3; 2],
    pub radius: f32,
    pub mass: f32,
}

impl Limb {
    pub fn middle(&self) -> Vec3 {
        self.ends[0].midpoint(self.ends[1])
    }
}

#[rustfmt::skip]
pub const LIMBS: [Limb; LIMB_COUNT] = {
    const fn limb(bone: &'static str, parent: usize, side: f32, [joint, from, to]: [[f32; 2]; 3], radius: f32, mass: f32, limits: [[f32; 2]; 3]) -> Limb {
        let ends = [Vec3::new(side * from[0], from[1], 0.0), Vec3::new(side * to[0], to[1], 0.0)];
        Limb { bone, parent: Some(parent), joint: Vec3::new(side * joint[0], joint[1], 0.0), limits, ends, radius, mass }
    }
    const UPPER_ARM: [[f32; 2]; 3] = [[0.21, 1.46], [0.23, 1.38], [0.27, 1.2]];
    const FOREARM: [[f32; 2]; 3] = [[0.27, 1.17], [0.28, 1.12], [0.32, 0.86]];
    const THIGH: [[f32; 2]; 3] = [[0.1, 0.94], [0.1, 0.82], [0.11, 0.57]];
    const SHIN: [[f32; 2]; 3] = [[0.11, 0.52], [0.11, 0.46], [0.12, 0.09]];
    const HINGE: [f32; 2] = [-0.05, 0.05];
    [
        Limb { parent: None, ..limb("pelvis", 0, 1.0, [[0.0, 0.98], [-0.05, 1.0], [0.05, 1.0]], 0.13, 14.0, [HINGE; 3]) },
        limb("spine", 0, 1.0, [[0.0, 1.12], [0.0, 1.27], [0.0, 1.37]], 0.16, 22.0, [[-0.7, 0.25], [-0.4, 0.4], [-0.3, 0.3]]),
        limb("head", 1, 1.0, [[0.0, 1.56], [0.0, 1.68], [0.0, 1.7]], 0.13, 6.0, [[-0.6, 0.5], [-0.9, 0.9], [-0.4, 0.4]]),
        limb("upper_arm.L", 1, -1.0, UPPER_ARM, 0.06, 4.0, [[-0.7, 2.4], [-0.6, 0.6], [-1.5, 0.2]]),
        limb("forearm.L", 3, -1.0, FOREARM, 0.055, 4.0, [[0.0, 2.0], HINGE, HINGE]),
        limb("upper_arm.R", 1, 1.0, UPPER_ARM, 0.06, 4.0, [[-0.7, 2.4], [-0.6, 0.6], [-0.2, 1.5]]),
        limb("forearm.R", 5, 1.0, FOREARM, 0.055, 4.0, [[0.0, 2.0], HINGE, HINGE]),
        limb("thigh.L", 0, -1.0, THIGH, 0.085, 8.0, [[-0.3, 1.3], [-0.5, 0.5], [-0.6, 0.15]]),
        limb("shin.L", 7, -1.0, SHIN, 0.075, 5.0, [[-1.8, 0.0], HINGE, HINGE]),
        limb("thigh.R", 0, 1.0, THIGH, 0.085, 8.0, [[-0.3, 1.3], [-0.5, 0.5], [-0.15, 0.6]]),
        limb("shin.R", 9, 1.0, SHIN, 0.075, 5.0, [[-1.8, 0.0], HINGE, HINGE]),
    ]
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ragdoll {
    /// How each limb has moved from where [`LIMBS`] has it.
    pub limbs: [Pose; LIMB_COUNT],
    /// The velocity to start with, until the physics has taken it up from these poses.
    pub launch: Option<Vec3>,
    /// The limb that a hand holds in this step, and where the hand is.
    pub pull: Option<(usize, Vec3)>,
}

impl Ragdoll {
    pub fn new(standing: Pose, velocity: Vec3) -> Self {
        Self { limbs: [standing; LIMB_COUNT], launch: Some(velocity), pull: None }
    }

    pub fn middle_of(&self, limb: usize) -> Vec3 {
        self.limbs[limb] * LIMBS[limb].middle()
    }

    /// The tops of its chest, head and shins: enough to tell whether any of it shows.
    pub fn outline(&self) -> [Vec3; 4] {
        OUTLINE.map(|limb| self.middle_of(limb) + Vec3::Y * LIMBS[limb].radius)
    }

    /// False only if all of it is further than `distance` from a point.
    pub fn may_be_within(&self, distance: f32, point: Vec3) -> bool {
        self.middle_of(0).distance(point) <= FURTHEST_FROM_THE_PELVIS + distance
    }

    /// The limb nearest to a point, and the nearest point on its axis.
    pub fn nearest_limb(&self, point: Vec3) -> (usize, Vec3) {
        let on_axis = |limb: usize| {
            let [from, to] = LIMBS[limb].ends.map(|end| self.limbs[limb] * end);
            (limb, nearest_on_segment(point, from, to))
        };
        let nearer = |a: (usize, Vec3), b: (usize, Vec3)| {
            if b.1.distance(point) < a.1.distance(point) { b } else { a }
        };
        (1..LIMB_COUNT).map(on_axis).fold(on_axis(0), nearer)
    }

    /// Goes along with a teleport, if all of it has room behind the player there.
    pub fn bring_along(&mut self, from: Vec3, to: Vec3, solids: &Solids) {
        let by = to - from + Vec3::Y * 0.05;
        let has_room = |limb: usize| {
            LIMBS[limb]
                .ends
                .iter()
                .all(|&end| solids.is_clear(to + Vec3::Y * 0.5, self.limbs[limb] * end + by))
        };
        if (0..LIMB_COUNT).all(has_room) {
            self.limbs = self.limbs.map(|limb| limb.moved(by));
            (self.launch, self.pull) = (Some(Vec3::ZERO), None);
        }
    }
}
