//! The other players: their bodies, their names, and what they point out.

use glam::{Mat4, Vec3};

use super::body::Suit;
use super::gloves::{Gesture, Gloves};
use super::hands::Hands;
use super::palette::{self, ink};
use super::shapes::ring;
use super::{LONGEST_BLENDED_MOVE, Moment, marks};
use crate::content::kit::Piece;
use crate::game::Game;
use crate::game::items::held_pose;
use crate::game::party::markers::Marker;
use crate::game::player::{Form, Player};
use crate::game::weapons::revolver;
use crate::math::{Pose, Side, plan_distance, progress};
use crate::scene::{Scene, Shadow};

/// Players pass through each other, and nobody wants to see the inside of a helmet.
const PERSONAL_SPACE: f32 = 0.45;
const RIM: f32 = 0.12;

#[derive(Default)]
pub struct Comrades {
    /// By seat, with where the head was one step ago.
    looks: Vec<(Gloves, Vec3)>,
}

/// Whether another player's body is drawn, and what they wear with it.
pub fn is_shown(player: &Player, eyes: Vec3) -> bool {
    let head = player.head().position;
    let is_in_the_way = plan_distance(head, eyes) < PERSONAL_SPACE
        && (player.body.feet.y..head.y + 0.7).contains(&eyes.y);
    player.form == Form::Body && !is_in_the_way
}

impl Comrades {
    pub fn before_step(&mut self, game: &Game) {
        self.looks.resize_with(game.state.party.seats.len(), || (Gloves::new(), Vec3::ZERO));
        let heads = game.state.bodies.iter().map(|posed| posed.head.position);
        self.looks.iter_mut().zip(heads).for_each(|(look, head)| look.1 = head);
    }

    pub fn draw(&mut self, scene: &mut Scene, game: &Game, suit: &Suit, moment: Moment<'_>) {
        let Game { state, stage, .. } = game;
        for ((gloves, before), player) in self.looks.iter_mut().zip(&state.players) {
            if player.seat == stage.local || !is_shown(player, scene.head.position) {
                continue;
            }
            let (posed, first) = (&state.bodies[player.seat], scene.instances.len());
            let moved =
                Some(*before - posed.head.position).filter(|it| it.length() < LONGEST_BLENDED_MOVE);
            let lag = moved.unwrap_or_default() * (1.0 - moment.blend);
            let eye_height = stage.rules_of(player.seat).settings.player.eye_height;
            suit.place(scene, &posed.figure.joints, eye_height, posed.head.position, lag);
            scene.place(Piece::Helmet.into(), posed.head.moved(lag).matrix());
            let trunk = first..scene.instances.len();
            draw_gloves(scene, game, player, (gloves, lag), moment.seconds);

            let is_friend = !state.party.are_opponents(stage.local, player.seat);
            let colour = if is_friend { palette::FRIEND } else { palette::FOE };
            for part in &mut scene.instances[first..] {
                part.glow_tint = colour * if player.is_alive() { 1.0 } else { 0.15 };
                (part.highlight, part.shadow) = (colour * RIM, Shadow::Moving);
            }
            let is_hidden = !stage.solids.is_clear(scene.head.position, posed.head.position);
            for part in trunk.filter(|_| is_friend && is_hidden) {
                let outline = scene.instances[part].outline(colour * 0.5);
                scene.instances.push(outline);
            }
        }
    }
}

fn draw_gloves(
    scene: &mut Scene,
    game: &Game,
    player: &Player,
    (gloves, lag): (&mut Gloves, Vec3),
    seconds: f32,
) {
    let posed = &game.state.bodies[player.seat];
    for side in Side::BOTH {
        let Some(grip) = posed.grips[side] else { continue };
        let (hand, held) = (&player.hands[side], game.state.held(player.seat, side));
        let pose = match held.filter(|_| hand.armed) {
            Some(gun) => held_pose(gun.kind, grip, hand.aim) * Pose::at(revolver::HANDLE),
            None => Hands::knuckles_at(grip, player, side),
        };
        let [trigger, squeeze] = [player.controls.trigger[side], player.controls.squeeze[side]]
            .map(|it| it.is_down().into());
        let gesture = Gesture::of(held.map(|item| item.kind), trigger, squeeze);
        gloves.draw(scene, side, pose.moved(lag), gesture, seconds);
    }
}

/// Over friends, what they have pointed at, and the bomb in a match. These show through walls.
pub fn draw_labels(scene: &mut Scene, Game { state, stage, .. }: &Game) {
    for index in state.side_of(stage.local) {
        let Some(seat) = state.party.seats.get(index) else { continue };
        seat.marker.iter().for_each(|marker| draw_marker(scene, marker));
        let player = &state.players[index];
        let head = match player.form {
            _ if index == stage.local => continue,
            Form::Drone => state.drones[index].flight.position,
            _ if is_shown(player, scene.head.position) => state.bodies[index].head.position,
            _ => continue,
        };
        let Some(tended) = seat.tended.filter(|_| state.party.contest().is_none()) else {
            marks::draw_name(scene, &seat.name, head + Vec3::Y * 0.2, ink::FRIEND);
            continue;
        };
        marks::draw_name(
            scene,
            format_args!("Revive {}", seat.name),
            head + Vec3::Y * 0.2,
            ink::STOP,
        );
        let (tuning, centre) = (&stage.rules.tuning.revive, player.body.feet + Vec3::Y * 0.04);
        let (out, done) = (Vec3::X * tuning.reach, progress(tended, 0.0, tuning.seconds));
        ring(scene, centre, out, Vec3::Y, 1.0, 0.012, palette::FRIEND.extend(0.6));
        ring(scene, centre, out, Vec3::Y, done, 0.04, palette::GO.extend(1.0));
    }
    let is_lit =
        state.party.contest().is_some() && state.mission.fuse.is_some_and(|left| left > 0.0);
    if let Some(bomb) = state.planted_bomb().filter(|_| is_lit) {
        let words = format_args!("Bomb: {:.0} m", bomb.distance(scene.head.position));
        marks::draw_name(scene, words, bomb + Vec3::Y * 0.25, ink::STOP);
    }
}

/// A diamond for a place, and a triangle for danger.
fn draw_marker(scene: &mut Scene, &Marker { at, is_danger, seconds }: &Marker) {
    let (back, distance) = (scene.head.position - at).normalize_and_length();
    let (corners, colour, ink) =
        if is_danger { (3u8, palette::STOP, ink::STOP) } else { (4, palette::FRIEND, ink::FRIEND) };
    let up = Vec3::Y.reject_from_normalized(back).normalize_or(Vec3::X) * 0.042 * distance.max(2.0);
    let corner = |number: u8| {
        let turn = std::f32::consts::TAU * f32::from(number) / f32::from(corners);
        at + Mat4::from_axis_angle(back.normalize_or(Vec3::Z), turn).transform_vector3(up)
    };
    let colour = colour.extend(progress(seconds, 0.0, 1.0));
    scene.on_top(|scene| {
        (0..corners)
            .for_each(|it| scene.line(corner(it), corner(it + 1), up.length() / 8.0, colour));
    });
    marks::draw_name(scene, format_args!("{distance:.0} m"), at + up * 1.1, ink);
}
