//! How the pilot fights: it stands, turns to the nearest enemy in sight, and aims for the head.

use glam::{Vec2, Vec3};

use super::puppet::Order;
use super::{Move, Pilot};
use crate::content::level::{ItemKind, Rounds};
use crate::game::Game;
use crate::game::drone::{Request, vet};
use crate::game::guards::Guard;
use crate::game::guards::mind::Alertness;
use crate::game::items::Item;
use crate::input::{STEP_SECONDS, count_down};

const RANGE: f32 = 18.0;
/// As long as a good player takes, once on target, and between shots.
const AIMING_SECONDS: f32 = 0.3;
const RECOVERY_SECONDS: f32 = 0.4;
/// In radians.
const ON_TARGET: f32 = 0.03;
/// No head moves further than this in a step.
const SAME_HEAD: f32 = 0.2;
/// For one shot.
const MOST_EDGING_SECONDS: f32 = 0.4;

#[derive(Default)]
pub struct Gunfight {
    aimed_seconds: f32,
    recovering: f32,
    target: Option<Vec3>,
    edging_seconds: f32,
}

impl Pilot {
    /// In a lull with no loader left, it has the drone make one.
    pub(super) fn restock(&mut self, game: &Game) {
        use Move::{Button, Do, Fire, Offered, Wait};
        let Game { stage, state, .. } = game;
        let sight = self.puppet.sight(game);
        let is_loader = |item: &Item| matches!(item.kind, ItemKind::Loader(_));
        let is_a_threat = |guard: &Guard| {
            guard.is_alive()
                && guard.mind.alertness >= Alertness::Searching
                && guard.eye().distance(sight.eye.position) < RANGE / 2.0
        };
        let supply = Request::Supply(ItemKind::Loader(Rounds::Plain));
        if self.gunfight.is_none()
            || !matches!(self.route.front(), Some(Move::Walk(..)))
            || state.mission.fuse.is_some()
            || sight.worn().any(|(_, item, _)| is_loader(item))
            || sight.held(sight.spare).is_some_and(is_loader)
            || state.guards.iter().any(is_a_threat)
            || vet(supply, state, stage.local, stage).is_err()
        {
            return;
        }
        let order = [Do(Order::Panel), Button("Items"), Fire, Button("Loader"), Fire];
        // An order that went wrong has left the panel open, and perhaps out of reach.
        let closing = sight.is_panel_open().then_some([Do(Order::Panel), Wait(0.2)]);
        let moves = closing.into_iter().flatten().chain(order).chain([Offered, Do(Order::Take)]);
        moves.rev().for_each(|step| self.route.push_front(step));
    }

    /// Returns whether the fight has this step.
    pub(super) fn defend(&mut self, current: Move, game: &Game) -> bool {
        let sight = self.puppet.sight(game);
        let cylinder = sight.held(sight.main).and_then(|item| item.cylinder);
        let may_stop = matches!(current, Move::Walk(..) | Move::Wait(_));
        let Some((fight, cylinder)) = self.gunfight.as_mut().zip(cylinder).filter(|_| may_stop)
        else {
            return false;
        };
        if self.puppet.is_busy() {
            return true;
        }
        if cylinder.is_open() {
            let has_loader =
                sight.worn().any(|(_, item, _)| matches!(item.kind, ItemKind::Loader(_)));
            let can_reload = has_loader || cylinder.live_rounds() > 0;
            self.intent.order = can_reload.then_some(Order::Reload);
            return can_reload;
        }
        let eye = sight.eye.position;
        let (Game { state, stage, .. }, own) = (game, game.stage.local);
        let guards =
            state.guards.iter().filter(|guard| guard.is_alive() && !state.party.defends(own));
        let opponents = sight.opponents().map(|it| it.neck() - Vec3::Y * 0.3);
        let heads = guards.map(Guard::eye).chain(opponents);
        let gun = sight.player.hands[sight.main].aim.position;
        // Turning to an enemy can put the gun behind a corner. It then edges out, and keeps its target.
        let kept = fight.target.filter(|_| fight.edging_seconds < MOST_EDGING_SECONDS);
        let is_kept = |head: Vec3| kept.is_some_and(|kept| kept.distance(head) < SAME_HEAD);
        let in_sight = heads.filter(|&head| {
            head.distance(eye) < RANGE
                && stage.solids.is_clear(eye, head)
                && (is_kept(head) || stage.solids.is_clear(gun, head))
        });
        let is_ready = count_down(&mut fight.recovering);
        fight.target = in_sight.min_by(|a, b| a.distance(eye).total_cmp(&b.distance(eye)));
        let Some(head) = fight.target else { return false };
        let has_a_line = stage.solids.is_clear(gun, head);
        if !has_a_line {
            self.intent.walk = Vec2::X * -sight.main.sign();
            fight.edging_seconds += STEP_SECONDS;
        }
        let is_on_target = has_a_line && sight.eye.forward().angle_between(head - eye) < ON_TARGET;
        fight.aimed_seconds =
            if is_on_target && is_ready { fight.aimed_seconds + STEP_SECONDS } else { 0.0 };
        if fight.aimed_seconds >= AIMING_SECONDS {
            self.intent.primary = true;
            (fight.recovering, fight.edging_seconds) = (RECOVERY_SECONDS, 0.0);
        }
        self.look_at(head, game);
        true
    }
}
