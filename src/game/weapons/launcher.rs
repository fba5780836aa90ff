//! The launcher, whose barrel finds its own angle to where the player points.

use glam::Vec3;
use smallvec::{SmallVec, smallvec};

use super::Wielded;
use super::shells::{Flying, first_thing};
use crate::content::level::{ItemKind, Shell};
use crate::game::event::{EventKind, Log};
use crate::game::{Stage, State};
use crate::input::STEP_SECONDS;
use crate::math::{GRAVITY, Pose, facing};

/// From the pivot to the muzzle: carried, and mounted.
pub const BARRELS: [f32; 2] = [0.45, 0.8];
const FURTHEST_AIM: f32 = 100.0;
/// An arc that ends this near its mark is not blocked.
const ON_THE_MARK: f32 = 0.08;
const ARC_SECONDS: f32 = 3.0 * STEP_SECONDS;
const MOST_SEGMENTS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Clear,
    Blocked,
    OutOfRange,
}

/// A shot as it would go. The preview and the shot both come from here.
pub struct Lob {
    pub direction: Vec3,
    /// From the muzzle to the first thing in the way.
    pub points: SmallVec<[Vec3; MOST_SEGMENTS]>,
    /// Of that thing.
    pub normal: Option<Vec3>,
    pub verdict: Verdict,
}

/// The low and the high direction of a barrel that send a shell through `offset` from its pivot.
/// Out of range, the error is the direction that comes nearest.
///
/// After a time t the shell is `barrel + speed * t` along that direction, less its fall. So the
/// mark, raised by that fall, must lie exactly so far from the pivot.
fn directions(offset: Vec3, barrel: f32, speed: f32) -> Result<[Vec3; 2], Vec3> {
    let raised = |seconds: f32| offset + Vec3::Y * GRAVITY * seconds * seconds / 2.0;
    let is_short = |seconds: f32| raised(seconds).length() > barrel + speed * seconds;
    let is_gaining =
        |seconds: f32| GRAVITY * seconds * raised(seconds).normalize_or_zero().y < speed;
    // The time at which `holds` stops being true, on the way from one time to another.
    let bisect = |mut from: f32, mut to: f32, holds: &dyn Fn(f32) -> bool| {
        for _ in 0..28 {
            let middle = from.midpoint(to);
            *if holds(middle) { &mut from } else { &mut to } = middle;
        }
        to
    };
    let latest = 2.0 * speed / GRAVITY + (2.0 * (offset.length() + barrel) / GRAVITY).sqrt();
    let (best, toward) =
        (bisect(0.0, latest, &is_gaining), |seconds| raised(seconds).normalize_or(Vec3::NEG_Z));
    if is_short(best) {
        return Err(toward(best));
    }
    Ok([bisect(0.0, best, &is_short), bisect(latest, best, &is_short)].map(toward))
}

impl Lob {
    /// The low arc, unless that is blocked and the high one is not.
    pub fn plan(pivot: Vec3, aim: Pose, mounted: bool, state: &State, stage: &Stage) -> Self {
        let (barrel, speed) = (BARRELS[usize::from(mounted)], stage.rules.tuning.launcher.speed);
        let (end, targets) = (aim * (Vec3::NEG_Z * FURTHEST_AIM), &state.fixtures.targets);
        let mark =
            first_thing(aim.position, end, &stage.solids, targets).map_or(end, |(point, _)| point);
        // A shell passes through a guard, so one who is pointed at has it at his feet.
        let pointed_at =
            state.guards.iter().filter(|guard| guard.wound_by(aim.position, mark).is_some());
        let feet = pointed_at
            .map(|guard| guard.legs.feet)
            .min_by(|a, b| a.distance(pivot).total_cmp(&b.distance(pivot)));
        let mark = feet.unwrap_or(mark);
        let trace = |direction: Vec3| {
            let muzzle = stage.solids.reach(pivot, pivot + direction * barrel, 0.01);
            let mut shell =
                Flying { shell: Shell::Noisemaker, position: muzzle, velocity: direction * speed };
            let mut lob = Self {
                direction,
                points: smallvec![muzzle],
                normal: None,
                verdict: Verdict::Blocked,
            };
            while lob.normal.is_none() && lob.points.len() < MOST_SEGMENTS {
                lob.normal = shell.fly(ARC_SECONDS, &stage.solids, targets);
                lob.points.push(shell.position);
            }
            let is_clear = shell.position.distance(mark) <= ON_THE_MARK
                || targets
                    .iter()
                    .any(|target| target.touches(mark) && target.touches(shell.position));
            Self { verdict: if is_clear { Verdict::Clear } else { Verdict::Blocked }, ..lob }
        };
        match directions(mark - pivot, barrel, speed) {
            Err(furthest) => Self { verdict: Verdict::OutOfRange, ..trace(furthest) },
            Ok([low, high]) => match trace(low) {
                low if low.verdict == Verdict::Clear => low,
                low => {
                    Some(trace(high)).filter(|high| high.verdict == Verdict::Clear).unwrap_or(low)
                }
            },
        }
    }
}

impl Wielded {
    fn lob(self, state: &State, stage: &Stage) -> Lob {
        let (launcher, hand) =
            (&state.items[self.item], &state.players[self.player].hands[self.hand]);
        let is_mounted = launcher.kind.is_mounted();
        let pivot = if is_mounted {
            launcher.pose.position
        } else {
            stage.solids.reach(hand.grip.position, launcher.pose.position, 0.01)
        };
        Lob::plan(
            pivot,
            Pose { position: if is_mounted { hand.aim.position } else { pivot }, ..hand.aim },
            is_mounted,
            state,
            stage,
        )
    }

    /// The button chooses the kind of shell. A cannon turns on its mount, and stays as it is left.
    pub(super) fn tend_launcher(
        self,
        by_button: bool,
        state: &mut State,
        stage: &Stage,
        log: &mut Log<'_>,
    ) {
        if state.items[self.item].kind.is_mounted() {
            state.items[self.item].pose.rotation = facing(self.lob(state, stage).direction);
        }
        let launcher = &mut state.items[self.item];
        if let (ItemKind::Launcher { .. }, Some(magazine), true) =
            (launcher.kind, &mut launcher.magazine, by_button)
        {
            magazine.choose_next();
            log.push(
                EventKind::ShellSelect { shell: magazine.chosen, hand: self.hand },
                launcher.pose.position,
            );
        }
    }

    pub(super) fn launch(self, shell: Shell, state: &mut State, stage: &Stage, log: &mut Log<'_>) {
        let Lob { direction, points, .. } = self.lob(state, stage);
        let (position, velocity) = (points[0], direction * stage.rules.tuning.launcher.speed);
        state.shells.flying.push(Flying { shell, position, velocity });
        let (paths, hand) = (vec![points.to_vec()], self.hand);
        log.push(
            EventKind::Shot { weapon: "launcher", paths, hand, ricochet: false, landed: false },
            position,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::pitch_toward;
    use crate::testing::assert_close;

    #[test]
    fn matches_the_worked_angles_and_range() {
        let mark = |distance: f32| Vec3::new(0.0, -1.4, -distance);
        for (barrel, expected) in [(0.0, [14.30, 70.37]), (0.8, [12.07, 71.13])] {
            for (found, expected) in
                directions(mark(15.0), barrel, 15.0).unwrap().into_iter().zip(expected)
            {
                assert_close(pitch_toward(found).to_degrees(), expected, 0.01);
            }
        }
        assert_eq!(
            [24.29, 24.31].map(|distance| directions(mark(distance), 0.0, 15.0).is_ok()),
            [true, false]
        );
    }
}
