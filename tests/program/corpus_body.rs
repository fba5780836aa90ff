//! The body against motion capture, from the folder that `OUTCAST_CORPUS` names.

use std::path::Path;

use glam::Vec3;

use crate::corpus::files;
use crate::support::{Finished, Home, gltf};

const ARMS_AND_KNEES: [&str; 6] =
    ["left_shoulder", "right_shoulder", "left_elbow", "right_elbow", "left_knee", "right_knee"];
const THE_REST: [&str; 3] = ["pelvis", "left_ankle", "right_ankle"];

struct Table {
    names: Vec<String>,
    rows: Vec<Vec<f32>>,
}

impl Table {
    fn of(text: &str) -> Self {
        let mut lines = text.lines().map(|line| line.split(','));
        let names = lines.next().unwrap().map(str::to_owned).collect();
        Self {
            names,
            rows: lines.map(|cells| cells.map(|cell| cell.parse().unwrap()).collect()).collect(),
        }
    }

    fn points(&self, joint: &str) -> Vec<Vec3> {
        let column = self.names.iter().position(|name| *name == format!("{joint}_x")).unwrap();
        self.rows.iter().map(|row| Vec3::from_slice(&row[column..])).collect()
    }
}

fn trace(file: &Path, options: &str) -> Table {
    let home = Home::new();
    home.write("yard.gltf", gltf::yard([]));
    Finished::of(
        home.command(&format!("replay --json --level yard.gltf --trace trace.csv {options}"))
            .arg(file),
    )
    .json();
    Table::of(&home.read("trace.csv"))
}

/// Each clip's name, and its trace and true joints.
fn clips(options: &str) -> Vec<(String, Table, Table)> {
    let index =
        files("body", &["csv"]).into_iter().find(|file| file.ends_with("index.csv")).unwrap();
    let text = std::fs::read_to_string(&index).unwrap();
    let clips = text.lines().skip(1).flat_map(|line| line.split_once(',')).map(|(name, height)| {
        let truth =
            std::fs::read_to_string(index.with_file_name(format!("{name}.joints.csv"))).unwrap();
        let options = format!("--set player.eye_height={height} {options}");
        (
            name.to_owned(),
            trace(&index.with_file_name(format!("{name}.csv")), &options),
            Table::of(&truth),
        )
    });
    clips.collect()
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

#[test]
#[ignore = "needs OUTCAST_CORPUS"]
fn joints_are_within_nine_and_a_half_centimetres_from_three_points_and_four_and_a_half_from_six() {
    let all = [&ARMS_AND_KNEES[..], &THE_REST].concat();
    for (trackers, joints, limit) in [(false, &all[..], 0.095), (true, &ARMS_AND_KNEES, 0.045)] {
        let clips = clips(&format!("--set body.trackers={trackers}"));
        let error = mean(clips.iter().map(|(_, trace, truth)| {
            mean(joints.iter().map(|joint| {
                let found = trace.points(joint);
                let step = |row: &Vec<f32>| {
                    (((row[0] - truth.rows[0][0]) * 90.0).round() as usize).min(found.len() - 1)
                };
                mean(
                    truth
                        .rows
                        .iter()
                        .zip(truth.points(joint))
                        .map(|(row, point)| point.distance(found[step(row)])),
                )
            }))
        }));
        println!("trackers {trackers}: {:.2} cm", 100.0 * error);
        assert!(error <= limit, "{error}");
    }
}

#[test]
#[ignore = "needs OUTCAST_CORPUS"]
fn planted_feet_do_not_slide() {
    for (name, trace, _) in clips("--set body.trackers=false") {
        for ankles in ["left_ankle", "right_ankle"].map(|joint| trace.points(joint)) {
            let lowest = ankles.iter().map(|ankle| ankle.y).fold(f32::MAX, f32::min);
            let planted =
                ankles.array_windows().filter(|[from, to]| from.y.max(to.y) < lowest + 0.02);
            let speeds: Vec<_> =
                planted.map(|[from, to]| (to - from).with_y(0.0).length() * 90.0).collect();
            assert!(
                speeds.len() > ankles.len() / 5 && speeds.iter().all(|&speed| speed < 0.02),
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "needs OUTCAST_CORPUS"]
fn jogging_and_raising_the_knees_walk_forward_and_other_exercise_does_not() {
    let [marched, stood] = ["walk_in_place", "stick"]
        .map(|source| clips(&format!("--set locomotion.source={source}")));
    for ((name, marched, _), (_, stood, _)) in marched.into_iter().zip(stood) {
        let gained = marched.points("feet").pop().unwrap() - stood.points("feet").pop().unwrap();
        println!("{name}: {gained:.2}");
        let is_marching = name.contains("jog") || name.contains("knee");
        assert!(
            if is_marching { gained.z < -2.0 } else { gained.length() < 0.3 },
            "{name}: {gained}"
        );
    }
}

#[test]
#[ignore = "needs OUTCAST_CORPUS"]
fn no_joint_flips_in_real_play() {
    for file in files("poses", &["csv"]) {
        let trace = trace(&file, "");
        let moves = |joint: &str| {
            trace
                .points(joint)
                .array_windows()
                .map(|[from, to]| from.distance(*to))
                .collect::<Vec<_>>()
        };
        for side in ["left", "right"] {
            let (head, wrist) = (moves("head"), moves(&format!("{side}_wrist")));
            for joint in ["shoulder", "elbow", "knee"] {
                // The first steps are those in which tracking begins.
                let excess = moves(&format!("{side}_{joint}"))
                    .into_iter()
                    .enumerate()
                    .skip(3)
                    .map(|(step, moved)| moved - head[step].max(wrist[step]));
                let worst = excess.fold(0.0, f32::max);
                assert!(worst < 0.1, "{file:?}: {side} {joint} by {worst}");
            }
        }
    }
}
