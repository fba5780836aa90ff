//! `outcast vr` on Monado, with the OpenXR and Vulkan validation layers on.

use std::process::Command;

use glam::{Quat, Vec3};
use serde_json::{Value, json};

use crate::support::gltf::{block, empty};
use crate::support::live::{Live, assert_replays_alike, signal};
use crate::support::monado::*;
use crate::support::wearer::*;
use crate::support::{Home, boards, picture, run_tool};

/// Up a wall, along a roof, and to a mirror that hides a target.
fn course() -> Value {
    let item = |name: &str, x: f32| {
        empty(name, [x, 3.3, -13.4], json!({"entity": name, "rounds": "ricochet"}))
    };
    picture::beacon_level(
        [0.15, 1.8, -0.8],
        [
            block("Roof", [-6.0, 0.0, -19.0], [6.0, 2.0, -2.0], json!({"surface": "ground"})),
            block("Rail", [-1.0, 2.0, -13.3], [1.0, 2.8, -13.25], json!({})),
            block("Mirror", [3.0, 2.0, -19.0], [3.1, 5.0, -14.0], json!({"ricochet": true})),
            empty("Hidden", [1.0, 3.3, -18.2], json!({"entity": "target", "radius": 0.5})),
            item("revolver", 0.2),
            item("loader", -0.3),
            item("bomb", 0.6),
            empty("Site", [0.6, 3.3, -13.6], json!({"entity": "bomb_site"})),
        ],
    )
}

fn start<'a>(home: &'a Home, more: &str) -> (Live<'a>, Feeder) {
    home.write("course.gltf", course());
    put_on(home, &format!("--level course.gltf {more}"))
}

/// Tries a quick gesture up to three times, as a person would: a busy machine drops frames.
fn try_for(live: &mut Live<'_>, event: &str, mut gesture: impl FnMut()) {
    for _ in 0..3 {
        gesture();
        live.wait(0.3);
        if live.count(event) > 0 {
            return;
        }
    }
    panic!("no {event} in three tries");
}

fn take(live: &mut Live<'_>, feeder: &mut Feeder, hand: usize, x: f32) {
    feeder.reach(hand, Vec3::new(x, 3.3, -13.4) - live.row().head + EYES);
    live.wait(0.1);
    press(live, feeder, hand + SQUEEZE, &[1.0]);
}

fn reach_the_roof(live: &mut Live<'_>, feeder: &mut Feeder) {
    press(live, feeder, LEFT + STICK, &[0.0, 1.0]);
    live.until("it walks to the wall", |live| live.row().feet.z < -1.74);
    press(live, feeder, LEFT + STICK, &[0.0, 0.0]);
    feeder.reach(RIGHT, Vec3::new(0.2, 2.0, -0.22));
    press(live, feeder, RIGHT + TRIGGER, &[1.0]);
    feeder.stroke(&[RIGHT], Vec3::new(0.0, -0.9, 0.2), 1.5);
    live.until("it climbs on to the roof", |live| live.row().feet.y > 1.99);
    press(live, feeder, RIGHT + TRIGGER, &[0.0]);
}

fn jump_and_teleport(live: &mut Live<'_>, feeder: &mut Feeder) {
    [LEFT, RIGHT].into_iter().for_each(|hand| press(live, feeder, hand + TRIGGER, &[1.0]));
    try_for(live, "jump", || {
        feeder.stroke(&[LEFT, RIGHT], Vec3::Y * 0.6, 0.8);
        feeder.stroke(&[LEFT, RIGHT], Vec3::Y * -0.6, 0.4);
    });
    live.until("it lands", |live| live.count("land") > 0);
    [LEFT, RIGHT].into_iter().for_each(|hand| press(live, feeder, hand + TRIGGER, &[0.0]));
    press(live, feeder, RIGHT + STICK, &[0.0, 1.0]);
    press(live, feeder, RIGHT + STICK, &[0.0, 0.0]);
    assert!(live.row().feet.z < -9.0, "{:?}", live.events("teleport_refused"));
    press(live, feeder, LEFT + STICK, &[0.0, 1.0]);
    live.until("it walks to the rail", |live| live.row().feet.z < -12.99);
    press(live, feeder, LEFT + STICK, &[0.0, 0.0]);
}

fn shoot_and_reload(live: &mut Live<'_>, feeder: &mut Feeder) {
    take(live, feeder, RIGHT, 0.2);
    feeder.place(RIGHT, feeder.position(RIGHT), Quat::from_rotation_y(-45f32.to_radians()));
    live.wait(0.1);
    [1.0, 0.0].into_iter().for_each(|pull| press(live, feeder, RIGHT + TRIGGER, &[pull]));
    assert_eq!(live.events("shot")[0]["paths"][0].as_array().unwrap().len(), 3);
    assert_eq!(live.events("damage")[0]["target"], "Hidden");

    feeder.place(RIGHT, feeder.position(RIGHT), Quat::IDENTITY);
    live.wait(0.3);
    for is_down in [true, false] {
        feeder.switch(RIGHT + B_BUTTON, is_down);
        live.wait(0.1);
    }
    take(live, feeder, LEFT, -0.3);
    feeder.reach(LEFT, feeder.position(RIGHT) - Vec3::X * 0.07);
    live.until("it loads", |live| live.count("cylinder_load") == 1);
    try_for(live, "cylinder_close", || {
        feeder.stroke(&[RIGHT], Vec3::X * 0.3, 1.0);
        feeder.stroke(&[RIGHT], Vec3::X * -0.3, 0.2);
    });
    assert_eq!(live.events("cylinder_close")[0]["flicked"], true);
    press(live, feeder, RIGHT + SQUEEZE, &[0.0]);
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn fed_controllers_walk_climb_jump_teleport_ricochet_reload_and_arm_the_bomb() {
    within_runtime(QUICK, || {
        let home = Home::new();
        let (mut live, mut feeder) = start(&home, "");
        arrange_window("^Monado", "windowsize 128 72");
        reach_the_roof(&mut live, &mut feeder);
        jump_and_teleport(&mut live, &mut feeder);
        shoot_and_reload(&mut live, &mut feeder);
        take(&mut live, &mut feeder, RIGHT, 0.6);
        feeder.set(RIGHT + TRIGGER, &[1.0]);
        live.until("it wins", |live| live.count("won") == 1);

        feeder.set(RIGHT + TRIGGER, &[0.0]);
        live.wait(1.5);
        let play_again = [73.0, 57.0];
        click(&mut live, &mut feeder, boards::MENU, play_again);
        live.until("it restarts", |live| live.count("restart") == 1 && live.row().feet.z > -0.1);
        let ended = live.interrupt();
        assert_clean_exit(&ended);
        assert!(
            ended.1.contains("vibrated the right hand") && !ended.1.contains("without a mirror"),
            "{}",
            ended.1
        );
        assert_eq!(ended.1.matches("bindings accepted for").count(), 8, "{}", ended.1);
        assert_eq!(assert_replays_alike(&home, &ended.1)["events"]["bomb_armed"], 1);
        ended
            .1
            .lines()
            .filter(|line| line.ends_with("frames a second"))
            .for_each(|line| eprintln!("{line}"));
    });
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn fed_controllers_go_from_the_title_into_a_mission_swipe_the_panel_open_and_take_a_loader() {
    within_runtime(QUICK, || {
        let home = Home::new();
        let (mut live, mut feeder) = put_on(&home, "--set graphics.shadows=false");
        arrange_window("^Monado", "windowsize 128 72");
        let [standing, missions, depot, loader] =
            [[27.0, 24.0], [27.0, 47.0], [73.0, 23.0], [50.0, 21.0]];
        click(&mut live, &mut feeder, boards::TITLE, standing);
        live.until("the preset is saved", |_| {
            home.read("settings.toml").contains("eye_height = 1.60")
        });
        click(&mut live, &mut feeder, boards::TITLE, missions);
        click(&mut live, &mut feeder, boards::TITLE, depot);
        live.until_playing("depot");

        feeder.set(LEFT + TRIGGER, &[1.0]);
        try_for(&mut live, "panel_open", || {
            feeder.stroke(&[LEFT], Vec3::new(-0.35, 1.3, -0.2) - feeder.position(LEFT), 1.5);
            feeder.stroke(&[LEFT], Vec3::X * 0.7, 0.45);
        });
        feeder.set(LEFT + TRIGGER, &[0.0]);
        click(&mut live, &mut feeder, boards::PANEL, loader);
        live.until("the drone makes it", |live| live.count("supply") == 1);
        feeder.reach(RIGHT, EYES + Vec3::new(0.0, -0.19, -0.6));
        press(&mut live, &mut feeder, RIGHT + SQUEEZE, &[1.0]);
        assert_eq!(live.events("pick_up")[0]["item"], "loader");
        let ended = live.interrupt();
        assert_clean_exit(&ended);
        let shown = ended.1.split("frames shown while loading: ").skip(1);
        assert!(shown.filter(|count| !count.starts_with('0')).count() > 0, "{}", ended.1);
        assert_eq!(assert_replays_alike(&home, &ended.1)["events"]["drone_order"], 1);
        assert!(home.path("saves/checkpoints.save").exists(), "it is saved as the session ends");
    });
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn the_compositor_shows_two_correct_and_different_eyes_in_one_pass_or_two_and_at_half_resolution() {
    within_runtime(&["XR_RUNTIME_SCALE=30"], || {
        let shots = [
            ("stereo=single_pass --set graphics.adaptive=false", "single-pass stereo, 4x"),
            ("stereo=two_pass --set graphics.adaptive=false", "two-pass stereo, 4x"),
            // More pixels than a software GPU can draw in time.
            ("render_scale=2 --set graphics.frame_times=true", "resolution 50%"),
        ]
        .map(|(settings, said)| {
            let home = Home::new();
            let (mut live, _feeder) =
                start(&home, &format!("--set graphics.{settings} --set graphics.mirror=false"));
            live.until(said, |_| home.read("log").contains(said));
            live.wait(0.5);
            let shot = picture::capture(&std::env::var("DISPLAY").unwrap(), &home.path("eyes.png"));
            let ended = live.interrupt();
            assert_clean_exit(&ended);
            assert!(ended.1.contains("hidden triangles: 4"), "{}", ended.1);
            assert!(ended.1.contains("depth is handed over: true"), "{}", ended.1);
            shot
        });
        for shot in &shots {
            let [(left, red), (right, _)] =
                picture::eyes(shot).map(|eye| picture::find_beacon(&eye).unwrap());
            // The beacon is up and to the right, and near enough for the left eye to see it further
            // right.
            assert!(
                right.x > 0.5 && left.y < 0.45 && (left.y - right.y).abs() < 0.005,
                "{left} {right}"
            );
            assert!((0.025..0.06).contains(&(left.x - right.x)), "{left} {right}");
            assert!(
                red.abs_diff(picture::BEACON_RED) <= 4,
                "colour is encoded once, but {red} is not"
            );
        }
        assert!(picture::difference(&shots[0], &shots[1]) < 0.5);
    });
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn the_vive_wand_is_bound_and_the_title_screen_shows_for_the_seconds_asked() {
    within_runtime(
        &["XR_RUNTIME_DRIVER=simulated", "SIMULATED_LEFT=ml2", "SIMULATED_RIGHT=ml2"],
        || {
            let home = Home::new();
            // These controllers would rather be simple ones, if that were on offer.
            home.write(
                "xr-config/off.toml",
                "profile = '/interaction_profiles/khr/simple_controller'\nenabled = false",
            );
            let ended =
                Live::start(&home, &mut home.command(&format!("--seconds 1.5 {SMALL_MIRROR}")))
                    .end();
            assert_clean_exit(&ended);
            assert_eq!(ended.1.matches("bindings accepted for").count(), 7, "{}", ended.1);
            assert!(
                ended.1.contains("right is bound as /interaction_profiles/htc/vive_controller"),
                "{}",
                ended.1
            );
            assert_eq!(assert_replays_alike(&home, &ended.1)["seconds"], 1.5);
        },
    );
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn a_lost_controller_is_survived_and_a_lost_runtime_is_one_sentence_with_the_recording_kept() {
    within_runtime(&[], || {
        let home = Home::new();
        let (mut live, mut feeder) = start(&home, "");
        for is_active in [false, true] {
            feeder.switch(RIGHT + ACTIVE, is_active);
            live.wait(0.5);
        }
        reach_the_roof(&mut live, &mut feeder);
        signal("KILL", std::env::var("XR_RUNTIME_PID").unwrap());
        let (status, log) = live.end();
        assert_eq!(status, Some(1), "{log}");
        assert!(
            log.contains("error: the OpenXR runtime or the headset was lost; start SteamVR again"),
            "{log}"
        );
        assert_eq!(assert_replays_alike(&home, &log)["events"]["mantle"], 1);

        home.run("export run.ocr run.csv").assert_ends(0, &[]);
        let table = home.read("run.csv");
        assert!(table.lines().any(|row| row.contains(",,,,,,,")), "the hand's loss was recorded");
    });
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn a_recentre_moves_nothing_and_another_program_taking_the_focus_pauses() {
    within_runtime(&[], || {
        let (home, others_home) = (Home::new(), Home::new());
        let (mut live, mut feeder) = start(&home, "");
        feeder.stroke(&[HEAD], Vec3::new(0.5, 0.0, 0.3), 0.5);
        live.wait(0.2);
        let before = live.row();
        run_tool(Command::new("monado-ctl").arg("-c"));
        live.until("it recentres", |live| live.count("recentre") > 0);
        live.wait(0.3);
        assert!(live.count("recentre") == 1 && live.row().head.distance(before.head) < 1e-3);

        let [pauses, resumes] = ["pause", "resume"].map(|event| live.count(event));
        others_home.write("course.gltf", course());
        others_home
            .run("vr --level course.gltf --seconds 1 --set graphics.mirror=false")
            .assert_ends(0, &[]);
        live.until("it resumes", |live| live.count("resume") > resumes);
        assert_eq!(live.count("pause"), pauses + 1);
        assert_clean_exit(&live.interrupt());
    });
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn the_mirror_shows_the_left_eye_and_a_head_with_no_pose_is_survived() {
    within_runtime(&["XR_RUNTIME_SCALE=30"], || {
        let home = Home::new();
        let (mut live, mut feeder) =
            start(&home, "--set desktop.width=600 --set desktop.height=600");
        arrange_window("Outcast mirror", "windowmove 0 0 windowraise");
        live.wait(0.3);
        let screen = picture::capture(&std::env::var("DISPLAY").unwrap(), &home.path("screen.png"));
        let mirror = image::imageops::crop_imm(&screen, 0, 0, 300, 300).to_image();
        let (place, red) = picture::find_beacon(&mirror).unwrap();
        assert!(
            (0.55..0.7).contains(&place.x)
                && place.y < 0.45
                && red.abs_diff(picture::BEACON_RED) <= 4,
            "{place} {red}"
        );

        let before = live.row();
        feeder.place(HEAD, Vec3::NAN, Quat::from_array([0.0; 4]));
        live.wait(0.5);
        assert_eq!(live.row().head, before.head);
        feeder.place(HEAD, EYES, Quat::IDENTITY);
        live.wait(0.3);
        assert_eq!(live.interrupt().0, Some(0));
    });
}

/// The runtime's Mesa is new enough to draw both eyes at once, which the system's may not be.
#[test]
#[ignore = "needs the OpenXR runtime"]
fn one_pass_and_two_passes_each_draw_depot_as_in_the_saved_picture() {
    within_runtime(&[], || {
        for (stereo, passes) in [("single_pass", "passes: 1"), ("two_pass", "passes: 2")] {
            let log =
                picture::assert_depot_looks_as_saved(&format!("--set graphics.stereo={stereo}"));
            assert!(log.contains(passes), "{log}");
        }
    });
}
