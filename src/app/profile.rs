//! `--profile`: the `tracing` spans, in the format that Perfetto and Chrome read.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tracing_chrome::{ChromeLayer, ChromeLayerBuilder, FlushGuard};
use tracing_subscriber::Registry;

use crate::fault::{Fault, Result};

/// The library panics if a write fails, so this one only warns, once.
struct Forgiving {
    file: Option<File>,
    path: PathBuf,
}

/// The file is finished when the guard is dropped.
pub fn open(path: &Path) -> Result<(ChromeLayer<Registry>, FlushGuard)> {
    let file = File::create(path).map_err(|error| Fault::writing(path, &error))?;
    let writer = Forgiving { file: Some(file), path: path.to_owned() };
    Ok(ChromeLayerBuilder::new().writer(writer).include_locations(false).build())
}

impl Write for Forgiving {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(Err(error)) = self.file.as_mut().map(|file| file.write_all(bytes)) {
            tracing::warn!("{}", Fault::writing(&self.path, &error));
            self.file = None;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
