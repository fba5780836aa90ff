//! Notices when a level's file has been written again.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

const BETWEEN_LOOKS: Duration = Duration::from_millis(300);

/// A file's time and length.
type Stamp = Option<(SystemTime, u64)>;

pub struct Lookout {
    path: PathBuf,
    loaded: Stamp,
    seen: Stamp,
    looked: Instant,
}

impl Lookout {
    /// `None` for a level that is no file.
    pub fn over(path: PathBuf) -> Option<Self> {
        let loaded = Some(stamp(&path).filter(|_| path.is_absolute())?);
        Some(Self { path, loaded, seen: loaded, looked: Instant::now() })
    }

    /// True once for each change, when the exporter has stopped writing.
    pub fn has_changed(&mut self, now: Instant) -> bool {
        if now.saturating_duration_since(self.looked) < BETWEEN_LOOKS {
            return false;
        }
        self.looked = now;
        let before = std::mem::replace(&mut self.seen, stamp(&self.path));
        let has_settled = self.seen.is_some() && self.seen == before;
        has_settled && std::mem::replace(&mut self.loaded, self.seen) != self.seen
    }
}

fn stamp(path: &Path) -> Stamp {
    let file = std::fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_reported_once_and_not_while_the_file_is_growing_or_gone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.glb");
        std::fs::write(&path, "a").unwrap();
        let (mut lookout, mut now) = (Lookout::over(path.clone()).unwrap(), Instant::now());
        let mut look = |content: Option<&str>| {
            match content {
                Some("") => std::fs::remove_file(&path).unwrap(),
                Some(content) => std::fs::write(&path, content).unwrap(),
                None => {}
            }
            now += BETWEEN_LOOKS;
            lookout.has_changed(now)
        };
        let looks = [None, Some(""), None, Some("bb"), Some("bbb"), None, None].map(&mut look);
        assert_eq!(looks, [false, false, false, false, false, true, false]);
    }
}
