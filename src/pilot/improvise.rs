//! Routes for any level that can be walked through: take what is needed, plant, and leave.

use glam::Vec3;

use super::Move;
use super::puppet::Order;
use super::wayfinding::Wayfinder;
use crate::content::level::{EntityKind, ItemKind, Rounds};
use crate::game::Game;
use crate::game::items::{Item, Place};

const AT_HAND: f32 = 2.0;
const TAKING_SECONDS: f32 = 2.5;
const ARMING_SECONDS: f32 = 6.0;

pub fn by_force(game: &Game) -> Vec<Move> {
    Errands::new(game, true).all()
}

pub fn by_stealth(game: &Game) -> Vec<Move> {
    Errands::new(game, false).all()
}

struct Errands<'a> {
    game: &'a Game,
    wayfinder: Wayfinder,
    fights: bool,
    /// Where the moves so far end.
    feet: Vec3,
    moves: Vec<Move>,
}

impl<'a> Errands<'a> {
    fn new(game: &'a Game, fights: bool) -> Self {
        let (wayfinder, feet) = (Wayfinder::new(game), game.player().body.feet);
        Self { game, wayfinder, fights, feet, moves: vec![Move::Wait(0.5)] }
    }

    fn all(mut self) -> Vec<Move> {
        let Game { stage, state, .. } = self.game;
        let (mut revolvers, worn_revolvers) = self.stock(|item| item.cylinder.is_some());
        let (mut bombs, mut worn_bombs) = self.stock(|item| item.kind == ItemKind::Bomb);
        let is_armed = self.fights && (worn_revolvers > 0 || self.fetch(&mut revolvers));
        let (loaders, _) = self.stock(|item| item.kind == ItemKind::Loader(Rounds::Plain));
        for loader in loaders.into_iter().filter(|at| is_armed && at.distance(self.feet) < AT_HAND)
        {
            self.moves.extend([
                Move::Look(loader.into()),
                Move::Do(Order::Take),
                Move::Do(Order::Stow),
            ]);
        }
        let draw: &[Move] = if is_armed { &[Move::Do(Order::DrawRevolver)] } else { &[] };
        self.moves.extend(draw.iter().copied().chain([Move::Fight(is_armed)]));

        let place = |entity: usize| stage.level.entities[entity].pose.position;
        let mut sites: Vec<_> = state.mission.open_sites.iter().map(|&site| place(site)).collect();
        while !sites.is_empty() {
            if worn_bombs == 0 && self.fetch(&mut bombs) {
                self.moves.extend(draw);
            }
            worn_bombs = worn_bombs.saturating_sub(1);
            self.visit_nearest(&mut sites, ARMING_SECONDS);
            self.moves.extend([Move::Do(Order::DrawBomb), Move::Arm].iter().chain(draw));
        }
        let mut exits = stage.level.all(EntityKind::Exit).map(|(exit, _)| place(exit)).collect();
        self.visit_nearest(&mut exits, 0.0);
        self.moves.push(Move::Wait(1.0));
        self.moves
    }

    /// Where those lie that have not been taken, and how many are worn.
    fn stock(&self, is_wanted: impl Fn(&Item) -> bool) -> (Vec<Vec3>, usize) {
        let items = self.game.state.items.iter().filter(|item| is_wanted(item));
        let (lying, worn): (Vec<_>, Vec<_>) =
            items.partition(|item| item.place == Place::Untouched);
        (lying.iter().map(|item| item.pose.position).collect(), worn.len())
    }

    fn fetch(&mut self, items: &mut Vec<Vec3>) -> bool {
        let is_any = self.visit_nearest(items, TAKING_SECONDS);
        if is_any {
            self.moves.extend([Move::Do(Order::Take), Move::Do(Order::Stow)]);
        }
        is_any
    }

    /// Goes to one of `points`, faces it, and strikes it off.
    fn visit_nearest(&mut self, points: &mut Vec<Vec3>, stay_seconds: f32) -> bool {
        points.sort_by(|a, b| b.distance(self.feet).total_cmp(&a.distance(self.feet)));
        let Some(point) = points.pop() else { return false };
        self.feet = self.wayfinder.stand_by(point, self.feet, self.game).unwrap_or(point);
        let feet = self.feet.into();
        let travel = if self.fights { Move::Go(feet) } else { Move::Steal(feet, stay_seconds) };
        self.moves.extend([travel, Move::Look(point.into())]);
        true
    }
}
