//! Virtuix's Omni One, through the memory that Omni Connect shares.

use std::path::PathBuf;

use glam::Vec2;

use super::{Device, Motion, Reading};
use crate::fault::{Fault, Result};

/// Movement to the right, movement forward, and the yaw of its arm.
type Bytes = [u8; 12];

pub struct Omni {
    /// A file that stands in for the memory, for a bridge from Wine.
    file: Option<PathBuf>,
    last: Bytes,
}

fn not_running() -> Fault {
    Fault::new("Omni Connect is not running", "start it; it runs only on Windows")
}

impl Omni {
    pub fn new(path: &str) -> Self {
        Self { file: (!path.is_empty()).then(|| path.into()), last: [0; 12] }
    }
}

impl Device for Omni {
    fn read(&mut self) -> Result<Reading> {
        let bytes =
            self.file.as_deref().map_or_else(shared_bytes, file_bytes).ok_or_else(not_running)?;
        if bytes == [0; 12] {
            return Err(Fault::new("Omni Connect has no treadmill", "turn it on, and pair it"));
        }
        let [right, forward] = [0, 1].map(|field| f32::from_le_bytes(bytes.as_chunks().0[field]));
        // It has no clock, but the yaw of a walker's arm is never quite still.
        let is_fresh = std::mem::replace(&mut self.last, bytes) != bytes;
        Ok(Reading { motion: Motion::Stick(Vec2::new(right, forward)), is_fresh })
    }
}

fn file_bytes(path: &std::path::Path) -> Option<Bytes> {
    let mut bytes = [0; 12];
    std::io::Read::read_exact(&mut std::fs::File::open(path).ok()?, &mut bytes).ok()?;
    Some(bytes)
}

/// It is opened anew each time: holding it would keep it alive after Omni Connect has gone.
#[cfg(windows)]
fn shared_bytes() -> Option<Bytes> {
    use windows_sys::Win32::Foundation::CloseHandle;
    use windows_sys::Win32::System::Memory::{
        FILE_MAP_READ, MapViewOfFile, OpenFileMappingW, UnmapViewOfFile,
    };

    // SAFETY: the view is of the size that is read, and each handle is checked and then closed once.
    unsafe {
        let mapping = OpenFileMappingW(FILE_MAP_READ, 0, windows_sys::w!("OmniOneSharedMemory"));
        if mapping.is_null() {
            return None;
        }
        let view = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, size_of::<Bytes>());
        let bytes = (!view.Value.is_null()).then(|| {
            let bytes = view.Value.cast::<Bytes>().read_volatile();
            UnmapViewOfFile(view);
            bytes
        });
        CloseHandle(mapping);
        bytes
    }
}

#[cfg(not(windows))]
fn shared_bytes() -> Option<Bytes> {
    None
}
