//! Cameras, which sweep, follow what they see, and raise the alarm.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::evidence::{Clue, Evidence};
use super::sight::{Figures, Glimpse, Watcher, first_of};
use super::{SECONDS_BETWEEN_LOOKS, STEPS_BETWEEN_LOOKS, World};
use crate::content::level::{EntityKind, Level};
use crate::game::Stage;
use crate::game::event::EventKind;
use crate::input::{STEP_SECONDS, count_down};
use crate::math::{Pose, approach, wrap_angle, yaw_toward};

/// It stays on what it last saw for this long.
const DWELL_SECONDS: f32 = 2.0;
const END_PAUSE_SECONDS: f32 = 1.2;
const FOLLOWING_SPEED: f32 = 0.8;
const FADE_PER_SECOND: f32 = 0.25;
/// The lens stands this far out, clear of a wall that the camera is set on.
const LENS: Vec3 = Vec3::new(0.0, 0.0, -0.18);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Camera {
    pub entity: usize,
    /// From the way that the level has it face, and how far that may go.
    pub pan: f32,
    sweep: f32,
    /// The end of its sweep that it is making for: 1 or -1.
    way: f32,
    waiting: f32,
    /// From 0 to 1, which raises the alarm.
    pub awareness: f32,
    focus: Option<Vec3>,
    /// It is sure of a decoy, and of no player yet.
    #[serde(default)]
    is_fooled: bool,
}

impl Camera {
    /// A shot that passes this near breaks it.
    pub const RADIUS: f32 = 0.2;

    pub fn all(level: &Level) -> Vec<Self> {
        let cameras = level.entities.iter().enumerate().filter_map(|(entity, placed)| {
            let EntityKind::Camera { sweep, .. } = placed.kind else { return None };
            let sweep = sweep.to_radians();
            Some(Self {
                entity,
                pan: 0.0,
                sweep,
                way: 1.0,
                waiting: END_PAUSE_SECONDS,
                awareness: 0.0,
                focus: None,
                is_fooled: false,
            })
        });
        cameras.collect()
    }

    pub fn pose(&self, level: &Level) -> Pose {
        let mount = level.entities[self.entity].pose;
        Pose::new(mount.position, Quat::from_rotation_y(self.pan) * mount.rotation)
    }

    pub fn watcher(&self, stage: &Stage) -> Watcher {
        let (pose, tuning) = (self.pose(&stage.level), &stage.rules.tuning.camera);
        let (field, lit_range) = (tuning.field, tuning.lit_range);
        Watcher { eye: pose * LENS, gaze: pose.forward(), field, centre: field, lit_range }
    }

    pub(super) fn watch(&mut self, figures: Figures<'_>, clues: &[Clue], world: &mut World<'_>) {
        if !world.fixtures.is_working(self.entity) {
            self.awareness = 0.0;
            return;
        }
        self.turn(world.stage);
        if !(world.squad.clock + self.entity as u64).is_multiple_of(STEPS_BETWEEN_LOOKS) {
            return;
        }
        let watcher = self.watcher(world.stage);
        if let Some(glimpse) = first_of(figures, |shown| watcher.glimpse(shown, world.stage)) {
            self.see(glimpse, SECONDS_BETWEEN_LOOKS, world);
        }
        let mut bodies = clues.iter().filter(|clue| clue.what == Evidence::Body);
        if let Some(&Clue { what, entity, at }) = bodies.find(|clue| clue.shows_to(&watcher, world))
        {
            let level = &world.stage.level;
            world.squad.reported.push(entity);
            world.log.push(
                EventKind::Evidence {
                    guard: level.name(self.entity),
                    what,
                    name: level.name(entity),
                },
                at,
            );
            if !world.fixtures.is_ringing() {
                world.fixtures.sound_alarm(
                    self.entity,
                    self.entity,
                    at,
                    world.stage,
                    &mut world.log,
                );
            }
        }
    }

    pub(super) fn see(
        &mut self,
        Glimpse { strength, part, at, is_decoy }: Glimpse,
        seconds: f32,
        world: &mut World<'_>,
    ) {
        if !world.fixtures.is_working(self.entity) {
            return;
        }
        let (stage, name) = (world.stage, || world.stage.level.name(self.entity));
        let (before, place) = (self.awareness, stage.level.entities[self.entity].pose.position);
        let gain =
            strength * stage.rules.skill().sight * seconds / stage.rules.tuning.camera.seconds;
        self.awareness = (before + gain).min(1.0);
        if self.focus.replace(at).is_none() {
            world.log.push(EventKind::CameraNotice { camera: name() }, place);
        }
        self.waiting = DWELL_SECONDS;
        let is_news = self.awareness == 1.0 && (before < 1.0 || self.is_fooled);
        self.is_fooled = is_news && is_decoy;
        if is_news && !is_decoy {
            world.log.push(EventKind::Sighting { guard: name(), part, at }, place);
        }
        if self.awareness == 1.0 && (before < 1.0 || !world.fixtures.is_ringing()) {
            world.fixtures.sound_alarm(self.entity, self.entity, at, stage, &mut world.log);
        }
    }

    fn turn(&mut self, stage: &Stage) {
        if !count_down(&mut self.waiting) {
            let mount = stage.level.entities[self.entity].pose;
            let toward = |focus: Vec3| wrap_angle(yaw_toward(focus - mount.position) - mount.yaw());
            let goal = self.focus.map_or(self.pan, toward).clamp(-self.sweep, self.sweep);
            self.pan = approach(self.pan, goal, FOLLOWING_SPEED * STEP_SECONDS);
            return;
        }
        self.focus = None;
        self.awareness = approach(self.awareness, 0.0, FADE_PER_SECOND * STEP_SECONDS);
        let (end, speed) =
            (self.way * self.sweep, stage.rules.tuning.camera.sweep_speed.to_radians());
        self.pan = approach(self.pan, end, speed * STEP_SECONDS);
        if self.pan == end && self.sweep > 0.0 {
            (self.way, self.waiting) = (-self.way, END_PAUSE_SECONDS);
        }
    }
}
