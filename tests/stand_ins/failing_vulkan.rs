//! Stands in for Vulkan's loader, and passes every call on to the real one. Once the working folder
//! has a file `gpu-is-lost`, it answers each submission as a lost device does.

use std::ffi::{CStr, c_char};
use std::mem::transmute;
use std::sync::{LazyLock, OnceLock};

use ash::vk;

const REAL_LOADER: &str = "/usr/lib/x86_64-linux-gnu/libvulkan.so.1";

// SAFETY: it is Vulkan's loader.
static REAL: LazyLock<ash::Entry> =
    LazyLock::new(|| unsafe { ash::Entry::load_from(REAL_LOADER) }.unwrap());
static LOOK_UP: OnceLock<vk::PFN_vkGetDeviceProcAddr> = OnceLock::new();
static SUBMIT: OnceLock<vk::PFN_vkQueueSubmit> = OnceLock::new();

type Function = unsafe extern "system" fn();

/// # Safety
/// As Vulkan specifies.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn vkGetInstanceProcAddr(
    instance: vk::Instance,
    name: *const c_char,
) -> Option<Function> {
    unsafe {
        let real = REAL.get_instance_proc_addr(instance, name)?;
        if CStr::from_ptr(name) != c"vkGetDeviceProcAddr" {
            return Some(real);
        }
        _ = LOOK_UP.set(transmute::<Function, vk::PFN_vkGetDeviceProcAddr>(real));
        Some(transmute::<vk::PFN_vkGetDeviceProcAddr, Function>(look_up))
    }
}

unsafe extern "system" fn look_up(device: vk::Device, name: *const c_char) -> Option<Function> {
    unsafe {
        let real = LOOK_UP.get()?(device, name)?;
        if CStr::from_ptr(name) != c"vkQueueSubmit" {
            return Some(real);
        }
        _ = SUBMIT.set(transmute::<Function, vk::PFN_vkQueueSubmit>(real));
        Some(transmute::<vk::PFN_vkQueueSubmit, Function>(submit))
    }
}

unsafe extern "system" fn submit(
    queue: vk::Queue,
    count: u32,
    submissions: *const vk::SubmitInfo<'_>,
    fence: vk::Fence,
) -> vk::Result {
    if std::path::Path::new("gpu-is-lost").exists() {
        return vk::Result::ERROR_DEVICE_LOST;
    }
    unsafe { SUBMIT.wait()(queue, count, submissions, fence) }
}
