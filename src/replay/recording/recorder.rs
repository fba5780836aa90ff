//! Writes a recording as play goes on.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use super::chunks::Packer;
use super::spool::Spool;
use super::{Block, Header, MOST_BLOCKS, STEPS_IN_A_BLOCK, Setup, Step, chunks};
use crate::fault::{Fault, Result};
use crate::game::BUILD;
use crate::game::party::Turn;
use crate::input::{InputFrame, channels};
use crate::limits::{RECORDED_BLOCK_BYTES, RECORDED_HOURS, TAPE_BYTES};

/// Always keeps a copy of the run, which can be saved at any moment, and outlives a full disk.
/// It stops, with a warning, before the recording grows too long to be opened.
pub struct Recorder {
    pub(super) blocks_written: usize,
    pending: Vec<Step>,
    block: Block,
    packer: Packer,
    outlets: Outlets,
}

struct Outlets {
    copy: Spool,
    file: Option<(PathBuf, File)>,
    /// A write to the file has failed.
    is_behind: bool,
}

impl Recorder {
    pub fn new(setup: &Setup, path: Option<&Path>) -> Result<Self> {
        Self::as_build(BUILD, setup, path)
    }

    pub(super) fn as_build(build: &str, setup: &Setup, path: Option<&Path>) -> Result<Self> {
        let header = Header {
            build: build.to_owned(),
            level_source: setup.level_source.clone(),
            level: setup.level.clone(),
            seed: setup.rules.seed,
            rules: setup.rules.entries(),
            channels: channels::names(),
            start: setup.start.clone(),
        };
        let create = |path: &Path| {
            File::create(path)
                .map(|file| (path.to_owned(), file))
                .map_err(|error| Fault::writing(path, &error))
        };
        let copy = Spool::new(tempfile::tempfile().ok());
        let mut outlets = Outlets { copy, file: path.map(create).transpose()?, is_behind: false };
        outlets.append(&chunks::preamble())?;
        // Its own packer, so that the room that a level needs is given back.
        outlets
            .append(Packer::new().map_err(cannot_record)?.pack(&header).map_err(cannot_record)?)?;
        let (pending, block) = (Vec::with_capacity(STEPS_IN_A_BLOCK), Block::default());
        let packer = Packer::new().map_err(cannot_record)?;
        Ok(Self { blocks_written: 0, pending, block, packer, outlets })
    }

    /// Notes a step before it is taken, so that one that crashes is recorded too.
    pub fn begin_step(&mut self, frame: &InputFrame, turns: &[Turn]) {
        if self.is_full() {
            return;
        }
        let (input, turns) = (channels::to_quanta(frame), turns.to_vec());
        self.pending.push(Step { input, turns, hash: 0 });
    }

    /// After an error, recording goes on in the copy alone.
    pub fn end_step(&mut self, state_hash: u64) -> Result<()> {
        self.pending.last_mut().into_iter().for_each(|step| step.hash = state_hash as u32);
        if self.pending.len() < STEPS_IN_A_BLOCK {
            return Ok(());
        }
        let written = self.write_block();
        if self.is_full() {
            let problem = format!("a recording may have {RECORDED_HOURS} and {TAPE_BYTES}");
            tracing::warn!("{}", Fault::new(problem, "this one ends here, and play goes on"));
        }
        written
    }

    /// Writes the run so far as a complete recording.
    pub fn save_copy(&self, path: &Path) -> Result<()> {
        let write = || {
            let mut file = File::create(path)?;
            let mut last = Block { is_last: true, ..Block::default() };
            last.fill(&self.pending);
            self.outlets.copy.copy_to(&mut file)?;
            file.write_all(Packer::new()?.pack(&last)?)
        };
        write().map_err(|error| Fault::writing(path, &error))
    }

    /// The file that holds all of it so far, if there is one.
    pub fn path(&self) -> Option<&Path> {
        let file = self.outlets.file.as_ref().filter(|_| !self.outlets.is_behind);
        file.map(|(path, _)| path.as_path())
    }

    pub fn finish(mut self) -> Result<()> {
        self.block.is_last = true;
        self.write_block().map(|()| self.outlets.catch_up())
    }

    fn is_full(&self) -> bool {
        // Room is kept for one more block, and for the last.
        let bytes = self.outlets.copy.length() + 2 * RECORDED_BLOCK_BYTES.most;
        self.blocks_written >= MOST_BLOCKS || bytes > TAPE_BYTES.most
    }

    fn write_block(&mut self) -> Result<()> {
        self.blocks_written += 1;
        self.block.fill(&self.pending);
        self.pending.clear();
        self.outlets.append(self.packer.pack(&self.block).map_err(cannot_record)?)
    }
}

impl Outlets {
    fn append(&mut self, chunk: &[u8]) -> Result<()> {
        self.copy.append(chunk);
        let Some((path, file)) = self.file.as_mut().filter(|_| !self.is_behind) else {
            return Ok(());
        };
        let written = file.write_all(chunk).map_err(|error| Fault::writing(path, &error));
        self.is_behind = written.is_err();
        written
    }

    /// There may be room by now. If not, that has been said already.
    fn catch_up(&mut self) {
        if let Some((_, file)) = self.file.as_mut().filter(|_| self.is_behind) {
            _ = file.rewind().and_then(|()| self.copy.copy_to(file));
        }
    }
}

impl Drop for Recorder {
    /// Play that ends in an error or a crash leaves its last steps in the file too.
    fn drop(&mut self) {
        if !self.block.is_last {
            self.block.is_last = true;
            _ = self.write_block();
        }
    }
}

fn cannot_record(error: io::Error) -> Fault {
    Fault::new(format!("cannot record: {error}"), "free some memory")
}
