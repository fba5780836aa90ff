//! Which controllers the player holds, and what their controls come to.

use super::actions::Actions;
use super::runtime::{Runtime, failed};
use super::session::Session;
use crate::fault::Result;
use crate::input::Sample;
use crate::platform::bindings::{Bindings, Mapper};
use crate::settings::Settings;
use crate::view::legend::Legend;

pub struct Controllers {
    pub actions: Actions,
    bindings: Vec<Bindings>,
    /// Until the runtime names a profile, signs speak of the first.
    current: usize,
    /// The current ones, fitted to the settings.
    pub arranged: Bindings,
    mapper: Mapper,
}

impl Controllers {
    pub fn new(runtime: &Runtime, bindings: Vec<Bindings>) -> Result<Self> {
        Ok(Self {
            actions: Actions::new(runtime, &bindings)?,
            arranged: bindings[0].clone(),
            bindings,
            current: 0,
            mapper: Mapper::default(),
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

    /// Returns the words for the new arrangement.
    pub fn arrange(&mut self, settings: &Settings) -> Legend {
        self.arranged = self.bindings[self.current].arranged(settings);
        self.arranged.legend(settings)
    }

    pub fn read(&mut self, session: &Session, sample: &mut Sample) {
        let read = |input| self.actions.read(&session.handle, input);
        self.mapper.apply(&self.arranged, sample.seconds, read, &mut sample.frame);
    }
}
