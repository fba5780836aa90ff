use proptest::prelude::*;

use super::prelude::*;
use crate::content::level::Shell;
use crate::game::guards::mind::Alertness;
use crate::game::weapons::launcher::{Lob, Verdict};
use crate::math::{heading, pitch_toward, plan_distance};

const PIVOT: [f32; 3] = [0.2, 1.4, -0.4];

fn with_launcher(level: Level, mounted: bool) -> Actor {
    let mut actor = Actor::new(level.item(ItemKind::Launcher { mounted }, PIVOT));
    actor.take(Right, PIVOT);
    actor
}

/// Fires at a point, and returns where the shell lands.
fn lob(actor: &mut Actor, at: impl Into<Vec3>) -> Vec3 {
    actor.aim(Right, (at.into() - Vec3::from(PIVOT)).into());
    actor.events.clear();
    actor.fire(Right);
    (0..60).any(|_| {
        actor.wait(0.1);
        actor.count("shell_land") > 0
    });
    let [&EventKind::ShellLand { at, .. }] = actor.all("shell_land")[..] else {
        panic!("{:?}", actor.events)
    };
    at
}

fn choose(actor: &mut Actor, shell: Shell) {
    (1..shell as u8).for_each(|_| actor.tap(|frame, is_down| frame.reload = is_down));
}

#[test]
fn a_cannon_stays_on_its_mount_turns_to_the_worked_angle_and_never_runs_out() {
    let mut actor = with_launcher(Level::yard(), true);
    for _ in 0..8 {
        assert_near(lob(&mut actor, [0.2, 0.0, -15.4]), [0.2, 0.0, -15.4], 0.02);
    }
    assert_close(pitch_toward(actor.game.state.items[0].pose.forward()).to_degrees(), 12.07, 0.02);
    actor.walk([0.0, -1.0], 1.0);
    assert_eq!(
        (actor.player().hands.right.item, actor.game.state.items[0].pose.position),
        (None, PIVOT.into())
    );
}

#[test]
fn a_shell_lands_on_any_mark_in_range_from_ten_metres_below_to_five_above() {
    let marks = (-10.0f32..5.0, 0.02f32..0.98, -3.0f32..3.0, any::<bool>());
    check(if is_soak() { 5000 } else { 150 }, marks, |(rise, share, yaw, mounted)| {
        let furthest = 15.0 / 9.81 * (15.0 * 15.0 - 2.0 * 9.81 * rise).sqrt();
        let offset = heading(yaw) * (1.5 + share * (furthest - 1.5)) + Vec3::Y * rise;
        let mark = Vec3::from(PIVOT) + offset;
        let is_behind_the_perch =
            mark.y < 0.0 && (Vec3::from(PIVOT) - offset * PIVOT[1] / rise).length() < 0.06;
        if is_behind_the_perch {
            return;
        }
        // A small plate that faces the launcher, and a perch that hides next to nothing below.
        let plate = Pose::new(mark + offset.normalize() * 0.01, crate::math::facing(offset));
        let level = Level::void().block(GROUND, [-0.03, -0.02, -0.03], [0.03, 0.0, 0.03]);
        let mut actor = with_launcher(
            level.block(PLAIN, [90.0, -30.0, 0.0], [91.0, -29.0, 1.0]).tilted_block(
                PLAIN,
                plate,
                Vec3::new(0.3, 0.3, 0.01),
            ),
            mounted,
        );
        assert_near(lob(&mut actor, mark), mark, 0.1);
    });
}

#[test]
fn the_high_arc_is_used_when_the_low_is_blocked_and_out_of_range_is_clamped() {
    let mut actor =
        with_launcher(Level::yard().block(PLAIN, [-3.0, 1.5, -8.0], [3.0, 5.0, -7.8]), false);
    assert_near(lob(&mut actor, [0.2, 0.0, -15.0]), [0.2, 0.0, -15.0], 0.05);
    let [EventKind::Shot { paths, .. }] = actor.all("shot")[..] else { panic!() };
    assert!(paths[0].iter().any(|point| point.y > 10.0));

    assert_close(plan_distance(lob(&mut actor, [45.0, 0.0, -0.4]), PIVOT.into()), 24.7, 0.5);
    let aim = actor.player().hands.right.aim;
    assert_eq!(
        Lob::plan(aim.position, aim, false, &actor.game.state, &actor.game.stage).verdict,
        Verdict::OutOfRange
    );
}

#[test]
fn a_carried_one_holds_two_of_each_kind() {
    let mut actor = with_launcher(Level::yard(), false);
    (0..7).for_each(|_| actor.fire(Right));
    actor.wait(4.0);
    let kinds = actor.all("shell_land").into_iter().map(|event| match event {
        EventKind::ShellLand { shell, .. } => shell.word(),
        _ => unreachable!(),
    });
    assert_eq!(
        kinds.collect::<Vec<_>>(),
        ["noisemaker", "noisemaker", "emp", "emp", "smoke", "smoke"]
    );
    assert_eq!(actor.count("dry_fire"), 1);
}

#[test]
fn a_noisemaker_draws_a_guard_to_it() {
    let mut actor =
        with_launcher(Level::court().at_night().guard("Guard", [-4.0, 0.0, -14.0], 0.0), false);
    let at = lob(&mut actor, [9.0, 0.0, -14.0]);
    let draws_near = |_| {
        actor.wait(0.5);
        actor.game.state.guards[0].legs.feet.distance(at) < 2.0
    };
    assert!((0..30).any(draws_near) && actor.count("sighting") == 0);
}

#[test]
fn a_pulse_puts_out_lamps_and_cameras_for_a_while_and_dazes_guards() {
    let camera = EntityKind::Camera { sweep: 0.0, controls: Vec::new() };
    let level = Level::court()
        .lamp("Near", [0.0, 3.0, -12.0])
        .lamp("Far", [0.0, 3.0, -20.0])
        .entity("Camera", camera, [2.0, 2.5, -12.0]);
    let mut actor = with_launcher(level.guard("Guard", [-2.0, 0.0, -12.0], 0.0), false);
    choose(&mut actor, Shell::Emp);
    lob(&mut actor, [0.0, 0.0, -12.0]);
    let working = |actor: &Actor| {
        let (state, camera) = (&actor.game.state, actor.game.state.cameras[0].entity);
        [
            state.fixtures.lamps[0].shines(),
            state.fixtures.lamps[1].shines(),
            state.fixtures.is_working(camera),
            state.guards[0].dazed == 0.0,
        ]
    };
    assert_eq!(working(&actor), [false, true, false, false]);
    actor.wait(15.0);
    assert_eq!(working(&actor), [true; 4]);
}

#[test]
fn smoke_hides_a_lit_player_until_it_thins() {
    // The player is dark at the spawn, and lit a few steps to the right.
    let level =
        Level::court().lamp("Lamp", [13.0, 3.0, 0.0]).guard("Guard", [11.0, 0.0, -19.0], 180.0);
    let mut actor = with_launcher(level, false);
    choose(&mut actor, Shell::Smoke);
    lob(&mut actor, [11.0, 0.0, -5.0]);
    actor.walk([1.0, 0.0], 4.4);
    actor.wait(5.0);
    assert_eq!(
        (actor.game.state.exposures[0].light(), actor.game.state.guards[0].mind.alertness),
        (1.0, Alertness::Unaware)
    );
    actor.wait(8.0);
    assert_eq!(actor.count("sighting"), 1);
}

#[test]
fn a_guard_who_is_pointed_at_has_the_shell_at_his_feet() {
    let mut actor =
        with_launcher(Level::court().at_night().guard("Guard", [0.0, 0.0, -9.0], 0.0), false);
    assert_near(lob(&mut actor, [0.0, 1.2, -9.0]), [0.0, 0.0, -9.0], 0.1);
}
