//! The second half of a frame: menus, the picture and sound, and how long it all took.

use std::time::Instant;

use tracing::trace_span;

use super::Frames;
use super::meter::Reading;
use crate::fault::Result;
use crate::input::STEP_SECONDS;
use crate::math::Pose;
use crate::platform::{Newest, Platform};
use crate::render::Times;
use crate::view::Moment;

/// Effects never age by more than this in a frame, so that a stall does not skip them.
const LONGEST_FRAME_SECONDS: f32 = 0.1;

impl<P: Platform> Frames<'_, P> {
    /// `began` is when the frame's own work did.
    pub(super) fn show(&mut self, began: Instant) -> Result<()> {
        let game = &self.run.game;
        let Newest { input, probes, highlight, overlay, lead_seconds } = self.platform.newest(game);
        let overlay = overlay && game.state.party.contest().is_none();
        let input = if self.resampler.recentre_is_pending() { &self.stepped } else { &input };
        let elapsed =
            std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32();
        let seconds = elapsed.min(LONGEST_FRAME_SECONDS);
        let head = input.head.map_or(game.player().tracking.head, Pose::normalized);
        self.command =
            self.command.or(self.menus.update(game, (head, probes), seconds, &mut self.view));

        let (menu, blend) = (
            self.menus.posting(game),
            (self.resampler.overshoot() + lead_seconds / STEP_SECONDS).min(1.0),
        );
        self.view.compose(
            game,
            Moment { input, blend, seconds, highlight, overlay, menu: menu.as_ref() },
        );
        if let Some(audio) = &mut self.lasting.audio {
            audio.play_all(self.view.scene.head, self.view.soundscape(), &self.view.cues);
        }
        let cpu = began.elapsed().as_secs_f32();
        trace_span!("present")
            .in_scope(|| self.platform.present(&mut self.renderer, &self.view, game))?;
        self.view.forget_feedback();
        self.measure(elapsed, cpu);
        Ok(())
    }

    fn measure(&mut self, elapsed: f32, cpu_before_drawing: f32) {
        self.frames += 1;
        let Times { encoding, gpu } = self.renderer.take_times();
        let resolution = gpu.and_then(|seconds| self.platform.keep_pace(seconds));
        let reading = Reading { elapsed, cpu: cpu_before_drawing + encoding, gpu, resolution };
        if !self.run.game.stage.rules.settings.graphics.frame_times {
            self.view.readout = None;
        } else if let Some(line) = self.meter.note(reading) {
            tracing::debug!("{line}");
            self.view.readout = Some(line);
        }
    }
}
