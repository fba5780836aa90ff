//! Presses and releases, from one step's held controls and the last's.

use serde::{Deserialize, Serialize};

use crate::input::{InputFrame, latch};
use crate::math::{Side, Sides};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Button {
    level: i8,
    before: i8,
    /// This press has been used for something, and means nothing else until it ends.
    spent: bool,
    /// The panel has this press, and to all else it reads as up.
    captured: bool,
}

impl Button {
    pub fn is_down(self) -> bool {
        self.is_really_down() && !self.captured
    }

    pub fn is_really_down(self) -> bool {
        self.level != 0
    }

    pub fn is_free_or_captured(self) -> bool {
        self.is_unspent() || self.captured
    }

    pub fn capture(&mut self) {
        self.captured = self.is_really_down();
    }

    pub fn was_pressed(self) -> bool {
        self.is_down() && self.level != self.before
    }

    pub fn is_unspent(self) -> bool {
        self.is_down() && !self.spent
    }

    /// Which way an axis is pushed: -1, 0 or 1.
    pub fn sign(self) -> f32 {
        f32::from(self.level)
    }

    pub fn spend(&mut self) {
        self.spent = self.is_down();
    }

    fn update(&mut self, value: impl Into<f32>, counts: bool) {
        let level = latch(value.into(), self.level);
        self.before = if counts { self.level } else { level };
        self.level = level;
        self.spent &= level != 0;
        self.captured &= level != 0;
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    pub trigger: Sides<Button>,
    pub squeeze: Sides<Button>,
    pub teleport: Sides<Button>,
    pub walk: glam::Vec2,
    pub turn: Button,
    pub dash: Button,
    pub jump: Button,
    pub crouch: Button,
    pub reload: Button,
    pub panel: Button,
    pub pause: Button,
    pub restart: Button,
    pub checkpoint: Button,
    pub recentre: Button,
    unfocused: bool,
}

impl Controls {
    pub fn update(&mut self, input: &InputFrame) {
        self.recentre.update(input.recentre, true);
        self.checkpoint.update(input.checkpoint, true);
        self.restart.update(input.restart, true);
        // The click that closes a dashboard is not a press in the game.
        let counts = !std::mem::replace(&mut self.unfocused, !input.focused);
        if self.unfocused {
            return;
        }
        for side in Side::BOTH {
            let hand = &input.hands[side];
            self.trigger[side].update(hand.trigger, counts);
            self.squeeze[side].update(hand.squeeze, counts);
            self.teleport[side].update(hand.teleport, counts);
        }
        self.walk = input.walk;
        self.turn.update(input.turn, counts);
        self.dash.update(input.dash, counts);
        self.jump.update(input.jump, counts);
        self.crouch.update(input.crouch, counts);
        self.reload.update(input.reload, counts);
        self.panel.update(input.panel, counts);
        self.pause.update(input.pause, counts);
    }

    /// Whether a hand is closed, by either its trigger or its grip.
    pub fn is_closed(&self, side: Side) -> bool {
        self.trigger[side].is_down() || self.squeeze[side].is_down()
    }

    /// Uses up the presses of both a hand's trigger and its grip.
    pub fn spend_hand(&mut self, side: Side) {
        self.trigger[side].spend();
        self.squeeze[side].spend();
    }

    pub fn has_focus(&self) -> bool {
        !self.unfocused
    }
}
