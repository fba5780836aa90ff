//! What a player is told about the others, and about a match.

use std::fmt::{self, Display};

use glam::Vec3;

use super::palette::ink;
use crate::game::Game;
use crate::game::event::{Event, EventKind};
use crate::game::mission::Outcome;
use crate::game::party::HOST;
use crate::game::party::versus::{Match, Phase};
use crate::game::player::Form;
use crate::game::rank::Score;
use crate::text::clock;

const BRIEFING_SECONDS: f32 = 8.0;
const LAST_SECONDS: f32 = 20.0;

/// Words that need only be written out if they have changed.
pub type Words<'a> = &'a dyn Display;

fn team(game: &Game) -> usize {
    game.state.party.seats[game.stage.local].team
}

fn score(versus: &Match, game: &Game) -> impl Display {
    let [ours, theirs] = [team(game), team(game) ^ 1].map(|team| versus.scores[team]);
    fmt::from_fn(move |formatter| write!(formatter, "You {ours}, they {theirs}"))
}

/// One line, for all through a round.
pub fn standing(versus: &Match, game: &Game) -> String {
    let side = if game.state.party.defends(game.stage.local) { "Defend" } else { "Infiltrate" };
    let left = clock(game.state.mission.fuse.unwrap_or(versus.seconds).ceil());
    let task = if versus.phase == Phase::Playing {
        format!(": {side}    {left}")
    } else {
        " is over".into()
    };
    format!("Round {}{task}    {}", versus.round + 1, score(versus, game))
}

/// A heading and a few lines, for a game that is over.
pub fn result(game @ Game { state, stage, .. }: &Game) -> (&'static str, String) {
    match state.party.contest() {
        Some(versus) => {
            let heading =
                if versus.winner() == Some(team(game)) { "Match won" } else { "Match lost" };
            let names = |side: usize| {
                let seats = state.party.seats.iter().filter(|it| it.is_taken && it.team == side);
                let names: Vec<_> = seats.map(|seat| seat.name.as_str()).collect();
                format!("{}  -  {}", versus.scores[side], names.join(", "))
            };
            (heading, [team(game), team(game) ^ 1].map(names).join("\n"))
        }
        None if state.mission.outcome == Outcome::Lost => {
            ("Mission failed", state.cause_of_loss().to_owned())
        }
        None => {
            let Score { rank, seconds, .. } = Score::of(state, &stage.level);
            ("Mission complete", format!("Rank: {}   Time: {}", rank.name(), clock(seconds as f32)))
        }
    }
}

/// It comes before whatever a player would be told alone. `say` takes a title, a body and their ink.
pub fn notice<T>(
    game @ Game { state, stage, .. }: &Game,
    mut say: impl FnMut(Words<'_>, Words<'_>, [u8; 3]) -> Option<T>,
) -> Option<T> {
    let (player, seat) = (game.player(), state.party.seats.get(stage.local)?);
    match state.party.versus.as_ref().map(|versus| (versus, versus.phase)) {
        Some((versus, Phase::Over(ending) | Phase::Finished(ending))) => {
            let has_won = ending.favours_defenders() == state.party.defends(stage.local);
            let next = if versus.winner().is_none() { ". Sides change now." } else { "." };
            let body = format_args!("{}\n{}{next}", ending.words(), score(versus, game));
            if has_won {
                say(&"Round won", &body, ink::GO)
            } else {
                say(&"Round lost", &body, ink::STOP)
            }
        }
        _ if state.mission.outcome != Outcome::Unfinished || player.is_suspended() => None,
        _ if player.form == Form::Drone && !player.is_acting() => {
            say(&"Knocked out", &"You will be up again in a moment.", ink::STOP)
        }
        Some((_, Phase::Playing)) if !player.is_acting() => {
            say(&"You are down", &"You are back in the next round.", ink::STOP)
        }
        _ if !player.is_acting() => match seat.tended.filter(|&seconds| seconds > 0.0) {
            Some(seconds) => {
                let left = (stage.rules.tuning.revive.seconds - seconds).ceil();
                say(&"You are down", &format_args!("A friend is reviving you: {left}"), ink::GO)
            }
            None => {
                say(&"You are down", &"A friend can revive you by standing beside you.", ink::STOP)
            }
        },
        _ if state.panels[stage.local].board.is_some()
            || state.panels[stage.local].aiming.is_some() =>
        {
            None
        }
        Some((versus, Phase::Playing)) => of_round(versus, game, say),
        Some(_) => say(&"Versus", &"The match begins when an opponent joins.", ink::SIGN),
        None => None,
    }
}

fn of_round<T>(
    versus: &Match,
    game @ Game { state, stage, .. }: &Game,
    say: impl FnOnce(Words<'_>, Words<'_>, [u8; 3]) -> Option<T>,
) -> Option<T> {
    let (defends, tuning) = (state.party.defends(stage.local), &stage.rules.tuning.versus);
    match state.mission.fuse {
        Some(_) if versus.defused > 0.0 && defends => {
            let left = (tuning.defuse_seconds - versus.defused).ceil();
            say(&"Defusing", &format_args!("Stay by the bomb: {left}"), ink::GO)
        }
        Some(fuse) => {
            let task =
                if defends { "Stand by it to defuse it" } else { "Keep the defenders from it" };
            let way = state.planted_bomb().map_or("", |bomb| way_to(bomb, game));
            let body = format_args!("{task}. {way}\nSeconds left: {}", fuse.ceil());
            say(&"Bomb armed", &body, ink::STOP)
        }
        None if versus.seconds > tuning.round_seconds - BRIEFING_SECONDS => {
            let (side, task) = match defends {
                true => ("defend", "Keep them from both bomb sites. The guards are with you."),
                false => ("infiltrate", "Arm a bomb at either site, and see that it goes off."),
            };
            say(&format_args!("Round {}: {side}", versus.round + 1), &task, ink::SIGN)
        }
        None if versus.seconds < LAST_SECONDS => {
            let body = format_args!("Seconds left to arm a bomb: {}", versus.seconds.ceil());
            say(&"Time", &body, ink::HOLD)
        }
        None => None,
    }
}

/// The bomb's label shows through walls, but only to someone who faces it.
fn way_to(bomb: Vec3, game: &Game) -> &'static str {
    let way = game.player().head().inverse() * bomb;
    match way.x.abs() > way.z.abs() {
        true if way.x < 0.0 => "It is to your left.",
        true => "It is to your right.",
        false if way.z < 0.0 => "It is ahead.",
        false => "It is behind you.",
    }
}

/// A line about who comes, goes and falls.
pub fn announcement(event: &Event, Game { state, stage, .. }: &Game) -> Option<String> {
    let (seat, seats) = (event.player?, &state.party.seats);
    let name = &seats.get(seat)?.name;
    Some(match event.kind {
        EventKind::Join { .. } if seat == HOST => return None,
        // Those who share a spawn stand inside each other, and see nobody.
        EventKind::Join { .. } if seat == stage.local => {
            format!("You have joined {}'s game.", seats[HOST].name)
        }
        _ if seat == stage.local => return None,
        EventKind::Join { .. } => format!("{name} has joined."),
        EventKind::Leave { .. } => format!("{name} has left."),
        EventKind::Down { .. } => format!("{name} is down."),
        EventKind::Revive { .. } => format!("{name} is up again."),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::level::Level;
    use crate::testing::Table;

    #[test]
    fn a_guest_is_told_of_each_arrival_but_the_hosts() {
        let table = Table::calm(Level::yard(), 3);
        let [host, own, other] = [HOST, 1, 2].map(|seat| {
            let kind = EventKind::Join { name: String::new() };
            announcement(&Event { kind, at: Vec3::ZERO, player: Some(seat) }, table.seen_by(1))
        });
        assert_eq!(host, None);
        assert!(own.unwrap().starts_with("You have joined"));
        assert!(other.unwrap().ends_with("has joined."));
    }
}
