//! `outcast host` and `outcast join`: separate processes, over real sockets.

use std::fs::File;
use std::time::Duration;

use glam::{Quat, Vec3};
use serde_json::{Value, json};

use crate::support::desk::{Desk, Person};
use crate::support::live::{Live, Process, assert_replays_alike, signal};
use crate::support::monado::{Feeder, HEAD, LEFT, RIGHT, SQUEEZE, STICK, TRIGGER, within_runtime};
use crate::support::network::{Line, drawing_within_network, start_relay, within_network};
use crate::support::peer::{Peer, code_in, small_level, until};
use crate::support::wearer::{self, click, press, put_on};
use crate::support::{HEAD_COLUMNS, Home, boards};

const CO_OP: &str = "--level depot --set game.difficulty=easy";
/// Three such rounds, each with a fuse burning after it, are over within a test's patience.
const VERSUS: &str = "--level vault --set versus.rounds_to_win=2 --set versus.break_seconds=1 \
    --set versus.round_seconds=60";

// Buttons, by their places on their boards.
const TOGETHER: [f32; 2] = [73.0, 47.0];
const HOST_IT: [f32; 2] = [27.0, 26.0];
const JOIN: [f32; 2] = [73.0, 26.0];
const COPY: [f32; 2] = [79.0, 7.0];
const BEGIN_VERSUS: [f32; 2] = [73.0, 55.0];
const PLAYERS: [f32; 2] = [73.0, 51.0];
const REMOVE: [f32; 2] = [85.0, 26.0];

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Four pilots, on one network or far apart. Returns the host's summary, once all have agreed.
fn play_to_the_end(game: &str, port: u16, is_rough: bool) -> Value {
    let (mut host, code) = Peer::host(&format!("{game} --pilot --players 4 --port {port}"));
    let join = || Peer::start(&format!("join {code} --pilot"));
    let guests =
        [1, 2, 3].map(|seed| if is_rough { Line::to(port, seed).start_afar(join) } else { join() });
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
        assert!(Line::to(7000, 1).start_afar(start).0.wait().unwrap().success());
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
        let relay = format!("http://{}", start_relay());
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
fn the_relay_takes_over_from_a_direct_path_that_dies() {
    within_network(|| {
        let (relay, line) = (start_relay(), Line::to(7000, 1));
        let (mut host, code) = Peer::host(&format!(
            "--level small.gltf --events events --port 7000 --relay http://{relay}"
        ));
        let words = format!("join {code} --level small.gltf --internet");
        let mut guest = line.start_afar_with(relay, || Peer::start(&words));
        until("the game goes by the direct path", || (line.datagrams() > 300).then_some(()));
        line.cut();
        // Longer than a connection outlasts silence.
        std::thread::sleep(Duration::from_secs(10));
        assert_eq!(guest.stop()["network"]["is_relayed"], true);
        assert_eq!(host.stop()["events"]["join"], 2, "{}", guest.home.read("err"));
        assert!(!guest.home.read("err").contains("Connected again"));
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
        signal("STOP", guest.process.0.id());
        until("the host gives it up", || has_seen("leave", 1));
        signal("CONT", guest.process.0.id());
        until("it is back", || guest.home.read("err").contains("Connected again").then_some(()));
        assert!(number(&guest.stop()["feet"][2]) < -2.0);
        assert_eq!(host.stop()["events"]["join"], 3);
    });
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn a_host_in_a_headset_a_guest_in_a_window_and_two_pilots_win_together() {
    within_runtime(wearer::QUICK, || {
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
#[ignore = "needs the OpenXR runtime"]
fn fed_controllers_host_pass_the_code_on_and_remove_a_guest() {
    within_runtime(wearer::QUICK, || {
        let home = Home::new();
        home.write("settings.toml", "");
        let (mut live, mut feeder) = put_on(&home, "--set graphics.shadows=false");
        for place in [TOGETHER, HOST_IT, COPY] {
            click(&mut live, &mut feeder, boards::TITLE, place);
        }
        live.until("it is copied", |_| home.read("log").contains("The code is copied"));
        let code = arboard::Clipboard::new().unwrap().get_text().unwrap();
        let mut guest = Peer::start(&format!("join {code}"));
        live.until("the guest is in the lobby", |live| live.count("join") == 2);
        click(&mut live, &mut feeder, boards::TITLE, REMOVE);
        guest.end().assert_ends(1, &["the host has removed you"]);
        wearer::assert_clean_exit(&live.interrupt());
    });
}

#[test]
#[ignore = "needs the OpenXR runtime"]
fn fed_controllers_join_take_the_bomb_from_the_hosts_hand_and_set_a_marker() {
    within_runtime(wearer::QUICK, || {
        let (home, mut clipboard) = (Home::new(), arboard::Clipboard::new().unwrap());
        let bomb = Vec3::new(0.3, 1.2, -0.5);
        let right = HEAD_COLUMNS[2..].replace("head", "right");
        let row = |t, squeeze| format!("{t},0,1.7,0,0,0,0,1,0.3,1.2,-0.5,0,0,0,1,{squeeze}\n");
        let rows: String = (0..300).map(|t| row(t, t.min(1))).collect();
        let (hosts_home, mut level) = (Home::new(), small_level());
        level["nodes"][2]["translation"] = json!(bomb.to_array());
        hosts_home.write("hold.csv", format!("{HEAD_COLUMNS},{right},right_grip\n{rows}"));
        [&home, &hosts_home].iter().for_each(|home| home.write("levels/near.gltf", &level));
        let words =
            "host --level levels/near.gltf --input hold.csv --code-file code --events events";
        let mut host = Peer::start_in(hosts_home, words);
        clipboard.set_text(code_in(&host.home)).unwrap();

        home.write("settings.toml", "");
        let (mut live, mut feeder) = put_on(&home, "--set graphics.shadows=false");
        for place in [TOGETHER, JOIN] {
            click(&mut live, &mut feeder, boards::TITLE, place);
        }
        live.until("it is in the host's level", |_| home.read("log").contains("near.gltf"));
        live.until_playing("");
        assert!(host.home.read("events").contains("pick_up"), "the host holds the bomb");
        feeder.place(RIGHT, feeder.position(RIGHT), Quat::IDENTITY);
        feeder.reach(RIGHT, bomb - live.row().head + wearer::EYES);
        press(&mut live, &mut feeder, RIGHT + SQUEEZE, &[1.0]);
        live.until("it is handed over", |live| live.count("pick_up") == 1);

        feeder.place(LEFT, feeder.position(LEFT), Quat::from_rotation_x(-0.2));
        [SQUEEZE, TRIGGER].iter().for_each(|it| press(&mut live, &mut feeder, LEFT + it, &[1.0]));
        live.until("it has pointed", |live| live.count("point") == 1);
        let at = &live.events("point")[0]["at"];
        assert!(number(&at[1]).abs() < 0.01 && number(&at[2]) < -1.0, "on the floor ahead: {at}");
        wearer::assert_clean_exit(&live.interrupt());
        let events = &host.stop()["events"];
        assert_eq!([&events["pick_up"], &events["point"]], [2, 1]);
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
        let mut host = Person::sit_down(&desk, &homes[0], "desktop");
        choose(&mut host, boards::TITLE, &[TOGETHER, HOST_IT, COPY]);
        let mut guest = Person::sit_down(&desk, &homes[1], "desktop");
        choose(&mut guest, boards::TITLE, &[TOGETHER]);
        guest.choose(boards::TITLE, JOIN);
        host.live.until("the guest is in the lobby", |live| live.count("join") == 2);
        choose(&mut host, boards::TITLE, &[]);
        host.choose(boards::TITLE, BEGIN_VERSUS);
        host.live.until_playing("vault");
        guest.live.until_playing("vault");
        guest.live.until("the match begins", |live| live.count("round_start") == 1);
        host.live.until("the guest, in the background, pauses", |live| live.count("pause") == 1);

        host.act("key Escape", 0.3);
        choose(&mut host, boards::MENU_ON_A_MONITOR, &[PLAYERS, REMOVE]);
        guest
            .live
            .until("it is told", |_| homes[1].read("log").contains("the host has removed you"));
    });
}
