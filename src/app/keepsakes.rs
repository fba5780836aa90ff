//! Files that the game names for itself: saved recordings, and the logs of crashes.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::fault::{Fault, Result};
use crate::replay::recording::Recorder;
use crate::settings::user_folder;

pub fn since_epoch() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// In `folder` of the player's own, or in the system's temporary one if that cannot be written.
pub fn keep(
    folder: &str,
    stem: &str,
    extension: &str,
    write: impl Fn(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let name = format!("{stem}-{}.{extension}", since_epoch().as_millis());
    let write_in = |folder: &Path| {
        let path = folder.join(&name);
        std::fs::create_dir_all(folder).map_err(|error| Fault::writing(folder, &error))?;
        write(&path).inspect_err(|_| _ = std::fs::remove_file(&path)).map(|()| path.clone())
    };
    write_in(&user_folder().join(folder)).or_else(|fault| {
        let spare = tempfile::Builder::new().prefix("outcast-").tempdir();
        let spare = spare.map_err(|_| fault.clone())?;
        write_in(spare.path()).inspect(|_| _ = spare.keep()).map_err(|_| fault)
    })
}

pub fn save_recording(recorder: &Recorder) -> Result<PathBuf> {
    keep("recordings", "run", "ocr", |path| recorder.save_copy(path))
}

/// For play that has ended badly. Returns where its recording is.
pub fn rescue(recorder: &Recorder) -> Option<PathBuf> {
    let saved = recorder.path().map_or_else(|| save_recording(recorder), |path| Ok(path.into()));
    saved.inspect_err(|fault| tracing::warn!("the recording is lost: {fault}")).ok()
}
