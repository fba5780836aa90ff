//! `outcast host` and `outcast join`: separate processes, over real sockets.

use std::fs::File;
use std::time::{Duration, Instant};

use glam::{Quat, Vec3};
use serde_json::{Value, json};

use crate::support::desk::{Desk, Person};
use crate::support::gltf::{empty, yard};
use crate::support::live::{Live, Process, assert_replays_alike};
use crate::support::monado::{Feeder, HEAD, LEFT, STICK, within_runtime};
use crate::support::network::{drawing_within_network, far_away, start_relay, within_network};
use crate::support::{Finished, HEAD_COLUMNS, Home, boards};

const PATIENCE: Duration = Duration::from_secs(400);
const CO_OP: &str = "--level depot --set game.difficulty=easy";
/// Three such rounds, each with a fuse burning after it, are over within that patience.
const VERSUS: &str = "--level vault --set versus.rounds_to_win=2 --set versus.break_seconds=1 \
    --set versus.round_seconds=60";

/// A headless player, with a folder of its own.
struct Peer {
    home: Home,
    process: Process,
}

fn until<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        match found() {
            Some(found) => return found,
            None => assert!(began.elapsed() < PATIENCE, "never: {what}"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn code_in(home: &Home) -> String {
    until("there is a code", || Some(home.read("code")).filter(|code| !code.is_empty()))
}

/// With a bomb and its site before the spawn, and an exit 6 m ahead.
fn small_level() -> Value {
    yard([
        empty("Bomb", [3.0, 1.0, -1.0], json!({"entity": "bomb"})),
        empty("Site", [5.0, 1.3, -3.0], json!({"entity": "bomb_site"})),
        empty("Exit", [0.0, 0.0, -6.0], json!({"entity": "exit"})),
        empty("Mission", [0.0; 3], json!({"entity": "mission", "fuse": 300})),
    ])
}

impl Peer {
    fn start(words: &str) -> Self {
        let home = Home::new();
        home.write("small.gltf", small_level());
        home.write("walk.csv", format!("{HEAD_COLUMNS},move_y\n0,0,1.7,0,0,0,0,1,1\n1,0,1.7,0,0,0,0,1,0\n2,0,1.7,0,0,0,0,1,0"));
        let [out, err] = ["out", "err"].map(|name| File::create(home.path(name)).unwrap());
        let mut command = home.command(&format!("{words} --headless --json"));
        Self { process: Process(command.stdout(out).stderr(err).spawn().unwrap()), home }
    }

    fn host(words: &str) -> (Self, String) {
        let host = Self::start(&format!("host --code-file code --record run.ocr {words}"));
        let code = code_in(&host.home);
        (host, code)
    }

    fn end(&mut self) -> Finished {
        let status = until("it ends", || self.process.0.try_wait().unwrap()).code();
        Finished { status, stdout: self.home.read("out"), stderr: self.home.read("err") }
    }

    fn stop(&mut self) -> Value {
        crate::support::live::signal("INT", self.process.0.id());
        self.end().json()
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Four pilots, on one network or far apart. Returns the host's summary, once all have agreed.
fn play_to_the_end(game: &str, port: u16, is_rough: bool) -> Value {
    let (mut host, code) = Peer::host(&format!("{game} --pilot --players 4 --port {port}"));
    let join = || Peer::start(&format!("join {code} --pilot"));
    let guests = [1, 2, 3].map(|seed| if is_rough { far_away(port, seed, join) } else { join() });
    let (summaries, summary) = (guests.map(|mut guest| guest.end().json()), host.end().json());
    for guest in summaries {
        eprintln!("{game}: {} in {} s", guest["network"], guest["seconds"]);
        assert_eq!(
            [&guest["outcome"], &guest["versus"]],
            [&summary["outcome"], &summary["versus"]]
        );
        assert!(!is_rough || number(&guest["network"]["round_trip_ms"]) > 120.0, "{guest}");
    }
    assert_eq!(summary["events"]["join"], 4, "nobody was dropped: {}", host.home.read("err"));
    let replayed = host.home.json("replay run.ocr");
    assert_eq!(
        [&replayed["events"], &replayed["versus"]],
        [&summary["events"], &summary["versus"]]
    );
    assert_eq!(replayed["state_hash"], summary["state_hash"]);
    summary
}

fn win_a_mission_and_finish_a_match(is_rough: bool) {
    std::thread::scope(|scope| {
        scope.spawn(|| assert_eq!(play_to_the_end(CO_OP, 7001, is_rough)["outcome"], "won"));
        let versus = &play_to_the_end(VERSUS, 7002, is_rough)["versus"];
        assert_eq!(versus["scores"][versus["winner"].as_u64().unwrap() as usize], 2);
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn four_pilots_win_a_mission_and_finish_a_match() {
    within_network(|| win_a_mission_and_finish_a_match(false));
}

#[test]
#[ignore = "needs a network namespace"]
fn four_pilots_win_a_mission_and_finish_a_match_at_150_ms_with_jitter_and_loss() {
    within_network(|| win_a_mission_and_finish_a_match(true));
}

#[test]
#[ignore = "needs a network namespace"]
fn a_guest_far_away_walks_and_climbs_exactly_as_it_would_alone() {
    within_network(|| {
        let (mut host, code) = Peer::host("--level training --port 7000");
        host.home.json("pilot --record alone.ocr");
        host.home.run("export alone.ocr alone.csv").assert_ends(0, &[]);
        let table = host.home.read("alone.csv");
        let is_early =
            |row: &&str| !row.split(',').next().unwrap().parse().is_ok_and(|t: f32| t > 24.0);
        host.home.write("start.csv", table.lines().filter(is_early).collect::<Vec<_>>().join("\n"));
        let alone = host.home.json("replay start.csv");
        assert!(number(&alone["events"]["climb_grab"]) > 4.0 && number(&alone["feet"][1]) > 6.0);

        let start = || {
            let mut command =
                host.home.command(&format!("join {code} --headless --input start.csv --json"));
            Process(command.stdout(File::create(host.home.path("guest")).unwrap()).spawn().unwrap())
        };
        assert!(far_away(7000, 1, start).0.wait().unwrap().success());
        let guest: Value = serde_json::from_str(&host.home.read("guest")).unwrap();
        eprintln!("{}", guest["network"]);
        assert!(number(&guest["network"]["round_trip_ms"]) > 120.0);
        assert!(number(&guest["network"]["corrections"]) > 300.0);
        assert!(number(&guest["network"]["correction_p99_metres"]) < 0.02);
        assert_eq!([&guest["feet"], &host.stop()["players"][1]["feet"]], [&alone["feet"]; 2]);
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn a_relay_of_ones_own_carries_a_game_but_only_for_those_who_ask_for_one() {
    within_network(|| {
        let relay = start_relay();
        let (mut host, code) =
            Peer::host(&format!("--level small.gltf --relay {relay} --relay-only"));
        let join = |more: &str| {
            Peer::start(&format!("join {code} --level small.gltf --input walk.csv {more}"))
        };
        join("--relay-only").end().assert_ends(1, &["would learn your address", "--relay"]);
        let (mut unasked, mut guest) = (join(""), join(&format!("--relay-only --relay {relay}")));
        let guest = guest.end().json();
        assert_eq!(guest["network"]["is_relayed"], true);
        assert!(number(&guest["feet"][2]) < -2.0);
        unasked.end().assert_ends(1, &["does not answer", "across the internet"]);
        assert_eq!(host.stop()["events"]["join"], 2);
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn a_wrong_code_or_level_is_refused_and_a_guest_is_told_when_the_host_leaves() {
    within_network(|| {
        let (mut host, code) = Peer::host("--level small.gltf");
        let join = |words: String| Peer::start(&format!("join {words}")).end();
        join(code[1..].to_owned()).assert_ends(1, &["not a join code", "copy the whole"]);

        // The host's identity and address are no secret, so a stranger may have all but the rest.
        let mut bytes =
            data_encoding::BASE32_NOPAD.decode(code.trim().to_uppercase().as_bytes()).unwrap();
        bytes.truncate(bytes.len() - 3);
        bytes[0] ^= 1;
        bytes.extend(&xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes()[..3]);
        let guess = data_encoding::BASE32_NOPAD.encode(&bytes);
        join(format!("{guess} --level small.gltf")).assert_ends(1, &["refused that code"]);

        join(format!("{code} --level depot")).assert_ends(1, &["another level, `small.gltf`"]);
        join(code.clone()).assert_ends(1, &["a level that you lack", "--level FILE"]);
        let mut guest = Peer::start(&format!(
            "join {code} --level small.gltf --events events --name \u{1b}[2J한글"
        ));
        until("it is in", || guest.home.read("events").contains("join").then_some(()));
        let summary = host.stop();
        guest.end().assert_ends(0, &["the host has left"]);
        assert_eq!(
            (&summary["events"]["join"], &summary["players"][1]["name"]),
            (&json!(2), &json!("[2J한글"))
        );
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn a_guest_that_is_cut_off_gets_its_place_back_by_itself() {
    within_network(|| {
        let (mut host, code) = Peer::host("--level small.gltf --events events");
        let mut guest =
            Peer::start(&format!("join {code} --level small.gltf --input walk.csv --seconds 300"));
        let has_seen = |name: &str, count| {
            (host.home.read("events").matches(name).count() >= count).then_some(())
        };
        until("it walks", || has_seen("footstep", 2));
        std::thread::sleep(Duration::from_secs(1));
        crate::support::live::signal("STOP", guest.process.0.id());
        until("the host gives it up", || has_seen("leave", 1));
        crate::support::live::signal("CONT", guest.process.0.id());
        until("it is back", || guest.home.read("err").contains("Connected again").then_some(()));
        assert!(number(&guest.stop()["feet"][2]) < -2.0);
        assert_eq!(host.stop()["events"]["join"], 3);
    });
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn a_host_in_a_headset_a_guest_in_a_window_and_two_pilots_win_together() {
    within_runtime(&["XR_RUNTIME_SCALE=6", "U_PACING_APP_USE_MIN_FRAME_PERIOD=1"], || {
        let (home, guests_home, mut feeder) = (Home::new(), Home::new(), Feeder::connect());
        home.write("small.gltf", small_level());
        guests_home.write("levels/small.gltf", small_level());
        feeder.place(HEAD, Vec3::Y * 1.6, Quat::IDENTITY);
        let words = "host --level small.gltf --code-file code --set desktop.width=160 --set desktop.height=160";
        let mut host = Live::start(&home, &mut home.command(words));
        let (code, desk) = (code_in(&home), Desk::new());
        let join = &mut desk.command(&guests_home, &format!("join {code}"));
        let mut guest = Person { desk: &desk, live: Live::unrecorded(&guests_home, join) };
        desk.focus();
        guest.walk_to(0.0, -6.0, 0.3);
        let pilots =
            [(); 2].map(|()| Peer::start(&format!("join {code} --level small.gltf --pilot")));
        host.until("a pilot arms the bomb", |live| live.count("bomb_armed") == 1);
        host.wait(4.0);
        assert_eq!(host.count("won"), 0, "the host is not out yet");
        feeder.set(LEFT + STICK, &[0.0, 0.6]);
        guest.live.until("it is won", |live| live.count("won") == 1);
        assert_eq!(pilots.map(|mut pilot| pilot.end().json()["outcome"].take()), ["won"; 2]);

        let (status, log) = host.interrupt();
        assert!(status == Some(0) && log.contains("session FOCUSED"), "{log}");
        assert_eq!(assert_replays_alike(&home, &log)["players"].as_array().unwrap().len(), 4);
        guest.live.until("it is back at the title, and is told why", |_| {
            let log = guests_home.read("log");
            log.contains("the host has left") && log.contains("playing title")
        });
    });
}

#[test]
#[ignore = "needs Xvfb, a GPU and a network namespace"]
fn the_menus_host_pass_the_code_on_join_begin_a_match_and_remove_a_guest() {
    drawing_within_network(|| {
        let (desk, homes) = (Desk::new(), [(); 2].map(|()| Home::new()));
        let choose = |person: &mut Person<'_>, board, places: &[[f32; 2]]| {
            let window = format!(
                "search --sync --onlyvisible --all --pid {} --name ^Outcast",
                person.live.id()
            );
            desk.xdotool(&format!("{window} windowraise windowfocus --sync"));
            for &place in places {
                person.live.wait(0.3);
                person.choose(board, place);
            }
            person.live.wait(0.3);
        };
        let [together, host_it, copy, join, versus] =
            [[73.0, 47.0], [27.0, 26.0], [79.0, 7.0], [73.0, 26.0], [73.0, 55.0]];
        let mut host = Person::sit_down(&desk, &homes[0], "desktop");
        choose(&mut host, boards::TITLE, &[together, host_it, copy]);
        let mut guest = Person::sit_down(&desk, &homes[1], "desktop");
        choose(&mut guest, boards::TITLE, &[together]);
        guest.choose(boards::TITLE, join);
        host.live.until("the guest is in the lobby", |live| live.count("join") == 2);
        choose(&mut host, boards::TITLE, &[]);
        host.choose(boards::TITLE, versus);
        host.live.until_playing("vault");
        guest.live.until_playing("vault");
        guest.live.until("the match begins", |live| live.count("round_start") == 1);
        host.live.until("the guest, in the background, pauses", |live| live.count("pause") == 1);

        host.act("key Escape", 0.3);
        let [players, remove] = [[73.0, 51.0], [85.0, 26.0]];
        choose(&mut host, [0.0, boards::MENU[1], boards::MENU[2]], &[players, remove]);
        guest
            .live
            .until("it is told", |_| homes[1].read("log").contains("the host has removed you"));
    });
}
