use rand::RngExt;

use super::prelude::*;
use crate::content::level::Shell;
use crate::game::weapons::{magazine, shotgun};

fn with_shotgun(level: Level) -> Actor {
    let mut actor = Actor::new(level.item(ItemKind::Shotgun, SHELF));
    actor.take(Right, SHELF);
    actor
}

fn gun(actor: &Actor) -> Pose {
    actor.game.state.held(0, Right).unwrap().pose
}

#[test]
fn a_blast_into_two_guards_makes_exactly_two_damage_events_of_fifteen_a_pellet() {
    let level =
        Level::court().guard("A", [-0.06, 0.0, -5.0], 0.0).guard("B", [0.46, 0.0, -5.0], 0.0);
    let mut actor = with_shotgun(level);
    actor.aim(Right, [0.0, -0.06, -1.0]);
    actor.fire(Right);
    let [EventKind::Shot { weapon: "shotgun", paths, .. }] = actor.all("shot")[..] else {
        panic!()
    };
    let pellets = |side: f32| {
        paths.iter().filter(|path| path[1].z > -5.3 && (path[1].x - 0.2) * side > 0.0).count()
    };
    let mut damage: Vec<_> = actor
        .all("damage")
        .into_iter()
        .map(|event| match event {
            EventKind::Damage { target, amount, .. } => (target.as_str(), *amount),
            _ => unreachable!(),
        })
        .collect();
    damage.sort_by_key(|&(name, _)| name);
    assert_eq!(
        (paths.len(), damage),
        (8, vec![("A", 15.0 * pellets(-1.0) as f32), ("B", 15.0 * pellets(1.0) as f32)])
    );
}

#[test]
fn a_close_blast_kills_once_and_is_heard_far_off() {
    let mut actor = with_shotgun(Level::court().guard("Near", [0.2, 0.0, -2.0], 0.0).guard(
        "Far",
        [12.0, 0.0, -21.0],
        0.0,
    ));
    actor.fire(Right);
    assert_eq!(
        actor.all("damage"),
        [&EventKind::Damage { target: "Near".into(), amount: 120.0, part: Some("body") }]
    );
    assert_eq!((actor.count("kill"), actor.count("guard_hears")), (1, 1));
}

#[test]
fn it_holds_four_and_is_fed_one_at_a_time_from_a_clip_held_to_its_port() {
    const CLIP: [f32; 3] = [-0.3, 1.3, -0.4];
    let mut actor = with_shotgun(Level::yard().item(ItemKind::Shells(Shell::Buckshot), CLIP));
    (0..5).for_each(|_| actor.fire(Right));
    assert_eq!((actor.count("shot"), actor.count("dry_fire")), (4, 1));
    actor.take(Left, CLIP);
    actor.reach(Left, (gun(&actor) * magazine::PORT).into());
    assert!((1..4).contains(&actor.count("shell_load")));
    actor.wait(1.0);
    (0..5).for_each(|_| actor.fire(Right));
    assert_eq!(
        (actor.count("shell_load"), actor.count("shot"), actor.player().hands.left.item),
        (4, 8, None)
    );
}

#[test]
fn a_second_hand_takes_hold_with_no_jump_steers_and_steadies_a_trembling_aim() {
    let tremble = |is_braced: bool| {
        let mut actor = with_shotgun(Level::yard());
        let foregrip = gun(&actor) * shotgun::FOREGRIP;
        actor.reach(Left, foregrip.into());
        actor.squeeze(Left, is_braced);
        assert_near(gun(&actor).forward(), Vec3::NEG_Z, 1e-3);
        let mut random = rand_pcg::Pcg32::new(1, 1);
        let mut noise = || Vec3::from_array(random.random()) * 2.0 - 1.0;
        let errors = (0..200).map(|_| {
            *actor.hand(Right) = Pose::new(
                Vec3::from(SHELF) + noise() * 0.001,
                Quat::from_scaled_axis(noise() * 0.01),
            );
            actor.hand(Left).position = foregrip + noise() * 0.001;
            actor.wait(1.0 / 90.0);
            gun(&actor).forward().distance(Vec3::NEG_Z)
        });
        (errors.sum::<f32>() / 200.0, actor)
    };
    let ((free, _), (braced, mut actor)) = (tremble(false), tremble(true));
    assert!(braced < free / 6.0, "{braced} {free}");
    actor.stroke(&[Left], [-0.33, 0.0, 0.0], 0.3);
    actor.wait(0.1);
    assert_close(gun(&actor).yaw().to_degrees(), 45.0, 2.0);
    actor.squeeze(Left, false);
    assert!(gun(&actor).yaw().abs() < 0.02 && actor.count("pick_up") == 1);
}
