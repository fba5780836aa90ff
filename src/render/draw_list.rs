//! What is in view this frame, culled once for all eyes and put in the order of drawing.

use std::ops::Range;

use super::batches::{Batches, Placement};
use super::pipelines::Finish;
use crate::math::Bounds;
use crate::scene::{Eye, Instance, Scene};

pub struct Draw {
    pub finish: Finish,
    pub batch: usize,
    pub placements: Range<u32>,
    distance: f32,
}

/// The lists are kept from frame to frame, for their room.
#[derive(Default)]
pub struct DrawList {
    pub draws: Vec<Draw>,
    pub placements: Vec<Placement>,
    visible: Vec<(Instance, f32)>,
}

impl DrawList {
    pub fn fill(&mut self, batches: &Batches, scene: &Scene, eyes: &[Eye]) {
        let frusta = [eyes.first(), eyes.get(1)].map(|eye| eye.map(Eye::sees));
        let distance_if_seen = |bounds: Bounds| {
            frusta
                .iter()
                .flatten()
                .any(|sees| sees(bounds))
                .then(|| bounds.distance(eyes[0].pose.position))
        };
        self.draws.clear();
        self.placements.clear();
        self.placements.push(Placement::SCENERY);
        for batch in batches.of(None) {
            if let Some(distance) = distance_if_seen(batches.all[batch].bounds) {
                self.draws.push(Draw {
                    finish: batches.all[batch].finish,
                    batch,
                    placements: 0..1,
                    distance,
                });
            }
        }

        let seen = |instance: &Instance| {
            Some((*instance, distance_if_seen(batches.bounds_of(instance)?)?))
        };
        self.visible.clear();
        self.visible.extend(scene.instances.iter().filter_map(seen));
        self.visible.sort_unstable_by_key(|(instance, _)| (instance.part, instance.is_ghost));
        for group in
            self.visible.chunk_by(|a, b| (a.0.part, a.0.is_ghost) == (b.0.part, b.0.is_ghost))
        {
            let (first, (Instance { part, is_ghost, .. }, distance)) =
                (self.placements.len() as u32, group[0]);
            self.placements.extend(group.iter().map(|(instance, _)| Placement::of(instance)));
            let any_mirrored =
                group.iter().any(|(instance, _)| instance.world_from_model.determinant() < 0.0);
            let least = match (is_ghost, any_mirrored) {
                (true, _) => Finish::Ghost,
                (false, true) => Finish::TwoSided,
                (false, false) => Finish::OneSided,
            };
            for batch in batches.of(Some(part)) {
                let finish = batches.all[batch].finish.max(least);
                self.draws.push(Draw {
                    finish,
                    batch,
                    placements: first..self.placements.len() as u32,
                    distance,
                });
            }
        }

        // Near things first hide the most; what is seen through must go on last, from the back.
        let order = |draw: &Draw| {
            if draw.finish == Finish::Blended { -draw.distance } else { draw.distance }
        };
        self.draws.sort_unstable_by(|a, b| {
            a.finish.cmp(&b.finish).then(order(a).total_cmp(&order(b))).then(a.batch.cmp(&b.batch))
        });
    }
}
