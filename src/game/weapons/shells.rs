//! The launcher's shells: their flight, and what each does where it lands.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::content::level::Shell;
use crate::game::event::{EventKind, Log};
use crate::game::fixtures::targets::Target;
use crate::game::solids::Solids;
use crate::game::{Stage, State};
use crate::input::STEP_SECONDS;
use crate::math::{GRAVITY, progress};

const CHIRP_SECONDS: f32 = 1.2;
/// Smoke takes this long to spread, and twice as long to thin.
const BILLOW_SECONDS: f32 = 0.8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shells {
    pub flying: Vec<Flying>,
    pub landed: Vec<Landed>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Flying {
    pub shell: Shell,
    pub position: Vec3,
    pub velocity: Vec3,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Landed {
    pub shell: Shell,
    /// A little off the surface.
    pub position: Vec3,
    pub age: f32,
}

/// The point and the normal of the first solid or target on a line.
pub(super) fn first_thing(
    from: Vec3,
    to: Vec3,
    solids: &Solids,
    targets: &[Target],
) -> Option<(Vec3, Vec3)> {
    let solid = solids.between(from, to).map(|hit| (hit.point, hit.normal));
    let targets = targets.iter().filter_map(|target| {
        target.entry(from, to).map(|entry| (entry, (entry - target.centre).normalize_or(Vec3::Y)))
    });
    targets.chain(solid).min_by(|a, b| a.0.distance(from).total_cmp(&b.0.distance(from)))
}

impl Flying {
    /// Returns the normal of what it meets, and stops there.
    pub(super) fn fly(
        &mut self,
        seconds: f32,
        solids: &Solids,
        targets: &[Target],
    ) -> Option<Vec3> {
        let after = self.velocity - Vec3::Y * GRAVITY * seconds;
        let to = self.position + self.velocity.midpoint(after) * seconds;
        let hit = first_thing(self.position, to, solids, targets);
        (self.position, self.velocity) = (hit.map_or(to, |(point, _)| point), after);
        hit.map(|(_, normal)| normal)
    }
}

impl Landed {
    /// The middle and the radius of its smoke, if it has any.
    pub fn cloud(&self, stage: &Stage) -> Option<(Vec3, f32)> {
        let tuning = &stage.rules.tuning.launcher;
        let size = progress(self.age, 0.0, BILLOW_SECONDS).min(progress(
            tuning.smoke_seconds - self.age,
            0.0,
            2.0 * BILLOW_SECONDS,
        ));
        (self.shell == Shell::Smoke)
            .then(|| (self.position + Vec3::Y * 0.8 * size, tuning.smoke_radius * size))
    }
}

pub fn advance(state: &mut State, stage: &Stage, log: &mut Log<'_>) {
    let tuning = &stage.rules.tuning.launcher;
    let mut in_the_air = std::mem::take(&mut state.shells.flying);
    in_the_air.retain_mut(|flying| {
        if let Some(normal) = flying.fly(STEP_SECONDS, &stage.solids, &state.fixtures.targets) {
            let (shell, at) = (flying.shell, flying.position);
            log.push(EventKind::ShellLand { shell, at }, at);
            state.shells.landed.push(Landed { shell, position: at + normal * 0.04, age: 0.0 });
            for target in state.fixtures.targets.iter_mut().filter(|target| target.touches(at)) {
                target.strike(stage.rules.tuning.hands.thrown_damage, &stage.level, log);
            }
            if shell == Shell::Emp {
                pulse(at, state, stage);
            }
            return false;
        }
        flying.position.y > stage.abyss
    });
    state.shells.flying = in_the_air;
    state.shells.landed.retain_mut(|landed| {
        if landed.shell == Shell::Noisemaker && landed.age % CHIRP_SECONDS < STEP_SECONDS {
            log.push(EventKind::Chirp { at: landed.position }, landed.position);
        }
        landed.age += STEP_SECONDS;
        let lifetime = match landed.shell {
            Shell::Noisemaker => tuning.noise_seconds,
            Shell::Smoke => tuning.smoke_seconds,
            Shell::Emp | Shell::Buckshot => 0.0,
        };
        landed.age < lifetime
    });
}

/// A guest's guess at their flight. It is the host that says where they land.
pub fn coast(state: &mut State, stage: &Stage) {
    let targets = &state.fixtures.targets;
    state.shells.flying.retain_mut(|it| it.fly(STEP_SECONDS, &stage.solids, targets).is_none());
    state.shells.landed.iter_mut().for_each(|landed| landed.age += STEP_SECONDS);
}

/// Walls do not stop it.
fn pulse(at: Vec3, state: &mut State, stage: &Stage) {
    let tuning = &stage.rules.tuning.launcher;
    let near = stage
        .level
        .entities
        .iter()
        .enumerate()
        .filter(|(_, placed)| placed.pose.position.distance(at) <= tuning.emp_radius);
    state.fixtures.jam(near.map(|(entity, _)| entity), tuning.emp_seconds);
    for guard in
        state.guards.iter_mut().filter(|guard| guard.eye().distance(at) <= tuning.emp_radius)
    {
        guard.daze(tuning.daze_seconds);
    }
}
