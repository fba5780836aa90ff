//! The rules, played through input alone.

mod access;
mod beam;
mod climbing;
mod dashing;
mod doors;
mod hands;
mod jumping;
mod launcher;
mod missions;
mod revolver;
mod shotgun;
mod teleporting;
mod timing;
mod walking;

/// What most of these need.
mod prelude {
    pub use glam::{Quat, Vec2, Vec3};

    pub use crate::content::level::{EntityKind, ItemKind, Level, Rounds, Surface};
    pub use crate::game::event::EventKind;
    pub use crate::math::Side::{Left, Right};
    pub use crate::math::{Pose, Side};
    pub use crate::testing::*;

    /// Where tests put an item that is to be taken.
    pub const SHELF: [f32; 3] = [0.2, 1.3, -0.4];

    pub fn armed(level: Level, side: Side, rounds: Rounds) -> Actor {
        let shelf = level.entities[0].pose * Vec3::from(SHELF);
        let mut actor = Actor::new(level.item(ItemKind::Revolver(rounds), shelf.into()));
        actor.take(side, SHELF);
        actor
    }
}
