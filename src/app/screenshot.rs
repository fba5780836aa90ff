//! Draws moments of a replay to PNG files.

use std::path::Path;

use image::RgbaImage;

use super::cli::Replay;
use super::run::Run;
use super::tape::Tape;
use super::with_suffix;
use crate::content::kit;
use crate::content::model::Model;
use crate::fault::{Fault, Result};
use crate::game::Game;
use crate::input::{InputFrame, STEP_SECONDS, STEPS_PER_SECOND, seconds_at};
use crate::platform::bindings::Bindings;
use crate::platform::desktop;
use crate::render::{Gpu, Offscreen, Renderer, Work};
use crate::scene::{Eye, Fov, Scene};
use crate::settings::Settings;
use crate::view::{Display, Moment, View};

const EYE_PIXELS: [u32; 2] = [900, 1000];
const STEPS_BETWEEN_PICTURES: usize = 6;

pub fn save(
    tape: &Tape,
    scenery: &Model,
    &Replay { at, frames, stereo, overlay, .. }: &Replay,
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
    let moments = (wanted.min(last)..=last).step_by(STEPS_BETWEEN_PICTURES);
    let mut run = Run::unwritten(&tape.setup);
    let mut view =
        replay_view(&run.game, if stereo { Display::Headset } else { Display::Monitor })?;
    view.compose(&run.game, Moment::of_step(&InputFrame::idle(), 0.0));
    let mut camera = Camera::new(&tape.setup.rules.settings, scenery, stereo)?;
    for (number, moment) in (1..=frames.unwrap_or(1)).zip(moments) {
        for (step, frame) in
            tape.frames.iter().enumerate().take(moment + 1).skip(run.steps as usize)
        {
            let overlay = overlay && step == moment;
            run.step(frame, Some(&mut view))?;
            view.compose(&run.game, Moment { overlay, ..Moment::of_step(frame, STEP_SECONDS) });
            view.forget_feedback();
        }
        let path =
            if frames.is_some() { &with_suffix(path, &format!("-{number:03}")) } else { path };
        camera
            .take(&view.scene)?
            .save_with_format(path, image::ImageFormat::Png)
            .map_err(|error| Fault::writing(path, &error))?;
    }
    Ok(())
}

/// Draws the player's view off screen: a monitor's, or both eyes side by side.
pub struct Camera {
    /// Of the last picture.
    pub work: Work,
    renderer: Renderer,
    target: Offscreen,
    gpu: Gpu,
    monitor: Option<Fov>,
}

impl Camera {
    pub fn new(settings: &Settings, scenery: &Model, stereo: bool) -> Result<Self> {
        let Settings { graphics, desktop, .. } = settings;
        let (size, eyes) = match stereo {
            true => (EYE_PIXELS.map(|side| (side as f32 * graphics.render_scale) as u32), 2),
            false => ([desktop.width, desktop.height], 1),
        };
        let gpu = Gpu::open(Gpu::instance(), None)?;
        let target = Offscreen::new(&gpu, size, eyes, graphics);
        tracing::debug!("passes: {}", target.targets().len());
        Ok(Self {
            work: Work::default(),
            renderer: Renderer::new(&gpu, target.output, graphics, scenery, &kit::load()),
            monitor: (!stereo).then(|| Fov::centred(desktop.field_of_view, size)),
            target,
            gpu,
        })
    }

    pub fn take(&mut self, scene: &Scene) -> Result<RgbaImage> {
        let pair = Eye::pair(scene.head);
        let eyes = match self.monitor {
            Some(fov) => &[Eye { pose: scene.head, fov }][..],
            None => &pair,
        };
        self.renderer.wait_for_light(scene);
        self.work = self.renderer.draw(scene, eyes, &self.target.targets());
        self.target.read(&self.gpu)
    }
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
