//! The real window, under Xvfb, worked by key and mouse events alone.

use std::process::Stdio;

use glam::Vec3;
use serde_json::json;

use crate::support::boards::{self, button};
use crate::support::desk::{Desk, Person};
use crate::support::gltf::{block, yard};
use crate::support::live::{Process, assert_replays_alike};
use crate::support::{HEAD_COLUMNS, Home, picture, sample};

impl Person<'_> {
    /// The panel must have been opened with a level gaze along -Z.
    fn press(&mut self, place: [f32; 2]) {
        let (head, clicks) = (self.live.row().head, self.live.count("panel_click"));
        self.shoot((head + button(boards::PANEL, place)).into());
        // A hand that has moved on before the trigger is let go was not clicking.
        self.live.until("it is clicked", |live| live.count("panel_click") > clicks);
    }

    fn use_the_kit(&mut self) {
        self.go(&[[2.9, -55.2], [2.9, -63.0], [0.0, -64.5]]);
        self.look_at([0.0, 8.4, -80.0]);
        self.act("key v", 0.4);
        self.go(&[[0.0, -71.0], [1.9, -70.9]]);
        self.take([1.9, 7.74, -71.85]);
        for target in [[-2.65, 8.15, -77.5], [-2.15, 8.15, -77.5], [-2.4, 8.6, -77.5]] {
            self.shoot(target);
        }
        self.go(&[[0.0, -71.0], [0.0, -79.0], [1.9, -78.9]]);
        self.take([1.9, 7.77, -79.85]);
        self.shoot([2.0, 7.5, -91.5]);
        self.act("key h", 1.0);
        self.go(&[[0.0, -79.0], [0.0, -97.0], [2.8, -98.5]]);
        let ahead = self.live.row().head + Vec3::NEG_Z * 50.0;
        self.look_at(ahead.into());
        self.act("key Tab", 0.6);
        let [drone, hack] = [[43.0, 8.0], [19.0, 25.0]];
        [drone, hack].into_iter().for_each(|place| self.press(place));
        self.shoot([2.8, 7.9, -101.0]);
        self.live.until("the door is hacked", |live| live.count("door_unlock") == 1);
        self.go(&[[2.8, -100.0]]);
        self.look_at([2.8, 8.2, -101.1]);
        self.act("key f", 1.2);
        self.look_at([2.9, 8.4, -114.0]);
        self.act("keydown Shift_L+w", 0.0);
        self.live.until("it is past the guard", |live| live.row().feet.z < -113.4);
        self.act("keyup Shift_L+w", 0.0);
    }

    fn get_on_to_the_far_roof(&mut self) {
        self.go(&[[2.5, -7.2]]);
        self.act("keydown c", 0.4);
        self.go(&[[2.5, -10.8]]);
        self.act("keyup c", 0.0);
        self.go(&[[0.0, -13.3]]);
        self.look_at([0.0, 2.4, -20.0]);
        self.act("keydown w key space", 1.2);
        self.live.until("it reaches the wall", |live| live.row().feet.z < -19.6);
        self.act("keyup w", 0.0);
        self.look_at([0.0, 2.7, -20.0]);
        self.act("mousedown 1", 2.5);
        self.act("key space", 0.0);
        self.live.until("it gets on to the roof", |live| live.row().feet.y > 6.79);
        self.act("mouseup 1", 0.4);
        self.go(&[[0.0, -25.4]]);
        self.look_at([0.0, 6.8, -33.8]);
        self.act("mousedown 3", 0.2);
        self.act("mouseup 3", 0.0);
        assert!(self.live.row().feet.z < -33.0, "{:?}", self.live.events("teleport_refused"));
    }

    fn open_the_gates(&mut self) {
        self.go(&[[-1.7, -35.4]]);
        self.take([-1.7, 7.78, -36.5]);
        self.look_at([-2.0, 8.6, -40.45]);
        self.act("key g", 1.0);
        self.go(&[[0.0, -35.6], [0.0, -42.2], [1.9, -42.9]]);
        self.take([1.8, 7.73, -43.95]);
        for target in [[-2.6, 8.3, -51.5], [2.0, 8.9, -51.5], [3.2, 8.0, -51.5]] {
            self.shoot(target);
        }
        self.go(&[[0.0, -43.0], [0.0, -53.2], [-1.3, -53.8]]);
        self.take([-1.6, 7.72, -54.8]);
        self.act("key r", 1.8);
        self.walk_to(0.52, -55.0, 0.1);
        self.shoot([0.6, 8.2, -59.1]);
        assert_eq!(self.live.count("gate_open"), 3, "{:?}", self.live.events("shot").last());
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn training_is_won_by_key_and_mouse() {
    let (desk, home) = (Desk::new(), Home::new());
    let mut person = Person::sit_down(&desk, &home, "desktop");
    let [play, begin] = [[50.0, 28.0], [50.0, 65.0]];
    [play, begin].into_iter().for_each(|place| person.choose(boards::TITLE, place));
    person.live.until_playing("training");
    person.get_on_to_the_far_roof();
    person.open_the_gates();
    person.use_the_kit();
    person.take([1.0, 7.75, -115.0]);
    person.go(&[[2.0, -116.3], [0.0, -117.3]]);
    person.look_at([0.0, 8.0, -118.1]);
    person.act("mousedown 1", 4.0);
    person.act("mouseup 1 key F9", 0.0);

    let (status, log) = person.live.interrupt();
    assert_eq!(status, Some(0), "{log}");
    assert_eq!(assert_replays_alike(&home, &log)["outcome"], "won");
    let saved =
        std::fs::read_dir(home.path("recordings")).unwrap().next().unwrap().unwrap().file_name();
    home.json(&format!("replay recordings/{} --expect won", saved.display()));
    assert!(home.path("saves/progress.save").exists());
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn a_changed_level_is_reloaded_in_place_and_the_title_continues_from_where_play_was_left() {
    let (desk, home) = (Desk::new(), Home::new());
    home.write("mine.gltf", yard([]));
    let mut person = Person::sit_down(&desk, &home, "desktop --level mine.gltf");
    person.go(&[[0.0, -2.0]]);
    let left_at = person.live.row().feet;
    home.write("mine.gltf", "{ half written");
    person.live.until("the fault is named", |_| home.read("log").contains("mine.gltf: "));
    let wall = block("Wall", [-3.0, 0.0, -4.0], [3.0, 3.0, -3.5], json!({}));
    home.write("mine.gltf", yard([wall]));
    person.live.until("it plays on", |_| {
        std::fs::read_to_string(home.path("trace-2.csv")).is_ok_and(|it| it.lines().count() > 30)
    });
    assert_eq!(person.live.interrupt().0, Some(0));

    std::fs::remove_file(home.path("trace.csv")).unwrap();
    let mut person = Person::sit_down(&desk, &home, "desktop");
    let carry_on = [50.0, 28.0];
    person.choose(boards::TITLE, carry_on);
    person.live.until_playing(home.path("mine.gltf").to_str().unwrap());
    assert!(person.live.row().feet.distance(left_at) < 0.05, "{:?}", person.live.row());
    person.act("keydown w", 2.0);
    person.act("keyup w", 0.0);
    assert!((-3.5..-3.0).contains(&person.live.row().feet.z), "{:?}", person.live.row());
    let (status, log) = person.live.interrupt();
    assert_eq!(status, Some(0), "{log}");
    assert_replays_alike(&home, &log);
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn enter_alone_leads_from_the_title_to_training_wherever_the_mouse_rests() {
    let (desk, home) = (Desk::new(), Home::new());
    let mut person = Person::sit_down(&desk, &home, "desktop");
    person.live.wait(0.5);
    desk.focus();
    person.act("key Return", 1.0);
    desk.xdotool("key Return");
    person.live.until_playing("training");
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn with_no_headset_it_says_why_opens_the_simulator_and_can_pose_a_hand_pause_and_restart() {
    let (desk, home) = (Desk::new(), Home::new());
    let wall = block("Wall", [-3.0, 0.0, -1.0], [3.0, 9.0, -0.5], json!({"surface": "climb"}));
    home.write("wall.gltf", yard([wall]));
    let mut person = Person::sit_down(&desk, &home, "--level wall.gltf");
    person.act("keydown x", 0.0);
    person.act("mousedown 1", 0.1);
    person.act("mousemove_relative -- 0 50", 0.1);
    let row = person.live.row();
    assert!(
        (row.feet.y - 0.06).abs() < 0.005 && row.pitch == 0.0,
        "the mouse pulls the hand, not the view: {row:?}"
    );

    person.act("key Escape mouseup 1 keyup x", 0.0);
    person.act("keydown s", 0.5);
    assert_eq!((person.live.count("pause"), person.live.row().feet), (1, row.feet));
    person.act("keyup s", 0.0);
    let [start_again, leave_it] = [[73.0, 51.0], [27.0, 51.0]];
    [start_again, leave_it]
        .into_iter()
        .for_each(|place| person.choose(boards::MENU_ON_A_MONITOR, place));
    person.live.wait(0.3);
    assert_eq!((person.live.count("restart"), person.live.row().feet), (1, Vec3::ZERO));
    let (status, log) = person.live.interrupt();
    assert!(
        status == Some(0)
            && log.contains("Opening the desktop simulator, because no OpenXR runtime"),
        "{log}"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn a_watched_replay_pauses_seeks_and_frees_the_camera() {
    let (desk, home) = (Desk::new(), Home::new());
    home.write("beacon.gltf", picture::beacon_level([0.4, 1.3, -1.0], []));
    // The beacon is ahead at the start and at the end, and behind in between.
    let rows = [(0.0, 0), (1.0, 0), (1.01, 1), (599.0, 1), (599.01, 0), (600.0, 0)]
        .map(|(t, away)| format!("\n{t},0,1.7,0,0,{away},0,{}", 1 - away));
    home.write("turn.csv", HEAD_COLUMNS.to_owned() + &rows.concat());
    let watching = desk
        .command(&home, "replay turn.csv --level beacon.gltf --watch --verbose")
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn();
    let mut watching = Process(watching.unwrap());
    desk.focus();

    let see = |keys: &str, has_beacon: bool| {
        desk.xdotool(keys);
        let shows = |_| {
            picture::find_beacon(&picture::capture(&desk.display, &home.path("shot.png"))).is_some()
                == has_beacon
        };
        assert!((0..300).any(shows), "after {keys}");
    };
    see("key End", true);
    see("key space key Left", false);
    see("key Home", true);
    see("key Tab", true);
    see("keydown w", false);
    see("keyup w key Tab", true);
    desk.xdotool("key Escape");
    let log = std::io::read_to_string(watching.0.stderr.take().unwrap()).unwrap();
    assert!(
        watching.0.wait().unwrap().success()
            && log.contains("closed at 0.00 of 600.00 s    paused"),
        "{log}"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and Vulkan"]
fn keys_stab_a_guard_drag_the_body_work_a_terminal_a_switch_and_a_door_and_show_the_overlay() {
    let (desk, home) = (Desk::new(), Home::new());
    std::fs::copy(sample("guards-v1.gltf"), home.path("level.gltf")).unwrap();
    let mut person = Person::sit_down(&desk, &home, "desktop --level level.gltf");
    person.act("key F1", 0.0);
    let plain = picture::capture(&desk.display, &home.path("shot.png"));
    person.act("key F3", 0.2);
    assert!(
        picture::difference(&plain, &picture::capture(&desk.display, &home.path("shot.png"))) > 0.5
    );

    person.take([0.3, 1.3, -0.4]);
    person.walk_to(0.0, -0.8, 0.2);
    person.walk_to(0.0, -1.6, 0.2);
    person.shoot([0.0, 1.3, -2.6]);
    person.live.wait(2.0);
    assert_eq!((person.live.count("kill"), person.live.count("guard_state")), (1, 0));
    person.look_at([0.0, 0.2, -2.9]);
    person.act("key f", 1.0);
    assert_eq!(person.live.events("grasp")[0]["what"], "body");
    person.act("key f", 0.3);

    for (x, point) in [(-1.2, [-1.2, 1.3, -3.9]), (1.2, [1.2, 1.25, -3.9]), (0.0, [0.0, 1.4, -4.0])]
    {
        person.walk_to(x, -3.0, 0.3);
        person.look_at(point);
        person.act("key f", 0.8);
    }
    assert_eq!(["use", "door_unlock", "door_open"].map(|name| person.live.count(name)), [2, 1, 1]);
    assert_replays_alike(&home, &person.live.interrupt().1);
}
