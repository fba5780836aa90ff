use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::*;
use crate::content::level::{EntityKind, ItemKind, Level, LevelFile};
use crate::content::rules::Rules;
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::input::{InputFrame, channels, seconds_at};
use crate::math::Pose;
use crate::pilot::{self, Pilot};
use crate::settings::Settings;
use crate::testing::Table;

/// Raw controls, by names such as `right/trackpad`. Whatever is not listed is at rest.
type Raw = Vec<(String, Vec2)>;

struct Controller {
    bindings: Bindings,
    mapper: Mapper,
    step: u64,
}

impl Controller {
    fn of(all: &[Bindings], name: &str) -> Self {
        let bindings =
            all.iter().find(|bindings| bindings.profile.ends_with(name)).unwrap().clone();
        Self { bindings, mapper: Mapper::default(), step: 0 }
    }

    fn shipped(name: &str) -> Self {
        Self::of(&Bindings::built_in().unwrap(), name)
    }

    fn map(&mut self, raw: &Raw, mut frame: InputFrame) -> InputFrame {
        let read = |input: Input| {
            let name = format!("{}/{}", input.side.name(), input.name);
            raw.iter().rfind(|(listed, _)| *listed == name).map_or(Vec2::ZERO, |&(_, value)| value)
        };
        self.step += 1;
        self.mapper.apply(&self.bindings, seconds_at(self.step), read, &mut frame);
        frame
    }

    fn set(&mut self, raw: &[(&str, [f32; 2])]) -> InputFrame {
        self.map(
            &raw.iter().map(|&(name, value)| (name.to_owned(), value.into())).collect(),
            InputFrame::idle(),
        )
    }
}

fn settings(assignments: &[&str]) -> Settings {
    let mut rules = Rules::default();
    assignments
        .iter()
        .flat_map(|text| text.split_once('='))
        .for_each(|(key, value)| rules.set(key, value).unwrap());
    rules.settings
}

const DOWN: [f32; 2] = [1.0, 0.0];

fn overridden(text: &str) -> Result<Vec<Bindings>> {
    let mut all = Bindings::built_in()?;
    file::apply(text, &mut all).map(|()| all)
}

/// What the fingers do on a pair of wands, to mean what the pilot means.
#[derive(Default)]
struct Fingers {
    holding: crate::math::Sides<u32>,
}

impl Fingers {
    fn work(&mut self, meant: &InputFrame) -> Raw {
        let mut raw = vec![("left/trackpad".to_owned(), meant.walk)];
        let mut press =
            |name: &str, is_down: bool| raw.push((name.to_owned(), Vec2::X * f32::from(is_down)));
        for side in Side::BOTH {
            let (hand, steps) = (meant.hands[side], &mut self.holding[side]);
            *steps = if hand.squeeze > 0.0 { *steps + 1 } else { 0 };
            // One squeeze takes. The second begins at once, and its end lets go.
            press(&format!("{}/squeeze/click", side.name()), *steps > 0 && *steps != 4);
            press(&format!("{}/trigger/value", side.name()), hand.trigger > 0.0);
        }
        press("left/trackpad/click", meant.hands.left.teleport);
        press("right/trackpad/click", meant.turn != 0.0 || meant.dash);
        press("left/menu/click", meant.panel);
        press("right/menu/click", meant.crouch || meant.reload);
        raw.push((
            "right/trackpad".to_owned(),
            Vec2::new(meant.turn, -f32::from(meant.dash)) * 0.9,
        ));
        raw
    }
}

#[test]
fn training_is_won_from_raw_wand_buttons_and_pads() {
    let level = LevelFile::open(Path::new("training")).unwrap().level;
    let mut game = Game::new(Arc::new(level), Rules::default());
    let (mut pilot, mut fingers) =
        (Pilot::new(&game, &pilot::ROUTES[0].legs()), Fingers::default());
    let mut wand = Controller::shipped("/vive_controller");
    while let Some(meant) = pilot.next(&game) {
        let mut poses = InputFrame { head: meant.head, ..InputFrame::idle() };
        for side in Side::BOTH {
            (poses.hands[side].grip, poses.hands[side].aim) =
                (meant.hands[side].grip, meant.hands[side].aim);
        }
        let frame = wand.map(&fingers.work(&meant), poses);
        assert!(frame.grip_toggles);
        game.step(&channels::quantise(&frame), &mut Vec::new());
    }
    assert_eq!(game.state.mission.outcome, Outcome::Won, "stuck at {:?}", pilot.stuck_at());
}

#[test]
fn wands_hand_an_item_over_and_set_a_marker() {
    let at = Vec3::new(0.3, 1.2, -0.5);
    let mut table = Table::calm(Level::court().item(ItemKind::Bomb, at.into()), 2);
    let mut wands = [(); 2].map(|()| Controller::shipped("/vive_controller"));
    let mut work = |table: &mut Table, seat: usize, at: Vec3, pressed: &[&str]| {
        let raw = pressed.iter().map(|name| (format!("right/{name}"), Vec2::X)).collect();
        let reach = Some(Pose::at(at - table.player(seat).body.feet));
        let mut frame = InputFrame { head: table.hold(seat).head, ..InputFrame::idle() };
        (frame.hands.right.grip, frame.hands.right.aim) = (reach, reach);
        *table.hold(seat) = wands[seat].map(&raw, frame);
        table.wait(0.6);
    };
    for seat in [0, 1] {
        [&[][..], &["squeeze/click"], &[]].iter().for_each(|it| work(&mut table, seat, at, it));
        assert_eq!(table.game().state.items[0].bearer(), Some(seat));
        assert!(table.player(seat).hands.right.item.is_some(), "a wand's grip stays closed");
    }
    for pressed in [&[][..], &["squeeze/click"], &["squeeze/click", "trigger/value"]] {
        work(&mut table, 0, Vec3::new(0.0, 1.6, -0.5), pressed);
    }
    assert_eq!((table.count("pick_up"), table.count("drop"), table.count("point")), (2, 0, 1));
}

#[test]
fn each_zone_of_the_right_pad_does_one_thing_and_is_fixed_when_pressed() {
    let meaning =
        |frame: InputFrame| (frame.hands.right.teleport, frame.turn, frame.dash, frame.jump);
    for (thumb, expected) in [
        ([0.3, 0.5], (true, 0.0, false, false)),
        ([-0.9, 0.2], (false, -1.0, false, false)),
        ([0.9, -0.2], (false, 1.0, false, false)),
        ([0.1, -0.8], (false, 0.0, true, false)),
        ([0.1, 0.1], (false, 0.0, false, true)),
    ] {
        let mut wand = Controller::shipped("/vive_controller");
        assert_eq!(meaning(wand.set(&[("right/trackpad", thumb)])), (false, 0.0, false, false));
        assert_eq!(
            meaning(wand.set(&[("right/trackpad", thumb), ("right/trackpad/click", DOWN)])),
            expected
        );
        assert_eq!(
            meaning(
                wand.set(&[
                    ("right/trackpad", [-thumb[1], thumb[0]]),
                    ("right/trackpad/click", DOWN)
                ])
            ),
            expected
        );
    }
}

#[test]
fn the_move_axis_walks_with_no_touch_or_click_and_a_pressed_pad_does_not() {
    let mut wand = Controller::shipped("/vive_controller");
    assert_eq!(wand.set(&[("left/trackpad", [0.0, 1.0])]).walk, Vec2::Y);
    let pressed = wand.set(&[("left/trackpad", [0.0, 1.0]), ("left/trackpad/click", DOWN)]);
    assert_eq!((pressed.walk, pressed.hands.left.teleport), (Vec2::ZERO, true));
}

#[test]
fn a_tap_of_the_menu_button_reloads_and_a_hold_crouches_and_never_both() {
    for (steps, expected) in [(10, (true, false)), (60, (false, true))] {
        let mut wand = Controller::shipped("/vive_controller");
        let mut frames: Vec<_> =
            (0..steps).map(|_| wand.set(&[("right/menu/click", DOWN)])).collect();
        frames.push(wand.set(&[]));
        assert_eq!(
            (frames.iter().any(|frame| frame.reload), frames.iter().any(|frame| frame.crouch)),
            expected
        );
    }
}

#[test]
fn a_stick_keeps_aiming_as_it_rolls_and_its_click_toggles_the_crouch() {
    let mut index = Controller::shipped("index_controller");
    let frames =
        [[0.0, 0.9], [0.9, 0.1], [0.0, 0.1]].map(|stick| index.set(&[("right/thumbstick", stick)]));
    assert_eq!(
        frames.map(|frame| (frame.hands.right.teleport, frame.turn)),
        [(true, 0.0), (true, 0.0), (false, 0.0)]
    );
    let crouches = [1.0, 0.0, 1.0, 0.0]
        .map(|click| index.set(&[("right/thumbstick/click", [click, 0.0])]).crouch);
    assert_eq!(crouches, [true, true, false, false]);
}

#[test]
fn mirroring_swaps_the_hands_and_their_lettered_buttons() {
    let all: Vec<_> = Bindings::built_in()
        .unwrap()
        .iter()
        .map(|bindings| bindings.arranged(&settings(&["player.left_handed=true"])))
        .collect();
    let frame = Controller::of(&all, "touch_controller").set(&[
        ("right/thumbstick", [0.0, 1.0]),
        ("left/x/click", DOWN),
        ("left/trigger/value", DOWN),
    ]);
    assert_eq!(
        (frame.walk, frame.jump, frame.hands.left.trigger, frame.hands.right.trigger),
        (Vec2::Y, true, 1.0, 0.0)
    );
}

#[test]
fn a_version_1_file_changes_only_what_it_lists_and_signs_follow() {
    let mut index = Controller::of(
        &overridden(include_str!("../../../tests/samples/bindings-v1.toml")).unwrap(),
        "index_controller",
    );
    let frame = index.set(&[
        ("left/a/click", DOWN),
        ("right/b/click", DOWN),
        ("left/trackpad", [0.5, 0.0]),
    ]);
    assert_eq!(
        (frame.jump, frame.panel, frame.reload, frame.walk.x, frame.grip_toggles),
        (true, false, true, 0.5, true)
    );
    assert!(
        index
            .bindings
            .legend(&Settings::default())
            .fill_in("{jump}")
            .ends_with("press the left A button")
    );
}

#[test]
fn a_broken_file_names_its_line_and_the_cure() {
    let wand = "profile = \"/interaction_profiles/htc/vive_controller\"\n[actions]\n";
    for (text, message) in [
        (
            format!("{wand}jump = \"right/menu/clik\""),
            "line 3: this controller has no `right/menu/clik`; the nearest known one is \
             `right/menu/click`.",
        ),
        (
            format!("{wand}\njump = \"right/trackpad\""),
            "line 4: a stick or pad is not a button; add a zone",
        ),
        (format!("{wand}move = \"left/menu/click\""), "line 3: `move` needs two axes"),
        (
            format!("{wand}jmup = \"left/menu/click\""),
            "line 3: unknown action `jmup`; the nearest known one is `jump`",
        ),
        (format!("{wand}jump = left"), "line 3: "),
        (wand.replace("vive", "vice"), "line 1: unknown profile"),
    ] {
        let fault = overridden(&text).err().unwrap().to_string();
        assert!(fault.starts_with(message), "{fault}");
    }
}

#[test]
fn every_placeholder_on_trainings_signs_has_words_on_every_device() {
    let level = LevelFile::open(Path::new("training")).unwrap().level;
    let signs = level.entities.iter().filter_map(|entity| {
        if let EntityKind::Sign { text, .. } = &entity.kind { Some(text.as_str()) } else { None }
    });
    let text = signs.collect::<String>() + "{pause}{confirm}";
    let controllers = Bindings::built_in()
        .unwrap()
        .into_iter()
        .map(|bindings| bindings.legend(&Settings::default()));
    for legend in controllers.chain([false, true].map(crate::platform::desktop::legend)) {
        assert!(!legend.fill_in(&text).contains('{'));
    }
}

#[test]
fn one_hand_has_every_action_on_one_controller_whichever_it_is() {
    use Action::*;
    for (side, left_handed) in
        [(Side::Right, "player.left_handed=false"), (Side::Left, "player.left_handed=true")]
    {
        for bindings in Bindings::built_in()
            .unwrap()
            .iter()
            .filter(|bindings| !bindings.profile.contains("simple"))
        {
            let arranged = bindings.arranged(&settings(&["player.one_handed=true", left_handed]));
            assert!(
                arranged
                    .inputs()
                    .all(|input| input.side == side && bindings.all_inputs().contains(&input))
            );
            let teleport = if side == Side::Left { LeftTeleport } else { RightTeleport };
            for action in [Move, TurnLeft, TurnRight, teleport, Dash, Jump, Crouch, Reload, Panel] {
                assert!(arranged.actions.contains_key(&action), "{}: {action:?}", bindings.profile);
            }
        }
    }
}

#[test]
fn with_one_stick_controller_sideways_turns_and_a_long_press_crouches_until_the_next() {
    let mut index = Controller::shipped("/index_controller");
    index.bindings = index.bindings.arranged(&settings(&["player.one_handed=true"]));
    let turning = index.set(&[("right/thumbstick", [0.9, 0.3])]);
    assert_eq!((turning.walk, turning.turn), (Vec2::ZERO, 1.0));
    assert_eq!(index.set(&[("right/thumbstick", [0.2, -0.9])]).walk, Vec2::Y * -0.9);
    let crouches = [45, 3, 45].map(|steps| {
        (0..steps).for_each(|_| _ = index.set(&[("right/a/click", DOWN)]));
        let released = index.set(&[]);
        (released.crouch, released.jump)
    });
    assert_eq!(crouches, [(true, false), (true, true), (false, false)]);
}

#[test]
fn a_treadmill_has_the_left_pad_to_itself_for_either_hand_even_when_it_clicks() {
    for left_handed in ["player.left_handed=false", "player.left_handed=true"] {
        let mut wand = Controller::shipped("/vive_controller");
        wand.bindings =
            wand.bindings.arranged(&settings(&["locomotion.source=treadmill", left_handed]));
        let walking = wand.set(&[("left/trackpad", [0.9, 0.1]), ("left/trackpad/click", DOWN)]);
        assert_eq!(
            walking,
            InputFrame { walk: Vec2::new(0.9, 0.1), grip_toggles: true, ..InputFrame::idle() }
        );
        assert!(
            wand.set(&[("right/trackpad", [0.0, 0.9]), ("right/trackpad/click", DOWN)])
                .hands
                .right
                .teleport
        );
    }
}

#[test]
fn fuzzing_bindings() {
    let built_in = Bindings::built_in().unwrap();
    let samples = PROFILES.each_ref().map(|profile| profile.text.as_bytes());
    crate::testing::fuzz(&samples, |bytes| {
        let mut all = built_in.clone();
        file::apply(&text::decode(bytes), &mut all)
            .map(|()| all.iter().flat_map(Bindings::inputs).count())
    });
}
