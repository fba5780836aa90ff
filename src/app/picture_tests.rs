//! What the renderer makes of whole scenes. These need a GPU, or a software one.

use std::path::Path;
use std::sync::Arc;

use glam::{Vec2, Vec3};
use image::RgbaImage;

use super::screenshot::Camera;
use crate::content::level::{Level, LevelFile, stand_in_scenery};
use crate::content::model::Model;
use crate::content::rules::Rules;
use crate::game::Game;
use crate::input::channels::quantise;
use crate::input::{InputFrame, STEP_SECONDS};
use crate::math::{Pose, facing};
use crate::pilot::{Pilot, ROUTES, Route};
use crate::render::{Gpu, Lenses, Offscreen, Renderer};
use crate::scene::{Eye, Scene, Sound};
use crate::settings::Settings;
use crate::testing::{Actor, PLAIN, is_soak};
use crate::view::legend::Legend;
use crate::view::{Display, Moment, View};

fn small() -> Settings {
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
fn all_through_each_mission_a_view_keeps_to_its_budget_and_each_bomb_goes_off_once() {
    const STEPS_BETWEEN_LOOKS: usize = 135;
    let is_shown = |route: &&Route| {
        ["training", "depot-roof"].contains(&route.name)
            || route.name.ends_with("-force")
            || (is_soak() && route.name.contains('-') && route.name != "depot-front-door")
    };
    let mut excesses = Vec::new();
    for route in ROUTES.iter().filter(is_shown) {
        let file = LevelFile::open(Path::new(route.level)).unwrap();
        let mut game = Game::new(Arc::new(file.level), Rules::default());
        let mut pilot = Pilot::new(&game, &route.moves(&game));
        let mut view = View::new(&game, Display::Headset, Legend::default());
        // A monitor's view, but wider than both eyes together.
        let mut settings = small();
        (settings.desktop.width, settings.desktop.height, settings.desktop.field_of_view) =
            (16, 16, 110.0);
        let mut camera = Camera::new(&settings, &file.scenery, false).unwrap();
        let (mut most, mut blasts, bombs) = ([0; 2], 0, game.state.mission.open_sites.len());
        for step in 0.. {
            let Some(frame) = pilot.next(&game).map(|frame| quantise(&frame)) else { break };
            let mut events = Vec::new();
            view.before_step(&game);
            game.step(&frame, &mut events);
            view.after_step(&game, &events);
            view.compose(&game, Moment::of_step(&frame, STEP_SECONDS));
            blasts += view.cues.iter().filter(|cue| cue.sound == Sound::Explosion).count();
            view.forget_feedback();
            if step % STEPS_BETWEEN_LOOKS == 0 {
                let work = camera.count(&view.scene);
                // The first frame draws every shadow, which is part of loading.
                let work = if step == 0 { Default::default() } else { work };
                most = [most[0].max(work.draw_calls), most[1].max(work.triangles)];
            }
        }
        println!("{}: at most {} draw calls and {} triangles", route.name, most[0], most[1]);
        if !(1..=150).contains(&most[0]) || most[1] > 500_000 || blasts != bombs {
            excesses.push((route.name, most, blasts));
        }
    }
    assert_eq!(excesses, []);
}
