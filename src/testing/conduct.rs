use glam::Vec3;

use crate::game::Game;
use crate::game::solids::Hit;
use crate::input::STEP_SECONDS;
use crate::math::plan_distance;

/// Follows every guard step by step, and fails at the first that sticks for 5 s, leaves the mesh,
/// or passes through a wall or a door that is not well open.
#[derive(Default)]
pub struct Conduct {
    /// For each guard: where it was, and where and when it last made headway or had no wish to.
    last: Vec<(Vec3, Vec3, u64)>,
    pub longest_stall: f32,
}

impl Conduct {
    pub fn observe(&mut self, game: &Game) {
        let (stage, now) = (&game.stage, game.state.squad.clock);
        for (number, guard) in game.state.guards.iter().enumerate() {
            let (feet, name) = (guard.legs.feet, &stage.level.entities[guard.entity].name);
            if number == self.last.len() {
                self.last.push((feet, feet, now));
            }
            let (before, anchor, since) = &mut self.last[number];
            if !guard.legs.is_under_way() || guard.is_transfixed() || feet.distance(*anchor) > 0.75
            {
                (*anchor, *since) = (feet, now);
            }
            self.longest_stall = self.longest_stall.max((now - *since) as f32 * STEP_SECONDS);
            assert!(self.longest_stall < 5.0, "{name} is stuck at {feet}: {:?}", guard.legs);
            if feet == *before {
                continue;
            }
            let is_barrier = |hit: &Hit| {
                game.state
                    .fixtures
                    .doors
                    .iter()
                    .all(|door| Some(door.entity) != hit.entity || door.angle.abs() < 0.5)
            };
            for height in [0.6, 1.5] {
                let (from, to) = (*before + Vec3::Y * height, feet + Vec3::Y * height);
                assert!(
                    stage.solids.is_free_of(from, to, is_barrier),
                    "{name} went through a wall at {feet}"
                );
            }
            let on_mesh =
                stage.territory.mesh.nearest_in(guard.legs.spot.unwrap().polygon, feet).point;
            let has_floor = stage.solids.ray(feet + Vec3::Y * 0.4, Vec3::NEG_Y, 0.8).is_some();
            assert!(
                plan_distance(on_mesh, feet) < 0.01
                    && (on_mesh.y - feet.y).abs() < 0.5
                    && has_floor,
                "{name} is off the mesh at {feet}"
            );
            *before = feet;
        }
    }
}
