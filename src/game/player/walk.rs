//! Walking, turning and falling.

use glam::Vec3;

use super::{Player, Surroundings};
use crate::game::event::{EventKind, Log};
use crate::input::{InputFrame, STEP_SECONDS, count_down};
use crate::math::{GRAVITY, approach, compass, level, wrap_angle};

/// Without smooth walking, the stick makes a short teleport this often.
pub const HOP_SECONDS: f32 = 0.3;
const STAIR_CATCH_UP_SPEED: f32 = 2.5;
const TERMINAL_SPEED: f32 = 50.0;
/// Slower and shorter than these is a step down, not a landing.
const SOFTEST_LANDING: f32 = 1.0;
const SHORTEST_FLIGHT_SECONDS: f32 = 0.25;
/// A jump this soon after walking off an edge still counts.
const LATE_JUMP_SECONDS: f32 = 0.1;
/// A safe place has floor this far out all round.
const SAFE_MARGIN: f32 = 0.5;

impl Player {
    pub(super) fn has_footing(&self) -> bool {
        self.climbing.is_none() && self.glide.is_none() && self.air_seconds < LATE_JUMP_SECONDS
    }

    pub(super) fn launch(&mut self, velocity: Vec3) {
        self.velocity = velocity;
        self.body.grounded = false;
        self.air_seconds = LATE_JUMP_SECONDS;
    }

    /// Moves a standing player out of the way of a door or a guard, but never over an edge.
    pub fn shove(&mut self, by: Vec3, around: Surroundings<'_>) {
        let mut moved = self.body;
        moved.walk(by, around.terrain());
        if self.body.grounded && self.has_footing() && moved.grounded {
            self.body = moved;
        }
    }

    pub(super) fn turn(&mut self, input: &InputFrame, around: Surroundings<'_>, log: &mut Log<'_>) {
        let tuning = &around.rules.tuning;
        let degrees = if around.rules.settings.comfort.smooth_turn {
            let pushed = if input.turn.abs() > tuning.walk.dead_zone { input.turn } else { 0.0 };
            -pushed * tuning.turn.smooth_speed * STEP_SECONDS
        } else if self.controls.turn.was_pressed() {
            let degrees = -self.controls.turn.sign() * tuning.turn.snap_angle;
            log.push(EventKind::Turn { degrees }, self.neck());
            self.cuts = self.cuts.wrapping_add(1);
            degrees
        } else {
            0.0
        };
        if degrees != 0.0 {
            self.rig_yaw = wrap_angle(self.rig_yaw + degrees.to_radians());
            self.anchor_holds_anew();
        }
    }

    pub(super) fn travel(&mut self, around: Surroundings<'_>, log: &mut Log<'_>) {
        self.stair_lag = approach(self.stair_lag, 0.0, STAIR_CATCH_UP_SPEED * STEP_SECONDS);
        if self.body.grounded {
            self.stroll(around, log);
        } else {
            self.fall(around, log);
        }
        if self.body.feet.y < around.abyss {
            self.cut_to(self.safe_place, around);
            log.push(EventKind::OutOfWorld { to: self.safe_place }, self.safe_place);
        }
    }

    fn stroll(&mut self, around: Surroundings<'_>, log: &mut Log<'_>) {
        let (terrain, before) = (around.terrain(), self.body.feet);
        let hops = around.rules.settings.comfort.teleport_only
            && !self.pace.is_on_foot
            && self.stride != Vec3::ZERO;
        self.air_seconds = 0.0;
        if !count_down(&mut self.next_hop) && hops {
            return;
        }
        let seconds = if hops { HOP_SECONDS } else { STEP_SECONDS };
        self.body.walk(self.stride * seconds, terrain);
        let moved = self.body.feet - before;
        self.velocity = (level(moved) / seconds).clamp_length_max(self.stride.length());
        if hops {
            (self.next_hop, self.cuts) =
                (HOP_SECONDS - STEP_SECONDS / 2.0, self.cuts.wrapping_add(1));
        } else {
            self.smooth_stairs(moved);
        }

        self.since_footstep += level(moved).length();
        if self.since_footstep >= terrain.walk.stride {
            self.since_footstep = 0.0;
            log.push(EventKind::Footstep { gait: self.gait(around.rules) }, self.body.feet);
        }
        let feet = self.body.feet;
        let has_floor_all_round =
            || compass(4).all(|out| terrain.floor_under(feet + out * SAFE_MARGIN).is_some());
        if self.body.grounded
            && feet.distance(self.safe_place) > SAFE_MARGIN
            && has_floor_all_round()
        {
            self.safe_place = feet;
        }
    }

    fn fall(&mut self, around: Surroundings<'_>, log: &mut Log<'_>) {
        let (terrain, before) = (around.terrain(), self.body.feet);
        // Steering adds speed only up to a walk, so it never eats or adds to a jump's own.
        let (way, pace) = self.stride.normalize_and_length();
        let lacking = (pace - self.velocity.dot(way)).max(0.0);
        self.velocity += way * lacking.min(terrain.walk.air_control * STEP_SECONDS).min(pace);

        let end =
            self.velocity.with_y((self.velocity.y - GRAVITY * STEP_SECONDS).max(-TERMINAL_SPEED));
        let travel = self.velocity.midpoint(end) * STEP_SECONDS;
        self.velocity = self.body.fly(travel, end, terrain);
        self.air_seconds += STEP_SECONDS;
        if self.body.grounded {
            self.stair_lag += (self.body.feet.y - before.y).max(0.0);
            self.velocity = level(self.velocity);
            let was_aloft = std::mem::take(&mut self.air_seconds) >= SHORTEST_FLIGHT_SECONDS;
            if was_aloft || -end.y >= SOFTEST_LANDING {
                log.push(EventKind::Land { speed: -end.y }, self.body.feet);
                self.suffer_fall(-end.y, &around.rules.tuning.health, log);
            }
        } else if end.y < 0.0 && self.velocity.y > end.y && before.y - self.body.feet.y < 1e-5 {
            // Wedged between two slopes: a jump or a teleport is the way out.
            self.air_seconds = 0.0;
        }
    }
}
