//! Climbing hand over hand, for as long as the button is held.

use glam::{Vec2, Vec3};

use super::script::Goal;
use super::{Intent, Order, Puppet, Sight};
use crate::game::player::{Purchase, hold_near};
use crate::input::STEP_SECONDS;
use crate::math::{Side, heading, level};

/// How far past the eyes a hand reaches, and how far past them a stroke pulls it.
const REACH: f32 = 0.5;
const PULL: f32 = 0.3;
const LONGEST_PULL: f32 = 0.9;
const WALL_DISTANCE: f32 = 0.4;
const HAND_SPREAD: f32 = 0.17;
const FLING_SPEED: f32 = 4.8;
const FLING_STEPS: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Climbing {
    /// The hand that reached last.
    leader: Side,
    /// In the world: where it reached, and the level direction into the wall.
    hold: Vec3,
    inward: Vec3,
    /// It began from the top, and goes down unless told otherwise.
    descends: bool,
    /// The way in which it has found no hold.
    stuck: Option<Vec3>,
}

impl Puppet {
    /// The way that it wants to climb, while it hangs with no hold in reach.
    pub fn stuck(&self) -> Option<Vec3> {
        self.climbing.map_or_else(|| self.stick_climb?.stuck(), |climbing| climbing.stuck)
    }

    pub fn is_climbing(&self) -> bool {
        self.climbing.is_some() || self.stick_climb.is_some()
    }

    /// Returns whether it is climbing.
    pub(super) fn climb(&mut self, sight: &Sight<'_>, intent: &Intent) -> bool {
        if !intent.primary {
            if self.climbing.take().is_some() {
                self.script = Default::default();
                self.limbs.iter_mut().for_each(|limb| limb.trigger = false);
            }
            return false;
        }
        if !self.script.is_running() {
            self.climbing = match self.climbing {
                Some(climbing) => self.climb_on(climbing, sight, intent),
                None => self.start_climbing(sight),
            };
        }
        self.climbing.is_some()
    }

    fn start_climbing(&mut self, sight: &Sight<'_>) -> Option<Climbing> {
        let (player, gaze) = (sight.player, heading(sight.eye.yaw()));
        let climbing =
            |leader, hold, inward| Climbing { leader, hold, inward, descends: false, stuck: None };
        let holding =
            Side::BOTH.into_iter().find_map(|side| Some((side, player.hands[side].hold?)));
        if let Some((side, hold)) = holding {
            return Some(climbing(side, hold.place, hold.inward.unwrap_or(gaze)));
        }

        let is_empty_handed = player.hands.iter().all(|hand| hand.item.is_none());
        let Purchase { point, inward } =
            sight.hold().filter(|_| is_empty_handed && !player.is_gliding())?;
        let is_click = !self.before.primary;
        if sight.is_underfoot(point) {
            // At the top, the button that is still held does not start down again.
            let inward = inward.filter(|inward| inward.dot(gaze) < 0.0).unwrap_or(-gaze);
            return is_click.then(|| {
                self.reach(Climbing { descends: true, ..climbing(sight.main, point, inward) }, 0.2)
            });
        }
        let toward = level(point - sight.eye.position).normalize_or(gaze);
        let wall = sight.game.stage.solids.ray(point - toward * 0.3 - Vec3::Y * 0.03, toward, 0.5);
        let inward = inward.filter(|inward| inward.dot(toward) > 0.0);
        let inward = inward.or_else(|| level(-wall?.normal).try_normalize()).unwrap_or(toward);
        let is_meant = is_click || !player.body.grounded || self.before.walk.y > 0.0;
        is_meant.then(|| self.reach(climbing(sight.main, point, inward), 0.14))
    }

    fn climb_on(
        &mut self,
        climbing: Climbing,
        sight: &Sight<'_>,
        intent: &Intent,
    ) -> Option<Climbing> {
        let holding = [climbing.leader, climbing.leader.other()]
            .into_iter()
            .find(|&side| sight.player.hands[side].hold.is_some());
        for side in Side::BOTH {
            self.limbs[side].trigger = holding == Some(side);
        }
        let Some(leader) = holding else { return self.catch(climbing, sight) };
        let hold = sight.player.hands[leader].grip.position;
        let climbing = Climbing { leader, hold, stuck: None, ..climbing };
        if self.waiting.take() == Some(Order::Jump) {
            self.fling(climbing, sight);
            return Some(climbing);
        }

        let along_wall = climbing.inward.cross(Vec3::Y);
        let right = along_wall * along_wall.dot(sight.eye.right()).signum();
        let unasked = if climbing.descends { -1.0 } else { 1.0 };
        let up = if intent.walk == Vec2::ZERO { unasked } else { intent.walk.y };
        let way = (Vec3::Y * up + right * intent.walk.x).normalize();
        let ahead = (hold - sight.eye.position).dot(way);
        let is_on_floor = way.y < 0.0 && sight.player.body.grounded;
        let is_at_top = || {
            way == Vec3::Y
                && sight
                    .game
                    .stage
                    .solids
                    .ray(hold + Vec3::Y * 0.25, climbing.inward, 0.4)
                    .is_none()
        };
        if sight.is_underfoot(hold) && climbing.descends {
            // Out over the edge first, then down to hang from it.
            self.pull(climbing, Vec3::Y * 0.02, 0.4, sight);
            self.script.then(
                0.6,
                leader,
                Goal::Stroke(Vec3::Y * (sight.eye.position.y - hold.y + PULL)).key(),
            );
        } else if is_on_floor {
            self.limbs[leader].trigger = false;
            return None;
        } else if ahead > 0.05 - PULL {
            self.pull(climbing, way * (ahead + PULL), 0.36, sight);
        } else if let Some(hold) = next_hold(climbing, way, sight) {
            return Some(self.reach(Climbing { leader: leader.other(), hold, ..climbing }, 0.1));
        } else if is_at_top() && ahead > 0.05 - LONGEST_PULL {
            self.pull(climbing, way * (ahead + LONGEST_PULL), 0.36, sight);
        } else {
            return Some(Climbing { stuck: Some(way), ..climbing });
        }
        Some(climbing)
    }

    fn catch(&mut self, climbing: Climbing, sight: &Sight<'_>) -> Option<Climbing> {
        if sight.player.body.grounded || sight.player.is_gliding() {
            return None;
        }
        // Rising, only a hold beyond the last will do; falling, any.
        let lowest = if sight.player.velocity.y > 0.0 {
            climbing.hold + Vec3::Y * 0.3
        } else {
            sight.player.body.feet
        };
        Some(match next_hold(Climbing { hold: lowest, ..climbing }, Vec3::Y, sight) {
            Some(hold) => {
                self.reach(Climbing { leader: climbing.leader.other(), hold, ..climbing }, 0.05)
            }
            None => {
                self.script.then(
                    0.04,
                    climbing.leader.other(),
                    ready(climbing.leader.other()).key(),
                );
                climbing
            }
        })
    }

    fn reach(&mut self, climbing: Climbing, seconds: f32) -> Climbing {
        let goal = Goal::World(climbing.hold - climbing.inward * 0.04);
        self.script.then(seconds, climbing.leader, goal.trigger(false));
        self.script.then(2.0 * STEP_SECONDS, climbing.leader, goal.trigger(true));
        climbing
    }

    /// Moves the body by `travel`, and to a steady distance from the wall.
    fn pull(
        &mut self,
        Climbing { leader, hold, inward, .. }: Climbing,
        travel: Vec3,
        seconds: f32,
        sight: &Sight<'_>,
    ) {
        let closer = inward * ((hold - sight.eye.position).dot(inward) - WALL_DISTANCE);
        let stroke = Goal::Stroke(sight.play_from_world.rotation * -(travel + closer));
        self.script
            .then(seconds, leader, stroke.key())
            .and(leader.other(), ready(leader.other()).key());
    }

    fn fling(&mut self, climbing: Climbing, sight: &Sight<'_>) {
        let (leader, spare) = (climbing.leader, climbing.leader.other());
        self.pull(climbing, Vec3::Y * (climbing.hold.y - sight.eye.position.y - 0.15), 0.22, sight);
        let swing = Vec3::NEG_Y * FLING_SPEED * STEP_SECONDS;
        self.script
            .then(FLING_STEPS * STEP_SECONDS, leader, Goal::Swing(swing * FLING_STEPS).key())
            .and(spare, ready(spare).key());
        self.script
            .then(STEP_SECONDS, leader, Goal::Swing(swing).trigger(false))
            .and(spare, ready(spare).key());
    }
}

fn ready(side: Side) -> Goal {
    Goal::Body(Vec3::new(HAND_SPREAD * side.sign(), 0.25, -0.25))
}

/// The furthest hold along `way` that the other hand can reach, if it is any gain.
fn next_hold(
    Climbing { leader, hold, inward, .. }: Climbing,
    way: Vec3,
    sight: &Sight<'_>,
) -> Option<Vec3> {
    let stage = &sight.game.stage;
    let middle = if way.y == 0.0 { sight.eye.position.with_y(hold.y) } else { sight.eye.position };
    let spread = inward.cross(Vec3::Y) * -leader.sign() * HAND_SPREAD * way.y.abs();
    let places = (0..8u8).map(|tenth| middle + way * (REACH - 0.1 * f32::from(tenth)));
    places.flat_map(|place| [place + spread, place]).find_map(|place| {
        let wall =
            stage.solids.ray(place, inward, 0.9).map_or(WALL_DISTANCE, |wall| wall.distance - 0.03);
        let found =
            hold_near(place + inward * wall, &stage.solids, &stage.rules.tuning.climb)?.point;
        ((found - hold).dot(way) > 0.1).then_some(found)
    })
}
