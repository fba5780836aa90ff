//! Keeps the saves in step with one level's play. A game with others leaves them alone.

use std::path::Path;
use std::sync::Arc;

use crate::content::level::TITLE;
use crate::game::Game;
use crate::game::checkpoint::Checkpoint;
use crate::game::event::{Event, EventKind};
use crate::game::rank::Score;
use crate::game::story::{Ghost, Story};
use crate::saves::{Bookmark, Saves};

pub struct Career<'a> {
    pub saves: &'a mut Saves,
    pub level_source: &'a str,
}

impl Career<'_> {
    /// Returns, if the mission has just been won, whether this was its best run.
    pub fn after_step(&mut self, game: &Game, events: &[Event], story: &Story) -> Option<bool> {
        let mut is_best = None;
        for event in events.iter().filter(|_| is_solo(game)) {
            match (&event.kind, game.checkpoint()) {
                (EventKind::Checkpoint { .. }, Some(checkpoint)) => {
                    self.mark(checkpoint.clone(), game)
                }
                (EventKind::Restart, None) => self.saves.unmark(self.level_source),
                (EventKind::Won, _) => {
                    let score = Score::of(&game.state, &game.stage.level);
                    is_best =
                        Some(self.saves.win(self.level_source, &score, Some(Ghost::of(story))));
                }
                _ => {}
            }
        }
        is_best
    }

    /// However play ends, it can be taken up again: from here if that is safe, and otherwise from
    /// the last checkpoint.
    pub fn leave(&mut self, game: &Game) {
        // A look at a mission's start must not replace a place that was saved further on.
        let is_further =
            game.checkpoint().is_some() || self.saves.bookmark(self.level_source).is_none();
        if let Some(here) =
            game.bookmark().filter(|_| is_further && is_solo(game) && self.level_source != TITLE)
        {
            self.mark(Arc::new(here), game);
        }
        self.saves.flush();
    }

    fn mark(&mut self, checkpoint: Arc<Checkpoint>, game: &Game) {
        let stated = Some(game.stage.level.brief().title.clone()).filter(|title| !title.is_empty());
        let file = Path::new(self.level_source).file_stem().unwrap_or_default();
        self.saves.mark(Bookmark {
            level_source: self.level_source.to_owned(),
            title: stated.unwrap_or_else(|| file.to_string_lossy().into_owned()),
            seed: game.stage.rules.seed,
            checkpoint,
        });
    }
}

fn is_solo(game: &Game) -> bool {
    !game.state.party.is_open()
}
