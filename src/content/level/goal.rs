//! A mission's optional goals.

use serde::{Deserialize, Serialize};

use super::properties::Properties;
use super::{EntityKind, Level};
use crate::fault::{Fault, did_you_mean};
use crate::text::clock;

const WORDS: [(&str, Goal); 3] =
    [("unseen", Goal::Unseen), ("no_kills", Goal::NoKills), ("no_alarms", Goal::NoAlarms)];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    Unseen,
    NoKills,
    NoAlarms,
    Under {
        seconds: u32,
    },
    /// Use, hack, take, hit or kill it.
    Object {
        name: String,
        words: String,
    },
}

impl Goal {
    pub(super) fn read_all(properties: &mut Properties<'_>) -> Vec<Self> {
        let typed = properties.names("goals");
        let goals = typed.iter().filter(|typed| !typed.eq_ignore_ascii_case("none"));
        let read = |typed: &String| {
            let goal = Self::parse(typed);
            if goal.is_none() {
                let nearest = did_you_mean(typed, WORDS.iter().map(|&(word, _)| word));
                let cure = format!("{nearest}; or write `under SECONDS`, or `Object: words`");
                properties.warn(format!("unknown goal `{typed}`"), cure);
            }
            goal
        };
        goals.filter_map(read).collect()
    }

    fn parse(typed: &str) -> Option<Self> {
        let word = typed.to_lowercase().replace([' ', '-'], "_");
        if let Some(seconds) = word.strip_prefix("under_") {
            let seconds = seconds.trim_matches(['_', 's']).parse().ok()?;
            return Some(Self::Under { seconds });
        }
        if let Some((name, words)) = typed.split_once(':') {
            return Some(Self::Object { name: name.trim().into(), words: words.trim().into() });
        }
        WORDS.into_iter().find_map(|(known, goal)| (known == word).then_some(goal))
    }

    pub fn entity(&self, level: &Level) -> Option<usize> {
        if let Self::Object { name, .. } = self { level.named(name) } else { None }
    }

    pub fn words(&self) -> String {
        match self {
            Self::Unseen => "Stay unseen".to_owned(),
            Self::NoKills => "Kill nobody".to_owned(),
            Self::NoAlarms => "Raise no alarm".to_owned(),
            Self::Under { seconds } => format!("Finish in {}", clock(*seconds as f32)),
            Self::Object { name, words } => if words.is_empty() { name } else { words }.clone(),
        }
    }
}

/// Of goals that name what the level lacks.
pub fn faults(level: &Level) -> Vec<Fault> {
    let mission =
        level.entities.iter().find(|entity| matches!(entity.kind, EntityKind::Mission(_)));
    let fault = |goal: &Goal| match goal {
        Goal::Object { name, .. } if goal.entity(level).is_none() => {
            let cure = did_you_mean(name, level.entities.iter().map(|entity| entity.name.as_str()));
            let fault = Fault::new(format!("a goal names `{name}`, which is no entity"), cure);
            Some(fault.in_object(&mission?.name))
        }
        _ => None,
    };
    level.brief().goals.iter().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn goals_are_read_however_they_are_typed() {
        let words = |typed| Goal::parse(typed).map(|goal| goal.words());
        assert_eq!(words("No Kills").unwrap(), "Kill nobody");
        assert_eq!(words("UNDER 305 s").unwrap(), "Finish in 5:05");
        assert_eq!(words("Safe : Rob it: twice").unwrap(), "Rob it: twice");
        assert_eq!([words("unsen"), words("under five")], [None, None]);
    }
}
