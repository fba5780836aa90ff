use std::path::Path;
use std::process::Command;

use glam::Vec2;
use image::RgbImage;
use serde_json::{Value, json};

use super::gltf::{block, yard};
use super::{Finished, Home, run_tool};

/// A glow of 0.4 in linear light, encoded as sRGB once, less a little haze.
pub const BEACON_RED: u8 = 169;

/// A yard with a small red cube that glows and reflects nothing.
pub fn beacon_level(at: [f32; 3], more: impl IntoIterator<Item = Value>) -> Value {
    let mut beacon = block(
        "Beacon",
        at.map(|part| part - 0.05),
        at.map(|part| part + 0.05),
        json!({"surface": "decor"}),
    );
    beacon["mesh"] = json!(1);
    let mut level = yard([beacon].into_iter().chain(more));
    let mut glowing = level["meshes"][0].clone();
    glowing["primitives"][0]["material"] = json!(0);
    level["meshes"].as_array_mut().unwrap().push(glowing);
    level["materials"] = json!([{"emissiveFactor": [0.4, 0, 0], "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}}]);
    level
}

pub fn open(path: &Path) -> RgbImage {
    image::open(path).unwrap().into_rgb8()
}

pub fn capture(display: &str, path: &Path) -> RgbImage {
    run_tool(Command::new("import").args(["-display", display, "-window", "root"]).arg(path));
    open(path)
}

pub fn eyes(pair: &RgbImage) -> [RgbImage; 2] {
    let half = pair.width() / 2;
    [0, half].map(|left| image::imageops::crop_imm(pair, left, 0, half, pair.height()).to_image())
}

/// The middle of the beacon, as fractions of the width and height, and its usual red.
pub fn find_beacon(picture: &RgbImage) -> Option<(Vec2, u8)> {
    let mut red: Vec<_> = picture
        .enumerate_pixels()
        .filter(|(_, _, pixel)| pixel[0] > 100 && pixel[1] < 40 && pixel[2] < 40)
        .collect();
    red.sort_by_key(|(_, _, pixel)| pixel[0]);
    let sum: Vec2 = red.iter().map(|&(x, y, _)| Vec2::new(x as f32, y as f32) + 0.5).sum();
    let size = Vec2::new(picture.width() as f32, picture.height() as f32);
    Some((sum / red.len() as f32 / size, red.get(red.len() / 2)?.2[0]))
}

/// The mean difference between two pictures, out of 255.
pub fn difference(a: &RgbImage, b: &RgbImage) -> f32 {
    a.iter().zip(b.iter()).map(|(a, b)| f32::from(a.abs_diff(*b))).sum::<f32>() / a.len() as f32
}

/// Returns the log. `scripts/gallery both-eyes` remakes the picture.
pub fn assert_depot_looks_as_saved(options: &str) -> String {
    /// Out of 255. Drivers filter textures and place samples differently.
    const TOLERANCE: f32 = 2.5;
    let (home, samples) =
        (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"));
    let mut replay = home.command(&format!(
        "replay --verbose --level depot --at 0.1 --stereo --screenshot eyes.png --set graphics.render_scale=0.3 {options}"
    ));
    let log = Finished::of(replay.arg(samples.join("poses-v1.csv"))).stderr;
    let [drawn, saved] =
        [home.path("eyes.png"), samples.join("both-eyes.png")].map(|path| eyes(&open(&path)));
    let [left, right, crossed] =
        [(0, 0), (1, 1), (0, 1)].map(|(a, b)| difference(&drawn[a], &saved[b]));
    println!("off by {left} and {right}; the eyes differ by {crossed}");
    assert!(left.max(right) < TOLERANCE && crossed > 2.0 * TOLERANCE);
    log
}
