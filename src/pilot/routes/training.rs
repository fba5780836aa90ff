//! The ways through `training`.

use super::*;

#[rustfmt::skip]
const THE_COURSE: &[Move] = &[
    Wait(0.5), Walk(0.0, -4.0), Turn(1.0), Walk(2.5, -6.5), Turn(-1.0), Walk(2.5, -7.4),
    Crouch(true), Walk(2.5, -10.6), Crouch(false),
    Walk(0.0, -12.0), Walk(0.0, -12.8), Leap(0.0, -17.5),
    Walk(0.0, -19.4), Look([0.0, 2.8, -20.0]), Climb,
    Walk(0.0, -25.7), Look([0.0, 6.8, -34.0]), Teleport,
    Walk(-1.7, -35.5), Face("Canister3"), Do(Take), Face("ThrowTarget"), Do(Throw), Wait(0.6),
    Walk(0.0, -35.8), Walk(0.0, -42.0),
    Walk(1.9, -43.0), Face("Revolver"), Do(Take), Face("Loader1"), Do(Take),
    Face("RangeTarget1"), Fire, Fire, Face("RangeTarget2"), Fire, Fire, Face("RangeTarget3"), Fire, Fire,
    Do(Reload), Do(Stow),
    Walk(0.0, -43.2), Walk(0.0, -53.0),
    Walk(-1.3, -53.9), Face("RicochetLoader1"), Do(Take), Do(DrawRevolver), Do(Reload),
    Walk(0.45, -55.0), Look([0.6, 8.2, -59.1]), Wait(0.5), Fire, Wait(0.5), Do(Stow),
    Walk(2.9, -55.2), Walk(2.9, -63.0),
];

#[rustfmt::skip]
const THE_KIT: &[Move] = &[
    Walk(0.0, -64.5), Look([0.0, 8.4, -80.0]), Dash, Look([0.0, 7.6, -63.0]), Walk(0.0, -71.0),
    Walk(1.9, -70.9), Face("Shotgun"), Do(Take), Face("Buckshot1"), Do(Take),
    Face("ShotgunTarget1"), Fire, Face("ShotgunTarget2"), Fire, Face("ShotgunTarget3"), Fire,
    // All eight pellets sometimes miss the outermost.
    Face("ShotgunTarget1"), Fire, Do(Reload), Do(Stow),
    Walk(0.0, -71.0), Walk(0.0, -79.0),
    Walk(1.9, -78.9), Face("Launcher"), Do(Take), Do(NextShell), Face("LobTarget"), Fire, Wait(1.2),
    Do(NextShell), Look([-2.0, 6.8, -90.0]), Fire, Wait(1.5), Do(Stow),
    Walk(0.0, -79.0), Walk(0.0, -97.0),
    Do(Panel), Button("Ricochet"), Fire, Look([0.0, 8.3, -100.0]), Wait(1.0), Look([0.0, 8.2, -97.6]), Do(Take),
    Walk(2.8, -98.5), Do(Panel), Button("Drone"), Fire, Button("Hack"), Fire, Look([2.8, 7.9, -101.0]), Fire, Wait(5.6),
    Walk(2.8, -100.0), Sneak(2.8, -102.8),
];

#[rustfmt::skip]
const THE_GUARD: &[Move] = &[
    Do(Panel), Button("Sonar"), Fire, Look([-2.4, 8.0, -107.2]), Wait(1.5), Look([3.0, 8.4, -107.2]),
    Do(Panel), Button("Mirror"), Fire, Look([4.0, 8.4, -107.2]), Fire, Look([-2.4, 8.4, -107.2]), Wait(0.6), Fire,
    Do(DrawRevolver), Look([3.4, 8.4, -106.6]), Wait(0.8), Fire, Wait(0.8), Do(Stow),
    Walk(2.9, -106.0), Do(Panel), Button("Distract"), Fire, Look([0.5, 6.8, -108.5]), Fire, Wait(2.0),
    Do(Panel), Button("Barrier"), Fire, Wait(2.5),
];

#[rustfmt::skip]
const THE_BOMB: &[Move] = &[
    Walk(2.9, -114.0), Face("Bomb"), Do(Take), Do(Stow),
    Walk(2.0, -116.2), Walk(0.0, -117.2), Face("BombSite"), Do(DrawBomb), Arm, Wait(1.0),
];

#[rustfmt::skip]
pub const ROUTES: &[Route] = &[
    Route { name: "training", level: level::TRAINING, legs: &[THE_COURSE, THE_KIT, THE_GUARD, THE_BOMB] },
    Route { name: "training-unseen", level: level::TRAINING, legs: &[THE_COURSE, THE_KIT, &[Sneak(2.9, -113.5)], THE_BOMB] },
];
