//! Finds what would spoil a level: its properties, its scale, its budgets, its guards' routes, and
//! objectives that no move reaches.

mod budgets;
mod reach;
mod scale;
#[cfg(test)]
mod tests;

use crate::content::level::{EntityKind, Level, LevelFile};
use crate::content::rules::Rules;
use crate::fault::Fault;
use crate::game::guards::territory::Territory;
use crate::game::solids::Solids;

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
    inspect_by(file, &Rules::default())
}

pub fn inspect_by(file: &LevelFile, rules: &Rules) -> Findings {
    let (level, solids) = (&file.level, Solids::new(&file.level));
    let counts = Counts::of(file);
    let mut faults = file.warnings.clone();
    faults.extend(budgets::faults(&counts, level));
    faults.extend(aimlessness(level));
    if let Some(fault) = scale::fault(level, &solids) {
        // Whatever else could be found would only follow from it.
        faults.push(fault);
        return Findings { faults, counts, objectives: Vec::new() };
    }
    faults.extend(Territory::survey(level, &solids).warnings);
    let verdict = reach::judge(&mut reach::Search::new(level, rules));
    faults.extend(verdict.faults);
    Findings { faults, counts, objectives: verdict.objectives }
}

fn aimlessness(level: &Level) -> Option<Fault> {
    level.all(EntityKind::BombSite).next().is_none().then(|| {
        let problem = "there is no bomb site, so it cannot be won";
        Fault::new(problem, "add an empty with the property entity = bomb_site")
    })
}

/// A fault of one object.
fn blame(level: &Level, entity: usize, fault: Fault) -> Fault {
    fault.at(format!("object \"{}\"", level.entities[entity].name))
}
