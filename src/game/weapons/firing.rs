//! What pulling the trigger does.

use glam::Vec3;

use super::shot::{Shooter, Shot, Victim};
use super::spread::scatter;
use super::{Wielded, revolver};
use crate::content::level::{Rounds, Shell};
use crate::game::event::{EventKind, Log, Word};
use crate::game::guards::wounds;
use crate::game::solids::Solids;
use crate::game::{Stage, State};
use crate::math::{Pose, nearest_on_segment};

/// The speed that a shot gives to a loose thing in its way.
const KNOCK_SPEED: f32 = 3.0;

/// Where a gun's shot starts: its muzzle, unless that has been pushed through something.
pub fn muzzle(gun: Pose, tip: Vec3, palm: Vec3, solids: &Solids) -> Pose {
    const CLEARANCE: f32 = 0.005;
    let breech = solids.reach(palm, gun.position, CLEARANCE);
    Pose::new(solids.reach(breech, gun * tip, CLEARANCE), gun.rotation)
}

impl Wielded {
    pub(super) fn pull_trigger(self, state: &mut State, stage: &Stage, log: &mut Log<'_>) {
        let (hand, gun) = (self.hand, &mut state.items[self.item]);
        let at = gun.pose.position;
        if let Some(magazine) = &mut gun.magazine {
            // A cannon never runs out.
            let shell = if gun.kind.is_mounted() { Some(magazine.chosen) } else { magazine.take() };
            return match shell {
                Some(Shell::Buckshot) => self.blast(state, stage, log),
                Some(shell) => self.launch(shell, state, stage, log),
                None => log.push(EventKind::DryFire { hand }, at),
            };
        }
        let Some(cylinder) = gun.cylinder.as_mut().filter(|cylinder| !cylinder.is_open()) else {
            return;
        };
        let fired = cylinder.fire();
        let opened = cylinder.next_round().is_none().then(|| cylinder.open());
        match fired {
            Some(rounds) => self.fire(rounds, state, stage, log),
            None => log.push(EventKind::DryFire { hand }, at),
        }
        if let Some(cases) = opened {
            log.push(EventKind::CylinderOpen { hand, cases }, at);
        }
    }

    fn fire(self, rounds: Rounds, state: &mut State, stage: &Stage, log: &mut Log<'_>) {
        let (Self { player, hand, item }, tuning) = (self, &stage.rules.tuning.revolver);
        let palm = state.players[player].hands[hand].grip.position;
        let muzzle = muzzle(state.items[item].pose, revolver::MUZZLE, palm, &stage.solids);
        let ricochet = rounds == Rounds::Ricochet;
        let radius = if ricochet { 0.0 } else { tuning.spread_radius };
        let stray = scatter(tuning.spread_distance, radius, &mut state.spread[player]);
        let shot = Shot::trace(
            muzzle.position,
            muzzle.rotation * stray,
            rounds,
            Shooter::Player(player),
            state,
            stage,
        );

        let (paths, landed) = (vec![shot.path.to_vec()], shot.landed);
        let event = EventKind::Shot { weapon: "revolver", paths, hand, ricochet, landed };
        log.push(event, muzzle.position);
        let weapon = if ricochet { "beam" } else { "revolver" };
        strike(&shot, [tuning.damage, tuning.head_damage], weapon, state, stage, log);
    }
}

/// Harms each of a shot's victims, and knocks what lies on its path. `damage` is as for [`harm`].
pub fn strike(
    shot: &Shot,
    damage: [f32; 2],
    weapon: Word,
    state: &mut State,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    for &victim in &shot.victims {
        harm(victim, damage, weapon, state, stage, log);
    }
    knock_items(&shot.path, state);
}

/// The second damage is to a guard's head.
pub(super) fn harm(
    victim: Victim,
    [damage, to_head]: [f32; 2],
    weapon: Word,
    state: &mut State,
    stage: &Stage,
    log: &mut Log<'_>,
) {
    match victim {
        Victim::Target(target) => state.fixtures.targets[target].strike(damage, &stage.level, log),
        Victim::Pane { entity, at } => state.fixtures.shatter(entity, at, &stage.level, log),
        Victim::Lamp(lamp) => state.fixtures.lamps[lamp].smash(&stage.level, log),
        Victim::Camera(entity) => {
            state.fixtures.disable(entity);
            let placed = &stage.level.entities[entity];
            log.push(EventKind::CameraBreak { camera: placed.name.clone() }, placed.pose.position);
        }
        Victim::Guard(guard, wound) => {
            let amount = if wound.is_head { to_head } else { damage };
            wounds::hurt(state, guard, (wound, amount), weapon, stage, log);
        }
        Victim::Barrier(_, at) => log.push(EventKind::BarrierHit, at),
        Victim::Player(hurt) => {
            let log = &mut Log { events: log.events, player: Some(hurt) };
            state.players[hurt].hurt(damage, log);
        }
    }
}

pub(super) fn knock_items(path: &[Vec3], state: &mut State) {
    for &[from, to] in path.array_windows() {
        for item in state.items.iter_mut().filter(|item| item.lies_about()) {
            let nearest = nearest_on_segment(item.pose * item.shape().centre, from, to);
            if item.distance(nearest) == 0.0 {
                item.knock(((to - from).normalize_or_zero() + Vec3::Y * 0.5) * KNOCK_SPEED);
            }
        }
    }
}
