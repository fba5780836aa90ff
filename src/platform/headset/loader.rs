//! Finds the OpenXR loader: a package's own, the system's, or SteamVR's.

use std::path::{Path, PathBuf};

use openxr as xr;

use crate::fault::{Fault, Result};

const NAME: &str = if cfg!(windows) { "openxr_loader.dll" } else { "libopenxr_loader.so.1" };

pub fn load() -> Result<xr::Entry> {
    let places = match std::env::var_os("OUTCAST_OPENXR_LOADER") {
        Some(path) => vec![path.into()],
        None => usual_places(),
    };
    // SAFETY: these are the OpenXR loader, whose initialisers have no preconditions.
    let open = |path: &PathBuf| unsafe { xr::Entry::load_from(path, &()) }.ok();
    let cure = match cfg!(windows) {
        true => "install SteamVR, or unpack the whole of Outcast's zip",
        false => "install it (on Debian and Ubuntu, the package libopenxr-loader1)",
    };
    let found = |path| open(path).inspect(|_| tracing::debug!("OpenXR loader: {}", path.display()));
    places.iter().find_map(found).ok_or_else(|| Fault::new("the OpenXR loader is missing", cure))
}

fn usual_places() -> Vec<PathBuf> {
    let packaged = std::env::current_exe().ok().map(|program| program.with_file_name(NAME));
    let steamvrs = std::env::var_os("LOCALAPPDATA").and_then(|folder| in_steamvr(folder.as_ref()));
    [packaged, Some(NAME.into()), steamvrs].into_iter().flatten().collect()
}

/// Windows has no loader of its own. SteamVR may be on any drive, and notes where.
fn in_steamvr(local_data: &Path) -> Option<PathBuf> {
    let notes = std::fs::read(local_data.join("openvr/openvrpaths.vrpath")).ok()?;
    let notes: serde_json::Value = serde_json::from_str(&crate::text::decode(&notes)).ok()?;
    Some(Path::new(notes["runtime"][0].as_str()?).join("bin").join("win64").join(NAME))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steamvr_is_found_where_it_says_that_it_is() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(in_steamvr(folder.path()), None);
        let notes = br#"{"runtime": ["D:/Games/SteamVR"], "version": 1}"#;
        crate::files::replace(&folder.path().join("openvr/openvrpaths.vrpath"), notes).unwrap();
        assert_eq!(
            in_steamvr(folder.path()),
            Some(Path::new("D:/Games/SteamVR/bin/win64").join(NAME))
        );
    }
}
