use super::*;
use crate::content::level::Level;
use crate::input::Resampler;
use crate::math::Side;
use crate::testing::Actor;

const HEADER: &str = "t,head_px,head_py,head_pz,head_qx,head_qy,head_qz,head_qw";

fn clean() -> String {
    format!("{HEADER},move_y,jump\n0.5,0.1,1.7,0,0,0,0,1,0.5,0\n0.75,0.2,1.6,-0.3,0,0,0,1,1,1\n")
}

fn error(text: &str) -> String {
    PoseCsv::decode(text).unwrap_err().to_string()
}

#[test]
fn the_ways_that_people_save_a_table_change_nothing() {
    let clean = clean();
    let semicolons = clean.replace(',', ";").replace('.', ",");
    let quoted_commas =
        semicolons.lines().map(|line| format!("\"{}\"\n", line.replace(';', "\",\""))).collect();
    let reversed =
        clean.lines().map(|line| line.rsplit(',').collect::<Vec<_>>().join(",") + "\n").collect();
    for variant in [
        clean.to_uppercase(),
        clean.replace(',', " , "),
        format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n")),
        format!("My test, take 2 at t = 0\n\n{clean},,,,\n# the end"),
        format!("Titel;;;\n{semicolons}"),
        clean.replace(',', "\t"),
        clean.replace('\n', ",\n"),
        clean.replace(",1,1,1", ",1,1,TRUE"),
        quoted_commas,
        reversed,
    ] {
        let table = PoseCsv::parse(variant.as_bytes(), Path::new("a.csv")).unwrap();
        assert_eq!(
            (table.samples, table.warnings),
            (PoseCsv::decode(&clean).unwrap().samples, vec![]),
            "{variant}"
        );
    }
}

#[test]
fn empty_nan_and_zero_poses_are_lost_tracking() {
    let table = PoseCsv::decode(&format!(
        "{HEADER}\n0,0,1.7,0,0,0,0,1\n1,,,,,,,\n2,nan,NaN,nan,0,0,0,1\n3,0,1.7,0,0,0,0,0\n"
    ))
    .unwrap();
    assert_eq!(
        table.samples.iter().map(|sample| sample.frame.head.is_some()).collect::<Vec<_>>(),
        [true, false, false, false]
    );
    assert!(table.samples.iter().all(|sample| sample.frame.focused));
}

#[test]
fn an_unknown_column_is_a_warning_with_the_nearest_name() {
    let warnings = PoseCsv::decode(&clean().replace("jump", "jmup")).unwrap().warnings;
    assert_eq!(
        warnings[0].to_string(),
        "line 1: the unknown column `jmup` is ignored; the nearest known one is `jump`."
    );
}

#[test]
fn errors_name_the_line_and_the_column() {
    let row = ",0,1.7,0,0,0,0,1\n";
    let milliseconds: String = (0..50).map(|index| format!("{}{row}", index * 11)).collect();
    for (text, message) in [
        (
            format!("title\n{HEADER}\n\n0{row}\n1,0,tall,0,0,0,0,1\n"),
            "line 6: column `head_py`: `tall` is not a number",
        ),
        (
            format!("{HEADER}\n0,0,170,0,0,0,0,1\n"),
            "line 2: column `head_py`: a head height of 170 can only be centimetres",
        ),
        (format!("{HEADER}\n1{row}0{row}"), "line 3: column `t`: time goes back"),
        (
            format!("{HEADER}\n{milliseconds}"),
            "line 3: column `t`: these times can only be milliseconds",
        ),
        (format!("{HEADER}\n0{row}1e30{row}"), "line 3: column `t`: the replay would last"),
        (format!("{HEADER}\n0,0,1,7,0,0,0,0,1\n"), "line 2: it has 9 cells, and the header 8"),
        (format!("{HEADER}\n0,0,1.7\n"), "line 2: the row ends before `head_pz`"),
        (format!("{HEADER},left_px\n"), "line 1: the column `left_py` is missing"),
        (HEADER.replace("t,", "time,"), "line 1: the column `t` is missing"),
        (HEADER.to_owned(), "line 1: there is no row"),
        (String::new(), "line 1: this is neither"),
    ] {
        assert!(error(&text).starts_with(message), "{}", error(&text));
    }
}

#[test]
fn leading_notes_are_read_even_after_a_spreadsheet_has_padded_them() {
    let table = PoseCsv::decode(&format!(
        "# Seed = 7,,,\n\"# level = a, b.glb\",,\n# just a remark\n{}",
        clean()
    ))
    .unwrap();
    let notes: Vec<_> = table
        .notes
        .iter()
        .map(|note| (note.line, note.key.as_str(), note.value.as_str()))
        .collect();
    assert_eq!(notes, [(1, "seed", "7"), (2, "level", "a, b.glb")]);
}

#[test]
fn written_input_reads_back_as_the_very_same_frames() {
    let mut actor = Actor::new(Level::yard());
    actor.rate = 144.0;
    actor.over(1.0, |frame, done| {
        frame.head.as_mut().unwrap().rotation = crate::math::yaw_pitch(5.0 * done, done);
        frame.jump = !frame.jump;
        frame.hands.left.trigger = done;
    });
    actor.frame.hands.left.grip = None;
    actor.stroke(&[Side::Right], [0.3, 0.1, -0.2], 0.5);

    let mut text = Vec::new();
    write(&mut text, "training", &actor.game.stage.rules, &actor.inputs).unwrap();
    let mut resampler = Resampler::default();
    PoseCsv::parse(&text, Path::new("a.csv"))
        .unwrap()
        .samples
        .into_iter()
        .for_each(|sample| resampler.push(sample));
    let frames: Vec<_> =
        std::iter::from_fn(|| resampler.next_step().or_else(|| resampler.closing_step())).collect();
    assert_eq!(frames, actor.inputs);
}

#[test]
fn a_row_that_begins_with_a_spreadsheets_error_is_not_taken_for_a_comment() {
    for cell in SPREADSHEET_ERRORS {
        assert!(error(&clean().replace("0.75", cell)).starts_with("line 3: column `t`"), "{cell}");
    }
}

#[test]
fn fuzzing_tables() {
    let (sample, spreadsheet) = (include_bytes!("../../../tests/samples/poses-v1.csv"), clean());
    let spreadsheet = spreadsheet.replace(',', ";").replace('.', ",").replace('\n', "\r\n");
    crate::testing::fuzz(&[sample, spreadsheet.as_bytes()], |bytes| {
        PoseCsv::parse(bytes, Path::new("fuzzed.csv")).map(|table| {
            let mut resampler = Resampler::default();
            table.samples.into_iter().for_each(|sample| resampler.push(sample));
            for frame in std::iter::from_fn(|| resampler.next_step()).take(200) {
                assert!(frame.head.is_none_or(|head| head.position.is_finite()));
            }
        })
    });
}
