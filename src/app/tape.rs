//! A recording or a pose CSV, made ready to play.

use std::path::{Path, PathBuf};

use super::cli::Common;
use super::console::warn_of;
use super::levels;
use super::run::Run;
use crate::content::level::{self, TRAINING};
use crate::content::model::Model;
use crate::content::rules::Rules;
use crate::fault::{Fault, Result};
use crate::game::party::Turn;
use crate::input::{InputFrame, Resampler};
use crate::replay::pose_csv::{Note, PoseCsv};
use crate::replay::recording::{self, Recording, Setup};
use crate::view::View;
use crate::{files, limits};

pub struct Tape {
    pub setup: Setup,
    /// If it was loaded along with the level.
    pub scenery: Option<Model>,
    pub frames: Vec<InputFrame>,
    /// Guests', by step. It ends where they do.
    pub turns: Vec<Vec<Turn>>,
    /// What a replay should match. Nothing, if the level or the rules have been overridden.
    pub original: Option<Original>,
}

pub struct Original {
    pub build: String,
    pub hashes: Vec<u32>,
}

impl Tape {
    pub fn open(path: &Path, level: Option<&Path>, common: &Common) -> Result<Self> {
        let bytes = files::read(path, limits::TAPE_BYTES)?;
        if recording::has_signature(&bytes) || recording::has_extension(path) {
            Self::of_recording(Recording::parse(&bytes, path)?, level, common)
        } else {
            Self::of_table(PoseCsv::parse(&bytes, path)?, path, level, common)
        }
    }

    /// Plays the step that `run` has come to, and returns its input.
    pub fn advance(&self, run: &mut Run, view: Option<&mut View>) -> Result<&InputFrame> {
        let step = run.steps as usize;
        let turns = self.turns.get(step).map_or(&[][..], Vec::as_slice);
        run.step_with(&self.frames[step], turns, view).map(|()| &self.frames[step])
    }

    fn of_recording(recording: Recording, level: Option<&Path>, common: &Common) -> Result<Self> {
        let Recording { build, setup: recorded, frames, turns, hashes, warnings } = recording;
        warn_of(&warnings);
        let mut rules = recorded.rules.clone();
        common.apply(&mut rules)?;
        let (setup, scenery) = match level {
            Some(level) => levels::open(level, rules)?,
            None => (Setup { rules, ..recorded.clone() }, None),
        };
        let is_as_recorded =
            setup.rules.plays_like(&recorded.rules) && setup.level == recorded.level;
        Ok(Self {
            setup,
            scenery,
            frames,
            turns,
            original: is_as_recorded.then_some(Original { build, hashes }),
        })
    }

    fn of_table(
        table: PoseCsv,
        path: &Path,
        level: Option<&Path>,
        common: &Common,
    ) -> Result<Self> {
        warn_of(&table.warnings);
        let mut rules = Rules::default();
        let mut noted_level = PathBuf::from(TRAINING);
        for Note { line, key, value } in &table.notes {
            let here = |fault: Fault| fault.at(format!("line {line}")).in_file(path);
            match key.as_str() {
                "level" => noted_level = beside(path, Path::new(value)),
                "seed" => {
                    rules.seed = value.parse().map_err(|_| {
                        here(Fault::new(
                            format!("the seed cannot be `{value}`"),
                            "use a whole number",
                        ))
                    })?
                }
                key if rules.entries().contains_key(key) => rules.set(key, value).map_err(here)?,
                // A line such as `# author = me` is only a comment; one with a dotted key is a
                // slip.
                key if key.contains('.') => {
                    warn_of(rules.set(key, value).map_err(here).err().as_slice())
                }
                _ => {}
            }
        }
        common.apply(&mut rules)?;
        let (setup, scenery) = levels::open(level.unwrap_or(&noted_level), rules)?;

        let mut resampler = Resampler::default();
        table.samples.into_iter().for_each(|sample| resampler.push(sample));
        let frames =
            std::iter::from_fn(|| resampler.next_step().or_else(|| resampler.closing_step()))
                .collect();
        Ok(Self { setup, scenery, frames, turns: Vec::new(), original: None })
    }
}

/// A level named in a CSV is looked for beside it first.
fn beside(table: &Path, level: &Path) -> PathBuf {
    let near = table.parent().unwrap_or(Path::new("")).join(level);
    if level::built_in(level).is_none() && near.exists() { near } else { level.to_owned() }
}
