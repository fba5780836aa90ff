use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::builder::{Content, Part};
use super::purposes::Kind;
use super::*;
use crate::content::level::{EntityKind, Level};
use crate::content::rules::Rules;
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::input::channels;
use crate::pilot::{self, Move, Pilot};
use crate::testing::is_soak;
use crate::workshop::check;

type Route = fn(&Game) -> Vec<Move>;

/// Any nine in a row have every size with every threat.
fn numbered(seed: u32) -> Contract {
    let index = seed as usize;
    Contract { seed, size: Size::ALL[index % 3], threat: Threat::ALL[(index + index / 3) % 3] }
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The Weisfeiler-Lehman hash of which rooms can be walked between. It ignores their order, their
/// shapes and their purposes, so plans that it tells apart are different graphs.
fn graph_hash(plan: &Plan) -> u64 {
    let sorted = |mut colours: Vec<u64>| {
        colours.sort_unstable();
        colours
    };
    let mut colours = vec![0; plan.rooms.len()];
    for _ in 0..4 {
        let around = |room| sorted(plan.open_neighbours(room).map(|next| colours[next]).collect());
        colours = (0..colours.len()).map(|room| hash_of((colours[room], around(room)))).collect();
    }
    hash_of(sorted(colours))
}

#[test]
fn a_contract_can_be_named_as_a_level() {
    let contract = numbered(7);
    let named = |source: &str| Contract::of_source(Path::new(source));
    assert_eq!(named(&contract.source()), Some(Ok(contract)));
    assert_eq!(named(&contract.source().to_uppercase()), Some(Ok(contract)));
    assert!(named("contract:none").is_some_and(|contract| contract.is_err()));
    assert_eq!([named("depot"), named("contracts/mine.glb")], [None, None]);
}

#[test]
fn one_code_always_gives_the_same_level() {
    let contract = numbered(3);
    assert!(contract.glb() == contract.glb());
    assert!(contract.glb() == Contract { seed: 3 + Contract::SEEDS, ..contract }.glb());
    assert!(contract.glb() != Contract { seed: 4, ..contract }.glb());
}

/// If this fails, codes that people have shared have changed their meaning: raise `code::VERSION`.
#[test]
fn shared_codes_keep_their_meaning() {
    let describe = |part: &Part| match &part.content {
        Content::Module(module) => format!("{module} {:.2}\n", part.frame),
        Content::Entity(properties) => format!("{properties} {:.2}\n", part.frame),
    };
    let meanings = ["2800-000Q", "3800-0011", "4800-0024"].map(|code| {
        let contract: Contract = code.parse().unwrap();
        let parts: String = contract.parts().iter().map(describe).collect();
        format!("{} {:016x}", contract.title(), xxh3_64(parts.as_bytes()))
    });
    assert_eq!(
        meanings,
        [
            "Copperside Substation f6b1681dbed8562d",
            "Eastlock Archive 66bed3d94b0a20be",
            "Ironmead Substation 1aec03d07bea61f4"
        ]
    );
}

#[test]
fn the_threat_changes_the_guards_and_not_the_building() {
    let [low, medium, high] = Threat::ALL.map(|threat| {
        let contract = Contract { threat, ..numbered(1) };
        let is_guard = |part: &&Part| {
            matches!(&part.content, Content::Entity(properties) if properties["entity"] == "guard")
        };
        (format!("{:?}", contract.plan().links), contract.parts().iter().filter(is_guard).count())
    });
    assert!(low.0 == medium.0 && medium.0 == high.0);
    assert_eq!([low.1, medium.1, high.1], [6, 9, 12]);
}

#[test]
fn a_hundred_seeds_give_a_hundred_room_graphs() {
    let graphs: BTreeSet<_> = (0..100).map(|seed| graph_hash(&numbered(seed).plan())).collect();
    assert_eq!(graphs.len(), 100);
}

#[test]
fn every_plan_is_joined_up_with_a_core_on_each_floor_and_five_ways_in() {
    for contract in (0..if is_soak() { 5000 } else { 200 }).map(numbered) {
        let plan = contract.plan();
        assert_eq!(plan.within_reach(0, |_| true).len(), plan.rooms.len(), "{contract}");
        assert_eq!(plan.all(&[Kind::Core]).len(), plan.floors as usize, "{contract}");
        let ways_in = plan.entrances().filter(|link| link.way != plan::Way::Window);
        assert_eq!(ways_in.count() + plan.ladder.iter().count(), 5, "{contract}");
    }
}

#[test]
fn levels_pass_the_level_check_and_keep_to_their_budgets() {
    for contract in (0..if is_soak() { 100 } else { 3 }).map(numbered) {
        let file = contract.level().unwrap();
        assert_eq!(check::inspect(&file).faults, [], "{contract}");
        let count = |is: fn(&EntityKind) -> bool| {
            file.level.entities.iter().filter(|entity| is(&entity.kind)).count()
        };
        let triangles: usize = file.scenery.meshes.iter().map(|mesh| mesh.indices.len() / 3).sum();
        assert!(triangles <= 400_000, "{contract} has {triangles} triangles");
        assert!(file.scenery.lamps.len() <= 40, "{contract}");
        assert!(count(|kind| matches!(kind, EntityKind::Door { .. })) <= 28, "{contract}");
        assert!(file.level.bounds().unwrap().size().max_element() < 95.0, "{contract}");
        assert_eq!(count(|kind| *kind == EntityKind::BombSite), contract.size as usize + 1);
        assert_eq!(file.level.brief().title, contract.title());
    }
}

/// Flies a route after a wait, until the mission ends or `is_spoilt`. Gives back whether it won.
fn wins(level: &Arc<Level>, wait: f32, route: Route, is_spoilt: fn(&Game) -> bool) -> bool {
    let mut game = Game::new(level.clone(), Rules::default());
    let mut pilot = Pilot::new(&game, &[vec![Move::Wait(wait)], route(&game)].concat());
    while let Some(frame) = pilot.next(&game) {
        game.step(&channels::quantise(&frame), &mut Vec::new());
        if is_spoilt(&game) {
            return false;
        }
        if game.state.mission.outcome == Outcome::Won {
            return true;
        }
    }
    false
}

/// The codes of those that the pilot does not win.
fn unwon(is_won: impl Fn(&Arc<Level>) -> bool) -> Vec<String> {
    let contracts = (0..if is_soak() { 20 } else { 1 }).map(numbered);
    let unwon = contracts.filter(|contract| !is_won(&Arc::new(contract.level().unwrap().level)));
    unwon.map(|contract| contract.to_string()).collect()
}

#[test]
fn the_pilot_wins_by_force() {
    assert_eq!(unwon(|level| wins(level, 0.0, pilot::by_force, |_| false)), [""; 0]);
}

/// The pilot sometimes slips, as a player does. One clean run shows that there is a way.
#[test]
fn the_pilot_wins_unseen_and_with_no_kills_in_at_most_four_attempts() {
    let is_spoilt = |Game { state, .. }: &Game| {
        state.mission.sightings > 0 || state.guards.iter().any(|guard| !guard.is_alive())
    };
    let is_won = |level: &Arc<Level>| {
        [0.0, 13.0, 29.0, 47.0]
            .into_iter()
            .any(|wait| wins(level, wait, pilot::by_stealth, is_spoilt))
    };
    assert_eq!(unwon(is_won), [""; 0]);
}
