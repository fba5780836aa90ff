//! Hosting: the station that guests call, and the code by which they find it.

use std::path::{Path, PathBuf};
use std::time::Instant;

use tokio::sync::mpsc::Receiver;

use crate::app::console::INVITATION;
use crate::app::levels;
use crate::app::run::Run;
use crate::fault::{Fault, Result};
use crate::files;
use crate::game::Game;
use crate::input::InputFrame;
use crate::net::Link;
use crate::net::host::Host;
use crate::net::transport::{Reach, Station};
use crate::view::View;

pub struct Hosting {
    host: Host,
    callers: Receiver<Link>,
    /// After the links, so that it is dropped after them.
    station: Station,
    opened: Instant,
    /// Once the station knows its address.
    code: Option<String>,
    pub code_file: Option<PathBuf>,
    /// How many players there are to be when the level starts afresh.
    pub awaited: Option<usize>,
}

impl Hosting {
    pub fn open(name: &str, reach: Reach) -> Result<Self> {
        let station = Station::open(reach)?;
        let (host, callers, opened) = (Host::new(name), station.listen(), Instant::now());
        Ok(Self { host, callers, station, opened, code: None, code_file: None, awaited: None })
    }

    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    pub fn guests(&self) -> usize {
        self.host.guests()
    }

    pub fn present(&mut self, level_source: &str, game: &Game) {
        // A file's folder would tell guests about this machine, and be of no use to them.
        let source = Path::new(level_source);
        let file = source.file_name().filter(|_| !levels::needs_no_file(source));
        self.host.present(file.map_or(level_source.into(), |it| it.to_string_lossy().into()), game);
    }

    pub fn remove(&mut self, seat: usize) {
        self.host.remove(seat);
        self.code = None;
    }

    /// Publishes the code as soon as there is one, and returns what the host should be told.
    pub fn attend(&mut self) -> Result<Vec<String>> {
        let mut notices = self.host.take_notices();
        if self.code.is_none()
            && let Some(code) = self.station.code(self.host.secret())
        {
            if self.station.reach().relay.is_some() && code.relay.is_none() {
                let cure = match self.station.reach().is_relay_only {
                    true => "nobody can join until you host again",
                    false => "until you host again, only your own network can join",
                };
                notices.push(Fault::new("the relay does not answer", cure).to_string());
            }
            let code = self.code.insert(code.to_string());
            tracing::info!("{INVITATION} {code}");
            if let Some(path) = &self.code_file {
                files::replace(path, format!("{code}\n").as_bytes())
                    .map_err(|error| Fault::writing(path, &error))?;
            }
        }
        Ok(notices)
    }

    pub fn step(
        &mut self,
        run: &mut Run,
        frame: &InputFrame,
        view: Option<&mut View>,
    ) -> Result<()> {
        let now = self.opened.elapsed().as_secs_f64();
        while let Ok(link) = self.callers.try_recv() {
            self.host.answer(link, now);
        }
        let are_all_in = self.awaited.take_if(|&mut all| run.game.state.party.count() >= all);
        let frame = InputFrame { restart: frame.restart || are_all_in.is_some(), ..*frame };
        let written = run.step_with(&frame, &self.host.turns(now), view);
        self.host.publish(&run.game, &run.events);
        written
    }

    pub fn sign_off(&mut self, game: &Game) {
        self.host.sign_off(game);
    }
}
