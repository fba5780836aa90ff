//! The light that guards see by, against what is drawn. These need a GPU, or a software one.

use std::f32::consts::{PI, TAU};
use std::path::Path;
use std::sync::Arc;

use glam::{Mat4, Vec3};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::content::lamp::{Lamp, LampShape};
use crate::content::level::{DEPOT, DeviceKind, EntityKind, Level, LevelFile, stand_in_scenery};
use crate::content::model::{Material, Mesh, Model, Vertex};
use crate::content::rules::Rules;
use crate::game::Game;
use crate::game::solids::Capsule;
use crate::input::InputFrame;
use crate::math::{Pose, Side, facing, yaw_pitch};
use crate::render::{Gpu, Offscreen, Renderer};
use crate::scene::{Eye, Fov, Part};
use crate::testing::{Actor, PLAIN};
use crate::view::legend::Legend;
use crate::view::{Display, Moment, View};

const PROBE_RADIUS: f32 = 0.04;
const PIXELS: [u32; 2] = [16, 16];

/// A matt grey ball, photographed from two opposite sides so closely that it fills the picture.
struct Probe {
    renderer: Renderer,
    target: Offscreen,
    gpu: Gpu,
}

impl Probe {
    fn new(game: &Game, scenery: &Model) -> Self {
        let mut ball = Mesh { part: Some(0), ..Mesh::default() };
        let corner = |around: u8, up: u8| {
            let way = yaw_pitch(TAU * f32::from(around) / 16.0, PI * (f32::from(up) / 8.0 - 0.5))
                * Vec3::NEG_Z;
            Vertex::at(way * PROBE_RADIUS)
        };
        for (around, up) in (0..16).flat_map(|around| (0..8).map(move |up| (around, up))) {
            let [a, b, c, d] =
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| corner(around + x, up + y));
            [[a, b, c], [a, c, d]].into_iter().for_each(|corners| ball.push_flat(corners));
        }
        let grey = Material {
            colour: Vec3::splat(0.3).extend(1.0),
            roughness: 1.0,
            double_sided: true,
            ..Material::default()
        };
        let kit = Model { meshes: vec![ball], materials: vec![grey], ..Model::default() };
        let (gpu, graphics) =
            (Gpu::open(Gpu::instance(), None).unwrap(), &game.stage.rules.settings.graphics);
        let target = Offscreen::new(&gpu, PIXELS, 2, graphics);
        Self { renderer: Renderer::new(&gpu, target.output, graphics, scenery, &kit), target, gpu }
    }

    /// The mean of the picture, as the screen shows it: 0 to 255.
    fn brightness(&mut self, game: &Game, point: Vec3) -> f64 {
        let mut view = View::new(game, Display::Monitor, Legend::default());
        view.compose(game, Moment::of_step(&InputFrame::idle(), 0.0));
        let scene = &mut view.scene;
        scene.instances.retain(|instance| matches!(instance.part, Part::Level(_)));
        (scene.glows, scene.panels, scene.fade) = Default::default();
        scene.place(Part::Kit(0), Mat4::from_translation(point)).eye_light = 0.0;
        let eyes = [1.0, -1.0].map(|side| {
            let way = Vec3::new(0.6, 0.53, 0.6) * side;
            Eye {
                pose: Pose::new(point - way * 0.12, facing(way)),
                fov: Fov::centred(27.0, PIXELS),
            }
        });
        self.renderer.catch_up(scene);
        self.renderer.draw(scene, &eyes, &self.target.targets());
        let picture = image::imageops::grayscale(&self.target.read(&self.gpu).unwrap());
        picture.iter().map(|&value| f64::from(value)).sum::<f64>() / picture.len() as f64
    }
}

/// Spearman's, in which equal values share their mean rank.
fn rank_correlation(pairs: &[[f64; 2]]) -> f64 {
    let [a, b] = [0, 1].map(|column| {
        let off_middle = |value: f64| {
            pairs.iter().map(|pair| value.total_cmp(&pair[column]) as i8).map(f64::from).sum()
        };
        pairs.iter().map(|pair| off_middle(pair[column])).collect::<Vec<f64>>()
    });
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn at_200_points_in_depot_the_light_for_guards_ranks_as_the_picture_does() {
    let file = LevelFile::open(Path::new(DEPOT)).unwrap();
    let game = Game::new(Arc::new(file.level), Rules::default());
    let (stage, mut random) = (&game.stage, Pcg32::new(3, 0));
    let post = stage.territory.beats[0].post;
    // Evenly over everywhere that can be walked, on all three floors, from the knee to the head.
    let points = std::iter::repeat_with(|| {
        let [x, z, floor, height]: [f32; 4] = random.random();
        let floor = 4.0 * (3.0 * floor).floor();
        let point = Vec3::new(48.0 * x - 24.0, floor + 0.4 + 1.3 * height, 48.0 * z - 26.0);
        let is_over_floor = stage
            .territory
            .below(point, post, stage)
            .is_some_and(|spot| spot.point.distance(point.with_y(floor)) < 0.3);
        (is_over_floor && stage.solids.fits(Capsule::ball(point, 0.2))).then_some(point)
    });
    let mut probe = Probe::new(&game, &file.scenery);
    let measure =
        |point| [game.state.fixtures.light_at(point, stage).into(), probe.brightness(&game, point)];
    let pairs: Vec<[f64; 2]> = points.flatten().take(200).map(measure).collect();

    let partly_lit: Vec<_> =
        pairs.iter().copied().filter(|[light, _]| 0.0 < *light && *light < 1.0).collect();
    let [all, between] = [&pairs, &partly_lit].map(|pairs| rank_correlation(pairs));
    println!(
        "rank correlation {all:.3}; {between:.3} among the {} points that are partly lit",
        partly_lit.len()
    );
    assert!(all >= 0.9 && between >= 0.9 && partly_lit.len() >= 20, "{pairs:?}");
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn a_switch_a_door_and_a_roof_against_the_sun_darken_the_picture_as_they_do_for_guards() {
    let agrees = |actor: &Actor, probe: &mut Probe, point: [f32; 3], is_lit: bool| {
        let (game, point) = (&actor.game, point.into());
        let (light, shown) =
            (game.state.fixtures.light_at(point, &game.stage), probe.brightness(game, point));
        assert!(
            if is_lit { light == 1.0 && shown > 55.0 } else { light == 0.0 && shown < 40.0 },
            "{light} {shown} at {point}"
        );
    };
    let level =
        Level::court().wall_with_door(0.55, [-0.6, 0.5], false).lamp("Lamp", [0.0, 1.5, -2.0]);
    let level = level.device("Switch", DeviceKind::Switch, [-0.9, 1.3, -0.55], &["Lamp"]);
    let mut actor = Actor::new(level.clone());
    let mut probe = Probe::new(&actor.game, &stand_in_scenery(&level));
    agrees(&actor, &mut probe, [0.0, 1.2, 0.3], false);
    actor.reach(Side::Left, [0.0, 1.1, -0.55]);
    actor.fire(Side::Left);
    actor.wait(1.0);
    agrees(&actor, &mut probe, [0.0, 1.2, 0.3], true);
    actor.reach(Side::Left, [-0.9, 1.3, -0.47]);
    agrees(&actor, &mut probe, [0.0, 1.2, 0.3], false);

    let direction = Vec3::new(0.5, -1.0, 0.0).normalize();
    let sun = Lamp {
        position: Vec3::ZERO,
        direction,
        light: Vec3::splat(683.0),
        range: None,
        shape: LampShape::Sun,
    };
    let level = Level::court().block(PLAIN, [-2.0, 3.0, -6.0], [2.0, 3.2, -2.0]).entity(
        "Sun",
        EntityKind::Lamp(sun),
        [0.0; 3],
    );
    let actor = Actor::new(level.clone());
    let mut probe = Probe::new(&actor.game, &stand_in_scenery(&level));
    agrees(&actor, &mut probe, [2.5, 1.0, -4.0], false);
    agrees(&actor, &mut probe, [-1.5, 1.0, -4.0], true);
}
