//! However a level ends, what was played is kept.

use std::time::Instant;

use super::Frames;
use crate::app::career::Career;
use crate::app::company::Company;
use crate::app::console::warn_of;
use crate::app::crash::{self, Crash};
use crate::app::keepsakes;
use crate::content::model::Model;
use crate::fault::Result;
use crate::input::seconds_at;
use crate::platform::Platform;
use crate::replay::recording::Setup;

impl<P: Platform> Frames<'_, P> {
    /// Returns the level that is to come next, if there is one.
    pub fn play(&mut self) -> Result<Option<(Setup, Model)>> {
        let began = Instant::now();
        let played = self.play_guarded().map(|next| next.filter(|_| !self.lasting.deferred.quit));
        tracing::debug!(
            "{:.1} frames a second",
            self.frames as f32 / began.elapsed().as_secs_f32()
        );
        self.lasting.seconds = self.lasting.seconds.map(|limit| limit - seconds_at(self.run.steps));
        self.leave();
        if let Ok(Some((Setup { level_source, start: None, .. }, _))) = &played
            && matches!(self.lasting.company, Company::Alone)
        {
            // It is being started again, so its old place must not stand in the new one's way.
            self.lasting.saves.unmark(level_source);
        }
        let is_only_a_menu = self.menus.is_title()
            && (matches!(played, Ok(Some(_))) || self.lasting.summary.is_some());
        let summary = self.lasting.company.finish(&mut self.run)?;
        if self.is_parting {
            self.lasting.company.disband();
        }
        if !is_only_a_menu {
            tracing::info!("{summary}");
            self.lasting.summary = Some(summary);
        }
        played
    }

    /// A fault or a crash keeps the recording that leads up to it.
    fn play_guarded(&mut self) -> Result<Option<(Setup, Model)>> {
        let gpu = self.platform.screen().0.clone();
        // A runtime may be the first to meet a lost device, and wgpu finds out only by submitting.
        let caught = crash::catch(|| self.play_frames().inspect_err(|_| _ = gpu.queue.submit([])));
        let rescue = || self.run.recorder.as_ref().and_then(keepsakes::rescue);
        let played = match (caught, gpu.check()) {
            (Ok(Err(_)), Err(fault)) => Err(fault),
            (Ok(played), _) => played,
            // wgpu panics in some calls once its device has gone.
            (Err(crash), Err(fault)) => {
                crash.excuse();
                Err(fault)
            }
            // The game may be halfway through a step, so it is not saved over the last checkpoint.
            (Err(_), Ok(())) => {
                self.lasting.saves.flush();
                Crash { recording: rescue() }.resume()
            }
        };
        if let Some(path) = played.is_err().then(rescue).flatten() {
            tracing::info!("The recording is kept as {}", path.display());
        }
        played
    }

    pub(super) fn leave(&mut self) {
        let (saves, level_source) = (&mut self.lasting.saves, &*self.level_source);
        Career { saves, level_source }.leave(&self.run.game);
        warn_of(&saves.take_faults());
    }
}
