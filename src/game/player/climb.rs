//! Hands that hold on, and the body that hangs from them.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::assisted::LEAP_SPEED;
use super::holds::{Purchase, hold_near};
use super::{Player, Surroundings};
use crate::game::event::{EventKind, Log};
use crate::game::items::Offer;
use crate::math::Side;

/// Letting go any slower is just letting go.
const WEAKEST_FLING: f32 = 1.0;
/// A leap catches a hold once it rises no faster than this.
const CATCHING_SPEED: f32 = 1.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Hold {
    /// Where the tracked hand should be in the world. The body moves to keep it there.
    anchor: Vec3,
    /// Where the hand is drawn.
    pub place: Vec3,
    pub inward: Option<Vec3>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Climb {
    pub leader: Side,
    /// The lowest that the feet have been: only a climb upward ends on a ledge.
    pub lowest: f32,
}

impl Player {
    pub(super) fn pull(&mut self, around: Surroundings<'_>, log: &mut Log<'_>) {
        let Some(Climb { leader, lowest }) = self.climbing else { return };
        let pulling_in = self.climb_by_stick(leader, around);
        let pulls = |side: Side| {
            let hand = &self.hands[side];
            let steady =
                self.tracking.hands[side].motion.is_continuous() && hand.regrip_seconds == 0.0;
            Some((side, hand.hold.filter(|_| steady)?.anchor))
        };
        let Some((side, anchor)) = pulls(leader).or_else(|| pulls(leader.other())) else {
            return self.anchor_holds_anew();
        };

        let before = self.body.feet;
        let wanted = anchor - self.tracked_hand(side);
        self.body.fly(wanted, Vec3::ZERO, around.terrain());
        // Stepping on to a sill by the feet must not wrench the view off the hold.
        self.stair_lag += (self.body.feet.y - before.y - wanted.y.max(0.0)).max(0.0);
        self.climbing = Some(Climb { leader, lowest: lowest.min(self.body.feet.y) });
        self.anchor_anew(side.other());

        let blocked = anchor - self.tracked_hand(side);
        if self.try_mantle_holding(side, blocked + pulling_in, around, log) {
            self.let_go_of_all(log);
        } else if blocked.length() > around.rules.tuning.climb.break_distance {
            self.let_go(side, log);
        }
    }

    pub(super) fn update_holds(&mut self, around: Surroundings<'_>, log: &mut Log<'_>) {
        self.is_leaping &= !self.body.grounded;
        if self.climbing.is_some()
            && around.rules.settings.uses_buttons()
            && self.controls.jump.was_pressed()
        {
            self.let_go_of_all(log);
            self.launch(Vec3::Y * LEAP_SPEED);
            self.is_leaping = true;
            return log.push(EventKind::Fling { speed: LEAP_SPEED }, self.neck());
        }
        // Taking first makes a handover within one step a handover, not a fling.
        for side in Side::BOTH {
            self.try_grab(side, around, log);
        }
        let leader = self.climbing.map_or(Side::Left, |climb| climb.leader);
        for side in [leader.other(), leader] {
            let hand = &self.hands[side];
            if hand.hold.is_none() {
                continue;
            } else if self.controls.is_closed(side) || hand.regrip_seconds > 0.0 {
                self.controls.spend_hand(side);
            } else if self.hands[side.other()].hold.is_some() {
                self.let_go(side, log);
            } else {
                self.fling(side, around, log);
            }
        }
    }

    fn try_grab(&mut self, side: Side, around: Surroundings<'_>, log: &mut Log<'_>) {
        let hand = &self.hands[side];
        let takes_item = matches!(hand.offer, Some(Offer::Near(_)));
        let closing = (self.controls.trigger[side].is_unspent() && !self.is_jumping_with(side))
            || (self.controls.squeeze[side].is_unspent() && !takes_item);
        let catches =
            self.is_leaping && self.controls.is_closed(side) && self.velocity.y < CATCHING_SPEED;
        let is_free =
            !hand.is_holding_on() && hand.item.is_none() && self.tracking.hands[side].tracked;
        if !(closing || catches) || !is_free || self.glide.is_some() {
            return;
        }
        let touched = hold_near(hand.grip.position, around.solids, &around.rules.tuning.climb);
        let touched = touched.map(|hold| Purchase { point: hand.grip.position, ..hold });
        let is_asked =
            catches || (self.controls.trigger[side].was_pressed() && hand.contact.touch.is_none());
        let pointed = || {
            (around.rules.settings.uses_buttons() && is_asked)
                .then(|| self.hold_pointed_at(side, around))?
        };
        let Some(Purchase { point: place, inward }) = touched.or_else(pointed) else { return };
        self.is_leaping = false;
        self.anchor_anew(side.other());
        self.hands[side].hold = Some(Hold { anchor: self.tracked_hand(side), place, inward });
        let lowest = self.climbing.map_or(self.body.feet.y, |climb| climb.lowest);
        self.climbing = Some(Climb { leader: side, lowest });
        self.velocity = Vec3::ZERO;
        log.push(EventKind::ClimbGrab { hand: side }, place);
    }

    fn fling(&mut self, side: Side, around: Surroundings<'_>, log: &mut Log<'_>) {
        let hand_velocity = self.tracking.hands[side].motion.velocity().unwrap_or_default();
        let velocity = -(Quat::from_rotation_y(self.rig_yaw) * hand_velocity)
            .clamp_length_max(around.rules.tuning.climb.fastest_fling);
        let mantled = self.try_mantle_leaving(side, velocity, around, log);
        self.let_go(side, log);
        if mantled || (self.body.grounded && velocity.length() < WEAKEST_FLING) {
            return;
        }
        self.launch(velocity);
        if velocity.length() >= WEAKEST_FLING {
            log.push(EventKind::Fling { speed: velocity.length() }, self.neck());
        }
    }

    fn let_go_of_all(&mut self, log: &mut Log<'_>) {
        Side::BOTH.into_iter().for_each(|side| self.let_go(side, log));
    }

    fn let_go(&mut self, side: Side, log: &mut Log<'_>) {
        let Some(hold) = self.hands[side].hold.take() else { return };
        log.push(EventKind::ClimbRelease { hand: side }, hold.place);
        let leader = side.other();
        let still_holding = self.climbing.filter(|_| self.hands[leader].hold.is_some());
        self.climbing = still_holding.map(|climb| Climb { leader, ..climb });
        if self.climbing.is_none() && !self.body.grounded {
            self.launch(Vec3::ZERO);
        }
    }

    pub(super) fn anchor_holds_anew(&mut self) {
        Side::BOTH.into_iter().for_each(|side| self.anchor_anew(side));
    }

    /// Takes the hand's present place as its anchor, so that it can lead without a jump.
    fn anchor_anew(&mut self, side: Side) {
        let anchor = self.tracked_hand(side);
        if let Some(hold) = &mut self.hands[side].hold {
            hold.anchor = anchor;
        }
    }

    fn tracked_hand(&self, side: Side) -> Vec3 {
        self.world_from_play() * self.tracking.hands[side].grip.position
    }
}
