//! Keeps the body under the real head: real steps, leaning, crouching and recentring.

use glam::{Quat, Vec3};

use super::{Player, Surroundings};
use crate::game::event::{EventKind, Log};
use crate::game::solids::{Capsule, Solids};
use crate::input::{InputFrame, STEP_SECONDS};
use crate::math::{approach, level, progress, wrap_angle};
use crate::settings::Settings;

const CROUCH_SPEED: f32 = 3.5;
const TALLEST_BODY: f32 = 2.4;
/// The view starts to fade this near a solid, and is black before the near plane can cut into it.
const FADE_BEGINS: f32 = 0.1;
const FADE_ENDS: f32 = 0.045;

impl Player {
    pub(super) fn track(&mut self, input: &InputFrame, settings: &Settings, log: &mut Log<'_>) {
        let (before, was_seen) = (self.tracking.head, self.tracking.head_seen);
        let recentred = self.controls.recentre.was_pressed();
        if recentred {
            self.tracking.forget_motion();
            log.push(EventKind::Recentre, self.neck());
        }
        self.tracking.update(input, settings.body.trackers && !settings.player.seated);
        self.gather_hands();
        self.lift = settings.player.eye_height - settings.head_height();
        let head = self.tracking.head;
        if recentred || was_seen != self.tracking.head_seen {
            // Play space has moved, not the player: the head keeps its place and heading.
            let turned = head.yaw() - before.yaw();
            self.rig_yaw = wrap_angle(self.rig_yaw - turned);
            self.belt_yaw = wrap_angle(self.belt_yaw + turned);
            self.cuts = self.cuts.wrapping_add(1);
        } else {
            let step = self.believed(level(head.position - before.position));
            self.lean += Quat::from_rotation_y(self.rig_yaw) * step;
        }
    }

    pub(super) fn follow_head(&mut self, around: Surroundings<'_>) {
        if self.glide.is_some() {
            return;
        }
        self.update_crouch(around);
        let terrain = around.terrain();
        let is_standing = self.body.grounded && self.climbing.is_none();
        if is_standing || self.lean.length() < self.held_lean.length() {
            self.held_lean = self.lean;
        }
        let wanted = if is_standing { self.lean } else { self.lean - self.held_lean };
        if wanted.length_squared() < 1e-10 {
            return;
        }
        let mut moved = self.body;
        if is_standing {
            moved.walk(wanted, terrain);
            let is_over_edge = terrain.floor_under(moved.feet).is_none()
                && (!moved.grounded || terrain.floor_under(self.body.feet).is_some());
            if is_over_edge && self.lean.length() <= terrain.walk.lean {
                return;
            }
        } else {
            moved.fly(wanted, Vec3::ZERO, terrain);
            // Landing is the fall's to notice, with its sound and its harm.
            moved.grounded &= self.body.grounded;
        }
        // Past the limit the world is pushed back, so that a wall is a wall.
        self.lean =
            (self.lean - level(moved.feet - self.body.feet)).clamp_length_max(terrain.walk.lean);
        if is_standing {
            self.held_lean = self.lean;
        }
        self.smooth_stairs(moved.feet - self.body.feet);
        self.body = moved;
    }

    fn update_crouch(&mut self, around: Surroundings<'_>) {
        let (terrain, head_height) = (around.terrain(), self.tracking.head.position.y + self.lift);
        if self.is_acting() {
            let goal =
                self.crouch_goal.unwrap_or((head_height - terrain.walk.crouch_height).max(0.0));
            self.crouch_goal = self.controls.crouch.is_down().then_some(goal);
        }
        let goal =
            self.crouch_goal.unwrap_or(0.0).min((head_height - terrain.shortest_body()).max(0.0));
        // Under a low roof, letting go of the button rises only as far as there is room to see.
        let eyes = self.body.feet + Vec3::Y * (head_height - self.crouch);
        let has_room = || terrain.solids.fits(Capsule::ball(eyes, terrain.walk.radius - 0.05));
        if goal > self.crouch || (goal < self.crouch && has_room()) {
            self.crouch = approach(self.crouch, goal, CROUCH_SPEED * STEP_SECONDS);
        }
        self.body.resize((head_height - self.crouch).min(TALLEST_BODY), terrain);
    }

    /// Lets the view glide over a step that the feet took at once. Slopes are followed exactly.
    pub(super) fn smooth_stairs(&mut self, moved: Vec3) {
        if moved.y.abs() > level(moved).length() * 1.1 + 0.005 {
            self.stair_lag = (self.stair_lag + moved.y).clamp(-0.5, 0.5);
        }
    }

    /// How black the view from `head` is, 0 to 1, so that nothing beyond a wall is ever seen.
    pub fn blindness(&self, head: Vec3, solids: &Solids) -> f32 {
        if !solids.is_clear(self.neck(), head) {
            return 1.0;
        }
        let overlap = solids.deepest_overlap(Capsule::ball(head, FADE_BEGINS));
        overlap.map_or(0.0, |overlap| progress(overlap.depth, 0.0, FADE_BEGINS - FADE_ENDS))
    }
}
