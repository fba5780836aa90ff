use std::f32::consts::{FRAC_PI_2, PI};

use libm::sinf;

use super::*;
use crate::math::Side;

const SECONDS: f32 = 8.0;
const CADENCES: [f32; 4] = [1.0, 1.7, 2.5, 3.5];

/// A person at one moment, after so many steps.
type Motion<'a> = &'a dyn Fn(f32) -> Limbs;

fn standing() -> Limbs {
    Limbs {
        head: Some(Pose::at(Vec3::Y * 1.65)),
        hands: Sides::from_fn(|side| Some(Vec3::new(0.22 * side.sign(), 0.95, -0.05))),
        ..Limbs::default()
    }
}

fn with_feet(lift: impl Fn(Side) -> f32) -> Limbs {
    let foot = |side: Side| Pose::at(Vec3::new(0.1 * side.sign(), 0.08 + lift(side), 0.0));
    Limbs { feet: Sides::from_fn(|side| Some(foot(side))), ..standing() }
}

fn with_hands(offset: impl Fn(Side) -> Vec3) -> Limbs {
    let hands = Sides::from_fn(|side| standing().hands[side].map(|hand| hand + offset(side)));
    Limbs { hands, ..standing() }
}

fn stepping(height: f32) -> impl Fn(f32) -> Limbs {
    move |steps| with_feet(|side| height * (side.sign() * sinf(PI * steps)).max(0.0))
}

fn swinging(reach: Vec3) -> impl Fn(f32) -> Limbs {
    move |steps| with_hands(|side| reach * side.sign() * sinf(PI * steps))
}

fn carried(limbs: Limbs, by: Pose) -> Limbs {
    Limbs {
        head: limbs.head.map(|head| by * head),
        hands: Sides::from_fn(|side| limbs.hands[side].map(|hand| by * hand)),
        waist: limbs.waist.map(|waist| by * waist),
        feet: Sides::from_fn(|side| limbs.feet[side].map(|foot| by * foot)),
    }
}

fn velocities(cadence: f32, ease: f32, motion: Motion) -> Vec<Vec3> {
    let mut marching = Marching::default();
    let steps = (0..ticks(SECONDS)).map(|tick| tick as f32 * STEP_SECONDS * cadence);
    steps.map(|steps| marching.update(&motion(steps), ease)).collect()
}

fn ticks(seconds: f32) -> usize {
    (seconds / STEP_SECONDS).round() as usize
}

fn is_still(velocities: &[Vec3]) -> bool {
    velocities.iter().all(|&velocity| velocity == Vec3::ZERO)
}

fn for_each_gait(check: impl Fn(f32, Motion)) {
    for cadence in CADENCES {
        for height in [0.08, 0.3] {
            check(cadence, &stepping(height));
        }
        for reach in [Vec3::Z * 0.075, Vec3::Z * 0.4, Vec3::Y * 0.15, Vec3::new(0.0, 0.1, -0.15)] {
            check(cadence, &swinging(reach));
        }
    }
}

#[test]
fn each_step_covers_a_stride_at_an_even_speed() {
    for_each_gait(|cadence, gait| {
        let goal = Vec3::NEG_Z * 0.6 * cadence;
        let walk = velocities(cadence, 1.0, gait);
        assert!(walk[ticks(4.0)..].iter().all(|now| now.distance(goal) < 0.05 * goal.length()));
        assert!(walk.windows(2).all(|pair| pair[0].distance(pair[1]) < 0.15));
    });
}

#[test]
fn the_walk_starts_with_the_second_step_and_does_not_falter() {
    for_each_gait(|cadence, gait| {
        let walk = velocities(cadence, 1.0, gait);
        assert!(walk[ticks(1.3 / cadence + 0.05)..].iter().all(|now| now.z < 0.0), "{cadence}");
    });
}

#[test]
fn the_walk_stops_within_0_3_seconds() {
    for_each_gait(|cadence, gait| {
        for last_step in [5.0, 5.5] {
            let walk = velocities(cadence, 1.0, &|steps| gait(steps.min(last_step)));
            assert!(is_still(&walk[ticks(last_step / cadence + 0.3)..]), "{cadence}");
        }
    });
}

#[test]
fn jitter_neither_breaks_a_walk_nor_keeps_it_going() {
    let jitter =
        |seed: f32| Vec3::from([1.0, 1.3, 1.7].map(|rate| sinf(seed * rate * 9871.0) * 0.001));
    for_each_gait(|cadence, gait| {
        let shaky = |steps: f32| {
            let mut limbs = gait(steps.min(6.0));
            for side in Side::BOTH {
                let error = jitter(steps + side.sign());
                limbs.hands[side] = limbs.hands[side].map(|hand| hand + error);
                limbs.feet[side] = limbs.feet[side].map(|foot| foot.moved(error));
            }
            limbs
        };
        let walk = velocities(cadence, 1.0, &shaky);
        let strides = &walk[ticks(3.0 / cadence)..ticks(6.0 / cadence)];
        assert!(strides.iter().all(|now| now.z < -0.5 * cadence), "{cadence}");
        assert!(is_still(&walk[ticks(6.0 / cadence + 0.4)..]), "{cadence}");
    });
}

#[test]
fn pauses_between_slow_steps_do_not_break_the_walk() {
    let halting = |steps: f32| stepping(0.15)(steps.floor() + (steps.fract() * 2.0).min(1.0));
    assert!(velocities(1.0, 1.0, &halting)[ticks(2.0)..].iter().all(|now| now.z < -0.55));
}

#[test]
fn the_walk_follows_the_body_and_not_the_head() {
    for_each_gait(|cadence, gait| {
        for (body, look) in [(0.0, FRAC_PI_2), (2.0, -FRAC_PI_2), (PI, 2.0)] {
            let head = Some(Pose::turned(Vec3::Y * 1.65, look));
            let turned = Pose::turned(Vec3::ZERO, body);
            let walk =
                velocities(cadence, 1.0, &|steps| carried(Limbs { head, ..gait(steps) }, turned));
            assert!(walk[ticks(2.0)].normalize().distance(math::heading(body)) < 0.05);
        }
    });
}

#[test]
fn the_walk_follows_a_body_that_turns() {
    for_each_gait(|cadence, gait| {
        let turned = |steps: f32| Pose::turned(Vec3::ZERO, 0.3 * steps.min(5.0));
        let walk = velocities(cadence, 1.0, &|steps| carried(gait(steps), turned(steps)));
        assert!(walk[ticks(7.5)].normalize().distance(math::heading(1.5)) < 0.1);
    });
}

#[test]
fn a_waist_tracker_overrules_feet_and_hands() {
    for_each_gait(|cadence, gait| {
        let waist = Some(Pose::turned(Vec3::Y, 0.5));
        let walk = velocities(cadence, 1.0, &|steps| Limbs { waist, ..gait(steps) });
        assert!(walk[ticks(2.0)].normalize().distance(math::heading(0.5)) < 0.01);
    });
}

#[test]
fn lost_or_broken_tracking_stops_the_walk_at_once() {
    let faults: [fn(Limbs) -> Limbs; 4] = [
        |limbs| Limbs { head: None, ..limbs },
        |limbs| Limbs { head: limbs.head, ..Limbs::default() },
        |limbs| carried(limbs, Pose::at(Vec3::NAN)),
        |limbs| carried(limbs, Pose::at(Vec3::X)),
    ];
    for_each_gait(|cadence, gait| {
        for fault in faults {
            let faulty =
                |steps| if steps > 3.0 * cadence { fault(gait(steps)) } else { gait(steps) };
            assert!(is_still(&velocities(cadence, 1.0, &faulty)[ticks(3.0) + 1..ticks(3.2)]));
        }
    });
}

#[test]
fn crossing_the_room_adds_nothing() {
    for_each_gait(|cadence, gait| {
        let crossing = |steps| carried(gait(steps), Pose::at(Vec3::NEG_Z * 0.5 * steps));
        assert!(is_still(&velocities(cadence, 1.0, &crossing)));
    });
}

#[test]
fn ease_lets_smaller_motions_count() {
    for gait in [&stepping(0.025) as Motion, &swinging(Vec3::Z * 0.02)] {
        assert!(is_still(&velocities(2.0, 1.0, gait)));
        assert!(velocities(2.0, 2.0, gait)[ticks(4.0)].z < -1.0);
    }
}

#[test]
fn other_motions_are_not_walking() {
    let wave = |steps: f32| sinf(PI * steps);
    let only_left = |side| f32::from(side == Side::Left);
    let shaken = |steps| Pose::turned(Vec3::new(0.1 * wave(steps), 1.65, 0.0), wave(steps));
    let motions: [(&str, Motion); 9] = [
        ("jumping", &|steps| with_feet(|_| 0.3 * wave(steps).max(0.0))),
        ("lopsided jumping", &|steps| {
            with_feet(|side| 0.3 * wave(steps + 0.05 * side.sign()).max(0.0))
        }),
        ("tapping", &|steps| with_feet(|side| only_left(side) * 0.15 * wave(steps).abs())),
        ("shaking the head", &|steps| Limbs { head: Some(shaken(steps)), ..standing() }),
        ("waving", &|steps| with_hands(|side| Vec3::Z * only_left(side) * 0.3 * wave(steps))),
        ("pulling down", &|steps| with_hands(|_| Vec3::Y * 0.3 * wave(steps))),
        ("clapping", &swinging(Vec3::X * 0.2)),
        ("climbing", &|steps| {
            with_hands(|side| Vec3::new(0.0, 0.7 + 0.25 * side.sign() * wave(steps), -0.25))
        }),
        ("climbing at face height", &|steps| {
            with_hands(|side| Vec3::new(0.0, 0.55 + 0.2 * side.sign() * wave(steps), -0.25))
        }),
    ];
    for (name, motion) in motions {
        for (cadence, ease) in CADENCES.into_iter().flat_map(|c| [(c, 1.0), (c, 2.0)]) {
            assert!(is_still(&velocities(cadence, ease, motion)), "{name} at {cadence}");
        }
    }
}
