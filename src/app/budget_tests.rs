//! What views cost all through the missions, and that leaving things out changes no picture.

use std::sync::Arc;

use image::Rgba;

use super::picture_tests::small;
use super::screenshot::Camera;
use crate::content::kit;
use crate::content::level::{DEPOT, LevelFile, VAULT};
use crate::content::model::Model;
use crate::content::rules::Rules;
use crate::game::Game;
use crate::input::channels::quantise;
use crate::input::{InputFrame, STEP_SECONDS};
use crate::pilot::{Pilot, ROUTES, Route};
use crate::render::{Gpu, Offscreen, Renderer};
use crate::scene::{Eye, Scene, Sound};
use crate::testing::{Table, is_soak};
use crate::view::legend::Legend;
use crate::view::{Display, Moment, View};

const STEPS_BETWEEN_LOOKS: usize = 135;

/// The most that any view has taken.
struct Tally {
    camera: Camera,
    most: Option<[u32; 2]>,
}

impl Tally {
    fn new(scenery: &Model) -> Self {
        // A monitor's view, but wider than both eyes together.
        let mut settings = small();
        (settings.desktop.width, settings.desktop.height) = (16, 16);
        settings.desktop.field_of_view = 110.0;
        Self { camera: Camera::new(&settings, scenery, false).unwrap(), most: None }
    }

    /// Drawing each shadow for the first time is part of loading.
    fn note(&mut self, scene: &Scene) {
        if self.most.is_none() {
            self.camera.catch_up(scene);
        }
        let work = self.camera.count(scene);
        let grown = |[calls, triangles]: [u32; 2]| {
            [calls.max(work.draw_calls), triangles.max(work.triangles)]
        };
        self.most = Some(self.most.map_or([0; 2], grown));
    }

    fn is_within_budget(&self, name: &str) -> bool {
        let [calls, triangles] = self.most.unwrap();
        println!("{name}: at most {calls} draw calls and {triangles} triangles");
        (1..=150).contains(&calls) && triangles <= 500_000
    }
}

/// Shows `look` each step's number and view. Returns how many bombs there were.
fn fly(route: Route, file: &LevelFile, mut look: impl FnMut(usize, &View)) -> usize {
    let mut game = Game::new(Arc::new(file.level.clone()), Rules::default());
    let mut pilot = Pilot::new(&game, &route.moves(&game));
    let mut view = View::new(&game, Display::Headset, Legend::default());
    let bombs = game.state.mission.open_sites.len();
    for step in 0.. {
        let Some(frame) = pilot.next(&game).map(|frame| quantise(&frame)) else { break };
        let mut events = Vec::new();
        view.before_step(&game);
        game.step(&frame, &mut events);
        view.after_step(&game, &events);
        view.compose(&game, Moment::of_step(&frame, STEP_SECONDS));
        look(step, &view);
        view.forget_feedback();
    }
    bombs
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn all_through_each_mission_a_view_keeps_to_its_budget_and_each_bomb_goes_off_once() {
    let is_shown = |route: &&Route| {
        ["training", "depot-roof"].contains(&route.name)
            || route.name.ends_with("-force")
            || (is_soak() && route.name.contains('-') && route.name != "depot-front-door")
    };
    let fails = |&&route: &&Route| {
        let file = LevelFile::open(route.level.as_ref()).unwrap();
        let (mut tally, mut blasts) = (Tally::new(&file.scenery), 0);
        let bombs = fly(route, &file, |step, view| {
            blasts += view.cues.iter().filter(|cue| cue.sound == Sound::Explosion).count();
            if step % STEPS_BETWEEN_LOOKS == 0 {
                tally.note(&view.scene);
            }
        });
        !tally.is_within_budget(route.name) || blasts != bombs
    };
    let failed: Vec<_> = ROUTES.iter().filter(is_shown).filter(fails).map(|it| it.name).collect();
    assert_eq!(failed, [""; 0]);
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn with_four_players_a_view_keeps_to_its_budget() {
    for name in [DEPOT, VAULT] {
        let LevelFile { level, scenery, .. } = LevelFile::open(name.as_ref()).unwrap();
        let mut table = Table::new(level, &[("carbine.damage", "0")], Table::CALM, 4);
        (0..4).for_each(|seat| table.set_free(seat));
        let mut view = View::new(&table.rehearsal.game, Display::Headset, Legend::default());
        let mut tally = Tally::new(&scenery);
        for step in 0..90 * 90 {
            view.before_step(&table.rehearsal.game);
            table.step();
            let game = &table.rehearsal.game;
            view.after_step(game, &table.rehearsal.events);
            let input = InputFrame { head: None, ..InputFrame::idle() };
            view.compose(game, Moment::of_step(&input, STEP_SECONDS));
            view.forget_feedback();
            if step % (STEPS_BETWEEN_LOOKS / 5) == 0 {
                tally.note(&view.scene);
            }
        }
        assert!(tally.is_within_budget(&format!("{name}, with four")));
    }
}

#[test]
#[ignore = "needs Vulkan; scripts/test runs it"]
fn what_walls_are_taken_to_hide_would_not_have_been_seen() {
    let (gpu, graphics, kit) =
        (Gpu::open(Gpu::instance(), None).unwrap(), small().graphics, kit::load());
    let target = Offscreen::new(&gpu, [90, 100], 2, &graphics);
    let is_shown = |route: &&Route| {
        route.name == "depot-force" || (is_soak() && route.name.ends_with("-force"))
    };
    for &route in ROUTES.iter().filter(is_shown) {
        let file = LevelFile::open(route.level.as_ref()).unwrap();
        let mut renderers = [&file.scenery, &Model::default()].map(|hiding| {
            Renderer::with_walls_of(hiding, &gpu, target.output, &graphics, [&file.scenery, &kit])
        });
        let (mut triangles, mut worst) = ([0; 2], (0, 0));
        fly(route, &file, |step, view| {
            if step % (5 * STEPS_BETWEEN_LOOKS) != 0 {
                return;
            }
            let scene = &view.scene;
            let [culled, whole] = [0, 1].map(|which| {
                renderers[which].catch_up(scene);
                let work = renderers[which].draw(scene, &Eye::pair(scene.head), &target.targets());
                triangles[which] += work.triangles;
                target.read(&gpu).unwrap()
            });
            let differs =
                |(a, b): &(&Rgba<u8>, &Rgba<u8>)| (0..3).any(|it| a[it].abs_diff(b[it]) > 8);
            worst = worst.max((culled.pixels().zip(whole.pixels()).filter(differs).count(), step));
        });
        println!("{}: {triangles:?} triangles; pixels and step at worst: {worst:?}", route.name);
        assert!(worst.0 <= 18 && triangles[0] < triangles[1] * 3 / 4, "{}", route.name);
    }
}
