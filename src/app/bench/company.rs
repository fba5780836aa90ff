//! What guests cost: four players run about in `depot` and fire, with 25 guards after them.

use super::figures::{Guests, Spread};
use crate::game::Game;
use crate::game::party::MOST_PLAYERS;
use crate::input::{InputFrame, STEPS_PER_SECOND};
use crate::net::KBIT_IN_A_BYTE;
use crate::net::rehearsal::Rehearsal;
use crate::net::wire::Weather;
use crate::pilot::{self, Pilot};

pub const GUARDS: usize = 25;
const MEASURED_SECONDS: usize = 60;

/// Counts each second from the first alarm.
pub fn measure(game: Game) -> Guests {
    let mut rehearsal = Rehearsal::new(game);
    for name in ["One", "Two", "Three"] {
        rehearsal.join(rehearsal.hello(name), Weather::ROUGH);
    }
    let mut players = [(); MOST_PLAYERS].map(|()| (None, InputFrame::idle()));
    let mut play = |game: &Game| {
        let (pilot, last) = &mut players[game.stage.local];
        let pilot = pilot.get_or_insert_with(|| Pilot::new(game, &pilot::skirmish(1)));
        *last = pilot.next(game).unwrap_or(*last);
        *last
    };
    let (mut rates, mut seconds) = (Vec::new(), 0);
    for _ in 0..2 * MEASURED_SECONDS {
        (0..STEPS_PER_SECOND).for_each(|_| rehearsal.step(&mut play));
        let bytes = rehearsal.remotes.iter_mut().map(|it| std::mem::take(&mut it.wire.bytes_down));
        let most = bytes.max().unwrap_or(0);
        if (seconds > 0 || rehearsal.game.state.fixtures.is_ringing()) && seconds < MEASURED_SECONDS
        {
            rates.push(f64::from(most as f32 * KBIT_IN_A_BYTE));
            seconds += 1;
        }
    }
    let corrections = rehearsal.remotes.iter().map(|remote| remote.guest.corrections.at_most(0.99));
    Guests {
        guards: rehearsal.game.state.guards.len(),
        players: rehearsal.game.state.party.count(),
        seconds,
        kbit_per_second_down: Spread::of(rates),
        correction_p99_metres: corrections.fold(0.0, f32::max),
    }
}
