//! Which level comes next.

use std::time::Instant;

use super::Frames;
use crate::app::levels;
use crate::app::menus::{Command, Pick};
use crate::content::model::Model;
use crate::fault::Result;
use crate::platform::Platform;
use crate::replay::recording::Setup;

impl<P: Platform> Frames<'_, P> {
    /// The level that a menu has chosen, or this one again if its file has changed.
    pub(super) fn next_level(&mut self) -> Option<Result<(Setup, Model)>> {
        let game = &self.run.game;
        if self.lookout.as_mut().is_some_and(|lookout| lookout.has_changed(Instant::now())) {
            let reloaded = levels::reopen(&self.level_source, game);
            return Some(reloaded.map(|(setup, scenery, warning)| {
                let warning = warning.map(|fault| format!(", but {fault}")).unwrap_or_default();
                self.lasting.notice = Some(format!("Reloaded{warning}"));
                (setup, scenery)
            }));
        }
        let Command::Play(pick) = self.command.take_if(|it| matches!(it, Command::Play(_)))? else {
            return None;
        };
        let source = self.menus.shelf.source(pick);
        let is_resumed = matches!(pick, Pick::UnderWay(_));
        if is_resumed {
            self.leave();
        }
        let bookmark = self.lasting.saves.bookmark(&source).filter(|_| is_resumed);
        let mut rules = self.run.game.stage.rules.clone();
        rules.seed = bookmark.map_or(rules.seed, |bookmark| bookmark.seed);
        let start = bookmark.map(|bookmark| bookmark.checkpoint.clone());
        let opened = levels::open_to_play(source.as_ref(), rules);
        Some(opened.map(|(setup, scenery)| (Setup { start, ..setup }, scenery)))
    }
}
