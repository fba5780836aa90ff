//! Vive Trackers at the waist and the feet. Nothing that goes wrong with them stops the game.

use openxr as xr;

use super::runtime::Runtime;
use crate::fault::Fault;

const PROFILE: &str = "/interaction_profiles/htc/vive_tracker_htcx";
/// Only these: SteamVR has refused a whole suggestion for one newer role in it.
const ROLES: [&str; 3] = ["waist", "left_foot", "right_foot"];

/// An action for each role, with no subaction path, which runtimes without trackers would refuse.
pub struct Trackers([xr::Action<xr::Posef>; 3]);

impl Trackers {
    pub fn new(runtime: &Runtime, set: &xr::ActionSet) -> Option<Self> {
        runtime.instance.exts().htcx_vive_tracker_interaction?;
        Self::bind(&runtime.instance, set).inspect_err(|&code| warn(code)).ok()
    }

    fn bind(instance: &xr::Instance, set: &xr::ActionSet) -> xr::Result<Self> {
        let [waist, left, right] = ROLES
            .map(|role| set.create_action(role, &format!("{role} tracker").replace('_', " "), &[]));
        let actions = [waist?, left?, right?];
        let bindings = actions.iter().zip(ROLES).map(|(action, role)| {
            let path = instance
                .string_to_path(&format!("/user/vive_tracker_htcx/role/{role}/input/grip/pose"))?;
            Ok(xr::Binding::new(action, path))
        });
        instance.suggest_interaction_profile_bindings(
            instance.string_to_path(PROFILE)?,
            &bindings.collect::<xr::Result<Vec<_>>>()?,
        )?;
        Ok(Self(actions))
    }

    /// A space is located whether or not its tracker is on yet, so one may come and go in play.
    pub fn spaces(&self, session: &xr::Session<xr::Vulkan>) -> [Option<xr::Space>; 3] {
        self.0.each_ref().map(|action| {
            action
                .create_space(session, xr::Path::NULL, xr::Posef::IDENTITY)
                .inspect_err(|&code| warn(code))
                .ok()
        })
    }
}

fn warn(code: xr::sys::Result) {
    tracing::warn!(
        "{}",
        Fault::new(
            format!("playing without a tracker, which the runtime refused ({code})"),
            "update SteamVR"
        )
    );
}
