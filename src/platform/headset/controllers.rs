//! Which controllers the player holds, and what their controls come to.

use super::actions::Actions;
use super::runtime::{Runtime, failed};
use super::session::Session;
use crate::fault::Result;
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::input::{Sample, latch};
use crate::platform::bindings::{Bindings, Mapper};
use crate::settings::GripMode;
use crate::view::legend::Legend;

const RESTART_SECONDS: f64 = 2.0;

pub struct Controllers {
    pub actions: Actions,
    bindings: Vec<Bindings>,
    /// Until the runtime names a profile, signs speak of the first.
    current: usize,
    mapper: Mapper,
    both_triggers_since: Option<f64>,
}

impl Controllers {
    pub fn new(runtime: &Runtime, bindings: Vec<Bindings>) -> Result<Self> {
        Ok(Self {
            actions: Actions::new(runtime, &bindings)?,
            bindings,
            current: 0,
            mapper: Mapper::default(),
            both_triggers_since: None,
        })
    }

    pub fn identify(&mut self, runtime: &Runtime, session: &Session) -> Result<()> {
        for hand in ["/user/hand/left", "/user/hand/right"] {
            let profile =
                session.handle.current_interaction_profile(runtime.path(hand)?).map_err(failed)?;
            if let Some(index) = self
                .bindings
                .iter()
                .position(|bindings| runtime.path(&bindings.profile) == Ok(profile))
            {
                tracing::debug!("{hand} is bound as {}", self.bindings[index].profile);
                self.current = index;
            }
        }
        Ok(())
    }

    pub fn legend(&self, grip: GripMode) -> Legend {
        let bindings = &self.bindings[self.current];
        bindings
            .legend(grip == GripMode::Toggle || (grip == GripMode::Auto && bindings.grip_toggles))
    }

    pub fn read(&mut self, session: &Session, sample: &mut Sample) {
        let read = |input| self.actions.read(&session.handle, input);
        self.mapper.apply(&self.bindings[self.current], sample.seconds, read, &mut sample.frame);
    }

    /// Both triggers, held while the game is paused or over, start it again.
    pub fn note_restart(&mut self, game: &Game, Sample { seconds, frame }: &mut Sample) {
        let may_restart =
            game.state.players[0].paused || game.state.mission.outcome != Outcome::Unfinished;
        let is_asked = may_restart && frame.hands.iter().all(|hand| latch(hand.trigger, 0) != 0);
        self.both_triggers_since = is_asked.then(|| self.both_triggers_since.unwrap_or(*seconds));
        frame.restart =
            self.both_triggers_since.is_some_and(|since| *seconds - since >= RESTART_SECONDS);
    }
}
