//! The passes over shadow maps that a frame needs.

use std::ops::Range;

use crate::render::batches::{Batches, Placement};
use crate::render::draw_list::ROOM;
use crate::scene::Instance;

/// Indices, and placements.
type Draw = [Range<u32>; 2];

#[derive(Clone, Copy)]
pub enum Target {
    Cached,
    Moving { layer: usize },
}

pub struct Plan {
    pub placements: Vec<Placement>,
    pub draws: Vec<Draw>,
    /// Each with its face, and where its draws end.
    passes: Vec<(usize, Target, usize)>,
}

impl Plan {
    pub fn new() -> Self {
        Self {
            placements: Vec::with_capacity(ROOM),
            draws: Vec::with_capacity(ROOM),
            passes: Vec::with_capacity(ROOM),
        }
    }

    pub fn clear(&mut self) {
        self.placements.clear();
        self.placements.push(Placement::SCENERY);
        self.draws.clear();
        self.passes.clear();
    }

    /// Casters of one part are drawn together, if they follow one another.
    pub fn add_pass<'a>(
        &mut self,
        (face, target): (usize, Target),
        scenery: &[Range<u32>],
        casters: impl Iterator<Item = &'a Instance>,
        batches: &Batches,
    ) {
        self.draws.extend(scenery.iter().map(|indices| [indices.clone(), 0..1]));
        let first = self.draws.len();
        for caster in casters {
            let Some(indices) = batches.shadow_of(caster.part) else { continue };
            let placement = self.placements.len() as u32;
            self.placements.push(Placement::of(caster));
            match self.draws[first..].last_mut() {
                Some([last, placements]) if *last == indices => placements.end += 1,
                _ => self.draws.push([indices, placement..placement + 1]),
            }
        }
        self.passes.push((face, target, self.draws.len()));
    }

    pub fn passes(&self) -> impl Iterator<Item = (usize, Target, &[Draw])> {
        self.passes.iter().scan(0, |start, &(face, target, end)| {
            Some((face, target, &self.draws[std::mem::replace(start, end)..end]))
        })
    }
}
