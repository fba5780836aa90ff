//! The graphics device, and what it can be trusted to do.

use std::sync::{Arc, OnceLock};

use wgpu::{Adapter, Device, Features, Instance, Queue};

use crate::fault::{Fault, Result};

const SINGLE_PASS: Features = Features::MULTIVIEW.union(Features::MULTISAMPLE_ARRAY);
/// Before this version, Mesa's software renderer draws some of one eye's triangles into the other.
const FIRST_SOUND_LAVAPIPE: u32 = 25;

#[derive(Clone)]
pub struct Gpu {
    pub queue: Queue,
    pub device: Device,
    pub adapter: Adapter,
    pub instance: Instance,
    failure: Arc<OnceLock<String>>,
}

pub fn no_gpu(reason: impl std::fmt::Display) -> Fault {
    Fault::new(
        format!("no graphics card with Vulkan could be used ({reason})"),
        "install or update its driver (on Debian and Ubuntu, the package mesa-vulkan-drivers)",
    )
}

impl Gpu {
    pub fn instance() -> Instance {
        let usual = wgpu::InstanceDescriptor::new_without_display_handle();
        Instance::new(wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..usual })
    }

    /// The best device there is, that can also draw to `surface`.
    pub fn open(instance: Instance, surface: Option<&wgpu::Surface<'_>>) -> Result<Self> {
        let wanted = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&wanted))
            .map_err(|_| no_gpu("none was found"))?;
        let descriptor = Self::descriptor(adapter.features(), &adapter.limits());
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).map_err(no_gpu)?;
        Ok(Self::new(instance, adapter, device, queue))
    }

    /// What to ask of an adapter that offers `features` and `limits`.
    pub fn descriptor(
        features: Features,
        limits: &wgpu::Limits,
    ) -> wgpu::DeviceDescriptor<'static> {
        wgpu::DeviceDescriptor {
            required_features: features & (SINGLE_PASS | super::stopwatch::FEATURES),
            required_limits: limits.clone(),
            // Nearly all is allocated as a level loads, and small blocks are given back when empty.
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        }
    }

    pub fn new(instance: Instance, adapter: Adapter, device: Device, queue: Queue) -> Self {
        // Left to itself, wgpu panics on an error.
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            drop(on_error.set(error.to_string()))
        }));
        device.set_device_lost_callback(move |_, message| drop(on_loss.set(message)));
        Self { queue, device, adapter, instance, failure }
    }

    /// Fails once the device has been lost, or has refused any work.
    pub fn check(&self) -> Result<()> {
        self.failure.get().map_or(Ok(()), |reason| {
            let reason = reason.split_whitespace().collect::<Vec<_>>().join(" ");
            let cure = "update its driver, or lower graphics.render_scale, and start again";
            Err(Fault::new(format!("the graphics card failed ({reason})"), cure))
        })
    }

    pub fn wait(&self) -> Result<()> {
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(no_gpu)?;
        self.check()
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    pub fn can_draw_both_eyes_at_once(&self) -> bool {
        let is_unsound = self.is_software() && is_old_mesa(&self.adapter.get_info().driver_info);
        self.device.features().contains(SINGLE_PASS)
            && self.device.limits().max_multiview_view_count >= 2
            && !is_unsound
    }
}

fn is_old_mesa(driver: &str) -> bool {
    let major = || driver.strip_prefix("Mesa ")?.split('.').next()?.parse::<u32>().ok();
    major().is_some_and(|major| major < FIRST_SOUND_LAVAPIPE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_old_versions_of_mesa_fall_back_to_two_passes() {
        assert!(is_old_mesa("Mesa 22.3.6 (LLVM 15.0.6)"));
        assert!(!is_old_mesa("Mesa 25.0.7-2 (LLVM 19.1.7)") && !is_old_mesa("535.183.01"));
    }
}
