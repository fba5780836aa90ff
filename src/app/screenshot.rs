//! Draws one moment of a replay to a PNG.

use std::path::Path;

use super::cli::Replay;
use super::run::Run;
use super::tape::Tape;
use crate::content::kit;
use crate::content::model::Model;
use crate::fault::{Fault, Result};
use crate::game::Game;
use crate::input::{InputFrame, STEP_SECONDS, STEPS_PER_SECOND, seconds_at};
use crate::platform::bindings::Bindings;
use crate::platform::desktop;
use crate::render::{Gpu, Offscreen, Renderer};
use crate::scene::{Eye, Fov};
use crate::view::{Display, Moment, View};

const EYE_PIXELS: [u32; 2] = [900, 1000];

pub fn save(
    tape: &Tape,
    scenery: &Model,
    &Replay { at, stereo, overlay, .. }: &Replay,
    path: &Path,
) -> Result<()> {
    let last = tape.frames.len().saturating_sub(1);
    let wanted =
        at.map_or(last, |seconds| (seconds * f64::from(STEPS_PER_SECOND)).round() as usize);
    if wanted > last {
        tracing::warn!(
            "the replay ends at {:.2} s, so that is the moment drawn.",
            seconds_at(last as u64)
        );
    }
    let mut run = Run::unwritten(&tape.setup);
    let mut view =
        replay_view(&run.game, if stereo { Display::Headset } else { Display::Monitor })?;
    view.compose(&run.game, Moment::of_step(&InputFrame::idle(), 0.0));
    for (step, frame) in tape.frames.iter().enumerate().take(wanted.saturating_add(1)) {
        let overlay = overlay && step == wanted.min(last);
        run.step(frame, Some(&mut view))?;
        view.compose(&run.game, Moment { overlay, ..Moment::of_step(frame, STEP_SECONDS) });
        view.forget_feedback();
    }

    let (settings, head) = (&tape.setup.rules.settings, view.scene.head);
    let (size, eyes) = if stereo {
        (
            EYE_PIXELS.map(|side| (side as f32 * settings.graphics.render_scale) as u32),
            Eye::pair(head).to_vec(),
        )
    } else {
        let size = [settings.desktop.width, settings.desktop.height];
        (size, vec![Eye { pose: head, fov: Fov::centred(settings.desktop.field_of_view, size) }])
    };
    let gpu = Gpu::open(Gpu::instance(), None)?;
    let target = Offscreen::new(&gpu, size, eyes.len() as u32, &settings.graphics);
    Renderer::new(&gpu, target.output, &settings.graphics, scenery, &kit::load()).draw(
        &view.scene,
        &eyes,
        &target.targets(),
    );
    target
        .read(&gpu)?
        .save_with_format(path, image::ImageFormat::Png)
        .map_err(|error| Fault::writing(path, &error))
}

/// A recording does not say what it was played on, so signs speak of the keyboard, or of a Vive
/// wand.
pub fn replay_view(game: &Game, display: Display) -> Result<View> {
    let settings = &game.stage.rules.settings;
    let legend = match display {
        Display::Headset => Bindings::built_in()?[0].arranged(settings).legend(settings),
        Display::Monitor => desktop::legend(false),
    };
    Ok(View::new(game, 0, display, legend))
}
