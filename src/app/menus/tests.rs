use super::*;
use crate::content::level::{DEPOT, Level, TRAINING};
use crate::math::facing;
use crate::settings::dials::Change;
use crate::testing::Actor;
use crate::view::legend::Legend;

struct Seat {
    actor: Actor,
    menus: Menus,
    view: View,
}

impl Seat {
    fn new(name: &'static str, level: Level) -> Self {
        let mut actor = Actor::new(level);
        actor.wait(0.1);
        let view = View::new(&actor.game, 0, Display::Headset, Legend::default());
        Self { actor, menus: Menus::new(Some(name), Display::Headset, false), view }
    }

    fn frame(&mut self, probe: Option<Probe>, seconds: f32) -> Option<Command> {
        let held = (*self.actor.head(), Sides { left: probe, right: None });
        self.menus.update(&self.actor.game, held, seconds, &mut self.view)
    }

    fn click(&mut self, label: &str) -> Option<Command> {
        self.frame(None, 0.0);
        let Posting { board, tiles, .. } = self.menus.posting(&self.actor.game).unwrap();
        let button = board.point(tiles.iter().find(|tile| tile.label == label).unwrap().middle());
        let (button, hand) =
            (self.actor.player().world_from_play().inverse() * button, Vec3::new(-0.3, 1.2, 0.0));
        let ray = Pose::new(hand, facing(button - hand));
        [false, true, false]
            .map(|trigger| self.frame(Some(Probe { ray, fingertip: None, trigger }), 0.01))[2]
    }
}

#[test]
fn the_title_leads_to_training_or_to_any_mission_at_any_difficulty() {
    let mut seat = Seat::new(TITLE, Level::yard());
    assert_eq!(seat.click("Play"), Some(Command::Play(TRAINING)));
    assert_eq!(
        ["Missions", "Hard", "Depot 7"].map(|label| seat.click(label)),
        [
            None,
            Change::to("game.difficulty", "hard").map(Command::Change),
            Some(Command::Play(DEPOT))
        ]
    );
}

#[test]
fn the_pause_menu_asks_before_a_run_is_lost_and_comes_round_to_a_player_who_turns_away() {
    let mut seat = Seat::new(DEPOT, Level::yard());
    seat.frame(None, 5.0);
    assert!(!seat.menus.is_up());
    seat.actor.tap(|frame, is_down| frame.pause = is_down);
    let labels = ["Quit", "Keep playing", "Start again", "Leave it", "Keep playing", "Resume"];
    assert_eq!(
        labels.map(|label| seat.click(label)),
        [None, None, None, Some(Command::Restart), None, Some(Command::Resume)]
    );
    seat.actor.head().rotation = facing(Vec3::Z);
    seat.frame(None, 0.01);
    assert!(seat.menus.posting(&seat.actor.game).unwrap().board.pose.position.z > 1.0);
}

#[test]
fn a_loss_brings_its_menu_after_a_moment_and_a_dashboard_hides_it() {
    let mut seat = Seat::new(DEPOT, Level::court().guard("Guard", [0.0, 0.0, -6.0], 180.0));
    seat.actor.wait(15.0);
    let is_up = [0.0, 1.0, 0.5].map(|seconds| {
        seat.frame(None, seconds);
        seat.menus.is_up()
    });
    assert_eq!((is_up, seat.click("Try again")), ([false, false, true], Some(Command::Restart)));
    seat.actor.frame.focused = false;
    seat.actor.wait(0.1);
    seat.frame(None, 0.01);
    assert!(!seat.menus.is_up());
}

#[test]
fn a_first_start_offers_presets_and_a_dial_turns_to_its_next_value() {
    let mut seat = Seat::new(TITLE, Level::yard());
    seat.menus = Menus::new(Some(TITLE), Display::Headset, true);
    assert_eq!(seat.click("Seated"), Some(Command::Preset(2)));
    let commands = ["Settings", "Comfort", "Turning"].map(|label| seat.click(label));
    assert_eq!(
        commands,
        [None, None, Change::to("comfort.smooth_turn", "true").map(Command::Change)]
    );
    assert_eq!(["Back", "Calibrate", "Begin"].map(|label| seat.click(label)), [None; 3]);
    assert_eq!(
        [2.9, 0.2, 5.0].map(|seconds| seat.frame(None, seconds)),
        [None, Some(Command::Calibrate), None]
    );
}
