use glam::{Quat, Vec3};

use crate::content::lamp::{Lamp, LampShape};
use crate::content::level::{
    DeviceKind, Entity, EntityKind, ItemKind, Level, Solid, Surface, SurfaceKind,
};
use crate::content::model::box_triangles;
use crate::math::Pose;

pub const PLAIN: Surface = surface(SurfaceKind::Plain);
pub const GROUND: Surface = surface(SurfaceKind::Ground);
pub const CLIMB: Surface = surface(SurfaceKind::Climb);
pub const MIRROR: Surface = Surface { ricochet: true, ..PLAIN };

const fn surface(kind: SurfaceKind) -> Surface {
    Surface { kind, ricochet: false, shielded: false, glass: false, passes_light: false }
}

impl Level {
    /// Only a spawn, at the origin and facing -Z.
    pub fn void() -> Self {
        Self::default().entity("Spawn", EntityKind::Spawn, [0.0; 3])
    }

    pub fn yard() -> Self {
        Self::void().block(GROUND, [-50.0, -0.2, -50.0], [50.0, 0.0, 50.0])
    }

    pub fn block(self, surface: Surface, min: [f32; 3], max: [f32; 3]) -> Self {
        let (min, max) = (Vec3::from(min), Vec3::from(max));
        self.tilted_block(surface, Pose::at(min.midpoint(max)), (max - min) / 2.0)
    }

    pub fn tilted_block(mut self, surface: Surface, pose: Pose, half_size: Vec3) -> Self {
        let half_edges = Vec3::AXES.map(|axis| pose.rotation * (axis * half_size));
        self.solids.push(Solid {
            surface,
            triangles: box_triangles(pose.position, half_edges).collect(),
            entity: None,
        });
        self
    }

    /// A wall across the way, whose near face is `distance` ahead of the spawn.
    pub fn wall(self, surface: Surface, distance: f32, thickness: f32, height: f32) -> Self {
        self.block(surface, [-10.0, 0.0, -distance - thickness], [10.0, height, -distance])
    }

    /// Rises from `distance` ahead of the spawn.
    pub fn ramp(self, surface: Surface, distance: f32, degrees: f32) -> Self {
        let foot = Pose::new(Vec3::NEG_Z * distance, Quat::from_rotation_x(degrees.to_radians()));
        self.tilted_block(
            surface,
            foot * Pose::at(Vec3::new(0.0, -0.1, -10.0)),
            Vec3::new(10.0, 0.1, 10.0),
        )
    }

    pub fn entity(mut self, name: &str, kind: EntityKind, at: [f32; 3]) -> Self {
        self.entities.push(Entity { name: name.to_owned(), pose: Pose::at(at.into()), kind });
        self
    }

    pub fn item(self, kind: ItemKind, at: [f32; 3]) -> Self {
        self.entity(kind.word(), EntityKind::Item { kind, respawn: None }, at)
    }

    pub fn target(self, name: &str, at: [f32; 3]) -> Self {
        self.entity(name, EntityKind::Target { radius: 0.3, controls: Vec::new() }, at)
    }

    /// Gives the last solid to a new entity.
    pub fn owned_by(mut self, name: &str, kind: EntityKind) -> Self {
        self.solids.last_mut().unwrap().entity = Some(self.entities.len());
        self.entity(name, kind, [0.0; 3])
    }

    /// The whole level, turned about the spawn.
    pub fn turned(mut self, degrees: f32) -> Self {
        let turn = Pose::turned(Vec3::ZERO, degrees.to_radians());
        let corners = self.solids.iter_mut().flat_map(|solid| solid.triangles.as_flattened_mut());
        corners.for_each(|corner| *corner = turn * *corner);
        self.entities.iter_mut().for_each(|entity| entity.pose = turn * entity.pose);
        self
    }
}

/// For levels with guards.
impl Level {
    /// Smaller than the yard, so that its navigation mesh is quickly made.
    pub fn court() -> Self {
        Self::void().block(GROUND, [-14.0, -0.2, -22.0], [14.0, 0.0, 6.0])
    }

    /// Turns the last entity. 0 is the way that the spawn faces, and 180 is back toward it.
    pub fn facing(mut self, degrees: f32) -> Self {
        self.entities.last_mut().unwrap().pose.rotation =
            Quat::from_rotation_y(degrees.to_radians());
        self
    }

    pub fn guard(self, name: &str, at: [f32; 3], degrees: f32) -> Self {
        self.entity(name, EntityKind::Guard { route: Vec::new() }, at).facing(degrees)
    }

    /// A guard who starts at the first of its stops.
    pub fn patrol(mut self, name: &str, stops: &[[f32; 3]]) -> Self {
        let route: Vec<_> = (0..stops.len()).map(|stop| format!("{name}{stop}")).collect();
        for (name, &at) in route.iter().zip(stops) {
            self = self.entity(name, EntityKind::Waypoint { wait: 0.5 }, at);
        }
        self.entity(name, EntityKind::Guard { route }, stops[0])
    }

    /// Of 100 W, as Blender exports it.
    pub fn lamp(self, name: &str, at: [f32; 3]) -> Self {
        let (position, light) = (at.into(), Vec3::splat(5435.0));
        let lamp =
            Lamp { position, direction: Vec3::NEG_Y, light, range: None, shape: LampShape::Point };
        self.entity(name, EntityKind::Lamp(lamp), at)
    }

    /// With one lamp far away, everywhere else is dark.
    pub fn at_night(self) -> Self {
        self.lamp("Moon", [0.0, 3.0, 25.0])
    }

    /// A wall right across, `distance` ahead, with a gap from one x to another.
    pub fn wall_with_gap(self, distance: f32, [left, right]: [f32; 2]) -> Self {
        let (far, near) = (-distance - 0.2, -distance);
        self.block(PLAIN, [-14.0, 0.0, far], [left, 3.0, near])
            .block(PLAIN, [right, 0.0, far], [14.0, 3.0, near])
            .block(PLAIN, [left, 2.2, far], [right, 3.0, near])
    }

    /// The same, with a door hinged on the left.
    pub fn wall_with_door(self, distance: f32, [left, right]: [f32; 2], locked: bool) -> Self {
        let middle = -distance - 0.1;
        let leaf = self.wall_with_gap(distance, [left, right]).block(
            PLAIN,
            [left, 0.0, middle - 0.03],
            [right, 2.2, middle + 0.03],
        );
        let mut level = leaf.owned_by("Door", EntityKind::Door { locked });
        level.entities.last_mut().unwrap().pose.position = Vec3::new(left, 0.0, middle);
        level
    }

    pub fn device(self, name: &str, kind: DeviceKind, at: [f32; 3], controls: &[&str]) -> Self {
        let controls = controls.iter().map(|&name| name.to_owned()).collect();
        self.entity(name, EntityKind::Device { kind, controls }, at).facing(180.0)
    }
}
