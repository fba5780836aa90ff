//! Short ways to make wgpu's buffers, textures and bind groups.

use bytemuck::Pod;
use glam::UVec3;
use wgpu::util::DeviceExt;
use wgpu::{
    BindingType, Buffer, BufferUsages, Device, Texture, TextureFormat, TextureUsages, TextureView,
};

use super::Gpu;

pub const IMAGE_FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

pub const UNIFORM: BindingType = buffer_binding(wgpu::BufferBindingType::Uniform);
pub const STORAGE: BindingType =
    buffer_binding(wgpu::BufferBindingType::Storage { read_only: true });
pub const SAMPLER: BindingType = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
pub const IMAGE: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};

pub const VOLUME: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D3,
    multisampled: false,
};

pub const WHOLE_NUMBER_VOLUME: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Uint,
    view_dimension: wgpu::TextureViewDimension::D3,
    multisampled: false,
};

const fn buffer_binding(ty: wgpu::BufferBindingType) -> BindingType {
    BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None }
}

pub fn layout(
    device: &Device,
    visibility: wgpu::ShaderStages,
    types: &[BindingType],
) -> wgpu::BindGroupLayout {
    let entry =
        |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}

pub fn bind<const N: usize>(
    device: &Device,
    layout: &wgpu::BindGroupLayout,
    resources: [wgpu::BindingResource<'_>; N],
) -> wgpu::BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// An empty list gets one blank element, because an empty buffer cannot be bound.
pub fn buffer<T: Pod>(device: &Device, usage: BufferUsages, contents: &[T]) -> Buffer {
    let blank = [T::zeroed()];
    let contents = bytemuck::cast_slice(if contents.is_empty() { &blank } else { contents });
    device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
}

/// A buffer of vertices or of draws, that is written anew each frame, and grows as needed.
pub struct Stream(Buffer);

impl Stream {
    const USAGE: BufferUsages =
        BufferUsages::VERTEX.union(BufferUsages::INDIRECT).union(BufferUsages::COPY_DST);

    pub fn new(device: &Device) -> Self {
        Self(buffer(device, Self::USAGE, &[0u8; 1 << 14]))
    }

    pub fn write<T: Pod>(&mut self, gpu: &Gpu, contents: &[T]) {
        let bytes: &[u8] = bytemuck::cast_slice(contents);
        if bytes.len() as u64 > self.0.size() {
            self.0 = buffer(&gpu.device, Self::USAGE, &vec![0u8; bytes.len().next_power_of_two()]);
        }
        gpu.queue.write_buffer(&self.0, 0, bytes);
    }

    pub fn slice(&self) -> wgpu::BufferSlice<'_> {
        self.0.slice(..)
    }
}

/// One mip level and one sample; change what differs.
pub fn texture_descriptor(
    [width, height]: [u32; 2],
    layers: u32,
    format: TextureFormat,
    usage: TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: layers },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}

/// `texels` has each of its levels in turn.
pub fn volume<T: Pod>(
    gpu: &Gpu,
    size: UVec3,
    format: TextureFormat,
    levels: u32,
    texels: &[T],
) -> Texture {
    let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
    let descriptor = wgpu::TextureDescriptor {
        dimension: wgpu::TextureDimension::D3,
        mip_level_count: levels,
        ..texture_descriptor([size.x, size.y], size.z, format, usage)
    };
    let bytes = bytemuck::cast_slice(texels);
    gpu.device.create_texture_with_data(&gpu.queue, &descriptor, Default::default(), bytes)
}

pub fn whole_view(texture: &Texture) -> TextureView {
    texture.create_view(&wgpu::TextureViewDescriptor::default())
}

pub fn flat_view(texture: &Texture, layer: u32, mip_level: u32) -> TextureView {
    texture.create_view(&wgpu::TextureViewDescriptor {
        dimension: Some(wgpu::TextureViewDimension::D2),
        base_array_layer: layer,
        array_layer_count: Some(1),
        base_mip_level: mip_level,
        mip_level_count: Some(1),
        ..Default::default()
    })
}
