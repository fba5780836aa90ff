//! The ways through `tower`.

use super::*;

#[rustfmt::skip]
const UP_THE_FACE: &[Move] = &[
    Steal([-18.9, 0.0, -7.5], 6.0), Look([-18.2, 2.0, -7.5]), Climb,
    Steal([-13.2, 4.0, -6.7], 6.0), Look([-13.2, 6.0, -6.0]), Climb,
    Sneak(-13.2, 7.2), Sneak(-9.6, 7.2), Walk(-8.5, 7.2), Leap(-4.6, 7.2),
    Steal([-1.6, 8.0, 7.2], 3.0), Look([6.0, 8.0, 7.2]), Teleport,
    Steal([10.5, 8.0, 6.9], 6.0), Look([10.5, 10.0, 6.2]), Climb,
    Steal([7.2, 12.0, -9.7], 6.0), Look([7.2, 14.0, -9.0]), Climb,
    Steal([-13.3, 16.0, -0.1], 4.0), Leap(-13.1, -3.6),
    Sneak(-12.9, -4.5), Until("ControlGuard", 2.0, 1.8), Look([-12.2, 18.0, -4.5]), Climb,
];

#[rustfmt::skip]
const UP_THE_STAIRS: &[Move] = &[
    Steal([7.5, 0.0, -7.0], 2.0), Steal([-10.5, 4.0, -7.0], 2.0),
    Steal([-7.5, 12.0, -7.2], 2.0), Steal([4.5, 20.0, -7.2], 1.0),
];

#[rustfmt::skip]
const UP_THE_SCAFFOLD: &[Move] = &[
    Steal([26.3, 0.0, 1.0], 6.0), Until("ScaffoldGuard", 28.5, -12.6), Look([27.0, 2.0, 1.0]), Climb,
    Steal([31.5, 4.0, -12.7], 6.0), Look([31.5, 6.0, -12.0]), Climb,
    Steal([2.0, 8.0, -10.5], 4.0), Crouch(true), Sneak(4.0, -10.5), Crouch(false),
    Sneak(7.7, -10.9), Face("VaultTerminal"), Do(Take),
    Sneak(4.0, -10.5), Crouch(true), Sneak(2.0, -10.5), Crouch(false),
];

#[rustfmt::skip]
const UP_THE_SHAFT: &[Move] = &[
    Steal([-4.0, 8.0, -11.2], 2.0), Sneak(-5.15, -11.2), Look([-5.15, 10.0, -10.5]), Climb,
    Sneak(-4.5, -9.8), Until("SkyLobbyGuard", -8.0, 0.0), Crouch(true), Sneak(-4.5, -8.1), Crouch(false),
    Sneak(-2.3, -8.3), Face("Vintage"), Do(Take), Wait(1.0), Crouch(true), Do(Stow),
    Sneak(-4.5, -8.1), Sneak(-4.5, -9.8), Crouch(false),
    Sneak(-3.8, -9.8), Look([-3.8, 14.0, -10.5]), Climb,
    Sneak(-5.15, -11.2), Look([-5.15, 18.0, -10.5]), Climb,
];

#[rustfmt::skip]
const PLANT_UNSEEN: &[Move] = &[
    Steal([0.0, 28.0, -5.3], 7.0), Face("BombSite"), Do(DrawBomb), Arm,
    Steal([31.7, 24.0, -1.6], 5.0), Sneak(31.7, -2.1), Look([31.7, 24.0, -2.35]), Climb,
    Steal([29.8, 20.0, -6.5], 1.5), Sneak(29.2, -7.2), Look(THE_MAST), Wait(6.0),
];

#[rustfmt::skip]
const STORM: &[Move] = &[
    Do(DrawRevolver), Fight(true), Go([1.5, 0.0, 10.0]), Go([7.5, 0.0, -7.0]), Go([-10.5, 4.0, -7.0]),
    Go([-7.5, 12.0, -7.2]), Go([4.5, 20.0, -7.2]), Go([0.0, 28.0, -5.3]),
    Wait(2.0), Face("BombSite"), Do(DrawBomb), Arm, Do(DrawRevolver),
    Go([31.7, 24.0, -1.6]), Walk(31.7, -3.6), Go([29.0, 20.0, -7.4]), Look(THE_MAST), Wait(6.0),
];

const THE_MAST: [f32; 3] = [0.0, 33.0, -7.0];

#[rustfmt::skip]
pub const ROUTES: &[Route] = &[
    Route { name: "tower-face", level: "tower", legs: &[UP_THE_FACE, PLANT_UNSEEN] },
    Route { name: "tower-stairs", level: "tower", legs: &[UP_THE_STAIRS, PLANT_UNSEEN] },
    Route { name: "tower-scaffold", level: "tower", legs: &[UP_THE_SCAFFOLD, UP_THE_SHAFT, PLANT_UNSEEN] },
    Route { name: "tower-force", level: "tower", legs: &[STORM] },
];
