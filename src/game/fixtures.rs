//! Targets, the gates that they open, and panes of glass.

use glam::Vec3;
use serde::Serialize;

use super::Stage;
use super::event::{EventKind, Log};
use crate::content::level::{EntityKind, Level};
use crate::input::STEP_SECONDS;
use crate::math::{approach, segment_enters_ball};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Fixtures {
    pub targets: Vec<Target>,
    pub gates: Vec<Gate>,
    pub broken_panes: Vec<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Target {
    pub entity: usize,
    pub centre: Vec3,
    pub radius: f32,
    /// `None` until it is first hit.
    pub since_hit: Option<f32>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Gate {
    pub entity: usize,
    pub sunk: f32,
    travel: f32,
    /// Indices of the targets that must all be hit. With none it never opens.
    targets: Vec<usize>,
}

impl Target {
    pub fn entry(&self, from: Vec3, to: Vec3) -> Option<Vec3> {
        segment_enters_ball(from, to, self.centre, self.radius)
    }

    pub fn strike(&mut self, amount: f32, level: &Level, log: &mut Log<'_>) {
        self.since_hit = Some(0.0);
        let target = level.entities[self.entity].name.clone();
        log.push(EventKind::Damage { target, amount }, self.centre);
    }
}

impl Fixtures {
    pub fn new(level: &Level) -> Self {
        let mut fixtures = Self::default();
        let mut wires = Vec::new();
        for (entity, placed) in level.entities.iter().enumerate() {
            if let EntityKind::Target { radius, controls } = &placed.kind {
                let target = fixtures.targets.len();
                wires.extend(controls.iter().filter_map(|name| Some((target, level.named(name)?))));
                let centre = placed.pose.position;
                fixtures.targets.push(Target { entity, centre, radius: *radius, since_hit: None });
            }
        }
        for (entity, placed) in level.entities.iter().enumerate() {
            if let EntityKind::Gate { travel } = placed.kind {
                let targets =
                    wires.iter().filter(|wire| wire.1 == entity).map(|wire| wire.0).collect();
                fixtures.gates.push(Gate { entity, sunk: 0.0, travel, targets });
            }
        }
        fixtures
    }

    pub fn advance(&mut self, stage: &Stage, log: &mut Log<'_>) {
        for seconds in self.targets.iter_mut().filter_map(|target| target.since_hit.as_mut()) {
            *seconds += STEP_SECONDS;
        }
        for gate in &mut self.gates {
            let is_hit = |&target: &usize| self.targets[target].since_hit.is_some();
            if gate.targets.is_empty() || !gate.targets.iter().all(is_hit) {
                continue;
            }
            let sunk =
                approach(gate.sunk, gate.travel, stage.rules.tuning.gate.speed * STEP_SECONDS);
            if std::mem::replace(&mut gate.sunk, sunk) == 0.0 && sunk > 0.0 {
                let placed = &stage.level.entities[gate.entity];
                log.push(EventKind::GateOpen { gate: placed.name.clone() }, placed.pose.position);
            }
        }
    }

    pub fn shatter(&mut self, pane: usize, at: Vec3, level: &Level, log: &mut Log<'_>) {
        if !self.broken_panes.contains(&pane) {
            self.broken_panes.push(pane);
            log.push(EventKind::GlassBreak { pane: level.entities[pane].name.clone() }, at);
        }
    }

    /// How far each entity that can move has moved; `None` for one that is gone.
    pub fn placements(&self) -> impl Iterator<Item = (usize, Option<Vec3>)> {
        let gates = self.gates.iter().map(|gate| (gate.entity, Some(Vec3::NEG_Y * gate.sunk)));
        gates.chain(self.broken_panes.iter().map(|&pane| (pane, None)))
    }
}
