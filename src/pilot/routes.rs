//! The way through each built-in level.

use super::Move::{
    self, Arm, Climb, Crouch, Do, Face, Fire, Leap, Look, Teleport, Turn, Wait, Walk,
};
use super::puppet::Order::{DrawBomb, DrawRevolver, Reload, Stow, Take, Throw};

#[rustfmt::skip]
pub const TRAINING: &[Move] = &[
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
    Face("Bomb"), Do(Take), Do(Stow), Walk(2.0, -65.2), Walk(0.0, -66.2), Face("BombSite"), Do(DrawBomb), Arm,
    Wait(1.0),
];
