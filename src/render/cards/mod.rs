//! Turns cards into textures, and keeps each for as long as it is shown.

mod faces;
mod lettering;
mod studio;
mod tiles;

use std::sync::Arc;

use glam::Vec3;
use wgpu::{BindGroup, BindGroupLayout};

use super::Gpu;
use super::draw_list::ROOM;
use crate::scene::{Card, Panel};
use studio::Studio;

/// A panel this near to one of the last frame is taken to be the same, with other words.
const SAME_PANEL_METRES: f32 = 0.25;

pub struct Cards {
    studio: Studio,
    /// For each of the scene's panels: in this frame, and in the last.
    hung: [Vec<Hung>; 2],
}

struct Hung {
    position: Vec3,
    /// Until its own card is ready, it is that which was there before.
    painted: Option<(Arc<Card>, BindGroup)>,
}

impl Cards {
    pub fn new(gpu: &Gpu, layout: &BindGroupLayout) -> Self {
        Self { studio: Studio::new(gpu, layout), hung: [(); 2].map(|()| Vec::with_capacity(ROOM)) }
    }

    /// Those of the numbers in `seen` are painted first.
    pub fn update(&mut self, gpu: &Gpu, panels: &[Panel], seen: &[usize]) {
        let newest = self.studio.collect(gpu, false);
        self.hang(panels, newest.as_ref());
        self.order(panels, seen.iter().rev().copied().chain(0..panels.len()));
    }

    pub fn paint_all(&mut self, gpu: &Gpu, panels: &[Panel]) {
        self.hang(panels, None);
        self.order(panels, 0..panels.len());
        while let Some(newest) = self.studio.collect(gpu, true) {
            self.hang(panels, Some(&newest));
            self.order(panels, 0..panels.len());
        }
    }

    pub fn of_panel(&self, number: usize) -> Option<&BindGroup> {
        self.hung[0][number].painted.as_ref().map(|(_, group)| group)
    }

    fn hang(&mut self, panels: &[Panel], newest: Option<&(Arc<Card>, BindGroup)>) {
        self.hung.swap(0, 1);
        let [now, before] = &mut self.hung;
        let painted = || before.iter().filter_map(|hung| hung.painted.as_ref());
        now.clear();
        now.extend(panels.iter().map(|Panel { card, pose, .. }| {
            let same = painted().find(|(other, _)| Arc::ptr_eq(other, card));
            let own = same.or_else(|| painted().chain(newest).find(|(other, _)| other == card));
            let own = own.map(|(_, group)| (card.clone(), group.clone()));
            let older = || {
                let gap = |hung: &&Hung| hung.position.distance(pose.position);
                let nearest = before.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
                let was = nearest.filter(|hung| gap(hung) < SAME_PANEL_METRES)?;
                // Words that change in every frame would never be shown, but for those just missed.
                let missed = newest.filter(|(other, _)| {
                    other.pixels == card.pixels && panels.iter().all(|panel| panel.card != *other)
                });
                missed.or(was.painted.as_ref()).cloned()
            };
            Hung { position: pose.position, painted: own.or_else(older) }
        }));
    }

    fn order(&mut self, panels: &[Panel], mut numbers: impl Iterator<Item = usize>) {
        let is_wanting = |&number: &usize| {
            let painted = self.hung[0][number].painted.as_ref();
            painted.is_none_or(|(card, _)| *card != panels[number].card)
        };
        if let Some(number) = numbers.find(is_wanting) {
            self.studio.order(&panels[number].card);
        }
    }
}
