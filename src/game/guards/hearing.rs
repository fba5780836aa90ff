//! How a sound reaches a guard: straight, through whatever is between, or round by open ways.

use glam::Vec3;

use super::mind::{Alertness, Suspicion, Weight};
use super::noises::Noise;
use super::{Guard, World, living};
use crate::game::acoustics::{EAR_HEIGHT, door_toll, toll_through};
use crate::game::event::EventKind;
use crate::game::navigation::{Flood, Spot};
use crate::math::heading;

/// A sound is placed wrongly by this fraction of its way, and by this many metres at most.
const VAGUENESS: (f32, f32) = (0.04, 0.6);

/// A sound on its way. The open ways are worked out once, and only if someone needs them.
pub struct Sound {
    noise: Noise,
    /// The flood from the floor under it, and what getting there costs. `Some(None)`: no floor.
    open_ways: Option<Option<(Flood, f32)>>,
}

pub fn spread(guards: &mut [Guard], noises: Vec<Noise>, world: &mut World<'_>) {
    for noise in noises {
        let mut sound = Sound::new(noise, world);
        for guard in living(guards).filter(|guard| Some(guard.number) != noise.guard) {
            guard.listen(&mut sound, world);
        }
    }
}

impl Guard {
    fn listen(&mut self, sound: &mut Sound, world: &mut World<'_>) {
        let Noise { word, suspicion, .. } = sound.noise;
        let is_old_news = suspicion.weight == Weight::Told
            && self.mind.alertness >= Alertness::Searching
            && self.mind.since_lead < 2.0;
        if is_old_news || !self.mind.heeds(suspicion.weight) {
            return;
        }
        let Some(path) = sound.reach(self, world) else { return };
        let mut at = suspicion.at;
        if suspicion.weight == Weight::Told {
            self.mind.wants_alarm |= word == "call";
        } else {
            let way: f32 = path.array_windows().map(|[from, to]| from.distance(*to)).sum();
            let error = heading(self.between(0.0, std::f32::consts::TAU))
                * (way * VAGUENESS.0).min(VAGUENESS.1);
            at = world.stage.solids.reach(at, at + error, 0.1);
        }
        world
            .log
            .push(EventKind::GuardHears { guard: self.name(world), sound: word, path }, self.eye());
        self.suspect(Suspicion { at, ..suspicion }, world);
    }
}

impl Sound {
    pub fn new(noise: Noise, world: &World<'_>) -> Self {
        let range = noise.range * world.stage.rules.skill().hearing;
        Self { noise: Noise { range, ..noise }, open_ways: None }
    }

    /// The way by which a guard hears it, if it does.
    pub fn reach(&mut self, guard: &Guard, world: &World<'_>) -> Option<Vec<Vec3>> {
        let (Noise { at, range, .. }, ear) = (self.noise, guard.eye());
        let spare = range - at.distance(ear);
        if spare < 0.0 {
            return None;
        }
        if toll_through(at, ear, spare, world.stage) <= spare {
            return Some(vec![at, ear]);
        }
        let (stage, listener) = (world.stage, guard.legs.spot?);
        let toll = |from: Spot, to: Vec3| door_toll(from, to, stage, world.fixtures);
        let (flood, lead_in) = self
            .open_ways
            .get_or_insert_with(|| {
                let source = stage.territory.below(at, None, stage)?;
                let lead_in = (source.point.distance(at) - EAR_HEIGHT.y).max(0.0);
                Some((stage.territory.mesh.flood(source, range - lead_in, toll), lead_in))
            })
            .as_ref()?;
        let (_, spots) =
            flood.way_to(listener, toll).filter(|(cost, _)| cost + lead_in <= range)?;
        let turns = spots[1..spots.len().max(2) - 1].iter().map(|spot| spot.point + EAR_HEIGHT);
        Some([at].into_iter().chain(turns).chain([ear]).collect())
    }
}
