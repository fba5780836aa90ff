//! A frame's lists of vertices and of draws, sent in one piece: each upload costs wgpu a new buffer.

use bytemuck::Pod;

use super::Gpu;
use super::resources::Stream;

const ALIGNMENT: usize = 16;
const ROOM_BYTES: usize = 1 << 17;

#[derive(Clone, Copy)]
pub enum List {
    Placements,
    ShadowPlacements,
    Commands,
    Blots,
    Shafts,
    Glows,
    GlowsOnTop,
    Panels,
}

pub struct Parcel {
    bytes: Vec<u8>,
    starts: [u64; List::Panels as usize + 1],
    stream: Stream,
}

impl Parcel {
    pub fn new(device: &wgpu::Device) -> Self {
        Self { bytes: Vec::with_capacity(ROOM_BYTES), starts: [0; _], stream: Stream::new(device) }
    }

    pub fn pack<T: Pod>(&mut self, list: List, contents: &[T]) {
        self.starts[list as usize] = self.bytes.len() as u64;
        self.bytes.extend_from_slice(bytemuck::cast_slice(contents));
        // Never by nothing, since an empty slice cannot be bound.
        self.bytes.resize((self.bytes.len() + 1).next_multiple_of(ALIGNMENT), 0);
    }

    pub fn send(&mut self, gpu: &Gpu) {
        self.stream.write(gpu, &self.bytes);
        self.bytes.clear();
    }

    /// From the start of a list, as it was last sent.
    pub fn slice(&self, list: List) -> wgpu::BufferSlice<'_> {
        self.stream.slice().slice(self.starts[list as usize]..)
    }
}
