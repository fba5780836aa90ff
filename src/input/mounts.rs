//! Learns how each tracker is strapped on, from one pose: upright, looking ahead, feet side by side.

use glam::Vec3;

use super::InputFrame;
use crate::math::{Pose, pitch_toward};

/// As shares of the height of the eyes: up from the floor, and back from under them.
const PELVIS: Vec3 = Vec3::new(0.0, 0.56, 0.05);
const ANKLE: Vec3 = Vec3::new(0.0, 0.045, 0.05);
/// The pose is taken to be struck once all of these have held for this long.
const STILL_SECONDS: f64 = 1.0;
const STILL_METRES: f32 = 0.04;
const LEVEL_RADIANS: f32 = 0.35;
const UPRIGHT: f32 = 0.85;
/// A tracker that is further than this from its joint is not being worn, or has the wrong role.
const FURTHEST_MOUNT: f32 = 0.4;

/// The waist, the left foot and the right.
#[derive(Default)]
pub struct Mounts {
    tracker_from_joint: [Option<Pose>; 3],
    /// Since when nothing has moved, and where the head and the trackers were then.
    still: Option<(f64, [Option<Vec3>; 4])>,
    /// Whether a tracker is on, and still waits for the pose.
    pub is_waiting: bool,
}

impl Mounts {
    /// Turns the frame's trackers into joints. One that has not been calibrated is left out.
    pub fn fit(&mut self, frame: &mut InputFrame, seconds: f64, eye_height: f32) {
        let raw = [frame.waist, frame.feet.left, frame.feet.right];
        self.is_waiting = raw
            .iter()
            .zip(self.tracker_from_joint)
            .any(|(raw, mount)| raw.is_some() && mount.is_none());
        let places =
            [frame.head, raw[0], raw[1], raw[2]].map(|pose| pose.map(|pose| pose.position));
        let is_unmoved = |(_, then): &(f64, [Option<Vec3>; 4])| {
            then.iter().zip(places).all(|(then, now)| {
                then.zip(now).map_or(*then == now, |(then, now)| then.distance(now) < STILL_METRES)
            })
        };
        let (since, _) =
            *self.still.insert(self.still.filter(is_unmoved).unwrap_or((seconds, places)));
        let is_upright = |head: &Pose| {
            pitch_toward(head.forward()).abs() < LEVEL_RADIANS
                && head.position.y > UPRIGHT * eye_height
        };
        if let Some(head) = frame
            .head
            .filter(is_upright)
            .filter(|_| self.is_waiting && seconds - since >= STILL_SECONDS)
        {
            self.learn(head, raw);
        }
        [frame.waist, frame.feet.left, frame.feet.right] =
            [0, 1, 2].map(|role| Some(raw[role]? * self.tracker_from_joint[role]?));
    }

    fn learn(&mut self, head: Pose, raw: [Option<Pose>; 3]) {
        let stance = Pose::turned(head.position.with_y(0.0), head.yaw());
        for (role, (tracker, usual)) in raw.into_iter().zip([PELVIS, ANKLE, ANKLE]).enumerate() {
            let Some(tracker) = tracker.filter(|_| self.tracker_from_joint[role].is_none()) else {
                continue;
            };
            // Only a foot's own tracker can tell how wide the stance is.
            let aside = if role == 0 { 0.0 } else { (stance.inverse() * tracker.position).x };
            let mount =
                tracker.inverse() * stance * Pose::at((usual * head.position.y).with_x(aside));
            self.tracker_from_joint[role] =
                Some(mount).filter(|mount| mount.position.length() < FURTHEST_MOUNT);
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::Quat;
    use proptest::array::uniform3;

    use super::*;
    use crate::math::Sides;
    use crate::testing::{assert_near, check};

    const JOINTS: [Vec3; 3] = [
        Vec3::new(0.0, 0.952, 0.085),
        Vec3::new(-0.1, 0.0765, 0.085),
        Vec3::new(0.1, 0.0765, 0.085),
    ];

    fn fitted(
        mounts: &mut Mounts,
        stance: Pose,
        straps: [Option<Pose>; 3],
        seconds: f64,
    ) -> [Option<Pose>; 3] {
        let [waist, left, right] =
            [0, 1, 2].map(|role| Some(stance * Pose::at(JOINTS[role]) * straps[role]?));
        let head = Some(stance * Pose::at(Vec3::Y * 1.7));
        let mut frame =
            InputFrame { head, waist, feet: Sides { left, right }, ..InputFrame::idle() };
        mounts.fit(&mut frame, seconds, 1.7);
        [frame.waist, frame.feet.left, frame.feet.right]
    }

    #[test]
    fn one_still_pose_calibrates_trackers_however_they_are_mounted() {
        check(
            100,
            (uniform3((uniform3(-3.0f32..3.0), -0.15f32..0.15)), -3.0f32..3.0),
            |(straps, yaw)| {
                let straps = straps.map(|(turn, out)| {
                    Some(Pose::new(Vec3::new(0.0, 0.04, out), Quat::from_scaled_axis(turn.into())))
                });
                let (mut mounts, stance) = (Mounts::default(), Pose::turned(Vec3::X, yaw));
                assert_eq!(fitted(&mut mounts, stance, straps, 0.0), [None; 3]);
                fitted(&mut mounts, stance, straps, 1.1);
                let moved = Pose::turned(Vec3::Z, yaw + 1.0);
                for (found, joint) in
                    fitted(&mut mounts, moved, straps, 1.2).into_iter().zip(JOINTS)
                {
                    assert_near(found.unwrap().position, moved * joint, 1e-3);
                    assert_near(found.unwrap().forward(), moved.forward(), 1e-3);
                }
            },
        );
    }

    #[test]
    fn one_that_is_turned_on_later_waits_for_stillness_and_one_on_the_shelf_is_never_used() {
        let (mut mounts, worn, shelved) =
            (Mounts::default(), Some(Pose::IDENTITY), Some(Pose::at(Vec3::Z * 2.0)));
        let mut are_used = |x: f32, straps, seconds| {
            fitted(&mut mounts, Pose::at(Vec3::X * x), straps, seconds).map(|joint| joint.is_some())
        };
        are_used(0.0, [worn, None, None], 0.0);
        assert_eq!(are_used(0.0, [worn, None, None], 1.0), [true, false, false]);
        are_used(0.0, [worn, worn, shelved], 2.0);
        assert_eq!(are_used(0.5, [worn, worn, shelved], 4.0), [true, false, false]);
        assert_eq!(are_used(0.5, [None, worn, shelved], 5.0), [false; 3]);
        assert_eq!(are_used(0.5, [None, worn, shelved], 6.0), [false, true, false]);
    }
}
