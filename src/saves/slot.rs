//! One saved thing: its file, and the one before.
//!
//! A file is a signature, a little-endian `u32` version, and one zstd frame with a checksum, which
//! holds MessagePack with named fields.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::fault::{Fault, Result};
use crate::files::{self, replace};
use crate::limits::SAVE_BYTES;

const SIGNATURE: &[u8; 8] = b"OUTCASTS";
const VERSION: u32 = 1;
const COMPRESSION_LEVEL: i32 = 3;

pub struct Slot {
    path: PathBuf,
}

pub enum Trouble {
    Damaged(String),
    /// It may be sound, so it must be left as it is.
    Closed(Fault),
}

impl Slot {
    pub fn new(folder: &Path, name: &str) -> Self {
        Self { path: folder.join(name).with_added_extension("save") }
    }

    /// Sets a damaged file aside, with a warning, and falls back on the one before.
    pub fn load<T: DeserializeOwned>(&self, warnings: &mut Vec<Fault>) -> Result<Option<T>> {
        for path in [self.path.clone(), self.previous()] {
            match read(&path) {
                Ok(None) => {}
                Ok(found) => return Ok(found),
                Err(Trouble::Closed(fault)) => return Err(fault),
                Err(Trouble::Damaged(detail)) => warnings.push(set_aside(&path, &detail)?),
            }
        }
        Ok(None)
    }

    /// At every moment, the file is the whole of the old save or the whole of the new one.
    pub fn store<T>(&self, content: &T, warnings: &mut Vec<Fault>) -> Result<()>
    where
        T: Serialize + DeserializeOwned,
    {
        let before = self.load::<T>(warnings)?;
        let write = |path: &Path, content: &T| {
            let written = encode(content).and_then(|bytes| replace(path, &bytes));
            written.map_err(|error| Fault::writing(path, &error))
        };
        // A first save is its own fallback.
        write(&self.previous(), before.as_ref().unwrap_or(content))?;
        write(&self.path, content)
    }

    fn previous(&self) -> PathBuf {
        self.path.with_added_extension("previous")
    }
}

fn encode(content: &impl Serialize) -> io::Result<Vec<u8>> {
    let preamble = [SIGNATURE.as_slice(), &VERSION.to_le_bytes()].concat();
    let mut encoder = zstd::Encoder::new(preamble, COMPRESSION_LEVEL)?;
    encoder.include_checksum(true)?;
    encoder.write_all(&rmp_serde::to_vec_named(content).map_err(io::Error::other)?)?;
    encoder.finish()
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Trouble> {
    let error = path.metadata().err().map(|error| error.kind());
    if matches!(error, Some(ErrorKind::NotFound | ErrorKind::NotADirectory)) {
        return Ok(None);
    }
    let bytes = files::read(path, SAVE_BYTES).map_err(Trouble::Closed)?;
    decode(&bytes).map(Some).map_err(|trouble| match trouble {
        Trouble::Closed(fault) => Trouble::Closed(fault.in_file(path)),
        damaged => damaged,
    })
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Trouble> {
    let damaged = |detail: &dyn ToString| Trouble::Damaged(detail.to_string());
    let (version, frame) = (bytes.strip_prefix(SIGNATURE).and_then(<[u8]>::split_first_chunk))
        .ok_or_else(|| damaged(&"it does not begin as a save does"))?;
    match u32::from_le_bytes(*version) {
        VERSION => {}
        version @ 2..=255 => {
            let problem =
                format!("it has format version {version}, and this build reads {VERSION}");
            return Err(Trouble::Closed(Fault::new(problem, "update Outcast")));
        }
        _ => return Err(damaged(&"its version makes no sense")),
    }
    let packed = files::unpack(frame, SAVE_BYTES).map_err(|error| damaged(&error))?;
    SAVE_BYTES.check(packed.len()).map_err(Trouble::Closed)?;
    rmp_serde::from_slice(&packed).map_err(|error| damaged(&error))
}

/// Under a name that no file has. Returns what to tell the player.
fn set_aside(path: &Path, detail: &str) -> Result<Fault> {
    let mut names = (1u32..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(path, &aside).map_err(|error| Fault::writing(&aside, &error))?;
    let name = aside.file_name().unwrap_or_default().display();
    let cure = format!("it is kept as {name}, and the save before it is used if there is one");
    Ok(Fault::new(format!("this save is damaged ({detail})"), cure).in_file(path))
}
