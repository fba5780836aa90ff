//! The container of a `.ocr` file: a signature, then chunks that can each be checked alone.
//!
//! A chunk is its length and that length's complement, both little-endian `u32`, then one zstd
//! frame with a checksum, which holds MessagePack with named fields.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::fault::{Fault, Result};
use crate::files;
use crate::limits::Limit;

const SIGNATURE: &[u8; 8] = b"OUTCASTR";
const VERSION: u32 = 1;
const COMPRESSION_LEVEL: i32 = 3;
const LENGTH_BYTES: usize = 8;
const ROOM: usize = 1 << 17;

pub fn preamble() -> Vec<u8> {
    [SIGNATURE.as_slice(), &VERSION.to_le_bytes()].concat()
}

pub fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// Makes one chunk after another, in the same room.
pub struct Packer {
    compressor: zstd::bulk::Compressor<'static>,
    packed: Vec<u8>,
    chunk: Vec<u8>,
}

impl Packer {
    pub fn new() -> io::Result<Self> {
        let mut compressor = zstd::bulk::Compressor::new(COMPRESSION_LEVEL)?;
        compressor.include_checksum(true)?;
        Ok(Self { compressor, packed: Vec::with_capacity(ROOM), chunk: Vec::with_capacity(ROOM) })
    }

    pub fn pack(&mut self, content: &impl Serialize) -> io::Result<&[u8]> {
        let Self { compressor, packed, chunk } = self;
        packed.clear();
        rmp_serde::encode::write_named(packed, content).map_err(io::Error::other)?;
        chunk.resize(LENGTH_BYTES + zstd::zstd_safe::compress_bound(packed.len()), 0);
        let length = compressor.compress_to_buffer(packed, &mut chunk[LENGTH_BYTES..])?;
        chunk.truncate(LENGTH_BYTES + length);
        let length = u32::try_from(length).map_err(io::Error::other)?;
        chunk[..LENGTH_BYTES]
            .copy_from_slice([length, !length].map(u32::to_le_bytes).as_flattened());
        Ok(chunk)
    }
}

#[derive(Clone)]
pub struct Chunks<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Chunks<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        if !has_signature(bytes) {
            return Err(Fault::new("this is not an Outcast recording", "make one with --record")
                .at("byte 0"));
        }
        let mut chunks = Self { bytes, offset: SIGNATURE.len() };
        match chunks.word() {
            None | Some(VERSION) => Ok(chunks),
            Some(version) => {
                let problem =
                    format!("it has format version {version}, and this build reads {VERSION}");
                Err(Fault::new(problem, "update Outcast").at(format!("byte {}", SIGNATURE.len())))
            }
        }
    }

    /// `None` where the file ends, be that between two chunks or within one.
    pub fn next<T: DeserializeOwned>(&mut self, limit: Limit) -> Result<Option<T>> {
        let start = self.offset;
        let Some(frame) = self.next_frame()? else { return Ok(None) };
        let packed = files::unpack(frame, limit).map_err(|error| damaged(error, start))?;
        limit.check(packed.len()).map_err(|fault| fault.at(format!("byte {start}")))?;
        rmp_serde::from_slice(&packed).map(Some).map_err(|error| damaged(error, start))
    }

    /// How many more there are, up to any damage. None is unpacked.
    pub fn remaining(&self) -> usize {
        let mut ahead = self.clone();
        std::iter::from_fn(|| ahead.next_frame().ok()?).count()
    }

    fn next_frame(&mut self) -> Result<Option<&'a [u8]>> {
        let start = self.offset;
        // After a power cut, a file may end in zeros that were never written.
        if self.bytes[start..].iter().all(|&byte| byte == 0) {
            return Ok(None);
        }
        let Some((length, check)) = self.word().zip(self.word()) else { return Ok(None) };
        if length != !check {
            return Err(damaged("a length is wrong", start));
        }
        Ok(self.take(length as usize))
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        let taken = self.bytes[self.offset..].get(..count)?;
        self.offset += count;
        Some(taken)
    }

    fn word(&mut self) -> Option<u32> {
        Some(u32::from_le_bytes(self.take(4)?.try_into().ok()?))
    }
}

pub fn damaged(detail: impl std::fmt::Display, offset: usize) -> Fault {
    let has_play_before = offset > preamble().len();
    let rescue = format!(", or cut this one to {offset} bytes to play what comes before");
    let cure = format!("use another copy{}", if has_play_before { &rescue } else { "" });
    Fault::new(format!("the recording is damaged ({detail})"), cure).at(format!("byte {offset}"))
}
