//! The drones, what they are doing, and where they are being sent.

use std::f32::consts::TAU;

use glam::{Mat4, Quat, Vec3};

use super::hands::Hands;
use super::shapes::{dial, ring};
use super::{CLOCK_WRAP_SECONDS, LONGEST_BLENDED_MOVE, Moment, marks, palette};
use crate::content::kit::Piece;
use crate::game::Game;
use crate::game::drone::barrier::Barrier;
use crate::game::drone::{Drone, Job, Request};
use crate::game::panel::aiming::{Aiming, Question};
use crate::game::player::Form;
use crate::input::{STEP_SECONDS, count_down};
use crate::math::{Pose, approach, facing, level, progress};
use crate::scene::{Cue, Scene, Shadow, Sound};

const WHIRR_SECONDS: f32 = 0.4;
const CHATTER_SECONDS: f32 = 0.35;
const UNFOLD_SECONDS: f32 = 0.3;
/// From the mirror back to the middle of the body.
const BEHIND_MIRROR: f32 = 0.14;
/// In radians for each m/s.
const LEAN: f32 = 0.07;
/// Where the work of a drone is shown to the player who flies it.
const BEFORE_THE_LENS: Vec3 = Vec3::new(0.0, -0.05, -0.9);
const AT_EASE: Vec3 = Vec3::new(0.1, 0.9, 0.75);

#[derive(Default)]
pub struct Drones {
    looks: Vec<Look>,
}

#[derive(Clone, Copy, Default)]
struct Look {
    /// One step ago.
    before: Vec3,
    rotation: Quat,
    unfolded: f32,
    next_whirr: f32,
    next_chatter: f32,
    seconds: f32,
}

/// What it is hacking, and how far through that it is.
fn hack(drone: &Drone, game: &Game) -> Option<(Vec3, f32)> {
    let Job::Errand(errand) = &drone.job else { return None };
    let Request::Hack { entity, .. } = errand.request else { return None };
    let door = game.state.fixtures.doors.iter().find(|door| door.entity == entity);
    let point =
        door.map_or(game.stage.level.entities[entity].pose.position, |door| door.frame.middle());
    Some((point, progress(errand.worked?, 0.0, game.stage.rules.tuning.drone.hack_seconds)))
}

impl Drones {
    pub fn before_step(&mut self, game: &Game) {
        self.looks.resize(game.state.drones.len(), Look::default());
        self.looks
            .iter_mut()
            .zip(&game.state.drones)
            .for_each(|(look, drone)| look.before = drone.flight.position);
    }

    pub fn after_step(&mut self, game: &Game, cues: &mut Vec<Cue>) {
        for ((look, drone), player) in
            self.looks.iter_mut().zip(&game.state.drones).zip(&game.state.players)
        {
            if drone.is_down() || !player.is_acting() || drone.flight.position == Drone::NOWHERE {
                continue;
            }
            let (at, effort) =
                (Some(drone.flight.position), progress(drone.flight.velocity.length(), 0.0, 6.0));
            if count_down(&mut look.next_whirr) {
                look.next_whirr = WHIRR_SECONDS;
                cues.push(Cue {
                    gain: 0.15 + 0.5 * effort,
                    pitch: 1.0 + 0.3 * effort,
                    ..Cue::new(Sound::DroneWhirr, at)
                });
            }
            if let Some((_, done)) =
                hack(drone, game).filter(|_| count_down(&mut look.next_chatter))
            {
                look.next_chatter = CHATTER_SECONDS;
                cues.push(Cue { pitch: 0.9 + 0.4 * done, ..Cue::new(Sound::HackTick, at) });
            }
            if matches!(drone.job, Job::Supply { worked, .. } if worked == STEP_SECONDS) {
                cues.push(Cue::new(Sound::Supply, at));
            }
        }
    }

    pub fn draw(&mut self, scene: &mut Scene, game: &Game, moment: Moment<'_>) {
        self.looks.resize(game.state.drones.len(), Look::default());
        for (index, (look, drone)) in self.looks.iter_mut().zip(&game.state.drones).enumerate() {
            let (now, head) = (drone.flight.position, game.state.players[index].head());
            if !game.state.party.has(index) || now == Drone::NOWHERE {
                continue;
            } else if index == game.stage.local && game.player().form == Form::Drone {
                draw_work(scene, game, drone, scene.head * Pose::at(BEFORE_THE_LENS));
                continue;
            }
            let position = if look.before.distance(now) < LONGEST_BLENDED_MOVE {
                look.before.lerp(now, moment.blend)
            } else {
                now
            };
            look.animate(drone, attention(drone, head, game), moment.seconds);
            let bob = if drone.is_down() || drone.mirror.is_some() {
                0.0
            } else {
                0.012 * (look.seconds * 2.2).sin()
            };
            let pose = Pose::new(position + Vec3::Y * bob, look.rotation);
            let body = (pose * Pose::at(Vec3::Z * BEHIND_MIRROR * look.unfolded)).matrix();
            // In a vent it may have nowhere to be but where the head is.
            if pose.position.distance(scene.head.position) > 0.3 {
                scene.place(Piece::Drone.into(), body).shadow = Shadow::Moving;
                scene.place(Piece::DroneLight.into(), body).glow_tint = match drone.job {
                    Job::Down { .. } => palette::STOP * 0.15 * (1.0 + (look.seconds * TAU).sin()),
                    _ if game.state.party.are_opponents(game.stage.local, index) => palette::FOE,
                    Job::Escort => AT_EASE,
                    _ => palette::HOLD,
                };
            }
            if look.unfolded > 0.0 {
                let face = drone
                    .mirror
                    .map_or(pose, |mirror| Pose::new(mirror.centre, facing(mirror.normal)));
                scene.place(
                    Piece::DroneMirror.into(),
                    face.matrix() * Mat4::from_scale(Vec3::splat(look.unfolded)),
                );
            }
            draw_work(scene, game, drone, pose);
            drone.barrier.iter().for_each(|barrier| draw_barrier(scene, barrier, game));
        }
    }
}

/// The way that it looks.
fn attention(drone: &Drone, head: Pose, game: &Game) -> Vec3 {
    let (here, travel) = (drone.flight.position, level(drone.flight.velocity));
    match (&drone.job, drone.mirror, hack(drone, game)) {
        (_, Some(mirror), _) => mirror.normal,
        (.., Some((point, _))) => point - here,
        (Job::Supply { .. } | Job::Offering { .. }, ..) => head.position - here,
        _ if travel.length() > 1.0 => travel,
        // It looks back at a player who looks at it.
        _ if head.forward().dot((here - head.position).normalize_or_zero()) > 0.8 => {
            head.position - here
        }
        _ => level(head.forward()),
    }
}

impl Look {
    fn animate(&mut self, drone: &Drone, attention: Vec3, seconds: f32) {
        self.seconds = (self.seconds + seconds) % CLOCK_WRAP_SECONDS;
        self.unfolded =
            approach(self.unfolded, f32::from(drone.mirror.is_some()), seconds / UNFOLD_SECONDS);
        let lean = Quat::from_scaled_axis(
            Vec3::Y.cross(drone.flight.velocity.clamp_length_max(7.0)) * LEAN,
        );
        let wanted =
            if drone.is_down() { Quat::from_rotation_z(1.2) } else { lean * facing(attention) };
        self.rotation = self.rotation.slerp(wanted, (8.0 * seconds).min(1.0)).normalize();
    }
}

fn draw_work(scene: &mut Scene, game: &Game, drone: &Drone, pose: Pose) {
    let (claw, colour) = (pose.position - Vec3::Y * 0.08, palette::HOLD);
    if let Some((point, done)) = hack(drone, game) {
        let to_head = (scene.head.position - pose.position).normalize_or(Vec3::Z);
        let top = Vec3::Y.reject_from_normalized(to_head).normalize_or(Vec3::X) * 0.22;
        scene.line(pose * (Vec3::NEG_Z * 0.12), point, 0.006, colour.extend(0.8));
        scene.dot(point, 0.05, colour.extend(0.9));
        dial(scene, pose.position, top, to_head, done, [0.004, 0.014], colour);
    }
    match drone.job {
        Job::Supply { worked, .. } if worked > 0.0 => {
            for turn in [0.0, 0.33, 0.67].map(|start| (start + worked * 1.5).fract()) {
                ring(
                    scene,
                    claw - Vec3::Y * 0.2 * turn,
                    Vec3::X * (0.02 + 0.06 * turn),
                    Vec3::Y,
                    1.0,
                    0.003,
                    palette::GO.extend(1.0 - turn),
                );
            }
        }
        Job::Offering { item, .. } => {
            scene.line(claw, game.state.items[item].pose.position, 0.012, palette::GO.extend(0.25))
        }
        _ => {}
    }
}

/// It dims as it runs out.
fn draw_barrier(scene: &mut Scene, barrier: &Barrier, game: &Game) {
    let grown =
        progress(game.stage.rules.tuning.drone.barrier_seconds - barrier.seconds, -0.15, 0.2);
    let matrix = Mat4::from_translation(barrier.centre)
        * Mat4::from_scale(Vec3::splat(barrier.radius * grown));
    let lattice = scene.place(Piece::Barrier.into(), matrix);
    (lattice.glow_tint, lattice.eye_light) =
        (palette::PHASE * progress(barrier.seconds, -0.3, 3.0), 0.0);
}

/// A place that will do is a ring, and one that will not is a cross.
pub fn draw_aiming(scene: &mut Scene, game: &Game, aiming: &Aiming, hands: &Hands) {
    let Aiming { point, hand, answer, question, .. } = *aiming;
    if question == Question::Act {
        return;
    }
    let (to_head, distance) = (scene.head.position - point).normalize_and_length();
    let (across, up) = to_head.normalize_or(Vec3::Z).any_orthonormal_pair();
    let (size, colour) =
        (0.1 + 0.025 * distance, if answer.is_ok() { palette::GO } else { palette::STOP });
    let light = game.state.fixtures.light_at(point, &game.stage);
    let is_watched =
        game.state.guards.iter().any(|guard| guard.view_of_drone(point, light, &game.stage) > 0.0);
    if is_watched
        && answer.is_ok_and(|request| !matches!(request, Request::Turn(_) | Request::Decoy { .. }))
    {
        marks::draw_label(scene, "In view", point + Vec3::Y * 2.0 * size, 0.11 * distance);
    }
    let from = hands.grips[hand].position;
    scene.line(from.move_towards(point, 0.15), point, 0.003, colour.extend(0.6));
    scene.on_top(|scene| {
        if answer.is_ok() {
            ring(scene, point, up * size, across.cross(up), 1.0, size / 9.0, colour.extend(0.9));
        } else {
            for arm in [across + up, across - up].map(|diagonal| diagonal * size * 0.6) {
                scene.line(point - arm, point + arm, size / 9.0, colour.extend(0.9));
            }
        }
    });
}
