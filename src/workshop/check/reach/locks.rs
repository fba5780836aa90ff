//! What bars the way until something is done: locked doors and gates, and their switches and targets.

use glam::Vec3;

use super::goals;
use super::survey::Survey;
use crate::content::level::{DeviceKind, DroneOrder, EntityKind, Level, Solid};
use crate::game::solids::Solids;
use crate::math::{Pose, compass};

/// A target is looked for from this many of an island's nearest marks, and as many of the rest.
const MOST_LOOKOUTS: usize = 150;
const MOST_MIRROR_POINTS: usize = 200;
/// How far from a target a lobbed thing, or the drone's mirror, may turn toward it.
const TURNING_DISTANCE: f32 = 3.0;

pub struct Locks<'a> {
    level: &'a Level,
    /// The entities that are still shut.
    pub shut: Vec<usize>,
    /// Those that work them, and have not been used.
    keys: Vec<Key>,
}

struct Key {
    entity: usize,
    /// For a switch or a terminal, the places that it is worked from.
    stations: Vec<usize>,
    /// For a target, the points that must be in sight, one or another, to hit it.
    vantages: Vec<Vec3>,
}

/// The solids, without whatever the player can get past on coming to it.
pub fn obstacles(level: &Level) -> Solids {
    let stays = |solid: &&Solid| solid.entity.is_none_or(|owner| is_barrier(owner, level));
    let solids = level.solids.iter().filter(stays).cloned().collect();
    let mut solids = Solids::new(&Level { solids, entities: Vec::new() });
    for (entity, placed) in level.entities.iter().enumerate() {
        solids.shield(entity, placed.kind == EntityKind::Door { locked: true });
    }
    solids
}

fn is_barrier(entity: usize, level: &Level) -> bool {
    match level.entities[entity].kind {
        EntityKind::Door { locked } => locked && !level.brief().orders.contains(&DroneOrder::Hack),
        EntityKind::Pane => !is_armed(level),
        _ => true,
    }
}

/// Whether there is anything to shoot or to throw.
fn is_armed(level: &Level) -> bool {
    level.brief().orders.contains(&DroneOrder::Supply)
        || !level.brief().loadout.is_empty()
        || level.entities.iter().any(|entity| matches!(entity.kind, EntityKind::Item { .. }))
}

fn is_target(entity: usize, level: &Level) -> bool {
    matches!(level.entities[entity].kind, EntityKind::Target { .. })
}

impl<'a> Locks<'a> {
    pub fn new(level: &'a Level, survey: &Survey<'_>) -> Self {
        let is_shut = |&entity: &usize| {
            matches!(level.entities[entity].kind, EntityKind::Door { .. } | EntityKind::Gate { .. })
                && is_barrier(entity, level)
        };
        let shut: Vec<_> = (0..level.entities.len()).filter(is_shut).collect();
        let opens = |&entity: &usize| level.wired_to(entity).any(|wired| shut.contains(&wired));
        let keys =
            (0..level.entities.len()).filter(opens).map(|entity| Key::new(entity, level, survey));
        Self { level, keys: keys.collect(), shut }
    }

    /// Uses every key that can be used from an island. Returns whether anything opened.
    pub fn work_from(&mut self, island: usize, survey: &mut Survey<'_>) -> bool {
        let level = self.level;
        let used: Vec<_> = self.keys.extract_if(.., |key| key.is_usable(island, survey)).collect();
        let is_held = |gate: usize| {
            let holds = |key: &Key| level.wired_to(key.entity).any(|wired| wired == gate);
            self.keys.iter().any(|key| is_target(key.entity, level) && holds(key))
        };
        let shut_before = self.shut.len();
        for key in used {
            let needs_all = is_target(key.entity, level);
            for wired in level.wired_to(key.entity).filter(|&it| !needs_all || !is_held(it)) {
                let shift = match level.entities[wired].kind {
                    EntityKind::Gate { travel } => Some(Pose::at(Vec3::NEG_Y * travel)),
                    EntityKind::Door { .. } if !needs_all => None,
                    _ => continue,
                };
                survey.room.solids.place(wired, shift);
                self.shut.retain(|&shut| shut != wired);
            }
        }
        if self.shut.len() == shut_before {
            return false;
        }
        // What opened may have hidden a key.
        self.keys.iter_mut().for_each(|key| *key = Key::new(key.entity, level, survey));
        true
    }
}

impl Key {
    fn new(entity: usize, level: &Level, survey: &Survey<'_>) -> Self {
        let key = Self { entity, stations: Vec::new(), vantages: Vec::new() };
        match level.entities[entity].kind {
            EntityKind::Device { kind: DeviceKind::Switch | DeviceKind::Terminal, .. } => {
                Self { stations: goals::stations(entity, level, survey), ..key }
            }
            EntityKind::Target { .. } if is_armed(level) => {
                Self { vantages: vantages_on(entity, level, survey), ..key }
            }
            _ => key,
        }
    }

    fn is_usable(&self, island: usize, survey: &Survey<'_>) -> bool {
        let Some(&target) = self.vantages.first() else {
            return self.stations.iter().any(|&place| survey.islands.of[place] == island);
        };
        let gap = |&place: &usize| survey.places.all[place].waist.distance(target);
        let marks = survey.islands.all[island].marks.iter().copied();
        let mut marks: Vec<_> =
            marks.filter(|it| gap(it) < survey.room.tuning.revolver.range).collect();
        marks.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
        let (near, far) = marks.split_at(marks.len().min(MOST_LOOKOUTS));
        let mut lookouts = near.iter().chain(far.iter().step_by(far.len() / MOST_LOOKOUTS + 1));
        lookouts.any(|&place| {
            let [.., eyes] = goals::shoulders(&survey.places.all[place], survey);
            self.vantages.iter().any(|&vantage| survey.room.solids.is_clear(eyes, vantage))
        })
    }
}

/// The target itself; points round it from which a lob or the drone's mirror could reach it; and
/// points of the mirrors that lead to it, whatever their angle.
fn vantages_on(entity: usize, level: &Level, survey: &Survey<'_>) -> Vec<Vec3> {
    let (pose, solids) = (level.entities[entity].pose, &survey.room.solids);
    let centre = pose.position;
    let sides = if level.brief().orders.contains(&DroneOrder::Mirror) { 4 } else { 0 };
    let turning = compass(sides).chain([Vec3::Y]);
    let turning = turning.map(|way| solids.reach(centre, centre + way * TURNING_DISTANCE, 0.1));
    // It may be set into its wall.
    let skin = compass(4).map(|way| centre + way * 0.1);

    let mirrors = level.solids.iter().filter(|solid| solid.surface.ricochet);
    let middles =
        mirrors.flat_map(|solid| &solid.triangles).map(|it| it.iter().sum::<Vec3>() / 3.0);
    let mut unseen: Vec<_> = middles.collect();
    unseen.sort_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre)));
    unseen.truncate(MOST_MIRROR_POINTS);
    let mut banks = vec![centre];
    for _ in 0..survey.room.tuning.revolver.bounces {
        let seen_from = |point: Vec3| {
            let fronts = banks.iter().map(|&bank| (bank, point.move_towards(bank, 0.05)));
            fronts.into_iter().find(|&(bank, front)| solids.is_clear(bank, front))
        };
        let mut seen = Vec::new();
        unseen.retain(|&point| seen_from(point).map(|(_, front)| seen.push(front)).is_none());
        banks.extend(seen);
    }
    banks.into_iter().chain(skin).chain(turning).collect()
}
