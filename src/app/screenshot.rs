//! Draws moments of a replay to PNG files.

use std::path::Path;

use glam::Vec3;
use image::RgbaImage;

use super::cli::Replay;
use super::menus::debrief::Debrief;
use super::run::Run;
use super::tape::Tape;
use super::with_suffix;
use crate::content::kit;
use crate::content::model::Model;
use crate::fault::{Fault, Result};
use crate::game::Game;
use crate::input::{InputFrame, STEP_SECONDS, STEPS_PER_SECOND, seconds_at};
use crate::math::{Pose, Side, yaw_pitch};
use crate::platform::bindings::Bindings;
use crate::platform::desktop;
use crate::render::{Gpu, Offscreen, Renderer};
use crate::scene::{Eye, Fov, Scene};
use crate::settings::Settings;
use crate::view::{Display, Moment, View};

const EYE_PIXELS: [u32; 2] = [900, 1000];
const STEPS_BETWEEN_PICTURES: usize = 6;

pub fn save(tape: &Tape, scenery: &Model, options: &Replay, path: &Path) -> Result<()> {
    let &Replay { at, frames, stereo, overlay, debrief, .. } = options;
    if debrief {
        return save_debrief(tape, scenery, options, path);
    }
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
        for step in run.steps as usize..tape.frames.len().min(moment + 1) {
            let overlay = overlay && step == moment;
            let frame = tape.advance(&mut run, Some(&mut view))?;
            view.compose(&run.game, Moment { overlay, ..Moment::of_step(frame, STEP_SECONDS) });
            view.forget_feedback();
        }
        write(&camera.take(&view.scene)?, path, frames.map(|_| number))?;
    }
    Ok(())
}

/// The whole run is played first, and the table is set before a head that looks down at it.
fn save_debrief(
    tape: &Tape,
    scenery: &Model,
    &Replay { at, frames, stereo, .. }: &Replay,
    path: &Path,
) -> Result<()> {
    let display = if stereo { Display::Headset } else { Display::Monitor };
    let mut run = Run::unwritten(&tape.setup);
    let mut view = replay_view(&run.game, display)?;
    for _ in &tape.frames {
        tape.advance(&mut run, Some(&mut view))?;
        view.forget_feedback();
    }
    let settings = &tape.setup.rules.settings;
    let head = Pose::at(Vec3::Y * settings.player.eye_height);
    let mut debrief = Debrief::new(&view.story, &run.game, display, head);
    let gaze = if stereo { Pose::new(head.position, yaw_pitch(-0.15, -0.4)) } else { head };
    let mut input = InputFrame { head: Some(gaze), ..InputFrame::idle() };
    for side in Side::BOTH {
        input.hands[side].grip = Some(head.moved(Vec3::new(0.3 * side.sign(), -0.5, -0.25)));
    }
    let mut camera = Camera::new(settings, scenery, stereo)?;
    let first = at.map_or(view.story.span()[1], |seconds| seconds as f32);
    for number in 1..=frames.unwrap_or(1) {
        let steps = usize::from(number - 1) * STEPS_BETWEEN_PICTURES;
        debrief.stop_at(first + steps as f32 * STEP_SECONDS);
        let posting = debrief.posting(&run.game);
        view.compose(&run.game, Moment { menu: Some(&posting), ..Moment::of_step(&input, 1.0) });
        write(&camera.take(&view.scene)?, path, frames.map(|_| number))?;
    }
    Ok(())
}

fn write(picture: &RgbaImage, path: &Path, number: Option<u16>) -> Result<()> {
    let numbered = number.map(|number| with_suffix(path, &format!("-{number:03}")));
    let path = numbered.as_deref().unwrap_or(path);
    picture
        .save_with_format(path, image::ImageFormat::Png)
        .map_err(|error| Fault::writing(path, &error))
}

/// Draws the player's view off screen: a monitor's, or both eyes side by side.
pub struct Camera {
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
            renderer: Renderer::new(&gpu, target.output, graphics, scenery, &kit::load()),
            monitor: (!stereo).then(|| Fov::centred(desktop.field_of_view, size)),
            target,
            gpu,
        })
    }

    pub fn catch_up(&mut self, scene: &Scene) {
        self.renderer.catch_up(scene);
    }

    pub fn take(&mut self, scene: &Scene) -> Result<RgbaImage> {
        self.catch_up(scene);
        self.renderer.draw(scene, &self.eyes(scene), &self.target.targets());
        self.target.read(&self.gpu)
    }

    /// What a picture would take, without the wait for it.
    #[cfg(test)]
    pub fn count(&mut self, scene: &Scene) -> crate::render::Work {
        self.renderer.wait_for_cards(scene);
        self.renderer.cull(scene, &self.eyes(scene));
        let (_, work) = self.renderer.encode(scene, &self.eyes(scene), &self.target.targets());
        self.gpu.queue.submit([]);
        work
    }

    fn eyes(&self, scene: &Scene) -> Vec<Eye> {
        match self.monitor {
            Some(fov) => vec![Eye { pose: scene.head, fov }],
            None => Eye::pair(scene.head).into(),
        }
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
    Ok(View::new(game, display, legend))
}
