"""The shotgun. Its barrel lies on the Z axis; side views are drawn as (z, y) in millimetres."""

from kit.finishes import BRASS, GUNMETAL
from kit.gunsmithing import CERAMIC, GRIP, RECESS, pistol_grip, screws
from modelling.carving import block, slab
from modelling.model import Model
from modelling.palette import BRIGHT_METAL, GREEN_GLOW, STEEL
from modelling.primitives import Outline, decal, lathe, loft, plate, prism, rectangle, rod, stroke
from modelling.shape import on_both_sides

MAGAZINE_AXIS = -40


def shotgun() -> Model:
    gun = pistol_grip()
    _receiver(gun)
    _channel(gun)
    _loading_port(gun)
    _barrel(gun)
    _foregrip(gun.at((0, -60, -330)))
    return gun


def _receiver(gun: Model) -> None:
    # The frame is narrow where the thumb and the trigger finger lie along it.
    frame = [(-76, -20), (28, -20), (46, -29), (36, -40), (32, -54), (-66, -54), (-76, -44)]
    gun.add(GUNMETAL, slab(frame, 26, 2.2))
    body = [(-190, 23), (6, 23), (30, 2), (30, -18), (16, -30), (-56, -30), (-72, -44)]
    gun.add(GUNMETAL, slab([*body, (-190, -44)], 58, 4))
    cheek = [(-66, 13), (2, 13), (20, -3), (20, -14), (12, -21), (-52, -21), (-66, -8)]
    gun.add(CERAMIC, on_both_sides(plate(cheek, 31.5, base=29)))
    gun.add(RECESS, on_both_sides(decal(rectangle((-160, -78), (-12, 12), 4), 29.3)))
    gun.add(BRIGHT_METAL, on_both_sides(plate(rectangle((-140, -83), (-7, 7)), 31, base=29)))
    gun.add(GRIP, on_both_sides(plate(rectangle((-136, -124), (-5, 5)), 40, 2, base=31)))
    gun.add(GREEN_GLOW, on_both_sides(stroke([(-160, -31), (-80, -31), (-69, -20)], 2, 29.3)))
    screws(gun, 4, -8, 31.5)
    screws(gun, -175, -30, 29)
    back = gun.at((0, 12.5, 18), pitch=-48.8)
    back.add(CERAMIC, plate(rectangle((-22, 22), (-11, 11), 4), 2))
    back.add(RECESS, *(stroke([(-14, y), (14, y)], 2, 2.3) for y in (-4.5, 0, 4.5)))
    gun.add(GREEN_GLOW, stroke([(-12, -8), (12, -8)], 2, 30.3))


def _channel(gun: Model) -> None:
    """Low at the back and high at the front, so that the shooter can count what lies in it."""
    tray = [(-146, 15), (-146, 36), (-140, 42), (-135, 42), (-133, 26), (-6, 26), (-4, 31), (2, 29)]
    gun.add(GUNMETAL, slab([*tray, (4, 15)], 68, 1))
    rail: Outline = [(-148, 13), (-148, 37), (-140, 44), (-120, 36), (-8, 33), (5, 26), (5, 13)]
    gun.add(CERAMIC, slab(rail, 5, 1.3).at((35, 0, 0)).with_mirror_image())
    gun.lying((0, 26.3, 0)).add(RECESS, decal(rectangle((-32.5, 32.5), (7, 132)), 0))
    # The sights stand above the shells.
    ear = prism([(-147, 36), (-143, 58), (-138, 58), (-136, 41)], (4, 9)).at(yaw=-90)
    gun.add(GUNMETAL, ear.with_mirror_image())
    gun.add(GREEN_GLOW, rod(1.4, (-139, -137), 6).at((6.5, 55, 0)).with_mirror_image())
    gun.add(GUNMETAL, slab([(-530, 18), (-525, 57), (-517, 57), (-494, 24)], 5, 0.8))
    gun.add(GREEN_GLOW, rod(2, (-520, -514.5), 6).at((0, 55, 0)))


def _loading_port(gun: Model) -> None:
    port = gun.at((0, -44, -120), pitch=90)
    mouth = rectangle((-16, 16), (-38, 38), 6)
    port.add(BRIGHT_METAL, plate(rectangle((-22, 22), (-44, 44), 8), 2.5))
    port.add(RECESS, decal(mouth, 2.8))
    port.add(GREEN_GLOW, stroke(mouth, 1.6, 3.1, closed=True))
    port.add(BRASS, plate([(-9, 32), (9, 32), (9, -6), (0, -18), (-9, -6)], 4, base=2.8))


def _barrel(gun: Model) -> None:
    shroud = [(-150, 28), (-452, 28), (-470, 14), (-470, -12), (-456, -21), (-204, -21)]
    gun.add(CERAMIC, slab([*shroud, (-170, 16), (-150, 16)], 62, 7))
    gun.add(GUNMETAL, plate(rectangle((-8, 8), (150, 448)), 32, base=28).upright())
    for z in range(-440, -330, 19):
        vent = [(z, 15), (z + 8, 15), (z + 15, -8), (z + 7, -8)]
        gun.add(RECESS, on_both_sides(decal(vent, 31.3)))
    gun.add(RECESS, on_both_sides(decal(rectangle((-308, -212), (-1, 10), 3), 31.3)))
    gun.add(STEEL, on_both_sides(plate(rectangle((-302, -218), (2, 7)), 32.5, base=31.3)))
    brake = [(14, -500), (14, -550), (21, -550), (25, -545), (25, -496), (19, -490), (19, -468)]
    gun.add(GUNMETAL, lathe(brake, 12, caps=(False, False)))
    gun.add(RECESS, decal(rectangle((-14, 14), (-14, 14), 6), 535).at(yaw=180))
    for z in (-538, -524, -510):
        gun.add(RECESS, on_both_sides(decal(rectangle((z, z + 7), (-5.5, 5.5)), 24.4)))
    magazine = gun.at((0, MAGAZINE_AXIS, 0))
    magazine.add(STEEL, rod(14, (-480, -186), 10))
    magazine.add(GUNMETAL, block((-17, 17), (-17, 24), (-492, -474), 4))
    magazine.add(BRIGHT_METAL, lathe([(8, -506), (11, -503), (11, -492)], 10))


def _foregrip(grip: Model) -> None:
    stations = [(-82, 6.0)]
    for z in range(-72, 72, 22):
        stations += [(z - 3, 0), (z + 9, 0), (z + 12, 3.5), (z + 16, 3.5)]
    rings = [
        decal(rectangle((cut - 26, 26 - cut), (cut - 24, 44), 12), z).points
        for z, cut in [*stations[:-2], (82, 6)]
    ]
    grip.add(GRIP, loft(rings))
