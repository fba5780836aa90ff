//! One player: where the body is, and how input moves it.

mod arc;
mod assisted;
pub mod belt;
mod body;
mod climb;
mod controls;
mod dash;
mod flying;
mod glide;
mod health;
mod holds;
mod jump;
mod leash;
mod ledge;
pub mod pace;
mod portrait;
mod reach;
mod stance;
mod teleport;
mod tracking;
mod walk;

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::event::{EventKind, Log};
use super::party::HOST;
use super::solids::Solids;
use crate::content::rules::Rules;
use crate::input::{InputFrame, STEP_SECONDS};
use crate::math::{Pose, Side, Sides};
use controls::Controls;
use glide::Glide;
use jump::Stroke;
use tracking::Tracking;

pub use arc::Arc;
pub use body::{Body, Terrain};
pub use climb::Hold;
pub use holds::{Purchase, hold_near};
pub use portrait::{Portrait, Recollection};
pub use reach::Hand;
pub use walk::HOP_SECONDS;

/// What a player moves through. Nothing here changes within a step.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub solids: &'a Solids,
    pub rules: &'a Rules,
    /// Below this height is out of the world.
    pub abyss: f32,
}

impl<'a> Surroundings<'a> {
    fn terrain(self) -> Terrain<'a> {
        Terrain { solids: self.solids, walk: &self.rules.tuning.walk }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    #[default]
    Body,
    /// They see through their drone, and fly it.
    Drone,
    /// They have left; or, in a guest's copy of the game, they are out of sight.
    Absent,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    /// Their place among the players.
    #[serde(default)]
    pub seat: usize,
    #[serde(default)]
    pub form: Form,
    /// For a guest: how far a real step may take them at once.
    #[serde(default)]
    leash: Option<f32>,
    pub body: Body,
    pub velocity: Vec3,
    /// From the body to the point under the head. Play space hangs from the head, so turning
    /// pivots about it wherever in the room the player stands.
    lean: Vec3,
    /// The part of the lean that the body could not follow on the ground. It does not in the air
    /// either, or a jump by a railing would carry it over.
    held_lean: Vec3,
    /// Of play space in the world.
    pub rig_yaw: f32,
    /// How far the crouch button has lowered play space, and will.
    crouch: f32,
    crouch_goal: Option<f32>,
    /// How far the view trails the feet after a step up or down.
    stair_lag: f32,
    belt_yaw: f32,
    pub tracking: Tracking,
    pub controls: Controls,
    pub hands: Sides<Hand>,
    /// The hand that moves the body, while any holds on.
    climbing: Option<climb::Climb>,
    glide: Option<Glide>,
    stroke: Stroke,
    air_seconds: f32,
    /// The velocity that walking asks for.
    pub stride: Vec3,
    since_footstep: f32,
    pub pace: pace::Pace,
    /// Until the next hop, for a player who does not walk smoothly.
    next_hop: f32,
    /// From a hold by the jump button, so that the hand catches the next by itself.
    is_leaping: bool,
    /// How far play space is raised under a seated player.
    lift: f32,
    safe_place: Vec3,
    pub aiming: Option<(Side, Arc)>,
    pub teleport_reserve: f32,
    pub dash_cooldown: f32,
    pub is_dashing: bool,
    pub health: f32,
    unhurt_seconds: f32,
    pub paused: bool,
    was_suspended: bool,
    /// Counts the moves that must not be drawn as motion: snap turns, blinks and recentres.
    pub cuts: u32,
}

impl Player {
    pub fn new(seat: usize, spawn: Pose, around: Surroundings<'_>) -> Self {
        let (terrain, rules) = (around.terrain(), around.rules);
        let floor = terrain.floor_under(spawn.position);
        let feet = floor.map_or(spawn.position, |floor| floor.point);
        let mut player = Self {
            seat,
            form: Form::Body,
            leash: (seat != HOST).then_some(leash::LONGEST_LUNGE),
            body: Body { feet, height: terrain.shortest_body(), grounded: floor.is_some() },
            velocity: Vec3::ZERO,
            lean: Vec3::ZERO,
            held_lean: Vec3::ZERO,
            rig_yaw: spawn.yaw(),
            crouch: 0.0,
            crouch_goal: None,
            stair_lag: 0.0,
            belt_yaw: 0.0,
            tracking: Tracking::new(rules.settings.head_height()),
            controls: Controls::default(),
            hands: Sides::default(),
            climbing: None,
            glide: None,
            stroke: Stroke::Ready,
            air_seconds: 0.0,
            stride: Vec3::ZERO,
            since_footstep: 0.0,
            pace: pace::Pace::default(),
            next_hop: 0.0,
            is_leaping: false,
            lift: 0.0,
            safe_place: feet,
            aiming: None,
            teleport_reserve: rules.tuning.teleport.reserve,
            dash_cooldown: 0.0,
            is_dashing: false,
            health: rules.tuning.health.full,
            unhurt_seconds: rules.tuning.health.heal_delay,
            paused: false,
            was_suspended: false,
            cuts: 0,
        };
        player.place_hands_afresh(around);
        player
    }

    /// Starts again at the spawn, with the same controls still held.
    pub fn restarted(&self, spawn: Pose, around: Surroundings<'_>) -> Self {
        Self {
            controls: self.controls.clone(),
            tracking: Tracking::new(self.tracking.head.position.y),
            cuts: self.cuts.wrapping_add(1),
            ..Self::new(self.seat, spawn, around).in_form(self.form)
        }
    }

    pub fn in_form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    pub fn world_from_play(&self) -> Pose {
        let rotation = Quat::from_rotation_y(self.rig_yaw);
        let under_head =
            self.body.feet + self.lean - Vec3::Y * (self.crouch + self.stair_lag - self.lift);
        Pose::new(under_head - rotation * self.tracking.head.position.with_y(0.0), rotation)
    }

    pub fn head(&self) -> Pose {
        self.world_from_play() * self.tracking.head
    }

    /// A point that is always inside the body, even when the head is pushed through a wall.
    pub fn neck(&self) -> Vec3 {
        self.body.feet + Vec3::Y * (self.body.height - 0.05)
    }

    pub fn is_suspended(&self) -> bool {
        self.paused || !self.controls.has_focus() || self.form == Form::Absent
    }

    /// Here in the flesh, and not down.
    pub fn is_alive(&self) -> bool {
        self.form == Form::Body && self.health > 0.0
    }

    /// On the ground, with neither hand on a climbing hold.
    pub fn is_on_feet(&self) -> bool {
        self.body.grounded && self.hands.iter().all(|hand| hand.hold.is_none())
    }

    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    pub fn is_acting(&self) -> bool {
        !self.is_suspended() && self.health > 0.0
    }

    /// The first half of a step: reads the input and moves the body and hands. It depends on the
    /// player and the solids alone, so that prediction can call it again.
    pub fn advance(&mut self, input: &InputFrame, around: Surroundings<'_>, log: &mut Log<'_>) {
        self.controls.update(input);
        self.track(input, &around.rules.settings, log);
        self.note_pause(around, log);
        if self.form == Form::Drone {
            return self.fly(input, around);
        }
        self.follow_head(around);
        if self.is_acting() {
            self.turn(input, around, log);
            if self.glide.is_some() {
                self.advance_glide();
            } else if self.climbing.is_some() {
                self.pull(around, log);
            } else {
                self.travel(around, log);
            }
            // A control holds from its own time on, so it moves the next step, not this one.
            self.stride = self.walking_velocity(input, around.rules);
            self.heal(&around.rules.tuning.health);
        } else if self.is_dashing {
            // Neither a pause nor death may leave the body in a wall.
            self.advance_glide();
        }
        self.turn_belt();
        self.place_hands(around);
    }

    /// The second half: the moves that begin with a press or a gesture.
    pub fn act(&mut self, around: Surroundings<'_>, log: &mut Log<'_>) {
        if self.is_acting() {
            self.update_holds(around, log);
            self.update_jump(&around.rules.tuning.jump, log);
            self.update_teleport(around, log);
            self.update_dash(around, log);
        }
    }

    fn note_pause(&mut self, around: Surroundings<'_>, log: &mut Log<'_>) {
        self.paused ^= self.controls.has_focus() && self.controls.pause.was_pressed();
        let suspended = self.is_suspended();
        if suspended != std::mem::replace(&mut self.was_suspended, suspended) {
            log.push(if suspended { EventKind::Pause } else { EventKind::Resume }, self.neck());
        }
        if suspended {
            self.tracking.forget_motion();
            (self.aiming, self.stride) = (None, Vec3::ZERO);
        }
        for side in Side::BOTH {
            let closed = self.controls.squeeze[side].is_down()
                || (self.hands[side].is_holding_on() && self.controls.trigger[side].is_down());
            let grace = &mut self.hands[side].regrip_seconds;
            *grace = match (suspended, closed) {
                (true, _) => around.rules.tuning.hands.regrip_seconds,
                (false, true) => 0.0,
                (false, false) => (*grace - STEP_SECONDS).max(0.0),
            };
        }
    }
}
