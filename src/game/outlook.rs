//! A copy of the world with no players in it, which shows what guards will do if left alone.

use super::event::Log;
use super::{Game, Stage, State, guards};

pub struct Outlook {
    pub stage: Stage,
    pub state: State,
}

impl Outlook {
    pub fn of(game: &Game) -> Self {
        let (players, exposures, drones, panels) = Default::default();
        let state = State { players, exposures, drones, panels, ..game.state.clone() };
        Self { stage: game.stage.clone(), state }
    }

    pub fn step(&mut self) {
        let (Self { stage, state }, events) = (self, &mut Vec::new());
        state.fixtures.advance(&mut [], stage, &mut Log { events, player: None });
        stage.follow(state, |_, _, _| {});
        guards::step(state, stage, events, 0);
    }
}
