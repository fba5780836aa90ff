use glam::Vec2;

use super::*;
use crate::app::run::Run;
use crate::app::screenshot::replay_view;
use crate::content::level::Level;
use crate::input::InputFrame;
use crate::math::facing;
use crate::scene::{Eye, Face, Fov, Part, Scene};
use crate::testing::*;
use crate::view::Moment;

/// Someone at the table, after a run in which two guards saw them.
struct Visitor {
    debrief: Debrief,
    game: Game,
    view: View,
    input: InputFrame,
    is_open: bool,
}

impl Visitor {
    fn new(display: Display) -> Self {
        let level = Level::court().guard("Near", [0.0, 0.0, -6.0], 180.0);
        let mut actor =
            Actor::with(level.guard("Far", [6.0, 0.0, -16.0], 0.0), &[("health.full", "1000")]);
        actor.wait(10.0);
        let mut run = Run::of(actor.game.rewound());
        let mut view = replay_view(&run.game, display).unwrap();
        actor.inputs.iter().for_each(|frame| run.step(frame, Some(&mut view)).unwrap());
        let debrief = Debrief::new(&view.story, &run.game, display, actor.frame.head.unwrap());
        Self { debrief, game: run.game, view, input: actor.frame, is_open: true }
    }

    fn point(&mut self, place: Vec2, trigger: bool) {
        let (head, board) =
            (self.input.head.unwrap(), self.debrief.board(&self.game.stage.rules.settings));
        let ray = Pose::new(head.position, facing(board.point(place) - head.position));
        let probes = Sides { left: None, right: Some(Probe { ray, fingertip: None, trigger }) };
        self.is_open = self.debrief.update(&self.game, (head, probes), 0.1, &mut self.view);
    }

    fn click(&mut self, label: &str) {
        let tiles = self.debrief.posting(&self.game).tiles;
        let place = tiles.iter().find(|tile| tile.label == label).unwrap().middle();
        [false, true, false].into_iter().for_each(|trigger| self.point(place, trigger));
    }

    fn scene(&mut self) -> &Scene {
        let posting = self.debrief.posting(&self.game);
        self.view.compose(
            &self.game,
            Moment { menu: Some(&posting), ..Moment::of_step(&self.input, 0.1) },
        );
        &self.view.scene
    }

    fn labels(&mut self) -> Vec<String> {
        let words = self.scene().panels.iter().filter_map(|panel| match &panel.card.face {
            Face::Text { body, .. } => Some(body.clone()),
            _ => None,
        });
        words.collect()
    }
}

#[test]
fn it_jumps_from_sighting_to_sighting_and_says_who_saw_what() {
    for display in [Display::Headset, Display::Monitor] {
        let mut visitor = Visitor::new(display);
        let times: Vec<_> = visitor.debrief.playhead.sightings().map(|seen| seen.seconds).collect();
        assert!(times.len() == 2 && visitor.labels().is_empty());
        for (button, sighting, words) in
            [("Next", 0, "Near"), ("Next", 1, "Far"), ("Previous", 0, "Near")]
        {
            visitor.click(button);
            assert_eq!(visitor.debrief.playhead.seconds, times[sighting]);
            assert!(visitor.labels()[0].starts_with(&format!("{words} saw your torso, 0:0")));
        }
        let scene = visitor.scene();
        assert!(scene.miniature.is_some() && scene.fade.w == 0.0);
        assert!(scene.instances.iter().all(|instance| matches!(instance.part, Part::Kit(_))));
        visitor.click("Back");
        assert!(!visitor.is_open);
    }
}

#[test]
fn it_plays_at_the_speed_chosen_and_follows_a_drag_along_the_bar() {
    let mut visitor = Visitor::new(Display::Headset);
    visitor.click("× 1");
    let before = visitor.debrief.playhead.seconds;
    visitor.click("Pause");
    visitor.point(Vec2::ONE, false);
    assert_close(visitor.debrief.playhead.seconds - before, 0.6, 1e-3);
    for (across, trigger, seconds) in [
        (27.0, true, None),
        (50.0, true, Some(5.0)),
        (73.0, false, Some(7.5)),
        (10.0, false, Some(7.5)),
    ] {
        visitor.point(Vec2::new(across, 30.0), trigger);
        seconds
            .into_iter()
            .for_each(|seconds| assert_close(visitor.debrief.playhead.seconds, seconds, 0.1));
    }
}

#[test]
fn the_table_and_its_controls_fit_any_monitor() {
    let mut visitor = Visitor::new(Display::Monitor);
    for (degrees, size) in [(70.0, [1280, 720]), (40.0, [1280, 720]), (70.0, [800, 600])] {
        let desktop = &mut visitor.game.stage.rules.settings.desktop;
        (desktop.field_of_view, desktop.width, desktop.height) = (degrees, size[0], size[1]);
        let eye = Eye { pose: visitor.scene().head, fov: Fov::centred(degrees, size) };
        let Posting { board, tabletop, .. } = visitor.debrief.posting(&visitor.game);
        let on_screen = |point| eye.clip_from_world().project_point3(point).truncate();
        let corners =
            [Vec2::ZERO, Vec2::new(100.0, 75.0)].map(|place| on_screen(board.point(place)));
        assert!(corners.iter().all(|corner| corner.abs().max_element() < 1.0), "{corners:?}");
        for way in crate::math::compass(16) {
            let rim = on_screen(tabletop.unwrap().table * (way * crate::view::tabletop::RADIUS));
            assert!(rim.abs().max_element() < 1.0 && rim.x < corners[0].x, "{rim}");
        }
    }
}
