//! Prediction, hindsight and mishaps, at 150 ms with jitter and loss.

use glam::Vec3;

use crate::content::level::{EntityKind, ItemKind, Level, Rounds};
use crate::game::mission::Outcome;
use crate::math::Pose;
use crate::net::Parting;
use crate::net::wire::Weather;
use crate::pilot::Move::{Climb, Dash, Do, Leap, Look, Teleport, Turn, Wait, Walk};
use crate::pilot::puppet::Order::Take;
use crate::testing::{CLIMB, GROUND, Table, assert_near};

const BOMB: [f32; 3] = [0.0, 1.0, -1.0];

/// A bomb before the spawn, a site to the right, and a 6 m cliff ahead.
fn cliff() -> Level {
    Level::court()
        .block(GROUND, [-3.0, 0.0, -12.0], [3.0, 6.0, -5.1])
        .block(CLIMB, [-1.0, 0.0, -5.1], [1.0, 6.0, -5.0])
        .item(ItemKind::Bomb, BOMB)
        .entity("Site", EntityKind::BombSite, [8.0, 1.3, -2.0])
}

#[track_caller]
fn assert_is_won_by(table: &mut Table, seats: &[usize]) {
    seats.iter().for_each(|&seat| table.set_free(seat));
    table.until("all agree that it is won", 90.0, |table| {
        seats.iter().all(|&seat| table.seen_by(seat).state.mission.outcome == Outcome::Won)
    });
    assert_eq!(table.outcome(), Outcome::Won);
}

#[test]
fn walking_climbing_and_every_other_move_are_corrected_by_less_than_two_centimetres() {
    let mut table = Table::rough(cliff(), 2);
    let moves =
        [Walk(-6.0, 0.0), Turn(1.0), Leap(-3.0, 2.0), Dash, Look([0.0, 0.0, -1.0]), Teleport];
    table.play(1, &moves);
    table.play(1, &[Walk(0.0, -4.5), Look([0.0, 2.0, -5.0]), Climb, Walk(0.0, -9.0), Wait(1.0)]);
    assert_near(table.player(1).body.feet, [0.0, 6.0, -9.0], 0.1);
    assert_near(table.seen_by(1).player().body.feet, table.player(1).body.feet, 1e-4);
    let corrections = &table.remote(1).guest.corrections;
    assert!(corrections.count() > 200, "{}", corrections.count());
    assert!(corrections.at_most(0.99) < 0.02, "{}", corrections.at_most(0.99));
    assert_eq!(table.told(1, "climb_grab").count(), table.count("climb_grab"), "each is felt once");
}

#[test]
fn a_guest_answers_its_stick_at_once_and_is_put_right_when_the_host_disagrees() {
    let mut table = Table::rough(Level::yard(), 2);
    table.hold(1).walk = glam::Vec2::Y;
    table.wait(0.06);
    assert!(table.seen_by(1).player().body.feet.z < -0.01 && table.player(1).body.feet.z == 0.0);
    table.hold(1).walk = glam::Vec2::ZERO;
    table.rehearsal.game.state.players[1].body.feet.x += 0.5;
    table.wait(1.0);
    assert_near(table.seen_by(1).player().body.feet, table.player(1).body.feet, 1e-4);
    assert!((table.remote(1).guest.corrections.at_most(1.0) - 0.5).abs() < 0.01);
}

#[test]
fn others_move_smoothly_and_keep_their_trackers() {
    let mut table = Table::rough(Level::yard(), 3);
    table.hold(1).feet.left = Some(Pose::at(Vec3::new(-0.2, 0.5, -0.3)));
    table.hold(1).walk = glam::Vec2::Y;
    table.wait(1.5);
    let place = |table: &Table| table.seen_by(2).state.players[1].body.feet.z;
    let usual = table.game().stage.rules.tuning.walk.speed / 90.0;
    let strides = (0..450).map(|_| {
        let before = place(&table);
        table.step();
        before - place(&table)
    });
    let uneven = strides.filter(|stride| (stride / usual - 1.0).abs() > 0.5).count();
    assert!(uneven < 45, "{uneven} of 450 steps");
    let ankle = |seat| {
        let state = &table.seen_by(seat).state;
        state.bodies[1].figure.joints.ankles.left.position - state.players[1].body.feet
    };
    assert!(ankle(2).y > 0.4);
    assert_near(ankle(2), ankle(1), 0.03);
}

/// Whether a guest who aims exactly at what it sees of a running opponent hits.
fn hits_a_runner(round_trip: f64) -> bool {
    let level = Level::yard()
        .entity("Keep", EntityKind::DefenderSpawn, [8.0, 0.0, 6.0])
        .item(ItemKind::Revolver(Rounds::Plain), [8.0, 1.3, 5.5]);
    let mut table = Table::new(level, &[], Weather { round_trip, jitter: 0.0, loss: 0.0 }, 2);
    let palm = Vec3::new(0.0, 1.3, -0.5);
    table.hold(1).hands.right.grip = Some(Pose::at(palm));
    table.wait(0.5);
    table.hold(1).hands.right.squeeze = 1.0;
    table.hold(0).walk = glam::Vec2::X;
    for step in 0..300 {
        let game = table.seen_by(1);
        let seen = game.state.players[0].body.feet + Vec3::Y * 1.3;
        let way = game.player().world_from_play().inverse() * seen - palm;
        table.hold(1).hands.right.grip = Some(Pose::new(palm, crate::math::facing(way)));
        table.hold(1).hands.right.trigger = f32::from(step > 220);
        table.step();
    }
    table.wait(1.0);
    assert_eq!(table.count("shot"), 1);
    table.count("damage") == 1
}

#[test]
fn a_shot_meets_what_the_shooter_saw_but_no_more_than_200_ms_back() {
    assert!(hits_a_runner(0.04));
    assert!(!hits_a_runner(0.4));
}

#[test]
fn of_two_who_grab_one_item_one_gets_it_and_the_game_can_be_finished() {
    let mut table = Table::rough(cliff(), 3);
    [1, 2].into_iter().for_each(|seat| table.order(seat, &[Look(BOMB), Do(Take), Wait(0.3)]));
    table.wait(3.0);
    let foreseen = [1, 2].map(|seat| table.told(seat, "pick_up").any(|it| it.player == Some(seat)));
    assert_eq!((foreseen, table.count("pick_up")), ([true; 2], 1), "it was a race");
    let holder = table.game().state.items[0].bearer();
    for seat in 0..3 {
        let players = table.seen_by(seat).state.players.iter();
        let holding = players.filter(|it| it.hands.iter().any(|hand| hand.item.is_some()));
        assert_eq!(holding.map(|it| Some(it.seat)).collect::<Vec<_>>(), [holder]);
    }
    assert_is_won_by(&mut table, &[1, 2]);
}

/// The guest has the bomb, and is 3 m up the cliff.
fn mid_climb() -> Table {
    let mut table = Table::rough(cliff(), 3);
    table.play(1, &[Look(BOMB), Do(Take), Do(crate::pilot::puppet::Order::Stow), Walk(0.0, -4.5)]);
    table.order(1, &[Look([0.0, 2.0, -5.0]), Climb]);
    table.until("it is up the cliff", 20.0, |table| table.player(1).body.feet.y > 3.0);
    assert_eq!(table.game().state.items[0].wearer(), Some(1));
    table
}

#[test]
fn a_guest_killed_mid_climb_ends_on_the_floor_and_the_game_can_be_finished() {
    let mut table = mid_climb();
    table.kill(1);
    table.wait(1.5);
    for player in [table.player(1), table.seen_by(1).player()] {
        assert!(player.body.feet.y < 0.1 && player.hands.iter().all(|hand| hand.hold.is_none()));
    }
    assert_is_won_by(&mut table, &[0, 1, 2]);
    assert_eq!(table.count("revive"), 1);
}

#[test]
fn a_guest_that_vanishes_leaves_the_bomb_to_a_friend_who_has_not_paused() {
    let mut table = mid_climb();
    table.hold(0).focused = false;
    table.remote(1).guest.leave(Parting::Lost);
    assert_is_won_by(&mut table, &[2]);
}

#[test]
fn a_guest_that_hangs_with_the_bomb_is_dropped_in_time() {
    let mut table = mid_climb();
    table.rehearsal.remotes[0].parting = Some(Parting::Lost);
    assert_is_won_by(&mut table, &[0, 2]);
    assert_eq!(table.count("leave"), 1);
}

#[test]
fn someone_who_joins_late_finds_the_world_as_it_is() {
    let mut table = Table::rough(cliff().wall_with_door(3.0, [5.0, 6.0], false), 1);
    table.play(0, &[Look(BOMB), Do(Take), Walk(5.5, -1.0), Walk(5.5, -6.0)]);
    table.invite(|_| {});
    let state = &table.seen_by(1).state;
    assert!(state.fixtures.doors[0].is_passable() && state.items[0].bearer() == Some(0));
    assert_near(state.players[0].body.feet, [5.5, 0.0, -6.0], 0.1);
}
