//! What is in view this frame, in the order of drawing.

use std::ops::Range;

use glam::Vec3;
use wgpu::util::DrawIndexedIndirectArgs;

use super::batches::{Batch, Batches, Placement};
use super::materials::Look;
use super::pipelines::Finish;
use super::scenery::Runs;
use super::vision::Vision;
use crate::math::Bounds;
use crate::scene::{Blot, Instance, Panel, Presence, Scene};

const AS_SCENERY: Range<u32> = 0..1;
/// Each list starts with this much room, so that play seldom has to ask for more.
pub const ROOM: usize = 1024;

pub struct Draw {
    pub look: Look,
    pub indices: Range<u32>,
    pub placements: Range<u32>,
    distance: f32,
    /// Of the nearest in the same call.
    calls_distance: f32,
}

pub struct DrawList {
    pub draws: Vec<Draw>,
    /// The same again, as the GPU reads them.
    pub commands: Vec<DrawIndexedIndirectArgs>,
    pub placements: Vec<Placement>,
    /// Marks first, and then what is in the air, from the back.
    pub blots: Vec<Blot>,
    /// The numbers of the scene's panels that are seen, and the middle, right and up of each.
    pub panels: (Vec<usize>, Vec<[Vec3; 3]>),
    scenery: Runs,
    instances: Vec<(Instance, f32)>,
    blot_depths: Vec<(f32, usize)>,
}

impl Draw {
    fn new(look: Look, indices: Range<u32>, placements: Range<u32>, distance: f32) -> Self {
        Self { look, indices, placements, distance, calls_distance: distance }
    }

    /// All the scenery of one look is one call, however scattered it is in the buffer.
    pub fn shares_a_call(&self, other: &Self) -> bool {
        self.is_scenery() && other.is_scenery() && self.look == other.look
    }

    fn command(&self) -> DrawIndexedIndirectArgs {
        let (first_index, index_count) = (self.indices.start, self.indices.len() as u32);
        DrawIndexedIndirectArgs {
            first_index,
            index_count,
            instance_count: 1,
            ..Default::default()
        }
    }

    pub fn is_scenery(&self) -> bool {
        self.placements == AS_SCENERY
    }
}

impl DrawList {
    pub fn new(batches: &Batches) -> Self {
        let most_draws = ROOM + batches.scenery.batches.len();
        Self {
            draws: Vec::with_capacity(most_draws),
            commands: Vec::with_capacity(most_draws),
            placements: Vec::with_capacity(ROOM),
            blots: Vec::with_capacity(ROOM),
            panels: (Vec::with_capacity(ROOM), Vec::with_capacity(ROOM)),
            scenery: batches.scenery.no_runs(),
            instances: Vec::with_capacity(ROOM),
            blot_depths: Vec::with_capacity(ROOM),
        }
    }

    pub fn fill(&mut self, batches: &Batches, scene: &Scene, vision: &Vision) {
        let has_walls = scene.miniature.is_none();
        let is_seen = |bounds: Bounds, through_walls: bool| {
            vision.faces(bounds) && (through_walls || !has_walls || vision.sight.sees(bounds))
        };
        self.draws.clear();
        self.placements.clear();
        self.placements.push(Placement::SCENERY);
        self.instances.clear();
        self.instances.extend(scene.instances.iter().filter_map(|&instance| {
            let bounds = batches.bounds_of(&instance)?;
            let is_seen = is_seen(bounds, instance.presence == Presence::Outline);
            is_seen.then(|| (instance, vision.distance(bounds)))
        }));
        self.add_instances(batches);
        if has_walls {
            self.add_scenery(batches, vision);
        }
        self.order_draws();
        self.order_blots(scene);
        self.choose_panels(&scene.panels, is_seen);
    }

    pub fn triangles(&self) -> u32 {
        let triangles = |draw: &Draw| draw.indices.len() / 3 * draw.placements.len();
        self.draws.iter().map(triangles).sum::<usize>() as u32
    }

    fn add_scenery(&mut self, batches: &Batches, vision: &Vision) {
        batches.scenery.seen(&vision.sight, |boxes| vision.faces_each(boxes), &mut self.scenery);
        self.draws.extend(self.scenery.list.drain(..).map(|Batch { indices, look, bounds }| {
            Draw::new(look, indices, AS_SCENERY, vision.distance(bounds))
        }));
    }

    /// Near things first hide the most; what is seen through must go on last, from the back.
    fn order_draws(&mut self) {
        self.draws.sort_unstable_by_key(|draw| (draw.is_scenery(), draw.look));
        for call in self.draws.chunk_by_mut(Draw::shares_a_call) {
            let nearest = call.iter().map(|draw| draw.distance).fold(f32::MAX, f32::min);
            call.iter_mut().for_each(|draw| draw.calls_distance = nearest);
        }
        self.draws.sort_unstable_by_key(|draw| {
            // A distance is never negative, so its bits are in its order.
            let flip = if draw.look.finish == Finish::Blended { u32::MAX } else { 0 };
            let [call, own] = [draw.calls_distance, draw.distance].map(|it| it.to_bits() ^ flip);
            (
                draw.look.finish,
                call,
                draw.look.image_set,
                draw.is_scenery(),
                own,
                draw.indices.start,
            )
        });
        self.commands.clear();
        self.commands.extend(self.draws.iter().map(Draw::command));
    }

    fn add_instances(&mut self, batches: &Batches) {
        let kind = |(instance, _): &(Instance, f32)| (instance.part, instance.presence);
        self.instances.sort_unstable_by(|a, b| kind(a).cmp(&kind(b)).then(a.1.total_cmp(&b.1)));
        for group in self.instances.chunk_by(|a, b| kind(a) == kind(b)) {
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
                [only] if only == Placement::SCENERY && presence == Presence::Solid => AS_SCENERY,
                _ => first..self.placements.len() as u32,
            };
            self.draws.extend(batches.of(part).iter().map(|Batch { indices, look, .. }| {
                Draw::new(look.at_least(least), indices.clone(), placements.clone(), distance)
            }));
        }
        self.join_draws();
    }

    /// Makes one of draws that are alike, and neighbours in the buffer.
    fn join_draws(&mut self) {
        self.draws.sort_unstable_by_key(|draw| (draw.placements.start, draw.indices.start));
        self.draws.dedup_by(|next, draw| {
            let joins = (draw.look, draw.indices.end, &draw.placements)
                == (next.look, next.indices.start, &next.placements);
            if joins {
                draw.indices.end = next.indices.end;
                draw.distance = draw.distance.min(next.distance);
            }
            joins
        });
    }

    fn order_blots(&mut self, scene: &Scene) {
        let depth = |blot: &Blot| match blot.normal {
            Vec3::ZERO => blot.middle.distance(scene.head.position),
            _ => f32::MAX,
        };
        self.blot_depths.extend(scene.blots.iter().map(depth).zip(0..));
        self.blot_depths.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        self.blots.clear();
        self.blots.extend(self.blot_depths.drain(..).map(|(_, number)| scene.blots[number]));
    }

    fn choose_panels(&mut self, panels: &[Panel], is_seen: impl Fn(Bounds, bool) -> bool) {
        let (numbers, quads) = &mut self.panels;
        numbers.clear();
        quads.clear();
        for (number, &Panel { pose, size, on_top, .. }) in panels.iter().enumerate() {
            let (right, up) = (pose.right() * size.x / 2.0, pose.up() * size.y / 2.0);
            let half = right.abs() + up.abs();
            if is_seen(Bounds { min: pose.position - half, max: pose.position + half }, on_top) {
                numbers.push(number);
                quads.push([pose.position, right, up]);
            }
        }
    }
}
