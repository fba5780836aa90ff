//! KAT's native library, which the player supplies.

use std::ffi::c_char;
use std::path::Path;

use glam::{Quat, Vec3};
use libloading::Library;

use super::{Device, Motion, Reading, nonsense};
use crate::fault::{Fault, Result};
use crate::math::Pose;

/// Where each field lies in the packed result of `GetWalkStatus`.
const CONNECTED: usize = 64;
const UPDATED: usize = 65;
const ROTATION: usize = 73;
const SPEED: usize = 89;
const CALIBRATE_BUTTON: usize = 101;
/// KAT's software has calibrated within this many seconds.
const JUST_CALIBRATED: f64 = 0.08;

/// The library writes 250 bytes, through a hidden pointer; a later one may write more.
#[repr(C)]
struct Status([u8; 512]);

pub struct Kat {
    status: unsafe extern "C" fn(*const c_char) -> std::mem::MaybeUninit<Status>,
    since_calibration: Option<unsafe extern "C" fn() -> f64>,
    updated: [u8; 8],
}

impl Kat {
    pub fn open(path: &str) -> Result<Self> {
        let cure = "set treadmill.path to the whole path of KATNativeSDK.dll, and install the Visual C++ runtime";
        if path.is_empty() {
            return Err(Fault::new("the KAT treadmill needs KAT's library", cure));
        }
        let fault = |problem: &str| Fault::new(problem, cure).in_file(Path::new(path));
        // A bare name would be looked for all over the system.
        let whole = std::path::absolute(path).map_err(|_| fault("this is no path"))?;
        // SAFETY: the player has named this as KAT's library, whose exports have these signatures.
        unsafe {
            let library =
                Library::new(&whole).map_err(|_| fault("it cannot be loaded as a library"))?;
            let status =
                *library.get(b"GetWalkStatus\0").map_err(|_| fault("it is not KAT's library"))?;
            let since_calibration =
                library.get(b"GetLastCalibratedTimeEscaped\0").ok().map(|symbol| *symbol);
            // It may have started threads, so it is never unloaded.
            std::mem::forget(library);
            Ok(Self { status, since_calibration, updated: [0; 8] })
        }
    }
}

impl Device for Kat {
    fn read(&mut self) -> Result<Reading> {
        // SAFETY: an empty serial means the default device, and only bytes that the library writes
        // are read.
        let (bytes, age) = unsafe {
            let status = (self.status)(c"".as_ptr());
            (
                status.as_ptr().cast::<[u8; CALIBRATE_BUTTON + 1]>().read(),
                self.since_calibration.map(|age| age()),
            )
        };
        if bytes[CONNECTED] == 0 {
            return Err(Fault::new(
                "the KAT treadmill is not connected",
                "start KAT Gateway, and check the receiver",
            ));
        }
        let floats = |offset: usize| {
            bytes[offset..]
                .as_chunks()
                .0
                .iter()
                .map(|&chunk| f32::from_le_bytes(chunk))
                .collect::<Vec<_>>()
        };
        // Its axes are Unity's, which are left-handed.
        let rotation = Quat::from_vec4(
            glam::Vec4::from_slice(&floats(ROTATION)) * glam::Vec4::new(-1.0, -1.0, 1.0, 1.0),
        );
        if !(0.5..2.0).contains(&rotation.length()) {
            return Err(nonsense());
        }
        let motion = Motion::Body {
            velocity: Vec3::from_slice(&floats(SPEED)) * Vec3::new(1.0, 0.0, -1.0),
            yaw: Pose::new(Vec3::ZERO, rotation.normalize()).yaw(),
            is_calibrating: bytes[CALIBRATE_BUTTON] != 0
                || age.is_some_and(|age| age < JUST_CALIBRATED),
        };
        let updated = bytes[UPDATED..].as_chunks().0[0];
        Ok(Reading { motion, is_fresh: std::mem::replace(&mut self.updated, updated) != updated })
    }
}
