//! What guards cost: `depot`, filled with them, while the pilot runs about in the light and fires.

use std::sync::Arc;

use super::cost::Cost;
use super::figures::{Crowd, Spread};
use crate::app::cli::Common;
use crate::app::playback;
use crate::content::level::{DEPOT, Entity, EntityKind, Level};
use crate::fault::Result;
use crate::game::Game;
use crate::game::guards::Guard;
use crate::game::guards::mind::Alertness;
use crate::input::{InputFrame, STEPS_PER_SECOND, channels};
use crate::math::Pose;
use crate::pilot::{self, Pilot};

const COUNTS: [usize; 2] = [32, 320];
const MEASURED_STEPS: usize = 60 * STEPS_PER_SECOND as usize;

pub fn measure(common: &Common) -> Result<[Crowd; 2]> {
    let [few, many] = COUNTS.map(|count| depot_with(count, common).map(skirmish));
    Ok([few?, many?])
}

/// Its guards do no harm, since the pilot must last the whole minute.
pub fn depot_with(guards: usize, common: &Common) -> Result<Game> {
    let (mut setup, _) = playback::open(DEPOT.as_ref(), common)?;
    setup.rules.tuning.carbine.damage = 0.0;
    let usual = Game::new(setup.level, setup.rules.clone());
    Ok(Game::new(Arc::new(filled(&usual, guards)), setup.rules))
}

/// The level with more guards, spread over all that its own can reach, but not at the start.
fn filled(game: &Game, count: usize) -> Level {
    let (territory, start) = (&game.stage.territory, game.player().body.feet);
    let posts = territory.nooks.iter().map(|nook| nook.spot).filter(|&spot| {
        let is_reached =
            territory.beats[0].post.is_some_and(|post| territory.mesh.are_joined(post, spot));
        is_reached && spot.point.distance(start) > 12.0
    });
    let (posts, extra) = (posts.collect::<Vec<_>>(), count - territory.beats.len());
    let mut level = Level::clone(&game.stage.level);
    level.entities.extend((0..extra).map(|number| Entity {
        name: format!("Extra{number}"),
        pose: Pose::turned(posts[number * posts.len() / extra].point, number as f32),
        kind: EntityKind::Guard { route: Vec::new() },
    }));
    level
}

/// Times a minute of steps from the first alarm. A pilot who is hemmed in stands where it is.
fn skirmish(mut game: Game) -> Crowd {
    let (mut pilot, mut frame) = (Pilot::new(&game, &pilot::skirmish(1)), InputFrame::idle());
    let (count, mut events, mut times) = (game.state.guards.len(), Vec::new(), Vec::new());
    let mut fewest_alert = count;
    for _ in 0..2 * MEASURED_STEPS {
        frame = pilot.next(&game).map_or(frame, |frame| channels::quantise(&frame));
        events.clear();
        if times.is_empty() && !game.state.fixtures.is_ringing() {
            game.step(&frame, &mut events);
        } else if times.len() < MEASURED_STEPS {
            times.push(Cost::of(|| game.step(&frame, &mut events)).0.ms);
            let is_alert =
                |guard: &&Guard| guard.is_alive() && guard.mind.alertness >= Alertness::Searching;
            fewest_alert = fewest_alert.min(game.state.guards.iter().filter(is_alert).count());
        }
    }
    let mean_ms = times.iter().sum::<f64>() / times.len().max(1) as f64;
    Crowd { count, steps: times.len(), fewest_alert, mean_ms, step_ms: Spread::of(times) }
}
