//! The settings file. Saving changes only the keys that it is given, and keeps all else as typed.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::Settings;
use super::keyed::{self, Keyed};
use crate::fault::{Fault, Result};
use crate::{files, text};

const FILE_VERSION: &str = "1";

/// Where the player's settings, bindings, saves, levels and recordings live.
pub fn user_folder() -> PathBuf {
    let usual = || directories::BaseDirs::new().map(|base| base.config_dir().join("outcast"));
    std::env::var_os("OUTCAST_HOME").map(PathBuf::from).or_else(usual).unwrap_or_default()
}

impl Settings {
    pub fn usual_path() -> PathBuf {
        user_folder().join("settings.toml")
    }

    /// Reads the player's file, if there is one. Whatever is wrong in it keeps its default.
    pub fn load(path: &Path) -> (Self, Vec<Fault>) {
        match path.exists().then(|| text::read_toml(path)) {
            None => (Self::default(), Vec::new()),
            Some(Err(fault)) => (Self::default(), vec![fault]),
            Some(Ok(text)) => {
                let (settings, faults) = Self::parse(&text);
                (settings, faults.into_iter().map(|fault| fault.in_file(path)).collect())
            }
        }
    }

    fn parse(text: &str) -> (Self, Vec<Fault>) {
        let mut settings = Self::default();
        let mut entries = match text.parse() {
            Ok(table) => keyed::flatten(&table),
            Err(error) => return (settings, vec![text::toml_fault(text, &error)]),
        };
        let mut faults = Vec::new();
        if let Some(version) = entries.remove("version").filter(|found| found != FILE_VERSION) {
            let problem = format!("this is version {version} of the settings, not {FILE_VERSION}");
            faults.push(Fault::new(problem, "update Outcast if some of them are ignored"));
        }
        faults.extend(entries.iter().filter_map(|(key, typed)| settings.set(key, typed).err()));
        (settings, faults)
    }
}

/// A file that cannot be understood is left as it is.
pub fn save(path: &Path, entries: &[(&str, String)]) -> Result<()> {
    let unsaved = || {
        Fault::new("it is not sound TOML, so the change is not saved", "mend it, or remove it")
            .in_file(path)
    };
    let text =
        if path.exists() { text::read_toml(path)? } else { format!("version = {FILE_VERSION}\n") };
    let mut document: DocumentMut = text.parse().map_err(|_| unsaved())?;
    for (key, typed) in entries {
        let (section, name) = key.split_once('.').unwrap_or_default();
        let table = slot(document.as_table_mut(), section, toml_edit::table)
            .as_table_like_mut()
            .ok_or_else(unsaved)?;
        let mut value = typed.parse().unwrap_or_else(|_| Value::from(typed));
        let item = slot(table, name, || toml_edit::value(0));
        *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
        *item = Item::Value(value);
    }
    files::replace(path, document.to_string().as_bytes())
        .map_err(|error| Fault::writing(path, &error))
}

/// In whatever letter case the player typed it.
fn slot<'a>(table: &'a mut dyn TableLike, name: &str, new: fn() -> Item) -> &'a mut Item {
    let typed = table.iter().map(|(key, _)| key).find(|key| key.trim().eq_ignore_ascii_case(name));
    let key = typed.unwrap_or(name).to_owned();
    table.entry(&key).or_insert_with(new)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::GripMode;

    #[test]
    fn a_bad_value_is_named_and_keeps_its_default_while_the_rest_apply() {
        let (settings, faults) = Settings::parse("[Player]\neye_height = 170\ngrip = 'Toggle'");
        assert_eq!((settings.player.eye_height, settings.player.grip), (1.65, GripMode::Toggle));
        assert_eq!(
            faults.iter().map(Fault::to_string).collect::<Vec<_>>(),
            ["`player.eye_height` cannot be `170`; use a number from 0.8 to 2.3."]
        );
    }

    #[test]
    fn a_wrong_word_lists_the_right_ones() {
        let message = Settings::default().set("player.grip", "stick").unwrap_err().to_string();
        assert!(message.contains("`hold`") && message.contains("`toggle`"), "{message}");
    }

    #[test]
    fn broken_toml_names_its_line() {
        let (_, faults) = Settings::parse("[player]\ngrip = toggle");
        assert!(faults[0].to_string().starts_with("line 2: "), "{}", faults[0]);
    }

    #[test]
    fn version_1_opens_whole() {
        let sample = include_str!("../../tests/samples/settings-v1.toml");
        let (settings, faults) = Settings::parse(sample);
        assert_eq!(faults, []);
        let (read, defaults) = (settings.entries(), Settings::default().entries());
        let mut written = keyed::flatten(&sample.parse().unwrap());
        written.remove("version");
        for (key, value) in written {
            assert_eq!(read[&key], value);
            assert_ne!(defaults[&key], value, "{key} would pass without being read");
        }
    }

    #[test]
    fn fuzzing_settings() {
        crate::testing::fuzz(&[include_bytes!("../../tests/samples/settings-v1.toml")], |bytes| {
            let (settings, faults) = Settings::parse(&text::decode(bytes));
            assert_eq!(settings.entries().len(), Settings::default().entries().len());
            faults.into_iter().next().map_or(Ok(()), Err)
        });
    }

    #[test]
    fn the_manual_lists_every_key_with_its_default() {
        let manual = include_str!("../../docs/settings.md");
        for (key, default) in Settings::default().entries() {
            assert!(manual.contains(&format!("| `{key}` | `{default}` |")), "{key}");
        }
    }

    #[test]
    fn saving_changes_its_keys_alone_and_never_touches_a_file_that_it_cannot_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/settings.toml");
        let entries =
            [("player.seated", "true".to_owned()), ("locomotion.source", "stick".to_owned())];
        save(&path, &entries).unwrap();
        assert_eq!(Settings::load(&path).1, []);

        std::fs::write(
            &path,
            "# mine\n[Player]\neye_height = 170 # oops\nSeated = false # so far\n",
        )
        .unwrap();
        save(&path, &entries).unwrap();
        let expected = "# mine\n[Player]\neye_height = 170 # oops\nSeated = true # so far\n\n[locomotion]\nsource = \"stick\"\n";
        assert_eq!(std::fs::read_to_string(&path).unwrap(), expected);

        for broken in ["[player\n", "player = 3\n"] {
            std::fs::write(&path, broken).unwrap();
            assert!(save(&path, &entries).unwrap_err().to_string().contains("not saved"));
            assert_eq!(std::fs::read_to_string(&path).unwrap(), broken);
        }
        assert_eq!(std::fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }
}
