//! What the renderer makes of whole scenes. These need a GPU, or a software one.

use glam::{Vec2, Vec3};
use image::RgbaImage;
use wgpu::TextureUsages;

use super::screenshot::Camera;
use crate::content::kit;
use crate::content::level::{Level, LevelFile, stand_in_scenery};
use crate::content::model::Model;
use crate::input::InputFrame;
use crate::math::{Pose, facing};
use crate::render::{
    DEPTH_FORMAT, Gpu, Lenses, MOST_LAMPS, Offscreen, Output, Renderer, texture_descriptor,
    whole_view,
};
use crate::scene::{Card, Eye, Face, NEAR_METRES, Panel, Scene, Style, Tile};
use crate::settings::{Graphics, Settings};
use crate::testing::{Actor, PLAIN, assert_near};
use crate::view::legend::Legend;
use crate::view::{Display, Moment, View};

pub fn small() -> Settings {
    let mut settings = Settings::default();
    (settings.desktop.width, settings.desktop.height) = (160, 160);
    (settings.graphics.render_scale, settings.graphics.msaa) = (0.02, false);
    settings
}

/// The grey of the floor at a point, as seen from near it: 0 to 255.
fn floor_grey(level: &Level, scenery: &Model, point: [f32; 3]) -> u8 {
    let actor = Actor::new(level.clone());
    let mut view = View::new(&actor.game, Display::Monitor, Legend::default());
    view.compose(&actor.game, Moment::of_step(&InputFrame::idle(), 0.0));
    let back = Vec3::new(0.5, 1.0, 0.5);
    let scene = Scene { head: Pose::new(Vec3::from(point) + back, facing(-back)), ..view.scene };
    let picture = Camera::new(&small(), scenery, false).unwrap().take(&scene).unwrap();
    image::imageops::grayscale(&picture).get_pixel(80, 80)[0]
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn a_guard_casts_a_shadow() {
    let empty = Level::court().lamp("Lamp", [0.0, 3.0, -8.0]);
    let [lit, shadowed] = [empty.clone(), empty.guard("Guard", [0.0, 0.0, -6.0], 0.0)]
        .map(|level| floor_grey(&level, &stand_in_scenery(&level), [0.0, 0.0, -4.6]));
    assert!(shadowed + 20 < lit, "{shadowed} {lit}");
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn the_first_frame_leaves_the_shadows_of_unseen_lamps_for_later_and_looks_the_same() {
    let LevelFile { level, scenery, .. } = LevelFile::open("reactor".as_ref()).unwrap();
    let (game, graphics) = (Actor::new(level).game, small().graphics);
    let mut view = View::new(&game, Display::Monitor, Legend::default());
    view.compose(&game, Moment::of_step(&InputFrame::idle(), 0.0));
    let (gpu, scene) = (Gpu::open(Gpu::instance(), None).unwrap(), &view.scene);
    let target = Offscreen::new(&gpu, [90, 100], 2, &graphics);
    let mut renderer = Renderer::new(&gpu, target.output, &graphics, &scenery, &kit::load());
    let draw = |renderer: &mut Renderer| {
        renderer.wait_for_cards(scene);
        let work = renderer.draw(scene, &Eye::pair(scene.head), &target.targets());
        (work.draw_calls, target.read(&gpu).unwrap())
    };
    let frames: Vec<_> = (0..MOST_LAMPS + 2).map(|_| draw(&mut renderer)).collect();
    renderer.catch_up(scene);
    let (fewest_calls, finished) = draw(&mut renderer);
    assert!(frames[1].0 > fewest_calls && frames[MOST_LAMPS + 1].0 == fewest_calls);
    assert!(frames.iter().all(|(_, picture)| *picture == finished));
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn the_floor_is_darker_at_the_foot_of_a_wall() {
    let level = Level::court().at_night().wall(PLAIN, 5.0, 0.2, 3.0);
    let [open, corner] =
        [-2.0, -4.9].map(|z| floor_grey(&level, &stand_in_scenery(&level), [3.0, 0.0, z]));
    assert!(corner + 6 < open, "{corner} {open}");
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn a_normal_map_tilts_a_surface_the_way_that_gltf_says() {
    // The lamp is toward +u, and toward the top of the image.
    let level = Level::court().lamp("Lamp", [2.0, 1.5, -6.0]);
    let grey = |[red, green]: [u8; 2]| {
        let mut scenery = stand_in_scenery(&level);
        let vertices = scenery.meshes.iter_mut().flat_map(|mesh| &mut mesh.vertices);
        vertices.for_each(|vertex| vertex.uv = Vec2::new(vertex.position.x, vertex.position.z));
        let image = Some(scenery.images.len());
        scenery.materials.iter_mut().for_each(|material| material.normal_image = image);
        scenery.images.push(RgbaImage::from_pixel(2, 2, [red, green, 235, 255].into()));
        floor_grey(&level, &scenery, [0.0, 0.0, -4.0])
    };
    let [flat, right, left, up, down] =
        [[128, 128], [200, 128], [56, 128], [128, 200], [128, 56]].map(grey);
    assert!(
        right.min(up) > flat + 8 && left.max(down) + 8 < flat,
        "{flat}: {right} {left} {up} {down}"
    );
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn each_eye_is_drawn_at_its_resolution_but_not_where_its_own_lens_hides() {
    let (gpu, graphics) = (Gpu::open(Gpu::instance(), None).unwrap(), small().graphics);
    let (target, yard) =
        (Offscreen::new(&gpu, [64; 2], 2, &graphics), stand_in_scenery(&Level::yard()));
    let mut renderer = Renderer::new(&gpu, target.output, &graphics, &yard, &yard);
    // The left eye's left half, and the right eye's lower half.
    let hidden = [[[0.0, 9.0], [0.0, -9.0], [-9.0, 0.0]], [[9.0, 0.0], [-9.0, 0.0], [0.0, -9.0]]];
    renderer.look_through(&Lenses {
        resolution: 0.5,
        hidden: hidden.map(|it| it.map(Vec2::from).into()),
    });
    let scene = Scene { head: Pose::at(Vec3::Y), ..Scene::default() };
    renderer.draw(&scene, &Eye::pair(scene.head), &target.targets());
    let picture = target.read(&gpu).unwrap();
    let places = [[8, 12], [24, 12], [8, 24], [24, 24], [40, 12], [24, 40]];
    let drawn = [0, 64].map(|left| places.map(|[x, y]| picture.get_pixel(left + x, y)[2] > 0));
    assert_eq!(
        drawn,
        [[false, true, false, true, false, false], [true, true, false, false, false, false]]
    );
    assert!(renderer.take_times().gpu.is_some() && renderer.take_times().gpu.is_none());
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn a_card_with_new_words_shows_its_old_ones_until_they_are_painted() {
    let (gpu, graphics) = (Gpu::open(Gpu::instance(), None).unwrap(), small().graphics);
    let (target, void) = (Offscreen::new(&gpu, [32; 2], 1, &graphics), Model::default());
    let mut renderer = Renderer::new(&gpu, target.output, &graphics, &void, &void);
    let showing = |accent| {
        let card = Card {
            face: Face::Tiles(vec![Tile::new([0, 0, 100, 75], Style::Mark(accent), String::new())]),
            accent,
            pixels: [100, 75],
        };
        let panel =
            Panel { card: card.into(), pose: Pose::at(Vec3::NEG_Z), size: Vec2::ONE, on_top: true };
        Scene { panels: vec![panel], ..Scene::default() }
    };
    let (red, green) = (showing([255, 0, 0]), showing([0, 255, 0]));
    renderer.catch_up(&red);
    let mut is_green = || {
        renderer.draw(&green, &Eye::pair(Pose::IDENTITY)[..1], &target.targets());
        let [r, g, ..] = target.read(&gpu).unwrap().get_pixel(16, 16).0;
        assert!(r.abs_diff(g) > 150, "it is one or the other: {r} {g}");
        g > r
    };
    assert!(!is_green() && (0..10_000).any(|_| is_green()));
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn each_eyes_depth_is_copied_out_with_or_without_multisampling() {
    let gpu = Gpu::open(Gpu::instance(), None).unwrap();
    let wall = stand_in_scenery(&Level::yard().wall(PLAIN, 4.0, 0.2, 3.0));
    for msaa in [false, true] {
        let graphics = Graphics { msaa, ..small().graphics };
        let target = Offscreen::new(&gpu, [64; 2], 2, &graphics);
        let output = Output { copies_depth: true, ..target.output };
        let mut renderer = Renderer::new(&gpu, output, &graphics, &wall, &wall);
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let depths = [(); 2].map(|()| {
            gpu.device.create_texture(&texture_descriptor([64; 2], 1, DEPTH_FORMAT, usage))
        });
        renderer.copy_depth_to(Some(depths.each_ref().map(whole_view)));
        let eyes = [0.0, -2.0].map(|z| Eye::pair(Pose::at(Vec3::new(0.0, 1.5, z)))[0]);
        renderer.draw(&Scene::default(), &eyes, &target.targets());
        let metres = depths.map(|depth| NEAR_METRES / middle_of(&depth, &gpu));
        assert_near([metres[0], metres[1], 0.0], [4.0, 2.0, 0.0], 0.01);
    }
}

/// Of a depth texture that is 64 wide.
fn middle_of(depth: &wgpu::Texture, gpu: &Gpu) -> f32 {
    let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
    let room =
        wgpu::BufferDescriptor { label: None, size: 256 * 64, usage, mapped_at_creation: false };
    let (buffer, mut encoder) =
        (gpu.device.create_buffer(&room), gpu.device.create_command_encoder(&Default::default()));
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(256), ..Default::default() };
    encoder.copy_texture_to_buffer(
        depth.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        depth.size(),
    );
    gpu.queue.submit([encoder.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., drop);
    gpu.wait().unwrap();
    bytemuck::pod_read_unaligned(&buffer.get_mapped_range(..).unwrap()[256 * 32 + 128..][..4])
}
