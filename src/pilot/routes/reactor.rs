//! The ways through `reactor`.

use super::*;

#[rustfmt::skip]
const IN_BY_THE_SLUICES: &[Move] = &[
    Steal([-40.0, 0.0, 19.2], 5.0), Crouch(true), Sneak(-40.0, 16.8), Crouch(false),
];

#[rustfmt::skip]
const IN_BY_THE_LOBBY: &[Move] = &[
    Steal([-1.0, 0.0, 27.0], 4.0), Steal([-4.0, 0.0, 24.4], 1.0),
    Steal([0.0, 0.0, 11.6], 4.0), Look([0.0, 8.0, 0.0]), Wait(1.5),
];

#[rustfmt::skip]
const IN_BY_THE_ROOF: &[Move] = &[
    Steal([22.9, 0.0, 24.0], 10.0), Look([22.2, 2.0, 24.0]), Climb, Sneak(20.4, 24.0),
];

#[rustfmt::skip]
const THE_GOALS: &[Move] = &[
    Steal([7.6, 4.0, 23.4], 3.0), Face("Logbook"), Do(Take), Do(Stow),
    Steal([4.8, 8.0, 21.0], 3.0), Face("WatchTerminal"), Do(Take),
];

#[rustfmt::skip]
const OVER_THE_ROOF_TO_THE_VAULT: &[Move] = &[
    Steal([-16.0, 8.0, 12.0], 1.0), Steal([-8.0, 8.0, -16.8], 5.0),
    Crouch(true), Sneak(-8.0, -19.2), Crouch(false),
];

#[rustfmt::skip]
const THE_PUMP: &[Move] = &[Steal([-32.1, 0.0, -5.0], 6.0), Face("PumpSite"), Do(DrawBomb), Arm];

#[rustfmt::skip]
const THE_GOVERNOR: &[Move] = &[Steal([33.6, 0.0, 10.6], 6.0), Face("TurbineSite"), Do(DrawBomb), Arm];

#[rustfmt::skip]
const THE_VAULT: &[Move] = &[Steal([0.0, 4.0, -25.5], 6.0), Face("VaultSite"), Do(DrawBomb), Arm];

const TO_THE_TRAIN: &[Move] = &[Steal([4.0, 0.2, -40.2], 1.0), Sneak(4.0, -41.4)];

const THE_BLAST: &[Move] = &[Look([0.0, 26.0, -20.0]), Wait(6.0)];

#[rustfmt::skip]
const BY_FORCE: &[Move] = &[
    Do(DrawRevolver), Fight(true), Go([0.0, 0.0, 16.0]), Go([0.0, 0.0, 8.0]),
    Go([-32.1, 0.0, -5.0]), Wait(2.0), Face("PumpSite"), Do(DrawBomb), Arm, Do(DrawRevolver),
    Go([0.0, 4.0, -25.5]), Wait(2.0), Face("VaultSite"), Do(DrawBomb), Arm, Do(DrawRevolver),
    Go([33.6, 0.0, 10.6]), Wait(2.0), Face("TurbineSite"), Do(DrawBomb), Arm, Do(DrawRevolver),
    Go([4.0, 0.2, -41.4]), Fight(false),
];

/// Past every site in plain sight, and back. It needs guards who do no harm.
#[rustfmt::skip]
pub const ROUND: &[Move] = &[
    Go([0.0, 0.0, 16.0]), Go([-32.1, 0.0, -5.0]), Go([0.0, 4.0, -25.5]), Go([33.6, 0.0, 10.6]),
];

#[rustfmt::skip]
pub const ROUTES: &[Route] = &[
    Route { name: "reactor-sluices", level: "reactor", legs: &[IN_BY_THE_SLUICES, THE_PUMP, THE_VAULT, THE_GOVERNOR, TO_THE_TRAIN, THE_BLAST] },
    Route { name: "reactor-lobby", level: "reactor", legs: &[IN_BY_THE_LOBBY, THE_GOVERNOR, THE_PUMP, THE_VAULT, TO_THE_TRAIN, THE_BLAST] },
    Route { name: "reactor-roof", level: "reactor", legs: &[IN_BY_THE_ROOF, THE_GOALS, OVER_THE_ROOF_TO_THE_VAULT, THE_VAULT, THE_GOVERNOR, THE_PUMP, TO_THE_TRAIN, THE_BLAST] },
    Route { name: "reactor-force", level: "reactor", legs: &[BY_FORCE, THE_BLAST] },
];
