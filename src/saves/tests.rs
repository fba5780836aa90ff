use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::RngExt;

use super::*;
use crate::content::level::{Level, LevelFile};
use crate::content::rules::Rules;
use crate::game::Game;
use crate::game::event::EventKind;
use crate::game::rank::Rank;
use crate::input::channels::quantise;
use crate::pilot::{Pilot, Route};
use crate::testing::Actor;

fn score(rank: Rank, seconds: f64) -> Score {
    Score { rank, seconds, sightings: 0, kills: 0, goals: vec![("Stay unseen".into(), true)] }
}

fn finished(folder: &Path) -> Vec<String> {
    Saves::open(folder.into()).progress.best.into_keys().collect()
}

#[test]
fn only_a_better_rank_or_a_quicker_run_replaces_the_best_and_two_copies_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [mut saves, mut other] = [(); 2].map(|()| Saves::open(folder.path().join("new")));
    let runs =
        [(Rank::Raider, 90.0), (Rank::Shadow, 300.0), (Rank::Raider, 10.0), (Rank::Shadow, 200.0)];
    let bests = runs.map(|(rank, seconds)| saves.win("depot", &score(rank, seconds), None));
    assert_eq!(bests, [true, true, false, true]);
    other.win("tower", &score(Rank::Raider, 1.0), None);
    let best = Saves::open(folder.path().join("new")).progress.best;
    assert_eq!((&best["depot"], best.len()), (&score(Rank::Shadow, 200.0), 2));
}

#[test]
fn whatever_the_damage_the_file_is_set_aside_and_the_one_before_is_used() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.save");
    let mut saves = Saves::open(folder.path().into());
    ["depot", "tower"].iter().for_each(|name| _ = saves.win(name, &score(Rank::Raider, 1.0), None));
    let sound = std::fs::read(&path).unwrap();
    let mut flipped = sound.clone();
    flipped[sound.len() - 9] ^= 4;
    let wrecks =
        [flipped, sound[..sound.len() - 1].into(), vec![0; 99], vec![], sound[..10].into()];
    for (number, wreck) in (1..).zip(wrecks) {
        std::fs::write(&path, &wreck).unwrap();
        let mut saves = Saves::open(folder.path().into());
        let said = saves.take_faults()[0].to_string();
        let aside = format!("progress.save.damaged-{number}");
        assert!(said.contains("is damaged") && said.contains(&aside), "{said}");
        assert_eq!(saves.progress.best.keys().collect::<Vec<_>>(), ["depot"]);
        saves.win("lab", &score(Rank::Raider, 1.0), None);
        assert_eq!(finished(folder.path()), ["depot", "lab"]);
        assert_eq!(std::fs::read(folder.path().join(aside)).unwrap(), wreck);
    }
}

#[test]
fn a_later_version_or_a_folder_that_cannot_be_made_is_reported_and_nothing_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.save");
    std::fs::write(&path, b"OUTCASTS\x02\0\0\0later").unwrap();
    for (home, words) in [(folder.path(), "update Outcast"), (&path, "cannot write it")] {
        let mut saves = Saves::open(home.into());
        assert!(saves.win("depot", &score(Rank::Raider, 1.0), None));
        assert!(saves.take_faults()[0].to_string().contains(words));
        assert_eq!(saves.progress.best.len(), 1);
    }
    assert_eq!(std::fs::read(&path).unwrap(), b"OUTCASTS\x02\0\0\0later");
}

#[test]
fn killing_the_process_at_a_hundred_random_moments_never_loses_a_finished_mission() {
    const VICTIM: &str = "OUTCAST_TEST_VICTIM";
    if let Some(folder) = std::env::var_os(VICTIM) {
        let mut saves = Saves::open(folder.into());
        let checkpoint = Arc::new(Actor::new(Level::yard()).game.bookmark_at(Default::default()));
        loop {
            let (name, title) = (format!("mission {}", saves.progress.best.len()), String::new());
            let checkpoint = checkpoint.clone();
            saves.mark(Bookmark { level_source: name.clone(), title, seed: 0, checkpoint });
            saves.win(&name, &score(Rank::Raider, 1.0), None);
            println!("\nwon {name}");
        }
    }
    let (folder, mut random) = (tempfile::tempdir().unwrap(), rand_pcg::Pcg32::new(7, 0));
    for _ in 0..100 {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["killing_the_process_at", "--nocapture"])
            .env(VICTIM, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut wins = lines.filter_map(|line| Some(line.strip_prefix("won mission ")?.to_owned()));
        let first = wins.next().unwrap();
        std::thread::sleep(Duration::from_micros(random.random_range(0..20_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let mut saves = Saves::open(folder.path().into());
        assert_eq!(saves.take_faults(), []);
        let last: usize = wins.last().unwrap_or(first).parse().unwrap();
        assert!((0..=last).all(|won| saves.progress.best.contains_key(&format!("mission {won}"))));
    }
}

#[test]
fn from_every_saved_checkpoint_play_goes_on_to_the_same_hashes_as_if_it_had_never_stopped() {
    let folder = tempfile::tempdir().unwrap();
    for route in ["depot-force", "depot-roof"].map(|name| Route::named(name).unwrap()) {
        let level = Arc::new(LevelFile::open(route.level.as_ref()).unwrap().level);
        let mut game = Game::new(level, Rules::default());
        let (mut pilot, mut restored) = (Pilot::new(&game, &route.legs()), Vec::<Game>::new());
        while let Some(frame) = pilot.next(&game).map(|frame| quantise(&frame)) {
            let mut events = Vec::new();
            game.step(&frame, &mut events);
            for other in &mut restored {
                other.step(&frame, &mut Vec::new());
            }
            if events.iter().any(|event| matches!(event.kind, EventKind::Checkpoint { .. })) {
                let (mut saves, checkpoint) =
                    (Saves::open(folder.path().into()), game.checkpoint().unwrap().clone());
                saves.mark(Bookmark {
                    level_source: String::new(),
                    title: String::new(),
                    seed: 0,
                    checkpoint,
                });
                saves.flush();
                let saved = Saves::open(folder.path().into()).bookmarks.remove(0).checkpoint;
                assert!(!Actor::new(Level::yard()).game.resume(saved.clone()));
                assert!(restored.push_mut(game.rewound()).resume(saved));
            }
            let step = game.state.mission.steps;
            if step.is_multiple_of(30) {
                assert!(
                    restored.iter().all(|other| other.state.hash() == game.state.hash()),
                    "{step}"
                );
            }
        }
        assert!(restored.len() >= 2, "{}", route.name);
    }
}

#[test]
fn version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let samples = [
        ("progress.save", &include_bytes!("../../tests/samples/progress-v1.save")[..]),
        ("checkpoints.save", include_bytes!("../../tests/samples/checkpoints-v1.save")),
        (
            &format!("{}.save", ghost_name("training")),
            include_bytes!("../../tests/samples/ghost-v1.save"),
        ),
    ];
    for (name, bytes) in samples {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut saves = Saves::open(folder.path().into());
    assert!(saves.ghost("training").unwrap().at(1.0).is_some());
    assert_eq!(saves.take_faults(), []);
    assert_eq!(saves.progress.best["training"].rank, Rank::Infiltrator);

    let file =
        LevelFile::parse(include_bytes!("../../tests/samples/guards-v1.gltf"), None).unwrap();
    let mut game = Game::new(Arc::new(file.level), Rules::default());
    assert!(game.resume(saves.bookmarks.remove(0).checkpoint));
    assert!(game.state.mission.steps > 0);
}

/// A checksum stops any damage to a file, so this damages what is within it.
#[test]
fn fuzzing_saves() {
    let samples = [
        &include_bytes!("../../tests/samples/progress-v1.save")[..],
        include_bytes!("../../tests/samples/checkpoints-v1.save"),
        include_bytes!("../../tests/samples/ghost-v1.save"),
    ];
    let preamble = &samples[0][..12];
    let unpacked = samples.map(|sample| zstd::decode_all(&sample[preamble.len()..]).unwrap());
    crate::testing::fuzz(&unpacked.each_ref().map(Vec::as_slice), |bytes| {
        let file = [preamble, &zstd::bulk::compress(bytes, 1).unwrap()].concat();
        let ghost = slot::decode::<Ghost>(&file).map(|ghost| _ = ghost.at(1.0));
        let progress = slot::decode::<Progress>(&file).map(drop);
        ghost.or(progress).or(slot::decode::<Vec<Bookmark>>(&file).map(drop))
    });
}

#[test]
fn an_oversized_save_is_reported_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let zeros = zstd::bulk::compress(&vec![0; 1_000_000], 1).unwrap().repeat(5000);
    let (path, bomb) =
        (folder.path().join("progress.save"), [&b"OUTCASTS\x01\0\0\0"[..], &zeros].concat());
    for length in [bomb.len() as u64, 100_000_000] {
        std::fs::write(&path, &bomb).unwrap();
        std::fs::File::options().write(true).open(&path).unwrap().set_len(length).unwrap();
        let faults = Saves::open(folder.path().into()).take_faults();
        assert!(faults[0].to_string().contains("over 64,000,000 bytes"), "{faults:?}");
        assert_eq!(path.metadata().unwrap().len(), length);
    }
}
