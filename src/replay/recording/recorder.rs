//! Writes a recording as play goes on.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Block, Header, Setup, Step, chunks};
use crate::fault::{Fault, Result};
use crate::game::BUILD;
use crate::game::party::Turn;
use crate::input::channels;
use crate::input::{InputFrame, STEPS_PER_SECOND};

/// A crash loses at most this much.
const STEPS_IN_A_BLOCK: usize = STEPS_PER_SECOND as usize / 2;

/// Always keeps the run in memory, so that it can be saved at any moment, and outlives a full disk.
pub struct Recorder {
    bytes: Vec<u8>,
    pending: Vec<Step>,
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
        let mut recorder =
            Self { bytes: Vec::new(), pending: Vec::new(), file: path.map(create).transpose()? };
        recorder.append(Ok(chunks::preamble()))?;
        recorder.append(chunks::encode(&header))?;
        Ok(recorder)
    }

    /// After an error, recording goes on in memory alone.
    pub fn push(&mut self, frame: &InputFrame, turns: &[Turn], state_hash: u64) -> Result<()> {
        let (input, turns) = (channels::to_quanta(frame), turns.to_vec());
        self.pending.push(Step { input, turns, hash: state_hash as u32 });
        if self.pending.len() < STEPS_IN_A_BLOCK {
            return Ok(());
        }
        let block = chunks::encode(&Block::of(&self.pending, false));
        self.pending.clear();
        self.append(block)
    }

    /// Writes the run so far as a complete recording.
    pub fn save_copy(&self, path: &Path) -> Result<()> {
        let write = || {
            let mut file = File::create(path)?;
            file.write_all(&self.bytes)?;
            file.write_all(&self.last_block()?)
        };
        write().map_err(|error| Fault::writing(path, &error))
    }

    pub fn finish(mut self) -> Result<()> {
        self.append(self.last_block())
    }

    fn last_block(&self) -> io::Result<Vec<u8>> {
        chunks::encode(&Block::of(&self.pending, true))
    }

    fn append(&mut self, chunk: io::Result<Vec<u8>>) -> Result<()> {
        let chunk = chunk
            .map_err(|error| Fault::new(format!("cannot record: {error}"), "free some memory"))?;
        self.bytes.extend(&chunk);
        let Some((path, mut file)) = self.file.take() else { return Ok(()) };
        file.write_all(&chunk).map_err(|error| Fault::writing(&path, &error))?;
        self.file = Some((path, file));
        Ok(())
    }
}
