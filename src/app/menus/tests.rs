use super::*;
use crate::content::level::{DEPOT, Level, TRAINING};
use crate::math::facing;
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
        Self { actor, menus: Menus::new(Some(name), Difficulty::Normal, Display::Headset), view }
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
        [None, None, Some(Command::Play(DEPOT))]
    );
    assert_eq!(seat.menus.difficulty, Difficulty::Hard);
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
