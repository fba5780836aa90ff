//! The events that a debrief points out.

use glam::Vec3;

use crate::game::Game;
use crate::game::event::{Event, EventKind};
use crate::game::guards::exposure::BodyPart;
use crate::text::clock;

#[derive(Clone, Debug, PartialEq)]
pub struct Incident {
    pub seconds: f32,
    pub twist: Twist,
    /// Where it happened, or the part of the player that was seen.
    pub at: Vec3,
    /// Such as "LobbyGuard saw your left hand, 1:42".
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twist {
    /// `guard` is its number. A camera has none.
    Sighting {
        eye: Vec3,
        guard: Option<usize>,
    },
    Death,
    Alarm,
    Goal,
}

impl Incident {
    pub(super) fn of(event: &Event, game: &Game, seconds: f32) -> Option<Self> {
        let (twist, at, words) = match &event.kind {
            EventKind::Sighting { guard: name, part, at } => {
                let (entities, mut guards) = (&game.stage.level.entities, game.state.guards.iter());
                let guard = guards.position(|guard| entities[guard.entity].name == *name);
                let words = match friends_name(nearest_player(*at, game), game) {
                    Some(friend) => format!("{name} saw {friend}"),
                    None => format!("{name} saw your {}", noun(*part)),
                };
                (Twist::Sighting { eye: event.at, guard }, *at, words)
            }
            EventKind::Kill { guard, .. } => {
                (Twist::Death, event.at, format!("{guard} was killed"))
            }
            EventKind::Alarm { by, .. } => {
                (Twist::Alarm, event.at, format!("{by} raised the alarm"))
            }
            EventKind::BombArmed { .. } => {
                let who = friends_name(event.player, game).unwrap_or("You");
                (Twist::Goal, event.at, format!("{who} armed a bomb"))
            }
            EventKind::Won => (Twist::Goal, event.at, "You got out".to_owned()),
            EventKind::Lost => {
                let cause = game.state.cause_of_loss().trim_end_matches('.');
                (Twist::Death, event.at, cause.to_owned())
            }
            _ => return None,
        };
        Some(Self { seconds, twist, at, words: format!("{words}, {}", clock(seconds)) })
    }

    pub fn is_sighting(&self) -> bool {
        matches!(self.twist, Twist::Sighting { .. })
    }
}

/// `None` for the local player.
fn friends_name(seat: Option<usize>, game: &Game) -> Option<&str> {
    let seat = seat.filter(|&seat| seat != game.stage.local)?;
    Some(&game.state.party.seats.get(seat)?.name)
}

/// Guards do not know whom they have seen.
fn nearest_player(point: Vec3, game: &Game) -> Option<usize> {
    let distance = |seat: &usize| game.state.players[*seat].neck().distance(point);
    game.state.side_of(game.stage.local).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn noun(part: BodyPart) -> &'static str {
    match part {
        BodyPart::Torso => "torso",
        BodyPart::Head => "head",
        BodyPart::LeftHand => "left hand",
        BodyPart::RightHand => "right hand",
    }
}
