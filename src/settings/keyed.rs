//! Reads and changes a nested struct by dotted keys, such as `player.grip`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::fault::{Fault, Result, did_you_mean};
use crate::text;

/// Values as people type them, by dotted key.
pub type Entries = BTreeMap<String, String>;

/// A struct of sections, each a struct of numbers, switches and words.
pub trait Keyed: Serialize + DeserializeOwned {
    /// What the number at `key` may be.
    fn range(key: &str) -> RangeInclusive<f32>;

    fn entries(&self) -> Entries {
        flatten(&table_of(self))
    }

    /// Changes one value, or says why not and changes nothing.
    fn set(&mut self, key: &str, typed: &str) -> Result<()> {
        let mut table = table_of(self);
        let slot =
            key.split_once('.').and_then(|(section, name)| table.get_mut(section)?.get_mut(name));
        let Some(slot) = slot else {
            let cure = did_you_mean(key, self.entries().keys().map(String::as_str));
            return Err(Fault::new(format!("unknown key `{key}`"), cure));
        };
        let refuse = |cure: String| Fault::new(format!("`{key}` cannot be `{typed}`"), cure);
        let keeps_its_case = key.ends_with(".path") || key.starts_with("together.");
        *slot = match keeps_its_case {
            true => Value::from(typed.trim().trim_matches('"')),
            false => parse_like(slot, typed.trim(), &Self::range(key)).map_err(refuse)?,
        };
        *self = table.try_into().map_err(|error: toml::de::Error| {
            let choices = error.message().rsplit("expected ").next().unwrap_or_default();
            refuse(format!("use {}", choices.trim()))
        })?;
        Ok(())
    }
}

fn table_of(keyed: &impl Serialize) -> Table {
    Table::try_from(keyed).expect("keyed structs hold only numbers, switches and words")
}

fn parse_like(model: &Value, typed: &str, range: &RangeInclusive<f32>) -> Result<Value, String> {
    let number = || typed.replace(',', ".").parse::<f32>().ok().filter(|n| range.contains(n));
    let bounds = format!("from {} to {}", range.start(), range.end());
    match model {
        Value::Boolean(_) => text::truth(typed).map(Value::from).ok_or("use true or false".into()),
        Value::Float(_) => number().map(Value::from).ok_or(format!("use a number {bounds}")),
        Value::Integer(_) => (number().filter(|n| n.fract() == 0.0).map(|n| Value::from(n as i64)))
            .ok_or(format!("use a whole number {bounds}")),
        _ => Ok(Value::from(typed.trim_matches('"').to_lowercase())),
    }
}

pub fn flatten(table: &Table) -> Entries {
    let mut entries = Entries::new();
    for (key, value) in table {
        let key = key.trim().to_lowercase();
        let typed = match value {
            Value::Table(section) => {
                let inner = flatten(section).into_iter();
                entries.extend(inner.map(|(name, typed)| (format!("{key}.{name}"), typed)));
                continue;
            }
            Value::String(word) => word.clone(),
            Value::Float(number) => (*number as f32).to_string(),
            other => other.to_string(),
        };
        entries.insert(key, typed);
    }
    entries
}
