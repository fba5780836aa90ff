//! rapier's simulation of loose items. It only ever mirrors the plain state.

use std::collections::BTreeMap;

use glam::Vec3;
use rapier3d::prelude::{
    ColliderBuilder, ColliderHandle, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle,
};

use super::items::{Flight, Item, Place};
use crate::content::level::Level;
use crate::input::STEP_SECONDS;
use crate::math::{GRAVITY, Pose};

pub struct Physics {
    world: PhysicsWorld,
    /// The colliders of each gate and pane.
    movable: Vec<(usize, ColliderHandle)>,
    /// Each loose item's body, and its flight as last read back.
    loose: BTreeMap<usize, (RigidBodyHandle, Flight)>,
}

impl Physics {
    pub fn new(level: &Level) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vec3::NEG_Y * GRAVITY;
        world.integration_parameters.dt = STEP_SECONDS;
        let mut movable = Vec::new();
        for solid in &level.solids {
            let corners = (0..solid.triangles.len() as u32)
                .map(|index| [0, 1, 2].map(|corner| 3 * index + corner));
            if let Ok(mesh) =
                ColliderBuilder::trimesh(solid.triangles.as_flattened().to_vec(), corners.collect())
            {
                let handle = world.insert_collider(mesh.friction(0.8), None);
                movable.extend(solid.entity.map(|entity| (entity, handle)));
            }
        }
        Self { world, movable, loose: BTreeMap::new() }
    }

    pub fn place(&mut self, entity: usize, offset: Option<Vec3>) {
        for &(_, handle) in self.movable.iter().filter(|(owner, _)| *owner == entity) {
            let collider = &self.world.colliders[handle];
            if collider.is_enabled().then(|| collider.translation()) != offset {
                self.world.colliders[handle].set_enabled(offset.is_some());
                self.world.colliders[handle].set_translation(offset.unwrap_or_default());
                self.world.wake_up_all(true);
            }
        }
    }

    /// Moves the loose items on by one step.
    pub fn step(&mut self, items: &mut [Item]) {
        for (index, item) in items.iter().enumerate() {
            self.mirror(index, item);
        }
        if self.loose.values().all(|&(handle, _)| self.world.bodies[handle].is_sleeping()) {
            return;
        }
        self.world.step();
        for (&index, (handle, flight)) in &mut self.loose {
            let body = &self.world.bodies[*handle];
            *flight = Flight { velocity: body.linvel(), spin: body.angvel() };
            items[index].pose = Pose::new(body.translation(), *body.rotation());
            items[index].place = Place::Loose(*flight);
        }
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
            .pose(rapier3d::math::Pose::from_parts(item.pose.position, item.pose.rotation))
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
