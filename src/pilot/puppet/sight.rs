//! What the puppet sees under the middle of its view.

use glam::Vec3;

use super::LONGEST_ARM;
use crate::content::level::ItemKind;
use crate::content::tuning::Climb;
use crate::game::Game;
use crate::game::items::{Item, Place};
use crate::game::player::belt::Slot;
use crate::game::player::{Player, Purchase, hold_near};
use crate::math::{Pose, Side};

const FURTHEST: f32 = 60.0;
const TAKING_RANGE: f32 = 2.8;
/// The crosshair may miss a thing by this much, and by this much more for each metre.
const TAKING_SLACK: (f32, f32) = (0.1, 0.05);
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
            play_from_world: world_from_play.inverse(),
            eye: world_from_play * play_from_head,
        }
    }

    /// The first solid or target on the line of sight.
    pub fn point(&self) -> Vec3 {
        let far = self.eye * (Vec3::NEG_Z * FURTHEST);
        let solid = self.game.stage.solids.reach(self.eye.position, far, 0.0);
        let targets = self.game.state.fixtures.targets.iter();
        targets.fold(solid, |nearest, target| {
            target.entry(self.eye.position, nearest).unwrap_or(nearest)
        })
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
            (item.lies_about() && is_under && is_visible()).then_some(aside)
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

    pub fn has_cylinder_to_close(&self) -> bool {
        let cylinder = self.held(self.main).and_then(|item| item.cylinder);
        cylinder.is_some_and(|cylinder| cylinder.is_open() && cylinder.live_rounds() > 0)
    }

    pub fn holds_prop(&self) -> bool {
        self.held(self.main).is_some_and(|item| matches!(item.kind, ItemKind::Prop { .. }))
    }

    /// Each thing that the player wears, with its number and its slot.
    pub fn worn(&self) -> impl Iterator<Item = (usize, &'a Item, Slot)> {
        self.game.state.items.iter().enumerate().filter_map(|(index, item)| match item.place {
            Place::Stowed { player, slot } if player == self.index => Some((index, item, slot)),
            _ => None,
        })
    }
}
