//! `.ocr` files: a level, its rules, and every step's input and state hash.

mod chunks;
mod recorder;
mod spool;
mod turns;

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::level::Level;
use crate::content::rules::Rules;
use crate::fault::{Fault, Result};
use crate::game::checkpoint::Checkpoint;
use crate::game::party::Turn;
use crate::input::channels::{self, ABSENT, Quanta};
use crate::input::{InputFrame, STEPS_PER_SECOND};
use crate::limits;
use crate::settings::keyed::Entries;
use chunks::Chunks;

pub use chunks::has_signature;
pub use recorder::Recorder;

/// A crash loses at most this much.
const STEPS_IN_A_BLOCK: usize = STEPS_PER_SECOND as usize / 2;
const BLOCKS_IN_AN_HOUR: usize = 3600 * STEPS_PER_SECOND as usize / STEPS_IN_A_BLOCK;
/// Besides the last, which may be empty.
const MOST_BLOCKS: usize = limits::RECORDED_HOURS.most as usize * BLOCKS_IN_AN_HOUR;

/// The first chunk.
#[derive(Serialize, Deserialize)]
struct Header {
    build: String,
    level_source: String,
    level: Arc<Level>,
    seed: u64,
    rules: Entries,
    /// The names of the numbers in a frame, so that later versions may add some.
    channels: Vec<String>,
    #[serde(default)]
    start: Option<Arc<Checkpoint>>,
}

/// Every other chunk: about half a second of play.
#[derive(Default, Serialize, Deserialize)]
struct Block {
    /// For each channel, its change from step to step, starting from zero.
    changes: Vec<Vec<i32>>,
    /// The low half of the state's hash after each step.
    hashes: Vec<u32>,
    is_last: bool,
    #[serde(default)]
    turns: Vec<Vec<turns::Stored>>,
}

/// What is kept of one step.
struct Step {
    input: Quanta,
    turns: Vec<Turn>,
    hash: u32,
}

/// What a run is played with.
#[derive(Clone)]
pub struct Setup {
    /// A built-in level's name, or a path.
    pub level_source: String,
    pub level: Arc<Level>,
    pub rules: Rules,
    /// With none, play starts from the level's beginning.
    pub start: Option<Arc<Checkpoint>>,
}

pub struct Recording {
    pub build: String,
    pub setup: Setup,
    pub frames: Vec<InputFrame>,
    /// The others', for each frame.
    pub turns: Vec<Vec<Turn>>,
    pub hashes: Vec<u32>,
    pub warnings: Vec<Fault>,
}

pub fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ocr"))
}

impl Recording {
    pub fn parse(bytes: &[u8], path: &Path) -> Result<Self> {
        let mut recording = Self::decode(bytes).map_err(|fault| fault.in_file(path))?;
        recording.warnings =
            recording.warnings.into_iter().map(|fault| fault.in_file(path)).collect();
        Ok(recording)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut chunks = Chunks::new(bytes)?;
        let cut =
            |problem: String, cure| Fault::new(problem, cure).at(format!("byte {}", bytes.len()));
        let header_offset = chunks.offset();
        let Some(header) = chunks.next::<Header>(limits::RECORDED_LEVEL_BYTES)? else {
            return Err(cut("the recording ends before play begins".into(), "use a complete copy"));
        };
        // The last block may be empty.
        limits::RECORDED_HOURS
            .check(chunks.remaining().saturating_sub(1).div_ceil(BLOCKS_IN_AN_HOUR))?;
        header.level.check_limits()?;
        if !header.level.is_sound() {
            return Err(chunks::damaged("its level makes no sense", header_offset));
        }
        let mut rules = Rules { seed: header.seed, ..Rules::default() };
        let usual = rules.entries();
        let changed = header.rules.iter().filter(|&(key, typed)| usual.get(key) != Some(typed));
        let warnings = changed.filter_map(|(key, typed)| rules.set(key, typed).err()).collect();
        let setup = Setup {
            level_source: header.level_source,
            level: header.level,
            rules,
            start: header.start,
        };
        let (frames, turns, hashes) = Default::default();
        let mut recording = Self { build: header.build, setup, frames, turns, hashes, warnings };

        let known = channels::names();
        let slots: Vec<_> = header
            .channels
            .iter()
            .map(|name| known.iter().position(|known| known == name))
            .collect();
        loop {
            let offset = chunks.offset();
            let Some(block) = chunks.next::<Block>(limits::RECORDED_BLOCK_BYTES)? else {
                let seconds = crate::input::seconds_at(recording.frames.len() as u64);
                let problem = format!("the recording is cut short at {seconds:.1} s");
                recording.warnings.push(cut(problem, "it plays up to there"));
                return Ok(recording);
            };
            let (frames, turns) =
                (block.frames(&slots).zip(turns::restore(block.turns, &slots)))
                    .ok_or_else(|| chunks::damaged("a frame is incomplete", offset))?;
            recording.frames.extend(frames);
            recording.turns.extend(turns);
            recording.turns.resize(recording.frames.len(), Vec::new());
            recording.hashes.extend(block.hashes);
            if block.is_last {
                return Ok(recording);
            }
        }
    }
}

impl Block {
    fn fill(&mut self, steps: &[Step]) {
        self.changes.resize_with(channels::COUNT, Vec::new);
        for (channel, changes) in self.changes.iter_mut().enumerate() {
            let mut before = 0;
            let change = |Step { input, .. }: &Step| {
                input[channel].wrapping_sub(std::mem::replace(&mut before, input[channel]))
            };
            changes.clear();
            changes.extend(steps.iter().map(change));
        }
        self.hashes.clear();
        self.hashes.extend(steps.iter().map(|step| step.hash));
        self.turns = turns::store(steps.iter().map(|step| &step.turns));
    }

    /// `slots` says which of this build's channels each of the file's is.
    fn frames(&self, slots: &[Option<usize>]) -> Option<Vec<InputFrame>> {
        if self.hashes.len() > STEPS_IN_A_BLOCK {
            return None;
        }
        let mut steps = vec![[ABSENT; channels::COUNT]; self.hashes.len()];
        for (channel, slot) in slots.iter().enumerate() {
            let changes =
                self.changes.get(channel).filter(|changes| changes.len() == steps.len())?;
            let Some(slot) = *slot else { continue };
            let mut value = 0i32;
            for (quanta, change) in steps.iter_mut().zip(changes) {
                value = value.wrapping_add(*change);
                quanta[slot] = value;
            }
        }
        Some(steps.iter().map(channels::from_quanta).collect())
    }
}

#[cfg(test)]
mod tests;
