//! A headset, through OpenXR and Vulkan. All work is submitted from one thread, because the runtime uses
//! the graphics queue too.

mod actions;
mod controllers;
mod governor;
mod inspect;
mod loader;
mod mirror;
mod runtime;
mod session;
mod swapchains;
mod timing;
mod trackers;
mod vulkan;

use std::time::{Duration, Instant};

use openxr as xr;
use xr::SessionState;
use xr::sys::Result as Code;

use super::bindings::Bindings;
use super::{Newest, Platform, Requests};
use crate::fault::Result;
use crate::game::Game;
use crate::game::panel::Probe;
use crate::input::mounts::Mounts;
use crate::input::{HandInput, InputFrame, Sample};
use crate::math::Sides;
use crate::render::{Gpu, Lenses, Output, Renderer};
use crate::settings::Settings;
use crate::view::{Display, View};
use controllers::Controllers;
use governor::Governor;
use mirror::MirrorWindow;
use runtime::{Runtime, failed, lost};
use session::{Session, eye_of};
use timing::{Clock, Recentre};

pub use runtime::leave_if_needed;

const IDLE_POLL: Duration = Duration::from_millis(10);
/// How long the runtime is given to end the session in good order.
const PATIENCE: Duration = Duration::from_secs(3);
/// After this many frames in a row at a time that it calls invalid, the session is made anew.
const MOST_INVALID_FRAMES: u32 = 90;

/// Fields are dropped in this order: session, then Vulkan, then the runtime.
pub struct Headset {
    mirror: Option<MirrorWindow>,
    /// `None` only while it is being made anew.
    session: Option<Session>,
    controllers: Controllers,
    gpu: Gpu,
    runtime: Runtime,
    binding: xr::vulkan::SessionCreateInfo,
    output: Output,
    lenses: Lenses,
    governor: Governor,
    settings: Settings,
    clock: Clock,
    recentre: Recentre,
    mounts: Mounts,
    frame: Option<xr::FrameState>,
    sample: Option<Sample>,
    newest: InputFrame,
    legend_is_stale: bool,
    leaving_since: Option<Instant>,
    invalid_frames: u32,
}

impl Headset {
    pub fn open(settings: &Settings, bindings: Vec<Bindings>) -> Result<Self> {
        let runtime = Runtime::connect()?;
        let (gpu, binding) = vulkan::create_device(&runtime)?;
        let controllers = Controllers::new(&runtime, bindings)?;
        let session = Session::new(&runtime, &gpu, &binding, &controllers.actions, settings)?;
        let (output, [width, height]) = (session.swapchains.output, session.swapchains.size);
        let passes = if output.both_eyes_at_once { "single-pass" } else { "two-pass" };
        let card = gpu.adapter.get_info().name;
        tracing::info!(
            "{} on {card}: {width}x{height} an eye, {passes} stereo, {}x MSAA",
            runtime.name,
            output.samples
        );
        tracing::debug!("depth is handed over: {}", output.copies_depth);
        let mirror = settings.graphics.mirror.then(|| MirrorWindow::open(&gpu, settings).ok());
        if matches!(mirror, Some(None)) {
            tracing::warn!("playing without a mirror: no window that keeps pace could be opened.");
        }
        Ok(Self {
            mirror: mirror.flatten(),
            session: Some(session),
            controllers,
            gpu,
            runtime,
            binding,
            output,
            lenses: Lenses::default(),
            governor: Governor::default(),
            settings: settings.clone(),
            clock: Clock::default(),
            recentre: Recentre::default(),
            mounts: Mounts::default(),
            frame: None,
            sample: None,
            newest: InputFrame::default(),
            legend_is_stale: true,
            leaving_since: None,
            invalid_frames: 0,
        })
    }

    fn handle_events(&mut self) -> Result<()> {
        let (session, mut buffer) =
            (self.session.as_mut().ok_or_else(lost)?, xr::EventDataBuffer::new());
        while let Some(event) = self.runtime.instance.poll_event(&mut buffer).map_err(failed)? {
            match event {
                xr::Event::SessionStateChanged(change)
                    if change.session() == session.handle.as_raw() =>
                {
                    session.enter(change.state())?;
                    if change.state() == SessionState::READY {
                        self.lenses.hidden = session.hidden_areas();
                        tracing::debug!("hidden triangles: {}", self.lenses.hidden[0].len() / 3);
                    }
                }
                xr::Event::VisibilityMaskChangedKHR(_) => {
                    self.lenses.hidden = session.hidden_areas()
                }
                xr::Event::InstanceLossPending(_) => return Err(lost()),
                xr::Event::ReferenceSpaceChangePending(change) => {
                    self.recentre.announce(
                        change.change_time().as_nanos(),
                        change.reference_space_type() == session.floor_type,
                    );
                }
                xr::Event::InteractionProfileChanged(_) => {
                    self.controllers.identify(&self.runtime, session)?;
                    self.legend_is_stale = true;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn sample_frame(&mut self) -> Result<()> {
        let session = self.session.as_mut().ok_or_else(lost)?;
        let frame = *self.frame.insert(session.begin_frame().map_err(failed)?);
        session.handle.sync_actions(&[(&self.controllers.actions.set).into()]).map_err(failed)?;
        self.governor.note_period(frame.predicted_display_period.as_nanos() as f32 * 1e-9);
        let time = frame.predicted_display_time;
        let poses = InputFrame {
            recentre: self.recentre.takes_effect(time.as_nanos()),
            ..session.locate(time)
        };
        let sample = self
            .sample
            .insert(Sample { seconds: self.clock.advance(time.as_nanos()), frame: poses });
        self.controllers.read(session, sample);
        self.mounts.fit(&mut sample.frame, sample.seconds, self.settings.player.eye_height);
        if self.settings.player.one_handed {
            // The other controller may be lying on a table.
            let hand = &mut sample.frame.hands[self.settings.weapon_hand().other()];
            (hand.grip, hand.aim) = (None, None);
        }
        self.newest = sample.frame;
        Ok(())
    }

    fn renew_session(&mut self) -> Result<()> {
        tracing::warn!("the runtime's clock has gone wrong; starting a new session.");
        self.gpu.wait()?;
        (self.session, self.invalid_frames) = (None, 0);
        self.session = Some(Session::new(
            &self.runtime,
            &self.gpu,
            &self.binding,
            &self.controllers.actions,
            &self.settings,
        )?);
        Ok(())
    }
}

impl Platform for Headset {
    const DISPLAY: Display = Display::Headset;

    fn screen(&self) -> (&Gpu, Output) {
        (&self.gpu, self.output)
    }

    fn begin_frame(&mut self, leaving: bool, _has_menu: bool) -> Result<Requests> {
        let mut requests = self.mirror.as_mut().map(MirrorWindow::poll).unwrap_or_default();
        self.handle_events()?;
        let session = self.session.as_ref().ok_or_else(lost)?;
        if (leaving || requests.quit) && self.leaving_since.is_none() {
            self.leaving_since = Some(Instant::now());
            if session.is_running {
                session.handle.request_exit().map_err(failed)?;
            }
        }
        let has_never_begun = self.leaving_since.is_some()
            && !session.is_running
            && self.newest == InputFrame::default();
        let is_overdue = self.leaving_since.is_some_and(|since| since.elapsed() > PATIENCE);
        requests.quit = session.state == SessionState::EXITING || has_never_begun || is_overdue;
        requests.legend = std::mem::take(&mut self.legend_is_stale)
            .then(|| self.controllers.arrange(&self.settings));
        let was_waiting = self.mounts.is_waiting;
        match (session.is_running, requests.quit) {
            (true, false) => self.sample_frame()?,
            (false, false) => std::thread::sleep(IDLE_POLL),
            (_, true) => {}
        }
        let asks = self.mounts.is_waiting
            && !was_waiting
            && self.settings.body.trackers
            && !self.settings.player.seated;
        requests.notice = asks.then(|| {
            "A tracker is on. Stand upright and still, looking ahead, to calibrate it.".to_owned()
        });
        Ok(requests)
    }

    fn configure(&mut self, settings: &Settings) {
        (self.settings, self.legend_is_stale) = (settings.clone(), true);
    }

    fn keep_pace(&mut self, gpu_seconds: f32) -> Option<f32> {
        let before = self.lenses.resolution;
        self.lenses.resolution = match self.settings.graphics.adaptive {
            true => self.governor.next(before, gpu_seconds),
            false => 1.0,
        };
        Some(before)
    }

    fn calibrate(&mut self) {
        self.mounts = Mounts::default();
    }

    fn next_sample(&mut self, _: &Game) -> Option<Sample> {
        self.sample.take()
    }

    fn newest(&self, _: &Game) -> Newest {
        let probes = Sides::from_fn(|side| {
            let HandInput { grip, aim, trigger, .. } = self.newest.hands[side];
            Some(Probe::of_hand(grip?, aim.or(grip)?, true, trigger > 0.5))
        });
        Newest { input: self.newest, probes, highlight: None, overlay: false, lead_seconds: 0.0 }
    }

    fn present(&mut self, renderer: &mut Renderer, view: &View, _: &Game) -> Result<()> {
        let (Some(frame), Some(session)) = (self.frame.take(), &mut self.session) else {
            return Ok(());
        };
        view.pulses
            .iter()
            .for_each(|&pulse| self.controllers.actions.vibrate(&session.handle, pulse));
        let views =
            frame.should_render.then(|| session.views(frame.predicted_display_time)).flatten();
        if let Some(views) = &views {
            let eyes = views.each_ref().map(|located| eye_of(located, view.scene.world_from_play));
            let draw = |targets: &[&wgpu::TextureView], left_eye: &wgpu::TextureView, depths| {
                renderer.copy_depth_to(depths);
                renderer.look_through(&self.lenses);
                renderer.draw(&view.scene, &eyes, targets);
                let left_eye = (left_eye, self.lenses.resolution);
                self.mirror.iter().for_each(|mirror| mirror.keep(&self.gpu, left_eye));
            };
            session.swapchains.draw(&self.gpu, draw).map_err(failed)?;
        }
        match session.end_frame(frame.predicted_display_time, views, &self.lenses) {
            Ok(()) => self.invalid_frames = 0,
            Err(Code::ERROR_TIME_INVALID | Code::ERROR_POSE_INVALID) => self.invalid_frames += 1,
            Err(code) => return Err(failed(code)),
        }
        self.mirror.iter_mut().filter(|_| views.is_some()).for_each(|it| it.show(&self.gpu));
        if self.invalid_frames > MOST_INVALID_FRAMES {
            self.renew_session()?;
        }
        self.gpu.check()
    }
}

impl Drop for Headset {
    fn drop(&mut self) {
        // The runtime frees its images with the session, so nothing may still be drawing to them.
        self.gpu.wait().ok();
    }
}
