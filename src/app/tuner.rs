//! Takes changes of settings from the menus to the file, and into the game as input.

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::fault::Result;
use crate::settings::dials::Change;
use crate::settings::{self, Settings};

pub struct Tuner {
    file: PathBuf,
    /// A step takes one.
    waiting: VecDeque<Change>,
}

impl Tuner {
    pub fn new(file: PathBuf) -> Self {
        Self { file, waiting: VecDeque::new() }
    }

    pub fn has_file(&self) -> bool {
        self.file.exists()
    }

    /// They take effect even if they cannot be saved.
    pub fn change(&mut self, changes: Vec<Change>) -> Result<()> {
        let entries: Vec<_> = changes.iter().filter_map(|change| change.entry()).collect();
        self.waiting.extend(changes);
        settings::save(&self.file, &entries)
    }

    /// The change that makes `height` the head's usual one, after those that are waiting.
    pub fn measure(&self, height: f32, now: &Settings) -> Option<Change> {
        let mut settings = now.clone();
        self.waiting.iter().for_each(|change| change.apply(&mut settings));
        let key = if settings.player.seated { "player.seated_height" } else { "player.eye_height" };
        let typed = format!("{height:.2}");
        settings::keyed::Keyed::set(&mut settings, key, &typed).ok()?;
        Change::to(key, &typed)
    }

    pub fn next(&mut self) -> Option<Change> {
        self.waiting.pop_front()
    }
}
