//! Stands in for KAT's library, with its exports and its packed layout.
//!
//! The file `kat`, in the working folder, holds three numbers: whether it is connected, the body's
//! yaw in degrees as Unity counts it, and the speed forward.

use std::ffi::c_char;
use std::time::SystemTime;

#[repr(C, packed)]
pub struct WalkStatus {
    name: [u8; 64],
    connected: u8,
    last_update: f64,
    rotation: [f32; 4],
    speed: [f32; 3],
    sensors: [[u8; 7]; 3],
    extras: [u8; 128],
}

const _: () = assert!(size_of::<WalkStatus>() == 250);

#[unsafe(no_mangle)]
pub extern "C" fn GetWalkStatus(_serial: *const c_char) -> WalkStatus {
    let text = std::fs::read_to_string("kat").unwrap_or_default();
    let mut numbers = text.split_whitespace().flat_map(str::parse::<f32>);
    let [connected, yaw, speed] = [(); 3].map(|()| numbers.next().unwrap_or(0.0));
    let (sine, cosine) = (yaw.to_radians() / 2.0).sin_cos();
    WalkStatus {
        name: [0; 64],
        connected: connected as u8,
        last_update: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64(),
        rotation: [0.0, sine, 0.0, cosine],
        speed: [0.0, 0.0, speed],
        sensors: [[0; 7]; 3],
        extras: [0; 128],
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn GetLastCalibratedTimeEscaped() -> f64 {
    100.0
}
