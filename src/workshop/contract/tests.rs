use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::purposes::Kind;
use super::*;
use crate::content::level::EntityKind;
use crate::content::rules::Rules;
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::input::channels;
use crate::pilot::{self, Move, Pilot};
use crate::replay::report::name_of;
use crate::testing::is_soak;
use crate::workshop::check;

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

/// The outcome, sightings and kills.
fn fly(contract: Contract, route: fn(&Game) -> Vec<Move>) -> (Outcome, usize, usize) {
    let mut game = Game::new(Arc::new(contract.level().unwrap().level), Rules::default(), 1);
    let (mut pilot, mut events) = (Pilot::new(&game, &route(&game)), Vec::new());
    while let Some(frame) = pilot.next(&game) {
        game.step(&[channels::quantise(&frame)], &mut events);
    }
    let feet = game.state.players[0].body.feet;
    assert!(pilot.stuck_at().is_none(), "{contract}: {:?} at {feet}", pilot.stuck_at());
    let kills = events.iter().filter(|event| name_of(&event.kind) == "kill").count();
    (game.state.mission.outcome, game.state.mission.sightings, kills)
}

fn flown() -> impl Iterator<Item = Contract> {
    (0..if is_soak() { 20 } else { 1 }).map(numbered)
}

#[test]
fn the_pilot_wins_unseen_and_with_no_kills() {
    for contract in flown() {
        assert_eq!(fly(contract, pilot::by_stealth), (Outcome::Won, 0, 0), "{contract}");
    }
}

#[test]
fn the_pilot_wins_by_force() {
    for contract in flown() {
        assert_eq!(fly(contract, pilot::by_force).0, Outcome::Won, "{contract}");
    }
}
