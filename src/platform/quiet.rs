//! Keeps system libraries from printing lines of their own about things that the game explains.

use std::env;

/// Call it before any other thread starts.
pub fn quieten_libraries() {
    // Mesa's device chooser calls it an error that there is no Wayland session to ask.
    let has_no_desktop = cfg!(target_os = "linux") && env::var_os("XDG_RUNTIME_DIR").is_none();
    for (name, value, applies) in
        [("XR_LOADER_DEBUG", "none", true), ("NODEVICE_SELECT", "1", has_no_desktop)]
    {
        if applies && env::var_os(name).is_none() {
            // SAFETY: there is no other thread yet to read the environment.
            unsafe { env::set_var(name, value) };
        }
    }
}
