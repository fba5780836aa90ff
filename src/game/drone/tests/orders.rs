use super::*;
use crate::content::level::{Brief, DroneOrder, SUPPLIES};
use crate::game::items::Place;
use crate::math::plan_distance;

fn briefed(brief: Brief) -> Level {
    Level::court().entity("Mission", EntityKind::Mission(brief), [0.0; 3])
}

#[test]
fn supply_makes_each_thing_for_its_price_and_offers_it_to_the_hand() {
    let labels = [
        "Revolver",
        "Loader",
        "Ricochet",
        "Knife",
        "Buckshot",
        "Bomb",
        "Noisemaker",
        "EMP",
        "Smoke",
    ];
    for (label, (_, kind)) in labels.into_iter().zip(SUPPLIES) {
        let mut actor =
            player_in(Level::yard().entity("Site", EntityKind::BombSite, [0.0, 1.0, -9.0]));
        actor.order("Items", label);
        actor.wait(1.5);
        let offered = actor.game.state.items[0].pose.position;
        assert!(offered.z < -0.4 && offered.distance(actor.player().head().position) < 0.7);
        actor.take(Right, offered.into());
        assert_eq!(actor.game.state.held(0, Right).map(|item| item.kind), Some(kind));
        assert_eq!(actor.drone().battery, if label == "Ricochet" { 50.0 } else { 80.0 });
    }
}

#[test]
fn what_is_not_taken_goes_on_the_belt_and_a_bomb_is_made_only_for_a_site_that_has_none() {
    let level = Level::yard().entity("Site", EntityKind::BombSite, [0.0, 1.0, -9.0]);
    let mut actor = player_in(level.item(ItemKind::Bomb, [0.0, 1.0, -20.0]));
    actor.order("Items", "Bomb");
    actor.order("Items", "Loader");
    actor.wait(8.0);
    assert_eq!((actor.denials(), actor.drone().battery), (vec![Denial::BombNotLost], 80.0));
    assert!(matches!(actor.game.state.items[1].place, Place::Stowed { .. }) && is_back(&actor));
}

#[test]
fn the_battery_refills_by_one_a_second_except_in_combat() {
    for (level, gain) in
        [(Level::court(), 4.0), (Level::court().guard("Guard", [0.0, 0.0, -8.0], 180.0), 0.0)]
    {
        let mut actor = Actor::with(level, &[("health.full", "1000")]);
        actor.wait(2.0);
        actor.order("Drone", "Sonar");
        let before = actor.drone().battery;
        actor.wait(4.0);
        assert_close(actor.drone().battery - before, gain, 0.02);
    }
}

#[test]
fn hacking_takes_five_seconds_and_works_a_door_a_terminal_or_a_camera() {
    let camera = EntityKind::Camera { sweep: 0.0, controls: Vec::new() };
    let level = Level::court().wall_with_door(3.0, [-0.5, 0.5], true).device(
        "Terminal",
        DeviceKind::Terminal,
        [-3.0, 1.3, -3.0],
        &["Door"],
    );
    let level = level.entity("Camera", camera, [3.0, 2.5, -2.0]).facing(-90.0);
    for (point, unlocks) in [([0.0, 1.2, -3.0], 1), ([-3.0, 1.3, -3.0], 1), ([3.0, 2.5, -2.0], 0)] {
        let mut actor = player_in(level.clone());
        actor.order("Drone", "Hack");
        actor.point_out(Left, point);
        actor.wait(5.0);
        assert_eq!(actor.count("hack"), 0);
        actor.wait(3.5);
        let stopped = actor.game.state.fixtures.disabled.len();
        assert_eq!(
            (actor.count("door_unlock"), stopped, actor.drone().battery),
            (unlocks, 1 - unlocks, 80.0)
        );
        assert!(is_back(&actor));
    }
}

#[test]
fn an_order_that_cannot_be_carried_out_says_why_and_costs_nothing() {
    let level = Level::court().device("Far", DeviceKind::Terminal, [0.0, 1.3, -7.0], &[]);
    let level = level.block(PLAIN, [2.0, 0.0, -1.0], [4.0, 3.0, 1.0]).device(
        "Sealed",
        DeviceKind::Terminal,
        [3.0, 1.3, 0.0],
        &[],
    );
    let mut actor = player_in(level);
    actor.order("Drone", "Hack");
    for point in [[0.0, 1.3, -7.0], [-5.0, 1.3, 0.0], [3.0, 1.3, 0.0]] {
        actor.point_out(Left, point);
    }
    actor.wait(4.0);
    actor.order("Drone", "Distract");
    actor.point_out(Left, [0.0, 30.0, -9.0]);
    assert_eq!(actor.drone().battery, 100.0);
    (0..2).for_each(|_| actor.order("Drone", "Barrier"));
    let reasons = [
        Denial::OutOfRange,
        Denial::NothingToHack,
        Denial::NoPath,
        Denial::OutOfRange,
        Denial::NoBattery,
    ];
    assert_eq!((actor.denials(), actor.drone().battery), (reasons.into(), 40.0));
    let sheet = crate::game::panel::sheet(&actor.game.state, 0, &actor.game.stage);
    assert!(sheet.tiles.iter().any(|(tile, _)| tile.label == "Not enough battery"));
}

#[test]
fn a_mission_limits_the_orders_and_issues_a_loadout() {
    let (orders, loadout) = (vec![DroneOrder::Sonar], vec![ItemKind::Knife, ItemKind::Shotgun]);
    let mut actor = player_in(briefed(Brief { orders, loadout, ..Brief::default() }));
    actor.order("Drone", "Barrier");
    actor.order("Drone", "Sonar");
    assert_eq!(
        (actor.denials(), actor.count("sonar"), actor.drone().battery),
        (vec![Denial::NotAllowed], 1, 75.0)
    );
    let worn =
        actor.game.state.items.iter().filter(|item| matches!(item.place, Place::Stowed { .. }));
    assert_eq!(worn.count(), 2);
}

#[test]
fn a_barrier_hides_and_shields_for_ten_seconds() {
    let mut actor = Actor::with(
        Level::court().guard("Guard", [0.0, 0.0, -8.0], 180.0),
        &[("health.full", "1000"), ("carbine.rest_seconds", "0")],
    );
    actor.wait(4.0);
    actor.order("Drone", "Barrier");
    let health = actor.player().health;
    actor.wait(2.0);
    assert!(actor.count("barrier_hit") > 0 && actor.game.state.guards[0].mind.since_seen > 1.9);
    actor.wait(7.6);
    assert!(actor.player().health >= health && actor.drone().barrier.is_some());
    actor.wait(0.4);
    assert_eq!(actor.all("barrier_down"), [&EventKind::BarrierDown { reason: "spent" }]);
}

#[test]
fn a_barrier_breaks_on_firing_or_on_leaving_it() {
    for reason in ["fired", "left"] {
        let mut actor =
            player_in(Level::yard().item(ItemKind::Revolver(Rounds::Plain), [0.3, 1.3, -0.1]));
        actor.squeeze(Right, true);
        actor.order("Drone", "Barrier");
        actor.walk([0.0, 1.0], 0.3);
        assert_eq!(actor.count("barrier_down"), 0);
        if reason == "fired" {
            actor.fire(Right)
        } else {
            actor.walk([0.0, 1.0], 0.5)
        }
        assert_eq!(actor.all("barrier_down"), [&EventKind::BarrierDown { reason }]);
    }
}

#[test]
fn a_distraction_draws_a_guard_to_the_place_pointed_at() {
    let mut actor = player_in(Level::court().at_night().guard("Guard", [6.0, 0.0, -16.0], -90.0));
    let place = Vec3::new(-4.0, 0.0, -12.0);
    actor.order("Drone", "Distract");
    actor.point_out(Left, place);
    actor.wait(14.0);
    assert!(plan_distance(actor.game.state.guards[0].legs.feet, place) < 2.5);
    assert!(actor.count("chirp") == 3 && actor.drone().battery == 85.0 && is_back(&actor));
}

#[test]
fn a_beam_banked_off_the_drone_kills_a_guard_round_a_corner() {
    let corner = Level::court().block(PLAIN, [-14.0, 0.0, -6.0], [-1.0, 3.0, -1.0]);
    let level = corner
        .guard("Guard", [-7.0, 0.0, -8.0], 90.0)
        .item(ItemKind::Revolver(Rounds::Ricochet), [0.3, 1.3, -0.1]);
    for miss in [Vec3::ZERO, Vec3::Y * 0.2, Vec3::X * 0.12] {
        let mut actor = player_in(level.clone());
        actor.squeeze(Right, true);
        let guard = actor.game.state.guards[0].eye();
        assert!(!actor.game.stage.solids.is_clear(actor.player().head().position, guard));
        actor.order("Drone", "Mirror");
        actor.point_out(Left, [0.5, 0.0, -8.0]);
        actor.wait(2.5);
        assert_eq!(actor.count("mark"), 1, "it shows what it sees");
        actor.point_out(Left, [-6.0, 1.0, -9.0]);
        let centre = actor.drone().mirror.unwrap().centre;
        actor.point_out(Right, centre + miss - Vec3::Y * 0.06);
        let [EventKind::Shot { paths, .. }] = actor.all("shot")[..] else { panic!() };
        assert!(paths[0].len() == 3 && paths[0][1].distance(centre) <= Mirror::RADIUS);
        assert_eq!(
            (actor.count("kill"), actor.count("sighting"), actor.drone().battery),
            (1, 0, 85.0),
            "{miss}"
        );
    }
}

#[test]
fn a_hack_that_is_called_off_is_refunded() {
    let mut actor = player_in(Level::court().wall_with_door(3.0, [-0.5, 0.5], true));
    actor.order("Drone", "Hack");
    actor.point_out(Left, [0.0, 1.2, -3.0]);
    actor.wait(2.0);
    assert_eq!(actor.drone().battery, 80.0);
    actor.order("Drone", "Return");
    assert_eq!((actor.drone().battery, actor.count("hack")), (100.0, 0));
}
