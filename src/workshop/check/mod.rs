//! Finds what would spoil a level: its properties, its scale, its budgets, its guards' routes, and
//! objectives that no move reaches.

mod budgets;
mod plans;
mod reach;
mod scale;
#[cfg(test)]
mod tests;

use image::RgbImage;

use crate::content::level::{EntityKind, ItemKind, Level, LevelFile};
use crate::content::rules::Rules;
use crate::fault::Fault;
use crate::game::guards::territory::Territory;
use crate::game::solids::Solids;
use reach::{Search, Verdict};

pub use budgets::Counts;
pub use reach::Objective;

pub struct Findings {
    /// The loader's warnings come first. Only they name the file.
    pub faults: Vec<Fault>,
    pub counts: Counts,
    /// None are sought in a level of the wrong scale.
    pub objectives: Vec<Objective>,
}

pub fn inspect(file: &LevelFile) -> Findings {
    Inspection::new(file, &Rules::default()).findings
}

/// The findings, with the search that made them.
pub struct Inspection<'a> {
    pub findings: Findings,
    rules: &'a Rules,
    search: Search<'a>,
}

impl<'a> Inspection<'a> {
    pub fn new(file: &'a LevelFile, rules: &'a Rules) -> Self {
        let (level, solids) = (&file.level, Solids::new(&file.level));
        let (counts, mut search) = (Counts::of(file), Search::new(level, rules));
        let mut faults = file.warnings.clone();
        faults.extend(budgets::faults(&counts, level));
        faults.extend(aimlessness(level));
        let verdict = match scale::fault(level, &solids) {
            // Whatever else could be found would only follow from it.
            Some(fault) => Verdict { faults: vec![fault], objectives: Vec::new() },
            None => {
                faults.extend(Territory::survey(level, &solids).warnings);
                reach::judge(&mut search)
            }
        };
        if verdict.objectives.len() > 1 && verdict.objectives.iter().all(|it| !it.reached) {
            faults.extend(scale::suspicion(level, &solids));
        }
        faults.extend(verdict.faults);
        Self {
            findings: Findings { faults, counts, objectives: verdict.objectives },
            rules,
            search,
        }
    }

    /// `name` is the heading, unless the mission has a title.
    pub fn floor_plans(&mut self, name: &str) -> RgbImage {
        plans::draw(name, &self.findings, &mut self.search, self.rules)
    }
}

fn aimlessness(level: &Level) -> Option<Fault> {
    level.all(EntityKind::BombSite).next().is_none().then(|| {
        let problem = "there is no bomb site, so it cannot be won";
        Fault::new(problem, "add an empty with the property entity = bomb_site")
    })
}

/// Such an item must be in reach, and is marked on the plans.
fn is_weapon_or_bomb(kind: ItemKind) -> bool {
    kind.is_gun() || matches!(kind, ItemKind::Bomb | ItemKind::Knife)
}

/// A fault of one object.
fn blame(level: &Level, entity: usize, fault: Fault) -> Fault {
    fault.at(place_of(level, entity))
}

fn place_of(level: &Level, entity: usize) -> String {
    format!("object \"{}\"", level.entities[entity].name)
}
