//! The path of one round, and what lies on it. The preview and the shot both come from here.

use glam::Vec3;
use smallvec::{SmallVec, smallvec};

use crate::content::level::{EntityKind, Rounds};
use crate::game::fixtures::lamps::LampState;
use crate::game::guards::cameras::Camera;
use crate::game::guards::wounds::Wound;
use crate::game::party::Party;
use crate::game::solids::Hit;
use crate::game::{Stage, State};
use crate::math::{nearest_on_segment, segment_enters_ball};

/// A leg starts this far back along the last one, where the space is known to be free. Starting
/// off the surface instead could put it behind the other wall of a corner.
const BACK_OFF: f32 = 1e-3;
const MOST_PANES: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Shot {
    /// From the muzzle on.
    pub path: SmallVec<[Vec3; 16]>,
    /// Each at most once.
    pub victims: SmallVec<[Victim; 8]>,
    /// Whether it ends on something.
    pub landed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Victim {
    Target(usize),
    Player(usize),
    /// By its player.
    Barrier(usize, Vec3),
    Guard(usize, Wound),
    Pane {
        entity: usize,
        at: Vec3,
    },
    Lamp(usize),
    /// By its entity.
    Camera(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shooter {
    Player(usize),
    /// Its shots harm only players and glass.
    Guard,
}

impl Shooter {
    /// Shots pass through friends, but one that has bounced can come back at its shooter.
    fn can_hit(self, victim: Victim, has_bounced: bool, party: &Party) -> bool {
        match (self, victim) {
            (Self::Guard, Victim::Player(hit) | Victim::Barrier(hit, _)) => !party.defends(hit),
            (Self::Guard, _) => false,
            (Self::Player(shooter), Victim::Player(hit) | Victim::Barrier(hit, _)) => {
                party.are_opponents(shooter, hit) || (has_bounced && shooter == hit)
            }
            (Self::Player(shooter), Victim::Guard(..)) => !party.defends(shooter),
            (Self::Player(_), _) => true,
        }
    }
}

impl Victim {
    pub(super) fn is_same_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::Guard(a, _), Self::Guard(b, _)) => a == b,
            (Self::Pane { entity: a, .. }, Self::Pane { entity: b, .. }) => a == b,
            _ => self == other,
        }
    }
}

impl Shot {
    pub fn trace(
        muzzle: Vec3,
        mut direction: Vec3,
        rounds: Rounds,
        shooter: Shooter,
        state: &State,
        stage: &Stage,
    ) -> Self {
        let tuning = &stage.rules.tuning.revolver;
        let bounces = if rounds == Rounds::Ricochet { tuning.bounces } else { 0 };
        let mut shot = Self { path: smallvec![muzzle], ..Self::default() };
        let (mut origin, mut range, mut left) = (muzzle, tuning.range, None);
        for leg in 0..=bounces {
            let from = shot.path[shot.path.len() - 1];
            let hit = stage.solids.ray_where(origin, direction, range, |hit| {
                !is_pane(hit, stage) && !is_same_spot(hit, left)
            });
            let mirrors = state
                .drones
                .iter()
                .filter_map(|drone| drone.mirror.filter(|_| shooter != Shooter::Guard));
            let mirrors = mirrors.filter_map(|mirror| mirror.ray(origin, direction, range));
            let hits = hit.into_iter().chain(mirrors.filter(|hit| !is_same_spot(hit, left)));
            let hit = hits.min_by(|a, b| a.distance.total_cmp(&b.distance));
            let mut to = hit.map_or(from + direction * range, |hit| hit.point);
            let mut bodies = bodies_on(from, to, state, stage);
            bodies.retain(|&mut (victim, _)| shooter.can_hit(victim, leg > 0, &state.party));
            if rounds == Rounds::Plain {
                bodies.truncate(1);
                to = bodies.first().map_or(to, |&(_, entry)| entry);
            }
            shot.landed = hit.is_some() || (rounds == Rounds::Plain && !bodies.is_empty());
            let fittings =
                fittings_on(from, to, state, stage).filter(|_| shooter != Shooter::Guard);
            let bodies = bodies.into_iter().map(|(victim, _)| victim);
            for victim in bodies.chain(panes_on(from, to, stage)).chain(fittings) {
                if !shot.victims.iter().any(|other| other.is_same_as(victim)) {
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

fn panes_on(from: Vec3, to: Vec3, stage: &Stage) -> impl Iterator<Item = Victim> {
    let (direction, length) = (to - from).normalize_and_length();
    let mut panes = SmallVec::<[(usize, Vec3); MOST_PANES]>::new();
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
    panes.into_iter().map(|(entity, at)| Victim::Pane { entity, at })
}

/// The lamps and cameras that a leg passes through, or lands on the housing of.
fn fittings_on(from: Vec3, to: Vec3, state: &State, stage: &Stage) -> impl Iterator<Item = Victim> {
    let is_hit = move |centre: Vec3, radius: f32| {
        let nearest = nearest_on_segment(centre, from, to).move_towards(from, BACK_OFF);
        nearest.distance(centre) <= radius
            && stage.solids.is_free_of(nearest, centre, |hit| !hit.surface.passes_light)
    };
    let lamps = state.fixtures.lamps.iter().enumerate().filter(move |(_, lamp)| {
        !lamp.broken && !lamp.lamp.is_sun() && is_hit(lamp.lamp.position, LampState::RADIUS)
    });
    let cameras = state.cameras.iter().filter(move |camera| {
        state.fixtures.is_working(camera.entity)
            && is_hit(camera.pose(&stage.level) * (Vec3::NEG_Z * 0.05), Camera::RADIUS)
    });
    lamps
        .map(|(index, _)| Victim::Lamp(index))
        .chain(cameras.map(|camera| Victim::Camera(camera.entity)))
}

/// Targets, guards and players on a leg, nearest first, each with the point where the leg enters it.
fn bodies_on(from: Vec3, to: Vec3, state: &State, stage: &Stage) -> SmallVec<[(Victim, Vec3); 8]> {
    let targets = state.fixtures.targets.iter().enumerate();
    let targets = targets
        .filter_map(|(index, target)| Some((Victim::Target(index), target.entry(from, to)?)));
    let guards = state.guards.iter().enumerate().filter_map(|(index, guard)| {
        guard.wound_by(from, to).map(|wound| (Victim::Guard(index, wound), wound.at))
    });
    let players = state.players.iter().enumerate().filter(|(_, player)| player.is_alive());
    let players = players.filter_map(|(index, player)| {
        if let Some(barrier) = state.drones[index].barrier {
            let entry = segment_enters_ball(from, to, barrier.centre, barrier.radius)?;
            return Some((Victim::Barrier(index, entry), entry));
        }
        Some((Victim::Player(index), player.entry(from, to, stage.surroundings())?))
    });
    let mut bodies: SmallVec<[_; 8]> = targets.chain(guards).chain(players).collect();
    bodies.sort_by(|a, b| from.distance(a.1).total_cmp(&from.distance(b.1)));
    bodies
}
