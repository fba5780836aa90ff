//! `outcast level check`, on files as a designer exports them.

use serde_json::{Value, json};

use crate::support::Home;
use crate::support::gltf::{block, document, empty};

/// A floor, a spawn, a bomb, and a site on a pillar whose properties are `pillar`.
fn pillar_level(pillar: Value) -> Value {
    document(vec![
        block("Floor", [-6.0, -0.2, -10.0], [6.0, 0.0, 2.0], json!({"surface": "ground"})),
        empty("Spawn", [0.0; 3], json!({"entity": "spawn"})),
        empty("Bomb", [1.0, 1.0, 0.0], json!({"entity": "bomb"})),
        block("Pillar", [-1.0, 0.0, -7.0], [1.0, 8.0, -5.0], pillar),
        empty("Mast", [0.0, 8.5, -6.0], json!({"entity": "bomb_site"})),
    ])
}

#[test]
fn a_sound_level_passes_with_the_moves_that_it_takes() {
    let home = Home::new();
    home.write("sound.gltf", pillar_level(json!({"surface": "climb"})));
    let finished = home.run("level check sound.gltf");
    finished.assert_ends(0, &[]);
    assert!(finished.stdout.contains("bomb site \"Mast\": walk, climb"), "{}", finished.stdout);
    let report = home.json("level check sound.gltf");
    assert_eq!((&report["ok"], &report["counts"]["sites"]), (&json!(true), &json!(1)));
}

#[test]
fn a_misspelt_hold_fails_and_names_both_it_and_the_site() {
    let home = Home::new();
    home.write("broken.gltf", pillar_level(json!({"surface": "clmib"})));
    let finished = home.run("level check broken.gltf --json");
    finished.assert_ends(1, &["broken.gltf: it has 2 faults"]);
    let report: Value = serde_json::from_str(&finished.stdout).unwrap();
    let faults = [0, 1].map(|index| report["faults"][index].as_str().unwrap());
    assert!(faults[0].starts_with("broken.gltf: object \"Pillar\": unknown surface `clmib`"));
    assert!(faults[1].starts_with("broken.gltf: object \"Mast\": no move reaches this bomb site"));
}

#[test]
fn the_map_marks_a_fault_only_where_there_is_one() {
    let home = Home::new();
    let pixels_of = |surface: &str, colour: [u8; 3]| {
        home.write("level.gltf", pillar_level(json!({"surface": surface})));
        home.run("level check level.gltf --map plans.png");
        let plans = image::open(home.path("plans.png")).unwrap().into_rgb8();
        plans.pixels().filter(|pixel| pixel.0 == colour).count()
    };
    let fault = [255, 48, 72];
    assert_eq!(pixels_of("climb", fault), 0);
    assert!(pixels_of("solid", fault) > 100);
}

#[test]
fn a_missing_level_or_folder_is_named() {
    let home = Home::new();
    let finished = home.run("level check nowhere.glb --json");
    finished.assert_ends(1, &["nowhere.glb"]);
    assert!(serde_json::from_str::<Value>(&finished.stdout).unwrap()["error"].is_string());
    home.write("sound.gltf", pillar_level(json!({"surface": "climb"})));
    home.run("level check sound.gltf --map no/plans.png").assert_ends(1, &["cannot write it"]);
}

#[test]
fn the_starter_passes() {
    let home = Home::new();
    std::fs::copy(
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/starter/starter.glb"),
        home.path("starter.glb"),
    )
    .unwrap();
    assert_eq!(home.json("level check starter.glb")["counts"]["guards"], 1);
}
