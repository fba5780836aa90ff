//! Blends a living guard's clips, and turns its head and chest to its gaze.

use glam::{Quat, Vec3};

use crate::content::rig::Rig;
use crate::game::guards::Guard;
use crate::game::guards::mind::Alertness;
use crate::input::STEP_SECONDS;
use crate::math::{Pose, approach, plan_distance, progress, wrap_angle, yaw_pitch};
use crate::scene::Sound;
use crate::view::CLOCK_WRAP_SECONDS;

#[derive(Clone, Copy, PartialEq)]
enum Clip {
    Idle,
    Wary,
    Search,
    Aim,
    Crouch,
    Walk,
    Prowl,
    Run,
    Use,
    Hit,
}

const CLIPS: [(Clip, &str); 10] = [
    (Clip::Idle, "idle"),
    (Clip::Wary, "wary"),
    (Clip::Search, "search"),
    (Clip::Aim, "aim"),
    (Clip::Crouch, "crouch"),
    (Clip::Walk, "walk"),
    (Clip::Prowl, "prowl"),
    (Clip::Run, "run"),
    (Clip::Use, "use"),
    (Clip::Hit, "hit"),
];

/// The ground that one cycle covers, walking and running.
const CYCLE_METRES: [f32; 2] = [1.4, 2.4];
const RUNNING_SPEEDS: [f32; 2] = [1.9, 2.8];
const BLEND_SECONDS: f32 = 0.22;
/// Turning on the spot steps as if a radian were this many metres.
const SHUFFLE: f32 = 0.25;

#[derive(Clone, Default)]
pub struct Posture {
    weights: [f32; CLIPS.len()],
    /// Through the walking cycle, 0 to 1. It follows the ground covered, so feet do not slide.
    phase: f32,
    speed: f32,
    body_yaw: Option<f32>,
    pub seconds: f32,
}

impl Posture {
    pub fn new(number: usize) -> Self {
        let mut posture = Self { seconds: number as f32 * 1.37, ..Self::default() };
        posture.weights[Clip::Idle as usize] = 1.0;
        posture
    }

    /// One step on from when its feet were at `before`. Returns a footfall's sound.
    pub fn advance(&mut self, guard: &Guard, before: Vec3) -> Option<Sound> {
        let yaw = guard.gaze.body_yaw;
        let turned =
            self.body_yaw.replace(yaw).map_or(0.0, |before| wrap_angle(yaw - before).abs());
        let moved = plan_distance(before, guard.legs.feet).max(turned * SHUFFLE).min(0.1);
        self.speed += (moved / STEP_SECONDS - self.speed) * 12.0 * STEP_SECONDS;
        self.seconds = (self.seconds + STEP_SECONDS) % CLOCK_WRAP_SECONDS;
        let (moving, running) = (
            progress(self.speed, 0.05, 0.8),
            progress(self.speed, RUNNING_SPEEDS[0], RUNNING_SPEEDS[1]),
        );
        let (still, walk) = clips_for(guard);
        let mut wanted = [0.0; CLIPS.len()];
        wanted[still as usize] += (1.0 - moving) * (1.0 - guard.crouch);
        wanted[Clip::Crouch as usize] += (1.0 - moving) * guard.crouch;
        wanted[walk as usize] += moving * (1.0 - running);
        wanted[Clip::Run as usize] += moving * running;
        for (weight, wanted) in self.weights.iter_mut().zip(wanted) {
            *weight = approach(*weight, wanted, STEP_SECONDS / BLEND_SECONDS);
        }

        let half_cycle = |phase: f32| (phase * 2.0) as u8;
        let was = half_cycle(self.phase);
        self.phase = (self.phase
            + moved / (CYCLE_METRES[0] + running * (CYCLE_METRES[1] - CYCLE_METRES[0])))
            .fract();
        (half_cycle(self.phase) != was)
            .then(|| [Sound::GuardStep1, Sound::GuardStep2][usize::from(was)])
    }

    /// Fills `bones` with their poses in the guard's own space.
    pub fn pose(&self, guard: &Guard, rig: &Rig, bones: &mut Vec<Pose>) {
        bones.clear();
        bones.extend(rig.bones.iter().map(|bone| bone.rest));
        let mut total = 0.0;
        for ((kind, name), weight) in
            CLIPS.into_iter().zip(self.weights).filter(|&(_, weight)| weight > 0.0)
        {
            let Some(clip) = rig.clip(name) else { continue };
            let fraction = match kind {
                Clip::Walk | Clip::Prowl | Clip::Run => self.phase,
                Clip::Hit => 1.0 - guard.flinch / clip.seconds,
                // The press, halfway through, falls as the task ends.
                Clip::Use => 0.6 - guard.task.map_or(0.0, |task| task.linger.min(0.6)),
                _ => (self.seconds / clip.seconds).fract(),
            };
            total += weight;
            for (bone, sampled) in bones.iter_mut().zip(clip.sample(fraction)) {
                *bone = bone.lerp(sampled, weight / total);
            }
        }

        // With the carbine up the chest takes the whole turn, so that it points where it shoots.
        let by_chest = 0.3 + 0.7 * self.weights[Clip::Aim as usize];
        let (yaw, pitch) = (wrap_angle(guard.gaze.yaw - guard.gaze.body_yaw), guard.gaze.pitch);
        let chest_turn = yaw_pitch(yaw * by_chest, pitch * by_chest);
        let turns = [
            (rig.bone("chest"), chest_turn),
            (rig.bone("head"), yaw_pitch(yaw, pitch) * chest_turn.inverse()),
        ];
        rig.resolve(bones, |index, pose| {
            let turn = turns
                .iter()
                .find(|(bone, _)| *bone == Some(index))
                .map_or(Quat::IDENTITY, |turn| turn.1);
            Pose::new(pose.position, turn * pose.rotation)
        });
    }
}

/// For standing, and for walking.
fn clips_for(guard: &Guard) -> (Clip, Clip) {
    let is_handling = guard.purpose().is_some_and(|purpose| purpose.is_handiwork());
    match guard.mind.alertness {
        _ if guard.flinch > 0.0 => (Clip::Hit, Clip::Hit),
        _ if is_handling && !guard.legs.is_under_way() => (Clip::Use, Clip::Walk),
        Alertness::Unaware if guard.mind.edgy => (Clip::Wary, Clip::Walk),
        Alertness::Unaware => (Clip::Idle, Clip::Walk),
        Alertness::Curious => (Clip::Wary, Clip::Prowl),
        Alertness::Searching => (Clip::Search, Clip::Prowl),
        Alertness::Combat => (Clip::Aim, Clip::Prowl),
    }
}
