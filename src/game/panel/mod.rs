//! The drone's panel: opening it, clicking it, and pointing out where an order is to go.

pub mod aiming;
mod pages;
mod pointer;
mod sheet;
mod swipe;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::drone::decoy::Act;
use super::drone::{self, Denial, Request};
use super::event::{EventKind, Log};
use super::player::Player;
use super::{Stage, State};
use crate::content::level::{DroneOrder, ItemKind};
use crate::input::count_down;
use crate::math::{Pose, Side, Sides, pitch_toward, yaw_pitch};
use aiming::{Aiming, Question};
use swipe::Swipe;

pub use pages::{progress_report, sheet};
pub use pointer::{Pointer, Probe};
pub use sheet::{Board, Sheet, cell};

/// Within a finger's reach, and 53 degrees wide.
const DISTANCE: f32 = 0.55;
const WIDTH: f32 = 0.55;
/// In radians: it hangs a little below the gaze, within these pitches.
const BELOW_GAZE: f32 = 0.08;
const PITCHES: [f32; 2] = [-1.2, 0.3];
/// It closes behind a player who has gone this far.
const LEFT_BEHIND: f32 = 2.5;
/// In m/s. Walking into the panel presses nothing.
const FASTEST_POKING: f32 = 0.3;
const REMARK_SECONDS: f32 = 3.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Panel {
    /// While it is open.
    pub board: Option<Board>,
    pub page: Page,
    pub pointers: Sides<Pointer>,
    pub aiming: Option<Aiming>,
    /// For a decoy, until it has been placed.
    #[serde(default)]
    pub act: Act,
    /// Why the last order was refused, and for how much longer that shows.
    pub remark: Option<(Denial, f32)>,
    swipe: Swipe,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Page {
    #[default]
    Items,
    Drone,
    Mission,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Page(Page),
    Close,
    Supply(ItemKind),
    Order(DroneOrder),
    Return,
    Pause,
}

/// It comes before all else that a trigger can mean.
pub fn work(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    let (panel, player) = (&mut state.panels[index], &mut state.players[index]);
    if !player.is_acting() {
        (panel.pointers, panel.swipe) = Default::default();
        return;
    }
    panel.remark.take_if(|(_, seconds)| count_down(seconds));
    panel.open_or_close(player, stage, log);
    aiming::point_out(state, index, stage, log);
    for hand in Side::BOTH {
        let (panel, player) = (&mut state.panels[index], &mut state.players[index]);
        let Some(board) = panel.board else { return };
        let click = panel.pointers[hand].update(&board, probe(player, hand));
        if panel.pointers[hand].is_pressing() {
            player.controls.trigger[hand].capture();
        }
        let Some(place) = click else { continue };
        if let Some((tile, choice)) = sheet(state, index, stage).button_at(place) {
            log.push(
                EventKind::PanelClick { button: tile.label.to_lowercase(), hand },
                board.point(place),
            );
            choose(choice, hand, state, index, stage, log);
        }
    }
}

fn probe(player: &Player, side: Side) -> Option<Probe> {
    let (hand, trigger) = (&player.hands[side], player.controls.trigger[side].is_really_down());
    let can_poke = hand.item.is_none() && player.velocity.length() < FASTEST_POKING;
    (player.tracking.hands[side].motion.is_continuous() && !hand.is_holding_on())
        .then(|| Probe::of_hand(hand.grip, hand.aim, can_poke, trigger))
}

fn choose(
    choice: Choice,
    hand: Side,
    state: &mut State,
    index: usize,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    let mut ask = |question| {
        let aiming = Aiming::begin(question, hand, state, index, stage, log);
        state.panels[index].aiming = aiming;
        aiming.is_some()
    };
    let is_done = match choice {
        Choice::Order(DroneOrder::Hack) => ask(Question::Hack),
        Choice::Order(DroneOrder::Distract) => ask(Question::Distract),
        Choice::Order(DroneOrder::Mirror) => ask(Question::Park),
        Choice::Order(DroneOrder::Decoy) => ask(Question::Act),
        Choice::Order(DroneOrder::Barrier) => {
            drone::order(Request::Barrier, state, index, stage, log)
        }
        Choice::Order(DroneOrder::Sonar) => drone::order(Request::Sonar, state, index, stage, log),
        Choice::Supply(kind) => drone::order(Request::Supply(kind), state, index, stage, log),
        Choice::Order(DroneOrder::Supply) => {
            state.panels[index].page = Page::Items;
            false
        }
        Choice::Page(page) => {
            state.panels[index].page = page;
            false
        }
        Choice::Return => {
            drone::call_back(state, index, stage, log);
            true
        }
        Choice::Pause => {
            state.players[index].paused = true;
            true
        }
        Choice::Close => true,
    };
    if is_done {
        state.panels[index].close(log);
    }
}

impl Panel {
    pub fn remark_on(&mut self, denial: Denial) {
        self.remark = Some((denial, REMARK_SECONDS));
    }

    /// Whether a hand is showing the drone something, or is on the panel.
    pub fn is_pointed_with(&self, side: Side) -> bool {
        self.pointers[side].at.is_some() || self.aiming.is_some_and(|aiming| aiming.hand == side)
    }

    fn open_or_close(&mut self, player: &mut Player, stage: &Stage, log: &mut Log<'_>) {
        let main = stage.rules_of(player.seat).settings.weapon_hand();
        let toward = if self.board.is_some() { main.other() } else { main };
        let swiped = self.swipe.update(player, main.other(), toward, &stage.rules.tuning.swipe);
        if swiped {
            player.controls.trigger[main.other()].capture();
        }
        let toggles = swiped || player.controls.panel.was_pressed();
        let head = player.head();
        match self.board {
            Some(board) if toggles || board.pose.position.distance(head.position) > LEFT_BEHIND => {
                self.close(log)
            }
            None if toggles => {
                let pitch =
                    (pitch_toward(head.forward()) - BELOW_GAZE).clamp(PITCHES[0], PITCHES[1]);
                let eye = Pose::new(player.eyes(&stage.solids), yaw_pitch(head.yaw(), pitch));
                let board = Board::before(eye, DISTANCE, WIDTH, &stage.solids);
                (self.board, self.aiming, self.remark) = (Some(board), None, None);
                log.push(EventKind::PanelOpen, board.pose.position);
            }
            _ => {}
        }
    }

    fn close(&mut self, log: &mut Log<'_>) {
        self.pointers = Sides::default();
        log.push(
            EventKind::PanelClose,
            self.board.take().map_or(Vec3::ZERO, |board| board.pose.position),
        );
    }
}

#[cfg(test)]
mod tests;
