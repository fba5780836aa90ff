//! Screenshots, on whatever Vulkan device there is.

use image::RgbImage;
use serde_json::{Value, json};

use crate::support::gltf::block;
use crate::support::picture::{self, BEACON_RED, beacon_level, find_beacon};
use crate::support::{HEAD_COLUMNS, Home, take_the_gpu};

const SMALL: &str = "--set desktop.width=320 --set desktop.height=240 --set \
    desktop.field_of_view=90 --set graphics.render_scale=0.3";

/// The head goes from the spawn to `z` in the first second.
fn shot(level: &Value, z: f32, options: &str) -> RgbImage {
    let (_turn, home) = (take_the_gpu(), Home::new());
    home.write("level.gltf", level);
    home.write("head.csv", format!("{HEAD_COLUMNS}\n0,0,1.7,0,0,0,0,1\n1,0,1.7,{z},0,0,0,1\n"));
    home.json(&format!(
        "replay head.csv --level level.gltf --screenshot shot.png {SMALL} {options}"
    ));
    picture::open(&home.path("shot.png"))
}

#[test]
#[ignore = "needs Vulkan"]
fn a_screenshot_shows_things_where_they_are_at_its_time_with_colour_encoded_once() {
    let level = beacon_level([0.5, 2.0, -2.0], []);
    for (at, distance) in [("--at 0", 2.0), ("--at 1", 1.0), ("", 1.0)] {
        let (place, red) = find_beacon(&shot(&level, -1.0, at)).unwrap();
        let expected = glam::Vec2::new(0.5 * 0.75, -0.3) / distance / 2.0 + 0.5;
        assert!(
            place.distance(expected) < 0.01 && red.abs_diff(BEACON_RED) <= 2,
            "{place} for {expected}, {red}"
        );
    }
}

#[test]
#[ignore = "needs Vulkan"]
fn stereo_gives_two_eyes_that_one_pass_and_two_passes_agree_on() {
    let level = beacon_level([0.0, 1.7, -0.6], []);
    let pairs = ["single_pass", "two_pass"]
        .map(|stereo| shot(&level, 0.0, &format!("--stereo --set graphics.stereo={stereo}")));
    let [left, right] = picture::eyes(&pairs[0]).map(|eye| find_beacon(&eye).unwrap().0);
    assert!((left.x - 0.526).abs() < 0.005 && (right.x - 0.474).abs() < 0.005, "{left} {right}");
    assert!(picture::difference(&pairs[0], &pairs[1]) < 0.1);
}

#[test]
#[ignore = "needs Vulkan"]
fn each_eye_sees_depot_as_in_the_saved_picture() {
    let _turn = take_the_gpu();
    picture::assert_depot_looks_as_saved("");
}

#[test]
#[ignore = "needs Vulkan"]
fn frames_are_numbered_a_fifteenth_of_a_second_apart_and_stop_at_the_end() {
    let (_turn, home) = (take_the_gpu(), Home::new());
    home.write("level.gltf", beacon_level([0.5, 2.0, -2.0], []));
    home.write("head.csv", format!("{HEAD_COLUMNS}\n0,0,1.7,0,0,0,0,1\n1,0,1.7,-1,0,0,0,1\n"));
    let replay = format!("replay head.csv --level level.gltf {SMALL} --screenshot");
    home.json(&format!("{replay} clip.png --at 0.8 --frames 9"));
    home.json(&format!("{replay} last.png --at 1"));
    let [fourth, last] = ["clip-004.png", "last.png"].map(|name| picture::open(&home.path(name)));
    assert!(picture::difference(&fourth, &last) < 0.01 && !home.path("clip-005.png").exists());
}

#[test]
#[ignore = "needs Vulkan"]
fn a_head_pushed_through_a_wall_sees_nothing_beyond_it() {
    let level = beacon_level(
        [0.0, 1.7, -2.0],
        [block("Wall", [-5.0, 0.0, -0.52], [5.0, 3.0, -0.5], json!({}))],
    );
    assert!(shot(&level, -0.3, "").iter().any(|&channel| channel > 100));
    assert!(shot(&level, -0.62, "").iter().all(|&channel| channel == 0));
}

#[test]
#[ignore = "needs Vulkan"]
fn a_mirrored_object_looks_like_an_unmirrored_one() {
    let mut level =
        beacon_level([9.0; 3], [block("Crate", [0.3, 0.0, -3.0], [1.3, 1.0, -2.0], json!({}))]);
    let usual = shot(&level, 0.0, "");
    level["nodes"][3]["scale"] = json!([-1, 1, 1]);
    assert!(picture::difference(&usual, &shot(&level, 0.0, "")) < 0.05);
    level["nodes"][3]["scale"] = json!([0, 0, 0]);
    assert!(picture::difference(&usual, &shot(&level, 0.0, "")) > 0.2, "the crate shows at all");
}

#[test]
#[ignore = "needs Vulkan"]
fn a_lamp_lights_the_floor_and_a_wall_shadows_it() {
    let lamp =
        json!({"translation": [-1, 2, -3], "extensions": {"KHR_lights_punctual": {"light": 0}}});
    let mut level = beacon_level(
        [9.0; 3],
        [lamp, block("Wall", [-0.02, 0.0, -9.0], [0.02, 4.0, -1.0], json!({}))],
    );
    level["extensions"] =
        json!({"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": 5435}]}});
    // A floor that is not `ground` is left grey.
    level["nodes"][0]["extras"] = json!({});
    let either_side = |options| [110, 210].map(|x| shot(&level, 0.0, options).get_pixel(x, 190)[0]);
    let ([lit, shadowed], [_, unshadowed]) =
        (either_side(""), either_side("--set graphics.shadows=false"));
    assert!(lit > 180 && shadowed < 90 && unshadowed > 120, "{lit} {shadowed} {unshadowed}");
}
