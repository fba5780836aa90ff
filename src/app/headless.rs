//! Playing with others in real time, with no headset or window.

use std::time::{Duration, Instant};

use super::cli::Together;
use super::company::{Company, Tidings};
use super::live::numbered;
use super::run::Run;
use super::tape::Tape;
use super::{console, interrupt};
use crate::fault::Result;
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::input::{InputFrame, STEP_SECONDS, channels, seconds_at};
use crate::pilot::Comrade;
use crate::replay::recording::Setup;
use crate::view::tidings;

/// After a longer stall than this the game slows down, and does not leap.
const LONGEST_STALL: Duration = Duration::from_secs(1);

/// Who gives the input.
pub enum Part {
    Nobody,
    Tape(Box<Tape>),
    /// Made when it is first needed.
    Pilot(Option<Box<Comrade>>),
}

struct Player {
    part: Part,
    /// How many frames it has given.
    played: usize,
}

impl Player {
    /// `None` once a tape has run out.
    fn next(&mut self, game: &Game) -> Option<InputFrame> {
        self.played += 1;
        match &mut self.part {
            Part::Nobody => Some(InputFrame::idle()),
            Part::Tape(tape) => tape.frames.get(self.played - 1).copied(),
            Part::Pilot(pilot) => {
                let pilot = pilot.get_or_insert_with(|| Box::new(Comrade::new(game)));
                Some(channels::quantise(&pilot.next(game)))
            }
        }
    }

    fn has_run_out(&self) -> bool {
        matches!(&self.part, Part::Tape(tape) if self.played >= tape.frames.len())
    }

    /// A tape's last pose, with nothing asked for.
    fn at_rest(&self) -> InputFrame {
        let last = if let Part::Tape(tape) = &self.part { tape.frames.last() } else { None };
        let last = last.filter(|_| self.has_run_out()).copied().unwrap_or_else(InputFrame::idle);
        InputFrame { head: last.head, hands: last.hands, ..InputFrame::idle() }
    }
}

pub fn play(mut setup: Setup, mut company: Company, part: Part, options: &Together) -> Result<()> {
    let (mut player, mut outputs) = (Player { part, played: 0 }, options.play.outputs.clone());
    let mut seconds = options.play.seconds;
    interrupt::catch();
    loop {
        let mut run = company.begin(&setup, &outputs)?;
        let next = play_level(&mut run, &mut company, &mut player, seconds);
        seconds = seconds.map(|limit| limit - seconds_at(run.steps));
        let summary = company.finish(&mut run)?;
        let Ok(Some(next)) = next else {
            console::print(&summary, options.json);
            return next.map(drop);
        };
        (setup, outputs) = (next, numbered(&options.play.outputs));
        if let Part::Pilot(pilot) = &mut player.part {
            *pilot = None;
        }
    }
}

/// Returns the level that the host has moved on to, if it has.
fn play_level(
    run: &mut Run,
    company: &mut Company,
    player: &mut Player,
    seconds: Option<f64>,
) -> Result<Option<Setup>> {
    let mut due = Instant::now();
    loop {
        let is_spent = player.has_run_out() || is_decided(&run.game);
        let is_time = seconds.map(|limit| run.is_past(limit));
        match company {
            Company::Host(hosting) => {
                hosting.attend()?.iter().for_each(|words| tracing::info!("{words}"));
                if is_time.unwrap_or(is_spent && hosting.guests() == 0) || interrupt::has_come() {
                    return Ok(None);
                }
                let frame = hosting.awaited.is_none().then(|| player.next(&run.game)).flatten();
                hosting.step(run, &frame.unwrap_or_else(|| player.at_rest()), None)?;
            }
            Company::Guest(visiting) => {
                match visiting.attend() {
                    Some(Tidings::Level(named)) => {
                        return Ok(Some(visiting.fetch(&named, &run.game.stage.rules)?.0));
                    }
                    Some(Tidings::Notice(words)) => tracing::info!("{words}"),
                    Some(Tidings::Closed(fault)) => {
                        tracing::info!("{fault}");
                        return Ok(None);
                    }
                    Some(Tidings::Failed(fault)) => return Err(fault),
                    None => {}
                }
                if is_time.unwrap_or(is_spent && visiting.is_caught_up()) || interrupt::has_come() {
                    return Ok(None);
                }
                let plays = visiting.can_play() && (!is_spent || is_time.is_some());
                let frame =
                    plays.then(|| player.next(&run.game).unwrap_or_else(|| player.at_rest()));
                visiting.step(run, frame.as_ref(), None)?;
            }
            Company::Alone => return Ok(None),
        }
        let news = run.events.iter().filter_map(|event| tidings::announcement(event, &run.game));
        news.for_each(|words| tracing::info!("{words}"));
        if !run.events.is_empty() {
            run.report.flush()?;
        }
        let now = Instant::now();
        due = if now > due + LONGEST_STALL {
            now
        } else {
            due + Duration::from_secs_f32(STEP_SECONDS)
        };
        std::thread::sleep(due.saturating_duration_since(now));
    }
}

fn is_decided(Game { state, .. }: &Game) -> bool {
    match state.party.contest() {
        Some(versus) => versus.winner().is_some(),
        None => state.mission.outcome != Outcome::Unfinished,
    }
}
