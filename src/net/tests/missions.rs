//! The game's own levels, played over a bad connection.

use crate::content::level::{Level, LevelFile, VAULT};
use crate::game::mission::Outcome;
use crate::net::wire::Weather;
use crate::pilot::{ROUTES, Route};
use crate::testing::{Table, is_soak};

fn built_in(name: &str) -> Level {
    LevelFile::open(name.as_ref()).unwrap().level
}

/// Training has every move, weapon and order of the drone. The host has stepped away.
#[test]
fn a_guest_wins_each_mission() {
    let is_wanted =
        |route: &&Route| route.name == "training" || (is_soak() && route.name.ends_with("-force"));
    for route in ROUTES.iter().filter(is_wanted) {
        // The routes are timed for a player whom nobody else's presence disturbs.
        let mut table =
            Table::new(built_in(route.level), &[("carbine.damage", "0")], Weather::ROUGH, 2);
        table.hold(0).focused = false;
        table.play(1, &route.moves(table.seen_by(1)));
        let outcomes = [0, 1].map(|seat| table.seen_by(seat).state.mission.outcome);
        assert_eq!(outcomes, [Outcome::Won; 2], "{}", route.name);
        println!("{}: {} m", route.name, table.remote(1).guest.corrections.at_most(0.99));
    }
}

#[test]
fn four_pilots_play_a_match_to_its_end() {
    let rounds = if is_soak() { "8" } else { "2" };
    let mut table =
        Table::new(built_in(VAULT), &[("versus.rounds_to_win", rounds)], Weather::ROUGH, 4);
    (0..4).for_each(|seat| table.set_free(seat));
    let versus = |table: &Table, seat| table.seen_by(seat).state.party.versus.clone().unwrap();
    table.until("it ends", 4000.0, |table| {
        (0..4).all(|seat| versus(table, seat).winner().is_some())
    });
    assert!((1..4).all(|seat| versus(&table, seat).scores == versus(&table, 0).scores));
    assert!(table.count("down") > 1, "they fought");
    for event in table.events.iter().filter(|it| it.kind.is_news() && it.player.is_none()) {
        println!("{:?}", event.kind);
    }
}
