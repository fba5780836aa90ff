//! A pilot that plays with others. What they do changes what is needed, so it keeps choosing anew.

use glam::Vec3;

use super::gunfight::Gunfight;
use super::puppet::{Intent, Order};
use super::wayfinding::Wayfinder;
use super::{Move, Pilot};
use crate::content::level::{EntityKind, ItemKind};
use crate::game::Game;
use crate::game::items::Item;
use crate::game::mission::Outcome;
use crate::input::InputFrame;

/// A gun that is further off than this is not worth going for.
const WORTH_FETCHING: f32 = 25.0;

pub struct Comrade {
    pilot: Pilot,
    /// With the count of restarts when it was chosen.
    task: (Task, u32),
}

/// The numbers are of a seat, an item or an entity.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    Hold,
    Revive(usize),
    Fetch(usize),
    Plant(usize),
    /// Goes to it, and stays.
    Attend(usize),
}

impl Comrade {
    pub fn new(game: &Game) -> Self {
        Self { pilot: Pilot::new(game, &[]), task: (Task::Hold, 0) }
    }

    pub fn next(&mut self, game: &Game) -> InputFrame {
        let (task, pilot) = ((Task::most_needed(game), game.state.party.restarts), &mut self.pilot);
        let is_spent = pilot.route.is_empty() || pilot.stuck_at().is_some();
        if (is_spent || task != self.task) && !pilot.puppet.is_busy() {
            let wayfinder = pilot.wayfinder.get_or_insert_with(|| Wayfinder::new(game));
            (pilot.route, self.task) = (task.0.moves(wayfinder, game).into(), task);
            (pilot.seconds, pilot.journey, pilot.gunfight) = (0.0, None, Some(Gunfight::default()));
        }
        let Intent { yaw, pitch, .. } = pilot.intent;
        let idle = Intent { yaw, pitch, ..Intent::default() };
        pilot.next(game).unwrap_or_else(|| pilot.puppet.step(game, &idle))
    }
}

fn is_revolver(item: &Item) -> bool {
    item.cylinder.is_some()
}

fn is_bomb(item: &Item) -> bool {
    item.kind == ItemKind::Bomb
}

impl Task {
    fn most_needed(game @ Game { state, stage, .. }: &Game) -> Self {
        let (seat, feet) = (stage.local, game.player().body.feet);
        let has = |is_it: fn(&Item) -> bool| {
            state.items.iter().any(|item| is_it(item) && item.wearer() == Some(seat))
        };
        let nearest = |is_it: fn(&Item) -> bool| {
            let lying =
                state.items.iter().enumerate().filter(|(_, it)| is_it(it) && it.lies_about());
            let distances = lying.map(|(index, item)| (index, item.pose.position.distance(feet)));
            distances.min_by(|a, b| a.1.total_cmp(&b.1))
        };
        let gun = nearest(is_revolver).filter(|gun| gun.1 < WORTH_FETCHING && !has(is_revolver));
        let is_match = state.party.contest().is_some();
        let fallen = state
            .side_of(seat)
            .find(|&friend| state.party.seats.get(friend).is_some_and(|it| it.tended.is_some()));
        let sites = &state.mission.open_sites;
        // Friends spread over the sites.
        let site = sites.iter().copied().cycle().nth(seat / (1 + usize::from(is_match)));
        if !game.player().is_alive() || state.mission.outcome != Outcome::Unfinished {
            Self::Hold
        } else if state.mission.fuse.is_some() {
            let kind = if is_match { EntityKind::BombSite } else { EntityKind::Exit };
            let from = state.planted_bomb().filter(|_| is_match).unwrap_or(feet);
            let distance =
                |entity: &usize| stage.level.entities[*entity].pose.position.distance(from);
            let places = stage.level.all(kind).map(|(entity, _)| entity);
            places
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                .map_or(Self::Hold, Self::Attend)
        } else if let Some((gun, _)) = gun {
            Self::Fetch(gun)
        } else if let Some(friend) = fallen.filter(|_| !is_match) {
            Self::Revive(friend)
        } else if state.party.defends(seat) {
            site.map_or(Self::Hold, Self::Attend)
        } else if has(is_bomb) {
            site.map_or(Self::Hold, Self::Plant)
        } else {
            nearest(is_bomb)
                .map(|(bomb, _)| Self::Fetch(bomb))
                .or(site.map(Self::Attend))
                .unwrap_or(Self::Hold)
        }
    }

    fn moves(self, wayfinder: &Wayfinder, game @ Game { state, stage, .. }: &Game) -> Vec<Move> {
        let place = |entity: usize| stage.level.entities[entity].pose.position;
        let (point, deeds): (Vec3, &[Move]) = match self {
            Self::Hold => return vec![Move::Wait(1.0)],
            Self::Revive(seat) => {
                (state.players[seat].body.feet + Vec3::Y * 0.5, &[Move::Wait(4.0)])
            }
            Self::Fetch(item) => {
                (state.items[item].pose.position, &[Move::Do(Order::Take), Move::Do(Order::Stow)])
            }
            // Drawing what is in the hand would put it away.
            Self::Plant(site) => {
                (place(site), &[Move::Do(Order::Stow), Move::Do(Order::DrawBomb), Move::Arm])
            }
            Self::Attend(entity) => (place(entity), &[Move::Wait(20.0)]),
        };
        let Some(feet) = wayfinder.stand_by(point, game.player().body.feet, game) else {
            return vec![Move::Wait(2.0)];
        };
        let is_holstered = |item: &Item| {
            is_revolver(item) && item.wearer() == Some(stage.local) && item.bearer().is_none()
        };
        let draw = state.items.iter().any(is_holstered).then_some(Move::Do(Order::DrawRevolver));
        let way = [Move::Go(feet.into()), Move::Look(point.into())];
        draw.into_iter().chain(way).chain(deeds.iter().copied()).collect()
    }
}
