//! A model on a table, which is shown in place of the level.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};

use crate::math::Pose;

#[derive(Clone, Debug)]
pub struct Miniature {
    /// Triangles in the level's space. They are uploaded again only if they are replaced.
    pub facets: Arc<[Corner]>,
    /// Triangles of coloured light, likewise in the level's space.
    pub washes: Vec<Corner>,
    /// The middle of its round top.
    pub table: Pose,
    /// What lies beyond this, or under the top, is left out.
    pub radius: f32,
    /// Of the top, over the floor.
    pub height: f32,
    pub table_from_level: Mat4,
    /// Above this height in the level, only faint edges are drawn.
    pub cut: f32,
}

#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    pub colour: Vec3,
    /// A facet with none is seen through.
    pub alpha: f32,
    /// Each part falls to zero along one of the triangle's sides, if that side is to be drawn.
    pub edges: Vec3,
}
