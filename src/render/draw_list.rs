//! What is in view this frame, culled once for all eyes and put in the order of drawing.

use std::ops::Range;

use glam::Vec3;

use super::batches::{Batches, Placement};
use super::materials::Look;
use super::pipelines::Finish;
use crate::math::Bounds;
use crate::scene::{Blot, Eye, Instance, Presence, Scene};

/// Nearer than this, batches are drawn one by one from the front, since they hide the most.
const JOINED_FROM_METRES: f32 = 3.0;
/// Drawing this many indices that are out of view costs less than another call.
const BRIDGED_INDICES: u32 = 9000;
const AS_SCENERY: Range<u32> = 0..1;

pub struct Draw {
    pub look: Look,
    pub indices: Range<u32>,
    pub placements: Range<u32>,
    distance: f32,
}

/// The lists are kept from frame to frame, for their room.
#[derive(Default)]
pub struct DrawList {
    pub draws: Vec<Draw>,
    pub placements: Vec<Placement>,
    /// Marks first, and then what is in the air, from the back.
    pub blots: Vec<Blot>,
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
        for batch in batches.of(None).iter().filter(|_| scene.miniature.is_none()) {
            let Some(distance) = distance_if_seen(batch.bounds) else { continue };
            let last = self.draws.last_mut().filter(|last| {
                last.look == batch.look
                    && batch.indices.start - last.indices.end <= BRIDGED_INDICES
                    && last.distance.min(distance) > JOINED_FROM_METRES
            });
            if let Some(last) = last {
                (last.indices.end, last.distance) =
                    (batch.indices.end, last.distance.min(distance));
                continue;
            }
            let (look, indices) = (batch.look, batch.indices.clone());
            self.draws.push(Draw { look, indices, placements: AS_SCENERY, distance });
        }

        let seen = |instance: &Instance| {
            Some((*instance, distance_if_seen(batches.bounds_of(instance)?)?))
        };
        self.visible.clear();
        self.visible.extend(scene.instances.iter().filter_map(seen));
        self.visible.sort_unstable_by_key(|(instance, _)| (instance.part, instance.presence));
        for group in
            self.visible.chunk_by(|a, b| (a.0.part, a.0.presence) == (b.0.part, b.0.presence))
        {
            let (first, (Instance { part, presence, .. }, distance)) =
                (self.placements.len() as u32, group[0]);
            self.placements.extend(group.iter().map(|(instance, _)| Placement::of(instance)));
            let any_mirrored =
                group.iter().any(|(instance, _)| instance.world_from_model.determinant() < 0.0);
            let least = match (presence, any_mirrored) {
                (Presence::Hologram, _) => Finish::Hologram,
                (Presence::Outline, _) => Finish::Outline,
                (Presence::Solid, true) => Finish::TwoSided,
                (Presence::Solid, false) => Finish::OneSided,
            };
            let placements = match self.placements[first as usize..] {
                [only] if only == Placement::SCENERY => AS_SCENERY,
                _ => first..self.placements.len() as u32,
            };
            self.draws.extend(batches.of(Some(part)).iter().map(|batch| Draw {
                look: Look { finish: batch.look.finish.max(least), ..batch.look },
                indices: batch.indices.clone(),
                placements: placements.clone(),
                distance,
            }));
        }
        self.join_draws();

        let depth = |blot: &Blot| match blot.normal {
            Vec3::ZERO => blot.middle.distance(scene.head.position),
            _ => f32::MAX,
        };
        self.blots.clone_from(&scene.blots);
        self.blots.sort_by(|a, b| depth(b).total_cmp(&depth(a)));

        // Near things first hide the most; what is seen through must go on last, from the back.
        let order = |draw: &Draw| {
            if draw.look.finish == Finish::Blended { -draw.distance } else { draw.distance }
        };
        self.draws
            .sort_by(|a, b| a.look.finish.cmp(&b.look.finish).then(order(a).total_cmp(&order(b))));
    }

    /// Makes one of draws that are alike, and neighbours in the buffer.
    fn join_draws(&mut self) {
        self.draws.sort_by_key(|draw| (draw.placements.start, draw.indices.start));
        self.draws.dedup_by(|next, draw| {
            let distance = draw.distance.min(next.distance);
            let joins = (draw.look, draw.indices.end, &draw.placements)
                == (next.look, next.indices.start, &next.placements)
                && (draw.placements != AS_SCENERY || distance > JOINED_FROM_METRES);
            if joins {
                (draw.indices.end, draw.distance) = (next.indices.end, distance);
            }
            joins
        });
    }
}
