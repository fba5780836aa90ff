//! Gestures as a run of beats, each of which takes the hands somewhere in a set time.

use std::collections::VecDeque;

use glam::{Quat, Vec3};

use super::{Intent, Puppet, Sight};
use crate::game::player::belt::Slot;
use crate::input::STEP_SECONDS;
use crate::math::{Pose, Side, Sides, ease, facing};

const ARM_METRES: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Jump,
    Reload,
    Panel,
}

#[derive(Clone, Copy, Default)]
pub enum Goal {
    #[default]
    Rest,
    /// In the head's space.
    View(Pose),
    /// From the head, by its yaw alone.
    Body(Vec3),
    Slot(Slot),
    /// Toward an item, as far as the arm goes.
    Item(usize),
    World(Vec3),
    /// This far through play space from where the beat began.
    Stroke(Vec3),
    /// The same, at an even speed.
    Swing(Vec3),
}

/// One hand's part in a beat. Its buttons change as the beat begins.
#[derive(Clone, Copy, Default)]
pub struct Key {
    pub goal: Goal,
    trigger: Option<bool>,
    squeeze: Option<bool>,
}

#[derive(Clone, Copy, Default)]
pub struct Beat {
    seconds: f32,
    keys: Sides<Key>,
    press: Option<Press>,
}

#[derive(Default)]
pub struct Script {
    beats: VecDeque<Beat>,
    /// Of the first beat, once it has begun.
    progress: Option<Progress>,
}

#[derive(Clone, Copy)]
struct Progress {
    steps: f32,
    head: Pose,
    palms: Sides<Pose>,
}

impl Goal {
    pub fn key(self) -> Key {
        Key { goal: self, ..Key::default() }
    }

    pub fn trigger(self, down: bool) -> Key {
        Key { trigger: Some(down), ..self.key() }
    }

    pub fn squeeze(self, down: bool) -> Key {
        Key { squeeze: Some(down), ..self.key() }
    }
}

impl Beat {
    pub fn and(&mut self, side: Side, key: Key) -> &mut Self {
        self.keys[side] = key;
        self
    }

    pub fn pressing(&mut self, press: Press) {
        self.press = Some(press);
    }
}

impl Script {
    pub fn is_running(&self) -> bool {
        !self.beats.is_empty()
    }

    /// Adds a beat for one hand. The other rests, unless it is given a key too.
    pub fn then(&mut self, seconds: f32, side: Side, key: Key) -> &mut Beat {
        self.beats.push_back_mut(Beat { seconds, ..Beat::default() }).and(side, key)
    }
}

/// Fingers up and palm forward, as for a rung or an overarm throw.
fn raised(side: Side) -> Quat {
    Quat::from_rotation_x(1.1) * Quat::from_rotation_z(1.3 * side.sign())
}

impl Puppet {
    pub(super) fn move_limbs(
        &mut self,
        sight: &Sight<'_>,
        intent: &Intent,
        head_before: Pose,
    ) -> Option<Press> {
        let beat = self.script.beats.front().copied().unwrap_or_default();
        let palms = Sides::from_fn(|side| self.limbs[side].palm);
        let mut progress = self.script.progress.take().unwrap_or(Progress {
            steps: 0.0,
            head: head_before,
            palms,
        });
        progress.steps += 1.0;
        let steps = (beat.seconds / STEP_SECONDS).round().max(1.0);

        // The weapon hand first, since the other may follow it.
        for side in [sight.main, sight.main.other()]
            .into_iter()
            .filter(|&side| intent.posing.is_none_or(|posing| posing.side != side))
        {
            let Key { goal, trigger, squeeze } = beat.keys[side];
            let limb = &mut self.limbs[side];
            (limb.trigger, limb.squeeze) =
                (trigger.unwrap_or(limb.trigger), squeeze.unwrap_or(limb.squeeze));
            self.limbs[side].palm =
                match self.toward(goal, side, progress, progress.steps / steps, sight) {
                    Some(palm) => palm,
                    None if sight.player.hands[side].hold.is_some() => palms[side],
                    None => self.relaxed(
                        side,
                        self.head * head_before.inverse() * palms[side],
                        sight,
                        intent,
                    ),
                }
                .normalized();
        }
        if progress.steps < steps {
            self.script.progress = Some(progress);
        } else {
            self.script.beats.pop_front();
        }
        beat.press.filter(|_| progress.steps == 1.0)
    }

    fn toward(
        &self,
        goal: Goal,
        side: Side,
        progress: Progress,
        done: f32,
        sight: &Sight<'_>,
    ) -> Option<Pose> {
        let start = progress.palms[side];
        let body = self.body();
        let end = match goal {
            Goal::Rest => return None,
            Goal::Stroke(by) => return Some(start.moved(by * ease(done))),
            Goal::Swing(by) => return Some(start.moved(by * done)),
            Goal::World(point) => {
                let end = Pose::new(sight.play_from_world * point, body.rotation * raised(side));
                return Some(start.lerp(end, ease(done)));
            }
            Goal::View(pose) => self.head * pose,
            Goal::Body(offset) => body * Pose::new(offset, raised(side)),
            Goal::Slot(slot) => {
                sight.play_from_world * sight.player.slot(slot, &sight.game.stage.rules.settings)
            }
            Goal::Item(item) => {
                let item = sight.play_from_world * sight.game.state.items[item].pose.position;
                let shoulder = self.head * Vec3::new(0.1 * side.sign(), -0.1, 0.0);
                let length = (shoulder.distance(item) - 0.05).min(ARM_METRES);
                Pose::new(shoulder.move_towards(item, length), facing(item - shoulder))
            }
        };
        Some((self.head * progress.head.inverse() * start).lerp(end, ease(done)))
    }
}
