"""The launcher, in millimetres. Its barrel pivots about the X axis, in the yoke of its grip."""

from kit.finishes import BRASS, GUNMETAL
from kit.gunsmithing import CERAMIC, GRIP, RECESS, pistol_grip, screws
from modelling.carving import block, slab, without
from modelling.model import Model, in_millimetres
from modelling.palette import BRIGHT_METAL, GREEN_GLOW, STEEL, WHITE_GLOW
from modelling.primitives import arc, decal, hoop, lathe, plate, prism, rectangle, rod, stroke
from modelling.shape import on_both_sides

SIDES = 20
# The drum lies ahead of the trigger guard, so that it can be fatter than the breech.
DRUM = (-196, -76)


def grip() -> Model:
    gun = pistol_grip()
    spine = [(-66, -44), (14, -44), (30, -40), (45, -36), (36, -45), (32, -55), (-66, -55)]
    gun.add(GUNMETAL, slab(spine, 25, 2))
    # The fork leans back from ahead of the trigger finger.
    gun.add(GUNMETAL, block((-48, 48), (-54, -43), (-66, -38), 3))
    arm = [(-68, -55), (-42, -55), (12, -13), (17, 0), (12, 13), (-2, 17), (-15, 11), (-68, -40)]
    gun.add(CERAMIC, slab(arm, 9, 2.2).at((47.5, 0, 0)).with_mirror_image())
    gun.add(GUNMETAL, on_both_sides(rod(12, (51, 55), 12, 1.5)))
    screws(gun, 0, 0, 55, 6)
    screws(gun, -55, -45, 52)
    gun.add(GREEN_GLOW, on_both_sides(stroke([(-44, -36), (-16, -13)], 2.2, 52.3)))
    _laser_sight(gun.at((0, -79, 0)))
    return gun


def _laser_sight(sight: Model) -> None:
    """Below the drum, which would block it anywhere else."""
    sight.add(GUNMETAL, slab([(-60, 25), (-68, 25), (-74, 6), (-60, 6)], 10, 1))
    sight.add(CERAMIC, block((-9, 9), (-9, 9), (-106, -60), 3))
    sight.add(GUNMETAL, hoop((4, 7.5), (-116, -105), 10, 1))
    sight.add(GREEN_GLOW, rod(4.2, (-114, -110), 10))
    sight.add(RECESS, on_both_sides(stroke([(-98, 0), (-72, 0)], 3, 9.3)))


def barrel() -> Model:
    gun = in_millimetres()
    _breech(gun)
    _drum(gun)
    _tube(gun)
    return gun


def _breech(gun: Model) -> None:
    # It tapers, as its tail dips towards the fist when the muzzle rises.
    gun.add(GUNMETAL, lathe([(44, -77), (38, -68), (38, 18), (35, 22)], SIDES))
    gun.add(CERAMIC, lathe([(35, 22), (37, 25), (34, 46), (24, 70), (20, 73)], SIDES))
    gun.add(GRIP, lathe([(18, 73), (18, 77), (15, 80)], 12))
    gun.add(GREEN_GLOW, hoop((8, 10), (79, 80.3), 12))
    gun.add(BRIGHT_METAL, rod(11, (-46, 46), 10).at(yaw=90))
    gun.add(STEEL, slab([(-72, 34), (-66, 43), (4, 43), (18, 34)], 18, 2))
    top = gun.lying((0, 43.3, 0))
    top.add(RECESS, *(stroke([(-5, y), (5, y)], 3, 0) for y in range(6, 62, 9)))


def _drum(gun: Model) -> None:
    flutes = rod(15, (-204, -102), 10, 7).at((71, 0, 0), roll=18).around_z(6)
    gun.add(STEEL, without(rod(66, DRUM, 24, 6), flutes))
    gun.add(GUNMETAL, lathe([(66, -97), (67.5, -95), (67.5, -86), (66, -84)], 24))
    rib = plate(rectangle((-9, 9), (106, 184), 4), 68, base=64.5).upright()
    gun.add(CERAMIC, rib.around_z(6))
    gun.add(BRASS, lathe([(4, -199), (6, -196)], 8).at((0, 52, 0)).around_z(6))
    gun.add(RECESS, stroke(arc(52.5, (10, 170), 12), 13, DRUM[1] + 0.3))


def _tube(gun: Model) -> None:
    gun.add(GUNMETAL, lathe([(37, -400), (37, -216), (45, -210), (45, -196)], SIDES))
    gun.add(CERAMIC, lathe([(38, -380), (45, -370), (45, -232), (38, -222)], 8))
    for z in range(-356, -290, 18):
        vent = [(z, 11), (z + 7, 11), (z + 13, -11), (z + 6, -11)]
        gun.add(RECESS, on_both_sides(decal(vent, 41.9)))
    gun.add(GREEN_GLOW, on_both_sides(stroke([(-274, 0), (-242, 0)], 2.6, 41.9)))
    gun.add(
        GUNMETAL,
        slab([(-366, 40), (-360, 52), (-344, 52), (-330, 46), (-236, 46), (-232, 40)], 12, 1.5),
    )
    muzzle = [(30, -450), (39, -450), (44, -444), (44, -414), (40, -410), (40, -396), (37, -392)]
    gun.add(GUNMETAL, lathe(muzzle, SIDES, caps=(False, False)))
    gun.add(RECESS, lathe([(30, -402), (30, -450)], SIDES, caps=(False, False)))
    gun.add(RECESS, rod(31, (-404, -402), 10))


def light() -> Model:
    strip = [*arc(56, (14, 166), 12), *arc(49, (166, 14), 12)]
    return in_millimetres().add(
        WHITE_GLOW,
        hoop((39, 45), (-408, -399), SIDES, 1.5),
        prism(strip, (DRUM[1], DRUM[1] + 2)),
    )
