//! What lasts from one sitting to the next: finished missions, ghosts and checkpoints.
//!
//! Files store these types by field name. Add to them with defaults; never rename.

mod slot;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::game::checkpoint::Checkpoint;
use crate::game::rank::Score;
use crate::game::story::Ghost;
use slot::Slot;

const PROGRESS: &str = "progress";
const CHECKPOINTS: &str = "checkpoints";
/// Beyond this, the mission that was played longest ago is forgotten.
const MOST_BOOKMARKS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The best run of each finished level, by its source.
    pub best: BTreeMap<String, Score>,
}

/// A mission that is under way.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bookmark {
    pub level_source: String,
    pub title: String,
    pub seed: u64,
    pub checkpoint: Arc<Checkpoint>,
}

/// Play goes on whatever happens to the files: what is here in memory stays right.
pub struct Saves {
    folder: PathBuf,
    pub progress: Progress,
    /// One for each level, the latest first.
    pub bookmarks: Vec<Bookmark>,
    /// Writes are made in turn on other threads, since a disk can take longer than a frame.
    writing: Option<JoinHandle<Vec<Fault>>>,
    faults: Vec<Fault>,
}

impl Saves {
    pub fn open(folder: PathBuf) -> Self {
        let (progress, bookmarks, writing, faults) = Default::default();
        let mut saves = Self { folder, progress, bookmarks, writing, faults };
        saves.progress = saves.load(PROGRESS).unwrap_or_default();
        saves.bookmarks = saves.load(CHECKPOINTS).unwrap_or_default();
        saves
    }

    /// The win is on the disk when this returns. Returns whether it is the level's best.
    pub fn win(&mut self, level_source: &str, score: &Score, ghost: Option<Ghost>) -> bool {
        // Another copy of the game may have been played meanwhile.
        let stored: Progress = self.load(PROGRESS).unwrap_or_default();
        stored.best.iter().for_each(|(source, score)| _ = self.progress.note(source, score));
        let is_best = self.progress.note(level_source, score);
        let written = Slot::new(&self.folder, PROGRESS).store(&self.progress, &mut self.faults);
        self.faults.extend(written.err());
        if let Some(ghost) = ghost.filter(|_| is_best) {
            self.store_later(&ghost_name(level_source), ghost);
        }
        self.unmark(level_source);
        is_best
    }

    pub fn bookmark(&self, level_source: &str) -> Option<&Bookmark> {
        self.bookmarks.iter().find(|bookmark| bookmark.level_source == level_source)
    }

    pub fn mark(&mut self, bookmark: Bookmark) {
        self.bookmarks.retain(|other| other.level_source != bookmark.level_source);
        self.bookmarks.insert(0, bookmark);
        self.bookmarks.truncate(MOST_BOOKMARKS);
        self.store_later(CHECKPOINTS, self.bookmarks.clone());
    }

    pub fn unmark(&mut self, level_source: &str) {
        if self.bookmark(level_source).is_some() {
            self.bookmarks.retain(|bookmark| bookmark.level_source != level_source);
            self.store_later(CHECKPOINTS, self.bookmarks.clone());
        }
    }

    pub fn ghost(&mut self, level_source: &str) -> Option<Ghost> {
        self.flush();
        self.load(&ghost_name(level_source))
    }

    /// Waits for every write.
    pub fn flush(&mut self) {
        self.faults.extend(self.writing.take().into_iter().flat_map(faults_of));
    }

    /// What has gone wrong since it was last asked.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.flush();
        }
        let mut faults = std::mem::take(&mut self.faults);
        faults.dedup();
        faults
    }

    fn load<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let loaded = Slot::new(&self.folder, name).load(&mut self.faults);
        loaded.map_err(|fault| self.faults.push(fault)).ok().flatten()
    }

    fn store_later<T: Serialize + DeserializeOwned + Send + 'static>(
        &mut self,
        name: &str,
        content: T,
    ) {
        let (slot, before) = (Slot::new(&self.folder, name), self.writing.take());
        self.writing = Some(std::thread::spawn(move || {
            let mut faults = before.map(faults_of).unwrap_or_default();
            let written = slot.store(&content, &mut faults);
            faults.extend(written.err());
            faults
        }));
    }
}

impl Progress {
    /// Returns whether it is the best.
    fn note(&mut self, level_source: &str, score: &Score) -> bool {
        let is_best = self.best.get(level_source).is_none_or(|best| score.beats(best));
        if is_best {
            self.best.insert(level_source.to_owned(), score.clone());
        }
        is_best
    }
}

fn faults_of(writing: JoinHandle<Vec<Fault>>) -> Vec<Fault> {
    writing.join().unwrap_or_default()
}

/// A source may be any path, so it is not used as a file's name.
fn ghost_name(level_source: &str) -> String {
    format!("ghost-{:016x}", xxhash_rust::xxh3::xxh3_64(level_source.as_bytes()))
}

#[cfg(test)]
mod tests;
