use super::*;
use crate::game::BUILD;
use crate::math::Side;
use crate::testing::{Actor, check};

fn record(build: &str) -> (Vec<u8>, Setup, Vec<InputFrame>) {
    let mut actor = Actor::with(
        Level::yard().target("Disc", [0.0, 1.0, -5.0]),
        &[("walk.speed", "3.1"), ("player.grip", "toggle")],
    );
    actor.rate = 72.0;
    actor.stroke(&[Side::Left], [0.1, 0.2, -0.3], 1.0);
    actor.frame.hands.right.grip = None;
    actor.walk([0.3, 1.0], 1.2);
    let stage = &actor.game.stage;
    let setup = Setup {
        start: None,
        level_source: "yard".to_owned(),
        level: stage.level.clone(),
        rules: Rules { seed: u64::MAX, ..stage.rules.clone() },
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut recorder = Recorder::as_build(build, &setup, Some(file.path())).unwrap();
    for (step, frame) in (0..).zip(&actor.inputs) {
        recorder.begin_step(frame, &[]);
        recorder.end_step(step).unwrap();
    }
    recorder.finish().unwrap();
    (std::fs::read(file.path()).unwrap(), setup, actor.inputs)
}

#[test]
fn a_recording_gives_back_exactly_what_was_played() {
    let (bytes, setup, frames) = record("some build");
    let recording = Recording::decode(&bytes).unwrap();
    assert_eq!(recording.hashes, (0..frames.len() as u32).collect::<Vec<_>>());
    assert_eq!(
        (recording.build.as_str(), recording.frames, recording.warnings),
        ("some build", frames, vec![])
    );
    assert_eq!((recording.setup.level, recording.setup.rules), (setup.level, setup.rules));
}

#[test]
fn cut_anywhere_it_plays_up_to_the_cut_and_loses_under_a_second() {
    let (bytes, _, frames) = record(BUILD);
    let mut played = 0;
    for length in (0..bytes.len()).step_by(7).chain([bytes.len() - 1]) {
        let Ok(recording) = Recording::decode(&bytes[..length]) else {
            assert_eq!(played, 0, "only a cut in the header is an error");
            continue;
        };
        played = recording.frames.len();
        assert_eq!(recording.frames, frames[..played]);
        assert!(recording.warnings[0].to_string().contains("cut short"));
    }
    assert!(frames.len() - played < 90);
}

#[test]
fn it_ends_whole_where_any_more_would_be_refused() {
    let ((_, setup, frames), file) = (record(BUILD), tempfile::NamedTempFile::new().unwrap());
    assert!(frames.len() > 2 * STEPS_IN_A_BLOCK);
    let mut recorder = Recorder::new(&setup, Some(file.path())).unwrap();
    recorder.blocks_written = MOST_BLOCKS - 1;
    for frame in &frames {
        recorder.begin_step(frame, &[]);
        recorder.end_step(0).unwrap();
    }
    recorder.finish().unwrap();
    let recording = Recording::decode(&std::fs::read(file.path()).unwrap()).unwrap();
    assert_eq!(recording.frames, frames[..STEPS_IN_A_BLOCK]);
    assert_eq!(recording.warnings, []);
}

#[test]
fn a_later_format_asks_for_an_update() {
    let (mut bytes, ..) = record(BUILD);
    bytes[8] = 2;
    assert!(Recording::decode(&bytes).err().unwrap().to_string().ends_with("update Outcast."));
}

#[test]
fn channels_that_a_file_lacks_or_adds_do_no_harm() {
    let block = Block {
        changes: vec![vec![7, 0], vec![50_000, -100_000]],
        hashes: vec![0, 0],
        turns: Vec::new(),
        is_last: true,
    };
    let move_x = channels::names().iter().position(|name| name == "move_x");
    let frames = block.frames(&[None, move_x]).unwrap();
    assert_eq!(
        frames,
        [0.5, -0.5].map(|x| InputFrame { walk: glam::Vec2::X * x, ..InputFrame::idle() })
    );
}

#[test]
fn a_changed_byte_is_named_or_changes_nothing() {
    let (whole, _, frames) = record(BUILD);
    check(300, (0..whole.len(), 1u8..), |(place, flip)| {
        let mut bytes = whole.clone();
        bytes[place] ^= flip;
        match Recording::decode(&bytes) {
            Err(fault) => assert!(fault.to_string().starts_with("byte ")),
            Ok(recording) => assert_eq!(recording.frames, frames),
        }
    });
}

/// A checksum stops any damage to a file, so this damages what is within its chunks.
#[test]
fn fuzzing_recordings() {
    const BETWEEN: &[u8] = b"<chunk>";
    let (whole, ..) = record(BUILD);
    let (mut rest, mut unpacked) = (&whole[chunks::preamble().len()..], Vec::new());
    while let Some((&[a, b, c, d, ..], after)) = rest.split_first_chunk::<8>() {
        let frame;
        (frame, rest) = after.split_at(u32::from_le_bytes([a, b, c, d]) as usize);
        unpacked.push(zstd::decode_all(frame).unwrap());
    }
    let pack = |mut rest: &[u8]| {
        let mut file = chunks::preamble();
        while !rest.is_empty() {
            let end =
                rest.windows(BETWEEN.len()).position(|it| it == BETWEEN).unwrap_or(rest.len());
            let frame = zstd::bulk::compress(&rest[..end], 1).unwrap();
            file.extend([frame.len() as u32, !(frame.len() as u32)].map(u32::to_le_bytes).concat());
            file.extend(frame);
            rest = rest.get(end + BETWEEN.len()..).unwrap_or_default();
        }
        file
    };
    crate::testing::fuzz(&[&unpacked.join(BETWEEN)], |bytes| {
        Recording::decode(&pack(bytes)).map(|Recording { setup, frames, .. }| {
            let mut game = crate::game::Game::new(setup.level, setup.rules);
            frames.iter().for_each(|frame| game.step(frame, &mut Vec::new()));
        })
    });
}
