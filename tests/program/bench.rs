//! That the benchmark measures, and those of its figures that are counts and not times.

use serde_json::Value;

use crate::support::{Home, take_the_gpu};

fn figure(figures: &Value, pointer: &str) -> f64 {
    figures
        .pointer(pointer)
        .and_then(Value::as_f64)
        .unwrap_or_else(|| panic!("{pointer} in {figures}"))
}

#[test]
#[ignore = "needs Vulkan"]
fn a_firefight_is_measured_by_stage_and_its_steady_frames_allocate_nothing() {
    let (_turn, home) = (take_the_gpu(), Home::new());
    let options = "--only loading,memory,firefight --minutes 1 --frames 4 --plot plot.svg";
    let figures = home.json(&format!("bench {options} --set graphics.render_scale=0.1"));
    let stages = ["input", "game", "view", "encode", "gpu"];
    let stages = stages.map(|stage| format!("/firefight/stages_ms/{stage}/median"));
    for pointer in stages.iter().map(String::as_str).chain([
        "/firefight/draw_calls/worst",
        "/firefight/replay_speed",
        "/firefight/allocations/own/worst",
        "/loading/mission/first_frame_seconds",
        "/memory/mb_by_minute/0",
        "/memory/metres_run",
        "/memory/heap_mb_by_minute/0",
    ]) {
        assert!(figure(&figures, pointer) > 0.0, "{pointer} in {figures}");
    }
    assert!(figure(&figures, "/firefight/allocations/steady_frames") > 500.0);
    assert_eq!(figures["firefight"]["allocations"]["in_steady_frames"], 0);
    assert!(figures["calm"].is_null());
    for title in ["reactor-force: CPU time in 4 of", "reactor-force: GPU time in 4 of"] {
        assert!(home.read("plot.svg").contains(title), "{title}");
    }
}

#[test]
#[ignore = "needs Vulkan"]
fn rooms_out_of_sight_are_not_drawn_and_crowds_and_guests_are_measured() {
    let _turn = take_the_gpu();
    let figures = Home::new().json("bench --only scaling,guests --set graphics.render_scale=0.1");
    let [small, large] = [0, 1].map(|size| &figures["scaling"]["rooms"][size]);
    assert_eq!([&small["count"], &large["count"]], [10, 100]);
    // Two rooms are in sight, and each is 330 boxes.
    for size in [small, large] {
        assert!((1.0..=2.0 * 330.0 * 12.0).contains(&figure(size, "/triangles")), "{size}");
    }
    let (guests, down) = (&figures["guests"], &figures["guests"]["kbit_per_second_down"]);
    assert_eq!([&guests["guards"], &guests["players"], &guests["seconds"]], [25, 4, 60]);
    assert!((1.0..=256.0).contains(&down["worst"].as_f64().unwrap()), "{guests}");
    for (crowd, count) in figures["scaling"]["guards"].as_array().unwrap().iter().zip([32, 320]) {
        let counts = [&crowd["count"], &crowd["fewest_alert"], &crowd["steps"]];
        assert_eq!(counts, [count, count, 5400]);
        assert!(figure(crowd, "/mean_ms") > 0.0);
    }
}
