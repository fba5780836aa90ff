//! Has the runtime create Vulkan's instance and device, and hands them to wgpu.

use std::ffi::{CStr, c_char};

use ash::vk::{self, Handle};
use openxr as xr;
use wgpu::TextureUses;
use wgpu::hal::api::Vulkan;
use wgpu::hal::vulkan as hal;

use super::runtime::{Runtime, failed};
use crate::fault::Result;
use crate::render::{Gpu, no_gpu};

/// The version in which multiview is part of the core.
const LEAST_VERSION: u32 = vk::API_VERSION_1_1;
/// wgpu compiles shaders for the device's version, up to this one, whatever the instance asked for.
const WANTED_VERSION: u32 = vk::API_VERSION_1_3;

pub fn create_device(runtime: &Runtime) -> Result<(Gpu, xr::vulkan::SessionCreateInfo)> {
    let Runtime { instance: xr_instance, system, .. } = runtime;
    // SAFETY: this is the Vulkan loader, whose initialisers have no preconditions.
    let entry = unsafe { ash::Entry::load() }.map_err(|_| no_gpu("Vulkan is not installed"))?;
    // SAFETY: the two crates declare the same C function with different names for its types.
    let get_address = unsafe {
        std::mem::transmute::<vk::PFN_vkGetInstanceProcAddr, xr::sys::platform::VkGetInstanceProcAddr>(
            entry.static_fn().get_instance_proc_addr,
        )
    };
    let version = api_version(runtime, &entry)?;
    let flags = wgpu::InstanceFlags::empty();
    let extensions = hal::Instance::desired_extensions(&entry, version, flags).map_err(no_gpu)?;
    let (application, names) = (
        vk::ApplicationInfo::default().application_name(c"Outcast").api_version(version),
        pointers(&extensions),
    );
    let info = vk::InstanceCreateInfo::default()
        .application_info(&application)
        .enabled_extension_names(&names);

    // SAFETY: `info` outlives the call, and wgpu is told exactly what the instance was made with.
    let (raw_instance, hal_instance, physical_device) = unsafe {
        let handle = xr_instance
            .create_vulkan_instance(*system, get_address, (&raw const info).cast())
            .map_err(failed)?
            .map_err(refused)?;
        let physical_device =
            xr_instance.vulkan_graphics_device(*system, handle).map_err(failed)?;
        let raw = ash::Instance::load(entry.static_fn(), vk::Instance::from_raw(handle as u64));
        let hal = hal::Instance::from_raw(
            entry,
            raw.clone(),
            version,
            0,
            None,
            extensions,
            flags,
            Default::default(),
            false,
            None,
        );
        (raw, hal.map_err(no_gpu)?, vk::PhysicalDevice::from_raw(physical_device as u64))
    };
    let exposed = hal_instance
        .expose_adapter(physical_device)
        .ok_or_else(|| no_gpu("the headset's is too old"))?;
    let descriptor = Gpu::descriptor(exposed.features, &exposed.capabilities.limits);
    let extensions = exposed.adapter.required_device_extensions(descriptor.required_features);
    let mut features =
        exposed.adapter.physical_device_features(&extensions, descriptor.required_features);

    // SAFETY: the physical device belongs to this instance.
    let families =
        unsafe { raw_instance.get_physical_device_queue_family_properties(physical_device) };
    let family =
        families.iter().position(|family| family.queue_flags.contains(vk::QueueFlags::GRAPHICS));
    let family = family.ok_or_else(|| no_gpu("the headset's cannot draw"))? as u32;
    let (queues, names) = (
        [vk::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&[1.0])],
        pointers(&extensions),
    );
    let info = features.add_to_device_create(
        vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_extension_names(&names),
    );

    // SAFETY: as above, for the device. wgpu owns it and the instance from here on.
    unsafe {
        let physical_device = physical_device.as_raw() as _;
        let handle = xr_instance
            .create_vulkan_device(*system, get_address, physical_device, (&raw const info).cast())
            .map_err(failed)?
            .map_err(refused)?;
        let raw = ash::Device::load(raw_instance.fp_v1_0(), vk::Device::from_raw(handle as u64));
        let wgpu::DeviceDescriptor { required_features, required_limits, memory_hints, .. } =
            &descriptor;
        let open = exposed.adapter.device_from_raw(
            raw,
            None,
            &extensions,
            *required_features,
            required_limits,
            memory_hints,
            family,
            0,
        );
        let instance = wgpu::Instance::from_hal::<Vulkan>(hal_instance);
        let adapter = instance.create_adapter_from_hal(exposed);
        let (device, queue) =
            adapter.create_device_from_hal(open.map_err(no_gpu)?, &descriptor).map_err(no_gpu)?;
        let binding = xr::vulkan::SessionCreateInfo {
            instance: raw_instance.handle().as_raw() as _,
            physical_device,
            device: handle,
            queue_family_index: family,
            queue_index: 0,
        };
        Ok((Gpu::new(instance, adapter, device, queue), binding))
    }
}

/// The runtime's greatest version only means "tested up to", so just its least is enforced.
fn api_version(runtime: &Runtime, entry: &ash::Entry) -> Result<u32> {
    let least = runtime
        .instance
        .graphics_requirements::<xr::Vulkan>(runtime.system)
        .map_err(failed)?
        .min_api_version_supported;
    let least =
        vk::make_api_version(0, least.major().into(), least.minor().into(), 0).max(LEAST_VERSION);
    // SAFETY: it has no preconditions.
    let installed = unsafe { entry.try_enumerate_instance_version() }
        .map_err(no_gpu)?
        .unwrap_or(vk::API_VERSION_1_0);
    if installed < least {
        return Err(no_gpu("its Vulkan is too old"));
    }
    Ok(WANTED_VERSION.clamp(least, installed))
}

fn pointers(names: &[&CStr]) -> Vec<*const c_char> {
    names.iter().map(|name| name.as_ptr()).collect()
}

fn refused(code: xr::sys::platform::VkResult) -> crate::fault::Fault {
    no_gpu(vk::Result::from_raw(code))
}

/// Lends one of the runtime's images to wgpu.
///
/// # Safety
/// `image` must be a swapchain image of this device that matches `descriptor`, and must outlive the
/// texture.
pub unsafe fn borrow_image(
    gpu: &Gpu,
    image: u64,
    descriptor: &wgpu::TextureDescriptor<'_>,
) -> Result<wgpu::Texture> {
    let (state, usage) = match descriptor.format.has_depth_aspect() {
        true => (TextureUses::DEPTH_STENCIL_WRITE, TextureUses::DEPTH_STENCIL_WRITE),
        false => (TextureUses::COLOR_TARGET, TextureUses::COLOR_TARGET | TextureUses::RESOURCE),
    };
    let hal_descriptor = wgpu::hal::TextureDescriptor {
        label: None,
        size: descriptor.size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: descriptor.dimension,
        format: descriptor.format,
        usage,
        memory_flags: wgpu::hal::MemoryFlags::empty(),
        view_formats: Vec::new(),
    };
    // Without a callback of ours, wgpu would destroy the runtime's image.
    let leave_it: wgpu::hal::DropCallback = Box::new(|| {});
    // SAFETY: the caller vouches for the image, and the runtime hands it over as an attachment.
    unsafe {
        let device =
            gpu.device.as_hal::<Vulkan>().ok_or_else(|| no_gpu("the device is not Vulkan's"))?;
        let texture = device.texture_from_raw(
            vk::Image::from_raw(image),
            &hal_descriptor,
            Some(leave_it),
            hal::TextureMemory::External,
        );
        Ok(gpu.device.create_texture_from_hal::<Vulkan>(texture, descriptor, state))
    }
}
