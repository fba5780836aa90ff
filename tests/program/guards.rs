//! Guards, as the reports and the pictures show them.

use image::RgbImage;
use serde_json::{Value, json};

use crate::support::gltf::{empty, yard};
use crate::support::{HEAD_COLUMNS, Home, picture, sample, take_the_gpu};

fn standing(seconds: f32) -> String {
    format!("{HEAD_COLUMNS}\n0,0,1.7,0,0,0,0,1\n{seconds},0,1.7,0,0,0,0,1\n")
}

/// Looking at the spawn.
fn guard(distance: f32, route: &str) -> Value {
    let mut guard = empty("Gus", [0.0, 0.0, -distance], json!({"entity": "guard", "route": route}));
    guard["rotation"] = json!([0, 1, 0, 0]);
    guard
}

#[test]
fn the_reports_give_each_state_the_sighting_and_the_loss() {
    let home = Home::new();
    home.write("stand.csv", standing(20.0));
    home.write("level.gltf", yard([guard(8.0, "")]));
    let summary =
        home.json("replay stand.csv --level level.gltf --events events.jsonl --expect lost");
    assert_eq!(
        [&summary["sightings"], &summary["kills"], &summary["health"]],
        [&json!(1), &json!(0), &json!(0.0)]
    );
    let events = home.read("events.jsonl");
    let events = events.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let states: Vec<_> = events.filter(|event| event["event"] == "guard_state").collect();
    assert_eq!(
        states.iter().map(|event| &event["state"]).collect::<Vec<_>>(),
        ["curious", "searching", "combat"]
    );
    assert!(states.iter().all(|event| event["guard"] == "Gus" && event["focus"][2] == 0.0));
}

#[test]
fn a_faulty_route_is_a_warning_with_the_file_the_node_and_the_cure() {
    let home = Home::new();
    home.write("stand.csv", standing(1.0));
    home.write(
        "level.gltf",
        yard([
            guard(8.0, "Gate, Tower"),
            empty("Gate1", [3.0, 0.0, -9.0], json!({"entity": "waypoint"})),
        ]),
    );
    home.run("replay stand.csv --level level.gltf")
        .assert_ends(0, &["warning:", "level.gltf", "\"Gus\"", "`Gate`", "`Gate1`"]);
}

#[test]
fn a_fight_through_depot_replays_to_its_hash_from_a_recording_and_from_its_export() {
    let home = Home::new();
    let flown = home.json("pilot depot-force --record run.ocr --seed 3");
    assert!(flown["outcome"] == "won" && flown["kills"].as_u64() >= Some(8), "{flown}");
    assert_eq!(home.json("replay run.ocr"), flown);
    home.run("export run.ocr run.csv").assert_ends(0, &[]);
    assert_eq!(home.json("replay run.csv"), flown);
}

#[test]
fn version_1_of_a_guarded_level_and_of_its_recording_open_whole() {
    let home = Home::new();
    for name in ["guards-v1.ocr", "guards-v1.gltf"] {
        std::fs::copy(sample(name), home.path(name)).unwrap();
    }
    for words in ["replay guards-v1.ocr", "replay guards-v1.ocr --level guards-v1.gltf"] {
        let finished = home.run(&format!("{words} --json"));
        assert!(!finished.stderr.contains("object"), "{}", finished.stderr);
        for event in
            ["checkpoint", "stab", "kill", "use", "door_unlock", "door_open", "alarm", "sighting"]
        {
            assert!(finished.json()["events"][event].is_u64(), "no {event} in {}", finished.stdout);
        }
    }
}

#[test]
#[ignore = "needs Vulkan"]
fn a_guard_is_drawn_with_its_states_light_and_the_overlay_adds_its_field() {
    let (_turn, home) = (take_the_gpu(), Home::new());
    home.write("stand.csv", standing(1.2));
    home.write("level.gltf", yard([guard(3.0, "")]));
    let shot = |options: &str| {
        home.json(&format!("replay stand.csv --level level.gltf --screenshot shot.png --set desktop.width=480 --set desktop.height=360 {options}"));
        picture::open(&home.path("shot.png"))
    };
    let count = |picture: &RgbImage, channel: usize| {
        let stands_out = |pixel: &&image::Rgb<u8>| {
            pixel[channel] > 200 && pixel[2 - channel] < pixel[channel] - 60
        };
        picture.pixels().filter(stands_out).count()
    };
    let [calm, fighting, overlaid] = ["--at 0.1", "--at 1.2", "--at 0.1 --overlay"].map(shot);
    let [red, blue] =
        [0, 2].map(|channel| [&calm, &fighting, &overlaid].map(|picture| count(picture, channel)));
    assert!(
        red[0] == 0 && red[1] > 20 && blue[0] > 20 && blue[1] == 0 && blue[2] > 3 * blue[0],
        "{red:?} {blue:?}"
    );
}
