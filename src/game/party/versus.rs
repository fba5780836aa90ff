//! Versus: rounds of infiltrators against defenders, who change sides after each.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::HOST;
use super::markers::Marker;
use crate::game::event::{Event, EventKind, Log};
use crate::game::items::Place;
use crate::game::mission::Outcome;
use crate::game::player::Form;
use crate::game::{Game, Stage, State};
use crate::input::{STEP_SECONDS, count_down};

/// Whoever joins later in a round than this waits for the next.
const GRACE_SECONDS: f32 = 10.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Match {
    pub phase: Phase,
    /// From 0.
    pub round: u32,
    /// The rounds that each team has won.
    pub scores: [u32; 2],
    /// Left of the round, or of the break after it.
    pub seconds: f32,
    /// How long a defender has been at the bomb.
    pub defused: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// For a second player. Meanwhile the level plays as a mission.
    #[default]
    Waiting,
    Playing,
    Over(Ending),
    Finished(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Detonated,
    DefendersDown,
    InfiltratorsDown,
    Defused,
    OutOfTime,
}

impl Ending {
    pub fn favours_defenders(self) -> bool {
        !matches!(self, Self::Detonated | Self::DefendersDown)
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Detonated => "The bomb went off.",
            Self::DefendersDown => "The defenders are down.",
            Self::InfiltratorsDown => "The infiltrators are down.",
            Self::Defused => "The bomb was defused.",
            Self::OutOfTime => "The infiltrators ran out of time.",
        }
    }
}

impl Match {
    pub fn has_begun(&self) -> bool {
        self.phase != Phase::Waiting
    }

    /// The team that has the bombs in this round.
    pub fn infiltrators(&self) -> usize {
        self.round as usize % 2
    }

    /// Of the match.
    pub fn winner(&self) -> Option<usize> {
        matches!(self.phase, Phase::Finished(_)).then_some((self.scores[1] > self.scores[0]).into())
    }

    pub(super) fn takes_newcomers(&self, stage: &Stage) -> bool {
        self.phase != Phase::Playing
            || self.seconds > stage.rules.tuning.versus.round_seconds - GRACE_SECONDS
    }

    /// Ends the round, and returns the team that has won it.
    fn settle(&mut self, ending: Ending, stage: &Stage) -> usize {
        let (winner, tuning) =
            (self.infiltrators() ^ usize::from(ending.favours_defenders()), &stage.rules.tuning);
        self.scores[winner] += 1;
        let is_decided = self.scores[winner] >= tuning.versus.rounds_to_win;
        self.phase = if is_decided { Phase::Finished(ending) } else { Phase::Over(ending) };
        self.seconds = tuning.versus.break_seconds;
        winner
    }
}

impl State {
    /// Those of a team who are here and not flying a drone, whether or not they are down.
    pub(super) fn bodies_in(&self, team: usize) -> impl Iterator<Item = usize> {
        let seats = self.party.seats.iter().zip(&self.players);
        seats
            .filter(move |(seat, player)| {
                seat.is_taken && seat.team == team && player.form == Form::Body
            })
            .map(|(_, player)| player.seat)
    }

    pub fn planted_bomb(&self) -> Option<Vec3> {
        self.items.iter().find(|item| item.place == Place::Planted).map(|bomb| bomb.pose.position)
    }

    /// Returns whether each team now has someone.
    fn even_out_teams(&mut self) -> bool {
        let sizes = |state: &Self| [0, 1].map(|team| state.bodies_in(team).count());
        while let [first, second] = sizes(self)
            && first.abs_diff(second) > 1
            && let Some(mover) = self.bodies_in((second > first).into()).last()
        {
            self.party.seats[mover].team ^= 1;
        }
        !sizes(self).contains(&0)
    }
}

impl Game {
    /// Takes the place of the mission's own judging, once there are two sides.
    pub(in crate::game) fn referee(&mut self, first_event: usize, log: &mut Log<'_>) {
        let Some(mut versus) = self.state.party.versus.clone() else { return };
        let round = versus.round;
        match versus.phase {
            Phase::Waiting if self.state.even_out_teams() => self.begin_round(round, log),
            Phase::Playing => {
                tell_defenders_of_alarms(&mut self.state, &log.events[first_event..], &self.stage);
                if let Some(ending) = versus.play(&mut self.state, &self.stage, log) {
                    self.end_round(&mut versus, ending, log);
                }
                self.state.party.versus = Some(versus);
            }
            Phase::Over(_) if count_down(&mut versus.seconds) => self.begin_round(round + 1, log),
            _ => self.state.party.versus = Some(versus),
        }
    }

    fn begin_round(&mut self, round: u32, log: &mut Log<'_>) {
        let phase = if self.state.even_out_teams() { Phase::Playing } else { Phase::Waiting };
        let seconds = self.stage.rules.tuning.versus.round_seconds;
        let scores = self.state.party.versus.as_ref().map_or([0; 2], |versus| versus.scores);
        self.state.party.versus = Some(Match { phase, round, scores, seconds, defused: 0.0 });
        self.checkpoint = None;
        self.restart(false, log);
        if phase == Phase::Playing {
            log.push(EventKind::RoundStart { round: round + 1 }, Vec3::ZERO);
        }
    }

    fn end_round(&mut self, versus: &mut Match, ending: Ending, log: &mut Log<'_>) {
        let (winner, mission) = (versus.settle(ending, &self.stage), &mut self.state.mission);
        mission.outcome = if ending.favours_defenders() { Outcome::Lost } else { Outcome::Won };
        mission.fuse.take_if(|_| ending != Ending::Detonated);
        log.push(EventKind::RoundEnd { winner, ending, scores: versus.scores }, Vec3::ZERO);
    }
}

impl Match {
    fn play(&mut self, state: &mut State, stage: &Stage, log: &mut Log<'_>) -> Option<Ending> {
        let has_gone_off = state.mission.tick(state.players[HOST].neck(), log);
        let is_lit = state.mission.fuse.is_some();
        let standing = |team| state.bodies_in(team).filter(|&seat| state.players[seat].is_alive());
        let (infiltrators, defenders) = (self.infiltrators(), self.infiltrators() ^ 1);
        let tuning = &stage.rules.tuning.versus;
        let is_at_bomb = |seat: usize| {
            let neck = state.players[seat].neck();
            state.planted_bomb().is_some_and(|bomb| {
                bomb.distance(neck) <= tuning.defuse_reach
                    && stage.solids.is_clear(neck, bomb.move_towards(neck, 0.1))
            })
        };
        let is_defusing = standing(defenders).any(is_at_bomb);
        self.defused = if is_defusing { self.defused + STEP_SECONDS } else { 0.0 };
        let endings = [
            (has_gone_off, Ending::Detonated),
            (is_defusing && self.defused >= tuning.defuse_seconds, Ending::Defused),
            (standing(defenders).next().is_none(), Ending::DefendersDown),
            (!is_lit && standing(infiltrators).next().is_none(), Ending::InfiltratorsDown),
            (!is_lit && count_down(&mut self.seconds), Ending::OutOfTime),
        ];
        endings.into_iter().find_map(|(has_come, ending)| has_come.then_some(ending))
    }
}

/// The guards are on the defenders' side, and pass on what they know.
fn tell_defenders_of_alarms(state: &mut State, happened: &[Event], stage: &Stage) {
    for event in happened {
        let EventKind::Alarm { focus: at, .. } = event.kind else { continue };
        let marker = Marker { at, is_danger: true, seconds: stage.rules.tuning.marker.seconds };
        let mut seats = 0..state.party.seats.len();
        if let Some(first) = seats.find(|&seat| state.party.has(seat) && state.party.defends(seat))
        {
            state.party.seats[first].marker = Some(marker);
        }
    }
}
