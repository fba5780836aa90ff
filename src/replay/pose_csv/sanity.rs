//! Catches tables that read well and mean something else: other units, or rows out of order.

use crate::fault::{Fault, Result};
use crate::input::Sample;

const TALLEST_HEAD_METRES: f32 = 10.0;
const TALLEST_HEAD_CENTIMETRES: f32 = 400.0;
const FURTHEST_TRACKER_METRES: f32 = 2.5;
const LONGEST_SECONDS: f64 = 4.0 * 3600.0;
/// Rounded or jittering clocks step back by this much.
const CLOCK_JITTER_SECONDS: f64 = 0.02;
/// Many rows that are all further apart than this are counted in milliseconds.
const WIDEST_USUAL_GAP: f64 = 3.0;
const MANY_ROWS: usize = 30;

/// `lines` says where each sample is. The result is a warning, if there is one.
pub fn check(samples: &[Sample], lines: &[usize]) -> Result<Option<Fault>> {
    let at = |index: usize, column: &str, fault: Fault| {
        fault.at(format!("column `{column}`")).at(format!("line {}", lines[index]))
    };
    let gaps: Vec<f64> = samples.array_windows().map(|[a, b]| b.seconds - a.seconds).collect();
    if let Some(index) = gaps.iter().position(|&gap| gap < -CLOCK_JITTER_SECONDS) {
        let problem = format!(
            "time goes back from {} to {}",
            samples[index].seconds,
            samples[index + 1].seconds
        );
        return Err(at(index + 1, "t", Fault::new(problem, "sort the rows by time")));
    }
    let wide_gaps = gaps.iter().filter(|&&gap| gap > WIDEST_USUAL_GAP).count();
    if gaps.len() >= MANY_ROWS && 2 * wide_gaps > gaps.len() {
        let fault = Fault::new(
            "these times can only be milliseconds",
            "divide them by 1000, to give seconds",
        );
        return Err(at(1, "t", fault));
    }
    if let Some(index) =
        samples.iter().position(|sample| sample.seconds - samples[0].seconds > LONGEST_SECONDS)
    {
        return Err(at(
            index,
            "t",
            Fault::new("the replay would last over 4 hours", "give times in seconds"),
        ));
    }

    let heights = samples
        .iter()
        .enumerate()
        .filter_map(|(index, sample)| Some((index, sample.frame.head?.position.y)));
    let (tall, usual): (Vec<_>, Vec<_>) =
        heights.partition(|&(_, height)| height > TALLEST_HEAD_METRES);
    if tall.len() > usual.len() {
        let (index, height) = tall[0];
        let (unit, factor) = if height > TALLEST_HEAD_CENTIMETRES {
            ("millimetres", 1000)
        } else {
            ("centimetres", 100)
        };
        let problem = format!("a head height of {height} can only be {unit}");
        return Err(at(
            index,
            "head_py",
            Fault::new(problem, format!("divide positions by {factor}, to give metres")),
        ));
    }
    let never_tracked = Fault::new(
        "the head is never tracked",
        "give it a position in metres and a unit quaternion",
    );
    let stray = || {
        let fault = Fault::new(
            "this tracker is mostly far from the head",
            "give its position in metres, in play space",
        );
        stray_tracker(samples).map(|(index, column)| at(index, column, fault))
    };
    Ok(usual.is_empty().then(|| at(0, "head_py", never_tracked)).or_else(stray))
}

/// The first row in which it is, and its column.
fn stray_tracker(samples: &[Sample]) -> Option<(usize, &'static str)> {
    ["waist_py", "left_foot_py", "right_foot_py"].into_iter().enumerate().find_map(
        |(which, column)| {
            let is_stray = |Sample { frame, .. }: &Sample| {
                let tracker = [frame.waist, frame.feet.left, frame.feet.right][which];
                tracker.zip(frame.head).is_some_and(|(tracker, head)| {
                    tracker.position.distance(head.position) > FURTHEST_TRACKER_METRES
                })
            };
            let is_mostly =
                2 * samples.iter().filter(|sample| is_stray(sample)).count() > samples.len();
            Some((samples.iter().position(is_stray).filter(|_| is_mostly)?, column))
        },
    )
}
