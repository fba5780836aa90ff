//! Finds a level from what the player, a CSV or a recording calls it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::console::warn_of;
use crate::content::level::{self, LevelFile, stand_in_scenery};
use crate::content::model::Model;
use crate::content::rules::Rules;
use crate::fault::{Fault, Result};
use crate::game::Game;
use crate::math::Pose;
use crate::replay::recording::{self, Recording, Setup};
use crate::settings::user_folder;
use crate::workshop::contract::Contract;
use crate::{files, limits};

/// A recording may stand as a level too: it holds the one that it was played in.
pub fn open(source: &Path, rules: Rules) -> Result<(Setup, Option<Model>)> {
    if recording::has_extension(source) {
        let bytes = files::read(source, limits::TAPE_BYTES)?;
        return Ok((Setup { rules, ..Recording::parse(&bytes, source)?.setup }, None));
    }
    let LevelFile { level, scenery, warnings } = file(source)?;
    warn_of(&warnings);
    Ok((
        Setup { level_source: lasting_name(source), level: Arc::new(level), rules, start: None },
        Some(scenery),
    ))
}

pub fn open_to_play(source: &Path, rules: Rules) -> Result<(Setup, Model)> {
    let (setup, loaded) = open(source, rules)?;
    let scenery = scenery(&setup, loaded);
    Ok((setup, scenery))
}

/// From its beginning, but with the player where `game` has them; and its first warning.
pub fn reopen(source: &str, game: &Game) -> Result<(Setup, Model, Option<Fault>)> {
    let LevelFile { level, scenery, mut warnings } = file(source.as_ref())?;
    warn_of(&warnings);
    let (level, rules, player) = (Arc::new(level), game.stage.rules.clone(), game.player());
    let fresh = Game::new(level.clone(), rules.clone());
    warnings.extend_from_slice(&fresh.stage.territory.warnings);
    let start = fresh.bookmark_at(Pose::turned(player.body.feet, player.head().yaw()));
    let setup =
        Setup { level_source: source.to_owned(), level, rules, start: Some(Arc::new(start)) };
    Ok((setup, scenery, warnings.into_iter().next()))
}

/// A level with its looks and its warnings.
pub fn file(source: &Path) -> Result<LevelFile> {
    let _span = tracing::trace_span!("read a level").entered();
    match Contract::of_source(source) {
        Some(contract) => contract?.level(),
        None => LevelFile::open(source),
    }
}

/// A name that means the same level from any folder.
pub fn lasting_name(source: &Path) -> String {
    if let Some(Ok(contract)) = Contract::of_source(source) {
        return contract.source();
    }
    let absolute = std::path::absolute(source).ok().filter(|_| level::built_in(source).is_none());
    absolute.as_deref().unwrap_or(source).to_string_lossy().into_owned()
}

pub fn needs_no_file(source: &Path) -> bool {
    level::built_in(source).is_some() || Contract::of_source(source).is_some()
}

/// The looks of a recording's level, if its source is still there and still that level.
pub fn unchanged_scenery(setup: &Setup) -> Option<Model> {
    let source = Path::new(&setup.level_source);
    // A recording from elsewhere may name anything: a device that never ends, or a stranger's share,
    // to which Windows would offer the player's password.
    let is_share = setup.level_source.replace('\\', "/").starts_with("//");
    let file =
        (needs_no_file(source) || !is_share && source.is_file()).then(|| file(source).ok())??;
    (file.level == *setup.level).then_some(file.scenery)
}

pub fn scenery(setup: &Setup, loaded: Option<Model>) -> Model {
    loaded.or_else(|| unchanged_scenery(setup)).unwrap_or_else(|| {
        let fault = Fault::new(
            "this level has changed or gone since the recording",
            "its solids are drawn in its place",
        );
        tracing::warn!("{}", fault.at(&setup.level_source));
        stand_in_scenery(&setup.level)
    })
}

/// Where the player keeps levels of their own.
pub fn own_levels() -> PathBuf {
    user_folder().join("levels")
}

/// A level with files of its own has a folder of its own, so those are searched too.
pub fn found_in(folder: &Path) -> Vec<PathBuf> {
    let within = |folder: &Path| {
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
    };
    let is_level = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        path.is_file() && ["glb", "gltf"].iter().any(|it| extension.eq_ignore_ascii_case(it))
    };
    within(folder).flat_map(|path| within(&path).chain([path])).filter(is_level).collect()
}
