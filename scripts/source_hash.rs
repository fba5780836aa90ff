//! Cargo's build script. It hashes the source, so that a recording can tell whether the program
//! that replays it is the one that made it.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for path in ["src", "Cargo.lock"].map(Path::new).into_iter().filter(|path| path.exists()) {
        println!("cargo::rerun-if-changed={}", path.display());
        hash(path, &mut hasher)?;
    }
    println!("cargo::rustc-env=OUTCAST_SOURCE_HASH={:016x}", hasher.finish());
    Ok(())
}

fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        let mut entries =
            fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        entries.sort();
        return entries.iter().try_for_each(|entry| hash(entry, hasher));
    }
    // A Windows checkout has other line endings, and is the same source.
    fs::read(path)?
        .into_iter()
        .filter(|&byte| byte != b'\r')
        .for_each(|byte| hasher.write_u8(byte));
    Ok(())
}
