//! The menus' commands that change settings.

use super::Frames;
use crate::app::menus::Command;
use crate::platform::Platform;
use crate::settings::dials::{Change, PRESETS};
use crate::view::Display;

impl<P: Platform> Frames<'_, P> {
    pub(super) fn tune(&mut self) {
        let (changes, measures) = match self.command {
            Some(Command::Change(change)) => {
                (vec![change], Some(change) == Change::to("player.seated", "true"))
            }
            Some(Command::Preset(preset)) => {
                self.view.announce(format!("Preset: {}", PRESETS[preset].name));
                (PRESETS[preset].changes(), true)
            }
            Some(Command::Calibrate) => {
                self.platform.calibrate();
                self.lasting.treadmill.calibrate();
                self.view.announce(
                    "Calibrated. With trackers, keep still for a second more.".to_owned(),
                );
                (Vec::new(), true)
            }
            _ => return,
        };
        let (tuner, head) = (
            &mut self.lasting.tuner,
            self.stepped.head.filter(|_| measures && P::DISPLAY == Display::Headset),
        );
        let saved = tuner.change(changes);
        let height = head
            .and_then(|head| tuner.measure(head.position.y, &self.run.game.stage.rules.settings));
        if let Err(fault) = saved.and(tuner.change(height.into_iter().collect())) {
            self.announce(fault.to_string());
        }
        self.command = None;
    }
}
