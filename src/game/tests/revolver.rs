use super::prelude::*;
use crate::game::player::belt::Slot;
use crate::game::weapons::revolver::{Chamber, Cylinder};

const BENCH: [f32; 3] = [-0.4, 1.0, -0.4];

fn cylinder(actor: &Actor) -> Cylinder {
    actor.game.state.items.iter().find_map(|item| item.cylinder).unwrap()
}

fn press_reload(actor: &mut Actor) {
    actor.tap(|frame, is_down| frame.reload = is_down);
}

fn emptied(level: Level) -> Actor {
    let mut actor = armed(level, Right, Rounds::Plain);
    (0..6).for_each(|_| actor.fire(Right));
    actor
}

fn closes_after(side: Side, gesture: impl FnOnce(&mut Actor)) -> bool {
    let mut actor = armed(Level::yard(), side, Rounds::Plain);
    press_reload(&mut actor);
    assert!(cylinder(&actor).is_open());
    gesture(&mut actor);
    actor.wait(0.5);
    !cylinder(&actor).is_open()
}

#[test]
fn six_shots_of_50_then_it_swings_out_drops_its_cases_and_does_not_fire() {
    let mut actor = emptied(Level::yard().target("Disc", [0.2, 1.3, -8.0]));
    actor.fire(Right);
    assert_eq!(
        actor.all("damage"),
        [&EventKind::Damage { target: "Disc".into(), amount: 50.0, part: None }; 6]
    );
    assert_eq!(actor.all("cylinder_open"), [&EventKind::CylinderOpen { hand: Right, cases: 6 }]);
    assert_eq!((actor.count("shot"), cylinder(&actor).chambers), (6, [Chamber::Empty; 6]));
}

#[test]
fn a_dry_shot_swings_it_out() {
    let mut actor = emptied(Level::yard());
    press_reload(&mut actor);
    actor.fire(Right);
    assert_eq!((actor.count("dry_fire"), actor.count("cylinder_open")), (1, 2));
}

#[test]
fn the_button_opens_it_early_and_keeps_the_live_rounds() {
    let mut actor = armed(Level::yard(), Right, Rounds::Plain);
    (0..2).for_each(|_| actor.fire(Right));
    assert_eq!(
        cylinder(&actor).chambers.iter().filter(|&&chamber| chamber == Chamber::Spent).count(),
        2
    );
    press_reload(&mut actor);
    actor.fire(Right);
    press_reload(&mut actor);
    (0..6).for_each(|_| actor.fire(Right));
    assert_eq!((actor.count("shot"), actor.count("dry_fire")), (6, 0));
}

#[test]
fn a_loader_within_15_cm_fills_it_and_a_loose_round_fills_one_chamber() {
    for (kind, rounds) in
        [(ItemKind::Loader(Rounds::Ricochet), 6), (ItemKind::Round(Rounds::Ricochet), 1)]
    {
        let mut actor = emptied(Level::yard().item(kind, BENCH));
        actor.take(Left, BENCH);
        actor.reach(Left, [SHELF[0] - 0.17, SHELF[1], SHELF[2] - 0.04]);
        assert_eq!(actor.count("cylinder_load"), 0);
        actor.stroke(&[Left], [0.04, 0.0, 0.0], 0.3);
        assert_eq!(
            (cylinder(&actor).live_rounds(), cylinder(&actor).next_round()),
            (rounds, Some(Rounds::Ricochet))
        );
        assert_eq!((actor.count("cylinder_load"), actor.player().hands.left.item), (1, None));
    }
}

#[test]
fn one_handed_it_loads_at_the_belt_if_a_loader_is_there() {
    let mut actor = emptied(Level::yard().item(ItemKind::Loader(Rounds::Plain), BENCH));
    let belt = actor.player().slot(Slot::Belt(0), &actor.game.stage.rules.settings).position.into();
    actor.reach(Right, belt);
    actor.reach(Right, SHELF);
    actor.take(Left, BENCH);
    actor.reach(Left, belt);
    actor.squeeze(Left, false);
    assert_eq!(actor.count("cylinder_load"), 0);
    actor.reach(Right, belt);
    assert_eq!(cylinder(&actor).live_rounds(), 6);
}

#[test]
fn a_loader_that_respawns_is_back_after_it_is_used() {
    let kind = EntityKind::Item { kind: ItemKind::Loader(Rounds::Plain), respawn: Some(2.0) };
    let mut actor = emptied(Level::yard().entity("Spare", kind, BENCH));
    actor.reach(Right, BENCH);
    assert!(!actor.game.state.items[0].lies_about());
    actor.wait(2.0);
    assert!(actor.game.state.items[0].lies_about());
    assert_eq!(actor.count("cylinder_load"), 1, "a full cylinder wastes no loader");
}

#[test]
fn only_a_flick_toward_the_open_side_closes_it() {
    for side in Side::BOTH {
        let open = -side.sign();
        let flick =
            |by: [f32; 3], seconds| closes_after(side, |actor| actor.stroke(&[side], by, seconds));
        assert!(flick([0.15 * open, 0.0, 0.0], 0.15));
        assert!(!flick([0.3 * open, 0.0, 0.0], 0.5));
        for wrong_way in [[0.0, 0.15, 0.0], [0.0, 0.0, -0.15], [-0.15 * open, 0.0, 0.0]] {
            assert!(!flick(wrong_way, 0.15), "{wrong_way:?} in the {side:?} hand");
        }
    }
}

#[test]
fn the_open_side_is_the_guns_not_the_rooms() {
    assert!(closes_after(Right, |actor| {
        actor.aim(Right, [1.0, 0.0, 0.0]);
        actor.stroke(&[Right], [0.0, 0.0, -0.15], 0.15);
    }));
}

#[test]
fn a_roll_faster_than_8_radians_a_second_closes_it() {
    for (speed, closes) in [(9.0, true), (-9.0, true), (7.0, false)] {
        let roll = |actor: &mut Actor| {
            actor.over(0.2, |frame, done| {
                frame.hands.right.grip.as_mut().unwrap().rotation =
                    Quat::from_rotation_z(speed * 0.2 * done)
            });
        };
        assert_eq!(closes_after(Right, roll), closes, "{speed}");
    }
}

#[test]
fn walking_turning_teleporting_and_glitches_are_no_flick() {
    assert!(!closes_after(Right, |actor| {
        actor.walk([-1.0, 0.0], 0.5);
        actor.tap(|frame, is_down| frame.turn = -f32::from(is_down));
        actor.teleport();
        actor.hand(Right).position.x -= 0.3;
    }));
}

#[test]
fn an_empty_cylinder_ignores_flicks() {
    let mut actor = emptied(Level::yard());
    actor.stroke(&[Right], [-0.15, 0.0, 0.0], 0.15);
    assert!(cylinder(&actor).is_open());
}

#[test]
fn a_muzzle_pushed_through_a_wall_does_not_shoot_beyond_it() {
    for depth in [0.45, 0.55, 0.9] {
        let mut actor = armed(
            Level::yard().wall(PLAIN, 0.6, 0.02, 3.0).target("Beyond", [0.2, 1.3, -3.0]),
            Right,
            Rounds::Ricochet,
        );
        actor.reach(Right, [0.2, 1.3, -depth]);
        actor.fire(Right);
        let [EventKind::Shot { paths, .. }] = actor.all("shot")[..] else { panic!() };
        assert!(paths[0].iter().all(|point| point.z > -0.601), "{paths:?}");
        assert_eq!(actor.count("damage"), 0);
    }
}

#[test]
fn a_shot_breaks_glass_and_knocks_an_item_off_its_place() {
    let level = Level::yard()
        .wall(Surface { glass: true, ..PLAIN }, 2.0, 0.02, 3.0)
        .owned_by("Window", EntityKind::Pane);
    let mut actor = armed(level.item(ItemKind::Bomb, [0.2, 1.3, -4.0]), Right, Rounds::Plain);
    actor.fire(Right);
    actor.walk([0.0, 1.0], 2.0);
    assert_eq!(actor.count("glass_break"), 1);
    assert!(actor.feet().z < -4.9 && actor.game.state.items[0].pose.position.y < 0.2);
}
