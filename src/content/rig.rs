//! A skeleton, and the clips that move it.

use crate::math::Pose;

#[derive(Clone, Debug, Default)]
pub struct Rig {
    /// Parents come before their children.
    pub bones: Vec<Bone>,
    pub clips: Vec<Clip>,
}

#[derive(Clone, Debug)]
pub struct Bone {
    pub name: String,
    pub parent: Option<usize>,
    /// In its parent's space.
    pub rest: Pose,
}

#[derive(Clone, Debug)]
pub struct Clip {
    pub name: String,
    pub seconds: f32,
    /// Evenly spaced, two or more. Each has every bone, in its parent's space.
    pub frames: Vec<Vec<Pose>>,
}

impl Rig {
    pub fn bone(&self, name: &str) -> Option<usize> {
        self.bones.iter().position(|bone| bone.name == name)
    }

    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips.iter().find(|clip| clip.name == name)
    }

    /// Each bone at rest, in the model's space.
    pub fn at_rest(&self) -> Vec<Pose> {
        let mut poses: Vec<_> = self.bones.iter().map(|bone| bone.rest).collect();
        self.resolve(&mut poses, |_, pose| pose);
        poses
    }

    /// Takes poses from their parents' spaces into the model's. `bend` may change each on the way.
    pub fn resolve(&self, poses: &mut [Pose], mut bend: impl FnMut(usize, Pose) -> Pose) {
        for (index, bone) in self.bones.iter().enumerate() {
            let parent = bone.parent.map(|parent| poses[parent]).unwrap_or_default();
            poses[index] = bend(index, parent * poses[index]);
        }
    }
}

impl Clip {
    /// Every bone, `fraction` of the way through.
    pub fn sample(&self, fraction: f32) -> impl Iterator<Item = Pose> {
        let place = fraction.clamp(0.0, 1.0) * (self.frames.len() - 1) as f32;
        let first = (place as usize).min(self.frames.len() - 2);
        let pairs = self.frames[first].iter().zip(&self.frames[first + 1]);
        pairs.map(move |(from, to)| from.lerp(*to, place - first as f32))
    }
}
