//! The runtime's images: one swapchain of two layers, or one for each eye.

use ash::vk::Format;
use openxr::{self as xr, SwapchainUsageFlags as Usage};
use smallvec::SmallVec;
use wgpu::{TextureFormat, TextureUsages, TextureView};

use super::runtime::{Runtime, STEREO, failed};
use super::vulkan::borrow_image;
use crate::fault::{Fault, Result};
use crate::render::{DEPTH_FORMAT, Gpu, Output, flat_view, texture_descriptor, whole_view};
use crate::scene::NEAR_METRES;
use crate::settings::{Graphics, Stereo};

/// Infinity is allowed, but some runtimes divide it by itself.
const HORIZON_METRES: f32 = 10_000.0;
/// Best first. Shaders write linear light: an sRGB format encodes it, and the runtime reads any
/// other as linear, so either way it is encoded once.
const FORMATS: [(Format, TextureFormat); 5] = [
    (Format::R8G8B8A8_SRGB, TextureFormat::Rgba8UnormSrgb),
    (Format::B8G8R8A8_SRGB, TextureFormat::Bgra8UnormSrgb),
    (Format::R16G16B16A16_SFLOAT, TextureFormat::Rgba16Float),
    (Format::R8G8B8A8_UNORM, TextureFormat::Rgba8Unorm),
    (Format::B8G8R8A8_UNORM, TextureFormat::Bgra8Unorm),
];

const DEPTH: (Format, TextureFormat) = (Format::D32_SFLOAT, DEPTH_FORMAT);

pub struct Swapchains {
    chains: Vec<Chain>,
    /// For each eye, if the runtime takes depth.
    depths: Option<[Chain; 2]>,
    pub output: Output,
    pub size: [u32; 2],
}

/// The images are dropped first: they only borrow from the swapchain.
struct Chain {
    images: Vec<Image>,
    handle: xr::Swapchain<xr::Vulkan>,
}

#[derive(Clone)]
struct Image {
    whole: TextureView,
    first_layer: TextureView,
}

fn best_format(offered: &[u32]) -> Option<(Format, TextureFormat)> {
    FORMATS.into_iter().find(|(format, _)| offered.contains(&(format.as_raw() as u32)))
}

impl Swapchains {
    pub fn new(
        runtime: &Runtime,
        session: &xr::Session<xr::Vulkan>,
        gpu: &Gpu,
        graphics: &Graphics,
    ) -> Result<Self> {
        let unsuitable = |problem| Fault::new(problem, "make SteamVR the current runtime");
        let views = runtime
            .instance
            .enumerate_view_configuration_views(runtime.system, STEREO)
            .map_err(failed)?;
        let view = views.first().ok_or_else(|| unsuitable("the headset has no eyes"))?;
        let scaled = |recommended: u32, most: u32| {
            ((recommended as f32 * graphics.render_scale) as u32)
                .min(most)
                .min(gpu.device.limits().max_texture_dimension_2d)
                .max(1)
        };
        let size = [
            scaled(view.recommended_image_rect_width, view.max_image_rect_width),
            scaled(view.recommended_image_rect_height, view.max_image_rect_height),
        ];
        let offered = session.enumerate_swapchain_formats().map_err(failed)?;
        let formats = best_format(&offered)
            .ok_or_else(|| unsuitable("the runtime offers no usable colour format"))?;

        let chain = |layers| Chain::new(session, gpu, size, layers, formats);
        let tries_one_pass =
            graphics.stereo == Stereo::SinglePass && gpu.can_draw_both_eyes_at_once();
        let chains = match tries_one_pass.then(|| chain(2)) {
            Some(Ok(layered)) => vec![layered],
            Some(Err(_)) | None => vec![chain(1)?, chain(1)?],
        };
        let takes_depth = graphics.depth
            && runtime.instance.exts().khr_composition_layer_depth.is_some()
            && offered.contains(&(DEPTH.0.as_raw() as u32));
        let depth = || takes_depth.then(|| Chain::new(session, gpu, size, 1, DEPTH).ok()).flatten();
        let depths = depth().zip(depth()).map(<[_; 2]>::from);
        let output = Output::new(formats.1, chains.len() == 1, graphics);
        Ok(Self {
            output: Output { copies_depth: depths.is_some(), ..output },
            chains,
            depths,
            size,
        })
    }

    /// Lends `draw` the targets, a flat view of the left eye that it may sample afterwards, and any
    /// targets for depth.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        draw: impl FnOnce(&[&TextureView], &TextureView, Option<[TextureView; 2]>),
    ) -> xr::Result<()> {
        let depths = match &mut self.depths {
            Some([left, right]) => Some([left.acquire()?, right.acquire()?].map(|it| it.whole)),
            None => None,
        };
        let images = self.chains.iter_mut().map(Chain::acquire);
        let images = images.collect::<xr::Result<SmallVec<[_; 2]>>>()?;
        let targets: SmallVec<[_; 2]> = images.iter().map(|image| &image.whole).collect();
        draw(&targets, &images[0].first_layer, depths);

        // The runtime takes an image back only as a colour target, and sampling leaves it
        // otherwise.
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let restored = wgpu::TextureTransition {
            texture: images[0].whole.texture(),
            selector: None,
            state: wgpu::TextureUses::COLOR_TARGET,
        };
        encoder.transition_resources(std::iter::empty(), std::iter::once(restored));
        gpu.queue.submit([encoder.finish()]);
        let mut chains = self.chains.iter_mut().chain(self.depths.iter_mut().flatten());
        chains.try_for_each(|chain| chain.handle.release_image())
    }

    pub fn depth_info(
        &self,
        eye: usize,
        drawn: [u32; 2],
    ) -> Option<xr::sys::CompositionLayerDepthInfoKHR> {
        Some(xr::sys::CompositionLayerDepthInfoKHR {
            ty: xr::sys::CompositionLayerDepthInfoKHR::TYPE,
            next: std::ptr::null(),
            sub_image: self.depths.as_ref()?[eye].sub_image(0, drawn).into_raw(),
            min_depth: 0.0,
            max_depth: 1.0,
            // Each is the distance at the depth above it, so reversed depth has them the other way.
            near_z: HORIZON_METRES,
            far_z: NEAR_METRES,
        })
    }

    pub fn sub_image(&self, eye: usize, drawn: [u32; 2]) -> xr::SwapchainSubImage<'_, xr::Vulkan> {
        let (chain, layer) = if self.output.both_eyes_at_once { (0, eye) } else { (eye, 0) };
        self.chains[chain].sub_image(layer, drawn)
    }
}

impl Chain {
    fn acquire(&mut self) -> xr::Result<Image> {
        let index = self.handle.acquire_image()?;
        self.handle.wait_image(xr::Duration::INFINITE)?;
        self.images.get(index as usize).cloned().ok_or(xr::sys::Result::ERROR_RUNTIME_FAILURE)
    }

    fn sub_image(
        &self,
        layer: usize,
        [width, height]: [u32; 2],
    ) -> xr::SwapchainSubImage<'_, xr::Vulkan> {
        let extent = xr::Extent2Di { width: width as i32, height: height as i32 };
        xr::SwapchainSubImage::new()
            .swapchain(&self.handle)
            .image_array_index(layer as u32)
            .image_rect(xr::Rect2Di { offset: xr::Offset2Di::default(), extent })
    }

    fn new(
        session: &xr::Session<xr::Vulkan>,
        gpu: &Gpu,
        size: [u32; 2],
        layers: u32,
        formats: (Format, TextureFormat),
    ) -> Result<Self> {
        let (usage_flags, usage) = match formats == DEPTH {
            true => (Usage::DEPTH_STENCIL_ATTACHMENT, TextureUsages::RENDER_ATTACHMENT),
            false => (
                Usage::COLOR_ATTACHMENT | Usage::SAMPLED,
                TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
            ),
        };
        let info = xr::SwapchainCreateInfo {
            create_flags: xr::SwapchainCreateFlags::EMPTY,
            usage_flags,
            format: formats.0.as_raw() as u32,
            sample_count: 1,
            width: size[0],
            height: size[1],
            face_count: 1,
            array_size: layers,
            mip_count: 1,
        };
        let handle = session.create_swapchain(&info).map_err(failed)?;
        let descriptor = texture_descriptor(size, layers, formats.1, usage);
        let images = handle.enumerate_images().map_err(failed)?.into_iter().map(|image| {
            // SAFETY: the swapchain was just made to this description, and is dropped after its
            // images.
            let texture = unsafe { borrow_image(gpu, image, &descriptor) }?;
            Ok(Image { whole: whole_view(&texture), first_layer: flat_view(&texture, 0, 0) })
        });
        Ok(Self { images: images.collect::<Result<_>>()?, handle })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn srgb_is_chosen_wherever_it_is_in_the_list_and_a_linear_format_is_never_viewed_as_srgb() {
        let best = |offered: &[Format]| {
            best_format(&offered.iter().map(|format| format.as_raw() as u32).collect::<Vec<_>>())
                .map(|best| best.1)
        };
        let linear_first =
            [Format::R16G16B16A16_UNORM, Format::R8G8B8A8_UNORM, Format::B8G8R8A8_SRGB];
        assert_eq!(best(&linear_first), Some(TextureFormat::Bgra8UnormSrgb));
        assert_eq!(best(&[Format::R8G8B8A8_SRGB]), Some(TextureFormat::Rgba8UnormSrgb));
        assert_eq!(best(&linear_first[..2]), Some(TextureFormat::Rgba8Unorm));
        assert_eq!(best(&[Format::D32_SFLOAT]), None);
    }
}
