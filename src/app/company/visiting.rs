//! Being a guest: calling the host, calling again after a drop, and finding the host's level here.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::app::levels;
use crate::app::run::Run;
use crate::content::model::Model;
use crate::content::rules::Rules;
use crate::fault::{Fault, Result};
use crate::game::BUILD;
use crate::input::InputFrame;
use crate::net::guest::Guest;
use crate::net::transport::{Reach, Station};
use crate::net::{Hello, JoinCode, KBIT_IN_A_BYTE, Parting, Programme, unguessable};
use crate::replay::recording::Setup;
use crate::replay::report::Network;
use crate::view::View;

/// For this long after a drop, it keeps calling.
const PERSISTENCE: Duration = Duration::from_secs(30);
/// Of a level's name, in a message.
const MOST_LETTERS: usize = 80;

pub struct Visiting {
    guest: Guest,
    /// After the link, so that it is dropped after it.
    station: Station,
    code: JoinCode,
    /// The guest's own, to go back to.
    rules: Rules,
    /// The guest's copy of the host's level, if they have named one.
    pub level: Option<PathBuf>,
    /// In the level that is about to begin, and in the one that is being played.
    next_seat: Option<usize>,
    seat: Option<usize>,
    /// What a step found, until it is attended to.
    trouble: Option<Parting>,
    lost_since: Option<Instant>,
    connected: Instant,
}

pub enum Tidings {
    Level(Box<Programme>),
    Notice(&'static str),
    /// The host has left, which is no error.
    Closed(Fault),
    Failed(Fault),
}

impl Visiting {
    pub fn call(code: JoinCode, reach: Reach, rules: &Rules, flies_drone: bool) -> Result<Self> {
        let station = Station::open(reach)?;
        let (name, build) = (rules.settings.together.name.clone(), BUILD.to_owned());
        let hello = Hello { secret: code.secret, token: unguessable(), build, name, flies_drone };
        let (guest, rules) = (Guest::new(station.call(&code), hello), rules.clone());
        let (level, next_seat, seat, trouble, lost_since) = Default::default();
        let connected = Instant::now();
        Ok(Self {
            guest,
            station,
            code,
            rules,
            level,
            next_seat,
            seat,
            trouble,
            lost_since,
            connected,
        })
    }

    pub fn is_seated(&self) -> bool {
        self.seat.is_some()
    }

    pub(super) fn take_seat(&mut self) -> Option<usize> {
        self.seat = self.next_seat.take();
        self.guest.begin();
        self.seat
    }

    pub fn can_play(&self) -> bool {
        self.guest.can_play()
    }

    pub fn is_caught_up(&self) -> bool {
        self.guest.is_caught_up()
    }

    /// `rules`, without what the host has decided.
    pub fn own_rules(&self, rules: &Rules) -> Rules {
        let mut own = Rules { settings: rules.settings.clone(), ..self.rules.clone() };
        own.settings.game.difficulty = self.rules.settings.game.difficulty;
        own
    }

    /// Opens the level that the host has named, with `rules`' settings, or else leaves.
    pub fn fetch(&mut self, programme: &Programme, rules: &Rules) -> Result<(Setup, Model)> {
        let found = self.find(programme, programme.rules(rules));
        found.inspect_err(|_| self.guest.leave(Parting::OtherLevel))
    }

    /// Reads what the host has sent.
    pub fn attend(&mut self) -> Option<Tidings> {
        match self.trouble.take().map_or_else(|| self.guest.listen(), Err) {
            Ok(Some(programme)) => {
                (self.lost_since, self.next_seat) = (None, Some(programme.seat));
                Some(Tidings::Level(Box::new(programme)))
            }
            Ok(None) => {
                let is_back = self.lost_since.take_if(|_| self.guest.can_play());
                is_back.map(|_| Tidings::Notice("Connected again."))
            }
            Err(Parting::Lost | Parting::Unreachable) if self.is_seated() => self.call_again(),
            Err(parting) => {
                self.guest.leave(parting.clone());
                let ending =
                    if parting == Parting::Left { Tidings::Closed } else { Tidings::Failed };
                Some(ending(parting.fault()))
            }
        }
    }

    fn call_again(&mut self) -> Option<Tidings> {
        let is_news = self.lost_since.is_none();
        if self.lost_since.get_or_insert_with(Instant::now).elapsed() > PERSISTENCE {
            return Some(Tidings::Failed(Parting::Lost.fault()));
        }
        self.guest.reconnect(self.station.call(&self.code));
        self.connected = Instant::now();
        is_news.then_some(Tidings::Notice("The connection is lost. Calling the host again..."))
    }

    /// The host only ever names a level. What it says is never opened as a path.
    fn find(&self, programme: &Programme, rules: Rules) -> Result<(Setup, Model)> {
        let named = Path::new(&programme.level);
        let mut files = levels::found_in(&levels::own_levels());
        files.retain(|file| file.file_name() == Some(named.as_os_str()));
        let made_here = levels::needs_no_file(named).then(|| named.to_owned());
        // Someone who has named their copy means it, at least for the level that they join.
        let others = made_here.into_iter().chain(files);
        let others = others.filter(|_| self.level.is_none() || self.is_seated());
        let mut tried = None;
        for source in self.level.clone().into_iter().chain(others) {
            let (setup, scenery) = levels::open_to_play(&source, rules.clone())?;
            if setup.level.hash() == programme.level_hash {
                return Ok((Setup { start: None, ..setup }, scenery));
            }
            tried = Some(source);
        }
        let name: String = programme.level.escape_debug().take(MOST_LETTERS).collect();
        let cure = format!(
            "get the host's file, and join with --level FILE or put it in {}",
            levels::own_levels().display()
        );
        Err(match tried {
            Some(path) => Fault::new(format!("the host is playing another level, `{name}`"), cure)
                .in_file(&path),
            None => {
                Fault::new(format!("the host is playing a level that you lack, `{name}`"), cure)
            }
        })
    }

    /// With no `frame`, only the others move.
    pub fn step(
        &mut self,
        run: &mut Run,
        frame: Option<&InputFrame>,
        mut view: Option<&mut View>,
    ) -> Result<()> {
        let mut stepped = Ok(None);
        let written = run.step_by(view.as_deref_mut(), |game, events| {
            stepped = self.guest.step(game, frame, events);
        });
        match (stepped, view) {
            (Ok(Some(correction)), Some(view)) => view.absorb(correction.shift, correction.turn),
            (Err(parting), _) => self.trouble = Some(parting),
            _ => {}
        }
        written
    }

    /// Takes in the host's last word on this level, and reports on the connection.
    pub(super) fn conclude(&mut self, run: &mut Run) -> Result<Option<Network>> {
        let Some(seat) = self.seat else { return Ok(None) };
        run.step_by(None, |game, events| self.guest.settle(game, events))?;
        let (traffic, corrections) = (self.guest.traffic(), &self.guest.corrections);
        let seconds = self.connected.elapsed().as_secs_f32();
        Ok(Some(Network {
            seat,
            round_trip_ms: traffic.round_trip_ms,
            is_relayed: traffic.is_relayed,
            kbit_per_second_down: traffic.bytes_received as f32 * KBIT_IN_A_BYTE / seconds,
            corrections: corrections.count(),
            correction_p99_metres: corrections.at_most(0.99),
        }))
    }
}
