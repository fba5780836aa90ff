use super::*;
use crate::content::level::{DEPOT, Level, MISSIONS, TRAINING};
use crate::game::rank::Score;
use crate::math::facing;
use crate::saves::Saves;
use crate::settings::dials::Change;
use crate::testing::Actor;
use crate::view::legend::Legend;
use crate::workshop::contract::{Contract, Size, Threat};

struct Seat {
    actor: Actor,
    menus: Menus,
    view: View,
}

impl Seat {
    fn new(name: &'static str, level: Level) -> Self {
        let mut actor = Actor::new(level);
        actor.wait(0.1);
        let view = View::new(&actor.game, Display::Headset, Legend::default());
        Self { actor, menus: Menus::new(Some(name), Display::Headset, false), view }
    }

    fn frame(&mut self, probe: Option<Probe>, seconds: f32) -> Option<Command> {
        let held = (*self.actor.head(), Sides { left: probe, right: None });
        self.menus.update(&self.actor.game, held, seconds, &mut self.view)
    }

    fn words(&mut self) -> String {
        self.frame(None, 0.0);
        let tiles = self.menus.posting(&self.actor.game).unwrap().tiles;
        tiles.iter().map(|tile| format!("{} {}\n", tile.label, tile.note)).collect()
    }

    fn click(&mut self, label: &str) -> Option<Command> {
        let ray = self.aim_at(label);
        self.click_along(ray)
    }

    fn aim_at(&mut self, label: &str) -> Pose {
        self.frame(None, 0.0);
        let Posting { board, tiles, .. } = self.menus.posting(&self.actor.game).unwrap();
        let button = board.point(tiles.iter().find(|tile| tile.label == label).unwrap().middle());
        let (button, hand) =
            (self.actor.player().world_from_play().inverse() * button, Vec3::new(-0.3, 1.2, 0.0));
        Pose::new(hand, facing(button - hand))
    }

    fn click_along(&mut self, ray: Pose) -> Option<Command> {
        [false, true, false]
            .map(|trigger| self.frame(Some(Probe { ray, fingertip: None, trigger }), 0.01))[2]
    }
}

#[test]
fn the_title_leads_to_training_or_to_any_mission_at_any_difficulty() {
    let mut seat = Seat::new(TITLE, Level::yard());
    let begin = ["Play", "Begin"].map(|label| seat.click(label));
    assert_eq!(begin, [None, Some(Command::Play(Pick::Mission(TRAINING)))]);
    assert_eq!(
        ["Back", "Missions", "Hard", "Depot 7"].map(|label| seat.click(label)),
        [
            None,
            None,
            Change::to("game.difficulty", "hard").map(Command::Change),
            Some(Command::Play(Pick::Mission(DEPOT)))
        ]
    );
}

#[test]
fn going_back_turns_one_page_at_a_time_and_stops_at_the_title() {
    let mut seat = Seat::new(TITLE, Level::yard());
    let title = seat.words();
    seat.click("Settings");
    let settings = seat.words();
    seat.click("Sound");
    let pages = [(); 3].map(|()| {
        seat.menus.go_back(&seat.actor.game);
        seat.words()
    });
    assert_eq!(pages, [settings, title.clone(), title]);
}

#[test]
fn a_double_click_on_playing_together_does_not_go_online() {
    let mut seat = Seat::new(TITLE, Level::yard());
    let ray = seat.aim_at("Play together");
    assert_eq!([ray; 2].map(|ray| seat.click_along(ray)), [None; 2]);
    assert!(!seat.menus.lobby.is_online);
    seat.click("Across the internet");
    assert!(seat.menus.lobby.is_online);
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

#[test]
fn the_title_continues_with_what_is_under_way_or_else_with_the_next_mission() {
    let (mut seat, folder) = (Seat::new(TITLE, Level::yard()), tempfile::tempdir().unwrap());
    let (mut saves, game) = (Saves::open(folder.path().into()), Actor::new(Level::yard()).game);
    saves.win(TRAINING, &Score::of(&game.state, &game.stage.level), None);
    seat.menus.shelf.learn(&saves);
    assert_eq!(seat.click("Continue"), Some(Command::Play(Pick::Mission(DEPOT))));

    seat.menus.shelf.under_way.push([DEPOT.to_owned(), "Depot 7".to_owned()]);
    let carry_on = Some(Command::Play(Pick::UnderWay(0)));
    assert_eq!(["Continue", "Missions"].map(|label| seat.click(label)), [carry_on, None]);
    assert!(seat.words().contains("Training Phantom, 0:00\nDepot 7 Under way"), "{}", seat.words());
    assert_eq!(
        ["Depot 7", "Continue", "Start again"].map(|label| seat.click(label)),
        [None, carry_on, Some(Command::Play(Pick::Mission(DEPOT)))]
    );
}

#[test]
fn the_last_win_gives_a_rank_a_debrief_and_the_ending() {
    let mut seat = Seat::new(MISSIONS[MISSIONS.len() - 1][0], Level::yard());
    seat.actor.game.state.mission.outcome = Outcome::Won;
    seat.actor.game.state.mission.sightings = 2;
    [0.0, 5.0].into_iter().for_each(|seconds| _ = seat.frame(None, seconds));
    assert!(seat.words().contains("Rank: Infiltrator") && seat.words().contains("Sightings: 2"));
    seat.click("Debrief");
    assert!(seat.menus.posting(&seat.actor.game).unwrap().tabletop.is_some());
    ["Back", "The end"].into_iter().for_each(|label| _ = seat.click(label));
    assert!(seat.words().contains("Lights out"));
}

#[test]
fn a_typed_code_is_checked_and_then_offered_and_a_slip_is_named() {
    let mut seat = Seat::new(TITLE, Level::yard());
    let contract = Contract { seed: 5, size: Size::Small, threat: Threat::Low };
    let code = contract.to_string().replace('-', "");
    seat.frame(None, 0.0);
    seat.menus.page = Page::Keypad;
    let wrong = if code.ends_with('0') { '1' } else { '0' };
    code[..7].chars().chain([wrong]).for_each(|key| _ = seat.click(&key.to_string()));
    assert!(seat.words().contains("slip"));
    ["Delete", &code[7..]].into_iter().for_each(|label| _ = seat.click(label));
    while seat.words().contains("Scouting") {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert_eq!(seat.click(&contract.title()), Some(Command::Play(Pick::Contract(contract))));
}

#[test]
fn levels_in_the_players_folder_are_listed_a_page_at_a_time() {
    let (mut seat, folder) = (Seat::new(TITLE, Level::yard()), tempfile::tempdir().unwrap());
    std::fs::create_dir(folder.path().join("pack")).unwrap();
    for name in ["a.glb", "b.glb", "c.GLB", "d.glb", "e.glb", "f.glb", "pack/Z.gltf", "y.blend"] {
        std::fs::write(folder.path().join(name), "").unwrap();
    }
    seat.menus.shelf.folder = folder.path().into();
    let commands = ["Missions", "My levels", "More", "Z"].map(|label| seat.click(label));
    assert_eq!(commands[3], Some(Command::Play(Pick::Own(6))));
    assert_eq!(
        seat.menus.shelf.source(Pick::Own(6)),
        folder.path().join("pack/Z.gltf").to_str().unwrap()
    );
}
