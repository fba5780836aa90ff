//! Working the drone's panel, as a person would.

use glam::Vec3;

use super::Actor;
use crate::game::drone::{Denial, Drone};
use crate::game::event::EventKind;
use crate::game::panel;
use crate::math::Side;

impl Actor {
    pub fn drone(&self) -> &Drone {
        &self.game.state.drones[0]
    }

    /// In the world.
    pub fn button(&self, label: &str) -> Vec3 {
        let sheet = panel::sheet(&self.game.state, 0, &self.game.stage);
        let (tile, _) = sheet.buttons().find(|(tile, _)| tile.label == label).unwrap();
        self.game.state.panels[0].board.unwrap().point(tile.middle())
    }

    /// Points a hand at a place in the world, and pulls its trigger.
    pub fn point_out(&mut self, side: Side, point: impl Into<Vec3>) {
        let way = point.into() - self.player().hands[side].grip.position;
        self.aim(side, (self.player().world_from_play().rotation.inverse() * way).into());
        self.fire(side);
    }

    pub fn click(&mut self, side: Side, label: &str) {
        self.point_out(side, self.button(label));
    }

    /// With the left hand, opening the panel if need be.
    pub fn order(&mut self, page: &str, label: &str) {
        if self.game.state.panels[0].board.is_none() {
            self.tap(|frame, is_down| frame.panel = is_down);
        }
        [page, label].into_iter().for_each(|label| self.click(Side::Left, label));
    }

    pub fn denials(&self) -> Vec<Denial> {
        let denials = self.events.iter().filter_map(|event| match event.kind {
            EventKind::DroneRefused { reason, .. } => Some(reason),
            _ => None,
        });
        denials.collect()
    }
}
