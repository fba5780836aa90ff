//! Times frames by the GPU's own clock, without ever waiting for it. One frame is timed at once,
//! and those that are drawn before its time comes back are not.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use wgpu::{Buffer, BufferUsages, CommandEncoder, Features};

use super::Gpu;
use super::resources::buffer;

pub const FEATURES: Features =
    Features::TIMESTAMP_QUERY.union(Features::TIMESTAMP_QUERY_INSIDE_ENCODERS);

pub struct Stopwatch {
    stamps: wgpu::QuerySet,
    resolved: Buffer,
    readable: Buffer,
    seconds_a_tick: f32,
    is_running: bool,
    has_arrived: Arc<AtomicBool>,
}

impl Stopwatch {
    /// `None` on a device that has no clock.
    pub fn new(Gpu { device, queue, .. }: &Gpu) -> Option<Self> {
        let pair =
            wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
        let room = |usage| buffer(device, usage, &[0u64; 2]);
        device.features().contains(FEATURES).then(|| Self {
            stamps: device.create_query_set(&pair),
            resolved: room(BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            readable: room(BufferUsages::MAP_READ | BufferUsages::COPY_DST),
            seconds_a_tick: queue.get_timestamp_period() * 1e-9,
            is_running: false,
            has_arrived: Arc::default(),
        })
    }

    pub fn start(&self, encoder: &mut CommandEncoder) {
        if !self.is_running {
            encoder.write_timestamp(&self.stamps, 0);
        }
    }

    pub fn stop(&mut self, encoder: &mut CommandEncoder) {
        if std::mem::replace(&mut self.is_running, true) {
            return;
        }
        encoder.write_timestamp(&self.stamps, 1);
        encoder.resolve_query_set(&self.stamps, 0..2, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readable, 0, None);
        let has_arrived = self.has_arrived.clone();
        encoder.map_buffer_on_submit(&self.readable, wgpu::MapMode::Read, .., move |mapped| {
            has_arrived.store(mapped.is_ok(), Ordering::Release);
        });
    }

    /// Gives each time once.
    pub fn take_seconds(&mut self) -> Option<f32> {
        if !self.has_arrived.swap(false, Ordering::Acquire) {
            return None;
        }
        let stamps = self.readable.get_mapped_range(..).ok();
        let stamps = stamps.map(|bytes| bytemuck::pod_read_unaligned::<[u64; 2]>(&bytes));
        self.readable.unmap();
        self.is_running = false;
        // The clock may have gone round.
        stamps
            .and_then(|[start, end]| end.checked_sub(start))
            .map(|it| it as f32 * self.seconds_a_tick)
    }
}
