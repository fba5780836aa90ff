//! What goes wrong around the game ends in recovery or a plain message, and nothing is lost. A lost
//! runtime and controller are in `headset_runtime`.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::support::desk::Desk;
use crate::support::gltf::yard;
use crate::support::live::{Live, assert_replays_alike, signal};
use crate::support::monado::within_runtime;
use crate::support::{Finished, Home, is_root, launched_by, stand_in};

const PLAY: &str = "desktop --level yard.gltf";

fn home() -> Home {
    let home = Home::new();
    home.write("yard.gltf", yard([]));
    home
}

/// The path that follows `words` in what was printed.
#[track_caller]
fn named_after(words: &str, extension: &str, log: &str) -> PathBuf {
    let rest = log.split_once(words).unwrap_or_else(|| panic!("no `{words}` in: {log}")).1;
    rest.split_inclusive(extension).next().unwrap().into()
}

#[track_caller]
fn replay(home: &Home, path: &Path) -> Value {
    let finished = Finished::of(home.command("replay --json").arg(path));
    assert_eq!(finished.stderr, "");
    finished.json()
}

/// With the player's own folder, `disk`, on a file system that only this process has.
fn on_a_disk(options: &str, home: &Home, command: &mut Command) -> Command {
    std::fs::create_dir(home.path("disk")).unwrap();
    let script = format!("mount -t tmpfs -o {options} none disk && exec \"$@\"");
    let user = if is_root() { "--mount" } else { "--map-root-user" };
    command.env("OUTCAST_HOME", home.path("disk")).env("TMPDIR", home.path(""));
    launched_by(&["unshare", user, "--mount", "sh", "-c", &script, "sh"], command)
}

#[test]
#[ignore = "needs Xvfb and a mount namespace"]
fn play_goes_on_when_the_disk_fills_and_the_recording_is_made_whole_once_there_is_room() {
    let (desk, home) = (Desk::new(), home());
    // The disk goes with its last user, so the shell copies the recording out.
    let play = desk.command(&home, &format!("{PLAY} --record disk/run.ocr"));
    let mut copying = launched_by(&["sh", "-c", "\"$@\" && cp disk/run.ocr .", "sh"], &play);
    let mut live = Live::unrecorded(&home, &mut on_a_disk("size=256k", &home, &mut copying));
    let filler = format!("/proc/{}/cwd/disk/filler", live.id());
    assert!(std::fs::write(&filler, vec![1; 1 << 20]).is_err());
    live.until("it is full", |_| home.read("log").contains("run.ocr: cannot write it: No space"));
    live.wait(1.0);
    std::fs::remove_file(filler).unwrap();
    let game = std::fs::read_to_string(format!("/proc/{0}/task/{0}/children", live.id())).unwrap();
    signal("INT", game.trim());
    let (status, log) = live.end();
    assert_eq!((status, log.matches("No space").count()), (Some(0), 1), "{log}");
    assert_replays_alike(&home, &log);
}

#[test]
#[ignore = "needs Xvfb and a mount namespace"]
fn with_a_read_only_folder_it_plays_says_what_is_not_saved_and_saves_a_recording_elsewhere() {
    let (desk, home) = (Desk::new(), home());
    let mut live =
        Live::unrecorded(&home, &mut on_a_disk("ro", &home, &mut desk.command(&home, PLAY)));
    desk.focus();
    desk.xdotool("key F9");
    live.until("it is saved", |_| home.read("log").contains("Saved "));
    let (status, log) = live.interrupt();
    assert_eq!(status, Some(0), "{log}");
    assert!(log.contains("checkpoints.save") && log.contains("Read-only file system"), "{log}");
    assert!(replay(&home, &named_after("Saved ", ".ocr", &log))["seconds"].as_f64() > Some(0.5));
}

#[test]
#[ignore = "needs a mount namespace"]
fn doctor_finds_a_read_only_folder() {
    let home = home();
    let mut doctor = home.command("doctor --seconds 0");
    let report = on_a_disk("ro", &home, doctor.env("XR_RUNTIME_JSON", "none")).output().unwrap();
    assert!(
        String::from_utf8_lossy(&report.stdout).contains("Read-only file system"),
        "{report:?}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_c_keeps_the_place_and_the_recording() {
    let (desk, home) = (Desk::new(), home());
    let (status, log) = Live::start(&home, &mut desk.command(&home, PLAY)).interrupt();
    assert_eq!(status, Some(0), "{log}");
    assert!(home.path("saves/checkpoints.save").exists());
    assert_replays_alike(&home, &log);
}

fn lose_the_gpu(home: &Home, command: &mut Command) {
    std::fs::create_dir(home.path("libraries")).unwrap();
    std::fs::copy(stand_in("failing_vulkan"), home.path("libraries/libvulkan.so.1")).unwrap();
    let live = Live::unrecorded(home, command.env("LD_LIBRARY_PATH", home.path("libraries")));
    home.write("gpu-is-lost", "");
    let (status, log) = live.end();
    assert_eq!(status, Some(1), "{log}");
    assert!(log.contains("error: the graphics card failed") && !log.contains("crashed"), "{log}");
    assert!(home.path("saves/checkpoints.save").exists());
    let summary = replay(home, &named_after("The recording is kept as ", ".ocr", &log));
    assert!(log.contains(summary["state_hash"].as_str().unwrap()), "{log}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lost_gpu_is_one_sentence_with_the_place_and_the_recording_kept() {
    let (desk, home) = (Desk::new(), home());
    lose_the_gpu(&home, &mut desk.command(&home, PLAY));
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn so_is_one_that_is_lost_in_a_headset() {
    within_runtime(&["XR_RUNTIME_VALIDATE=0"], || {
        let home = home();
        lose_the_gpu(&home, &mut home.command("vr --level yard.gltf --set graphics.mirror=false"));
    });
}

#[test]
#[cfg(debug_assertions)]
#[ignore = "needs Xvfb"]
fn a_crash_names_its_log_and_a_recording_that_crashes_at_the_same_step() {
    let (desk, home) = (Desk::new(), home());
    let crash = |command: &mut Command| Finished::of(command.env("OUTCAST_CRASH_AT", "100"));
    let crashed = crash(&mut desk.command(&home, PLAY));
    crashed.assert_ends(101, &["error: Outcast has crashed"]);
    let log = std::fs::read_to_string(named_after("report it with ", ".log", &crashed.stderr));
    assert!(log.unwrap().contains("a crash was asked for at step 100"));
    let recording = named_after(".log and ", ".ocr", &crashed.stderr);
    crash(home.command("replay").arg(recording)).assert_ends(101, &["crash-"]);
}
