//! The marks that shots leave.

use std::collections::VecDeque;

use glam::Vec3;

use crate::game::solids::Solids;
use crate::math::approach;
use crate::scene::{Blot, Scene};

const MOST_MARKS: usize = 96;
const COOLING_SECONDS: f32 = 2.5;
/// Clear of the surface, and of paint and plates that lie on it.
const LIFT: f32 = 0.012;

/// Each with how hot it still is, 0 to 1.
#[derive(Default)]
pub struct Scorches(VecDeque<(Blot, f32)>);

impl Scorches {
    /// For a shot that ended at `to`. What can move is not marked, as the mark would stay behind.
    pub fn add(&mut self, [from, to]: [Vec3; 2], radius: f32, colour: Vec3, solids: &Solids) {
        let way = (to - from).normalize_or(Vec3::Y);
        let hit = solids.ray(to - way * 0.05, way, 0.1);
        let Some(hit) = hit.filter(|hit| hit.entity.is_none()) else { return };
        if self.0.len() == MOST_MARKS {
            self.0.pop_front();
        }
        let blot = Blot {
            middle: hit.point + hit.normal * LIFT,
            radius,
            normal: hit.normal,
            seed: to.element_sum() * 37.0 % 50.0,
            colour: Vec3::splat(0.01),
            alpha: 0.9,
            heat: colour * 5.0,
            raggedness: 1.0,
        };
        self.0.push_back((blot, 1.0));
    }

    pub fn draw(&mut self, scene: &mut Scene, seconds: f32) {
        for (blot, hotness) in &mut self.0 {
            scene.blots.push(Blot { heat: blot.heat * hotness.powi(3), ..*blot });
            *hotness = approach(*hotness, 0.0, seconds / COOLING_SECONDS);
        }
    }
}
