//! How long the game takes to start, and a mission to load.

use std::time::{Duration, Instant};

use super::HEAVIEST;
use super::easel::Easel;
use super::figures::{Load, Loading};
use crate::app::cli::Common;
use crate::app::levels;
use crate::app::playset::Playset;
use crate::content::level::TITLE;
use crate::fault::Result;
use crate::input::InputFrame;
use crate::view::Moment;

/// `opening` is how long the GPU took to open.
pub fn measure(easel: &Easel, opening: Duration, common: &Common) -> Result<Loading> {
    let load = |level: &str, already: Duration| {
        let began = Instant::now();
        let seconds = || (already + began.elapsed()).as_secs_f64();
        let (setup, scenery) = levels::open_to_play(level.as_ref(), common.rules()?)?;
        let Playset { run, mut view, mut renderer } = easel.load(&setup, scenery)?;
        let ready_seconds = seconds();
        view.compose(&run.game, Moment::of_step(&InputFrame::idle(), 0.0));
        easel.draw(&mut renderer, &view.scene)?;
        Result::Ok(Load { ready_seconds, first_frame_seconds: seconds() })
    };
    Ok(Loading { start: load(TITLE, opening)?, mission: load(HEAVIEST, Duration::ZERO)? })
}
