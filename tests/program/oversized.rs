//! Whatever is past a limit is refused by name, with no more than 1 GB of memory.

use std::io::Write;
use std::time::{Duration, Instant};

use base64::Engine;
use serde_json::{Value, json};

use crate::support::gltf::{empty, yard};
use crate::support::{Finished, HEAD_COLUMNS, Home, launched_by, sample};

/// Only `scripts/soak` holds it to this: a test must not depend on a machine's speed.
const PATIENCE: Duration = Duration::from_secs(2);

#[track_caller]
fn assert_refused(home: &Home, words: &str, limit: &str) {
    let (began, cap) = (Instant::now(), ["prlimit", "--data=1000000000"]);
    let mut command = launched_by(&cap, &home.command(words));
    let finished = Finished::of(command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"));
    finished.assert_ends(1, &[&format!("it has over {limit}")]);
    let took = began.elapsed();
    assert!(std::env::var_os("OUTCAST_SOAK").is_none() || took < PATIENCE, "{limit}: {took:?}");
    println!("{took:.2?} for {limit}");
}

/// It takes no room on the disk.
fn hollow(home: &Home, name: &str, bytes: u64) {
    home.write(name, "");
    std::fs::File::create(home.path(name)).unwrap().set_len(bytes).unwrap();
}

/// The beginning of a PNG, which is all that says how large it is.
fn image(side: u32) -> Value {
    struct Beginning(Vec<u8>);
    impl Write for Beginning {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0.extend(bytes.iter().take(200usize.saturating_sub(self.0.len())));
            Ok(bytes.len())
        }
        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let (mut png, pixels) = (Beginning(Vec::new()), vec![0; side as usize * side as usize]);
    let encoder = image::codecs::png::PngEncoder::new(&mut png);
    image::ImageEncoder::write_image(encoder, &pixels, side, side, image::ExtendedColorType::L8)
        .unwrap();
    json!({"uri": format!("data:;base64,{}", base64::engine::general_purpose::STANDARD.encode(png.0))})
}

#[test]
fn levels() {
    let home = Home::new();
    let many = |count: usize, node: Value| yard(std::iter::repeat_n(node, count));
    let with = |changes: &[(&str, Value)]| {
        let mut level = yard([]);
        changes.iter().for_each(|(key, value)| level[key] = value.clone());
        level
    };
    let images = |count: usize, side: u32| {
        let textures = (0..count).map(|source| json!({"source": source})).collect();
        with(&[("images", vec![image(side); count].into()), ("textures", textures)])
    };
    let instanced = |accessor: usize, count: usize| {
        let mut level = many(100, json!({"mesh": 0}));
        level["accessors"][accessor]["count"] = count.into();
        level
    };
    let entity = |word: &str| empty("", [0.0; 3], json!({"entity": word}));
    hollow(&home, "part.bin", 100_000_000);
    let part = json!({"byteLength": 100_000_000, "uri": "part.bin"});
    for (level, limit) in [
        (with(&[("buffers", vec![part; 50].into())]).to_string(), "250,000,000 bytes"),
        ("[".repeat(1_000_000), "64 levels of nesting"),
        (format!("{{\"nodes\": [{}", "{},".repeat(10_000_000)), "500,000 JSON lists"),
        (format!("{{\"extras\": [{}", "0,".repeat(10_000_000)), "4,000,000 JSON values"),
        (with(&[("nodes", vec![json!({}); 60_000].into())]).to_string(), "50,000 objects"),
        (many(9, json!({"name": "a".repeat(1_000_000)})).to_string(), "8,000,000 bytes of names"),
        (with(&[("materials", vec![json!({}); 5000].into())]).to_string(), "4,000 materials"),
        (instanced(1, 3_000_000).to_string(), "5,000,000 triangles"),
        (instanced(0, 1_000_000).to_string(), "15,000,000 vertices"),
        (images(1, 8193).to_string(), "8,192 pixels along a side"),
        (images(100, 2048).to_string(), "400,000,000 pixels"),
        (many(501, entity("guard")).to_string(), "500 guards"),
        (many(5000, entity("waypoint")).to_string(), "5,000 entities"),
    ] {
        home.write("level.gltf", level);
        assert_refused(&home, "level check level.gltf", limit);
    }
    hollow(&home, "huge.glb", 1 << 36);
    for name in ["huge.glb", "/dev/zero"] {
        assert_refused(&home, &format!("level check {name}"), "250,000,000 bytes");
    }
}

/// A small frame that unpacks to `megabytes` of zeros.
fn bomb(megabytes: usize) -> Vec<u8> {
    zstd::bulk::compress(&vec![0; 1_000_000], 1).unwrap().repeat(megabytes)
}

#[test]
fn recordings_and_tables() {
    let (home, recording) = (Home::new(), std::fs::read(sample("recording-v1.ocr")).unwrap());
    let chunk = |frame: Vec<u8>| {
        [[frame.len() as u32, !(frame.len() as u32)].map(u32::to_le_bytes).concat(), frame].concat()
    };
    let header_length = u32::from_le_bytes(recording[12..16].try_into().unwrap()) as usize;
    let (preamble, header) = (&recording[..12], &recording[..20 + header_length]);
    for (bytes, limit) in [
        ([preamble, &chunk(bomb(5000))].concat(), "128,000,000 bytes of level"),
        ([header, &chunk(bomb(5000))].concat(), "1,000,000 bytes in half a second"),
        ([header, &chunk(bomb(1)).repeat(90_000)].concat(), "12 hours of play"),
        (format!("{HEAD_COLUMNS}\n{}", "0\n".repeat(10_000_000)).into(), "3,000,000 lines"),
        (format!("{HEAD_COLUMNS}{}", ",a".repeat(10_000_000)).into(), "20,000 bytes in one line"),
    ] {
        std::fs::write(home.path("tape"), bytes).unwrap();
        assert_refused(&home, "replay tape", limit);
    }
    hollow(&home, "huge.ocr", 1 << 36);
    for name in ["huge.ocr", "/dev/zero"] {
        assert_refused(&home, &format!("replay {name}"), "500,000,000 bytes");
    }
}

#[test]
fn settings_and_bindings() {
    for (name, command) in [("settings.toml", "desktop"), ("xr-config/mine.toml", "vr")] {
        let home = Home::new();
        hollow(&home, name, 1 << 36);
        assert_refused(&home, command, "100,000 bytes");
    }
}
