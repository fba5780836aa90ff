//! The way through each built-in level.

mod depot;
mod lab;
mod reactor;
mod tower;
mod training;

use std::sync::LazyLock;

use super::Move::{self, *};
use super::puppet::Order::*;
use super::{by_force, by_stealth};
use crate::content::level;
use crate::game::Game;

pub use depot::skirmish;
pub use reactor::ROUND as REACTOR_ROUND;

/// These two are worked out from whatever level they are flown in.
const UNSEEN: &str = "unseen";
const FORCE: &str = "force";

#[derive(Clone, Copy)]
pub struct Route {
    pub name: &'static str,
    pub level: &'static str,
    legs: &'static [&'static [Move]],
}

/// The first through each mission after `training` is unseen, and `NAME-force` is not.
pub static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
    [training::ROUTES, depot::ROUTES, tower::ROUTES, lab::ROUTES, reactor::ROUTES, IMPROVISED]
        .concat()
});

const IMPROVISED: &[Route] = &[
    Route { name: UNSEEN, level: level::DEPOT, legs: &[] },
    Route { name: FORCE, level: level::DEPOT, legs: &[] },
];

impl Route {
    pub fn named(name: &str) -> Option<Self> {
        ROUTES.iter().copied().find(|route| route.name == name)
    }

    pub fn moves(self, game: &Game) -> Vec<Move> {
        match self.name {
            UNSEEN => by_stealth(game),
            FORCE => by_force(game),
            _ => self.legs(),
        }
    }

    pub fn legs(self) -> Vec<Move> {
        self.legs.concat()
    }
}
