//! Gathers the parts of a level, and keeps any two from claiming one wall.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Affine3A, Vec3};
use serde_json::Value;

use super::dice::Dice;
use super::grid::{Heading, Wall};
use super::plan::Plan;
use super::purposes::Kind;

const PANEL_HEIGHT: f32 = 1.3;

pub struct Part {
    pub name: String,
    pub frame: Affine3A,
    pub content: Content,
}

pub enum Content {
    /// A copy of one in the kit. Each of its objects is named after the part, as in `Lab2Lamp`.
    Module(String),
    /// An empty with these properties.
    Entity(Value),
}

pub struct Builder<'a> {
    pub plan: &'a Plan,
    pub dice: Dice,
    pub parts: Vec<Part>,
    pub locked_doors: Vec<String>,
    claimed: BTreeSet<Wall>,
    names: BTreeMap<String, usize>,
}

impl<'a> Builder<'a> {
    pub fn new(plan: &'a Plan, dice: Dice) -> Self {
        let (claimed, names) = Default::default();
        Self { plan, dice, parts: Vec::new(), locked_doors: Vec::new(), claimed, names }
    }

    /// Words run together, and numbered apart from others that are the same: `SickBay2`.
    fn name(&mut self, words: &str) -> String {
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..].to_lowercase();
        let stem: String = words.split([' ', '_']).map(capitalised).collect();
        let count = self.names.entry(stem.clone()).or_default();
        *count += 1;
        format!("{stem}{count}")
    }

    fn add(&mut self, words: &str, frame: Affine3A, content: Content) -> String {
        let name = self.name(words);
        self.parts.push(Part { name: name.clone(), frame, content });
        name
    }

    pub fn place(&mut self, module: &str, frame: Affine3A) {
        self.place_as(module, module, frame);
    }

    /// Gives back the name that it made from `words`.
    pub fn place_as(&mut self, words: &str, module: &str, frame: Affine3A) -> String {
        self.add(words, frame, Content::Module(module.to_owned()))
    }

    /// The entity faces the front of `frame`, as a module would.
    pub fn mark(&mut self, words: &str, frame: Affine3A, properties: Value) -> String {
        self.add(words, frame * Heading::North.at(Vec3::ZERO), Content::Entity(properties))
    }

    /// Puts a switch, a terminal or an alarm on one of a room's walls, if it has one free.
    pub fn mount(&mut self, room: usize, words: &str, properties: Value) -> Option<String> {
        let wall = self.claim_any(room)?;
        self.place("conduit", wall.frame());
        Some(self.mark(words, wall.spot(0.0, PANEL_HEIGHT, 0.0), properties))
    }

    /// Blank, unclaimed, and of full height.
    pub fn free_walls(&self, room: usize) -> Vec<Wall> {
        let plan = self.plan;
        let is_parapet =
            |wall: Wall| plan.kind(room) == Kind::Roof && !plan.is_indoors(wall.beyond());
        let is_free = |&wall: &Wall| {
            plan.is_blank(wall) && !is_parapet(wall) && !self.claimed.contains(&wall)
        };
        plan.walls_of(room).filter(is_free).collect()
    }

    pub fn claim(&mut self, walls: impl IntoIterator<Item = Wall>) -> Option<Wall> {
        let wall = self.dice.pick(walls)?;
        self.claimed.insert(wall);
        Some(wall)
    }

    pub fn claim_any(&mut self, room: usize) -> Option<Wall> {
        self.claim(self.free_walls(room))
    }
}
