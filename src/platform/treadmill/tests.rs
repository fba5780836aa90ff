use std::cell::RefCell;
use std::f32::consts::FRAC_PI_2;
use std::rc::Rc;

use super::*;
use crate::math::Pose;
use crate::testing::assert_near;

struct Fed(Rc<RefCell<Result<Reading>>>);

impl Device for Fed {
    fn read(&mut self) -> Result<Reading> {
        self.0.borrow().clone()
    }
}

struct Bench {
    treadmill: Treadmill,
    fed: Rc<RefCell<Result<Reading>>>,
    rules: Rules,
    frame: InputFrame,
    now: Instant,
    notices: Vec<String>,
}

impl Bench {
    fn new(device: &str, heading: &str) -> Self {
        let mut rules = Rules::default();
        rules.set("treadmill.device", device).unwrap();
        rules.set("treadmill.heading", heading).unwrap();
        let fed = Rc::new(RefCell::new(Err(nonsense())));
        let treadmill = Treadmill {
            device: Some(Box::new(Fed(fed.clone()))),
            ..Treadmill::new(&rules.settings.treadmill)
        };
        let mut frame = InputFrame {
            head: Some(Pose::IDENTITY),
            waist: Some(Pose::IDENTITY),
            ..InputFrame::idle()
        };
        frame.hands.left.aim = Some(Pose::IDENTITY);
        Self { treadmill, fed, rules, frame, now: Instant::now(), notices: Vec::new() }
    }

    /// A tenth of a second on.
    fn walk(&mut self, reading: Result<Reading>) -> Vec3 {
        (*self.fed.borrow_mut(), self.now) = (reading, self.now + Duration::from_millis(100));
        self.notices.extend(
            self.treadmill
                .drive(&mut self.frame, &self.rules, self.now)
                .map(|fault| fault.to_string()),
        );
        self.frame.treadmill.map_or(Vec3::ZERO, |belt| Vec3::new(belt.x, 0.0, belt.y))
    }

    fn look_left(&mut self) {
        self.frame.head = Some(Pose::turned(Vec3::ZERO, FRAC_PI_2));
    }
}

fn stick(right: f32, forward: f32, is_fresh: bool) -> Result<Reading> {
    Ok(Reading { motion: Motion::Stick(Vec2::new(right, forward)), is_fresh })
}

#[test]
fn a_gamepad_walks_along_the_body_by_each_kind_of_heading() {
    for (heading, axes) in
        [("head", Vec2::X), ("waist", Vec2::Y), ("hand", Vec2::Y), ("room", Vec2::Y)]
    {
        let mut bench = Bench::new("gamepad", heading);
        bench.walk(gamepad::reading([Vec2::ZERO].into_iter()));
        bench.look_left();
        assert_near(
            bench.walk(gamepad::reading([Vec2::ZERO, axes * 0.4].into_iter())),
            Vec3::NEG_Z,
            1e-5,
        );
        assert_eq!(bench.walk(gamepad::reading(std::iter::empty())), Vec3::ZERO);
        assert!(bench.notices[0].starts_with("no gamepad"));
    }
}

#[test]
fn silence_or_nonsense_stops_it_within_three_tenths_of_a_second_with_one_notice_and_it_recovers() {
    for (trouble, words) in [
        (stick(0.0, 1.0, false), "silent"),
        (stick(f32::NAN, 0.0, true), "nonsense"),
        (stick(0.0, 90.0, true), "nonsense"),
    ] {
        let mut bench = Bench::new("osc", "head");
        assert_eq!(bench.walk(stick(0.0, 1.0, true)).z, -2.5);
        assert_eq!([(); 9].map(|()| bench.walk(trouble.clone()))[2..], [Vec3::ZERO; 7]);
        assert!(
            bench.notices.len() == 1 && bench.notices[0].contains(words),
            "{:?}",
            bench.notices
        );
        assert_eq!(bench.walk(stick(0.0, 1.0, true)).z, -2.5);
    }
    let mut bench = Bench::new("osc", "head");
    (0..9).for_each(|_| _ = bench.walk(stick(0.0, 0.0, false)));
    assert!(bench.notices.is_empty(), "one that is standing still need say nothing");
}

#[test]
fn a_bodys_yaw_is_calibrated_by_its_button_or_a_recentre_and_nobody_moves_meanwhile() {
    let body = |is_calibrating| {
        Ok(Reading {
            motion: Motion::Body { velocity: Vec3::NEG_Z, yaw: 2.0, is_calibrating },
            is_fresh: true,
        })
    };
    let mut bench = Bench::new("kat", "head");
    bench.walk(body(false));
    bench.look_left();
    assert_near(bench.walk(body(false)), Vec3::NEG_Z, 1e-5);
    assert_eq!(bench.walk(body(true)), Vec3::ZERO);
    assert_near(bench.walk(body(false)), Vec3::NEG_X, 1e-5);
    (bench.frame.head, bench.frame.recentre) = (Some(Pose::IDENTITY), true);
    assert_near(bench.walk(body(false)), Vec3::NEG_Z, 1e-5);
}

#[test]
fn the_omnis_twelve_bytes_are_right_forward_and_yaw_and_all_zero_is_no_treadmill() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut omni = omni::Omni::new(file.path().to_str().unwrap());
    std::fs::write(&file, [0, 0, 0x80, 0x3e, 0, 0, 0, 0xbf, 0, 0, 0xb4, 0x42]).unwrap();
    assert_eq!([omni.read(), omni.read()], [stick(0.25, -0.5, true), stick(0.25, -0.5, false)]);
    std::fs::write(&file, [0; 12]).unwrap();
    assert!(omni.read().unwrap_err().to_string().contains("no treadmill"));
}
