//! The skeleton and clips of a built-in model. Players' files never come here.

use glam::{Quat, Vec3};
use gltf::animation::util::ReadOutputs;

use super::container::Container;
use crate::content::rig::{Bone, Clip, Rig};
use crate::math::{Pose, progress};

const FRAMES_PER_SECOND: f32 = 30.0;

pub fn read_rig(bytes: &[u8]) -> Option<Rig> {
    let container = Container::open(bytes, None).ok()?;
    let joints: Vec<_> = container.document.skins().next()?.joints().collect();
    let bones = joints.iter().map(|joint| {
        let (position, rotation, _) = joint.transform().decomposed();
        let is_parent =
            |other: &gltf::Node<'_>| other.children().any(|child| child.index() == joint.index());
        Bone {
            name: joint.name().unwrap_or_default().to_owned(),
            parent: joints.iter().position(is_parent),
            rest: Pose::new(position.into(), Quat::from_array(rotation)),
        }
    });
    let bones: Vec<_> = bones.collect();
    let nodes: Vec<_> = joints.iter().map(gltf::Node::index).collect();
    let clips =
        container.document.animations().map(|clip| read_clip(&container, &clip, &nodes, &bones));
    Some(Rig { clips: clips.collect::<Option<_>>()?, bones })
}

fn read_clip(
    container: &Container<'_>,
    clip: &gltf::Animation<'_>,
    nodes: &[usize],
    bones: &[Bone],
) -> Option<Clip> {
    let mut tracks = Vec::new();
    for channel in clip.channels() {
        let reader = channel.reader(|buffer| container.buffer(&buffer));
        let bone = nodes.iter().position(|&node| node == channel.target().node().index())?;
        tracks.push((bone, reader.read_inputs()?.collect::<Vec<_>>(), reader.read_outputs()?));
    }
    let seconds = tracks.iter().filter_map(|track| track.1.last().copied()).reduce(f32::max)?;
    let gaps = (seconds * FRAMES_PER_SECOND).round().max(1.0);
    let mut frames =
        vec![bones.iter().map(|bone| bone.rest).collect::<Vec<_>>(); gaps as usize + 1];
    for (bone, times, outputs) in tracks {
        // The two keys about each frame, and how far it is between them.
        let keys = frames.iter_mut().enumerate().map(|(index, frame)| {
            let time = seconds * index as f32 / gaps;
            let next = times.partition_point(|&key| key <= time).min(times.len() - 1);
            let last = next.saturating_sub(1);
            (&mut frame[bone], last, next, progress(time, times[last], times[next]))
        });
        match outputs {
            ReadOutputs::Translations(values) => {
                let values: Vec<_> = values.map(Vec3::from).collect();
                keys.for_each(|(pose, a, b, mix)| pose.position = values[a].lerp(values[b], mix));
            }
            ReadOutputs::Rotations(values) => {
                let values: Vec<_> = values.into_f32().map(Quat::from_array).collect();
                keys.for_each(|(pose, a, b, mix)| pose.rotation = values[a].slerp(values[b], mix));
            }
            ReadOutputs::Scales(_) | ReadOutputs::MorphTargetWeights(_) => {}
        }
    }
    Some(Clip { name: clip.name()?.to_owned(), seconds, frames })
}
