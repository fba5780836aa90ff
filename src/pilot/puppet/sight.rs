//! What the puppet sees under the middle of its view.

use glam::Vec3;

use super::{LONGEST_ARM, Order};
use crate::content::level::ItemKind;
use crate::content::tuning::Climb;
use crate::game::Game;
use crate::game::fixtures::lamps::LampState;
use crate::game::fixtures::touch::Touch;
use crate::game::guards::ragdoll::LIMB_COUNT;
use crate::game::items::{Item, Place};
use crate::game::player::belt::Slot;
use crate::game::player::{Player, Purchase, hold_near};
use crate::math::{Pose, Side, segment_enters_ball};

const FURTHEST: f32 = 60.0;
const TAKING_RANGE: f32 = 2.8;
/// The crosshair may miss a thing by this much, and by this much more for each metre.
const TAKING_SLACK: (f32, f32) = (0.1, 0.05);
const USING_RANGE: f32 = 1.5;
const CLIMBING_RANGE: f32 = 1.2;
/// The sine of a pitch.
const STOOPING: f32 = -0.85;
const CLIMBING_SLACK: f32 = 0.25;

pub struct Sight<'a> {
    pub game: &'a Game,
    pub index: usize,
    pub player: &'a Player,
    /// The weapon hand.
    pub main: Side,
    pub spare: Side,
    pub play_from_world: Pose,
    /// In the world.
    pub eye: Pose,
}

impl<'a> Sight<'a> {
    pub fn new(game: &'a Game, index: usize, play_from_head: Pose) -> Self {
        let player = &game.state.players[index];
        let (world_from_play, main) =
            (player.world_from_play(), game.stage.rules.settings.weapon_hand());
        Self {
            game,
            index,
            player,
            main,
            spare: game.stage.rules.settings.spare_hand(),
            play_from_world: world_from_play.inverse(),
            eye: world_from_play * play_from_head,
        }
    }

    /// The first solid, target, guard, opponent, lamp, camera or mirror on the line of sight.
    pub fn point(&self) -> Vec3 {
        let (eye, Game { stage, state, .. }) = (self.eye.position, self.game);
        let solid =
            stage.solids.ray_where(eye, self.eye.forward(), FURTHEST, |hit| !hit.surface.glass);
        let end = solid.map_or(self.eye * (Vec3::NEG_Z * FURTHEST), |hit| hit.point);
        let targets = state.fixtures.targets.iter().filter_map(|target| target.entry(eye, end));
        let lamps = state.fixtures.lamps.iter().map(|lamp| lamp.lamp.position);
        let fittings =
            lamps.chain(state.cameras.iter().map(|camera| camera.pose(&stage.level).position));
        let fittings =
            fittings.filter_map(|centre| segment_enters_ball(eye, end, centre, LampState::RADIUS));
        let nearer = |a: Vec3, b: Vec3| if b.distance(eye) < a.distance(eye) { b } else { a };
        let mirrors = state
            .drones
            .iter()
            .filter_map(|drone| drone.mirror?.ray(eye, self.eye.forward(), FURTHEST));
        let others = targets.chain(self.foes_before(end)).chain(fittings);
        others.chain(mirrors.map(|hit| hit.point)).fold(end, nearer)
    }

    /// Where a line from the eye meets each guard and opponent.
    pub fn foes_before(&self, end: Vec3) -> impl Iterator<Item = Vec3> {
        let (eye, Game { stage, state, .. }) = (self.eye.position, self.game);
        let guards =
            state.guards.iter().filter_map(move |guard| Some(guard.wound_by(eye, end)?.at));
        let entry = move |it: &Player| it.entry(eye, end, stage.surroundings_of(it.seat));
        guards.chain(self.opponents().filter_map(entry))
    }

    /// Those that are alive.
    pub fn opponents(&self) -> impl Iterator<Item = &Player> {
        let state = &self.game.state;
        let is_a_foe =
            |it: &&Player| it.is_alive() && state.party.are_opponents(self.index, it.seat);
        state.players.iter().filter(is_a_foe)
    }

    pub fn is_panel_open(&self) -> bool {
        self.game.state.panels[self.index].board.is_some()
    }

    /// Where the crosshair is on the drone's panel.
    pub fn panel_point(&self) -> Option<Vec3> {
        let board = self.game.state.panels[self.index].board?;
        Some(board.point(board.meet(self.eye)?))
    }

    /// At the panel, or at something for the drone.
    pub fn is_pointing(&self) -> bool {
        self.panel_point().is_some() || self.game.state.panels[self.index].aiming.is_some()
    }

    /// The device, body or door under the crosshair and in reach, and where to put a hand to it.
    pub fn fitting(&self) -> Option<(Touch, Vec3)> {
        let (eye, Game { stage, state, .. }) = (self.eye.position, self.game);
        let is_under = |point: Vec3, slack: f32, range: f32| {
            let local = self.eye.inverse() * point;
            (0.0..range).contains(&-local.z)
                && local.truncate().length() <= slack
                && stage.solids.is_clear(eye, point)
        };
        let device = state.fixtures.devices.iter().enumerate().find_map(|(index, device)| {
            let front = device.position.move_towards(eye, device.radius() + 0.06);
            is_under(front, device.radius() + 0.15, USING_RANGE)
                .then_some((Touch::Device(index), front))
        });
        let body = || {
            state.guards.iter().enumerate().find_map(|(guard, body)| {
                let ragdoll = body.ragdoll.as_ref()?;
                let is_seen = (0..LIMB_COUNT)
                    .any(|limb| is_under(ragdoll.middle_of(limb), 0.3, TAKING_RANGE));
                let (limb, point) = ragdoll.nearest_limb(self.player.body.feet);
                is_seen.then_some((Touch::Body { guard, limb }, point + Vec3::Y * 0.2))
            })
        };
        let door = || {
            let hit = stage.solids.ray(eye, self.eye.forward(), USING_RANGE)?;
            let index =
                state.fixtures.doors.iter().position(|door| Some(door.entity) == hit.entity)?;
            Some((Touch::Door(index), hit.point + hit.normal * 0.08))
        };
        device.or_else(body).or_else(door)
    }

    pub fn is_one_handed(&self) -> bool {
        self.spare == self.main
    }

    pub fn drags_with(&self, side: Side) -> bool {
        self.player.hands[side].contact.dragged().is_some()
    }

    pub fn item(&self) -> Option<usize> {
        let miss = |item: &Item| {
            let local = self.eye.inverse() * item.pose.position;
            let (ahead, aside) = (-local.z, local.truncate().length());
            let is_under = (0.0..TAKING_RANGE).contains(&ahead)
                && aside <= TAKING_SLACK.0 + TAKING_SLACK.1 * ahead;
            let is_visible = || {
                self.game
                    .stage
                    .solids
                    .is_clear(self.eye.position, item.pose.position + Vec3::Y * 0.03)
            };
            let is_free = item.lies_about() || self.game.state.is_held_out_to(self.index, item);
            (is_free && is_under && is_visible()).then_some(aside)
        };
        let items = self
            .game
            .state
            .items
            .iter()
            .enumerate()
            .filter_map(|(index, item)| Some((index, miss(item)?)));
        items.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    pub fn hold(&self) -> Option<Purchase> {
        let (solids, tuning) = (&self.game.stage.solids, &self.game.stage.rules.tuning.climb);
        // Looking steeply down, the range takes in the edge at the feet.
        let stooping = (self.eye.position.y - self.player.body.feet.y) / -self.eye.forward().y;
        let range = if self.eye.forward().y < STOOPING {
            stooping.max(CLIMBING_RANGE)
        } else {
            CLIMBING_RANGE
        };
        let end = solids.reach(self.eye.position, self.eye * (Vec3::NEG_Z * range), 0.03);
        let generous = Climb { reach: CLIMBING_SLACK, ..tuning.clone() };
        [1.0, 0.8, 0.6, 0.4]
            .into_iter()
            .find_map(|along| hold_near(self.eye.position.lerp(end, along), solids, &generous))
    }

    pub fn is_underfoot(&self, hold: Vec3) -> bool {
        self.player.body.grounded && hold.y < self.player.body.feet.y + 0.1
    }

    /// A site that still needs a bomb, within reach of an outstretched arm.
    pub fn bomb_site(&self) -> Option<Vec3> {
        let mut sites = self
            .game
            .state
            .mission
            .open_sites
            .iter()
            .map(|&site| self.game.stage.level.entities[site].pose.position);
        sites.find(|site| {
            site.distance(self.eye.position)
                < LONGEST_ARM + 0.9 * self.game.stage.rules.tuning.bomb.reach
        })
    }

    pub fn held(&self, side: Side) -> Option<&'a Item> {
        self.game.state.held(self.index, side)
    }

    /// Where an item would be stowed, if there is room for it.
    pub fn slot_for(&self, item: &Item) -> Option<Slot> {
        self.game.state.free_slots(self.index, item.kind).next()
    }

    pub fn has_cylinder_to_close(&self) -> bool {
        let cylinder = self.held(self.main).and_then(|item| item.cylinder);
        cylinder.is_some_and(|cylinder| cylinder.is_open() && cylinder.live_rounds() > 0)
    }

    /// What a click means, where it is not the trigger.
    pub fn click_order(&self) -> Option<Order> {
        match self.held(self.main)?.kind {
            ItemKind::Prop { .. } => Some(Order::Throw),
            ItemKind::Knife => Some(Order::Stab),
            _ => None,
        }
    }

    /// Each thing that the player wears, with its number and its slot.
    pub fn worn(&self) -> impl Iterator<Item = (usize, &'a Item, Slot)> {
        self.game.state.items.iter().enumerate().filter_map(|(index, item)| match item.place {
            Place::Stowed { player, slot } if player == self.index => Some((index, item, slot)),
            _ => None,
        })
    }
}
