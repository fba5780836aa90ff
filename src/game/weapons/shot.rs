//! The path of one round, and what lies on it. The preview and the shot both come from here.

use glam::Vec3;
use rapier3d::parry::query::{Ray, RayCast};
use rapier3d::parry::shape::Capsule;

use crate::content::level::{EntityKind, Rounds};
use crate::game::solids::Hit;
use crate::game::{Stage, State};

/// A leg starts this far back along the last one, where the space is known to be free. Starting
/// off the surface instead could put it behind the other wall of a corner.
const BACK_OFF: f32 = 1e-3;
const MOST_PANES: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Shot {
    /// From the muzzle on.
    pub path: Vec<Vec3>,
    /// Each at most once.
    pub victims: Vec<Victim>,
    /// Whether it ends on something.
    pub landed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Victim {
    Target(usize),
    Player(usize),
    Pane { entity: usize, at: Vec3 },
}

impl Shot {
    pub fn trace(
        muzzle: Vec3,
        mut direction: Vec3,
        rounds: Rounds,
        shooter: usize,
        state: &State,
        stage: &Stage,
    ) -> Self {
        let tuning = &stage.rules.tuning.revolver;
        let bounces = if rounds == Rounds::Ricochet { tuning.bounces } else { 0 };
        let mut shot = Self { path: vec![muzzle], ..Self::default() };
        let (mut origin, mut range, mut left) = (muzzle, tuning.range, None);
        for leg in 0..=bounces {
            let from = shot.path[shot.path.len() - 1];
            let hit = stage.solids.ray_where(origin, direction, range, |hit| {
                !is_pane(hit, stage) && !is_same_spot(hit, left)
            });
            let mut to = hit.map_or(from + direction * range, |hit| hit.point);
            // A shot cannot hit its shooter until it has come back.
            let mut bodies = bodies_on(from, to, (leg == 0).then_some(shooter), state, stage);
            if rounds == Rounds::Plain {
                bodies.truncate(1);
                to = bodies.first().map_or(to, |&(_, entry)| entry);
            }
            shot.landed = hit.is_some() || (rounds == Rounds::Plain && !bodies.is_empty());
            for victim in
                bodies.into_iter().map(|(victim, _)| victim).chain(panes_on(from, to, stage))
            {
                if !shot.victims.contains(&victim) {
                    shot.victims.push(victim);
                }
            }
            shot.path.push(to);

            let Some(hit) = hit.filter(|hit| hit.surface.ricochet) else { break };
            origin = hit.point - direction * BACK_OFF.min(hit.distance / 2.0);
            direction = direction.reflect(hit.normal).normalize();
            range -= from.distance(to);
            left = Some(hit);
        }
        shot
    }
}

fn is_pane(hit: &Hit, stage: &Stage) -> bool {
    hit.entity.is_some_and(|entity| stage.level.entities[entity].kind == EntityKind::Pane)
}

/// A leg leaves a plane, and so can never truly meet it again.
fn is_same_spot(hit: &Hit, left: Option<Hit>) -> bool {
    left.is_some_and(|left| {
        hit.normal.dot(left.normal).abs() > 0.9999
            && (hit.point - left.point).dot(left.normal).abs() < BACK_OFF
    })
}

fn panes_on(from: Vec3, to: Vec3, stage: &Stage) -> Vec<Victim> {
    let (direction, length) = (to - from).normalize_and_length();
    let mut panes: Vec<(usize, Vec3)> = Vec::new();
    while length > 0.0 && panes.len() < MOST_PANES {
        let is_new =
            |hit: &Hit| is_pane(hit, stage) && panes.iter().all(|pane| Some(pane.0) != hit.entity);
        let Some(Hit { entity: Some(entity), point, .. }) =
            stage.solids.ray_where(from, direction, length, is_new)
        else {
            break;
        };
        panes.push((entity, point));
    }
    panes.into_iter().map(|(entity, at)| Victim::Pane { entity, at }).collect()
}

/// Targets and players on a leg, nearest first, each with the point where the leg enters it.
fn bodies_on(
    from: Vec3,
    to: Vec3,
    spared: Option<usize>,
    state: &State,
    stage: &Stage,
) -> Vec<(Victim, Vec3)> {
    let targets = state.fixtures.targets.iter().enumerate();
    let targets = targets
        .filter_map(|(index, target)| Some((Victim::Target(index), target.entry(from, to)?)));
    let players = state.players.iter().enumerate().filter(|&(index, _)| Some(index) != spared);
    let players = players.filter_map(|(index, player)| {
        let body = player.body.capsule(&stage.rules.tuning.walk);
        let ray = Ray::new(from, to - from);
        let fraction = Capsule::new(body.ends[0], body.ends[1], body.radius)
            .cast_local_ray(&ray, 1.0, true)?;
        Some((Victim::Player(index), ray.point_at(fraction)))
    });
    let mut bodies: Vec<_> = targets.chain(players).collect();
    bodies.sort_by(|a, b| from.distance(a.1).total_cmp(&from.distance(b.1)));
    bodies
}
