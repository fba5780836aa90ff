//! Decides when and where the feet step, and bends the legs to them.

use glam::{FloatExt, Quat, Vec3};

use super::bearing::{Bearing, twist};
use super::foot::{Foot, Ground};
use super::limb::{Limb, STRAIGHTEST};
use super::{Joints, Tracked};
use crate::math::{Pose, Side, Sides, bounded, level, plan_distance, progress, wrap_angle};

/// The thigh, and the shin.
const BONE: f32 = 0.27;
const REACH: f32 = 2.0 * BONE * STRAIGHTEST;
const HIP_OFFSET: f32 = 0.057;
const FOOT_LENGTH: f32 = 0.1;
/// How far each foot is to the side, standing and walking, and how far it turns out.
const STANDING_OFFSET: f32 = 0.068;
const WALKING_OFFSET: f32 = 0.04;
const TOE_OUT: f32 = 0.12;
/// Where the weight is, from the neck to the pelvis, and how far the ankles are behind it.
const BALANCE: f32 = 0.81;
const HEEL_SETBACK: f32 = 0.015;
/// A foot steps when it is this far out of place, turned this far, or left by the floor.
const STANDING_STRAY: f32 = 0.1;
const WALKING_STRAY: f32 = 0.14;
const STRAY_TURN: f32 = 0.7;
const STRAY_HEIGHT: f32 = 0.06;
/// What each metre a second of arm swing adds to the opposite foot's straying, and at most.
const SWING_CUE: f32 = 0.8;
const STRONGEST_CUE: f32 = 0.41;
/// Past this a foot steps, whatever the arms say.
const FURTHEST_STRAY: f32 = 0.46;
/// How far ahead of the body a foot lands, in steps.
const LEAD: f32 = 0.54;
/// How far behind a foot may be left, in steps, before the other hurries.
const HURRY: f32 = 0.88;
/// A step's length, and what each metre a second adds to it.
const SHORTEST_STEP: f32 = 0.3;
const STEP_GROWTH: f32 = 0.05;
/// Only the stick outruns real legs.
const SPRINT_STEP_SECONDS: f32 = 0.15;
const QUICKEST_STEP_SECONDS: f32 = 0.26;
const SLOWEST_STEP_SECONDS: f32 = 0.35;
/// A foot left further out than this is dragged, by then high off the ground.
const WIDEST_SPLAY: f32 = 0.9 * REACH;

#[derive(Clone, Debug, Default)]
pub struct Legs {
    feet: Sides<Foot>,
}

impl Legs {
    pub fn carry(
        &mut self,
        new_from_old: Pose,
        tracked: &Tracked,
        floor_at: &dyn Fn(Vec3) -> Option<f32>,
    ) {
        let ground = Ground { tracked, floor_at };
        self.feet.iter_mut().for_each(|foot| foot.carry(new_from_old, &ground));
    }

    /// The point between the feet.
    pub fn support(&self) -> Vec3 {
        self.feet.left.ankle.position.midpoint(self.feet.right.ankle.position)
    }

    pub fn step(
        &mut self,
        joints: &Joints,
        tracked: &Tracked,
        bearing: &Bearing,
        seconds: f32,
        floor_at: &dyn Fn(Vec3) -> Option<f32>,
    ) {
        let ground = Ground { tracked, floor_at };
        let homes = Sides::from_fn(|side| home(side, joints, tracked, bearing.velocity));
        for side in Side::BOTH {
            let foot = &mut self.feet[side];
            match tracked.feet[side] {
                Some(tracker) => foot.follow(tracker, bearing.moved, seconds),
                None if tracked.is_grounded && seconds.is_infinite() => {
                    foot.plant(homes[side], &ground);
                }
                None if !tracked.is_grounded || foot.is_stranded(tracked) => {
                    foot.hang(homes[side], bearing.moved, tracked.eye_height, seconds);
                }
                None => foot.land(homes[side].rotation, bearing.moved, &ground),
            }
        }
        self.walk(homes, bearing, seconds, &ground);
    }

    fn walk(&mut self, homes: Sides<Pose>, bearing: &Bearing, seconds: f32, ground: &Ground) {
        let velocity = bearing.velocity;
        let speed = velocity.length().max(0.01);
        let length = (SHORTEST_STEP + STEP_GROWTH * speed) * ground.tracked.eye_height;
        let sprint = progress(ground.tracked.stride.length(), 1.0, 3.0);
        let quickest = QUICKEST_STEP_SECONDS.lerp(SPRINT_STEP_SECONDS, sprint);
        let usual = bounded(length / speed, quickest, SLOWEST_STEP_SECONDS);
        let goal = |side: Side, wait: f32| homes[side].moved(velocity * (wait + usual * LEAD));

        if self.feet.iter().all(|foot| foot.step_phase().is_none()) {
            let urge =
                Sides::from_fn(|side| self.urge(side, goal(side, 0.0), bearing, ground.tracked));
            let side = if urge.left > urge.right { Side::Left } else { Side::Right };
            if urge[side] > 1.0 {
                self.feet[side].lift(goal(side, usual), ground);
            }
        }
        for side in Side::BOTH {
            let Some(phase) = self.feet[side].step_phase() else { continue };
            // Hurry when the other foot is about to be left behind, as in setting off.
            let other = self.feet[side.other()].ankle.position - homes[side.other()].position;
            let spare = other.dot(velocity) / (speed * speed) + usual * HURRY;
            let duration = bounded(spare / (1.0 - phase), quickest, usual);
            // A foot that swings with the arm on its own side gets down early, to change step.
            let is_out_of_time = side.sign() * bearing.arm_swing * SWING_CUE > STRONGEST_CUE;
            let duration = if is_out_of_time { quickest } else { duration };
            self.feet[side].swing(goal(side, duration * (1.0 - phase)), seconds / duration, ground);
        }
    }

    /// Over 1 when a planted foot should step.
    fn urge(&self, side: Side, goal: Pose, bearing: &Bearing, tracked: &Tracked) -> f32 {
        let Some(floor) = self.feet[side].planted_floor() else { return 0.0 };
        let ankle = self.feet[side].ankle;
        // A leg swings with the opposite arm, which keeps the steps in time with the real ones.
        let cue =
            -side.sign() * (bearing.arm_swing * SWING_CUE).clamp(-STRONGEST_CUE, STRONGEST_CUE);
        let stray = plan_distance(ankle.position, goal.position) / tracked.eye_height;
        let stray = stray + if stray < FURTHEST_STRAY { cue } else { STRONGEST_CUE };
        let stray = stray / STANDING_STRAY.lerp(WALKING_STRAY, bearing.gait);
        let climb = (tracked.floor - floor).abs() / (STRAY_HEIGHT * tracked.eye_height);
        let turn = ankle.rotation.angle_between(goal.rotation) / STRAY_TURN;
        stray.max(climb).max(turn)
    }

    /// How far the pelvis would have to sink for both legs to reach their untracked feet.
    pub fn shortfall(&self, joints: &Joints, tracked: &Tracked) -> f32 {
        let height = tracked.eye_height;
        let untracked = Side::BOTH.into_iter().filter(|&side| tracked.feet[side].is_none());
        untracked
            .map(|side| {
                heel_rise(hip(side, joints, height), self.feet[side].ankle.position, height)
            })
            .fold(0.0, f32::max)
    }

    pub fn pose(
        &mut self,
        side: Side,
        joints: &mut Joints,
        before: &Joints,
        tracked: &Tracked,
        seconds: f32,
    ) {
        let height = tracked.eye_height;
        let hip = hip(side, joints, height);
        let ankle = match tracked.feet[side] {
            Some(_) => self.feet[side].ankle,
            None => self.within_reach(side, hip, height),
        };
        let leg = Limb { root: hip, end: ankle.position };
        let old_leg = Limb { root: before.hips[side], end: before.ankles[side].position };
        // The knee is a hinge, whose pin lies across the foot.
        let pin = ankle.right().lerp(joints.pelvis.right(), 0.4);
        let goal = pin.cross(leg.axis());
        joints.hips[side] = hip;
        joints.knees[side] = leg.follow(old_leg, before.knees[side], BONE * height, goal, seconds);
        joints.ankles[side] = ankle;
    }

    /// A foot out of reach goes straight up onto its toes, since pulling it in would slide it.
    fn within_reach(&mut self, side: Side, hip: Vec3, height: f32) -> Pose {
        let ankle = &mut self.feet[side].ankle;
        let splay = level(ankle.position - hip);
        ankle.position += splay.clamp_length_max(WIDEST_SPLAY * height) - splay;
        let rise = heel_rise(hip, ankle.position, height);
        let tiptoe = Quat::from_rotation_x(-(rise / (FOOT_LENGTH * height)).min(0.8));
        Pose::new(ankle.position + Vec3::Y * rise, ankle.rotation * tiptoe)
    }
}

fn hip(side: Side, joints: &Joints, height: f32) -> Vec3 {
    joints.pelvis * (Vec3::X * side.sign() * HIP_OFFSET * height)
}

fn heel_rise(hip: Vec3, ankle: Vec3, height: f32) -> f32 {
    let splay = plan_distance(hip, ankle).min(WIDEST_SPLAY * height);
    let reach = REACH * height;
    (hip.y - (reach * reach - splay * splay).sqrt() - ankle.y).max(0.0)
}

/// The place on the floor where a foot would carry the body best.
fn home(side: Side, joints: &Joints, tracked: &Tracked, velocity: Vec3) -> Pose {
    let weight = joints.neck.lerp(joints.pelvis.position, BALANCE).with_y(tracked.floor);
    let chest_yaw = twist(joints.chest).unwrap_or(joints.hips_yaw);
    let yaw = joints.hips_yaw + wrap_angle(chest_yaw - joints.hips_yaw) / 2.0;
    let world_from_stance = Pose::turned(weight, yaw);
    let pace = (world_from_stance.rotation.inverse() * velocity).abs();
    let narrowing = (STANDING_OFFSET - WALKING_OFFSET) * progress(pace.z, 0.0, 1.0);
    // Going sideways, one foot passes in front of the other instead of through it.
    let stagger = WALKING_OFFSET * progress(pace.x, 0.3, 1.0);
    let offset = Vec3::new(STANDING_OFFSET - narrowing, 0.0, stagger) * side.sign();
    let offset = (offset + Vec3::Z * HEEL_SETBACK) * tracked.eye_height;
    world_from_stance * Pose::turned(offset, -side.sign() * TOE_OUT)
}
