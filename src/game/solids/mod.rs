//! Asks the level's solids where things can be. Meshes are hollow, and both faces of a triangle
//! count.

mod mesh;

use std::cell::RefCell;
use std::sync::Arc;

use glam::Vec3;
use smallvec::SmallVec;

use crate::content::level::{Level, Surface};
use crate::math::{Bounds, Pose, segment_enters_ball};
use mesh::SolidMesh;

pub use mesh::Face;

/// Overlaps this shallow are rounding, not collisions.
pub const SKIN: f32 = 1e-4;

/// Sight passes through this many metres of smoke.
const WISP: f32 = 1.0;

#[derive(Clone)]
pub struct Solids {
    parts: Vec<Part>,
    /// Balls that stop only sight.
    pub smoke: Vec<(Vec3, f32)>,
}

/// Everything that stands still is one part; each door, gate and pane is another.
#[derive(Clone)]
struct Part {
    entity: Option<usize>,
    mesh: Arc<SolidMesh>,
    /// From where the level has it. `None` once it is gone.
    shift: Option<Pose>,
    /// Round it where the level has it, and where it is now. Most parts are far from most rays.
    home: Bounds,
    bounds: Bounds,
    /// Whatever its faces say, as a locked door is.
    is_shielded: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub point: Vec3,
    /// Faces the ray.
    pub normal: Vec3,
    /// It met the face from behind, as from inside a closed mesh.
    pub is_exit: bool,
    pub distance: f32,
    pub surface: Surface,
    pub entity: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Capsule {
    pub ends: [Vec3; 2],
    pub radius: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    /// The way out.
    pub normal: Vec3,
    pub depth: f32,
}

impl Capsule {
    pub fn ball(centre: Vec3, radius: f32) -> Self {
        Self { ends: [centre; 2], radius }
    }
}

impl Solids {
    pub fn new(level: &Level) -> Self {
        let mut owners: Vec<_> = level.solids.iter().map(|solid| solid.entity).collect();
        owners.sort_unstable();
        owners.dedup();
        let parts = owners.into_iter().filter_map(|entity| {
            let solids = level.solids.iter().filter(|solid| solid.entity == entity);
            let corners = solids.clone().flat_map(|solid| solid.triangles.as_flattened());
            let home = Bounds::of(corners.copied())?.grown(0.01);
            let shift = Some(Pose::default());
            Some(Part {
                entity,
                mesh: Arc::new(SolidMesh::new(solids)),
                shift,
                home,
                bounds: home,
                is_shielded: false,
            })
        });
        Self { parts: parts.collect(), smoke: Vec::new() }
    }

    /// Moves an entity's solids, or with `None` removes them.
    /// Returns the box that they are now in, if that is a change.
    pub fn place(&mut self, entity: usize, shift: Option<Pose>) -> Option<Bounds> {
        let part = self.parts.iter_mut().find(|part| part.entity == Some(entity))?;
        (std::mem::replace(&mut part.shift, shift) != shift).then(|| {
            part.bounds = part.home.transformed(shift.unwrap_or_default().matrix());
            part.bounds
        })
    }

    /// As the level has them: every door shut, and every pane whole.
    pub fn untouched(&self) -> Self {
        let at_home = |part: &Part| Part {
            shift: Some(Pose::default()),
            bounds: part.home,
            is_shielded: false,
            ..part.clone()
        };
        Self { parts: self.parts.iter().map(at_home).collect(), smoke: Vec::new() }
    }

    pub fn shield(&mut self, entity: usize, is_shielded: bool) {
        for part in self.parts.iter_mut().filter(|part| part.entity == Some(entity)) {
            part.is_shielded = is_shielded;
        }
    }

    /// Every face on a ray, nearest first. A seam between two triangles is one face.
    pub fn ray_all(&self, origin: Vec3, direction: Vec3, range: f32) -> SmallVec<[Hit; 16]> {
        let hits = RefCell::new(SmallVec::<[Hit; 16]>::new());
        self.ray_where(origin, direction, range, |hit| {
            hits.borrow_mut().push(*hit);
            false
        });
        let mut hits = hits.into_inner();
        hits.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        hits.dedup_by(|a, b| {
            a.is_exit == b.is_exit && a.surface == b.surface && a.distance - b.distance < SKIN
        });
        hits
    }

    /// `direction` has unit length.
    pub fn ray(&self, origin: Vec3, direction: Vec3, range: f32) -> Option<Hit> {
        self.ray_where(origin, direction, range, |_| true)
    }

    /// The nearest hit that `counts`.
    pub fn ray_where(
        &self,
        origin: Vec3,
        direction: Vec3,
        range: f32,
        counts: impl Fn(&Hit) -> bool,
    ) -> Option<Hit> {
        let mut nearest: Option<Hit> = None;
        let end = origin + direction * range;
        for (part, shift) in self.within(Bounds { min: origin.min(end), max: origin.max(end) }) {
            let (back, facing) = (shift.inverse(), |face: &Face| shift.rotation * face.normal);
            let hit_at = |face: &Face, distance: f32| Hit {
                point: origin + direction * distance,
                normal: facing(face) * -facing(face).dot(direction).signum(),
                is_exit: facing(face).dot(direction) > 0.0,
                distance,
                surface: Surface {
                    shielded: face.surface.shielded || part.is_shielded,
                    ..face.surface
                },
                entity: part.entity,
            };
            let range = nearest.map_or(range, |hit| hit.distance);
            let found =
                part.mesh.ray(back * origin, back.rotation * direction, range, |face, at| {
                    counts(&hit_at(face, at))
                });
            nearest = found.map(|(face, distance)| hit_at(face, distance)).or(nearest);
        }
        nearest
    }

    pub fn between(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        let (direction, distance) = (to - from).normalize_and_length();
        (distance > 0.0).then(|| self.ray(from, direction, distance)).flatten()
    }

    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.between(from, to).is_none()
    }

    /// Whether only glass, or a wisp of smoke, lies between two points.
    pub fn is_in_view(&self, from: Vec3, to: Vec3) -> bool {
        let hides = |&(middle, radius): &(Vec3, f32)| {
            let ends = segment_enters_ball(from, to, middle, radius)
                .zip(segment_enters_ball(to, from, middle, radius));
            ends.is_some_and(|(near, far)| near.distance(far) > WISP)
        };
        !self.smoke.iter().any(hides) && self.is_free_of(from, to, |hit| !hit.surface.glass)
    }

    pub fn is_free_of(&self, from: Vec3, to: Vec3, counts: impl Fn(&Hit) -> bool) -> bool {
        let (direction, distance) = (to - from).normalize_and_length();
        distance == 0.0 || self.ray_where(from, direction, distance, counts).is_none()
    }

    /// As far from `from` toward `to` as stays `margin` short of anything solid.
    pub fn reach(&self, from: Vec3, to: Vec3, margin: f32) -> Vec3 {
        self.between(from, to)
            .map_or(to, |hit| from.move_towards(to, (hit.distance - margin).max(0.0)))
    }

    pub fn deepest_overlap(&self, capsule: Capsule) -> Option<Overlap> {
        self.deepest_among(capsule, |_| true)
    }

    fn deepest_among(
        &self,
        capsule: Capsule,
        counts: impl Fn(Option<usize>) -> bool,
    ) -> Option<Overlap> {
        let [a, b] = capsule.ends;
        let mut deepest: Option<Overlap> = None;
        self.visit(
            Bounds { min: a.min(b) - capsule.radius, max: a.max(b) + capsule.radius },
            counts,
            |face| {
                let (normal, distance) = face.separation(capsule.ends);
                let depth = capsule.radius - distance;
                if depth > deepest.map_or(SKIN, |overlap| overlap.depth) {
                    deepest = Some(Overlap { normal, depth });
                }
            },
        );
        deepest
    }

    pub fn fits(&self, capsule: Capsule) -> bool {
        self.deepest_overlap(capsule).is_none()
    }

    /// Among the solids of the entities that count, where `None` is all that stands still.
    pub fn fits_among(&self, capsule: Capsule, counts: impl Fn(Option<usize>) -> bool) -> bool {
        self.deepest_among(capsule, counts).is_none()
    }

    /// Calls `visit` with every face that may lie within `radius` of `point`.
    pub fn faces_near(&self, point: Vec3, radius: f32, visit: impl FnMut(&Face)) {
        self.visit(Bounds { min: point - radius, max: point + radius }, |_| true, visit);
    }

    fn visit(
        &self,
        bounds: Bounds,
        counts: impl Fn(Option<usize>) -> bool,
        mut visit: impl FnMut(&Face),
    ) {
        for (part, shift) in self.within(bounds).filter(|(part, _)| counts(part.entity)) {
            if shift == Pose::default() {
                part.mesh.visit(bounds, &mut visit);
                continue;
            }
            part.mesh.visit(bounds.transformed(shift.inverse().matrix()), |face| {
                let corners = face.corners.map(|corner| shift * corner);
                visit(&Face { corners, normal: shift.rotation * face.normal, ..*face });
            });
        }
    }

    fn within(&self, bounds: Bounds) -> impl Iterator<Item = (&Part, Pose)> {
        let near = self.parts.iter().filter(move |part| part.bounds.meets(bounds));
        near.filter_map(|part| Some((part, part.shift?)))
    }
}
