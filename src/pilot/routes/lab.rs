//! The ways through `lab`.

use super::*;

#[rustfmt::skip]
const IN_BY_THE_MIRRORS: &[Move] = &[
    Do(DrawRevolver), Do(Reload), Do(Stow),
    Steal([-26.0, 0.0, 2.0], 12.0),
    Do(DrawRevolver), Look([-27.4, 2.8, -3.0]), Wait(0.5), Fire, Do(Stow),
    Steal([-20.2, 0.0, -7.0], 5.0), Sneak(-17.8, -7.0),
    Steal([-16.5, 8.0, -7.0], 12.0),
    Do(DrawRevolver), Look([-17.4, 10.6, -2.0]), Wait(0.5), Fire, Do(Stow),
    Steal([-11.2, 8.0, -8.2], 5.0), Sneak(-9.0, -8.4),
];

#[rustfmt::skip]
const IN_BY_THE_BASEMENT: &[Move] = &[
    Steal([-20.6, -4.0, 12.0], 9.0),
    Do(Panel), Button("Drone"), Fire, Button("Hack"), Fire, Look([-19.0, -2.9, 12.0]), Fire, Wait(6.5),
    Sneak(-17.4, 12.0), Steal([-17.0, -4.0, 11.0], 2.0),
    Steal([15.6, -4.0, -1.1], 4.0), Face("SwitchgearTerminal"), Do(Take),
    Steal([16.5, 4.0, 12.4], 2.0), Steal([12.0, 4.0, -16.0], 2.0),
    Steal([1.9, 4.0, -15.6], 4.0), Face("PrototypeLens"), Do(Take),
    Steal([-18.0, 4.0, -11.2], 4.0), Crouch(true), Do(Stow), Crouch(false),
    Steal([-18.1, 4.0, -4.9], 4.0), Face("ArchiveTerminal"), Do(Take),
    Steal([-15.4, 8.0, -12.0], 9.0),
    Do(Panel), Button("Hack"), Fire, Look([-14.0, 9.1, -12.0]), Fire, Wait(6.5),
];

#[rustfmt::skip]
const IN_BY_THE_LADDER: &[Move] = &[
    Steal([19.8, 0.0, 7.0], 8.0), Look([19.1, 2.0, 7.0]), Climb,
    Steal([16.5, 8.0, -8.8], 5.0), Crouch(true), Sneak(16.5, -11.2), Crouch(false),
];

const BLIND_THE_BRIDGE: &[Move] =
    &[Steal([4.0, 8.0, -18.1], 4.0), Face("ControlTerminal"), Do(Take)];

const PLANT_UNSEEN: &[Move] = &[Steal([0.0, 8.0, -3.7], 7.0), Face("BombSite"), Do(DrawBomb), Arm];

#[rustfmt::skip]
const OUT_BY_THE_FIRE_DOOR: &[Move] = &[
    Steal([-2.0, 8.0, 11.4], 1.0), Steal([16.5, 8.0, 12.0], 1.0),
    Steal([18.1, 0.0, 13.5], 3.0), Face("FireDoorSwitch"), Do(Take),
];

#[rustfmt::skip]
const OUT_BY_THE_LADDER: &[Move] = &[
    Steal([16.5, 8.0, -11.2], 3.0), Crouch(true), Sneak(16.5, -8.8), Crouch(false),
    Steal([18.2, 8.0, 7.0], 5.0), Sneak(19.0, 7.0), Look([19.25, 8.0, 7.0]), Climb,
];

const OVER_THE_DOME: [f32; 3] = [0.0, 24.0, 0.0];

const SLIP_AWAY: &[Move] =
    &[Steal([12.0, 0.0, 31.0], 2.0), Sneak(12.0, 32.8), Look(OVER_THE_DOME), Wait(6.0)];

#[rustfmt::skip]
const BY_FORCE: &[Move] = &[
    Do(DrawRevolver), Fight(true), Go([-14.0, 0.0, 28.0]), Wait(30.0),
    Go([0.0, 0.0, 21.0]), Go([0.0, 0.0, 8.0]), Go([16.5, 0.0, 12.0]),
    Go([0.0, 8.0, -3.7]), Wait(2.0), Face("BombSite"), Do(DrawBomb), Arm, Do(DrawRevolver),
    Go([12.0, 0.0, 32.8]), Look(OVER_THE_DOME), Wait(6.0),
];

#[rustfmt::skip]
pub const ROUTES: &[Route] = &[
    Route { name: "lab-mirrors", level: "lab", legs: &[IN_BY_THE_MIRRORS, PLANT_UNSEEN, OUT_BY_THE_FIRE_DOOR, SLIP_AWAY] },
    Route { name: "lab-basement", level: "lab", legs: &[IN_BY_THE_BASEMENT, BLIND_THE_BRIDGE, PLANT_UNSEEN, OUT_BY_THE_FIRE_DOOR, SLIP_AWAY] },
    Route { name: "lab-ladder", level: "lab", legs: &[IN_BY_THE_LADDER, BLIND_THE_BRIDGE, PLANT_UNSEEN, OUT_BY_THE_LADDER, SLIP_AWAY] },
    Route { name: "lab-force", level: "lab", legs: &[BY_FORCE] },
];
