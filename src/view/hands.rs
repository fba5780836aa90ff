//! The player's own hands and belt, from the newest poses so that they never lag.

use glam::{Quat, Vec3};

use super::gloves::{Gesture, Gloves};
use super::{Moment, palette};
use crate::content::kit::Piece;
use crate::content::level::ItemKind;
use crate::game::Game;
use crate::game::items::slot_at_hand;
use crate::game::player::{Player, hold_near};
use crate::game::weapons::{revolver, shotgun};
use crate::input::{HANDLE_DEGREES, InputFrame};
use crate::math::{Pose, Side, Sides};
use crate::scene::Scene;

pub struct Hands {
    pub grips: Sides<Pose>,
    pub aims: Sides<Pose>,
    pub world_from_belt: Pose,
}

fn pitched(degrees: f32) -> Pose {
    Pose::new(Vec3::ZERO, Quat::from_rotation_x(degrees.to_radians()))
}

impl Hands {
    pub fn newest(
        player: &Player,
        input: &InputFrame,
        world_from_play: Pose,
        play_from_head: Pose,
    ) -> Self {
        let grips = Sides::from_fn(|side| {
            let tracked =
                input.hands[side].grip.map_or(player.tracking.hands[side].grip, Pose::normalized);
            let (grip, hand) = (world_from_play * tracked, &player.hands[side]);
            Pose {
                position: hand.hold.map_or(grip.position + hand.deflection, |hold| hold.place),
                ..grip
            }
        });
        let aims = Sides::from_fn(|side| {
            let braced = Pose::new(Vec3::ZERO, player.hands[side].brace.turn);
            grips[side] * player.tracking.hands[side].grip_from_aim * braced
        });
        Self {
            grips,
            aims,
            world_from_belt: world_from_play * player.play_from_belt(play_from_head),
        }
    }

    /// `held` is where each hand's item was drawn.
    pub fn draw(
        &self,
        scene: &mut Scene,
        game: &Game,
        index: usize,
        (gloves, held): (&mut Gloves, Sides<Option<Pose>>),
        moment: Moment<'_>,
    ) {
        let player = &game.state.players[index];
        for side in Side::BOTH.into_iter().filter(|&side| player.tracking.hands[side].seen) {
            let hand = &player.hands[side];
            let is_closed =
                hand.hold.is_some() || hand.item.is_some() || player.controls.is_closed(side);
            let (kind, input) =
                (game.state.held(index, side).map(|item| item.kind), moment.input.hands[side]);
            let usual = match hand.hold.is_some() || hand.contact.grasp.is_some() {
                true => Gesture::FIST,
                false => Gesture::of(kind, input.trigger, input.squeeze),
            };
            let (gesture, pose) = match held[side] {
                Some(gun) if hand.armed => (usual, gun * Pose::at(revolver::HANDLE)),
                Some(knife) if kind == Some(ItemKind::Knife) => {
                    (usual, knife * pitched(-HANDLE_DEGREES))
                }
                None if let Some(gun) =
                    held[side.other()].filter(|_| player.hands[side.other()].brace.is_held) =>
                {
                    let grip = gun * Pose::at(shotgun::FOREGRIP) * pitched(-HANDLE_DEGREES);
                    (Gesture::FIST, grip * Pose::turned(Vec3::ZERO, side.sign()))
                }
                _ => (usual, self.knuckles(player, side)),
            };
            let can_climb = || {
                hold_near(hand.grip.position, &game.stage.solids, &game.stage.rules.tuning.climb)
                    .is_some()
            };
            let glove = gloves.draw(scene, side, pose, gesture, moment.seconds);
            if !is_closed && can_climb() {
                glove.highlight = palette::HOLD * 0.7;
            } else if !is_closed && hand.contact.touch.is_some() {
                glove.highlight = palette::GO * 0.5;
            }
            self.draw_free_slots(scene, game, index, side);
        }
    }

    pub fn knuckles(&self, player: &Player, side: Side) -> Pose {
        Self::knuckles_at(self.grips[side], player, side)
    }

    /// Without an aim pose of its own, as in most pose CSV, the grip is taken to point.
    pub fn knuckles_at(grip: Pose, player: &Player, side: Side) -> Pose {
        let points = player.tracking.hands[side].grip_from_aim.rotation.is_near_identity();
        grip * pitched(if points { 0.0 } else { -HANDLE_DEGREES })
    }

    /// Shows where the thing in a hand could go, and lights the place that would take it now.
    fn draw_free_slots(&self, scene: &mut Scene, game: &Game, index: usize, side: Side) {
        let Some(item) = game.state.held(index, side) else { return };
        let at_hand = slot_at_hand(&game.state, index, side, &game.stage);
        for slot in game.state.free_slots(index, item.kind) {
            let pose = self.world_from_belt * slot.belt_from_slot(&game.stage.rules.settings);
            let brightness = if at_hand == Some(slot) { 1.5 } else { 0.15 };
            scene.place(Piece::Holster.into(), pose.matrix()).highlight = palette::GO * brightness;
        }
    }
}
