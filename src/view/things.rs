//! Items, and how they move in ways that play does not depend on.

use std::f32::consts::TAU;

use glam::{Mat4, Quat, Vec3};

use super::hands::Hands;
use super::{CLOCK_WRAP_SECONDS, LONGEST_BLENDED_MOVE, Moment, comrades, palette, shells};
use crate::content::kit::Piece;
use crate::content::level::{ItemKind, Rounds};
use crate::game::Game;
use crate::game::event::{Event, EventKind};
use crate::game::items::{Item, Place, held_pose};
use crate::game::player::Player;
use crate::game::weapons::launcher::Lob;
use crate::game::weapons::revolver::{self, CHAMBERS, Chamber, Cylinder};
use crate::math::{Pose, Side, Sides, approach, wrap_angle};
use crate::scene::{Part, Scene};

const CHAMBER_CIRCLE_RADIUS: f32 = 0.016;
/// The cylinder swings about a pin this far below its axis.
const CRANE: Vec3 = Vec3::new(0.0, -0.038, 0.0);
const HAMMER: Vec3 = Vec3::new(0.0, -0.008, 0.0);
const SWING_SECONDS: f32 = 0.08;
const VIEW_KICK: f32 = 0.03;
const PULL_SECONDS: f32 = 0.15;

pub struct Things {
    looks: Vec<Look>,
    /// A clock for things that pulse.
    pub seconds: f32,
}

#[derive(Clone, Copy, Default)]
struct Look {
    drawn: Pose,
    was_held: bool,
    /// How much of its flight into the hand is left, and where that began.
    arriving: f32,
    taken_from: Pose,
    /// How far open, -1 to 1: positive is to the left.
    swing: f32,
    turned: f32,
    /// How much of the last shot's kick is left, and how hard it was.
    recoil: f32,
    strength: f32,
}

impl Things {
    pub fn new(game: &Game) -> Self {
        Self {
            looks: game
                .state
                .items
                .iter()
                .map(|item| Look { drawn: item.pose, ..Look::default() })
                .collect(),
            seconds: 0.0,
        }
    }

    pub fn react(&mut self, event: &Event, game: &Game) {
        if let (EventKind::Shot { hand, .. }, Some(player)) = (&event.kind, event.player)
            && let Some(gun) =
                game.state.players[player].hands[*hand].item.filter(|&gun| gun < self.looks.len())
        {
            let is_braced = game.state.players[player].hands[*hand].brace.is_held;
            let strength = if game.state.items[gun].kind == ItemKind::Shotgun && !is_braced {
                1.8
            } else {
                1.0
            };
            (self.looks[gun].recoil, self.looks[gun].strength) = (1.0, strength);
        }
    }

    /// In radians, upward.
    pub fn view_kick(&self, player: &Player) -> f32 {
        player
            .hands
            .iter()
            .filter_map(|hand| Some(self.looks.get(hand.item?)?.kick() * VIEW_KICK))
            .sum()
    }

    /// Returns where the item in each of the player's hands was drawn.
    pub fn draw(
        &mut self,
        scene: &mut Scene,
        game: &Game,
        local: usize,
        hands: &Hands,
        before: &[Pose],
        moment: Moment<'_>,
    ) -> Sides<Option<Pose>> {
        self.seconds = (self.seconds + moment.seconds) % CLOCK_WRAP_SECONDS;
        self.looks.resize(game.state.items.len(), Look::default());
        let offers = &game.state.players[local].hands;
        let mut held = Sides::<Option<Pose>>::default();
        for (index, (item, look)) in game.state.items.iter().zip(&mut self.looks).enumerate() {
            let pose = match item.place {
                Place::UsedUp => continue,
                _ if item.wearer().is_some_and(|wearer| {
                    wearer != local
                        && !comrades::is_shown(&game.state.players[wearer], scene.head.position)
                }) =>
                {
                    continue;
                }
                Place::Held { player, side } if player == local && !item.kind.is_mounted() => {
                    *held[side].insert(
                        look.kicked(held_pose(item.kind, hands.grips[side], hands.aims[side]))
                            * in_hand(item.kind, side),
                    )
                }
                Place::Stowed { player, slot } if player == local => {
                    let pose =
                        hands.world_from_belt * slot.belt_from_slot(&game.stage.rules.settings);
                    Pose {
                        position: pose
                            .position
                            .with_y(pose.position.y.max(item.pose.position.y - 0.05)),
                        ..pose
                    }
                }
                _ => match before.get(index).filter(|before| {
                    before.position.distance(item.pose.position) < LONGEST_BLENDED_MOVE
                }) {
                    Some(before) => before.lerp(item.pose, moment.blend),
                    None => item.pose,
                },
            };
            look.animate(item, pose, moment.seconds);
            let first = scene.instances.len();
            if item.magazine.is_some() {
                let is_aimed = matches!(
                    (item.kind, item.place),
                    (ItemKind::Launcher { mounted: false }, Place::Held { .. })
                );
                let barrel = is_aimed.then(|| {
                    Lob::plan(pose.position, pose, false, &game.state, &game.stage).direction
                });
                shells::draw_item(scene, game, item, look.drawn, barrel);
            }
            draw_item(scene, game, item, look, self.seconds);
            let is_offered =
                offers.iter().any(|hand| hand.offer.is_some_and(|offer| offer.item() == index));
            if is_offered || moment.highlight == Some(index) {
                scene.instances[first..]
                    .iter_mut()
                    .for_each(|part| part.highlight = palette::GO * 0.6);
            }
        }
        held
    }
}

/// Where the fingers have it. A bomb is held by its side, with its face to the player.
fn in_hand(kind: ItemKind, side: Side) -> Pose {
    let at = |x: f32, y, z| Vec3::new(x * side.sign(), y, z);
    match kind {
        ItemKind::Bomb => Pose::turned(at(-0.085, 0.0, -0.02), TAU / 2.0),
        ItemKind::Prop { .. } => Pose::at(at(-0.034, -0.006, -0.02)),
        ItemKind::Loader(_) | ItemKind::Round(_) | ItemKind::Shells(_) => {
            Pose::at(at(-0.02, 0.01, -0.055))
        }
        _ => Pose::default(),
    }
}

impl Look {
    fn kick(&self) -> f32 {
        self.recoil * self.recoil * self.strength
    }

    fn kicked(&self, pose: Pose) -> Pose {
        let kick = self.kick();
        let about_wrist = Pose::at(revolver::HANDLE);
        pose * about_wrist
            * Pose::new(Vec3::Z * 0.025 * kick, Quat::from_rotation_x(0.3 * kick))
            * about_wrist.inverse()
    }

    fn animate(&mut self, item: &Item, pose: Pose, seconds: f32) {
        let holder = if let Place::Held { side, .. } = item.place { Some(side) } else { None };
        if holder.is_some() && !self.was_held {
            (self.arriving, self.taken_from) = (1.0, self.drawn);
        }
        self.was_held = holder.is_some();
        self.arriving = approach(self.arriving, 0.0, seconds / PULL_SECONDS);
        self.drawn = pose.lerp(self.taken_from, self.arriving * self.arriving);
        self.recoil = approach(self.recoil, 0.0, seconds * 5.0);
        if let Some(cylinder) = item.cylinder {
            let open = if cylinder.is_open() { holder.unwrap_or(Side::Right).sign() } else { 0.0 };
            self.swing = approach(self.swing, open, seconds / SWING_SECONDS);
            let behind = wrap_angle(TAU * cylinder.top as f32 / CHAMBERS as f32 - self.turned);
            self.turned = wrap_angle(self.turned + approach(0.0, behind, seconds * 12.0));
        }
    }
}

fn draw_item(scene: &mut Scene, game: &Game, item: &Item, look: &Look, seconds: f32) {
    let matrix = look.drawn.matrix();
    match (item.kind, item.cylinder) {
        (_, Some(cylinder)) => draw_revolver(scene, look, &cylinder),
        (ItemKind::Loader(rounds), _) => {
            scene.place(Piece::Loader.into(), matrix);
            draw_rounds(scene, matrix, &[Chamber::Loaded(rounds); CHAMBERS]);
        }
        (ItemKind::Round(rounds) | ItemKind::Revolver(rounds), _) => {
            scene.place(round(rounds).into(), matrix);
        }
        (ItemKind::Bomb, _) => {
            let is_live = item.place == Place::Planted || item.arming_seconds > 0.0;
            let pulse = 0.6 + 0.4 * (seconds * TAU * 2.0).sin();
            scene.place(Piece::Bomb.into(), matrix);
            scene.place(Piece::BombLight.into(), matrix).glow_tint =
                if is_live { palette::STOP * pulse } else { palette::GO * 0.5 };
        }
        (ItemKind::Shotgun | ItemKind::Launcher { .. } | ItemKind::Shells(_), _) => {}
        (ItemKind::Knife, _) => _ = scene.place(Piece::Knife.into(), matrix),
        (ItemKind::Prop { .. }, _) => {
            let Some(entity) = item.entity else { return };
            let placed = game.stage.level.entities[entity].pose;
            scene.place(Part::Level(entity), (look.drawn * placed.inverse()).matrix());
        }
    }
}

fn draw_revolver(scene: &mut Scene, look: &Look, cylinder: &Cylinder) {
    let gun = look.drawn.matrix();
    scene.place(Piece::RevolverFrame.into(), gun);
    let cocked = 0.45 * (1.0 - look.recoil) * f32::from(cylinder.next_round().is_some());
    scene.place(
        Piece::RevolverHammer.into(),
        gun * Mat4::from_rotation_translation(Quat::from_rotation_x(cocked), HAMMER),
    );
    let swung = Quat::from_rotation_z(look.swing * 1.45) * -CRANE;
    let drum = gun
        * Mat4::from_rotation_translation(
            Quat::from_rotation_z(look.turned),
            revolver::CYLINDER + CRANE + swung,
        );
    scene.place(Piece::RevolverCylinder.into(), drum);
    draw_rounds(scene, drum, &cylinder.chambers);
}

fn draw_rounds(scene: &mut Scene, world_from_drum: Mat4, chambers: &[Chamber; CHAMBERS]) {
    for (index, chamber) in chambers.iter().enumerate() {
        let piece = match *chamber {
            Chamber::Empty => continue,
            Chamber::Spent => Piece::RoundSpent,
            Chamber::Loaded(rounds) => round(rounds),
        };
        let offset = Quat::from_rotation_z(-TAU * index as f32 / CHAMBERS as f32)
            * Vec3::Y
            * CHAMBER_CIRCLE_RADIUS;
        scene.place(piece.into(), world_from_drum * Mat4::from_translation(offset));
    }
}

fn round(rounds: Rounds) -> Piece {
    match rounds {
        Rounds::Plain => Piece::RoundPlain,
        Rounds::Ricochet => Piece::RoundRicochet,
    }
}
