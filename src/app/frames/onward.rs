//! Which level comes next.

use std::time::Instant;

use super::Frames;
use crate::app::levels;
use crate::app::menus::{Command, Pick};
use crate::app::playset::Backdrop;
use crate::app::run::Run;
use crate::content::model::Model;
use crate::fault::Result;
use crate::game::Game;
use crate::input::Resampler;
use crate::platform::Platform;
use crate::replay::recording::Setup;

impl<P: Platform> Frames<'_, P> {
    /// Does `work` on another thread, with this level standing still meanwhile.
    pub(super) fn load<T: Send>(&mut self, work: impl FnOnce(&Game) -> T + Send) -> Result<T> {
        let Self { platform, lasting, run: Run { game, .. }, view, renderer, .. } = self;
        let backdrop = Backdrop { game, view, renderer };
        let done = backdrop.show_during(*platform, &mut lasting.deferred, || work(game));
        // If play goes on here, it must not make up for the time that has passed.
        (self.resampler, self.last_sample) = (Resampler::default(), Instant::now());
        done
    }

    /// The level that a menu has chosen, or this one again if its file has changed. The outer error
    /// is the device's.
    pub(super) fn next_level(&mut self) -> Result<Option<Result<(Setup, Model)>>> {
        if self.lookout.as_mut().is_some_and(|lookout| lookout.has_changed(Instant::now())) {
            let source = self.level_source.clone();
            let reloaded = self.load(|game| levels::reopen(&source, game))?;
            return Ok(Some(reloaded.map(|(setup, scenery, warning)| {
                let warning = warning.map(|fault| format!(", but {fault}")).unwrap_or_default();
                self.lasting.notice = Some(format!("Reloaded{warning}"));
                (setup, scenery)
            })));
        }
        let Some(Command::Play(pick)) = self.command.take_if(|it| matches!(it, Command::Play(_)))
        else {
            return Ok(None);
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
        let opened = self.load(|_| levels::open_to_play(source.as_ref(), rules))?;
        Ok(Some(opened.map(|(setup, scenery)| (Setup { start, ..setup }, scenery))))
    }
}
