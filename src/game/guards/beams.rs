//! Ricochets lie: whoever sees or hears a beam suspects the point where its last leg began.

use glam::Vec3;

use super::hearing::Sound;
use super::mind::{Suspicion, Weight};
use super::noises::Noise;
use super::{Guard, World, living};
use crate::content::voice::Topic;
use crate::game::event::{Event, EventKind};
use crate::input::STEPS_PER_SECOND;
use crate::math::nearest_on_segment;

const SIGHT_STRIDE: f32 = 1.0;
/// Beams that seem to come from this near each other come from one place.
const SAME_PLACE: f32 = 2.5;
/// Shots within this many steps of the first are all one trick.
const SAME_OCCASION: u64 = 3 * STEPS_PER_SECOND as u64;

pub fn witness(guards: &mut [Guard], happened: &[Event], world: &mut World<'_>) {
    for event in happened {
        let EventKind::Shot { paths, ricochet: true, landed, .. } = &event.kind else { continue };
        for path in paths {
            let Some(&[from, end]) = path.last_chunk() else { continue };
            let range = if *landed { world.stage.rules.tuning.hearing.beam_landing } else { 0.0 };
            let mut landing = Sound::new(
                Noise::new("beam", end.move_towards(from, 0.05), range, Weight::Beam),
                world,
            );
            for guard in living(guards) {
                let heard = landing.reach(guard, world);
                if heard.is_some() || path.array_windows().any(|&leg| guard.notices(leg, world)) {
                    if let Some(way) = heard {
                        let name = guard.name(world);
                        let event = EventKind::GuardHears { guard: name, sound: "beam", path: way };
                        world.log.push(event, guard.eye());
                    }
                    guard.trace_back(path, world);
                }
            }
        }
    }
}

impl Guard {
    fn notices(&self, [from, to]: [Vec3; 2], world: &World<'_>) -> bool {
        let (stage, watcher) = (world.stage, self.watcher(world.stage));
        let nearest = nearest_on_segment(watcher.eye, from, to);
        let is_heard = nearest.distance(watcher.eye) <= stage.rules.tuning.hearing.beam_passing
            && stage.solids.is_clear(watcher.eye, nearest.move_towards(watcher.eye, 0.02));
        let strides = (from.distance(to) / SIGHT_STRIDE).ceil();
        let mut points =
            (0..strides as u32).map(|stride| from.lerp(to, (stride as f32 + 0.5) / strides));
        is_heard || points.any(|point| watcher.clarity(point, 1.0, stage) > 0.0)
    }

    /// A guard who has been sent to one mirror before works out the leg that led to it.
    fn trace_back(&mut self, path: &[Vec3], world: &mut World<'_>) {
        let (now, tricks) = (world.squad.clock, &mut self.mind.tricks);
        let mut suspicion = Suspicion { at: path[0], weight: Weight::Beam, topic: Topic::Beam };
        for &turn in path[1..path.len() - 1].iter().rev() {
            let earlier = tricks.iter().find(|(place, _)| place.distance(turn) <= SAME_PLACE);
            if earlier.is_some_and(|&(_, when)| now - when > SAME_OCCASION) {
                suspicion.topic = Topic::Trick;
                continue;
            }
            if earlier.is_none() {
                tricks.push((turn, now));
            }
            suspicion.at = turn;
            break;
        }
        self.suspect(suspicion, world);
    }
}
