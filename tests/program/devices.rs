//! Treadmills and trackers on Monado, with stand-ins for the devices.

use std::f32::consts::FRAC_PI_2;
use std::net::UdpSocket;
use std::process::Command;

use glam::{Quat, Vec3};
use serde_json::json;

use crate::support::live::{Live, assert_replays_alike};
use crate::support::monado::*;
use crate::support::wearer::{EYES, QUICK, stand_at_ease};
use crate::support::{Finished, Home, gltf, stand_in};

const PLAY: &str = "vr --level yard.gltf --set graphics.mirror=false";

/// So that no reader sees half of it.
fn replace(home: &Home, name: &str, contents: impl AsRef<[u8]>) {
    std::fs::write(home.path("draft"), contents).unwrap();
    std::fs::rename(home.path("draft"), home.path(name)).unwrap();
}

fn stand(home: &Home) -> Feeder {
    home.write("yard.gltf", gltf::yard([]));
    stand_at_ease()
}

/// The head turns left, and `walk` is called until the player has gone a metre. The body faces -Z.
fn assert_walks_along_the_body(
    live: &mut Live<'_>,
    feeder: &mut Feeder,
    mut walk: impl FnMut(&mut Feeder),
) {
    feeder.place(HEAD, EYES, Quat::from_rotation_y(FRAC_PI_2));
    live.until("the head turns", |live| (live.row().yaw - 90.0).abs() < 0.1);
    let start = live.row().feet;
    live.until("it walks", |live| {
        walk(feeder);
        live.row().feet.distance(start) > 1.0
    });
    let way = (live.row().feet - start).normalize();
    assert!(way.distance(Vec3::NEG_Z) < 0.02, "{way}");
}

fn assert_stops_and_says(home: &Home, mut live: Live<'_>, words: &str) {
    live.until(words, |_| home.read("log").contains(words));
    live.wait(0.1);
    let stopped = live.row().feet;
    live.wait(0.4);
    assert_eq!(live.row().feet, stopped);
    let (status, log) = live.interrupt();
    assert_eq!(status, Some(0), "{log}");
    assert_replays_alike(home, &log);
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn an_emulated_stick_kats_library_the_omnis_bytes_and_osc_each_walk_along_the_body_and_stop() {
    within_runtime(QUICK, || {
        let start = |home, settings: &str| {
            let feeder = stand(home);
            home.write("settings.toml", settings);
            (Live::start(home, &mut home.command(PLAY)), feeder)
        };
        let homes = [(); 4].map(|()| Home::new());

        let (mut live, mut feeder) = start(&homes[0], "locomotion.source = 'treadmill'");
        assert_walks_along_the_body(&mut live, &mut feeder, |feeder| {
            feeder.set(LEFT + STICK, &[0.6, 0.0])
        });
        feeder.set(LEFT + STICK, &[0.0, 0.0]);
        drop((live.interrupt(), feeder));

        // Its yaw is 130 degrees out from the room, until it is calibrated by the head's.
        let home = &homes[1];
        home.write("kat", "1 130 0");
        let (mut live, mut feeder) = start(
            home,
            &format!("[treadmill]\ndevice = 'kat'\npath = '{}'", stand_in("kat_library")),
        );
        assert_walks_along_the_body(&mut live, &mut feeder, |_| replace(home, "kat", "1 130 1.5"));
        replace(home, "kat", "1 220 1.5");
        live.until("a turn to the right is one", |live| live.row().feet.x > 0.5);
        replace(home, "kat", "0 220 1.5");
        assert_stops_and_says(home, live, "the KAT treadmill is not connected");
        drop(feeder);

        let (home, mut arm) = (&homes[2], 0.0f32);
        let (mut live, mut feeder) = start(home, "[treadmill]\ndevice = 'omni'\npath = 'memory'");
        assert_walks_along_the_body(&mut live, &mut feeder, |_| {
            arm += 0.01;
            replace(home, "memory", [0.6, 0.0, arm].map(f32::to_le_bytes).concat());
        });
        assert_stops_and_says(home, live, "gone silent");
        drop(feeder);

        let (home, socket) = (&homes[3], UdpSocket::bind("127.0.0.1:0").unwrap());
        let (mut live, mut feeder) = start(home, "[treadmill]\ndevice = 'osc'\nheading = 'room'");
        let forward = |value: f32| [&b"/input/Vertical\0,f\0\0"[..], &value.to_be_bytes()].concat();
        assert_walks_along_the_body(&mut live, &mut feeder, |_| {
            for packet in [&b"junk"[..], &forward(0.6)] {
                socket.send_to(packet, "127.0.0.1:9000").unwrap();
            }
        });
        socket.send_to(&forward(f32::NAN), "127.0.0.1:9000").unwrap();
        assert_stops_and_says(home, live, "sends nonsense");
    });
}

fn with_trackers(home: &Home, words: &str) -> Command {
    let extension = json!({"name": "XR_HTCX_vive_tracker_interaction", "extension_version": "3"});
    let layer = json!({
        "name": "XR_APILAYER_OUTCAST_trackers", "library_path": stand_in("tracker_layer"), "api_version": "1.0",
        "implementation_version": "1", "description": "Stand-in trackers", "instance_extensions": [extension],
        "disable_environment": "NO_STAND_IN_TRACKERS",
    });
    home.write(
        "data/openxr/1/api_layers/implicit.d/trackers.json",
        json!({"file_format_version": "1.0.0", "api_layer": layer}),
    );
    let mut command = home.command(words);
    command.env("XDG_DATA_HOME", home.path("data"));
    command
}

/// Strapped on askew. The body is turned by `yaw`, and its left foot is raised by `lift`.
fn wear_trackers(home: &Home, yaw: f32, lift: f32) {
    let straps = [
        ("waist", [0.0, 0.95, 0.2], 2.0),
        ("left_foot", [-0.1, 0.12 + lift, 0.0], -1.0),
        ("right_foot", [0.1, 0.12, 0.0], 0.4),
    ];
    let lines = straps.map(|(role, place, askew)| {
        let turn = Quat::from_rotation_y(yaw);
        let (place, rotation) = (
            turn * Vec3::from(place),
            turn * Quat::from_scaled_axis(Vec3::new(1.0, 0.7, -0.3) * askew),
        );
        format!(
            "{role} {} {} {} {} {} {} {}\n",
            place.x, place.y, place.z, rotation.x, rotation.y, rotation.z, rotation.w
        )
    });
    replace(home, "trackers", lines.concat());
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn trackers_are_turned_on_in_play_calibrate_in_one_pose_move_the_body_and_go_off_again() {
    within_runtime(QUICK, || {
        let home = Home::new();
        let _feeder = stand(&home);
        let mut live = Live::start(&home, &mut with_trackers(&home, PLAY));
        wear_trackers(&home, 0.0, 0.0);
        live.wait(2.0);
        assert!(home.read("log").contains("A tracker is on"), "{}", home.read("log"));
        wear_trackers(&home, 0.5, 0.3);
        live.wait(1.0);
        let [hips, ankle] = ["hips_yaw", "left_ankle_y"].map(|column| live.latest(column));
        assert!((hips - 28.6).abs() < 1.0 && (ankle - 0.37).abs() < 0.02, "{hips} {ankle}");
        replace(&home, "trackers", "");
        live.wait(1.5);
        assert!(live.latest("left_ankle_y") < 0.12);
        let (status, log) = live.interrupt();
        assert!(status == Some(0) && !log.contains("VALID_ERROR"), "{log}");
        assert_replays_alike(&home, &log);

        wear_trackers(&home, 0.0, 0.0);
        let report = Finished::of(&mut with_trackers(&home, "doctor --live --seconds 3"));
        assert!(
            report.stdout.contains("ok     trackers     waist, left foot, right foot"),
            "{}",
            report.stdout
        );
        assert!(
            report
                .stdout
                .contains("ok     controllers  /interaction_profiles/valve/index_controller"),
            "{}",
            report.stdout
        );
        assert!(report.stderr.contains("right           [0.25, 1.10, -0.10]"), "{}", report.stderr);

        replace(&home, "trackers", "refuse");
        Finished::of(&mut with_trackers(&home, &format!("{PLAY} --seconds 0.5")))
            .assert_ends(0, &["playing without a tracker"]);
    });
}
