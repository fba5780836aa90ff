"""The player's drone, in millimetres. It faces -Z, and fits within 130 of the origin."""

import numpy as np

from kit.finishes import BRASS, GUNMETAL
from kit.gunsmithing import RECESS
from modelling.carving import bevelled, block, slab
from modelling.model import Model, in_millimetres
from modelling.palette import BRIGHT_METAL, DARK_METAL, ENAMEL, PAINT, STEEL, WHITE_GLOW
from modelling.primitives import Outline, about, arc, hoop, lathe, loft, pipe, prism, rod
from modelling.shape import Shape, Span, pose

SHELL = PAINT.tinted(0.8, 0.81, 0.83)
LENS = ENAMEL.tinted(0.015, 0.025, 0.06)
LIVERY = ENAMEL.tinted(0.1, 0.2, 0.45)
SIDES = 32
# The hull is an egg, as (radius, z), from the rim of the eye to the tail.
HULL = ((40, -58), (47, -49), (53, -36), (57, -18), (57.5, -2), (55, 18), (49, 38), (39, 58))
TAIL = (26, 75)
# The right thruster's frame has its axis along +Z. It leans ahead, which shows its fan.
THRUSTER = pose((91, 6, 8), roll=9) @ pose(pitch=-106)
FIN = pose(roll=-38)


def _panel(z: Span, degrees: Span, lift: float = 0) -> Shape:
    """A piece of the hull's skin, with chamfered edges. Zero degrees is its right side."""
    radii, depths = zip(*HULL, TAIL, strict=True)
    stations = [z[0] + 1, *(each for each in depths if z[0] + 2 < each < z[1] - 2), z[1] - 1]
    steps = max(2, round((degrees[1] - degrees[0]) / 11))
    rings = []
    for depth, sunk in ((z[0], 1.5), *((each, 0) for each in stations), (z[1], 1.5)):
        radius = float(np.interp(depth, depths, radii)) + lift - sunk
        outer = arc(radius, (degrees[0] + 1, degrees[1] - 1), steps)
        start, end = arc(radius - 4, degrees, 1)
        rings.append(np.array([(x, y, depth) for x, y in (start, *outer, end)]))
    skin = loft(rings, (False, False))
    # Its underside is never seen.
    count = len(rings[0])
    faces = [face for index, face in enumerate(skin.faces) if (index + 1) % count]
    return Shape(skin.points, faces, 30)


def _both_sides(model: Model, side: Model) -> None:
    for finish, shape in side.parts:
        model.add(finish, shape.with_mirror_image())


def _hull(drone: Model) -> None:
    drone.add(RECESS, lathe([(radius - 2.5, z) for radius, z in (*HULL, TAIL)], SIDES))
    for z, degrees in (((-58, -20), (-52, 232)), ((-18, 36), (22, 158)), ((38, 73), (-30, 210))):
        drone.add(SHELL, _panel(z, degrees))
    drone.add(SHELL, _panel((-18, 36), (-56, -16)).with_mirror_image())
    drone.add(GUNMETAL, _panel((-57, 36), (-122, -58), -0.5), _panel((38, 73), (-147, -33), -0.5))
    drone.add(LIVERY, _panel((-50, -22), (79, 101), 0.7), _panel((-16, 34), (79, 101), 0.7))
    for slot in (44, 50, 56):
        drone.add(RECESS, _panel((slot, slot + 4), (72, 108), 0.6))
    exhaust = [(26, 70), (25, 80), (21, 84), (17, 84), (15, 77)]
    drone.add(GUNMETAL, lathe(exhaust, 20))
    drone.add(STEEL, lathe([(8, 77), (7, 84), (2, 90)], 12))
    drone.add(BRIGHT_METAL, pipe([(-22, 44, 22), (-29, 90, 46)], 0.9, 6))
    drone.add(GUNMETAL, pipe([(-21.5, 42, 21), (-23.5, 56, 28.3)], 3, 8))


def _eye(drone: Model) -> None:
    bezel = [(29, -62), (31, -67), (36, -66.5), (40, -62), (40.5, -56)]
    drone.add(GUNMETAL, lathe(bezel, SIDES, (False, False)))
    drone.add(LENS, lathe([(2, -70), (9, -69.4), (17, -67.5), (24, -64.5), (30, -61)], SIDES))
    drone.add(BRIGHT_METAL, block(about(35, 4), about(0, 3), (-68, -64), 0.7).around_z(6))
    # A raised brow makes it look eager.
    peak: Outline = [*arc(46, (38, 142), 10), *arc(41.5, (146, 34), 10)]
    drone.add(SHELL, bevelled(prism(peak, (-73, -50)), 1.4).smoothed(30))


def _thruster(side: Model) -> None:
    side.add(GUNMETAL, rod(14, (48, 59), 16, 2).at((0, 3, 8), yaw=90))
    duct = side.within(THRUSTER)
    cowl = [(30, -11), (33.5, -8), (35.5, 0), (35, 8), (32.5, 12.5), (29.5, 12.5), (27.5, 9)]
    duct.add(SHELL, lathe(cowl, 28, (False, False)).smoothed(60))
    liner = [(27.5, 9), (26.5, -15), (29, -15), (31, -10)]
    duct.add(DARK_METAL, lathe(liner, 28, (False, False)))
    duct.add(GUNMETAL, lathe([(4, -15), (8, -10), (8, 6)], 12))
    duct.add(BRIGHT_METAL, lathe([(8, 6), (6, 10.5), (2, 13)], 12))
    blade = prism([(6, -2.5), (25, -6.5), (26, 4.5), (6, 2.5)], about(0, 0.8)).at(pitch=26)
    duct.add(STEEL, blade.at((0, 0, 2)).around_z(7))
    duct.add(GUNMETAL, block((6, 28), about(0, 2.5), (-12, -7), 0.6).at(roll=60).around_z(3))
    duct.add(LIVERY, block((33, 37), about(0, 20), (-6, 7), 1.5))


def _claw(drone: Model) -> None:
    wrist = drone.at((0, -52, -8), pitch=90)
    wrist.add(GUNMETAL, lathe([(19, -2), (19, 7), (15, 11)], 16))
    wrist.add(BRASS, rod(9, (11, 16), 12, 1))
    finger = [(10, 7), (16, 7), (24, 23), (19, 35), (9, 43), (15, 32), (17.5, 23)]
    talon = bevelled(prism(finger, about(0, 5.5)), 0.9).at(pitch=90)
    knuckle = rod(4, about(0, 8), 10, 0.8).at((20.5, 0, 23), pitch=90)
    wrist.add(STEEL, talon.at(roll=90).around_z(3))
    wrist.add(GUNMETAL, knuckle.at(roll=90).around_z(3))


def body() -> Model:
    drone = in_millimetres()
    _hull(drone)
    _eye(drone)
    _claw(drone)
    side = Model()
    _thruster(side)
    fin = [(34, 46), (68, 68), (86, 71), (84, 64), (68, 28)]
    side.within(FIN).add(SHELL, slab(fin, 5, 1.6))
    _both_sides(drone, side)
    return drone


def light() -> Model:
    drone = in_millimetres()
    drone.add(WHITE_GLOW, hoop((17, 23.5), (-68.3, -63), SIDES, 0.8))
    # A glint, high on one side of the pupil, as a cartoon's eye has.
    drone.add(WHITE_GLOW, rod(3.4, (-70.2, -67), 12, 0.6).at((6, 6, 0)))
    drone.add(WHITE_GLOW, hoop((9, 14.5), (77, 79), 20))
    drone.at((0, -52, -8), pitch=90).add(WHITE_GLOW, lathe([(6, 16), (5, 20), (2, 22)], 12))
    drone.add(WHITE_GLOW, rod(2.4, about(0, 6), 8, 1.2).at((-29, 90, 46), pitch=-62))
    side = Model()
    side.within(THRUSTER).add(WHITE_GLOW, hoop((29.5, 32), (-13.5, -10.5), 28))
    side.within(FIN).add(WHITE_GLOW, slab([(69, 69), (86.5, 72), (86, 69), (66, 66)], 5.6, 0.6))
    side.add(WHITE_GLOW, _panel((-45, -25), (-3, 3), 0.6))
    _both_sides(drone, side)
    return drone
