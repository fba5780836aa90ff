//! Writing a file that must survive a crash.

use std::io::{self, Write};
use std::path::Path;

/// All at once, so that a crash leaves the old file or the new one. A link stays a link.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    // The new name outlasts a power cut only once its folder is written. Windows cannot be asked.
    _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
