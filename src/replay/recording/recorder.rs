//! Writes a recording as play goes on.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::chunks::Packer;
use super::spool::Spool;
use super::{Block, Header, Setup, Step, chunks};
use crate::fault::{Fault, Result};
use crate::game::BUILD;
use crate::game::party::Turn;
use crate::input::channels;
use crate::input::{InputFrame, STEPS_PER_SECOND};

/// A crash loses at most this much.
const STEPS_IN_A_BLOCK: usize = STEPS_PER_SECOND as usize / 2;

/// Always keeps a copy of the run, which can be saved at any moment, and outlives a full disk.
pub struct Recorder {
    pending: Vec<Step>,
    block: Block,
    packer: Packer,
    outlets: Outlets,
}

struct Outlets {
    copy: Spool,
    file: Option<(PathBuf, File)>,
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
        let mut outlets = Outlets { copy, file: path.map(create).transpose()? };
        outlets.append(&chunks::preamble())?;
        // Its own packer, so that the room that a level needs is given back.
        outlets.append(Packer::new().map_err(unpacked)?.pack(&header).map_err(unpacked)?)?;
        let (pending, block) = (Vec::with_capacity(STEPS_IN_A_BLOCK), Block::default());
        Ok(Self { pending, block, packer: Packer::new().map_err(unpacked)?, outlets })
    }

    /// After an error, recording goes on in the copy alone.
    pub fn push(&mut self, frame: &InputFrame, turns: &[Turn], state_hash: u64) -> Result<()> {
        let (input, turns) = (channels::to_quanta(frame), turns.to_vec());
        self.pending.push(Step { input, turns, hash: state_hash as u32 });
        if self.pending.len() < STEPS_IN_A_BLOCK {
            return Ok(());
        }
        self.write_block()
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

    pub fn finish(mut self) -> Result<()> {
        self.block.is_last = true;
        self.write_block()
    }

    fn write_block(&mut self) -> Result<()> {
        self.block.fill(&self.pending);
        self.pending.clear();
        self.outlets.append(self.packer.pack(&self.block).map_err(unpacked)?)
    }
}

impl Outlets {
    fn append(&mut self, chunk: &[u8]) -> Result<()> {
        self.copy.append(chunk);
        let Some((path, mut file)) = self.file.take() else { return Ok(()) };
        file.write_all(chunk).map_err(|error| Fault::writing(&path, &error))?;
        self.file = Some((path, file));
        Ok(())
    }
}

fn unpacked(error: io::Error) -> Fault {
    Fault::new(format!("cannot record: {error}"), "free some memory")
}
