//! Reading no more than a limit allows, and writing so that no file is lost.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::fault::{Fault, Result};
use crate::limits::Limit;

pub fn read(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let unread = |error| Fault::reading(path, &error);
    let within_limit = |bytes| limit.check(bytes).map_err(|fault| fault.in_file(path));
    let file = File::open(path).map_err(unread)?;
    // A pipe or a device has no length.
    let length = file.metadata().map_err(unread)?.len();
    within_limit(length)?;
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit.most + 1).read_to_end(&mut bytes).map_err(unread)?;
    within_limit(bytes.len() as u64).map(|()| bytes)
}

/// One zstd frame. It stops just past `limit`, which is for the caller to check.
pub fn unpack(frame: &[u8], limit: Limit) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    zstd::Decoder::new(frame)?.take(limit.most + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// All at once, so that a crash leaves the old file or the new one. A link stays a link.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    // Some file systems have no permissions to set.
    _ = path.metadata().and_then(|old| draft.as_file().set_permissions(old.permissions()));
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    // The new name outlasts a power cut only once its folder is written. Windows cannot be asked.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Tries it, or else the folder in which it would be made, and leaves nothing behind.
pub fn check_writable(folder: &Path) -> Result<()> {
    let nearest = folder.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    tempfile::tempfile_in(nearest).map(drop).map_err(|error| Fault::writing(folder, &error))
}

pub fn refuse_to_overwrite<'a>(
    input: &Path,
    outputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<()> {
    let is_input = |output: &&PathBuf| {
        input
            .canonicalize()
            .is_ok_and(|input| output.canonicalize().is_ok_and(|output| output == input))
    };
    match outputs.into_iter().find(is_input) {
        Some(output) => {
            Err(Fault::new("writing this would destroy the file being read", "choose another name")
                .in_file(output))
        }
        None => Ok(()),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    #[test]
    fn a_replaced_file_keeps_its_permissions() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_permissions(PermissionsExt::from_mode(0o664)).unwrap();
        super::replace(file.path(), b"new").unwrap();
        assert_eq!(file.path().metadata().unwrap().permissions().mode() & 0o777, 0o664);
    }
}
