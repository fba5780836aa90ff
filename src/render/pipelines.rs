//! Every pipeline of the main pass, built before play.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;

use wgpu::{
    BindGroupLayout, BindingType, CompareFunction, Device, RenderPipeline, ShaderStages,
    VertexBufferLayout,
};
use wgpu::{PrimitiveTopology, VertexStepMode, vertex_attr_array};

use super::Output;
use super::batches::Placement;
use super::materials::Look;
use super::resources::{IMAGE, SAMPLER, STORAGE, UNIFORM, VOLUME, WHOLE_NUMBER_VOLUME, layout};
use crate::content::model::Vertex;
use crate::scene::{Blot, Corner, Glow};

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

pub const MESH_BUFFERS: [Option<VertexBufferLayout<'_>>; 3] = [
    per_vertex::<Vertex>(&vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Float32x4, 10 => Uint8x4, 11 => Unorm8x4
    ]),
    per_instance::<Placement>(&vertex_attr_array![
        4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Float32x4,
        12 => Sint32, 14 => Uint32
    ]),
    per_vertex::<u32>(&vertex_attr_array![13 => Uint32]),
];
const GLOW_BUFFERS: [Option<VertexBufferLayout<'_>>; 1] =
    [per_instance::<Glow>(&vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x3])];
const BLOT_BUFFERS: [Option<VertexBufferLayout<'_>>; 1] = [per_instance::<Blot>(
    &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4],
)];
const CORNER_BUFFERS: [Option<VertexBufferLayout<'_>>; 1] = [per_vertex::<Corner>(
    &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x4, 3 => Float32x3],
)];
const HIDDEN_BUFFERS: [Option<VertexBufferLayout<'_>>; 1] =
    [per_vertex::<[glam::Vec2; 2]>(&vertex_attr_array![0 => Float32x4])];
const SHAFT_BUFFERS: [Option<VertexBufferLayout<'_>>; 1] =
    [per_instance::<u32>(&vertex_attr_array![0 => Uint32])];
const PANEL_BUFFERS: [Option<VertexBufferLayout<'_>>; 1] = [per_instance::<[glam::Vec3; 3]>(
    &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3],
)];

const fn per_vertex<T>(attributes: &[wgpu::VertexAttribute]) -> Option<VertexBufferLayout<'_>> {
    Some(VertexBufferLayout {
        array_stride: size_of::<T>() as u64,
        step_mode: VertexStepMode::Vertex,
        attributes,
    })
}

const fn per_instance<T>(attributes: &[wgpu::VertexAttribute]) -> Option<VertexBufferLayout<'_>> {
    Some(VertexBufferLayout {
        array_stride: size_of::<T>() as u64,
        step_mode: VertexStepMode::Instance,
        attributes,
    })
}

pub struct Layouts {
    pub frame: BindGroupLayout,
    pub lighting: BindGroupLayout,
    pub material: BindGroupLayout,
    pub card: BindGroupLayout,
}

/// How a surface is drawn, in the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    OneSided,
    TwoSided,
    Cut,
    Blended,
    Outline,
    Hologram,
}

/// What a surface's pipeline is built for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Surface {
    finish: Finish,
    images: [bool; 4],
    /// What has never moved is most of any view, and needs less work.
    is_scenery: bool,
}

pub struct Pipelines {
    surfaces: BTreeMap<Surface, RenderPipeline>,
    pub hidden: RenderPipeline,
    pub sky: RenderPipeline,
    pub table: RenderPipeline,
    pub miniature: RenderPipeline,
    pub tracery: RenderPipeline,
    pub wash: RenderPipeline,
    pub shaft: RenderPipeline,
    pub blot: RenderPipeline,
    pub glow: RenderPipeline,
    pub panel: RenderPipeline,
    pub veil: RenderPipeline,
    pub panel_on_top: RenderPipeline,
    pub glow_on_top: RenderPipeline,
}

#[derive(Clone, Copy)]
struct Recipe<'a> {
    entry_points: [&'a str; 2],
    images: [bool; 4],
    has_sun: bool,
    groups: &'a [Option<&'a BindGroupLayout>],
    buffers: &'a [Option<VertexBufferLayout<'a>>],
    topology: PrimitiveTopology,
    cull_mode: Option<wgpu::Face>,
    depth_compare: CompareFunction,
    blends: bool,
    /// What is drawn later, although it blends.
    hides: bool,
}

pub fn source(both_eyes: bool) -> String {
    let eyes = if both_eyes {
        include_str!("../../shaders/both_eyes.wgsl")
    } else {
        include_str!("../../shaders/one_eye.wgsl")
    };
    [
        eyes,
        include_str!("../../shaders/frame.wgsl"),
        include_str!("../../shaders/lighting.wgsl"),
        include_str!("../../shaders/skin.wgsl"),
        include_str!("../../shaders/surface.wgsl"),
        include_str!("../../shaders/air.wgsl"),
        include_str!("../../shaders/sky.wgsl"),
        include_str!("../../shaders/lens.wgsl"),
        include_str!("../../shaders/miniature.wgsl"),
        include_str!("../../shaders/glow.wgsl"),
        include_str!("../../shaders/panel.wgsl"),
    ]
    .concat()
}

pub fn shader(device: &Device, source: &str) -> wgpu::ShaderModule {
    device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    })
}

pub fn pipeline_layout(
    device: &Device,
    bind_group_layouts: &[Option<&BindGroupLayout>],
) -> wgpu::PipelineLayout {
    device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        bind_group_layouts,
        ..Default::default()
    })
}

/// For a shader that covers its one target with a triangle, and needs no vertices.
pub fn covering(
    device: &Device,
    source: &str,
    layout: &BindGroupLayout,
    format: wgpu::TextureFormat,
) -> RenderPipeline {
    let (module, is_depth) = (&shader(device, source), format == DEPTH_FORMAT);
    let colour = [Some(format.into())];
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(&pipeline_layout(device, &[Some(layout)])),
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        primitive: Default::default(),
        depth_stencil: is_depth.then(|| depth_test(CompareFunction::Always, true)),
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: if is_depth { &[] } else { &colour },
        }),
        multiview_mask: None,
        cache: None,
    })
}

pub fn depth_test(depth_compare: CompareFunction, writes: bool) -> wgpu::DepthStencilState {
    wgpu::DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(writes),
        depth_compare: Some(depth_compare),
        stencil: Default::default(),
        bias: Default::default(),
    }
}

impl Output {
    pub(super) fn multiview_mask(self) -> Option<NonZeroU32> {
        NonZeroU32::new(if self.both_eyes_at_once { 0b11 } else { 0 })
    }
}

impl Layouts {
    pub fn new(device: &Device) -> Self {
        let [cubes, sun] = [wgpu::TextureViewDimension::CubeArray, wgpu::TextureViewDimension::D2]
            .map(|view_dimension| BindingType::Texture {
                sample_type: wgpu::TextureSampleType::Depth,
                view_dimension,
                multisampled: false,
            });
        let comparison = BindingType::Sampler(wgpu::SamplerBindingType::Comparison);
        Self {
            frame: layout(device, ShaderStages::VERTEX_FRAGMENT, &[UNIFORM, STORAGE, STORAGE]),
            lighting: layout(
                device,
                ShaderStages::VERTEX_FRAGMENT,
                &[
                    UNIFORM,
                    STORAGE,
                    STORAGE,
                    cubes,
                    cubes,
                    sun,
                    comparison,
                    VOLUME,
                    VOLUME,
                    VOLUME,
                    SAMPLER,
                    WHOLE_NUMBER_VOLUME,
                ],
            ),
            material: layout(
                device,
                ShaderStages::FRAGMENT,
                &[IMAGE, IMAGE, IMAGE, IMAGE, SAMPLER],
            ),
            card: layout(device, ShaderStages::FRAGMENT, &[IMAGE, SAMPLER]),
        }
    }
}

impl Surface {
    fn of(Look { finish, images, .. }: Look, is_scenery: bool) -> Self {
        let images = if finish < Finish::Outline { images } else { [false; 4] };
        Self { finish, images, is_scenery: is_scenery && finish < Finish::Cut }
    }

    fn recipe(self, opaque: Recipe<'_>) -> Recipe<'_> {
        let fragment = match self.finish {
            Finish::OneSided | Finish::TwoSided => "opaque_fragment",
            Finish::Cut => "cut_fragment",
            Finish::Blended => "blended_fragment",
            Finish::Outline => "outline_fragment",
            Finish::Hologram => "hologram_fragment",
        };
        let is_outline = self.finish == Finish::Outline;
        Recipe {
            entry_points: match self.is_scenery {
                true => ["scenery_vertex", "scenery_fragment"],
                false => ["surface_vertex", fragment],
            },
            images: self.images,
            cull_mode: (is_outline || self.finish == Finish::OneSided).then_some(wgpu::Face::Back),
            depth_compare: if is_outline { CompareFunction::Less } else { opaque.depth_compare },
            blends: self.finish >= Finish::Blended,
            ..opaque
        }
    }
}

impl Pipelines {
    /// `uses` has every look that can be drawn, and whether as scenery.
    pub fn new(
        device: &Device,
        layouts: &Layouts,
        (output, has_sun): (Output, bool),
        uses: impl Iterator<Item = (Look, bool)>,
    ) -> Self {
        let _span = tracing::trace_span!("pipelines").entered();
        let surfaces: BTreeSet<_> =
            uses.map(|(look, is_scenery)| Surface::of(look, is_scenery)).collect();
        let module = shader(device, &source(output.both_eyes_at_once));
        let build = |recipe| build(device, &module, output, recipe);
        let surface = Recipe {
            entry_points: ["surface_vertex", "opaque_fragment"],
            images: [false; 4],
            has_sun,
            groups: &[Some(&layouts.frame), Some(&layouts.lighting), Some(&layouts.material)],
            buffers: &MESH_BUFFERS,
            topology: PrimitiveTopology::TriangleList,
            cull_mode: None,
            depth_compare: CompareFunction::GreaterEqual,
            blends: false,
            hides: false,
        };
        let sky = Recipe {
            entry_points: ["view_ray_vertex", "sky_fragment"],
            groups: &[Some(&layouts.frame)],
            buffers: &[],
            topology: PrimitiveTopology::TriangleStrip,
            ..surface
        };
        let panel = Recipe {
            entry_points: ["panel_vertex", "panel_fragment"],
            groups: &[Some(&layouts.frame), Some(&layouts.card)],
            buffers: &PANEL_BUFFERS,
            blends: true,
            ..sky
        };
        let glow = Recipe {
            entry_points: ["glow_vertex", "glow_fragment"],
            buffers: &GLOW_BUFFERS,
            blends: true,
            ..sky
        };
        let blot = Recipe {
            entry_points: ["blot_vertex", "blot_fragment"],
            groups: &[Some(&layouts.frame), Some(&layouts.lighting)],
            buffers: &BLOT_BUFFERS,
            ..glow
        };
        let miniature = |fragment, blends| Recipe {
            entry_points: ["miniature_vertex", fragment],
            groups: sky.groups,
            buffers: &CORNER_BUFFERS,
            blends,
            ..surface
        };
        let always = CompareFunction::Always;
        Self {
            surfaces: surfaces.into_iter().map(|it| (it, build(it.recipe(surface)))).collect(),
            hidden: build(Recipe {
                entry_points: ["hidden_vertex", "hidden_fragment"],
                groups: sky.groups,
                buffers: &HIDDEN_BUFFERS,
                ..surface
            }),
            sky: build(sky),
            table: build(Recipe { entry_points: ["view_ray_vertex", "table_fragment"], ..sky }),
            miniature: build(miniature("miniature_fragment", false)),
            tracery: build(miniature("tracery_fragment", true)),
            wash: build(miniature("wash_fragment", true)),
            shaft: build(Recipe {
                entry_points: ["shaft_vertex", "shaft_fragment"],
                buffers: &SHAFT_BUFFERS,
                ..blot
            }),
            blot: build(blot),
            glow: build(glow),
            glow_on_top: build(Recipe { depth_compare: always, ..glow }),
            panel: build(Recipe { hides: true, ..panel }),
            veil: build(Recipe {
                entry_points: ["view_ray_vertex", "veil_fragment"],
                depth_compare: always,
                blends: true,
                ..sky
            }),
            // A runtime that is handed depth would otherwise warp it with what is behind.
            panel_on_top: build(Recipe { depth_compare: always, hides: true, ..panel }),
        }
    }

    pub fn surface(&self, look: Look, is_scenery: bool) -> &RenderPipeline {
        &self.surfaces[&Surface::of(look, is_scenery)]
    }
}

fn build(
    device: &Device,
    module: &wgpu::ShaderModule,
    output: Output,
    recipe: Recipe<'_>,
) -> RenderPipeline {
    let [vertex, fragment] = recipe.entry_points.map(Some);
    let (has, [colour, glow, normal, finish]) = (f64::from, recipe.images);
    let constants = &[
        ("HAS_COLOUR", has(colour)),
        ("HAS_GLOW", has(glow)),
        ("HAS_NORMAL", has(normal)),
        ("HAS_FINISH", has(finish)),
        ("HAS_SUN", has(recipe.has_sun)),
    ];
    let options = wgpu::PipelineCompilationOptions { constants, ..Default::default() };
    let blend = recipe.blends.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: fragment,
        layout: Some(&pipeline_layout(device, recipe.groups)),
        vertex: wgpu::VertexState {
            module,
            entry_point: vertex,
            compilation_options: options.clone(),
            buffers: recipe.buffers,
        },
        primitive: wgpu::PrimitiveState {
            topology: recipe.topology,
            cull_mode: recipe.cull_mode,
            ..Default::default()
        },
        depth_stencil: Some(depth_test(recipe.depth_compare, !recipe.blends || recipe.hides)),
        multisample: wgpu::MultisampleState { count: output.samples, ..Default::default() },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: fragment,
            compilation_options: options,
            targets: &[Some(wgpu::ColorTargetState { blend, ..output.format.into() })],
        }),
        multiview_mask: output.multiview_mask(),
        cache: None,
    })
}

#[cfg(test)]
mod tests {
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    #[test]
    fn every_shader_is_valid() {
        for source in [
            &super::source(false),
            &super::source(true),
            crate::render::shadows::SOURCE,
            crate::render::mirror::SOURCE,
            &crate::render::depth_copy::source(false),
            &crate::render::depth_copy::source(true),
        ] {
            let module = naga::front::wgsl::parse_str(source)
                .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
            Validator::new(
                ValidationFlags::all(),
                Capabilities::default() | Capabilities::MULTIVIEW,
            )
            .validate(&module)
            .unwrap();
        }
    }
}
