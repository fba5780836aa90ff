//! For looking at the devices, with nothing to draw.

use super::Headset;
use crate::fault::Result;
use crate::input::InputFrame;
use crate::platform::Platform;

impl Headset {
    pub fn poll(&mut self) -> Result<InputFrame> {
        self.begin_frame(false, false)?;
        if let (Some(frame), Some(session)) = (self.frame.take(), &mut self.session) {
            session.end_frame(frame.predicted_display_time, None, &self.lenses).ok();
        }
        Ok(self.newest)
    }

    pub fn describe(&self) -> String {
        let [width, height] =
            self.session.as_ref().map_or([0; 2], |session| session.swapchains.size);
        format!("{}, {width}x{height} an eye", self.runtime.name)
    }

    pub fn profile(&self) -> &str {
        &self.controllers.arranged.profile
    }

    pub fn describe_trackers(&self) -> String {
        let roles = [
            ("waist", self.newest.waist),
            ("left foot", self.newest.feet.left),
            ("right foot", self.newest.feet.right),
        ];
        let found: Vec<_> =
            roles.into_iter().filter_map(|(role, pose)| pose.and(Some(role))).collect();
        match (&self.controllers.actions.trackers, found.is_empty()) {
            (None, _) => "none: this runtime has no Vive Trackers, and SteamVR does".to_owned(),
            _ if self.mounts.is_waiting => {
                "one is on; stand upright and still to calibrate it".to_owned()
            }
            (_, true) => "none; give each its role in SteamVR, under Controllers > Manage Trackers"
                .to_owned(),
            (_, false) => found.join(", "),
        }
    }
}
