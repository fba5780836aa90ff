//! `outcast doctor`, with nothing to find.

use crate::support::{Finished, Home};

#[test]
fn doctor_names_each_fault_with_its_cure_and_prints_one_object() {
    let home = Home::new();
    home.write(
        "settings.toml",
        "[player]\neye_height = 170\n[treadmill]\ndevice = 'kat'\npath = 'Missing.DLL'",
    );
    let run = Finished::of(
        home.command("doctor --json --seconds 0").env("XR_RUNTIME_JSON", home.path("none.json")),
    );
    let report: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    let detail = |name: &str| {
        let check = report["checks"]
            .as_array()
            .unwrap()
            .iter()
            .find(|check| check["name"] == name)
            .unwrap();
        (check["ok"] == true, check["detail"].as_str().unwrap().to_owned())
    };
    for (name, words) in [
        ("settings", "from 0.8 to 2.3"),
        ("runtime", "OpenXR"),
        ("controllers", "runtime"),
        ("treadmill", "Missing.DLL: it cannot be loaded"),
    ] {
        assert!(!detail(name).0 && detail(name).1.contains(words), "{report}");
    }
    assert!(
        ["gpu", "trackers", "sound"].iter().all(|name| !detail(name).1.is_empty())
            && run.status == Some(1)
    );
}
