//! Bytes that pile up in a temporary file, or in memory while that cannot be written.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

const SPILLED_AT: usize = 1 << 16;

pub struct Spool {
    file: Option<File>,
    /// A failed write may have left more than this in the file.
    spilled: u64,
    newest: Vec<u8>,
}

impl Spool {
    pub fn new(file: Option<File>) -> Self {
        Self { file, spilled: 0, newest: Vec::with_capacity(2 * SPILLED_AT) }
    }

    pub fn append(&mut self, bytes: &[u8]) {
        self.newest.extend(bytes);
        let Some(file) = self.file.as_mut().filter(|_| self.newest.len() >= SPILLED_AT) else {
            return;
        };
        if file
            .seek(SeekFrom::Start(self.spilled))
            .and_then(|_| file.write_all(&self.newest))
            .is_ok()
        {
            self.spilled += self.newest.len() as u64;
            self.newest.clear();
        }
    }

    pub fn length(&self) -> u64 {
        self.spilled + self.newest.len() as u64
    }

    pub fn copy_to(&self, out: &mut impl Write) -> io::Result<()> {
        if let Some(mut file) = self.file.as_ref().filter(|_| self.spilled > 0) {
            file.rewind()?;
            io::copy(&mut file.take(self.spilled), out)?;
        }
        out.write_all(&self.newest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_lost_whether_the_file_can_be_written_or_not() {
        let named = tempfile::NamedTempFile::new().unwrap();
        let bytes: Vec<_> = (0..300_000u32).map(|number| (number % 251) as u8).collect();
        for (file, spills) in
            [(tempfile::tempfile().ok(), true), (File::open(&named).ok(), false), (None, false)]
        {
            let mut spool = Spool::new(file);
            for (number, piece) in bytes.chunks(10_000).enumerate() {
                spool.append(piece);
                let mut copy = Vec::new();
                spool.copy_to(&mut copy).unwrap();
                assert!(copy == bytes[..(number + 1) * 10_000]);
            }
            assert_eq!(spool.newest.len() < SPILLED_AT, spills);
        }
    }
}
