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

/// Runs `open` with ALSA's own complaints turned off: with no sound card it prints a screenful.
#[cfg(target_os = "linux")]
pub fn quietly<T>(open: impl FnOnce() -> T) -> T {
    use std::ffi::{c_char, c_int, c_void};

    type Handler =
        extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    unsafe extern "C" {
        /// Sets the calling thread's handler, and returns the one before.
        safe fn snd_lib_error_set_local(handler: Option<Handler>) -> Option<Handler>;
    }
    extern "C" fn ignore(
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: *mut c_void,
    ) {
    }

    let before = snd_lib_error_set_local(Some(ignore));
    let opened = open();
    snd_lib_error_set_local(before);
    opened
}

#[cfg(not(target_os = "linux"))]
pub fn quietly<T>(open: impl FnOnce() -> T) -> T {
    open()
}
