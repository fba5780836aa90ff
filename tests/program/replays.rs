//! `pilot`, `replay` and `export`, and what they report.

use serde_json::{Value, json};

use crate::support::gltf::{block, yard};
use crate::support::{Finished, HEAD_COLUMNS, Home, sample};

fn walk() -> String {
    format!(
        "{HEAD_COLUMNS},move_y,jump\n10,0,1.7,0,0,0,0,1,1,0\n12,0,1.7,0,0,0,0,1,0,1\n14,0,1.7,0,0,0,0,1,0,0\n"
    )
}

fn walled() -> Value {
    yard([block("Wall", [-5.0, 0.0, -4.0], [5.0, 3.0, -3.0], json!({}))])
}

#[test]
fn the_pilots_recording_wins_and_replays_to_the_same_hash_in_two_more_processes() {
    let home = Home::new();
    let flown = home.json("pilot --record run.ocr");
    assert_eq!(flown["outcome"], "won");
    for _ in 0..2 {
        assert_eq!(home.json("replay run.ocr --expect won"), flown);
    }
    assert_ne!(home.json("replay run.ocr --seed 1")["state_hash"], flown["state_hash"]);
}

#[test]
fn an_exported_recording_replays_to_the_same_events_with_its_seed_and_settings() {
    let home = Home::new();
    let flown = home.json("pilot --record run.ocr --events flown.jsonl --seed 7 --set comfort.blink=false --set walk.speed=2.6");
    home.run("export run.ocr run.csv").assert_ends(0, &[]);
    assert!(home.read("run.csv").starts_with("# version = 1\n# level = training\n# seed = 7\n"));
    assert_eq!(home.json("replay run.csv --events replayed.jsonl"), flown);
    assert_eq!(home.read("replayed.jsonl"), home.read("flown.jsonl"));
}

#[test]
fn a_recording_brings_its_own_level_even_to_an_export_unless_that_is_overridden() {
    let home = Home::new();
    home.write("walk.csv", walk());
    home.write("level.gltf", walled());
    let recorded = home.json("replay walk.csv --level level.gltf --record run.ocr");
    assert_eq!(recorded["feet"][2], -2.75);
    home.write("level.gltf", yard([]));
    assert_eq!(home.json("replay run.ocr"), recorded);
    home.run("export run.ocr run.csv").assert_ends(0, &[]);
    assert_eq!(home.json("replay run.csv"), recorded);
    assert!(home.json("replay run.ocr --level level.gltf")["feet"][2].as_f64().unwrap() < -4.99);
}

#[test]
fn the_summary_events_and_trace_have_their_documented_names() {
    let home = Home::new();
    home.write("walk.csv", walk());
    home.write("settings.toml", "[locomotion]\nsource = 'treadmill'\n[walk]\nnonsense = 1");
    let run = home.run("replay walk.csv --json --events events.jsonl --trace trace.csv");
    let summary = run.json();
    assert_eq!(run.stderr, "", "the player's settings are not even read");
    let keys: Vec<_> = summary.as_object().unwrap().keys().collect();
    assert_eq!(
        keys,
        [
            "outcome",
            "seconds",
            "feet",
            "health",
            "sightings",
            "kills",
            "rank",
            "goals",
            "state_hash",
            "events"
        ]
    );
    assert_eq!(
        (&summary["outcome"], &summary["seconds"], &summary["events"]["jump"]),
        (&json!("unfinished"), &json!(4.0), &json!(1))
    );
    assert!(home.read("events.jsonl").contains("{\"t\":2.0,\"event\":\"jump\",\"speed\":4.5}\n"));

    let trace = home.read("trace.csv");
    assert!(trace.starts_with("t,feet_x,feet_y,feet_z,head_x,head_y,head_z,yaw,"));
    assert!(
        trace
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("0.000000,0.00000,0.00000,0.00000,0.00000,1.70000,0.00000,0.00000,")
    );
    assert_eq!(trace.lines().count(), 1 + 361);
}

#[test]
fn a_failed_expectation_is_status_1_and_still_prints_the_one_summary() {
    let home = Home::new();
    home.write("walk.csv", walk());
    let run = home.run("replay walk.csv --expect won --json");
    run.assert_ends(1, &["walk.csv: the outcome is unfinished, not won"]);
    assert_eq!(serde_json::from_str::<Value>(&run.stdout).unwrap()["outcome"], "unfinished");
}

#[test]
fn a_recording_cut_short_plays_up_to_the_cut() {
    let home = Home::new();
    let whole = home.json("pilot --record run.ocr")["seconds"].as_f64().unwrap();
    let bytes = std::fs::read(home.path("run.ocr")).unwrap();
    std::fs::write(home.path("cut.ocr"), &bytes[..bytes.len() * 2 / 3]).unwrap();
    let run = home.run("replay cut.ocr --json");
    run.assert_ends(0, &["warning: cut.ocr: byte", "cut short"]);
    assert!((10.0..whole - 5.0).contains(&run.json()["seconds"].as_f64().unwrap()));
}

/// A recording's chunks, after its 12 bytes of signature and version.
fn chunks(mut bytes: &[u8]) -> Vec<&[u8]> {
    bytes = &bytes[12..];
    std::iter::from_fn(|| bytes.split_off(..8 + u32::from_le_bytes(*bytes.first_chunk()?) as usize))
        .collect()
}

#[test]
fn a_replay_that_differs_from_its_own_builds_recording_fails_at_the_first_such_step() {
    let home = Home::new();
    home.write("walk.csv", walk());
    let [slow, fast] = ["2.5", "2.6"].map(|speed| {
        home.json(&format!("replay walk.csv --record run.ocr --set walk.speed={speed}"));
        std::fs::read(home.path("run.ocr")).unwrap()
    });
    // The header and a second of one run, then the rest of the other.
    let spliced = [&[&slow[..12]], &chunks(&slow)[..3], &chunks(&fast)[3..]].concat().concat();
    std::fs::write(home.path("spliced.ocr"), spliced).unwrap();
    home.run("replay spliced.ocr")
        .assert_ends(1, &["spliced.ocr: step 90 (1.000 s): the replay does not match"]);
}

#[test]
fn version_1_of_each_stored_format_still_wins() {
    let home = Home::new();
    for arguments in [
        vec![sample("recording-v1.ocr")],
        vec![sample("together-v1.ocr")],
        vec![sample("poses-v1.csv"), "--level".into(), sample("level-v1.gltf")],
    ] {
        let run = Finished::of(home.command("replay --expect won --json").args(arguments));
        assert_eq!(run.json()["events"]["gate_open"], 1);
        assert!(
            run.stderr.lines().all(|line| line.contains("which another build made")),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn another_builds_recording_that_parts_ways_is_only_a_warning() {
    let run = Finished::of(Home::new().command("replay").arg(sample("recording-v1-parting.ocr")));
    run.assert_ends(0, &["warning: ", ": step ", "parts ways"]);
}

#[test]
fn a_profile_has_each_step_and_a_full_disk_costs_only_the_profile() {
    let home = Home::new();
    home.write("walk.csv", walk());
    let summary = home.json("replay walk.csv --profile spans.json");
    let spans: Vec<Value> = serde_json::from_str(&home.read("spans.json")).unwrap();
    assert_eq!(spans.iter().filter(|it| it["name"] == "game" && it["ph"] == "B").count(), 361);
    home.run("replay walk.csv --profile walk.csv").assert_ends(1, &["would destroy"]);
    let full = home.run("replay walk.csv --json --profile /dev/full");
    full.assert_ends(0, &["warning: /dev/full: cannot write it"]);
    assert_eq!(full.json(), summary);
    home.run("replay walk.csv --profile no/spans.json").assert_ends(1, &["no/spans.json: cannot"]);
}
