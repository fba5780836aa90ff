//! The ways through `depot`.

use super::*;

const BOMB: &[Move] = &[Walk(-20.6, 19.5), Face("Bomb"), Do(Take), Do(Stow)];

#[rustfmt::skip]
const ARMS: &[Move] = &[
    Walk(-20.6, 19.5), Face("Revolver"), Do(Take),
    Face("Loader1"), Do(Take), Face("Loader2"), Do(Take), Face("Loader3"), Do(Take),
];

#[rustfmt::skip]
const IN_BY_THE_VENT: &[Move] = &[
    Walk(-23.1, 19.2), Walk(-23.1, 2.0), Sneak(-23.1, -10.0), Until("PerimeterGuard", -19.0, -20.0),
    Walk(-18.8, -10.2), Walk(-18.6, -12.0), Crouch(true), Sneak(-14.3, -12.0), Crouch(false),
    Sneak(-14.8, -17.0), Sneak(-14.8, -18.8), Sneak(-7.2, -18.8),
    Until("UpperGuard", -7.6, -12.6), Until("UpperGuard", -2.5, -7.5),
    Walk(-6.65, -16.0), Walk(-6.65, -9.0), Sneak(-7.2, -7.5), Until("UpperGuard", -1.2, -1.6),
    Sneak(-4.3, -7.1), Face("UpperSwitch"), Do(Take), Sneak(-2.0, -7.4), Walk(8.0, -7.8),
    Sneak(8.0, -10.9), Sneak(7.2, -11.0), Until("CoreGuard", 14.0, -13.4), Sneak(7.1, -16.6),
];

#[rustfmt::skip]
const IN_BY_THE_ROOF: &[Move] = &[
    Walk(-19.0, 21.0), Walk(-14.8, 21.0), Walk(-14.8, 18.6), Walk(-11.0, 18.6), Walk(-10.6, 21.0),
    Walk(23.0, 21.0), Walk(23.0, -16.4), Walk(16.9, -16.0), Until("RoofGuard", 1.0, -11.4),
    Look([16.2, 2.0, -16.0]), Climb,
    Sneak(14.9, -17.3), Sneak(14.9, -18.1), Look([14.9, 8.2, -18.35]), Climb, Sneak(13.6, -19.0),
];

#[rustfmt::skip]
const PAST_THE_CORE_GUARD: &[Move] = &[
    Sneak(7.0, -19.0), Until("CoreGuard", 2.6, -16.4), Until("CoreGuard", 12.0, -13.7),
    Sneak(6.3, -17.0), Sneak(3.0, -17.2), Sneak(-0.5, -17.0), Face("BombSite"), Do(DrawBomb), Arm,
    Sneak(3.0, -17.2), Sneak(6.3, -17.0), Sneak(7.0, -19.0),
];

#[rustfmt::skip]
const OUT_BY_THE_ROOF: &[Move] = &[
    Sneak(14.9, -18.9), Look([14.9, 6.0, -18.24]), Climb,
    Sneak(15.0, -16.0), Sneak(16.1, -16.0), Look([16.35, 8.0, -16.0]), Climb,
    Walk(23.0, -16.4), Walk(23.0, 21.0), Walk(-10.6, 21.0), Walk(-11.0, 18.6), Walk(-14.8, 18.6),
    Walk(-14.8, 21.0), Walk(-22.0, 20.8), Look(OVER_THE_DEPOT), Wait(8.0),
];

const TO_THE_YARD: &[Move] =
    &[Walk(-23.1, 19.2), Walk(-23.1, 13.0), Walk(-17.0, 13.0), Walk(-6.0, 12.6), Walk(0.0, 6.0)];

#[rustfmt::skip]
const TO_THE_CORE: &[Move] = &[
    Walk(0.0, 1.3), Walk(0.0, -7.5), Walk(13.45, -7.5), Walk(13.45, -5.4),
    Walk(12.1, -5.2), Walk(12.1, -1.0), Walk(14.7, -1.0), Walk(14.7, -5.2), Walk(13.45, -5.4),
    Walk(13.45, -7.5), Walk(8.0, -7.8), Walk(8.0, -11.0), Walk(7.2, -17.0), Walk(-0.5, -17.0),
];

#[rustfmt::skip]
const DECOY: &[Move] = &[
    Walk(-23.1, 19.2), Walk(-23.1, 13.0), Walk(-17.0, 13.0), Sneak(-9.0, 12.7),
    Do(Panel), Button("Drone"), Fire, Button("Decoy"), Fire,
    Look([0.0, 1.6, 1.0]), Crouch(true), Crouch(false), Wait(1.0), Fire,
    Look([-2.0, 0.0, 10.0]), Fire, Look([-2.0, 1.2, 9.0]), Wait(16.0),
];

const OVER_THE_DEPOT: [f32; 3] = [0.0, 32.0, -17.0];

const PLANT: &[Move] = &[Wait(2.0), Face("BombSite"), Do(DrawBomb), Arm, Do(DrawRevolver)];

#[rustfmt::skip]
const TO_THE_EXIT: &[Move] = &[
    Walk(7.2, -17.0), Walk(8.0, -11.0), Walk(8.0, -7.5), Walk(13.45, -7.5), Walk(13.45, -5.4),
    Walk(14.7, -5.2), Walk(14.7, -1.0), Walk(12.1, -1.0), Walk(12.1, -5.2), Walk(13.45, -5.4),
    Walk(13.45, -7.5), Walk(0.0, -7.5), Walk(0.0, 6.0), Walk(-6.0, 12.6), Walk(-17.0, 13.0),
    Walk(-23.1, 13.0), Walk(-23.1, 19.2), Walk(-22.0, 20.6), Look(OVER_THE_DEPOT), Wait(8.0),
];

#[rustfmt::skip]
pub const ROUTES: &[Route] = &[
    Route { name: "depot-vent", level: level::DEPOT, legs: &[BOMB, IN_BY_THE_VENT, PAST_THE_CORE_GUARD, OUT_BY_THE_ROOF] },
    Route { name: "depot-roof", level: level::DEPOT, legs: &[BOMB, IN_BY_THE_ROOF, PAST_THE_CORE_GUARD, OUT_BY_THE_ROOF] },
    Route { name: "depot-force", level: level::DEPOT, legs: &[BOMB, ARMS, &[Fight(true)], TO_THE_YARD, TO_THE_CORE, PLANT, TO_THE_EXIT] },
    Route { name: "depot-front-door", level: level::DEPOT, legs: &[BOMB, TO_THE_YARD, TO_THE_CORE, PLANT, TO_THE_EXIT] },
    Route { name: "decoy", level: level::DEPOT, legs: &[DECOY] },
];

/// Through `depot` and back in plain sight, firing into the air, and then lying low. It needs guards
/// who do no harm.
pub fn skirmish(rounds: usize) -> Vec<Move> {
    let warning_shot: &[Move] = &[Look([-0.5, 40.0, -17.0]), Fire, Wait(3.0)];
    let round = [TO_THE_YARD, warning_shot, TO_THE_CORE, warning_shot, TO_THE_EXIT, &[Wait(75.0)]];
    [ARMS, &round.concat().repeat(rounds)].concat()
}
