//! Bevy with no window: the level, its lamps, and a camera for each eye.

use std::error::Error;
use std::path::{Path, PathBuf};

use bevy::app::SubApps;
use bevy::camera::{Exposure, RenderTarget};
use bevy::core_pipeline::prepass::DepthPrepass;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::gltf::{GltfExtras, GltfLoaderSettings};
use bevy::light::cluster::GlobalClusterSettings;
use bevy::light::{DirectionalLightShadowMap, NotShadowCaster, PointLightShadowMap};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::{RenderAdapterInfo, RenderDevice};
use bevy::render::view::NoIndirectDrawing;
use bevy::render::view::screenshot::{Screenshot, save_to_disk};
use bevy::window::ExitCondition;

use crate::views::{Frame, Lamp, Shape, Views};

/// As Outcast has them.
const SHADOW_PIXELS: usize = 384;
const WHITE_LUX: f32 = 900.0;
const NEAR_METRES: f32 = 0.02;
const MOST_UPDATES_TO_LOAD: usize = 100_000;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Clone, Copy)]
pub struct Tuning {
    pub indirect: bool,
    pub prepass: bool,
    pub gpu_clustering: bool,
}

pub struct Stage {
    apps: SubApps,
    eyes: Vec<(Entity, Handle<Image>)>,
}

impl Stage {
    pub fn new(level: &Path, views: &Views, tuning: Tuning) -> Outcome<Self> {
        let (folder, name) = level.parent().zip(level.file_name()).ok_or("the level is no file")?;
        let mut stage = Self { apps: headless(folder), eyes: Vec::new() };
        stage.load(name.to_string_lossy().into_owned())?;
        let world = stage.apps.main.world_mut();
        if !tuning.gpu_clustering {
            world.resource_mut::<GlobalClusterSettings>().gpu_clustering = None;
        }
        spare_from_shadows(world);
        views.lamps.iter().for_each(|lamp| light(world, lamp));
        stage.eyes = (0..2).map(|order| camera(world, order, views, tuning)).collect();
        stage.look(views.frames.first().ok_or("there are no frames to draw")?);
        stage.settle()?;
        Ok(stage)
    }

    fn load(&mut self, name: String) -> Outcome<()> {
        let world = self.apps.main.world_mut();
        let level = (world.resource::<AssetServer>().load_builder())
            .with_settings(|settings: &mut GltfLoaderSettings| settings.load_lights = false)
            .load(GltfAssetLabel::Scene(0).from_asset(name));
        world.spawn(WorldAssetRoot(level));
        for _ in 0..MOST_UPDATES_TO_LOAD {
            self.update();
            let world = self.apps.main.world_mut();
            if world.query::<&Mesh3d>().iter(world).next().is_some() {
                return Ok(());
            }
        }
        Err("the level did not load".into())
    }

    pub fn look(&mut self, frame: &Frame) {
        for (&(camera, _), (position, rotation)) in self.eyes.iter().zip(frame.eyes) {
            let (fov, near) = (frame.vertical_radians, NEAR_METRES);
            self.apps.main.world_mut().entity_mut(camera).insert((
                Transform::from_translation(position.into())
                    .with_rotation(Quat::from_array(rotation)),
                Projection::from(PerspectiveProjection { fov, near, ..default() }),
            ));
        }
    }

    pub fn update(&mut self) {
        self.apps.update();
    }

    pub fn wait(&self) -> Outcome<()> {
        let device = self.apps.main.world().resource::<RenderDevice>();
        Ok(device.poll(PollType::wait_indefinitely()).map(drop)?)
    }

    pub fn settle(&mut self) -> Outcome<()> {
        (0..2).try_for_each(|_| {
            self.update();
            self.wait()
        })
    }

    pub fn photograph(&mut self, path_of_eye: impl Fn(usize) -> PathBuf) -> Outcome<()> {
        for (eye, (_, image)) in self.eyes.iter().enumerate() {
            let mut shot = self.apps.main.world_mut().spawn(Screenshot::image(image.clone()));
            shot.observe(save_to_disk(path_of_eye(eye)));
        }
        self.settle().and_then(|()| self.settle())
    }

    pub fn adapter(&self) -> String {
        self.apps.main.world().resource::<RenderAdapterInfo>().name.clone()
    }
}

fn headless(folder: &Path) -> SubApps {
    let exit_condition = ExitCondition::DontExit;
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: None, exit_condition, ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(AssetPlugin { file_path: folder.to_string_lossy().into_owned(), ..default() });
    let mut app = App::new();
    app.add_plugins(plugins)
        .insert_resource(PointLightShadowMap { size: SHADOW_PIXELS })
        // Spot lights' maps take this size too, which must be a power of two.
        .insert_resource(DirectionalLightShadowMap { size: SHADOW_PIXELS.next_power_of_two() })
        .insert_resource(ClearColor(Color::linear_rgb(0.01, 0.013, 0.03)))
        .insert_resource(GlobalAmbientLight {
            color: Color::linear_rgb(0.07, 0.08, 0.13),
            brightness: WHITE_LUX / std::f32::consts::PI,
            ..default()
        });
    app.finish();
    app.cleanup();
    std::mem::take(app.sub_apps_mut())
}

/// In Outcast, decor and what glows or is seen through cast no shadow.
fn spare_from_shadows(world: &mut World) {
    let mut meshes = world.query::<(Entity, &MeshMaterial3d<StandardMaterial>)>();
    let materials = world.resource::<Assets<StandardMaterial>>();
    let is_decor =
        |entity| world.get::<GltfExtras>(entity).is_some_and(|it| it.value.contains("\"decor\""));
    let parent = |&entity: &Entity| world.get::<ChildOf>(entity).map(ChildOf::parent);
    let passes_light = |material: &StandardMaterial| {
        material.alpha_mode != AlphaMode::Opaque || material.emissive.to_vec3() != Vec3::ZERO
    };
    let spared = meshes.iter(world).filter(|(entity, material)| {
        materials.get(&material.0).is_some_and(passes_light)
            || std::iter::successors(Some(*entity), parent).any(is_decor)
    });
    for entity in spared.map(|(entity, _)| entity).collect::<Vec<_>>() {
        world.entity_mut(entity).insert(NotShadowCaster);
    }
}

fn light(world: &mut World, lamp: &Lamp) {
    let (light, range, shadow_maps_enabled) = (Vec3::from(lamp.light), lamp.reach, true);
    let (peak, direction) = (light.max_element(), Vec3::from(lamp.direction));
    let color = LinearRgba::from_vec3(light / peak).into();
    let intensity = 4.0 * std::f32::consts::PI * peak;
    let place = Transform::from_translation(lamp.position.into());
    let mut entity = world.spawn(place.looking_to(direction, direction.any_orthonormal_vector()));
    match lamp.shape {
        Shape::Point => {
            entity.insert(PointLight { color, intensity, range, shadow_maps_enabled, ..default() })
        }
        Shape::Spot { inner: inner_angle, outer: outer_angle } => entity.insert(SpotLight {
            color,
            intensity,
            range,
            shadow_maps_enabled,
            inner_angle,
            outer_angle,
            ..default()
        }),
        Shape::Sun => entity.insert(DirectionalLight {
            color,
            illuminance: peak,
            shadow_maps_enabled,
            ..default()
        }),
    };
}

fn camera(
    world: &mut World,
    order: isize,
    views: &Views,
    tuning: Tuning,
) -> (Entity, Handle<Image>) {
    let [width, height] = views.drawing.eye_pixels;
    let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
    let image = world.resource_mut::<Assets<Image>>().add(image);
    let mut camera = world.spawn((
        Camera3d::default(),
        Camera { order, ..default() },
        RenderTarget::from(image.clone()),
        Msaa::from_samples(views.drawing.msaa),
        Tonemapping::ReinhardLuminance,
        Exposure { ev100: (WHITE_LUX / std::f32::consts::PI / 1.2).log2() },
    ));
    if tuning.prepass {
        camera.insert(DepthPrepass);
    }
    if !tuning.indirect {
        camera.insert(NoIndirectDrawing);
    }
    (camera.id(), image)
}
