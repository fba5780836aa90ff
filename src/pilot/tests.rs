use std::path::Path;
use std::sync::Arc;

use glam::Vec2;

use super::*;
use crate::content::level::{ItemKind, Level, LevelFile, Rounds, Shell};
use crate::content::rules::Rules;
use crate::game::event::Event;
use crate::input::channels;
use crate::testing::{CLIMB, GROUND, rules_with};

/// `filter` stands between the pilot and the game.
fn play(
    level: Level,
    rules: Rules,
    route: &[Move],
    mut filter: impl FnMut(&mut InputFrame),
) -> (Game, Vec<Event>) {
    let (mut game, mut events) = (Game::new(Arc::new(level), rules), Vec::new());
    let mut pilot = Pilot::new(&game, route);
    while let Some(mut frame) = pilot.next(&game) {
        filter(&mut frame);
        game.step(&channels::quantise(&frame), &mut events);
    }
    (game, events)
}

fn training() -> Level {
    LevelFile::open(Path::new("training")).unwrap().level
}

#[test]
fn the_pilot_wins_training_with_every_move() {
    let (game, events) = play(training(), Rules::default(), &ROUTES[0].legs(), |frame| {
        assert!(!frame.jump, "it jumps by the gesture")
    });
    assert_eq!(game.state.mission.outcome, Outcome::Won);
    let names: Vec<_> = events.iter().map(|event| event.kind.name()).collect();
    let moves = "footstep turn jump climb_grab fling mantle teleport pick_up drop stow shot \
        damage cylinder_open cylinder_load cylinder_close dash shell_load shell_land panel_open \
        supply hack sonar mirror_park mirror_turn mark kill barrier_up bomb_armed";
    for name in moves.split(' ') {
        assert!(names.iter().any(|found| found == name), "no {name}");
    }
}

/// The pilot takes a revolver, makes its `moves`, and then fights for two seconds.
fn gunfight(level: Level, moves: &[Move]) -> (Game, Vec<Event>) {
    let shelf = [-0.5, 1.1, -0.3];
    let mut route = vec![Move::Wait(0.5), Move::Look(shelf)];
    route.extend([Order::Take, Order::Stow, Order::DrawRevolver].map(Move::Do));
    route.extend(moves.iter().chain(&[Move::Fight(true), Move::Wait(2.0)]));
    play(level.item(ItemKind::Revolver(Rounds::Plain), shelf), Rules::default(), &route, |_| {})
}

#[test]
fn it_edges_out_from_a_corner_that_hides_a_guard_from_its_gun_alone() {
    let corner = Level::court().block(GROUND, [0.1, 0.0, -1.2], [2.0, 3.0, -1.0]);
    let (game, _) =
        gunfight(corner.guard("Guard", [0.0, 0.0, -8.0], 0.0), &[Move::Look([-5.0, 1.6, 0.0])]);
    assert!(!game.state.guards[0].is_alive());
    assert!((-1.0..-0.05).contains(&game.player().body.feet.x), "{}", game.player().body.feet);
}

#[test]
fn it_orders_a_loader_though_the_panel_has_been_left_open() {
    let moves = [Move::Do(Order::Panel), Move::Fight(true), Move::Walk(0.0, -1.0)];
    let (_, events) = gunfight(Level::court(), &moves);
    assert_eq!(events.iter().filter(|event| event.kind.name() == "supply").count(), 1);
}

#[test]
fn a_shot_goes_to_the_crosshair_however_near_the_guard_is() {
    for gap in [0.55, 0.7, 1.0, 1.4] {
        let level = Level::court().guard("Guard", [0.0, 0.0, -3.0], 0.0);
        let (game, events) = gunfight(level, &[Move::Sneak(0.0, gap - 3.0)]);
        let shots = events.iter().filter(|event| event.kind.name() == "shot").count();
        assert_eq!((game.state.guards[0].is_alive(), shots), (false, 1), "from {gap} m");
    }
}

#[test]
fn training_is_won_at_other_heights_and_by_shifting() {
    for (key, value) in
        [("player.eye_height", "1.3"), ("player.eye_height", "1.95"), ("comfort.blink", "false")]
    {
        let rules = rules_with(&[(key, value)]);
        assert_eq!(
            play(training(), rules, &ROUTES[0].legs(), |_| {}).0.state.mission.outcome,
            Outcome::Won,
            "{key} = {value}"
        );
    }
}

#[test]
fn the_route_through_training_fails_without_any_one_move() {
    type Without = fn(&mut InputFrame);
    let handicaps: [(&str, Without, f32); 7] = [
        ("crouching", |frame| frame.crouch = false, -8.0),
        ("jumping", |frame| frame.hands.left.trigger *= f32::from(frame.walk == Vec2::ZERO), -14.0),
        (
            "climbing",
            |frame| frame.hands.right.trigger *= f32::from(frame.walk != Vec2::ZERO),
            -20.0,
        ),
        ("teleporting", |frame| frame.hands.left.teleport = false, -33.0),
        ("taking", |frame| frame.hands.right.squeeze = 0.0, -41.0),
        ("reloading", |frame| frame.reload = false, -62.0),
        ("dashing", |frame| frame.dash = false, -66.0),
    ];
    for (name, without, barrier) in handicaps {
        let (game, _) = play(training(), Rules::default(), &ROUTES[0].legs(), without);
        let reached = game.state.players[0].body.feet.z;
        assert!(
            (barrier..barrier + 12.0).contains(&reached),
            "without {name} it reached {reached}"
        );
    }
}

#[test]
fn holding_the_button_climbs_a_wall_or_an_edge_at_any_angle() {
    const ROUTE: &[Move] = &[Move::Look([0.3, 2.0, -0.6]), Move::Climb, Move::Wait(0.5)];
    for (surface, height) in [(CLIMB, 5.0), (CLIMB, 3.27), (GROUND, 2.0)] {
        let (game, _) =
            play(Level::yard().wall(surface, 0.6, 2.0, height), Rules::default(), ROUTE, |_| {});
        assert!(
            (game.state.players[0].body.feet.y - height).abs() < 1e-3,
            "{surface:?} of {height}"
        );
    }
}

/// Directs the puppet as a keyboard would, with each intent held for its seconds.
fn direct(level: Level, intents: &[(Intent, f32)]) -> Game {
    let mut game = Game::new(Arc::new(level), Rules::default());
    let mut puppet = Puppet::new(&game);
    for &(mut intent, seconds) in intents {
        for _ in 0..(seconds / STEP_SECONDS) as u32 {
            game.step(&channels::quantise(&puppet.step(&game, &intent)), &mut Vec::new());
            intent.order = None;
        }
    }
    game
}

#[test]
fn holding_the_button_on_the_edge_underfoot_climbs_down() {
    let tower = Level::void().block(CLIMB, [-3.0, -7.0, -0.3], [3.0, 0.0, 3.0]).block(
        GROUND,
        [-9.0, -8.0, -9.0],
        [9.0, -7.0, 9.0],
    );
    let looking_down = Intent { pitch: -1.35, ..Intent::default() };
    let game =
        direct(tower, &[(looking_down, 0.5), (Intent { primary: true, ..looking_down }, 12.0)]);
    let player = &game.state.players[0];
    assert!(player.body.feet.y < -6.99 && player.health == 100.0, "{:?}", player.body);
    assert!(player.hands.iter().all(|hand| hand.hold.is_none()));
}

#[test]
fn a_pause_while_climbing_keeps_the_hold_until_the_button_is_used_again() {
    let (idle, wall) = (Intent::default(), Level::yard().wall(CLIMB, 0.6, 2.0, 30.0));
    let climbing = Intent { primary: true, ..idle };
    let script = [
        (climbing, 2.0),
        (Intent { unfocused: true, ..idle }, 1.0),
        (idle, 5.0),
        (climbing, 2.0),
        (idle, 3.0),
    ];
    let [hung, climbed, dropped] =
        [3, 4, 5].map(|count| direct(wall.clone(), &script[..count]).state.players[0].body.feet.y);
    assert!(hung > 1.5 && climbed > hung + 1.5 && dropped == 0.0, "{hung} {climbed} {dropped}");
}

#[test]
fn a_reload_ends_shut_whenever_the_player_spins_round_during_it() {
    let level = Level::yard().item(ItemKind::Revolver(Rounds::Plain), [0.0, 1.65, -0.8]);
    let level = level.item(ItemKind::Loader(Rounds::Ricochet), [0.0, 1.65, -1.6]);
    let order = |order| Intent { order: Some(order), ..Intent::default() };
    for tenths in 1..16u8 {
        let turned = Intent { yaw: 1.0, ..Intent::default() };
        let script = [
            (order(Order::Take), 1.0),
            (order(Order::Take), 1.0),
            (order(Order::Reload), f32::from(tenths) / 10.0),
            (turned, 3.0),
        ];
        let cylinder = direct(level.clone(), &script).state.items[0].cylinder.unwrap();
        assert_eq!(
            (cylinder.is_open(), cylinder.next_round()),
            (false, Some(Rounds::Ricochet)),
            "{tenths}"
        );
    }
}

#[test]
fn the_crosshair_on_the_mirror_banks_off_it_in_the_open_and_a_click_beside_the_panel_fires() {
    use Move::{Button, Do, Face, Fire, Look, Wait};
    let level = Level::yard()
        .item(ItemKind::Revolver(Rounds::Ricochet), [0.0, 1.65, -0.8])
        .target("Target", [-9.0, 1.5, -3.0]);
    let route = [
        Do(Order::Take),
        Do(Order::Panel),
        Button("Drone"),
        Fire,
        Button("Mirror"),
        Fire,
        Look([0.0, 0.0, -3.0]),
        Fire,
        Face("Target"),
        Fire,
        Look([0.0, 1.5, -3.0]),
        Wait(1.5),
        Fire,
        Do(Order::Panel),
        Look([-1.5, 1.5, -2.0]),
        Fire,
    ];
    let (_, events) = play(level, Rules::default(), &route, |_| {});
    let count = |name: &str| events.iter().filter(|event| event.kind.name() == name).count();
    assert_eq!(["shot", "damage"].map(count), [2, 1]);
}

#[test]
fn keys_take_steady_fire_feed_and_swap_the_long_guns() {
    let kit = [
        ItemKind::Shotgun,
        ItemKind::Shells(Shell::Buckshot),
        ItemKind::Launcher { mounted: false },
    ];
    let level = kit
        .into_iter()
        .zip([-0.8, -1.4, -2.0])
        .fold(Level::yard(), |level, (kind, z)| level.item(kind, [0.0, 1.65, z]));
    let idle = Intent::default();
    let (order, click) = (
        |order| (Intent { order: Some(order), ..idle }, 2.2),
        [(Intent { primary: true, ..idle }, 0.1), (idle, 0.3)],
    );
    let mut script =
        vec![order(Order::Take), order(Order::Take), click[0], click[1], click[0], click[1]];
    let shells =
        |game: &Game| [0, 1, 2].map(|item| game.state.items[item].magazine.unwrap().total());
    let fired = direct(level.clone(), &script);
    assert_eq!(
        (shells(&fired), fired.state.players[0].hands.right.brace.is_held),
        ([2, 4, 6], true)
    );
    assert!(fired.state.items[0].pose.forward().distance(Vec3::NEG_Z) < 0.01);

    script.extend([Order::Reload, Order::Take, Order::NextShell].map(order));
    script.extend(click.into_iter().chain([order(Order::DrawShotgun)]));
    let game = direct(level, &script);
    assert_eq!(
        (shells(&game), game.state.items[2].magazine.unwrap().count(Shell::Emp)),
        ([4, 2, 5], 1)
    );
    assert_eq!(game.state.players[0].hands.right.item, Some(0));
}
