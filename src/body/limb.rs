//! The two-bone solver for arms, legs and the spine.

use glam::{Quat, Vec3};

use crate::math::{bounded, progress};

/// A limb never locks straight, so its joint always shows which way it bends.
pub const STRAIGHTEST: f32 = 0.995;
/// In radians a second. Faster would read as a flip.
const SWIVEL_SPEED: f32 = 9.0;
/// In metres a second: how far a joint may outrun the limb's ends.
const WHIP_SPEED: f32 = 3.3;

/// Two bones of one length, which can fold flat with no dead zone round the root.
#[derive(Clone, Copy)]
pub struct Limb {
    pub root: Vec3,
    pub end: Vec3,
}

impl Limb {
    /// The joint between the bones, on the side of `bend`. They stretch to an end out of reach.
    pub fn joint(self, bone: f32, bend: Vec3) -> Vec3 {
        let half = self.root.distance(self.end) / 2.0;
        let bone = bone.max(half / STRAIGHTEST);
        self.root.midpoint(self.end) + self.across(bend) * (bone * bone - half * half).sqrt()
    }

    /// The inverse of `joint`.
    pub fn bend(self, joint: Vec3) -> Vec3 {
        self.across(joint - self.root)
    }

    /// The joint's next place after `old_joint` on `old`, on its way round to the side of `goal`.
    pub fn follow(self, old: Self, old_joint: Vec3, bone: f32, goal: Vec3, seconds: f32) -> Vec3 {
        let unfolded = progress(self.root.distance(self.end), 0.0, bone).max(0.1);
        let joint = self.joint(bone, self.swivel(old.bend(old_joint), goal, seconds * unfolded));
        // An end that grazes the root would whip the joint round, so the bones give for a moment.
        let moved = self.root.distance(old.root).max(self.end.distance(old.end));
        old_joint.move_towards(joint, moved + WHIP_SPEED * seconds)
    }

    /// Turns `bend` round the limb. A goal along the limb has no side, so it hardly pulls.
    fn swivel(self, bend: Vec3, goal: Vec3, seconds: f32) -> Vec3 {
        let (axis, bend) = (self.axis(), self.across(bend));
        let (sine, cosine) = (axis.cross(bend).dot(goal), bend.dot(goal));
        let certainty = (2.0 * libm::hypotf(sine, cosine)).clamp(0.01, 1.0);
        let most = SWIVEL_SPEED * certainty * seconds;
        Quat::from_axis_angle(axis, bounded(libm::atan2f(sine, cosine), -most, most)) * bend
    }

    pub fn axis(self) -> Vec3 {
        (self.end - self.root).normalize_or(Vec3::NEG_Y)
    }

    fn across(self, direction: Vec3) -> Vec3 {
        let axis = self.axis();
        let aside = axis.cross(direction).try_normalize();
        aside.unwrap_or_else(|| axis.any_orthonormal_vector()).cross(axis)
    }
}
