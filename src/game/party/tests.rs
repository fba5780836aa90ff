use glam::Vec3;

use super::*;
use crate::content::level::{EntityKind, ItemKind, Level, Rounds};
use crate::game::mission::Outcome;
use crate::math::Pose;
use crate::pilot::Move::{self, Arm, Do, Fire, Look, Wait, Walk};
use crate::pilot::puppet::Order::{DrawRevolver, Point, Take};
use crate::testing::{PLAIN, Table, assert_close};
use versus::{Ending, Phase};

const REVOLVER: ItemKind = ItemKind::Revolver(Rounds::Plain);

fn with_site(level: Level) -> Level {
    level.entity("Site", EntityKind::BombSite, [0.0, 1.3, -6.0])
}

/// The defender starts 10 m ahead of the infiltrator, and each has a revolver at hand.
fn arena() -> Level {
    with_site(Level::court())
        .entity("Keep", EntityKind::DefenderSpawn, [3.0, 0.0, -10.0])
        .facing(180.0)
        .item(ItemKind::Bomb, [-0.5, 1.0, -0.8])
        .item(REVOLVER, [0.5, 1.0, -0.8])
        .item(REVOLVER, [3.0, 1.0, -9.2])
}

const PLANT: [Move; 5] =
    [Look([-0.5, 1.0, -0.8]), Do(Take), Walk(0.0, -5.3), Look([0.0, 1.3, -6.0]), Arm];

fn phase(table: &Table) -> Phase {
    table.game().state.party.versus.as_ref().unwrap().phase
}

#[test]
fn names_are_one_short_visible_line() {
    assert_eq!(plain_name("  Ada\n\tL\u{1b}[31m\u{202e} ", 0), "Ada L[31m");
    assert_eq!(plain_name("<b>{fire}</b> 한글 and more", 0), "<b>{fire}</b> 한글");
    assert_eq!(plain_name("\u{200b}\0", 2), "Player 3");
}

#[test]
fn a_fallen_player_is_revived_by_a_friend_who_stays_and_the_game_is_lost_only_when_all_are_down() {
    let mut table = Table::calm(with_site(Level::court()), 2);
    table.play(0, &[Walk(0.0, -4.0)]);
    table.kill(1);
    table.wait(5.0);
    assert_eq!((table.player(1).health, table.outcome()), (0.0, Outcome::Unfinished));
    table.play(0, &[Walk(0.0, -0.8), Wait(1.5), Walk(0.0, -3.0), Wait(3.0)]);
    assert_eq!(table.count("revive"), 0, "walking away starts it again");
    table.play(0, &[Walk(0.0, -0.8), Wait(3.2)]);
    assert!(table.player(1).is_alive() && table.seen_by(1).player().is_alive());
    (0..2).for_each(|seat| table.kill(seat));
    table.wait(0.5);
    assert_eq!(table.seen_by(1).state.mission.outcome, Outcome::Lost);
}

#[test]
fn everyone_who_is_standing_must_reach_the_exit() {
    let level = with_site(Level::court()).item(ItemKind::Bomb, [-0.5, 1.0, -0.8]);
    let mut table = Table::calm(level.entity("Exit", EntityKind::Exit, [8.0, 0.0, -6.0]), 2);
    table.play(1, &PLANT);
    table.play(1, &[Walk(8.0, -6.0), Wait(1.0)]);
    assert_eq!(table.outcome(), Outcome::Unfinished);
    table.play(0, &[Walk(8.0, -6.0)]);
    assert_eq!(table.outcome(), Outcome::Won);
}

#[test]
fn the_hosts_debrief_names_the_friend_who_armed_the_bomb() {
    let mut table =
        Table::calm(with_site(Level::court()).item(ItemKind::Bomb, [-0.5, 1.0, -0.8]), 2);
    table.play(1, &PLANT);
    let mut story = crate::game::story::Story::default();
    story.note(table.game(), &table.events);
    assert!(story.incidents[0].words.starts_with("Guest 1 armed a bomb"), "{:?}", story.incidents);
}

#[test]
fn an_item_is_handed_over() {
    let mut table = Table::calm(Level::court().item(ItemKind::Bomb, [0.0, 1.0, -0.8]), 2);
    table.play(0, &[Look([0.0, 1.0, -0.8]), Do(Take), Look([0.0, 1.6, -5.0]), Wait(1.0)]);
    table.play(1, &[Walk(0.2, -1.5)]);
    let held_out = table.game().state.items[0].pose.position;
    table.play(1, &[Look(held_out.into()), Do(Take), Wait(1.0)]);
    assert_eq!(table.game().state.items[0].bearer(), Some(1));
    assert!(table.player(0).hands.iter().all(|hand| hand.item.is_none()));
}

#[test]
fn a_marker_lands_where_it_is_pointed_and_warns_of_a_guard() {
    let level = Level::court().wall(PLAIN, 12.0, 0.2, 3.0).guard("Guard", [6.0, 0.0, -9.0], 0.0);
    let mut table = Table::calm(level.at_night(), 3);
    let marker = |table: &Table| table.seen_by(2).state.party.seats[1].marker;
    table.play(1, &[Look([-2.0, 2.0, -12.0]), Do(Point), Wait(0.5)]);
    assert!(
        marker(&table)
            .is_some_and(|it| it.at.distance(Vec3::new(-2.0, 2.0, -12.0)) < 0.1 && !it.is_danger)
    );
    table.play(1, &[Look([6.0, 1.3, -9.0]), Do(Point), Wait(0.5)]);
    assert!(marker(&table).unwrap().is_danger);
    table.wait(9.0);
    assert!(marker(&table).is_none());
}

#[test]
fn friends_do_not_hurt_each_other() {
    let mut table = Table::calm(Level::court().item(REVOLVER, [0.5, 1.0, -0.8]), 2);
    table.play(0, &[Walk(0.0, -5.0)]);
    table.play(1, &[Look([0.5, 1.0, -0.8]), Do(Take), Look([0.0, 1.3, -5.0]), Fire]);
    assert_eq!((table.count("shot"), table.count("damage")), (1, 0));
}

#[test]
fn the_world_waits_only_when_everyone_has_paused() {
    let mut table = Table::calm(Level::court(), 2);
    for (seat, passes) in [(0, true), (1, false)] {
        table.hold(seat).focused = false;
        table.wait(0.5);
        let before = table.game().state.mission.steps;
        table.wait(0.5);
        assert_eq!(table.game().state.mission.steps > before, passes);
    }
}

#[test]
fn a_guests_impossible_poses_and_speeds_are_clamped() {
    let mut table = Table::calm(Level::yard().item(ItemKind::Bomb, [30.0, 1.0, 0.0]), 2);
    table.hold(1).hands.right.grip = Some(Pose::at(Vec3::new(30.0, 1.0, 0.0)));
    table.hold(1).head = Some(Pose::at(Vec3::Y * 40.0));
    table.wait(0.5);
    table.hold(1).hands.right.squeeze = 1.0;
    table.wait(0.5);
    assert!(table.game().state.items[0].bearer().is_none());
    assert_close(table.player(1).head().position.y, 2.5, 0.05);
    for step in 0..90u8 {
        table.hold(1).head = Some(Pose::at(Vec3::new(0.0, 1.7, -0.3 * f32::from(step))));
        table.hold(1).treadmill = Some(glam::Vec2::NEG_Y * 500.0);
        table.step();
    }
    let furthest = 0.8 + 3.0 + 2.0 * table.game().stage.rules.tuning.walk.speed;
    let gone = table.player(1).body.feet.length();
    assert!((2.0..furthest).contains(&gone), "{gone} m");
}

#[test]
fn a_drones_pilot_flies_pings_and_hacks_but_keeps_nobody_from_winning() {
    let mut table = Table::calm(Level::court().wall_with_door(4.0, [-0.5, 0.5], true), 1);
    table.invite(|hello| hello.flies_drone = true);
    (table.hold(1).head, table.hold(1).walk) = (Some(Pose::at(Vec3::Y * 1.4)), glam::Vec2::Y);
    table.wait(3.0);
    let stopped = table.game().state.drones[1].flight.position;
    assert!((-4.0..-3.0).contains(&stopped.z), "the door stops it: {stopped}");
    table.hold(1).walk = glam::Vec2::NEG_Y;
    table.wait(0.35);
    table.hold(1).walk = glam::Vec2::ZERO;
    table.wait(1.0);
    table.hold(1).hands.right.trigger = 1.0;
    table.wait(table.game().stage.rules.tuning.drone.hack_seconds + 0.5);
    table.hold(1).reload = true;
    table.wait(0.5);
    assert_eq!((table.count("hack"), table.count("sonar")), (1, 1));
    assert!(!table.seen_by(1).state.fixtures.doors[0].locked);
    table.kill(0);
    table.wait(0.2);
    assert_eq!(table.outcome(), Outcome::Lost);
}

#[test]
fn a_match_changes_sides_each_round_until_one_team_has_enough() {
    let tuning = [("versus.rounds_to_win", "2"), ("versus.round_seconds", "20")];
    let mut table = Table::new(arena(), &tuning, Table::CALM, 1);
    assert_eq!(phase(&table), Phase::Waiting);
    table.invite(|_| {});
    assert!(table.game().state.party.defends(1) && table.player(1).body.feet.z < -9.0);

    table.play(0, &PLANT);
    table.play(1, &[Walk(0.6, -6.0), Wait(5.5)]);
    assert_eq!(phase(&table), Phase::Over(Ending::Defused));
    table.wait(7.0);
    assert!(table.game().state.party.defends(0) && table.player(1).body.feet.z > -1.0);
    table.wait(20.0);
    assert_eq!(phase(&table), Phase::Over(Ending::OutOfTime));
    table.wait(7.0);

    let shots = [Look([0.0, 1.3, 0.0]), Fire, Fire, Fire, Fire, Fire, Fire];
    table.play(1, &[&[Look([3.0, 1.0, -9.2]), Do(Take)][..], &shots].concat());
    table.wait(0.5);
    let versus = table.seen_by(1).state.party.versus.clone().unwrap();
    assert_eq!((versus.phase, versus.scores), (Phase::Finished(Ending::InfiltratorsDown), [1, 2]));
    assert_eq!(versus.winner(), Some(1));
}

#[test]
fn a_bomb_that_is_left_alone_wins_the_round_even_for_infiltrators_who_are_down() {
    let mut table = Table::calm(arena(), 2);
    table.play(0, &PLANT);
    table.kill(0);
    table.wait(table.game().stage.level.brief().fuse + 0.5);
    assert_eq!(phase(&table), Phase::Over(Ending::Detonated));
}

#[test]
fn a_guest_is_not_sent_an_opponent_until_it_could_see_or_hear_one() {
    let mut table = Table::calm(arena().wall_with_gap(7.0, [-13.0, -11.0]), 2);
    let knows = |table: &Table| table.seen_by(1).state.players[0].is_alive();
    let told = |table: &Table, name| table.told(1, name).filter(|it| it.player == Some(0)).count();
    table.play(
        0,
        &[Look([0.5, 1.0, -0.8]), Do(Take), Do(DrawRevolver), Move::Sneak(-6.0, 0.0), Do(Point)],
    );
    assert!(!knows(&table) && table.seen_by(1).state.drones[0].flight.position.y < -100.0);
    assert_eq!([told(&table, "pick_up"), told(&table, "footstep"), told(&table, "point")], [0; 3]);
    assert!(table.seen_by(1).state.party.seats[0].marker.is_none());
    let carried = table.seen_by(1).state.items[1].pose.position;
    assert!(carried.distance(table.player(0).neck()) > 3.0, "nor what it carries");
    table.play(0, &[Do(DrawRevolver), Fire]);
    assert!(told(&table, "shot") == 1 && !knows(&table));
    table.play(0, &[Walk(-12.0, -5.0), Walk(-12.0, -9.0), Wait(0.5)]);
    assert!(knows(&table));
}
