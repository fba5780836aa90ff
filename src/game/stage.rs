//! What play happens in. The solids change only to follow the state, and the rules only by input.

use std::sync::Arc;

use super::State;
use super::guards::territory::Territory;
use super::party::{HOST, Party};
use super::player::Surroundings;
use super::solids::Solids;
use crate::content::level::{EntityKind, Level};
use crate::content::rules::Rules;
use crate::math::{Bounds, Pose};
use crate::settings::Settings;
use crate::settings::keyed::{Entries, Keyed};

/// How far below the lowest solid the world ends.
const ABYSS_DEPTH: f32 = 10.0;

#[derive(Clone)]
pub struct Stage {
    pub level: Arc<Level>,
    /// With the settings of the player on this machine.
    pub rules: Rules,
    /// That player's seat.
    pub local: usize,
    /// By seat: the same rules, with each other player's settings.
    others: Vec<Rules>,
    pub solids: Solids,
    pub territory: Arc<Territory>,
    pub(super) abyss: f32,
}

impl Stage {
    pub(super) fn new(level: Arc<Level>, rules: Rules) -> Self {
        let solids = Solids::new(&level);
        let territory = Arc::new(Territory::survey(&level, &solids));
        let abyss = level.bounds().map_or(0.0, |bounds| bounds.min.y) - ABYSS_DEPTH;
        Self { level, rules, local: HOST, others: Vec::new(), solids, territory, abyss }
    }

    pub(super) fn untouched(&self, rules: Rules) -> Self {
        Self { rules, solids: self.solids.untouched(), others: Vec::new(), ..self.clone() }
    }

    pub fn rules_of(&self, seat: usize) -> &Rules {
        self.others.get(seat).filter(|_| seat != self.local).unwrap_or(&self.rules)
    }

    pub(super) fn rules_of_mut(&mut self, seat: usize) -> &mut Rules {
        self.others.get_mut(seat).filter(|_| seat != self.local).unwrap_or(&mut self.rules)
    }

    /// Gives a seat another player's settings. Any that makes no sense keeps its default.
    pub(super) fn furnish(&mut self, seat: usize, entries: &Entries) {
        let mut rules = Rules { settings: Settings::default(), ..self.rules.clone() };
        self.others.resize(self.others.len().max(seat + 1), rules.clone());
        entries.iter().for_each(|(key, typed)| _ = rules.settings.set(key, typed));
        self.others[seat] = rules;
    }

    pub fn surroundings(&self) -> Surroundings<'_> {
        self.surroundings_of(self.local)
    }

    pub fn surroundings_of(&self, seat: usize) -> Surroundings<'_> {
        Surroundings { solids: &self.solids, rules: self.rules_of(seat), abyss: self.abyss }
    }

    /// The height of the lowest solid.
    pub fn bottom(&self) -> f32 {
        self.abyss + ABYSS_DEPTH
    }

    /// Moves the solids to where `state` has them, and reports each entity that has moved.
    pub(super) fn follow(
        &mut self,
        state: &State,
        mut moved: impl FnMut(usize, Option<Pose>, Bounds),
    ) {
        let mut smoke = std::mem::take(&mut self.solids.smoke);
        smoke.clear();
        smoke.reserve(state.shells.landed.len());
        smoke.extend(state.shells.landed.iter().filter_map(|landed| landed.cloud(self)));
        self.solids.smoke = smoke;
        state.fixtures.doors.iter().for_each(|door| self.solids.shield(door.entity, door.locked));
        for (entity, shift) in state.fixtures.placements() {
            if let Some(bounds) = self.solids.place(entity, shift) {
                moved(entity, shift, bounds);
            }
        }
    }

    /// A side's players share its spawns when there are too few.
    pub(super) fn spawn(&self, seat: usize, party: &Party) -> Pose {
        let kind = if party.defends(seat) { EntityKind::DefenderSpawn } else { EntityKind::Spawn };
        let spawns: Vec<_> = self.level.all(kind).map(|(_, spawn)| spawn.pose).collect();
        let place = (0..seat).filter(|&other| !party.are_opponents(seat, other)).count();
        spawns.iter().copied().cycle().nth(place).unwrap_or_default()
    }
}
