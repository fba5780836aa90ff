//! An object's custom properties, read forgivingly. What cannot be read is a warning.

use serde_json::{Map, Value};

use super::{Surface, SurfaceKind};
use crate::fault::{Fault, did_you_mean};
use crate::text;

const KEYS: [&str; 27] = [
    "surface", "ricochet", "shielded", "glass", "entity", "team", "rounds", "mounted", "text",
    "title", "briefing", "fuse", "goals", "loadout", "orders", "route", "wait", "controls",
    "locked", "mass", "radius", "respawn", "travel", "width", "sweep", "recharge", "epilogue",
];

/// three.js adds the first, and Blender the second for shape keys.
const EXPORTERS_KEYS: [&str; 2] = ["name", "targetnames"];
const SURFACES: [(&str, SurfaceKind); 5] = [
    ("ground", SurfaceKind::Ground),
    ("climb", SurfaceKind::Climb),
    ("decor", SurfaceKind::Decor),
    ("solid", SurfaceKind::Plain),
    ("none", SurfaceKind::Plain),
];

pub struct Properties<'a> {
    object: &'a str,
    values: Vec<(String, String)>,
    warnings: &'a mut Vec<Fault>,
}

impl<'a> Properties<'a> {
    pub fn new(object: &'a str, raw: &Map<String, Value>, warnings: &'a mut Vec<Fault>) -> Self {
        let mut properties = Self { object, values: Vec::new(), warnings };
        for (key, value) in raw {
            let key = key.trim().to_lowercase();
            // Add-ons keep their own data in tables.
            let is_a_tools = value.is_object() || EXPORTERS_KEYS.contains(&key.as_str());
            if KEYS.contains(&key.as_str()) {
                properties.values.push((key, as_text(value)));
            } else if !is_a_tools {
                properties.warn(format!("unknown property `{key}`"), did_you_mean(&key, KEYS));
            }
        }
        properties
    }

    pub fn warn(&mut self, problem: impl std::fmt::Display, cure: impl std::fmt::Display) {
        self.warnings.push(Fault::new(problem, cure).in_object(self.object));
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.values.iter().rfind(|(name, _)| name == key).map(|(_, value)| value.clone())
    }

    pub fn word<T: Copy>(&mut self, key: &str, known: &[(&str, T)]) -> Option<T> {
        self.meaning(key, &self.text(key)?, known)
    }

    /// With commas between. `none` is an empty list.
    pub fn words<T: Copy>(&mut self, key: &str, known: &[(&str, T)]) -> Option<Vec<T>> {
        let names = Some(self.names(key)).filter(|names| !names.is_empty())?;
        let names = names.iter().filter(|name| !name.eq_ignore_ascii_case("none"));
        Some(names.filter_map(|name| self.meaning(key, name, known)).collect())
    }

    fn meaning<T: Copy>(&mut self, key: &str, word: &str, known: &[(&str, T)]) -> Option<T> {
        let word = word.trim().to_lowercase();
        let meaning = known.iter().find(|(name, _)| *name == word).map(|&(_, meaning)| meaning);
        if meaning.is_none() && !word.is_empty() {
            let cure = did_you_mean(&word, known.iter().map(|&(name, _)| name));
            self.warn(format!("unknown {key} `{word}`"), cure);
        }
        meaning
    }

    pub fn flag(&mut self, key: &str) -> Option<bool> {
        let typed = self.text(key)?;
        let flag = text::truth(&typed);
        if flag.is_none() {
            self.warn(format!("`{key}` cannot be `{typed}`"), "use true or false");
        }
        flag
    }

    pub fn positive(&mut self, key: &str) -> Option<f32> {
        self.number(key, 0.001, "use a number above zero")
    }

    pub fn amount(&mut self, key: &str) -> Option<f32> {
        self.number(key, 0.0, "use a number, zero or more")
    }

    fn number(&mut self, key: &str, least: f32, cure: &str) -> Option<f32> {
        let typed = self.text(key)?;
        let number =
            typed.trim().replace(',', ".").parse().ok().filter(|n| (least..=1e5).contains(n));
        if number.is_none() {
            self.warn(format!("`{key}` cannot be `{typed}`"), cure);
        }
        number
    }

    pub fn names(&self, key: &str) -> Vec<String> {
        let list = self.text(key).unwrap_or_default();
        list.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }

    pub fn surface(&mut self, inherited: Surface) -> Surface {
        Surface {
            kind: self.word("surface", &SURFACES).unwrap_or(inherited.kind),
            ricochet: self.flag("ricochet").unwrap_or(inherited.ricochet),
            shielded: self.flag("shielded").unwrap_or(inherited.shielded),
            glass: self.flag("glass").unwrap_or(inherited.glass),
            passes_light: false,
        }
    }
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(","),
        // Blender writes one of these for an object that was picked from its list.
        Value::Object(table) => table.get("name").map(as_text).unwrap_or_default(),
        other => other.to_string(),
    }
}
