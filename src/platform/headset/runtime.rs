//! Finds the OpenXR runtime and headset, and says plainly which is missing.

use std::sync::atomic::{AtomicBool, Ordering};

use openxr as xr;
use xr::sys::Result as Code;

use crate::fault::{Fault, Result};

pub const STEREO: xr::ViewConfigurationType = xr::ViewConfigurationType::PRIMARY_STEREO;

pub struct Runtime {
    pub instance: xr::Instance,
    pub system: xr::SystemId,
    pub name: String,
}

/// For any call that fails once the runtime has been reached.
pub fn failed(code: Code) -> Fault {
    match code {
        Code::ERROR_INSTANCE_LOST | Code::ERROR_SESSION_LOST => lost(),
        code => Fault::new(
            format!("the OpenXR runtime failed ({code})"),
            "restart SteamVR, then the game",
        ),
    }
}

pub fn lost() -> Fault {
    Fault::new("the OpenXR runtime or the headset was lost", "start SteamVR again, then the game")
}

fn no_runtime() -> Fault {
    Fault::new(
        "no OpenXR runtime is running",
        "start SteamVR, and under Settings > OpenXR make it the current runtime",
    )
}

impl Runtime {
    pub fn connect() -> Result<Self> {
        let entry = super::loader::load()?;
        let offered = entry.enumerate_extensions().map_err(|_| no_runtime())?;
        if !offered.khr_vulkan_enable2 {
            return Err(Fault::new(
                "this OpenXR runtime cannot draw with Vulkan",
                "make SteamVR the current runtime",
            ));
        }
        let mut extensions = xr::ExtensionSet::default();
        extensions.khr_vulkan_enable2 = true;
        extensions.khr_visibility_mask = offered.khr_visibility_mask;
        extensions.khr_composition_layer_depth = offered.khr_composition_layer_depth;
        extensions.ext_local_floor = offered.ext_local_floor;
        extensions.ext_hp_mixed_reality_controller = offered.ext_hp_mixed_reality_controller;
        extensions.htc_vive_cosmos_controller_interaction =
            offered.htc_vive_cosmos_controller_interaction;
        extensions.htc_vive_focus3_controller_interaction =
            offered.htc_vive_focus3_controller_interaction;
        extensions.htcx_vive_tracker_interaction = offered.htcx_vive_tracker_interaction;
        // SteamVR refuses any later version.
        let api_version = xr::Version::new(1, 0, 0);
        let application = xr::ApplicationInfo {
            application_name: "Outcast",
            engine_name: "Outcast",
            api_version,
            ..Default::default()
        };
        let instance =
            entry.create_instance(&application, &extensions, &[], &()).map_err(|_| no_runtime())?;
        let system = instance.system(xr::FormFactor::HEAD_MOUNTED_DISPLAY).map_err(no_headset)?;
        let name = instance.properties().map_err(failed)?.runtime_name;
        Ok(Self { instance, system, name })
    }

    /// Whether a controller profile exists here. Some come only with an extension.
    pub fn knows(&self, profile: &str) -> bool {
        let extensions = self.instance.exts();
        match profile.rsplit('/').next() {
            Some("vive_cosmos_controller") => {
                extensions.htc_vive_cosmos_controller_interaction.is_some()
            }
            Some("vive_focus3_controller") => {
                extensions.htc_vive_focus3_controller_interaction.is_some()
            }
            Some("mixed_reality_controller") => {
                extensions.ext_hp_mixed_reality_controller.is_some()
            }
            _ => true,
        }
    }

    pub fn path(&self, text: &str) -> Result<xr::Path> {
        self.instance.string_to_path(text).map_err(failed)
    }

    /// On Linux, SteamVR can hang both when its instance is destroyed and when the process exits.
    fn hangs_on_exit(&self) -> bool {
        cfg!(target_os = "linux") && self.name == "SteamVR/OpenXR"
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        if self.hangs_on_exit() {
            std::mem::forget(self.instance.clone());
            MUST_LEAVE_ABRUPTLY.store(true, Ordering::Relaxed);
        }
    }
}

static MUST_LEAVE_ABRUPTLY: AtomicBool = AtomicBool::new(false);

/// Ends the process without its exit handlers, if the runtime's would hang. Call it last of all.
pub fn leave_if_needed(status: u8) {
    if MUST_LEAVE_ABRUPTLY.load(Ordering::Relaxed) {
        #[cfg(target_os = "linux")]
        // SAFETY: `_exit` takes any status, and everything has been written and closed.
        unsafe {
            libc::_exit(status.into())
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = status;
}

fn no_headset(code: Code) -> Fault {
    match code {
        Code::ERROR_FORM_FACTOR_UNAVAILABLE | Code::ERROR_FORM_FACTOR_UNSUPPORTED => Fault::new(
            "no headset is connected",
            "plug it in, and wait for SteamVR to show it as ready",
        ),
        code => failed(code),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_headset_and_a_lost_runtime_each_get_their_own_cure() {
        assert!(
            no_headset(Code::ERROR_FORM_FACTOR_UNAVAILABLE)
                .to_string()
                .starts_with("no headset is connected; plug it in")
        );
        assert_eq!(no_headset(Code::ERROR_INSTANCE_LOST), lost());
    }
}
