//! Each scenario is a small level and a player's input. None changes the world any other way.

mod decoys;
mod flying;
mod orders;

use glam::Vec3;

use super::*;
use crate::content::level::{DeviceKind, EntityKind, Level, Rounds};
use crate::math::Side::{Left, Right};
use crate::testing::*;

/// With a battery that does not refill, so that every cost shows.
fn player_in(level: Level) -> Actor {
    Actor::with(level, &[("drone.recharge", "0")])
}

fn is_back(actor: &Actor) -> bool {
    matches!(actor.drone().job, Job::Escort)
        && actor.drone().is_with(actor.player(), &actor.game.stage)
}

#[track_caller]
fn assert_flew_clear(actor: &Actor) {
    let walls = |hit: &crate::game::solids::Hit| hit.entity.is_none();
    for &[from, to] in actor.drone_path.array_windows() {
        assert!(actor.game.stage.solids.is_free_of(from, to, walls), "from {from} to {to}");
    }
}
