//! Whatever is wrong or missing, the answer is a message with a cure.

use crate::support::{Finished, HEAD_COLUMNS, Home};

fn home_with_a_table() -> Home {
    let home = Home::new();
    home.write("still.csv", format!("{HEAD_COLUMNS}\n0,0,1.7,0,0,0,0,1\n"));
    home
}

#[track_caller]
fn assert_one_sentence(run: &Finished, words: &[&str]) {
    run.assert_ends(1, words);
    assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
}

#[test]
fn a_broken_file_is_named_with_the_place_in_it() {
    let home = home_with_a_table();
    home.write("word.csv", format!("{HEAD_COLUMNS}\n0,0,tall,0,0,0,0,1\n"));
    home.write("noted.csv", format!("# player.grip = firm\n{}", home.read("still.csv")));
    home.write("broken.gltf", "{\n\"asset\": ");
    home.write("text.ocr", "not a recording");
    home.write("xr-config/mine.toml", "profile = \"/interaction_profiles/htc/vive_controller\"\n[actions]\njump = \"right/a/click\"");
    for (command, message) in [
        ("replay word.csv", "word.csv: line 2: column `head_py`"),
        ("replay noted.csv", "noted.csv: line 1: `player.grip` cannot be `firm`"),
        ("replay missing.csv", "missing.csv: cannot read it"),
        ("replay text.ocr", "text.ocr: byte 0: this is not an Outcast recording"),
        (
            "replay still.csv --level broken.gltf",
            "broken.gltf: this is not valid glTF: EOF while parsing a value at line 2",
        ),
        (
            "desktop --level trainnig",
            "trainnig: there is no such level; give the path of a .glb or .gltf file, or a \
             built-in level: training",
        ),
        ("replay still.csv --trace nowhere/trace.csv", "trace.csv: cannot write it"),
        ("vr", "mine.toml: line 3: this controller has no `right/a/click`"),
    ] {
        assert_one_sentence(&home.run(command), &[message]);
    }
}

#[test]
fn with_json_an_error_is_an_object_too() {
    let run = Home::new().run("replay missing.csv --json");
    assert!(
        serde_json::from_str::<serde_json::Value>(&run.stdout).unwrap()["error"]
            .as_str()
            .unwrap()
            .starts_with("missing.csv")
    );
}

#[test]
fn the_file_being_read_is_never_written_over() {
    let home = home_with_a_table();
    let before = home.read("still.csv");
    for command in ["replay still.csv --trace ./still.csv", "export still.csv still.csv"] {
        assert_one_sentence(&home.run(command), &["would destroy"]);
    }
    assert_eq!(home.read("still.csv"), before);
}

#[test]
fn bad_usage_is_status_2() {
    let home = home_with_a_table();
    for (command, message) in [
        ("fly", "unrecognized subcommand"),
        ("replay", "<FILE>"),
        ("replay still.csv --set player.girp=hold", "`player.grip`"),
        ("replay still.csv --set walk.speed=-1", "from 0.1 to 30"),
        ("vr --seconds nan", "seconds"),
        ("--seconds 1 vr", "before its options"),
    ] {
        home.run(command).assert_ends(2, &[message]);
    }
}

#[test]
fn a_missing_loader_is_one_sentence() {
    let run =
        Finished::of(Home::new().command("vr").env("OUTCAST_OPENXR_LOADER", "no such loader"));
    assert_one_sentence(&run, &["the OpenXR loader is missing; "]);
}

#[test]
#[ignore = "needs the OpenXR loader"]
fn a_missing_runtime_is_one_sentence() {
    let run =
        Finished::of(Home::new().command("vr").env("XR_RUNTIME_JSON", "no such runtime.json"));
    assert_one_sentence(&run, &["no OpenXR runtime is running; start SteamVR"]);
}

#[test]
fn a_missing_gpu_is_one_sentence_and_a_plain_replay_does_not_need_one() {
    let home = home_with_a_table();
    let without_gpu = |words| {
        Finished::of(
            home.command(words)
                .env("VK_DRIVER_FILES", "none.json")
                .env("VK_ICD_FILENAMES", "none.json"),
        )
    };
    assert_one_sentence(
        &without_gpu("replay still.csv --screenshot shot.png"),
        &["no graphics card", "install or update its driver"],
    );
    without_gpu("replay still.csv").assert_ends(0, &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_desktop_is_one_sentence_after_a_word_on_each_bad_setting() {
    let home = Home::new();
    home.write("settings.toml", "[comfort]\nvignette = 'lots'");
    let run =
        Finished::of(home.command("desktop").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"));
    run.assert_ends(
        1,
        &["settings.toml: `comfort.vignette` cannot be `lots`", "error: no window could be opened"],
    );
    assert_eq!(run.stderr.lines().count(), 2);
}
