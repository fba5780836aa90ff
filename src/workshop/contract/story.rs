//! The mission's words, its start and exit, and its checkpoints.

use glam::Affine3A;
use serde_json::json;

use super::Contract;
use super::builder::Builder;
use super::dice::{Dice, Topic};
use super::grid::Heading;
use super::plan::{Plan, Way};
use super::purposes::Kind;

#[rustfmt::skip]
const DISTRICTS: [&str; 24] = [
    "Ashgate", "Blackwater", "Brinemarket", "Cinder Row", "Coldharbour", "Copperside", "Dray Street",
    "Eastlock", "Fathom", "Glasswharf", "Greywick", "Halfmoon", "Ironmead", "Kiln Lane", "Lampfield",
    "Low Quay", "Northspur", "Old Weir", "Pylon Hill", "Rushlight", "Saltgate", "Tallow Cross",
    "Underbridge", "Westdrain",
];
/// Each kind of place, and what it does.
const PLACES: [(&str, &str); 8] = [
    ("Relay", "carries WARDEN's orders to the street"),
    ("Archive", "keeps a file on every face in the district"),
    ("Exchange", "listens in on the district's calls"),
    ("Substation", "powers the district's cameras"),
    ("Works", "builds WARDEN's patrol drones"),
    ("Registry", "decides who may pass the gates"),
    ("Annex", "is training a spare copy of WARDEN"),
    ("Bureau", "sells the curfew lists"),
];
const EPILOGUES: [&str; 4] = [
    "The Combine calls it a wiring fault.",
    "For one night, nobody there is being watched.",
    "The fee arrives before the sirens do.",
    "WARDEN has one more blind spot.",
];
/// By size.
const TARGETS: [&str; 3] =
    ["its core", "the core on each of its two floors", "the core on each of its three floors"];
const FUSE_SECONDS: [u32; 3] = [180, 240, 300];
const PAR_SECONDS: [u32; 3] = [240, 420, 660];
const PAR_SECONDS_FOR_THREAT: u32 = 60;
const SIGN_HEIGHT: f32 = 1.7;
const SIGN_REACH: f32 = 0.065;
const SPAWN_FROM_SIGN: f32 = 3.0;
const EXIT_FROM_SIGN: f32 = 6.0;

struct Story {
    title: String,
    business: &'static str,
    epilogue: &'static str,
}

impl Story {
    fn of(contract: Contract) -> Self {
        let mut dice = Dice::new(contract, Topic::Story);
        let (district, (place, business)) = (dice.one_of(DISTRICTS), dice.one_of(PLACES));
        Self { title: format!("{district} {place}"), business, epilogue: dice.one_of(EPILOGUES) }
    }
}

pub fn title(contract: Contract) -> String {
    Story::of(contract).title
}

pub fn tell(builder: &mut Builder<'_>, contract: Contract) {
    add_mission(builder, contract);
    for hideout in builder.plan.all(&[Kind::Hideout]) {
        add_start(builder, hideout, contract);
    }
    add_checkpoints(builder);
}

fn add_mission(builder: &mut Builder<'_>, contract: Contract) {
    let (Story { title, business, epilogue }, size) = (Story::of(contract), contract.size as usize);
    let par = PAR_SECONDS[size] + PAR_SECONDS_FOR_THREAT * contract.threat as u32;
    let target = TARGETS[size];
    let mission = json!({
        "entity": "mission",
        "title": title,
        "briefing": format!("{title} {business}. Plant a bomb on {target}, and come back here."),
        "epilogue": format!("{title} is dark. {epilogue}"),
        "fuse": FUSE_SECONDS[size],
        "loadout": format!("revolver, loader, loader, knife{}", ", bomb".repeat(size + 1)),
        "goals": format!("unseen, no_kills, under {par}"),
    });
    builder.mark("mission", Affine3A::IDENTITY, mission);
}

/// The player starts facing the sign, with the exit behind.
fn add_start(builder: &mut Builder<'_>, hideout: usize, contract: Contract) {
    let plan = builder.plan;
    let mut walls = builder.free_walls(hideout);
    walls.retain(|wall| wall.side == Heading::North);
    let Some(wall) = builder.claim(walls) else { return };
    let text = format!("Contract {contract}\n{}", ways_in(plan));
    builder.place("sign_board", wall.frame());
    let sign = wall.spot(0.0, SIGN_HEIGHT, SIGN_REACH);
    builder.mark("sign", sign, json!({ "entity": "sign", "text": text }));
    for (entity, distance) in [("spawn", SPAWN_FROM_SIGN), ("exit", EXIT_FROM_SIGN)] {
        let frame = Heading::North.at(wall.spot(0.0, 0.0, distance).translation.into());
        builder.mark(entity, frame, json!({ "entity": entity }));
    }
}

fn ways_in(plan: &Plan) -> String {
    let entrances = plan.entrances().filter_map(|link| match link.way {
        Way::Door => Some(("a door", link.wall)),
        Way::LockedDoor => Some(("a locked door", link.wall)),
        Way::Vent => Some(("a vent", link.wall)),
        _ => None,
    });
    let ways = entrances.chain(plan.ladder.map(|wall| ("a ladder", wall)));
    let ways: Vec<_> = ways
        .map(|(way, wall)| format!("{way} on the {} side", wall.side.opposite().word()))
        .collect();
    format!("You are facing north. There is {}.", ways.join(", "))
}

/// On each landing, and outside each way in but the front door.
fn add_checkpoints(builder: &mut Builder<'_>) {
    let plan = builder.plan;
    let landings = plan
        .stairwells
        .iter()
        .flat_map(|well| (0..=plan.floors).map(|floor| well.beyond().on(floor).wall(well.side)));
    let entrances =
        plan.entrances().map(|link| link.wall).filter(|wall| wall.side != Heading::North);
    for spot in landings.chain(entrances) {
        let frame = spot.side.at(spot.cell.middle());
        builder.mark("checkpoint", frame, json!({ "entity": "checkpoint" }));
    }
}
