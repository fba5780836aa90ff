//! How much of each eye's target is drawn: its top left part, less what the lens never shows.

use glam::Vec2;

#[derive(Clone, Debug, PartialEq)]
pub struct Lenses {
    /// Of the target's width, and of its height.
    pub resolution: f32,
    /// For each eye, the corners of triangles, as they lie one metre ahead of it.
    pub hidden: [Vec<Vec2>; 2],
}

impl Default for Lenses {
    fn default() -> Self {
        Self { resolution: 1.0, hidden: Default::default() }
    }
}

impl Lenses {
    pub fn pixels_of(&self, target: [u32; 2]) -> [u32; 2] {
        target.map(|side| ((side as f32 * self.resolution) as u32).max(1))
    }

    /// For one pass. The eye with fewer is made up with triangles that have no size.
    pub(super) fn corner_count(&self) -> u32 {
        self.hidden[0].len().max(self.hidden[1].len()) as u32
    }

    /// Each with the corner of a pass's first eye, and of its second: the left eye's pass, and then
    /// the right's.
    pub(super) fn corners(&self) -> Vec<[Vec2; 2]> {
        let corner = |eye: usize, index: u32| {
            self.hidden[eye].get(index as usize).copied().unwrap_or_default()
        };
        let pass = |eye| (0..self.corner_count()).map(move |it| [corner(eye, it), corner(1, it)]);
        pass(0).chain(pass(1)).collect()
    }
}
