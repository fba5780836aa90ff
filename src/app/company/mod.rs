//! Who else is in the game: nobody, guests, or a host.

mod hosting;
mod visiting;

use super::cli::Outputs;
use super::run::Run;
use crate::fault::Result;
use crate::input::InputFrame;
use crate::net::transport::Relay;
use crate::replay::recording::Setup;
use crate::replay::report::Summary;
use crate::settings::Settings;
use crate::view::View;

pub use hosting::Hosting;
pub use visiting::{Tidings, Visiting};

pub enum Company {
    Alone,
    Host(Box<Hosting>),
    /// Until the host has named a level, play goes on alone.
    Guest(Box<Visiting>),
}

impl Company {
    /// Whether the game that is being played is someone else's.
    pub fn is_guest(&self) -> bool {
        matches!(self, Self::Guest(visiting) if visiting.is_seated())
    }

    pub fn begin(&mut self, setup: &Setup, outputs: &Outputs) -> Result<Run> {
        if let Self::Guest(visiting) = self
            && let Some(seat) = visiting.take_seat()
        {
            return Run::as_guest(setup, seat, outputs);
        }
        let run = Run::new(setup, outputs)?;
        if let Self::Host(hosting) = self {
            hosting.present(&setup.level_source, &run.game);
        }
        Ok(run)
    }

    pub fn step(
        &mut self,
        run: &mut Run,
        frame: &InputFrame,
        view: Option<&mut View>,
    ) -> Result<()> {
        match self {
            Self::Host(hosting) => hosting.step(run, frame, view),
            Self::Guest(visiting) if visiting.is_seated() => visiting.step(run, Some(frame), view),
            _ => run.step(frame, view),
        }
    }

    pub fn finish(&mut self, run: &mut Run) -> Result<Summary> {
        let mut network = None;
        match self {
            Self::Alone => {}
            Self::Host(hosting) => hosting.sign_off(&run.game),
            Self::Guest(visiting) => network = visiting.conclude(run)?,
        }
        Ok(Summary { network, ..run.finish()? })
    }

    /// Saying goodbye can take a second or two, for which no frame should wait.
    pub fn disband(&mut self) {
        let former = std::mem::replace(self, Self::Alone);
        std::thread::spawn(move || drop(former));
    }
}

/// For play across the internet: the player's own, or else the host's, or else the public ones.
pub fn relay(settings: &Settings, hosts: Option<&str>) -> Result<Relay> {
    let own = Some(settings.together.relay.as_str()).filter(|address| !address.is_empty());
    own.or(hosts).map_or(Ok(Relay::Public), Relay::own)
}
