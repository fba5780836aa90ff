//! What each floor is made of, for the sound of steps on it.

use glam::{Vec3, Vec3Swizzles};
use rapier3d::parry::bounding_volume::Aabb;
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy};

use crate::content::model::{Material, Model, face_normal};
use crate::scene::Sound;

type Steps = [Sound; 3];

const CONCRETE: Steps = [Sound::Step1, Sound::Step2, Sound::Step3];
const METAL: Steps = [Sound::StepMetal1, Sound::StepMetal2, Sound::StepMetal3];
/// By what a material's name has in it. The first that fits counts.
const NAMED: [(&[&str], Steps); 4] = [
    (&["metal", "steel", "ribs", "grate"], METAL),
    (&["tile"], [Sound::StepTile1, Sound::StepTile2, Sound::StepTile3]),
    (&["wood"], [Sound::StepWood1, Sound::StepWood2, Sound::StepWood3]),
    (&["carpet", "rubber", "grass"], [Sound::StepSoft1, Sound::StepSoft2, Sound::StepSoft3]),
];
/// From the feet, either way.
const REACH: f32 = 0.35;
/// In square metres. Trim and bevels are smaller.
const SMALLEST: f32 = 0.03;

#[derive(Default)]
pub struct Floors {
    triangles: Vec<([Vec3; 3], Steps)>,
    tree: Bvh,
}

impl Floors {
    pub fn of(scenery: &Model) -> Self {
        let is_floor = |corners @ [a, b, c]: &[Vec3; 3]| {
            face_normal(corners).y > 0.6 && (b - a).cross(c - a).length() > 2.0 * SMALLEST
        };
        let floors = scenery.meshes.iter().filter(|mesh| mesh.part.is_none()).flat_map(|mesh| {
            let steps = steps_on(&scenery.materials[mesh.material]);
            mesh.triangles().filter(is_floor).map(move |corners| (corners, steps))
        });
        let triangles: Vec<_> = floors.collect();
        let boxes: Vec<_> =
            triangles.iter().map(|&(corners, _)| Aabb::from_points(corners)).collect();
        Self { triangles, tree: Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes) }
    }

    /// `variation` is any number that changes from one step to the next.
    pub fn step_at(&self, feet: Vec3, variation: u32) -> Sound {
        let column = Aabb::new(feet - Vec3::Y * REACH, feet + Vec3::Y * REACH);
        let about = self.tree.intersect_aabb(&column).map(|index| self.triangles[index as usize]);
        let under = about.filter_map(|(corners, steps)| Some((height_at(corners, feet)?, steps)));
        let near = under.filter(|(height, _)| (height - feet.y).abs() < REACH);
        let top = near.max_by(|a, b| a.0.total_cmp(&b.0));
        top.map_or(CONCRETE, |(_, steps)| steps)[variation as usize % CONCRETE.len()]
    }
}

fn steps_on(material: &Material) -> Steps {
    let name = material.name.to_lowercase();
    let named = NAMED.iter().find(|(words, _)| words.iter().any(|word| name.contains(word)));
    let is_metal = material.metallic > 0.5 && material.finish_image.is_none();
    named.map_or(if is_metal { METAL } else { CONCRETE }, |&(_, steps)| steps)
}

/// `None` where the point is not over or under the triangle.
fn height_at([a, b, c]: [Vec3; 3], point: Vec3) -> Option<f32> {
    let share = |from: Vec3, to: Vec3| (to - point).xz().perp_dot((from - point).xz());
    let shares = Vec3::new(share(b, c), share(c, a), share(a, b));
    (shares.min_element() >= 0.0)
        .then(|| shares.dot(Vec3::new(a.y, b.y, c.y)) / shares.element_sum())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::model::{Mesh, Vertex, box_triangles};

    #[test]
    fn a_step_sounds_of_the_uppermost_floor_underfoot() {
        let slabs = [("Oak WOOD.001", 0.0, 5.0), ("Carpet", 0.02, 1.0), ("Steel grate", 3.0, 5.0)];
        let mut scenery = Model::default();
        for (material, (name, height, half)) in slabs.into_iter().enumerate() {
            let mut mesh = Mesh { material, ..Mesh::default() };
            box_triangles(
                Vec3::Y * (height - 0.1),
                [Vec3::X * half, Vec3::Y * 0.1, Vec3::Z * half],
            )
            .for_each(|corners| mesh.push_flat(corners.map(Vertex::at)));
            scenery.meshes.push(mesh);
            scenery.materials.push(Material { name: name.to_owned(), ..Material::default() });
        }
        let floors = Floors::of(&scenery);
        let places = [[3.0, 0.0, 1.0], [0.5, 0.0, 0.2], [0.5, 3.0, 0.2], [9.0, 0.0, 0.0]];
        assert_eq!(
            places.map(|feet| floors.step_at(feet.into(), 0)),
            [Sound::StepWood1, Sound::StepSoft1, Sound::StepMetal1, Sound::Step1]
        );
    }
}
