//! rapier's world, and what passes between it and the state.

use std::collections::BTreeMap;

use glam::Vec3;
use rapier3d::prelude::{
    ColliderBuilder, ColliderHandle, PhysicsWorld, RigidBody, RigidBodyBuilder, RigidBodyHandle,
    SharedShape,
};

use super::ragdolls;
use crate::content::level::Level;
use crate::game::guards::Guard;
use crate::game::items::{Flight, Item, Place};
use crate::input::STEP_SECONDS;
use crate::math::{Bounds, GRAVITY, Pose};

/// What lies this near a door or a gate is woken when that moves.
const DISTURBED: f32 = 0.5;

pub struct Simulation {
    pub world: PhysicsWorld,
    /// Each with its entity. They are slow to make.
    shapes: Vec<(SharedShape, Option<usize>)>,
    /// The colliders of each door, gate and pane.
    movable: Vec<(usize, ColliderHandle)>,
    /// Each loose item's body, and its flight as last read back.
    loose: BTreeMap<usize, (RigidBodyHandle, Flight)>,
    /// By guard.
    pub ragdolls: BTreeMap<usize, ragdolls::Body>,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    AtRest,
    DueToStep,
    Stepped,
}

pub fn from_pose(pose: Pose) -> rapier3d::math::Pose {
    rapier3d::math::Pose::from_parts(pose.position, pose.rotation)
}

pub fn to_pose(body: &RigidBody) -> Pose {
    Pose::new(body.translation(), *body.rotation())
}

impl Simulation {
    pub fn new(level: &Level) -> Self {
        // All that never moves is one shape, since rapier pays in each step for each that is near.
        let mut by_entity = BTreeMap::<_, Vec<_>>::new();
        for solid in &level.solids {
            by_entity.entry(solid.entity).or_default().extend(solid.triangles.as_flattened());
        }
        let shapes = by_entity.into_iter().filter_map(|(entity, points)| {
            let corners = (0..points.len() as u32).step_by(3).map(|at| [at, at + 1, at + 2]);
            Some((SharedShape::trimesh(points, corners.collect()).ok()?, entity))
        });
        Self::of(shapes.collect())
    }

    pub fn emptied(&self) -> Self {
        Self::of(self.shapes.clone())
    }

    fn of(shapes: Vec<(SharedShape, Option<usize>)>) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vec3::NEG_Y * GRAVITY;
        world.integration_parameters.dt = STEP_SECONDS;
        let mut movable = Vec::new();
        for (shape, entity) in &shapes {
            let collider = ColliderBuilder::new(shape.clone()).friction(0.8);
            let handle = world.insert_collider(collider, None);
            movable.extend(entity.map(|entity| (entity, handle)));
        }
        Self {
            world,
            shapes,
            movable,
            loose: BTreeMap::new(),
            ragdolls: BTreeMap::new(),
            phase: Phase::AtRest,
        }
    }

    pub fn place(&mut self, entity: usize, shift: Option<Pose>, bounds: Bounds) {
        for &(_, handle) in self.movable.iter().filter(|(owner, _)| *owner == entity) {
            self.world.colliders[handle].set_enabled(shift.is_some());
            self.world.colliders[handle].set_position(from_pose(shift.unwrap_or_default()));
        }
        self.loosen_ragdolls(bounds, DISTURBED);
        for &(handle, _) in self.loose.values() {
            if bounds.distance(self.world.bodies[handle].center_of_mass()) < DISTURBED {
                self.world.bodies[handle].wake_up(true);
            }
        }
    }

    pub fn catch_up(&mut self) {
        if self.phase == Phase::DueToStep {
            self.world.step();
            self.phase = Phase::Stepped;
        }
    }

    /// Takes in what the game has changed, and gives back the rest as rapier has moved it. Returns
    /// whether anything moved, or is about to.
    pub fn exchange(&mut self, items: &mut [Item], guards: &mut [Guard]) -> bool {
        for (index, item) in items.iter().enumerate() {
            self.mirror(index, item);
        }
        for (index, guard) in guards.iter_mut().enumerate() {
            guard.ragdoll.iter_mut().for_each(|ragdoll| self.mirror_ragdoll(index, ragdoll));
        }
        let has_stepped = self.phase == Phase::Stepped;
        if has_stepped {
            self.read(items, guards);
        }
        let is_moving = |body: &RigidBody| body.is_dynamic() && !body.is_sleeping();
        let is_due = self.handles().any(|handle| is_moving(&self.world.bodies[handle]));
        self.phase = if is_due { Phase::DueToStep } else { Phase::AtRest };
        has_stepped || is_due
    }

    fn read(&mut self, items: &mut [Item], guards: &mut [Guard]) {
        for (&index, (handle, flight)) in &mut self.loose {
            let body = &self.world.bodies[*handle];
            *flight = Flight { velocity: body.linvel(), spin: body.angvel() };
            (items[index].pose, items[index].place) = (to_pose(body), Place::Loose(*flight));
        }
        for (index, guard) in guards.iter_mut().enumerate() {
            guard.ragdoll.iter_mut().for_each(|ragdoll| self.read_ragdoll(index, ragdoll));
        }
    }

    fn handles(&self) -> impl Iterator<Item = RigidBodyHandle> {
        self.loose
            .values()
            .map(|&(handle, _)| handle)
            .chain(self.ragdolls.values().flat_map(|body| body.limbs))
    }

    fn mirror(&mut self, index: usize, item: &Item) {
        let wanted = item.flight();
        if wanted == self.loose.get(&index).map(|&(_, flight)| flight) {
            return;
        }
        if let Some((handle, _)) = self.loose.remove(&index) {
            self.world.remove_body(handle);
        }
        let Some(flight) = wanted else { return };
        let body = RigidBodyBuilder::dynamic()
            .pose(from_pose(item.pose))
            .linvel(flight.velocity)
            .angvel(flight.spin)
            .angular_damping(0.8)
            .ccd_enabled(true);
        let shape = item.shape();
        let collider =
            ColliderBuilder::cuboid(shape.half_size.x, shape.half_size.y, shape.half_size.z)
                .translation(shape.centre)
                .mass(shape.mass)
                .friction(0.8)
                .restitution(0.25);
        self.loose.insert(index, (self.world.insert(body, collider).0, flight));
    }
}
