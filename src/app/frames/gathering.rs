//! Keeping company from frame to frame: the menus' commands about it, and what the others say.

use std::panic::resume_unwind;
use std::path::Path;
use std::thread::spawn;
use std::time::Duration;

use super::Frames;
use crate::app::company::{self, Company, Hosting, Tidings, Visiting};
use crate::app::levels;
use crate::app::menus::{Command, Lobby, Role};
use crate::app::playset::Backdrop;
use crate::app::run::Run;
use crate::content::level::TITLE;
use crate::content::model::Model;
use crate::content::rules::Rules;
use crate::fault::{Fault, Result};
use crate::input::{InputFrame, STEP_SECONDS};
use crate::net::JoinCode;
use crate::net::transport::Reach;
use crate::platform::Platform;
use crate::replay::recording::Setup;

/// A device that gives no input for this long has been put down.
const LONGEST_SILENCE: Duration = Duration::from_millis(500);

fn as_sentence(fault: &Fault) -> String {
    let mut words = fault.to_string();
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    words
}

impl<P: Platform> Frames<'_, P> {
    /// A headset that is asleep must not hold up everyone else.
    pub(super) fn stand_in_for_a_silent_device(&mut self) {
        while self.last_sample.elapsed() > LONGEST_SILENCE && self.run.game.state.party.is_open() {
            self.stepped = InputFrame { focused: false, ..InputFrame::idle() };
            self.step();
            self.last_sample += Duration::from_secs_f32(STEP_SECONDS);
        }
    }

    /// Returns the level to go to: the host's next, or the title when the company breaks up.
    pub(super) fn keep_company(&mut self) -> Result<Option<(Setup, Model)>> {
        if self.command.take_if(|command| *command == Command::Leave).is_some() {
            return self.part(None);
        }
        match self.obey() {
            Ok(words) => words.into_iter().for_each(|words| self.announce(words.to_owned())),
            Err(fault) => self.announce(as_sentence(&fault)),
        }
        self.menus.lobby.role = match &self.lasting.company {
            Company::Alone => Role::Alone,
            Company::Host(hosting) => Role::Host { has_code: hosting.code().is_some() },
            Company::Guest(visiting) if visiting.is_seated() => Role::Guest,
            Company::Guest(_) => Role::Calling,
        };
        match &mut self.lasting.company {
            Company::Alone => {}
            Company::Host(hosting) => {
                let notices = hosting.attend().unwrap_or_else(|fault| vec![as_sentence(&fault)]);
                notices.into_iter().for_each(|words| self.announce(words));
            }
            Company::Guest(visiting) => match visiting.attend() {
                Some(Tidings::Level(named)) => {
                    let Self { platform, run: Run { game, .. }, view, renderer, .. } = self;
                    let fetch = || visiting.fetch(&named, &game.stage.rules);
                    let backdrop = Backdrop { game, view, renderer };
                    let fetched =
                        backdrop.show_during(*platform, &mut self.lasting.deferred, fetch)?;
                    return fetched.map(Some).or_else(|fault| self.part(Some(fault)));
                }
                Some(Tidings::Notice(words)) => self.announce(words.to_owned()),
                Some(Tidings::Closed(fault) | Tidings::Failed(fault)) => {
                    return self.part(Some(fault));
                }
                None => {}
            },
        }
        Ok(None)
    }

    /// Returns what to tell the player.
    fn obey(&mut self) -> Result<Option<&'static str>> {
        let is_ours = |command: &mut Command| {
            matches!(
                command,
                Command::Host | Command::Join | Command::CopyCode | Command::Remove(_)
            )
        };
        let Some(command) = self.command.take_if(is_ours) else { return self.take_up_company() };
        let (rules, lasting) = (self.run.game.stage.rules.clone(), &mut *self.lasting);
        let Lobby { is_online, flies_drone, .. } = self.menus.lobby;
        let reach = |hosts_relay: Option<&str>| -> Result<Reach> {
            let relay = is_online.then(|| company::relay(&rules.settings, hosts_relay));
            Ok(Reach { relay: relay.transpose()?, ..Reach::default() })
        };
        match (command, &mut lasting.company) {
            (Command::Host, Company::Alone) if self.forming.is_none() => {
                let reach = reach(None)?;
                let open = move || Hosting::open(&rules.settings.together.name, reach);
                self.forming = Some(spawn(|| Ok(Company::Host(Box::new(open()?)))));
            }
            (Command::Join, Company::Alone) if self.forming.is_none() => {
                let code: JoinCode = lasting.clipboard.paste()?.parse()?;
                let reach = reach(code.relay.as_deref())?;
                let call = move || Visiting::call(code, reach, &rules, flies_drone);
                self.forming = Some(spawn(|| Ok(Company::Guest(Box::new(call()?)))));
            }
            (Command::CopyCode, Company::Host(hosting)) => {
                lasting.clipboard.copy(hosting.code().unwrap_or_default())?;
                return Ok(Some("The code is copied. Paste it to your friends."));
            }
            (Command::Remove(seat), Company::Host(hosting)) => {
                hosting.remove(seat);
                return Ok(Some("The code has changed, so that they stay out."));
            }
            _ => {}
        }
        Ok(None)
    }

    fn take_up_company(&mut self) -> Result<Option<&'static str>> {
        let Some(formed) = self.forming.take_if(|it| it.is_finished()) else { return Ok(None) };
        self.lasting.company = formed.join().unwrap_or_else(|panic| resume_unwind(panic))?;
        let Company::Host(hosting) = &mut self.lasting.company else { return Ok(None) };
        hosting.present(&self.level_source, &self.run.game);
        self.menus.turn_to_the_first_page();
        Ok(Some("You are hosting. Copy the code for your friends."))
    }

    fn part(&mut self, why: Option<Fault>) -> Result<Option<(Setup, Model)>> {
        let (game, company) = (&self.run.game, &mut self.lasting.company);
        let rules: Rules = match company {
            Company::Guest(visiting) => visiting.own_rules(&game.stage.rules),
            _ => game.stage.rules.clone(),
        };
        if matches!(company, Company::Guest(_)) && !company.is_guest() {
            company.disband();
            why.into_iter().for_each(|fault| self.announce(as_sentence(&fault)));
            return Ok(None);
        }
        why.iter().for_each(|fault| tracing::info!("{fault}"));
        (self.lasting.notice, self.is_parting) = (why.map(|fault| as_sentence(&fault)), true);
        self.load(|_| levels::open_to_play(Path::new(TITLE), rules))?.map(Some)
    }
}
