//! Real people's motion, and other exporters' glTF, from the folder that `OUTCAST_CORPUS` names.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::support::gltf::{document, empty};
use crate::support::{Finished, HEAD_COLUMNS, Home, picture, take_the_gpu};

pub fn files(folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
    fn within(folder: &Path) -> Vec<PathBuf> {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { within(&path) } else { vec![path] }).collect()
    }
    let mut files = within(
        &Path::new(&std::env::var_os("OUTCAST_CORPUS").expect("OUTCAST_CORPUS is set"))
            .join(folder),
    );
    files.retain(|path| {
        path.extension().is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
    });
    assert!(!files.is_empty());
    files
}

#[test]
#[ignore = "needs OUTCAST_CORPUS"]
fn real_motion_replays_with_no_jump_no_swipe_no_nan_and_no_fall_through_the_floor() {
    let home = Home::new();
    for file in files("poses", &["csv"]) {
        let run = Finished::of(home.command("replay --json --trace trace.csv").arg(&file));
        assert!(
            run.json()["events"]["jump"].is_null() && run.stderr.is_empty(),
            "{file:?}: {}{}",
            run.stdout,
            run.stderr
        );
        let may_swipe = file.file_name().unwrap().to_string_lossy().starts_with("aframe_");
        assert!(may_swipe || run.json()["events"]["panel_open"].is_null(), "{file:?}");
        for row in home.read("trace.csv").lines().skip(1) {
            let cells: Vec<f32> = row.split(',').map(|cell| cell.parse().unwrap()).collect();
            assert!(
                cells.iter().all(|cell| cell.is_finite()) && cells[2].abs() < 0.001,
                "{file:?}: {row}"
            );
        }
    }
}

/// Looks round the compass, and down, since a bare model may lie anywhere about the start.
fn views(home: &Home, level: &Path) -> impl Iterator<Item = Result<image::RgbImage, Finished>> {
    let gazes = [(0.0f32, -0.3f32), (0.0, -1.3), (2.1, -0.5), (4.2, -0.5)];
    gazes.into_iter().map(move |(yaw, pitch)| {
        let gaze = glam::Quat::from_euler(glam::EulerRot::YXZ, yaw, pitch, 0.0)
            .to_array()
            .map(|part| part.to_string())
            .join(",");
        home.write("look.csv", format!("{HEAD_COLUMNS}\n0,0,1.6,0,0,0,0,1\n0.1,0,1.6,0,{gaze}\n"));
        let small = "--set desktop.width=200 --set desktop.height=160";
        let run = Finished::of(
            home.command(&format!("replay look.csv --screenshot shot.png {small} --level"))
                .arg(level),
        );
        if run.status == Some(0) { Ok(picture::open(&home.path("shot.png"))) } else { Err(run) }
    })
}

#[test]
#[ignore = "needs OUTCAST_CORPUS and Vulkan"]
fn other_exporters_files_load_and_draw_and_draco_is_refused_by_name() {
    let (_turn, home) = (take_the_gpu(), Home::new());
    home.write("sky.gltf", document(vec![empty("Spawn", [0.0; 3], json!({"entity": "spawn"}))]));
    let skies: Vec<_> = views(&home, &home.path("sky.gltf"))
        .map(|view| view.unwrap_or_else(|run| panic!("{}", run.stderr)))
        .collect();
    for file in files("gltf", &["gltf", "glb"]) {
        if file.to_string_lossy().contains("Draco") {
            views(&home, &file)
                .next()
                .unwrap()
                .unwrap_err()
                .assert_ends(1, &["Draco compression", "Compression unticked"]);
            continue;
        }
        let mut changes = views(&home, &file).zip(&skies).map(|(view, sky)| {
            picture::difference(&view.unwrap_or_else(|run| panic!("{}", run.stderr)), sky)
        });
        assert!(changes.any(|change| change > 0.5), "nothing of {file:?} is drawn");
    }
}
